#include "sim/map/search.h"

/* -1 outside the window. */
static int32_t index_of(const Search *search, Point square) {
    const Point local = point_sub(square, search->corner);
    return rect_contains((Rect){0, 0, SEARCH_SIDE, SEARCH_SIDE}, local)
               ? local.y * SEARCH_SIDE + local.x
               : -1;
}

static bool is_new(const Search *search, int32_t index) {
    return index >= 0 && search->marks[index] == 0;
}

static void enqueue(Search *search, int32_t index, int32_t mark) {
    search->marks[index] = (uint16_t)mark;
    search->queue[search->found++] = (uint16_t)index;
}

void search_begin(Search *search, Point source) {
    for (int32_t i = 0; i < search->found; i++) {
        search->marks[search->queue[i]] = 0;
    }
    search->corner = point_sub(source, (Point){SEARCH_SIDE / 2, SEARCH_SIDE / 2});
    search->visited = 0;
    search->found = 0;
    search_add_source(search, source);
}

void search_add_source(Search *search, Point source) {
    const int32_t index = index_of(search, source);
    if (is_new(search, index)) {
        enqueue(search, index, 1);
    }
}

bool search_next(Search *search, const Map *map, Point *square) {
    if (search->visited == search->found) {
        return false;
    }
    const int32_t here = search->queue[search->visited++];
    *square = point_add(search->corner, (Point){here % SEARCH_SIDE, here / SEARCH_SIDE});
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point next = point_add(*square, direction_step(direction));
        const int32_t index = index_of(search, next);
        if (is_new(search, index) && map_is_accessible(map, next)) {
            enqueue(search, index, search->marks[here] + 1);
        }
    }
    return true;
}

int32_t search_steps(const Search *search, Point square) {
    const int32_t index = index_of(search, square);
    return index < 0 || search->marks[index] == 0 ? UNREACHED : search->marks[index] - 1;
}
