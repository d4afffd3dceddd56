#include "level/generate/roster.h"

#include <stdlib.h>

/* No two that differ may tie, or a level would depend on the C library's sort. */
static int compare_recruits(const void *a, const void *b) {
    const Recruit *first = a;
    const Recruit *second = b;
    if (first->debut.depth != second->debut.depth) {
        return first->debut.depth - second->debut.depth;
    }
    const int32_t by_what = first->debut.what - second->debut.what;
    return by_what != 0 ? by_what : first->kind - second->kind;
}

void roster_list(Recruits *roster, const Site *site, Family family) {
    roster->count = 0;
    for (Kind kind = KIND_NONE; kind < site->content->tuning.kind_count; kind++) {
        const KindPlacing *placing = &site->content->kinds[kind].placing;
        const Debut *debuts = family == FAMILY_UFO ? placing->in_waves : placing->leads;
        for (int32_t i = 0; i < MAX_DEBUTS; i++) {
            if (site_has_reached(site, debuts[i])) {
                roster->recruits[roster->count++] = (Recruit){kind, debuts[i]};
            }
        }
    }
    qsort(roster->recruits, (size_t)roster->count, sizeof(Recruit), compare_recruits);
}
