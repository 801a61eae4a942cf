solve_needs = [level_dep]
solve_dep = declare_dependency(dependencies: solve_needs)
