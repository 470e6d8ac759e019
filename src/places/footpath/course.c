#include "places/footpath/course.h"

#include "core/noise.h"
#include "places/riverside.h"
#include "places/scenery.h"

#define STRIDE 4.0f
#define BROOK_WIDEST 3.0f    /* half width */
#define APPROACH 5.5f        /* metres for which the path runs straight at a bridge */
#define BROOK_BRIDGE_AT 0.3f /* shares of the way down the brook, and down the river */
#define RIVER_BRIDGE_AT 0.5f
#define TONGUE_HALF_WIDTH 34.0f /* where the path leaves the brook for a river that lies across its way */
#define TIDEWATER 0.9f          /* the river's level at which the path leaves it */
#define BEACH_HEIGHT 0.5f       /* at which it goes on */
#define BEACH_WALK 70.0f        /* metres */

enum { SPARE_CORNERS = 200 };
enum { RIGHT = 1, LEFT = -1 }; /* the hand that the water is on */

/* What a bridge is like, over the brook and over the river. */
typedef struct {
    float on_bank, abutment, headroom, half_width;
} bridge_style_t;

static const bridge_style_t STYLES[] = {{2.6f, 2.2f, 1.45f, 1.2f}, {4.5f, 3.2f, 2.75f, 1.55f}};

typedef struct {
    course_t *course;
    country_t *country;
    const terrain_t *terrain;
    v3_t at;
    float hand;
    riverside_t side; /* there */
} surveyor_t;

static riverside_t riverside(const surveyor_t *surveyor, v3_t at) {
    return riverside_of(surveyor->country, at);
}

static bool by_river(const surveyor_t *surveyor) {
    return surveyor->side.half_width > BROOK_WIDEST;
}

/* Whatever the land is like, the list keeps room for the bridges and the beach. */
static bool may_go_on(const surveyor_t *surveyor) {
    return surveyor->course->corner_count < COURSE_CORNER_MAX - SPARE_CORNERS;
}

static void go_to(surveyor_t *surveyor, v3_t at) {
    APPEND(surveyor->course->corners, surveyor->course->corner_count) = surveyor->at = v3_flat(at);
    surveyor->side = riverside(surveyor, at);
}

static v3_t towards_water(const surveyor_t *surveyor) {
    const float here = surveyor->side.outside,
                east = riverside(surveyor, v3_add(surveyor->at, v3(1, 0, 0))).outside,
                south = riverside(surveyor, v3_add(surveyor->at, v3(0, 0, 1))).outside;
    return v3_unit(v3(here - east, 0, here - south));
}

/* Metres from the water. It wanders, and comes closest by rapids. */
static float wanted_distance(const surveyor_t *surveyor) {
    const float wander =
        noise_at(surveyor->country->seed + 160, (spot_t){surveyor->at.x, surveyor->at.z}, 37);
    if (!by_river(surveyor)) return 3.6f + 2 * wander;
    return mixf(8.5f + 6 * wander, 4.2f, smoothstep(0.02f, 0.05f, surveyor->side.grade));
}

static void stride(surveyor_t *surveyor, float distance) {
    const v3_t inward = towards_water(surveyor), onward = v3_scale(v3_right_of(inward), -surveyor->hand);
    const float astray = clampf((surveyor->side.outside - distance) / (1.5f * STRIDE), -0.8f, 0.8f);
    go_to(surveyor, v3_step(surveyor->at, v3_unit(v3_step(onward, inward, astray)), STRIDE));
}

static void follow_bank(surveyor_t *surveyor) {
    stride(surveyor, wanted_distance(surveyor));
}

/* The first point on a line that is on the other side of so many metres from the water. */
static v3_t pace_out(const surveyor_t *surveyor, v3_t from, v3_t way, float metres) {
    enum { MOST_PACES = 600 };
    const float pace = 0.25f;
    const bool within = riverside(surveyor, from).outside < metres;
    for (int i = 0; i < MOST_PACES && (riverside(surveyor, from).outside < metres) == within; i++)
        from = v3_step(from, way, pace);
    return from;
}

static void cross(surveyor_t *surveyor) {
    const bridge_style_t *style = &STYLES[by_river(surveyor)];
    const v3_t across = towards_water(surveyor), near = pace_out(surveyor, surveyor->at, across, 0),
               far = pace_out(surveyor, near, across, 0);
    bridge_t bridge = {.from = v3_step(near, across, -style->on_bank),
                       .to = v3_step(far, across, style->on_bank),
                       .water = riverside(surveyor, v3_mix(near, far, 0.5f)).floor,
                       .abutment = style->abutment,
                       .half_width = style->half_width};
    const float banks = maxf(terrain_ground(surveyor->terrain, bridge.from.x, bridge.from.z).height,
                             terrain_ground(surveyor->terrain, bridge.to.x, bridge.to.z).height);
    bridge.from.y = bridge.to.y = maxf(bridge.water + style->headroom, banks + 0.1f);
    APPEND(surveyor->course->bridges, surveyor->course->bridge_count) = bridge;
    surveyor->course->corner_count--;
    go_to(surveyor, v3_step(bridge.from, across, -APPROACH));
    go_to(surveyor, v3_step(bridge.to, across, APPROACH));
    surveyor->hand = -surveyor->hand;
}

