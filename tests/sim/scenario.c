#include "sim/scenario.h"

#include <stdio.h>

#include "level/load.h"
#include "run/offers.h"
#include "store/save.h"

World *world;
const Content *content;
Tuning tuning;
RunOptions options;
Input input;

const char FIELD[] = ".....................\n"
                     ".....................\n"
                     ".....................\n"
                     ".....................\n"
                     ".....................\n"
                     "..........A..........\n"
                     ".....................\n"
                     ".....................\n"
                     ".....................\n"
                     ".....................\n"
                     ".....................\n";

static Content *pack;
static Run run;
static int32_t counts[EVENT_COUNT];
static Event lasts[EVENT_COUNT];
static Buffer lines;

static void must(bool ok, const Error *error) {
    if (!ok) {
        fail_msg("%s", error->message);
    }
}

static void close_game(void) {
    run_close(&run);
    world = NULL;
    input = (Input){0};
    forget_events();
}

int scenario_setup(void **state) {
    (void)state;
    options = run_default_options(testing_catalogue());
    content = testing_content();
    tuning = content->tuning;
    return 0;
}

int scenario_teardown(void **state) {
    (void)state;
    close_game();
    content_free(pack);
    pack = NULL;
    return 0;
}

void use_pack(const char *data) {
    char folder[] = "/tmp/saucerfall-sim-XXXXXX";
    Path path;
    assert_true(mkdtemp(folder) != NULL && path_format(&path, NULL, "%s/pack.ini", folder));
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    fprintf(file, "[pack]\n%s\n", data);
    assert_int_equal(fclose(file), 0);
    scenario_teardown(NULL);
    Problems problems = {.file = folder};
    Error error;
    pack = content_load(testing_content(), folder, &problems);
    assert_true(remove(path.text) == 0 && remove(folder) == 0);
    must(problems_are_harmless(&problems, &error), &error);
    problems_free(&problems);
    content = pack;
    tuning = content->tuning;
}

void open_text(const char *level_text) {
    close_game();
    Level level = {0};
    Error error;
    must(level_from_text(&level, content, level_text, "scenario", &error), &error);
    must(run_open_level(&run, &level, &tuning, &options, &error), &error);
    level_free(&level);
    world = run.world;
}

void open_raid(const char *map, const char *things) {
    Buffer text = {0};
    buffer_printf(&text, "alarm: none\nfinale: none\n[map]\n%s\n[things]\n%s\n", map, things);
    open_text(buffer_text(&text));
    buffer_free(&text);
    world->level.treasure_left = int_max(world->level.treasure_left, 1);
}

void open_dungeon(const char *map, const char *things) {
    options.dungeon_rules = true;
    open_raid(map, things);
    options.dungeon_rules = false;
}

void open_named(const char *what) {
    close_game();
    Error error;
    must(save_open_what(&run, what, &options, &error), &error);
    world = run.world;
}

void open_forage(int32_t width, int32_t height) {
    close_game();
    Error error;
    must(run_open_forage(&run, content, (Point){width, height}, options.seed, &error), &error);
    world = run.world;
}

void play(int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        Error error;
        must(run_step(&run, &input, &error), &error);
        world = run.world;
        const Events events = run_events(&run);
        for (int32_t i = 0; i < events.count; i++) {
            counts[events.items[i].type]++;
            lasts[events.items[i].type] = events.items[i];
            event_describe(content, &events.items[i], &lines);
        }
    }
}

bool play_until(EventType type, int32_t most_ticks) {
    const int32_t before = counts[type];
    for (int32_t tick = 0; tick < most_ticks && counts[type] == before; tick++) {
        play(1);
    }
    return counts[type] > before;
}

void hold(int32_t buttons, int32_t ticks) {
    input.players[0].buttons = buttons;
    play(ticks);
    input.players[0].buttons = 0;
}

void tap(int32_t buttons) {
    hold(buttons, 1);
    play(1);
}

void command(int32_t buttons) {
    tap(buttons);
    play((TURN - world->level.ticks % TURN) % TURN);
}

void walk_to(int32_t column, int32_t row) {
    enum {
        NEAR_ENOUGH = 5
    };
    const Point goal = centre_of((Point){column, row});
    for (int32_t tick = 0; tick < PATIENCE; tick++) {
        const Point way = point_sub(goal, hero()->body.at);
        const Point step = {way.x / NEAR_ENOUGH, way.y / NEAR_ENOUGH};
        if (point_is_zero(step) || !world_is_running(world)) {
            return;
        }
        hold(buttons_from_step(step), 1);
    }
    fail_msg("the hero did not get to %d,%d", column, row);
}

void place(Entity *entity, int32_t column, int32_t row) {
    entity_set_position(world, entity, centre_of((Point){column, row}));
}

void give(TileId item) {
    assert_true(inventory_take(&player()->bag, item));
}

void use(TileId item) {
    give(item);
    player()->bag.selected = inventory_find(&player()->bag, item);
    tap(BUTTON_USE);
}

