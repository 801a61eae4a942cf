install_data('tmx-strict.xsd', 'tmx.xsd', install_dir: get_option('datadir') / 'tilestep/schema')
