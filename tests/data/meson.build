unit_tests += {
  'name': 'data/kit',
  'sources': files('kit.c'),
  'dependencies': [data_dep, level_dep],
}
unit_tests += {
  'name': 'data/samples',
  'sources': files('samples.c'),
  'dependencies': [data_dep, solve_dep],
}
