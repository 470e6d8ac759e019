#include "building/mason.h"

#include "core/arena.h"
#include "shared.h"

#define JOINT 0.002f /* taken off each end and side of a block */
#define LINTEL_BEARING 0.3f
#define SMALLEST_STONE 0.12f

typedef struct {
    int tile;
    float bottom, top;
} motif_desc_t;

/* Where each is in the tiles of surf_bands.frag and surf_panels.frag. */
static const motif_desc_t MOTIFS[] = {
    [MOTIF_LOTUS] = {TILE_BANDS, 0.0f, 0.125f},     [MOTIF_BEADS] = {TILE_BANDS, 0.125f, 0.25f},
    [MOTIF_DIAMONDS] = {TILE_BANDS, 0.25f, 0.375f}, [MOTIF_REEDS] = {TILE_BANDS, 0.375f, 0.5f},
    [MOTIF_SCROLL] = {TILE_BANDS, 0.5f, 0.75f},     [MOTIF_RIBS] = {TILE_BANDS, 0.75f, 0.875f},
    [MOTIF_SAGES] = {TILE_BANDS, 0.875f, 1.0f},     [MOTIF_DEVATAS] = {TILE_PANELS, 0.0f, 0.6f},
    [MOTIF_SCENE] = {TILE_PANELS, 0.6f, 1.0f},
};

plan_t plan_beside(plan_t plan, face_t face, float width, float from, float to) {
    float x = (plan.x0 + plan.x1) / 2, z = (plan.z0 + plan.z1) / 2, half = width / 2;
    switch (face) {
    case FACE_FRONT: return (plan_t){x - half, x + half, plan.z1 + from, plan.z1 + to};
    case FACE_BACK: return (plan_t){x - half, x + half, plan.z0 - to, plan.z0 - from};
    case FACE_RIGHT: return (plan_t){plan.x1 + from, plan.x1 + to, z - half, z + half};
    default: return (plan_t){plan.x0 - to, plan.x0 - from, z - half, z + half};
    }
}

void mason_socket(mason_t *mason, socket_t socket) {
    require_room(mason->socket_count < SOCKET_MAX, "the list of sockets");
    mason->sockets[mason->socket_count++] = socket;
}

void mason_open(mason_t *mason, plan_t plan, float bottom, float top) {
    require_room(mason->opening_count < OPENING_MAX, "the list of openings");
    mason->openings[mason->opening_count++] = plan_box(plan, bottom, top);
}

/* The part of a motif that one course shows. */
typedef struct {
    motif_t motif;
    float from, to; /* shares of the motif's height */
    v3_t middle;    /* where its pattern is centred */
    float batter;
} dressing_t;

static void lay(mason_t *mason, box_t box, face_t face, dressing_t dressing) {
    v3_t size = box_size(box), out = face_outward(face), along = v3_cross(V3_UP, out);
    if (minf(size.x, size.z) < SMALLEST_STONE / 2) return;
    block_t block = {.centre = box_centre(box),
                     .axes = {along, V3_UP, out},
                     .batter = dressing.batter,
                     .footing = mason->footing,
                     .flags = mason->flags};
    block.half = v3(fabsf(v3_dot(size, along)) / 2 - JOINT, size.y / 2, fabsf(v3_dot(size, out)) / 2 - JOINT);
    block.wear = SHELTERED_WEAR * rng_unit(&mason->rng);
    if (dressing.motif != MOTIF_PLAIN) {
        motif_desc_t motif = MOTIFS[dressing.motif];
        carving_t *carving = &block.carving;
        *carving = (carving_t){(float)motif.tile, mixf(motif.bottom, motif.top, dressing.from),
                               mixf(motif.bottom, motif.top, dressing.to)};
        bool upright = motif.tile == TILE_BANDS && size.y > 3.5f * block.half.x;
        carving->scale = (carving->top - carving->bottom) / (upright ? -2 * block.half.x : size.y);
        carving->offset = 0.25f + carving->scale * v3_dot(v3_sub(block.centre, dressing.middle), along);
    }
    masonry_add(mason->masonry, block);
}

float mason_block(mason_t *mason, plan_t plan, face_t face, float y, band_t band) {
    box_t box = plan_box(plan, y, y + band.height);
    lay(mason, box, face, (dressing_t){band.motif, 0, 1, box_centre(box), band.batter});
    return y + band.height;
}

static bool crosses(box_t opening, box_t course, int across) {
    return opening.min.raw[across] < course.max.raw[across] - 0.01f &&
           opening.max.raw[across] > course.min.raw[across] + 0.01f;
}

