/* In every language, on every screen, with every item selected: no text is cut, overlaps other text
 * or lacks a glyph.
 *
 *     app_text [CODE [FOLDER]]
 *
 * draws in one language alone, and saves the pictures. The code `long` is English made 40% longer.
 * A new screen needs a row in `plain_screens`, or else a few lines that lead to it. */
#include <string.h>

#include "app/expedition_rig.h"
#include "app/proofs.h"
#include "base/language.h"
#include "base/text.h"
#include "run/tricks.h"

enum {
    STRETCH_PERCENT = 40,
};

/* Those that open from the title with nothing prepared. */
static const ScreenId plain_screens[] = {
    SCREEN_MODES,    SCREEN_ONLINE,    SCREEN_LEVELS,   SCREEN_TRICKS,  SCREEN_OPTIONS,
    SCREEN_CONTROLS, SCREEN_SCORES,    SCREEN_BESTIARY, SCREEN_CREDITS, SCREEN_PACKS,
    SCREEN_REPLAYS,  SCREEN_WORLD_MAP, SCREEN_HEROES,
};

static void open_in_language(const char *what) {
    rig_launch(
        &(AppLaunch){.what = what,
                     .options = run_default_options(rig_catalogue()),
                     .has_seed = true, /* so that every run draws the same shops and routes */
                     .ticks = -1,
                     .language = proofs.stretch > 0 ? "en" : proofs.language});
    rig_spare_drawing();
    if (proofs.stretch == 0 && language_chosen() != language_find(proofs.language)) {
        fail_msg("the game cannot be shown in %s", proofs.language);
    }
}

static void assert_no_blemish(void) {
    for (Blemish blemish = 0; blemish < BLEMISH_COUNT; blemish++) {
        if (proofs.blemishes[blemish] > 0) {
            memset(proofs.blemishes, 0, sizeof proofs.blemishes);
            fail_msg("text in %s does not fit, as is listed above", proofs.language);
        }
    }
}

static void visit(Next next) {
    router_go(app, next);
    proof_screen(next.opens[0]);
    router_go(app, NEXT_CLOSE);
}

/* Each value of a row that has several. */
static void proof_values(ScreenId id, int32_t index, int32_t count) {
    router_go(app, next_screen(id));
    Menu *menu = &app->screens.top->menu;
    menu->selected_id = menu->items[(menu->count + index) % menu->count].id;
    assert_true(menu_selected(menu)->adjustable);
    while (count-- > 0) {
        router_handle(app, &(Gesture){.device = DEVICE_NONE, .command = COMMAND_RIGHT});
        proof_frame();
    }
    router_go(app, NEXT_CLOSE);
}

