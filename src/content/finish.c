#include "content/finish.h"

#include <string.h>

#include "base/text.h"
#include "content/faults.h"
#include "content/keys.h"
#include "content/perk_words.h"
#include "sim/monsters/monster.h"

static void blame(Problems *problems, const Named *named, const char *word, const char *fault) {
    if (fault != NULL) {
        problems->file = named->file;
        problems_error(problems, named->line, "[%s%s%s]: %s", word, *named->name != '\0' ? " " : "",
                       named->name, fault);
    }
}

static void find_level(Content *content, const char *name, Problems *problems) {
    static const char *const endings[] = {".txt", ".tmx", ".tmj", ".json"};
    Path file;
    Path id;
    int32_t found = 0;
    PackLevel *level = &content->levels[content->level_count];
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        if (path_format(&file, NULL, "levels/%s%s", name, endings[i]) &&
            pack_files_has(content->files, file.text)) {
            level->file = content_keep_text(content, file.text);
            found++;
        }
    }
    path_format(&id, NULL, "%s%s%s", content->pack_name, content_is_base(content) ? "" : ":", name);
    if (found != 1) {
        problems_error(
            problems, content->pack.named.line,
            "`levels` names `%s`, so there must be one of levels/%s.txt, .tmx, .tmj or .json", name,
            name);
    } else if (strlen(name) >= ID_BYTES || strchr(name, ':') != NULL ||
               content_find_level(content, id.text) >= 0) {
        problems_error(problems, content->pack.named.line,
                       "`levels` may name `%s` once, in up to %d bytes with no colon", name,
                       ID_BYTES - 1);
    } else {
        level->id = content_keep_text(content, id.text);
        content->level_count++;
    }
}

static void find_levels(Content *content, Problems *problems) {
    Buffer list = {0};
    buffer_append(&list, content->pack.levels, strlen(content->pack.levels) + 1);
    problems->file = content->pack.named.file;
    char *rest = (char *)list.bytes;
    for (const char *name; rest != NULL && (name = key_next_item(&rest)) != NULL;) {
        if (content->level_count == PACK_MAX_LEVELS) {
            problems_error(problems, content->pack.named.line, "`levels` is past the limit of %d",
                           PACK_MAX_LEVELS);
            break;
        }
        find_level(content, name, problems);
    }
    buffer_free(&list);
}

static void check_stories(const Content *content, Problems *problems) {
    for (const StoryInfo *story = content->stories; story < content->stories + content->story_count;
         story++) {
        bool is_told = false;
        for (int32_t level = 0; level <= content->level_count; level++) {
            is_told |= content_story_before(content, level) == story;
        }
        blame(problems, &story->named, "story", *story->text == '\0' ? "it has no `text`" : NULL);
        blame(problems, &story->named, "story",
              is_told ? NULL
                      : "`before` must name one of the pack's `levels`, or be left out for the "
                        "ending, and each has one story");
    }
}

static void check_feats(const Content *content, Problems *problems) {
    int32_t locked = 0;
    for (const FeatInfo *feat = content->feats; feat < content->feats + content->feat_count;
         feat++) {
        const int32_t before = locked;
        for (int32_t i = 0; i < UNLOCKS_A_FEAT; i++) {
            locked += feat->unlocks[i] != PERK_NONE;
        }
        blame(problems, &feat->named, "feat",
              feat->amount == 0 || locked == before ? "it needs an `amount`, and what it `unlocks`"
                                                    : NULL);
        blame(problems, &feat->named, "feat",
              before <= MOST_LOCKED && locked > MOST_LOCKED
                  ? "all feats together can unlock 64 perks at most"
                  : NULL);
    }
}

static const char *fault_in_symbol(const Content *content, TileId tile) {
    const char *typed = content->tile_infos[tile].symbol;
    const uint32_t symbol = tile_symbol(&content->tiles[tile]);
    uint32_t first = 0;
    if (typed[utf8_decode(typed, &first)] != '\0' || symbol <= ' ') {
        return "its `symbol` must be one character";
    }
    /* In a level these are a hero, the Defender, a comment and a heading. */
    bool is_taken = symbol == 'A' || symbol == 'D' || symbol == ';' || symbol == '[';
    for (TileId other = TILE_NONE; other < content->tuning.tile_count; other++) {
        is_taken |= other < tile && tile_symbol(&content->tiles[other]) == symbol;
    }
    return is_taken ? "its `symbol`, or without one the first letter of its name, is taken" : NULL;
}

