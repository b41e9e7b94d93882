test_env = {
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'suppressions=@0@:print_suppressions=0'.format(
    meson.current_source_dir() / 'support' / 'leaks.supp'),
  'GUIDON_SOURCE': meson.project_source_root(),
  'GUIDON_CLI': guidon_cli.full_path(),
  'GUIDON_APP': meson.project_build_root() / 'src' / 'app' / 'guidon',
}

support = declare_dependency(
  link_with: static_library('support', 'support/support.c', dependencies: [library, exchange, odds, typed, gio, sqlite]),
  include_directories: include_directories('support'),
  dependencies: [session, exchange, odds, typed, sheets, workshop, gio, sqlite, libarchive, maths],
)

# Each folder adds {name: sources} to c_tests, and {name: script} to window_tests.
c_tests = {}
window_tests = {}
foreach area : [
  'core', 'facts', 'game', 'session', 'edna', 'rio-grande', 'pack', 'prepare', 'exchange', 'sheets', 'campaign',
  'improvise', 'table', 'umpire', 'release', 'window', 'phones', 'bench', 'fuzz',
  'little-wars', 'workshop', 'help',
]
  subdir(area)
endforeach

# The longest start first, so that no core is left with one of them at the end.
longest = [
  'window-play', 'window-umpire', 'window-pointer', 'prepare-window', 'rio-window', 'import-window',
  'window-workshop', 'sheets-families', 'odds-agree',
]

foreach name, sources : c_tests
  test(name, executable('test-' + name, sources, dependencies: support),
    env: test_env, protocol: 'tap', timeout: 900, depends: guidon_cli, suite: 'unit',
    priority: name in longest ? 1 : 0)
endforeach

foreach name, script : window_tests
  test(name, find_program('window/run'), args: script,
    env: test_env, protocol: 'tap', timeout: 900, suite: 'window',
    priority: name in longest ? 2 : 1)
endforeach
