#include "building/masonry.h"

#include "core/arena.h"

#define SQUARE_METRES 1.5f

_Static_assert(BLOCK_LINK_MAX <= UINT16_MAX, "a link has 16 bits");

ground_t masonry_ground(const masonry_t *masonry, v3_t point) {
    v3_t world = masonry_to_world(masonry, point);
    ground_t ground = terrain_ground(&masonry->terrain, world.x, world.z);
    ground.height -= masonry->origin.y;
    return ground;
}

v3_t block_point(const block_t *block, v3_t share) {
    v3_t point = block->centre;
    for (int i = 0; i < 3; i++) point = v3_step(point, block->axes[i], share.raw[i] * block->half.raw[i]);
    return point;
}

v3_t block_nearest(const block_t *block, v3_t point) {
    v3_t from_centre = v3_sub(point, block->centre), share;
    for (int i = 0; i < 3; i++)
        share.raw[i] = clampf(v3_dot(from_centre, block->axes[i]) / block->half.raw[i], -1, 1);
    return block_point(block, share);
}

box_t block_bounds(const block_t *block) {
    v3_t reach = v3(0, 0, 0);
    for (int i = 0; i < 3; i++) {
        v3_t axis = block->axes[i];
        reach = v3_step(reach, v3(fabsf(axis.x), fabsf(axis.y), fabsf(axis.z)), block->half.raw[i]);
    }
    return (box_t){v3_sub(block->centre, reach), v3_add(block->centre, reach)};
}

static int square_of(float metres) {
    return floori(metres / SQUARE_METRES);
}

/* Squares within 45 of each other on both axes never share a bucket. */
static int bucket_of(int column, int row) {
    return wrapi(column * 45 + row, BLOCK_BUCKETS);
}

void masonry_begin(masonry_t *masonry, const area_t *area, terrain_t terrain) {
    masonry->origin = area->centre;
    masonry->right = v3_right_of(area->axis);
    masonry->front = v3_scale(area->axis, -1);
    masonry->terrain = terrain;
    masonry->count = 0;
    masonry_tidy(masonry);
}

void masonry_add(masonry_t *masonry, block_t block) {
    require_room(masonry->count < BLOCK_MAX, "the list of blocks");
    box_t bounds = block_bounds(&block);
    for (int row = square_of(bounds.min.z); row <= square_of(bounds.max.z); row++) {
        for (int column = square_of(bounds.min.x); column <= square_of(bounds.max.x); column++) {
            require_room(++masonry->link_count < BLOCK_LINK_MAX, "the index of blocks");
            int *head = &masonry->buckets[bucket_of(column, row)];
            masonry->links[masonry->link_count].block = (uint16_t)masonry->count;
            masonry->links[masonry->link_count].next = (uint16_t)*head;
            *head = masonry->link_count;
        }
    }
    box_t *run = &masonry->runs[masonry->count / BLOCK_RUN];
    *run = box_with(masonry->count % BLOCK_RUN ? *run : BOX_EMPTY, masonry_to_world(masonry, block.centre),
                    v3_length(block.half));
    masonry->bounds[masonry->count] = bounds;
    masonry->blocks[masonry->count++] = block;
}

void masonry_adopt(masonry_t *masonry, const masonry_t *other) {
    for (int i = 0; i < other->count; i++) {
        block_t block = other->blocks[i];
        block.centre = masonry_from_world(masonry, masonry_to_world(other, block.centre));
        for (v3_t *axis = block.axes; axis < block.axes + 3; axis++) {
            const v3_t turned = masonry_turn_out(other, *axis);
            *axis = v3(v3_dot(turned, masonry->right), turned.y, v3_dot(turned, masonry->front));
        }
        masonry_add(masonry, block);
    }
}

box_t masonry_extent(const masonry_t *masonry) {
    box_t extent = BOX_EMPTY;
    for (int i = 0; i < masonry->count; i += BLOCK_RUN)
        extent = box_join(extent, masonry->runs[i / BLOCK_RUN]);
    return extent;
}

void masonry_tidy(masonry_t *masonry) {
    int count = masonry->count;
    masonry->count = masonry->link_count = 0;
    memset(masonry->buckets, 0, sizeof masonry->buckets);
    for (int i = 0; i < count; i++) {
        if (!(masonry->blocks[i].flags & BLOCK_GONE)) masonry_add(masonry, masonry->blocks[i]);
    }
}

void masonry_near(const masonry_t *masonry, box_t box, near_blocks_t *out) {
    out->count = 0;
    for (int row = square_of(box.min.z); row <= square_of(box.max.z); row++) {
        for (int column = square_of(box.min.x); column <= square_of(box.max.x); column++) {
            for (int link = masonry->buckets[bucket_of(column, row)]; link;
                 link = masonry->links[link].next) {
                const block_t *block = &masonry->blocks[masonry->links[link].block];
                const box_t *bounds = &masonry->bounds[masonry->links[link].block];
                if (bounds->min.y > box.max.y || bounds->max.y < box.min.y) continue;
                v3_t low = v3_max(bounds->min, box.min), high = v3_min(bounds->max, box.max);
                if (low.x > high.x || low.z > high.z || block->flags & BLOCK_GONE) continue;
                /* A block over several squares is taken from the first that it shares with the box. */
                if (square_of(low.x) != column || square_of(low.z) != row) continue;
                require_room(out->count < NEAR_BLOCK_MAX, "a list of near blocks");
                out->blocks[out->count++] = block;
            }
        }
    }
}

static float block_top(const block_t *block, v3_t point) {
    v3_t from_centre = v3_sub(point, block->centre);
    float enter = 0, leave = 1e9f;
    for (int i = 0; i < 3; i++) {
        float at = v3_dot(from_centre, block->axes[i]), rate = -block->axes[i].y, half = block->half.raw[i];
        if (fabsf(rate) < 1e-6f) {
            if (fabsf(at) > half) return NO_STONE;
            continue;
        }
        float one = (-half - at) / rate, other = (half - at) / rate;
        enter = maxf(enter, minf(one, other));
        leave = minf(leave, maxf(one, other));
    }
    return enter <= leave ? point.y - enter : NO_STONE;
}

float near_top(const near_blocks_t *near, v3_t point) {
    float top = NO_STONE;
    for (int i = 0; i < near->count; i++) top = maxf(top, block_top(near->blocks[i], point));
    return top;
}

float masonry_top(const masonry_t *masonry, v3_t point) {
    near_blocks_t near;
    masonry_near(masonry, (box_t){v3(point.x, NO_STONE, point.z), point}, &near);
    return near_top(&near, point);
}

const block_t *masonry_nearest(const masonry_t *masonry, v3_t point, float reach, v3_t *nearest) {
    const block_t *found = NULL;
    near_blocks_t near;
    masonry_near(masonry, box_with(BOX_EMPTY, point, reach), &near);
    for (int i = 0; i < near.count; i++) {
        v3_t on_block = block_nearest(near.blocks[i], point);
        float distance = v3_distance(on_block, point);
        if (distance >= reach) continue;
        reach = distance;
        *nearest = on_block;
        found = near.blocks[i];
    }
    return found;
}

bool masonry_touches(const masonry_t *masonry, v3_t point, float reach) {
    v3_t nearest;
    return masonry_nearest(masonry, point, reach, &nearest);
}

float masonry_distance(const masonry_t *masonry, v3_t point, float reach, v3_t *nearest) {
    return masonry_nearest(masonry, point, reach, nearest) ? v3_distance(*nearest, point) : reach;
}
