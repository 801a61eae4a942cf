sim_needs = [root_dep]
sim_lib = static_library(
  'sim',
  files(
    'actors.c',
    'body.c',
    'boss.c',
    'chase.c',
    'combat.c',
    'facing.c',
    'geometry.c',
    'hero.c',
    'look.c',
    'patrol.c',
    'platform.c',
    'rules.c',
    'shoot.c',
    'shots.c',
    'state.c',
    'step.c',
    'sword.c',
    'terrain.c',
    'things.c',
    'touch.c',
    'turn.c',
    'wander.c',
  ),
  # Boxes arrive in integer registers, and moving them to vector ones stalls every sweep.
  c_args: [strict_args, cc.get_supported_arguments('-fno-tree-slp-vectorize')],
  dependencies: sim_needs,
)
sim_dep = declare_dependency(link_with: sim_lib, dependencies: sim_needs)
