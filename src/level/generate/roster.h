/* Who can be met at a depth: the packs of monsters, or the UFOs of the waves. */
#pragma once

#include "level/generate/site.h"

/* One item of a kind's `leads` or `in_waves`. */
typedef struct Recruit {
    Kind kind;
    Debut debut;
} Recruit;

/* In order of depth, so that the later are the harder. */
typedef struct Recruits {
    Recruit recruits[MAX_NAMED * MAX_DEBUTS];
    int32_t count;
} Recruits;

void roster_list(Recruits *roster, const Site *site, Family family);
