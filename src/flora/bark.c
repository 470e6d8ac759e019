#include "flora/bark.h"

#include "shared.h"

_Static_assert(BARK_COUNT <= BARK_KIND_MAX, "the shaders' table is too short");

/* clang-format off */
const bark_desc_t BARKS[BARK_COUNT] = {
    /*                  tile                metres  colour                    contr. rough  lichen moss */
    [BARK_PALE]     = {TILE_SMOOTH_BARK,   0.85f, {0.160f, 0.135f, 0.095f}, 1.0f, 0.75f, 0.65f, 0.45f},
    [BARK_GREY]     = {TILE_SMOOTH_BARK,   0.9f, {0.120f, 0.098f, 0.066f}, 1.0f, 0.70f, 0.60f, 0.50f},
    [BARK_DARK]     = {TILE_SMOOTH_BARK,   0.7f, {0.085f, 0.065f, 0.044f}, 1.0f, 0.70f, 0.40f, 0.65f},
    [BARK_FURROWED] = {TILE_FURROWED_BARK, 1.3f, {0.150f, 0.105f, 0.070f}, 1.0f, 0.85f, 0.40f, 0.55f},
    [BARK_PALM]     = {TILE_RINGED_BARK,   0.7f, {0.125f, 0.115f, 0.078f}, 1.0f, 0.70f, 0.55f, 0.40f},
    [BARK_BAMBOO]   = {TILE_RINGED_BARK,   2.8f, {0.150f, 0.185f, 0.045f}, 0.7f, 0.35f, 0.22f, 0.10f},
    [BARK_FIBROUS]  = {TILE_FURROWED_BARK, 0.3f, {0.105f, 0.068f, 0.038f}, 1.0f, 0.95f, 0.00f, 0.50f},
    [BARK_STALK]    = {TILE_SMOOTH_BARK,   0.7f, {0.130f, 0.190f, 0.045f}, 0.5f, 0.40f, 0.00f, 0.00f},
    [BARK_SHEATH]   = {TILE_FURROWED_BARK, 2.0f, {0.190f, 0.190f, 0.065f}, 0.9f, 0.45f, 0.00f, 0.10f},
    [BARK_TWIG]     = {TILE_SMOOTH_BARK,   0.4f, {0.150f, 0.125f, 0.060f}, 0.8f, 0.70f, 0.25f, 0.15f},
    [BARK_VINE]     = {TILE_FURROWED_BARK, 0.4f, {0.150f, 0.115f, 0.072f}, 0.8f, 0.80f, 0.40f, 0.45f},
    [BARK_ROOT]     = {TILE_FURROWED_BARK, 0.55f, {0.240f, 0.175f, 0.110f}, 1.0f, 0.70f, 0.00f, 0.02f},
    [BARK_ROTTEN]   = {TILE_FURROWED_BARK, 0.55f, {0.130f, 0.085f, 0.050f}, 1.1f, 0.80f, 0.30f, 0.42f},
    [BARK_STONE]    = {TILE_ROCK,          1.2f, {0.210f, 0.185f, 0.150f}, 1.0f, 0.60f, 0.45f, 0.30f},
    [BARK_FUNGUS]   = {TILE_SMOOTH_BARK,   0.2f, {0.600f, 0.470f, 0.300f}, 0.4f, 0.55f, 0.00f, 0.00f},
    [BARK_BRACKET]  = {TILE_RINGED_BARK,   0.15f, {0.480f, 0.210f, 0.060f}, 1.0f, 0.55f, 0.00f, 0.00f},
    [BARK_FIG]      = {TILE_SMOOTH_BARK,   0.6f, {0.300f, 0.265f, 0.210f}, 1.5f, 0.65f, 0.30f, 0.33f},
    [BARK_SANDSTONE] = {TILE_SANDSTONE,    1.2f, {0.170f, 0.155f, 0.125f}, 0.9f, 0.85f, 0.45f, 0.10f},
};
/* clang-format on */
