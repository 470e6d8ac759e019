/* Corals and sponges, which are all stems. */
#include "flora/species.h"

typedef struct {
    v3_t from, direction;
    float length, radius;
    int forks; /* that are left */
} branch_t;

/* The last branches are the pale growing tips, and end in a round. */
static void add_branch(const growth_t *growth, branch_t branch) {
    const coral_desc_t *desc = &growth->species->coral;
    rng_t *rng = growth->rng;
    branch.direction.z *= 1 - 0.93f * desc->flatness;
    branch.direction = v3_unit(branch.direction);
    const v3_t end = v3_step(branch.from, branch.direction, branch.length);
    const v3_t middle =
        v3_jitter(v3_mix(branch.from, end, branch.forks ? 0.5f : 0.72f), 0.06f * branch.length, rng);
    stem_t *stem =
        skeleton_add_stem(growth->skeleton, (int)(branch.forks ? desc->bark : desc->tips), 4, rng_unit(rng));
    stem->nodes[0] = (node_t){branch.from, branch.radius};
    stem->nodes[1] = (node_t){middle, 0.92f * branch.radius};
    stem->nodes[2] = (node_t){v3_step(end, branch.direction, -0.7f * branch.radius),
                              (branch.forks ? 0.85f : 0.78f) * branch.radius};
    stem->nodes[3] = (node_t){end, (branch.forks ? 0.7f : 0.2f) * branch.radius};
    for (int i = 0; branch.forks > 0 && i < (branch.forks == 1 ? 3 : 2); i++) {
        branch_t next = {stem_at(stem, i ? rng_between(rng, 0.15f, 0.5f) : 0.6f).position,
                         .radius = 0.9f * branch.radius, .forks = branch.forks - 1};
        next.direction = v3_jitter(v3_step(branch.direction, V3_UP, 0.15f), i ? 1.7f : 0.6f, rng);
        next.length = branch.length * rng_between(rng, 0.45f, 0.75f);
        add_branch(growth, next);
    }
}

/* Staghorns, fingers and fans. */
void grow_branching_coral(const growth_t *growth) {
    const coral_desc_t *desc = &growth->species->coral;
    const float radius = growth_size(growth, desc->radius);
    for (int i = 0; i < desc->count; i++) {
        const float rim = sqrtf(((float)i + 0.5f) / (float)desc->count);
        v3_t out = v3_heading(GOLDEN_ANGLE * (float)i, mixf(1.5f, 0.2f, rim));
        out.y *= desc->height;
        const float length =
            radius * v3_length(out) * rng_between(growth->rng, 0.8f, 1.15f) / (1 + 0.5f * (float)desc->forks);
        add_branch(growth,
                   (branch_t){v3_step(v3(0, -0.04f, 0), v3_flat(out), 0.7f * radius * (1 - desc->flatness)),
                              v3_jitter(out, 0.5f, growth->rng), length, desc->thickness, desc->forks});
    }
}

/* An upright stem through rows of a share of the height and a share of the radius. */
static stem_t *add_turned(const growth_t *growth, bark_t bark, v3_t foot, v3_t top, float radius,
                          const float (*profile)[2], int count) {
    stem_t *stem = skeleton_add_stem(growth->skeleton, (int)bark, count, rng_unit(growth->rng));
    for (int i = 0; i < count; i++)
        stem->nodes[i] = (node_t){v3_mix(foot, top, profile[i][0]), radius * profile[i][1]};
    stem->lumps = growth->species->coral.lumps;
    return stem;
}

/* A dome, with smaller ones budding from it. */
void grow_massive_coral(const growth_t *growth) {
    static const float DOME[][2] = {{-0.25f, 0.7f}, {0.1f, 0.97f},  {0.42f, 0.95f},
                                    {0.72f, 0.72f}, {0.92f, 0.38f}, {1, 0.01f}};
    const coral_desc_t *desc = &growth->species->coral;
    rng_t *rng = growth->rng;
    const float radius = growth_size(growth, desc->radius);
    for (int i = 0; i < desc->count; i++) {
        const float own = i                 ? radius * rng_between(rng, 0.13f, 0.27f)
                          : desc->count > 1 ? 0.8f * radius
                                            : radius;
        v3_t out = i ? v3_heading(GOLDEN_ANGLE * (float)i, 1.45f * square(rng_unit(rng)) + 0.05f) : V3_UP;
        const v3_t foot = v3_scale(v3(out.x, out.y * desc->height, out.z), i ? 0.76f * radius : 0);
        out = v3_unit(v3_step(out, V3_UP, 0.5f));
        add_turned(growth, desc->bark, foot, v3_step(foot, out, own * desc->height), own, DOME, COUNT(DOME));
    }
}

/* Plates on stalks, one over another, set with short fingers. */
void grow_table_coral(const growth_t *growth) {
    static const float TABLE[][2] = {{-0.3f, 0.2f}, {0.4f, 0.16f},  {0.66f, 0.42f}, {0.78f, 0.85f},
                                     {0.88f, 1},    {0.96f, 0.85f}, {1.02f, 0.45f}, {1.07f, 0.01f}};
    const coral_desc_t *desc = &growth->species->coral;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->forks; i++) {
        const float radius = growth_size(growth, desc->radius) / (1 + 0.4f * (float)i);
        const v3_t foot = v3_scale(v3_heading(GOLDEN_ANGLE * (float)i, 0), i ? 1.2f * radius : 0);
        const v3_t axis = v3_unit(v3_jitter(V3_UP, 0.14f, rng)),
                   top = v3_step(foot, axis, radius * desc->height);
        add_turned(growth, desc->bark, foot, top, radius, TABLE, COUNT(TABLE));
        const int fingers = desc->count / (1 + i);
        for (int k = 0; k < fingers; k++) {
            const float rim = sqrtf(mixf(0.05f, 1.1f, ((float)k + 0.5f) / (float)fingers));
            const v3_t out = v3_square_to(axis, v3_heading(GOLDEN_ANGLE * (float)k, 0));
            const v3_t from =
                v3_step(v3_step(top, axis, -0.06f * radius * desc->height), out, 0.93f * rim * radius);
            add_branch(growth, (branch_t){from, v3_step(axis, out, 2 * square(square(rim))),
                                          rng_between(rng, 0.04f, 0.08f), desc->thickness});
        }
    }
}

/* Tubes, each with a dark mouth. */
void grow_sponges(const growth_t *growth) {
    static const float TUBE[][2] = {{-0.1f, 0.6f}, {0.3f, 0.85f}, {0.7f, 1.05f}, {0.96f, 0.95f}, {1, 0.68f}};
    static const float MOUTH[][2] = {{0.9f, 0.7f}, {0.98f, 0.7f}, {0.99f, 0.01f}};
    const coral_desc_t *desc = &growth->species->coral;
    const float radius = growth_size(growth, desc->radius);
    for (int i = 0; i < desc->count; i++) {
        const v3_t foot = v3_scale(v3_heading(GOLDEN_ANGLE * (float)i, 0),
                                   0.5f * radius * sqrtf((float)i / (float)desc->count));
        const v3_t top =
            v3_step(v3_scale(foot, 2), V3_UP, radius * desc->height * rng_between(growth->rng, 0.45f, 1));
        add_turned(growth, desc->bark, foot, top, desc->thickness, TUBE, COUNT(TUBE));
        add_turned(growth, desc->tips, foot, top, desc->thickness, MOUTH, COUNT(MOUTH));
    }
}
