/* Packs in the window: listed, played, installed and reloaded. */
#include "app/rig.h"
#include "base/platform/folder.h"
#include "packs/workshop.h"

#define PACKS DATA_FOLDER "/packs"

static const char moon[] = "[pack]\ntitle = Red Moon\nlevels = landing, crater\n"
                           "[story start]\nbefore = landing\ntext = It is red.\n"
                           "picture = temple, imp move west 20 0, chest 0 0\n"
                           "[story end]\ntext = It is over.\n";

static const char level[] = "alarm: none\nfinale: none\n[map]\n#A..$#.#\n[things]\nimp 6 0\n";

static void write_moon(const char *folder) {
    sandbox_write(short_text("%s/pack.ini", folder).text, moon);
    sandbox_write(short_text("%s/kinds.ini", folder).text, "[kind imp]\nlike = goblin\n");
    sandbox_write(short_text("%s/levels/landing.txt", folder).text, level);
    sandbox_write(short_text("%s/levels/crater.txt", folder).text, level);
}

static void open_title(void) {
    static Path trace;
    assert_true(path_format(&trace, NULL, "%s", sandbox_path("trace")));
    rig_launch(&(AppLaunch){
        .options = run_default_options(rig_catalogue()), .trace_path = trace.text, .ticks = -1});
}

static void assert_traced(const char *words) {
    assert_has_words(sandbox_read("trace"), words);
}

static void open_packs_menu(void) {
    open_title();
    rig_choose("Modes");
    rig_choose("Packs");
    rig_ticks(TICKS_PER_SECOND);
}

/* Hidden ones too. */
static int32_t count_all(const char *folder) {
    Buffer names = {0};
    assert_true(folder_list(sandbox_path(folder), &names, NULL));
    const int32_t count = ROW_COUNT(FileName, names);
    buffer_free(&names);
    return count;
}

TEST(a_pack_is_played_in_order_with_its_stories_and_keeps_its_own_progress) {
    write_moon(PACKS "/moon");
    open_packs_menu();
    assert_string_equal(rig_item("Red Moon")->value, "0 of 2");
    rig_choose("Red Moon");
    rig_choose("Play");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("story");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->game->scene->label.id, "moon:landing");
    rig_autoplay();
    rig_choose("Next raid");
    assert_screen("play");
    assert_string_equal(app->game->scene->label.id, "moon:crater");
    rig_autoplay();
    rig_choose("The end");
    assert_screen("story");
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_item("Play")->value, "2 of 2");
    assert_int_equal(profile_table(app->store, "moon", mode_id(&campaign_mode)).count, 2);
    assert_true(
        profile_has_met(app->store, app->content, content_find(app->content, SORT_KIND, "imp")));
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_screen("packs");
    assert_int_equal(progress_of(app->store, app->content).won, 0);
    assert_int_equal(profile_table(app->store, "", mode_id(&campaign_mode)).count, 0);
}

TEST(a_named_pack_opens_on_its_page) {
    write_moon("moon");
    rig_name_pack(sandbox_path("moon"));
    rig_open(NULL);
    assert_screen("pack");
    assert_string_equal(app->content->pack_name, "moon");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_screen("title");
}

TEST(a_broken_pack_is_listed_with_its_cause) {
    sandbox_write(PACKS "/bad/pack.ini", "[pack]\ntitel = Bad\n");
    sandbox_write(PACKS "/junk.zip", "not a zip");
    write_moon(PACKS "/moon");
    sandbox_write(PACKS "/moon.zip", "");
    open_packs_menu();
    assert_string_equal(rig_item("junk.zip")->value, "Broken");
    rig_choose("bad");
    assert_traced("bad/pack.ini:2: [pack] has no key `titel`");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_choose("moon.zip");
    assert_traced("has the same name");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_choose("Red Moon");
    assert_screen("pack");
}

TEST(of_many_packs_only_those_in_sight_are_read) {
    for (int32_t i = 0; i < 300; i++) {
        char text[64];
        snprintf(text, sizeof text, "[pack]\ntitle = Pack %d\n", i);
        sandbox_write(short_text(PACKS "/p%03d/pack.ini", i).text, text);
    }
    open_packs_menu();
    const Menu *menu = &app->screens.top->menu;
    assert_string_equal(menu->items[0].label, "Pack 0");
    assert_string_equal(menu->items[299].label, "p299");
    rig_tap(SDL_SCANCODE_UP);
    rig_ticks(TICKS_PER_SECOND);
    assert_string_equal(menu_selected(menu)->label, "Pack 299");
}

TEST(a_dropped_folder_or_zip_is_installed_and_opened) {
    write_moon("moon");
    put_zip(sandbox_path("sun.zip"), (const char *const[]){"sun-1.0/pack.ini", "[pack]\n", NULL});
    open_title();
    rig_drop(sandbox_path("moon/"));
    assert_screen("pack");
    assert_string_equal(sandbox_read(PACKS "/moon/pack.ini"), moon);
    rig_drop(sandbox_path("sun.zip"));
    assert_string_equal(app->content->pack_name, "sun");
    rig_drop(sandbox_path("moon"));
    assert_screen("pack");
    assert_traced("Red Moon is installed already");
    assert_int_equal(count_all(PACKS), 2);
}

