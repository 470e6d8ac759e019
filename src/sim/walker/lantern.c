#include "sim/walker/lantern.h"

#include "creatures/people/hiker.h"
#include "packet/weather.h"
#include "sim/pose.h"

#define FLAME_COLOUR ((v3_t){{0.6f, 0.44f, 0.25f}})
#define REACH 10.0f
/* Far more than the flame's own, so that a leaf that brushes the glass does not burn out. */
#define SIZE 1.1f

float lantern_flame(lantern_t lantern, float hour) {
    if (lantern != LANTERN_AUTO) return lantern == LANTERN_ON;
    return smoothstep(0.03f, -0.1f, sun_direction(hour).y);
}

lantern_t lantern_toggled(lantern_t lantern, float hour) {
    const bool wanted = lantern_flame(lantern, hour) == 0;
    const bool by_itself = lantern_flame(LANTERN_AUTO, hour) == (float)wanted;
    return by_itself ? LANTERN_AUTO : wanted ? LANTERN_ON : LANTERN_OFF;
}

/* Ahead and to the side, clear of the legs. The arm swings far less than a free one. */
static void hold_out(figure_t *hiker, const stance_t *stance) {
    pose_bend(hiker, BONE_ARM + HIKER_RIGHT, 0.4f, -0.42f - 0.07f * stance->swing, -0.12f);
    pose_bend(hiker, BONE_FOREARM + HIKER_RIGHT, 0, -1.25f, 0);
    pose_bend(hiker, BONE_HAND + HIKER_RIGHT, -1.1f, 0.4f, 0);
    pose_bend(hiker, BONE_FINGERS + HIKER_RIGHT, 0, 0, 1.2f);
    pose_bend(hiker, BONE_FINGERTIPS + HIKER_RIGHT, 0, 0, 1.5f);
    pose_bend(hiker, BONE_THUMB + HIKER_RIGHT, 0, 0, 0.3f);
}

lamp_t lantern_carry(figure_t *hiker, const stance_t *stance, float flame, double time) {
    hold_out(hiker, stance);
    /* It swings against the stride, and is never quite still. */
    const float pitch = 0.2f * stance->swing + 0.02f * sine(phase_at(time, 0.93));
    const float roll = 1.2f * stance->hip_roll + 0.02f * sine(phase_at(time, 0.81));
    posed_bone_t *lantern = &hiker->bones[BONE_LANTERN];
    lantern->joint = hiker->bones[BONE_FINGERTIPS + HIKER_RIGHT].joint;
    lantern->turn = turn_by(turn_facing(stance->hips), 0, pitch, roll);
    const float flicker = 1 + 0.025f * sine(phase_at(time, 1.7)) + 0.015f * sine(phase_at(time, 2.9));
    return (lamp_t){.position = v3_step(lantern->joint, lantern->turn.up, -LANTERN_FLAME_DROP),
                    .colour = v3_scale(FLAME_COLOUR, flame * flicker),
                    .reach = REACH,
                    .size = SIZE};
}
