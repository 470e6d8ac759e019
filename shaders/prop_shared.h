/* What C and GLSL both know of props. docs/props.md describes them. */
#pragma once

#include "bilingual.h"

#define SHAPE_BOX 0
#define SHAPE_WEDGE 1 /* a box that tapers */
#define SHAPE_SHEET 2
#define SHAPE_ROUND 3
#define SHAPE_ROD 4 /* a round one that is too thin for its ends to show */
#define SHAPE_BALL 5
#define SHAPE_HULL 6

/* Those up to MATERIAL_PLASTER are laid in courses, which plaster covers. */
#define MATERIAL_RUBBLE 0
#define MATERIAL_ASHLAR 1
#define MATERIAL_BRICK 2
#define MATERIAL_COBBLES 3
#define MATERIAL_TILES 4
#define MATERIAL_SLATES 5
#define MATERIAL_THATCH 6
#define MATERIAL_PLANKS 7
#define MATERIAL_BOARDS 8 /* painted planks */
#define MATERIAL_PLASTER 9
#define MATERIAL_STONE 10
#define MATERIAL_TIMBER 11
#define MATERIAL_PAINT 12
#define MATERIAL_CARVING 13 /* paint, with gilt relief */
#define MATERIAL_CLOTH 14
#define MATERIAL_STRIPES 15
#define MATERIAL_METAL 16
#define MATERIAL_SKIN 17 /* enamel and glaze */
#define MATERIAL_PRODUCE 18
#define MATERIAL_WINDOW 19
#define MATERIAL_LAMP 20
#define MATERIAL_EMBERS 21
#define MATERIAL_PLAIN 22 /* one colour, for the floor under a solo */

/* The map of how much sky the streets see. */
#define STREET_CELL 1.25f
#define STREET_COLUMNS 256
#define STREET_ROWS 128

#define PAVING_LIFT 0.03f /* metres over the ground */

#define SMOKE_PLUMES 16
#define SMOKE_PUFFS 22 /* in each */

/* A hull's gunwale, as shares of its half width and half height. `along` runs from -1 to 1. */
SHARED_FUNCTION float hull_width(float along) {
    return 1.0f - along * along * (0.55f + 0.45f * fabsf(along));
}
SHARED_FUNCTION float hull_sheer(float along) {
    return 1.0f + along * along * (0.55f + 0.2f * along);
}
