/* What each shape covers, and that the preview tells the truth. */
#include "sim/scenario.h"

/* A crowd of goblins as `g`, and as `x` where the shot must kill, round a hero who faces east. */
static void assert_footprint(Shape shape, int32_t blast, int32_t length, const char *plan) {
    enum {
        WIDTH = 10 /* with the newline */
    };
    open_raid(FIELD, "");
    hero()->facing = EAST;
    KindTuning *hull = &world->tuning.kinds[saucer_with(shape, ELEMENT_PLAIN)->kind];
    hull->blast = blast;
    hull->length = length;
    const Entity *goblins[WIDTH * WIDTH];
    for (int32_t i = 0; plan[i] != '\0'; i++) {
        const bool is_there = plan[i] == 'g' || plan[i] == 'x';
        goblins[i] = is_there ? stand(KIND(goblin), 6 + i % WIDTH, 2 + i / WIDTH) : NULL;
    }
    call_down();
    for (int32_t i = 0; plan[i] != '\0'; i++) {
        if (goblins[i] != NULL && entity_exists(goblins[i]) != (plan[i] == 'g')) {
            fail_msg("wrong at %d,%d", i % WIDTH, i / WIDTH);
        }
    }
}

/* clang-format off */
TEST(a_ring_is_a_circle) {
    assert_footprint(SHAPE_RING, 64, 0,
        "ggggggggg\n"
        "gggxxxggg\n"
        "ggxxxxxgg\n"
        "ggxxAxxgg\n"
        "ggxxxxxgg\n"
        "gggxxxggg\n"
        "ggggggggg\n");
}

TEST(a_line_runs_both_ways_along_the_facing) {
    assert_footprint(SHAPE_LINE, 12, 96,
        ".........\n"
        ".........\n"
        "ggggggggg\n"
        "gxxxAxxxg\n"
        "ggggggggg\n");
}

TEST(a_cross_is_two_lines) {
    assert_footprint(SHAPE_CROSS, 12, 64,
        "ggggggggg\n"
        "ggggxgggg\n"
        "ggggxgggg\n"
        "ggxxAxxgg\n"
        "ggggxgggg\n"
        "ggggxgggg\n"
        "ggggggggg\n");
}

TEST(a_trail_lies_ahead_of_a_hero_who_does_not_dash) {
    assert_footprint(SHAPE_TRAIL, 12, 64,
        ".........\n"
        ".........\n"
        "ggggggggg\n"
        "ggggAxxgg\n"
        "ggggggggg\n");
}

TEST(a_chain_leaps_to_the_nearest_until_a_gap_or_its_length_is_spent) {
    assert_footprint(SHAPE_CHAIN, 12, 80,
        "g.......x\n"
        ".........\n"
        "........x\n"
        "g...A.x..\n");
    assert_footprint(SHAPE_CHAIN, 12, 16,
        ".........\n"
        ".........\n"
        ".........\n"
        "....Axxgg\n");
    assert_int_equal(count(EVENT_ARCED), 2);
}
/* clang-format on */

TEST(a_trail_follows_the_dash_and_ends_short_of_the_hero) {
    open_raid(FIELD, "");
    saucer_with(SHAPE_TRAIL, ELEMENT_PLAIN);
    hero()->facing = EAST;
    const Entity *ahead = stand(KIND(goblin), 12, 5);
    const Entity *passed = stand(KIND(goblin), 7, 6);
    tap(BUTTON_CALL);
    hold(BUTTON_DASH | BUTTON_LEFT, game()->beat_ticks);
    assert_int_equal(last(EVENT_STRUCK)->amount, 1);
    assert_true(entity_exists(ahead) && !entity_exists(passed));
    assert_int_equal(count(EVENT_HURT), 0);
}

