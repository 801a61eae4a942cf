problems_needs = [check_dep, merge_dep, document_dep, adwaita_dep]
problems_lib = static_library(
  'problems',
  files('problem-row.c', 'problems.c'),
  c_args: strict_args,
  dependencies: problems_needs,
)
problems_dep = declare_dependency(link_with: problems_lib, dependencies: problems_needs)
