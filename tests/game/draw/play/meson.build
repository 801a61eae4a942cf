unit_tests += {
  'name': 'game/draw/play',
  'sources': files('stage.c'),
  'dependencies': [draw_play_dep, sketch_dep],
}
