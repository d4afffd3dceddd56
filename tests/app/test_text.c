/* On every screen, with every item selected: no text is cut, overlaps, or leaves the canvas. */
#include <stdarg.h>

#include "app/rig.h"
#include "app/screens/watch.h"

int32_t real_draw(Font *font, Canvas *canvas, Point at, TextStyle style,
                  const char *text) __asm__("__real_font_draw");
int32_t real_wrapped(Font *font, Canvas *canvas, Rect box, TextStyle style,
                     const char *text) __asm__("__real_font_draw_wrapped");
int32_t spy_draw(Font *font, Canvas *canvas, Point at, TextStyle style,
                 const char *text) __asm__("__wrap_font_draw");
int32_t spy_printf(Font *font, Canvas *canvas, Point at, TextStyle style, const char *format,
                   ...) __asm__("__wrap_font_printf");
int32_t spy_wrapped(Font *font, Canvas *canvas, Rect box, TextStyle style,
                    const char *text) __asm__("__wrap_font_draw_wrapped");

static bool is_watching;
static Rect drawn[512];
static int32_t drawn_count;

static void note(const Canvas *canvas, Rect rect, bool is_cut, const char *text) {
    if (!is_watching || canvas != &app->painter.canvas || *text == '\0') {
        return;
    }
    const Rect seen = rect_overlap(rect, canvas->clip);
    if (is_cut || seen.width != rect.width || seen.height != rect.height) {
        fail_msg("on %s, `%s` is cut", rig_screen(), text);
    }
    for (int32_t index = 0; index < drawn_count; index++) {
        if (rect_overlap(rect, drawn[index]).width > 0) {
            fail_msg("on %s, `%s` overlaps other text", rig_screen(), text);
        }
    }
    assert_true(drawn_count < COUNT_OF(drawn));
    drawn[drawn_count++] = rect;
}

int32_t spy_draw(Font *font, Canvas *canvas, Point at, TextStyle style, const char *text) {
    const int32_t width = font_width(style.size, text);
    const Rect rect = {at.x - width * (int32_t)style.align / 2, at.y, width,
                       font_height(style.size)};
    note(canvas, rect, style.max_width > 0 && width > style.max_width, text);
    return real_draw(font, canvas, at, style, text);
}

int32_t spy_printf(Font *font, Canvas *canvas, Point at, TextStyle style, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return spy_draw(font, canvas, at, style, text);
}

int32_t spy_wrapped(Font *font, Canvas *canvas, Rect box, TextStyle style, const char *text) {
    Rect needed = {box.x, box.y, box.width, CANVAS_HEIGHT};
    needed.height = real_wrapped(font, NULL, needed, style, text);
    note(canvas, needed, needed.height > box.height, text);
    return real_wrapped(font, canvas, box, style, text);
}

static void check_frame(void) {
    drawn_count = 0;
    is_watching = true;
    assert_true(painter_draw(app, NULL));
    is_watching = false;
    assert_true(drawn_count > 0);
}

static void check_screen(const char *name) {
    rig_ticks(150);
    assert_screen(name);
    app->painter.notice_ticks = 0;
    Menu *menu = &app->screens.top->menu;
    const int32_t selected_id = menu->selected_id;
    check_frame();
    for (int32_t index = 0; index < menu->count; index++) {
        menu->selected_id = menu->items[index].id;
        router_handle(app, &(Gesture){.device = DEVICE_NONE});
        check_frame();
    }
    menu->selected_id = selected_id;
}

