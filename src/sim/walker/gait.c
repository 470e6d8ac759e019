#include "sim/walker/gait.h"

#include "core/angles.h"
#include "sim/walker/stride.h"

#define HIP_HEIGHT 0.932f
#define HIP_OUT 0.09f

/* The eyes are ahead of the spine, and further ahead of it when looking down or leaning into a run. */
static v3_t centre_of(const walker_t *walker, float running) {
    float behind =
        0.12f + maxf(0.1f * smoothstep(-0.9f, -1.4f, walker->pitch), 0.08f * running) + 0.04f * running;
    return v3_step(walker->feet, v3_heading(walker->heading, 0), -behind);
}

/* The pelvis swings with the legs, and sinks as far as they need to reach their boots. */
static void carry_pelvis(gait_t *gait, const pace_t *pace) {
    stance_t *stance = &gait->stance;
    const float facing = gait->view + gait->slant, moving = saturate(stance->effort) * (1 - stance->flight);
    float apart = v3_dot(v3_sub(stance->boots[0].ankle, stance->boots[1].ankle), v3_heading(facing, 0));
    stance->swing = damp(stance->swing, clampf(apart / 0.68f, -1.1f, 1.1f), 40, pace->seconds);
    float hips = mixf(0.5f * (stance->boots[0].heading + stance->boots[1].heading), facing, 0.4f);
    stance->hips = clampf(damp(stance->hips, hips + 0.13f * stance->swing, 22, pace->seconds),
                          gait->view - 1.5f, gait->view + 1.5f);
    float onto_right = -sine(PI * (gait->phase + 0.12f)) * moving + 1.2f * smoothstep(0, 1, stance->ease);
    stance->hip_roll = damp(stance->hip_roll, -0.06f * onto_right, 18, pace->seconds);
    const turn_t turn = turn_by(turn_facing(stance->hips), 0, 0, stance->hip_roll);
    v3_t pelvis =
        v3_step(pace->centre, v3_flat(turn.left), stance->hip_roll * (0.42f - 0.28f * pace->running));
    pelvis.y = gait->floor + HIP_HEIGHT + gait_bob(gait).y - 0.006f * moving - 0.018f * pace->running;
    float wanted = pelvis.y;
    /* It comes back up no faster than a leg can push it. */
    pelvis.y =
        minf(wanted, stance->pelvis.y + (0.8f + 1.2f * maxf(gait->grade, 0) * pace->speed) * pace->seconds);
    for (int i = 0; i < 2; i++) {
        v3_t hip = v3_scale(turn.left, -side_of(i) * HIP_OUT), ankle = stance->boots[i].ankle;
        const foot_t *foot = &gait->feet[i];
        float highest = hip_ceiling(v3_add(pelvis, hip), ankle) - hip.y;
        if (!foot->planted)
            highest =
                foot->ceiling + square(1 - foot->progress) * (0.3f + 2.5f * maxf(wanted - foot->ceiling, 0));
        if (!foot->planted) highest = maxf(highest, stance->pelvis.y - 5 * pace->seconds);
        if (!gait->airborne) pelvis.y = minf(pelvis.y, highest);
    }
    stance->pelvis = pelvis;
}

void gait_stand(gait_t *gait, const world_t *world, const walker_t *walker) {
    *gait = (gait_t){.place = walker->feet, .view = walker->heading, .floor = walker->feet.y};
    pace_t pace = {.centre = centre_of(walker, 0), .seconds = 1};
    underfoot_gather(&pace.near, world, walker->feet);
    gait->stance.pelvis.y = gait->floor + HIP_HEIGHT;
    gait->stance.ease = 1;
    stride_stand(gait, &pace);
    carry_pelvis(gait, &pace);
    gait->stance_before = gait->stance;
}

