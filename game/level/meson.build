level_needs = [format_dep, sim_dep]
level_dep = declare_dependency(dependencies: level_needs)
