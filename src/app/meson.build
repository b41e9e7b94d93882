app_sources = []
app_includes = [include_directories('.')]
ui_files = [] # under ui/

subdir('orders')
subdir('table')
subdir('prepare')
subdir('import')
subdir('print')
subdir('rules')
subdir('campaign')
