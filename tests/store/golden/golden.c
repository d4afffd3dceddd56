/* Prints the hash of each game of the zoo, which must be expected.txt. With `stock`, prints the
 * zoo's stock in its place, as a C file for a machine that has none of the libraries. */
#include <stdio.h>
#include <string.h>

#include "store/golden/zoo.h"

static void print_program(const ZooStock *stock) {
    printf("#include \"store/golden/zoo.h\"\n"
           "static const union { int32_t words[%zu]; ZooStock stock; } as = {{\n",
           sizeof *stock / sizeof(int32_t));
    for (size_t at = 0; at < sizeof *stock; at += sizeof(int32_t)) {
        int32_t word = 0;
        memcpy(&word, (const char *)stock + at, sizeof word);
        printf("%d,\n", (int)word);
    }
    printf("}};\nint main(void) { zoo_print_hashes(&as.stock); }\n");
}

int main(int count, char **words) {
    if (count > 1 && strcmp(words[1], "stock") == 0) {
        print_program(zoo_stock());
    } else {
        zoo_print_hashes(zoo_stock());
    }
    return fflush(stdout) == 0 ? 0 : 1;
}
