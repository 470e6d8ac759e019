/* The skeleton that every person has, and the parts that the hiker and the others share. */
#pragma once

#include "creatures/figure.h"

/* Paired bones are the left ones; add HIKER_RIGHT for the others. */
typedef enum {
    BONE_PELVIS,
    BONE_WAIST,
    BONE_CHEST,
    BONE_NECK,
    BONE_HEAD,
    BONE_PACK,
    BONE_LANTERN,
    BONE_COLLAR,
    BONE_ARM,
    BONE_FOREARM,
    BONE_HAND,
    BONE_FINGERS,
    BONE_FINGERTIPS,
    BONE_THUMB,
    BONE_THIGH,
    BONE_SHIN,
    BONE_FOOT,
    BONE_TOES,
    HIKER_BONES,
    HIKER_RIGHT = HIKER_BONES - BONE_COLLAR
} hiker_bone_t;

/* clang-format off */
/* Each ring is a centre, its reach to the side, front and back, its squareness and two bones. */
#define ON(bone) {BONE_##bone, BONE_##bone}
#define BY(first, second) {BONE_##first, BONE_##second}
/* clang-format on */

enum { LIMB = PART_PAIRED | PART_SIDE_Z };
enum { CROWN_RINGS = 3 }; /* the head's last, which a hat hides */

extern const bone_t HUMAN_BONES[HIKER_BONES];
extern const ring_t FINGERS[4][7], THUMB[6], BOOT[11], HEAD[13], EAR[6], HAT[9];

/* A model's adjust(), for those parts. */
void anatomy_adjust(figure_vertex_t *vertex);
