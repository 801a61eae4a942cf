/* Tells a test what the program has on screen. It is loaded into the real program as a GIO module
 * and only looks: each connection to the socket named by TILESTEP_PROBE gets a line per widget,
 * with the fields of TsSeen (see ../drive.h) between tabs. */
#include <gdk/x11/gdkx.h>
#include <gtk/gtk.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* the X11 backend */

    static GdkRectangle
    screen_bounds(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = gtk_native_get_surface(native);
    graphene_rect_t box = {0};
    if (!gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &box))
        return (GdkRectangle){0};
    double inset_x, inset_y;
    gtk_native_get_surface_transform(native, &inset_x, &inset_y);

    int *origin = g_object_get_data(G_OBJECT(native), "probe-origin");
    if (widget == GTK_WIDGET(native)) {
        origin = g_new0(int, 2);
        g_object_set_data_full(G_OBJECT(native), "probe-origin", origin, g_free);
        Display *display = gdk_x11_display_get_xdisplay(gdk_surface_get_display(surface));
        Window child;
        XTranslateCoordinates(display, gdk_x11_surface_get_xid(surface), DefaultRootWindow(display),
                              0, 0, &origin[0], &origin[1], &child);
    }
    return (GdkRectangle){origin[0] + (int)(inset_x + box.origin.x),
                          origin[1] + (int)(inset_y + box.origin.y), (int)box.size.width,
                          (int)box.size.height};
}

G_GNUC_END_IGNORE_DEPRECATIONS

static char *camera_of(GtkWidget *canvas)
{
    double zoom, x, y;
    g_object_get(canvas, "zoom", &zoom, "origin-x", &x, "origin-y", &y, NULL);
    return g_strdup_printf("%.9f %.3f %.3f", zoom, x, y);
}

static const char *text_of(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        return gtk_label_get_text(GTK_LABEL(widget));
    if (GTK_IS_INSCRIPTION(widget))
        return gtk_inscription_get_text(GTK_INSCRIPTION(widget));
    if (GTK_IS_EDITABLE(widget))
        return gtk_editable_get_text(GTK_EDITABLE(widget));
    return GTK_IS_WINDOW(widget) ? gtk_window_get_title(GTK_WINDOW(widget)) : NULL;
}

static void append_text(GString *out, const char *text)
{
    g_autofree char *line = g_strdelimit(g_strdup(text ? text : ""), "\t\n", ' ');
    g_string_append_printf(out, "%s\t", line);
}

static void describe(GString *out, GtkWidget *widget, GdkRectangle view)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    GdkRectangle box = screen_bounds(widget);
    if (GTK_IS_NATIVE(widget) || GTK_IS_SCROLLED_WINDOW(widget))
        view = box;
    GtkStateFlags state = gtk_widget_get_state_flags(widget);
    append_text(out, G_OBJECT_TYPE_NAME(widget));
    append_text(out, gtk_widget_get_name(widget));
    g_autofree char *camera =
        g_str_equal(G_OBJECT_TYPE_NAME(widget), "TsCanvas") ? camera_of(widget) : NULL;
    append_text(out, camera ? camera : text_of(widget));
    append_text(out, gtk_widget_get_tooltip_text(widget));
    g_string_append_printf(out, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\n", box.x, box.y, box.width,
                           box.height, view.y, view.height, gtk_widget_is_sensitive(widget),
                           (state & (GTK_STATE_FLAG_CHECKED | GTK_STATE_FLAG_SELECTED)) != 0,
                           (state & GTK_STATE_FLAG_FOCUS_WITHIN) &&
                               gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(widget))));
    /* A tooltip's words would be taken for the widget that they describe. */
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkTooltipWindow"))
        return;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        describe(out, child, view);
}

static void exit_at_once(int status, void *data)
{
    _exit(status);
}

/* GTK 4.8's file chooser leaks, and no suppression can name it, as stacks end at g_malloc(). So a
 * run that opens one skips the sanitizer's check for leaks, which would come later in exit(),
 * unless TILESTEP_ALL_LEAKS is set. */
static void excuse_file_chooser(const GString *seen)
{
    if (strstr(seen->str, "GtkFileChooserWidget\t") && !g_getenv("TILESTEP_ALL_LEAKS"))
        on_exit(exit_at_once, NULL);
}

static gboolean on_incoming(GSocketService *service, GSocketConnection *connection)
{
    g_autoptr(GString) out = g_string_new(NULL);
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        describe(out, window, (GdkRectangle){0});
    }
    excuse_file_chooser(out);
    g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(connection)), out->str,
                              out->len, NULL, NULL, NULL);
    return TRUE;
}

static gboolean start_listening(gpointer module)
{
    GSocketService *service = g_socket_service_new();
    /* Nothing else holds the module, and it would count as a leak. */
    g_object_set_data(G_OBJECT(service), "module", module);
    g_object_set_data(G_OBJECT(gtk_window_get_toplevels()), "probe", service);
    g_autoptr(GSocketAddress) address = g_unix_socket_address_new(g_getenv("TILESTEP_PROBE"));
    g_autoptr(GError) error = NULL;
    g_socket_listener_add_address(G_SOCKET_LISTENER(service), address, G_SOCKET_TYPE_STREAM,
                                  G_SOCKET_PROTOCOL_DEFAULT, NULL, NULL, &error);
    g_assert_no_error(error);
    g_signal_connect(service, "incoming", G_CALLBACK(on_incoming), NULL);
    return G_SOURCE_REMOVE;
}

void g_io_module_load(GIOModule *module)
{
    g_type_module_use(G_TYPE_MODULE(module));
    g_idle_add_full(G_PRIORITY_DEFAULT, start_listening, module, NULL);
}

void g_io_module_unload(GIOModule *module)
{
}
