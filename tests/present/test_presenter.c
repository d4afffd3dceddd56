#include <string.h>

#include "set.h"
#include "testing.h"

static const Point middle = {640, 336};

static Point on_canvas(const Set *set, Point world) {
    return (Point){(world.x - set->scene.view.x) / ART_PX, (world.y - set->scene.view.y) / ART_PX};
}

TEST(an_actor_is_drawn_between_its_last_two_places) {
    Set *set = set_create();
    set_tick(set, NULL);
    Canvas empty = set_still(set);
    SceneActor *goblin = set_add(set, KIND(goblin), middle);
    set_tick(set, NULL);
    const Rect first = set_change_from(&empty, set, 1);
    assert_true(rect_contains(first, on_canvas(set, middle)));
    goblin->at.x += 16;
    set_tick(set, NULL);
    assert_int_equal(set_change_from(&empty, set, 0).x, first.x);
    assert_int_equal(set_change_from(&empty, set, 0.5F).x, first.x + 4);
    assert_int_equal(set_change_from(&empty, set, 1).x, first.x + 8);

    /* After a reset there is no earlier place to come from. */
    goblin->at.x += 16;
    presenter_reset(set->presenter);
    set_tick(set, NULL);
    assert_int_equal(set_change_from(&empty, set, 0).x, first.x + 16);
    canvas_free(&empty);
    set_free(set);
}

TEST(the_nearer_of_two_actors_is_in_front_whatever_their_order) {
    Set *set = set_create();
    const Point chest = {middle.x / ART_PX, middle.y / ART_PX - 4};
    set_add(set, KIND(blob), middle);
    set_draw_afresh(set);
    const Colour blob = *canvas_at(&set->canvas, chest.x, chest.y);
    SceneActor *ranger = set_add(set, KIND(ranger), (Point){middle.x, middle.y - 2});
    set_draw_afresh(set);
    assert_int_equal(*canvas_at(&set->canvas, chest.x, chest.y), blob);
    ranger->at.y += 4;
    set_draw_afresh(set);
    assert_int_not_equal(*canvas_at(&set->canvas, chest.x, chest.y), blob);
    set_free(set);
}

TEST(a_mob_never_hides_a_player) {
    Set *set = set_create();
    const Point chest = {middle.x / ART_PX, middle.y / ART_PX - 4};
    set_add(set, KIND_PLAIN, middle)->player = 0;
    set_draw_afresh(set);
    const Colour hero = *canvas_at(&set->canvas, chest.x, chest.y);
    set_add(set, KIND(blob), (Point){middle.x, middle.y + 2});
    set_add(set, KIND(ram), (Point){middle.x, middle.y + 4});
    set_draw_afresh(set);
    assert_int_equal(*canvas_at(&set->canvas, chest.x, chest.y), hero);
    set_free(set);
}

TEST(every_tile_looks_like_no_other) {
    Set *set = set_create();
    uint64_t hashes[MAX_NAMED];
    const int32_t count = testing_content()->tuning.tile_count;
    for (TileId tile = TILE_FLOOR; tile < count; tile++) {
        map_place(set->map, square_of(middle), TILE_FLOOR);
        map_place(set->map, square_of(middle), tile);
        hashes[tile - TILE_FLOOR] = set_draw_afresh(set);
    }
    expect_all_different(hashes, count - TILE_FLOOR);
    set_free(set);
}

TEST(a_far_part_of_a_large_map_is_up_to_date_when_the_view_arrives) {
    Set *set = set_create();
    set_resize(set, 300, 300);
    set_draw_afresh(set);
    const Point square = {250, 250};
    map_place(set->map, square, TILE_CHEST);
    set_tick(set, NULL);
    set->scene.view.x = set->scene.view.y = (square.x - 10) * TILE_PX;
    set_tick(set, NULL);
    Canvas with_chest = set_still(set);
    map_place(set->map, square, TILE_NONE);
    set_tick(set, NULL);
    assert_true(
        rect_contains(set_change_from(&with_chest, set, 1), on_canvas(set, centre_of(square))));
    canvas_free(&with_chest);
    set_free(set);
}

