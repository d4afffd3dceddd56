/* Memory that is released all at once, and drawn from a budget, so that no file can take more
 * than its share however it is nested or compressed. */
#pragma once

#include "base/problems.h"

enum {
    TILED_MAX_DECODED_BYTES = 256 << 20
};

typedef struct Budget {
    size_t spent;
    Problems *problems;
} Budget;

/* False, having reported it, once the limit is passed. Work that could be made to repeat is
 * charged too, as the bytes that it touches. */
bool budget_spend(Budget *budget, size_t bytes, int32_t line);

typedef struct ArenaBlock ArenaBlock;

/* Starts as {.budget = ...}. */
typedef struct Arena {
    Budget *budget;
    ArenaBlock *blocks;
    char *room;
    size_t room_size;
} Arena;

/* Zeroed memory. Both return null, having reported why, on failure. */
void *arena_alloc(Arena *arena, size_t size, int32_t line);
char *arena_copy(Arena *arena, const char *text, size_t length, int32_t line);

void arena_free_blocks(ArenaBlock *blocks);
