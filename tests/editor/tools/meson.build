unit_tests += {
  'name': 'editor/tools',
  'sources': files('kit.c', 'main.c', 'objects.c', 'random-edits.c', 'terrain.c', 'tiles.c'),
  'dependencies': [desk_dep],
}
