/* What a crowd costs: the town's own people, and then 2,000 in its square. */
#include "creatures/mesh/crowd_mesh.h"
#include "sim/people/throng.h"
#include "sim/walker/walker.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { HEAP_BYTES = 1 << 28, FRAMES = 300 };

static void time_frames(packet_t *packet) {
    const clock_t start = clock();
    for (int i = 0; i < FRAMES; i++) {
        packet->time = i / 60.0;
        packet->crowd.count = packet->crowd.pose_count = 0;
        throng_describe(packet, packet->camera.position);
    }
    printf("%d people in %d poses: %.2f ms a frame\n", packet->crowd.count, packet->crowd.pose_count,
           1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / FRAMES);
}

int main(void) {
    static packet_t packet;
    static folk_t many;
    void *heap = calloc(1, HEAP_BYTES);
    arena_t arena = arena_make(heap, HEAP_BYTES);
    world_t *world = world_begin(7, WORLD_COLUMNS, WORLD_ROWS, &arena);
    while (world_grow(world, &arena) < 1) continue;
    const named_view_t *view = ways_view_named(&world->scenery.ways, "market");
    const sea_t sea = sea_under(world->seed, 0.3f);
    packet = (packet_t){
        world, .hour = 12, .sea = &sea, .props = world->scenery.props,
        .camera = {v3_step(view->position, V3_UP, WALKER_EYE_HEIGHT), view->direction, WALKER_FOV}};
    joints_pose(world, &sea, 0, &packet.joints);
    time_frames(&packet);

    many = *world->scenery.folk;
    const inhabitant_t *walker = many.all;
    while (!walker->round) walker++;
    for (; many.count < 2000; many.count++) {
        many.all[many.count] = *walker;
        many.all[many.count].start = (float)many.count / FOLK_MAX;
    }
    world->scenery.folk = &many;
    time_frames(&packet);

    const crowd_mesh_t mesh = crowd_mesh_build(&arena);
    for (int i = 0; i < CROWD_LEVELS; i++)
        printf("level %d: %d triangles\n", i, (mesh.firsts[i + 1] - mesh.firsts[i]) / 3);
    free(heap);
    return 0;
}
