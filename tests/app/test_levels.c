/* Making levels with the game open. */
#include <stdlib.h>
#include <string.h>

#include "app/rig.h"
#include "app/screen.h"

enum {
    RELOAD_TICKS = 45 /* a file is taken to be whole when two looks at it agree */
};

static void assert_rows(const char *expected) {
    const Menu *menu = &app->screens.top->menu;
    Buffer labels = {0};
    for (int32_t i = 0; i < menu->count; i++) {
        buffer_printf(&labels, "%s;", menu->items[i].label);
    }
    assert_string_equal(buffer_text(&labels), expected);
    buffer_free(&labels);
}

TEST(your_levels_are_listed_by_name_in_natural_order_with_subfolders) {
    sandbox_write(DATA_FOLDER "/levels/raid10.txt", "name: Ten\nA$");
    sandbox_write(DATA_FOLDER "/levels/Raid2.txt", "name: Two\nA$");
    sandbox_write(DATA_FOLDER "/levels/raid3.tmx", "<map");
    sandbox_write(DATA_FOLDER "/levels/tiles.json", "{\"type\":\"tileset\"}");
    sandbox_write(DATA_FOLDER "/levels/images/tiles.png", "");
    sandbox_write(DATA_FOLDER "/levels/caves/a.txt", "A$");
    sandbox_write(DATA_FOLDER "/levels/woods/deep/b.csv", "name;Glade\nA;.;$");
    rig_open(NULL);
    rig_choose("Modes");
    rig_choose("Your levels");
    assert_rows("caves;woods;Two;raid3;Ten;");
    rig_choose("woods");
    assert_rows("deep;");
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_string_equal(menu_selected(&app->screens.top->menu)->label, "woods");
    rig_choose("woods");
    rig_choose("deep");
    rig_choose("Glade");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(app->game->scene->label.name, "Glade");
}

TEST(a_broken_level_opens_the_window_and_plays_once_it_is_mended) {
    RunOptions options = run_default_options(rig_catalogue());
    options.difficulty = DIFFICULTY_HARD;
    const char *path = sandbox_write("yard.txt", "A#$");
    rig_launch(&(AppLaunch){.what = path, .options = options, .ticks = -1});
    assert_screen("dialog");
    sandbox_write("yard.txt", "A.#$");
    rig_ticks(RELOAD_TICKS);
    assert_screen("dialog");
    assert_null(app->screens.top->below);
    sandbox_write("yard.txt", "A.....$");
    rig_ticks(RELOAD_TICKS);
    assert_screen("play");
    assert_int_equal(rig_hud()->difficulty, DIFFICULTY_HARD);
}

TEST(leaving_it_broken_is_a_failure) {
    rig_open(sandbox_write("yard.txt", "A#$"));
    rig_tap(SDL_SCANCODE_RETURN);
    assert_true(app->quitting);
    Error error;
    assert_false(app_close(app, &error));
    free(app);
    app = NULL;
    assert_non_null(strstr(error.message, "yard.txt:1: the gold at 2,0 is unreachable"));
}

static TileId middle_top(void) {
    return app->game->scene->terrain.cells[4].top;
}

TEST(a_map_reloads_when_its_tileset_or_image_is_saved) {
    static const char tileset[] =
        "<tileset tilewidth='8'><image source='tiles.png'/><tile id='0' type='%s'/></tileset>";
    sandbox_write("tiles.tsx", short_text(tileset, "web").text);
    rig_open(sandbox_write(
        "map.tmx",
        "<map width='9' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
        "source='tiles.tsx'/>"
        "<layer><data encoding='csv'>0,0,0,0,1,0,0,0,0</data></layer>"
        "<objectgroup><object type='hero'/><object type='gold' x='16'/></objectgroup></map>"));
    assert_int_equal(middle_top(), TILE(web));
    sandbox_write("tiles.tsx", short_text(tileset, "statue").text);
    rig_ticks(RELOAD_TICKS);
    assert_int_equal(middle_top(), TILE(statue));
    rig_ticks(4 * RELOAD_TICKS);
    assert_true(app->game->scene->tick > RELOAD_TICKS);
    sandbox_write("tiles.png", "it was missing until now");
    rig_ticks(RELOAD_TICKS);
    assert_true(app->game->scene->tick < RELOAD_TICKS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(your_levels_are_listed_by_name_in_natural_order_with_subfolders),
        RIG_TEST(a_broken_level_opens_the_window_and_plays_once_it_is_mended),
        RIG_TEST(leaving_it_broken_is_a_failure),
        RIG_TEST(a_map_reloads_when_its_tileset_or_image_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
