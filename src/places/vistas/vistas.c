#include "places/vistas/vistas.h"

#include "shared.h"

#define AIR_HEIGHT 300.0f /* over the ground */
#define AIR_DIP (11 * DEGREES)

typedef struct {
    named_view_t views[4];
} vistas_t;

static v3_t on_ground(const terrain_t *terrain, float x, float z) {
    return v3(x, terrain_ground(terrain, x, z).height, z);
}

static named_view_t view_from(const char *name, v3_t position, v3_t towards, float elevation) {
    return (named_view_t){.name = name,
                          .position = position,
                          .direction = v3_turn(v3_unit(v3_flat(v3_sub(towards, position))), V3_UP, elevation),
                          .path = NO_PATH};
}

static void plan(void *state, const planning_t *job) {
    vistas_t *vistas = state;
    const terrain_t *terrain = &job->terrain;
    const v3_t mouth = drainage_mouth(&job->country->drainage),
               confluence = drainage_confluence(&job->country->drainage);
    const v3_t middle = on_ground(terrain, (float)HOME_MIDDLE.x, (float)HOME_MIDDLE.z);
    v3_t bank = on_ground(terrain, confluence.x - 300, confluence.z + 200), high = middle;
    for (int i = 0; i < 600 && country_at(job->country, (spot_t){bank.x, bank.z}, 0).outside > 2; i++)
        bank = on_ground(terrain, bank.x + 1, bank.z);
    for (int i = 0; i < 60 * 16; i++) {
        const v3_t at = on_ground(terrain, 500 * (float)(i % 16 - 8), -8000 - 100 * (float)(i / 16));
        if (fabsf(at.y - SNOW_LINE) < fabsf(high.y - SNOW_LINE)) high = at;
    }
    vistas->views[0] = view_from("lookout", on_ground(terrain, middle.x, -250), mouth, -AIR_DIP);
    vistas->views[1] = view_from("river", bank, v3_add(bank, v3(1, 0, -1)), 0);
    vistas->views[2] = view_from("air", v3_step(middle, V3_UP, AIR_HEIGHT), mouth, -AIR_DIP);
    vistas->views[3] = view_from("range", high, v3_add(high, v3(0, 0, -1)), 0);
}

static ground_t shape(const void *state, float x, float z, const landform_t *before) {
    (void)state, (void)x, (void)z;
    return before->ground;
}

static void list_views(void *state, const furnishing_t *job) {
    const vistas_t *vistas = state;
    ways_t *ways = &job->scenery->ways;
    for (int i = 0; i < COUNT(vistas->views); i++) APPEND(ways->views, ways->view_count) = vistas->views[i];
}

static const place_stage_t STAGES[] = {{.name = "ways", .run = list_views}};

const place_t VISTAS = {
    .state_bytes = sizeof(vistas_t),
    .plan = plan,
    .shape = shape,
    .stages = STAGES,
    .stage_count = COUNT(STAGES),
};
