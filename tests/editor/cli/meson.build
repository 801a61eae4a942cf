unit_tests += {
  'name': 'editor/cli/convert',
  'sources': files('convert.c'),
  'dependencies': test_maps_dep,
  'depends': cli,
}
