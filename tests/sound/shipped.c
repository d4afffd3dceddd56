#include "shipped.h"

#include "testing.h"

Library library;
Cues cues;

int shipped_load(void **state) {
    (void)state;
    Error error;
    if (!library_load(&library, &error) || !cues_index(&cues, &library.effects, &error)) {
        print_error("%s\n", error.message);
        return -1;
    }
    return 0;
}

int shipped_free(void **state) {
    (void)state;
    library_free(&library);
    return 0;
}
