/* Each way that a save can go wrong is caused here, and leaves the old file whole. */
#include "tests/support/maps.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { LARGE = 1 << 20 };

static GBytes *filled(char character)
{
    return g_bytes_new_take(g_strnfill(LARGE, character), LARGE);
}

static void assert_holds(const char *path, const char *text)
{
    g_autofree char *actual = ts_test_read(path);
    g_assert_cmpstr(actual, ==, text);
}

static void assert_refused(const char *path, TsFileStamp *stamp, int code, const char *cause)
{
    g_autofree char *before = ts_test_read(path);
    g_autoptr(GBytes) bytes = filled('n');
    g_autoptr(GError) error = NULL;
    g_assert_false(ts_file_write(path, bytes, stamp, &error));
    g_assert_error(error, TS_ERROR, code);
    ts_assert_contains(error->message, cause);
    assert_holds(path, before);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) files = ts_test_find_files(folder, "");
    g_assert_cmpuint(files->len, ==, 1);
}

static void a_file_size_limit_is_reported(void)
{
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, 0);
        g_test_trap_assert_passed();
        return;
    }
    g_autofree char *path = ts_test_write("map.tmx", "old");
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGE / 2, LARGE / 2}));
    assert_refused(path, NULL, TS_ERROR_IO, g_strerror(EFBIG));
}

static void a_read_only_file_is_not_replaced(void)
{
    g_autofree char *path = ts_test_write("map.tmx", "old");
    g_assert_no_errno(g_chmod(path, 0444));
    assert_refused(path, NULL, TS_ERROR_IO, "read-only");
}

static void a_file_changed_since_it_was_read_is_not_replaced(void)
{
    g_autofree char *path = ts_test_write("map.tmx", "old");
    TsFileStamp stamp;
    g_autoptr(GBytes) read = ts_file_read(path, &stamp, NULL);
    g_assert_true(ts_file_write(path, read, &stamp, NULL));
    g_assert_true(ts_file_write(path, read, &stamp, NULL));
    g_free(ts_test_write("map.tmx", "theirs"));
    assert_refused(path, &stamp, TS_ERROR_CHANGED, "changed on disk");
}

static void links_and_modes_are_kept(void)
{
    g_autofree char *real = ts_test_write("real/map.tmx", "old");
    g_autofree char *link = ts_test_path("link.tmx");
    g_autoptr(GBytes) bytes = g_bytes_new_static("new", 3);
    g_assert_no_errno(symlink("real/map.tmx", link));
    for (int mode = 0600; mode <= 0777; mode += 0177) {
        g_assert_no_errno(g_chmod(real, mode));
        g_assert_true(ts_file_write(link, bytes, NULL, NULL));
        GStatBuf info;
        g_assert_no_errno(g_stat(real, &info));
        g_assert_cmphex(info.st_mode & 0777, ==, mode);
    }
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    assert_holds(real, "new");
}

static void a_kill_in_mid_save_leaves_a_whole_file(void)
{
    g_autofree char *path = ts_test_path("map.tmx");
    g_autoptr(GBytes) first = filled('a');
    g_autoptr(GBytes) second = filled('b');
    g_assert_true(ts_file_write(path, first, NULL, NULL));
    for (gulong delay = 500; delay < 20000; delay += 1300) {
        const pid_t saver = fork();
        g_assert_cmpint(saver, >=, 0);
        if (!saver) {
            for (int i = 0; i < 10000; i++)
                ts_file_write(path, i % 2 ? first : second, NULL, NULL);
            _exit(0);
        }
        g_usleep(delay);
        kill(saver, SIGKILL);
        waitpid(saver, NULL, 0);
        g_autoptr(GBytes) left = ts_file_read(path, NULL, NULL);
        g_assert_true(g_bytes_equal(left, first) || g_bytes_equal(left, second));
    }
}

static void only_regular_files_within_the_limit_are_read(void)
{
    g_autofree char *pipe = ts_test_path("pipe.tmx");
    g_autofree char *huge = ts_test_write("huge.tmx", "");
    g_assert_no_errno(mkfifo(pipe, 0600));
    g_assert_no_errno(truncate(huge, (1 << 30) + 1));
    g_autoptr(GError) pipe_error = NULL;
    g_autoptr(GError) huge_error = NULL;
    g_assert_null(ts_file_read(pipe, NULL, &pipe_error));
    g_assert_null(ts_file_read(huge, NULL, &huge_error));
    g_assert_error(pipe_error, TS_ERROR, TS_ERROR_IO);
    g_assert_error(huge_error, TS_ERROR, TS_ERROR_LIMIT);
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    ADD_TEST("file", a_file_size_limit_is_reported);
    ADD_TEST("file", a_read_only_file_is_not_replaced);
    ADD_TEST("file", a_file_changed_since_it_was_read_is_not_replaced);
    ADD_TEST("file", links_and_modes_are_kept);
    ADD_TEST("file", a_kill_in_mid_save_leaves_a_whole_file);
    ADD_TEST("file", only_regular_files_within_the_limit_are_read);
    return g_test_run();
}
