xsd_files = ['rules.xsd', 'scenario.xsd']
sql_files = ['game-1.sql', 'game-2.sql']

xsd_resources = gnome.compile_resources('xsd-resources',
  configure_file(input: resource_list, output: 'xsd.gresource.xml', configuration: {
    'PREFIX': '/org/guidon/Guidon/schema', 'FILES': '</file><file>'.join(xsd_files),
  }),
  c_name: 'gd_xsd',
)
sql_resources = gnome.compile_resources('sql-resources',
  configure_file(input: resource_list, output: 'sql.gresource.xml', configuration: {
    'PREFIX': '/org/guidon/Guidon/schema', 'FILES': '</file><file>'.join(sql_files),
  }),
  c_name: 'gd_sql',
)

install_data(xsd_files, install_dir: get_option('datadir') / 'guidon' / 'schema')
