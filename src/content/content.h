/* All the things of the game, by name: those of assets/, which is the first pack, and of at most
 * one other. It never changes once it is loaded. */
#pragma once

#include "base/problems.h"
#include "content/info.h"
#include "content/pack_files.h"
#include "sim/scene.h"

enum {
    ID_BYTES = 32, /* of a thing's name */
    PACK_MAX_LEVELS = 256,
    PACK_MAX_DATA_BYTES = 1 << 20, /* all its .ini files */
};

typedef struct PackLevel {
    const char *id;   /* "1-1", or "red-moon:landing" */
    const char *file; /* within the pack: "levels/landing.txt" */
} PackLevel;

typedef struct Translations Translations;

struct Content {
    const Content *base;             /* that of assets/ alone, which may be this one */
    char pack_name[PACK_NAME_BYTES]; /* empty for the base */
    uint64_t serial; /* tells it from every other load, as an address that is used again cannot */
    PackFiles *files;
    PackInfo pack;
    int32_t level_count;
    PackLevel levels[PACK_MAX_LEVELS];
    int32_t story_count; /* the pack's own, from 0 */
    StoryInfo stories[MAX_NAMED];

    /* The counts of kinds, tiles and perks are the tuning's. */
    Tuning tuning;
    Named game; /* where [game] is */
    KindInfo kinds[MAX_NAMED];
    TileInfo tile_infos[MAX_NAMED];
    Tile tiles[MAX_NAMED];
    PerkInfo perks[MAX_NAMED];
    int32_t feat_count;
    FeatInfo feats[MAX_NAMED];
    int32_t element_count;
    Named elements[ELEMENT_COUNT];
    int32_t theme_count;
    ThemeInfo themes[MAX_NAMED];

    Translations *translations; /* a pack's own; null for the base */
    Buffer texts;               /* a pointer to each string that it owns */
};

/* Reads the pack at a path on top of `base`, which must outlive it; or with no base, as the first.
 * Null if there is any error, and then `problems` has every one. */
Content *content_load(const Content *base, const char *path, Problems *problems);
void content_free(Content *content);

/* What a pack at this path is called: its folder's or its zip's name. False if that will not do. */
bool pack_name_of(const char *path, char name[PACK_NAME_BYTES], Error *error);

extern const char *const sort_nouns[SORT_COUNT]; /* "kind", "world" */

/* These serve every Sort but SORT_NUMBER and SORT_MODE. A name is found in any letter case. */
int32_t content_count(const Content *content, Sort sort);
const char *content_name(const Content *content, Sort sort, int32_t id);
int32_t content_find(const Content *content, Sort sort, const char *name); /* or -1 */

/* For a kind, tile, perk, theme or element; otherwise null. */
const Named *content_named(const Content *content, Sort sort, int32_t id);

/* The place of a level in the pack's order, by its id; or -1. */
int32_t content_find_level(const Content *content, const char *id);

/* The story that leads into a level, or with `level_count` the ending; null if there is none. */
const StoryInfo *content_story_before(const Content *content, int32_t level);

static inline bool content_is_base(const Content *content) {
    return content->base == content;
}

static inline bool content_tile_is(const Content *content, TileId tile, int32_t traits) {
    return (tile_traits(&content->tuning, tile) & traits) != 0;
}
