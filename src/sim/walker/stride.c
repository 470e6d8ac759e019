#include "sim/walker/stride.h"

#define LEG_REACH 0.828f /* from hip to ankle, a little short of a locked knee */
#define TOE_OUT 0.11f

/* Where a foot belongs under the body. Walking, the feet come nearly into line. */
static v3_t place_under(const gait_t *gait, v3_t centre, int foot) {
    float out = mixf(0.115f, 0.07f, saturate(gait->stance.effort)) + 0.03f * fabsf(gait->slant);
    return v3_step(centre, v3_heading(gait->view + gait->slant + PI / 2, 0), side_of(foot) * out);
}

static float heading_under(const gait_t *gait, int foot) {
    return gait->view + gait->slant + side_of(foot) * TOE_OUT;
}

/* A planted boot rocks on its heel while it is ahead of the hips, and on its ball once it is behind or below
 * them. That holds for walking backward too. */
static boot_t boot_on(foothold_t hold, v3_t centre, float running) {
    const turn_t facing = turn_facing(hold.heading), flat = turn_by(facing, 0, hold.pitch, hold.roll);
    v3_t to_hips = v3_sub(centre, hold.point);
    float behind = v3_dot(to_hips, facing.ahead) * (1 + 0.3f * running) + 0.8f * maxf(to_hips.y - 0.08f, 0);
    float rock = square(saturate((behind - 0.06f) / 0.47f)) - 0.3f * smoothstep(-0.2f, -0.36f, behind);
    rock = minf(rock, maxf(1.15f - hold.pitch, 0));
    float pivot = rock > 0 ? BALL_AHEAD : -HEEL_BEHIND;
    const turn_t rocked = turn_by(facing, 0, hold.pitch + rock, hold.roll);
    v3_t ankle =
        v3_add(v3_step(hold.point, flat.ahead, pivot), turn_apply(&rocked, v3(0, ANKLE_HEIGHT, -pivot)));
    return (boot_t){ankle, hold.heading, hold.pitch + rock, hold.roll, maxf(rock, 0)};
}

void blend_floats(void *into, const void *towards, size_t bytes, float share) {
    float *from = into;
    const float *to = towards;
    for (size_t i = 0; i < bytes / sizeof(float); i++) from[i] = mixf(from[i], to[i], share);
}

static void plant(gait_t *gait, int foot, const pace_t *pace, v3_t wanted, float heading) {
    gait->feet[foot] = (foot_t){true, foothold_find(&pace->near, wanted, heading), wanted};
}

/* How far a foot is from where it belongs; over 1, it takes a step. */
static float discomfort(const gait_t *gait, int foot, v3_t centre) {
    const foot_t *at = &gait->feet[foot];
    return maxf(level_distance(at->wanted, place_under(gait, centre, foot)) / 0.15f,
                fabsf(at->hold.heading - heading_under(gait, foot)) / 0.6f);
}

/* The share of the remaining way that is covered between two points of a curve from 0 to 1. */
static float catch_up(float before, float now) {
    return now >= 1 ? 1 : (now - before) / (1 - before);
}

static float travel_at(float progress) {
    return mixf(progress * (2 - progress), smoothstep(0, 1, progress), 0.8f);
}

float hip_ceiling(v3_t hip, v3_t ankle) {
    return ankle.y +
           sqrtf(maxf(square(LEG_REACH) - square(hip.x - ankle.x) - square(hip.z - ankle.z), 0.04f));
}

