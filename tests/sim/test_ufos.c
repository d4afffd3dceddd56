/* Each UFO over a map. */
#include "sim/scenario.h"

static void open_alarmed(const char *map, const char *things) {
    open_raid(map, things);
    world->level.alarm = 1;
}

TEST(saucers_hold_their_fire_until_the_alarm) {
    open_raid(FIELD, "simple_saucer 1 0\nfast_ship 5 0\nsuper_saucer 9 0");
    assert_false(play_until(EVENT_LOCKED_ON, 600));
    world->level.alarm = 1;
    await(EVENT_LOCKED_ON);
}

TEST(a_saucer_steers_over_the_hero_marks_a_ring_and_bursts_in_it) {
    open_alarmed(FIELD, "simple_saucer 1 0");
    const Entity *saucer = the(KIND(simple_saucer));
    const Point spot = hero()->body.at;
    await(EVENT_LOCKED_ON);
    assert_in_range(int_abs(saucer->body.at.x - spot.x), 0, 5 * TILE_PX);
    assert_int_equal(shown(saucer)->mark.shape, MARK_RING);
    assert_point(shown(saucer)->mark.at, spot.x, spot.y);
    walk_to(10, 8);
    await(EVENT_BURST);
    assert_point(last(EVENT_BURST)->at, spot.x, spot.y);
    assert_int_equal(count(EVENT_HURT), 0);
    await(EVENT_HURT);
}

TEST(a_laser_passes_over_walls_and_hits_the_first_monster_in_its_path) {
    open_raid(FIELD, "wall 3 4\nstudent 3 5\nstudent 3 9");
    fire_laser_at(3, 8);
    await(EVENT_BURST);
    assert_point(square_of(last(EVENT_KILLED)->at), 3, 5);
    assert_int_equal(population(KIND(student)), 1);
}

TEST(the_fast_ship_never_stops_to_aim) {
    open_alarmed(FIELD, "fast_ship 1 0");
    const Entity *ship = the(KIND(fast_ship));
    for (int32_t tick = 0; tick < PATIENCE && count(EVENT_HURT) == 0; tick++) {
        const int32_t before = ship->body.at.x;
        play(1);
        assert_int_equal(int_abs(ship->body.at.x - before), 6);
    }
    assert_int_equal(last(EVENT_HURT)->who, KIND(fast_ship));
}

TEST(every_ufo_fires_a_laser_when_it_is_alone) {
    for (Kind kind = KIND(simple_saucer); kind <= KIND(carrier); kind++) {
        open_alarmed(FIELD, "");
        world->level.phase = PHASE_DEFEND;
        input.assists = ASSIST_INVULNERABLE;
        entity_spawn(world, kind, (Point){0, space_game_lane(world, 0)});
        for (int32_t tick = 0; tick < 20 * TICKS_PER_SECOND && population(KIND_LASER) == 0;
             tick++) {
            play(1);
        }
        assert_int_equal(the(KIND_LASER)->source, kind);
    }
}

TEST(the_abductor_beams_up_treasure_and_carries_it_off) {
    open_alarmed(FIELD, "abductor 1 0\ngold 2 2\ngold 18 2\ngold 18 8");
    input.assists = ASSIST_INVULNERABLE;
    await(EVENT_BEAMED_UP);
    assert_int_equal(tiles_of(TILE_GOLD), 2);
    assert_int_equal(shown(the(KIND(abductor)))->carried_tile, TILE_GOLD);
    assert_int_equal(world->level.treasure_left, 3);
    await(EVENT_CARRIED_OFF);
    assert_int_equal(world->level.treasure_left, 2);
    assert_int_equal(world->level.treasure_lost, 1);
}

TEST(with_no_treasure_the_abductor_takes_a_monster) {
    open_alarmed(FIELD, "abductor 1 0\nstudent 2 2");
    await(EVENT_BEAMED_UP);
    assert_int_equal(the(KIND(abductor))->carried_kind, KIND(student));
    assert_int_equal(population(KIND(student)), 0);
}

