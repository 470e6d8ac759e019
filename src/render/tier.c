#include "render/tier.h"

/* clang-format off */
const tier_t TIERS[TIER_COUNT] = {
    /*                          scale   detail level cover  trees rings tile  leaf card  near shadow  cached  taps            drops  figures */
    [TIER_LOW]    = {"low",    0.5f,   0.34f, 1,    14.5f, 480,  22,   352,  224, 112,  512,  7,     1024,   4,  4,  6,  6,  16000, 576,  4},
    [TIER_MEDIUM] = {"medium", 0.67f,  0.68f, 0,    18,    680,  32,   400,  352, 224,  1024, 10,    2048,   6,  6,  10, 12, 32000, 704,  7},
    [TIER_HIGH]   = {"high",   0.875f, 1.0f,  0,    24,    850,  40,   928,  480, 256,  1024, 12,    2048,   8,  10, 16, 20, 48000, 1280, 10},
    [TIER_ULTRA]  = {"ultra",  1.0f,   1.6f,  0,    30,    950,  40,   1024, 1024, 512, 2048, 18,    4096,   12, 16, 24, 32, 96000, 1536, 16},
};
/* clang-format on */