/* Page by page, until it closes. */
static void proof_story(void) {
    const Gesture go_on = {.device = DEVICE_NONE, .command = COMMAND_CONFIRM};
    while (app->screens.top->id == SCREEN_STORY) {
        router_handle(app, &go_on);
        proof_frame();
        router_handle(app, &go_on);
    }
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

static void proof_menus(void) {
    for (int32_t index = 0; index < COUNT_OF(plain_screens); index++) {
        visit(next_screen(plain_screens[index]));
    }
    proof_screen(SCREEN_TITLE);
}

TEST(the_menus_fit_with_an_empty_profile_and_a_full_one) {
    open_in_language(NULL);
    app->launch.has_seed = false;
    proof_menus();
    fill_profile();
    app->launch.has_seed = true;
    app->launch.options.seed = UINT64_MAX;
    proof_menus();
    proof_values(SCREEN_MODES, -2, DIFFICULTY_COUNT);
    proof_values(SCREEN_CONTROLS, 0, SCHEME_COUNT);
    for (int32_t chapter = 0; chapter < app->content->story_count; chapter++) {
        router_go(app, (Next){.opens = {SCREEN_STORY}, .story = &app->content->stories[chapter]});
        proof_story();
    }
    router_go(app, next_screen(SCREEN_MODES));
    rig_choose(_("Seed"));
    proof_screen(SCREEN_ENTRY);
    assert_no_blemish();
}

TEST(the_lobby_fits) {
    Error error;
    open_in_language("expedition");
    visit(next_screen(SCREEN_ONLINE));
    assert_true(endpoint_parse(&app->online.endpoint, "127.0.0.1:0", &error) &&
                online_host(app, app->online.endpoint, MAX_PLAYERS, &error));
    netplay_add_player(app->online.netplay, KIND_CHARGED);
    rig_ticks(1);
    visit(next_screen(SCREEN_LOBBY));
    assert_no_blemish();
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
    open_in_language(NULL);
    const SceneActor imp = {.kind = content_find(app->content, SORT_KIND, "imp")};
    profile_observe(app->store, &(Scene){.content = app->content,
                                         .view = {-10, -10, 99, 99},
                                         .actor_count = 1,
                                         .actors = &imp});
    assert_true(profile_has_met(app->store, app->content, imp.kind));
    proof_screen(SCREEN_PACK);
    rig_choose(_("Bestiary"));
    proof_screen(SCREEN_BESTIARY);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose(_("Play"));
    proof_screen(SCREEN_WORLD_MAP);
    rig_tap(SDL_SCANCODE_RETURN);
    proof_story();
    for (int32_t screens = 0; screens < 3; screens++) {
        rig_tap(SDL_SCANCODE_ESCAPE);
    }
    proof_screen(SCREEN_PACKS);
    assert_no_blemish();
}

static void proof_holdings(Scene *scene) {
    const Tuning *tuning = &app->content->tuning;
    scene->hud.offer.count = PERKS_OFFERED;
    router_go(app, next_screen(SCREEN_OFFER));
    for (Perk perk = PERK_NONE + 1; perk < tuning->perk_count; perk++) {
        scene->hud.perks[(perk - 1) % MOST_PERKS_HELD] = perk;
        scene->hud.offer.rows[perk % PERKS_OFFERED].perk =
            tuning->perks[perk].stacks > 0 ? perk : PERK_NONE + 1;
        screen_lay_out(app->screens.top, app);
        proof_frame();
    }
    router_go(app, next_screen(SCREEN_HOLDINGS));
    proof_screen(SCREEN_HOLDINGS);
    for (TileId tile = 0; tile < tuning->tile_count; tile++) {
        if (traits_are_carried(tile_traits(tuning, tile))) {
            scene->hud.players[0].bag[0] = tile;
            app->screens.top->menu.selected_id = MAX_NAMED + tile;
            screen_lay_out(app->screens.top, app);
            proof_frame();
        }
    }
    scene->hud.offer = (Offer){.topic = OFFER_RELEASE, .count = WING_PLACES + 1};
    router_go(app, next_screen(SCREEN_OFFER));
    for (Kind kind = 0; kind < tuning->kind_count; kind++) {
        if (tuning->kinds[kind].charge > 0) {
            scene->hud.wing[0] = scene->hud.offer.rows[kind % 4].weapon = (Weapon){kind, MAX_RANK};
            app->game->run.world->level.last_downed = kind;
            screen_lay_out(app->screens.top, app);
            proof_frame();
        }
    }
}

static void proof_results(Scene *scene) {
    scene->hud.score = 9999999;
    scene->hud.assisted = 1;
    scene->hud.outcome = OUTCOME_WON;
    router_go(app, next_screen(SCREEN_RESULTS));
    proof_screen(SCREEN_RESULTS);
    for (int32_t type = CHALLENGE_NONE + 1; type < CHALLENGE_COUNT; type++) {
        app->game->run.world->settings.challenge = (Challenge){type, 25};
        proof_frame();
        visit(next_screen(SCREEN_PAUSE));
    }
    scene->hud.outcome = OUTCOME_LOST;
    for (scene->hud.killer = 0; scene->hud.killer < app->content->tuning.kind_count;
         scene->hud.killer++) {
        proof_frame();
    }
}

TEST(the_screens_over_a_game_fit) {
    static Scene scene;
    open_in_language("1-1");
    visit(next_screen(SCREEN_PAUSE));
    visit((Next){.opens = {SCREEN_JOIN}, .device = DEVICE_KEYBOARD});
    visit((Next){.opens = {SCREEN_MISSING_KEY}, .action = ACTION_SPECIAL});
    scene = *app->game->scene;
    app->game->scene = &scene;
    proof_holdings(&scene);
    proof_results(&scene);
    app->game->scene = recorder_scene(app->game->recorder);
    assert_no_blemish();
}

/* The event's headline is given time to open. */
static void proof_play(const Scene *scene, const Event *event) {
    presenter_reset(app->game->presenter);
    for (int32_t tick = 0; tick < (event != NULL ? 10 : 1); tick++) {
        presenter_feed(app->game->presenter, scene, (Events){event, event != NULL && tick == 0});
    }
    proof_frame();
}

static void proof_opening(Scene *scene, const ModeClass *mode, const char *id) {
    Level level = {0};
    assert_true(
        mode->make_level(&level, &(LevelOrder){app->content, id, .seed = 1, .depth = 1}, NULL));
    memcpy(scene->label.name, level.label.name, sizeof scene->label.name);
    memcpy(scene->label.hint, level.label.hint, sizeof scene->label.hint);
    level_free(&level);
    proof_play(scene, NULL);
}

static void proof_headlines(Scene *scene) {
    const int32_t types[] = {EVENT_ALARM_ROSE,     EVENT_GREED_ROSE, EVENT_SEIZED,
                             EVENT_DEFENDER_READY, EVENT_WAVE_BEGAN, EVENT_WON};
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        proof_play(scene, &(Event){.type = types[i], .amount = 1});
    }
    for (Kind kind = 0; kind < app->content->tuning.kind_count; kind++) {
        for (int32_t phase = 2; phase <= 3 && app->content->kinds[kind].is_boss; phase++) {
            scene->hud.boss_kind = kind;
            proof_play(scene, &(Event){.type = EVENT_BOSS_ENRAGED, .who = kind, .amount = phase});
        }
    }
}