/* Lays one course from end to end, in stones of uneven length. */
static void lay_course(mason_t *mason, box_t course, face_t face, dressing_t dressing) {
    int axis = face == FACE_FRONT || face == FACE_BACK ? 0 : 2;
    float middle = box_centre(course).y, usual = 0.62f + 0.7f * minf(box_size(course).y, 0.45f);
    if (mason->flags & BLOCK_BEDDED) usual *= 1.4f; /* the largest stones were not lifted far */
    for (float at = course.min.raw[axis], last = course.max.raw[axis]; at < last - 0.02f;) {
        float end = at + usual * (0.45f + 1.5f * square(rng_unit(&mason->rng))), stop = last;
        bool skipped = false;
        if (end > last - 0.35f) end = last;
        for (const box_t *opening = mason->openings;
             opening < mason->openings + mason->opening_count && !skipped; opening++) {
            float from = opening->min.raw[axis], to = opening->max.raw[axis];
            if (!crosses(*opening, course, 2 - axis) || to <= at + 0.01f) continue;
            if (middle > opening->min.y && middle < opening->max.y) {
                skipped = from <= at + 0.01f;
                if (skipped)
                    at = to;
                else
                    stop = minf(stop, from);
            } else if (fabsf(course.min.y - opening->max.y) < 0.1f && end > from - LINTEL_BEARING) {
                end = at < from - LINTEL_BEARING - 0.3f ? minf(end, from - LINTEL_BEARING)
                                                        : maxf(end, to + LINTEL_BEARING);
            }
        }
        if (skipped) continue;
        box_t stone = course;
        stone.min.raw[axis] = at;
        stone.max.raw[axis] = at = end > stop - 0.25f ? stop : end;
        /* Where no stone was to hand that was tall enough, two make up the course. */
        const bool plain = dressing.motif == MOTIF_PLAIN && !(mason->flags & BLOCK_BEDDED);
        if (plain && box_size(stone).y > 0.35f && box_size(stone).raw[axis] < 1.1f &&
            rng_below(&mason->rng, 4) == 0) {
            box_t lower = stone;
            stone.min.y = lower.max.y =
                mixf(stone.min.y, stone.max.y, rng_between(&mason->rng, 0.35f, 0.65f));
            lay(mason, lower, face, dressing);
        }
        lay(mason, stone, face, dressing);
    }
}

/* Steps through the courses of a list of bands. */
typedef struct {
    const band_t *band;
    int index; /* within the band */
    float bottom, top, projection;
    dressing_t dressing;
} courses_t;

/* The share of a band's height at which a joint lies. Courses are unequal, but where openings must fit them.
 */
static float course_joint(const mason_t *mason, const band_t *band, int index) {
    const int count = maxi(band->courses, 1);
    const bool fixed = index == 0 || index == count || mason->opening_count > 0;
    const float play =
        hash_unit(hash_bytes(hash_cell(mason->seed, index, count), &band->height, sizeof band->height));
    return ((float)index + (fixed ? 0 : 0.6f * (play - 0.5f))) / (float)count;
}

static bool next_course(const mason_t *mason, courses_t *at, plan_t plan) {
    if (at->index == maxi(at->band->courses, 1)) at->band++, at->index = 0;
    const band_t *band = at->band;
    if (band->height == 0) return false;
    const int index = at->index++;
    const float from = course_joint(mason, band, index), to = course_joint(mason, band, index + 1);
    at->bottom = at->top;
    at->top += mason->scale * band->height * (to - from);
    at->projection = mason->scale * band->projection;
    at->dressing =
        (dressing_t){band->motif, from, to, box_centre(plan_box(plan, 0, 0)), mason->scale * band->batter};
    return true;
}

/* With one face moved out by so many metres. */
static box_t projected(box_t course, face_t face, float metres) {
    v3_t *side = face == FACE_FRONT || face == FACE_RIGHT ? &course.max : &course.min;
    *side = v3_step(*side, face_outward(face), metres);
    return course;
}

float mason_wall(mason_t *mason, plan_t plan, face_t face, float y, const band_t *bands) {
    courses_t at = {bands, .top = y};
    while (next_course(mason, &at, plan)) {
        lay_course(mason, projected(plan_box(plan, at.bottom, at.top), face, at.projection), face,
                   at.dressing);
    }
    return at.top;
}

float mason_ring(mason_t *mason, plan_t plan, float thickness, float corbel, float y, const band_t *bands) {
    courses_t at = {bands, .top = y};
    for (int course = 0; next_course(mason, &at, plan); course++) {
        float narrowest = minf(plan.x1 - plan.x0, plan.z1 - plan.z0) / 2;
        plan_t outer = plan_grown(plan, at.projection),
               inner = plan_grown(plan, -minf(thickness + corbel * (float)course, narrowest));
        /* The front and the back take the corners in one course, and the sides in the next. */
        plan_t ends = course & 1 ? inner : outer, sides = course & 1 ? outer : inner;
        const plan_t runs[4] = {{ends.x0, ends.x1, inner.z1, outer.z1},
                                {inner.x1, outer.x1, sides.z0, sides.z1},
                                {ends.x0, ends.x1, outer.z0, inner.z0},
                                {outer.x0, inner.x0, sides.z0, sides.z1}};
        for (face_t face = FACE_FRONT; face <= FACE_LEFT; face++)
            lay_course(mason, plan_box(runs[face], at.bottom, at.top), face, at.dressing);
    }
    return at.top;
}

float mason_pillar(mason_t *mason, plan_t plan, face_t face, float y, const band_t *bands) {
    courses_t at = {bands, .top = y};
    while (next_course(mason, &at, plan))
        lay(mason, plan_box(plan_grown(plan, at.projection), at.bottom, at.top), face, at.dressing);
    return at.top;
}

