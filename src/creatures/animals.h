/* The models of the animals, and of a falling leaf. Small ones are drawn several times life size, since
 * tables are in whole millimetres. */
#pragma once

#include "creatures/figure.h"

/* Each list ends with the left of its paired bones. */
enum {
    DEER_BODY,
    DEER_NECK,
    DEER_NAPE,
    DEER_HEAD,
    DEER_ANTLERS,
    DEER_TAIL,
    DEER_EAR,
    DEER_SHOULDER, /* a leg is four bones, down to the hoof */
    DEER_FOREARM,
    DEER_CANNON,
    DEER_HOOF,
    DEER_THIGH,
    DEER_SHANK,
    DEER_HOCK,
    DEER_HEEL,
    DEER_BONES
};
/* A turtle and a ray have a bird's. */
enum { BIRD_BODY, BIRD_HEAD, BIRD_TAIL, BIRD_LEGS, BIRD_ARM, BIRD_HAND, BIRD_BONES };
enum { INSECT_BODY, INSECT_FORE, INSECT_HIND, INSECT_BONES };
enum { CRAB_BODY, CRAB_CLAW, CRAB_ODD_LEGS, CRAB_EVEN_LEGS, CRAB_BONES };
enum { FISH_HEAD, FISH_BODY, FISH_WAIST, FISH_TAIL, FISH_BONES };

#define ANIMAL(id, count, paint) extern const figure_model_t id##_MODEL;
#include "animals.def"
#undef ANIMAL