/* The widest of everything: all won, all met, and tables full of long names. */
static void fill_profile(void) {
    static Scene scene;
    scene.hud = (Hud){.outcome = OUTCOME_WON,
                      .phase = PHASE_OVER,
                      .score = 9999999,
                      .medals = MEDAL_ALL,
                      .depth = 100,
                      .assisted = 1,
                      .difficulty = DIFFICULTY_NORMAL,
                      .players = {{.kind = KIND_PLAIN}, {.kind = KIND_FLYING}}};
    static SceneActor actors[MAX_NAMED];
    const Content *content = app->content;
    scene.content = content;
    scene.hud.mode_flags = MODE_IN_ORDER;
    scene.actors = actors;
    scene.tick = 100 * 60 * TICKS_PER_SECOND;
    for (scene.actor_count = 0; scene.actor_count < app->content->tuning.kind_count - 1;
         scene.actor_count++) {
        actors[scene.actor_count].kind = scene.actor_count + 1;
    }
    scene.view = (Rect){-10, -10, VIEW_WIDTH, VIEW_HEIGHT};
    for (int32_t level = 0; level < content->level_count; level++) {
        snprintf(scene.label.id, sizeof scene.label.id, "%s", content->levels[level].id);
        profile_observe(app->store, &scene);
        profile_add_win(app->store, &scene);
    }
    for (scene.hud.mode = 0; scene.hud.mode < mode_class_count; scene.hud.mode++) {
        profile_add_score(app->store, &scene, (Digest){1, 0}, "WWWWWWWWWWWW");
    }
    assert_int_equal(progress_of(app->store, content).medals, 4 * content->level_count);
    assert_true(profile_has_met(app->store, content, KIND(mothership)));
}

static void check_menus(void) {
    const ScreenId ids[] = {SCREEN_MODES,  SCREEN_LEVELS,   SCREEN_OPTIONS, SCREEN_CONTROLS,
                            SCREEN_SCORES, SCREEN_BESTIARY, SCREEN_CREDITS, SCREEN_PACKS};
    const char *const names[] = {"modes",  "levels",   "options", "controls",
                                 "scores", "bestiary", "credits", "packs"};
    for (int32_t index = 0; index < COUNT_OF(ids); index++) {
        router_go(app, next_screen(ids[index]));
        check_screen(names[index]);
        router_go(app, NEXT_CLOSE);
    }
    router_go(app, next_screen(SCREEN_WORLD_MAP));
    check_screen("world_map");
    rig_tap(SDL_SCANCODE_ESCAPE);
    check_screen("title");
}

TEST(the_menus_fit_with_an_empty_profile_and_a_full_one) {
    rig_open(NULL);
    rig_spare_drawing();
    check_menus();
    fill_profile();
    app->launch.has_seed = true;
    app->launch.options.seed = UINT64_MAX;
    check_menus();
    for (int32_t chapter = 0; chapter < app->content->story_count; chapter++) {
        router_go(app, (Next){.opens = {SCREEN_STORY}, .story = &app->content->stories[chapter]});
        check_screen("story");
    }
    router_go(app, next_screen(SCREEN_HEROES));
    check_screen("heroes");
}

TEST(a_packs_screens_fit_with_its_longest_texts) {
    Buffer data = {0};
    const char *sentence = "It is a good deal longer than any of the game's own, and it goes on. ";
    const ShortText longest = short_text("%s%s%s", sentence, sentence, sentence);
    buffer_printf(&data, "[pack]\ntitle = Moon\nauthor = Zoë\nlevels = one\nabout = %s\n",
                  longest.text);
    buffer_printf(&data, "[story start]\nbefore = one\ntext = %s%s\n", longest.text, longest.text);
    buffer_printf(&data, "[kind imp]\nlike = goblin\nhabits = %s\nadvice = %s\n", longest.text,
                  longest.text);
    sandbox_write("moon/pack.ini", buffer_text(&data));
    buffer_free(&data);
    sandbox_write("moon/levels/one.txt", "[map]\n#A..$#\n");
    sandbox_write(DATA_FOLDER "/packs/broken/pack.ini", "[pack]\nlevels = none\n");
    rig_name_pack(sandbox_path("moon"));
    rig_open(NULL);
    rig_spare_drawing();
    const SceneActor imp = {.kind = content_find(app->content, SORT_KIND, "imp")};
    profile_observe(app->store, &(Scene){.content = app->content,
                                         .view = {-10, -10, 99, 99},
                                         .actor_count = 1,
                                         .actors = &imp});
    assert_true(profile_has_met(app->store, app->content, imp.kind));
    check_screen("pack");
    rig_choose("Bestiary");
    check_screen("bestiary");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Play");
    check_screen("world_map");
    rig_tap(SDL_SCANCODE_RETURN);
    check_screen("story");
    for (int32_t screens = 0; screens < 4; screens++) {
        rig_tap(SDL_SCANCODE_ESCAPE);
    }
    check_screen("packs");
}

