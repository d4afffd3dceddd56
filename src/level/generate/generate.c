#include "level/generate/generate.h"

bool level_generate(Level *level, uint64_t seed, int32_t depth, Error *error) {
    (void)level;
    (void)seed;
    (void)depth;
    return error_set(error, "this build has no level generator");
}
