/* Values that C and GLSL share. */
#pragma once

/* The pool of mesh vertices is a texture of this many texels a row, as a power of two. */
#define POOL_ROW_BITS 11
/* Packed texture coordinates: steps across a whole sheet, and across one tile of bark. */
#define SHEET_U_STEPS 4095
#define SHEET_V_STEPS 16383
#define BARK_UV_STEPS 256
/* An instance's bend is at most this many metres. */
/* A plant follows the ground wholly up to the first height over its foot, and not at all from the second. */
#define WHOLLY_DRAPED_METRES 0.3f
#define DRAPED_METRES 2.6f
#define STEEPEST_DRAPE 0.9f /* keeps a leaf over a drop from stretching down it */
#define SWAY_METRES 0.16f   /* by which a full gust carries the tip of a branch */
#define BEND_RANGE 2.0f
/* A plant's lean is stored in steps of this many metres for each metre of height. */
#define PLANT_LEAN_STEP (1.0f / 512.0f)

/* A leaf's age: red and new at 0, then green, worn, yellow and brown. */
#define AGE_MATURE 0.2f
#define AGE_WORN 0.6f
#define AGE_YELLOW 0.76f
#define AGE_DEAD 0.86f

#define LEAF_OUTLINE_POINTS 48
/* A vertex's material is a byte, and WebGL2 guarantees as many layers in an array of textures. */
#define MATERIAL_MAX 256

/* Layers of the array of tiling surfaces. */
#define TILE_MUD 0
#define TILE_LITTER 1
#define TILE_ROCK 2
#define TILE_SMOOTH_BARK 3
#define TILE_FURROWED_BARK 4
#define TILE_RINGED_BARK 5
#define TILE_MOSS 6
#define TILE_SANDSTONE 7
#define TILE_BANDS 8
#define TILE_PANELS 9
#define TILE_COBBLES 10
#define TILE_RIPPLES 11
#define TILE_COUNT 12
#define LITTER_TILE_METRES 2.0f

#define GROUND_CELL 0.5f
/* The distance to the nearest path is stored up to this many half-widths of its tread. */
#define PATH_FIELD_RANGE 6.0f
#define GROUND_PATCH_CELLS 8

/* The ground round the camera is a stack of grids, each with cells twice as wide as the last. A grid is made
 * of square tiles, and wraps round. */
#define RELIEF_LEVELS 12
#define RELIEF_TILE 32
#define RELIEF_SIDE 256
/* A level is read from this many of its cells away to twice as many. */
#define RELIEF_START 48.0f
/* Heights are stored in 16 bits that wrap round, in steps of this share of a cell but no more metres than the
 * second. */
#define HEIGHT_STEP_SHARE (1.0f / 128.0f)
#define HEIGHT_STEP_MAX 0.25f
/* Each level has a layer of each of these in field_map. */
#define FIELD_SURFACE 0
#define FIELD_COVER 1
#define FIELD_WATER 2
#define FIELD_COUNT 3
#define FASTEST_FLOW 3.0f

/* The heights at which each kind of cover sets in. */
#define OAK_LINE 850.0f
#define CONIFER_LINE 1400.0f
#define TREE_LINE 2100.0f
#define SNOW_LINE 2750.0f

/* The most worn that a block may be while another lies on it. */
#define SHELTERED_WEAR 0.42f

/* The way that the wind blows, as a unit vector. */
#define WIND_X 0.8f
#define WIND_Z (-0.6f)

#define GRAVITY 9.81f
/* The waves that move the sea's surface, and the bands of those that only tilt it. */
#define SWELL_WAVES 28
/* A wake is a line through so many points, which are this many seconds apart. */
#define WAKE_MAX 3
#define WAKE_POINTS 8
#define WAKE_INTERVAL 2.0f
#define CHOP_BANDS 8
/* A boulder is a grid of this many cells a side. */
#define ROCK_CELLS 32
#define WATER_TILE_METRES 4.0f
#define WATER_TILE_CELLS 16
/* Within this of the camera, the surface has a vertex for each of those cells. */
#define FINE_WATER_METRES 18.0f
#define WATER_ATLAS_TILES 26
/* A fall's spouts, of which the first few are the notches of its lip. */
#define SPOUT_COUNT 12
#define NOTCH_COUNT 6
/* Rings that a wader has left on the water. */
#define RING_MAX 8
/* The map of water levels counts from this height. */
#define WATER_DATUM 40.0f
/* Metres across a texel of that map, and of the map of roofs. */
#define LEVEL_CELL 1.0f
#define ROOF_CELL 0.5f

#define VOLUME_CELL 2.0f
#define VOLUME_FLOOR 24.0f
#define VOLUME_LAYERS 48

/* The grid of daylight among the masonry, in its own frame. */
#define SHELTER_CORNER -14.4f, -2.0f, -12.0f
#define SHELTER_CELL 0.4f
#define SHELTER_COLUMNS 72
#define SHELTER_ROWS 180
#define SHELTER_LAYERS 60

/* Space round the camera is cut into this many slabs along each axis, and three slabs meet in a cluster. They
 * double in thickness this many slabs apart, and the nearest doubling takes this many metres. */
#define LAMP_SLABS 128
#define SLABS_PER_DOUBLING 10.0f
#define FIRST_DOUBLING 6.0f
/* Lamps come in groups of as many as a texel has bits. A group has these rows of lamp_map: three with a
 * texel for each slab, whose bits are the lamps that reach into it, and three with a texel for each lamp. */
#define LAMP_GROUP 128
#define LAMP_MAX 1024
#define LAMP_PLACE_ROW 3
#define LAMP_COLOUR_ROW 4
#define LAMP_EFFECTS_ROW 5
#define LAMP_ROWS 6

/* The sun's diameter in radians. */
#define SUN_WIDTH 0.00925f
