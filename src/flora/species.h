/* Everything that stands or lies in the forest is a row of parameters over one of a few growth forms.
 * Metres and radians. */
#pragma once

#include "flora/bark.h"
#include "flora/foliage.h"
#include "land/biome.h"

/* For grow_tree(): a woody plant that branches, down to twigs that carry sprigs. */
typedef struct {
    range_t height;    /* of the youngest variant and of the oldest */
    float slenderness; /* radius of the trunk for each metre of height */
    bark_t bark;
    float lumps;       /* relief of the trunk, as a share of its radius */
    float crook;       /* its random turn at each node */
    float lean;        /* from upright */
    int trunks;        /* more than one makes a shrub */
    float crown_base;  /* share of the height */
    float leader;      /* share of the height at which the trunk is lost among its limbs; over crown_base */
    float spread;      /* radius of the crown, as a share of the height */
    int lobes;         /* rounded masses in the crown of the oldest variant */
    int twigs;         /* likewise */
    float climb;       /* metres that a limb rises for each metre outward */
    float rise;        /* 1 if it goes out first and then up to the light; negative if it arches over */
    float elbows;      /* how crooked it is; about 0.1 to 0.3 */
    foliage_t foliage; /* a sprig */
    range_t sprig_length;
    int sprigs;  /* on each twig */
    float droop; /* of a sprig */
    float flush; /* share of sprigs that are new and red */
    int buttresses;
    float buttress_height;
    int strangling_roots; /* that wind down the trunk */
} tree_desc_t;

/* For grow_conifer(): one straight trunk with whorls of branches. */
typedef struct {
    range_t height;    /* of the youngest variant and of the oldest */
    float slenderness; /* as in tree_desc_t */
    bark_t bark;
    float crown_base;  /* share of the height, below which its branches have died */
    float spread;      /* its longest branch, as a share of the height */
    float spacing;     /* of the whorls */
    float sag;         /* of the lowest branches */
    foliage_t foliage; /* a sprig */
    float sprig_length;
} conifer_desc_t;

/* For grow_rosette(): leaves that radiate from one point, on the ground or on top of a trunk. */
typedef struct {
    range_t trunk_height; /* of the youngest variant and of the oldest; 0 for no trunk */
    float radius;         /* of the trunk */
    bark_t bark;
    int stilts; /* roots that prop it */
    int forks;  /* branches, each with a rosette of its own */
    int clump;  /* rosettes in one plant */
    float clump_radius;
    int leaves;        /* in each */
    foliage_t foliage; /* a leaf or a sprig */
    range_t length;    /* of that */
    range_t stalk_length;
    float stalk_radius;
    range_t elevation;      /* of the oldest leaf and of the youngest */
    float tilt;             /* of the blade, down from the end of its stalk */
    float arch, fold, curl; /* as in sheet_t */
    int dead_leaves;        /* that hang brown below the rest */
    int flowers;            /* how many of the clump's rosettes bear a spike of bracts, 1.5 to 2 m tall */
    /* For grow_shore_palm(). */
    range_t lean; /* of the foot of the trunk towards +x, in the youngest variant and in the oldest */
    int nuts;
} rosette_desc_t;

/* For the forms in grow_corals.c. */
typedef struct {
    range_t radius;  /* of the colony, in the youngest variant and in the oldest */
    float height;    /* as a share of that */
    int count;       /* of first branches, of lobes or of tubes */
    int forks;       /* times that a branch divides */
    float thickness; /* the radius of a branch or of a tube */
    float flatness;  /* 1 keeps the branches in one upright plane */
    float lumps;
    bark_t bark, tips;
} coral_desc_t;

/* For grow_canes() and grow_hanging_vine(): unbranched stems with leaves or sprigs along them. */
typedef struct {
    int canes;
    float clump_radius;
    range_t length; /* of a cane, in the youngest variant and in the oldest */
    float radius;
    bark_t bark;
    range_t elevation; /* of the outermost cane and of the innermost */
    float droop;       /* turn towards the ground over the whole length */
    float crook;       /* random turn at each node */
    foliage_t foliage; /* a leaf or a sprig */
    range_t leaf_length;
    int leaves; /* on each cane, or on each metre of a hanging vine */
    float bare; /* share of a cane below its first leaf */
    float turn; /* from one leaf to the next; 0 sets them in two ranks */
    float arch; /* as in sheet_t */
} cane_desc_t;

/* For grow_tufts() and grow_cushion(): sprigs that spring from a patch of ground, or from a mound. */
typedef struct {
    int count;
    float radius; /* of the patch */
    foliage_t foliage;
    range_t length; /* in the youngest variant and in the oldest */
    float splay;    /* from upright, at the rim */
    float arch;     /* as in sheet_t */
    range_t age;    /* likewise */
    int blades;     /* single ones among them, which are sharp from close by */
    /* Stalks that stand above the rest, each with a plume. */
    int stalks;
    range_t stalk_length, plume_length;
} tuft_desc_t;

/* For the forms in grow_guests.c. What lives on a tree is grown on that very tree. */
typedef struct {
    range_t host_height; /* of the trees that it lives on */
    range_t reach;       /* heights between which it grows */
    int count;           /* of vines, tufts or the like on one host */
    foliage_t foliage;
    range_t length;         /* of that */
    rosette_desc_t rosette; /* for grow_perched() */
} guest_desc_t;

