/* Decodes each layer's <data> into cells, a layer to a core. */
#include "game/format/csv.h"
#include "game/format/packed.h"
#include "game/format/reading.h"
#include "game/map/parallel.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

/* Below this many cells, threads cost more than they save. */
enum { FEW_CELLS = 1 << 17 };
/* What a chunk counts as at least, since even one cell takes a chunk of memory. */
enum { LEAST_CHUNK_CELLS = 256 };

typedef struct {
    const TsElement *layer;
    TsElement *data;
    TsEncoding encoding;
    TsCells *cells;
    TsPacker *packer;
    GError *error;
} Job;

typedef struct {
    TsReading *reading;
    GArray *jobs;
    guint64 cell_count;
    gboolean infinite;
    int done;
} Work;

static guint64 area_of(TsRect rect)
{
    return (guint64)rect.width * rect.height;
}

/* `holder` is the <data> or <chunk> at fault, and `at` a place in its text or NULL. */
G_GNUC_PRINTF(5, 6)
static void fail(Job *job, TsErrorCode code, const TsElement *holder, const char *at,
                 const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *complaint = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const TsPlace place = at && holder->flags & TS_TEXT_IN_SOURCE
                              ? ts_source_place(holder->source, at - holder->source->text)
                              : ts_element_place(holder);
    const char *name = ts_element_get_text(job->layer, "name", "");
    if (holder->tag == TS_TAG_CHUNK)
        ts_error_set(&job->error, code, place, _("The chunk at (%d, %d) of layer “%s” %s"),
                     ts_element_get_int(holder, "x", 0), ts_element_get_int(holder, "y", 0), name,
                     complaint);
    else
        ts_error_set(&job->error, code, place, _("Layer “%s” %s"), name, complaint);
}

static void check_count(Job *job, const TsElement *holder, gsize count, TsRect rect)
{
    if (count != area_of(rect))
        fail(job, TS_ERROR_TILE_DATA, holder, NULL,
             ngettext("has %zu cell and needs %zu (%d by %d)",
                      "has %zu cells and needs %zu (%d by %d)", count),
             count, (gsize)area_of(rect), rect.width, rect.height);
}

static void read_tile_elements(Job *job, const TsElement *holder, TsRect rect)
{
    gsize count = 0;
    const TsElement *tile;
    for (guint i = 0; (tile = ts_element_next(holder, TS_TAG_TILE, &i)); count++)
        if (count < area_of(rect))
            ts_cells_set(job->cells, rect.x + (int)(count % rect.width),
                         rect.y + (int)(count / rect.width), ts_element_get_id(tile, "gid"));
    if (!count && !ts_span_is_blank(ts_element_text(holder)))
        fail(job, TS_ERROR_TILE_DATA, holder, NULL, _("holds text but names no encoding"));
    else
        check_count(job, holder, count, rect);
}

static void read_csv(Job *job, const TsElement *holder, TsRect rect)
{
    const TsCsvResult result = ts_csv_read(ts_element_text(holder), rect, job->cells);
    if (!result.stop) {
        check_count(job, holder, result.count, rect);
        return;
    }
    const int width = MAX(rect.width, 1), shown = (int)MIN(strcspn(result.stop, ",<\r\n"), 20);
    fail(job, TS_ERROR_TILE_DATA, holder, result.stop,
         _("has “%.*s” at cell (%d, %d), where a gid from 0 to 4294967295 and a comma should be"),
         shown, result.stop, rect.x + (int)(result.count % width),
         rect.y + (int)(result.count / width));
}

static void read_packed(Job *job, const TsElement *holder, TsRect rect)
{
    gsize count = 0;
    switch (ts_packer_read(job->packer, ts_element_text(holder), rect, job->cells, &count)) {
    case TS_UNPACK_OK:
    case TS_UNPACK_TOO_SHORT:
        check_count(job, holder, count, rect);
        break;
    case TS_UNPACK_TOO_LONG:
        fail(job, TS_ERROR_TILE_DATA, holder, NULL,
             _("has data that is longer than its %d by %d cells"), rect.width, rect.height);
        break;
    case TS_UNPACK_DAMAGED:
        fail(job, TS_ERROR_TILE_DATA, holder, NULL, _("has damaged %s data"),
             ts_encoding_name(job->encoding));
        break;
    case TS_UNPACK_NO_MEMORY:
        fail(job, TS_ERROR_LIMIT, holder, NULL, _("is too large for the memory that is free"));
        break;
    }
}

