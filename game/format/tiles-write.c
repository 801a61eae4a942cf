/* Brings the text and chunks of edited layers up to date with their cells, a layer to a core.
 * What can be patched is patched, so that a save changes as few lines as it can. */
#include "game/format/csv.h"
#include "game/format/packed.h"
#include "game/format/writing.h"
#include "game/map/parallel.h"

enum { USUAL_CHUNK_SIDE = 16, FEW_CELLS = 1 << 17 };

typedef struct {
    gboolean infinite;
    int level;
    TsCell chunk_size;
    GPtrArray *layers; /* editable */
    guint64 cell_count;
} Work;

typedef struct {
    const Work *work;
    TsEncoding encoding;
    TsPacker *packer;
    const TsCells *cells;
    const TsCells *before; /* what the text says now; NULL if it was for another shape */
    gboolean can_patch;    /* the encoding stays too */
    TsCell origin;         /* of the layer, which chunks count from */
} Job;

static void remove_children(TsElement *element, TsTag tag)
{
    for (guint i = ts_element_find(element, tag) ? element->child_count : 0; i-- > 0;)
        if (ts_element_child(element, i)->tag == tag)
            ts_element_remove(element, i);
}

/* Takes over `text`. */
static void put_text(TsElement *holder, GString *text, gboolean is_patched)
{
    const guint8 kept_line_ends = is_patched ? holder->flags & TS_TEXT_AS_SOURCE : 0;
    ts_element_take_text(holder, text);
    ts_element_touch(holder, TS_EDITED_TEXT | kept_line_ends);
}

static void write_tile_elements(Job *job, TsElement *holder, TsRect rect)
{
    guint past = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const TsGid gid = ts_cells_get(job->cells, x, y);
            const TsElement *tile = ts_element_next(holder, TS_TAG_TILE, &past);
            if (!tile) {
                ts_element_append(holder, ts_element_new("tile"));
                past = holder->child_count;
            }
            if (gid != ts_element_get_id(tile, "gid"))
                ts_element_set(ts_element_edit_child(holder, past - 1), "gid",
                               gid ? ts_spell_number(gid).text : NULL);
        }
    }
}

static void write_anew(Job *job, TsElement *holder, TsRect rect)
{
    GString *text = g_string_new(NULL);
    remove_children(holder, TS_TAG_TILE);
    if (job->encoding == TS_ENCODING_XML) {
        write_tile_elements(job, holder, rect);
    } else if (job->encoding == TS_ENCODING_CSV) {
        ts_csv_write(g_string_append_c(text, '\n'), job->cells, rect);
        g_string_append_c(text, '\n');
    } else {
        ts_packer_write(job->packer, g_string_append(text, "\n   "), job->cells, rect);
        g_string_append(text, "\n  ");
    }
    put_text(holder, text, FALSE);
}

static void patch(Job *job, TsElement *holder, TsRect rect)
{
    const TsSpan old = ts_element_text(holder);
    if (job->encoding == TS_ENCODING_XML) {
        write_tile_elements(job, holder, rect);
        return;
    }
    GString *text = g_string_sized_new(old.length);
    if (job->encoding == TS_ENCODING_CSV) {
        ts_csv_patch(text, old, job->before, job->cells, rect);
    } else {
        gsize before = 0, after = 0;
        while (before < old.length && g_ascii_isspace(old.data[before]))
            before++;
        while (before + after < old.length && g_ascii_isspace(old.data[old.length - after - 1]))
            after++;
        g_string_append_len(text, old.data, (gssize)before);
        ts_packer_write(job->packer, text, job->cells, rect);
        g_string_append_len(text, old.data + old.length - after, (gssize)after);
    }
    put_text(holder, text, TRUE);
}

static gboolean differ_within(const TsCells *a, const TsCells *b, TsRect rect)
{
    const TsRect chunks = ts_chunks_of(rect);
    for (int i = 0; i < chunks.width * chunks.height; i++) {
        const int chunk_x = chunks.x + i % chunks.width, chunk_y = chunks.y + i / chunks.width;
        if (ts_cells_chunk(a, chunk_x, chunk_y) == ts_cells_chunk(b, chunk_x, chunk_y))
            continue;
        const TsRect part = ts_rect_intersection(rect, ts_chunk_rect(chunk_x, chunk_y));
        TsGid first[TS_CHUNK_CELLS], second[TS_CHUNK_CELLS];
        ts_cells_read(a, part, first);
        ts_cells_read(b, part, second);
        if (memcmp(first, second, sizeof(TsGid) * part.width * part.height) != 0)
            return TRUE;
    }
    return FALSE;
}

