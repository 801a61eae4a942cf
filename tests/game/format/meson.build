foreach name : ['json', 'lossless', 'random-maps', 'refusals']
  unit_tests += {
    'name': 'game/format/' + name,
    'sources': files(name + '.c'),
    'dependencies': test_maps_dep,
  }
endforeach

if get_option('fuzz')
  # New inputs go to the first folder, so that the seeds stay as they are.
  test(
    'fuzz/read',
    executable('fuzz-read', 'fuzz-read.c', link_args: '-fsanitize=fuzzer', dependencies: format_dep),
    args: ['-seed=1', '-runs=20000', '-max_len=4096', '.', meson.current_source_dir() / 'fuzz-seeds'],
    workdir: meson.current_build_dir() / 'fuzz-read.p',
    env: test_env,
    timeout: 300,
  )
else
  # Compiled all the same, so that it is linted and cannot rot.
  static_library('fuzz-read', 'fuzz-read.c', dependencies: format_dep)
endif
