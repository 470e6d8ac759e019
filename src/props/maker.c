#include "props/maker.h"

#include "core/arena.h"

#include <stdlib.h>

#define WINDOW_WEIGHT                                                                                        \
    3 /* a window is dark against its wall, and is seen from further than its size tells                     \
       */

maker_t maker_along(const maker_t *maker, v3_t origin, v3_t x) {
    maker_t moved = *maker;
    const basis_t inner = basis_along(origin, x);
    moved.frame = basis_within(&maker->frame, &inner);
    moved.anchor = v3_add(maker->anchor, inner.origin);
    return moved;
}

maker_t maker_at(const maker_t *maker, float x, float y, float z, float turns) {
    return maker_along(maker, v3(x, y, z), v3(cosine(TAU * turns), 0, -sine(TAU * turns)));
}

maker_t maker_tipped(const maker_t *maker, float x, float y, float z, float turns) {
    maker_t moved = maker_at(maker, x, y, z, 0);
    moved.frame.x = basis_vector(&maker->frame, cosine(TAU * turns), sine(TAU * turns), 0);
    moved.frame.y = basis_vector(&maker->frame, -sine(TAU * turns), cosine(TAU * turns), 0);
    return moved;
}

float maker_ground(const maker_t *maker, float x, float z) {
    const v3_t at = basis_point(&maker->frame, x, 0, z);
    return terrain_ground(&maker->solids->terrain, at.x, at.z).height - at.y;
}

void maker_settle(maker_t *maker) {
    maker->frame.origin.y += maker_ground(maker, 0, 0);
}

float maker_any(const maker_t *maker, float min, float max) {
    return rng_between(maker->rng, min, max);
}

bool maker_chance(const maker_t *maker, float share) {
    return rng_unit(maker->rng) < share;
}

finish_t maker_pick(const maker_t *maker, const finish_t *finishes, int count) {
    const finish_t picked = finishes[rng_below(maker->rng, count)];
    const uint32_t share = 218 + (uint32_t)rng_below(maker->rng, 39); /* of 256 */
    return (picked & 0xff000000) | ((picked & 0xff00ff) * share >> 8 & 0xff00ff) |
           ((picked & 0xff00) * share >> 8 & 0xff00);
}

void prop_begin(const maker_t *maker, const char *name) {
    props_t *props = maker->props;
    const plot_t *plot = &maker->garden->plot;
    prop_t *prop = &APPEND(props->all, props->count);
    *prop = (prop_t){name,
                     .joint = maker->joint,
                     .first = props->piece_count,
                     .front = v3_unit(v3_flat(maker->frame.z)),
                     .foot = maker->frame.origin,
                     .flames = {props->flame_count},
                     .smokes = {props->smoke_count},
                     .plants = plot->plants + plot->count};
    props->making = prop;
}

void prop_mark(const maker_t *maker, const char *name, float radius) {
    prop_begin(maker, name);
    prop_t *prop = &maker->props->all[maker->props->count - 1];
    prop->centre = basis_point(&maker->frame, 0, 0.7f * radius, 0);
    prop->radius = radius;
    maker->props->making = NULL;
}

void make_seat(const maker_t *maker, float x, float y, float z) {
    props_t *props = maker->props;
    const ride_seat_t seat = {basis_point(&maker->frame, x, y, z), maker->frame.x, maker->joint,
                              props->count - 1};
    APPEND(props->seats, props->seat_count) = props->all[seat.prop].seat = seat;
}

static int by_size(const void *a, const void *b) {
    const prop_piece_t *first = a, *second = b;
    return first->size != second->size ? first->size - second->size : memcmp(a, b, sizeof *first);
}

