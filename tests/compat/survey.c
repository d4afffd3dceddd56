#include "compat/survey.h"

#include <string.h>

#include "testing.h"

#include "base/file.h"
#include "compat/as_1_0.h"
#include "named.h"
#include "store/snapshot/world_schema.h"
#include "store/tracks/replay_schema.h"

/* These add to `facts` at `spot`, and name the fact after the member. */
#define NUMBERS(member) facts_add_words(facts, #member, spot, &(member), sizeof(member))
#define STRING(member) facts_add_text(facts, #member, spot, member)

#define NAMED(sort, member) facts_add_names(facts, #member, spot, sort, &(member), sizeof(member))

/* The fields that 1.0 had and today's schemas lack, under their old tags and names. */
typedef struct RetiredPlayer {
    int32_t afterimage_rest, second_wind_spent;
} RetiredPlayer;

typedef struct Retired {
    PerksOf1_0 run, hud;
    RetiredPlayer players[MAX_PLAYERS];
    Mode mode;
    TileId carried_tile;
    int32_t own[4];
} Retired;

static const Field run_fields[] = {WORDS(13, PerksOf1_0, perks, ANY_VALUE),
                                   WORDS(14, PerksOf1_0, perks_offered, ANY_VALUE)};
static const Field hud_fields[] = {WORDS(31, PerksOf1_0, perks, ANY_VALUE),
                                   WORDS(32, PerksOf1_0, perks_offered, ANY_VALUE)};
static const Field player_fields[] = {WORDS(21, RetiredPlayer, afterimage_rest, ANY_VALUE),
                                      WORDS(27, RetiredPlayer, second_wind_spent, ANY_VALUE)};
static const Schema retired_run = SCHEMA("", PerksOf1_0, run_fields);
static const Schema retired_hud = SCHEMA("", PerksOf1_0, hud_fields);
static const Schema retired_player = SCHEMA("", RetiredPlayer, player_fields);

static const Field world_fields[] = {RECORDS(2, Retired, run, retired_run),
                                     RECORDS(8, Retired, players, retired_player)};
static const Field entity_fields[] = {NAMES(30, Retired, carried_tile, SORT_TILE),
                                      WORDS(36, Retired, own, ANY_VALUE)};
static const Field frame_fields[] = {RECORDS(5, Retired, hud, retired_hud)};
static const Field info_fields[] = {NAMES(4, Retired, mode, SORT_MODE)};
#define RETIRED(fields) (&(Schema)SCHEMA("", Retired, fields))

static void survey_tuning(Facts *facts, FactSpot spot, const Tuning *tuning) {
    static const char *const of_game[] = {"safe_ticks",
                                          "buffer_ticks",
                                          "punch_ticks",
                                          "punch_reach",
                                          "chain_ticks",
                                          "max_chain",
                                          "alarm_gap_ticks",
                                          "wave_gap_ticks",
                                          "max_ufos",
                                          "revive_ticks",
                                          "potion_percent",
                                          "shield_ticks",
                                          "boots_ticks",
                                          "mirror_ticks",
                                          "magnet_ticks",
                                          "web_speed_percent",
                                          "conveyor_speed",
                                          "easy_damage_percent",
                                          "hard_damage_percent",
                                          "easy_speed_percent",
                                          "hard_speed_percent",
                                          "coop_health_percent",
                                          "depth_damage_percent",
                                          "rewinds",
                                          "dungeon_damage_percent",
                                          "gold_score",
                                          "gold_heal_percent",
                                          "chest_score",
                                          "chest_heal_percent",
                                          "health_score",
                                          "health_heal_percent"};
    static const char *const of_kind[] = {"health", "damage", "speed", "size",   "sight", "range",
                                          "windup", "reload", "time",  "armour", "score"};
    Path name;
    for (int32_t i = 0; i < COUNT_OF(of_game); i++) {
        assert_true(path_format(&name, NULL, "game %s", of_game[i]));
        facts_add_number(facts, name.text, spot_within(spot, 0),
                         game_number_as_1_0(tuning, of_game[i]));
    }
    for (int32_t i = 0; i < COUNT_OF(of_kind); i++) {
        assert_true(path_format(&name, NULL, "kind %s", of_kind[i]));
        for (int32_t number = 0; number < KINDS_IN_1_0; number++) {
            const Kind kind = testing_find(SORT_KIND, name_in_1_0(SORT_KIND, number));
            facts_add_number(facts, name.text, spot_within(spot, number),
                             kind_number_as_1_0(tuning, kind, of_kind[i]));
        }
    }
}

