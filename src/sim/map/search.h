/* Breadth-first search on foot, inside a window of the map: its cost is bounded on any map. */
#pragma once

#include "sim/map/map.h"

enum {
    SEARCH_SIDE = 96,
    SEARCH_AREA = SEARCH_SIDE * SEARCH_SIDE,
    UNREACHED = INT16_MAX,
};

/* Starts as all zero. */
typedef struct Search {
    Point corner;
    int32_t visited, found;
    uint16_t queue[SEARCH_AREA];
    uint16_t marks[SEARCH_AREA]; /* steps from a source, plus one; 0 where not found */
} Search;

/* Forgets the last search, and centres the window on the first source. */
void search_begin(Search *search, Point source);
void search_add_source(Search *search, Point source);

/* Gives the next nearest square, the sources first. False when there are no more. */
bool search_next(Search *search, const Map *map, Point *square);

/* Straight steps to the nearest source, or UNREACHED if the search has not got there. */
int32_t search_steps(const Search *search, Point square);

/* The steps to the square that search_next would give, or UNREACHED if there is none. */
int32_t search_reach(const Search *search);
