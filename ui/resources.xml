<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilestep/Tilestep">
    <file>style.css</file>
    <file>shell/start-page.ui</file>
    <file>shell/tab.ui</file>
    <file>shell/window.ui</file>
    <file>shell/workspace.ui</file>
  </gresource>
  <gresource prefix="/org/tilestep/Tilestep/icons/scalable/actions">
    <file alias="tilestep-add-ellipse-symbolic.svg">icons/tilestep-add-ellipse-symbolic.svg</file>
    <file alias="tilestep-add-object-layer-symbolic.svg">icons/tilestep-add-object-layer-symbolic.svg</file>
    <file alias="tilestep-add-point-symbolic.svg">icons/tilestep-add-point-symbolic.svg</file>
    <file alias="tilestep-add-polygon-symbolic.svg">icons/tilestep-add-polygon-symbolic.svg</file>
    <file alias="tilestep-add-rectangle-symbolic.svg">icons/tilestep-add-rectangle-symbolic.svg</file>
    <file alias="tilestep-add-text-symbolic.svg">icons/tilestep-add-text-symbolic.svg</file>
    <file alias="tilestep-add-tile-symbolic.svg">icons/tilestep-add-tile-symbolic.svg</file>
    <file alias="tilestep-add-tile-layer-symbolic.svg">icons/tilestep-add-tile-layer-symbolic.svg</file>
    <file alias="tilestep-all-layers-symbolic.svg">icons/tilestep-all-layers-symbolic.svg</file>
    <file alias="tilestep-brush-symbolic.svg">icons/tilestep-brush-symbolic.svg</file>
    <file alias="tilestep-dim-symbolic.svg">icons/tilestep-dim-symbolic.svg</file>
    <file alias="tilestep-edit-points-symbolic.svg">icons/tilestep-edit-points-symbolic.svg</file>
    <file alias="tilestep-ellipse-symbolic.svg">icons/tilestep-ellipse-symbolic.svg</file>
    <file alias="tilestep-eraser-symbolic.svg">icons/tilestep-eraser-symbolic.svg</file>
    <file alias="tilestep-fill-symbolic.svg">icons/tilestep-fill-symbolic.svg</file>
    <file alias="tilestep-grid-symbolic.svg">icons/tilestep-grid-symbolic.svg</file>
    <file alias="tilestep-join-symbolic.svg">icons/tilestep-join-symbolic.svg</file>
    <file alias="tilestep-line-symbolic.svg">icons/tilestep-line-symbolic.svg</file>
    <file alias="tilestep-link-symbolic.svg">icons/tilestep-link-symbolic.svg</file>
    <file alias="tilestep-objects-symbolic.svg">icons/tilestep-objects-symbolic.svg</file>
    <file alias="tilestep-random-symbolic.svg">icons/tilestep-random-symbolic.svg</file>
    <file alias="tilestep-rectangle-symbolic.svg">icons/tilestep-rectangle-symbolic.svg</file>
    <file alias="tilestep-same-tile-symbolic.svg">icons/tilestep-same-tile-symbolic.svg</file>
    <file alias="tilestep-save-symbolic.svg">icons/tilestep-save-symbolic.svg</file>
    <file alias="tilestep-select-area-symbolic.svg">icons/tilestep-select-area-symbolic.svg</file>
    <file alias="tilestep-select-objects-symbolic.svg">icons/tilestep-select-objects-symbolic.svg</file>
    <file alias="tilestep-snap-symbolic.svg">icons/tilestep-snap-symbolic.svg</file>
    <file alias="tilestep-terrain-symbolic.svg">icons/tilestep-terrain-symbolic.svg</file>
    <file alias="tilestep-wand-symbolic.svg">icons/tilestep-wand-symbolic.svg</file>
  </gresource>
</gresources>
