project('guidon', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.guidon.Guidon'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-Wshadow', '-Wformat=2', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wvla', '-Wundef',
  '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Guidon"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DGD_APP_ID="@0@"'.format(app_id),
  '-DGD_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

system = {'include_type': 'system'}
glib = dependency('glib-2.0', version: '>= 2.74', kwargs: system)
gio = dependency('gio-2.0', kwargs: system)
libxml = dependency('libxml-2.0', kwargs: system)
sqlite = dependency('sqlite3', version: '>= 3.40', kwargs: system)
json_glib = dependency('json-glib-1.0', kwargs: system)
libarchive = dependency('libarchive', kwargs: system)
pixbuf = dependency('gdk-pixbuf-2.0', kwargs: system)
uchardet = dependency('uchardet', kwargs: system)
microhttpd = dependency('libmicrohttpd', version: '>= 0.9.75', kwargs: system)
qrencode = dependency('libqrencode', kwargs: system)
libcsv = cc.find_library('csv', has_headers: 'csv.h')
pangocairo = dependency('pangocairo', kwargs: system)
adwaita = dependency('libadwaita-1', version: '>= 1.2', kwargs: system)
if adwaita.version().version_compare('>= 1.3') # which deprecates calls that 1.2 has no other for
  adwaita = declare_dependency(dependencies: adwaita,
    compile_args: '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2')
endif
sourceview = dependency('gtksourceview-5', version: '>= 5.6', kwargs: system)
maths = cc.find_library('m')

resource_list = files('data/resources.xml.in')

on_windows = host_machine.system() == 'windows'
program_resources = []
system_libraries = []
if on_windows
  subdir('windows')
endif

subdir('po')
subdir('schema')
subdir('data')
subdir('src')
if not on_windows
  subdir('tests')
endif

install_data('README.md', install_dir: get_option('datadir') / 'doc/guidon')
install_subdir('docs', install_dir: get_option('datadir') / 'doc/guidon')

# Without these a double click does not know the new file type. A package leaves them to dpkg.
gnome.post_install(
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
