/* A coarse survey picks some outlooks, each is moved to level ground close by, and the land itself judges
 * them. */
#include "places/vistas/snow_line.h"

#include "shared.h"

#define SURVEY_CELL 330.0f
#define SURVEY_MIDDLE_Z (-12500.0f)
#define HEIGHT_PLAY 260.0f /* metres from the snow line */
#define BELOW_SNOW 90.0f   /* at which it is best to stand */
#define GENTLE 0.4f        /* a slope that is good to stand on */
#define EYE_HEIGHT 1.66f
#define FAN_STEP (16 * DEGREES)
#define BEST_RISE 0.36f    /* of the skyline, as a tangent */
#define NEAR_METRES 520.0f /* within which ground is in the way, and beyond which it is the view */

enum { HEADINGS = 12, SHORT_LIST = 10, FOOTING_TRIES = 70, FAN = 2 };

typedef struct {
    v3_t feet;
    float heading, worth;
} prospect_t;

/* Heights come from the survey if there is one. */
typedef struct {
    country_t *country;
    const range_survey_t *survey;
} lie_t;

static v3_t survey_point(int column, int row) {
    return v3((float)HOME_MIDDLE.x + SURVEY_CELL * (float)(2 * column - SURVEY_COLUMNS + 1) / 2, 0,
              SURVEY_MIDDLE_Z + SURVEY_CELL * (float)(2 * row - SURVEY_ROWS + 1) / 2);
}

static float height_at(const lie_t *lie, v3_t at, float cell) {
    if (!lie->survey) return country_at(lie->country, (spot_t){at.x, at.z}, cell).ground.height;
    const v3_t in_cells = v3_scale(v3_sub(at, survey_point(0, 0)), 1 / SURVEY_CELL);
    return lie->survey->heights[clampi(floori(in_cells.z + 0.5f), 0, SURVEY_ROWS - 1)]
                               [clampi(floori(in_cells.x + 0.5f), 0, SURVEY_COLUMNS - 1)];
}

/* A skyline that is high and far off is worth the most, and one that near ground hides is worth nothing. */
static float worth_of_ray(const lie_t *lie, v3_t feet, float heading) {
    const v3_t way = v3_heading(heading, 0);
    float near = -0.25f, far = -0.3f, skyline = 0, metres = lie->survey ? SURVEY_CELL : 3;
    while (metres < 6000) {
        const float rise =
            (height_at(lie, v3_step(feet, way, metres), metres / 16) - feet.y - EYE_HEIGHT) / metres;
        if (metres < NEAR_METRES)
            near = maxf(near, rise);
        else if (rise > far)
            far = rise, skyline = metres;
        metres *= 1.4f;
    }
    return 1.6f * (BEST_RISE - fabsf(far - BEST_RISE)) * mixf(0.4f, 1, smoothstep(700, 2200, skyline)) -
           1.2f * near - 2 * maxf(near - far + 0.08f, 0);
}

static float worth_of(const lie_t *lie, v3_t feet, float heading) {
    float worth = -fabsf(feet.y - SNOW_LINE + BELOW_SNOW) / (10 * HEIGHT_PLAY);
    /* To the north and the south, the sun models the slopes from the side for most of the day. */
    worth += 0.14f * fabsf(cosine(heading));
    for (int i = -FAN; i <= FAN; i++)
        worth += worth_of_ray(lie, feet, heading + FAN_STEP * (float)i) * (i == 0 ? 2 : 1) / (2 * FAN + 2);
    return worth;
}

static void list_prospects(const lie_t *lie, prospect_t list[SHORT_LIST]) {
    for (int i = 0; i < SHORT_LIST; i++)
        list[i] = (prospect_t){survey_point(SURVEY_COLUMNS / 2, SURVEY_ROWS / 2), 0, -1e9f};
    for (int i = 0; i < SURVEY_ROWS * SURVEY_COLUMNS; i++) {
        prospect_t best = {survey_point(i % SURVEY_COLUMNS, i / SURVEY_COLUMNS), 0, -1e9f};
        best.feet.y = height_at(lie, best.feet, 0);
        /* A range that is too low for snow is seen from its highest parts. */
        const float astray = maxf(fabsf(best.feet.y - SNOW_LINE + BELOW_SNOW) / HEIGHT_PLAY - 1, 0);
        if (-astray < list[SHORT_LIST - 1].worth - BEST_RISE) continue;
        for (int k = 0; k < HEADINGS; k++) {
            const float heading = TAU * (float)k / HEADINGS,
                        worth = worth_of(lie, best.feet, heading) - astray;
            if (worth > best.worth) best.worth = worth, best.heading = heading;
        }
        for (prospect_t *listed = list; listed < list + SHORT_LIST; listed++) {
            const prospect_t displaced = *listed;
            if (best.worth > displaced.worth) *listed = best, best = displaced;
        }
    }
}

static float slope_at(const lie_t *lie, v3_t feet, float metres) {
    float steepest = 0;
    for (int i = 0; i < 3; i++) {
        const v3_t beside = v3_step(feet, v3_heading(TAU * (float)i / 3, 0), metres);
        steepest = maxf(steepest, fabsf(height_at(lie, beside, 0) - feet.y) / metres);
    }
    return steepest;
}

/* The most level spot round about, on a rib rather than in a gully. Its slope is given as its worth. */
static prospect_t find_footing(const lie_t *lie, prospect_t prospect, rng_t *rng) {
    const v3_t middle = prospect.feet;
    float least = 1e9f;
    for (int i = 0; i < FOOTING_TRIES; i++) {
        v3_t at = i < FOOTING_TRIES / 2 ? v3_jitter(middle, SURVEY_CELL / 3, rng)
                                        : v3_jitter(prospect.feet, 9, rng);
        const landform_t form = country_at(lie->country, (spot_t){at.x, at.z}, 0);
        at.y = form.ground.height;
        const float sunk = 0.5f * form.hollow + (form.outside < 5 ? 9.0f : 0);
        if (sunk + GENTLE / 2 >= least) continue;
        const float slope = maxf(slope_at(lie, at, 1), GENTLE / 2);
        if (slope + sunk < least) least = slope + sunk, prospect.feet = at, prospect.worth = slope;
    }
    return prospect;
}

named_view_t snow_line_view(range_survey_t *survey, country_t *country) {
    const lie_t coarse = {country, survey}, fine = {country};
    for (int i = 0; i < SURVEY_ROWS * SURVEY_COLUMNS; i++) {
        const int column = i % SURVEY_COLUMNS, row = i / SURVEY_COLUMNS;
        survey->heights[row][column] = height_at(&fine, survey_point(column, row), SURVEY_CELL / 2);
    }
    prospect_t list[SHORT_LIST], best = {.worth = -1e9f};
    list_prospects(&coarse, list);
    rng_t rng = rng_named(country->seed, "snow line", 0, 0);
    for (int i = 0; i < SHORT_LIST; i++) {
        const prospect_t stance = find_footing(&fine, list[i], &rng);
        for (int turn = -1; turn <= 1; turn++) {
            const float heading = stance.heading + FAN_STEP * (float)turn;
            const float worth = worth_of(&fine, stance.feet, heading) - 3 * maxf(stance.worth - GENTLE, 0);
            if (worth > best.worth) best = (prospect_t){stance.feet, heading, worth};
        }
    }
    return (named_view_t){
        .position = best.feet, .direction = v3_heading(best.heading, 6 * DEGREES), .path = NO_PATH};
}
