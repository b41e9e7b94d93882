shipped_files += ['packs/brom-common.xml', 'packs/brom-morale.xml', 'packs/brom-bases.xml']
foreach id : [
  '800-fighting-englishmen', 'bugles-boots-saddles', 'sound-of-the-guns', 'chassepot-needlegun',
  'glint-of-bayonets', 'flames-in-the-punjab', 'rio-grande',
  'frontier-column', 'generals-word', 'round-shot',
  'hedgerow-platoon',
]
  shipped_files += ['packs' / id + '.xml', 'scenarios' / id + '.xml']
endforeach
