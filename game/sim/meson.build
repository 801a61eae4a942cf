sim_needs = [root_dep]
sim_dep = declare_dependency(dependencies: sim_needs)
