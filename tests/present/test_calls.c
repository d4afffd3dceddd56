/* Calls as they are shown: marks, weapons, landings, and the words round them. */
#include <string.h>

#include "base/rng.h"
#include "present/effects/tally.h"
#include "present/footprint.h"
#include "set.h"
#include "testing.h"

enum {
    KILLS = 30
};

static const Point middle = {656, 336};

static Mark call_of(Shape shape, Element element, Point reach) {
    Mark mark = mark_at(MARK_CALL, middle, 40, 50);
    mark.figure = (int32_t)shape;
    mark.element = (int32_t)element;
    mark.reach = reach;
    return mark;
}

/* A hash of which pixels are bright, with no regard to colour. */
static uint64_t draw_in_black_and_white(Set *set) {
    set_draw_afresh(set);
    uint64_t hash = 0;
    for (int32_t i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++) {
        hash = hash * 0x100000001b3U + (colour_luma(set->canvas.pixels[i]) > 170);
    }
    return hash;
}

static bool is_same_within(const Canvas *a, const Canvas *b, Rect part) {
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        if (memcmp(canvas_at(a, part.x, y), canvas_at(b, part.x, y),
                   (size_t)part.width * sizeof(Colour)) != 0) {
            return false;
        }
    }
    return true;
}

/* The simulation rounds to whole world pixels, so the two may differ by one at the edge. */
static void expect_painted_as_covered(Canvas *canvas, const Mark *mark) {
    const Footprint footprint = footprint_of(mark, map_pixel_of(mark->at));
    canvas_clear(canvas, 0);
    footprint_paint(canvas, &footprint, (Coat){.colour = COLOUR_WHITE});
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const Point world = {i % canvas->width * ART_PX + 1, i / canvas->width * ART_PX + 1};
        if (canvas->pixels[i] != 0 ? !mark_covers(mark, world, 2) : mark_covers(mark, world, -2)) {
            fail_msg("shape %d is wrong at %d, %d", mark->figure, world.x, world.y);
        }
    }
}

TEST(a_footprint_is_painted_just_where_its_shot_hits) {
    Canvas canvas;
    assert_true(canvas_init(&canvas, 160, 120, NULL));
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < SHAPE_COUNT * (DIRECTION_COUNT + 4); i++) {
        const Point any = {rng_between(&rng, -150, 150), rng_between(&rng, -150, 150)};
        const int32_t way = i / SHAPE_COUNT;
        Mark mark = call_of((Shape)(i % SHAPE_COUNT), ELEMENT_PLAIN,
                            way < DIRECTION_COUNT ? point_times(direction_step(way), i) : any);
        mark.at = (Point){rng_below(&rng, 320), rng_below(&rng, 240)};
        mark.radius = rng_between(&rng, 4, 80);
        expect_painted_as_covered(&canvas, &mark);
    }
    canvas_free(&canvas);
}

TEST(every_shape_and_element_is_told_apart_without_colour_and_so_is_its_preview) {
    Set *set = set_create();
    SceneActor *strike = set_add(set, KIND_STRIKE, (Point){0, -80});
    uint64_t hashes[2 * SHAPE_COUNT * ELEMENT_COUNT];
    for (int32_t i = 0; i < COUNT_OF(hashes); i++) {
        const Shape shape = (Shape)(i / 2 % SHAPE_COUNT);
        const bool is_long = shape == SHAPE_LINE || shape == SHAPE_CROSS || shape == SHAPE_TRAIL;
        strike->mark = call_of(shape, (Element)(i / 2 / SHAPE_COUNT), (Point){is_long ? 90 : 0, 0});
        strike->mark.shape = i % 2 == 0 ? MARK_CALL : MARK_PREVIEW;
        hashes[i] = draw_in_black_and_white(set);
    }
    expect_all_different(hashes, COUNT_OF(hashes));
    set_free(set);
}

