/* Lets one function be compiled as C and as GLSL, so that the simulation and the picture cannot differ. Such
 * a function takes and gives floats, or structs of them, and calls its arithmetic by the names that
 * core/scalar.h has, which C must have included. */
#pragma once

#ifdef GL_ES
#include "lib/common.glsl"

#define SHARED_FUNCTION
#define SHARED_STRUCT(name) struct name
#define cosine cos
#define expf exp
#define fabsf abs
#define floorf floor
#define maxf max
#define minf min
#define mixf mix
#define powf safe_pow
#define sine sin
#define sqrtf safe_sqrt
#else
#define SHARED_FUNCTION static inline
#define SHARED_STRUCT(name)                                                                                  \
    typedef struct name name;                                                                                \
    struct name
#define highp
#define ramp smoothstep
#endif
