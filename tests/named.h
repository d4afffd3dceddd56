/* The game's own things, by name, for tests. */
#pragma once

#include "content/catalogue.h"

/* Opened at its first use, with no pack named, and kept until the program ends. */
Catalogue *testing_catalogue(void);
const Content *testing_content(void);

/* Aborts if there is no such thing. */
int32_t testing_find(Sort sort, const char *name);

#define KIND(name) testing_find(SORT_KIND, #name)
#define TILE(name) testing_find(SORT_TILE, #name)
#define PERK(name) testing_find(SORT_PERK, #name)
#define THEME(name) testing_find(SORT_THEME, #name)
