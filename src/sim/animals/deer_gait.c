#include "sim/animals/deer_gait.h"

#include "creatures/animals.h"
#include "packet/weather.h"

#define BODY_HEIGHT 0.641f
#define HALF_LENGTH 0.33f /* from the middle of the feet to either pair */
#define FETLOCK 0.084f

/* Left fore, left hind, right fore, right hind. */
static const float WALK_PHASES[4] = {0.25f, 0, 0.75f, 0.5f}, GALLOP_PHASES[4] = {0.5f, 0.08f, 0.62f, 0.2f};

/* The point of the ground under a leg, after the body has gone on by `ahead` metres. */
static v3_t under_leg(const animal_t *animal, const world_t *world, int leg, float ahead) {
    const turn_t turn = turn_facing(animal->now.heading);
    v3_t offset = v3(leg < 2 ? 0.062f : -0.062f, 0, (leg & 1 ? -HALF_LENGTH : HALF_LENGTH) - 0.035f);
    /* No deer stands square. */
    offset.z +=
        0.075f * sine(2.3f * (float)leg + 1.7f * (float)animal->index) * (1 - saturate(2 * animal->speed));
    v3_t at =
        v3_add(animal->now.position, turn_apply(&turn, v3_step(v3(0, 0, ahead), offset, animal->scale)));
    at.y = world_ground(world, at.x, at.z).height;
    return at;
}

void deer_stand(animal_t *animal, const world_t *world) {
    for (int leg = 0; leg < 4; leg++) animal->now.feet[leg] = under_leg(animal, world, leg, 0);
}

void deer_stride(animal_t *animal, const world_t *world, v3_t over, float seconds) {
    carriage_t *now = &animal->now;
    const float gallop = smoothstep(1, 3, animal->speed), swing = mixf(0.36f, 0.74f, gallop);
    const float hertz = 1.05f + 0.25f * minf(animal->speed, 1) + 1.7f * smoothstep(0.8f, 4, animal->speed) +
                        0.2f * fabsf(now->heading - animal->before.heading) / seconds;
    now->position = over;
    now->effort = gallop;
    now->beat += hertz * seconds;
    float heights[2] = {0};
    for (int leg = 0; leg < 4; leg++) {
        v3_t *foot = &now->feet[leg], rest = under_leg(animal, world, leg, 0);
        heights[leg & 1] += rest.y / 2;
        float phase = fmodf(now->beat + 1 - mixf(WALK_PHASES[leg], GALLOP_PHASES[leg], gallop), 1) / swing;
        float ground = world_ground(world, foot->x, foot->z).height;
        bool lifted = foot->y > ground + 0.001f;
        /* A foot leaves the ground on its beat, and only if it has somewhere to go. */
        bool due = phase < 0.5f && (animal->speed > 0.05f || level_distance(*foot, rest) > 0.09f);
        if (phase >= 1 || !(lifted || due)) {
            foot->y = ground;
            continue;
        }
        float left = (1 - phase) * swing / hertz;
        v3_t aim = under_leg(animal, world, leg, animal->speed * (left + 0.5f * (1 - swing) / hertz));
        *foot = v3_mix(*foot, aim, minf((0.7f + 1.1f * phase) * seconds / left, 1));
        foot->y = world_ground(world, foot->x, foot->z).height + 0.002f +
                  mixf(0.1f, 0.3f, gallop) * sine(PI * phase);
    }
    float angle = TAU * now->beat, walk = saturate(animal->speed) * (1 - gallop);
    now->position.y =
        0.5f * (heights[0] + heights[1]) + animal->scale * (BODY_HEIGHT - 0.02f * now->look_pitch) +
        walk * (0.005f * sine(2 * angle) - 0.025f) + gallop * (0.07f * sine(angle - 0.9f) - 0.02f);
    now->pitch = 0.85f * atanf((heights[1] - heights[0]) / (2 * HALF_LENGTH)) + 0.07f * now->look_pitch -
                 0.16f * gallop * cosine(angle - 0.3f);
    now->roll = 0.02f * walk * sine(angle);
}