/* It swings away from the water first. */
static void turn_and_cross(surveyor_t *surveyor) {
    for (int i = 0; i < 4; i++) stride(surveyor, STYLES[by_river(surveyor)].on_bank + APPROACH);
    cross(surveyor);
}

/* A river from the west lies across the way. The path cuts over the tongue of land between it and the brook.
 */
static void cross_from_tongue(surveyor_t *surveyor) {
    v3_t outward = v3_scale(towards_water(surveyor), -1);
    while (may_go_on(surveyor) &&
           riverside(surveyor, v3_step(surveyor->at, outward, TONGUE_HALF_WIDTH)).half_width < BROOK_WIDEST) {
        follow_bank(surveyor);
        outward = v3_scale(towards_water(surveyor), -1);
    }
    const v3_t slanting = v3_unit(v3_step(outward, v3_right_of(outward), -0.4f));
    while (may_go_on(surveyor) && !by_river(surveyor))
        go_to(surveyor, v3_step(surveyor->at, slanting, STRIDE));
    /* One more, so that nothing round about is nearer to the brook. */
    go_to(surveyor, v3_step(surveyor->at, slanting, STRIDE));
    cross(surveyor);
    surveyor->hand = LEFT;
}

/* Until the water has fallen to a level, and on to where it is calm enough for a bridge. */
static void follow_to_calm(surveyor_t *surveyor, float level) {
    enum { MOST_STRIDES = 20 };
    while (may_go_on(surveyor) && surveyor->side.floor > level) follow_bank(surveyor);
    for (int i = 0; i < MOST_STRIDES && surveyor->side.grade < 0.02f; i++) follow_bank(surveyor);
    for (int i = 0; i < MOST_STRIDES && surveyor->side.grade > 0.012f; i++) follow_bank(surveyor);
}

static ground_t ground_at(const surveyor_t *surveyor, v3_t at) {
    return country_at(surveyor->country, (spot_t){at.x, at.z}, 4).ground;
}

static v3_t slope_here(const surveyor_t *surveyor) {
    const v3_t east = v3(STRIDE / 2, 0, 0), south = v3(0, 0, STRIDE / 2), at = surveyor->at;
    return v3_scale(
        v3(ground_at(surveyor, v3_add(at, east)).height - ground_at(surveyor, v3_sub(at, east)).height, 0,
           ground_at(surveyor, v3_add(at, south)).height - ground_at(surveyor, v3_sub(at, south)).height),
        1 / STRIDE);
}

/* It keeps to one height over the sea until it has had some sand underfoot. */
static void walk_beach(surveyor_t *surveyor) {
    enum { MOST_STRIDES = 110 };
    v3_t heading = v3_scale(v3_right_of(towards_water(surveyor)), -surveyor->hand);
    for (int i = 0, sandy = 0; i < MOST_STRIDES; i++) {
        const ground_t ground = ground_at(surveyor, surveyor->at);
        if ((SANDY_SHORE >> ground.biome & 1) && surveyor->side.floor < 0 &&
            STRIDE * (float)++sandy > BEACH_WALK)
            return;
        const v3_t slope = slope_here(surveyor), down = v3_flat(v3_unit(v3_scale(slope, -1)));
        const float astray = (ground.height - BEACH_HEIGHT) / (1.5f * STRIDE * v3_length(slope) + 1e-4f);
        v3_t way = v3_step(v3_scale(v3_right_of(down), -surveyor->hand), down, clampf(astray, -1.5f, 1.5f));
        way = v3_step(v3_unit(way), towards_water(surveyor), -2 * smoothstep(9, 3, surveyor->side.outside));
        heading = v3_unit(v3_flat(v3_step(heading, way, 0.7f)));
        go_to(surveyor, v3_step(surveyor->at, heading, STRIDE));
    }
}

void course_plan(course_t *course, country_t *country, const terrain_t *terrain, const lead_t *lead) {
    *course = (course_t){0};
    surveyor_t surveyor = {course, country, terrain, .hand = RIGHT};
    for (int i = 0; i < lead->count; i++) go_to(&surveyor, lead->corners[i]);
    const v3_t rim = country->drainage.brook, confluence = drainage_confluence(&country->drainage);
    /* Up to the rim the brook is the valley's, of which the rivers know nothing. */
    go_to(&surveyor, v3_step(v3(surveyor.at.x, 0, rim.z), v3_unit(v3_flat(v3_sub(confluence, rim))), STRIDE));
    while (may_go_on(&surveyor) &&
           level_distance(surveyor.at, rim) < BROOK_BRIDGE_AT * level_distance(confluence, rim))
        follow_bank(&surveyor);
    turn_and_cross(&surveyor);
    if (country->drainage.side < 0) cross_from_tongue(&surveyor);
    follow_to_calm(&surveyor, (1 - RIVER_BRIDGE_AT) * confluence.y);
    turn_and_cross(&surveyor);
    while (may_go_on(&surveyor) && surveyor.side.floor > TIDEWATER) follow_bank(&surveyor);
    walk_beach(&surveyor);
}
