#include <string.h>

#include "set.h"
#include "testing.h"

TEST(a_prompt_shows_the_keys_of_the_player_that_it_is_for) {
    Set *set = set_create();
    uint64_t hashes[PROMPT_COUNT];
    for (Prompt prompt = PROMPT_NONE; prompt < PROMPT_COUNT; prompt++) {
        set->scene.hud.prompt = (int32_t)prompt;
        set_wait(set, 20);
        hashes[prompt] = set_draw(set);
    }
    expect_all_different(hashes, PROMPT_COUNT);

    set->scene.hud.prompt = PROMPT_PUNCH;
    set_wait(set, 20);
    const uint64_t before = set_draw(set);
    strcpy(set->options.keys[1].attack, "Ж");
    assert_true(set_draw(set) == before);
    strcpy(set->options.keys[0].attack, "Ж");
    assert_false(set_draw(set) == before);
    set_free(set);
}

TEST(the_hud_shows_each_reading_in_a_place_of_its_own_for_one_to_four_players) {
    Set *set = set_create();
    Hud *hud = &set->scene.hud;
    set->options.flashes = false;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        ScenePlayer *player = &hud->players[seat];
        *player = (ScenePlayer){.kind = KIND_FLYING, .max_health = 100, .health = 50};
        hud->goal_line.total = 899;
        const struct {
            int32_t *value;
            int32_t large;
        } readings[] = {
            {&player->health, 100},   {&player->bag[0], TILE(boots)}, {&hud->goal_line.done, 888},
            {&hud->alarm, MAX_ALARM}, {&hud->level_ticks, 88 * 3600}, {&hud->rewinds_left, 88},
            {&hud->chain, 88},        {&hud->score, 8888888}};
        int32_t right = 0;
        for (int32_t i = 0; i < COUNT_OF(readings); i++) {
            set_draw_afresh(set);
            Canvas before = set_still(set);
            const int32_t was = *readings[i].value;
            *readings[i].value = readings[i].large;
            set_draw_afresh(set);
            const Rect change = difference_of(&before, &set->canvas);
            assert_true(change.width > 0 && change.y >= VIEW_HEIGHT / ART_PX);
            assert_in_range(change.x, right, CANVAS_WIDTH - 1 - change.width);
            right = change.x + change.width;
            *readings[i].value = was;
            canvas_free(&before);
        }
    }
    set_free(set);
}

TEST(a_horde_that_can_be_outlasted_counts_its_seconds_down) {
    Set *set = set_create();
    const int32_t seconds[] = {0, 45, 44, 3};
    uint64_t hashes[COUNT_OF(seconds)];
    for (int32_t i = 0; i < COUNT_OF(seconds); i++) {
        set->scene.hud.goal_line.ticks_left = seconds[i] * TICKS_PER_SECOND;
        hashes[i] = set_draw_afresh(set);
    }
    expect_all_different(hashes, COUNT_OF(seconds));
    set_free(set);
}

TEST(only_a_map_larger_than_the_view_has_a_minimap) {
    Set *set = set_create();
    for (int32_t extra = 0; extra <= 20; extra += 20) {
        set_resize(set, VIEW_WIDTH / TILE_PX + extra, VIEW_HEIGHT / TILE_PX);
        set_draw_afresh(set);
        Canvas with_hud = set_still(set);
        set->options.hud = false;
        assert_int_equal(set_change_from(&with_hud, set, 1).y<VIEW_HEIGHT / ART_PX, extra> 0);
        set->options.hud = true;
        canvas_free(&with_hud);
    }
    set_free(set);
}

TEST(a_level_opens_with_its_name_and_hint_and_an_alarm_does_not_cut_them_short) {
    Set *set = set_create();
    const Event alarm = {.type = EVENT_ALARM_ROSE, .amount = 1};
    set->scene.hud.level_ticks = 59;
    uint64_t hashes[3] = {set_draw_afresh(set)};
    strcpy(set->scene.label.name, "Goblin Road");
    hashes[1] = set_draw_afresh(set);
    strcpy(set->scene.label.hint, "Mind the sky.");
    hashes[2] = set_draw_afresh(set);
    expect_all_different(hashes, COUNT_OF(hashes));
    set_tick(set, &alarm);
    set_wait(set, 20);
    assert_true(set_draw(set) == hashes[2]);
    set_free(set);
}

