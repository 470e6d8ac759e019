#include "render/water/water.h"

#include "render/light/land_atlas.h"
#include "render/scene/gbuffer.h"

/* Metres from the pool's middle at which its mirror has faded out; trees hide it by then. */
#define MIRROR_REACH 52.0f
#define SURFACE_REACH 110.0f
#define FALL_REACH 190.0f
#define SPLASH_REACH 10.0f

enum { ATLAS_SIDE = WATER_ATLAS_TILES * (WATER_TILE_CELLS + 1) };

static const texture_id_t MIRROR_SWAPS[][2] = {{TEXTURE_surface, TEXTURE_mirror_surface},
                                               {TEXTURE_motion, TEXTURE_mirror_motion},
                                               {TEXTURE_depth, TEXTURE_mirror_depth}};

static void swap_gbuffers(resources_t *res) {
    for (int i = 0; i < COUNT(MIRROR_SWAPS); i++) texture_swap(res, MIRROR_SWAPS[i][0], MIRROR_SWAPS[i][1]);
}

/* The level of the nearest water, and whether it is near. Under the lip, the pool's counts. */
static void upload_levels(resources_t *res, const world_t *world, arena_t scratch) {
    const gpu_rect_t area = land_atlas_area(res, LAND_LEVELS);
    const int width = area.width, height = area.height;
    float(*texels)[2] = arena_push(&scratch, sizeof *texels * (size_t)(width * height));
    for (int i = 0; i < width * height; i++) {
        int row = i / width;
        float x = ((float)(i % width) + 0.5f) * LEVEL_CELL, z = ((float)row + 0.5f) * LEVEL_CELL;
        ground_t ground = world_ground(world, x, z);
        water_t water = ground.wetness > 0.6f ? world_water(world, x, z) : (water_t){ground.height - 1, 9};
        texels[i][0] = water.level - WATER_DATUM;
        texels[i][1] = smoothstep(3, 1.8f, water.outside);
    }
    land_atlas_write(res, LAND_LEVELS, texels);
}

void water_upload(resources_t *res, const world_t *world, arena_t scratch) {
    const waters_t *waters = &world->waters;
    texture_make(res, TEXTURE_current,
                 (gpu_texture_desc_t){.format = GPU_RGBA16F,
                                      .width = ATLAS_SIDE,
                                      .height = ATLAS_SIDE,
                                      .texels = waters->currents.atlas});
    upload_levels(res, world, scratch);
}

void water_resize(resources_t *res, int scene_width, int scene_height) {
    int width = (scene_width + 1) / 2, height = (scene_height + 1) / 2;
    swap_gbuffers(res);
    gbuffer_resize(res, width, height);
    swap_gbuffers(res);
    texture_make(res, TEXTURE_mirror, hdr_texture(width, height));
}

static box_t with_tile(box_t bounds, const view_t *view, v3_t corner) {
    for (int i = 0; i < 4; i++) {
        v3_t place = view_project(
            view, v3_add(corner, v3(i & 1 ? WATER_TILE_METRES : 0, 0, i & 2 ? WATER_TILE_METRES : 0)));
        bounds = box_with(bounds, place, 0.15f); /* ripples look beyond the shore */
    }
    return bounds;
}

void water_find(water_view_t *water, const world_t *world, const view_t *view, double time,
                frame_block_t *frame) {
    const currents_t *currents = &world->waters.currents;
    const site_t *site = &world->site;
    water->world = world;
    water->tile_count = 0;
    water->pool = BOX_EMPTY;
    for (int i = 0; i < currents->count; i++) {
        v3_t corner = currents->tiles[i].corner;
        box_t box = {v3_step(corner, V3_UP, -0.6f),
                     v3_add(corner, v3(WATER_TILE_METRES, 1.6f, WATER_TILE_METRES))};
        if (box_distance(box, view->origin) > SURFACE_REACH + 3 * maxf(view->origin.y - corner.y, 0) ||
            !view_sees_box(view, box))
            continue;
        vec4_set(water->tiles[water->tile_count++], v3_sub(corner, view->origin), (float)i);
        if (currents->tiles[i].in_pool)
            water->pool = with_tile(water->pool, view, v3(corner.x, site->pool.centre.y, corner.z));
    }
    water->pool = (box_t){v3_max(water->pool.min, v3(-1, -1, 0)), v3_min(water->pool.max, v3(1, 1, 0))};
    bool in_view = water->pool.max.x > water->pool.min.x && water->pool.max.y > water->pool.min.y &&
                   view->origin.y > site->pool.centre.y + 0.05f;
    water->mirrored =
        in_view ? smoothstep(MIRROR_REACH, 0.85f * MIRROR_REACH, v3_distance(view->origin, site->pool.centre))
                : 0;
    vec3_set(frame->fall_foot, v3_sub(site->cliff.centre, view->origin));
    vec3_set(frame->fall_axis, site->cliff.axis);
    frame->water_seconds = (float)fmod(time, WATER_PERIOD);
    frame->mirror_weight = water->mirrored;
}

void water_stage(water_view_t *water, gpu_t *gpu) {
    water->staged = gpu_stream(gpu, water->tiles, water->tile_count, sizeof *water->tiles);
}

static v3_t mirror_half_size(const resources_t *res) {
    const gpu_texture_desc_t *size = texture_desc(res, TEXTURE_mirror);
    return v3(0.5f * (float)size->width, 0.5f * (float)size->height, 0);
}

