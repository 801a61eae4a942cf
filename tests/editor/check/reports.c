/* Each format must stay valid whatever a name holds. Parsers other than ours are the judges. */
#include "tests/editor/check/checking.h"

#define AWKWARD_FILE "a b,c:50%&<é>\x1f\n.tmx"

static TsTestRun *report_as(const char *format)
{
    put_file(AWKWARD_FILE,
             MAP(" <layer name=\"&lt;&quot;{0}[x]&#10;%\\\" width=\"2\" height=\"2\">" CSV(
                 "0,0,0,7") "</layer>\n"));
    put_file("fine.tmx", MAP(""));
    put_file("stale.tmx", MAP(OBJECTS("") OBJECTS("")));
    TsTestRun *run = ts_test_cli("check", "--format", format, ".");
    g_assert_cmpint(run->status, ==, 1);
    put_file("report", run->out);
    return run;
}

static void assert_python_agrees(const char *script)
{
    if (!ts_test_need_program("python3"))
        return;
    g_autoptr(TsTestRun) run = ts_test_run("python3", "-c", script, AWKWARD_FILE);
    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(run->status, ==, 0);
}

static void text_keeps_each_finding_to_a_line(void)
{
    g_autoptr(TsTestRun) run = report_as("text");
    g_auto(GStrv) lines = g_strsplit(run->out, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 3);
    g_assert_true(g_regex_match_simple("^a b.*\\.tmx:3:[0-9]+: error: .* \\[unknown-tile\\]$",
                                       lines[0], 0, 0));
    g_assert_true(g_str_has_prefix(lines[1], "stale.tmx:5:2: warning: "));
}

static void json_gives_the_rule_file_place_and_advice(void)
{
    ts_test_run_free(report_as("json"));
    assert_python_agrees(
        "import json, sys\n"
        "r = json.load(open('report', encoding='utf-8'))\n"
        "assert (r['version'], r['files'], r['errors'], r['warnings']) == (1, 3, 1, 1)\n"
        "f = r['findings'][0]\n"
        "assert (f['rule'], f['file'], f['line']) == ('unknown-tile', sys.argv[1], 3)\n"
        "assert f['cell'] == {'x': 1, 'y': 1} and f['layer'] == '<\"{0}[x]\\n%\\\\' and "
        "f['advice']\n");
}

static void sarif_escapes_its_uris_and_messages(void)
{
    ts_test_run_free(report_as("sarif"));
    assert_python_agrees(
        "import json, re, sys, urllib.parse\n"
        "log = json.load(open('report', encoding='utf-8'))\n"
        "run = log['runs'][0]\n"
        "r = run['results'][0]\n"
        "assert log['version'] == '2.1.0' and r['level'] == 'error'\n"
        "assert run['tool']['driver']['rules'][r['ruleIndex']]['id'] == r['ruleId']\n"
        "uri = r['locations'][0]['physicalLocation']['artifactLocation']['uri']\n"
        "assert re.fullmatch('[A-Za-z0-9%./_~-]+', uri) and urllib.parse.unquote(uri) == "
        "sys.argv[1]\n"
        "assert r'{{0}}\\[x\\]' in r['message']['text']\n");
}

static void github_escapes_properties_and_data(void)
{
    g_autoptr(TsTestRun) run = report_as("github");
    g_assert_true(
        g_str_has_prefix(run->out, "::error file=a b%2Cc%3A50%25&<é>\x1f%0A.tmx,line=3,col="));
    ts_assert_contains(run->out, "[x]%0A%25");
    ts_assert_contains(run->out, "\n::warning file=stale.tmx,line=5,col=2,title=duplicate-id::");
}

static void junit_has_a_case_for_each_file(void)
{
    ts_test_run_free(report_as("junit"));
    assert_python_agrees("import xml.etree.ElementTree as E\n"
                         "suite = E.parse('report').getroot().find('testsuite')\n"
                         "assert (suite.get('tests'), suite.get('failures')) == ('3', '1')\n"
                         "assert [[part.tag for part in case] for case in suite] == [['failure'], "
                         "[], ['system-out']]\n");
}

static void an_unknown_format_is_wrong_usage(void)
{
    put_file("m.tmx", MAP(""));
    g_autoptr(TsTestRun) run = ts_test_cli("check", "--format", "yaml", "m.tmx");
    g_assert_cmpint(run->status, ==, 2);
}

void add_report_tests(void)
{
    ADD_TEST("reports", text_keeps_each_finding_to_a_line);
    ADD_TEST("reports", json_gives_the_rule_file_place_and_advice);
    ADD_TEST("reports", sarif_escapes_its_uris_and_messages);
    ADD_TEST("reports", github_escapes_properties_and_data);
    ADD_TEST("reports", junit_has_a_case_for_each_file);
    ADD_TEST("reports", an_unknown_format_is_wrong_usage);
}
