/* A stone is what is left of a skewed box once planes have broken off its corners, and then chipped those. */
#include "flora/stone.h"

enum {
    BOX_PLANES = 6,
    BREAKS = 7,
    CHIPS = 14,
    PLANE_MAX = BOX_PLANES + BREAKS + CHIPS,
    CORNER_MAX = PLANE_MAX + 4
};

typedef struct {
    v3_t normal;
    float distance; /* from the stone's centre */
} plane_t;

typedef struct {
    v3_t corners[CORNER_MAX]; /* anticlockwise */
    int count;
} face_t;

typedef struct {
    plane_t planes[PLANE_MAX];
    face_t faces[PLANE_MAX];
    int count;
    float reach; /* of any corner */
} stone_t;

static void clip(face_t *face, plane_t plane) {
    face_t kept = {.count = 0};
    for (int i = 0; i < face->count; i++) {
        const v3_t from = face->corners[i], to = face->corners[(i + 1) % face->count];
        const float a = v3_dot(from, plane.normal) - plane.distance,
                    b = v3_dot(to, plane.normal) - plane.distance;
        if (a <= 0) kept.corners[kept.count++] = from;
        if ((a <= 0) != (b <= 0)) kept.corners[kept.count++] = v3_mix(from, to, a / (a - b));
    }
    *face = kept;
}

static v3_t grain_of(v3_t normal) {
    return v3_square_to(normal, v3(1, 0.1f, 0.3f));
}

static void cut(stone_t *stone, plane_t plane) {
    face_t *face = &stone->faces[stone->count];
    const v3_t right = grain_of(plane.normal), up = v3_cross(plane.normal, right);
    for (face->count = 0; face->count < 4; face->count++) {
        const v3_t out = v3_turn(right, up, PI / 2 * (float)face->count);
        face->corners[face->count] = v3_step(v3_scale(plane.normal, plane.distance), out, 2 * stone->reach);
    }
    for (int i = 0; i < stone->count; i++) {
        clip(face, stone->planes[i]);
        clip(&stone->faces[i], plane);
    }
    stone->planes[stone->count++] = plane;
}

static float furthest_along(const stone_t *stone, v3_t direction) {
    float furthest = 0;
    for (const face_t *face = stone->faces; face < stone->faces + stone->count; face++) {
        for (int i = 0; i < face->count; i++) furthest = maxf(furthest, v3_dot(face->corners[i], direction));
    }
    return furthest;
}

static void break_out(stone_t *stone, const stem_t *stem, float tolerance) {
    rng_t rng = rng_make(hash_bytes(0, &stem->nodes[1].position, sizeof(v3_t)));
    const v3_t span = v3_sub(stem->nodes[1].position, stem->nodes[0].position), along = v3_unit(span);
    const v3_t up = v3_square_to(along, v3_jitter(V3_UP, 0.4f, &rng)),
               axes[3] = {along, up, v3_cross(along, up)};
    const float radius = stem->nodes[0].radius;
    const float thickness = rng_between(&rng, 0.5f, 0.85f);
    const float half[3] = {0.5f * v3_length(span) + 0.9f * radius, thickness * radius, 0.85f * radius};
    stone->count = 0;
    stone->reach = 2 * half[0];
    for (int i = 0; i < BOX_PLANES; i++)
        cut(stone, (plane_t){v3_unit(v3_jitter(v3_scale(axes[i / 2], i & 1 ? 1.0f : -1.0f), 0.33f, &rng)),
                             half[i / 2]});
    for (int i = 0; i < BREAKS + CHIPS; i++) {
        const v3_t normal = v3_heading(2.4f * (float)i, rng_between(&rng, -0.3f, 1.2f));
        const float depth = radius * (i < BREAKS ? rng_between(&rng, 0.2f, 0.5f)
                                                 : 0.1f * (float)(BREAKS + CHIPS + 6 - i) / CHIPS);
        if (i > 2 && depth < 5 * tolerance) continue;
        const float furthest = furthest_along(stone, normal);
        cut(stone, (plane_t){normal, maxf(furthest - depth, minf(0.6f * radius, 0.98f * furthest))});
    }
}

/* A patch is a strip of three quads, which takes up to eight corners. */
static void mesh_face(mesh_builder_t *out, const stem_t *stem, const face_t *face, v3_t normal,
                      float tile_metres) {
    static const int STRIP[8] = {0, 1, 2, 3, 7, 6, 5, 4};
    const v3_t centre = v3_mix(stem->nodes[0].position, stem->nodes[1].position, 0.5f);
    const v3_t right = grain_of(normal), up = v3_cross(normal, right);
    for (int done = 0; done + 2 < face->count; done += 6) {
        vertex_t *patch = mesh_add_patch(out, BATCH_TWIG);
        for (int i = 0; i < COUNT(STRIP); i++) {
            const v3_t corner = face->corners[STRIP[i] ? mini(done + STRIP[i], face->count - 1) : 0];
            /* Weather has rounded its faces a little. */
            patch[i] = (vertex_t){.position = v3_add(centre, corner),
                                  .normal = v3_unit(v3_step(normal, v3_unit(corner), 0.12f)),
                                  .u = 7 + stem->phase + v3_dot(corner, right) / tile_metres,
                                  .v = 7 + normal.x + v3_dot(corner, up) / tile_metres,
                                  .material = stem->material,
                                  .openness = 1};
        }
    }
}

void stone_mesh(mesh_builder_t *out, const stem_t *stem, float tile_metres, float tolerance) {
    if (stem->nodes[0].radius < 2.5f * tolerance) return;
    stone_t stone;
    break_out(&stone, stem, tolerance);
    for (int i = 0; i < stone.count; i++)
        mesh_face(out, stem, &stone.faces[i], stone.planes[i].normal, tile_metres);
}
