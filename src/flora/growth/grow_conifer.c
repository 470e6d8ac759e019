/* A conifer keeps one leader, and sets a whorl of branches on it each year. The youngest reach up, and the
 * older sag under their weight and lift again at their ends. */
#include "flora/growth/roots.h"
#include "shared.h"

enum { TRUNK_NODES = 14, WHORL_BRANCHES = 6 };

static stem_t *grow_trunk(const growth_t *growth, float height) {
    const conifer_desc_t *desc = &growth->species->conifer;
    const float radius = desc->slenderness * height;
    stem_t *trunk = skeleton_add_stem(growth->skeleton, (int)desc->bark, TRUNK_NODES, rng_unit(growth->rng));
    for (int i = 0; i < TRUNK_NODES; i++) {
        const float t = (float)i / (TRUNK_NODES - 1), y = mixf(-0.3f, height, t * (0.12f + 0.88f * t));
        const float flare = 1 + 0.55f * exponential(-maxf(y, 0) / (2 * radius));
        const v3_t at = v3_jitter(v3(0, y, 0), 0.004f * height * t, growth->rng);
        trunk->nodes[i] = (node_t){at, radius * flare * (1 - y / height) + 0.007f};
    }
    trunk->lumps = radius > 0.1f ? 0.07f : 0;
    return trunk;
}

/* `roll` turns its face aside from the sky. A level card could not be seen from the side. */
static void add_sprig(const growth_t *growth, node_t at, v3_t along, float roll, float length, float phase) {
    rng_t *rng = growth->rng;
    sheet_t sprig = {.origin = at.position,
                     .foliage = (int)growth->species->conifer.foliage,
                     .sway = at.sway,
                     .phase = phase};
    sprig.along = v3_unit(v3_jitter(along, 0.16f, rng));
    sprig.up = v3_spin(v3_square_to(sprig.along, V3_UP), sprig.along, roll + 0.3f * rng_signed(rng));
    sprig.length = length * rng_between(rng, 0.85f, 1.15f);
    sprig.arch = rng_between(rng, -0.15f, 0.45f);
    sprig.fold = -0.25f;
    sprig.mirrored = rng_below(rng, 2);
    sprig.age = mixf(AGE_MATURE + 0.03f, AGE_WORN - 0.02f, 0.5f * phase + 0.5f * rng_unit(rng));
    skeleton_add_sheet(growth->skeleton, sprig);
}

/* Sprigs hang to both sides of it, like the slopes of a roof, and two more make its point. */
static void leaf_out(const growth_t *growth, const stem_t *branch, float length, float sprig) {
    const int pairs = (int)(length / (0.55f * sprig) + 0.5f);
    const node_t end = stem_at(branch, 1);
    for (int side = -1; side <= 1; side += 2) {
        add_sprig(growth, end, stem_direction(branch, 1), 0.8f * (float)side, sprig, branch->phase);
        for (int i = 0; i < pairs; i++) {
            const float t = 1 - 0.95f * ((float)i + rng_between(growth->rng, 0.3f, 1)) / (float)pairs;
            const v3_t onward = stem_direction(branch, t);
            v3_t out =
                v3_turn(onward, v3_right_of(onward), (float)side * rng_between(growth->rng, 0.4f, 0.9f));
            out.y -= rng_between(growth->rng, 0.05f, 0.6f);
            add_sprig(growth, stem_at(branch, t), out, 0.7f * (float)side, sprig, branch->phase);
        }
    }
}

