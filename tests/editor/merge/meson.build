unit_tests += {
  'name': 'editor/merge',
  'sources': files('diff.c', 'git.c', 'main.c', 'merge.c', 'random.c'),
  'dependencies': [merge_dep, test_maps_dep],
  'depends': cli,
}
