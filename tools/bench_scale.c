/* How generation and culling grow with the land: the valley, then ten times its area. */
#include "render/scene/cull.h"
#include "render/tier.h"
#include "sim/walker/walker.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { HEAP_BYTES = 1 << 30, HEADINGS = 8, REPEATS = 15 };

typedef struct {
    double generation_s, land_s, memory_mb, land_mb, cull_ms;
    unsigned plants;
} figures_t;

static double seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

/* The mean over every stop and heading, each the best of several runs. */
static double time_culling(const world_t *world, cover_t *cover, draw_list_t *list) {
    const tier_t *tier = &TIERS[TIER_HIGH];
    const bends_t bends = {0};
    const motion_t motion = motion_between(0.98, 1, &bends, &bends, 0);
    double total = 0;
    const ways_t *ways = &world->scenery.ways;
    for (int i = 0; i < ways->view_count * HEADINGS; i++) {
        v3_t eye = v3_step(ways->views[i / HEADINGS].position, V3_UP, WALKER_EYE_HEIGHT);
        camera_t camera = {eye, v3_heading(TAU * (float)i / HEADINGS, 0), WALKER_FOV};
        view_t view = view_perspective(eye, view_axes(camera, 16.0f / 9), 0, 0);
        const cull_t cull = {world,
                             cover,
                             .eye = eye,
                             .detail = tier->detail,
                             .cover_reach = tier->cover_reach,
                             .blend = true,
                             .smallest = LAYER_LITTER,
                             .motion = &motion};
        double best = 1e9;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            double start = seconds();
            draw_list_clear(list);
            cull_ground(list, &view, &cull);
            cull_plants(list, &view, &cull);
            best = fmin(best, seconds() - start);
        }
        total += best;
    }
    return 1e3 * total / (ways->view_count * HEADINGS);
}

static figures_t measure(arena_t arena, int columns, int rows) {
    cover_t *cover = ARENA_NEW(&arena, cover_t, 1);
    draw_list_t *list = ARENA_NEW(&arena, draw_list_t, 1);
    const unsigned char *base = arena.next;
    double start = seconds();
    world_t *world = world_begin(1, columns, rows, &arena);
    for (int slice = 0; slice <= world->flora.species_count; slice++) world_grow(world, &arena);
    double flora_done = seconds();
    while (world_grow(world, &arena) < 1) continue;
    figures_t figures = {seconds() - start, seconds() - flora_done, (double)(arena.next - base) / (1 << 20)};
    figures.land_mb =
        figures.memory_mb - (double)(sizeof(packed_vertex_t) * world->flora.pool.capacity) / (1 << 20);
    figures.plants = world_census(world).plants;
    figures.cull_ms = time_culling(world, cover, list);
    return figures;
}

static void print_row(const char *name, double small, double large) {
    printf("%-22s %10.2f %12.2f %7.2f\n", name, small, large, large / small);
}

int main(void) {
    void *heap = malloc(HEAP_BYTES);
    if (!heap) return 1;
    figures_t small = measure(arena_make(heap, HEAP_BYTES), WORLD_COLUMNS, WORLD_ROWS);
    figures_t large = measure(arena_make(heap, HEAP_BYTES), 5 * WORLD_COLUMNS, 2 * WORLD_ROWS);
    printf("%-22s %10s %12s %7s\n", "", "valley", "ten times", "ratio");
    print_row("plants", small.plants, large.plants);
    print_row("generation, s", small.generation_s, large.generation_s);
    print_row("  of it the land, s", small.land_s, large.land_s);
    print_row("memory, MB", small.memory_mb, large.memory_mb);
    print_row("  of it the land, MB", small.land_mb, large.land_mb);
    print_row("culling a frame, ms", small.cull_ms, large.cull_ms);
    free(heap);
    return 0;
}
