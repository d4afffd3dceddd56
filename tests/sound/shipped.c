#include "shipped.h"

#include "testing.h"

SoundLibrary *library;

int shipped_load(void **state) {
    (void)state;
    Error error;
    library = sound_library_load_shipped(&error);
    if (library == NULL) {
        print_error("%s\n", error.message);
        return -1;
    }
    return 0;
}

int shipped_free(void **state) {
    (void)state;
    sound_library_free(library);
    return 0;
}
