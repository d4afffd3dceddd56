/* The U rules. They fix their numbers, so these tests hold the shipped tuning to them. */
#include "sim/scenario.h"

#include "sim/sky/laser.h"

static void remove_ufos(void) {
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        if (entity_is(&world->entities[slot], FAMILY_UFO)) {
            entity_remove(world, &world->entities[slot]);
        }
    }
}

/* Invasion with one UFO, and a Defender that it cannot hurt. */
static Entity *open_against(int32_t type) {
    open_named("invasion");
    remove_ufos();
    input.assists = ASSIST_INVULNERABLE;
    Entity *ufo = space_game_add_ufo(world, type, (Point){400, 200}, NULL);
    assert_non_null(ufo);
    return ufo;
}

/* Stops the UFO, and hangs a shot of the Defender's by it for a tick. Returns whether it hit. */
static bool shoot(Entity *ufo, Point offset) {
    ufo->speed = 0;
    Entity *shot = entity_spawn_from(world, KIND_SHOT, the(KIND_DEFENDER));
    body_place(&shot->body, point_add(ufo->body.at, offset));
    const bool hit = play_until(EVENT_UFO_HIT, 1);
    assert_int_equal(population(KIND_SHOT), !hit);
    entity_remove(world, shot);
    return hit;
}

static int32_t hits_to_down(int32_t type) {
    Entity *ufo = open_against(type);
    const Handle handle = entity_handle(world, ufo);
    int32_t hits = 0;
    for (; entity_peek(world, handle) != NULL; hits++) {
        assert_int_equal(ufo_hits(ufo), hits);
        assert_true(shoot(ufo, (Point){0, 0}));
    }
    return hits;
}

TEST(u1_the_classic_game_is_800_by_800_with_three_simple_saucers) {
    open_named("invasion");
    assert_int_equal(world->sky.field.width, 800);
    assert_int_equal(world->sky.field.height, 800);
    assert_int_equal(space_game_ufos_left(world), 3);
    assert_int_equal(population(KIND(simple_saucer)), 3);
    const Entity *saucers = the(KIND(simple_saucer));
    for (int32_t i = 0; i < 3; i++) {
        assert_true(rect_contains(rect_grown(world->sky.field, -32), saucers[i].body.at));
        assert_true(point_steps(saucers[i].body.at, saucers[(i + 1) % 3].body.at) >= 64);
    }
}

TEST(u2_a_ufo_has_a_centre_and_a_type) {
    const Kind kinds[] = {KIND(simple_saucer), KIND(fast_ship), KIND(super_saucer)};
    open_named("invasion");
    for (int32_t type = 0; type < COUNT_OF(kinds); type++) {
        const Entity *ufo = space_game_add_ufo(world, type, (Point){123, 234}, NULL);
        assert_int_equal(ufo->kind, kinds[type]);
        assert_point(entity_position(ufo), 123, 234);
    }
    Error error;
    assert_null(space_game_add_ufo(world, 42, (Point){1, 1}, &error));
    assert_string_equal(error.message, "unknown UFO type 42");
    assert_null(space_game_add_ufo(world, -1, (Point){1, 1}, &error));
    assert_string_equal(error.message, "unknown UFO type -1");
}

TEST(u3_a_ufo_steps_sideways_and_turns_at_the_edges) {
    const int32_t steps[] = {3, 6};
    for (int32_t type = 0; type < COUNT_OF(steps); type++) {
        const Entity *ufo = open_against(type);
        assert_int_equal(tuning_of(world, ufo)->size, 64);
        int32_t least = 800;
        int32_t most = 0;
        for (int32_t tick = 0; tick < 1000; tick++) {
            const int32_t before = ufo->body.at.x;
            play(1);
            assert_int_equal(int_abs(ufo->body.at.x - before), steps[type]);
            assert_int_equal(ufo->body.at.y, 200);
            least = int_min(least, ufo->body.at.x);
            most = int_max(most, ufo->body.at.x);
        }
        assert_in_range(least, 32, 32 + steps[type] - 1);
        assert_in_range(most, 768 - steps[type] + 1, 768);
    }
}

