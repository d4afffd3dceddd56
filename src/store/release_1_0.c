#include "store/release_1_0.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "content/keys.h"
#include "level/digest.h"
#include "sim/sky/ufo.h"
#include "store/format/table.h"
#include "store/profile_file.h"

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
/* 1.0 had no "none" among its perks, so each of its numbers is one less than the place here. */
static const char *const perks[] = {
    "none",           "shockwave", "whirlwind",    "bowling",     "frost_fist", "uppercut",
    "chain_reaction", "scavenger", "tar_rings",    "wreckage",    "twin_bolts", "coin_toss",
    "gold_rush",      "lodestone", "bomb_pouch",   "blast_proof", "thorns",     "second_wind",
    "afterimage",     "sure_foot", "triple_cannon"};
static const char *const themes[] = {"abbey", "temple", "observatory", "foundry", "space"};
static const char *const modes[] = {"campaign", "custom",  "endless", "daily",
                                    "invasion", "dungeon", "forage"};
static const char *const goals[] = {"loot"};

enum {
    PERK_COUNT = COUNT_OF(perks) - 1,
    WORLD_LEVELS = 6,
    LEVEL_COUNT = 4 * WORLD_LEVELS,
};

static void list(Names *names, Sort sort, const char *const *words, int32_t count) {
    names->counts[sort] = count;
    for (int32_t i = 0; i < count; i++) {
        text_copy(names->stored[sort][i].name, ID_BYTES, words[i]);
    }
}

void list_names_of_1_0(Names *names) {
    list(names, SORT_KIND, kinds, COUNT_OF(kinds));
    list(names, SORT_TILE, tiles, COUNT_OF(tiles));
    list(names, SORT_PERK, perks, COUNT_OF(perks));
    list(names, SORT_THEME, themes, COUNT_OF(themes));
    list(names, SORT_MODE, modes, COUNT_OF(modes));
    list(names, SORT_GOAL, goals, COUNT_OF(goals));
}

/* ---- Tuning: so many numbers of the game, then so many for each kind. */

typedef struct OldNumber {
    const char *key;
    const char *tile; /* whose key it is now, or null if it is still the game's */
} OldNumber;

static const OldNumber game_numbers[] = {{"safe_ticks", NULL},
                                         {"buffer_ticks", NULL},
                                         {"punch_ticks", NULL},
                                         {"punch_reach", NULL},
                                         {"chain_ticks", NULL},
                                         {"max_chain", NULL},
                                         {"alarm_gap_ticks", NULL},
                                         {"wave_gap_ticks", NULL},
                                         {"max_ufos", NULL},
                                         {"revive_ticks", NULL},
                                         {"amount", "potion"},
                                         {"amount", "shield"},
                                         {"amount", "boots"},
                                         {"amount", "pocket_mirror"},
                                         {"amount", "magnet"},
                                         {"web_speed_percent", NULL},
                                         {"conveyor_speed", NULL},
                                         {"easy_damage_percent", NULL},
                                         {"hard_damage_percent", NULL},
                                         {"easy_speed_percent", NULL},
                                         {"hard_speed_percent", NULL},
                                         {"coop_health_percent", NULL},
                                         {"depth_damage_percent", NULL},
                                         {"rewinds", NULL},
                                         {"dungeon_damage_percent", NULL},
                                         {"score", "gold"},
                                         {"heal_percent", "gold"},
                                         {"score", "chest"},
                                         {"heal_percent", "chest"},
                                         {"score", "health"},
                                         {"heal_percent", "health"}};
static const char *const kind_numbers[] = {"health", "damage", "speed", "size",   "sight", "range",
                                           "windup", "reload", "time",  "armour", "score"};

static void set_number(const Key *keys, const char *key, void *row, int32_t value) {
    memcpy((char *)row + key_find(keys, key)->offset, &value, sizeof value);
}

static void set_game_number(const Content *content, Tuning *tuning, OldNumber number,
                            int32_t value) {
    const TileId tile = number.tile != NULL ? content_find(content, SORT_TILE, number.tile) : -1;
    if (number.tile == NULL) {
        set_number(game_keys, number.key, &tuning->game, value);
    } else if (tile > 0) {
        set_number(tile_keys, number.key, &tuning->tiles[tile], value);
    }
}

/* The time that a decoy or smoke lasts was its kind's, and is now that of the item that makes it.
 */
static void set_lifetime(Tuning *tuning, Kind kind, int32_t ticks) {
    for (TileTuning *tile = tuning->tiles; tile < tuning->tiles + tuning->tile_count; tile++) {
        tile->use.amount = tile->use.makes == kind ? ticks : tile->use.amount;
    }
}

