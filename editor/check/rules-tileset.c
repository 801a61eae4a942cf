/* Rules for what a tileset says of its own tiles. */
#include "editor/check/subject.h"

#include <glib/gi18n.h>

static void check_count(const TsSubject *subject, const TsTileset *tileset, const char *attribute,
                        int real)
{
    const int declared = ts_element_get_int(tileset->element, attribute, real);
    const TsWhere where = {.element = tileset->element};
    if (declared != real)
        ts_subject_report(subject, TS_RULE_STALE_SIZE, &where,
                          _("The tileset “%s” declares %s=\"%d\", but its image gives %d"),
                          tileset->name, attribute, declared, real);
}

/* How many tiles fit along one side of the image; the margin counts on one side only. */
static int count_along(const TsTileset *tileset, int image_side, int tile_side)
{
    const gint64 margin = ts_element_get_int(tileset->element, "margin", 0);
    const gint64 spacing = ts_element_get_int(tileset->element, "spacing", 0);
    return (int)MAX((image_side - margin + spacing) / MAX(tile_side + spacing, 1), 0);
}

/* One finding for an animation or a terrain, at the first of its entries that dangles. */
static void check_tile_ids(const TsSubject *subject, const TsTileset *tileset,
                           const TsElement *parent, TsTag tag)
{
    const TsElement *entry, *first = NULL;
    guint count = 0;
    for (guint i = 0; (entry = ts_element_next(parent, tag, &i));) {
        if (!ts_tileset_tile(tileset, ts_element_get_id(entry, "tileid")) && count++ == 0)
            first = entry;
    }
    if (!first)
        return;
    g_autofree char *more =
        count > 1 ? g_strdup_printf(_("; %u entries are like that"), count) : g_strdup("");
    ts_subject_report(subject, TS_RULE_DANGLING_TILE, &(TsWhere){first},
                      tag == TS_TAG_FRAME
                          ? _("An animation shows tile %u, which the tileset “%s” lacks%s")
                          : _("A terrain marks tile %u, which the tileset “%s” lacks%s"),
                      ts_element_get_id(first, "tileid"), tileset->name, more);
}

void ts_rules_tileset(const TsSubject *subject, const TsTileset *tileset)
{
    if (!ts_tileset_is_whole(tileset))
        return;
    if (tileset->image) {
        const int rows =
            count_along(tileset, ts_image_height(tileset->image), tileset->tile_height);
        check_count(subject, tileset, "columns", tileset->columns);
        check_count(subject, tileset, "tilecount", tileset->columns * rows);
    }

    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    const TsElement *child;
    for (guint i = 0; (child = ts_element_next(tileset->element, TS_TAG_TILE, &i));) {
        const guint32 id = ts_element_get_id(child, "id");
        const TsWhere where = {.element = child};
        if (!g_hash_table_add(ids, GUINT_TO_POINTER(id)))
            ts_subject_report(subject, TS_RULE_DUPLICATE_ID, &where,
                              _("The tileset “%s” describes tile %u twice"), tileset->name, id);
        check_tile_ids(subject, tileset, ts_element_find(child, TS_TAG_ANIMATION), TS_TAG_FRAME);
    }
    const TsElement *sets = ts_element_find(tileset->element, TS_TAG_WANGSETS);
    for (guint i = 0; (child = ts_element_next(sets, TS_TAG_WANGSET, &i));)
        check_tile_ids(subject, tileset, child, TS_TAG_WANGTILE);
}
