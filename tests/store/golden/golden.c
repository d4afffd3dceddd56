/* Prints the hash of each game of the zoo. Every compiler and machine must give expected.txt. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "store/golden/zoo.h"

int main(void) {
    printf("rules revision %d\n", RULES_REVISION);
    for (int32_t game = 0; game < ZOO_GAMES; game++) {
        World *world = zoo_open(game);
        uint64_t hash = 0;
        for (int32_t tick = 0; tick < ZOO_TICKS; tick++) {
            const Input input = zoo_input(world);
            world_step(world, &input, NULL);
            hash = scramble(hash ^ world_hash(world));
        }
        printf("%016" PRIx64 " %s\n", hash, zoo_name(game));
        free(world);
    }
    return fflush(stdout) == 0 ? 0 : 1;
}
