picture_dep = declare_dependency(
  link_with: static_library(
    'picture',
    files('picture.c', 'random-map.c'),
    c_args: strict_args,
    dependencies: [support_dep, draw_dep, format_dep],
  ),
  dependencies: [draw_dep, format_dep],
)

unit_tests += [
  {
    'name': 'game/draw/painter',
    'sources': files('layers.c', 'main.c', 'png.c', 'tiles.c', 'view.c'),
    'dependencies': [picture_dep],
  },
  {
    'name': 'game/draw/render',
    'sources': files('render.c'),
    'dependencies': [picture_dep],
    'depends': [cli],
  },
]
