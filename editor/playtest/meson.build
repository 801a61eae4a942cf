playtest_needs = [solve_dep]
playtest_dep = declare_dependency(dependencies: playtest_needs)
