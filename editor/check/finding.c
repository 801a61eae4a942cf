#include "editor/check/finding.h"

TsFinding *ts_finding_copy(const TsFinding *finding)
{
    TsFinding *copy = g_memdup2(finding, sizeof *finding);
    copy->message = g_strdup(finding->message);
    copy->path = g_strdup(finding->path);
    copy->layer_name = g_strdup(finding->layer_name);
    return copy;
}

void ts_finding_free(TsFinding *finding)
{
    if (!finding)
        return;
    g_free(finding->message);
    g_free(finding->path);
    g_free(finding->layer_name);
    g_free(finding);
}

char *ts_finding_text(const TsFinding *finding)
{
    if (!finding->advice)
        return g_strdup(finding->message);
    const char *stop = g_str_has_suffix(finding->message, "?") ? "" : ".";
    return g_strdup_printf("%s%s %s", finding->message, stop, finding->advice);
}

GPtrArray *ts_findings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ts_finding_free);
}

static int compare(gconstpointer first, gconstpointer second)
{
    const TsFinding *a = *(TsFinding *const *)first, *b = *(TsFinding *const *)second;
    const int by_path = g_strcmp0(a->path, b->path);
    if (by_path)
        return by_path;
    const guint keys[][2] = {
        {a->line, b->line}, {a->column, b->column}, {a->rule, b->rule}, {b->severity, a->severity}};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    }
    return strcmp(a->message, b->message);
}

void ts_findings_sort(GPtrArray *findings)
{
    g_ptr_array_sort(findings, compare);
    guint kept = 0;
    for (guint i = 0; i < findings->len; i++) {
        if (kept > 0 && compare(&findings->pdata[kept - 1], &findings->pdata[i]) == 0)
            continue;
        const gpointer repeat = findings->pdata[kept];
        findings->pdata[kept++] = findings->pdata[i];
        findings->pdata[i] = repeat;
    }
    g_ptr_array_set_size(findings, (int)kept);
}

guint ts_findings_count(const GPtrArray *findings, TsSeverity severity)
{
    guint count = 0;
    for (guint i = 0; i < findings->len; i++)
        count += ((const TsFinding *)findings->pdata[i])->severity == severity;
    return count;
}
