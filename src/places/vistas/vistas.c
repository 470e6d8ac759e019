#include "places/vistas/vistas.h"

#include "places/vistas/seaside.h"
#include "places/vistas/snow_line.h"

#define AIR_HEIGHT 300.0f /* over the ground */
#define AIR_DIP (11 * DEGREES)

typedef struct {
    range_survey_t survey;
    named_view_t air, range, seaside[SEASIDE_VIEWS];
} vistas_t;

/* It looks between the river's mouth and the island. */
static named_view_t view_from_air(const planning_t *job) {
    v3_t position = spot_offset((spot_t){0}, HOME_MIDDLE);
    position.y = terrain_ground(&job->terrain, position.x, position.z).height + AIR_HEIGHT;
    const v3_t to_mouth = v3_unit(v3_flat(v3_sub(drainage_mouth(&job->country->drainage), position))),
               to_island = v3_unit(spot_offset(HOME_MIDDLE, job->country->island));
    return (named_view_t){.name = "air",
                          .position = position,
                          .direction = v3_turn(v3_unit(v3_add(to_mouth, to_island)), V3_UP, -AIR_DIP),
                          .path = NO_PATH};
}

static void plan(void *state, const planning_t *job) {
    vistas_t *vistas = state;
    vistas->air = view_from_air(job);
    vistas->range = snow_line_view(&vistas->survey, job->country);
    vistas->range.name = "range";
    seaside_views(vistas->seaside, job->country);
}

static void list_views(void *state, const furnishing_t *job) {
    const vistas_t *vistas = state;
    ways_t *ways = &job->scenery->ways;
    APPEND(ways->views, ways->view_count) = vistas->air;
    APPEND(ways->views, ways->view_count) = vistas->range;
    for (int i = 0; i < SEASIDE_VIEWS; i++) APPEND(ways->views, ways->view_count) = vistas->seaside[i];
}

static const place_stage_t STAGES[] = {{.name = "ways", .run = list_views}};

const place_t VISTAS = {
    .state_bytes = sizeof(vistas_t),
    .plan = plan,
    .stages = STAGES,
    .stage_count = COUNT(STAGES),
};
