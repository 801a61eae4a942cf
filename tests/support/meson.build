support_lib = static_library('support', 'support.c', dependencies: [root_dep, gio_dep])
support_dep = declare_dependency(link_with: support_lib, dependencies: [root_dep, gio_dep, math_dep])

test_maps_lib = static_library('test-maps', 'maps.c', dependencies: [support_dep, format_dep])
test_maps_dep = declare_dependency(link_with: test_maps_lib, dependencies: [support_dep, format_dep])
