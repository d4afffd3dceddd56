/* `forage WIDTH HEIGHT`: the item hunt, in a terminal. The rules are the simulation's; this turns
 * lines into Input and events into words. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform/process.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/forage_command.h"
#include "run/trace.h"
#include "sim/world.h"

/* After a move, no more of the map than this is printed. */
enum {
    WINDOW_WIDTH = 79,
    WINDOW_HEIGHT = 39,
};

static const char help[] = "Commands, one a line:\n"
                           "  w a s d    up, left, down, right\n"
                           "  1 to 9     as on the number pad: 8 is up, 3 is down and right\n"
                           "  take       pick up what lies here\n"
                           "  drop NAME  put an item down\n"
                           "  inv        look in the bag\n"
                           "  map        print the whole map, and what its symbols mean\n"
                           "  help, quit\n";

typedef struct Forage {
    Run run;
    TraceFile trace;
    Buffer out; /* what is yet to be printed */
    bool has_quit;
} Forage;

static Point position(const Forage *game) {
    return game->run.world->entities[0].square;
}

static void say_bag(Forage *game) {
    const World *world = game->run.world;
    buffer_printf(&game->out, "Bag (%d of %d): ", (int)world->level.treasure_taken,
                  (int)world->players[0].bag.size);
    inventory_print(&world->players[0].bag, game->run.content->tiles, &game->out);
    buffer_printf(&game->out, "\n");
}

static void say_whole_map(Forage *game) {
    const Map *map = &game->run.world->map;
    const Tile *tiles = game->run.content->tiles;
    bool is_there[MAX_NAMED] = {false};
    for (int32_t i = 0; i < map->width * map->height; i++) {
        is_there[map_tile(map, (Point){i % map->width, i / map->width})] = true;
    }
    buffer_printf(&game->out, "You are A");
    for (TileId id = TILE_FLOOR; id < MAX_NAMED; id++) {
        if (is_there[id]) {
            char symbol[UTF8_MAX_BYTES + 1];
            utf8_encode(tile_symbol(&tiles[id]), symbol);
            buffer_printf(&game->out, ", %s is %s", symbol, tile_name(&tiles[id]));
        }
    }
    buffer_printf(&game->out, ".\n");
    const Point player = position(game);
    map_print(map, tiles, &player, 1, &game->out);
}

static void say_surroundings(Forage *game) {
    const Map *map = &game->run.world->map;
    Map *window = map_create(int_min(map->width, WINDOW_WIDTH), int_min(map->height, WINDOW_HEIGHT),
                             &game->run.world->tuning);
    if (window == NULL) {
        game->out.failed = true;
        return;
    }
    const Rect corners = {0, 0, map->width - window->width + 1, map->height - window->height + 1};
    const Point corner = rect_clamp(
        corners, point_sub(position(game), (Point){window->width / 2, window->height / 2}));
    for (int32_t i = 0; i < window->width * window->height; i++) {
        const Point square = {i % window->width, i / window->width};
        map_set_cell(window, square, map_cell(map, point_add(corner, square)));
    }
    const Point player = point_sub(position(game), corner);
    map_print(window, game->run.content->tiles, &player, 1, &game->out);
    free(window);
}

/* Returns whether the event was one that the player is told of. */
static bool say_event(Forage *game, const Event *event) {
    const Point square = square_of(event->at);
    const char *tile = tile_name(&game->run.content->tiles[event->tile]);
    const bool is_on_map = map_contains(&game->run.world->map, square);
    switch (event->type) {
    case EVENT_MOVED:
        say_surroundings(game);
        buffer_printf(&game->out, "You are at (%d, %d).\n", (int)square.x, (int)square.y);
        return true;
    case EVENT_BUMPED:
        buffer_printf(&game->out, "Blocked by the %s.\n", is_on_map ? tile : "edge of the map");
        return true;
    case EVENT_TOOK:
        buffer_printf(&game->out, "You take the %s.\n", tile);
        return true;
    case EVENT_PUT_DOWN:
        buffer_printf(&game->out, "You put the %s down at (%d, %d).\n", tile, (int)square.x,
                      (int)square.y);
        return true;
    default:
        return false;
    }
}

