check_needs = [format_dep, level_dep, solve_dep]
check_dep = declare_dependency(dependencies: check_needs)
