unit_tests += {
  'name': 'game/level',
  'sources': run_sources + files(
    'fixture.c',
    'ini.c',
    'loading.c',
    'plays-as.c',
    'real-maps.c',
    'vocabulary.c',
  ),
  'dependencies': [sketch_dep],
}
