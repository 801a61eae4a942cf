fields_needs = [document_dep, check_dep, level_dep]
fields_lib = static_library(
  'fields',
  'field.c',
  'field-edit.c',
  'list-attributes.c',
  'list-properties.c',
  c_args: strict_args,
  dependencies: fields_needs,
)
fields_dep = declare_dependency(link_with: fields_lib, dependencies: fields_needs)

inspector_needs = [fields_dep, ui_base_dep]
inspector_lib = static_library(
  'inspector',
  'add-property.c',
  'control.c',
  'inspector.c',
  'row.c',
  c_args: strict_args,
  dependencies: inspector_needs,
)
inspector_dep = declare_dependency(link_with: inspector_lib, dependencies: inspector_needs)
