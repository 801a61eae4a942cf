check_needs = [format_dep, level_dep, solve_dep, merge_dep, json_dep]
check_lib = static_library(
  'check',
  files(
    'check.c',
    'files.c',
    'finding.c',
    'guess.c',
    'printable.c',
    'project.c',
    'report-json.c',
    'report.c',
    'rule.c',
    'rules-files.c',
    'rules-game.c',
    'rules-gids.c',
    'rules-ids.c',
    'rules-properties.c',
    'rules-runs.c',
    'rules-settings.c',
    'rules-team.c',
    'rules-tileset.c',
    'subject.c',
    'surroundings.c',
  ),
  c_args: strict_args,
  dependencies: check_needs,
)
check_dep = declare_dependency(link_with: check_lib, dependencies: check_needs)
