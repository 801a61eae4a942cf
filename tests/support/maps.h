/* Maps written inline, for the tests of the model and the formats. Results belong to the caller. */
#pragma once

#include "game/format/read.h"
#include "game/format/write.h"
#include "game/map/map-edit.h"
#include "game/map/path.h"
#include "game/map/property.h"
#include "tests/support/support.h"

#define PROLOG "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define MAP_TAG(more)                                                                              \
    "<map orientation=\"orthogonal\" width=\"2\" height=\"2\" tilewidth=\"8\" "                    \
    "tileheight=\"8\"" more ">\n"
/* The content starts on line 3. */
#define MAP(content) PROLOG MAP_TAG("") content "</map>\n"
#define INFINITE_MAP(content) PROLOG MAP_TAG(" infinite=\"1\"") content "</map>\n"
#define LAYER(data) " <layer id=\"1\" name=\"L\" width=\"2\" height=\"2\">\n  " data "\n </layer>\n"
#define CSV(cells) "<data encoding=\"csv\">" cells "</data>"

/* Registers a test under its function's name. */
#define ADD_TEST(suite, name) g_test_add_func("/" suite "/" #name, name)

TsElement *root_of(const char *text);
/* A map in the test's scratch folder. */
TsMap *map_of(const char *text);
GError *error_of(const char *text);
char *text_of(const TsElement *root, TsFormat format);
char *xml_of(const TsMap *map);

/* The next snapshot, with one cell of one layer painted. */
TsMap *painted(const TsMap *map, guint layer, int x, int y, TsGid gid);

/* Writes a PNG of one opaque colour to the scratch folder. */
void write_image(const char *name, int width, int height, guint32 rgb);

/* A copy of `text` with its one `old` replaced. */
char *replaced(const char *text, const char *old, const char *new);