static TsRect rect_of_chunk(const Job *job, const TsElement *chunk)
{
    const TsRect own = ts_tile_data_rect(chunk);
    return (TsRect){job->origin.x + own.x, job->origin.y + own.y, own.width, own.height};
}

/* Updates the chunks that there are, and erases their cells from `uncovered`. */
static void update_chunks(Job *job, TsElement *data, TsCells *uncovered)
{
    const TsElement *chunk;
    for (guint past = 0; (chunk = ts_element_next(data, TS_TAG_CHUNK, &past));) {
        const TsRect rect = rect_of_chunk(job, chunk);
        if (job->can_patch && !differ_within(job->before, job->cells, rect)) {
            ts_cells_fill(uncovered, rect, 0);
        } else if (!differ_within(job->cells, ts_cells_none(), rect)) {
            ts_element_remove(data, --past);
        } else {
            ts_cells_fill(uncovered, rect, 0);
            (job->can_patch ? patch : write_anew)(job, ts_element_edit_child(data, past - 1), rect);
        }
    }
}

static void copy_changed(int chunk_x, int chunk_y, const TsGid *before, const TsGid *after,
                         gpointer cells)
{
    ts_cells_write(cells, ts_chunk_rect(chunk_x, chunk_y), after);
}

typedef struct {
    const Job *job;
    GArray *corners; /* of TsCell, counted from the layer's origin */
} Missing;

static void note_missing(int chunk_x, int chunk_y, const TsGid *gids, gpointer data)
{
    const Missing *missing = data;
    const TsCell size = missing->job->work->chunk_size, origin = missing->job->origin;
    const guint first = missing->corners->len;
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        if (!gids[i])
            continue;
        const int x = chunk_x * TS_CHUNK_SIDE + i % TS_CHUNK_SIDE - origin.x;
        const int y = chunk_y * TS_CHUNK_SIDE + i / TS_CHUNK_SIDE - origin.y;
        const TsCell corner = {ts_floor_divide(x, size.x) * size.x,
                               ts_floor_divide(y, size.y) * size.y};
        /* Looking a little way back keeps the list short; sorting finds the other repeats. */
        guint seen = missing->corners->len;
        const guint earliest = seen > first + 4 ? seen - 4 : first;
        while (seen > earliest && memcmp(&g_array_index(missing->corners, TsCell, seen - 1),
                                         &corner, sizeof corner) != 0)
            seen--;
        if (seen == earliest)
            g_array_append_val(missing->corners, corner);
    }
}

static int compare_corners(gconstpointer a, gconstpointer b)
{
    const TsCell *first = a, *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

static gboolean comes_before(const TsElement *child, TsCell corner)
{
    const TsRect rect = ts_tile_data_rect(child);
    return child->tag != TS_TAG_CHUNK || compare_corners(&(TsCell){rect.x, rect.y}, &corner) < 0;
}

/* New chunks go in reading order, as Tiled writes them. */
static void add_chunks(Job *job, TsElement *data, const TsCells *uncovered)
{
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(TsCell));
    ts_cells_foreach_chunk(uncovered, note_missing, &(Missing){job, corners});
    g_array_sort(corners, compare_corners);
    for (guint i = 0, index = 0; i < corners->len; i++) {
        const TsCell corner = g_array_index(corners, TsCell, i);
        if (i && !compare_corners(&corner, &g_array_index(corners, TsCell, i - 1)))
            continue;
        while (index < data->child_count && comes_before(ts_element_child(data, index), corner))
            index++;
        TsElement *chunk = ts_element_new("chunk");
        ts_element_set_int(chunk, "x", corner.x);
        ts_element_set_int(chunk, "y", corner.y);
        ts_element_set_int(chunk, "width", job->work->chunk_size.x);
        ts_element_set_int(chunk, "height", job->work->chunk_size.y);
        write_anew(job, chunk, rect_of_chunk(job, chunk));
        ts_element_insert(data, index++, chunk);
    }
}

static void write_chunks(Job *job, TsElement *data)
{
    if (ts_tile_data_holds_whole_rect(data)) {
        job->before = NULL;
        job->can_patch = FALSE;
    }
    remove_children(data, TS_TAG_TILE);
    ts_element_set_text(data, NULL);
    g_autoptr(TsCells) uncovered = job->before ? ts_cells_new() : ts_cells_copy(job->cells);
    if (job->before)
        ts_cells_foreach_change(job->before, job->cells, copy_changed, uncovered);
    update_chunks(job, data, uncovered);
    add_chunks(job, data, uncovered);
}

