draw_needs = [map_dep, pango_dep, png_dep, deflate_dep]
draw_dep = declare_dependency(dependencies: draw_needs)
