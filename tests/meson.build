test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'G_SLICE': 'always-malloc',
  'TILESTEP_SANITIZER': get_option('b_sanitize'),
})

# Each folder appends {'name': 'game/map/cells', 'sources': files(...), 'dependencies': [...]}.
unit_tests = [{'name': 'includes', 'sources': files('includes.c'), 'dependencies': []}]

subdir('support')
subdir('data')
subdir('game/map')
subdir('game/format')
subdir('game/sim')
subdir('game/level')
subdir('game/solve')
subdir('game/draw')
subdir('game/draw/play')
subdir('editor/document')
subdir('editor/tools')
subdir('editor/playtest')
subdir('editor/check')
subdir('editor/merge')
subdir('editor/cli')
if get_option('window')
  subdir('window')
  unit_tests += {'name': 'install', 'sources': files('install.c'), 'dependencies': []}
endif
subdir('bench')

foreach unit : unit_tests
  test(
    unit['name'],
    executable(
      'test-' + unit['name'].replace('/', '-'),
      unit['sources'],
      dependencies: [support_dep, unit['dependencies']],
    ),
    suite: unit['name'].split('/')[0],
    depends: unit.get('depends', []),
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
