/* Random keys, clicks, drags and commands must bring no crash, warning or leak. It is for long runs
 * under the sanitizers, so it needs TILESTEP_MONKEY_STEPS, and takes TILESTEP_MONKEY_SEED. */
#include "tests/window/maps.h"

enum { HEADER_HEIGHT = 56, MARGIN = 12 };

static const char keys[] =
    "b b b t f l p c e r w s s s o k i a v x y z shift+z d h 1 ctrl+1 Delete Escape Escape Return "
    "Left Up Right Down shift+Right shift+Down Tab space Home End bracketright bracketleft F2 F5 "
    "shift+F5 ctrl+F5 F9 ctrl+z ctrl+z ctrl+y ctrl+a ctrl+shift+a ctrl+c ctrl+x ctrl+v ctrl+d "
    "ctrl+f "
    "ctrl+g ctrl+h ctrl+l ctrl+t ctrl+r ctrl+s ctrl+w ctrl+n ctrl+Tab ctrl+plus ctrl+minus "
    "ctrl+slash ctrl+Prior ctrl+Next ctrl+shift+Up ctrl+shift+d ctrl+shift+m ctrl+shift+t 7 minus";

static const char *const commands[] = {
    "new top",    "new plat",  "new empty", "new group",    "new object",
    "new tile l", "new image", "merge",     "put in",       "ungroup",
    "crop",       "resize",    "encoding",  "edit tileset", "flip sel",
    "remove la",  "dark",      "light",     "move to",      "show or hide what",
};

static guint setting(const char *name, guint fallback)
{
    return g_getenv(name) ? (guint)g_ascii_strtoull(g_getenv(name), NULL, 10) : fallback;
}

/* The last of them is in front. */
static TsRect front_window(TsDrive *drive, gboolean *is_main)
{
    const GArray *widgets = ts_drive_look(drive);
    g_autoptr(GRegex) windows =
        g_regex_new("^(TsWindow|GtkWindow|AdwWindow|.*Dialog|.*Popover(Menu)?)$", 0, 0, NULL);
    TsRect box = {0};
    for (guint i = 0; i < widgets->len; i++) {
        const TsSeen *seen = &g_array_index(widgets, TsSeen, i);
        if (g_regex_match(windows, seen->type, 0, NULL)) {
            box = seen->box;
            *is_main = g_str_equal(seen->type, "TsWindow");
        }
    }
    return ts_rect_intersection(box, (TsRect){0, 0, TS_DESKTOP_WIDTH, TS_DESKTOP_HEIGHT});
}

static TsCell point_in(GRand *random, TsRect box)
{
    return (TsCell){box.x + MARGIN + g_rand_int_range(random, 0, MAX(box.width - 2 * MARGIN, 1)),
                    box.y + MARGIN + g_rand_int_range(random, 0, MAX(box.height - 2 * MARGIN, 1))};
}

/* A file chooser leads out of the scratch folder, so it is always cancelled. */
static gboolean back_out(TsDrive *drive, GRand *random, gboolean is_main)
{
    if (!is_main &&
        (ts_drive_find(drive, "GtkFileChooserWidget") || !g_rand_int_range(random, 0, 5))) {
        ts_drive_keys(drive, "Escape");
        return TRUE;
    }
    return FALSE;
}

static void take_step(TsDrive *drive, GRand *random, GStrv key_list)
{
    gboolean is_main = FALSE;
    TsRect box = front_window(drive, &is_main);
    if (ts_rect_is_empty(box) || back_out(drive, random, is_main))
        return;
    /* The header holds the ways to quit. */
    if (is_main) {
        box.y += HEADER_HEIGHT;
        box.height -= HEADER_HEIGHT;
    }
    TsCell at = point_in(random, box), to = point_in(random, box);
    int dice = g_rand_int_range(random, 0, 100);
    if (dice < 40) {
        ts_drive_keys(drive, key_list[g_rand_int_range(random, 0, (int)g_strv_length(key_list))]);
    } else if (dice < 75) {
        ts_drive_click_at(drive, dice < 66 ? 1 : dice < 70 ? 3 : 4 + dice % 2, at);
    } else if (dice < 95 && is_main) {
        ts_drive_drag(drive, dice < 90 ? 1 : 2 + dice % 2, at, to);
    } else if (is_main) {
        ts_drive_keys(drive, "ctrl+shift+p");
        ts_drive_look(drive);
        ts_drive_type(drive, commands[g_rand_int_range(random, 0, G_N_ELEMENTS(commands))]);
        ts_drive_keys(drive, "Return");
    }
}

static void test_random_input(void)
{
    if (!setting("TILESTEP_MONKEY_STEPS", 0)) {
        g_test_skip("TILESTEP_MONKEY_STEPS is not set");
        return;
    }
    g_free(ts_write_small_map("small.tmx", "<object id='1' type='enemy' width='16' height='16'/>"));
    g_autoptr(TsDrive) drive = ts_drive_start("small.tmx", ":/org/tilestep/samples/quest.tmx");
    ts_drive_wait(drive, "TsCanvas");
    g_autoptr(GRand) random = g_rand_new_with_seed(setting("TILESTEP_MONKEY_SEED", 1));
    g_auto(GStrv) key_list = g_strsplit(keys, " ", -1);
    for (guint step = setting("TILESTEP_MONKEY_STEPS", 0); step > 0; step--) {
        take_step(drive, random, key_list);
        ts_drive_wait(drive, "TsWindow");
    }
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/window/random-input-does-no-harm", test_random_input);
    return g_test_run();
}
