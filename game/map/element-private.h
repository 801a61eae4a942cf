/* How an element lies in memory, for the files that implement, read and write it. A map can hold
 * millions, so a leaf that was read takes one small allocation. */
#pragma once

#include "game/map/source.h"
#include "game/map/tile-data.h"

/* Children come in shared pages, so that an edit among a million objects copies few pointers. */
enum { TS_PAGE_CHILDREN = 256 };

typedef struct {
    gatomicrefcount refs;
    guint16 count, capacity;
    TsElement *children[];
} TsPage;

typedef struct {
    TsPage *page;
    guint first; /* the index of its first child */
} TsPageSlot;

/* What few elements have. */
typedef struct {
    GBytes *text; /* followed by a NUL; or NULL */
    TsCells *cells;
    /* What the text and children of a <data> say; NULL for one that was not read. */
    TsCells *cells_read;
    TsRect rect_read;
    TsEncoding encoding_read;
    gboolean infinite_read;
    gboolean wants_encoding_anew;
} TsContent;

/* Offsets in the source. An element from JSON has only a start.
 *
 *     lead     start          content    tail     end
 *     |"\n  "  |<a b="c">     |children  |"\n </a>"|
 */
typedef struct {
    guint32 lead, start, content, tail, end;
} TsMarkup;

typedef enum {
    TS_EDITED_WITHIN = 1 << 0, /* anything at all, at any depth */
    TS_EDITED_ATTRIBUTES = 1 << 1,
    TS_EDITED_TEXT = 1 << 2,
    TS_TEXT_IN_SOURCE = 1 << 3, /* the text is all the bytes between the tags, and has no copy */
    TS_TEXT_AS_SOURCE = 1 << 4, /* the text has the source's line ends, and not bare LFs */
} TsElementFlags;

/* Stands before each attribute's name in `strings`. */
enum { TS_ATTRIBUTE_AS_READ = '=', TS_ATTRIBUTE_EDITED = '*' };

struct TsElement {
    gatomicrefcount refs;
    TsKey key;
    guint8 tag, flags;
    guint8 lies_in_source; /* its memory is the source's */
    guint8 depth;          /* at which it was read; the root's is 0 */
    TsMarkup markup;
    guint child_count, page_count;
    guint64 child_tags; /* a bit for each tag that a child has had, to end most searches at once */
    TsSource *source;
    TsContent *content;
    TsPageSlot *slots; /* `first_slot` until there are more */
    TsPageSlot first_slot;
    /* The name, then a mark, name and value for each attribute, each string with its NUL, and one
     * more NUL. Until the attributes are edited this is `first_strings`. */
    char *strings;
    char first_strings[];
};

/* An element whose `size` bytes of strings the caller fills in. `reading` is the source that it
 * is being read from, or NULL. */
TsElement *ts_element_allocate(TsTag tag, gsize size, TsSource *reading);
TsContent *ts_element_content(TsElement *element);
/* Asserts that the element may be edited, and marks it. */
void ts_element_touch(TsElement *element, TsElementFlags flags);

/* For readers: these leave the element unmarked, and take over `child` and a GString. */
void ts_element_store_text(TsElement *element, const char *text, gsize length);
void ts_element_take_text(TsElement *element, GString *text);
void ts_element_store_child(TsElement *element, guint index, TsElement *child);

gsize ts_element_strings_size(const TsElement *element);
void ts_element_share_children(TsElement *element, const TsElement *from);
void ts_element_drop_children(TsElement *element);

/* Where the end tag starts; the end, for an element that closes itself. */
guint32 ts_element_close_offset(const TsElement *element);

static inline gboolean ts_element_is_from_xml(const TsElement *element)
{
    return element->markup.content != 0;
}

gboolean ts_span_is_blank(TsSpan span);
/* Whether a <data> spells its layer's whole rectangle, as against chunks or nothing. */
gboolean ts_tile_data_holds_whole_rect(const TsElement *data);