TEST(the_bombers_shell_knocks_down_walls_and_leaves_a_crater) {
    for (int32_t has_wall = 0; has_wall <= 1; has_wall++) {
        open_alarmed(FIELD, has_wall ? "bomber 1 0\nwall 11 5" : "bomber 1 0");
        await(EVENT_FIRED);
        assert_int_equal(last(EVENT_FIRED)->whom, KIND(shell));
        place(hero(), 2, 2);
        await(EVENT_EXPLODED);
        assert_int_equal(tile_at(10, 5), TILE_PIT);
        assert_int_equal(tiles_of(TILE_WALL), 0);
    }
}

TEST(the_carrier_drops_monsters_that_soon_stop_scoring) {
    open_alarmed(FIELD, "carrier 1 0");
    input.assists = ASSIST_INVULNERABLE;
    int32_t gains[20];
    for (int32_t i = 0; i < COUNT_OF(gains); i++) {
        await(EVENT_DROPPED);
        Entity *monster = entity_resolve(world, last(EVENT_DROPPED)->whom_id);
        assert_true(point_steps(monster->square, hero()->square) > 1);
        const int32_t before = world->run.score;
        strike(monster, HIT_BLOW, THING_MAX_VALUE);
        gains[i] = world->run.score - before;
    }
    assert_true(gains[0] > 0);
    assert_int_equal(gains[COUNT_OF(gains) - 1], 0);
}

TEST(in_invasion_the_carrier_launches_ships) {
    open_named("invasion");
    input.assists = ASSIST_INVULNERABLE;
    space_game_add_ufo(world, ufo_class(&tuning, KIND(carrier))->type, (Point){400, 100}, NULL);
    await(EVENT_ARRIVED);
    assert_int_equal(population(KIND(fast_ship)), 1);
}

/* The warning is both a mark in the scene and an event for the sound. */
TEST(every_foe_warns_for_24_ticks_before_it_hurts) {
    for (Kind kind = KIND(goblin); kind < content->tuning.kind_count; kind++) {
        const Family family = content->kinds[kind].family;
        open_alarmed("A..", "");
        world->level.phase = family == FAMILY_UFO ? PHASE_DEFEND : PHASE_LOOT;
        const Point at =
            family == FAMILY_UFO ? (Point){0, space_game_lane(world, 0)} : centre_of((Point){1, 0});
        Entity *foe = entity_spawn(world, kind, at);
        foe->carried_kind = kind == KIND(student) ? KIND(arrow) : KIND_NONE;
        monster_wake(world, foe);
        int32_t marked_ticks = 0;
        int32_t sounded_ticks = 0;
        for (int32_t tick = 0; tick < PATIENCE && count(EVENT_HURT) == 0; tick++) {
            const Scene *now = scene();
            bool is_marked = false;
            for (int32_t i = 0; i < now->actor_count; i++) {
                is_marked |= now->actors[i].mark.shape != MARK_NONE;
            }
            marked_ticks += is_marked;
            sounded_ticks += count(EVENT_WARNED) + count(EVENT_LOCKED_ON) > 0;
            play(1);
        }
        if (count(EVENT_HURT) == 0 || marked_ticks < 24 || sounded_ticks < 24) {
            fail_msg("%s: %d hurts, after %d ticks of a mark and %d of a sound",
                     content_name(content, SORT_KIND, kind), count(EVENT_HURT), marked_ticks,
                     sounded_ticks);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(saucers_hold_their_fire_until_the_alarm),
        SCENARIO(a_saucer_steers_over_the_hero_marks_a_ring_and_bursts_in_it),
        SCENARIO(a_laser_passes_over_walls_and_hits_the_first_monster_in_its_path),
        SCENARIO(the_fast_ship_never_stops_to_aim),
        SCENARIO(every_ufo_fires_a_laser_when_it_is_alone),
        SCENARIO(the_abductor_beams_up_treasure_and_carries_it_off),
        SCENARIO(with_no_treasure_the_abductor_takes_a_monster),
        SCENARIO(the_bombers_shell_knocks_down_walls_and_leaves_a_crater),
        SCENARIO(the_carrier_drops_monsters_that_soon_stop_scoring),
        SCENARIO(in_invasion_the_carrier_launches_ships),
        SCENARIO(every_foe_warns_for_24_ticks_before_it_hurts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
