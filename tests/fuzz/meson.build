fuzz_shared = files('fuzz.c', 'mutate-xml.c', '../exchange/rosters.c')
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
fuzz_support = static_library('fuzz', fuzz_shared, dependencies: support)

# tests/fuzz/run links these with libFuzzer. Other builds only compile them, to keep them current.
foreach name : ['scenario', 'pack', 'expression', 'roster', 'typed', 'game', 'command']
  build_target('fuzz-' + name, 'fuzz-@0@.c'.format(name),
    target_type: fuzzing ? 'executable' : 'static_library',
    link_args: fuzzing ? ['-fsanitize=fuzzer'] : [],
    link_with: fuzz_support,
    dependencies: [support, server],
  )
endforeach
