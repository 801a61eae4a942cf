document_needs = [format_dep, level_dep]
document_dep = declare_dependency(dependencies: document_needs)