TEST(the_words_of_play_fit) {
    static Scene scene;
    open_in_language("1-1");
    const Content *content = app->content;
    scene = *app->game->scene;
    scene.hud.level_ticks = TICKS_PER_SECOND;
    for (int32_t i = 0; i < content->level_count; i++) {
        proof_opening(&scene, &campaign_mode, content->levels[i].id);
    }
    for (int32_t i = 0, count = tricks_count(content); i < count; i++) {
        proof_opening(&scene, &trick_mode, tricks_name(i).id);
    }
    for (int32_t i = 0; i < 2 * content->theme_count; i++) {
        const ThemePlacing *world = &content->themes[i / 2].placing;
        text_copy(scene.label.hint, sizeof scene.label.hint,
                  i % 2 == 0 ? world->hint : world->boss_hint);
        proof_play(&scene, NULL);
    }
    scene.hud.level_ticks = 60 * TICKS_PER_SECOND;
    for (scene.hud.prompt = PROMPT_COUNT - 1; scene.hud.prompt > PROMPT_NONE; scene.hud.prompt--) {
        proof_play(&scene, NULL);
    }
    scene.hud.players[0].health = 0;
    proof_headlines(&scene);
    assert_no_blemish();
}

/* A shop's cards are the narrowest. */
static void proof_wares(void) {
    Offer *offer = &app->game->run.world->run.offer;
    for (Perk perk = PERK_NONE + 1; perk < app->content->tuning.perk_count; perk++) {
        if (app->content->tuning.perks[perk].stacks > 0) {
            offer->rows[0].perk = perk;
            game_tick(app);
            proof_frame();
        }
    }
}

