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
/* clang-format on */

enum { LEG = PART_PAIRED | PART_LEVEL, WING = PART_PAIRED | PART_SIDE_Z | PART_SPANWISE };

static const bone_t FISH_SKELETON[FISH_BONES] = {
    {{0, 0, 60}, -1}, {{0, 0, 40}, FISH_HEAD}, {{0, 0, -60}, FISH_BODY}, {{0, 0, -140}, FISH_WAIST}};

static const bone_t INSECT_SKELETON[INSECT_BONES] = {[INSECT_BODY] = {{0, 0, 0}, -1},
                                                     [INSECT_FORE] = {{6, 8, 0}, INSECT_BODY},
                                                     [INSECT_HIND] = {{6, 8, 0}, INSECT_BODY}};