/* `down` is 0 at the top of the crown and 1 at its base, and `reach` is to the end of its needles. */
static void grow_branch(const growth_t *growth, node_t at, float heading, float down, float reach,
                        bool dead) {
    const conifer_desc_t *desc = &growth->species->conifer;
    rng_t *rng = growth->rng;
    const float sprig = minf(desc->sprig_length, 0.9f * reach);
    shoot_t shoot = {.base = at,
                     .length = dead ? reach : reach - 0.85f * sprig,
                     .tip_radius = 0.004f,
                     .tip_sway = minf(0.15f * reach, 0.5f),
                     .rise = dead ? -0.3f : 0.75f * down,
                     .crook = dead ? 0.2f : 0.06f,
                     .nodes = 4,
                     .bark = (int)desc->bark};
    shoot.base.radius = minf(0.004f + 0.008f * reach, at.radius);
    shoot.direction = v3_heading(heading, mixf(0.55f, -desc->sag, sqrtf(down)) + 0.14f * rng_signed(rng));
    shoot.phase = rng_unit(rng);
    if (!dead && shoot.length < 0.3f * sprig) { /* one sprig is the whole of it */
        for (int side = -1; side <= 1; side += 2)
            add_sprig(growth, at, shoot.direction, 0.8f * (float)side, reach, shoot.phase);
        return;
    }
    const stem_t *branch = skeleton_grow_stem(growth->skeleton, &shoot, rng);
    if (!dead) leaf_out(growth, branch, shoot.length, sprig);
    if (growth->skeleton->perch_count < PERCH_MAX)
        skeleton_add_perch(growth->skeleton, stem_at(branch, 0.3f), shoot.phase);
}

void grow_conifer(const growth_t *growth) {
    const conifer_desc_t *desc = &growth->species->conifer;
    rng_t *rng = growth->rng;
    const float height = growth_size(growth, desc->height), radius = desc->slenderness * height;
    const float base = desc->crown_base * height * mixf(0.6f, 1, growth->maturity),
                longest = desc->spread * height;
    const stem_t *trunk = grow_trunk(growth, height);
    float heading = rng_between(rng, 0, TAU), y = minf(base, 1.9f);
    while (y < height - 0.15f * desc->spacing) {
        const float down = saturate((height - y) / (height - base));
        /* A cone, whose sides draw in where the lowest branches are shaded. Some years were better than
         * others. */
        const float outline = down * (1.55f - 0.55f * down) - 0.25f * smoothstep(0.8f, 1, down);
        const float reach = (0.35f * desc->sprig_length + longest * outline) * rng_between(rng, 0.84f, 1.05f);
        for (int i = 0; i < WHORL_BRANCHES; i++) {
            const node_t at = stem_at(trunk, stem_reaches(trunk, y + 0.3f * desc->spacing * rng_signed(rng)));
            const float own = heading + TAU / WHORL_BRANCHES * ((float)i + 0.3f * rng_signed(rng));
            const float vigour = rng_between(rng, 0.68f, 1.12f), fate = rng_unit(rng);
            const bool dead = y < base || fate < 0.14f * square(down);
            if (!dead || fate < 0.55f)
                grow_branch(growth, at, own, down,
                            reach * (dead ? 0.6f * square(vigour * vigour) * y / maxf(base, y) : vigour),
                            dead);
        }
        /* Weak shoots between the whorls hide the trunk. */
        for (int i = 0; i < 3 && y > base; i++) {
            const node_t at = stem_at(trunk, stem_reaches(trunk, y + 0.5f * desc->spacing));
            const v3_t out = v3_heading(heading + TAU / 3 * (float)i, mixf(0.7f, -0.9f, sqrtf(down)));
            add_sprig(growth, at, out, 0, minf(desc->sprig_length, 0.8f * reach), trunk->phase);
        }
        heading += GOLDEN_ANGLE;
        y += desc->spacing * mixf(0.5f, 1.15f, sqrtf(down)) * rng_between(rng, 0.8f, 1.2f);
    }
    const node_t top = stem_at(trunk, stem_reaches(trunk, height - 0.15f * desc->sprig_length));
    for (int i = 0; i < 3; i++)
        add_sprig(growth, top, V3_UP, TAU / 3 * (float)i, 0.5f * desc->sprig_length, trunk->phase);
    for (int i = 0; i < 5 && radius > 0.1f; i++) {
        const node_t from = {v3_scale(v3_heading(heading, 0), 0.7f * radius), 0.3f * radius, 1.3f * radius};
        stem_graft(root_add(growth->skeleton, from, heading, 5 * radius, desc->bark, rng),
                   (node_t){.radius = radius}, V3_UP);
        heading += GOLDEN_ANGLE;
    }
}
