/* Callers may keep the name of a tile, kind or perk for ever, but a pack's names go with its
 * Content. So each is copied once, to a list that all threads share and that only grows. */
#include <stdlib.h>
#include <string.h>

#include "library/library.h"

typedef struct InternedName {
    struct InternedName *older;
    char text[];
} InternedName;

static InternedName *_Atomic newest;

static const char *find(const InternedName *list, const char *name) {
    while (list != NULL && strcmp(list->text, name) != 0) {
        list = list->older;
    }
    return list != NULL ? list->text : NULL;
}

const char *library_intern(const char *name) {
    for (;;) {
        InternedName *list = atomic_load(&newest);
        const char *known = find(list, name);
        const size_t size = strlen(name) + 1;
        InternedName *fresh = known == NULL ? malloc(sizeof *fresh + size) : NULL;
        if (fresh == NULL) {
            return known;
        }
        fresh->older = list;
        memcpy(fresh->text, name, size);
        if (atomic_compare_exchange_strong(&newest, &list, fresh)) {
            return fresh->text;
        }
        /* Another thread added a name first, which may be this one. */
        free(fresh);
    }
}