static gboolean has_same_shape(const TsElement *layer, const TsContent *content, gboolean infinite)
{
    return content->cells_read && content->infinite_read == infinite &&
           ts_rect_equal(content->rect_read, ts_tile_data_rect(layer));
}

static gboolean has_same_form(const TsElement *layer, const TsContent *content, gboolean infinite)
{
    return has_same_shape(layer, content, infinite) && !content->wants_encoding_anew &&
           content->encoding_read == ts_tile_data_encoding(layer);
}

static void write_layer(guint index, gpointer work_data)
{
    const Work *work = work_data;
    TsElement *layer = work->layers->pdata[index];
    TsElement *data = ts_element_ensure(layer, TS_TAG_DATA);
    TsContent *content = data->content;

    /* A layer grows to hold its cells, and only chunks can hold those before its origin. */
    const TsRect declared = ts_tile_data_rect(layer);
    const TsRect rect =
        work->infinite ? declared : ts_rect_union(declared, ts_cells_bounds(content->cells));
    const gboolean needs_chunks = work->infinite || rect.x != declared.x || rect.y != declared.y;
    if (!needs_chunks) {
        ts_element_set_int(layer, "width", rect.width);
        ts_element_set_int(layer, "height", rect.height);
    }

    const TsEncoding encoding = ts_tile_data_encoding(layer);
    g_autoptr(TsPacker) packer = ts_packer_new(encoding, work->level);
    Job job = {
        .work = work,
        .encoding = encoding,
        .packer = packer,
        .cells = content->cells,
        .before = has_same_shape(layer, content, work->infinite) ? content->cells_read : NULL,
        .can_patch = has_same_form(layer, content, work->infinite),
        .origin = {declared.x, declared.y},
    };
    const gboolean has_chunks = ts_element_find(data, TS_TAG_CHUNK) != NULL;
    if (needs_chunks || (job.can_patch && has_chunks)) {
        write_chunks(&job, data);
    } else {
        remove_children(data, TS_TAG_CHUNK);
        (job.can_patch && ts_tile_data_holds_whole_rect(data) ? patch : write_anew)(&job, data,
                                                                                    rect);
    }
}

static gboolean is_stale(const TsElement *element, gboolean infinite)
{
    if (element->tag == TS_TAG_LAYER) {
        const TsElement *data = ts_element_find(element, TS_TAG_DATA);
        const TsContent *content = data ? data->content : NULL;
        return content && content->cells &&
               !(has_same_form(element, content, infinite) &&
                 ts_cells_equal(content->cells, content->cells_read));
    }
    const gboolean holds_layers = ts_tag_holds(element->tag, TS_TAG_LAYER);
    for (guint i = 0; holds_layers && i < element->child_count; i++)
        if (is_stale(ts_element_child(element, i), infinite))
            return TRUE;
    return FALSE;
}

static void collect_stale_layers(Work *work, TsElement *parent)
{
    for (guint i = 0; i < parent->child_count; i++) {
        if (!is_stale(ts_element_child(parent, i), work->infinite))
            continue;
        TsElement *child = ts_element_edit_child(parent, i);
        if (child->tag != TS_TAG_LAYER) {
            collect_stale_layers(work, child);
            continue;
        }
        const TsRect rect = ts_tile_data_rect(child);
        work->cell_count += work->infinite ? FEW_CELLS : (guint64)rect.width * rect.height;
        g_ptr_array_add(work->layers, child);
    }
}

TsElement *ts_tiles_write(const TsElement *root)
{
    const TsElement *size =
        ts_element_find(ts_element_find(root, TS_TAG_EDITORSETTINGS), TS_TAG_CHUNKSIZE);
    const TsCell chunk = {ts_element_get_int(size, "width", 0),
                          ts_element_get_int(size, "height", 0)};
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    Work work = {
        .infinite = ts_element_get_bool(root, "infinite", FALSE),
        .level = ts_element_get_int(root, "compressionlevel", -1),
        .chunk_size = {chunk.x ? CLAMP(chunk.x, 4, 1024) : USUAL_CHUNK_SIDE,
                       chunk.y ? CLAMP(chunk.y, 4, 1024) : USUAL_CHUNK_SIDE},
        .layers = layers,
    };
    TsElement *copy = ts_element_copy(root);
    collect_stale_layers(&work, copy);
    ts_parallel_for_if(work.cell_count > FEW_CELLS, layers->len, write_layer, &work);
    return copy;
}
