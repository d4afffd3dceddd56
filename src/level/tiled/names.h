/* What the names in a map say. Tiled has no notion of a wall, so each maker marks them by the names
 * of layers, objects and properties. docs/levels.md shows the table. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Sense {
    SAYS_SOLID = 1 << 0,
    SAYS_OPEN = 1 << 1,
    SAYS_NOT_FEET = 1 << 2, /* what is blocked is no walker */
    SAYS_ABOVE = 1 << 3,
    SAYS_COVER = 1 << 4,
    SAYS_GROUND = 1 << 5,
    SAYS_START = 1 << 6,
    SAYS_SPAWN = 1 << 7,
    SAYS_MARKER = 1 << 8,
    SAYS_NOTHING = 1 << 9, /* a word that only fills a name out */
    SAYS_OTHER = 1 << 10,  /* one that the table lacks */
} Sense;

typedef struct SenseRow {
    Sense sense;
    const char *words; /* parted by spaces; `*` stands for any letters */
} SenseRow;

/* It ends with a row of no words. */
extern const SenseRow sense_table[];

typedef struct NameSenses {
    int32_t senses;     /* of all its words */
    int32_t head_sense; /* of the last, which in "player house" says what the thing is */
    char head[24];
    bool is_negated; /* as "nonblocking" is, which says SAYS_OPEN */
} NameSenses;

/* Words end at any character but a letter, and before a capital, as in "TileCollision". */
NameSenses name_read(const char *text);
