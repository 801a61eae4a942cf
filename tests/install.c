/* What `meson install` puts in place is whole and valid, and works away from the source. */
#include "tests/support/support.h"

static char *output_of(TsTestRun *run)
{
    if (run->status != 0)
        g_error("exit status %d: %s%s", run->status, run->out, run->err);
    char *out = g_steal_pointer(&run->out);
    ts_test_run_free(run);
    return out;
}

/* Installs into the scratch folder, with the prefix at "prefix". */
static void install(void)
{
    g_autofree char *staged = ts_test_path("staged");
    g_free(output_of(ts_test_run("meson", "install", "--no-rebuild", "--destdir", staged, "-C",
                                 g_test_get_dir(G_TEST_BUILT))));
    g_free(output_of(
        ts_test_run("sh", "-c", "mv \"$(dirname \"$(find staged -name bin)\")\" prefix")));
}

static void test_desktop_files_pass_their_validators(void)
{
    if (!ts_test_need_program("desktop-file-validate") || !ts_test_need_program("appstreamcli"))
        return;
    install();
    g_autofree char *hints = output_of(ts_test_run(
        "desktop-file-validate", "prefix/share/applications/org.tilestep.Tilestep.desktop"));
    g_assert_cmpstr(hints, ==, "");
    g_free(output_of(ts_test_run("appstreamcli", "validate", "--no-net",
                                 "prefix/share/metainfo/org.tilestep.Tilestep.metainfo.xml")));
    g_free(output_of(ts_test_run("update-mime-database", "prefix/share/mime")));
    g_autofree char *path = ts_test_path("prefix/share/mime/globs");
    g_autofree char *globs = ts_test_read(path);
    ts_assert_contains(globs, "application/x-tiled-tmx:*.tmx");
}

static char *complete(const char *line)
{
    static const char script[] =
        "PATH=$PWD/prefix/bin:$PATH; . prefix/share/bash-completion/completions/tilestep-cli; "
        "COMP_WORDS=($0); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
        "[[ ${COMP_WORDS[-1]} != _ ]] || COMP_WORDS[-1]=; "
        "_tilestep ${COMP_WORDS[0]} \"${COMP_WORDS[-1]}\" ${COMP_WORDS[-2]}; echo -n "
        "${COMPREPLY[*]}";
    return output_of(ts_test_run("bash", "-c", script, line));
}

static void test_every_command_is_completed_and_has_its_manual(void)
{
    install();
    g_autofree char *options = complete("tilestep-cli convert --e");
    g_assert_cmpstr(options, ==, "--encoding");
    g_autofree char *play = complete("tilestep --p");
    g_assert_cmpstr(play, ==, "--play");

    g_autofree char *names = complete("tilestep-cli _");
    g_auto(GStrv) commands = g_strsplit(names, " ", -1);
    g_assert_cmpuint(g_strv_length(commands), >=, 7);
    g_autofree char *manual =
        output_of(ts_test_run("sed", "s/\\\\-/-/g", "prefix/share/man/man1/tilestep-cli.1"));
    for (char **command = commands; *command; command++) {
        g_autofree char *heading = g_strdup_printf("\n\\fB%s\\fR", *command);
        ts_assert_contains(manual, heading);
    }
}

static void test_the_installed_command_solves_and_checks_a_level(void)
{
    install();
    g_free(output_of(
        ts_test_run("cp", "-r", g_test_get_filename(G_TEST_DIST, "data", "samples", NULL),
                    g_test_get_filename(G_TEST_DIST, "data", "tilestep-kit-1", NULL), ".")));
    g_autofree char *version = output_of(ts_test_run("prefix/bin/tilestep", "--version"));
    g_assert_cmpstr(version, ==, "tilestep " TS_VERSION "\n");
    g_free(output_of(
        ts_test_run("prefix/bin/tilestep-cli", "check", "--strict", "samples/sword-room.tmx")));
    g_autofree char *libraries = output_of(ts_test_run("ldd", "prefix/bin/tilestep-cli"));
    ts_assert_contains(libraries, "libxml2");
    g_assert_null(strstr(libraries, "libgtk"));
    g_assert_null(strstr(libraries, "libSDL"));
}

static void test_every_file_with_text_for_users_is_listed_for_translators(void)
{
    static const char script[] =
        "cd \"$0\" && grep -rlE '\\b(_|N_|C_|ngettext)\\(|translatable' game editor ui";
    g_autofree char *found =
        output_of(ts_test_run("sh", "-c", script, g_test_get_dir(G_TEST_DIST)));
    g_autofree char *listed =
        ts_test_read(g_test_get_filename(G_TEST_DIST, "data", "po", "POTFILES", NULL));
    g_auto(GStrv) files = g_strsplit(found, "\n", -1);
    g_assert_cmpuint(g_strv_length(files), >, 1);
    for (char **file = files; *file; file++)
        if (!strstr(listed, *file))
            g_test_fail_printf("%s is missing from data/po/POTFILES", *file);
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/install/desktop-files-pass-their-validators",
                    test_desktop_files_pass_their_validators);
    g_test_add_func("/install/every-command-is-completed-and-has-its-manual",
                    test_every_command_is_completed_and_has_its_manual);
    g_test_add_func("/install/the-installed-command-solves-and-checks-a-level",
                    test_the_installed_command_solves_and_checks_a_level);
    g_test_add_func("/install/every-file-with-text-for-users-is-listed-for-translators",
                    test_every_file_with_text_for_users_is_listed_for_translators);
    return g_test_run();
}
