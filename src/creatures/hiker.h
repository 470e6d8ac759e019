/* The visitor's body: a man of 1.77 m in boots, in a shirt, trousers and a hat, with a day pack. */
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

/* At rest the lantern hangs from its joint in the right hand, with its flame this many metres below. */
#define LANTERN_FLAME_DROP 0.175f

extern const figure_model_t HIKER;