view_t water_mirror_view(const water_view_t *water, const resources_t *res, const view_t *unjittered,
                         const frame_block_t *frame) {
    const v3_t half = mirror_half_size(res);
    return view_mirrored(unjittered, water->world->site.pool.centre.y, water->pool, frame->jitter[0] / half.x,
                         frame->jitter[1] / half.y);
}

static void crop_to_pool(const water_view_t *water, resources_t *res) {
    const v3_t half = mirror_half_size(res), corner = water->pool.min, size = box_size(water->pool);
    gpu_scissor(res->gpu, (gpu_rect_t){(int)((corner.x + 1) * half.x), (int)((corner.y + 1) * half.y),
                                       (int)(size.x * half.x) + 2, (int)(size.y * half.y) + 2});
}

void water_begin_mirror(const water_view_t *water, resources_t *res) {
    swap_gbuffers(res);
    gpu_pass_t pass = gbuffer_pass(res);
    pass.mirrored = true;
    gpu_begin_pass(res->gpu, pass);
    crop_to_pool(water, res);
}

static void draw_falling(const world_t *world, resources_t *res, const view_t *view, pipeline_id_t pipeline,
                         float argument, int triangles) {
    float rows[SPOUT_COUNT][8] = {{0}};
    _Static_assert(sizeof(spout_t) <= sizeof rows[0], "a spout is two rows of the table");
    for (int i = 0; i < SPOUT_COUNT; i++) memcpy(rows[i], &world->waters.cliff.spouts[i], sizeof(spout_t));
    pipeline_use(res, pipeline);
    set_table(res, rows[0], 2 * SPOUT_COUNT);
    set_args(res, argument, 0, 0, 0);
    set_view(res, view->matrix[0]);
    gpu_draw(res->gpu, triangles);
}

enum { STRAND_TRIANGLES = 2 * SPOUT_COUNT * STRAND_SHEETS * STRAND_COLUMNS * STRAND_ROWS };

void water_end_mirror(const water_view_t *water, resources_t *res, const view_t *mirror) {
    pass_into(res, TEXTURE_mirror, GPU_CLEAR);
    crop_to_pool(water, res);
    pipeline_use(res, PIPELINE_MIRROR);
    draw_cover(res);
    draw_falling(water->world, res, mirror, PIPELINE_STRAND, 1, STRAND_TRIANGLES);
    gpu_discard(res->gpu, gbuffer_pass(res));
    swap_gbuffers(res);
}

void water_draw_surface(const water_view_t *water, resources_t *res, const geometry_t *geometry,
                        const view_t *view, const ripple_t ripples[RING_MAX]) {
    if (water->staged.count == 0) return;
    /* The occlusion has been used up, so its texture now holds the scene that the water looks through to. */
    gpu_copy(res->gpu, res->textures[TEXTURE_lit], res->textures[TEXTURE_occlusion]);
    texture_as_source(res, TEXTURE_occlusion);
    pass_into(res, TEXTURE_lit, GPU_KEEP);
    pipeline_use(res, PIPELINE_WATER);
    float rings[RING_MAX][4];
    for (int i = 0; i < RING_MAX; i++) {
        const ripple_t *ring = &ripples[i];
        vec4_set(rings[i], v3(ring->x - view->origin.x, ring->z - view->origin.z, ring->age), ring->strength);
    }
    set_table(res, rings[0], RING_MAX);
    geometry_draw_squares(geometry, res, view, water->staged);
}

static void draw_splashes(const water_view_t *water, resources_t *res, const view_t *unjittered) {
    float rows[SPLASH_TILES][4];
    int count = 0;
    for (int i = 0; i < water->tile_count && count < SPLASH_TILES; i++) {
        const float *tile = water->tiles[i];
        float distance =
            v3_length(v3(tile[0] + WATER_TILE_METRES / 2, tile[1], tile[2] + WATER_TILE_METRES / 2));
        if (distance < SPLASH_REACH && !water->world->waters.currents.tiles[(int)tile[3]].in_pool)
            memcpy(rows[count++], tile, sizeof rows[0]);
    }
    if (count == 0) return;
    pipeline_use(res, PIPELINE_SPLASH);
    set_table(res, rows[0], count);
    set_view(res, unjittered->matrix[0]);
    gpu_draw(res->gpu, count * SPLASH_DROPS);
}

void water_draw_spray(const water_view_t *water, resources_t *res, const view_t *unjittered,
                      const tier_t *tier) {
    const world_t *world = water->world;
    draw_splashes(water, res, unjittered);
    v3_t middle = v3_step(world->site.cliff.centre, V3_UP, FALL_HEIGHT / 2);
    float distance = v3_distance(middle, unjittered->origin);
    if (distance > FALL_REACH || !view_sees_sphere(unjittered, middle, 20)) return;
    /* From afar, fewer drops stand for them all. */
    float share = clampf(square(45 / distance), 0.15f, 1), drops = share * (float)tier->drops;
    draw_falling(world, res, unjittered, PIPELINE_STRAND, 0, STRAND_TRIANGLES);
    draw_falling(world, res, unjittered, PIPELINE_DROP, 48000 / drops, (int)drops);
    draw_falling(world, res, unjittered, PIPELINE_MIST, 0, 2 * (PLUMES + CHURN_PUFFS + MIST_PUFFS));
}