TEST(every_look_and_mood_shows) {
    Set *set = set_create();
    SceneActor *crab = set_add(set, KIND(mirror_crab), middle);
    const Look looks[] = {LOOK_FLASH,   LOOK_SAFE,     LOOK_SHIELDED, LOOK_CHARGED,   LOOK_FAINT,
                          LOOK_BARE,    LOOK_MIRRORED, LOOK_MAGNETIC, LOOK_BECKONING, LOOK_FROZEN,
                          LOOK_ENRAGED, LOOK_DOOMED,   LOOK_BURNING,  LOOK_ICED,      LOOK_SHOCKED,
                          LOOK_SLOWED,  LOOK_TAMED};
    uint64_t hashes[MOOD_COUNT + COUNT_OF(looks)];
    set->scene.tick = 5;
    for (int32_t i = 0; i < COUNT_OF(hashes); i++) {
        crab->mood = i < MOOD_COUNT ? i : MOOD_CALM;
        crab->looks = i < MOOD_COUNT ? 0 : (int32_t)looks[i - MOOD_COUNT];
        hashes[i] = set_draw_afresh(set);
    }
    expect_all_different(hashes, COUNT_OF(hashes));
    set_free(set);
}

/* Pixels that one picture has clearly brighter than another, with no regard to colour. */
static bool stands_out(const Canvas *picture, const Canvas *ground, int32_t index) {
    return colour_luma(picture->pixels[index]) > colour_luma(ground->pixels[index]) + 40;
}

TEST(warnings_can_be_seen_and_told_apart_in_greyscale) {
    for (Theme theme = THEME(abbey); theme < THEME(space); theme++) {
        Set *set = set_create();
        set->scene.terrain.theme = (int32_t)theme;
        SceneActor *source = set_add(set, KIND(goblin), (Point){middle.x, 100});
        Canvas pictures[MARK_COUNT];
        for (MarkShape shape = MARK_NONE; shape < MARK_COUNT; shape++) {
            source->mark = mark_at(shape, middle, shape == MARK_AIM ? 6 : 40, 50);
            set_tick(set, NULL);
            pictures[shape] = set_still(set);
            for (MarkShape other = MARK_NONE; other < shape; other++) {
                int32_t unlike = 0;
                for (int32_t i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++) {
                    unlike += stands_out(&pictures[shape], pictures, i) !=
                              stands_out(&pictures[other], pictures, i);
                }
                assert_in_range(unlike, 40, INT32_MAX);
            }
        }
        for (MarkShape shape = MARK_NONE; shape < MARK_COUNT; shape++) {
            canvas_free(&pictures[shape]);
        }
        set_free(set);
    }
}

TEST(a_giant_never_hides_a_warning) {
    static const MarkShape shapes[] = {MARK_RING,  MARK_AIM,  MARK_BLOW,
                                       MARK_BLAST, MARK_CALL, MARK_PREVIEW};
    Set *set = set_create();
    SceneActor *source = set_add(set, KIND(goblin), (Point){middle.x, 100});
    set_add(set, KIND(ogre_king), (Point){middle.x, middle.y + 40});
    const Rect belly = rect_grown((Rect){middle.x / ART_PX, middle.y / ART_PX, 0, 0}, 8);
    set->canvas.clip = belly;
    const uint64_t calm = set_draw_afresh(set);
    for (int32_t i = 0; i < COUNT_OF(shapes); i++) {
        source->mark = mark_at(shapes[i], middle, 12, 50);
        assert_false(set_draw_afresh(set) == calm);
    }
    set_free(set);
}

TEST(high_contrast_leaves_a_belt_as_bright_as_it_was) {
    Set *set = set_create();
    const Point belt = square_of(middle);
    map_place(set->map, belt, TILE_CONVEYOR_EAST);
    set_draw_afresh(set);
    Canvas usual = set_still(set);
    set->options.high_contrast = true;
    set_draw(set);
    const Point at = point_times(belt, TILE_ART);
    for (int32_t x = at.x - TILE_ART; x < at.x + 2 * TILE_ART; x++) {
        const int32_t y = at.y + TILE_ART / 2;
        const bool is_dimmed =
            colour_luma(*canvas_at(&set->canvas, x, y)) < colour_luma(*canvas_at(&usual, x, y));
        assert_int_equal(is_dimmed, x / TILE_ART != belt.x);
    }
    canvas_free(&usual);
    set_free(set);
}

