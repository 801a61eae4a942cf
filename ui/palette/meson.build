palette_needs = [canvas_dep, level_dep, ui_base_dep]
palette_lib = static_library(
  'palette',
  'choices.c',
  'kit.c',
  'palette.c',
  'sheet.c',
  'templates.c',
  'terrains.c',
  'tile-image.c',
  c_args: strict_args,
  dependencies: palette_needs,
)
palette_dep = declare_dependency(link_with: palette_lib, dependencies: palette_needs)
