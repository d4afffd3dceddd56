#include "level/lots.h"

#include <stdlib.h>

typedef struct Entrant {
    int32_t id;
    Lot lot;
} Entrant;

static int compare_entrants(const void *a, const void *b) {
    const Entrant *first = a;
    const Entrant *second = b;
    const int32_t by_order = first->lot.order - second->lot.order;
    return by_order != 0 ? by_order : first->id - second->id;
}

int32_t lots_draw(const Content *content, Sort sort, Rng *rng) {
    Entrant entrants[MAX_NAMED];
    const int32_t count = content_count(content, sort);
    int32_t total = 0;
    for (int32_t id = 0; id < count; id++) {
        entrants[id] = (Entrant){id, sort == SORT_KIND ? content->kinds[id].placing.stock
                                                       : content->tile_infos[id].placing.stock};
        total += entrants[id].lot.weight;
    }
    qsort(entrants, (size_t)count, sizeof(Entrant), compare_entrants);
    int32_t ticket = rng_below(rng, total);
    for (int32_t i = 0; i < count; i++) {
        ticket -= entrants[i].lot.weight;
        if (ticket < 0) {
            return entrants[i].id;
        }
    }
    return 0;
}
