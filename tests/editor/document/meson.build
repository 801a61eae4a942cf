desk_lib = static_library('desk', 'desk.c', dependencies: [support_dep, tools_dep])
desk_dep = declare_dependency(link_with: desk_lib, dependencies: tools_dep)

unit_tests += {
  'name': 'editor/document',
  'sources': files('clips.c', 'commands.c', 'files.c', 'main.c', 'saving.c', 'tilesets.c'),
  'dependencies': [desk_dep, solve_dep],
  'depends': [cli],
}