static void set_kind_number(Tuning *tuning, Kind kind, const char *name, const char *key,
                            int32_t value) {
    const bool is_missile =
        kind_class(tuning, kind)->family == FAMILY_PROP && kind != KIND_DEFENDER;
    const bool is_lure = strcmp(name, "dummy") == 0 || strcmp(name, "smoke_cloud") == 0;
    if (is_lure && strcmp(key, "time") == 0) {
        set_lifetime(tuning, kind, value);
    } else if (value != 0) { /* 1.0 stored 0 for unused numbers: keep today's */
        set_number(kind_keys, is_missile && strcmp(key, "health") == 0 ? "monster_damage" : key,
                   &tuning->kinds[kind], value);
    }
}

static int32_t read_number(Reader *reader, Digest *digest) {
    const int32_t value = (int32_t)unzigzag((uint32_t)read_varint(reader));
    digest_add(digest, value);
    return value;
}

bool read_tuning_of_1_0(Source *source, Reader *reader, World *world) {
    const uint64_t game_count = read_varint(reader);
    const uint64_t key_count = read_varint(reader);
    const uint64_t kind_count = read_varint(reader);
    reader->failed |= game_count > COUNT_OF(game_numbers) || key_count > COUNT_OF(kind_numbers) ||
                      kind_count > COUNT_OF(kinds);
    Digest *digest = &world->origin.numbers;
    for (uint64_t i = 0; i < game_count && !reader->failed; i++) {
        set_game_number(source->content, &world->tuning, game_numbers[i],
                        read_number(reader, digest));
    }
    for (uint64_t i = 0; i < kind_count * key_count && !reader->failed; i++) {
        const Kind kind = source->names->ids[SORT_KIND][i / key_count];
        const int32_t value = read_number(reader, digest);
        if (kind > KIND_NONE) {
            set_kind_number(&world->tuning, kind, kinds[i / key_count], kind_numbers[i % key_count],
                            value);
        }
    }
    return !reader->failed || source_damaged(source, "its tuning is malformed");
}

/* ---- Perks: a bit for each that is held, and two that had a word of their own in each player. */

typedef struct OldPerks {
    int32_t held;
    int32_t offered[PERKS_OFFERED]; /* -1 for none */
} OldPerks;

typedef struct OldPlayer {
    int32_t afterimage_rest, second_wind_spent;
} OldPlayer;

typedef struct OldWorld {
    OldPerks perks;
    OldPlayer players[MAX_PLAYERS];
} OldWorld;

static const Field run_fields[] = {WORDS(13, OldPerks, held, BITS(PERK_COUNT)),
                                   WORDS(14, OldPerks, offered, -1, PERK_COUNT - 1)};
static const Schema run_schema = SCHEMA("run", OldPerks, run_fields);
static const Field player_fields[] = {WORDS(21, OldPlayer, afterimage_rest, A_TIMER),
                                      WORDS(27, OldPlayer, second_wind_spent, YES_OR_NO)};
static const Schema player_schema = SCHEMA("player", OldPlayer, player_fields);
static const Field world_fields[] = {RECORDS(2, OldWorld, perks, run_schema),
                                     RECORDS(8, OldWorld, players, player_schema)};
static const Schema old_world_schema = SCHEMA("world", OldWorld, world_fields);

static bool upgrade_perk(Source *source, int32_t old, Perk *perk) {
    *perk = old + 1;
    return names_translate(source, SORT_PERK, perk);
}

static bool upgrade_perks(Source *source, const OldPerks *old, Phase phase, Perk *held,
                          Offer *offer) {
    bool ok = true;
    for (int32_t bit = 0; ok && bit < PERK_COUNT; bit++) {
        ok = (old->held >> bit & 1) == 0 || upgrade_perk(source, bit, held++);
    }
    offer->count = phase == PHASE_PERK ? PERKS_OFFERED : 0;
    for (int32_t row = 0; ok && row < offer->count; row++) {
        ok = upgrade_perk(source, old->offered[row], &offer->rows[row].perk);
    }
    return ok;
}

static void upgrade_rests(const Content *content, const Perk *held, const OldPlayer *old,
                          Player *player) {
    for (int32_t i = 0; i < PERK_COUNT; i++) {
        const char *name = content_name(content, SORT_PERK, held[i]);
        if (strcmp(name, "afterimage") == 0) {
            player->perk_rests[i] = old->afterimage_rest;
        } else if (strcmp(name, "second_wind") == 0) {
            player->perk_rests[i] = -old->second_wind_spent;
        }
    }
}

