/* What the tests of diff and merge share. A version is written as edits to the text of a map. */
#pragma once

#include "editor/merge/conflict.h"
#include "editor/merge/merge.h"
#include "tests/support/maps.h"

extern const char cave[];

/* Pairs of a text that occurs once and what replaces it. */
#define EDITS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NO_EDITS EDITS(NULL)
/* The caller owns all results. */
char *edited(const char *text, const char *const *edits);

TsMerged merge_texts(const char *base, const char *ours, const char *theirs);
/* The lines of the diff, each with its newline. */
char *diff_texts(const char *before, const char *after);
/* Resolves every conflict of a saved merge for one side, and saves that. */
char *resolved_for(const char *merged, TsSide side);

#define ADD_OBJECT(object) " </objectgroup>\n <!--", "  " object "\n </objectgroup>\n <!--"
#define ADD_LAYER(layer) " <!-- note", layer " <!-- note"
#define ADD_TILESET(tileset) " <layer id=\"1\"", " " tileset "\n <layer id=\"1\""
#define COIN "  <object id=\"2\" type=\"coin\" x=\"16\" y=\"8\"/>\n"
#define ALL_CELLS "1,2,3,4,\n2,0,0,1,\n3,4,1,2\n"
#define RESIZE(width, height, cells)                                                               \
    "width=\"4\" height=\"3\" tile", "width=\"" #width "\" height=\"" #height "\" tile",           \
        "width=\"4\" height=\"3\">", "width=\"" #width "\" height=\"" #height "\">", ALL_CELLS,    \
        cells

void add_diff_tests(void);
void add_git_tests(void);
void add_merge_tests(void);
void add_random_tests(void);
