trial_needs = [solve_dep, sketch_dep, support_dep]
trial_lib = static_library(
  'trial',
  files('course.c', 'dungeon.c', 'gauntlet.c', 'hearing.c', 'jumble.c', 'nook.c', 'trial.c'),
  dependencies: trial_needs,
)
trial_dep = declare_dependency(link_with: trial_lib, dependencies: trial_needs)

unit_tests += {'name': 'game/solve/proof', 'sources': files('proof.c'), 'dependencies': [trial_dep]}
foreach name : ['solver', 'verdicts']
  unit_tests += {
    'name': 'game/solve/' + name,
    'sources': files(name + '.c'),
    'dependencies': [solve_dep, sketch_dep],
    'depends': cli,
  }
endforeach
