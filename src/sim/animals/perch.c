#include "sim/animals/perch.h"

#include "packet/weather.h"

#include "shared.h"

#define WIDEST_CROWN 7.0f /* metres from its trunk, beyond which a branch is not looked for */
#define TUFT_RADIUS 0.8f

enum { SHORTLIST = 10, PLOTS_MOST = 4 * 49 };

/* Lists the layers of plants whose roots may be within `reach` of a point. */
static int plots_near(const world_t *world, v3_t centre, float reach, const plot_t *plots[PLOTS_MOST]) {
    int count = 0;
    for (int row = floori((centre.z - reach) / PLOT_METRES); row <= floori((centre.z + reach) / PLOT_METRES);
         row++) {
        for (int column = floori((centre.x - reach) / PLOT_METRES);
             column <= floori((centre.x + reach) / PLOT_METRES); column++) {
            const plot_t *layers = world_plot(world, column, row);
            for (int layer = 0; layers && layer <= LAYER_HERB && count < PLOTS_MOST; layer++)
                plots[count++] = &layers[layer];
        }
    }
    return count;
}

static float distance_to_line(v3_t point, v3_t from, v3_t line) {
    const v3_t offset = v3_sub(point, from);
    return v3_distance(offset, v3_scale(line, saturate(v3_dot(offset, line) / (v3_dot(line, line) + 1e-6f))));
}

float clearness_between(const world_t *world, v3_t from, v3_t to) {
    const v3_t line = v3_sub(to, from);
    const plot_t *plots[PLOTS_MOST];
    float depth = 0;
    for (int i = plots_near(world, v3_mix(from, to, 0.5f), v3_length(v3_flat(line)) / 2 + 3, plots);
         i-- > 0;) {
        for (const plant_t *plant = plots[i]->plants; plant < plots[i]->plants + plots[i]->count; plant++) {
            const model_t *model = &world->flora.models[plant->model];
            const float aside = distance_to_line(v3_flat(plant->position), v3_flat(from), v3_flat(line));
            if (aside > model->spread * plant->scale) continue;
            if (aside < model->foot * plant->scale + 0.15f && model->bounds.max.y > 5 &&
                level_distance(plant->position, from) < level_distance(to, from))
                depth += 2;
            for (const tuft_t *tuft = model->tufts; tuft < model->tufts + model->tuft_count; tuft++) {
                const float off = distance_to_line(plant_point(plant, tuft->position), from, line);
                depth += 0.6f * tuft->area * square(plant->scale) * smoothstep(TUFT_RADIUS, 0, off);
            }
        }
    }
    return exponential(-depth);
}

/* As drape() in mesh.glsl has it. */
static v3_t draped(const world_t *world, const plant_t *plant, v3_t point) {
    const v3_t at = plant_point(plant, point);
    const float limit = STEEPEST_DRAPE * level_distance(at, plant->position);
    const float fall = clampf(world_ground(world, at.x, at.z).height - plant->position.y, -limit, limit);
    return v3_step(at, V3_UP,
                   fall * smoothstep(DRAPED_METRES, WHOLLY_DRAPED_METRES, at.y - plant->position.y));
}

static perch_place_t place_of(const world_t *world, const hold_t *hold, seat_kind_t kind, v3_t seen_from) {
    const seat_t *seat = hold->seat;
    const v3_t axis = draped(world, &hold->plant, seat->position);
    const v3_t along =
        v3_unit(v3_sub(draped(world, &hold->plant, v3_step(seat->position, seat->along, 0.05f)), axis));
    const v3_t out = v3_square_to(along, kind == SEAT_BARK ? v3_sub(seen_from, axis) : V3_UP);
    return (perch_place_t){v3_step(axis, out, seat->radius * hold->plant.scale), along, out};
}

static bool is_taken(const animal_t *animal, v3_t at) {
    const float room = 0.15f + 0.5f * FIGURE_MODELS[animal->kind]->size * animal->scale;
    for (int i = 0; i < behaviour_of(animal->kind)->count; i++) {
        if (v3_distance(kin_of(animal)[i].to, at) < room) return true;
    }
    return false;
}

typedef struct {
    hold_t holds[SHORTLIST];
    float draws[SHORTLIST];
    int count;
} shortlist_t;

static void enter(shortlist_t *list, hold_t hold, float draw) {
    int at = mini(list->count, SHORTLIST - 1);
    if (list->count == SHORTLIST && draw <= list->draws[at]) return;
    list->count = at + 1;
    for (; at > 0 && list->draws[at - 1] < draw; at--) {
        list->draws[at] = list->draws[at - 1];
        list->holds[at] = list->holds[at - 1];
    }
    list->draws[at] = draw;
    list->holds[at] = hold;
}