TEST(the_expeditions_screens_fit) {
    open_in_language("expedition");
    for (OfferTopic topic = OFFER_PRIZE; topic <= OFFER_ROUTE; topic++) {
        router_go(app, flow_retry(app));
        app->game->run.world->run.depth = topic == OFFER_ROUTE ? STOPS_AN_ACT : 1;
        expedition_reach(topic, 100);
        proof_screen(topic == OFFER_ROUTE ? SCREEN_ROUTE : SCREEN_OFFER);
        if (topic == OFFER_SHOP) {
            proof_wares();
        }
    }
    const ScreenId ids[] = {SCREEN_EXPEDITION_END, SCREEN_EXPEDITION, SCREEN_HISTORY, SCREEN_PERKS,
                            SCREEN_FEATS};
    for (int32_t is_full = 0; is_full <= 1; is_full++) {
        for (int32_t index = 0; index < COUNT_OF(ids); index++) {
            visit(next_screen(ids[index]));
        }
        visit(next_screen(SCREEN_PAUSE));
        expedition_note_every_feat();
    }
    assert_no_blemish();
}

TEST(the_screens_of_saves_and_replays_fit) {
    open_in_language(NULL);
    const char *const games[] = {"invasion", "4-6", "t-1", "endless"};
    for (int32_t index = 0; index < COUNT_OF(games); index++) {
        const GamePlan plan = plan_for(app, games[index]);
        router_go(app, flow_play(app, &plan));
        rig_ticks(20);
        proof_frame();
        visit(next_screen(SCREEN_PAUSE));
        visit(next_screen(SCREEN_RESULTS));
        router_go(app, flow_leave_to_title(app));
    }
    proof_screen(SCREEN_TITLE);
    router_go(app, next_screen(SCREEN_SAVES));
    proof_screen(SCREEN_SAVES);
    rig_tap(SDL_SCANCODE_RETURN);
    proof_screen(SCREEN_DIALOG);
    router_go(app, next_screen(SCREEN_REPLAYS));
    proof_screen(SCREEN_REPLAYS);
    for (int32_t index = 0; index < COUNT_OF(games); index++) {
        rig_tap(SDL_SCANCODE_RETURN);
        rig_ticks(10);
        proof_frame();
        rig_tap(SDL_SCANCODE_ESCAPE);
        rig_tap(SDL_SCANCODE_DOWN);
    }
    assert_no_blemish();
}

TEST(every_screen_has_been_drawn) {
#define EXPECT(id, class) {id, #class},
    static const struct {
        ScreenId id;
        const char *name;
    } screens[] = {EACH_SCREEN(EXPECT)};
    for (int32_t i = 0; i < COUNT_OF(screens); i++) {
        if ((proofs.screens_seen >> screens[i].id & 1) == 0) {
            fail_msg("no test here draws %s", screens[i].name);
        }
    }
}

TEST(each_kind_of_blemish_is_noticed) {
    proofs = (Proofs){.language = "far too long", .stretch = 300, .filler = "ก", .is_quiet = true};
    open_in_language(NULL);
    visit(next_screen(SCREEN_MODES));
    visit(next_screen(SCREEN_CONTROLS));
    for (Blemish blemish = 0; blemish < BLEMISH_COUNT; blemish++) {
        assert_true(proofs.blemishes[blemish] > 0);
    }
}

static int proofread(const char *code, const char *folder) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_menus_fit_with_an_empty_profile_and_a_full_one),
        RIG_TEST(the_lobby_fits),
        RIG_TEST(a_packs_screens_fit_with_its_longest_texts),
        RIG_TEST(the_screens_over_a_game_fit),
        RIG_TEST(the_words_of_play_fit),
        RIG_TEST(the_expeditions_screens_fit),
        RIG_TEST(the_screens_of_saves_and_replays_fit),
        cmocka_unit_test(every_screen_has_been_drawn),
    };
    proofs = (Proofs){.language = code,
                      .stretch = strcmp(code, "long") == 0 ? STRETCH_PERCENT : 0,
                      .filler = "ø",
                      .folder = folder};
    const int failures = cmocka_run_group_tests_name(code, tests, NULL, NULL);
    proofs_free();
    return failures;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return proofread(argv[1], argv[2]);
    }
    int failures = proofread("long", NULL);
    for (int32_t language = 0; language < LANGUAGE_COUNT; language++) {
        failures += proofread(languages[language].code, NULL);
    }
    const struct CMUnitTest tests[] = {RIG_TEST(each_kind_of_blemish_is_noticed)};
    failures += cmocka_run_group_tests(tests, NULL, NULL);
    proofs_free();
    return failures;
}
