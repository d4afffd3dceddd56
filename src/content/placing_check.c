/* Whether the generator's keys name things of the right sort. */
#include "content/content.h"
#include "sim/monsters/monster.h"
#include "sim/settings.h"

static void demand(Problems *problems, const Named *named, bool is_met, const char *need) {
    if (!is_met) {
        problems->file = named->file;
        problems_error(problems, named->line, "%s: %s", named->name, need);
    }
}

static bool is_common(const Content *content, Kind kind, Family family) {
    return content->kinds[kind].family == family && !content->kinds[kind].is_boss;
}

static void check_kind(const Content *content, Kind kind, Problems *problems) {
    const KindInfo *info = &content->kinds[kind];
    const KindPlacing *placing = &info->placing;
    const bool walks =
        placing->leads[0].depth > 0 || placing->alone[0].depth > 0 || placing->stock.weight > 0;
    const bool flies =
        placing->in_waves[0].depth > 0 || placing->usual_alarm > 0 || placing->usual_finale > 0;
    demand(problems, &info->named, !walks || is_common(content, kind, FAMILY_MONSTER),
           "`leads`, `alone` and `stock_weight` are for a monster that is no boss");
    demand(problems, &info->named, !placing->patrols || info->family == FAMILY_MONSTER,
           "`patrols` is for a monster");
    demand(problems, &info->named, !flies || is_common(content, kind, FAMILY_UFO),
           "`in_waves`, `usual_alarm` and `usual_finale` are for a UFO that is no boss");
    for (int32_t i = 0; i < MAX_DEBUTS && placing->leads[i].depth > 0; i++) {
        demand(problems, &info->named, is_common(content, placing->leads[i].what, FAMILY_MONSTER),
               "what it `leads` must be monsters, and no boss");
    }
}

/* Whether it is left out, or has none of the `barred` traits and, if any is needed, one of them. */
static bool tile_suits(const Content *content, TileId tile, int32_t needed, int32_t barred) {
    return tile == TILE_NONE || ((needed == 0 || content_tile_is(content, tile, needed)) &&
                                 !content_tile_is(content, tile, barred));
}

/* A stray plate or gate would take the place of a vault's own. */
static void check_theme(const Content *content, const ThemeInfo *theme, Problems *problems) {
    const int32_t works = TRAIT_PLATE | TRAIT_GATE;
    const ThemePlacing *placing = &theme->placing;
    const Named *named = &theme->named;
    demand(problems, named,
           tile_suits(content, placing->wilderness, TRAIT_COLLIDES,
                      works | TRAIT_LOCKED | TRAIT_SEALED | TRAIT_PUSHABLE | TRAIT_FRAGILE),
           "its `wilderness` must be an obstacle that stays");
    demand(problems, named, tile_suits(content, placing->liquid, TRAIT_GROUND, works),
           "its `liquid` must be ground, and no plate or gate");
    demand(problems, named,
           tile_suits(content, placing->patch, TRAIT_GROUND, works | TRAIT_COLLIDES),
           "its `patch` must be open ground, and no plate or gate");
    demand(problems, named,
           tile_suits(content, placing->lock, TRAIT_LOCKED | TRAIT_GATE, TRAIT_GROUND),
           "its `lock` must be locked, or a shut gate");
    bool are_props = tile_suits(content, placing->scattered, 0, works);
    for (int32_t i = 0; i < MAX_WORLD_PROPS; i++) {
        are_props &= tile_suits(content, placing->props[i], 0, works);
    }
    demand(problems, named, are_props, "`scattered` and `props` cannot be plates or gates");
    demand(problems, named, placing->boss == KIND_NONE || content->kinds[placing->boss].is_boss,
           "its `boss` must be of a boss's class");
    demand(problems, named, tile_suits(content, placing->boss_gift, TRAIT_LOOTABLE, 0),
           "its `boss_gift` must be an item");
}

/* Each may be left out. */
static bool are_monsters(const Content *content, const Kind *kinds, int32_t count) {
    bool are_all = true;
    for (int32_t i = 0; i < count; i++) {
        are_all &= kinds[i] == KIND_NONE || is_common(content, kinds[i], FAMILY_MONSTER);
    }
    return are_all;
}

static bool can_be_champion(const Content *content, Kind kind) {
    return kind == KIND_NONE || (is_common(content, kind, FAMILY_MONSTER) &&
                                 !kind_species(&content->tuning, kind)->is_bodiless);
}

static void check_crowd(const Content *content, const ThemeInfo *theme, Problems *problems) {
    const ThemePlacing *placing = &theme->placing;
    const Named *named = &theme->named;
    demand(problems, named,
           are_monsters(content, &placing->swarmer, 1) &&
               are_monsters(content, &placing->burrow, 1),
           "its `swarmer` and `burrow` must be monsters, and no boss");
    demand(problems, named,
           placing->burrow == KIND_NONE || kind_is_rooted(&content->tuning, placing->burrow),
           "its `burrow` must be of a burrow's class");
    for (int32_t i = 0; i < MAX_DEBUTS && placing->monsters[i].depth > 0; i++) {
        demand(problems, named, are_monsters(content, &placing->monsters[i].what, 1),
               "its `monsters` must be monsters, and no boss");
    }
    demand(problems, named,
           are_monsters(content, placing->hunters, MAX_HUNTERS) &&
               are_monsters(content, &placing->retinue, 1),
           "its `hunters` and `retinue` must be monsters, and no boss");
    for (int32_t i = 0; i < MAX_CHAMPIONS; i++) {
        demand(problems, named, can_be_champion(content, placing->champions[i]),
               "its `champions` must be monsters that a punch can move");
    }
    demand(problems, named, tile_suits(content, placing->seal, TRAIT_SEALED, 0),
           "its `seal` must be sealed");
    const int32_t barred = TRAIT_COLLIDES | TRAIT_LOOTABLE | TRAIT_PLATE | TRAIT_GATE;
    for (int32_t i = 0; i < MAX_FIELD_TILES; i++) {
        demand(problems, named, tile_suits(content, placing->fields[i], 0, barred),
               "its `fields` must be open, and no item, plate or gate");
    }
    for (int32_t i = 0; i < MAX_DEBUTS && placing->hulls[i].depth > 0; i++) {
        demand(problems, named, is_common(content, placing->hulls[i].what, FAMILY_UFO),
               "its `hulls` must be UFOs, and no boss");
    }
}

void placing_check(const Content *content, Problems *problems) {
    int32_t alarm = 0;
    int32_t finale = 0;
    for (Kind kind = KIND_NONE + 1; kind < content->tuning.kind_count; kind++) {
        check_kind(content, kind, problems);
        alarm += content->kinds[kind].placing.usual_alarm;
        finale += content->kinds[kind].placing.usual_finale;
    }
    demand(problems, &content->pack.named, alarm <= WAVE_MAX && finale <= WAVE_MAX,
           "`usual_alarm` or `usual_finale` add up to more than the 32 UFOs of a wave");
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        const TileInfo *info = &content->tile_infos[tile];
        demand(problems, &info->named,
               info->placing.spreads == 0 ||
                   tile_suits(content, tile, TRAIT_GROUND, TRAIT_COLLIDES),
               "only open ground `spreads`");
        demand(problems, &info->named,
               info->placing.stock.weight == 0 || content_tile_is(content, tile, TRAIT_LOOTABLE),
               "`stock_weight` is for an item");
    }
    for (Theme theme = 0; theme < content->theme_count; theme++) {
        check_theme(content, &content->themes[theme], problems);
        check_crowd(content, &content->themes[theme], problems);
    }
}
