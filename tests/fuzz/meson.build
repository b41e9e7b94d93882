fuzz_targets = static_library('fuzz',
  'fuzz.c', 'seeds.c', 'mutate-rows.c', 'mutate-xml.c',
  'fuzz-command.c', 'fuzz-expression.c', 'fuzz-game.c', 'fuzz-notation.c', 'fuzz-own-files.c',
  'fuzz-pack.c', 'fuzz-procedure.c', 'fuzz-roster.c', 'fuzz-scenario.c', 'fuzz-typed.c',
  'fuzz-workshop.c', '../exchange/rosters.c', '../support/any-call.c', window_file_sources,
  include_directories: ['../support', '../../src/app'], dependencies: [support, server],
)

test('fuzz-seeds',
  executable('test-fuzz-seeds', 'test-seeds.c', link_with: fuzz_targets,
    dependencies: [support, server]),
  env: test_env, protocol: 'tap', timeout: 900, suite: 'unit')

# tests/fuzz/run links this with libFuzzer. Other builds only compile it, to keep it current.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
build_target('guidon-fuzz', 'libfuzzer.c',
  target_type: fuzzing ? 'executable' : 'static_library',
  link_args: fuzzing ? ['-fsanitize=fuzzer'] : [],
  link_with: fuzz_targets,
  dependencies: [support, server],
)
