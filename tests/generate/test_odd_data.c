/* Whatever a pack says of where things belong, the generator ends with a level that can be won. */
#include "base/rng.h"
#include "generate/sample.h"
#include "level/check/check.h"
#include "testing.h"

static Content content;

static bool is_sound(void) {
    Problems problems = {.file = "data"};
    placing_check(&content, &problems);
    const bool has_no_error = problems.errors.count == 0;
    problems_free(&problems);
    return has_no_error;
}

static void assert_can_be_won(RaidPlan plan) {
    Sample sample = sample_of(&content, plan);
    Problems problems = {.file = "generated"};
    Error first = {""};
    level_check(&sample.level, NULL, &problems);
    sample_expect(&sample, problems_first(&problems, &first), first.message);
    problems_free(&problems);
    level_free(&sample.level);
}

TEST(the_games_own_data_is_sound) {
    content = *testing_content();
    assert_true(is_sound());
}

TEST(data_that_says_nothing_gives_empty_ruins) {
    content = *testing_content();
    content.theme_count = 1;
    content.themes[0].placing = (ThemePlacing){.adjectives = " , ", .hint = "", .boss_hint = ""};
    for (int32_t id = 0; id < MAX_NAMED; id++) {
        content.kinds[id].placing = (KindPlacing){0};
        content.tile_infos[id].placing = (TilePlacing){0};
    }
    for (int32_t depth = 1; depth <= 12; depth++) {
        assert_can_be_won(raid_plan_endless(&content, 1, depth));
    }
    Sample sample = sample_of(&content, (RaidPlan){.is_lair = true});
    assert_int_equal(sample_count_monsters(&sample), 0);
    assert_int_equal(sample.level.settings.finale.count, 0);
    level_free(&sample.level);
}

static void choose_at_random(Rng *rng, int32_t *key, int32_t count) {
    do {
        *key = rng_below(rng, count);
    } while (!is_sound());
}

static void make_odd_world(Rng *rng, ThemePlacing *world) {
    TileId *const tiles[] = {&world->liquid,    &world->lock,      &world->patch,
                             &world->scattered, &world->boss_gift, &world->props[0],
                             &world->seal,      &world->fields[0], &world->wilderness};
    for (int32_t i = 0; i < COUNT_OF(tiles); i++) {
        choose_at_random(rng, tiles[i], content.tuning.tile_count);
    }
    choose_at_random(rng, &world->boss, content.tuning.kind_count);
    choose_at_random(rng, &world->swarmer, content.tuning.kind_count);
    choose_at_random(rng, &world->burrow, content.tuning.kind_count);
    choose_at_random(rng, &world->champions[0], content.tuning.kind_count);
    choose_at_random(rng, &world->monsters[0].what, content.tuning.kind_count);
    world->swarmers = (Ramp){.first = rng_below(rng, MAX_FLOCK), .depth = 1};
    world->flock = (Ramp){.first = rng_below(rng, 40), .depth = 1};
    world->set_pieces = rng_below(rng, 2 * PIECES_INDUSTRIAL);
    world->cracks_percent = 50 * rng_below(rng, 3);
    world->belts = rng_coin(rng);
    world->styles = rng_below(rng, 1 << STYLE_COUNT);
}

static void holds_in_an_odd_world(Sample *sample) {
    Rng rng = rng_seeded(sample->plan.seed);
    content = *testing_content();
    content.theme_count = 1;
    make_odd_world(&rng, &content.themes[0].placing);
    sample->plan.theme = 0;
    assert_can_be_won(sample->plan);
}

TEST(a_world_may_be_made_of_anything) {
    sample_each(holds_in_an_odd_world);
}

TEST(everyone_may_be_everywhere_at_once) {
    content = *testing_content();
    for (Kind kind = KIND_NONE; kind < content.tuning.kind_count; kind++) {
        KindInfo *info = &content.kinds[kind];
        for (int32_t i = 0; i < MAX_DEBUTS && !info->is_boss; i++) {
            if (info->family == FAMILY_MONSTER) {
                info->placing.leads[i] = (Debut){kind, 1};
                info->placing.alone[0] = (Debut){100, 1};
                info->placing.patrols = true;
            } else if (info->family == FAMILY_UFO) {
                info->placing.in_waves[i] = (Debut){1, 1};
            }
        }
    }
    assert_true(is_sound());
    for (int32_t depth = 1; depth < 100; depth += 7) {
        assert_can_be_won(raid_plan_endless(&content, 2, depth));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_games_own_data_is_sound),
        cmocka_unit_test(data_that_says_nothing_gives_empty_ruins),
        cmocka_unit_test(a_world_may_be_made_of_anything),
        cmocka_unit_test(everyone_may_be_everywhere_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
