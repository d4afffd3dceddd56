/* Which pack the menus show and sound. A game or a replay brings its own, in its Scenes. */
#pragma once

#include "present/pack_atlas.h"

typedef struct App App;

typedef struct Packs {
    PackAtlas sprites;
    const Content *checked; /* the last whose art and sound were found to have no mistake */
} Packs;

/* As catalogue_find, but its art and sound must be right too. */
const Content *packs_find(App *app, const char *name, Error *error);

/* Makes it the App's `content`, with its sprites and its sounds. A mistake in those is told. */
void packs_use(App *app, const Content *content);

/* From now on, `pack_watch` notices when this pack is saved. */
void packs_watch(App *app, const Content *content);

/* Frees the Contents that a reload has replaced. Call with all other screens closed. */
void packs_tidy(App *app, const Content *in_use);
