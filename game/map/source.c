#include "game/map/source.h"

/* Places are wanted only for reports, so the first one counts the lines. It notes the place of
 * every so many bytes, which bounds each later search even in a file of one long line. */
enum { MARK_BYTES = 1024 };

enum { BLOCK_BYTES = 1 << 20 };

typedef struct {
    guint line, column;
} Mark;

typedef struct {
    TsSource public;
    GBytes *bytes;
    Mark *marks;
    GSList *blocks; /* that ts_source_allocate() hands out; the first is not full */
    gsize block_used;
} Source;

TsSource *ts_source_new(GBytes *text, const char *path, const char *encoding)
{
    Source *self = g_atomic_rc_box_new0(Source);
    TsSource *source = &self->public;
    self->bytes = g_bytes_ref(text);
    source->path = g_strdup(path);
    source->encoding = g_strdup(encoding);
    source->text = g_bytes_get_data(text, &source->length);
    const char *line_end = source->length ? memchr(source->text, '\n', source->length) : NULL;
    source->crlf = line_end && line_end > source->text && line_end[-1] == '\r';
    return source;
}

TsSource *ts_source_ref(TsSource *source)
{
    return g_atomic_rc_box_acquire(source);
}

static void clear(gpointer data)
{
    Source *self = data;
    g_free(self->public.path);
    g_free(self->public.encoding);
    g_bytes_unref(self->bytes);
    g_free(self->marks);
    g_slist_free_full(self->blocks, g_free);
}

void ts_source_unref(TsSource *source)
{
    g_atomic_rc_box_release_full(source, clear);
}

gpointer ts_source_allocate(TsSource *source, gsize size)
{
    Source *self = (Source *)source;
    if (source->length < BLOCK_BYTES || size > BLOCK_BYTES / 16)
        return NULL;
    if (!self->blocks || self->block_used + size > BLOCK_BYTES) {
        self->blocks = g_slist_prepend(self->blocks, g_malloc(BLOCK_BYTES));
        self->block_used = 0;
    }
    gpointer memory = (char *)self->blocks->data + self->block_used;
    self->block_used += (size + sizeof(gint64) - 1) / sizeof(gint64) * sizeof(gint64);
    return memory;
}

static Mark advance(Mark mark, const char *text, gsize length)
{
    for (gsize i = 0; i < length; i++) {
        if (text[i] == '\n')
            mark = (Mark){mark.line + 1, 1};
        else
            mark.column += (text[i] & 0xc0) != 0x80;
    }
    return mark;
}

TsPlace ts_source_place(TsSource *source, gsize offset)
{
    Source *self = (Source *)source;
    if (g_once_init_enter(&self->marks)) {
        const gsize count = source->length / MARK_BYTES + 1;
        Mark *marks = g_new(Mark, count);
        marks[0] = (Mark){1, 1};
        for (gsize i = 1; i < count; i++)
            marks[i] = advance(marks[i - 1], source->text + (i - 1) * MARK_BYTES, MARK_BYTES);
        g_once_init_leave(&self->marks, marks);
    }
    const gsize rest = offset % MARK_BYTES;
    const Mark mark = advance(self->marks[offset / MARK_BYTES], source->text + offset - rest, rest);
    return (TsPlace){source->path, mark.line, mark.column};
}

GBytes *ts_convert_text(GBytes *text, const char *to, const char *from)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(text, &length);
    char *converted = g_convert(data, (gssize)length, to, from, NULL, &length, NULL);
    return converted ? g_bytes_new_take(converted, length) : NULL;
}