TEST(a_pack_dropped_on_a_game_leaves_it_paused) {
    write_moon("moon");
    rig_open("1-1");
    rig_drop(sandbox_path("moon"));
    assert_screen("pause");
    assert_string_equal(sandbox_read(PACKS "/moon/pack.ini"), moon);
}

TEST(a_pack_with_any_mistake_is_not_installed) {
    const char *const faults[][2] = {
        {"moon/levels/crater.txt", "[map]\n#A.$#\n[things]\nnobody 2 0\n"},
        {"moon/art/imp.txt", "[imp.idle]\n???\n"},
        {"moon/more.ini", "[kind]\n"}};
    open_title();
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        write_moon("moon");
        sandbox_write(faults[i][0], faults[i][1]);
        rig_drop(sandbox_path("moon"));
        assert_screen("dialog");
        assert_traced(short_text("%s:", faults[i][0]).text);
        rig_tap(SDL_SCANCODE_RETURN);
        assert_true(file_remove(sandbox_path(faults[i][0]), NULL));
    }
    assert_int_equal(count_all(PACKS), 0);
}

TEST(a_copy_that_fails_halfway_leaves_nothing) {
    put_zip(sandbox_path("odd.zip"), (const char *const[]){"pack.ini", "[pack]\n", "x", "a file",
                                                           "x/y", "within a file", NULL});
    open_title();
    rig_drop(sandbox_path("odd.zip"));
    assert_screen("dialog");
    assert_int_equal(count_all(PACKS), 0);
}

TEST(an_edited_pack_is_replaced_only_when_asked_and_then_is_kept_aside) {
    write_moon("moon");
    write_moon(PACKS "/moon");
    sandbox_write(PACKS "/moon/levels/crater.txt", "name: Mine\n[map]\n#A.$#\n");
    open_title();
    rig_drop(sandbox_path("moon"));
    rig_tap(SDL_SCANCODE_RETURN);
    assert_has_words(sandbox_read(PACKS "/moon/levels/crater.txt"), "Mine");
    rig_drop(sandbox_path("moon"));
    rig_choose("Replace it");
    assert_screen("pack");
    assert_string_equal(sandbox_read(PACKS "/moon/levels/crater.txt"), level);
    Buffer names = {0};
    assert_true(folder_list(sandbox_path(DATA_FOLDER "/replaced-packs"), &names, NULL));
    const ShortText kept =
        short_text(DATA_FOLDER "/replaced-packs/%s/levels/crater.txt", buffer_text(&names));
    buffer_free(&names);
    assert_has_words(sandbox_read(kept.text), "Mine");
}

TEST(a_pack_in_play_reloads_and_a_bad_save_keeps_the_old) {
    write_moon(PACKS "/moon");
    rig_open("moon:landing");
    const Kind imp = content_find(app->content, SORT_KIND, "imp");
    sandbox_write(PACKS "/moon/kinds.ini", "[kind imp]\nlike = goblin\nhealth = 77\n");
    rig_ticks(TICKS_PER_SECOND);
    assert_int_equal(app->game->run.world->tuning.kinds[imp].health, 77);
    sandbox_write(PACKS "/moon/kinds.ini", "[kind imp]\nlike = gobbler\n");
    rig_wait_for_screen("dialog");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_ticks(5);
    assert_screen("play");
    assert_int_equal(app->content->tuning.kinds[imp].health, 77);
    sandbox_write(PACKS "/moon/kinds.ini", "[kind imp]\nlike = goblin\nhealth = 5\n");
    rig_ticks(TICKS_PER_SECOND);
    assert_int_equal(app->game->run.world->tuning.kinds[imp].health, 5);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Save, go to title");
    Buffer games = {0};
    assert_true(saved_games_list(app->store, &games, NULL));
    assert_int_equal(ROW_COUNT(SavedGame, games), 1);
    buffer_free(&games);
}

TEST(a_packs_page_follows_its_files) {
    write_moon("moon");
    rig_name_pack(sandbox_path("moon"));
    rig_open(NULL);
    sandbox_write("moon/pack.ini", "[pack]\ntitle = Blue Moon\nlevels = crater\n");
    rig_ticks(TICKS_PER_SECOND);
    assert_string_equal(app->content->pack.named.title, "Blue Moon");
    assert_string_equal(rig_item("Play")->value, "0 of 1");
}

TEST(a_save_whose_pack_is_gone_says_so_and_waits_for_it) {
    write_moon(PACKS "/moon");
    rig_open("moon:landing");
    rig_ticks(10);
    rig_close();
    assert_true(file_rename(sandbox_path(PACKS "/moon"), sandbox_path("moon"), NULL));
    open_title();
    rig_choose("Saved games");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_traced("`moon`");
    rig_choose("Continue it");
    assert_screen("dialog");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(file_rename(sandbox_path("moon"), sandbox_path(PACKS "/moon"), NULL));
    rig_choose("Continue");
    assert_string_equal(app->game->scene->label.id, "moon:landing");
}

