sketch_dep = declare_dependency(
  link_with: static_library('sketch', '../level/sketch.c', dependencies: [support_dep, level_dep]),
  dependencies: level_dep,
)
run_sources = files('run.c')

unit_tests += {
  'name': 'game/sim',
  'sources': run_sources + files(
    'combat.c',
    'enemies.c',
    'main.c',
    'platform.c',
    'random.c',
    'things.c',
    'walking.c',
  ),
  'dependencies': [sketch_dep],
}
