ui_base_needs = [tools_dep, adwaita_dep]
ui_base_lib = static_library(
  'ui-base',
  'dialogs.c',
  'panel.c',
  'settings.c',
  'widgets.c',
  c_args: strict_args,
  dependencies: ui_base_needs,
)
ui_base_dep = declare_dependency(link_with: ui_base_lib, dependencies: ui_base_needs)

subdir('canvas')
subdir('inspector')
subdir('palette')
subdir('play')
subdir('problems')
subdir('verdict')
subdir('tilesets')

tilestep = executable(
  'tilestep',
  'main.c',
  'commands/command-list.c',
  'commands/commands.c',
  'commands/edit.c',
  'commands/file.c',
  'commands/help.c',
  'commands/layer.c',
  'commands/map.c',
  'commands/objects.c',
  'commands/play.c',
  'commands/shortcuts.c',
  'commands/tools.c',
  'commands/view.c',
  'panels/layer-row.c',
  'panels/layers.c',
  'panels/objects.c',
  'panels/properties.c',
  'panels/tools.c',
  'shell/appearance.c',
  'shell/clipboard.c',
  'shell/findings.c',
  'shell/load.c',
  'shell/map-dialogs.c',
  'shell/missing-banner.c',
  'shell/recent.c',
  'shell/saving.c',
  'shell/start-page.c',
  'shell/status-line.c',
  'shell/tab.c',
  'shell/tool-input.c',
  'shell/tool-overlay.c',
  'shell/view-options.c',
  'shell/window.c',
  'shell/workspace.c',
  gnome.compile_resources('ui-resources', 'resources.xml', c_name: 'ts_ui'),
  c_args: [
    strict_args,
    '-DTS_LOCALE_FOLDER="@0@"'.format(get_option('prefix') / get_option('localedir')),
  ],
  dependencies: [
    data_dep,
    inspector_dep,
    palette_dep,
    play_ui_dep,
    problems_dep,
    tilesets_dep,
    verdict_dep,
  ],
  install: true,
)
