subdir('probe')

drive_needs = [support_dep, cairo_dep, format_dep]
drive_lib = static_library('drive', 'drive.c', 'desktop.c', 'maps.c', dependencies: drive_needs)
drive_dep = declare_dependency(link_with: drive_lib, dependencies: drive_needs)

# Each name is a file with its own main().
window_tests = [
  'canvas',
  'main-job',
  'monkey',
  'panels',
  'play',
  'safety',
  'verdict',
]

foreach name : window_tests
  unit_tests += {
    'name': 'window/' + name,
    'sources': files(name + '.c'),
    'dependencies': [drive_dep, solve_dep, sketch_dep],
    'depends': [tilestep, probe],
  }
endforeach

unit_tests += {
  'name': 'window/fields',
  'sources': files('fields.c'),
  'dependencies': [drive_dep, fields_dep],
}

unit_tests += {
  'name': 'window/problems',
  'sources': files('problems.c'),
  'dependencies': [drive_dep, merge_dep],
  'depends': [tilestep, probe],
}

unit_tests += {
  'name': 'window/tilesets',
  'sources': files('tilesets.c'),
  'dependencies': [drive_dep, document_dep],
  'depends': [tilestep, probe],
}
