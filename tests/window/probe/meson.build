# GIO loads every module in a folder, so the probe has one to itself.
probe = shared_module(
  'probe',
  'probe.c',
  dependencies: [dependency('gtk4-x11', include_type: 'system'), dependency('x11')],
)
