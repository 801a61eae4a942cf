/* What the tests of check share. */
#pragma once

#include "editor/check/check.h"
#include "tests/support/maps.h"

#define SHEET "<image source=\"tiles.png\" width=\"16\" height=\"16\"/>"
/* Four tiles, in the tiles.png that write_tiles() makes. */
#define TILESET(first, more)                                                                       \
    " <tileset firstgid=\"" #first "\" name=\"T\" tilewidth=\"8\" tileheight=\"8\">" SHEET more    \
    "</tileset>\n"
#define OBJECTS(objects) " <objectgroup id=\"2\" name=\"O\">\n" objects " </objectgroup>\n"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define PROPERTY(name, type, value)                                                                \
    "<property name=\"" name "\" type=\"" type "\" value=\"" value "\"/>"

void write_tiles(void);
void put_file(const char *name, const char *text);
/* Saves the map as m.tmx and checks it. Gives "rule:line rule:line", with the file's name in front
 * of those in another file. */
char *rules_of(const char *tmx);
#define assert_rules(tmx, expected)                                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *found_ = rules_of(tmx);                                                   \
        g_assert_cmpstr(found_, ==, expected);                                                     \
    }                                                                                              \
    G_STMT_END
/* Runs the command on the m.tmx that was last saved, and requires `part` in its report. */
void assert_says(const char *part);
/* Compares a file of the project with what it should hold. TILESTEP_UPDATE=1 rewrites it. */
void assert_is_current(const char *name, const char *text);

void add_format_tests(void);
void add_game_tests(void);
void add_manual_tests(void);
void add_report_tests(void);
void add_schema_tests(void);
void add_team_tests(void);
