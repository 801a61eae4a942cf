map_needs = [root_dep, math_dep, gio_dep, cairo_dep, pixbuf_dep, data_dep]
map_dep = declare_dependency(dependencies: map_needs)
