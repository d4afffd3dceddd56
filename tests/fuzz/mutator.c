/* Stands in for libFuzzer in the ordinary test suite: feeds a target each file of a folder, and
 * then the same seeded mutations of it on every run. */
#include <dirent.h>
#include <string.h>

#include "base/file.h"
#include "base/geometry.h"
#include "base/rng.h"
#include "fuzz/fuzzing.h"

enum {
    MUTANTS_PER_SEED = 400,
    MAX_SEED_BYTES = 1 << 20,
};

/* Replaces a few bytes by others: none, random ones, a telling number, or a part of the input. */
static void mutate(Buffer *input, Rng *rng) {
    static const char *const numbers[] = {"0", "-1", "1025", "2147483647", "4294967295", "1e99"};
    const char *bytes = buffer_text(input);
    const int32_t size = (int32_t)input->size;
    const int32_t at = rng_below(rng, size);
    const int32_t part = rng_below(rng, size);
    const uint8_t byte = (uint8_t)rng_next(rng);
    const char *number = numbers[rng_below(rng, COUNT_OF(numbers))];
    const int32_t length = rng_between(rng, 1, 24);
    const int32_t way = rng_below(rng, 5);
    const int32_t cut = int_min(way == 0 ? length : way != 4, size - at);
    Buffer mutant = {0};
    buffer_append(&mutant, bytes, (size_t)at);
    buffer_append(&mutant, &byte, way == 1);
    buffer_append(&mutant, number, way == 2 ? strlen(number) : 0);
    buffer_append(&mutant, bytes + part,
                  way < 3 ? 0 : (size_t)int_min(way == 3 ? 1 : length, size - part));
    buffer_append(&mutant, bytes + at + cut, (size_t)(size - at - cut));
    fuzz_require(!mutant.failed, "there is memory for a mutant");
    buffer_free(input);
    *input = mutant;
}

static void try_mutants(const Buffer *seed) {
    for (int32_t i = 0; i <= MUTANTS_PER_SEED; i++) {
        Rng rng = rng_seeded((uint64_t)i);
        Buffer input = {0};
        buffer_append(&input, seed->bytes, seed->size);
        for (int32_t changes = i == 0 ? 0 : 1 + i % 3; changes > 0; changes--) {
            mutate(&input, &rng);
        }
        LLVMFuzzerTestOneInput(input.bytes, input.size);
        buffer_free(&input);
    }
}

int main(int argc, char **argv) {
    DIR *folder = argc == 2 ? opendir(argv[1]) : NULL;
    if (folder == NULL) {
        (void)fprintf(stderr, "usage: %s FOLDER_OF_SEEDS\n", argv[0]);
        return 2;
    }
    int32_t seeds = 0;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        Path path;
        Buffer seed = {0};
        if (path_format(&path, NULL, "%s/%s", argv[1], entry->d_name) &&
            file_read(path.text, MAX_SEED_BYTES, &seed, NULL)) {
            (void)fprintf(stderr, "%s\n", entry->d_name);
            try_mutants(&seed);
            seeds++;
        }
        buffer_free(&seed);
    }
    closedir(folder);
    return seeds > 0 ? 0 : 1;
}
