/* What a sheet can be: a kind of leaf, or a kind of sprig, which is a twig or frond of many leaves.
 * Close by a sprig is drawn leaf by leaf, and from afar as one card baked from those leaves. */
#pragma once

#include "flora/skeleton.h"

typedef enum {
    LEAF_ELLIPTIC,
    LEAF_OBLONG,
    LEAF_OVATE,
    LEAF_OBOVATE,
    LEAF_SMALL,
    LEAF_QUILTED,
    LEAF_HEART,
    LEAF_ELEPHANT_EAR,
    LEAF_SPLIT,
    LEAF_BANANA,
    LEAF_PADDLE,
    LEAF_LANCE,
    LEAF_BAMBOO,
    LEAF_PALM,
    LEAF_WEDGE,
    LEAF_PINNA,
    LEAF_TONGUE,
    LEAF_STRAP,
    LEAF_GRASS,
    LEAF_STRIPED,
    LEAF_BRACT,
    LEAF_MOSS,
    LEAF_COUNT,

    SPRIG_ELLIPTIC = LEAF_COUNT,
    SPRIG_OBLONG,
    SPRIG_OVATE,
    SPRIG_WHORLED,
    SPRIG_SMALL,
    SPRIG_PINNATE,
    SPRIG_BAMBOO,
    BOUGH_DARK,
    BOUGH_LIGHT,
    BOUGH_WHORLED,
    FROND_PALM,
    FROND_RATTAN,
    FROND_FERN,
    FROND_SWORD,
    FROND_TREE_FERN,
    FROND_FAN,
    FOLIAGE_COUNT
} foliage_t;

enum { SPRIG_COUNT = FOLIAGE_COUNT - LEAF_COUNT };

/* Lengths are shares of the leaf's length. */
typedef struct {
    const char *name;
    float width;
    float widest;    /* where along the leaf */
    float fullness;  /* 0 for a diamond, 1 for an ellipse, more for a strap */
    float drip;      /* length of the drawn-out tip */
    float sinus;     /* depth of the notch at the base, where the stalk joins */
    float colour[3]; /* linear albedo */
    float roughness;
    struct {
        float count, slant; /* side veins, and how far they run forward for each unit outward */
        float paleness, quilting;
    } veins;
    float teeth, lobes, slits, tears, stripes, ripple; /* 0 to 1 each */
} leaf_desc_t;

extern const leaf_desc_t LEAVES[LEAF_COUNT];

/* Half the width of a leaf at `v` of its length, as a share of its whole width. */
float leaf_outline(const leaf_desc_t *leaf, float v);

enum { OUTLINE_ROWS = 16 };

typedef struct {
    /* The rectangle that its texture covers, in shares of the length. It starts `behind` the origin. */
    float width, behind;
    float ripple;
    float cover;                 /* share of the rectangle that is leaf */
    float outline[OUTLINE_ROWS]; /* the widest that it gets in each band, as in leaf_outline() */
    /* A sprig's leaves, for a length of 1: x runs across it, y along it and z out of its face. */
    skeleton_t skeleton;
    bool card_only; /* it grows too high for its leaves ever to be told apart */
} foliage_form_t;

void foliage_grow(foliage_form_t forms[FOLIAGE_COUNT], uint32_t seed, arena_t *arena, arena_t scratch);
const char *foliage_name(foliage_t foliage);

/* An age for a leaf on a healthy plant: one in ten is worn, yellow or dead. */
float leaf_random_age(rng_t *rng);
