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

static inline void reach_out(Search *search, const Map *map, int32_t from, Point square,
                             Point step) {
    const int32_t index = from + step.y * SEARCH_SIDE + step.x;
    if (search->marks[index] == 0 && map_is_accessible(map, point_add(square, step))) {
        enqueue(search, index, search->marks[from] + 1);
    }
}

bool search_next(Search *search, const Map *map, Point *square) {
    if (search->visited == search->found) {
        return false;
    }
    const int32_t here = search->queue[search->visited++];
    const Point local = {here % SEARCH_SIDE, here / SEARCH_SIDE};
    const Point at = point_add(search->corner, local);
    /* It goes no further from the window's rim, so a neighbour is never outside. */
    if (rect_contains((Rect){1, 1, SEARCH_SIDE - 2, SEARCH_SIDE - 2}, local)) {
        reach_out(search, map, here, at, (Point){1, 0});
        reach_out(search, map, here, at, (Point){0, 1});
        reach_out(search, map, here, at, (Point){-1, 0});
        reach_out(search, map, here, at, (Point){0, -1});
    }
    *square = at;
    return true;
}

int32_t search_steps(const Search *search, Point square) {
    const int32_t index = index_of(search, square);
    return index < 0 || search->marks[index] == 0 ? UNREACHED : search->marks[index] - 1;
}

int32_t search_reach(const Search *search) {
    return search->visited == search->found ? UNREACHED
                                            : search->marks[search->queue[search->visited]] - 1;
}