static void read_rect(Job *job, const TsElement *holder, TsRect rect)
{
    if (job->encoding == TS_ENCODING_XML)
        read_tile_elements(job, holder, rect);
    else if (job->encoding == TS_ENCODING_CSV)
        read_csv(job, holder, rect);
    else
        read_packed(job, holder, rect);
}

static void read_layer(guint index, gpointer data)
{
    Work *work = data;
    Job *job = &g_array_index(work->jobs, Job, index);
    const TsReadOptions *options = &work->reading->options;
    if (g_cancellable_is_cancelled(options->cancellable))
        return;
    g_autoptr(TsPacker) packer = ts_packer_new(job->encoding, -1);
    job->packer = packer;
    job->cells = ts_cells_new();

    /* As in Tiled, a <data> with nothing in it is an empty layer. */
    const TsRect rect = ts_tile_data_rect(job->layer);
    if (ts_tile_data_holds_whole_rect(job->data))
        read_rect(job, job->data, rect);
    const TsElement *chunk;
    for (guint i = 0; !job->error && (chunk = ts_element_next(job->data, TS_TAG_CHUNK, &i));) {
        const TsRect own = ts_tile_data_rect(chunk);
        read_rect(job, chunk, (TsRect){rect.x + own.x, rect.y + own.y, own.width, own.height});
    }

    TsContent *content = ts_element_content(job->data);
    content->cells = job->cells;
    content->cells_read = job->error ? NULL : ts_cells_copy(job->cells);
    content->rect_read = rect;
    content->encoding_read = job->encoding;
    content->infinite_read = work->infinite;
    const int done = g_atomic_int_add(&work->done, 1) + 1;
    if (options->progress)
        g_atomic_int_set(options->progress, 650 + (int)(350 * (gint64)done / work->jobs->len));
}

static void count_cells(Work *work, const TsElement *holder, guint64 count)
{
    work->cell_count += count;
    if (work->cell_count > TS_MAX_CELLS && !work->reading->error)
        ts_reading_report(work->reading, TS_ERROR_LIMIT, ts_element_place(holder),
                          _("The layers hold more cells than the limit of %d"), TS_MAX_CELLS);
}

static void add_job(Work *work, const TsElement *layer)
{
    guint past = 0;
    const TsElement *data = ts_element_next(layer, TS_TAG_DATA, &past), *chunk;
    const TsElement *second = ts_element_next(layer, TS_TAG_DATA, &past);
    if (second)
        ts_reading_report(work->reading, TS_ERROR_TILE_DATA, ts_element_place(second),
                          _("Layer “%s” has a second <data>"),
                          ts_element_get_text(layer, "name", ""));
    if (!work->infinite || ts_tile_data_holds_whole_rect(data))
        count_cells(work, layer, area_of(ts_tile_data_rect(layer)));
    for (guint i = 0; (chunk = ts_element_next(data, TS_TAG_CHUNK, &i));)
        count_cells(work, chunk, MAX(area_of(ts_tile_data_rect(chunk)), LEAST_CHUNK_CELLS));

    /* An unknown encoding has been reported, and guessing at its cells would only add noise. */
    const gboolean is_known = (!*ts_element_get_text(data, "encoding", "") ||
                               ts_element_get_choice(data, "encoding", -1) >= 0) &&
                              (!*ts_element_get_text(data, "compression", "") ||
                               ts_element_get_choice(data, "compression", -1) >= 0);
    /* Nobody else holds the tree yet. */
    const Job job = {layer, (TsElement *)data, ts_tile_data_encoding(layer)};
    if (data && is_known)
        g_array_append_val(work->jobs, job);
}

static void add_jobs(Work *work, const TsElement *parent)
{
    for (guint i = 0; i < parent->child_count; i++) {
        const TsElement *child = ts_element_child(parent, i);
        if (child->tag == TS_TAG_LAYER)
            add_job(work, child);
        else if (child->tag == TS_TAG_GROUP)
            add_jobs(work, child);
    }
}

void ts_tiles_read(TsReading *reading, TsElement *map)
{
    g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(Job));
    Work work = {reading, jobs, .infinite = ts_element_get_bool(map, "infinite", FALSE)};
    add_jobs(&work, map);
    if (reading->error)
        return;
    ts_parallel_for_if(work.cell_count > FEW_CELLS, jobs->len, read_layer, &work);
    for (guint i = 0; i < jobs->len; i++)
        if (g_array_index(jobs, Job, i).error)
            ts_reading_fault(reading, g_array_index(jobs, Job, i).error);
}
