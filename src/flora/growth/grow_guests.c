/* Growth forms that live on a tree. Each is grown against the stems of its own host. */
#include "core/noise.h"
#include "flora/growth/guests.h"
#include "shared.h"

v3_t guest_on_trunk(const skeleton_t *host, float y, float heading, float gap) {
    node_t core = stem_at(host->stems, stem_reaches(host->stems, y));
    return v3_step(core.position, v3_heading(heading, 0), core.radius + gap);
}

float guest_height(const growth_t *growth, float share) {
    const stem_t *trunk = growth->host->stems;
    range_t reach = growth->species->guest.reach;
    float top = 0.6f * trunk->nodes[trunk->count - 1].position.y;
    return mixf(minf(reach.min, top), minf(reach.max, top), share);
}

perch_t guest_any_perch(const growth_t *growth) {
    return growth->host->perches[rng_below(growth->rng, growth->host->perch_count)];
}

static void add_climbing_leaf(const growth_t *growth, v3_t from, v3_t outward, float length) {
    rng_t *rng = growth->rng;
    shoot_t shoot = {.base = {from, 0.003f + 0.012f * length},
                     .length = 0.4f * length,
                     .tip_radius = 0.002f + 0.008f * length,
                     .tip_sway = 0.1f,
                     .rise = -0.3f,
                     .nodes = 3,
                     .bark = BARK_STALK};
    shoot.direction = v3_jitter(v3_step(outward, V3_UP, 0.6f), 0.6f, rng);
    shoot.phase = rng_unit(rng);
    node_t tip = stem_at(skeleton_grow_stem(growth->skeleton, &shoot, rng), 1);
    sheet_t leaf = {.origin = tip.position,
                    .foliage = (int)growth->species->guest.foliage,
                    .length = length,
                    .arch = 0.5f,
                    .fold = 0.15f,
                    .curl = 0.35f,
                    .sway = tip.sway,
                    .phase = shoot.phase};
    leaf.along = v3_jitter(v3_step(outward, V3_UP, -1.8f), 0.9f, rng);
    leaf.up = v3_jitter(v3_step(outward, V3_UP, 0.3f), 0.6f, rng);
    leaf.twist = 1.1f * rng_signed(rng);
    leaf.age = leaf_random_age(rng);
    leaf.mirrored = rng_below(rng, 2);
    skeleton_add_sheet(growth->skeleton, leaf);
}

void grow_climber(const growth_t *growth) {
    enum { NODES = 20 };
    const guest_desc_t *desc = &growth->species->guest;
    rng_t *rng = growth->rng;
    for (int vine = 0; vine < desc->count; vine++) {
        float top = guest_height(growth, rng_between(rng, 0.4f, 1)), heading = rng_between(rng, 0, TAU);
        float wind = 0.25f * rng_signed(rng), headings[NODES];
        stem_t *stem = skeleton_add_stem(growth->skeleton, BARK_VINE, NODES, 0);
        for (int i = 0; i < NODES; i++) {
            headings[i] = heading += wind + 0.2f * rng_signed(rng);
            float y = mixf(-0.1f, top, (float)i / (NODES - 1));
            stem->nodes[i] = (node_t){guest_on_trunk(growth->host, y, heading,
                                                     0.012f + 0.07f * growth->host->stems->nodes[2].radius),
                                      0.004f + 0.018f * desc->length.max};
        }
        int leaves = (int)(top / (0.5f * desc->length.max));
        for (int i = 1; i <= leaves; i++) {
            float t = (float)i / (float)leaves;
            /* A climber's leaves grow larger as it nears the light. */
            float length = mixf(desc->length.min, desc->length.max, sqrtf(t) * rng_between(rng, 0.0f, 1.1f));
            v3_t outward = v3_heading(headings[(int)(t * (NODES - 1))] + (i & 1 ? 0.6f : -0.6f), 0);
            /* It has been stripped here and there. */
            if (noise_perlin(hash_u32((uint32_t)leaves), 0.9f * t * top, 0.5f) < -0.15f) continue;
            add_climbing_leaf(growth, stem_at(stem, t).position, outward, length);
        }
    }
}

/* Bare roots that something in the crown has let down the bark. They wander, and fork on the way. `length` is
 * their radius. */
void grow_clinging(const growth_t *growth) {
    enum { NODES = 26 };
    const guest_desc_t *desc = &growth->species->guest;
    rng_t *rng = growth->rng;
    const float girth = growth->host->stems->nodes[4].radius;
    float headings[NODES] = {0}, top = 0;
    for (int root = 0; root < 2 * desc->count; root++) {
        /* Every other one leaves the one before. */
        const int shared = root & 1 ? 4 + rng_below(rng, NODES / 2) : 0;
        if (!shared) top = guest_height(growth, rng_unit(rng));
        const float radius =
            mixf(desc->length.min, desc->length.max, square(rng_unit(rng))) * minf(0.5f + 2 * girth, 1.4f);
        float heading = shared ? headings[shared] : rng_between(rng, 0, TAU), wind = 0.3f * rng_signed(rng);
        stem_t *stem = skeleton_add_stem(growth->skeleton, BARK_VINE, NODES - shared, rng_unit(rng));
        for (int i = shared; i < NODES; i++) {
            const float up = 1 - (float)i / (NODES - 1), y = mixf(-0.15f, top, up * (0.4f + 0.6f * up));
            const float gap = i == 0 ? -0.3f * girth : 0.5f * radius + 0.1f * girth * rng_unit(rng);
            stem->nodes[i - shared] = (node_t){guest_on_trunk(growth->host, y, heading, gap), radius};
            headings[i] = heading;
            wind = 0.7f * wind + 0.2f * rng_signed(rng);
            heading += wind * minf(0.25f / girth, 1.3f);
        }
    }
}

