#include "flora/species.h"

/* clang-format off */
/* name, form, layer, variants, tallest, {abundance, light, wet, steep, patchiness} */
static const species_t ROWS[] = {
    {"buttressed-giant", grow_tree, LAYER_CANOPY, 2, 52, {0.07f, 0, 0, -0.5f, 0}, .tree = {
        {31, 37}, 0.0165f, BARK_PALE, .lumps = 0.2f, .crook = 0.025f, .lean = 0.02f, .crown_base = 0.7f,
        .limbs = 7, .spread = 0.28f, .elevation = 0.4f, .rise = 0.2f, .depth = 2, .forks = 3,
        BOUGH_LIGHT, {2.1f, 2.8f}, .sprigs = 5, .droop = 0.35f, .buttresses = 7, .buttress_height = 4.8f}},
    {"canopy-tree", grow_tree, LAYER_CANOPY, 3, 40, {1, 0, 0, 0, 0.4f}, .tree = {
        {18, 27}, 0.0085f, BARK_GREY, .lumps = 0.17f, .crook = 0.1f, .lean = 0.06f, .crown_base = 0.58f,
        .limbs = 8, .spread = 0.25f, .elevation = 0.5f, .rise = 0.25f, .depth = 2, .forks = 2,
        BOUGH_DARK, {1.8f, 2.5f}, .sprigs = 6, .droop = 0.5f, .flush = 0.015f, .buttresses = 5, .buttress_height = 1.5f}},
    {"rough-barked-tree", grow_tree, LAYER_CANOPY, 3, 38, {0.7f, 0, 0, 0.2f, 0.5f}, .tree = {
        {16, 25}, 0.0095f, BARK_FURROWED, .lumps = 0.14f, .crook = 0.15f, .lean = 0.1f, .crown_base = 0.52f,
        .limbs = 8, .spread = 0.26f, .elevation = 0.3f, .rise = 0.4f, .depth = 2, .forks = 2,
        BOUGH_WHORLED, {1.7f, 2.4f}, .sprigs = 6, .droop = 0.4f, .buttresses = 4, .buttress_height = 0.5f}},
    {"strangler-fig", grow_tree, LAYER_CANOPY, 2, 40, {0.07f, 0, 0.3f, 0, 0}, .tree = {
        {21, 26}, 0.016f, BARK_DARK, .lumps = 0.2f, .crook = 0.06f, .lean = 0.05f, .crown_base = 0.55f,
        .limbs = 7, .spread = 0.3f, .elevation = 0.35f, .rise = 0.3f, .depth = 2, .forks = 3,
        BOUGH_DARK, {1.7f, 2.3f}, .sprigs = 5, .droop = 0.5f, .lattice = 17}},

    {"pole-tree", grow_tree, LAYER_UNDERSTORY, 3, 22, {1, 0, 0, 0, 0.3f}, .tree = {
        {9, 15}, 0.0055f, BARK_PALE, .lumps = 0.14f, .crook = 0.19f, .lean = 0.16f, .crown_base = 0.52f,
        .limbs = 10, .spread = 0.16f, .elevation = 0.45f, .rise = 0.2f, .depth = 1, .forks = 1,
        BOUGH_DARK, {1.3f, 1.8f}, .sprigs = 4, .droop = 0.5f}},
    {"understory-tree", grow_tree, LAYER_UNDERSTORY, 3, 14, {1, 0, 0, 0, 0.5f}, .tree = {
        {5, 9}, 0.0068f, BARK_DARK, .lumps = 0.16f, .crook = 0.3f, .lean = 0.2f, .crown_base = 0.38f,
        .limbs = 12, .spread = 0.23f, .elevation = 0.55f, .rise = -0.1f, .depth = 1, .forks = 2,
        SPRIG_ELLIPTIC, {0.72f, 1.0f}, .sprigs = 4, .droop = 0.55f, .flush = 0.02f}},
    {"whorled-tree", grow_tree, LAYER_UNDERSTORY, 2, 12, {0.55f, 0.3f, 0, 0, 0.7f}, .tree = {
        {4.5f, 7.5f}, 0.0075f, BARK_GREY, .lumps = 0.1f, .crook = 0.26f, .lean = 0.16f, .crown_base = 0.45f,
        .limbs = 9, .spread = 0.24f, .elevation = 0.5f, .rise = 0.35f, .depth = 1, .forks = 2,
        SPRIG_WHORLED, {0.75f, 1.0f}, .sprigs = 3, .droop = 0.35f}},
    {"stilt-root-palm", grow_rosette, LAYER_UNDERSTORY, 2, 19, {0.3f, 0, 0.5f, 0, 0.7f}, .rosette = {
        {5, 9}, 0.065f, BARK_PALM, .stilts = 13, .leaves = 10, FROND_RATTAN, {2.1f, 2.6f}, {0.3f, 0.5f}, 0.025f,
        {0.0f, 1.3f}, .arch = 1.2f, .fold = 0.1f, .curl = 0.4f}},
    {"feather-palm", grow_rosette, LAYER_UNDERSTORY, 3, 15, {0.36f, 0.2f, 0.2f, 0, 0.7f}, .rosette = {
        {1.6f, 7}, 0.075f, BARK_PALM, .leaves = 13, FROND_PALM, {2.5f, 3.2f}, {0.4f, 0.7f}, 0.022f,
        {0.1f, 1.4f}, .arch = 1.25f, .fold = 0.15f, .curl = 0.5f, .dead = 1}},
    {"snag", grow_tree, LAYER_UNDERSTORY, 2, 13, {0.12f, 0, 0, 0, 0}, .dead = true, .tree = {
        {5, 9}, 0.011f, BARK_ROTTEN, .lumps = 0.3f, .crook = 0.16f, .lean = 0.5f, .crown_base = 0.7f,
        .limbs = 3, .spread = 0.15f, .elevation = 0.6f, .sprig = {2, 2}}},
    {"tree-fern", grow_rosette, LAYER_UNDERSTORY, 3, 8, {0.45f, 0.2f, 0.7f, 0.4f, 0.7f}, .rosette = {
        {1.6f, 4.2f}, 0.075f, BARK_FIBROUS, .leaves = 14, FROND_TREE_FERN, {1.6f, 2.1f}, {0.25f, 0.4f}, 0.012f,
        {0.3f, 1.1f}, .arch = 1.15f, .curl = 0.25f, .dead = 2}},
    {"bamboo", grow_canes, LAYER_UNDERSTORY, 2, 14, {0.12f, 0.5f, 0.3f, 0, 1}, .cane = {
        14, 0.5f, {8, 11}, 0.034f, BARK_BAMBOO, {1.3f, 1.55f}, .droop = 1.15f, .crook = 0.02f,
        SPRIG_BAMBOO, {0.95f, 1.35f}, .leaves = 18, .bare = 0.38f, .turn = 2.6f, .arch = 0.9f}},

    {"sapling", grow_tree, LAYER_SHRUB, 3, 7, {0.8f, 0, 0, 0, 0.7f}, .tree = {
        {1.7f, 4.4f}, 0.0058f, BARK_GREY, .crook = 0.17f, .lean = 0.15f, .crown_base = 0.35f,
        .limbs = 8, .spread = 0.12f, .elevation = 0.4f, .rise = -0.1f,
        .foliage = SPRIG_ELLIPTIC, {0.58f, 0.85f}, .sprigs = 3, .droop = 0.55f, .flush = 0.025f}},
    {"drooping-sapling", grow_tree, LAYER_SHRUB, 3, 6, {0.7f, -0.3f, 0, 0, 0.6f}, .tree = {
        {1.6f, 3.8f}, 0.005f, BARK_DARK, .crook = 0.2f, .lean = 0.2f, .crown_base = 0.36f,
        .limbs = 9, .spread = 0.12f, .elevation = 0.45f, .rise = -0.2f,
        .foliage = SPRIG_OBLONG, {0.58f, 0.8f}, .sprigs = 3, .droop = 0.7f, .flush = 0.03f}},
    {"pinnate-sapling", grow_canes, LAYER_SHRUB, 2, 5, {0.35f, 0.3f, 0, 0, 0.5f}, .cane = {
        1, 0, {1.8f, 3.6f}, 0.013f, BARK_GREY, {1.4f, 1.45f}, .crook = 0.09f,
        SPRIG_PINNATE, {0.65f, 0.95f}, .leaves = 18, .bare = 0.5f, .turn = GOLDEN_ANGLE, .arch = 0.8f}},
    {"small-leaved-shrub", grow_tree, LAYER_SHRUB, 2, 4.5f, {0.4f, 0.6f, 0, 0, 0.7f}, .tree = {
        {1.3f, 2.6f}, 0.005f, BARK_TWIG, .crook = 0.2f, .lean = 0.35f, .trunks = 3, .crown_base = 0.35f,
        .limbs = 5, .spread = 0.15f, .elevation = 0.5f,
        .foliage = SPRIG_SMALL, {0.52f, 0.72f}, .sprigs = 2, .droop = 0.5f, .flush = 0.02f}},
    {"pepper-shrub", grow_tree, LAYER_SHRUB, 3, 4, {0.5f, 0.7f, 0.2f, 0, 0.7f}, .tree = {
        {1.1f, 2.3f}, 0.005f, BARK_STALK, .crook = 0.25f, .lean = 0.35f, .trunks = 3, .crown_base = 0.4f,
        .limbs = 4, .spread = 0.15f, .elevation = 0.5f,
        .foliage = SPRIG_OVATE, {0.55f, 0.8f}, .sprigs = 2, .droop = 0.6f}},
    {"heart-leaved-sapling", grow_rosette, LAYER_SHRUB, 2, 5, {0.24f, 0.8f, 0.2f, 0, 0.8f}, .rosette = {
        {1.1f, 2.4f}, 0.014f, BARK_GREY, .clump = 3, .clump_radius = 0.3f, .leaves = 12, LEAF_HEART, {0.2f, 0.34f},
        {0.2f, 0.5f}, 0.004f, {-0.1f, 1.3f}, .tilt = 0.95f, .arch = 0.45f, .fold = 0.1f, .curl = 0.45f}},
    {"dracaena", grow_rosette, LAYER_SHRUB, 2, 4, {0.06f, 0, 0, 0, 0.8f}, .rosette = {
        {1.2f, 2.2f}, 0.014f, BARK_PALM, .clump = 3, .clump_radius = 0.3f, .leaves = 26, LEAF_LANCE, {0.4f, 0.7f},
        .elevation = {-0.3f, 1.35f}, .arch = 1.3f, .fold = 0.25f, .dead = 2}},
    {"dead-sapling", grow_tree, LAYER_SHRUB, 3, 7, {0.14f, -0.3f, 0, 0, 0.3f}, .dead = true, .tree = {
        {1.5f, 4.5f}, 0.004f, BARK_DARK, .crook = 0.3f, .lean = 0.55f, .crown_base = 0.4f,
        .limbs = 9, .spread = 0.25f, .elevation = 0.5f, .rise = -0.3f, .depth = 1, .forks = 2, .sprig = {0.4f, 0.4f}}},
    {"fan-palm", grow_rosette, LAYER_SHRUB, 2, 4, {0.26f, -0.2f, 0.2f, 0, 0.9f}, .rosette = {
        {0.1f, 0.6f}, 0.03f, BARK_FIBROUS, .leaves = 10, FROND_FAN, {0.42f, 0.55f}, {0.8f, 1.5f}, 0.008f,
        {0.7f, 1.5f}, .tilt = 1.0f, .arch = 0.2f, .fold = 0.12f}},
    {"young-palm", grow_rosette, LAYER_SHRUB, 3, 3.6f, {0.5f, -0.2f, 0, 0, 0.85f}, .rosette = {
        .leaves = 7, FROND_PALM, {1.3f, 1.9f}, {0.4f, 0.9f}, 0.011f,
        {0.9f, 1.5f}, .arch = 1.15f, .fold = 0.2f, .curl = 0.4f}},
    {"banana", grow_rosette, LAYER_SHRUB, 2, 6.5f, {0.03f, 1, 0.4f, 0, 0.9f}, .rosette = {
        {1.4f, 2.6f}, 0.085f, BARK_SHEATH, .clump = 2, .clump_radius = 0.6f, .leaves = 7, LEAF_BANANA, {1.6f, 2.1f},
        {0.3f, 0.5f}, 0.028f, {0.6f, 1.5f}, .arch = 1.25f, .fold = 0.15f, .curl = 0.9f, .dead = 1}},
    {"heliconia", grow_rosette, LAYER_SHRUB, 2, 4.2f, {0.05f, 0.9f, 0.4f, 0, 1}, .rosette = {
        .clump = 5, .clump_radius = 0.4f, .leaves = 3, LEAF_PADDLE, {0.95f, 1.3f}, {1.1f, 1.8f}, 0.014f,
        {1.25f, 1.5f}, .tilt = 0.25f, .arch = 1.2f, .fold = 0.3f, .curl = 0.3f, .flowers = 3}},
    {"ginger", grow_canes, LAYER_SHRUB, 2, 2.8f, {0.3f, 0.7f, 0.3f, 0, 0.9f}, .cane = {
        9, 0.25f, {1.2f, 2.1f}, 0.008f, BARK_STALK, {1.1f, 1.5f}, .droop = 0.75f, .crook = 0.02f,
        LEAF_LANCE, {0.3f, 0.42f}, .leaves = 12, .bare = 0.25f, .arch = 0.75f}},
    {"fallen-log", grow_log, LAYER_SHRUB, 3, 1.6f, {0.035f, 0, 0, -0.8f, 0}, .dead = true,
        .debris = {{3, 7}, {0.11f, 0.27f}, 3}},
    {"boulder", grow_stones, LAYER_SHRUB, 3, 1.4f, {0.045f, 0, 0.9f, 0.9f, 0.8f}, .dead = true,
        .debris = {{0, 0.9f}, {0.3f, 0.75f}, 3}},

    {"ground-fern", grow_rosette, LAYER_HERB, 3, 1.7f, {1, 0, 0.4f, 0.3f, 0.7f}, .rosette = {
        .leaves = 10, FROND_FERN, {0.7f, 1.05f}, .elevation = {0.7f, 1.35f}, .arch = 1.6f, .curl = 0.2f, .dead = 1}},
    {"sword-fern", grow_rosette, LAYER_HERB, 2, 1.6f, {0.5f, 0.4f, 0, 0.3f, 0.9f}, .rosette = {
        .leaves = 13, FROND_SWORD, {0.55f, 0.85f}, .elevation = {0.7f, 1.45f}, .arch = 1.6f}},
    {"elephant-ear", grow_rosette, LAYER_HERB, 3, 2.3f, {0.09f, 0.6f, 0.8f, 0, 0.9f}, .rosette = {
        .leaves = 5, LEAF_ELEPHANT_EAR, {0.34f, 0.6f}, {0.7f, 1.35f}, 0.014f,
        {1.0f, 1.5f}, .tilt = 1.65f, .arch = 0.7f, .fold = 0.42f, .curl = 0.7f}},
    {"prayer-plant", grow_rosette, LAYER_HERB, 2, 1.1f, {0.25f, -0.4f, 0.3f, 0, 1}, .rosette = {
        .leaves = 9, LEAF_STRIPED, {0.2f, 0.3f}, {0.15f, 0.5f}, 0.004f,
        {0.9f, 1.5f}, .tilt = 0.75f, .arch = 0.6f, .fold = 0.2f, .curl = 0.3f}},
    {"melastome", grow_canes, LAYER_HERB, 3, 1.8f, {0.7f, 0.4f, 0, 0, 0.7f}, .cane = {
        5, 0.12f, {0.5f, 1.0f}, 0.004f, BARK_TWIG, {0.9f, 1.5f}, .droop = 0.2f, .crook = 0.15f,
        LEAF_QUILTED, {0.13f, 0.21f}, .leaves = 9, .bare = 0.35f, .turn = GOLDEN_ANGLE, .arch = 0.7f}},
    {"young-tree", grow_canes, LAYER_HERB, 4, 2.2f, {1.2f, -0.1f, 0, 0, 0.4f}, .cane = {
        1, 0, {0.55f, 1.3f}, 0.005f, BARK_TWIG, {1.3f, 1.45f}, .crook = 0.15f,
        SPRIG_ELLIPTIC, {0.46f, 0.7f}, .leaves = 5, .bare = 0.35f, .turn = GOLDEN_ANGLE, .arch = 0.5f}},
    {"rattan", grow_rosette, LAYER_HERB, 2, 1.9f, {0.35f, -0.3f, 0, 0, 0.6f}, .rosette = {
        .leaves = 5, FROND_RATTAN, {0.55f, 0.8f}, {0.2f, 0.45f}, 0.004f,
        {0.9f, 1.45f}, .tilt = 0.2f, .arch = 1.0f, .fold = 0.1f}},
    {"dead-frond", grow_dead_frond, LAYER_HERB, 2, 1.0f, {0.05f, 0, 0, 0, 0.6f}, .dead = true,
        .debris = {{1.4f, 2.2f}}},
    {"roots", grow_roots, LAYER_HERB, 4, 0.25f, {0.12f, 0, 0, 0, 0.9f}, .dead = true, .trodden = true,
        .debris = {{2.4f, 4.2f}, {0.035f, 0.07f}, 3}},

    {"seedling", grow_canes, LAYER_COVER, 4, 0.7f, {1, -0.1f, 0, 0, 0.5f}, .cane = {
        3, 0.22f, {0.14f, 0.42f}, 0.003f, BARK_STALK, {1.3f, 1.5f}, .crook = 0.15f,
        LEAF_OBLONG, {0.1f, 0.19f}, .leaves = 5, .bare = 0.55f, .turn = GOLDEN_ANGLE, .arch = 0.7f}},
    {"soft-herb", grow_canes, LAYER_COVER, 3, 0.8f, {0.8f, 0.6f, 0, 0, 0.8f}, .cane = {
        6, 0.2f, {0.16f, 0.42f}, 0.0026f, BARK_STALK, {0.9f, 1.5f}, .crook = 0.15f,
        LEAF_OVATE, {0.06f, 0.115f}, .leaves = 5, .bare = 0.35f, .turn = GOLDEN_ANGLE, .arch = 0.6f}},
    {"creeper", grow_canes, LAYER_COVER, 3, 0.45f, {0.5f, -0.2f, 0.3f, 0.3f, 0.9f}, .cane = {
        4, 0.05f, {0.3f, 0.5f}, 0.0026f, BARK_STALK, {0.55f, 0.8f}, .droop = 0.7f, .crook = 0.12f,
        LEAF_HEART, {0.06f, 0.115f}, .leaves = 5, .bare = 0.15f, .turn = GOLDEN_ANGLE, .arch = 0.4f}},
    {"small-fern", grow_rosette, LAYER_COVER, 3, 0.6f, {0.8f, 0, 0.5f, 0.3f, 0.8f}, .rosette = {
        .leaves = 6, FROND_FERN, {0.24f, 0.42f}, .elevation = {0.55f, 1.2f}, .arch = 1.1f}},
    {"sedge", grow_rosette, LAYER_COVER, 3, 0.8f, {0.22f, 0.9f, 0.5f, 0, 0.8f}, .rosette = {
        .leaves = 20, LEAF_GRASS, {0.28f, 0.55f}, .elevation = {0.75f, 1.5f}, .arch = 1.6f, .fold = 0.4f, .dead = 2}},
    {"mushrooms", grow_mushrooms, LAYER_COVER, 2, 0.2f, {0.012f, -0.6f, 0.4f, 0, 0.5f},
        .debris = {{0.04f, 0.1f}, {0.01f, 0.03f}, 6}},

    {"leaf-litter", grow_litter, LAYER_LITTER, 5, 0.2f, {1, 0, -0.2f, -0.3f, 0}, .dead = true,
        .debris = {{0.07f, 0.21f}, {0, 0.36f}, 20}},
    {"stray-leaves", grow_litter, LAYER_LITTER, 5, 0.2f, {0.26f, 0, 0, 0, 0.3f}, .dead = true, .trodden = true,
        .debris = {{0.06f, 0.19f}, {0, 0.33f}, 10}},
    {"sticks", grow_sticks, LAYER_LITTER, 4, 0.1f, {0.1f, 0, 0, 0, 0.3f}, .dead = true, .trodden = true,
        .debris = {{0.2f, 0.75f}, {0.003f, 0.009f}, 2}},
    {"pebbles", grow_stones, LAYER_LITTER, 4, 0.15f, {0.075f, 0, 0.95f, 0.5f, 0.6f}, .dead = true, .trodden = true,
        .debris = {{0, 0.3f}, {0.02f, 0.06f}, 5}},

    {"split-leaf-aroid", grow_climber, LAYER_GUEST, 1, 14, {0.3f, 0.3f}, .guest = {
        {15, 60}, {3, 9}, 2, LEAF_SPLIT, {0.2f, 0.58f}}},
    {"heart-leaf-climber", grow_climber, LAYER_GUEST, 1, 14, {0.5f}, .guest = {
        {8, 60}, {3, 9}, 3, LEAF_HEART, {0.08f, 0.19f}}},
    {"liana", grow_liana, LAYER_GUEST, 1, 50, {0.62f}, .guest = {
        {11, 60}, {4, 11}, 5, SPRIG_OVATE, {0.6f, 0.9f}}},
    {"thin-vine", grow_liana, LAYER_GUEST, 1, 22, {0.4f, 0.5f}, .guest = {
        {5, 17}, {3, 6}, 3, SPRIG_SMALL, {0.45f, 0.75f}}},
    {"bromeliad", grow_perched, LAYER_GUEST, 1, 50, {0.2f, 0, 0.4f}, .guest = {
        {8, 60}, {2.4f, 8}, 4, .rosette = {
            .leaves = 20, LEAF_STRAP, {0.32f, 0.5f}, .elevation = {0.45f, 1.4f}, .arch = 1.1f, .fold = 0.55f}}},
    {"birds-nest-fern", grow_perched, LAYER_GUEST, 1, 50, {0.2f, 0, 0.4f}, .guest = {
        {15, 60}, {2.8f, 8}, 2, .rosette = {
            .leaves = 17, LEAF_TONGUE, {0.8f, 1.1f}, .elevation = {0.6f, 1.2f}, .arch = 0.8f, .fold = 0.25f, .dead = 3}}},
    {"hanging-moss", grow_hanging_moss, LAYER_GUEST, 1, 22, {0.3f, 0, 0.9f}, .guest = {
        {4, 11}, {2.4f, 12}, 110, LEAF_MOSS, {0.2f, 0.75f}}},
    {"filmy-fern", grow_fleece, LAYER_GUEST, 1, 7, {0.7f, 0, 0.3f}, .guest = {
        {5, 60}, {0.4f, 4.5f}, 14, LEAF_PINNA, {0.06f, 0.14f}}},
    {"bracket-fungus", grow_brackets, LAYER_GUEST, 1, 4, {0.07f, 0, 0.4f}, .guest = {
        {15, 29}, {0.7f, 1.7f}, 9, .length = {0.04f, 0.11f}}},

    {"hanging-vine", grow_hanging_vine, LAYER_RUIN, 3, 0.6f, .cane = {
        6, 0, {1.4f, 3.2f}, 0.005f, BARK_VINE, .crook = 0.42f, .foliage = LEAF_HEART, {0.06f, 0.13f}, .leaves = 11, .arch = 0.4f}},
    {"vine-curtain", grow_hanging_vine, LAYER_RUIN, 3, 1.2f, .cane = {
        9, 0, {2.6f, 6.5f}, 0.009f, BARK_VINE, .crook = 0.1f, .foliage = SPRIG_OBLONG, {0.5f, 0.85f}, .leaves = 3, .arch = 0.9f}},
    {"creeper-curtain", grow_hanging_vine, LAYER_RUIN, 2, 1.2f, .cane = {
        8, 0, {3.5f, 8}, 0.007f, BARK_VINE, .crook = 0.07f, .foliage = SPRIG_SMALL, {0.4f, 0.7f}, .leaves = 3, .arch = 1.2f}},
    {"hanging-roots", grow_hanging_vine, LAYER_RUIN, 2, 1.2f, .dead = true, .cane = {
        6, 0, {5, 11}, 0.015f, BARK_DARK, .crook = 0.24f}},
    {"baluster", grow_baluster, LAYER_RUIN, 1, 1.4f, .dead = true, .debris = {{1.2f, 1.2f}, {0.052f, 0.092f}}},
    /* Its variants are grown on the masonry itself. */
    {"temple-fig", grow_tree, LAYER_RUIN, 0, 45, .tree = {
        {17, 21}, 0.028f, BARK_FIG, .lumps = 0.3f, .crook = 0.2f, .lean = 0.16f, .crown_base = 0.5f,
        .limbs = 9, .spread = 0.32f, .elevation = 0.55f, .rise = 0.25f, .depth = 2, .forks = 3,
        BOUGH_LIGHT, {1.6f, 2.2f}, .sprigs = 5, .droop = 0.5f}},
};
/* clang-format on */

const species_table_t SPECIES = {ROWS, COUNT(ROWS)};