/* ---- Entities: some kept their own state in fields that meant other things. */

/* 1.0's blob counted the gold, chests and health that it had eaten, each in a word of its own. */
static void upgrade_belly(Entity *blob, int32_t *words) {
    int32_t parts = 0;
    memset(blob->carried, 0, sizeof blob->carried);
    for (int32_t i = 0; i < CARRIED_MAX; i++) {
        const int32_t held = words[i];
        words[i] = 0;
        if (held > 0) {
            blob->carried[parts] = TILE_GOLD + i;
            words[parts++] = held;
        }
    }
}

static void upgrade_ufo(Entity *ufo, int32_t *words) {
    const UfoState shared = {
        .waited_ticks = words[0], .lane = ufo->home.y, .entrance_ticks = ufo->interest};
    memmove(words + sizeof shared / sizeof *words, words + 1, 3 * sizeof *words);
    memcpy(words, &shared, sizeof shared);
    ufo->weapon.hull = ufo->kind;
    ufo->home = (Point){0};
    ufo->interest = 0;
}

static void upgrade_entity(const World *world, Entity *entity) {
    const EntityClass *class = kind_class(&world->tuning, entity->kind);
    int32_t words[STATE_WORDS];
    memcpy(words, entity->state, sizeof words);
    if (class->family == FAMILY_UFO) {
        upgrade_ufo(entity, words);
    } else if (strcmp(class->name, "blob") == 0) {
        upgrade_belly(entity, words);
    } else if (strcmp(class->name, "explosive") == 0) { /* `carried_kind` was what lit it */
        words[0] = kind_class(&world->tuning, entity->carried_kind)->is_from_sky;
        words[1] = words[0];
        entity->carried_kind = KIND_NONE;
    }
    memcpy(entity->state, words, sizeof words);
}

/* ---- Runs: 1.0 gave them no name, and stored no digest of a level. */

/* 1.0 began a new replay at each continue, so a run is named from what its save and all its replays
 * have in common. */
static Digest name_run(const char *level, int32_t difficulty, uint32_t low, uint32_t high) {
    Digest run = {low, high};
    digest_add_text(&run, level);
    digest_add(&run, difficulty);
    return run;
}

/* Of all that play never changes: the level's name, size and settings, its routes, and how much
 * treasure it began with. */
static Digest digest_level(const Content *content, const World *world) {
    const LevelState *level = &world->level;
    Digest digest = {0};
    digest_add_text(&digest, world->label.name);
    digest_add_settings(&digest, content, &world->settings, &world->map);
    digest_add_points(&digest, world_peek_routes(world), world->route_count);
    digest_add(&digest, level->treasure_taken + level->treasure_left + level->treasure_lost);
    return digest;
}

bool upgrade_world_from_1_0(Source *source, Reader *reader, World *world) {
    RunState *run = &world->run;
    const ModeClass *mode = mode_classes[run->mode];
    OldWorld old = {0};
    if (!table_read(source, reader, &old_world_schema, &old, 1) ||
        !upgrade_perks(source, &old.perks, (Phase)world->level.phase, run->perks, &run->offer)) {
        return false;
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        upgrade_rests(source->content, run->perks, &old.players[seat], &world->players[seat]);
    }
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        upgrade_entity(world, &world->entities[slot]);
    }
    run->mode_flags = mode->flags;
    world->origin.level = mode->has_file ? digest_level(source->content, world) : (Digest){0};
    world->origin.run = name_run(world->label.id, run->difficulty, run->seed_low, run->seed_high);
    world->origin.is_ranked = true;
    return true;
}

/* ---- Replays */

typedef struct OldInfo {
    int32_t mode;
} OldInfo;

static const Field info_fields[] = {WORDS(4, OldInfo, mode, ONE_OF(COUNT_OF(modes)))};
static const Schema old_info_schema = SCHEMA("info", OldInfo, info_fields);

bool upgrade_info_from_1_0(Source *source, Reader *reader, ReplayInfo *info) {
    OldInfo old = {0};
    if (!table_read(source, reader, &old_info_schema, &old, 1)) {
        return false;
    }
    text_copy(info->mode_name, sizeof info->mode_name, modes[old.mode]);
    info->run = name_run(info->level_id, info->difficulty, info->seed_low, info->seed_high);
    info->is_ranked = true;
    /* Two of a player's own levels may share a name, so each run of one stands as a level by
     * itself. */
    digest_add_text(&info->level, info->level_id);
    digest_add(&info->level, strcmp(info->mode_name, "custom") == 0 ? info->time : 0);
    return true;
}