float mason_column(mason_t *mason, plan_t plan, face_t face, float y, const band_t *bands) {
    mason->flags |= BLOCK_PILLAR;
    mason->footing = y;
    y = mason_pillar(mason, plan, face, y, bands);
    mason->flags &= ~(uint32_t)BLOCK_PILLAR;
    return y;
}

float mason_vault(mason_t *mason, plan_t plan, bool along_x, float thickness, float y) {
    const float rise = 0.33f, step = 0.24f;
    box_t whole = plan_box(plan, y, y);
    int across = along_x ? 2 : 0;
    float half = box_size(whole).raw[across] / 2, middle = box_centre(whole).raw[across];
    int count = (int)((half - thickness) / step) + 2;
    for (int i = 0; i <= count; i++) {
        /* The outside is a pointed arch, whose lean grows towards the ridge. */
        float low = (float)i / (float)(count + 1), high = (float)(i + 1) / (float)(count + 1);
        float outer = half * (1 - low * (0.3f + 0.66f * low)),
              next = half * (1 - high * (0.3f + 0.66f * high));
        float inner = maxf(half - thickness - step * (float)(i + 1), 0);
        for (int side = 0; side < 2; side++) {
            box_t course = plan_box(plan, y, y + rise);
            course.min.raw[across] = side ? middle - outer : middle + inner;
            course.max.raw[across] = side ? middle - inner : middle + outer;
            face_t face = (along_x ? FACE_FRONT : FACE_RIGHT) + 2 * side;
            lay_course(mason, course, face, (dressing_t){MOTIF_RIBS, 0, 1, box_centre(whole), outer - next});
        }
        y += rise;
    }
    return y;
}

/* The share of a pediment's half width that is gone at a share of its height. */
static float flame_inset(float up) {
    return up * (0.3f + 0.64f * up) + 0.035f * sine(12.6f * up);
}

float mason_pediment(mason_t *mason, plan_t plan, face_t face, float y, float height) {
    const int count = maxi((int)(height / 0.34f), 2), axis = face == FACE_FRONT || face == FACE_BACK ? 0 : 2;
    const box_t whole = plan_box(plan, y, y + height);
    const float half = box_size(whole).raw[axis] / 2, middle = box_centre(whole).raw[axis];
    const bool framed = half > 1;
    for (int i = 0; i < count; i++) {
        const float from = (float)i / (float)count, to = (float)(i + 1) / (float)count;
        const float outer = half * (1 - flame_inset(from)), rake = outer - half * (1 - flame_inset(to));
        const float inner = framed ? maxf(outer - rake - 0.24f, 0) : outer;
        box_t course = plan_box(plan, y + from * height, y + to * height);
        for (int side = 0; side < 2 && framed; side++) {
            /* The frame's stones face sideways, so that their batter is its slope. */
            box_t stone = course;
            stone.min.raw[axis] = side ? middle - outer : middle + inner;
            stone.max.raw[axis] = side ? middle - inner : middle + outer;
            lay(mason, stone, (axis ? FACE_FRONT : FACE_RIGHT) + 2 * side, (dressing_t){.batter = rake});
        }
        course.min.raw[axis] = middle - inner;
        course.max.raw[axis] = middle + inner;
        lay_course(mason, projected(course, face, framed ? -0.14f : 0), face,
                   (dressing_t){MOTIF_SCENE, from, to, box_centre(whole)});
    }
    return y + height;
}

void mason_pave(mason_t *mason, plan_t plan, float level) {
    uint32_t flags = mason->flags;
    mason->flags = BLOCK_BEDDED;
    for (float z = plan.z0; z < plan.z1 - 0.02f;) {
        float far = z + rng_between(&mason->rng, 0.6f, 1.0f);
        if (far > plan.z1 - 0.4f) far = plan.z1;
        for (float x = plan.x0; x < plan.x1 - 0.02f;) {
            float end = x + rng_between(&mason->rng, 0.6f, 1.4f), random = rng_unit(&mason->rng);
            if (end > plan.x1 - 0.4f) end = plan.x1;
            ground_t ground = masonry_ground(mason->masonry, v3((x + end) / 2, 0, (z + far) / 2));
            bool loose = level == NO_STONE;
            float top = loose ? ground.height + 0.04f + 0.08f * random : level;
            /* Slabs have settled, and on open ground some have sunk out of sight. */
            bool at_edge = x == plan.x0 || end == plan.x1;
            if (!loose || (random > (at_edge ? 0.42f : 0.1f) && fabsf(ground.from_path) > 1.5f)) {
                float short_by = loose ? 0.35f * hash_unit(hash_bytes(0, &random, sizeof random)) : 0;
                lay(mason,
                    (box_t){v3(x + (x == plan.x0 ? short_by : 0), ground.height - 0.3f, z),
                            v3(end - (end == plan.x1 ? short_by : 0), top - 0.016f * random * random, far)},
                    FACE_FRONT, (dressing_t){0});
            }
            x = end;
        }
        z = far;
    }
    mason->flags = flags;
}