static boot_t swing_foot(gait_t *gait, int index, const pace_t *pace, float cycle) {
    foot_t *foot = &gait->feet[index];
    float before = foot->progress, now = foot->progress = maxf(1 - (1 - cycle) / foot->span, before);
    v3_t centre = v3_step(pace->centre, pace->velocity, 2 * (1 - cycle) / pace->rate);
    /* Late in a swing the foot is committed. */
    if (before < 0.65f) {
        const v3_t wanted =
            v3_step(place_under(gait, centre, index), pace->velocity,
                    (0.8f - 0.05f * pace->running - 0.4f * fabsf(gait->grade)) * pace->duty / pace->rate);
        const foothold_t hold = foothold_find(&pace->near, wanted, heading_under(gait, index));
        /* Once under way it keeps to its choice between two far places that are about as good. */
        const float change = v3_distance(hold.point, foot->hold.point) - level_distance(wanted, foot->wanted);
        if (before < 0.25f || change < 0.4f) {
            foot->wanted = wanted;
            foot->hold = hold;
        }
    }
    centre.y = gait->floor + (foot->hold.point.y - gait->floor) * 0.5f * (1 - now);
    const boot_t goal = boot_on(foot->hold, centre, pace->running), from = foot->glide;
    blend_floats(&foot->glide, &goal, sizeof goal, catch_up(travel_at(before), travel_at(now)));
    foot->ceiling = hip_ceiling(centre, goal.ankle);
    foot->glide.toes = mixf(from.toes, goal.toes, maxf(catch_up(before, now), 0.3f));
    /* It rises early to a higher place, and sinks late to a lower one. */
    float start = goal.ankle.y > from.ankle.y ? 0 : 0.25f, end = goal.ankle.y > from.ankle.y ? 0.6f : 1;
    float climb = now < end ? catch_up(smoothstep(start, end, before), smoothstep(start, end, now))
                            : maxf(catch_up(before, now), 0.3f);
    foot->glide.ankle.y = mixf(from.ankle.y, goal.ankle.y, climb);

    boot_t boot = foot->glide;
    float arc = sine(PI * now), kick = 6.75f * now * square(1 - now), moving = saturate(gait->stance.effort);
    boot.ankle.y += 0.015f * arc + kick * (0.02f + 0.02f * moving + 0.11f * pace->running) +
                    square(arc) * (0.08f * pace->running + 0.13f * gait->stance.wading * moving);
    boot.pitch += kick * (0.05f + 0.55f * pace->running) - 0.22f * square(arc) * (1 - pace->running);
    v3_t toe = v3_step(boot.ankle, v3_heading(boot.heading, 0), TOE_AHEAD * cosine(boot.pitch));
    float toe_drop = ANKLE_HEIGHT * cosine(boot.pitch) + BALL_AHEAD * sine(boot.pitch);
    float lacking = maxf(underfoot_height(&pace->near, v3_step(toe, pace->velocity, 0.05f * arc)) + toe_drop,
                         underfoot_height(&pace->near, boot.ankle) + ANKLE_HEIGHT) -
                    boot.ankle.y;
    foot->clearance = damp(foot->clearance, clampf(lacking + 0.012f, 0, 0.3f), 16, pace->seconds);
    boot.ankle.y += foot->clearance * saturate(2.5f * arc);
    /* A knee folds only so far. */
    boot.ankle.y -= maxf(boot.ankle.y - gait->stance.pelvis.y + 0.45f, 0) * arc;
    /* A leg that locked straight in the air would snap as it bent again. */
    v3_t hip = v3_add(v3_flat(place_under(gait, pace->centre, index)), v3(0, gait->stance.pelvis.y, 0));
    float slack = hip_ceiling(hip, boot.ankle) - hip.y - 0.012f;
    boot.ankle.y += clampf(-slack, 0, 0.1f) * arc;
    return boot;
}