TEST(u3_every_type_keeps_to_its_speed_and_the_field_in_a_raid) {
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        if (content->kinds[kind].family != FAMILY_UFO) {
            continue;
        }
        open_raid(FIELD, "");
        input.assists = ASSIST_INVULNERABLE;
        world->level.alarm = 1;
        const Entity *ufo = entity_spawn(world, kind, (Point){0, space_game_lane(world, 0)});
        const int32_t half = numbers(kind)->size / 2;
        int32_t fastest = 0;
        for (int32_t tick = 0; tick < 600 && entity_exists(ufo); tick++) {
            fastest = int_max(fastest, int_abs(ufo->body.velocity.x) / SUBPIXELS);
            assert_in_range(ufo->body.at.x - world->sky.field.x, half, VIEW_WIDTH - half);
            play(1);
        }
        assert_in_range(fastest, 1, numbers(kind)->speed / SUBPIXELS);
        if (kind == KIND(simple_saucer) || kind == KIND(fast_ship)) {
            assert_int_equal(fastest, kind == KIND(fast_ship) ? 6 : 3);
        }
        assert_true(numbers(kind)->reload == 70 || content->kinds[kind].is_boss);
    }
}

TEST(u4_a_ufo_shoots_once_in_70_ticks) {
    for (int32_t type = 0; type <= 1; type++) {
        open_against(type);
        assert_true(play_until(EVENT_FIRED, 70));
        for (int32_t shot = 0; shot < 20; shot++) {
            assert_false(play_until(EVENT_FIRED, 69));
            assert_true(play_until(EVENT_FIRED, 1));
        }
        assert_int_equal(count(EVENT_FIRED), 21);
    }
}

TEST(u5_a_laser_goes_straight_down_at_4_until_it_leaves) {
    for (int32_t type = 0; type <= 1; type++) {
        const Entity *ufo = open_against(type);
        await(EVENT_FIRED);
        const Handle laser = last(EVENT_FIRED)->whom_id;
        const Point start = ufo->body.at;
        hold(start.x < 400 ? BUTTON_RIGHT : BUTTON_LEFT, 20);
        for (int32_t y = start.y + 4 * 20; y < 800; y += 4) {
            assert_non_null(entity_peek(world, laser));
            assert_point(entity_peek(world, laser)->body.at, start.x, y);
            play(1);
        }
        assert_null(entity_peek(world, laser));
    }
}

TEST(u6_a_shot_hits_within_half_the_size_on_both_axes) {
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        Entity *ufo = open_against(0);
        assert_false(shoot(ufo, point_times(direction_step(direction), 33)));
        assert_int_equal(ufo_hits(ufo), 0);
        assert_true(shoot(ufo, point_times(direction_step(direction), 32)));
        assert_int_equal(ufo_hits(ufo), 1);
    }
}

TEST(u7_small_craft_are_removed_at_the_second_hit) {
    assert_int_equal(hits_to_down(0), 2);
    assert_int_equal(hits_to_down(1), 2);
}

TEST(u8_the_super_saucer_follows_aims_and_takes_four_hits) {
    assert_int_equal(hits_to_down(2), 4);
    const Entity *ufo = open_against(2);
    for (int32_t side = 0; side < 2; side++) {
        hold(side == 0 ? BUTTON_LEFT : BUTTON_RIGHT, 600);
        const Point defender = the(KIND_DEFENDER)->body.at;
        for (int32_t tick = 0; tick < 400; tick++) {
            play(1);
            assert_in_range(int_abs(ufo->body.at.x - defender.x), 0, 200);
        }
        await(EVENT_FIRED);
        const Point way = point_with_length(point_sub(defender, ufo->body.at), 4 * SUBPIXELS);
        const Entity *laser = entity_peek(world, last(EVENT_FIRED)->whom_id);
        assert_int_not_equal(way.x, 0);
        assert_point(laser->body.velocity, way.x, way.y);
    }
}

TEST(u9_the_defender_moves_and_fires) {
    open_against(0);
    const Entity *defender = the(KIND_DEFENDER);
    const Point start = defender->body.at;
    hold(BUTTON_LEFT, 10);
    assert_true(defender->body.at.x < start.x);
    hold(BUTTON_RIGHT, 500);
    assert_in_range(defender->body.at.x, 700, 799);
    hold(BUTTON_ATTACK, 1);
    assert_int_equal(shown(defender)->pose, POSE_ATTACK);
    assert_point(the(KIND_SHOT)->body.at, defender->body.at.x, defender->body.at.y);
    play(1);
    assert_true(the(KIND_SHOT)->body.at.y <= defender->body.at.y - 16);
}

TEST(u9_lasers_hurt_the_defender_and_its_loss_ends_the_game) {
    open_against(0)->speed = 0;
    input.assists = 0;
    await(EVENT_HURT);
    assert_int_equal(last(EVENT_HURT)->whom, KIND_DEFENDER);
    assert_true(the(KIND_DEFENDER)->health < the(KIND_DEFENDER)->max_health);
    assert_true(world_is_running(world));
    the(KIND_DEFENDER)->health = 1;
    await(EVENT_WRECKED);
    assert_int_equal(world->level.outcome, OUTCOME_LOST);
    assert_int_equal(world->level.killer, KIND(simple_saucer));
}

