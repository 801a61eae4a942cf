check_needs = [format_dep, level_dep, solve_dep, json_dep]
check_lib = static_library(
  'check',
  files('project.c'),
  c_args: strict_args,
  dependencies: check_needs,
)
check_dep = declare_dependency(link_with: check_lib, dependencies: check_needs)
