tools_needs = [document_dep]
tools_dep = declare_dependency(dependencies: tools_needs)
