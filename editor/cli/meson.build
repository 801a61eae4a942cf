cli_sources = ['main.c', 'command.c']
cli_commands = []
foreach name : ['check', 'convert', 'render', 'solve', 'replay', 'diff', 'merge']
  if fs.exists(name + '.c')
    cli_sources += name + '.c'
    cli_commands += '&ts_command_' + name
  endif
endforeach

cli = executable(
  'tilestep-cli',
  cli_sources,
  c_args: [
    strict_args,
    '-DTS_COMMANDS=' + ','.join(cli_commands),
    '-DTS_LOCALE_FOLDER="@0@"'.format(get_option('prefix') / get_option('localedir')),
  ],
  dependencies: [format_dep, draw_dep, solve_dep, playtest_dep, check_dep, merge_dep],
  install: true,
)
