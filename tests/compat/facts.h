/* What was read from stored files, as a digest for each named field. A 0 adds nothing to a digest,
 * so a later release may add fields and lengthen arrays, and the old facts still hold. */
#pragma once

#include <stdio.h>

#include "store/format/schema.h"

enum {
    FACT_NAME_BYTES = 80,
    MAX_FACTS = 2048,
};

typedef struct Fact {
    char name[FACT_NAME_BYTES];
    uint64_t digest;
} Fact;

typedef struct Facts {
    bool are_of_1_0; /* then things go in by the numbers that they had there, and else by name */
    Fact items[MAX_FACTS];
    int32_t count;
} Facts;

/* Tells one file, row or element from another, so that a value in the wrong one is noticed. */
typedef uint64_t FactSpot;
FactSpot spot_within(FactSpot outer, int64_t index);
FactSpot spot_named(const char *name);

void facts_add_words(Facts *facts, const char *name, FactSpot spot, const void *words, size_t size);
/* The same for things of a sort. */
void facts_add_names(Facts *facts, const char *name, FactSpot spot, Sort sort, const void *words,
                     size_t size);
void facts_add_number(Facts *facts, const char *name, FactSpot spot, int32_t number);
void facts_add_text(Facts *facts, const char *name, FactSpot spot, const char *text);
void facts_add_cells(Facts *facts, const char *name, FactSpot spot, const Cell *cells,
                     int32_t count);

/* Every field of so many structs. A fact's name includes its tag, which is thus held too. */
void facts_add_rows(Facts *facts, const char *name, FactSpot spot, const Schema *schema,
                    const void *rows, size_t count);

/* A line for each: the digest and the name. */
bool facts_write(const Facts *facts, FILE *file);

/* Fails the test, naming each line of the file that is not among the facts. */
void assert_facts(const Facts *facts, const char *path);
