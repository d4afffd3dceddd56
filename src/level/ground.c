#include "level/ground.h"

#include <stdlib.h>

/* The grounds that run on under things. The earlier wins a tie. */
static const TileId spreading[] = {TILE_FLOOR, TILE_GRASS, TILE_PATH, TILE_ICE, TILE_BRIDGE};

/* Marks among the guesses, which are otherwise TileIds. */
enum {
    UNKNOWN = TILE_COUNT,
    QUEUED,
    WALLED,
};

typedef struct Ballot {
    Point square;
    uint8_t winner;
} Ballot;

typedef struct Guessing {
    const Map *map;
    uint8_t *grounds;
    Ballot *queue;
    int32_t queued;
} Guessing;

static bool is_path(const Guessing *guessing, Point square) {
    return map_contains(guessing->map, square) &&
           guessing->grounds[map_index(guessing->map, square)] == TILE_PATH;
}

/* A narrow path would lose every vote, and be cut by each coin that lies on it. */
static bool is_gap_in_path(const Guessing *guessing, Point square, Point along) {
    return is_path(guessing, point_add(square, along)) &&
           is_path(guessing, point_sub(square, along));
}

/* A neighbour at the side has two votes, and one at a corner has one. TILE_NONE if none voted. */
static uint8_t hold_vote(const Guessing *guessing, Point square) {
    if (is_gap_in_path(guessing, square, (Point){1, 0}) ||
        is_gap_in_path(guessing, square, (Point){0, 1})) {
        return TILE_PATH;
    }
    int32_t votes[WALLED + 1] = {0};
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point next = point_add(square, direction_step(direction));
        if (map_contains(guessing->map, next)) {
            votes[guessing->grounds[map_index(guessing->map, next)]] += direction % 2 == 0 ? 2 : 1;
        }
    }
    TileId winner = TILE_NONE;
    for (int32_t i = 0; i < COUNT_OF(spreading); i++) {
        winner = votes[spreading[i]] > votes[winner] ? spreading[i] : winner;
    }
    return (uint8_t)winner;
}

static void enqueue(Guessing *guessing, Point square) {
    const Map *map = guessing->map;
    if (map_contains(map, square) && guessing->grounds[map_index(map, square)] == UNKNOWN &&
        hold_vote(guessing, square) != TILE_NONE) {
        guessing->grounds[map_index(map, square)] = QUEUED;
        guessing->queue[guessing->queued++].square = square;
    }
}

/* Works inward from the bare ground. A whole ring votes before any of it is filled in, so that no
 * direction is favoured. */
static void spread(Guessing *guessing) {
    Ballot *queue = guessing->queue;
    for (int32_t start = 0, end = guessing->queued; start < end; end = guessing->queued) {
        for (int32_t i = start; i < end; i++) {
            queue[i].winner = hold_vote(guessing, queue[i].square);
        }
        for (int32_t i = start; i < end; i++) {
            guessing->grounds[map_index(guessing->map, queue[i].square)] = queue[i].winner;
        }
        for (; start < end; start++) {
            for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
                enqueue(guessing, point_add(queue[start].square, direction_step(direction)));
            }
        }
    }
}

static uint8_t first_mark(Cell cell) {
    if (cell.top == TILE_WALL) {
        return WALLED;
    }
    return cell.top != TILE_NONE || cell.ground == TILE_NONE ? UNKNOWN : cell.ground;
}

uint8_t *ground_guess(const Map *map) {
    const int32_t area = map->width * map->height;
    uint8_t *grounds = calloc((size_t)area, 1);
    Guessing guessing = {map, grounds, calloc((size_t)area, sizeof(Ballot)), 0};
    if (grounds == NULL || guessing.queue == NULL) {
        free(grounds);
        free(guessing.queue);
        return NULL;
    }
    for (int32_t i = 0; i < area; i++) {
        grounds[i] = first_mark(map_cells(map)[i]);
    }
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            enqueue(&guessing, (Point){x, y});
        }
    }
    spread(&guessing);
    for (int32_t i = 0; i < area; i++) {
        grounds[i] = grounds[i] < TILE_COUNT ? grounds[i] : TILE_FLOOR;
    }
    free(guessing.queue);
    return grounds;
}

bool ground_fill(Map *map) {
    uint8_t *grounds = ground_guess(map);
    if (grounds == NULL) {
        return false;
    }
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const Point square = {x, y};
            Cell cell = map_cell(map, square);
            cell.ground = cell.ground == TILE_NONE ? grounds[map_index(map, square)] : cell.ground;
            map_set_cell(map, square, cell);
        }
    }
    free(grounds);
    map->revision = 0;
    return true;
}
