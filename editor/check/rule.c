#include "editor/check/rule.h"

#include <glib/gi18n.h>

static const TsRule rules[TS_RULE_COUNT] = {
    [TS_RULE_UNREADABLE] = {"unreadable", TS_SEVERITY_ERROR, N_("A file cannot be read"),
                            N_("Check that it is a regular file that you may read")},
    [TS_RULE_SYNTAX] = {"syntax", TS_SEVERITY_ERROR, N_("A file is not well-formed XML or JSON"),
                        N_("Repair the file, or restore it from version control")},
    [TS_RULE_CONFLICT_MARKERS] = {"conflict-markers", TS_SEVERITY_ERROR,
                                  N_("A file holds the markers of an unresolved text merge"),
                                  N_("Merge it again with tilestep-cli as the merge driver")},
    [TS_RULE_MERGE_CONFLICT] = {"merge-conflict", TS_SEVERITY_ERROR,
                                N_("A conflict that merge recorded is not resolved yet"),
                                N_("Choose a side in the Problems panel")},
    [TS_RULE_WRONG_KIND] = {"wrong-kind", TS_SEVERITY_ERROR,
                            N_("A file is not a map, tileset or template"),
                            N_("Give it another ending, or leave it out")},
    [TS_RULE_LIMIT] = {"limit", TS_SEVERITY_ERROR, N_("A size is past a limit of Tilestep"),
                       N_("Split it or make it smaller")},
    [TS_RULE_BAD_ATTRIBUTE] = {"bad-attribute", TS_SEVERITY_ERROR,
                               N_("An attribute is missing, of the wrong type or out of range"),
                               N_("Correct the value")},
    [TS_RULE_BAD_PROPERTY] = {"bad-property", TS_SEVERITY_ERROR,
                              N_("A property's value cannot be read as its type"),
                              N_("Correct the value or change the type")},
    [TS_RULE_TILE_DATA] = {"tile-data", TS_SEVERITY_ERROR,
                           N_("A layer's cells are damaged, too few or too many"),
                           N_("Restore the layer from version control, or correct its size")},
    [TS_RULE_UNKNOWN_TILE] = {"unknown-tile", TS_SEVERITY_ERROR,
                              N_("A cell or object has a gid that no tileset has"),
                              N_("Replace the tile, or restore its tileset")},
    [TS_RULE_SAME_FIRST_GID] = {"same-first-gid", TS_SEVERITY_ERROR,
                                N_("Two tilesets start at the same gid"),
                                N_("Remove one, or give it a range of its own")},
    [TS_RULE_MISSING_TILESET] = {"missing-tileset", TS_SEVERITY_ERROR,
                                 N_("A tileset is missing or cannot be read"),
                                 N_("Restore the file or correct the path")},
    [TS_RULE_MISSING_TEMPLATE] = {"missing-template", TS_SEVERITY_ERROR,
                                  N_("A template is missing or cannot be read"),
                                  N_("Restore the file or correct the path")},
    [TS_RULE_MISSING_IMAGE] = {"missing-image", TS_SEVERITY_ERROR,
                               N_("An image is missing or cannot be decoded"),
                               N_("Restore the file or correct the path")},
    [TS_RULE_OVERLAPPING_GIDS] =
        {"overlapping-gids", TS_SEVERITY_WARNING,
         N_("A tileset has more tiles than fit before the next one's first gid"),
         N_("Save the map in Tiled, which numbers the tiles anew")},
    [TS_RULE_BUILT_IN_FILE] = {"built-in-file", TS_SEVERITY_WARNING,
                               N_("A path names a file that is built into an editor"),
                               N_("Ship a copy if other programs load this map")},
    [TS_RULE_STALE_SIZE] =
        {"stale-size", TS_SEVERITY_WARNING,
         N_("A declared size or count differs from the real one"),
         N_("Check that the tiles are still the right ones, then update the number")},
    [TS_RULE_STALE_COUNTER] = {"stale-counter", TS_SEVERITY_WARNING,
                               N_("A counter would hand out an id that is in use"),
                               N_("Run check with --fix")},
    [TS_RULE_DUPLICATE_ID] =
        {"duplicate-id", TS_SEVERITY_WARNING, N_("Two layers, objects or tiles have the same id"),
         N_("Give one a new id; --fix does so for layers and objects that nothing refers to")},
    [TS_RULE_DUPLICATE_PROPERTY] = {"duplicate-property", TS_SEVERITY_WARNING,
                                    N_("A property is set twice, and only the last counts"),
                                    N_("Remove one of them")},
    [TS_RULE_UNKNOWN_TYPE] = {"unknown-type", TS_SEVERITY_WARNING,
                              N_("A property has a type that Tiled does not define"),
                              N_("Correct the type")},
    [TS_RULE_DANGLING_OBJECT] = {"dangling-object", TS_SEVERITY_WARNING,
                                 N_("A property refers to an object that is not in the map"),
                                 N_("Link it to another object, or clear it")},
    [TS_RULE_DANGLING_FILE] = {"dangling-file", TS_SEVERITY_WARNING,
                               N_("A property names a file that does not exist"),
                               N_("Restore the file or correct the path")},
    [TS_RULE_DANGLING_TILE] = {"dangling-tile", TS_SEVERITY_WARNING,
                               N_("An animation or terrain uses a tile that its tileset lacks"),
                               N_("Use another tile, or remove the entry")},
    [TS_RULE_ABSOLUTE_PATH] = {"absolute-path", TS_SEVERITY_WARNING,
                               N_("A path is absolute, so it breaks on another machine"),
                               N_("Make it relative to the file that holds it")},
    [TS_RULE_BACKSLASH_PATH] = {"backslash-path", TS_SEVERITY_WARNING,
                                N_("A path has backslashes, which work only on Windows"),
                                N_("Use forward slashes")},
    [TS_RULE_PATH_CASE] = {"path-case", TS_SEVERITY_WARNING,
                           N_("A path differs from the file's name in letter case"),
                           N_("Spell it as the file is named")},
    [TS_RULE_BAD_INI] = {"bad-ini", TS_SEVERITY_ERROR,
                         N_("tilestep.ini is broken, or one of its lines has no effect"),
                         N_("Correct or remove the line")},
    [TS_RULE_BAD_PROJECT] = {"bad-project", TS_SEVERITY_WARNING,
                             N_("The .tiled-project file cannot be read"),
                             N_("Repair it; until then its classes are not checked")},
    [TS_RULE_UNKNOWN_CLASS] = {"unknown-class", TS_SEVERITY_WARNING,
                               N_("A class or enum is not in the team's project"),
                               N_("Correct the name, or add it to the project")},
    [TS_RULE_CLASS_USE] = {"class-use", TS_SEVERITY_WARNING,
                           N_("A class is used where the project does not allow it"),
                           N_("Choose another class, or allow this use in the project")},
    [TS_RULE_UNKNOWN_MEMBER] =
        {"unknown-member", TS_SEVERITY_WARNING,
         N_("A property is not a member of its class, or is a near miss of one"),
         N_("Correct the name, or add the member to the class")},
    [TS_RULE_MEMBER_TYPE] = {"member-type", TS_SEVERITY_WARNING,
                             N_("A member has another type than its class declares"),
                             N_("Change the property's type")},
    [TS_RULE_ENUM_VALUE] = {"enum-value", TS_SEVERITY_WARNING,
                            N_("A value is not one of its enum's"),
                            N_("Choose one of the enum's values")},
    [TS_RULE_UNPLAYABLE] = {"unplayable", TS_SEVERITY_ERROR,
                            N_("A level's grid or size cannot be played"),
                            N_("Change the map, or remove play.goal")},
    [TS_RULE_BAD_VALUE] = {"bad-value", TS_SEVERITY_ERROR,
                           N_("A property that the game reads is wrong or out of range"),
                           N_("Correct the value")},
    [TS_RULE_NO_HERO] = {"no-hero", TS_SEVERITY_ERROR, N_("A level has no hero"),
                         N_("Place a hero")},
    [TS_RULE_SEVERAL_HEROES] = {"several-heroes", TS_SEVERITY_ERROR,
                                N_("A level has more than one hero"), N_("Keep one hero")},
    [TS_RULE_START_IN_WALL] = {"start-in-wall", TS_SEVERITY_ERROR,
                               N_("The hero starts inside a wall"),
                               N_("Move the hero or the wall")},
    [TS_RULE_DOOR_WITHOUT_KEY] = {"door-without-key", TS_SEVERITY_ERROR,
                                  N_("A door has no key of its colour"),
                                  N_("Place a key of that colour")},
    [TS_RULE_GATE_WITHOUT_SWITCH] = {"gate-without-switch", TS_SEVERITY_ERROR,
                                     N_("A gate is not linked to a switch"),
                                     N_("Link the gate to a switch")},
    [TS_RULE_BROKEN_WARP] = {"broken-warp", TS_SEVERITY_ERROR,
                             N_("A warp leads nowhere, in its own map or another"),
                             N_("Correct its target, map or entry")},
    [TS_RULE_NO_EXIT] = {"no-exit", TS_SEVERITY_ERROR, N_("The goal is an exit, and there is none"),
                         N_("Place an exit")},
    [TS_RULE_EMPTY_GOAL] = {"empty-goal", TS_SEVERITY_ERROR,
                            N_("The goal has nothing to collect, defeat or score"),
                            N_("Place some, or change play.goal")},
    [TS_RULE_MISSPELT_CLASS] = {"misspelt-class", TS_SEVERITY_WARNING,
                                N_("A class is a near miss of one of the game's"),
                                N_("Correct the name, or set play.as to none")},
    [TS_RULE_MISSPELT_PROPERTY] = {"misspelt-property", TS_SEVERITY_WARNING,
                                   N_("A property is a near miss of one that the game reads"),
                                   N_("Correct the name")},
    [TS_RULE_IMPOSSIBLE] = {"impossible", TS_SEVERITY_ERROR, N_("No run can reach the goal"),
                            N_("Open a way, or change the goal")},
    [TS_RULE_UNDECIDED] = {"undecided", TS_SEVERITY_WARNING,
                           N_("The solver found neither a win nor a proof that there is none"),
                           N_("Store a winning replay beside the level, or raise --budget")},
    [TS_RULE_UNREACHABLE_PICKUP] = {"unreachable-pickup", TS_SEVERITY_WARNING,
                                    N_("No run can take a pickup"),
                                    N_("Move it, or open a way to it")},
    [TS_RULE_TRAP] = {"trap", TS_SEVERITY_WARNING, N_("A move leaves the level unwinnable"),
                      N_("Add a way back")},
    [TS_RULE_REPLAY] = {"replay", TS_SEVERITY_ERROR,
                        N_("A replay stored beside a level no longer wins"),
                        N_("Undo the change that broke it, or record it again")},
};

static const char *const severities[] = {"off", "warning", "error"};

const TsRule *ts_rule(TsRuleId rule)
{
    return &rules[rule];
}

gboolean ts_rule_from_id(const char *id, TsRuleId *rule)
{
    for (TsRuleId each = 0; each < TS_RULE_COUNT; each++) {
        if (g_ascii_strcasecmp(rules[each].id, id) == 0) {
            *rule = each;
            return TRUE;
        }
    }
    return FALSE;
}

const char *ts_severity_name(TsSeverity severity)
{
    return severities[severity];
}

gboolean ts_severity_from_name(const char *name, TsSeverity *severity)
{
    for (TsSeverity each = 0; each < G_N_ELEMENTS(severities); each++) {
        if (g_ascii_strcasecmp(severities[each], name) == 0) {
            *severity = each;
            return TRUE;
        }
    }
    return FALSE;
}
