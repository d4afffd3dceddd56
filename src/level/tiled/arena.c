#include "level/tiled/arena.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_BYTES = 64 << 10
};

struct ArenaBlock {
    ArenaBlock *next;
    double bytes[]; /* nothing that is kept here needs a stricter alignment */
};

bool budget_spend(Budget *budget, size_t bytes, int32_t line) {
    if (bytes > TILED_MAX_DECODED_BYTES - budget->spent) {
        return problems_error(budget->problems, line,
                              "the map decodes to more than the limit of %d MiB",
                              TILED_MAX_DECODED_BYTES >> 20);
    }
    budget->spent += bytes;
    return true;
}

static char *add_block(Arena *arena, size_t size, int32_t line) {
    if (!budget_spend(arena->budget, size, line)) {
        return NULL;
    }
    ArenaBlock *block = calloc(1, sizeof(ArenaBlock) + size);
    if (block == NULL) {
        problems_error(arena->budget->problems, line, "out of memory");
        return NULL;
    }
    block->next = arena->blocks;
    arena->blocks = block;
    return (char *)block->bytes;
}

void *arena_alloc(Arena *arena, size_t size, int32_t line) {
    if (size > BLOCK_BYTES / 16) {
        return add_block(arena, size, line);
    }
    const size_t aligned = (size + alignof(double) - 1) / alignof(double) * alignof(double);
    if (arena->room == NULL || aligned > arena->room_size) {
        arena->room = add_block(arena, BLOCK_BYTES, line);
        arena->room_size = BLOCK_BYTES;
    }
    char *memory = arena->room;
    if (memory != NULL) {
        arena->room += aligned;
        arena->room_size -= aligned;
    }
    return memory;
}

char *arena_copy(Arena *arena, const char *text, size_t length, int32_t line) {
    char *copy = arena_alloc(arena, length + 1, line);
    if (copy != NULL) {
        memcpy(copy, text, length);
    }
    return copy;
}

void arena_free_blocks(ArenaBlock *blocks) {
    while (blocks != NULL) {
        ArenaBlock *next = blocks->next;
        free(blocks);
        blocks = next;
    }
}
