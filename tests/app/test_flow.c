/* From screen to screen, as a player goes. */
#include <string.h>

#include "app/rig.h"

static void open_seeded(const char *what) {
    rig_launch(&(AppLaunch){.what = what,
                            .options = run_default_options(rig_catalogue()),
                            .has_seed = true,
                            .ticks = -1});
    app_set_setting(app, SETTING_INVULNERABLE, 1);
}

static void click_on(const char *label) {
    rig_click(rect_centre(rig_item(label)->rect), SDL_BUTTON_LEFT);
}

TEST(the_mouse_opens_and_leaves_each_menu) {
    const char *const labels[] = {"Modes", "Scores", "Bestiary", "Options", "Credits"};
    const char *const names[] = {"modes", "scores", "bestiary", "options", "credits"};
    rig_open(NULL);
    for (int32_t index = 0; index < COUNT_OF(labels); index++) {
        click_on(labels[index]);
        assert_screen(names[index]);
        rig_click((Point){30, 24}, SDL_BUTTON_LEFT);
        assert_screen("title");
    }
    click_on("Options");
    const Rect gauge = menu_gauge_rect(rig_item("Music")->rect);
    rig_click(rect_centre(gauge), SDL_BUTTON_LEFT);
    assert_int_equal(app_setting(app, SETTING_MUSIC), 50);
}

TEST(a_win_earns_a_named_score_opens_the_next_raid_and_fills_the_bestiary) {
    open_seeded("1-1");
    assert_false(progress_is_open(app->store, app->content, 1));
    rig_autoplay();
    assert_screen("results");
    const int32_t score = rig_hud()->score;
    rig_choose("Change name");
    rig_type("Zoë!");
    rig_tap(SDL_SCANCODE_BACKSPACE);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->game->scene->label.id, "1-2");
    rig_close();

    rig_open(NULL);
    const ScoreTable table = profile_table(app->store, "", mode_id(&campaign_mode));
    assert_int_equal(table.count, 1);
    assert_string_equal(table.rows[0].name, "Zoë");
    assert_int_equal(table.rows[0].score, score);
    assert_true(table.rows[0].assisted);
    assert_int_equal(progress_of(app->store, app->content).next, 1);
    assert_true(profile_has_met(app->store, app->content, KIND(goblin)));
    assert_false(profile_has_met(app->store, app->content, KIND(mothership)));
}

TEST(a_boss_leads_to_a_story_and_the_last_one_to_the_ending) {
    open_seeded("1-6");
    rig_autoplay();
    rig_choose("Next raid");
    assert_screen("story");
    rig_ticks(TICKS_PER_SECOND);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_string_equal(app->game->scene->label.id, "2-1");
    assert_int_equal(app->game->scene->tick, 1);
    rig_close();

    open_seeded("5-6");
    rig_autoplay();
    rig_choose("The end");
    const char *const screens[] = {"story", "credits", "title"};
    for (int32_t index = 0; index < COUNT_OF(screens); index++) {
        assert_screen(screens[index]);
        rig_tap(SDL_SCANCODE_ESCAPE);
    }
    assert_true(profile_level(app->store, "5-6").won);
}

TEST(a_locked_raid_cannot_be_chosen) {
    rig_open(NULL);
    rig_choose("Modes");
    rig_choose("Campaign");
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("world_map");
    rig_tap(SDL_SCANCODE_LEFT);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("story");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(rig_hud()->players[0].kind, KIND_CHARGED);
}

TEST(endless_offers_perks_and_goes_deeper_with_the_one_chosen) {
    open_seeded("endless");
    rig_autoplay();
    assert_screen("offer");
    const Perk second = rig_hud()->offer.rows[1].perk;
    rig_tap(SDL_SCANCODE_SPACE);
    assert_screen("offer"); /* that was a last punch, not a choice */
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("play");
    assert_int_equal(rig_hud()->perks[0], second);
    assert_int_equal(rig_hud()->depth, 2);
}

TEST(a_game_that_was_saved_among_the_perks_goes_on) {
    open_seeded("endless");
    rig_autoplay();
    rig_close();
    rig_open(NULL);
    rig_choose("Continue");
    rig_wait_for_screen("offer");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_ticks(READY_TICKS);
    assert_screen("play");
    assert_int_equal(rig_hud()->depth, 2);
}

