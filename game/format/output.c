#include "game/format/output.h"

/* Each piece costs a system call, which is more than copying anything shorter does. */
enum { SHORTEST_PIECE = 16 * 1024 };

struct TsOutput {
    TsElement *root;
    GPtrArray *pieces;
    GString *text;   /* follows the pieces */
    TsSpan borrowed; /* follows the text, and may still grow */
};

TsOutput *ts_output_new(const TsElement *root)
{
    TsOutput *output = g_new0(TsOutput, 1);
    output->root = ts_element_ref(root);
    output->pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    output->text = g_string_new(NULL);
    return output;
}

void ts_output_free(TsOutput *output)
{
    g_ptr_array_unref(output->pieces);
    g_string_free(output->text, TRUE);
    ts_element_unref(output->root);
    g_free(output);
}

static void end_text(TsOutput *output)
{
    g_ptr_array_add(output->pieces, g_string_free_to_bytes(output->text));
    output->text = g_string_new(NULL);
}

GString *ts_output_text(TsOutput *output)
{
    const TsSpan span = output->borrowed;
    output->borrowed = (TsSpan){0};
    if (span.length >= SHORTEST_PIECE) {
        end_text(output);
        g_ptr_array_add(output->pieces, g_bytes_new_static(span.data, span.length));
    } else if (span.length) {
        g_string_append_len(output->text, span.data, (gssize)span.length);
    }
    return output->text;
}

void ts_output_borrow(TsOutput *output, TsSpan span)
{
    if (output->borrowed.length && output->borrowed.data + output->borrowed.length == span.data) {
        output->borrowed.length += span.length;
    } else {
        ts_output_text(output);
        output->borrowed = span;
    }
}

const GPtrArray *ts_output_pieces(TsOutput *output)
{
    ts_output_text(output);
    end_text(output);
    return output->pieces;
}

GBytes *ts_output_join(TsOutput *output)
{
    const GPtrArray *pieces = ts_output_pieces(output);
    GString *whole = g_string_new(NULL);
    for (guint i = 0; i < pieces->len; i++)
        g_string_append_len(whole, g_bytes_get_data(pieces->pdata[i], NULL),
                            (gssize)g_bytes_get_size(pieces->pdata[i]));
    g_ptr_array_set_size(output->pieces, 0);
    return g_string_free_to_bytes(whole);
}
