/* Shorthand for the animals' tables. Each ring is a centre, its reach to the side, front and back, and the
 * bones that carry it. Bodies run from nose to tail and wings from root to tip, which puts the front of both
 * on top. */
#pragma once

#include "creatures/animals.h"

/* clang-format off */
#define ON(bone) .bones = {bone, bone}
#define BY(first, second) .bones = {first, second}
/* A round ring of an insect's body, and a rib of a flat wing or fin. */
#define BEAD(y, z, radius) {{0, y, z}, radius, radius, radius, ON(INSECT_BODY)}
#define VANE(x, y, z, half_chord, bone) {{x, y, z}, half_chord, 1, 1, ON(bone)}
/* A round ring of a limb or a horn. */
#define ROUND(x, y, z, radius, bone) {{x, y, z}, radius, radius, radius, ON(bone)}
/* The rings of a ball. */
#define BALL(x, y, z, r, bone) {ROUND(x, y, (z) + (r), 0, bone), ROUND(x, y, (z) + 7 * (r) / 10, 7 * (r) / 10, bone), \
    ROUND(x, y, z, r, bone), ROUND(x, y, (z) - 7 * (r) / 10, 7 * (r) / 10, bone), ROUND(x, y, (z) - (r), 0, bone)}
#define EYES(rings) {RINGS(rings), .paint = PAINT_EYE, .flags = PART_PAIRED, .columns = 10, .row_height = 99, \
    .fineness = 20}
/* Fans of long feathers, and of fingers or toes. */
#define QUILLS(rays, count, its_paint, its_fineness) {FAN(rays, count), .paint = PAINT_##its_paint, \
    .flags = PART_PAIRED | (PAINT_##its_paint == PAINT_FOLDED_WING ? PART_DETAIL : 0), .columns = 2, \
    .row_height = 255, .fineness = (its_fineness), .cover = COVER_VANE}
#define DIGITS(rays, count, its_flags) {FAN(rays, count), .paint = PAINT_DIGIT, \
    .flags = PART_PAIRED | PART_DETAIL | (its_flags), .columns = 5, .row_height = 255, .fineness = 3}
#define FEATHERS(width) .cover = COVER_FEATHERS, .grain = (width)
#define SCALES(width) .cover = COVER_SCALES, .grain = (width)

/* A mark is a centre and three radii, in which 0 is no bound. These are for its `on`. */
#define ONLY(paint) (1 << PAINT_##paint)
#define WINGS (ONLY(WING) | ONLY(QUILL) | ONLY(FOLDED_WING))
/* The marks of a wet eye, whose pupil is centred on a point of its surface. */
#define IRIS(hue) {.on = ONLY(EYE), .colour = (hue), .roughness = 15}
#define PUPIL(x, y, z, r) {{x, y, z}, {r, r, r}, .on = ONLY(EYE), .colour = 0x0A0908}
/* clang-format on */

#define SKELETON_OF(list, first_paired)                                                                      \
    .bones = (list), .bone_count = COUNT(list), .first_paired_bone = (first_paired)
#define PARTS_OF(list) .parts = (list), .part_count = COUNT(list)

enum {
    LEG = PART_PAIRED | PART_LEVEL,
    WING = PART_PAIRED | PART_SIDE_Z | PART_SPANWISE,
    SPRAWLED = PART_PAIRED | PART_SIDE_Y
};

static const bone_t FISH_SKELETON[FISH_BONES] = {
    {{0, 0, 60}, -1}, {{0, 0, 40}, FISH_HEAD}, {{0, 0, -60}, FISH_BODY}, {{0, 0, -140}, FISH_WAIST}};

static const bone_t INSECT_SKELETON[INSECT_BONES] = {[INSECT_BODY] = {{0, 0, 0}, -1},
                                                     [INSECT_FORE] = {{6, 8, 0}, INSECT_BODY},
                                                     [INSECT_HIND] = {{6, 8, 0}, INSECT_BODY}};
