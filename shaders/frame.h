/* What every shader may know about the frame: one uniform block in GLSL, and the same bytes in C. Members
 * come in rows of 16 bytes, as std140 lays them out. "Relative" positions are measured from the camera. */
#pragma once

/* As many as a vec4 has parts. */
#define NEAR_FALL_MAX 4
#define SHADING_BODY_MAX 4

#include "shared.h"

#ifdef GL_ES
layout(std140) uniform Frame {
#else
typedef struct {
#endif
    mat4 reproject; /* relative position, to the last frame's clip space without jitter */

    vec3 camera; /* in the world */
    float tan_half_fov;
    vec3 view_right;        /* scaled to reach the frame's edge one metre ahead */
    float inverse_focus;    /* one over the distance to focus on, or 0 to choose it */
    vec3 view_up;           /* as view_right */
    float adapting_seconds; /* for which exposure and focus adapt in this frame */
    vec3 view_ahead;        /* unit */
    float solo;             /* 1 when one subject stands alone under an open sky */

    vec2 scene_size;  /* in pixels */
    vec2 scene_pixel; /* the inverse */
    vec2 canvas_size;
    vec2 canvas_pixel;
    vec2 jitter; /* in the scene's pixels */
    float frames_since_cut;
    float mip_bias;

    vec3 sun;          /* unit vector to the sun or the moon */
    float cloud_cover; /* 0 to 1 */
    vec3 sun_colour;   /* irradiance on the ground, square to it */
    /* All light in this block and in the targets has been multiplied by this, which rises as the day's light
     * falls. So half floats hold a night as well as a noon, and history and exposure have no change to catch
     * up with. */
    float pre_exposure;
    vec3 true_sun;           /* which lights the sky from below the horizon too */
    float true_sun_strength; /* its irradiance above the air */

    vec3 sun_right; /* this and sun_up are the axes of the shadow maps */
    float camera_along_sun_right;
    vec3 sun_up;
    float camera_along_sun_up;
    vec3 near_shadow_centre; /* relative */
    float near_shadow_half_span;

    float camera_sun_depth; /* in the sun's caches */
    float sky_unit;         /* the pre-exposed light that 1 in the sky's cubes stands for */
    float dimming_stops; /* by which the picture is darker than the meter asks, for dull weather and night */
    float overhead_top;  /* the height from which the undergrowth is seen */

    float rainfall;     /* this and the next two are from 0 to 1 */
    float rain_wetness; /* how wet it has left things */
    float puddle_fullness;
    float water_seconds; /* the world's time, wrapped to WATER_PERIOD */

    vec3 wind_phases;        /* of a slow sway, a quick sway and flutter */
    float wind_gust;         /* at the camera */
    vec3 wind_phases_before; /* in the last frame */
    float frame_seconds;     /* of world time since then */
    vec3 air_drift;          /* how far the air has moved, wrapped to AIR_PERIOD */
    float mist_density;

    float shadow_taps;
    float occlusion_taps;
    float air_steps;
    float lens_taps;

    vec3 masonry_origin; /* of the building that shelter_map belongs to, relative */
    float land_width;    /* metres in x that land_atlas_map covers; 0 away from home */
    vec3 masonry_right;
    float land_depth; /* metres in z */

    vec4 district; /* the camera's x and z in the frame of street_map, and the x and z of its first axis */

    float mirror_level;  /* the relative height of the still water that has the mirror */
    float mirror_weight; /* how much of that water's reflection comes from it; 0 when there is none */
    int near_fall_count;
    int shading_body_count;
    /* The falls nearest to the camera. An array's rows are four floats, of which these use three. */
    vec4 near_fall_feet[NEAR_FALL_MAX]; /* relative */
    vec4 near_fall_axes[NEAR_FALL_MAX]; /* unit, level, into the rock */
    vec4 near_fall_heights;             /* metres, one for each */

    /* The trunks of the largest figures in the picture: the two relative ends of each, and its radius. */
    vec4 shading_bodies[2 * SHADING_BODY_MAX];

    int lamp_count;       /* in lamp_map, where those that are brightest at the eye come first */
    int misty_lamp_count; /* of the first, which light the mist */
    float lamp_shadow;    /* how dark the shadows of the very first are, 0 to 1 */
    float lamp_exposure;  /* the pre-exposure of lamps, and of what glows */

    vec3 to_lightning; /* unit */
    float lightning;   /* what a flash adds to the sky, as a multiple of its own light */

    vec2 world_origin;    /* from the land's 0 */
    vec2 volume_shift;    /* where it is in the light volume, which wraps round */
    float eye_floor;      /* the height of the ground or the water under the camera */
    float relief_nearest; /* all relief is drawn as if it were at least this far off */
    float ring_cells;     /* a patch of ground is split within this many of its own cells */
    float tree_reach;     /* to which trees are drawn one by one */
    float lit_reach;      /* to which the light volume holds */
    float far_shadow_top; /* the height below which mountains hide the sun at the camera's place */
    vec2 cloud_place;     /* of the camera in the air that carries them, wrapped to CLOUD_PERIOD */
    vec2 cloud_gap;       /* a relative place that fair weather keeps clear */
    float cloud_base;     /* a height */
    float cloud_depth;
    vec2 weather_place; /* of the camera on the land, wrapped to WEATHER_PERIOD */
    float cloud_slice;  /* of the noise that they are cut from */
    float far_showers;  /* 1 if places have showers of their own, and 0 if one rain holds everywhere */
    vec3 stone_tint;    /* of this seed's rock and masonry */
    int gully_seed;

    vec2 coast_place; /* of the camera, as surf.h takes it */
    vec2 dune_place;  /* and as dunes.h does */
    float surf_clock;
    float surf_height;   /* of the usual wave */
    float wind_strength; /* 0 to 1 */
    float dive_salt;     /* 1 if the water at the camera is the sea, and 0 if it is fresh */
    vec2 dive_slope;     /* of its surface there */
    float dive_level;    /* the relative height of that; far below if there is none */
    float sand_drift;    /* metres that blown sand has gone, wrapped to AIR_PERIOD */
    /* Radians for each metre in x and z, the amplitude, and the phase at the camera. */
    vec4 swell_waves[SWELL_WAVES];
    /* Of each band: the way that it goes, its wavelength and its slope; and where the camera is in its
     * pattern, with the cosine and the sine of its phase. */
    vec4 chop_shapes[CHOP_BANDS];
    vec4 chop_places[CHOP_BANDS];
    /* Of each wake: the half length and the half beam of what makes it, and how far from that it reaches; and
     * each point's relative x and z, its age and its speed. */
    vec4 wake_shapes[WAKE_MAX];
    vec4 wake_points[WAKE_MAX * WAKE_POINTS];

    vec4 effects[4]; /* 1 or 0 for each EFFECT_ */
#ifdef GL_ES
};
#define EFFECT(name) effects[(name) / 4][(name) % 4]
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
/* Depths beyond this many metres take the far half of the buffer's range. The sky counts as being at the
 * second, and the land ends at the third. */
#define DEPTH_KNEE 3000.0f
#define FAR_PLANE 200000.0f
#define LAND_HORIZON 90000.0f
/* Metres from the camera at which the haze of the open air starts. */
#define OPEN_AIR_START 60.0f
#define CLOUD_PERIOD 56000.0f
/* The metres across weather_map, and the squares in which it is filled. */
#define WEATHER_PERIOD 163840.0f
#define WEATHER_SQUARES 16
#define AIR_PERIOD 192.0f
#define WATER_PERIOD 64.0f
/* Scales the mirror's depth, so that the steepest ray still fits. */
#define MIRROR_SLANT 0.5f
/* Each spout of a fall pours this many sheets, of this many cells. */
#define STRAND_SHEETS 3
#define STRAND_COLUMNS 8
#define STRAND_ROWS 32
/* A sheet starts this long before its water leaves the lip. */
#define STRAND_LEAD_SECONDS 0.5f
/* Running water splashes in this many of the nearest tiles, with this many tries in each. */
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
/* Metres that the caches span. Those along the sun's ray are emptied when the camera has gone so far along it
 * that what is within CASTER_REACH of it would not fit. */
#define MIDDLE_CACHE_SPAN 104.0f
#define FAR_CACHE_SPAN 640.0f
#define OVERHEAD_SPAN 64.0f
#define OVERHEAD_DEPTH 160.0f
#define SUN_CACHE_DEPTH 2000.0f
#define CASTER_REACH 600.0f
/* The sun's disc, as a multiple of its irradiance. */
#define SUN_DISC 2.5f
/* The pre-exposure in full sunshine, which puts forest shade near 1. */
#define DAY_PRE_EXPOSURE 64.0f
/* Past this pre-exposure, that of lamps rises slowly, or they would glare on a night with no moon. */
#define NIGHT_LAMP_EXPOSURE 4096.0f
/* The most that a target may hold: about the sun's disc. Glints beyond it only flicker. */
#define BRIGHTEST_STORED 1950.0f
/* The share of a change in the light, in stops, that an eye makes up for. */
#define ADAPTATION 0.8f
/* Metres for each step of the map of roofs. */
#define ROOF_STEP 0.2f
/* The exposed light that a metered scene averages to. */
#define MIDDLE_GREY 0.125f
