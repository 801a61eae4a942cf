#include "game/map/library.h"

#include "game/map/path.h"

#include <glib/gi18n.h>

struct TsLibrary {
    TsReadFunc read;
    GRecMutex lock; /* recursive, as a template reads a tileset, which reads images */
    GHashTable *tilesets, *templates, *overrides; /* by path */
    GHashTable *images;                           /* by transparent colour and path */
};

typedef struct {
    TsTemplate public;
    char *path, *folder;
    GError *error;
    TsElement *root;
    TsTileset *tileset;
} Template;

TsTemplate *ts_template_ref(const TsTemplate *template)
{
    return g_atomic_rc_box_acquire((TsTemplate *)template);
}

static void clear_template(gpointer data)
{
    Template *self = data;
    g_free(self->path);
    g_free(self->folder);
    g_clear_error(&self->error);
    g_clear_pointer(&self->root, ts_element_unref);
    g_clear_pointer(&self->tileset, ts_tileset_unref);
}

void ts_template_unref(TsTemplate *template)
{
    g_atomic_rc_box_release_full(template, clear_template);
}

static GHashTable *table_new(GDestroyNotify unref)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, unref);
}

TsLibrary *ts_library_new(TsReadFunc read)
{
    TsLibrary *library = g_atomic_rc_box_new0(TsLibrary);
    library->read = read;
    g_rec_mutex_init(&library->lock);
    library->tilesets = table_new((GDestroyNotify)ts_tileset_unref);
    library->templates = table_new((GDestroyNotify)ts_template_unref);
    library->overrides = table_new((GDestroyNotify)ts_element_unref);
    library->images = table_new((GDestroyNotify)ts_image_unref);
    return library;
}

TsLibrary *ts_library_ref(TsLibrary *library)
{
    return g_atomic_rc_box_acquire(library);
}

static void clear_library(gpointer data)
{
    TsLibrary *library = data;
    g_hash_table_unref(library->tilesets);
    g_hash_table_unref(library->templates);
    g_hash_table_unref(library->overrides);
    g_hash_table_unref(library->images);
    g_rec_mutex_clear(&library->lock);
}

void ts_library_unref(TsLibrary *library)
{
    g_atomic_rc_box_release_full(library, clear_library);
}

static TsTileset *read_tileset(TsLibrary *library, const char *path)
{
    GError *error = NULL;
    const TsElement *override = g_hash_table_lookup(library->overrides, path);
    g_autoptr(TsElement) root =
        override ? ts_element_ref(override) : library->read(path, TS_TAG_TILESET, &error);
    if (!root)
        return ts_tileset_new_unreadable(path, error);
    g_autofree char *folder = ts_path_folder(path);
    return ts_tileset_new(root, path, folder, library);
}

TsTileset *ts_library_tileset(TsLibrary *library, const char *path)
{
    g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(&library->lock);
    if (!g_hash_table_contains(library->tilesets, path))
        g_hash_table_insert(library->tilesets, g_strdup(path), read_tileset(library, path));
    return ts_tileset_ref(g_hash_table_lookup(library->tilesets, path));
}

TsTileset *ts_library_tileset_of(TsLibrary *library, const TsElement *tileset, const char *folder)
{
    const char *source = ts_element_get_text(tileset, "source", "");
    if (!*source)
        return ts_tileset_new(tileset, NULL, folder, library);
    g_autofree char *path = ts_path_resolve(folder, source);
    return ts_library_tileset(library, path);
}

static TsTemplate *read_template(TsLibrary *library, const char *path)
{
    Template *self = g_atomic_rc_box_new0(Template);
    TsTemplate *template = &self->public;
    template->path = self->path = g_strdup(path);
    template->folder = self->folder = ts_path_folder(path);
    self->root = library->read(path, TS_TAG_TEMPLATE, &self->error);
    template->object = ts_element_find(self->root, TS_TAG_OBJECT);
    if (self->root && !template->object)
        ts_error_set(&self->error, TS_ERROR_KIND, ts_element_place(self->root),
                     _("The template holds no object"));
    template->error = self->error;

    const TsElement *tileset = ts_element_find(self->root, TS_TAG_TILESET);
    if (tileset) {
        template->tileset = self->tileset = ts_library_tileset_of(library, tileset, self->folder);
        const TsGid gid = ts_element_get_id(template->object, "gid") & ~TS_GID_FLAGS;
        const TsGid first = (TsGid)ts_element_get_int(tileset, "firstgid", 1);
        template->tile = gid &&gid >= first ? ts_tileset_tile(self->tileset, gid - first) : NULL;
    }
    return template;
}

TsTemplate *ts_library_template(TsLibrary *library, const char *path)
{
    g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(&library->lock);
    if (!g_hash_table_contains(library->templates, path))
        g_hash_table_insert(library->templates, g_strdup(path), read_template(library, path));
    return ts_template_ref(g_hash_table_lookup(library->templates, path));
}

static TsImage *read_embedded_image(const TsElement *data, TsColor clear)
{
    const TsSpan text = ts_element_text(data);
    g_autofree char *base64 = g_strndup(text.data, text.length);
    gsize length = 0;
    guchar *file = g_base64_decode(base64, &length);
    g_autoptr(GBytes) bytes = g_bytes_new_take(file, length);
    return ts_image_new_from_bytes(bytes, clear);
}

TsImage *ts_library_image(TsLibrary *library, const TsElement *image, const char *folder)
{
    const TsColor clear = ts_element_get_color(image, "trans", 0);
    const char *source = ts_element_get_text(image, "source", "");
    if (!*source) {
        const TsElement *data = ts_element_find(image, TS_TAG_DATA);
        return data ? read_embedded_image(data, clear) : NULL;
    }
    g_autofree char *path = ts_path_resolve(folder, source);
    g_autofree char *key = g_strdup_printf("%08x%s", clear, path);
    g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(&library->lock);
    if (!g_hash_table_contains(library->images, key))
        g_hash_table_insert(library->images, g_strdup(key), ts_image_new_from_file(path, clear));
    return ts_image_ref(g_hash_table_lookup(library->images, key));
}

static gboolean image_is_at(gpointer key, gpointer image, gpointer path)
{
    return !g_strcmp0(ts_image_path(image), path);
}

static gboolean tileset_uses(gpointer key, gpointer value, gpointer path)
{
    const TsTileset *tileset = value;
    const GPtrArray *images = ts_tileset_images(tileset);
    for (guint i = 0; i < images->len; i++)
        if (image_is_at(NULL, images->pdata[i], path))
            return TRUE;
    return !g_strcmp0(tileset->path, path);
}

static gboolean template_uses(gpointer key, gpointer value, gpointer path)
{
    const Template *self = value;
    return g_str_equal(self->path, path) ||
           (self->tileset && tileset_uses(NULL, self->tileset, path));
}

void ts_library_forget(TsLibrary *library, const char *path)
{
    /* The path may belong to something that is about to go. */
    g_autofree char *own_path = g_strdup(path);
    g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(&library->lock);
    g_hash_table_foreach_remove(library->images, image_is_at, own_path);
    g_hash_table_foreach_remove(library->tilesets, tileset_uses, own_path);
    g_hash_table_foreach_remove(library->templates, template_uses, own_path);
}

void ts_library_override_tileset(TsLibrary *library, const char *path, const TsElement *root)
{
    g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(&library->lock);
    if (root)
        g_hash_table_insert(library->overrides, g_strdup(path), ts_element_ref(root));
    else
        g_hash_table_remove(library->overrides, path);
    ts_library_forget(library, path);
}
