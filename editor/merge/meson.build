merge_needs = [format_dep, level_dep, draw_dep, pango_dep, math_dep]
merge_lib = static_library(
  'merge',
  files(
    'conflict.c',
    'diff-image.c',
    'diff.c',
    'frame.c',
    'gids.c',
    'match.c',
    'merge-cells.c',
    'merge-frames.c',
    'merge-homes.c',
    'merge-ids.c',
    'merge-order.c',
    'merge-tree.c',
    'merge-wrapping.c',
    'merge.c',
    'pair.c',
    'resolve.c',
    'same.c',
    'sides.c',
    'versions.c',
  ),
  c_args: strict_args,
  dependencies: merge_needs,
)
merge_dep = declare_dependency(link_with: merge_lib, dependencies: merge_needs)
