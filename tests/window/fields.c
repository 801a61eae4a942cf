/* What the inspector lists and what its edits write, with no window. */
#include "editor/document/files.h"
#include "editor/document/selection.h"
#include "game/format/write.h"
#include "tests/window/maps.h"
#include "ui/inspector/field.h"

static const char project_text[] =
    "{\"propertyTypes\": ["
    "{\"name\": \"Element\", \"type\": \"enum\", \"storageType\": \"int\","
    " \"valuesAsFlags\": true, \"values\": [\"fire\", \"ice\", \"air\"]},"
    "{\"name\": \"Stats\", \"type\": \"class\", \"useAs\": [\"property\"], \"members\": ["
    " {\"name\": \"power\", \"type\": \"int\", \"value\": 7},"
    " {\"name\": \"weak\", \"type\": \"int\", \"propertyType\": \"Element\", \"value\": 2}]},"
    "{\"name\": \"Npc\", \"type\": \"class\", \"useAs\": [\"object\"], \"members\": ["
    " {\"name\": \"stats\", \"type\": \"class\", \"propertyType\": \"Stats\", \"value\": {}}]}]}";

typedef struct {
    TsInspected subject;
    GPtrArray *fields;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer objects)
{
    g_autofree char *path = ts_write_small_map("small.tmx", objects);
    g_autofree char *project = ts_test_write("game.tiled-project", project_text);
    TsDocument *document = ts_document_open(path, NULL);
    fixture->subject = (TsInspected){document, {TS_OWNER_OBJECTS}, ts_project_read(project, NULL)};
    g_assert_nonnull(fixture->subject.project);
    ts_document_set_layer(document, ts_layer_called(ts_document_map(document), "Things")->key);
    ts_select_all(document);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_ptr_array_unref(fixture->fields);
    ts_project_unref((TsProject *)fixture->subject.project);
    ts_document_close(fixture->subject.document);
    g_object_unref(fixture->subject.document);
}

/* Lists the fields afresh. NULL if none has the name. */
static const TsField *field(Fixture *fixture, const char *name)
{
    g_clear_pointer(&fixture->fields, g_ptr_array_unref);
    fixture->fields = ts_fields_list(&fixture->subject);
    for (guint i = 0; i < fixture->fields->len; i++)
        if (g_str_equal(((TsField *)fixture->fields->pdata[i])->name, name))
            return fixture->fields->pdata[i];
    return NULL;
}

static void set(Fixture *fixture, const char *name, const char *value)
{
    ts_field_set(&fixture->subject, field(fixture, name), value);
}

static void assert_saves(Fixture *fixture, const char *part)
{
    g_autoptr(GBytes) bytes =
        ts_write_bytes(ts_document_map(fixture->subject.document)->root, TS_FORMAT_XML, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    ts_assert_contains(text, part);
}

static void test_traits(Fixture *fixture, gconstpointer data)
{
    g_assert_cmpstr(field(fixture, "speed")->value, ==, "2.5");
    g_assert_false(field(fixture, "speed")->is_own);
    g_assert_null(field(fixture, "life")->value);
    g_assert_null(field(fixture, "duration"));
    set(fixture, "life", "-4");
    g_assert_null(ts_document_undo_label(fixture->subject.document));
    set(fixture, "life", NULL);
    g_assert_cmpstr(field(fixture, "life")->value, ==, "1");
    set(fixture, "solid", "1");
    assert_saves(fixture, "name=\"solid\" type=\"bool\" value=\"true\"");
    set(fixture, "play.as", "power");
    g_assert_nonnull(field(fixture, "duration"));
}

static void test_project(Fixture *fixture, gconstpointer data)
{
    g_assert_cmpstr(field(fixture, "power")->value, ==, "7");
    g_assert_cmpuint(field(fixture, "power")->depth, ==, 1);
    g_assert_cmpstr(field(fixture, "weak")->value, ==, "ice");
    set(fixture, "weak", "fire,air");
    assert_saves(fixture, "name=\"stats\" type=\"class\" propertytype=\"Stats\"");
    assert_saves(fixture, "name=\"weak\" type=\"int\" propertytype=\"Element\" value=\"5\"");
    g_assert_false(field(fixture, "power")->is_own);
}

static void test_lists(Fixture *fixture, gconstpointer data)
{
    ts_field_add(&fixture->subject, field(fixture, "properties"), "loot", TS_PROPERTY_LIST, NULL);
    ts_field_add(&fixture->subject, field(fixture, "loot"), "", TS_PROPERTY_INT, NULL);
    ts_field_add(&fixture->subject, field(fixture, "loot"), "", TS_PROPERTY_COLOR, NULL);
    set(fixture, "1", "many");
    g_assert_cmpstr(field(fixture, "1")->value, ==, "0");
    set(fixture, "2", "#102030");
    set(fixture, "1", NULL);
    assert_saves(fixture, "<item type=\"color\" value=\"#ff102030\"/>");
    g_assert_null(field(fixture, "2"));
}

static void test_sharing(Fixture *fixture, gconstpointer data)
{
    set(fixture, "play.as", "sign");
    g_assert_true(ts_field_can_share(&fixture->subject, field(fixture, "play.as")));
    ts_field_share(&fixture->subject, field(fixture, "play.as"));
    g_autofree char *path = ts_test_path("tilestep.ini");
    g_autofree char *ini = ts_test_read(path);
    g_assert_true(g_regex_match_simple("^Npc *= *sign$", ini, G_REGEX_MULTILINE, 0));
    g_assert_false(field(fixture, "play.as")->is_own);
}

int main(int argc, char **argv)
{
    static const char enemies[] = "<object id='1' type='enemy'/><object id='2' type='enemy'>"
                                  "<properties><property name='life' type='int' value='3'/>"
                                  "</properties></object>";
    static const char npc[] = "<object id='1' type='Npc'/>";
    ts_test_init(&argc, &argv);
    g_test_add("/fields/several-objects-show-defaults-and-keep-to-ranges", Fixture, enemies, set_up,
               test_traits, tear_down);
    g_test_add("/fields/a-projects-nested-member-is-written-alone", Fixture, npc, set_up,
               test_project, tear_down);
    g_test_add("/fields/lists-gain-and-lose-typed-items", Fixture, npc, set_up, test_lists,
               tear_down);
    g_test_add("/fields/plays-as-moves-into-the-teams-file", Fixture, npc, set_up, test_sharing,
               tear_down);
    return g_test_run();
}
