/* The calls that take or give a position. Hosts measure from the land's 0, and the simulation from the
 * world's origin. */
#include "app/parts.h"
#include "app/trail.h"
#include "sim/camera/rig.h"

_Static_assert(APP_REACH == (int)LAND_REACH && APP_CEILING == (int)LAND_CEILING, "the hosts' limits");

const char *app_place_name(int index) {
    static const char *const NAMES[] = {"trailhead", "narrows", "gate",    "temple", "falls", "chamber",
                                        "lookout",   "air",     "river",   "range",  "beach", "dunes",
                                        "sea",       "reef",    "harbour", "market", "fair",  "oaks"};
    return index >= 0 && index < COUNT(NAMES) ? NAMES[index] : NULL;
}

/* For a move that ends a tour, a flight or a script's camera, and leaves photo mode on. */
static viewpoint_t moving_on(const camera_rig_t *rig) {
    viewpoint_t there = viewpoint_unchanged(rig);
    if (rig->mode == CAMERA_FIXED) there.lens = (lens_t){0};
    there.mode = camera_is_photo(rig->mode) ? CAMERA_FLY : CAMERA_WALK;
    return there;
}

void app_go_to(app_t *app, float t) {
    configure_leave_solo(app);
    viewpoint_t there = moving_on(&app->sim.rig);
    there.has_share = true;
    there.share = saturate(t);
    viewpoint_take_up(&app->sim, &there);
    renderer_cut(app->renderer);
}

static float floor_at(const world_t *world, spot_t spot) {
    const sounding_t sounding = world_sounding(world, spot);
    return sounding.ground.height + sounding.depth;
}

void app_travel(app_t *app, double x, double z) {
    sim_t *sim = &app->sim;
    configure_leave_solo(app);
    const spot_t spot = travel_limit((spot_t){x, z});
    const outlook_t from = viewpoint_outlook(sim);
    viewpoint_t there = moving_on(&sim->rig);
    there.has_camera = true;
    there.camera = (outlook_t){spot, floor_at(app->world, spot), from.forward};
    if (camera_is_steered(sim->rig.mode)) {
        if (sim->rig.mode == CAMERA_AIRBORNE) there.mode = CAMERA_AIRBORNE;
        there.camera.height += from.height - floor_at(app->world, from.spot);
        viewpoint_take_up(sim, &there);
    } else {
        rig_leave(sim);
        sim->rig.lens = there.lens;
        there.camera.height = LAND_CEILING; /* so as to stand on any masonry, and not inside it */
        travel_land(sim, there.camera);
    }
    renderer_cut(app->renderer);
}

static void fix_camera(app_t *app, const double position[3], const double target[3], float fov, bool cut) {
    const spot_t spot = travel_limit((spot_t){position[0], position[2]});
    const float height = (float)fmin(fmax(position[1], -APP_DEPTH), APP_CEILING);
    const v3_t way =
        v3((float)(target[0] - spot.x), (float)(target[1] - height), (float)(target[2] - spot.z));
    if (cut) travel_jump(&app->sim, spot);
    rig_fix(&app->sim,
            (camera_t){world_point(app->world, spot, height), v3_unit(way), clampf(fov, 1, 170) * DEGREES});
    travel_keep_up(&app->sim);
    if (cut) renderer_cut(app->renderer);
}

void app_move_camera(app_t *app, const double position[3], const double target[3], float fov) {
    fix_camera(app, position, target, fov, false);
}

void app_set_camera(app_t *app, const double position[3], const double target[3], float fov) {
    fix_camera(app, position, target, fov, true);
}

void app_trail_point(const app_t *app, float t, double out[3]) {
    const v3_t point = trail_point(app->world, saturate(t));
    out[0] = point.x;
    out[1] = world_sounding(app->world, (spot_t){point.x, point.z}).ground.height;
    out[2] = point.z;
}

app_ground_t app_ground_at(const app_t *app, double x, double z) {
    const sounding_t sounding = world_sounding(app->world, travel_limit((spot_t){x, z}));
    return (app_ground_t){.height = sounding.ground.height,
                          .flooded = sounding.depth > 0,
                          .water = sounding.ground.height + sounding.depth,
                          .biome = biome_name(sounding.ground.biome)};
}
