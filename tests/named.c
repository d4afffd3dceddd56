#include "named.h"

#include <stdio.h>
#include <stdlib.h>

Catalogue *testing_catalogue(void) {
    static Catalogue *catalogue;
    Error error;
    if (catalogue == NULL && (catalogue = catalogue_open(NULL, &error)) == NULL) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    return catalogue;
}

const Content *testing_content(void) {
    return catalogue_base(testing_catalogue());
}

int32_t testing_find(Sort sort, const char *name) {
    const int32_t id = content_find(testing_content(), sort, name);
    if (id < 0) {
        fprintf(stderr, "the game has no `%s`\n", name);
        abort();
    }
    return id;
}
