#include "game/map/file.h"

#include "game/map/path.h"
#include "game/map/size-limits.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>

enum { MAX_LINKS = 40, WRITE_BITS = S_IWUSR | S_IWGRP | S_IWOTH };

static TsFileStamp stamp_of(const GStatBuf *info)
{
    return (TsFileStamp){info->st_ino, info->st_size,
                         info->st_mtim.tv_sec * G_GINT64_CONSTANT(1000000000) +
                             info->st_mtim.tv_nsec};
}

TsFileStamp ts_file_stamp(const char *path)
{
    GStatBuf info;
    return g_stat(path, &info) == 0 ? stamp_of(&info) : (TsFileStamp){0};
}

gboolean ts_file_stamp_equal(TsFileStamp a, TsFileStamp b)
{
    return a.inode == b.inode && a.size == b.size && a.modified_ns == b.modified_ns;
}

gboolean ts_file_exists(const char *path)
{
    if (!ts_path_is_built_in(path))
        return g_file_test(path, G_FILE_TEST_EXISTS);
    g_auto(GStrv) children = g_resources_enumerate_children(path + 1, 0, NULL);
    return children || g_resources_get_info(path + 1, 0, NULL, NULL, NULL);
}

static gboolean fail(GError **error, TsErrorCode code, const char *path, const char *cause)
{
    ts_error_set(error, code, (TsPlace){.path = path}, "%s", cause);
    return FALSE;
}

static gboolean is_regular(const GStatBuf *info, const char *path, GError **error)
{
    return S_ISREG(info->st_mode) || fail(error, TS_ERROR_IO, path,
                                          S_ISDIR(info->st_mode) ? _("This is a folder, not a file")
                                                                 : _("This is not a regular file"));
}

static gboolean is_within_limit(gint64 size, const char *path, GError **error)
{
    return size <= TS_MAX_FILE_BYTES ||
           fail(error, TS_ERROR_LIMIT, path, _("The file is larger than the limit of 1 GiB"));
}

GBytes *ts_file_read(const char *path, TsFileStamp *stamp, GError **error)
{
    if (ts_path_is_built_in(path)) {
        GBytes *bytes = g_resources_lookup_data(path + 1, 0, NULL);
        if (!bytes)
            fail(error, TS_ERROR_MISSING, path, _("Tilestep has no such built-in file"));
        if (stamp)
            *stamp = (TsFileStamp){0};
        return bytes;
    }
    /* The stamp is taken first, so that a change during the read counts as a later one. */
    GStatBuf info;
    if (g_stat(path, &info) != 0) {
        fail(error, errno == ENOENT || errno == ENOTDIR ? TS_ERROR_MISSING : TS_ERROR_IO, path,
             g_strerror(errno));
        return NULL;
    }
    if (!is_regular(&info, path, error) || !is_within_limit(info.st_size, path, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    char *contents = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &contents, &length, &cause)) {
        fail(error, TS_ERROR_IO, path, cause->message);
        return NULL;
    }
    if (stamp)
        *stamp = stamp_of(&info);
    return g_bytes_new_take(contents, length);
}

/* Where a write to `path` would land; unlike realpath(), also when nothing is there yet. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

static gboolean may_replace(const GStatBuf *old, const char *path, const TsFileStamp *stamp,
                            GError **error)
{
    if (!is_regular(old, path, error))
        return FALSE;
    /* The mode is looked at too, as the superuser has access to everything. */
    if (!(old->st_mode & WRITE_BITS) || g_access(path, W_OK) != 0)
        return fail(error, TS_ERROR_IO, path, _("Not saved: the file is read-only"));
    if (stamp && !ts_file_stamp_equal(*stamp, stamp_of(old)))
        return fail(error, TS_ERROR_CHANGED, path,
                    _("Not saved: the file has changed on disk since it was read"));
    return TRUE;
}

static gboolean write_all(int file, const GPtrArray *pieces)
{
    for (guint i = 0; i < pieces->len; i++) {
        gsize left = 0;
        for (const char *at = g_bytes_get_data(pieces->pdata[i], &left); left;) {
            const gssize written = TEMP_FAILURE_RETRY(write(file, at, left));
            if (written < 0)
                return FALSE;
            at += written;
            left -= written;
        }
    }
    return fsync(file) == 0;
}

/* Some file systems have no owners or modes, and that is no reason to refuse a save. */
static void take_on_attributes(int file, const GStatBuf *old)
{
    /* Only the superuser may give a file away, but any member may keep its group. */
    if (fchown(file, geteuid() ? (uid_t)-1 : old->st_uid, old->st_gid) != 0)
        g_debug("The file's owner was not kept: %s", g_strerror(errno));
    fchmod(file, old->st_mode & ALLPERMS);
}

/* GLib's own call for this wants the whole file in one buffer, which would double the memory of a
 * save, and loses the mode. Returns 0 or an errno. */
static int replace(const char *target, const GPtrArray *pieces, const GStatBuf *old,
                   TsFileStamp *stamp)
{
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".tilestep-XXXXXX", NULL);
    const int file = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? S_IRUSR : DEFFILEMODE);
    if (file < 0)
        return errno;
    if (old)
        take_on_attributes(file, old);
    GStatBuf written = {0};
    int failure = write_all(file, pieces) && fstat(file, &written) == 0 ? 0 : errno;
    if (close(file) != 0 && !failure)
        failure = errno;
    if (!failure && g_rename(temporary, target) != 0)
        failure = errno;
    if (failure) {
        g_unlink(temporary);
        return failure;
    }
    if (stamp)
        *stamp = stamp_of(&written);
    /* The new name is durable only once the folder is. */
    const int listing = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (listing >= 0) {
        fsync(listing);
        close(listing);
    }
    return 0;
}

gboolean ts_file_write_pieces(const char *path, const GPtrArray *pieces, TsFileStamp *stamp,
                              GError **error)
{
    gint64 length = 0;
    for (guint i = 0; i < pieces->len; i++)
        length += (gint64)g_bytes_get_size(pieces->pdata[i]);
    if (!is_within_limit(length, path, error))
        return FALSE;
    GStatBuf old;
    const gboolean exists = g_stat(path, &old) == 0;
    if (!exists && errno == ELOOP)
        return fail(error, TS_ERROR_IO, path, g_strerror(errno));
    if (exists && !may_replace(&old, path, stamp, error))
        return FALSE;

    /* Passing a file size limit is then an error to report, and not the end of the program. */
    signal(SIGXFSZ, SIG_IGN);
    g_autofree char *target = follow_links(path);
    const int failure = replace(target, pieces, exists ? &old : NULL, stamp);
    if (failure)
        ts_error_set(error, TS_ERROR_IO, (TsPlace){.path = path}, _("Not saved: %s"),
                     g_strerror(failure));
    return !failure;
}

gboolean ts_file_write(const char *path, GBytes *bytes, TsFileStamp *stamp, GError **error)
{
    g_autoptr(GPtrArray) pieces = g_ptr_array_new();
    g_ptr_array_add(pieces, bytes);
    return ts_file_write_pieces(path, pieces, stamp, error);
}
