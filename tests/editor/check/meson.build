unit_tests += {
  'name': 'editor/check',
  'sources': files(
    'format.c',
    'game.c',
    'main.c',
    'manual.c',
    'reports.c',
    'schema-text.c',
    'schema.c',
    'team.c',
  ),
  'dependencies': [check_dep, test_maps_dep, sketch_dep],
  'depends': cli,
}
