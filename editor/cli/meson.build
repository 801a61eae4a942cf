cli = executable(
  'tilestep-cli',
  files(
    'check.c',
    'command.c',
    'convert.c',
    'diff.c',
    'main.c',
    'merge.c',
    'render.c',
    'replay.c',
    'solve.c',
    'tiled-project.c',
  ),
  c_args: [
    strict_args,
    '-DTS_LOCALE_FOLDER="@0@"'.format(get_option('prefix') / get_option('localedir')),
  ],
  dependencies: [format_dep, draw_dep, solve_dep, playtest_dep, check_dep, merge_dep],
  install: true,
)
