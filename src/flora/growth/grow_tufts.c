/* Growth forms of open ground: grasses, small flowers and cushions. Nearly all of them is cards. */
#include "flora/species.h"
#include "shared.h"

/* `rim` is 0 in the middle of the patch, and 1 at its edge. */
static sheet_t spring_up(const growth_t *growth, float rim, float heading) {
    const tuft_desc_t *desc = &growth->species->tuft;
    rng_t *rng = growth->rng;
    sheet_t sheet = {.origin = v3_step(v3(0, -0.015f, 0), v3_heading(heading, 0), rim * desc->radius),
                     .foliage = (int)desc->foliage};
    /* A tussock leans outward, and a sward every way. */
    const float towards = heading + minf(8 * desc->radius, PI) * rng_signed(rng);
    const float lean = desc->splay * mixf(0.3f, 1, rim) * rng_between(rng, 0.6f, 1.2f);
    sheet.along = v3_heading(towards, PI / 2 - lean);
    sheet.up = v3_jitter(v3_scale(v3_heading(towards, -lean), -1), 0.35f, rng);
    sheet.length = growth_size(growth, desc->length) * rng_between(rng, 0.7f, 1.1f);
    sheet.arch = desc->arch * rng_between(rng, 0.5f, 1.4f);
    sheet.swerve = 0.3f * rng_signed(rng);
    sheet.age = rng_in(rng, desc->age);
    sheet.phase = rng_unit(rng);
    sheet.mirrored = rng_below(rng, 2);
    return sheet;
}

/* A plume is two cards that cross, and nods to one side. */
static void add_stalk(const growth_t *growth, float rim, float heading) {
    const tuft_desc_t *desc = &growth->species->tuft;
    rng_t *rng = growth->rng;
    const v3_t out = v3_heading(heading, 0);
    shoot_t shoot = {.base.position = v3_scale(out, rim * desc->radius),
                     .rise = -0.12f,
                     .crook = 0.03f,
                     .nodes = 4,
                     .bark = BARK_STRAW};
    shoot.length = rng_in(rng, desc->stalk_length);
    shoot.direction = v3_jitter(v3_step(V3_UP, out, 0.2f * rim), 0.1f, rng);
    shoot.base.radius = 0.001f + 0.003f * shoot.length;
    shoot.tip_radius = 0.5f * shoot.base.radius;
    shoot.tip_sway = minf(0.4f * shoot.length, 0.9f);
    shoot.phase = rng_unit(rng);
    const stem_t *stalk = skeleton_grow_stem(growth->skeleton, &shoot, rng);
    const node_t tip = stem_at(stalk, 1);
    sheet_t plume = {.origin = tip.position,
                     .along = stem_direction(stalk, 1),
                     .foliage = PLUME_GRASS,
                     .age = 0.4f,
                     .sway = tip.sway,
                     .phase = shoot.phase};
    plume.length = rng_in(rng, desc->plume_length);
    const float nod = rng_between(rng, 0.2f, 0.8f);
    const v3_t lee = v3_square_to(plume.along, v3_jitter(v3(1, 0, 0), 0.6f, rng));
    plume.up = v3_scale(lee, -1);
    plume.arch = nod;
    skeleton_add_sheet(growth->skeleton, plume);
    plume.up = v3_cross(lee, plume.along);
    plume.arch = 0;
    plume.swerve = nod;
    skeleton_add_sheet(growth->skeleton, plume);
}

void grow_tufts(const growth_t *growth) {
    const tuft_desc_t *desc = &growth->species->tuft;
    for (int i = 0; i < desc->count; i++) {
        const float rim = sqrtf(((float)i + 0.5f) / (float)desc->count);
        skeleton_add_sheet(growth->skeleton, spring_up(growth, rim, GOLDEN_ANGLE * (float)i));
    }
    for (int i = 0; i < desc->blades; i++) {
        sheet_t blade = spring_up(growth, rng_unit(growth->rng), GOLDEN_ANGLE * (float)i);
        blade.foliage = LEAF_GRASS;
        blade.arch += 0.7f;
        blade.fold = 0.3f;
        if (i % 4 == 3) blade.age = AGE_DEAD;
        skeleton_add_sheet(growth->skeleton, blade);
        /* However long it is, it is about as wide as a finger. */
        growth->skeleton->sheets[growth->skeleton->sheet_count - 1].pinch =
            maxf(1 - 0.3f / blade.length, 0.2f);
    }
    for (int i = 0; i < desc->stalks; i++) add_stalk(growth, rng_unit(growth->rng), GOLDEN_ANGLE * (float)i);
}

/* A low dome, thatched with sprigs from its top down. */
void grow_cushion(const growth_t *growth) {
    static const float DOME[][2] = {
        {-0.15f, 0.95f}, {0.12f, 0.92f}, {0.33f, 0.7f}, {0.46f, 0.36f}, {0.5f, 0.02f}};
    const tuft_desc_t *desc = &growth->species->tuft;
    rng_t *rng = growth->rng;
    const float radius = desc->radius * mixf(0.65f, 1, growth->maturity);
    stem_t *dome = skeleton_add_stem(growth->skeleton, BARK_CUSHION, COUNT(DOME), rng_unit(rng));
    for (int k = 0; k < dome->count; k++)
        dome->nodes[k] = (node_t){v3(0, radius * DOME[k][0], 0), radius * DOME[k][1]};
    dome->lumps = 0.1f;
    for (int i = 0; i < desc->count; i++) {
        const float rim = sqrtf((float)i / (float)desc->count), heading = GOLDEN_ANGLE * (float)i;
        const node_t ring = stem_at(dome, 1 - 0.8f * rim);
        const v3_t normal = v3_heading(heading, PI / 2 - 1.1f * rim);
        sheet_t sprig = spring_up(growth, rim, heading);
        sprig.origin = v3_step(ring.position, v3_heading(heading, 0), ring.radius);
        sprig.along = v3_turn(normal, v3_square_to(normal, v3_jitter(normal, 1, rng)), desc->splay);
        sprig.up = normal;
        skeleton_add_sheet(growth->skeleton, sprig);
    }
}