void prop_end(const maker_t *maker) {
    props_t *props = maker->props;
    prop_t *prop = &props->all[props->count - 1];
    prop_piece_t *pieces = props->pieces + prop->first;
    prop->count = props->piece_count - prop->first;
    prop->flames.end = props->flame_count;
    prop->smokes.end = props->smoke_count;
    prop->plant_count = (int)(maker->garden->plot.plants + maker->garden->plot.count - prop->plants);
    props->making = NULL;
    if (prop->count == 0) return;
    box_t bounds = BOX_EMPTY;
    float play = 0;
    for (prop_piece_t *piece = pieces; piece < pieces + prop->count; piece++) {
        v3_t reach = v3(0, 0, 0), half;
        for (int i = 0; i < 3; i++) {
            reach = v3_add(reach, glms_vec3_abs(piece->axes[i]));
            half.raw[i] = v3_length(piece->axes[i]);
        }
        bounds = box_join(bounds, (box_t){v3_sub(piece->centre, reach), v3_add(piece->centre, reach)});
        const float face = maxf(half.x * maxf(half.y, half.z), half.y * half.z);
        piece->size =
            (uint16_t)(200 * sqrtf(face) * (piece->finish >> 24 == MATERIAL_WINDOW ? WINDOW_WEIGHT : 1));
        if (piece->joint != prop->joint) play = JOINT_PLAY;
    }
    qsort(pieces, (size_t)prop->count, sizeof *pieces, by_size);
    prop->centre = box_centre(bounds);
    prop->radius = v3_length(box_size(bounds)) / 2 + play;
    props->bounds = box_join(props->count > 1 ? props->bounds : bounds, bounds);
}

void set_profile(prop_piece_t *piece, float foot, float belly, float top, float other) {
    const float shares[] = {foot, belly, top, other};
    for (int i = 0; i < COUNT(shares); i++) piece->profile[i] = (uint8_t)(255 * shares[i] + 0.5f);
}

prop_piece_t *make_piece(const maker_t *maker, int shape, float x, float y, float z, float half_x,
                         float half_y, float half_z) {
    const basis_t *frame = &maker->frame;
    prop_piece_t *piece = &APPEND(maker->props->pieces, maker->props->piece_count);
    *piece = (prop_piece_t){
        .centre = basis_point(frame, x, y, z),
        .axes = {v3_scale(frame->x, half_x), v3_scale(frame->y, half_y), v3_scale(frame->z, half_z)},
        .anchor = v3_add(maker->anchor, v3(x, y, z)),
        .finish = maker->finish,
        .profile = {255, 255, 255},
        .random = (uint8_t)rng_u32(maker->rng),
        .exposure = (uint8_t)maker->exposure,
        .shape = (uint8_t)shape,
        .joint = (uint8_t)maker->joint,
        .on_wall = maker->on_wall};
    return piece;
}

/* A solid is square, so of a box that is sheared it keeps the top. */
void make_solid(const maker_t *maker, float left, float right, float foot, float top, float back,
                float front) {
    const basis_t *frame = &maker->frame, turn = basis_along(v3(0, 0, 0), maker->solids->right);
    const v3_t x = v3_unit(basis_local(&turn, frame->x)), z = v3_square_to(x, basis_local(&turn, frame->z)),
               y = v3_cross(z, x);
    const v3_t half =
        v3_scale(glms_vec3_abs(v3((right - left) * v3_length(frame->x), top - foot, front - back)), 0.5f);
    const v3_t on_top =
        masonry_from_world(maker->solids, basis_point(frame, (left + right) / 2, top, (back + front) / 2));
    masonry_add(maker->solids,
                (block_t){.centre = v3_step(on_top, y, -half.y), .half = half, .axes = {x, y, z}});
}

prop_piece_t *make_box(const maker_t *maker, float left, float right, float foot, float top, float back,
                       float front) {
    if (maker->solid) make_solid(maker, left, right, foot, top, back, front);
    return make_piece(maker, SHAPE_BOX, (left + right) / 2, (foot + top) / 2, (back + front) / 2,
                      fabsf(right - left) / 2, fabsf(top - foot) / 2, fabsf(front - back) / 2);
}

void taper(prop_piece_t *box, float share_x, float share_z) {
    box->shape = SHAPE_WEDGE;
    set_profile(box, 1, 1, share_x, 1 - share_z);
}