static void finish_tiles(Content *content, Problems *problems) {
    content->tiles[TILE_NONE] =
        tile_make(TILE_CLASS_OPEN, content->tile_infos[TILE_NONE].named.name, " ");
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        const TileInfo *info = &content->tile_infos[tile];
        content->tiles[tile] =
            tile_make((TileClassId)content->tuning.tiles[tile].class, info->named.name,
                      *info->symbol != '\0' ? info->symbol : NULL);
        const bool is_changed =
            tile < BUILT_IN_TILES &&
            tile_traits(&content->tuning, tile) != tile_traits(&content->base->tuning, tile);
        blame(problems, &info->named, "tile",
              is_changed ? "a built-in tile keeps its class and traits; make another `like` it"
                         : NULL);
        blame(problems, &info->named, "tile", fault_in_symbol(content, tile));
        blame(problems, &info->named, "tile", tuning_fault(&content->tuning, SORT_TILE, tile));
    }
}

static void finish_kinds(Content *content, Problems *problems) {
    for (Kind kind = KIND_NONE + 1; kind < content->tuning.kind_count; kind++) {
        KindInfo *info = &content->kinds[kind];
        info->family = kind_class(&content->tuning, kind)->family;
        info->is_small = kind_is_swarmer(&content->tuning, kind);
        info->is_boss = kind_class(&content->tuning, kind)->is_boss;
        blame(problems, &info->named, "kind", tuning_fault(&content->tuning, SORT_KIND, kind));
        blame(problems, &info->named, "kind",
              content_find(content, SORT_TILE, info->named.name) >= 0
                  ? "a tile has this name too, so a level could not tell them apart"
                  : NULL);
    }
    blame(problems, &content->pack.named, "pack", tuning_fault(&content->tuning, SORT_NUMBER, 0));
}

static bool can_stand_in(const Content *content, Sort sort, int32_t id, int32_t other) {
    const int32_t shape = TRAIT_GROUND | TRAIT_COLLIDES | TRAIT_LOOTABLE;
    if (sort == SORT_KIND) {
        return content->tuning.kinds[other].class == content->tuning.kinds[id].class;
    }
    return sort != SORT_TILE ||
           (other != TILE_NONE && (tile_traits(&content->tuning, other) & shape) ==
                                      (tile_traits(&content->tuning, id) & shape));
}

/* The nearest of the base's that it is like, or failing that the first that is near enough. */
static void choose_stand_ins(Content *content, Sort sort) {
    const int32_t own = content_count(content->base, sort);
    for (int32_t id = own; id < content_count(content, sort); id++) {
        int32_t other = id;
        while (other >= own && content_named(content, sort, other)->like != other) {
            other = content_named(content, sort, other)->like;
        }
        other = other < own && can_stand_in(content, sort, id, other) ? other : 0;
        while (other < own - 1 && !can_stand_in(content, sort, id, other)) {
            other++;
        }
        ((Named *)content_named(content, sort, id))->stand_in = other;
    }
}

static void check_perk(const Content *content, Perk perk, Problems *problems) {
    const Named *named = &content->perks[perk].named;
    Buffer sentence = {0};
    Error error;
    blame(problems, named, "perk", tuning_fault(&content->tuning, SORT_PERK, perk));
    if (!perk_sentence(content, perk, 1, &sentence, &error)) {
        blame(problems, named, "perk", error.message);
    }
    buffer_free(&sentence);
}

void content_finish(Content *content, Problems *problems) {
    find_levels(content, problems);
    check_stories(content, problems);
    check_feats(content, problems);
    finish_tiles(content, problems);
    finish_kinds(content, problems);
    placing_check(content, problems);
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
        check_perk(content, perk, problems);
    }
    for (int32_t element = ELEMENT_PLAIN + 1; element < ELEMENT_COUNT; element++) {
        blame(problems, &content->elements[element], "element",
              tuning_fault(&content->tuning, SORT_ELEMENT, element));
    }
    for (Sort sort = SORT_KIND; sort <= SORT_THEME; sort++) {
        choose_stand_ins(content, sort);
    }
}
