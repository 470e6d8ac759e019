#include "sim/prop_life.h"

#include "packet/weather.h"
#include "sim/walker/lantern.h"

/* Metres from the camera. */
#define PROPS_SEEN 2500.0f
#define MOTION_SEEN 450.0f /* with a field of view of one radian */
#define LAMPS_SEEN 260.0f
#define SPARKS_SEEN 30.0f

#define LAMP_COLOUR ((v3_t){{2.6f, 1.6f, 0.7f}})
#define FIRE_COLOUR ((v3_t){{1.0f, 0.38f, 0.09f}})

enum { SPARKS = 9 };

/* Each rises on the heat, drifts down the wind, and dies. */
static void add_sparks(packet_t *packet, v3_t fire) {
    for (int i = 0; i < SPARKS; i++) {
        const double lives = packet->time * 0.7 + (double)i / SPARKS;
        const float age = (float)(lives - floor(lives));
        rng_t rng = rng_make(hash_cell((uint32_t)fire.x, i, (int)fmod(lives, 1e6)));
        const v3_t flight = v3_jitter(v3_step(v3(0, 1.1f, 0), WIND_DIRECTION, 0.5f * age), 0.45f, &rng);
        lamps_add(&packet->lamps, (lamp_t){.position = v3_step(fire, flight, age),
                                           .colour = v3_scale(FIRE_COLOUR, 0.002f * (1 - age)),
                                           .reach = 0.3f,
                                           .size = 0.1f,
                                           .spark = 9000});
    }
}

static void add_flame(packet_t *packet, const flame_t *flame, float dusk) {
    const v3_t position = joints_carry(&packet->joints, flame->joint, flame->position);
    const float metres = v3_distance(position, packet->camera.position), own = flame->position.x;
    if (metres > LAMPS_SEEN) return;
    const bool fire = flame->kind == FLAME_FIRE;
    const float flicker =
        sine(phase_at(packet->time, 1.9) + own) * sine(phase_at(packet->time, 0.7) + 3 * own);
    const float strength = flame->strength * (flame->kind == FLAME_AT_NIGHT ? dusk : 1) *
                           smoothstep(LAMPS_SEEN, 0.8f * LAMPS_SEEN, metres) *
                           (1 + (fire ? 0.15f : 0.03f) * flicker);
    if (strength == 0) return;
    lamps_add(&packet->lamps,
              (lamp_t){.position = position,
                       .colour = v3_scale(fire ? FIRE_COLOUR : LAMP_COLOUR, strength),
                       .reach = flame->kind == FLAME_AT_NIGHT ? 9 * sqrtf(flame->strength) : 5.5f,
                       .size = 0.9f});
    if (fire && metres < SPARKS_SEEN) add_sparks(packet, position);
}

/* Takes away a prop's travel and its turning, and leaves it to pitch and roll. */
static void hold_in_place(joint_poses_t *poses, const props_t *props, const prop_t *prop) {
    const v3_t front = basis_vector(&poses->of[prop->joint], prop->front.x, prop->front.y, prop->front.z);
    const basis_t now = basis_along(joints_carry(poses, prop->joint, prop->foot), v3_unit(v3_flat(front))),
                  rest = basis_along(prop->foot, prop->front), into_now = basis_inverse(&now),
                  back = basis_within(&rest, &into_now);
    for (int i = 1; i < props->joint_count; i++) poses->of[i] = basis_within(&back, &poses->of[i]);
}

static bool is_any_seen(const props_t *props, const joint_moment_t *moment, v3_t eye) {
    for (const helm_t *helm = moment->helms; helm < moment->helms + SAILING_BOATS; helm++) {
        if (helm->joint && v3_distance(helm->at, eye) < PROPS_SEEN) return true;
    }
    return box_distance(props->bounds, eye) <= PROPS_SEEN;
}

void props_describe(const sim_t *sim, packet_t *packet) {
    const props_t *props = packet->world->scenery.props;
    const joint_moment_t moment = sim_moment(sim);
    const camera_t *camera = &packet->camera;
    if (!props || !is_any_seen(props, &moment, camera->position)) return;
    packet->props = props;
    const float reach = packet->exhibit ? INFINITY : MOTION_SEEN / minf(camera->fov, 1);
    joints_pose_near(&moment, camera->position, reach, &packet->joints);
    if (packet->exhibit && packet->exhibit->prop->joint)
        hold_in_place(&packet->joints, props, packet->exhibit->prop);
    fleet_wakes(&sim->fleet, &moment, packet->wakes);
    const float dusk = lantern_flame(LANTERN_AUTO, packet->hour);
    const list_run_t flames =
        packet->exhibit ? packet->exhibit->prop->flames : (list_run_t){0, props->flame_count};
    for (int i = flames.first; i < flames.end; i++) add_flame(packet, &props->flames[i], dusk);
}
