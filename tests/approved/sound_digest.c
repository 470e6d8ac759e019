/* Prints a hash of every ten seconds of a minute's sound: a walk to the falls, by day and then on a rainy
 * night. Only the WASM build's is approved, since each native libm rounds in its own way. */
#include "app/trail.h"
#include "audio/synth.h"
#include "sim/camera/tour.h"
#include "sim/sound/listen.h"
#include "world/cover.h"

#include <stdio.h>

enum { HEAP_BYTES = 216 << 20, RATE = 48000, SECONDS = 60, SECONDS_PER_LINE = 10 };

int main(void) {
    static unsigned char heap[HEAP_BYTES];
    static synth_t synth;
    static sim_t sim;
    arena_t arena = arena_make(heap, sizeof heap);
    sim.cover = ARENA_NEW(&arena, cover_t, 1);
    world_t *world = world_begin(1, WORLD_COLUMNS, WORLD_ROWS, &arena);
    while (world_grow(world, &arena) < 1) continue;
    sim.world = world;
    sim_go_to(&sim, TRAIL, 0.88f);
    tour_t tour = tour_start(&sim, TRAIL);
    synth_init(&synth, RATE, 1);

    double played = 0;
    for (int end = SECONDS_PER_LINE; end <= SECONDS; end += SECONDS_PER_LINE) {
        const float hour = end <= SECONDS / 2 ? 7 : 22, rain = end <= SECONDS / 2 ? 0 : 0.7f;
        uint32_t hash = 0;
        while (played < end) {
            if (sim.time <= played) {
                sound_message_t message;
                sim_set_climate(&sim, hour, rain);
                tour_advance(&tour, &sim, SIM_STEP);
                listen_describe(&sim, hour, rain, &message);
                synth_listen(&synth, &message);
            }
            sound_block_t block;
            synth_render(&synth, &block);
            hash = hash_bytes(hash, &block, sizeof block);
            played += block_seconds(RATE);
        }
        printf("to %d s: %08x\n", end, hash);
    }
    return 0;
}
