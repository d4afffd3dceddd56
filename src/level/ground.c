#include "level/ground.h"

#include <stdlib.h>

/* Marks among the guesses, which are otherwise TileIds. */
enum {
    UNKNOWN = MAX_NAMED,
    QUEUED,
    WALLED,
};

typedef struct Ballot {
    Point square;
    TileId winner;
} Ballot;

typedef struct Guessing {
    const Content *content;
    const Map *map;
    TileId *grounds;
    Ballot *queue;
    int32_t queued;
} Guessing;

static TileId ground_at(const Guessing *guessing, Point square) {
    const Map *map = guessing->map;
    return map_contains(map, square) ? guessing->grounds[map_index(map, square)] : WALLED;
}

/* A narrow path would lose every vote, and be cut by each coin that lies on it. */
static bool is_gap_in_path(const Guessing *guessing, Point square, Point along) {
    return ground_at(guessing, point_add(square, along)) == TILE_PATH &&
           ground_at(guessing, point_sub(square, along)) == TILE_PATH;
}

static int32_t spread_of(const Guessing *guessing, TileId ground) {
    return ground < UNKNOWN ? guessing->content->tile_infos[ground].placing.spreads : 0;
}

/* A neighbour at the side has two votes, and one at a corner has one. */
static int32_t count_votes(const TileId around[DIRECTION_COUNT], TileId ground) {
    int32_t votes = 0;
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        votes += around[direction] == ground ? 2 - direction % 2 : 0;
    }
    return votes;
}

/* TILE_NONE if no ground that spreads is beside the square. */
static TileId hold_vote(const Guessing *guessing, Point square) {
    if (is_gap_in_path(guessing, square, (Point){1, 0}) ||
        is_gap_in_path(guessing, square, (Point){0, 1})) {
        return TILE_PATH;
    }
    TileId around[DIRECTION_COUNT];
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        around[direction] = ground_at(guessing, point_add(square, direction_step(direction)));
    }
    TileId winner = TILE_NONE;
    int32_t most = 0;
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        if (around[i] == winner || spread_of(guessing, around[i]) == 0) {
            continue;
        }
        const int32_t votes = count_votes(around, around[i]);
        if (votes > most ||
            (votes == most && spread_of(guessing, around[i]) > spread_of(guessing, winner))) {
            winner = around[i];
            most = votes;
        }
    }
    return winner;
}

static void enqueue(Guessing *guessing, Point square) {
    if (ground_at(guessing, square) == UNKNOWN && hold_vote(guessing, square) != TILE_NONE) {
        guessing->grounds[map_index(guessing->map, square)] = QUEUED;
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

static TileId first_mark(Cell cell) {
    if (cell.top == TILE_WALL) {
        return WALLED;
    }
    return cell.top != TILE_NONE || cell.ground == TILE_NONE ? UNKNOWN : cell.ground;
}

TileId *ground_guess(const Content *content, const Map *map) {
    const int32_t area = map->width * map->height;
    TileId *grounds = calloc((size_t)area, sizeof(TileId));
    Guessing guessing = {content, map, grounds, calloc((size_t)area, sizeof(Ballot)), 0};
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
        grounds[i] = grounds[i] < UNKNOWN ? grounds[i] : TILE_FLOOR;
    }
    free(guessing.queue);
    return grounds;
}

bool ground_fill(const Content *content, Map *map) {
    TileId *grounds = ground_guess(content, map);
    if (grounds == NULL) {
        return false;
    }
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const Point square = {x, y};
            Cell cell = map_cell(map, square);
            cell.ground =
                cell.ground == TILE_NONE ? (uint8_t)grounds[map_index(map, square)] : cell.ground;
            map_set_cell(map, square, cell);
        }
    }
    free(grounds);
    map->revision = 0;
    return true;
}
