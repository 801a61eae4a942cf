level_needs = [format_dep, sim_dep]
level_lib = static_library(
  'level',
  files(
    'ground.c',
    'index.c',
    'ini.c',
    'level.c',
    'links.c',
    'objects.c',
    'outline.c',
    'pieces.c',
    'plays-as.c',
    'problems.c',
    'recipe.c',
    'reference.c',
    'regions.c',
    'room.c',
    'spots.c',
    'things.c',
    'tiled-project.c',
    'vocabulary.c',
  ),
  c_args: strict_args,
  dependencies: level_needs,
)
level_dep = declare_dependency(link_with: level_lib, dependencies: level_needs)
