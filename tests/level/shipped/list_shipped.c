/* Prints src/run/shipped_now.c: the digests of the numbers and levels in the assets. */
#include <inttypes.h>
#include <stdio.h>

#include "named.h"
#include "run/run.h"
#include "run/shipped.h"
#include "run/tricks.h"

static void print_row(const char *name, Digest digest) {
    printf("    {\"%s\", 0x%016" PRIx64 "},\n", name, digest_value(digest));
}

int main(void) {
    const Content *content = testing_content();
    const RunOptions options = run_default_options(testing_catalogue());
    printf("/* Made by `cmake --build build --target shipped_update`. */\n"
           "#include \"run/shipped.h\"\n\n"
           "/* clang-format off */\n"
           "const Shipped shipped_now[] = {\n");
    for (int32_t i = 0; i <= content->level_count + tricks_count(content); i++) {
        const TrickName trick = tricks_name(i - content->level_count - 1);
        const char *other = i == content->level_count ? "dungeon" : trick.id;
        Run run;
        Error error;
        if (!run_open(&run, i < content->level_count ? content->levels[i].id : other, &options,
                      &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        if (i == 0) {
            print_row(SHIPPED_NUMBERS, tuning_digest(&run.world->tuning));
        }
        print_row(run.world->label.id, run.world->origin.level);
        run_close(&run);
    }
    printf("    {0},\n};\n");
    return 0;
}