TEST(u9_a_wave_is_won_when_no_ufo_is_left) {
    Entity *ufo = open_against(0);
    shoot(ufo, (Point){0, 0});
    assert_int_equal(count(EVENT_WAVE_WON), 0);
    shoot(ufo, (Point){0, 0});
    assert_int_equal(count(EVENT_WAVE_WON), 1);
    assert_int_equal(world->run.depth, 2);
}

TEST(u10_each_type_is_its_own_vtable_with_its_own_state) {
    for (Kind a = KIND_NONE; a < content->tuning.kind_count; a++) {
        for (Kind b = KIND_NONE; b < a; b++) {
            if (content->kinds[a].family == FAMILY_UFO && content->kinds[b].family == FAMILY_UFO) {
                const UfoClass *one = ufo_class(&tuning, a);
                const UfoClass *other = ufo_class(&tuning, b);
                assert_true(one->entity.step == ufo_step || one->entity.is_boss);
                assert_int_not_equal(one->type, other->type);
                assert_true(one->move != other->move || one->shoots != other->shoots ||
                            one->fire != other->fire);
            }
        }
    }
    Entity *hit = open_against(0);
    const Entity *spared = space_game_add_ufo(world, 0, (Point){100, 100}, NULL);
    shoot(hit, (Point){0, 0});
    assert_int_equal(ufo_hits(spared), 0);
}

TEST(u10_ufo_defender_and_laser_move_by_the_same_code) {
    const Entity *ufo = open_against(0);
    const Entity *movers[] = {ufo, the(KIND_DEFENDER), laser_fire(world, ufo, (Point){1, 2})};
    hold(BUTTON_LEFT, 1);
    for (int32_t i = 0; i < COUNT_OF(movers); i++) {
        Body expected = movers[i]->body;
        assert_false(point_is_zero(expected.velocity));
        body_move(&expected);
        hold(BUTTON_LEFT, 1);
        assert_memory_equal(&movers[i]->body, &expected, sizeof expected);
    }
}

TEST(waves_grow_and_bring_every_type) {
    open_named("invasion");
    input.assists = ASSIST_INVULNERABLE;
    bool has_come[MAX_NAMED] = {false};
    int32_t size = 3;
    for (int32_t wave = 2; wave <= 10; wave++) {
        while (world->run.depth < wave) {
            for (Kind kind = KIND(simple_saucer); kind <= KIND(carrier); kind++) {
                has_come[kind] |= population(kind) > 0;
            }
            remove_ufos();
            play(1);
        }
        assert_true(space_game_ufos_left(world) > size);
        size = space_game_ufos_left(world);
    }
    for (Kind kind = KIND(simple_saucer); kind <= KIND(carrier); kind++) {
        assert_true(has_come[kind]);
    }
}

TEST(the_defenders_special_sends_a_laser_back) {
    Entity *ufo = open_against(0);
    ufo->speed = 0;
    await(EVENT_FIRED);
    while (!point_is_within(the(KIND_LASER)->body.at, hero()->body.at, 48)) {
        play(1);
    }
    tap(BUTTON_SPECIAL);
    await(EVENT_UFO_HIT);
    assert_int_equal(count(EVENT_SWATTED), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(u1_the_classic_game_is_800_by_800_with_three_simple_saucers),
        SCENARIO(u2_a_ufo_has_a_centre_and_a_type),
        SCENARIO(u3_a_ufo_steps_sideways_and_turns_at_the_edges),
        SCENARIO(u3_every_type_keeps_to_its_speed_and_the_field_in_a_raid),
        SCENARIO(u4_a_ufo_shoots_once_in_70_ticks),
        SCENARIO(u5_a_laser_goes_straight_down_at_4_until_it_leaves),
        SCENARIO(u6_a_shot_hits_within_half_the_size_on_both_axes),
        SCENARIO(u7_small_craft_are_removed_at_the_second_hit),
        SCENARIO(u8_the_super_saucer_follows_aims_and_takes_four_hits),
        SCENARIO(u9_the_defender_moves_and_fires),
        SCENARIO(u9_lasers_hurt_the_defender_and_its_loss_ends_the_game),
        SCENARIO(u9_a_wave_is_won_when_no_ufo_is_left),
        SCENARIO(u10_each_type_is_its_own_vtable_with_its_own_state),
        SCENARIO(u10_ufo_defender_and_laser_move_by_the_same_code),
        SCENARIO(waves_grow_and_bring_every_type),
        SCENARIO(the_defenders_special_sends_a_laser_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