/* Smooths what the walker does into what a body would. */
static void follow(gait_t *gait, const world_t *world, const walker_t *walker, v3_t moved,
                   const pace_t *pace) {
    stance_t *stance = &gait->stance;
    const float seconds = pace->seconds;
    gait->view += remainderf(walker->heading - gait->view, TAU);
    /* Going sideways the legs turn to the way, and going backward they turn from it. */
    float way = turn_to(gait->view, moved);
    if (fabsf(way) > 1.75f) way = remainderf(way, PI);
    gait->slant = damp(gait->slant, 0.85f * way * smoothstep(0.1f, 0.7f, pace->speed), 8, seconds);
    float heights[4], floor = walker->feet.y;
    for (int i = 0; i < 4; i++) {
        v3_t at = v3_step(pace->centre, v3_flat(v3_unit(pace->velocity)), 0.3f * (float)i - 0.2f);
        heights[i] = clampf(underfoot_height(&pace->near, at), floor - 0.5f, floor + 0.5f);
    }
    float under = 0.5f * (heights[0] + heights[1]);
    /* A leg that bears all the weight straightens. */
    if (gait->feet[0].planted != gait->feet[1].planted && gait->grade > 0)
        under = maxf(under, gait->feet[gait->feet[1].planted].hold.point.y);
    if (walker->grounded) floor = clampf(under, floor - 0.25f, floor);
    gait->floor = damp(gait->floor + (walker->grounded ? 0 : moved.y), floor, 14, seconds);
    gait->grade = damp(gait->grade, (heights[3] + heights[2] - heights[1] - heights[0]) / 1.2f, 7, seconds);
    stance->effort = damp(stance->effort, pace->speed / WALK_SPEED, 7, seconds);
    stance->ease = saturate(stance->ease + (gait->ticking || gait->airborne ? -2.8f : 0.55f) * seconds);
    stance->flight = damp(stance->flight, !walker->grounded, 10, seconds);
    stance->wading =
        damp(stance->wading, world ? saturate(water_over(world, walker->feet) / 0.45f) : 0, 4, seconds);
    gait->velocity = v3_mix(gait->velocity, pace->velocity, damp(0, 1, 5, seconds));
    v3_t lean = v3_step(v3_scale(gait->velocity, 0.04f + 0.03f * pace->running +
                                                     0.3f / (1 + pace->running) * maxf(gait->grade, 0)),
                        v3_sub(pace->velocity, gait->velocity), 0.06f);
    stance->lean = v3_mix(stance->lean, lean, damp(0, 1, 9, seconds));
    const float stiffness = 12; /* radians a second, critically damped */
    gait->crouch_speed -= (square(stiffness) * stance->crouch + 2 * stiffness * gait->crouch_speed) * seconds;
    stance->crouch += gait->crouch_speed * seconds;
}

int gait_step(gait_t *gait, const world_t *world, const walker_t *walker, walker_news_t news, float seconds) {
    v3_t moved = v3_sub(walker->feet, gait->place);
    gait->place = walker->feet;
    gait->stance_before = gait->stance;
    gait->crouch_speed += 1.7f * minf(news.landing_speed, 5);
    pace_t pace = {.running = stance_running(&gait->stance), .seconds = seconds};
    pace.speed = minf(v3_length(v3_flat(moved)) / seconds, SPRINT_SPEED);
    pace.velocity = v3_scale(v3_unit(v3_flat(moved)), pace.speed);
    pace.centre = centre_of(walker, pace.running);
    underfoot_gather(&pace.near, world, walker->feet);
    follow(gait, world, walker, moved, &pace);
    /* Steps shorten on slopes, on stairs and sideways, and quicken to keep up with a turn. */
    float step_length =
        (0.46f + 0.2f * pace.speed) /
        (1 + (1 + 0.5f * gait->stance.effort) * fabsf(gait->grade) + 0.15f * fabsf(gait->slant));
    float twist = fabsf(gait->view + gait->slant - gait->stance.hips);
    pace.rate = maxf(pace.speed / step_length,
                     1.6f + 2.2f * smoothstep(0.1f, 0.9f, twist) + 0.6f * saturate(1 - 2 * pace.speed));
    pace.duty = mixf(0.585f, 0.33f, pace.running);

    int fallen = stride_step(gait, &pace, walker, moved);
    carry_pelvis(gait, &pace);
    return fallen;
}

v3_t gait_bob(const gait_t *gait) {
    const stance_t *stance = &gait->stance;
    float swing = 0.01f * stance->effort *
                  (1 - stance->flight); /* 2 cm from top to bottom at a walk, and 4 at a sprint */
    /* A walker is lowest just after a footfall, and a runner in the middle of a foot's stay. */
    float lowest = mixf(0.06f, 0.3f, stance_running(stance));
    return v3(-0.9f * swing * sine(PI * gait->phase),
              -swing * cosine(TAU * (gait->phase - lowest)) - stance->crouch, 0);
}

stance_t gait_stance(const gait_t *gait, float share) {
    stance_t stance = gait->stance_before;
    blend_floats(&stance, &gait->stance, sizeof stance, share);
    return stance;
}
