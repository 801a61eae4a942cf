/* The two formats that are JSON: Tilestep's own, and SARIF 2.1.0. */
#include "editor/check/report.h"
#include "game/map/path.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

enum { REPORT_VERSION = 1 };

static JsonObject *add_object(JsonObject *parent, const char *name)
{
    JsonObject *object = json_object_new();
    json_object_set_object_member(parent, name, object);
    return object;
}

static JsonArray *add_array(JsonObject *parent, const char *name)
{
    JsonArray *array = json_array_new();
    json_object_set_array_member(parent, name, array);
    return array;
}

static JsonObject *append_object(JsonArray *array)
{
    JsonObject *object = json_object_new();
    json_array_add_object_element(array, object);
    return object;
}

static void print(JsonObject *root, GString *out)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), root);
    g_autofree char *text = json_to_string(node, TRUE);
    g_string_append_printf(out, "%s\n", text);
    /* json-glib leaves this one control character unescaped, which JSON forbids. */
    g_string_replace(out, "\x1f", "\\u001f", 0);
}

static void add_whereabouts(JsonObject *object, const TsFinding *finding)
{
    if (finding->layer_name)
        json_object_set_string_member(object, "layer", finding->layer_name);
    if (finding->object_id)
        json_object_set_int_member(object, "object", finding->object_id);
    if (finding->has_cell) {
        JsonObject *cell = add_object(object, "cell");
        json_object_set_int_member(cell, "x", finding->cell.x);
        json_object_set_int_member(cell, "y", finding->cell.y);
    }
}

void ts_report_json(const TsReport *report, GString *out)
{
    g_autoptr(JsonObject) root = json_object_new();
    json_object_set_int_member(root, "version", REPORT_VERSION);
    json_object_set_int_member(root, "files", report->files->len);
    json_object_set_int_member(root, "errors",
                               ts_findings_count(report->findings, TS_SEVERITY_ERROR));
    json_object_set_int_member(root, "warnings",
                               ts_findings_count(report->findings, TS_SEVERITY_WARNING));
    JsonArray *findings = add_array(root, "findings");
    for (guint i = 0; i < report->findings->len; i++) {
        const TsFinding *finding = report->findings->pdata[i];
        g_autofree char *name = ts_report_name(report, finding->path);
        JsonObject *object = append_object(findings);
        json_object_set_string_member(object, "rule", ts_rule(finding->rule)->id);
        json_object_set_string_member(object, "severity", ts_severity_name(finding->severity));
        json_object_set_string_member(object, "file", name);
        json_object_set_int_member(object, "line", finding->line);
        json_object_set_int_member(object, "column", finding->column);
        json_object_set_string_member(object, "message", finding->message);
        json_object_set_string_member(object, "advice", _(ts_rule(finding->rule)->advice));
        add_whereabouts(object, finding);
    }
    print(root, out);
}

static void add_driver(JsonObject *driver)
{
    json_object_set_string_member(driver, "name", "Tilestep");
    json_object_set_string_member(driver, "version", TS_VERSION);
    JsonArray *rules = add_array(driver, "rules");
    for (TsRuleId id = 0; id < TS_RULE_COUNT; id++) {
        const TsRule *rule = ts_rule(id);
        JsonObject *object = append_object(rules);
        json_object_set_string_member(object, "id", rule->id);
        json_object_set_string_member(add_object(object, "shortDescription"), "text",
                                      _(rule->summary));
        json_object_set_string_member(add_object(object, "help"), "text", _(rule->advice));
        json_object_set_string_member(add_object(object, "defaultConfiguration"), "level",
                                      ts_severity_name(rule->severity));
    }
}

static void add_location(const TsReport *report, const TsFinding *finding, JsonObject *location)
{
    g_autofree char *name = ts_path_relative(report->folder, finding->path);
    g_autofree char *uri = g_uri_escape_string(name, "/", FALSE);
    JsonObject *artifact = add_object(location, "artifactLocation");
    json_object_set_string_member(artifact, "uri", uri);
    JsonObject *region = add_object(location, "region");
    json_object_set_int_member(region, "startLine", finding->line);
    json_object_set_int_member(region, "startColumn", finding->column);
}

static void add_result(const TsReport *report, const TsFinding *finding, JsonObject *result)
{
    /* In SARIF's messages, braces are placeholders and brackets are links. */
    static const char *const escapes[][2] = {{"{", "{{"}, {"}", "}}"}, {"[", "\\["}, {"]", "\\]"}};
    g_autofree char *plain = ts_finding_text(finding);
    g_autoptr(GString) text = g_string_new(plain);
    for (guint i = 0; i < G_N_ELEMENTS(escapes); i++)
        g_string_replace(text, escapes[i][0], escapes[i][1], 0);

    json_object_set_string_member(result, "ruleId", ts_rule(finding->rule)->id);
    json_object_set_int_member(result, "ruleIndex", finding->rule);
    json_object_set_string_member(result, "level", ts_severity_name(finding->severity));
    json_object_set_string_member(add_object(result, "message"), "text", text->str);
    add_location(report, finding,
                 add_object(append_object(add_array(result, "locations")), "physicalLocation"));
    add_whereabouts(add_object(result, "properties"), finding);
}

void ts_report_sarif(const TsReport *report, GString *out)
{
    g_autoptr(JsonObject) root = json_object_new();
    json_object_set_string_member(root, "version", "2.1.0");
    JsonObject *run = append_object(add_array(root, "runs"));
    add_driver(add_object(add_object(run, "tool"), "driver"));
    json_object_set_string_member(run, "columnKind", "unicodeCodePoints");
    JsonArray *results = add_array(run, "results");
    for (guint i = 0; i < report->findings->len; i++)
        add_result(report, report->findings->pdata[i], append_object(results));
    print(root, out);
}
