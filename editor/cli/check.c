#include "editor/check/check.h"
#include "editor/check/files.h"
#include "editor/check/project.h"
#include "editor/check/report.h"
#include "editor/cli/command.h"
#include "game/map/path.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static TsExit status_of(const TsReport *report)
{
    TsExit status = TS_EXIT_OK;
    for (guint i = 0; i < report->findings->len; i++) {
        const TsFinding *finding = report->findings->pdata[i];
        if (finding->rule == TS_RULE_UNREADABLE)
            return TS_EXIT_USAGE;
        if (ts_report_fails(report, finding))
            status = TS_EXIT_INPUT;
    }
    return status;
}

static void print_summary(const TsReport *report, const GPtrArray *repaired)
{
    for (guint i = 0; i < repaired->len; i++) {
        g_autofree char *name = ts_report_name(report, repaired->pdata[i]);
        g_printerr(_("Repaired the ids of %s\n"), name);
    }
    const guint files = report->files->len;
    const guint errors = ts_findings_count(report->findings, TS_SEVERITY_ERROR);
    const guint warnings = ts_findings_count(report->findings, TS_SEVERITY_WARNING);
    g_printerr(ngettext("Checked %u file: ", "Checked %u files: ", files), files);
    g_printerr(ngettext("%u error, ", "%u errors, ", errors), errors);
    g_printerr(ngettext("%u warning\n", "%u warnings\n", warnings), warnings);
}

static TsExit check(const char *const *paths, const TsCheckOptions *options, TsReportFormat format,
                    gboolean strict)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsProject) project = NULL;
    if (options->project_path && !(project = ts_project_read(options->project_path, &error)))
        return ts_command_fail(error);
    g_autoptr(GPtrArray) files = ts_check_find_files(paths, &error);
    if (!files)
        return ts_command_fail(error);

    g_auto(TsCheckResult) result = ts_check_files(files, options);
    g_autofree char *folder = ts_path_resolve(NULL, ".");
    TsReport report = {files, result.findings, folder, .strict = strict};
    for (guint i = 0; paths[i]; i++)
        report.absolute |= g_path_is_absolute(paths[i]);
    g_autoptr(GString) text = g_string_new(NULL);
    format(&report, text);
    /* Not g_print(): a report is UTF-8 in any locale. */
    if (fputs(text->str, stdout) == EOF || fflush(stdout) != 0) {
        g_printerr(_("The report cannot be written: %s\n"), g_strerror(errno));
        return TS_EXIT_USAGE;
    }
    print_summary(&report, result.repaired);
    return status_of(&report);
}

static TsExit run(const TsCommand *command, int argc, char **argv)
{
    g_autofree char *format_name = NULL, *project_path = NULL;
    TsCheckOptions options = {0};
    gboolean strict = FALSE;
    gint64 budget = TS_SOLVE_DEFAULT_BUDGET;
    const GOptionEntry entries[] = {
        {"format", 0, 0, G_OPTION_ARG_STRING, &format_name,
         N_("Report as text, json, sarif, github or junit"), N_("FORMAT")},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Fail on warnings too")},
        {"fix", 0, 0, G_OPTION_ARG_NONE, &options.fix,
         N_("Repair stale counters, and duplicate ids that nothing refers to")},
        {"project", 0, 0, G_OPTION_ARG_FILENAME, &project_path,
         N_("Use this .tiled-project, not the nearest one above each file"), N_("FILE")},
        {"budget", 0, 0, G_OPTION_ARG_INT64, &budget,
         N_("How many steps the solver may spend on each level"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) paths = ts_command_parse(command, entries, argc, argv, 1, G_MAXUINT);
    if (!paths)
        return TS_EXIT_USAGE;
    const TsReportFormat format = ts_report_format(format_name ? format_name : "text");
    if (!format)
        return ts_command_misuse(
            command, _("The format must be text, json, sarif, github or junit, not “%s”"),
            format_name);
    if (budget <= 0)
        return ts_command_misuse(command, "%s", _("The budget must be at least 1"));
    options.budget = budget;
    options.project_path = project_path;
    return check((const char *const *)paths, &options, format, strict);
}

const TsCommand ts_command_check = {
    "check",
    "PATH...",
    N_("Check maps, tilesets, templates and folders of them"),
    run,
};
