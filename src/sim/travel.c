#include "sim/travel.h"

#include "sim/walker/footing.h"

/* Metres from the land's 0 within which the origin comes home, so that the places are there to be seen. It is
 * well inside the origin's reach, or a visitor on the border would move it to and fro. */
#define HOMING_METRES (2 * PLACE_REACH)
#define HIGHEST_PLUNGE 12.0f
#define WALKER_SEEN 1000.0f /* metres beyond the origin's reach, within which the walker goes with it */

static float from_zero(spot_t spot) {
    return (float)fmax(fabs(spot.x), fabs(spot.z));
}

spot_t travel_limit(spot_t spot) {
    return (spot_t){fmin(fmax(spot.x, -LAND_REACH), LAND_REACH), fmin(fmax(spot.z, -LAND_REACH), LAND_REACH)};
}

static void shift(v3_t *point, v3_t by) {
    *point = v3_add(*point, by);
}

static void shift_stance(stance_t *stance, v3_t by) {
    shift(&stance->pelvis, by);
    for (int i = 0; i < 2; i++) shift(&stance->boots[i].ankle, by);
}

static void shift_gait(gait_t *gait, v3_t by) {
    shift(&gait->place, by);
    shift_stance(&gait->stance, by);
    shift_stance(&gait->stance_before, by);
    for (foot_t *foot = gait->feet; foot < gait->feet + 2; foot++) {
        shift(&foot->hold.point, by);
        shift(&foot->wanted, by);
        shift(&foot->glide.ankle, by);
    }
}

static void shift_traces(sim_t *sim, v3_t by) {
    for (ripple_t *ring = sim->walker.rings; ring < sim->walker.rings + RING_MAX; ring++)
        ring->x += by.x, ring->z += by.z;
    for (int i = 0; i < sim->brush.count; i++) shift(&sim->brush.plants[i].root, by);
    for (unsigned i = 0; i < PRINT_MAX; i++) {
        shift(&sim->prints[i].point, by);
        if (i >= sim->prints_made) sim->prints[i].depth = 0;
    }
    sim->prints_made += PRINT_MAX; /* a whole turn of the ring, so that all are drawn anew */
}

/* Measures the walker from the world's origin, unless they would lose their precision or their floor. */
static void gather_walker(sim_t *sim) {
    const spot_t spot = sim_walker_spot(sim);
    const v3_t feet = world_point(sim->world, spot, 0);
    const v3_t nearer = v3(maxf(fabsf(feet.x) - WALKER_SEEN, 0), 0, maxf(fabsf(feet.z) - WALKER_SEEN, 0));
    if (sim_has_walker(sim) || sim->passenger.joint || !world_is_within_reach(nearer)) return;
    if (!world_is_home(sim->world) && from_zero(spot) < PLACE_REACH) return;
    const v3_t by = spot_offset(sim->world->origin, sim->walker_origin);
    sim->walker_origin = sim->world->origin;
    shift(&sim->walker.feet, by);
    shift(&sim->eye, by);
    shift(&sim->eye_before, by);
    shift_gait(&sim->gait, by);
    shift_traces(sim, by);
}

static void move_origin(sim_t *sim, spot_t origin) {
    camera_rig_t *rig = &sim->rig;
    const v3_t by = world_move_origin(sim->world, origin);
    gather_walker(sim);
    if (by.x == 0 && by.z == 0) return;
    shift(&rig->position, by);
    if (camera_is_steered(rig->mode)) {
        shift(&rig->photo.pivot, by);
        shift(&rig->photo.chosen_at, by);
    }
    roaming_shift(&sim->roaming, &sim->wildlife, by);
}

void travel_keep_up(sim_t *sim) {
    const v3_t at = camera_is_free(sim->rig.mode) ? sim->rig.position : sim->walker.feet;
    const spot_t spot = world_spot(sim->world, at);
    if (!world_is_within_reach(at) || (!world_is_home(sim->world) && from_zero(spot) < HOMING_METRES))
        move_origin(sim, world_origin_for(spot));
}

void travel_jump(sim_t *sim, spot_t spot) {
    sim->roaming.jumped = true;
    move_origin(sim, world_origin_for(spot));
    world_drop_shifted(sim->world);
}

void travel_to_walker(sim_t *sim) {
    travel_jump(sim, sim_walker_spot(sim));
}

void travel_stand(sim_t *sim, outlook_t outlook) {
    world_t *world = sim->world;
    const spot_t origin = world->origin;
    world_move_origin(world, world_origin_for(outlook.spot));
    world_drop_shifted(world);
    sim_stand(sim, outlook_eye(world, outlook), outlook.forward);
    world_move_origin(world, origin);
    world_drop_shifted(world);
    gather_walker(sim);
}

void travel_land(sim_t *sim, outlook_t outlook) {
    const world_t *world = sim->world;
    travel_jump(sim, outlook.spot);
    world_need_relic(sim->world, outlook.spot);
    v3_t eye = outlook_eye(world, outlook);
    /* One who comes down close over deep water, or under it, swims. */
    const v3_t lowered = v3(eye.x, minf(eye.y, sea_or_floor(&sim->sea, world, eye, sim->time)), eye.z);
    if (eye.y - lowered.y < HIGHEST_PLUNGE && world_stone_top(world, eye) < lowered.y &&
        sim_would_swim(sim, lowered)) {
        sim_stand(sim, lowered, outlook.forward);
        return;
    }
    eye.y = maxf(eye.y, world_floor(world, eye));
    if (world_stone_top(world, eye) < world_floor(world, eye)) {
        const spot_t spot = footing_near(world, outlook.spot);
        travel_jump(sim, spot);
        eye = world_point(world, spot,
                          maxf(eye.y, world_sounding(world, spot).ground.height + WALKER_EYE_HEIGHT));
    }
    sim_stand(sim, eye, outlook.forward);
}
