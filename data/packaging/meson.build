i18n = import('i18n')
datadir = get_option('datadir')
completions = datadir / 'bash-completion/completions'

install_man('tilestep-cli.1')
install_data('tilestep-cli.bash', rename: 'tilestep-cli', install_dir: completions)
install_data(
  meson.project_source_root() / 'README.md',
  meson.project_source_root() / 'LICENSE',
  install_dir: datadir / 'doc/tilestep',
)
install_subdir(meson.project_source_root() / 'docs', install_dir: datadir / 'doc/tilestep')

if not get_option('window')
  subdir_done()
endif

install_man('tilestep.1')
install_data('tilestep-cli.bash', rename: 'tilestep', install_dir: completions)
install_data('org.tilestep.Tilestep.xml', install_dir: datadir / 'mime/packages')
foreach kind : [['desktop', 'desktop', 'applications'], ['metainfo.xml', 'xml', 'metainfo']]
  i18n.merge_file(
    input: 'org.tilestep.Tilestep.@0@.in'.format(kind[0]),
    output: 'org.tilestep.Tilestep.' + kind[0],
    type: kind[1],
    po_dir: '../po',
    install: true,
    install_dir: datadir / kind[2],
  )
endforeach
