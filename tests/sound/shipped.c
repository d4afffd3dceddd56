#include "shipped.h"

#include "testing.h"

SoundLibrary *library;

int shipped_load(void **state) {
    (void)state;
    Problems problems = {0};
    library = sound_library_load(NULL, testing_content(), &problems);
    print_error("%s", buffer_text(&problems.errors.messages));
    problems_free(&problems);
    return library == NULL ? -1 : 0;
}

int shipped_free(void **state) {
    (void)state;
    sound_library_free(library);
    return 0;
}
