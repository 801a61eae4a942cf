#include "editor/check/report.h"

#include "editor/check/printable.h"
#include "game/map/path.h"

gboolean ts_report_fails(const TsReport *report, const TsFinding *finding)
{
    return report->strict || finding->severity == TS_SEVERITY_ERROR;
}

static char *relative_name(const TsReport *report, const char *path)
{
    g_autofree char *name = ts_path_relative(report->folder, path);
    return g_utf8_make_valid(name, -1);
}

char *ts_report_name(const TsReport *report, const char *path)
{
    return report->absolute ? g_utf8_make_valid(path, -1) : relative_name(report, path);
}

static void append_line(const TsReport *report, const TsFinding *finding, GString *out)
{
    g_autofree char *name = ts_report_name(report, finding->path);
    g_autofree char *text = ts_finding_text(finding);
    ts_append_printable(out, name);
    g_string_append_printf(out, ":%u:%u: %s: ", finding->line, finding->column,
                           ts_severity_name(finding->severity));
    ts_append_printable(out, text);
    g_string_append_printf(out, " [%s]\n", ts_rule(finding->rule)->id);
}

static void write_text(const TsReport *report, GString *out)
{
    for (guint i = 0; i < report->findings->len; i++)
        append_line(report, report->findings->pdata[i], out);
}

static void append_percent_encoded(GString *out, const char *text, const char *special)
{
    for (const char *at = text; *at; at++) {
        if (strchr(special, *at))
            g_string_append_printf(out, "%%%02X", *at);
        else
            g_string_append_c(out, *at);
    }
}

static void write_github(const TsReport *report, GString *out)
{
    for (guint i = 0; i < report->findings->len; i++) {
        const TsFinding *finding = report->findings->pdata[i];
        g_autofree char *name = relative_name(report, finding->path);
        g_autofree char *text = ts_finding_text(finding);
        g_string_append_printf(out, "::%s file=", ts_severity_name(finding->severity));
        append_percent_encoded(out, name, "%\r\n:,");
        g_string_append_printf(out, ",line=%u,col=%u,title=%s::", finding->line, finding->column,
                               ts_rule(finding->rule)->id);
        append_percent_encoded(out, text, "%\r\n");
        g_string_append_c(out, '\n');
    }
}

static char *to_xml(const char *text)
{
    g_autoptr(GString) printable = g_string_new(NULL);
    ts_append_printable(printable, text);
    return g_markup_escape_text(printable->str, -1);
}

/* One test case a file, which takes the findings from `*next` on. Returns whether it failed. */
static gboolean append_case(const TsReport *report, const char *path, guint *next, GString *out)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    const TsFinding *failure = NULL;
    for (; *next < report->findings->len; ++*next) {
        const TsFinding *finding = report->findings->pdata[*next];
        if (!g_str_equal(finding->path, path))
            break;
        append_line(report, finding, lines);
        if (!failure && ts_report_fails(report, finding))
            failure = finding;
    }
    g_autofree char *relative = relative_name(report, path);
    g_autofree char *name = to_xml(relative);
    g_autofree char *body = g_markup_escape_text(lines->str, -1);
    g_string_append_printf(out, "    <testcase classname=\"tilestep\" name=\"%s\" time=\"0\">",
                           name);
    if (failure) {
        g_autofree char *message = to_xml(failure->message);
        g_string_append_printf(out, "<failure type=\"%s\" message=\"%s\">%s</failure>",
                               ts_rule(failure->rule)->id, message, body);
    } else if (*body) {
        g_string_append_printf(out, "<system-out>%s</system-out>", body);
    }
    g_string_append(out, "</testcase>\n");
    return failure != NULL;
}

static void write_junit(const TsReport *report, GString *out)
{
    g_autoptr(GString) cases = g_string_new(NULL);
    guint tests = 0, failures = 0;
    /* Both lists are sorted, and findings also come from files that were only referred to. */
    for (guint file = 0, next = 0; file < report->files->len || next < report->findings->len;) {
        const char *asked = file < report->files->len ? report->files->pdata[file] : NULL;
        const char *found = next < report->findings->len
                                ? ((const TsFinding *)report->findings->pdata[next])->path
                                : NULL;
        const gboolean was_asked = !found || (asked && strcmp(asked, found) <= 0);
        failures += append_case(report, was_asked ? asked : found, &next, cases);
        file += was_asked;
        tests++;
    }
    g_string_append_printf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<testsuites tests=\"%u\" failures=\"%u\" errors=\"0\">\n"
        "  <testsuite name=\"tilestep-cli check\" tests=\"%u\" failures=\"%u\" errors=\"0\">\n"
        "%s  </testsuite>\n</testsuites>\n",
        tests, failures, tests, failures, cases->str);
}

TsReportFormat ts_report_format(const char *name)
{
    static const struct {
        const char *name;
        TsReportFormat write;
    } formats[] = {
        {"text", write_text},     {"json", ts_report_json}, {"sarif", ts_report_sarif},
        {"github", write_github}, {"junit", write_junit},
    };
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_str_equal(formats[i].name, name))
            return formats[i].write;
    }
    return NULL;
}