TEST(a_vortex_gathers_and_sets_up_the_next_call) {
    open_raid(FIELD, "");
    const int32_t pull = numbers(saucer_with(SHAPE_VORTEX, ELEMENT_PLAIN)->kind)->length / TILE_PX;
    for (int32_t i = 0; i < 4; i++) {
        stand(KIND(goblin), 10 + (i % 2 == 0 ? 1 : -1) * (pull - 1), 4 + i / 2 * 2);
    }
    call_down();
    assert_int_equal(count(EVENT_KILLED) + count(EVENT_WHIFFED), 0);
    saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    call_down();
    assert_int_equal(last(EVENT_TALLIED)->amount, 4);
}

TEST(a_vortex_drags_nobody_over_water) {
    open_raid("A..~..", "");
    saucer_with(SHAPE_VORTEX, ELEMENT_PLAIN);
    const Entity *goblin = stand(KIND(goblin), 5, 0);
    call_down();
    assert_point(goblin->square, 4, 0);
}

static void scatter_crowd(Rng *rng) {
    const Kind kinds[] = {KIND(mite), KIND(goblin), KIND(ram), KIND(ghost), KIND(burrow)};
    for (int32_t left = rng_between(rng, 5, 80); left > 0; left--) {
        const Kind kind = kinds[rng_below(rng, COUNT_OF(kinds))];
        const int32_t column = rng_below(rng, world->map.width);
        Entity *monster = stand(kind, column, rng_below(rng, world->map.height));
        monster->body.at.x += rng_between(rng, -12, 12);
        monster->body.at.y += rng_between(rng, -12, 12);
        monster->plates = rng_percent(rng, 10);
    }
}

/* Returns how many were doomed. */
static int32_t compare_preview_with_shot(void) {
    const Entity *const first = world->entities + MAX_PLAYERS;
    bool is_doomed[100] = {false};
    bool is_hit[100] = {false};
    hold(BUTTON_CALL, 1);
    const int32_t total = world->entity_count - MAX_PLAYERS;
    for (int32_t i = 0; i < total; i++) {
        is_doomed[i] = (shown(&first[i])->looks & LOOK_DOOMED) != 0;
    }
    await(EVENT_STRUCK);
    const Events events = latest_events();
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        if (event->type == EVENT_HIT || event->type == EVENT_UNPLATED ||
            event->type == EVENT_IGNITED || event->type == EVENT_FROZE) {
            is_hit[(event->whom_id & (MAX_ENTITIES - 1)) - MAX_PLAYERS] = true;
        }
    }
    assert_memory_equal(is_doomed, is_hit, sizeof is_hit);
    return last(EVENT_STRUCK)->amount;
}

TEST(what_the_preview_covers_is_what_the_shot_hits) {
    Rng rng = rng_seeded(13);
    tuning.elements[ELEMENT_SHOCK].spread = 0; /* what is passed on is no part of the shot */
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        int32_t doomed = 0;
        for (int32_t i = 0; i < DIRECTION_COUNT * (MAX_RANK + 1); i++) {
            open_raid(FIELD, "");
            Entity *saucer = saucer_with(shape, (Element)rng_below(&rng, ELEMENT_COUNT));
            saucer->weapon.rank = i / DIRECTION_COUNT;
            hero()->facing = i % DIRECTION_COUNT;
            hero()->body.at.x += rng_between(&rng, -12, 12);
            scatter_crowd(&rng);
            doomed += compare_preview_with_shot();
        }
        assert_true(doomed > DIRECTION_COUNT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(a_ring_is_a_circle),
        SCENARIO(a_line_runs_both_ways_along_the_facing),
        SCENARIO(a_cross_is_two_lines),
        SCENARIO(a_trail_lies_ahead_of_a_hero_who_does_not_dash),
        SCENARIO(a_chain_leaps_to_the_nearest_until_a_gap_or_its_length_is_spent),
        SCENARIO(a_trail_follows_the_dash_and_ends_short_of_the_hero),
        SCENARIO(a_vortex_gathers_and_sets_up_the_next_call),
        SCENARIO(a_vortex_drags_nobody_over_water),
        SCENARIO(what_the_preview_covers_is_what_the_shot_hits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