/* Feeds an event at every tick, and notes when a far corner of the picture lights up. */
static int32_t find_flashes(Set *set, bool with_resets, int32_t *ticks, int32_t capacity) {
    const Event blast = {.type = EVENT_BOSS_DEFEATED, .at = {1200, 600}};
    Canvas corner = canvas_clipped(&set->canvas, (Rect){0, 0, 2, 2});
    set->options.shake_percent = 0;
    set_draw_afresh(set);
    int32_t count = 0;
    int32_t last = colour_luma(corner.pixels[0]);
    for (int32_t tick = 0; tick < 3 * TICKS_PER_SECOND && count < capacity; tick++) {
        if (with_resets) {
            presenter_reset(set->presenter);
        }
        set_tick(set, &blast);
        presenter_draw(set->presenter, &corner, &set->options, 1);
        if (colour_luma(corner.pixels[0]) > last) {
            ticks[count++] = tick;
        }
        last = colour_luma(corner.pixels[0]);
    }
    return count;
}

TEST(the_screen_never_flashes_more_than_three_times_a_second) {
    Set *set = set_create();
    int32_t ticks[64];
    for (int32_t with_resets = 0; with_resets < 2; with_resets++) {
        const int32_t count = find_flashes(set, with_resets, ticks, COUNT_OF(ticks));
        assert_true(count > 3);
        for (int32_t i = 3; i < count; i++) {
            assert_true(ticks[i] - ticks[i - 3] > TICKS_PER_SECOND);
        }
    }
    set->options.flashes = false;
    assert_int_equal(find_flashes(set, false, ticks, COUNT_OF(ticks)), 0);
    set_free(set);
}

TEST(shake_moves_the_world_by_up_to_six_pixels_and_can_be_turned_off) {
    Set *set = set_create();
    set->options.flashes = false;
    set_add(set, KIND(goblin), middle);
    set_tick(set, NULL);
    Canvas calm = set_still(set);
    set_tick(set, &(Event){.type = EVENT_BOSS_APPEARED, .at = middle});
    const Rect patch = {200, 150, 200, 60};
    int32_t distance = -1;
    set_draw(set);
    for (int32_t i = 0; i < 13 * 13; i++) {
        const Point shift = {i % 13 - 6, i / 13 - 6};
        if (memcmp(canvas_at(&calm, patch.x, patch.y + 14),
                   canvas_at(&set->canvas, patch.x + shift.x, patch.y + 14 + shift.y),
                   (size_t)patch.width * sizeof(Colour)) == 0) {
            distance = point_distance(shift, (Point){0, 0});
        }
    }
    assert_in_range(distance, 2, 6);
    set->options.shake_percent = 0;
    assert_int_equal(rect_overlap(set_change_from(&calm, set, 1), patch).width, 0);
    canvas_free(&calm);
    set_free(set);
}

TEST(effects_end_and_a_reset_or_a_new_level_clears_the_scorch) {
    Set *set = set_create();
    const Event blast = {.type = EVENT_EXPLODED, .at = middle, .amount = 64};
    const uint64_t clean = set_draw_afresh(set);
    Canvas before = set_still(set);
    set_tick(set, &blast);
    set_wait(set, 3 * TICKS_PER_SECOND);
    assert_in_range(set_change_from(&before, set, 1).width, 10, 40);
    assert_true(set_draw_afresh(set) == clean);

    set_tick(set, &blast);
    strcpy(set->scene.label.id, "next");
    set_tick(set, NULL);
    assert_true(set_draw(set) == clean);
    canvas_free(&before);
    set_free(set);
}

TEST(a_killed_monster_plays_its_death_after_leaving_the_scene) {
    Set *set = set_create();
    uint64_t hashes[2];
    for (int32_t i = 0; i < 2; i++) {
        presenter_reset(set->presenter);
        set_tick(set, &(Event){.type = EVENT_KILLED,
                               .whom = KIND(goblin),
                               .at = middle,
                               .amount = i == 0 ? EAST : WEST});
        set_wait(set, 30);
        hashes[i] = set_draw(set);
    }
    /* The same sparks fly both times, so only a body can make the difference. */
    expect_all_different(hashes, 2);
    set_free(set);
}