TEST(the_screens_over_a_game_fit) {
    static Scene scene;
    rig_open("1-1");
    rig_spare_drawing();
    rig_tap(SDL_SCANCODE_ESCAPE);
    check_screen("pause");
    scene = *app->game->scene;
    app->game->scene = &scene;
    scene.hud.offer.count = PERKS_OFFERED;
    router_go(app, next_screen(SCREEN_OFFER));
    for (Perk perk = PERK_NONE + 1; perk < app->content->tuning.perk_count; perk++) {
        scene.hud.perks[perk - 1] = perk;
        scene.hud.offer.rows[perk % PERKS_OFFERED].perk = perk;
        check_screen("offer");
    }
    router_go(app, next_screen(SCREEN_HOLDINGS));
    check_screen("holdings");
    for (TileId tile = 0; tile < app->content->tuning.tile_count; tile++) {
        scene.hud.players[0].bag[0] = tile;
        app->screens.top->menu.selected_id = MAX_NAMED + tile;
        screen_lay_out(app->screens.top, app);
        check_frame();
    }
    scene.hud.offer = (Offer){.topic = OFFER_RELEASE, .count = WING_PLACES + 1};
    router_go(app, next_screen(SCREEN_OFFER));
    for (Kind kind = 0; kind < app->content->tuning.kind_count; kind++) {
        if (app->content->tuning.kinds[kind].charge > 0) {
            scene.hud.wing[0] = scene.hud.offer.rows[kind % 4].weapon = (Weapon){kind, MAX_RANK};
            app->game->run.world->level.last_downed = kind;
            screen_lay_out(app->screens.top, app);
            check_frame();
        }
    }
    scene.hud.score = 9999999;
    scene.hud.assisted = 1;
    scene.hud.outcome = OUTCOME_WON;
    router_go(app, next_screen(SCREEN_RESULTS));
    check_screen("results");
    scene.hud.outcome = OUTCOME_LOST;
    for (scene.hud.killer = 0; scene.hud.killer < app->content->tuning.kind_count;
         scene.hud.killer++) {
        check_frame();
    }
    app->game->scene = recorder_scene(app->game->recorder);
}

TEST(the_replay_screens_fit) {
    rig_open(NULL);
    rig_spare_drawing();
    router_go(app, next_screen(SCREEN_REPLAYS));
    check_screen("replays");
    const char *const games[] = {"invasion", "4-6"};
    for (int32_t index = 0; index < COUNT_OF(games); index++) {
        const GamePlan plan = plan_for(app, games[index]);
        router_go(app, flow_play(app, &plan));
        rig_ticks(5);
        router_go(app, next_screen(SCREEN_TITLE));
    }
    router_go(app, next_screen(SCREEN_REPLAYS));
    check_screen("replays");
    for (int32_t index = 0; index < COUNT_OF(games); index++) {
        rig_tap(SDL_SCANCODE_RETURN);
        assert_screen("watch");
        assert_true(painter_draw(app, NULL));
        drawn_count = 0;
        is_watching = true; /* the controls alone, since they lie over the HUD */
        watch_draw_bar((Watch *)app->screens.top, app, &app->painter.canvas);
        is_watching = false;
        assert_true(drawn_count > 0);
        rig_tap(SDL_SCANCODE_ESCAPE);
        rig_tap(SDL_SCANCODE_DOWN);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_menus_fit_with_an_empty_profile_and_a_full_one),
        RIG_TEST(a_packs_screens_fit_with_its_longest_texts),
        RIG_TEST(the_screens_over_a_game_fit),
        RIG_TEST(the_replay_screens_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
