/* The Expedition's screens, by keyboard, pad and mouse. */
#include "app/ending.h"
#include "app/expedition_rig.h"
#include "sim/rules.h"
#include "store/past_runs.h"

static const Offer *offer(void) {
    return &rig_hud()->offer;
}

static const MenuItem *item_at(int32_t index) {
    return &app->screens.top->menu.items[index];
}

static void click(const MenuItem *item) {
    rig_click(rect_centre(item->rect), SDL_BUTTON_LEFT);
    rig_ticks(1);
}

static const World *world(void) {
    return app->game->run.world;
}

/* The start screen lists four buttons, the heroes, the hero's wings, and the heats. */
enum {
    FIRST_HERO = 4,
    FIRST_WING = FIRST_HERO + HERO_KINDS,
    FIRST_HEAT = FIRST_WING + 3,
};

TEST(the_title_leads_to_the_expedition_once_the_first_raid_is_won) {
    rig_open(NULL);
    assert_string_equal(menu_selected(&app->screens.top->menu)->label, "Play");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_autoplay();
    assert_screen("results");
    router_go(app, next_screen(SCREEN_TITLE));
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("expedition");
    const SDL_Scancode keys[] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_RETURN};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        rig_tap(keys[i]);
    }
    assert_screen("play");
    assert_int_equal(rig_hud()->players[0].kind, KIND_CHARGED);
    assert_ptr_equal(run_mode(&app->game->run), &expedition_mode);
}

TEST(a_locked_wing_or_heat_is_refused_until_it_is_earned_and_then_remembered) {
    rig_open(NULL);
    rig_spare_drawing();
    for (int32_t has_earned = 0; has_earned <= 1; has_earned++) {
        router_go(app, (Next){.opens = {SCREEN_TITLE, SCREEN_EXPEDITION}});
        click(item_at(FIRST_HERO + 2));
        click(item_at(FIRST_WING + 1));
        click(item_at(FIRST_HEAT + 3));
        click(rig_item("Set out"));
        assert_int_equal(rig_hud()->players[0].kind, KIND_FLYING);
        assert_int_equal(rig_hud()->wing[0].hull, has_earned ? KIND(kite) : KIND(fast_ship));
        assert_int_equal(rig_hud()->heat, 3 * has_earned);
        expedition_note_every_feat();
    }
    router_go(app, (Next){.opens = {SCREEN_TITLE, SCREEN_EXPEDITION}});
    rig_choose("Set out");
    assert_int_equal(rig_hud()->wing[0].hull, KIND(kite));
    assert_int_equal(rig_hud()->heat, 3);
}

TEST(a_shop_stays_open_and_is_as_it_was_left_after_quitting) {
    expedition_open();
    expedition_reach(OFFER_SHOP, 1000);
    const int32_t money = rig_hud()->money;
    const OfferRow ware = offer()->rows[1];
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_RETURN); /* it is sold now */
    assert_screen("offer");
    assert_int_equal(app->screens.top->menu.selected_id, 1);
    assert_int_equal(rig_hud()->money, money - ware.price);
    const Offer left = *offer();
    rig_close();

    rig_open(NULL);
    rig_spare_drawing();
    rig_choose("Continue");
    rig_wait_for_screen("offer");
    assert_memory_equal(offer(), &left, sizeof left);
    assert_int_equal(perks_stacks(world(), ware.perk), 1);
    assert_int_equal(rig_hud()->money, money - ware.price);
    click(rig_item("New perks"));
    assert_false(item_at(1)->disabled);
    click(rig_item("Move on"));
    assert_screen("route");
}

TEST(a_pad_takes_a_prize_and_a_way_but_no_stop_further_on) {
    expedition_open();
    expedition_reach(OFFER_PRIZE, 0);
    const Perk prize = offer()->rows[0].perk;
    SDL_Joystick *pad = rig_plug_pad();
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen("route");
    assert_int_equal(perks_stacks(world(), prize), 1);
    rig_ticks(MASH_GAP_TICKS + 1);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen("route");
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen("play");
    assert_int_equal(rig_hud()->depth, 2);
    assert_int_equal(world()->run.route.columns[1].lane, 2);
}

