format_needs = [map_dep, xml_dep, json_dep, deflate_dep, zstd_dep]
format_dep = declare_dependency(dependencies: format_needs)
