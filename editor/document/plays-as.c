#include "editor/document/plays-as.h"

#include "editor/document/document-private.h"
#include "editor/document/tileset-document.h"
#include "game/level/ini.h"

#include <glib/gi18n.h>

void ts_plays_as_set(TsDocument *document, TsOwners owners, const char *class_name)
{
    if (class_name)
        ts_owners_set_property(document, owners, "play.as", TS_PROPERTY_STRING, class_name);
    else
        ts_owners_remove_property(document, owners, "play.as");
}

gboolean ts_plays_as_set_tile(TsDocument *document, const TsTile *tile, const char *class_name,
                              GError **error)
{
    guint32 id = tile->id;
    TsOwners owners = {TS_OWNER_TILES, .tile_ids = &id, .tile_count = 1};
    TsDocument *owner = ts_document_edit_tileset(document, tile->tileset, &owners.key, error);
    if (owner)
        ts_plays_as_set(owner, owners, class_name);
    return owner != NULL;
}

static gboolean share(TsDocument *document, const char *section, const char *name,
                      const char *class_name, GError **error)
{
    if (!document->path) {
        ts_error_set(error, TS_ERROR_MISSING, (TsPlace){document->title},
                     _("save the map first: %s goes in its folder"), TS_INI_NAME);
        return FALSE;
    }
    g_autofree char *path = ts_ini_find(document->map->folder);
    if (!path)
        path = g_build_filename(document->map->folder, TS_INI_NAME, NULL);
    if (!ts_ini_write_line(path, section, name, class_name, error))
        return FALSE;
    document->epoch.assets++;
    ts_document_catch_up(document);
    return TRUE;
}

gboolean ts_plays_as_share_layer(TsDocument *document, const char *layer_name,
                                 const char *class_name, GError **error)
{
    return share(document, "layers", layer_name, class_name, error);
}

gboolean ts_plays_as_share_class(TsDocument *document, const char *their_class,
                                 const char *class_name, GError **error)
{
    return share(document, "classes", their_class, class_name, error);
}
