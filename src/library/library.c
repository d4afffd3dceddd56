#include "library/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

const char *saucerfall_version(void) {
    return SAUCERFALL_VERSION;
}

bool library_fail(SaucerfallError *error, const Error *cause) {
    if (error != NULL) {
        text_copy(error->message, sizeof error->message, cause->message);
    }
    return false;
}

void *library_allocate(size_t size, SaucerfallError *error) {
    void *memory = calloc(1, size);
    if (memory == NULL) {
        library_fail(error, &(Error){"out of memory"});
    }
    return memory;
}

char *library_release_text(Buffer *text) {
    char *copy = text->failed ? NULL : strdup(buffer_text(text));
    buffer_free(text);
    return copy;
}

SharedCatalogue *library_open_packs(Error *cause) {
    SharedCatalogue *packs = malloc(sizeof *packs);
    if (packs == NULL) {
        error_set(cause, "out of memory");
        return NULL;
    }
    *packs = (SharedCatalogue){catalogue_open(NULL, cause), 1};
    if (packs->catalogue == NULL) {
        free(packs);
        return NULL;
    }
    return packs;
}

void library_release_packs(SharedCatalogue *packs) {
    if (packs != NULL && atomic_fetch_sub(&packs->holders, 1) == 1) {
        catalogue_close(packs->catalogue);
        free(packs);
    }
}
