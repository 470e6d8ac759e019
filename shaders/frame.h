/* What every shader may know about the frame: one uniform block in GLSL, and the same bytes in C.
 * "Relative" positions are measured from the camera. */
#pragma once

#ifdef GL_ES
layout(std140) uniform Frame {
#else
typedef struct {
#endif
    mat4 reproject;   /* relative position, to the last frame's clip space without jitter */
    vec4 camera;      /* xyz in the world; w is the tangent of half the vertical field of view */
    vec4 view_right;  /* scaled to reach the frame's edge one metre ahead */
    vec4 view_up;     /* likewise */
    vec4 view_ahead;  /* unit; w is 1 when one subject stands alone under an open sky */
    vec4 scene_size;  /* in pixels, and their inverse */
    vec4 canvas_size; /* likewise */
    vec4 jitter;    /* xy in the scene's pixels; z counts frames since the last cut; w is the bias for mips */
    vec4 land_size; /* xy: metres in x and z */
    vec4 ruins;     /* the origin of their frame, relative */
    vec4 ruins_right;
    vec4 sun;         /* unit vector to the sun or the moon; w is cloud cover, 0 to 1 */
    vec4 sun_colour;  /* irradiance on the ground, square to it */
    vec4 true_sun;    /* which lights the sky from below the horizon too; w is its irradiance above the air */
    vec4 light_scale; /* see PRE_EXPOSURE and the two after it */
    vec4 weather; /* each 0 to 1: rain, how wet it has left things, how full the puddles are, and fireflies */
    vec4 sun_right; /* axes of the shadow maps; w is the camera's place along each */
    vec4 sun_up;
    vec4 near_shadow; /* xyz is the centre, relative; w is half the span */
    vec4 sun_depth;   /* x: the camera's depth in the sun's caches */
    vec4 wind;        /* phases of a slow sway, a quick sway and flutter; w is the gust at the camera */
    vec4 wind_before; /* the same phases in the last frame; w is the seconds since then */
    vec4 drift;       /* how far the air has moved, wrapped to AIR_PERIOD; w is the mist's density */
    vec4 fall;        /* the foot of the cliff, relative; w is seconds, wrapped to WATER_PERIOD */
    vec4 fall_axis;   /* into the cliff; w is how much the pool's mirror is used */
    vec4 lens;        /* x: one over the distance to focus on, or 0 to choose it; y: seconds to adapt for */
    vec4 taps;        /* shadow, occlusion, air and lens */
    vec4 effects[4];  /* 1 or 0 for each EFFECT_ */
#ifdef GL_ES
};
#define EFFECT(name) effects[(name) / 4][(name) % 4]
/* All light in this block and in the targets has been multiplied by this, which rises as the day's light
 * falls. So half floats hold a night as well as a noon, and history and exposure have no change to catch up
 * with. */
#define PRE_EXPOSURE light_scale.x
/* The pre-exposed light that 1 in the sky's cubes stands for. */
#define SKY_UNIT light_scale.y
/* Stops by which the picture is shown darker than the meter asks, for dull weather and for night. */
#define DIMMING light_scale.z
#else
} frame_block_t;
#endif

#define EFFECT_SHADOWS 0
#define EFFECT_AMBIENT 1
#define EFFECT_OCCLUSION 2
#define EFFECT_TRANSLUCENCY 3
#define EFFECT_GLINTS 4
#define EFFECT_AIR 5
#define EFFECT_SHAFTS 6
#define EFFECT_DUST 7
#define EFFECT_EXPOSURE 8
#define EFFECT_BLOOM 9
#define EFFECT_DEFOCUS 10
#define EFFECT_SHUTTER 11
#define EFFECT_GRADE 12
#define EFFECT_VIGNETTE 13
#define EFFECT_ABERRATION 14
#define EFFECT_GRAIN 15
#define EFFECT_COUNT 16

#define NEAR_PLANE 0.07f
#define FAR_PLANE 2600.0f
#define AIR_PERIOD 192.0f
#define WATER_PERIOD 64.0f
/* Scales the mirror's depth, so that the steepest ray still fits. */
#define MIRROR_SLANT 0.5f
/* Each spout of the fall pours this many sheets, of this many cells. */
#define STRAND_SHEETS 3
#define STRAND_COLUMNS 8
#define STRAND_ROWS 20
/* The brook splashes in this many of the nearest tiles, with this many tries in each. */
#define SPLASH_TILES 8
#define SPLASH_DROPS 1800
#define PLUMES 210
#define CHURN_PUFFS 96
#define MIST_PUFFS 48
#define NOISE_SIZE 64
#define SKY_LEVELS 4
/* A cached shadow map is a window of this many tiles a side, of which this many around the camera are used.
 */
#define CACHE_TILES 8
#define CACHE_REACH_TILES 3.0f
/* Metres that the caches span. The depth along the sun's ray holds the whole valley. */
#define MIDDLE_CACHE_SPAN 104.0f
#define FAR_CACHE_SPAN 640.0f
#define OVERHEAD_SPAN 64.0f
#define SUN_CACHE_DEPTH 1400.0f
/* The sun's disc, as a multiple of its irradiance. */
#define SUN_DISC 2.5f
/* The pre-exposure in full sunshine, which puts forest shade near 1. */
#define DAY_PRE_EXPOSURE 64.0f
/* The most that a target may hold: about the sun's disc. Glints beyond it only flicker. */
#define BRIGHTEST_STORED 1950.0f
/* The share of a change in the light, in stops, that an eye makes up for. */
#define ADAPTATION 0.8f
/* The radiance of a clear night sky, in red, green and blue: enough to show the trail in the moon's shadow.
 */
#define NIGHT_GLOW 0.0024f, 0.0042f, 0.0084f
/* Metres for each step of the map of roofs. */
#define ROOF_STEP 0.2f
/* The exposed light that a metered scene averages to. */
#define MIDDLE_GREY 0.125f
