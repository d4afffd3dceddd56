/* Rollback alone: buttons come late, out of order or not at all, by seeded schedules. */
#include <stdlib.h>
#include <string.h>

#include "named.h"
#include "net/crew.h"
#include "net/rollback/smoothing.h"
#include "testing.h"

enum {
    TICKS = 600,
    LONGEST_DELAY = 14,
};

static Run open_run(const char *what, uint64_t seed) {
    RunOptions options = run_default_options(testing_catalogue());
    options.seed = seed;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        options.heroes[seat] = KIND_PLAIN + seat % HERO_KINDS;
    }
    Run run;
    assert_true(run_open(&run, what, &options, NULL));
    return run;
}

static Rollback *open_rollback(const char *what, uint64_t seed) {
    Rollback *rollback = calloc(1, sizeof *rollback);
    Run run = open_run(what, seed);
    assert_true(rollback_begin(rollback, &run, NULL));
    return rollback;
}

static void close_rollback(Rollback *rollback) {
    rollback_free(rollback);
    free(rollback);
}

static void count_events(int32_t counts[EVENT_COUNT], Events events) {
    for (int32_t i = 0; i < events.count; i++) {
        counts[events.items[i].type]++;
    }
}

/* A game that bots have played on one machine. */
typedef struct LocalGame {
    Input inputs[TICKS + 1];
    uint64_t hashes[TICKS + 1];
    int32_t scores[TICKS + 1];
    int32_t events[EVENT_COUNT];
} LocalGame;

static void play_locally(LocalGame *game, const char *what, uint64_t seed) {
    Run run = open_run(what, seed);
    Bot *bot = bot_create(BOT_EXPERT, seed);
    memset(game, 0, sizeof *game);
    game->hashes[0] = world_hash(run.world);
    for (int32_t tick = 1; tick <= TICKS; tick++) {
        game->inputs[tick] = bot_play(bot, run.world);
        assert_true(run_step(&run, &game->inputs[tick], NULL));
        game->hashes[tick] = world_hash(run.world);
        game->scores[tick] = run.world->run.score;
        count_events(game->events, run_events(&run));
    }
    bot_free(bot);
    run_close(&run);
}

/* Seat 0 is local. Of each other seat, one past tick is heard of in a frame, or none. */
static void hear_some(Rollback *rollback, const LocalGame *game, Rng *rng, int32_t now) {
    for (int32_t seat = 1; seat < MAX_PLAYERS; seat++) {
        const int32_t tick = int_clamp(now - rng_below(rng, LONGEST_DELAY), 1, TICKS);
        if (!rng_percent(rng, 20)) {
            rollback_learn(rollback, seat, tick, game->inputs[tick].players[seat].buttons);
        }
    }
    const int32_t final = int_min(now - 4 - rng_below(rng, 2 * LONGEST_DELAY), TICKS);
    while (rollback_confirmed(rollback) < final) {
        const int32_t tick = rollback_confirmed(rollback) + 1;
        assert_true(rollback_confirm(rollback, &game->inputs[tick], NULL));
        assert_true(world_hash(rollback->run.world) == game->hashes[tick]);
    }
}

static void play_by_schedule(const LocalGame *game, const char *what, uint64_t seed) {
    Rollback *rollback = open_rollback(what, seed);
    Smoothing smoothing = {0};
    Rng rng = rng_seeded(seed);
    int32_t events[EVENT_COUNT] = {0};
    for (int32_t now = 1; rollback_confirmed(rollback) < TICKS; now++) {
        hear_some(rollback, game, &rng, now);
        rollback_correct(rollback);
        smoothing_absorb(&smoothing, rollback->guess);
        if (now <= TICKS) {
            assert_true(rollback_can_advance(rollback));
            rollback_learn(rollback, 0, now, game->inputs[now].players[0].buttons);
            rollback_advance(rollback);
            assert_int_equal(rollback_present(rollback), now);
        }
        const Scene *scene = smoothing_scene(&smoothing, rollback);
        assert_int_equal(scene->hud.score, game->scores[rollback_confirmed(rollback)]);
        count_events(events, event_filter_passed(&rollback->filter));
        event_filter_clear(&rollback->filter);
    }
    assert_true(world_hash(rollback->guess) == game->hashes[TICKS]);
    assert_true(rollback->rollbacks > TICKS / 10);
    assert_true(game->events[EVENT_KILLED] > 0);
    assert_int_equal(events[EVENT_KILLED], game->events[EVENT_KILLED]);
    assert_int_equal(events[EVENT_SCORED], game->events[EVENT_SCORED]);
    for (EventType type = 0; type < EVENT_COUNT; type++) {
        assert_true(events[type] >= game->events[type]);
    }
    smoothing_free(&smoothing);
    close_rollback(rollback);
}

TEST(any_schedule_ends_as_the_same_inputs_played_locally) {
    static LocalGame game;
    static const char *const levels[] = {"4-3", "expedition", "2-2", "endless"};
    for (uint64_t seed = 0; seed < COUNT_OF(levels); seed++) {
        play_locally(&game, levels[seed], seed);
        play_by_schedule(&game, levels[seed], seed);
    }
}