void set_health(int32_t health) {
    assert_true(superhero_set_health(&player()->hero, health, NULL));
}

void win_level(void) {
    rules_finish(world, OUTCOME_WON);
    if (phase_awaits_choice(world->level.phase)) {
        offer_present(world, run_mode(&run)->offer(world));
    }
}

void choose(int32_t row) {
    PlayerInput *chooser = &input.players[world->run.offer.seat];
    chooser->choice = row + 1;
    play(1);
    chooser->choice = 0;
}

void pass_offers(void) {
    while (phase_awaits_choice(world->level.phase)) {
        choose(world->run.offer.count - 1);
    }
}

/* Outside a tick the World's log is not read, so a test asserts on the state that this leaves. */
void strike(Entity *target, HitType type, int32_t damage) {
    const Hit hit = {.type = type,
                     .damage = damage,
                     .by = type == HIT_LASER ? KIND(simple_saucer) : KIND_PLAIN,
                     .from = point_sub(target->body.at, (Point){TILE_PX, 0}),
                     .player = type == HIT_LASER ? -1 : 0,
                     .from_sky = type == HIT_LASER};
    entity_hit(world, target, &hit);
}

Entity *fire_laser_at(int32_t column, int32_t row) {
    Entity *saucer = space_game_add_ufo(world, 0, centre_of((Point){column, row - 5}), NULL);
    assert_non_null(saucer);
    assert_non_null(laser_fire_at_ring(world, saucer, centre_of((Point){column, row}),
                                       numbers(KIND(simple_saucer))->range));
    return saucer;
}

Entity *stand(Kind kind, int32_t column, int32_t row) {
    Entity *monster = entity_spawn(world, kind, centre_of((Point){column, row}));
    assert_non_null(monster);
    monster->speed = 0;
    monster->sight = 0;
    monster->reload = PATIENCE;
    return monster;
}

Entity *charged_ufo(Kind hull) {
    const Point at = {rect_centre(world->view).x, space_game_lane(world, 0)};
    Entity *ufo = entity_spawn(world, hull, at);
    assert_non_null(ufo);
    ufo->charge = weapon_charge_ticks(world, ufo->weapon);
    return ufo;
}

Entity *saucer_with(Shape shape, Element element) {
    const KindTuning *model = tuning.kinds;
    while (model->charge == 0 || model->shape != (int32_t)shape) {
        assert_true(++model < tuning.kinds + tuning.kind_count);
    }
    KindTuning *hull = &world->tuning.kinds[KIND(simple_saucer)];
    hull->shape = (int32_t)shape;
    hull->element = (int32_t)element;
    hull->blast = model->blast;
    hull->length = model->length;
    return charged_ufo(KIND(simple_saucer));
}

void call_down(void) {
    const int32_t assists = input.assists;
    input.assists |= ASSIST_INVULNERABLE;
    tap(BUTTON_CALL);
    assert_true(play_until(EVENT_STRUCK, game()->beat_ticks));
    input.assists = assists;
}

int32_t count(EventType type) {
    return counts[type];
}

const Event *last(EventType type) {
    if (counts[type] == 0) {
        fail_msg("there was no event '%s'", event_name(type));
    }
    return &lasts[type];
}

Events latest_events(void) {
    return run_events(&run);
}

const char *trace(void) {
    return buffer_text(&lines);
}

void forget_events(void) {
    memset(counts, 0, sizeof counts);
    buffer_free(&lines);
}

Entity *the(Kind kind) {
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        if (world->entities[slot].kind == (int32_t)kind && entity_exists(&world->entities[slot])) {
            return &world->entities[slot];
        }
    }
    fail_msg("there is no %s", content_name(content, SORT_KIND, kind));
    return hero();
}

int32_t population(Kind kind) {
    return world->cache.kind_counts[kind];
}

Entity *hero(void) {
    return &world->entities[0];
}

Player *player(void) {
    return &world->players[0];
}

int32_t health(void) {
    return superhero_health(&player()->hero);
}

TileId tile_at(int32_t column, int32_t row) {
    return map_tile(&world->map, (Point){column, row});
}

int32_t tiles_of(TileId tile) {
    int32_t total = 0;
    for (int32_t row = 0; row < world->map.height; row++) {
        for (int32_t column = 0; column < world->map.width; column++) {
            total += tile_at(column, row) == tile;
        }
    }
    return total;
}

const KindTuning *numbers(Kind kind) {
    return &world->tuning.kinds[kind];
}

const GameTuning *game(void) {
    return &world->tuning.game;
}

const Tile *tile_of(TileId tile) {
    return &content->tiles[tile];
}

const Scene *scene(void) {
    static Scene latest;
    run_scene(&run, &latest);
    return &latest;
}

const SceneActor *shown(const Entity *entity) {
    const Scene *now = scene();
    for (int32_t i = 0; i < now->actor_count; i++) {
        if (now->actors[i].id == entity_handle(world, entity)) {
            return &now->actors[i];
        }
    }
    fail_msg("the %s is not shown", content_name(content, SORT_KIND, entity->kind));
    return now->actors;
}