typedef struct OldFrame {
    OldPerks perks;
} OldFrame;

static const Field hud_fields[] = {WORDS(31, OldPerks, held, BITS(PERK_COUNT)),
                                   WORDS(32, OldPerks, offered, -1, PERK_COUNT - 1)};
static const Schema hud_schema = SCHEMA("hud", OldPerks, hud_fields);
static const Field frame_fields[] = {RECORDS(5, OldFrame, perks, hud_schema)};
static const Schema old_frame_schema = SCHEMA("frame", OldFrame, frame_fields);

static bool upgrade_hud(Source *source, const OldPerks *old, Hud *hud) {
    hud->mode_flags = mode_classes[hud->mode]->flags;
    hud->goal_line = hud->rules == RULES_INVASION
                         ? (GoalLine){.done = hud->depth - 1}
                         : (GoalLine){.done = hud->treasure_taken,
                                      .total = hud->treasure_taken + hud->treasure_left};
    return upgrade_perks(source, old, (Phase)hud->phase, hud->perks, &hud->offer);
}

bool upgrade_block_from_1_0(Source *source, Reader *reader, Block *block) {
    OldFrame old[BLOCK_MAX_FRAMES] = {0};
    bool ok = table_read(source, reader, &old_frame_schema, old, block_length(block));
    for (int32_t i = 0; ok && i < block_length(block); i++) {
        ok = upgrade_hud(source, &old[i].perks, &ROWS(ReplayFrame, block->frames)[i].hud);
    }
    for (int32_t i = 0; ok && i < ROW_COUNT(Event, block->events); i++) {
        Event *event = &ROWS(Event, block->events)[i];
        ok = event->type != EVENT_PERK_CHOSEN || upgrade_perk(source, event->amount, &event->perk);
    }
    return ok;
}

/* ---- The profile, where each level, mode and kind had its place. */

typedef struct OldProfile {
    LevelRecord levels[LEVEL_COUNT];
    ScoreTable tables[COUNT_OF(modes)];
    int32_t met[COUNT_OF(kinds)];
} OldProfile;

static const Field profile_fields[] = {
    RECORDS(1, OldProfile, levels, level_record_schema),
    RECORDS(2, OldProfile, tables, score_table_schema),
    WORDS(3, OldProfile, met, YES_OR_NO),
};
static const Schema profile_schema = SCHEMA("profile", OldProfile, profile_fields);

static void name_level(char id[NAME_BYTES], int32_t place) {
    snprintf(id, NAME_BYTES, "%d-%d", place / WORLD_LEVELS + 1, place % WORLD_LEVELS + 1);
}

RowName row_name_of_1_0(const char *name) {
    RowName row;
    snprintf(row.text, sizeof row.text, "%.*s in 1.0", ID_BYTES, name);
    return row;
}

/* The win and the medals carry over to the level as it is now. */
static void enter_level(Profile *profile, const char *id, const LevelRecord *record) {
    profile_enter_level(profile, id, &(LevelRecord){.won = record->won, .medals = record->medals});
    profile_enter_level(profile, row_name_of_1_0(id).text, record);
}

static void enter_table(Profile *profile, const char *mode, ScoreTable *table) {
    const bool is_campaign = strcmp(mode, "campaign") == 0;
    const RowName apart = row_name_of_1_0(mode);
    for (HighScore *row = table->rows; row < table->rows + table->count; row++) {
        if (is_campaign && row->depth > 0) { /* its depth was the level, from 1 */
            name_level(row->level, row->depth - 1);
        }
        profile_enter_score(profile, "", is_campaign ? apart.text : mode, row);
    }
}

bool read_profile_of_1_0(Source *source, Reader *reader, Profile *profile) {
    OldProfile old = {0};
    if (!table_read(source, reader, &profile_schema, &old, 1)) {
        return false;
    }
    for (int32_t place = 0; place < LEVEL_COUNT; place++) {
        char id[NAME_BYTES];
        name_level(id, place);
        enter_level(profile, id, &old.levels[place]);
    }
    for (int32_t mode = 0; mode < COUNT_OF(modes); mode++) {
        enter_table(profile, modes[mode], &old.tables[mode]);
    }
    for (int32_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        if (old.met[kind]) {
            profile_enter_met(profile, kinds[kind]);
        }
    }
    return true;
}
