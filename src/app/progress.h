/* A pack's levels in order, the game's own among them, and how far the player has come. */
#pragma once

#include "app/short_text.h"
#include "store/profile.h"

bool progress_read_level(Level *level, const Content *content, int32_t index, Error *error);

/* A few letters that stand for a level: its name if all are as short as "1-3", or its number. */
ShortText progress_level_tag(const Content *content, int32_t level);

/* The first level starts a chapter, and so does each that has a story before it. */
int32_t progress_chapter_start(const Content *content, int32_t level);

LevelRecord progress_record(const Store *store, const Content *content, int32_t level);
bool progress_is_open(const Store *store, const Content *content, int32_t level);

typedef struct PackProgress {
    int32_t won, medals;
    int32_t
        next; /* the first level still to be won; after the last, the first that lacks a medal */
} PackProgress;

PackProgress progress_of(const Store *store, const Content *content);