/* Without an animal, no seat counts as taken and nothing is left to chance. */
static shortlist_t shortlist(animal_t *animal, const world_t *world, const wish_t *wish) {
    shortlist_t list = {0};
    const plot_t *plots[PLOTS_MOST];
    for (int i = plots_near(world, wish->near, wish->metres.max + WIDEST_CROWN, plots); i-- > 0;) {
        for (const plant_t *plant = plots[i]->plants; plant < plots[i]->plants + plots[i]->count; plant++) {
            const model_t *model = &world->flora.models[plant->model];
            const seats_t *seats = &model->seats[wish->kind];
            if (!seats->count ||
                level_distance(plant->position, wish->near) > wish->metres.max + model->spread * plant->scale)
                continue;
            for (const seat_t *seat = seats->list; seat < seats->list + seats->count; seat++) {
                const v3_t at = plant_point(plant, seat->position);
                const float height = at.y - plant->position.y, metres = level_distance(at, wish->near);
                if (metres < wish->metres.min || metres > wish->metres.max || height < wish->heights.min ||
                    height > wish->heights.max || seat->radius * plant->scale < wish->radius ||
                    level_distance(at, wish->shunned) < wish->shyness || (animal && is_taken(animal, at)))
                    continue;
                /* Against its own trunk, an animal on a branch would be lost. */
                if (animal && wish->kind == SEAT_BRANCH &&
                    level_distance(at, plant->position) <
                        0.6f * FIGURE_MODELS[animal->kind]->size * animal->scale)
                    continue;
                const float luck = animal ? rng_between(&animal->rng, 0.5f, 1) * seat->bareness : 1;
                enter(&list, (hold_t){.plant = *plant, .seat = seat},
                      luck / (1 + square(v3_distance(at, wish->near))));
            }
        }
    }
    return list;
}

bool perch_find(animal_t *animal, const world_t *world, const wish_t *wish, perch_place_t *found) {
    const shortlist_t list = shortlist(animal, world, wish);
    float best = 0;
    for (int i = 0; i < list.count; i++) {
        perch_place_t place = place_of(world, &list.holds[i], wish->kind, wish->seen_from);
        place.clearness =
            list.holds[i].seat->bareness * clearness_between(world, wish->seen_from, place.position);
        const float worth = list.draws[i] * (place.clearness + 0.01f);
        if (worth <= best || world_stone_distance(world, place.position, 0.3f) < 0.3f) continue;
        best = worth;
        *found = place;
    }
    return best > 0;
}

/* A hold is only a cache, so that a link or a move of the origin need not carry it. */
static void find_hold(hold_t *hold, const world_t *world, seat_kind_t kind, v3_t at) {
    const shortlist_t list = shortlist(NULL, world, &(wish_t){kind, at, {0, 0.5f}, {0, 99}});
    *hold = (hold_t){.at = at};
    float nearest = 0.1f;
    for (int i = 0; i < list.count; i++) {
        const float metres = v3_distance(place_of(world, &list.holds[i], kind, at).position, at);
        if (metres < nearest) *hold = (hold_t){at, list.holds[i].plant, list.holds[i].seat};
        nearest = minf(nearest, metres);
    }
}

/* As bent() and shaken() in mesh.glsl have it. */
static v3_t carried(const hold_t *hold, const model_t *model, const brushed_t *spring, double time) {
    const seat_t *seat = hold->seat;
    const v3_t rest = v3_sub(hold->at, hold->plant.position), phases = wind_phases(time);
    const float limberness = square(v3_length(seat->position) / model->extent) * saturate(4 * rest.y);
    const v3_t push = v3_scale(spring->bend, limberness);
    const float slow = sine(phases.x + TAU * seat->phase), quick = sine(phases.y + 3 * TAU * seat->phase);
    return v3_step(v3(push.x, -0.4f * v3_dot(push, push) / (v3_length(rest) + 0.2f), push.z),
                   v3(0.7f * slow, 0.55f * quick + 0.3f * slow, 0.45f * (quick - slow)),
                   SWAY_METRES * seat->sway * spring->gust * spring->held);
}

v3_t perch_hold(animal_t *animal, const surroundings_t *around, seat_kind_t kind, v3_t at, float shake) {
    hold_t *hold = &animal->hold;
    if (v3_distance(at, around->eye) > 0.8f * BRUSH_REACH) return v3(0, 0, 0);
    if (v3_distance(hold->at, at) > 0) find_hold(hold, around->world, kind, at);
    const model_t *model = &around->world->flora.models[hold->plant.model];
    brushed_t *spring =
        hold->seat && !model->species->dead ? brush_take(around->boughs, hold->plant.position) : NULL;
    if (!spring) return v3(0, 0, 0);
    const v3_t root = hold->plant.position;
    const float gust = gust_in_wind(wind_gust(around->time, root.x, root.z), around->wind);
    const float reach = minf(0.04f * model->extent * hold->plant.scale, 0.15f);
    spring->held = minf(spring->held + 3 * around->seconds, 1);
    ease_to(&spring->gust, maxf(gust, minf(2 * shake, 1)), 4, around->seconds);
    /* A heavy animal swings the whole plant, at the spring's own pace. */
    spring->push =
        v3_step(v3_scale(WIND_DIRECTION, reach * gust * spring->held), v3_heading(animal->now.heading, 0),
                2.5f * reach * shake * sine(phase_at(around->time, 1.1)));
    return carried(hold, model, spring, around->time);
}
