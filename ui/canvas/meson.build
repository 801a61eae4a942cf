canvas_needs = [draw_dep, adwaita_dep]
canvas_lib = static_library(
  'canvas',
  files('canvas-camera.c', 'canvas-input.c', 'canvas.c', 'display.c', 'minimap.c', 'screen.c'),
  c_args: strict_args,
  dependencies: canvas_needs,
)
canvas_dep = declare_dependency(link_with: canvas_lib, dependencies: canvas_needs)