TEST(the_beat_shows_through_a_crowd) {
    Set *set = set_create();
    SceneActor *strike = set_add(set, KIND_STRIKE, (Point){0, -80});
    for (int32_t i = 0; i < 21 * 21; i++) {
        set_add(set, KIND(mite), point_add(middle, (Point){i % 21 * 6 - 60, i / 21 * 6 - 60}));
    }
    strike->mark = call_of(SHAPE_RING, ELEMENT_PLAIN, (Point){0, 0});
    set->canvas.clip = rect_grown((Rect){middle.x / ART_PX, middle.y / ART_PX, 0, 0}, 20);
    uint64_t hashes[5];
    for (int32_t i = 0; i < COUNT_OF(hashes); i++) {
        strike->mark.percent = 20 * i;
        hashes[i] = draw_in_black_and_white(set);
    }
    expect_all_different(hashes, COUNT_OF(hashes));
    set_free(set);
}

TEST(a_saucer_shows_its_charge_and_a_hero_the_queue_and_the_gauges) {
    Set *set = set_create();
    Hud *hud = &set->scene.hud;
    SceneActor *saucer = set_add(set, KIND(simple_saucer), (Point){300, 60});
    SceneActor *hero = set_add(set, KIND_CHARGED, middle);
    hero->player = 0;
    saucer->weapon.hull = saucer->kind;
    const struct {
        int32_t *value;
        int32_t next;
    } changes[] = {{&saucer->charge_percent, 50},
                   {&saucer->charge_percent, 100},
                   {&saucer->looks, LOOK_RESERVED},
                   {&saucer->looks, LOOK_OVERDUE},
                   {&saucer->weapon.rank, 1},
                   {&hud->next_charge_percent, 50},
                   {&hud->queue[0].hull, KIND(kite)},
                   {&hud->queue[1].hull, KIND(kite)},
                   {&hud->queue[2].hull, KIND(kite)},
                   {&hud->queue[0].hull, KIND(jelly)},
                   {&hud->players[0].call_lock_percent, 50},
                   {&hud->players[0].dash_percent, 50},
                   {&hero->weapon.hull, KIND(needle)},
                   {&hero->health_percent, 50},
                   {&hud->wing[0].hull, KIND(kite)},
                   {&hud->wing[2].hull, KIND(kite)}};
    uint64_t hashes[COUNT_OF(changes) + 1] = {set_draw_afresh(set)};
    for (int32_t i = 0; i < COUNT_OF(changes); i++) {
        *changes[i].value = changes[i].next;
        hashes[i + 1] = set_draw_afresh(set);
    }
    expect_all_different(hashes, COUNT_OF(hashes));
    set_free(set);
}

TEST(a_swarmer_shows_its_attack_but_no_mood_or_health) {
    Set *set = set_create();
    SceneActor *mite = set_add(set, KIND(mite), middle);
    const uint64_t calm = set_draw_afresh(set);
    mite->mood = MOOD_ALERT;
    mite->health_percent = 50;
    assert_true(set_draw_afresh(set) == calm);
    Canvas before = set_still(set);
    mite->mark = mark_at(MARK_BLOW, (Point){middle.x + 40, middle.y}, 14, 50);
    set_tick(set, NULL);
    assert_in_range(set_change_from(&before, set, 1).width, 3, TILE_ART / 2);
    canvas_free(&before);
    set_free(set);
}

TEST(fuel_is_seen_until_it_bursts_into_flame_and_a_wreck_is_its_hull) {
    Set *set = set_create();
    SceneActor *actor = set_add(set, KIND_FLAME, centre_of(square_of(middle)));
    for (int32_t is_burning = 0; is_burning < 2; is_burning++) {
        actor->pose = is_burning ? POSE_ATTACK : POSE_WARN;
        actor->carried_tile = TILE(oil);
        const uint64_t on_oil = set_draw_afresh(set);
        actor->carried_tile = TILE_WEB;
        assert_int_equal(set_draw_afresh(set) == on_oil, is_burning);
    }
    *actor = (SceneActor){.id = 1, KIND_WRECK, middle, .player = -1, .carried_kind = KIND(kite)};
    const uint64_t kite = set_draw_afresh(set);
    actor->carried_kind = KIND(jelly);
    assert_false(set_draw_afresh(set) == kite);
    set_free(set);
}

