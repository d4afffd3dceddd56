#include "compat/survey.h"

#include "testing.h"

#include "base/file.h"
#include "store/snapshot/world_schema.h"
#include "store/tracks/replay_schema.h"

/* These add to `facts` at `spot`, and name the fact after the member. */
#define NUMBERS(member) facts_add_words(facts, #member, spot, &(member), sizeof(member))
#define STRING(member) facts_add_text(facts, #member, spot, member)

static void survey_tuning(Facts *facts, const char *name, Spot spot, const TuningField *fields,
                          const void *group, int32_t count) {
    for (const TuningField *field = fields; field->name != NULL; field++) {
        Path inner;
        assert_true(path_format(&inner, NULL, "%s %s", name, field->name));
        for (int32_t kind = 0; kind < count; kind++) {
            const char *at = (const char *)group + (size_t)kind * sizeof(KindTuning);
            facts_add_words(facts, inner.text, spot_within(spot, kind), at + field->offset,
                            sizeof(int32_t));
        }
    }
}

void survey_world(Facts *facts, const char *file, const World *world, int32_t kind_count) {
    const Spot spot = spot_named(file);
    const Map *map = &world->map;
    NUMBERS(map->width);
    NUMBERS(map->height);
    NUMBERS(world->entity_count);
    NUMBERS(world->route_count);
    facts_add_rows(facts, "world", spot, &world_schema, world, 1);
    facts_add_rows(facts, "entity", spot, &entity_schema, world->entities,
                   (size_t)world->entity_count);
    facts_add_rows(facts, "route", spot, &route_schema, world_peek_routes(world),
                   (size_t)world->route_count);
    facts_add_cells(facts, "cells", spot, map_cells(map), map->width * map->height);
    survey_tuning(facts, "game", spot, game_tuning_fields, &world->tuning.game, 1);
    survey_tuning(facts, "kind", spot, kind_tuning_fields, world->tuning.kinds, kind_count);
}

static void survey_frame(Facts *facts, Spot spot, const Replay *replay) {
    const Scene *scene = replay_scene(replay);
    const Terrain *terrain = &scene->terrain;
    const Events events = replay_events(replay);
    const Stage stage = {.label = scene->label,
                         .width = terrain->width,
                         .height = terrain->height,
                         .theme = terrain->theme};
    Frame frame = {.tick = scene->tick,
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
    facts_add_rows(facts, "actor", spot, &actor_schema, scene->actors, (size_t)scene->actor_count);
    facts_add_rows(facts, "event", spot, &event_schema, events.items, (size_t)events.count);
    facts_add_cells(facts, "cells", spot, terrain->cells, terrain->width * terrain->height);
}

void survey_replay(Facts *facts, const char *file, Replay *replay) {
    enum {
        SEEK_FRAMES = 37
    };
    const Spot spot = spot_named(file);
    const int32_t last = replay_last_frame(replay);
    int32_t count = 0;
    const Moment *moments = replay_moments(replay, &count);
    facts_add_rows(facts, "info", spot, &info_schema, replay_info(replay), 1);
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

static void survey_score(Facts *facts, Spot spot, const HighScore *row) {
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

void survey_profile(Facts *facts, const Profile *profile) {
    for (int32_t level = 0; level < CAMPAIGN_LEVELS; level++) {
        const Spot spot = spot_named(campaign_id(level));
        const LevelRecord *record = &profile->levels[level];
        NUMBERS(record->won);
        NUMBERS(record->medals);
        NUMBERS(record->best_score);
        NUMBERS(record->best_ticks);
    }
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const ScoreTable *table = &profile->tables[mode];
        for (int32_t row = 0; row < table->count; row++) {
            survey_score(facts, spot_within(mode, row), &table->rows[row]);
        }
    }
    facts_add_words(facts, "met", 0, profile->met, sizeof profile->met);
}

static void survey_thing(Facts *facts, Spot spot, const Thing *thing, const Point *routes) {
    NUMBERS(thing->kind);
    NUMBERS(thing->square);
    NUMBERS(thing->traits.health);
    NUMBERS(thing->traits.damage);
    NUMBERS(thing->traits.speed);
    NUMBERS(thing->traits.sight);
    NUMBERS(thing->traits.loot);
    NUMBERS(thing->traits.asleep);
    for (int32_t i = 0; i < thing->route_length; i++) {
        facts_add_words(facts, "route", spot_within(spot, i), &routes[thing->route_start + i],
                        sizeof(Point));
    }
}

void survey_level(Facts *facts, const char *file, const Level *level) {
    const Spot spot = spot_named(file);
    const Map *map = level->map;
    STRING(level->label.id);
    STRING(level->label.name);
    STRING(level->label.hint);
    NUMBERS(level->settings.theme);
    NUMBERS(level->settings.par_seconds);
    NUMBERS(level->settings.threat_percent);
    NUMBERS(level->settings.teach);
    NUMBERS(level->settings.alarm.count);
    NUMBERS(level->settings.alarm.kinds);
    NUMBERS(level->settings.finale.count);
    NUMBERS(level->settings.finale.kinds);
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