static void survey_entities(Facts *facts, FactSpot spot, const World *world) {
    Buffer entities = {0};
    Buffer retired = {0};
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        const Entity entity = entity_as_1_0(&world->entities[slot]);
        Retired rest = {.carried_tile = entity.carried[0]};
        memcpy(rest.own, entity.state, sizeof rest.own);
        buffer_append(&entities, &entity, sizeof entity);
        buffer_append(&retired, &rest, sizeof rest);
    }
    facts_add_rows(facts, "entity", spot, &entity_schema, entities.bytes,
                   (size_t)world->entity_count);
    facts_add_rows(facts, "entity", spot, RETIRED(entity_fields), retired.bytes,
                   (size_t)world->entity_count);
    buffer_free(&entities);
    buffer_free(&retired);
}

void survey_world_of_1_0(Facts *facts, const char *file, const World *world) {
    const FactSpot spot = spot_named(file);
    const Map *map = &world->map;
    Retired retired = {
        .run = perks_as_1_0(world->run.perks, &world->run.offer, (Phase)world->level.phase)};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Player *player = &world->players[seat];
        retired.players[seat] = (RetiredPlayer){rest_of_perk(world, player, PERK(afterimage)),
                                                -rest_of_perk(world, player, PERK(second_wind))};
    }
    NUMBERS(map->width);
    NUMBERS(map->height);
    NUMBERS(world->entity_count);
    NUMBERS(world->route_count);
    facts_add_rows(facts, "world", spot, &world_schema, world, 1);
    facts_add_rows(facts, "world", spot, RETIRED(world_fields), &retired, 1);
    survey_entities(facts, spot, world);
    facts_add_rows(facts, "route", spot, &route_schema, world_peek_routes(world),
                   (size_t)world->route_count);
    facts_add_cells(facts, "cells", spot, map_cells(map), map->width * map->height);
    survey_tuning(facts, spot, &world->tuning);
}

static void survey_frame(Facts *facts, FactSpot spot, const Replay *replay) {
    const Scene *scene = replay_scene(replay);
    const Terrain *terrain = &scene->terrain;
    const Events events = replay_events(replay);
    const ReplayStage stage = {.label = scene->label,
                               .width = terrain->width,
                               .height = terrain->height,
                               .theme = terrain->theme};
    ReplayFrame frame = {.tick = scene->tick,
                         .canvas = scene->canvas,
                         .view = scene->view,
                         .revision = terrain->revision,
                         .hud = scene->hud,
                         .pointer_count = scene->pointer_count,
                         .actor_count = scene->actor_count,
                         .event_count = events.count};
    for (int32_t i = 0; i < scene->pointer_count; i++) {
        frame.pointers[i] = scene->pointers[i];
    }
    for (int32_t i = 0; i < scene->actor_count; i++) {
        facts_add_number(facts, "actor id", spot_within(spot, i), scene->actors[i].id);
    }
    facts_add_rows(facts, "stage", spot, &stage_schema, &stage, 1);
    facts_add_rows(facts, "frame", spot, &frame_schema, &frame, 1);
    if (facts->are_of_1_0) {
        const Hud *hud = &scene->hud;
        const Retired retired = {.hud = perks_as_1_0(hud->perks, &hud->offer, (Phase)hud->phase)};
        facts_add_rows(facts, "frame", spot, RETIRED(frame_fields), &retired, 1);
    }
    facts_add_rows(facts, "actor", spot, &actor_schema, scene->actors, (size_t)scene->actor_count);
    facts_add_rows(facts, "event", spot, &event_schema, events.items, (size_t)events.count);
    facts_add_cells(facts, "cells", spot, terrain->cells, terrain->width * terrain->height);
}

void survey_replay(Facts *facts, const char *file, Replay *replay) {
    enum {
        SEEK_FRAMES = 37
    };
    const FactSpot spot = spot_named(file);
    const int32_t last = replay_last_frame(replay);
    int32_t count = 0;
    const Moment *moments = replay_moments(replay, &count);
    facts_add_rows(facts, "info", spot, &info_schema, replay_info(replay), 1);
    facts_add_rows(facts, "info", spot, RETIRED(info_fields),
                   &(Retired){.mode = replay_info(replay)->mode}, 1);
    facts_add_rows(facts, "moment", spot, &moment_schema, moments, (size_t)count);
    for (int32_t frame = 0; frame <= last; frame++) {
        assert_true(replay_seek(replay, frame, NULL));
        survey_frame(facts, spot_within(spot, frame), replay);
    }
    for (int32_t frame = last; frame >= 0; frame -= SEEK_FRAMES) {
        assert_true(replay_seek(replay, frame, NULL));
        survey_frame(facts, spot_within(spot, -1 - frame), replay);
    }
}

