draw_play_needs = [draw_dep, level_dep]
draw_play_lib = static_library(
  'draw-play',
  files(
    'cast.c',
    'figures.c',
    'follow.c',
    'font.c',
    'hud.c',
    'projection.c',
    'scenery.c',
    'solids.c',
    'sprites.c',
    'stage.c',
    'text.c',
  ),
  c_args: strict_args,
  dependencies: draw_play_needs,
)
draw_play_dep = declare_dependency(link_with: draw_play_lib, dependencies: draw_play_needs)
