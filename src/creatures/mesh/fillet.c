#include "creatures/mesh/fillet.h"

typedef struct {
    float metres; /* negative inside */
    v3_t normal;
} gap_t;

static gap_t gap_in_plane(const section_t *section, v3_t offset) {
    const float x = v3_dot(offset, section->side), z = v3_dot(offset, section->front);
    const float width = maxf(section->reach[0], MM), depth = maxf(section->reach[z > 0 ? 1 : 2], MM);
    const float share = sqrtf(square(x / width) + square(z / depth));
    const v3_t slope = v3_step(v3_scale(section->side, x / square(width)), section->front, z / square(depth));
    return (gap_t){share * (share - 1) / (v3_length(slope) + 1e-6f), v3_unit(slope)};
}

/* To a patch's surface, from the sections that the point lies between, or from an end. */
static gap_t gap_to(const patch_t *patch, v3_t point) {
    gap_t nearest = {1e3f};
    float before = 0;
    for (int row = 1; row < patch->rows - 1; row++) {
        const section_t *section = &patch->sections[row];
        const v3_t offset = v3_sub(point, section->centre);
        const float ahead = v3_dot(offset, section->heading);
        const bool between = before > 0 && ahead <= 0;
        if (between || (row == 1 && ahead <= 0) || (row == patch->rows - 2 && ahead > 0)) {
            gap_t gap = gap_in_plane(section, offset);
            if (between) {
                const gap_t last = gap_in_plane(section - 1, v3_sub(point, section[-1].centre));
                const float share = before / (before - ahead);
                /* A surface that tapers faces its narrower end. */
                const v3_t normal = v3_unit(v3_step(v3_mix(last.normal, gap.normal, share), section->heading,
                                                    (gap.metres - last.metres) / (before - ahead)));
                gap = (gap_t){mixf(last.metres, gap.metres, share) * v3_dot(normal, gap.normal), normal};
            } else {
                gap.metres = sqrtf(square(maxf(gap.metres, 0)) + square(ahead));
            }
            if (gap.metres < nearest.metres) nearest = gap;
        }
        before = ahead;
    }
    return nearest;
}

/* Moves a patch's vertices onto the quadratic smooth minimum of its surface and another's. */
static void swell_towards(const patch_t *patch, const patch_t *other, float width) {
    for (figure_vertex_t *at = patch->vertices; at < patch->vertices + patch->columns * patch->rows; at++) {
        const gap_t gap = gap_to(other, at->position);
        const float near = 1 - fabsf(gap.metres) / width;
        if (near <= 0) continue;
        const v3_t way = v3_mix(at->normal, gap.normal, near / 2);
        at->position = v3_step(at->position, way, 0.25f * width * near * near / maxf(v3_dot(way, way), 0.6f));
        at->normal = v3_unit(gap.metres > 0 ? way : v3_mix(gap.normal, at->normal, near / 2));
        at->across = v3_step(at->across, at->normal, -v3_dot(at->across, at->normal));
        at->along = v3_step(at->along, at->normal, -v3_dot(at->along, at->normal));
    }
}

void fillet_patches(const patch_t *patches, int count) {
    for (const patch_t *limb = patches + 1; limb < patches + count; limb++) {
        if (!limb->part.fillet) continue;
        swell_towards(limb, patches, MM * limb->part.fillet);
        swell_towards(patches, limb, MM * limb->part.fillet);
    }
}
