#include "places/footpath/course.h"

#include "core/noise.h"
#include "land/country/rivers.h"
#include "places/scenery.h"

#define STRIDE 4.0f
#define BROOK_WIDEST 3.0f    /* half width */
#define APPROACH 7.0f        /* metres for which the path runs straight at a bridge */
#define BROOK_BRIDGE_AT 0.3f /* shares of the way down the brook, and down the river */
#define RIVER_BRIDGE_AT 0.5f
#define ABOVE_CONFLUENCE 45.0f
#define TIDEWATER 0.5f    /* the river's level at which the path leaves it */
#define BEACH_HEIGHT 0.7f /* at which it ends */
#define DRY_SAND 0.3f
#define BEACH_WALK 90.0f /* the metres that it would like to take to get there */

enum { RIGHT = 1, LEFT = -1 }; /* the hand that the water is on */

/* What a bridge is like, over the brook and over the river. */
typedef struct {
    float on_bank, headroom, half_width;
} bridge_style_t;

static const bridge_style_t STYLES[] = {{1.9f, 1.45f, 1.2f}, {4.5f, 2.75f, 1.55f}};

typedef struct {
    course_t *course;
    country_t *country;
    const terrain_t *terrain;
    v3_t at;
    float hand;
    riverside_t side; /* there */
} surveyor_t;

static riverside_t riverside(const surveyor_t *surveyor, v3_t at) {
    const spot_t spot = {at.x, at.z};
    return rivers_at(&surveyor->country->drainage, spot, uplift_at(surveyor->country->seed, spot));
}

static bool by_river(const surveyor_t *surveyor) {
    return surveyor->side.half_width > BROOK_WIDEST;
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

static void cross(surveyor_t *surveyor) {
    const float pace = 0.5f;
    const bridge_style_t *style = &STYLES[by_river(surveyor)];
    for (int i = 0; i < 4; i++) stride(surveyor, style->on_bank + APPROACH);
    const v3_t across = towards_water(surveyor);
    bridge_t bridge = {.from = v3_step(surveyor->at, across, surveyor->side.outside - style->on_bank),
                       .abutment = 0.7f * style->on_bank,
                       .half_width = style->half_width};
    bridge.to = v3_step(bridge.from, across, style->on_bank + surveyor->side.half_width);
    bridge.water = riverside(surveyor, bridge.to).floor;
    while (riverside(surveyor, bridge.to).outside < style->on_bank)
        bridge.to = v3_step(bridge.to, across, pace);
    const float banks = maxf(terrain_ground(surveyor->terrain, bridge.from.x, bridge.from.z).height,
                             terrain_ground(surveyor->terrain, bridge.to.x, bridge.to.z).height);
    bridge.from.y = bridge.to.y = maxf(bridge.water + style->headroom, banks + 0.1f);
    APPEND(surveyor->course->bridges, surveyor->course->bridge_count) = bridge;
    go_to(surveyor, v3_step(bridge.to, across, APPROACH));
    surveyor->hand = -surveyor->hand;
}

/* Until the water has fallen to a level, and on to where it is calm enough for a bridge. */
static void follow_to_calm(surveyor_t *surveyor, float level) {
    enum { MOST_STRIDES = 20 };
    while (surveyor->side.floor > level) follow_bank(surveyor);
    for (int i = 0; i < MOST_STRIDES && surveyor->side.grade < 0.02f; i++) follow_bank(surveyor);
    for (int i = 0; i < MOST_STRIDES && surveyor->side.grade > 0.012f; i++) follow_bank(surveyor);
}

/* To the sand nearest the water's edge, and furthest out to sea, that it can reach in a straight line. */
static void find_beach(surveyor_t *surveyor) {
    enum { WAYS = 17, PACES = 60 };
    const v3_t inward = towards_water(surveyor), onward = v3_scale(v3_right_of(inward), -surveyor->hand);
    v3_t best = v3_step(surveyor->at, onward, STRIDE);
    float least = 1e9f;
    for (int i = 0; i < WAYS; i++) {
        const v3_t way = v3_turn(onward, inward, (float)(1 - i) * 5 * DEGREES);
        for (int pace = 2; pace < PACES; pace++) {
            const v3_t at = v3_step(surveyor->at, way, STRIDE * (float)pace);
            const landform_t form = country_at(surveyor->country, (spot_t){at.x, at.z}, 0);
            if (form.ground.height < form.level + DRY_SAND || form.outside < 2) break;
            const float fault = fabsf(form.ground.height - BEACH_HEIGHT) +
                                (form.ground.biome == BIOME_BEACH ? 0 : 10.0f) +
                                fabsf(STRIDE * (float)pace / BEACH_WALK - 1);
            if (fault < least) least = fault, best = at;
        }
    }
    go_to(surveyor, best);
}

void course_plan(course_t *course, country_t *country, const terrain_t *terrain, const lead_t *lead) {
    *course = (course_t){0};
    surveyor_t surveyor = {course, country, terrain, .hand = RIGHT};
    for (int i = 0; i < lead->count; i++) go_to(&surveyor, lead->corners[i]);
    const v3_t rim = country->drainage.brook, confluence = drainage_confluence(&country->drainage);
    /* Up to the rim the brook is the valley's, of which the rivers know nothing. */
    go_to(&surveyor, v3_step(v3(surveyor.at.x, 0, rim.z), v3_unit(v3_flat(v3_sub(confluence, rim))), STRIDE));
    while (level_distance(surveyor.at, rim) < BROOK_BRIDGE_AT * level_distance(confluence, rim))
        follow_bank(&surveyor);
    cross(&surveyor);
    while (!by_river(&surveyor)) follow_bank(&surveyor);
    /* A river from the west lies across the way, and the bank leads up it. */
    if (country->drainage.side < 0) {
        for (int i = 0; STRIDE * (float)i < ABOVE_CONFLUENCE - 4 * STRIDE; i++) follow_bank(&surveyor);
        cross(&surveyor);
        surveyor.hand = LEFT;
    }
    follow_to_calm(&surveyor, (1 - RIVER_BRIDGE_AT) * confluence.y);
    cross(&surveyor);
    while (surveyor.side.floor > TIDEWATER) follow_bank(&surveyor);
    find_beach(&surveyor);
}