TEST(friends_choose_in_turn) {
    expedition_open();
    SDL_Joystick *pad = rig_plug_pad();
    rig_tap(SDL_SCANCODE_LEFT);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_START);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    rig_ticks(2);
    assert_int_equal(seats_count(&app->seats), 2);
    expedition_reach(OFFER_PRIZE, 0);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen("offer");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("route");
    rig_ticks(MASH_GAP_TICKS + 1);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen("play");
}

TEST(the_end_is_on_the_disk_when_it_is_shown_and_its_seed_can_be_played_again) {
    expedition_open();
    rig_autoplay();
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("play");
    superhero_set_health(&app->game->run.world->players[0].hero, 1, NULL);
    rig_wait_for_screen("expedition_end");
    const int32_t score = rig_hud()->score;
    assert_true(rig_hud()->best_call > 0);
    assert_true(painter_draw(app, NULL));

    Store *reread = store_open(rig_catalogue(), NULL);
    int32_t count = 0;
    const PastRun *run = past_runs(reread, &count);
    assert_int_equal(count, 1);
    assert_int_equal(run->outcome, OUTCOME_LOST);
    assert_int_equal(run->score, score);
    store_close(reread);

    rig_choose("Change name");
    assert_screen("entry");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("New run");
    rig_choose("Past runs");
    rig_choose("Fell in raid 2");
    assert_screen("play");
    assert_int_equal(hud_seed(rig_hud()), EXPEDITION_SEED);
}

TEST(the_time_of_a_run_stops_at_its_end_and_is_never_negative) {
    expedition_open();
    rig_ticks(TICKS_PER_SECOND);
    const int32_t end = app->game->scene->tick;
    rules_finish(app->game->run.world, OUTCOME_LOST);
    rig_ticks(10);
    assert_int_equal(ending_run_ticks(app), end);
    app->game->run.world->level.over_ticks += 2 * end;
    rig_ticks(1);
    assert_int_equal(ending_run_ticks(app), 0);
}

/* Only a forged save has one. */
TEST(a_route_with_no_stops_is_still_drawn) {
    expedition_open();
    RouteMap *route = &app->game->run.world->run.route;
    for (int32_t i = ROUTE_LANES; i < ROUTE_DEPTH * ROUTE_LANES; i++) {
        route->columns[i / ROUTE_LANES].stops[i % ROUTE_LANES].danger = 0;
    }
    expedition_reach(OFFER_ROUTE, 0);
    assert_true(painter_draw(app, NULL));
}

TEST(the_hud_shows_the_purse_beside_the_wing) {
    expedition_open();
    rig_ticks(TICKS_PER_SECOND);
    Colour pips[2];
    for (int32_t greed = 0; greed <= 1; greed++) {
        app->game->run.world->level.greed = greed;
        rig_ticks(1);
        assert_true(painter_draw(app, NULL));
        pips[greed] =
            *canvas_at(&app->painter.canvas, 124, CANVAS_HEIGHT - HUD_HEIGHT / ART_PX - 10);
    }
    assert_int_equal(pips[0], COLOUR_DUSK);
    assert_int_equal(pips[1], COLOUR_RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_title_leads_to_the_expedition_once_the_first_raid_is_won),
        RIG_TEST(a_locked_wing_or_heat_is_refused_until_it_is_earned_and_then_remembered),
        RIG_TEST(a_shop_stays_open_and_is_as_it_was_left_after_quitting),
        RIG_TEST(a_pad_takes_a_prize_and_a_way_but_no_stop_further_on),
        RIG_TEST(friends_choose_in_turn),
        RIG_TEST(a_route_with_no_stops_is_still_drawn),
        RIG_TEST(the_time_of_a_run_stops_at_its_end_and_is_never_negative),
        RIG_TEST(the_hud_shows_the_purse_beside_the_wing),
        RIG_TEST(the_end_is_on_the_disk_when_it_is_shown_and_its_seed_can_be_played_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