TEST(the_map_reaches_every_level_of_the_longest_pack) {
    Buffer data = {0};
    for (int32_t i = 0; i < PACK_MAX_LEVELS; i += 50) {
        buffer_printf(&data, "[story s%d]\nbefore = n%d\ntext = Onward.\n", i, i);
    }
    buffer_printf(&data, "[pack]\nlevels = ");
    for (int32_t i = 0; i < PACK_MAX_LEVELS; i++) {
        sandbox_write(short_text("long/levels/n%d.txt", i).text, "[map]\n#A.$#\n");
        buffer_printf(&data, "n%d, ", i);
    }
    sandbox_write("long/pack.ini", buffer_text(&data));
    buffer_free(&data);
    rig_name_pack(sandbox_path("long"));
    rig_open(NULL);
    rig_spare_drawing();
    rig_choose("Play");
    const Menu *menu = &app->screens.top->menu;
    for (int32_t i = 0; i < PACK_MAX_LEVELS; i++) {
        assert_int_equal(menu_selected(menu)->id, i);
        assert_true(rect_contains((Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT},
                                  rect_centre(menu_selected(menu)->rect)));
        router_handle(
            app, &(Gesture){.command = COMMAND_RIGHT, .device = DEVICE_NONE, .repeated = true});
    }
}

TEST(the_bestiary_scrolls_to_every_kind) {
    Buffer data = {0};
    for (int32_t i = 0; i < 100; i++) {
        buffer_printf(&data, "[kind imp_%d]\nlike = goblin\n", i);
    }
    sandbox_write("zoo/kinds.ini", buffer_text(&data));
    buffer_free(&data);
    sandbox_write("zoo/pack.ini", "[pack]\n");
    rig_name_pack(sandbox_path("zoo"));
    rig_open(NULL);
    rig_choose("Bestiary");
    const Menu *menu = &app->screens.top->menu;
    assert_true(menu->count > 100);
    while (!app->content->kinds[menu->selected_id].is_boss) {
        rig_tap(SDL_SCANCODE_DOWN);
        assert_true(menu_item_rect(menu, menu_selected(menu)).height > 0);
    }
    assert_true(menu->scroll > 0);
}

TEST(a_long_story_is_told_a_page_at_a_time) {
    write_moon("moon");
    sandbox_write("moon/pack.ini", "[pack]\nlevels = crater\n[story start]\nbefore = crater\nmusic "
                                   "= boss\ntext = Один\n\n  two\n\n  three\n\n  four\n");
    rig_name_pack(sandbox_path("moon"));
    rig_open(NULL);
    rig_choose("Play");
    rig_tap(SDL_SCANCODE_RETURN);
    for (int32_t page = 0; page < 2; page++) {
        rig_ticks(TICKS_PER_SECOND);
        assert_screen("story");
        rig_tap(SDL_SCANCODE_RETURN);
    }
    assert_screen("heroes");
}

TEST(a_mistake_in_a_story_is_told_by_file_and_line) {
    const char *const faults[][2] = {
        {"picture = abey", "there is no world `abey`; did you mean `abbey`?"},
        {"picture = abbey, gobbler 0 0", "there is no kind, tile or perk `gobbler`"},
        {"picture = abbey, goblin", "write the figure `goblin` as"},
        {"picture = abbey, goblin dance 0 0", "`dance` is not one of: idle, move"},
        {"picture = abbey, goblin 0 999", "the figure `goblin` must end with X"},
        {"music = lullaby", "there is no music `lullaby`"},
    };
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        Error error;
        char text[256];
        snprintf(text, sizeof text, "[pack]\n[story end]\ntext = So.\n%s\n", faults[i][0]);
        sandbox_write("moon/pack.ini", text);
        assert_null(catalogue_open(sandbox_path("moon"), &error));
        assert_has_words(error.message, short_text("moon/pack.ini:4: %s", faults[i][1]).text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_pack_is_played_in_order_with_its_stories_and_keeps_its_own_progress),
        RIG_TEST(a_named_pack_opens_on_its_page),
        RIG_TEST(a_broken_pack_is_listed_with_its_cause),
        RIG_TEST(of_many_packs_only_those_in_sight_are_read),
        RIG_TEST(a_dropped_folder_or_zip_is_installed_and_opened),
        RIG_TEST(a_pack_dropped_on_a_game_leaves_it_paused),
        RIG_TEST(a_pack_with_any_mistake_is_not_installed),
        RIG_TEST(a_copy_that_fails_halfway_leaves_nothing),
        RIG_TEST(an_edited_pack_is_replaced_only_when_asked_and_then_is_kept_aside),
        RIG_TEST(a_pack_in_play_reloads_and_a_bad_save_keeps_the_old),
        RIG_TEST(a_packs_page_follows_its_files),
        RIG_TEST(a_save_whose_pack_is_gone_says_so_and_waits_for_it),
        RIG_TEST(the_map_reaches_every_level_of_the_longest_pack),
        RIG_TEST(the_bestiary_scrolls_to_every_kind),
        RIG_TEST(a_long_story_is_told_a_page_at_a_time),
        RIG_TEST(a_mistake_in_a_story_is_told_by_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
