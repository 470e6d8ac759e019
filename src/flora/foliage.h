/* What a sheet can be: a kind of leaf, or a kind of sprig, which is a twig or frond of many leaves.
 * Close by a sprig is drawn leaf by leaf, and from afar as one card baked from those leaves. */
#pragma once

#include "flora/atlas.h"
#include "flora/bark.h"
#include "flora/skeleton.h"

typedef enum {
#define LEAF(id, ...) id,
#include "flora/rows/leaves.def"
#undef LEAF
    LEAF_COUNT,
    LAST_LEAF = LEAF_COUNT - 1, /* so that the first sprig is LEAF_COUNT */
#define SPRIG(id, ...) id,
#include "flora/rows/sprigs.def"
#undef SPRIG
    FOLIAGE_COUNT
} foliage_t;

enum { SPRIG_COUNT = FOLIAGE_COUNT - LEAF_COUNT };

/* Lengths are shares of the leaf's length. */
typedef struct {
    const char *name;
    float width;     /* at the widest */
    float widest;    /* where along the leaf */
    float fullness;  /* 0 for a diamond, 1 for an ellipse, more for a strap */
    float drip;      /* length of the drawn-out tip */
    float sinus;     /* depth of the notch at the base, where the stalk joins */
    float colour[3]; /* linear albedo */
    float roughness;
    struct {
        float count, slant;       /* side veins, and how far they run forward for each unit outward */
        float paleness, quilting; /* of the veins, and how far the blade bulges between them */
    } veins;
    /* 0 to 1 each: a toothed, a lobed, a slit and a torn margin, pale stripes, and a wavy blade. */
    float teeth, lobes, slits, tears, stripes, ripple;
    float ribbons; /* 0 to 1: how readily the blade splits into strips that hang apart */
    /* If it has any, it is a conifer's shoot, whose needles reach to its outline at up to veins.slant. */
    struct {
        float count, width;
    } needles;
} leaf_desc_t;

extern const leaf_desc_t LEAVES[LEAF_COUNT];

/* Half the width of a leaf at `v` of its length, as a share of its whole width. */
float leaf_outline(const leaf_desc_t *leaf, float v);

typedef enum {
    LAYOUT_SPRAY,  /* a branching twig */
    LAYOUT_FROND,  /* pairs of leaflets along a stalk */
    LAYOUT_FAN,    /* leaflets that spread from one point */
    LAYOUT_SHOOTS, /* shoots set end to end, which branch in pairs as a fir's do */
    LAYOUT_SWARD,  /* blades that rise from a strip of ground; it is only ever a card */
} sprig_layout_t;

/* A colour that the leaves on a card take, and how much of it at the card's base and at its tip. */
typedef struct {
    float colour[3], base, tip;
    float fastness; /* 0 to 1: how far they lose their translucency, and with it the tints of age and plant */
} dye_t;

/* Lengths are shares of the sprig's length, and angles are in radians. */
typedef struct {
    const char *name;
    sprig_layout_t layout;
    foliage_t leaf;
    float leaf_length;
    int count;   /* side twigs of a spray, pairs of a frond, segments of a fan, orders of shoots, or blades */
    float angle; /* of a leaf from its stem */
    float droop; /* of a leaf */
    float untidy; /* random turn of a leaf */
    float bare;   /* share of a frond's stalk that has no leaves */
    int whorl;    /* leaves in a rosette at each twig's end */
    bool bough;   /* its side twigs branch again, and it is only ever a card */
    float strip;  /* width of the ground that a sward rises from */
    float depth;  /* of that strip, in a sward that lies flat */
    float pinch;  /* of its blades, as in sheet_t */
    float dry;    /* share of them that are dead */
    /* Flowers at the ends of twigs, or on stalks among blades. */
    struct {
        int count, truss; /* how many heads, and flowers in each */
        float radius;
        bark_t petals;
    } blooms;
    dye_t dye; /* with one, it is only ever a card */
} sprig_desc_t;

extern const sprig_desc_t SPRIGS[SPRIG_COUNT];

enum { OUTLINE_ROWS = 16 };

typedef struct {
    /* The rectangle that its texture covers, in shares of the length. It starts `behind` the origin. */
    float width, behind;
    atlas_area_t area; /* of that texture, among the leaves or the cards */
    float ripple, ribbons;
    float cover;                 /* share of the rectangle that is leaf */
    float outline[OUTLINE_ROWS]; /* the widest that it gets in each band, as in leaf_outline() */
    /* A sprig's leaves, for a length of 1: x runs across it, y along it and z out of its face. */
    skeleton_t skeleton;
    bool stiff;     /* one quad serves for it at any distance */
    bool card_only; /* it is never drawn leaf by leaf */
} foliage_form_t;

void foliage_grow(foliage_form_t forms[FOLIAGE_COUNT], uint32_t seed, atlas_t *cards, arena_t *arena,
                  arena_t scratch);
const char *foliage_name(foliage_t foliage);

/* An age for a leaf on a healthy plant: one in ten is worn, yellow or dead. */
float leaf_random_age(rng_t *rng);
