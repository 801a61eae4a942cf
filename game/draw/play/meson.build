draw_play_needs = [draw_dep, level_dep]
draw_play_dep = declare_dependency(dependencies: draw_play_needs)