static void survey_score(Facts *facts, FactSpot spot, const HighScore *row) {
    STRING(row->name);
    NUMBERS(row->score);
    NUMBERS(row->depth);
    NUMBERS(row->ticks);
    NUMBERS(row->hero);
    NUMBERS(row->players);
    NUMBERS(row->difficulty);
    NUMBERS(row->assisted);
    NUMBERS(row->seed_low);
    NUMBERS(row->seed_high);
    NUMBERS(row->time);
}

void survey_profile_of_1_0(Facts *facts, const Store *store) {
    for (int32_t level = 0; level < 24; level++) {
        const char id[] = {(char)('1' + level / 6), '-', (char)('1' + level % 6), '\0'};
        const FactSpot spot = spot_named(id);
        LevelRecord found = profile_level(store, id);
        found.best_score = profile_level_of_1_0(store, id).best_score;
        found.best_ticks = profile_level_of_1_0(store, id).best_ticks;
        const LevelRecord *record = &found;
        NUMBERS(record->won);
        NUMBERS(record->medals);
        NUMBERS(record->best_score);
        NUMBERS(record->best_ticks);
    }
    for (int32_t mode = 0; mode < MODES_IN_1_0; mode++) {
        const Mode now = mode_find(name_in_1_0(SORT_MODE, mode));
        const ScoreTable table = now == mode_id(&campaign_mode) ? profile_campaign_of_1_0(store)
                                                                : profile_table(store, "", now);
        for (int32_t row = 0; row < table.count; row++) {
            survey_score(facts, spot_within((FactSpot)mode, row), &table.rows[row]);
        }
    }
    int32_t met[KINDS_IN_1_0];
    for (int32_t kind = 0; kind < KINDS_IN_1_0; kind++) {
        met[kind] = profile_has_met(store, testing_content(),
                                    testing_find(SORT_KIND, name_in_1_0(SORT_KIND, kind)));
    }
    facts_add_words(facts, "met", 0, met, sizeof met);
}

static void survey_thing(Facts *facts, FactSpot spot, const Thing *thing, const Point *routes) {
    NAMED(SORT_KIND, thing->kind);
    NUMBERS(thing->square);
    NUMBERS(thing->traits.health);
    NUMBERS(thing->traits.damage);
    NUMBERS(thing->traits.speed);
    NUMBERS(thing->traits.sight);
    NAMED(SORT_TILE, thing->traits.loot);
    NUMBERS(thing->traits.asleep);
    for (int32_t i = 0; i < thing->route_length; i++) {
        facts_add_words(facts, "route", spot_within(spot, i), &routes[thing->route_start + i],
                        sizeof(Point));
    }
}

void survey_level(Facts *facts, const char *file, const Level *level) {
    const FactSpot spot = spot_named(file);
    const Map *map = level->map;
    STRING(level->label.id);
    STRING(level->label.name);
    STRING(level->label.hint);
    NAMED(SORT_THEME, level->settings.theme);
    NUMBERS(level->settings.par_seconds);
    NUMBERS(level->settings.threat_percent);
    NUMBERS(level->settings.teach);
    NUMBERS(level->settings.alarm.count);
    NAMED(SORT_KIND, level->settings.alarm.kinds);
    NUMBERS(level->settings.finale.count);
    NAMED(SORT_KIND, level->settings.finale.kinds);
    NUMBERS(map->width);
    NUMBERS(map->height);
    facts_add_cells(facts, "cells", spot, map_cells(map), map->width * map->height);
    for (int32_t i = 0; i < level->thing_count; i++) {
        survey_thing(facts, spot_within(spot, i), &level->things[i], level->routes);
    }
}

/* By name, since the number of a pad's trigger depends on the release of SDL. */
void survey_bindings(Facts *facts, const Bindings *bindings) {
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            Path name;
            assert_true(
                path_format(&name, NULL, "%s %s", scheme_names[scheme], action_infos[action].name));
            for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
                const int32_t code = bindings->codes[scheme][action][slot];
                facts_add_text(facts, name.text, spot_within(0, slot),
                               code == CODE_NONE ? "" : code_name(scheme, code).text);
            }
        }
    }
}
