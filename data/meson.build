shipped_files = ['scenarios/big-hole.xml', 'scenarios/rio-grande.xml']
subdir('packs')

data_resources = gnome.compile_resources('data-resources',
  configure_file(input: resource_list, output: 'data.gresource.xml', configuration: {
    'PREFIX': '/org/guidon/Guidon/data', 'FILES': '</file><file>'.join(shipped_files),
  }),
  c_name: 'gd_data',
)
