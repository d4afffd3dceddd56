#include "fuzz/fuzzing.h"
#include "fuzz/level_laws.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    require_level_laws(data, size, FUZZ_SEEDS "/text/input");
    return 0;
}
