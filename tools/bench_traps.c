/* The long search for traps: build/bench_traps [FIRST_SEED [SEEDS [WALKS]]], with WALKS on each seed.
 * It fails if any walker was trapped or left the bounds. */
#include "app/app.h"

/* NOLINTNEXTLINE(bugprone-suspicious-include): the unit tests link the same file. */
#include "../tests/unit/trap_search.c"

#include <stdlib.h>

enum { ARGUMENT_MAX = 1000000 };

int main(int count, char **words) {
    long numbers[] = {0, 50, 200};
    for (int i = 1; i < count; i++) {
        char *end;
        long number = strtol(words[i], &end, 10);
        if (i > COUNT(numbers) || end == words[i] || *end || number < (i > 1) || number > ARGUMENT_MAX) {
            (void)fprintf(stderr, "Usage: %s [FIRST_SEED [SEEDS [WALKS]]], as whole numbers up to %d\n",
                          words[0], ARGUMENT_MAX);
            return 2;
        }
        numbers[i - 1] = number;
    }
    const long first = numbers[0], seeds = numbers[1], walks = numbers[2];
    static unsigned char heap[APP_HEAP_BYTES];
    trap_tally_t tally = {0};
    for (long seed = first; seed < first + seeds; seed++) {
        arena_t arena = arena_make(heap, sizeof heap);
        world_t *world = world_begin((uint32_t)seed, WORLD_COLUMNS, WORLD_ROWS, &arena);
        while (world_grow(world, &arena) < 1) continue;
        for (int number = 0; number < walks; number++) trap_walk(world, number, &tally);
        (void)fflush(stdout);
    }
    printf("%d walks on seeds %ld to %ld: %d trapped, %d out of bounds\n", tally.walks, first,
           first + seeds - 1, tally.trapped, tally.strayed);
    printf("%d links made on foot: %d moved the eye by over %g m, the furthest by %.2f m\n", tally.links,
           tally.links_moved, LINK_PLAY, tally.furthest_moved);
    return tally.trapped || tally.strayed;
}
