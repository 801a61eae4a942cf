foreach name : ['file', 'store', 'view']
  unit_tests += {
    'name': 'game/map/' + name,
    'sources': files(name + '.c'),
    'dependencies': test_maps_dep,
  }
endforeach
