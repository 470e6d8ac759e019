#include "sim/camera/vantage.h"

#include "sim/camera/boom.h"

#define LOWEST_LENS 0.16f /* over the ground */
#define RISE_STEP 0.13f

enum { BEARINGS = 40, RISES = 4, STANDS = 3 };

/* How far back it may stand, in heights of the picture at the animal. */
static const float STAND_BACK[STANDS] = {5.2f, 3.4f, 2.1f};

/* Lines of sight out of an animal, and the optical depth of the plants along each, as far as each stand. */
typedef struct {
    const world_t *world;
    v3_t body;
    turn_t axes;
    float frame; /* metres */
    v3_t lines[BEARINGS][RISES];
    float depths[BEARINGS][RISES][STANDS];
} sight_t;

/* A scrap of leaf or wood hides its share of a beam as wide as the animal. `area` is along its normal. */
static void add_scrap(sight_t *sight, v3_t at, v3_t area) {
    const v3_t offset = v3_sub(at, sight->body);
    const float beam = square(0.24f * sight->frame) + 0.4f * v3_length(area), apart = v3_dot(offset, offset);
    if (apart > square(STAND_BACK[0] * sight->frame)) return;
    const float left = v3_dot(offset, sight->axes.left), ahead = v3_dot(offset, sight->axes.ahead);
    const int middle = floori(BEARINGS / TAU * atan2f(left, ahead) + 0.5f);
    const int spread = (int)minf(1 + BEARINGS / TAU * sqrtf(beam / (apart + 1e-6f)), 0.25f * BEARINGS);
    for (int i = 0; i < (2 * spread + 1) * RISES; i++) {
        const int bearing = wrapi(middle - spread + i / RISES, BEARINGS);
        const v3_t line = sight->lines[bearing][i % RISES];
        const float along = v3_dot(offset, line), within = 1 - (apart - square(along)) / beam;
        for (int stand = 0; within > 0 && stand < STANDS && along < STAND_BACK[stand] * sight->frame; stand++)
            sight->depths[bearing][i % RISES][stand] += within * fabsf(v3_dot(area, line)) / (PI * beam);
    }
}

static void add_plant(sight_t *sight, const plant_t *plant) {
    const flora_t *flora = &sight->world->flora;
    const model_t *model = &flora->models[plant->model];
    if (level_distance(plant->position, sight->body) >
        STAND_BACK[0] * sight->frame + model->spread * plant->scale)
        return;
    const packed_vertex_t *vertices = flora->pool.vertices + model->whole->first;
    for (batch_t batch = 0; batch < BATCH_IMPOSTOR; vertices += model->whole->counts[batch++]) {
        const int columns = BATCH_SHAPES[batch].columns, rows = BATCH_SHAPES[batch].rows;
        for (int i = 0; i < (int)model->whole->counts[batch]; i++) {
            if (i % columns == columns - 1 || i / columns % rows == rows - 1) continue;
            v3_t corners[3];
            for (int k = 0; k < 3; k++)
                corners[k] =
                    plant_point(plant, vertex_position(vertices[i + (k < 2 ? k : columns)], model->extent));
            add_scrap(sight, v3_mix(corners[1], corners[2], 0.5f),
                      v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0])));
        }
    }
}

static void add_plot(sight_t *sight, const plot_t *plot) {
    for (int i = 0; i < plot->count; i++) add_plant(sight, &plot->plants[i]);
}

static void add_plants(sight_t *sight, cover_t *cover) {
    const world_t *world = sight->world;
    for (int i = 0; i < 25; i++) {
        const int column = floori(sight->body.x / PLOT_METRES) + i % 5 - 2,
                  row = floori(sight->body.z / PLOT_METRES) + i / 5 - 2;
        const plot_t *layers = world_plot(world, column, row);
        for (int layer = 0; layers && layer <= LAYER_HERB; layer++) add_plot(sight, &layers[layer]);
        const cover_plot_t *low = layers ? cover_plot(cover, world, column, row) : NULL;
        if (low) add_plot(sight, low->layers);
    }
    for (int i = 0; i < world->scenery.planting_count; i++) add_plot(sight, world->scenery.plantings[i].plot);
}