TEST(each_mode_starts_from_its_menu) {
    const char *const labels[] = {"Endless", "Daily", "Invasion", "Dungeon"};
    rig_open(NULL);
    for (int32_t index = 0; index < COUNT_OF(labels); index++) {
        rig_choose("Modes");
        rig_choose(labels[index]);
        rig_tap(SDL_SCANCODE_RETURN); /* the hero, where there is one */
        assert_screen("play");
        assert_string_equal(run_mode(&app->game->run)->title, labels[index]);
        assert_int_equal(app->painter.canvas.width, rig_hud()->rules == RULES_INVASION ? 400 : 640);
        rig_tap(SDL_SCANCODE_ESCAPE);
        rig_choose("Save, go to title");
    }
}

TEST(every_mode_in_the_menu_has_a_picture_that_reads) {
    for (Mode mode = 0; mode < mode_class_count; mode++) {
        Diorama picture;
        Error error;
        if (mode_classes[mode]->about != NULL &&
            !diorama_read(&picture, testing_content(), mode_classes[mode]->picture, &error)) {
            fail_msg("%s: %s", mode_classes[mode]->name, error.message);
        }
    }
}

TEST(the_last_of_a_thousand_levels_can_be_chosen) {
    for (int32_t i = 0; i < 1000; i++) {
        sandbox_write(short_text(DATA_FOLDER "/levels/%03d.txt", i).text, "[map]\n#A..$#\n");
    }
    rig_open(NULL);
    rig_choose("Modes");
    rig_choose("Your levels");
    rig_tap(SDL_SCANCODE_UP);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_non_null(strstr(app->game->plan.what.text, "/999.txt"));
}

TEST(a_level_in_the_data_folder_is_listed_and_plays) {
    sandbox_write(DATA_FOLDER "/levels/Château.TXT", "name: Mine\n[map]\n#A..$#\n");
    sandbox_write(DATA_FOLDER "/levels/tiles.png", "");
    rig_open(NULL);
    rig_choose("Modes");
    rig_choose("Your levels");
    assert_int_equal(app->screens.top->menu.count, 1);
    rig_choose("Mine");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->game->scene->label.name, "Mine");
}

TEST(a_dropped_file_plays_and_a_bad_one_spoils_nothing) {
    rig_open(NULL);
    rig_drop(sandbox_arena());
    assert_string_equal(app->game->scene->label.name, "Arena");
    rig_drop(sandbox_path("missing.txt"));
    assert_screen("dialog");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("play");
    assert_string_equal(app->game->scene->label.name, "Arena");
}

TEST(enter_retries_while_the_hero_is_still_falling) {
    rig_open(sandbox_death_trap());
    while (!game_is_over(app->game)) {
        rig_ticks(1);
    }
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("play");
    assert_int_equal(app->game->scene->tick, 1);
}

TEST(a_level_id_from_a_save_is_never_taken_for_a_path) {
    static Scene scene;
    open_seeded("1-2");
    scene = *app->game->scene;
    assert_string_equal(plan_of_scene(app, &scene).what.text, "1-2");
    strcpy(scene.label.id, "../notes.txt");
    assert_string_equal(plan_of_scene(app, &scene).what.text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_mouse_opens_and_leaves_each_menu),
        RIG_TEST(a_win_earns_a_named_score_opens_the_next_raid_and_fills_the_bestiary),
        RIG_TEST(a_boss_leads_to_a_story_and_the_last_one_to_the_ending),
        RIG_TEST(a_locked_raid_cannot_be_chosen),
        RIG_TEST(endless_offers_perks_and_goes_deeper_with_the_one_chosen),
        RIG_TEST(a_game_that_was_saved_among_the_perks_goes_on),
        RIG_TEST(each_mode_starts_from_its_menu),
        RIG_TEST(every_mode_in_the_menu_has_a_picture_that_reads),
        RIG_TEST(the_last_of_a_thousand_levels_can_be_chosen),
        RIG_TEST(a_level_in_the_data_folder_is_listed_and_plays),
        RIG_TEST(a_dropped_file_plays_and_a_bad_one_spoils_nothing),
        RIG_TEST(enter_retries_while_the_hero_is_still_falling),
        RIG_TEST(a_level_id_from_a_save_is_never_taken_for_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
