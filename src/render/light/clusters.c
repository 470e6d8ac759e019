#include "render/light/clusters.h"

/* The most lamps that light the mist, each of which costs every pixel. */
enum { MISTY_MAX = 8 };
/* The stored irradiance at the eye below which a lamp's glow in the mist and its shadows would not show. */
#define FAINT 4.0f

_Static_assert(sizeof(lamp_group_t) == sizeof(vec4) * LAMP_GROUP * LAMP_ROWS, "a group is whole rows");

typedef struct {
    const lamp_t *lamp;
    float at_eye; /* stored irradiance, as if it had no end to its reach */
} seen_t;

int clusters_slab(float metres) {
    const float out = SLABS_PER_DOUBLING * log2f(1 + fabsf(metres) / FIRST_DOUBLING);
    return clampi(LAMP_SLABS / 2 + floori(copysignf(out, metres)), 0, LAMP_SLABS - 1);
}

static bool reaches_view(const lamp_t *lamp, const view_t *view, const frame_block_t *frame) {
    v3_t image = lamp->position;
    image.y = 2 * (view->origin.y + frame->mirror_level) - image.y;
    return view_sees_sphere(view, lamp->position, lamp->reach) ||
           (frame->mirror_weight > 0 && view_sees_sphere(view, image, lamp->reach));
}

/* Puts in order those that may light the mist, and one more. */
static void brightest_first(seen_t *seen, int count) {
    for (int rank = 0; rank < mini(count, MISTY_MAX + 1); rank++) {
        int best = rank;
        for (int i = rank + 1; i < count; i++) best = seen[i].at_eye > seen[best].at_eye ? i : best;
        const seen_t displaced = seen[rank];
        seen[rank] = seen[best];
        seen[best] = displaced;
    }
}

/* The share of an effect that a lamp gets, when only those ahead of `rival` have it. It is 0 where the two
 * change places, so nothing pops. */
static float lead(const seen_t *seen, int count, int rank, int rival) {
    const float to_beat = rival < count ? maxf(seen[rival].at_eye, FAINT) : FAINT;
    return rank < count ? smoothstep(to_beat, 2 * to_beat, seen[rank].at_eye) : 0;
}

static void mark_slabs(lamp_group_t *group, int member, v3_t place, float reach) {
    for (int axis = 0; axis < 3; axis++) {
        const int last = clusters_slab(place.raw[axis] + reach);
        for (int slab = clusters_slab(place.raw[axis] - reach); slab <= last; slab++)
            group->slabs[axis][slab][member / 32] |= 1U << member % 32;
    }
}

static int groups_used(const clusters_t *clusters) {
    return (clusters->count + LAMP_GROUP - 1) / LAMP_GROUP;
}

void clusters_fill(clusters_t *clusters, const lamps_t *lamps, const view_t *view, frame_block_t *frame) {
    seen_t seen[LAMP_MAX];
    int count = 0;
    for (const lamp_t *lamp = lamps->all; lamp < lamps->all + lamps->count; lamp++) {
        if (!reaches_view(lamp, view, frame)) continue;
        const float spread = square(v3_distance(lamp->position, view->origin)) + square(lamp->size);
        seen[count++] = (seen_t){lamp, frame->lamp_exposure * glms_vec3_max(lamp->colour) / spread};
    }
    brightest_first(seen, count);
    clusters->count = frame->lamp_count = count;
    frame->lamp_shadow = lead(seen, count, 0, 1);
    frame->misty_lamp_count = 0;
    memset(clusters->groups, 0, sizeof(lamp_group_t) * (size_t)groups_used(clusters));
    for (int i = 0; i < count; i++) {
        const lamp_t *lamp = seen[i].lamp;
        lamp_group_t *group = &clusters->groups[i / LAMP_GROUP];
        const int member = i % LAMP_GROUP;
        const v3_t place = v3_sub(lamp->position, view->origin);
        const float misty = lead(seen, count, i, MISTY_MAX);
        mark_slabs(group, member, place, lamp->reach);
        vec4_set(group->places[member], place, lamp->reach);
        vec4_set(group->colours[member], v3_scale(lamp->colour, frame->lamp_exposure), lamp->size);
        group->effects[member][0] = misty;
        group->effects[member][1] = lamp->spark;
        frame->misty_lamp_count += misty > 0;
    }
}

void clusters_allocate(resources_t *res) {
    texture_make(res, TEXTURE_lamp,
                 (gpu_texture_desc_t){.format = GPU_RGBA32UI,
                                      .width = LAMP_GROUP,
                                      .height = LAMP_ROWS * LAMP_MAX / LAMP_GROUP,
                                      .nearest = true});
}

void clusters_send(const clusters_t *clusters, resources_t *res) {
    gpu_write_texture(res->gpu, res->textures[TEXTURE_lamp],
                      (gpu_rect_t){0, 0, LAMP_GROUP, LAMP_ROWS * groups_used(clusters)}, clusters->groups);
}
