devices_needs = [playtest_dep, sdl_dep]
# Built with SDL there too, so that it cannot rot.
devices_lib = static_library(
  'devices-none',
  'devices-none.c',
  c_args: strict_args,
  dependencies: devices_needs,
)
if sdl_dep.found()
  devices_lib = static_library(
    'devices',
    files('devices.c', 'gamepads.c', 'mixer.c'),
    c_args: strict_args,
    dependencies: devices_needs,
  )
endif
devices_dep = declare_dependency(link_with: devices_lib, dependencies: devices_needs)

play_ui_needs = [devices_dep, canvas_dep, document_dep, ui_base_dep]
play_ui_lib = static_library(
  'play-ui',
  files(
    'chooser.c',
    'controls-dialog.c',
    'game-screen.c',
    'play-bar.c',
    'play-pane.c',
    'play-view.c',
    'player-window.c',
    'preferences.c',
    'replay-files.c',
    'screen-pad.c',
    'tracks.c',
  ),
  c_args: strict_args,
  dependencies: play_ui_needs,
)
play_ui_dep = declare_dependency(link_with: play_ui_lib, dependencies: play_ui_needs)
