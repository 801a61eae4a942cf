unit_tests += {
  'name': 'editor/playtest',
  'sources': files('controls.c', 'game.c', 'main.c', 'replay.c', 'run.c', 'timeline.c', 'trail.c'),
  'dependencies': [playtest_dep, sketch_dep],
  'depends': [cli],
}

if get_option('window') and sdl_dep.found()
  unit_tests += {
    'name': 'editor/playtest/devices',
    'sources': files('devices.c'),
    'dependencies': [devices_dep],
  }
endif
