#include "sim/sound/townsound.h"

#include "sim/camera/rig.h"
#include "sim/sound/folksound.h"

/* Metres that each carries. */
#define BELL_HEARD 700.0f
#define ORGAN_HEARD 220.0f
#define ANVIL_HEARD 140.0f
#define BOAT_HEARD 50.0f
#define FIRE_HEARD 22.0f

#define BELL_SIZE 50.0f
#define OWN_METRES 1.5f /* to which the solids round a source may be its own */
#define RIGGED_RADIUS 4.0f
#define QUEUE_SECONDS 0.04f /* by which sound takes longer than a picture to come out */
#define THROUGH_WALLS 0.45f /* what a house leaves of a sound, beyond what a bank of earth would */

/* What makes it may be solid too, so walls are looked for only as far as its near side. */
static sound_source_t source_within(const earshot_t *earshot, v3_t at, float size, float carries) {
    const v3_t back = v3_sub(earshot->ear, at);
    const float metres = v3_length(back);
    if (metres > carries) return (sound_source_t){0};
    const v3_t near_side = v3_step(at, v3_unit(back), minf(OWN_METRES, 0.9f * metres));
    const float walls = earshot_walls(earshot, near_side);
    return (sound_source_t){at, size, earshot_occlusion(earshot, near_side),
                            smoothstep(carries, 0.6f * carries, metres) * mixf(1, THROUGH_WALLS, walls)};
}

/* It hangs over the roofs, so houses hide little of it. */
sound_source_t townsound_bell(const earshot_t *earshot, v3_t belfry) {
    const float metres = v3_distance(earshot->ear, belfry);
    if (metres > BELL_HEARD) return (sound_source_t){0};
    const float hidden = earshot_occlusion(earshot, belfry) * smoothstep(10, 60, metres);
    return (sound_source_t){belfry, BELL_SIZE, 0.5f * hidden,
                            smoothstep(BELL_HEARD, 0.6f * BELL_HEARD, metres)};
}

static bool is_nearer(const earshot_t *earshot, v3_t at, const sound_source_t *than) {
    return than->flow == 0 || v3_distance(at, earshot->ear) < v3_distance(than->position, earshot->ear);
}

/* The anvil stands before the smith, and the organ at the right hand of whoever turns it. */
static void describe_work(const sim_t *sim, const earshot_t *earshot, const joint_poses_t *joints,
                          const inhabitant_t *worker, float presence, sound_work_t *out) {
    const bool hammers = worker->action == ACTION_HAMMER;
    const basis_t place = inhabitant_at(worker, joints, sim->time).place;
    const v3_t at = hammers ? basis_point(&place, 0, 0.9f, 0.6f) : basis_point(&place, -1, 1.4f, 0.3f);
    if (!is_nearer(earshot, at, &out->source)) return;
    const float pace = rig_timescale(&sim->rig),
                late = v3_distance(at, earshot->ear) / SOUND_SPEED - QUEUE_SECONDS;
    const double beats = fmax(inhabitant_at(worker, joints, sim->time - late).doing.beats, 0);
    *out = (sound_work_t){
        source_within(earshot, at, hammers ? 2.5f : 5, hammers ? ANVIL_HEARD : ORGAN_HEARD),
        hash_key(sim->world->seed, (uint32_t)(worker - sim->world->scenery.folk->all) * hammers),
        (uint32_t)fmod(beats, 0x1p32),
        (float)(beats - floor(beats)),
        pace * (float)action_hertz(worker->action),
        hammers && pace > 0 && hammer_lands(beats - 1)};
    out->source.flow *= presence;
}

/* Smiths take the message's places in turn, as boats do, so that each keeps its own as the listener moves. */
static void describe_workers(const sim_t *sim, const earshot_t *earshot, const joint_poses_t *joints,
                             sound_message_t *message) {
    const folk_t *folk = sim->world->scenery.folk;
    int smiths = 0;
    for (const inhabitant_t *worker = folk->all; worker < folk->all + folk->count; worker++) {
        if (worker->action != ACTION_HAMMER && worker->action != ACTION_CRANK) continue;
        sound_work_t *out = worker->action == ACTION_CRANK ? &message->town.organ
                                                           : &message->town.anvils[smiths++ % SOUND_ANVILS];
        const float presence = inhabitant_presence(worker, message->hour);
        if (presence > 0) describe_work(sim, earshot, joints, worker, presence, out);
    }
}

static void describe_boats(const sim_t *sim, const earshot_t *earshot, const joint_poses_t *joints,
                           sound_message_t *message) {
    const props_t *props = sim->world->scenery.props;
    int boats = 0;
    for (const prop_t *prop = props->all; prop < props->all + props->count; prop++) {
        const joint_kind_t kind = props->joints[prop->joint].kind;
        if (!prop->joint || (kind != JOINT_FLOAT && kind != JOINT_SAIL)) continue;
        sound_boat_t *out = &message->town.boats[boats++ % SOUND_BOATS];
        v3_t at = joints_carry(joints, prop->joint, prop->centre);
        at.y = 2;
        if (!is_nearer(earshot, at, &out->source)) continue;
        *out = (sound_boat_t){source_within(earshot, at, 3, BOAT_HEARD),
                              mixf(kind == JOINT_SAIL ? 0.4f : 0, 1, (message->wind + sim->sea.wind) / 2),
                              prop->radius > RIGGED_RADIUS};
    }
}

void townsound_describe(const sim_t *sim, const earshot_t *earshot, sound_message_t *message) {
    const props_t *props = sim->world->scenery.props;
    if (!props || box_distance(props->bounds, earshot->ear) > ORGAN_HEARD) return;
    joint_poses_t joints;
    const joint_moment_t moment = sim_moment(sim);
    joints_pose_near(&moment, v3(0, 0, 0), INFINITY, &joints);
    describe_boats(sim, earshot, &joints, message);
    for (const flame_t *flame = props->flames; flame < props->flames + props->flame_count; flame++) {
        if (flame->kind == FLAME_FIRE && is_nearer(earshot, flame->position, &message->town.fire))
            message->town.fire = source_within(earshot, flame->position, 1.2f, FIRE_HEARD);
    }
    if (!sim->world->scenery.folk) return;
    describe_workers(sim, earshot, &joints, message);
    folksound_describe(sim->world->scenery.folk, &joints, sim->time, earshot, message);
}
