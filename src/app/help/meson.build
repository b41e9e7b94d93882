guide_script = find_program('guide.py')
find_program('cmark-gfm', native: true) # which the script runs

guide = custom_target('guide',
  output: ['guide.xml', 'guide.gresource.xml'],
  depfile: 'guide.d',
  command: [guide_script, 'compile', '@OUTPUT0@', '@OUTPUT1@', '@DEPFILE@'],
)
app_sources += gnome.compile_resources('guide-resources', guide[1],
  dependencies: guide, source_dir: '../../..', c_name: 'gd_guide',
)

app_sources += files(
  'guide-pages.c', 'guide-view.c', 'guide-window.c', 'help.c',
  'coach.c', 'lessons.c', 'practice.c',
)
ui_files += ['help/coach.ui', 'help/guide-view.ui', 'help/guide-window.ui', 'help/help.css']
