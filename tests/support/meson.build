support_lib = static_library('support', 'support.c', dependencies: [root_dep, gio_dep])
support_dep = declare_dependency(link_with: support_lib, dependencies: [root_dep, gio_dep, math_dep])
