verdict_needs = [solve_dep, document_dep, canvas_dep, ui_base_dep]
verdict_lib = static_library(
  'verdict',
  files('details.c', 'overlay.c', 'solving.c', 'verdict-button.c'),
  c_args: strict_args,
  dependencies: verdict_needs,
)
verdict_dep = declare_dependency(link_with: verdict_lib, dependencies: verdict_needs)
