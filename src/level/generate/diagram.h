/* The ground plans of raids, in text. A character is about three squares across and four down. */
#pragma once

#include "level/generate/site.h"

enum {
    DIAGRAM_MAX_COLUMNS = 30,
    DIAGRAM_MAX_ROWS = 11,
};

/* A rectangle of one letter is a court of that CourtUse. A run of `-` or `|` is a way, and `+` is
 * where ways bend or meet; each needs a blank on either side. There is one start, and there are two
 * nooks or more, each with one way in. So has the heart of a heist. A hunt has a champion in each
 * heart. */
typedef struct Diagram {
    int32_t needs; /* the GoalNeeds of the goals that it suits */
    const char *rows[DIAGRAM_MAX_ROWS];
} Diagram;

extern const Diagram diagrams[];
extern const int32_t diagram_count;
