bench_sources = files(
  'bench.c',
  'canvas.c',
  'commands.c',
  'editing.c',
  'game.c',
  'generate.c',
  'main.c',
  'play.c',
  'teamwork.c',
  'solve.c',
  'window.c',
)

executable(
  'tilestep-bench',
  bench_sources,
  c_args: [strict_args, '-DTS_BUILD_FOLDER="@0@"'.format(meson.project_build_root())],
  dependencies: [format_dep, draw_dep, tools_dep, playtest_dep, solve_dep, check_dep, merge_dep],
  build_by_default: false,
)
