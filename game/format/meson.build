format_needs = [map_dep, xml_dep, json_dep, deflate_dep, zstd_dep]
format_lib = static_library(
  'format',
  files(
    'csv.c',
    'json-layout.c',
    'json-out.c',
    'json-parse.c',
    'json-read.c',
    'json-write.c',
    'output.c',
    'packed.c',
    'read.c',
    'reading.c',
    'tiles-read.c',
    'tiles-write.c',
    'validate.c',
    'write.c',
    'xml-read.c',
    'xml-write.c',
  ),
  c_args: strict_args,
  dependencies: format_needs,
)
format_dep = declare_dependency(link_with: format_lib, dependencies: format_needs)