TEST(a_tick_that_is_stepped_again_sounds_once) {
    static LocalGame game;
    play_locally(&game, "4-3", 5);
    Rollback *rollback = open_rollback("4-3", 5);
    int32_t events[EVENT_COUNT] = {0};
    for (int32_t now = 1; now <= TICKS + 8; now++) {
        if (now > 8) {
            assert_true(rollback_confirm(rollback, &game.inputs[now - 8], NULL));
        }
        rollback->is_wrong = true;
        rollback_correct(rollback);
        for (int32_t seat = 0; seat < MAX_PLAYERS && now <= TICKS; seat++) {
            rollback_learn(rollback, seat, now, game.inputs[now].players[seat].buttons);
        }
        if (now <= TICKS) {
            rollback_advance(rollback);
        }
    }
    count_events(events, event_filter_passed(&rollback->filter));
    assert_true(rollback->ticks_redone > 6 * TICKS && events[EVENT_HIT] > 0);
    assert_memory_equal(events, game.events, sizeof events);
    close_rollback(rollback);
}

TEST(an_event_that_a_correction_moves_is_not_passed_on_again) {
    EventFilter filter = {0};
    Event punch = {.type = EVENT_PUNCHED, .tick = 10, .at = {5, 5}};
    event_filter_guess(&filter, (Events){&punch, 1});
    event_filter_roll_back(&filter);
    punch = (Event){.type = EVENT_PUNCHED, .tick = 13, .at = {40, 5}};
    event_filter_guess(&filter, (Events){&punch, 1});
    event_filter_confirm(&filter, 13, (Events){&punch, 1});
    assert_int_equal(event_filter_passed(&filter).count, 1);
    punch.tick = 14;
    event_filter_guess(&filter, (Events){&punch, 1});
    assert_int_equal(event_filter_passed(&filter).count, 2);
    event_filter_free(&filter);
}

static const SceneActor *actor_of(const Scene *scene, int32_t id) {
    for (int32_t i = 0; i < scene->actor_count; i++) {
        if (scene->actors[i].id == id) {
            return &scene->actors[i];
        }
    }
    return NULL;
}

TEST(the_local_hero_moves_at_once_and_a_corrected_one_glides) {
    Rollback *rollback = open_rollback("1-1", 1);
    Smoothing smoothing = {0};
    const Entity *heroes = rollback->guess->entities;
    const int32_t remote = entity_handle(rollback->guess, &heroes[1]);
    const Point local_start = heroes[0].body.at;
    const Point start = heroes[1].body.at;
    for (int32_t tick = 1; tick <= 12; tick++) {
        rollback_learn(rollback, 0, tick, BUTTON_RIGHT);
        rollback_advance(rollback);
        const Scene *scene = smoothing_scene(&smoothing, rollback);
        assert_true(scene->actors[0].at.x > local_start.x);
        assert_int_equal(scene->actors[0].at.x, heroes[0].body.at.x);
    }
    rollback_learn(rollback, 1, 1, BUTTON_RIGHT);
    rollback_learn(rollback, 1, 12, 0);
    rollback_correct(rollback);
    smoothing_absorb(&smoothing, rollback->guess);
    const int32_t jump = heroes[1].body.at.x - start.x;
    assert_true(jump > TILE_PX / 2);
    int32_t shown = start.x;
    for (int32_t tick = 0; tick < 20; tick++) {
        rollback_advance(rollback);
        const int32_t x = actor_of(smoothing_scene(&smoothing, rollback), remote)->at.x;
        assert_in_range(x - shown, 0, jump / 2);
        shown = x;
    }
    assert_int_equal(shown, heroes[1].body.at.x);
    smoothing_free(&smoothing);
    close_rollback(rollback);
}

TEST(a_monster_that_only_the_guess_has_killed_is_still_seen) {
    Rollback *rollback = open_rollback("4-3", 1);
    Smoothing smoothing = {0};
    const Scene *scene = smoothing_scene(&smoothing, rollback);
    int32_t id = 0;
    for (int32_t i = 0; i < scene->actor_count; i++) {
        const bool is_monster =
            entity_is(entity_peek(rollback->guess, scene->actors[i].id), FAMILY_MONSTER);
        id = is_monster ? scene->actors[i].id : id;
    }
    entity_remove(rollback->guess, entity_resolve(rollback->guess, id));
    rollback_advance(rollback);
    assert_int_equal(actor_of(smoothing_scene(&smoothing, rollback), id)->pose, POSE_HURT);
    entity_remove(rollback->run.world, entity_resolve(rollback->run.world, id));
    assert_true(rollback_confirm(rollback, &(Input){0}, NULL));
    assert_null(actor_of(smoothing_scene(&smoothing, rollback), id));
    smoothing_free(&smoothing);
    close_rollback(rollback);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_schedule_ends_as_the_same_inputs_played_locally),
        cmocka_unit_test(a_tick_that_is_stepped_again_sounds_once),
        cmocka_unit_test(an_event_that_a_correction_moves_is_not_passed_on_again),
        cmocka_unit_test(the_local_hero_moves_at_once_and_a_corrected_one_glides),
        cmocka_unit_test(a_monster_that_only_the_guess_has_killed_is_still_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