static void pose_leg(figure_t *figure, int leg, v3_t foot, float lift) {
    const bool hind = leg & 1;
    const int top = (hind ? DEER_THIGH : DEER_SHOULDER) + (leg / 2) * (DEER_BONES - DEER_EAR);
    const turn_t *body = &figure->bones[DEER_BODY].turn;
    const float scale = v3_length(body->up);
    v3_t ahead = v3_unit(body->ahead);
    pose_bend(figure, top, 0, 0, 0);
    /* The shoulder blade and the thigh swing with the foot. */
    float reach = v3_dot(v3_sub(foot, figure->bones[top].joint), ahead) / scale + (hind ? 0.07f : 0.03f);
    pose_bend(figure, top, 0, -1.3f * reach - (hind ? 1.6f : 0.3f) * lift, 0);
    pose_reach(figure, top + 1, v3_step(foot, V3_UP, FETLOCK * scale), v3_scale(ahead, hind ? -1 : 1),
               hind ? -1 : 1);
    /* A hoof lies flat on the ground, and curls back in the air. */
    figure->bones[top + 3].turn = turn_by(turn_facing(heading_of(ahead)), 0, minf(12 * lift, 1.3f), 0);
    pose_scale(figure, top + 3, scale);
}

void deer_pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    const float down = carriage->look_pitch, yaw = carriage->look_yaw, own = 2.1f * (float)animal->index;
    float nod = 0.04f * saturate(animal->speed) * sine(2 * TAU * carriage->beat);
    float nibble = smoothstep(0.8f, 1, down) * 0.05f * sine(phase_at(time, 1.9) + own);
    pose_bend(figure, DEER_NECK, 0.25f * yaw, 1.3f * down + 0.1f + nod, 0);
    const float neck = mixf(0.92f, 1, down); /* a raised neck is folded into an S */
    pose_scale(figure, DEER_NECK, neck);
    pose_bend(figure, DEER_NAPE, 0.3f * yaw, 0.4f * down - 0.15f * (1 - down), 0);
    pose_bend(figure, DEER_HEAD, 0.45f * yaw, -1.17f * down + nibble,
              0.15f * sine(phase_at(time, 0.06) + own));
    pose_scale(figure, DEER_HEAD, 1.12f / neck);
    /* Each coat is its own shade, and the stag's the darkest. */
    figure->wet_below = 2;
    figure->wetness = 0.4f / (float)(animal->index + 1);
    pose_bend(figure, DEER_ANTLERS, 0, 0, 0);
    pose_scale(figure, DEER_ANTLERS, animal->index == 0 ? 0.85f : 0.01f);
    /* The tail flicks at flies, and is flagged in flight. */
    float flick = smoothstep(0.8f, 1, sine(phase_at(time, 0.21) + own)) * sine(phase_at(time, 3.5));
    pose_bend(figure, DEER_TAIL, 0, 1.9f * carriage->effort, 0.6f * flick);
    for (int right = 0; right < 2; right++) {
        float twitch = smoothstep(0.9f, 1, sine(phase_at(time, 0.29) + own + 2 * (float)right));
        pose_bend(figure, DEER_EAR + right * (DEER_BONES - DEER_EAR),
                  (right ? 1 : -1) * (0.15f + 0.7f * twitch + 0.5f * down), 0, 0);
    }
    const float floor = carriage->position.y - BODY_HEIGHT * animal->scale;
    for (int leg = 0; leg < 4; leg++) {
        float ground = floor - (leg & 1 ? -HALF_LENGTH : HALF_LENGTH) * (carriage->pitch - 0.07f * down);
        pose_leg(figure, leg, carriage->feet[leg], saturate(carriage->feet[leg].y - ground - 0.03f));
    }
}