TEST(after_two_seconds_the_hint_keeps_to_the_edge_and_a_banner_that_waited_is_shown) {
    Set *set = set_create();
    set->scene.hud.level_ticks = 2 * TICKS_PER_SECOND;
    set_draw_afresh(set);
    Canvas bare = set_still(set);
    strcpy(set->scene.label.hint, "Mind the sky.");
    const uint64_t with_hint = set_draw_afresh(set);
    const Rect hint = difference_of(&bare, &set->canvas);
    assert_in_range(hint.y + hint.height, 1, TILE_ART);

    set->scene.hud.level_ticks = 0;
    set_tick(set, &(Event){.type = EVENT_WAVE_BEGAN, .at = {9000, 9000}});
    while (set->scene.hud.level_ticks < 2 * TICKS_PER_SECOND) {
        set->scene.hud.level_ticks++;
        set_tick(set, NULL);
    }
    assert_false(set_draw(set) == with_hint);
    set_wait(set, 2 * TICKS_PER_SECOND);
    assert_true(set_draw(set) == with_hint);
    canvas_free(&bare);
    set_free(set);
}

TEST(the_name_and_hint_keep_below_a_notice) {
    Set *set = set_create();
    set_draw_afresh(set);
    Canvas bare = set_still(set);
    set->options.covered_top = 30;
    strcpy(set->scene.label.name, "Goblin Road");
    strcpy(set->scene.label.hint, "Mind the sky.");
    for (int32_t seconds = 1; seconds <= 2; seconds++) {
        set->scene.hud.level_ticks = seconds * TICKS_PER_SECOND;
        set_draw_afresh(set);
        assert_in_range(difference_of(&bare, &set->canvas).y, 29, 34);
    }
    canvas_free(&bare);
    set_free(set);
}

TEST(the_hint_keeps_clear_of_a_boss_in_the_sky) {
    Set *set = set_create();
    set->scene.hud.boss_kind = KIND(harvester);
    set->scene.hud.level_ticks = TICKS_PER_SECOND;
    set_draw_afresh(set);
    Canvas bare = set_still(set);
    strcpy(set->scene.label.hint, "Feed it kegs.");
    set_draw_afresh(set);
    assert_in_range(difference_of(&bare, &set->canvas).y, CANVAS_HEIGHT / 2, CANVAS_HEIGHT);
    canvas_free(&bare);
    set_free(set);
}

TEST(a_banner_stays_in_the_sky_lanes_and_goes_away) {
    static const EventType types[] = {EVENT_ALARM_ROSE, EVENT_WAVE_BEGAN, EVENT_BOSS_APPEARED,
                                      EVENT_BOSS_ENRAGED};
    Set *set = set_create();
    set->scene.hud.boss_kind = KIND(ogre_king);
    const uint64_t calm = set_draw_afresh(set);
    Canvas before = set_still(set);
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        /* Far out of view, so that it brings nothing but its banner. */
        set_tick(set, &(Event){.type = (int32_t)types[i], .amount = 2, .at = {9000, 9000}});
        set_wait(set, 20);
        const Rect banner = set_change_from(&before, set, 1);
        assert_in_range(banner.y + banner.height, 1, 3 * TILE_ART);
        set_wait(set, 2 * TICKS_PER_SECOND);
        assert_true(set_draw(set) == calm);
    }
    canvas_free(&before);
    set_free(set);
}

TEST(an_arrow_at_the_edge_points_to_what_is_out_of_view) {
    Set *set = set_create();
    set_draw_afresh(set);
    Canvas before = set_still(set);
    set->scene.pointer_count = 1;
    set->scene.pointers[0] = (Point){3 * VIEW_WIDTH, 200};
    set_tick(set, NULL);
    const Rect arrow = set_change_from(&before, set, 1);
    assert_true(rect_contains(arrow, (Point){CANVAS_WIDTH - 4, 200 / ART_PX}));
    assert_in_range(arrow.width, 1, 2 * TILE_ART);
    canvas_free(&before);
    set_free(set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prompt_shows_the_keys_of_the_player_that_it_is_for),
        cmocka_unit_test(the_hud_shows_each_reading_in_a_place_of_its_own_for_one_to_four_players),
        cmocka_unit_test(a_horde_that_can_be_outlasted_counts_its_seconds_down),
        cmocka_unit_test(only_a_map_larger_than_the_view_has_a_minimap),
        cmocka_unit_test(a_level_opens_with_its_name_and_hint_and_an_alarm_does_not_cut_them_short),
        cmocka_unit_test(
            after_two_seconds_the_hint_keeps_to_the_edge_and_a_banner_that_waited_is_shown),
        cmocka_unit_test(the_name_and_hint_keep_below_a_notice),
        cmocka_unit_test(the_hint_keeps_clear_of_a_boss_in_the_sky),
        cmocka_unit_test(a_banner_stays_in_the_sky_lanes_and_goes_away),
        cmocka_unit_test(an_arrow_at_the_edge_points_to_what_is_out_of_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
