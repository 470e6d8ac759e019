/* Woody vines, which hang from a tree's limbs under their own weight. */
#include "core/noise.h"
#include "flora/growth/guests.h"

#define TWISTED_HEIGHT 9.0f /* metres, above which nobody could see a twist */
#define PIECE_METRES 3.0f

typedef struct {
    v3_t from;
    perch_t to;
    float sag;    /* metres below the straight line, at the middle */
    float slack;  /* how far along the ground it lies before it rises: 0 to 1 */
    float radius; /* of one strand */
    int strands;
    uint32_t seed;
} rope_t;

/* A chain that stands on the ground leaves it at a slant and steepens all the way, and one that hangs from
 * both ends is near enough a parabola. Wood keeps the bends that it grew with, round stems long gone. */
static v3_t rope_point(const rope_t *rope, float t) {
    const v3_t top = rope->to.node.position;
    const float steep = 1 + 6 * rope->slack, free = smoothstep(0, 0.1f, minf(t, 1 - t));
    const float across = (1 - exponential(-steep * t)) / (1 - exponential(-steep));
    v3_t at = v3_mix(rope->from, top, rope->sag > 0 ? t : across);
    at.y = mixf(rope->from.y, top.y, t) - 4 * rope->sag * t * (1 - t);
    const float metres = t * (v3_distance(rope->from, top) + 2 * rope->sag);
    const float stiffness = minf(14 * rope->radius * (float)rope->strands, 0.55f) * free;
    at.x += stiffness * noise_fbm(rope->seed, metres / 2.6f, 0.5f, 2);
    at.z += stiffness * noise_fbm(rope->seed + 1, metres / 2.6f, 0.5f, 2);
    return at;
}

/* One strand, between two shares of the rope. `turns` is how often it goes round in the whole length. */
static void add_strand(const growth_t *growth, const rope_t *rope, range_t span, int strand, float turns) {
    const int count = 6 + (int)(5 * turns * (span.max - span.min));
    stem_t *stem = skeleton_add_stem(growth->skeleton, BARK_VINE, count, rope->to.phase);
    for (int i = 0; i < count; i++) {
        const float t = mixf(span.min, span.max, (float)i / (float)(count - 1));
        const v3_t at = rope_point(rope, t), along = v3_unit(v3_sub(rope_point(rope, t + 0.004f), at));
        const v3_t side = v3_square_to(along, v3_right_of(v3_sub(rope->to.node.position, rope->from)));
        const float uneven = noise_perlin(rope->seed + 2, turns * t / 3, 0.5f);
        const float angle = TAU * (turns * t + 0.5f * uneven + (float)strand / (float)rope->strands);
        const float apart = (rope->strands > 1 ? 0.9f + 0.5f * uneven : 0) *
                            smoothstep(TWISTED_HEIGHT, TWISTED_HEIGHT - 2, at.y);
        const float radius = rope->radius * (strand ? 0.7f : 1) * (1 - 0.35f * t + 0.2f * uneven);
        stem->nodes[i] =
            (node_t){v3_step(at, v3_turn(side, v3_cross(along, side), angle), apart * rope->radius), radius,
                     .sway = rope->to.node.sway * t};
    }
    stem->moss = 0.2f;
}

/* It is made in pieces, so that each can have its own level of detail. */
static void add_rope(const growth_t *growth, const rope_t *rope) {
    const guest_desc_t *desc = &growth->species->guest;
    rng_t *rng = growth->rng;
    const float length = v3_distance(rope->from, rope->to.node.position) + 2 * rope->sag;
    const int pieces = 1 + (int)(length / PIECE_METRES);
    for (int i = 0; i < pieces; i++) {
        const range_t span = {(float)i / (float)pieces, minf((float)(i + 1) / (float)pieces + 0.001f, 1)};
        const bool twisted = rope->strands > 1 && minf(rope_point(rope, span.min).y,
                                                       rope_point(rope, span.max).y) < TWISTED_HEIGHT;
        for (int strand = 0; strand < (twisted ? rope->strands : 1); strand++)
            add_strand(growth, rope, span, strand, twisted ? length / maxf(22 * rope->radius, 0.4f) : 0);
        const stem_t *last = &growth->skeleton->stems[growth->skeleton->stem_count - 1];
        for (int k = 0; k < i - rng_below(rng, 3) && k < 3; k++) { /* more leaves nearer the light */
            const node_t at = stem_at(last, rng_unit(rng));
            sheet_t sprig = {.origin = at.position,
                             .up = V3_UP,
                             .arch = 0.9f,
                             .foliage = (int)desc->foliage,
                             .age = 0.4f,
                             .sway = at.sway,
                             .phase = rope->to.phase};
            sprig.along = v3_heading(rng_between(rng, 0, TAU), -0.4f);
            sprig.length = rng_in(rng, desc->length);
            skeleton_add_sheet(growth->skeleton, sprig);
        }
    }
}

void grow_liana(const growth_t *growth) {
    rng_t *rng = growth->rng;
    for (int i = 0; i < growth->species->guest.count; i++) {
        rope_t rope = {.to = guest_any_perch(growth), .strands = i < 2 ? 2 : 1};
        const v3_t top = rope.to.node.position;
        rope.seed = rng_u32(rng);
        rope.radius = i ? rng_between(rng, 0.006f, 0.018f) : rng_between(rng, 0.022f, 0.042f);
        rope.radius *= clampf(top.y / 11, 0.3f, 1); /* a small tree cannot carry a heavy liana */
        rope.slack = rng_unit(rng);
        const float heading = rng_between(rng, 0, TAU);
        /* The thinnest are roots that were let down from above, and hang plumb. */
        const float aside = (i < 3 ? rng_between(rng, 0.08f, 0.25f) : 0.02f) * minf(top.y, 14);
        rope.from = v3_step(v3(i < 3 ? 0 : top.x, -0.25f, i < 3 ? 0 : top.z), v3_heading(heading, 0), aside);
        if (i % 3 == 1) { /* a loop that hangs from the trunk */
            rope.from = guest_on_trunk(growth->host, guest_height(growth, rng_unit(rng)), heading, 0);
            rope.sag = 0.25f * square(sqrtf(maxf(rope.from.y - 2.6f, 0)) + sqrtf(maxf(top.y - 2.6f, 0)));
            rope.sag *= rng_between(rng, 0.7f, 1);
        }
        add_rope(growth, &rope);
    }
}
