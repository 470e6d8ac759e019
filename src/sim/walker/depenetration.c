#include "sim/walker/depenetration.h"

#include "sim/walker/walker.h"

/* The body is a stack of balls, from just above a step's height to the top of the head. */
static const float BALL_HEIGHTS[] = {STEP_HEIGHT + WALKER_RADIUS, 0.9f, 1.2f, WALKER_HEIGHT - WALKER_RADIUS};

#define SOLE_RADIUS 0.17f

/* Moves the feet out of the deepest overlap, and returns how deep it was. */
static float push_out(const near_blocks_t *near, depenetration_t *freed) {
    float deepest = 0;
    v3_t away = V3_UP;
    for (int i = 0; i < near->count * COUNT(BALL_HEIGHTS); i++) {
        v3_t ball = v3_step(freed->feet, V3_UP, BALL_HEIGHTS[i % COUNT(BALL_HEIGHTS)]);
        v3_t from_stone = v3_sub(ball, block_nearest(near->blocks[i / COUNT(BALL_HEIGHTS)], ball));
        float overlap = WALKER_RADIUS - v3_length(from_stone);
        if (overlap <= deepest) continue;
        deepest = overlap;
        away = v3_unit(from_stone);
    }
    if (away.y < -0.7f)
        freed->bumped = true;
    else if (away.y < 0.95f)
        away = v3_scale(v3_flat(away), 1 / (1 - square(away.y)));
    freed->feet = v3_step(freed->feet, away, minf(deepest, 0.1f));
    return deepest;
}

depenetration_t depenetrate_masonry(const masonry_t *masonry, v3_t feet) {
    depenetration_t freed = {masonry_from_world(masonry, feet), NO_STONE};
    box_t reach = box_with(BOX_EMPTY, freed.feet, WALKER_RADIUS + 0.2f);
    reach.min.y -= 1;
    reach.max.y += WALKER_HEIGHT;
    near_blocks_t near;
    masonry_near(masonry, reach, &near);
    if (near.count == 0) return (depenetration_t){feet, NO_STONE};
    float overlap = 1;
    for (int i = 0; i < 6 && overlap > 1e-4f; i++) overlap = push_out(&near, &freed);
    freed.stuck = overlap > 0.02f;
    for (int i = 0; i < 5; i++) {
        v3_t sole = v3_step(freed.feet, v3_heading(TAU * (float)i / 4, 0), i < 4 ? SOLE_RADIUS : 0);
        float top = near_top(&near, v3_step(sole, V3_UP, STEP_HEIGHT + 0.01f));
        if (top <= sole.y + STEP_HEIGHT) freed.support = maxf(freed.support, top + masonry->origin.y);
    }
    freed.feet = masonry_to_world(masonry, freed.feet);
    return freed;
}

depenetration_t depenetrate_buildings(const scenery_t *scenery, v3_t feet) {
    depenetration_t all = {feet, NO_STONE};
    for (int i = 0; i < scenery->building_count; i++) {
        const depenetration_t one = depenetrate_masonry(scenery->buildings[i].masonry, all.feet);
        all = (depenetration_t){one.feet, maxf(all.support, one.support), all.bumped || one.bumped,
                                all.stuck || one.stuck};
    }
    return all;
}
