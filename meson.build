project(
  'tilestep',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: [
    'c_std=c17',
    'warning_level=2',
    'buildtype=debugoptimized',
    'b_staticpic=false',
  ],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
fs = import('fs')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Tilestep"',
  '-DGETTEXT_PACKAGE="tilestep"',
  '-DTS_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  # A level must load to the same integers whatever the compiler and processor.
  '-ffp-contract=off',
  # Callbacks have fixed signatures, and option tables leave their last fields out.
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: 'c',
)

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

strict_args = cc.get_supported_arguments(
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wformat=2',
  '-Wimplicit-fallthrough',
  '-Wmissing-prototypes',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

root_dep = declare_dependency(include_directories: include_directories('.'))
math_dep = cc.find_library('m', required: false)
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
cairo_dep = dependency('cairo', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
xml_dep = dependency('libxml-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
deflate_dep = dependency('libdeflate', include_type: 'system')
zstd_dep = dependency('libzstd', include_type: 'system')

subdir('data')

subdir('game/map')
subdir('game/format')
subdir('game/sim')
subdir('game/level')
subdir('game/solve')
subdir('game/draw')
subdir('game/draw/play')

subdir('editor/document')
subdir('editor/tools')
subdir('editor/playtest')
subdir('editor/merge')
subdir('editor/check')
subdir('editor/cli')

if get_option('window')
  adwaita_dep = [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ]
  sdl_dep = dependency('sdl2', required: get_option('sdl'), include_type: 'system')
  subdir('ui')
endif

subdir('data/packaging')
subdir('data/po')

if get_option('tests')
  subdir('tests')
endif