/* For the forms in grow_debris.c. */
typedef struct {
    range_t length, radius;
    int count;
    bark_t bark; /* of a log, or of stones */
} debris_desc_t;

typedef enum {
    LAYER_CANOPY,
    LAYER_UNDERSTORY,
    LAYER_SHRUB,
    LAYER_HERB,
    LAYER_COVER, /* this and the next are placed only around the camera */
    LAYER_LITTER,
    LAYER_GUEST,
    LAYER_RUIN, /* placed by the ruins or the cliff */
    LAYER_COUNT
} layer_t;

/* Each liking is from -1, which avoids it, to 1, which needs it. */
typedef struct {
    float abundance; /* against the others of its layer; for a guest, the share of hosts that carry it */
    float light, wet, steep; /* its likings */
    float open;              /* 1 keeps it to clearings */
    float patchiness;        /* 0 spreads it evenly, 1 keeps it to stands */
    unsigned biomes;         /* the set that it grows in; with none, the rainforest */
} habitat_t;

static inline unsigned habitat_biomes(const habitat_t *habitat) {
    return habitat->biomes ? habitat->biomes : IN(RAINFOREST);
}

static inline bool grows_in(const habitat_t *habitat, biome_t biome) {
    return habitat_biomes(habitat) >> biome & 1;
}

typedef struct species species_t;

typedef struct {
    skeleton_t *skeleton;
    const species_t *species;
    float maturity;         /* 0 for the youngest variant, 1 for the oldest */
    const skeleton_t *host; /* of a guest */
    rng_t *rng;
} growth_t;

struct species {
    const char *name;
    void (*grow)(const growth_t *growth);
    layer_t layer;
    int variants;  /* models of it, from young to old; a guest has one for each host instead */
    float tallest; /* no plant of the species stands higher */
    habitat_t habitat;
    bool dead;    /* wood, stone or litter: it does not count as a plant, nor move in the wind */
    bool trodden; /* it lies low enough to be on the tread */
    bool awash;   /* it also lies in water */
    bool seaward; /* it is turned so that its model's +x points downhill */
    bool plain;   /* it does without the finest level of detail, and any other that adds little */
    uint32_t key; /* hash_name() of its name, which the flora fills in */
    bool glows;   /* at night; only ground cover can */
    union {
        tree_desc_t tree;
        conifer_desc_t conifer;
        tuft_desc_t tuft;
        rosette_desc_t rosette;
        coral_desc_t coral;
        cane_desc_t cane;
        guest_desc_t guest;
        debris_desc_t debris;
    };
};

/* The rows may be in any order, and no two have one name. */
typedef struct {
    const species_t *rows;
    int count;
} species_table_t;

/* What a world grows unless it is given another table. */
extern const species_table_t SPECIES;

#define GOLDEN_ANGLE 2.39996f

/* A size for this variant's age. */
static inline float growth_size(const growth_t *growth, range_t range) {
    return mixf(range.min, range.max, growth->maturity);
}

void grow_tree(const growth_t *growth);
void grow_conifer(const growth_t *growth);
void grow_tufts(const growth_t *growth);
void grow_cushion(const growth_t *growth);
void grow_rosette(const growth_t *growth);
void grow_shore_palm(const growth_t *growth);
void grow_canes(const growth_t *growth);

void grow_branching_coral(const growth_t *growth);
void grow_massive_coral(const growth_t *growth);
void grow_table_coral(const growth_t *growth);
void grow_sponges(const growth_t *growth);

void grow_climber(const growth_t *growth);
void grow_clinging(const growth_t *growth);
void grow_liana(const growth_t *growth);
void grow_perched(const growth_t *growth);
void grow_hanging_moss(const growth_t *growth);
void grow_fleece(const growth_t *growth);
void grow_brackets(const growth_t *growth);

void grow_baluster(const growth_t *growth);
void grow_statue(const growth_t *growth);
void grow_hanging_vine(const growth_t *growth);

void grow_log(const growth_t *growth);
void grow_roots(const growth_t *growth);
void grow_stones(const growth_t *growth);
void grow_cobbles(const growth_t *growth);
void grow_blocks(const growth_t *growth);
void grow_needle_litter(const growth_t *growth);
void grow_wrack(const growth_t *growth);
void grow_sticks(const growth_t *growth);
void grow_litter(const growth_t *growth);
void grow_dead_frond(const growth_t *growth);
void grow_mushrooms(const growth_t *growth);

/* One head of leaves round `axis`, at `size` times the lengths of `desc`. `trunk` may be NULL. */
void rosette_add_head(const growth_t *growth, const rosette_desc_t *desc, const stem_t *trunk, perch_t at,
                      v3_t axis, float size);
/* A short, lumpy spindle that reaches along `axis` each way: a stone, a nut or a shell. */
stem_t *spindle_add(const growth_t *growth, bark_t bark, v3_t centre, v3_t axis, float radius);
/* A root that snakes over the ground from `from`, and dives at its end. */
stem_t *root_add(skeleton_t *skeleton, node_t from, float heading, float length, bark_t bark, rng_t *rng);