void grow_perched(const growth_t *growth) {
    const guest_desc_t *desc = &growth->species->guest;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->count; i++) {
        float heading = rng_between(rng, 0, TAU);
        perch_t perch = guest_any_perch(growth);
        v3_t axis = V3_UP;
        if (i % 2 == 0) {
            perch = (perch_t){
                {guest_on_trunk(growth->host, guest_height(growth, rng_unit(rng)), heading, 0.02f)}};
            axis = v3_heading(heading, 1.0f);
        }
        /* The ball of roots and trapped litter that holds it on. */
        stem_t *ball = skeleton_add_stem(growth->skeleton, BARK_FIBROUS, 4, perch.phase);
        float size = rng_between(rng, 0.65f, 1.1f), radius = 0.11f * size * desc->rosette.length.max;
        const float profile[4] = {0.2f, 0.9f, 1, 0.3f};
        for (int k = 0; k < 4; k++) {
            v3_t at = v3_step(perch.node.position, axis, radius * ((float)k * 0.8f - 2));
            ball->nodes[k] = (node_t){at, radius * profile[k], 0, perch.node.sway};
        }
        rosette_add_head(growth, &desc->rosette, NULL, perch, axis, size);
    }
}

void grow_hanging_moss(const growth_t *growth) {
    const guest_desc_t *desc = &growth->species->guest;
    const skeleton_t *host = growth->host;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->count; i++) {
        const stem_t *branch = &host->stems[1 + rng_below(rng, host->stem_count - 1)];
        node_t at = stem_at(branch, rng_between(rng, 0.05f, 0.8f));
        if (at.position.y < desc->reach.min) continue;
        sheet_t wisp = {.origin = at.position,
                        .foliage = (int)desc->foliage,
                        .fold = 0.4f,
                        .sway = at.sway,
                        .phase = branch->phase};
        wisp.along = v3_jitter(v3(0, -1, 0), 0.06f, rng);
        wisp.up = v3_heading(rng_between(rng, 0, TAU), 0);
        wisp.length = mixf(desc->length.min, desc->length.max, square(rng_unit(rng)));
        wisp.twist = rng_signed(rng);
        wisp.age = rng_between(rng, AGE_MATURE, AGE_WORN);
        skeleton_add_sheet(growth->skeleton, wisp);
    }
}

/* Tiny fronds in tufts, which give a trunk a ragged outline. */
void grow_fleece(const growth_t *growth) {
    enum { FRONDS_PER_TUFT = 12 };
    const guest_desc_t *desc = &growth->species->guest;
    rng_t *rng = growth->rng;
    for (int tuft = 0; tuft < desc->count; tuft++) {
        float y = guest_height(growth, rng_unit(rng)), side = rng_between(rng, 0, TAU),
              size = rng_in(rng, desc->length);
        for (int i = 0; i < FRONDS_PER_TUFT; i++) {
            float heading = side + 0.7f * rng_signed(rng);
            sheet_t frond = {.foliage = (int)(tuft % 3 ? LEAF_MOSS : desc->foliage), .arch = 0.9f};
            frond.origin = guest_on_trunk(growth->host, y + 0.22f * rng_signed(rng), heading, 0);
            frond.along = v3_jitter(v3_heading(heading, -0.3f), 0.6f, rng);
            frond.up = v3_jitter(v3_heading(heading, 0.8f), 0.7f, rng);
            frond.length = size * rng_between(rng, 0.6f, 1.2f);
            frond.age = leaf_random_age(rng);
            skeleton_add_sheet(growth->skeleton, frond);
        }
    }
}

/* Shelves in tiers, each a flat spindle half sunk in the bark. */
void grow_brackets(const growth_t *growth) {
    static const float PROFILE[][2] = {{-0.35f, 0.1f}, {-0.1f, 0.7f}, {0, 1}, {0.1f, 0.8f}, {0.22f, 0.05f}};
    const guest_desc_t *desc = &growth->species->guest;
    rng_t *rng = growth->rng;
    float side = rng_between(rng, 0, TAU);
    for (int i = 0; i < desc->count; i++) {
        float y = guest_height(growth, rng_unit(rng)), radius = rng_in(rng, desc->length);
        v3_t centre = guest_on_trunk(growth->host, y, side + 0.8f * rng_signed(rng), 0.1f * radius);
        stem_t *shelf = skeleton_add_stem(growth->skeleton, BARK_BRACKET, COUNT(PROFILE), rng_unit(rng));
        for (int k = 0; k < shelf->count; k++) {
            shelf->nodes[k] =
                (node_t){v3_step(centre, V3_UP, radius * PROFILE[k][0]), radius * PROFILE[k][1]};
        }
        shelf->lumps = 0.2f;
    }
}
