playtest_needs = [solve_dep, draw_play_dep]
playtest_lib = static_library(
  'playtest',
  files(
    'arc.c',
    'controls.c',
    'game.c',
    'heat.c',
    'notes.c',
    'overlays.c',
    'pace.c',
    'records.c',
    'rerun.c',
    'run.c',
    'samples.c',
    'timeline.c',
    'trail.c',
  ),
  c_args: strict_args,
  dependencies: playtest_needs,
)
playtest_dep = declare_dependency(link_with: playtest_lib, dependencies: playtest_needs)