/* Returns the side of a foot that has fallen. */
static int walk(gait_t *gait, const pace_t *pace) {
    float unease[2] = {discomfort(gait, 0, pace->centre), discomfort(gait, 1, pace->centre)};
    bool was_ticking = gait->ticking;
    gait->ticking = pace->speed > 0.08f || maxf(unease[0], unease[1]) > 1 || !gait->feet[0].planted ||
                    !gait->feet[1].planted;
    /* A start to the side is made with that side's foot. */
    unease[1] += 9 * v3_dot(pace->velocity, v3_heading(gait->view + PI / 2, 0));
    if (gait->ticking && !was_ticking)
        gait->phase = fmodf((float)(unease[1] > unease[0]) + 2 * pace->duty, 2);
    int half = (int)gait->phase, fallen = 0;
    if (gait->ticking) gait->phase = fmodf(gait->phase + pace->rate * pace->seconds, 2);
    for (int i = 0; i < 2; i++) {
        foot_t *foot = &gait->feet[i];
        float cycle = fmodf(gait->phase + (float)i, 2) / 2;
        if (!foot->planted && (int)gait->phase == i && half != i) {
            foot->planted = true;
            fallen = 2 * i - 1;
        } else if (foot->planted && gait->ticking && cycle < 0.85f) {
            /* A foot that has been left too far behind does not wait for its turn. */
            bool stranded = level_distance(foot->hold.point, pace->centre) > 0.62f;
            if (cycle >= pace->duty || (stranded && cycle > 0.1f))
                *foot = (foot_t){.glide = gait->stance.boots[i], .span = 1 - cycle};
        }
        v3_t centre = v3(pace->centre.x, gait->floor, pace->centre.z);
        gait->stance.boots[i] =
            foot->planted ? boot_on(foot->hold, centre, pace->running) : swing_foot(gait, i, pace, cycle);
    }
    return fallen;
}

/* The legs lag at take-off, tuck at the top and reach for the ground, with the one that was to fall next
 * ahead. */
static void fly(gait_t *gait, const pace_t *pace, v3_t moved, float climb) {
    gait->stance.pelvis.y += moved.y;
    float tuck = saturate(1 - square(climb / 2.9f));
    for (int i = 0; i < 2; i++) {
        boot_t *boot = &gait->stance.boots[i];
        bool leads = (int)gait->phase != i;
        boot_t goal = {v3_step(place_under(gait, pace->centre, i), pace->velocity, leads ? 0.1f : -0.09f),
                       heading_under(gait, i),
                       mixf(0.15f, leads ? 0.35f : 0.8f, tuck) + 0.15f * maxf(climb, 0)};
        goal.ankle.y += ANKLE_HEIGHT + tuck * (leads ? 0.11f : 0.17f);
        boot->ankle = v3_add(boot->ankle, moved);
        blend_floats(boot, &goal, sizeof goal, damp(0, 1, climb > 0 ? 11 : 24, pace->seconds));
        gait->feet[i].planted = false;
    }
}

/* A foot that comes down where it cannot stand steps on to where it can. */
static void land(gait_t *gait, const pace_t *pace) {
    const int lead = 1 - (int)gait->phase;
    float early = 0; /* in steps, before the leading foot falls */
    for (int k = 0; k < 2; k++) {
        const boot_t *boot = &gait->stance.boots[lead ^ k];
        foot_t *foot = &gait->feet[lead ^ k];
        plant(gait, lead ^ k, pace, v3_step(boot->ankle, pace->velocity, pace->seconds), boot->heading);
        if (v3_distance(v3_step(boot->ankle, V3_UP, -ANKLE_HEIGHT), foot->hold.point) < 0.15f && early == 0)
            continue;
        if (k == 0) early = 0.55f;
        *foot = (foot_t){.glide = *boot, .span = ((float)k + early) / 2};
    }
    gait->phase = fmodf((float)lead + 2 - early, 2);
    gait->ticking = true;
}

void stride_stand(gait_t *gait, const pace_t *pace) {
    for (int i = 0; i < 2; i++) {
        /* Nobody stands with their feet side by side. */
        v3_t wanted =
            v3_step(place_under(gait, pace->centre, i), v3_heading(gait->view, 0), -0.05f * side_of(i));
        plant(gait, i, pace, wanted, heading_under(gait, i) + (i ? 0.06f : -0.2f));
    }
    walk(gait, pace);
}

int stride_step(gait_t *gait, const pace_t *pace, const walker_t *walker, v3_t moved) {
    if (walker->grounded && gait->airborne) land(gait, pace);
    gait->airborne = !walker->grounded;
    if (walker->grounded) return walk(gait, pace);
    fly(gait, pace, moved, walker->velocity.y);
    return 0;
}