TEST(the_ghost_and_each_option_change_the_picture) {
    Set *set = set_create();
    uint64_t hashes[4] = {set_draw_afresh(set)};
    presenter_set_ghost(set->presenter, &(SceneActor){.kind = KIND_PLAIN, .at = middle});
    hashes[1] = set_draw(set);
    presenter_set_ghost(set->presenter, NULL);
    assert_true(set_draw(set) == hashes[0]);
    set->options.high_contrast = true;
    hashes[2] = set_draw(set);
    set->options.rewinding = true;
    hashes[3] = set_draw(set);
    expect_all_different(hashes, COUNT_OF(hashes));
    set_free(set);
}

TEST(the_last_of_a_great_many_actors_is_drawn) {
    Set *set = set_create();
    for (int32_t i = 0; i < 2000; i++) {
        set_add(set, KIND(goblin), (Point){64, 64});
    }
    set_wait(set, 1);
    Canvas without = set_still(set);
    set_add(set, KIND(ranger), middle);
    set_wait(set, 1);
    Canvas with = set_still(set);
    assert_memory_not_equal(with.pixels, without.pixels,
                            (size_t)CANVAS_WIDTH * CANVAS_HEIGHT * sizeof(Colour));
    canvas_free(&with);
    canvas_free(&without);
    set_free(set);
}

TEST(every_event_and_kind_is_drawn_within_the_clip) {
    Set *set = set_create();
    Canvas before = set_still(set);
    canvas_clear(&before, 0);
    const Rect clip = {8, 8, CANVAS_WIDTH - 16, CANVAS_HEIGHT - 16};
    Canvas inside = canvas_clipped(&set->canvas, clip);
    const Tuning *tuning = &testing_content()->tuning;
    for (Kind kind = KIND_NONE + 1; kind < tuning->kind_count; kind++) {
        set_add(set, kind, (Point){kind * 37 % VIEW_WIDTH, kind % 2 * VIEW_HEIGHT})->mark =
            mark_at((MarkShape)(kind % MARK_COUNT), (Point){0, kind * 9}, 60, kind % 100);
    }
    for (int32_t type = 0; type < EVENT_COUNT; type++) {
        set_tick(set, &(Event){type, .who = type % tuning->kind_count,
                               .whom = type / 2 % tuning->kind_count,
                               .tile = type % tuning->tile_count, .amount = 5 * type});
        presenter_draw(set->presenter, &inside, &set->options, (float)(type % 4) / 3);
    }
    const Rect change = difference_of(&before, &set->canvas);
    assert_memory_equal(&change, &clip, sizeof clip);
    canvas_free(&before);
    set_free(set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_actor_is_drawn_between_its_last_two_places),
        cmocka_unit_test(the_nearer_of_two_actors_is_in_front_whatever_their_order),
        cmocka_unit_test(a_mob_never_hides_a_player),
        cmocka_unit_test(every_tile_looks_like_no_other),
        cmocka_unit_test(a_far_part_of_a_large_map_is_up_to_date_when_the_view_arrives),
        cmocka_unit_test(every_look_and_mood_shows),
        cmocka_unit_test(warnings_can_be_seen_and_told_apart_in_greyscale),
        cmocka_unit_test(a_giant_never_hides_a_warning),
        cmocka_unit_test(high_contrast_leaves_a_belt_as_bright_as_it_was),
        cmocka_unit_test(the_screen_never_flashes_more_than_three_times_a_second),
        cmocka_unit_test(shake_moves_the_world_by_up_to_six_pixels_and_can_be_turned_off),
        cmocka_unit_test(effects_end_and_a_reset_or_a_new_level_clears_the_scorch),
        cmocka_unit_test(a_killed_monster_plays_its_death_after_leaving_the_scene),
        cmocka_unit_test(the_ghost_and_each_option_change_the_picture),
        cmocka_unit_test(the_last_of_a_great_many_actors_is_drawn),
        cmocka_unit_test(every_event_and_kind_is_drawn_within_the_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
