draw_needs = [
  map_dep,
  cairo_dep,
  pango_dep,
  deflate_dep,
  dependency('zlib', include_type: 'system'),
]
draw_lib = static_library(
  'draw',
  files(
    'camera.c',
    'damage.c',
    'figure.c',
    'lattice.c',
    'paint-cells.c',
    'paint-distant.c',
    'paint-grid.c',
    'paint-objects.c',
    'paint-scene.c',
    'paint-shape.c',
    'paint-text.c',
    'painter.c',
    'pixels.c',
    'png.c',
    'render.c',
    'sample.c',
    'scene.c',
    'tile-cache.c',
    'view.c',
  ),
  c_args: strict_args,
  dependencies: draw_needs,
)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_needs)
