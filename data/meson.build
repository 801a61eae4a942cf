data_lib = static_library(
  'data',
  gnome.compile_resources('kit-resources', 'kit.gresource.xml', c_name: 'ts_kit'),
  gnome.compile_resources('samples-resources', 'samples.gresource.xml', c_name: 'ts_samples'),
  dependencies: gio_dep,
)
# Nothing refers to the resources by symbol: they register themselves when a program starts.
data_dep = declare_dependency(link_whole: data_lib, dependencies: gio_dep)

install_data(
  'icons/org.tilestep.Tilestep.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)

subdir('schema')