/* Whether no ground, trunk or stone is in the way, but for whatever the animal sits on. */
static bool has_room(const sight_t *sight, v3_t line, float metres) {
    const v3_t eye = v3_step(sight->body, line, metres);
    const float clear = metres - minf(0.5f * metres, 0.8f);
    return eye.y > world_floor(sight->world, eye) + LOWEST_LENS &&
           boom_room(sight->world, eye, v3_scale(line, -1), clear, 0.1f) == clear;
}

/* From 0 where the ground is close behind the animal, to 1 where it is far enough to be out of focus. */
static float backdrop_depth(const sight_t *sight, v3_t line) {
    float open = 0;
    for (int frames = 1; frames <= 8; frames *= 2) {
        const v3_t behind = v3_step(sight->body, line, -(float)frames * sight->frame);
        if (behind.y < world_floor(sight->world, behind)) break;
        open += 0.25f;
    }
    return open;
}

static vantage_t best_of(const sight_t *sight, const shot_t *shot, const surroundings_t *around) {
    const v3_t to_visitor = v3_unit(v3_sub(around->visitor, sight->body));
    vantage_t best = {.worth = -1};
    for (int i = 0; i < BEARINGS * RISES * STANDS; i++) {
        const int bearing = i % BEARINGS, rise = i / BEARINGS % RISES, stand = i / (BEARINGS * RISES);
        const v3_t line = sight->lines[bearing][rise];
        const float metres = STAND_BACK[stand] * sight->frame, angle = TAU * (float)bearing / BEARINGS;
        /* An animal is best known from the side and ahead, and light from the side shows its form. */
        const float aspect =
            0.1f + smoothstep(1.6f, 0, fabsf(minf(angle, TAU - angle) - 1.1f + shot->frontal));
        const float lighting = 1 - 0.35f * square(v3_dot(line, around->sun) - 0.35f);
        /* The walker is kept out of the picture. */
        const float alone = 1 - 0.8f * smoothstep(0.75f, 0.92f, fabsf(v3_dot(line, to_visitor)));
        float worth = aspect * lighting * alone * (1 - 0.2f * (float)stand) *
                      (1 - 0.1f * fabsf((float)rise - 1)) /
                      square(1 + 3 * sight->depths[bearing][rise][stand]);
        if (worth > best.worth) worth *= 0.3f + 0.7f * backdrop_depth(sight, line);
        if (worth > best.worth && !has_room(sight, line, metres)) worth *= 1e-4f;
        if (worth > best.worth)
            best = (vantage_t){v3_scale(line, -1), metres, 2 * atanf(0.5f / STAND_BACK[stand]), worth};
    }
    return best;
}

vantage_t vantage_on(const sim_t *sim, int slot) {
    figure_t figure;
    if (slot <= WALKER_SLOT || !sim_figure(sim, slot, &figure)) return (vantage_t){0};
    const animal_t *animal = &sim->wildlife.animals[slot - 1];
    const shot_t *shot = &behaviour_of(animal->kind)->shot;
    if (shot->frame == 0) return (vantage_t){0};
    pose_scale(&figure, 0, 1 / v3_length(figure.bones->turn.up));
    sight_t sight = {sim->world, figure.bones->joint,
                     shot->own_level ? figure.bones->turn
                                     : turn_facing(animal->now.heading + 0.6f * animal->now.look_yaw),
                     shot->frame * animal->scale};
    for (int i = 0; i < BEARINGS * RISES; i++) {
        const int bearing = i / RISES;
        const float angle = TAU * (float)bearing / BEARINGS,
                    rise = shot->rise + RISE_STEP * (float)(i % RISES - 1);
        sight.lines[bearing][i % RISES] =
            turn_apply(&sight.axes, v3(sine(angle) * cosine(rise), sine(rise), cosine(angle) * cosine(rise)));
    }
    add_plants(&sight, sim->cover);
    return best_of(&sight, shot, &sim->wildlife.around);
}
