tilesets_needs = [inspector_dep, palette_dep]
tilesets_lib = static_library(
  'tilesets',
  'animation-page.c',
  'collision-page.c',
  'editor.c',
  'marks.c',
  'new-tileset.c',
  'terrain-page.c',
  c_args: strict_args,
  dependencies: tilesets_needs,
)
tilesets_dep = declare_dependency(link_with: tilesets_lib, dependencies: tilesets_needs)
