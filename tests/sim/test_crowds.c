/* However many there are, the rules hold and all is shown. */
#include "sim/combat.h"
#include "sim/map/fixtures.h"
#include "sim/scenario.h"

static void spawn_many(Kind kind, int32_t count, int32_t column, int32_t row) {
    for (int32_t i = 0; i < count; i++) {
        Entity *entity = entity_spawn(world, kind, centre_of((Point){column, row}));
        assert_non_null(entity);
        entity->mood = MOOD_ASLEEP;
    }
}

TEST(a_blast_kills_every_monster_that_it_covers_and_logs_each) {
    open_raid(FIELD, "");
    spawn_many(KIND(goblin), 1500, 3, 5);
    spawn_many(KIND(lit_bomb), 1, 3, 5);
    await(EVENT_EXPLODED);
    assert_int_equal(population(KIND(goblin)), 0);
    assert_int_equal(count(EVENT_HIT), 1500);
    assert_int_equal(count(EVENT_KILLED), 1500);
    assert_int_equal(count(EVENT_SCORED), 1500);
}

TEST(a_noise_wakes_every_sleeper) {
    open_raid(FIELD, "");
    spawn_many(KIND(goblin), 300, 3, 5);
    combat_make_noise(world, centre_of((Point){4, 5}), 2 * TILE_PX);
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        assert_int_equal(world->entities[slot].mood, MOOD_SUSPICIOUS);
    }
}

TEST(a_foe_behind_thousands_of_others_is_shown_with_its_warning) {
    open_raid(FIELD, "");
    spawn_many(KIND(goblin), 3000, 0, 0);
    const Entity *ranger = entity_spawn(world, KIND(ranger), centre_of((Point){14, 5}));
    await(EVENT_WARNED);
    assert_int_equal(shown(ranger)->mark.shape, MARK_AIM);
    assert_int_equal(scene()->actor_count, 3002);
}

TEST(every_ufo_of_the_longest_alarm_and_finale_waits_its_turn) {
    open_raid(FIELD, "");
    for (int32_t i = 0; i < WAVE_MAX; i++) {
        world->settings.alarm.kinds[world->settings.alarm.count++] = KIND(fast_ship);
        world->settings.finale.kinds[world->settings.finale.count++] = KIND(bomber);
    }
    world->level.treasure_left = 0;
    play(1);
    assert_int_equal(space_game_ufos_left(world), 2 * WAVE_MAX);
}

TEST(one_key_opens_a_door_of_any_size) {
    enum {
        SIDE = 60
    };
    Buffer map = {0};
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        buffer_printf(&map, "%c%s", i == 0 ? 'A' : 'L', i % SIDE == SIDE - 1 ? "\n" : "");
    }
    open_raid(buffer_text(&map), "");
    buffer_free(&map);
    fixture_unlock(world, hero(), (Point){SIDE / 2, SIDE / 2});
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const Cell cell = map_cell(&world->map, (Point){i % SIDE, i / SIDE});
        assert_int_equal(cell.top, TILE_NONE);
        assert_int_equal(cell.wear, 0);
    }
}

TEST(past_the_most_things_at_once_the_run_stops_and_says_so) {
    Run run;
    Error error;
    assert_true(run_open(&run, "1-1", &options, &error));
    int32_t spawned = run.world->entity_count;
    while (entity_spawn(run.world, KIND(smoke_cloud), (Point){0, 0}) != NULL) {
        spawned++;
    }
    assert_int_equal(spawned, MAX_ENTITIES);
    assert_false(run_step(&run, &input, &error));
    assert_string_equal(error.message, "the level has more than 131072 things at once");
    run_close(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(a_blast_kills_every_monster_that_it_covers_and_logs_each),
        SCENARIO(a_noise_wakes_every_sleeper),
        SCENARIO(a_foe_behind_thousands_of_others_is_shown_with_its_warning),
        SCENARIO(every_ufo_of_the_longest_alarm_and_finale_waits_its_turn),
        SCENARIO(one_key_opens_a_door_of_any_size),
        SCENARIO(past_the_most_things_at_once_the_run_stops_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
