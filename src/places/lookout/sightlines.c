/* Keeps plants off the steps, and out of the view from the brink. */
#include "places/lookout/lookout.h"

#define EYE_HEIGHT 1.6f
#define OPEN_REACH 110.0f /* metres within which no plant stands above these grades from the eye */
#define AHEAD_GRADE (-0.55f)
#define BEHIND_GRADE 0.06f
#define LOW_GROWTH 0.7f  /* which may stand anywhere but at one's feet */
#define CROWN_SHARE 0.4f /* a crown's radius, for the height of its plant */
#define TEMPLE_HALF_WIDTH 17.0f
#define TEMPLE_SEEN_FROM (-2.0f) /* metres up it, so that its court shows too */

static bool excludes(const void *owner, layer_t layer, const berth_t *berth) {
    const lookout_t *lookout = owner;
    const v3_t at = berth->position;
    if (!is_over(&lookout->tread.bounds, at.x, at.z)) return false;
    if (layer <= LAYER_HERB && v3_distance(at, lookout->spur.brink) < 3) return true;
    return stonework_excludes(&lookout->steps, layer, berth);
}

static bool hides_temple(const lookout_t *lookout, v3_t eye, v3_t top, float crown) {
    const v3_t line = v3_sub(v3_step(lookout->temple, V3_UP, TEMPLE_SEEN_FROM), eye);
    const float length = v3_length(v3_flat(line)),
                share = v3_dot(v3_sub(top, eye), v3_flat(line)) / square(length);
    const v3_t on_line = v3_step(eye, line, share);
    /* The line falls, so it is the far side of a crown that reaches it. */
    return share > 0 && share < 1 && top.y > on_line.y + crown * line.y / length &&
           level_distance(top, on_line) < crown + TEMPLE_HALF_WIDTH * share;
}

static bool too_tall(const void *owner, v3_t foot, float height) {
    const lookout_t *lookout = owner;
    if (height < LOW_GROWTH || foot.z > lookout->temple.z) return false;
    const v3_t eye = v3_step(lookout->spur.brink, V3_UP, EYE_HEIGHT), top = v3_step(foot, V3_UP, height);
    if (hides_temple(lookout, eye, top, CROWN_SHARE * height)) return true;
    const float distance = level_distance(top, eye);
    if (distance > OPEN_REACH) return false;
    const float ahead =
        smoothstep(-0.2f * distance, 0.6f * distance + 0.01f, v3_dot(v3_sub(top, eye), lookout->spur.facing));
    return top.y - eye.y > mixf(BEHIND_GRADE, AHEAD_GRADE, ahead) * distance;
}

plant_rules_t lookout_plant_rules(const lookout_t *lookout) {
    return (plant_rules_t){.owner = lookout, .excludes = excludes, .too_tall = too_tall};
}
