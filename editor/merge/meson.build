merge_needs = [format_dep, draw_dep]
merge_dep = declare_dependency(dependencies: merge_needs)
