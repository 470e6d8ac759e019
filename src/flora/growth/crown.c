#include "flora/growth/crown.h"

#define LOBE_FLATNESS 0.7f /* its height over its width */

/* Lobes wind down a dome from its top, as seeds do round a sunflower. A crown that is deeper than it is wide
 * makes a spire of them. */
static void place_lobes(crown_t *crown, const growth_t *growth, v3_t axis, float height) {
    const tree_desc_t *tree = &growth->species->tree;
    rng_t *rng = growth->rng;
    const float usual = 1.4f * crown->radius / sqrtf((float)crown->lobe_count + 1);
    const float top = height - LOBE_FLATNESS * usual - 0.25f * tree->sprig_length.max;
    const float depth =
        maxf(top - tree->crown_base * height - 0.6f * tree->climb * (crown->radius - usual), 0);
    float heading = rng_between(rng, 0, TAU);
    /* Neighbours have pressed on one side. */
    const v3_t freest = v3_heading(rng_between(rng, 0, TAU), 0);
    for (int i = 0; i < crown->lobe_count; i++) {
        const float down = i ? ((float)i + rng_unit(rng)) / (float)crown->lobe_count : 0.02f;
        heading += GOLDEN_ANGLE + 0.5f * rng_signed(rng);
        const v3_t out = v3_heading(heading, 0);
        const float y = top - depth * down * rng_between(rng, 0.65f, 1.1f);
        float reach = (crown->radius - 0.6f * usual) * sqrtf(down) * rng_between(rng, 0.8f, 1.15f);
        reach *= 1 + 0.22f * v3_dot(out, freest);
        crown->lobes[i].centre = v3_step(v3_step(v3(0, y, 0), v3_flat(axis), y / axis.y), out, reach);
        crown->lobes[i].radius = usual * rng_between(rng, 0.7f, 1.25f);
    }
}

/* How good a place is for one more twig: the room round it, less for each twig that would shade it. */
static float prospects(const crown_t *crown, v3_t at, float spacing) {
    float room = 2 * spacing, light = 1;
    for (const twig_t *twig = crown->twigs; twig < crown->twigs + crown->twig_count; twig++) {
        room = minf(room, v3_distance(twig->end, at));
        if (twig->end.y > at.y && level_distance(twig->end, at) < 0.7f * spacing) light *= 0.8f;
    }
    return room * light;
}

void crown_plan(crown_t *crown, const growth_t *growth, v3_t axis, float height) {
    enum { BUDS = 5 }; /* that compete for each twig */
    const tree_desc_t *tree = &growth->species->tree;
    rng_t *rng = growth->rng;
    const float size = height / tree->height.max;
    const int twigs = maxi((int)((float)tree->twigs * size * sqrtf(size) + 0.5f), 3);
    require_room(tree->lobes <= LOBE_MAX && twigs <= TWIG_MAX, "a crown");
    crown->lobe_count = clampi((int)((float)tree->lobes * sqrtf(size) + 0.5f), 1, twigs);
    crown->radius = tree->spread * height;
    place_lobes(crown, growth, axis, height);
    for (crown->twig_count = 0; crown->twig_count < twigs; crown->twig_count++) {
        twig_t best = {.lobe = crown->twig_count % crown->lobe_count};
        const lobe_t *lobe = &crown->lobes[best.lobe];
        float best_prospects = -1;
        for (int bud = 0; bud < BUDS; bud++) {
            const float heading = rng_between(rng, 0, TAU);
            v3_t out = v3_heading(heading, 1.75f * square(rng_unit(rng)) - 0.25f);
            out.y *= LOBE_FLATNESS;
            const v3_t end = v3_step(lobe->centre, out, lobe->radius * rng_between(rng, 0.55f, 1));
            const float own = prospects(crown, end, 0.8f * tree->sprig_length.max);
            if (own > best_prospects) best_prospects = own, best.end = end;
        }
        crown->twigs[crown->twig_count] = best;
    }
}