/* As the simulation tells of them. */
static Events kills_of_one_call(void) {
    static const EventType types[] = {EVENT_HIT, EVENT_KILLED, EVENT_CROSSFIRE, EVENT_SCORED,
                                      EVENT_TALLIED};
    static Event events[KILLS * COUNT_OF(types)];
    for (int32_t i = 0; i < COUNT_OF(events); i++) {
        const int32_t kill = i / COUNT_OF(types);
        const EventType type = types[i % COUNT_OF(types)];
        events[i] = (Event){(int32_t)type, .whom = KIND(goblin), .at = {middle.x + kill, middle.y},
                            .amount = type == EVENT_SCORED ? 100 : kill + 1};
    }
    return (Events){events, COUNT_OF(events)};
}

static const Tally *tally_of(const Tally tallies[MOST_TALLIES], int32_t kills) {
    int32_t i = 0;
    while (i < MOST_TALLIES - 1 && tallies[i].kills != kills) {
        i++;
    }
    assert_int_equal(tallies[i].kills, kills);
    return &tallies[i];
}

TEST(thirty_kills_give_one_count_that_climbs_and_one_score) {
    const Events events = kills_of_one_call();
    for (int32_t i = 0; i < events.count; i++) {
        assert_int_equal(tally_speaks_for((Events){&events.items[i], events.count - i}),
                         events.items[i].type != EVENT_TALLIED);
    }
    Tally tallies[MOST_TALLIES] = {0};
    tallies_feed(tallies, events);
    const Tally *tally = tally_of(tallies, KILLS);
    assert_int_equal(tally->score, 100 * KILLS);
    assert_in_range(tally->shown, 1, KILLS / 2);
    for (int32_t tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        tallies_feed(tallies, (Events){0});
    }
    assert_int_equal(tally->shown, KILLS);

    /* The next call has its own, while a fire goes on adding to the first. */
    const Event more[] = {{EVENT_TALLIED, .amount = 1}, {EVENT_TALLIED, .amount = KILLS + 1}};
    tallies_feed(tallies, (Events){more, COUNT_OF(more)});
    assert_int_equal(tally_of(tallies, 1)->score, 0);
    assert_ptr_equal(tally_of(tallies, KILLS + 1), tally);
}

TEST(a_hero_keeps_a_bright_rim_for_a_moment_after_leaving_a_mark) {
    Set *set = set_create();
    set_add(set, KIND_PLAIN, middle)->player = 0;
    const uint64_t plain = set_draw_afresh(set);
    set_add(set, KIND_STRIKE, middle)->mark = call_of(SHAPE_RING, ELEMENT_PLAIN, (Point){0, 0});
    set_tick(set, NULL);
    set->scene.actor_count--;
    set_wait(set, TICKS_PER_SECOND / 2);
    assert_false(set_draw(set) == plain);
    set_wait(set, TICKS_PER_SECOND / 2);
    assert_true(set_draw(set) == plain);
    set_free(set);
}

