shipped_files = ['scenarios/big-hole.xml', 'packs/edna.xml']
shipped_files += ['scenarios/any-rules.xml', 'packs/any-rules.xml']
shipped_files += ['scenarios/little-wars.xml', 'packs/little-wars.xml']
shipped_files += ['practice.xml']
subdir('packs')

data_resources = gnome.compile_resources('data-resources',
  configure_file(input: resource_list, output: 'data.gresource.xml', configuration: {
    'PREFIX': '/org/guidon/Guidon/data', 'FILES': '</file><file>'.join(shipped_files),
  }),
  c_name: 'gd_data',
)

datadir = get_option('datadir')
desktop_file = i18n.merge_file(input: app_id + '.desktop.in', output: app_id + '.desktop',
  type: 'desktop', po_dir: '../po', install: true, install_dir: datadir / 'applications')
# AppStream takes screenshots only from the web, and Guidon has no site. So whoever publishes
# docs/images gives -Dimages_url, and until then the address is in the reserved domain "invalid".
metainfo = configure_file(input: app_id + '.metainfo.xml.in', output: '@PLAINNAME@',
  configuration: {'IMAGES_URL': get_option('images_url')})
metainfo_file = i18n.merge_file(input: metainfo, output: app_id + '.metainfo.xml',
  po_dir: '../po', install: true, install_dir: datadir / 'metainfo')
# The PNG is the SVG through `rsvg-convert -w 48 -h 48`. It spares each launch loading librsvg.
icon_files = ['48x48/apps' / app_id + '.png', 'scalable/apps' / app_id + '.svg']
install_subdir('icons', strip_directory: true, install_dir: datadir / 'icons/hicolor')
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('guidon-cli.bash', rename: 'guidon-cli',
  install_dir: datadir / 'bash-completion/completions')
install_man('guidon.1')
