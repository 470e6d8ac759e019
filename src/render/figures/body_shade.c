#include "render/figures/body_shade.h"

#define SMALLEST_SPAN 0.08f /* of the frame's height */

static v3_t posed_centre(const figure_t *figure, const ring_t *ring) {
    return pose_point(figure, ring->bones[0],
                      v3_scale(v3(ring->centre[0], ring->centre[1], ring->centre[2]), MM));
}

/* A capsule along the thick rings of its first part. */
static void write_body(const figure_t *figure, v3_t eye, float (*rows)[4]) {
    const loft_t *trunk = FIGURE_MODELS[figure->kind]->parts;
    const ring_t *first = trunk->rings, *last = trunk->rings + trunk->ring_count - 1;
    int widest = 0;
    for (const ring_t *ring = first; ring <= last; ring++) widest = maxi(widest, ring->side);
    while (3 * first->side < 2 * widest) first++;
    while (3 * last->side < 2 * widest) last--;
    const float radius = MM * (float)widest * v3_length(figure->bones->turn.up);
    vec4_set(rows[0], v3_sub(posed_centre(figure, first), eye), radius);
    vec4_set(rows[1], v3_sub(posed_centre(figure, last), eye), radius);
}

static float span_of(const packet_t *packet, int slot) {
    const figure_t *figure = &packet->figures[slot];
    /* No straight line follows a snake. */
    if (!figure->present || figure->kind == FIGURE_SNAKE || (slot == WALKER_SLOT && packet->own_eyes))
        return 0;
    const v3_t offset = v3_sub(figure->bones->joint, packet->camera.position);
    const float size = FIGURE_MODELS[figure->kind]->size * v3_length(figure->bones->turn.up);
    if (v3_dot(offset, packet->camera.forward) < -size) return 0;
    return FIGURE_MODELS[figure->kind]->size * figure_magnification(figure, &packet->camera);
}

void describe_body_shade(const packet_t *packet, frame_block_t *frame) {
    float spans[FIGURE_MAX];
    for (int slot = 0; slot < FIGURE_MAX; slot++) spans[slot] = span_of(packet, slot);
    for (frame->shading_body_count = 0; frame->shading_body_count < SHADING_BODY_MAX;
         frame->shading_body_count++) {
        int largest = 0;
        for (int slot = 1; slot < FIGURE_MAX; slot++) largest = spans[slot] > spans[largest] ? slot : largest;
        if (spans[largest] < SMALLEST_SPAN) return;
        write_body(&packet->figures[largest], packet->camera.position,
                   &frame->shading_bodies[2 * frame->shading_body_count]);
        spans[largest] = 0;
    }
}