TEST(no_text_covers_a_boss) {
    Set *set = set_create();
    const Point places[] = {{640, 90}, {640, 660}, {middle.x, middle.y - 50}};
    SceneActor *boss = set_add(set, KIND(ogre_king), middle);
    set->options.shake_percent = 0;
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        boss->at = places[i];
        set->scene.hud.prompt = PROMPT_NONE;
        set_draw_afresh(set);
        Canvas bare = set_still(set);
        set->scene.hud.prompt = PROMPT_CALL;
        const Event events[] = {{EVENT_WAVE_BEGAN, .at = middle},
                                {EVENT_WHIFFED, .at = {middle.x, middle.y + 10}},
                                {EVENT_TALLIED, .at = middle, .amount = KILLS}};
        presenter_feed(set->presenter, &set->scene, (Events){events, 2});
        set_wait(set, 20);
        presenter_feed(set->presenter, &set->scene, (Events){&events[2], 1});
        assert_in_range(set_change_from(&bare, set, 1).height, CANVAS_HEIGHT / 3, CANVAS_HEIGHT);
        const Point feet = map_pixel_of(boss->at);
        assert_true(is_same_within(&bare, &set->canvas, (Rect){feet.x - 12, feet.y - 24, 24, 24}));
        canvas_free(&bare);
    }
    set_free(set);
}

static void land_a_line(Set *set, int32_t tick) {
    set->scene.tick = tick - 1;
    SceneActor *strike = set_add(set, KIND_STRIKE, middle);
    strike->mark = call_of(SHAPE_LINE, ELEMENT_FIRE, (Point){160, 0});
    set_tick(set, NULL);
    set->scene.actor_count = 0;
    set->scene.tick = tick;
    set_tick(set, &(Event){EVENT_STRUCK, .who_id = strike->id, .at = middle, .amount = KILLS});
}

TEST(a_scar_has_its_calls_shape_and_only_a_rewind_to_before_it_takes_it_away) {
    for (int32_t back_to = 90; back_to <= 110; back_to += 20) {
        Set *set = set_create();
        set->scene.tick = back_to;
        set_draw_afresh(set);
        Canvas clean = set_still(set);
        land_a_line(set, 100);
        set->scene.tick = 300;
        set_tick(set, NULL);
        set->scene.tick = back_to;
        set_draw_afresh(set);
        const Rect scar = difference_of(&clean, &set->canvas);
        assert_in_range(scar.width, back_to < 100 ? 0 : 190, back_to < 100 ? 0 : 200);

        strcpy(set->scene.label.id, "next");
        set_tick(set, NULL);
        assert_int_equal(set_change_from(&clean, set, 1).width, 0);
        canvas_free(&clean);
        set_free(set);
    }
}

TEST(a_big_kill_leaves_the_rest_of_the_screen_alone_if_flashes_and_shake_are_off) {
    for (int32_t is_on = 0; is_on < 2; is_on++) {
        Set *set = set_create();
        set->options.flashes = is_on;
        set->options.shake_percent = 100 * is_on;
        set->scene.tick = 100;
        set_draw_afresh(set);
        Canvas calm = set_still(set);
        land_a_line(set, 100);
        set_draw(set);
        assert_int_equal(is_same_within(&calm, &set->canvas, (Rect){0, 0, 100, 300}), !is_on);
        canvas_free(&calm);
        set_free(set);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_footprint_is_painted_just_where_its_shot_hits),
        cmocka_unit_test(
            every_shape_and_element_is_told_apart_without_colour_and_so_is_its_preview),
        cmocka_unit_test(the_beat_shows_through_a_crowd),
        cmocka_unit_test(a_saucer_shows_its_charge_and_a_hero_the_queue_and_the_gauges),
        cmocka_unit_test(a_swarmer_shows_its_attack_but_no_mood_or_health),
        cmocka_unit_test(fuel_is_seen_until_it_bursts_into_flame_and_a_wreck_is_its_hull),
        cmocka_unit_test(thirty_kills_give_one_count_that_climbs_and_one_score),
        cmocka_unit_test(a_hero_keeps_a_bright_rim_for_a_moment_after_leaving_a_mark),
        cmocka_unit_test(no_text_covers_a_boss),
        cmocka_unit_test(a_scar_has_its_calls_shape_and_only_a_rewind_to_before_it_takes_it_away),
        cmocka_unit_test(
            a_big_kill_leaves_the_rest_of_the_screen_alone_if_flashes_and_shake_are_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
