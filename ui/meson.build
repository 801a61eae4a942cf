ui_base_needs = [root_dep, adwaita_dep]
ui_base_lib = static_library(
  'ui-base',
  'dialogs.c',
  'settings.c',
  'widgets.c',
  c_args: strict_args,
  dependencies: ui_base_needs,
)
ui_base_dep = declare_dependency(link_with: ui_base_lib, dependencies: ui_base_needs)

foreach part : ['canvas', 'play', 'problems', 'verdict', 'tilesets']
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
endforeach