prop_piece_t *make_round(const maker_t *maker, float x, float z, float foot, float top, float at_foot,
                         float at_belly, float at_top) {
    const float radius = maxf(maxf(at_foot, at_belly), at_top);
    prop_piece_t *piece =
        make_piece(maker, SHAPE_ROUND, x, (foot + top) / 2, z, radius, (top - foot) / 2, radius);
    set_profile(piece, at_foot / radius, at_belly / radius, at_top / radius, 0);
    return piece;
}

prop_piece_t *make_beam(const maker_t *maker, float x, float y, float z, float to_x, float to_y, float to_z,
                        float half) {
    prop_piece_t *piece =
        make_piece(maker, SHAPE_BOX, (x + to_x) / 2, (y + to_y) / 2, (z + to_z) / 2, 0, 0, 0);
    piece->axes[1] = v3_scale(basis_vector(&maker->frame, to_x - x, to_y - y, to_z - z), 0.5f);
    const v3_t along = v3_unit(piece->axes[1]), out = v3_square_to(along, maker->frame.z);
    piece->axes[0] = v3_scale(v3_cross(along, out), half);
    piece->axes[2] = v3_scale(out, half);
    return piece;
}

prop_piece_t *make_rod(const maker_t *maker, float x, float y, float z, float to_x, float to_y, float to_z,
                       float radius) {
    const float thickest = 0.045f; /* of those with few sides and no ends */
    prop_piece_t *piece = make_beam(maker, x, y, z, to_x, to_y, to_z, radius);
    piece->shape = radius > thickest ? SHAPE_ROUND : SHAPE_ROD;
    return piece;
}

prop_piece_t *make_sheet(const maker_t *maker, float left, float right, float y, float z, float to_y,
                         float to_z, float bulge) {
    prop_piece_t *piece = make_piece(maker, SHAPE_SHEET, (left + right) / 2, (y + to_y) / 2, (z + to_z) / 2,
                                     (right - left) / 2, 0, bulge);
    piece->axes[1] = basis_vector(&maker->frame, 0, (to_y - y) / 2, (to_z - z) / 2);
    if (to_z != z) piece->axes[2] = v3_scale(maker->frame.y, bulge);
    piece->anchor.y = v3_length(piece->axes[1]);
    set_profile(piece, 0, 1, 1, 0);
    return piece;
}

joint_t *make_joint(maker_t *maker, joint_kind_t kind, float rate, float amount) {
    props_t *props = maker->props;
    props->joint_count = maxi(props->joint_count, 1);
    joint_t *joint = &APPEND(props->joints, props->joint_count);
    *joint = (joint_t){kind, maker->joint, maker->frame, rate, amount};
    joint->phase = rng_unit(maker->rng);
    joint->shift = maker->joint ? props->joints[maker->joint].shift : joint->phase;
    maker->joint = props->joint_count - 1;
    return joint;
}

void make_flame(const maker_t *maker, float x, float y, float z, float strength, int kind) {
    APPEND(maker->props->flames, maker->props->flame_count) =
        (flame_t){basis_point(&maker->frame, x, y, z), strength, maker->joint, kind};
}

void make_smoke(const maker_t *maker, float x, float y, float z) {
    APPEND(maker->props->smokes, maker->props->smoke_count) = basis_point(&maker->frame, x, y, z);
}

void make_plant(const maker_t *maker, const char *species, float x, float y, float z, float scale) {
    garden_t *garden = maker->garden;
    const model_range_t models = garden->flora->of_species[flora_find(garden->flora, species)];
    const int model = models.first + rng_below(maker->rng, models.count);
    const v3_t right = v3_unit(v3_flat(maker->frame.x));
    if (garden->plot.count == garden->room) return;
    plot_add(&garden->plot,
             (plant_t){basis_point(&maker->frame, x, y, z), scale, right.x, right.z,
                       .tint = plant_dull_tint(maker->rng), .on_stone = true, .model = model},
             garden->flora);
}
