#include "map/lines.h"

#include "land/country/rivers.h"
#include "map/survey.h"
#include "map/waterways.h"

#define SEARCH_STEP                                                                                          \
    (DRAINAGE_CELL / 2.0) /* a block lists every stretch that crosses a square of this side                  \
                           */
#define DASH_POINTS 9.0f
#define PATH_SCALE 90.0f /* metres in a point, beyond which paths are left out */
#define STONE_SCALE 5.0f

typedef struct {
    uint8_t (*inks)[MAP_TILE_SIDE][INK_COUNT];
    const world_t *world;
    map_tile_t tile;
    float scale; /* metres in a point */
} pen_t;

/* Its half width is in points. One that is finer than a pixel is fainter instead. */
static void stroke(const pen_t *pen, ink_t ink, spot_t from, spot_t to, float half_width) {
    const spot_t corner = map_tile_corner(pen->tile);
    const v3_t a = v3_scale(spot_offset(corner, from), 1 / pen->tile.pixel),
               b = v3_scale(spot_offset(corner, to), 1 / pen->tile.pixel), span = v3_sub(b, a);
    const float wanted = half_width * pen->tile.density, reach = maxf(wanted, 0.5f) + 0.5f;
    const int left = maxi(floori(minf(a.x, b.x) - reach), 0), top = maxi(floori(minf(a.z, b.z) - reach), 0),
              right = mini(floori(maxf(a.x, b.x) + reach), MAP_TILE_SIDE - 1),
              bottom = mini(floori(maxf(a.z, b.z) + reach), MAP_TILE_SIDE - 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const float dx = (float)x + 0.5f - a.x, dz = (float)y + 0.5f - a.z;
            const float t = saturate((dx * span.x + dz * span.z) / (v3_dot(span, span) + 1e-6f));
            const float cover = saturate(reach - sqrtf(square(dx - t * span.x) + square(dz - t * span.z)));
            uint8_t *held = &pen->inks[y][x][ink];
            *held = (uint8_t)maxi(*held, (int)(255 * cover * minf(2 * wanted, 1)));
        }
    }
}

/* Draws the part that is within `reach` of a spot in the drainage's plane. Its joints are counted from its
 * top, so that every tile draws the same line. */
static void draw_river(const pen_t *pen, const waterway_t *way, spot_t middle, float reach) {
    const stretch_t *stretch = &way->stretch;
    const v3_t to_middle = spot_offset(way->top, middle);
    const float step = 3 * pen->scale, nearest = v3_dot(to_middle, stretch->direction);
    const float within = square(reach) - v3_dot(to_middle, to_middle) + square(nearest);
    if (within < 0 || stretch->length == 0 || stretch->levels[0] < -30) return;
    const int first = floori(maxf(nearest - sqrtf(within), 0) / step),
              last = floori(minf(nearest + sqrtf(within), stretch->length) / step) + 1;
    spot_t before = {0};
    for (int i = first; i <= last; i++) {
        const float along = minf((float)i * step, stretch->length);
        const float metres = mixf(stretch->half_widths[0], stretch->half_widths[1], along / stretch->length);
        /* The survey has a river that is wide enough. */
        const float shown = SURVEY_STEP * pen->tile.pixel < SURVEY_RIVERS
                                ? smoothstep(3 * pen->tile.pixel, 1.5f * pen->tile.pixel, metres)
                                : 1;
        const float least = (0.22f + 0.25f * sqrtf(metres)) / (1 + pen->scale / 170);
        const spot_t spot = waterway_spot(pen->world, way, along);
        const float half_width = shown * maxf(metres / pen->scale, least);
        if (i > first) stroke(pen, INK_RIVER, before, spot, half_width);
        if (i > first && half_width > 1) stroke(pen, INK_CHANNEL, before, spot, half_width - 1);
        before = spot;
    }
}

static void draw_rivers(const pen_t *pen) {
    /* The bends take a spot no further than this from its neighbours, in the drainage's plane. */
    const float half = (float)map_tile_metres(pen->tile) / 2, reach = half + minf(2 * half, 1000) + 50;
    const spot_t middle =
        rivers_unbend(pen->world->country->seed, spot_step(map_tile_corner(pen->tile), half, half));
    const bool small = reach < SEARCH_STEP;
    const int count = small ? 1 : (int)(2 * reach / SEARCH_STEP) + 1;
    for (int i = 0; i < count * count; i++) {
        const int column = i % count, row = i / count;
        const spot_t square_middle = {middle.x + (column - (count - 1) / 2.0) * SEARCH_STEP,
                                      middle.z + (row - (count - 1) / 2.0) * SEARCH_STEP};
        waterway_t near[STRETCH_MAX];
        for (int j = waterways_near(pen->world, square_middle, near); j-- > 0;)
            draw_river(pen, &near[j], square_middle, small ? 1.2f * reach : 0.72f * (float)SEARCH_STEP);
    }
}

static spot_t spot_of(v3_t point) {
    return (spot_t){point.x, point.z};
}

static void draw_path(const pen_t *pen, const path_t *path, ink_t ink, float half_width) {
    for (int i = 1; i < path->count; i++) {
        const float dashes = (float)i / maxf(DASH_POINTS * pen->scale, 4);
        if (ink != INK_PATH || dashes - floorf(dashes) < 0.5f)
            stroke(pen, ink, spot_of(path->points[i - 1]), spot_of(path->points[i]), half_width);
    }
}

static void draw_masonry(const pen_t *pen, const masonry_t *masonry) {
    for (int i = 0; i < masonry->count; i++) {
        const block_t *block = &masonry->blocks[i];
        if (block->flags & (BLOCK_FALLEN | BLOCK_UNMAPPED)) continue;
        const v3_t half = v3_scale(block->axes[0], block->half.x);
        stroke(pen, INK_STONE, spot_of(masonry_to_world(masonry, v3_sub(block->centre, half))),
               spot_of(masonry_to_world(masonry, v3_add(block->centre, half))),
               minf(block->half.z, 0.6f) / pen->scale);
    }
}

void lines_draw(inks_t inks, const world_t *world, map_tile_t tile) {
    memset(inks, 0, sizeof(inks_t));
    if (tile.density == 0) return;
    const pen_t pen = {inks, world, tile, tile.pixel * tile.density};
    const scenery_t *scenery = map_scenery(world);
    draw_rivers(&pen);
    if (pen.scale > PATH_SCALE) return;
    for (int i = 0; i < scenery->water_body_count; i++) {
        const path_t *course = scenery->water_bodies[i].course;
        if (course) draw_path(&pen, course, INK_RIVER, maxf(1 / pen.scale, 0.4f));
    }
    for (int i = 0; i < scenery->building_count && pen.scale < STONE_SCALE; i++)
        draw_masonry(&pen, scenery->buildings[i].masonry);
    for (int i = 0; i < scenery->ways.path_count; i++) {
        draw_path(&pen, scenery->ways.paths[i], INK_VERGE, 2);
        draw_path(&pen, scenery->ways.paths[i], INK_PATH, 0.9f);
    }
}