/* Buttons act as they go down, so a command is a tick with them and a tick without. */
static bool act(Forage *game, PlayerInput keys, const char *if_nothing_happens, Error *error) {
    const Input ticks[] = {{.players = {keys}}, {.assists = 0}};
    bool has_effect = false;
    for (int32_t tick = 0; tick < COUNT_OF(ticks); tick++) {
        if (!run_step(&game->run, &ticks[tick], error)) {
            return false;
        }
        const Events events = run_events(&game->run);
        for (int32_t i = 0; i < events.count; i++) {
            has_effect |= say_event(game, &events.items[i]);
        }
        if (!trace_write(&game->trace, game->run.content, events, error)) {
            return false;
        }
    }
    buffer_printf(&game->out, "%s", has_effect ? "" : if_nothing_happens);
    return true;
}

static bool drop(Forage *game, const char *name, Error *error) {
    const TileId item = content_find(game->run.content, SORT_TILE, name);
    if (item <= TILE_NONE || inventory_find(&game->run.world->players[0].bag, item) < 0) {
        buffer_printf(&game->out, *name == '\0' ? "Drop what?%s\n" : "You have no %s.\n", name);
        say_bag(game);
        return true;
    }
    return act(game, (PlayerInput){.drop = (int32_t)item}, "There is no room for it.\n", error);
}

static bool obey(Forage *game, const ForageCommand *command, Error *error) {
    switch (command->verb) {
    case FORAGE_PRESS:
        return act(game, (PlayerInput){.buttons = command->buttons}, "There is nothing here.\n",
                   error);
    case FORAGE_DROP:
        return drop(game, command->words, error);
    case FORAGE_INVENTORY:
        say_bag(game);
        break;
    case FORAGE_MAP:
        say_whole_map(game);
        break;
    case FORAGE_UNKNOWN:
        buffer_printf(&game->out, "Unknown command '%s'.\n%s", command->words, help);
        break;
    case FORAGE_HELP:
        buffer_printf(&game->out, "%s", help);
        break;
    case FORAGE_QUIT:
        game->has_quit = true;
        break;
    }
    return true;
}

/* At once, since a program at the other end of a pipe may wait for it. */
static bool flush(Forage *game, Error *error) {
    if (game->out.failed) {
        return error_set(error, "out of memory");
    }
    const bool ok = fputs(buffer_text(&game->out), stdout) >= 0 && fflush(stdout) == 0;
    buffer_truncate(&game->out, 0);
    return ok || error_at(error, "standard output", 0, "%s", strerror(errno));
}

static bool play(Forage *game, Error *error) {
    const World *world = game->run.world;
    const char *prompt = process_input_is_terminal() ? "> " : "";
    buffer_printf(&game->out, "The map is %d x %d (seed %" PRIu64 "). Fill your bag; try help.\n",
                  (int)world->map.width, (int)world->map.height, world_seed(world));
    say_whole_map(game);
    while (world_is_running(world) && !game->has_quit) {
        buffer_printf(&game->out, "%s", prompt);
        if (!flush(game, error)) {
            return false;
        }
        const ForageCommand command = forage_command_read(stdin);
        if (!obey(game, &command, error)) {
            return false;
        }
    }
    if (!game->has_quit) {
        const bool is_full = inventory_is_full(&world->players[0].bag);
        buffer_printf(&game->out, is_full ? "Your bag is full.\n" : "No item is left.\n");
    }
    say_bag(game);
    buffer_printf(&game->out, "Total steps: %d\n", (int)world->run.steps);
    return flush(game, error);
}

static bool read_side(const char *which, const char *text, int32_t *side, Error *error) {
    return text_to_int(text, 1, MAP_MAX_SIDE, side) ||
           error_set(error, "the %s must be a whole number from 1 to %d, not '%s'", which,
                     MAP_MAX_SIDE, text);
}

ExitStatus cli_forage(const Options *options) {
    Error error;
    int32_t width = 0;
    int32_t height = 0;
    if (!read_side("width", options->operands[0], &width, &error) ||
        !read_side("height", options->operands[1], &height, &error)) {
        return cli_fail(EXIT_BAD_USAGE, &error);
    }
    Forage game = {0};
    const bool ok = run_open_forage(&game.run, catalogue_chosen(options->run.catalogue),
                                    (Point){width, height}, options_fresh_seed(options), &error) &&
                    trace_open(&game.trace, options->trace_path, &error) && play(&game, &error) &&
                    trace_close(&game.trace, &error);
    trace_close(&game.trace, NULL);
    buffer_free(&game.out);
    run_close(&game.run);
    return ok ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &error);
}
