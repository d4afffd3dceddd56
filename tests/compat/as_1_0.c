#include "compat/as_1_0.h"

#include <string.h>

#include "testing.h"

#include "base/text.h"
#include "content/keys.h"
#include "named.h"
#include "run/mode.h"
#include "sim/sky/ufo.h"

/* Not the reader's lists, which are what is being tested. */
static const char *const kinds[] = {"none",        "plain",          "charged",     "flying",
                                    "defender",    "laser",          "shot",        "bolt",
                                    "arrow",       "spear",          "shockwave",   "lit_bomb",
                                    "lit_keg",     "dummy",          "smoke_cloud", "shell",
                                    "icicle",      "goblin",         "ranger",      "blob",
                                    "web_spider",  "jumping_spider", "ghost",       "howler",
                                    "student",     "zombie",         "mugger",      "ram",
                                    "mirror_crab", "simple_saucer",  "fast_ship",   "super_saucer",
                                    "abductor",    "bomber",         "carrier",     "ogre_king",
                                    "harvester",   "frost_colossus", "mothership"};
static const char *const tiles[] = {"nothing",
                                    "floor",
                                    "grass",
                                    "path",
                                    "bridge",
                                    "rubble",
                                    "water",
                                    "pit",
                                    "ice",
                                    "conveyor_east",
                                    "conveyor_south",
                                    "conveyor_west",
                                    "conveyor_north",
                                    "plate",
                                    "pressed_plate",
                                    "open_gate",
                                    "web",
                                    "wall",
                                    "cracked_wall",
                                    "tree",
                                    "pillar",
                                    "torch",
                                    "statue",
                                    "door",
                                    "gate",
                                    "crate",
                                    "keg",
                                    "mirror_rising",
                                    "mirror_falling",
                                    "gold",
                                    "chest",
                                    "health",
                                    "potion",
                                    "key",
                                    "bomb",
                                    "decoy",
                                    "shield",
                                    "boots",
                                    "smoke",
                                    "pocket_mirror",
                                    "magnet",
                                    "repair_kit"};
static const char *const perks[] = {
    "none",           "shockwave", "whirlwind",    "bowling",     "frost_fist", "uppercut",
    "chain_reaction", "scavenger", "tar_rings",    "wreckage",    "twin_bolts", "coin_toss",
    "gold_rush",      "lodestone", "bomb_pouch",   "blast_proof", "thorns",     "second_wind",
    "afterimage",     "sure_foot", "triple_cannon"};
static const char *const themes[] = {"abbey", "temple", "observatory", "foundry", "space"};
static const char *const modes[] = {"campaign", "custom",  "endless", "daily",
                                    "invasion", "dungeon", "forage"};

static const struct {
    const char *const *names;
    int32_t count;
} lists[SORT_COUNT] = {
    [SORT_KIND] = {kinds, COUNT_OF(kinds)}, [SORT_TILE] = {tiles, COUNT_OF(tiles)},
    [SORT_PERK] = {perks, COUNT_OF(perks)}, [SORT_THEME] = {themes, COUNT_OF(themes)},
    [SORT_MODE] = {modes, COUNT_OF(modes)},
};

int32_t number_in_1_0(Sort sort, int32_t id) {
    static int32_t known[SORT_COUNT][MAX_NAMED]; /* each plus one */
    if (lists[sort].names == NULL) {
        return id;
    }
    if (known[sort][id] == 0) {
        const char *name =
            sort == SORT_MODE ? mode_classes[id]->name : content_name(testing_content(), sort, id);
        known[sort][id] = text_find_name(name, lists[sort].names, lists[sort].count) + 1;
        assert_true(known[sort][id] > 0);
    }
    return known[sort][id] - 1;
}

const char *name_in_1_0(Sort sort, int32_t number) {
    return lists[sort].names[number];
}

PerksOf1_0 perks_as_1_0(const Perk *held, const Offer *offer, Phase phase) {
    PerksOf1_0 old = {0};
    for (; *held != PERK_NONE; held++) {
        old.perks |= 1 << number_in_1_0(SORT_PERK, *held) >> 1;
    }
    for (int32_t row = 0; row < PERKS_OFFERED && phase == PHASE_PERK; row++) {
        old.perks_offered[row] = number_in_1_0(SORT_PERK, offer->rows[row].perk) - 1;
    }
    return old;
}

int32_t rest_of_perk(const World *world, const Player *player, Perk perk) {
    for (int32_t i = 0; i < MOST_PERKS_HELD; i++) {
        if (world->run.perks[i] == perk) {
            return player->perk_rests[i];
        }
    }
    return 0;
}

Entity entity_as_1_0(const Entity *entity) {
    Entity old = *entity;
    int32_t now[STATE_WORDS];
    int32_t own[STATE_WORDS] = {0};
    memcpy(now, entity->state, sizeof now);
    memcpy(own, now, 4 * sizeof *own);
    if (entity_class(entity)->family == FAMILY_UFO) {
        UfoState shared;
        memcpy(&shared, now, sizeof shared);
        memcpy(own + 1, (char *)now + sizeof shared, 3 * sizeof *own);
        old.home = (Point){0, shared.lane};
        old.interest = shared.entrance_ticks;
    } else if (entity->kind == KIND(blob)) {
        memset(own, 0, CARRIED_MAX * sizeof *own);
        for (int32_t part = 0; part < CARRIED_MAX && entity->carried[part] != TILE_NONE; part++) {
            own[entity->carried[part] - TILE_GOLD] = now[part];
        }
    } else if (entity->kind == KIND(lit_bomb) || entity->kind == KIND(lit_keg)) {
        old.carried_kind = now[0] != 0 ? KIND_LASER : KIND_NONE;
        own[0] = own[1] = 0;
    }
    memcpy(old.state, own, sizeof own);
    return old;
}

static int32_t number_of(const Key *keys, const char *key, const void *row) {
    int32_t value = 0;
    assert_non_null(key_find(keys, key));
    memcpy(&value, (const char *)row + key_find(keys, key)->offset, sizeof value);
    return value;
}

int32_t game_number_as_1_0(const Tuning *tuning, const char *key) {
    if (key_find(game_keys, key) != NULL) {
        return number_of(game_keys, key, &tuning->game);
    }
    /* Such as `potion_percent` and `gold_score`. */
    char name[ID_BYTES];
    const char *rest = strchr(key, '_') + 1;
    text_copy(name, (size_t)(rest - key), key);
    const TileId tile =
        strcmp(name, "mirror") == 0 ? TILE(pocket_mirror) : testing_find(SORT_TILE, name);
    return number_of(tile_keys, key_find(tile_keys, rest) != NULL ? rest : "amount",
                     &tuning->tiles[tile]);
}

int32_t kind_number_as_1_0(const Tuning *tuning, Kind kind, const char *key) {
    const bool is_missile =
        kind_class(tuning, kind)->family == FAMILY_PROP && kind != KIND_DEFENDER;
    if (strcmp(key, "time") == 0 && (kind == KIND(dummy) || kind == KIND(smoke_cloud))) {
        return tuning->tiles[kind == KIND(dummy) ? TILE(decoy) : TILE(smoke)].use.amount;
    }
    if (strcmp(key, "windup") == 0 && kind == KIND(lit_bomb)) { /* it went by the keg's */
        return 0;
    }
    return number_of(kind_keys, is_missile && strcmp(key, "health") == 0 ? "monster_damage" : key,
                     &tuning->kinds[kind]);
}
