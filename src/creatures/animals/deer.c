/* A chital, 0.8 m at the shoulder. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BEAST_BONES] = {
    [BEAST_BODY]        = {{0, 640, -60}, -1},
    [BEAST_CHEST]       = {{0, 680, 20}, BEAST_BODY},
    [BEAST_RUMP]        = {{0, 690, -150}, BEAST_BODY},
    [BEAST_BELLY]       = {{0, 640, -60}, BEAST_BODY},
    [BEAST_NECK]        = {{0, 705, 300}, BEAST_CHEST},
    [BEAST_NAPE]        = {{0, 880, 462}, BEAST_NECK},
    [BEAST_HEAD]        = {{0, 1020, 548}, BEAST_NAPE},
    [BEAST_JAW]         = {{0, 1000, 630}, BEAST_HEAD},
    [BEAST_HORNS]       = {{0, 1060, 590}, BEAST_HEAD},
    [BEAST_TAIL]        = {{0, 750, -455}, BEAST_RUMP},
    [BEAST_TAIL_MIDDLE] = {{0, 690, -498}, BEAST_TAIL},
    [BEAST_TAIL_TIP]    = {{0, 610, -508}, BEAST_TAIL_MIDDLE},
    [BEAST_EAR]         = {{38, 1072, 562}, BEAST_HEAD},
    [BEAST_SHOULDER]    = {{70, 720, 255}, BEAST_CHEST},
    [BEAST_ARM]         = {{80, 505, 200}, BEAST_SHOULDER},
    [BEAST_FOREARM]     = {{68, 280, 238}, BEAST_ARM},
    [BEAST_HAND]        = {{62, 82, 225}, BEAST_FOREARM},
    [BEAST_HIP]         = {{70, 710, -350}, BEAST_RUMP},
    [BEAST_LEG]         = {{88, 535, -295}, BEAST_HIP},
    [BEAST_SHIN]        = {{76, 335, -462}, BEAST_LEG},
    [BEAST_FOOT]        = {{72, 86, -428}, BEAST_SHIN},
};

static const ring_t TRUNK[] = {
    {{0, 1065, 574}, 1,   1,   1,   ON(BEAST_HEAD)},
    {{0, 1035, 556}, 45,  48,  58,  BY(BEAST_HEAD, BEAST_NAPE)},
    {{0, 968, 516},  50,  60,  72,  ON(BEAST_NAPE)},
    {{0, 884, 464},  56,  74,  90,  BY(BEAST_NAPE, BEAST_NECK)},
    {{0, 796, 402},  68,  92,  120, ON(BEAST_NECK)},
    {{0, 715, 325},  88,  112, 168, BY(BEAST_NECK, BEAST_CHEST)},
    {{0, 662, 205},  104, 146, 216, ON(BEAST_CHEST)},
    {{0, 630, 50},   134, 150, 204, BY(BEAST_CHEST, BEAST_BELLY)},
    {{0, 622, -110}, 150, 158, 186, ON(BEAST_BELLY)},
    {{0, 655, -260}, 122, 152, 132, BY(BEAST_BELLY, BEAST_RUMP)},
    {{0, 672, -375}, 100, 130, 116, ON(BEAST_RUMP)},
    {{0, 665, -450}, 68,  88,  96,  ON(BEAST_RUMP)},
    {{0, 660, -484}, 1,   1,   1,   ON(BEAST_RUMP)},
};

static const ring_t SKULL[] = {
    {{0, 978, 786},  1,   1,   1,   ON(BEAST_HEAD)},
    {{0, 979, 781},  15,  14,  10,  ON(BEAST_HEAD)},
    {{0, 984, 760},  21,  21,  15,  ON(BEAST_HEAD)},
    {{0, 1000, 716}, 24,  28,  24,  ON(BEAST_HEAD)},
    {{0, 1020, 666}, 39,  42,  42,  ON(BEAST_HEAD)},
    {{0, 1036, 618}, 54,  54,  62,  ON(BEAST_HEAD)},
    {{0, 1042, 572}, 49,  52,  62,  ON(BEAST_HEAD)},
    {{0, 1038, 534}, 28,  30,  38,  ON(BEAST_HEAD)},
    {{0, 1036, 524}, 1,   1,   1,   ON(BEAST_HEAD)},
};

static const ring_t JAW[] = {
    {{0, 962, 772},  1,   1,   1,   ON(BEAST_JAW)},
    {{0, 964, 762},  14,  9,   9,   ON(BEAST_JAW)},
    {{0, 974, 715},  19,  14,  13,  ON(BEAST_JAW)},
    {{0, 990, 650},  31,  24,  22,  ON(BEAST_JAW)},
    {{0, 1005, 600}, 30,  24,  24,  ON(BEAST_HEAD)},
};

/* A front that reaches backwards hollows it. */
static const ring_t EAR[] = {
    {{28, 1060, 564},  12,  10,  12,  ON(BEAST_HEAD)},
    {{52, 1082, 562},  17,  2,   17,  ON(BEAST_EAR)},
    {{84, 1110, 560},  32,  -14, 22,  ON(BEAST_EAR)},
    {{116, 1140, 556}, 29,  -10, 16,  ON(BEAST_EAR)},
    {{140, 1164, 550}, 14,  -2,  6,   ON(BEAST_EAR)},
    {{147, 1173, 548}, 1,   1,   1,   ON(BEAST_EAR)},
};

static const ring_t FORELEG[] = {
    {{62, 0, 246},   1,   1,   1,   ON(BEAST_HAND)},
    {{62, 2, 246},   18,  28,  18,  ON(BEAST_HAND)},
    {{62, 32, 238},  16,  18,  17,  ON(BEAST_HAND)},
    {{62, 56, 231},  13,  14,  15,  ON(BEAST_HAND)},
    {{62, 84, 225},  17,  16,  22,  BY(BEAST_HAND, BEAST_FOREARM)},
    {{63, 128, 228}, 12,  13,  16,  ON(BEAST_FOREARM)},
    {{66, 236, 234}, 12,  13,  16,  ON(BEAST_FOREARM)},
    {{68, 280, 238}, 20,  22,  21,  BY(BEAST_FOREARM, BEAST_ARM)},
    {{70, 324, 233}, 17,  19,  20,  ON(BEAST_ARM)},
    {{76, 410, 222}, 26,  35,  34,  ON(BEAST_ARM)},
    {{78, 495, 212}, 34,  50,  58,  BY(BEAST_ARM, BEAST_SHOULDER)},
    {{70, 585, 246}, 44,  92,  92,  ON(BEAST_SHOULDER)},
    {{50, 690, 246}, 46,  70,  84,  BY(BEAST_SHOULDER, BEAST_CHEST)},
    {{20, 775, 232}, 14,  24,  30,  ON(BEAST_CHEST)},
};

static const ring_t HINDLEG[] = {
    {{72, 0, -406},   1,   1,   1,   ON(BEAST_FOOT)},
    {{72, 2, -406},   17,  27,  17,  ON(BEAST_FOOT)},
    {{72, 32, -414},  16,  17,  16,  ON(BEAST_FOOT)},
    {{72, 58, -421},  13,  14,  15,  ON(BEAST_FOOT)},
    {{72, 88, -428},  17,  16,  22,  BY(BEAST_FOOT, BEAST_SHIN)},
    {{73, 136, -433}, 12,  14,  17,  ON(BEAST_SHIN)},
    {{75, 272, -453}, 12,  17,  19,  ON(BEAST_SHIN)},
    {{76, 338, -462}, 19,  27,  38,  BY(BEAST_SHIN, BEAST_LEG)},
    {{78, 388, -438}, 15,  30,  38,  ON(BEAST_LEG)},
    {{82, 458, -388}, 27,  54,  58,  ON(BEAST_LEG)},
    {{84, 540, -346}, 44,  100, 98,  BY(BEAST_LEG, BEAST_HIP)},
    {{72, 635, -346}, 60,  136, 132, ON(BEAST_HIP)},
    {{52, 720, -346}, 60,  120, 112, BY(BEAST_HIP, BEAST_RUMP)},
    {{24, 786, -340}, 20,  50,  50,  ON(BEAST_RUMP)},
};

static const ring_t SCUT[] = {
    {{0, 762, -425}, 20,  14,  14,  ON(BEAST_RUMP)},
    {{0, 738, -474}, 20,  14,  14,  ON(BEAST_TAIL)},
    {{0, 670, -503}, 25,  15,  14,  ON(BEAST_TAIL_MIDDLE)},
    {{0, 590, -508}, 18,  12,  10,  ON(BEAST_TAIL_TIP)},
    {{0, 535, -502}, 1,   1,   1,   ON(BEAST_TAIL_TIP)},
};

static const ring_t BEAM[] = {
    {{24, 1075, 604},  13,  13,  13,  ON(BEAST_HORNS)},
    {{37, 1112, 590},  14,  14,  14,  ON(BEAST_HORNS)},
    {{41, 1122, 585},  20,  20,  20,  ON(BEAST_HORNS)},
    {{52, 1150, 570},  14,  14,  14,  ON(BEAST_HORNS)},
    {{135, 1270, 490}, 13,  13,  13,  ON(BEAST_HORNS)},
    {{190, 1410, 460}, 12,  12,  12,  ON(BEAST_HORNS)},
    {{200, 1530, 495}, 9,   9,   9,   ON(BEAST_HORNS)},
    {{170, 1630, 565}, 1,   1,   1,   ON(BEAST_HORNS)},
};

static const ring_t BROW[] = {
    {{46, 1138, 578}, 12,  12,  12,  ON(BEAST_HORNS)},
    {{66, 1172, 644}, 9,   9,   9,   ON(BEAST_HORNS)},
    {{78, 1260, 684}, 1,   1,   1,   ON(BEAST_HORNS)},
};

static const ring_t TINE[] = {
    {{184, 1385, 462}, 10,  10,  10,  ON(BEAST_HORNS)},
    {{150, 1440, 424}, 8,   8,   8,   ON(BEAST_HORNS)},
    {{126, 1510, 412}, 1,   1,   1,   ON(BEAST_HORNS)},
};

static const ring_t EYE[] = BALL(39, 1043, 643, 15, BEAST_HEAD);

static const loft_t PARTS[] = {
    {RINGS(TRUNK), .paint = PAINT_BODY, .columns = 30, .row_height = 28, .fineness = 8, .fur = 15},
    {RINGS(SKULL), .paint = PAINT_FACE,
     .columns = 18, .row_height = 14, .fineness = 14, .fur = 8, .fillet = 24},
    {RINGS(JAW), .paint = PAINT_FACE, .columns = 8, .row_height = 30, .fineness = 8, .fur = 8},
    {RINGS(EAR), .paint = PAINT_TUFT, .flags = PART_PAIRED,
     .columns = 10, .row_height = 22, .fineness = 9, .fur = 12},
    {RINGS(FORELEG), .paint = PAINT_LEG, .flags = LEG,
     .columns = 14, .row_height = 32, .fineness = 7, .fur = 12, .fillet = 46},
    {RINGS(HINDLEG), .paint = PAINT_LEG, .flags = LEG,
     .columns = 16, .row_height = 32, .fineness = 7, .fur = 12, .fillet = 46},
    {RINGS(SCUT), .paint = PAINT_TAIL, .columns = 8, .row_height = 40, .fineness = 5, .fur = 30},
    {RINGS(BEAM), .paint = PAINT_HORN, .flags = PART_PAIRED, .columns = 6, .row_height = 50, .fineness = 4},
    {RINGS(BROW), .paint = PAINT_HORN, .flags = PART_PAIRED, .columns = 5, .row_height = 40, .fineness = 3},
    {RINGS(TINE), .paint = PAINT_HORN, .flags = PART_PAIRED, .columns = 5, .row_height = 50, .fineness = 3},
    EYES(EYE),
};

static const mark_t COAT[] = {
    /* Rufous above, and greyer down the legs and up the neck. */
    {.colour = 0x523D2B, .roughness = 82},
    {{0, 200, 0}, {0, 380, 0}, .colour = 0x5E4D39, .blur = 45},
    {{0, 950, 520}, {0, 230, 170}, .colour = 0x54463A, .blur = 60, .roughness = 96},
    {.colour = 0x463222, .pattern = PATTERN_MOTTLED, .grain = 90, .sheer = 60},
    {{0, 720, -60}, {0, 0, 0}, .colour = 0x3E2C1E, .facing = 1, .sheer = 55, .on = ONLY(BODY) | ONLY(LEG)},
    {{0, 690, -90}, {0, 195, 440}, .colour = 0x968A76, .pattern = PATTERN_SPOTTED, .grain = 38, .sheer = 28,
     .blur = 14, .on = ONLY(BODY) | ONLY(LEG)},
    {{0, 800, -20}, {19, 75, 0}, .colour = 0x211913, .blur = 70, .sheer = 15, .relief = 30, .on = ONLY(BODY)},
    /* White below. */
    {{0, 400, -70}, {0, 92, 370}, .colour = 0xB0A694, .blur = 45, .sheer = 10, .roughness = 94,
     .on = ONLY(BODY)},
    {{0, 460, 0}, {0, 220, 0}, .colour = 0xB0A694, .inner = 1, .sheer = 20, .blur = 40, .on = ONLY(LEG)},
    {{0, 925, 580}, {0, 85, 62}, .tilt = -30, .colour = 0x9E9585, .blur = 70, .sheer = 15, .on = ONLY(BODY)},
    {{0, 620, -485}, {60, 120, 45}, .colour = 0xB0A694, .blur = 40},
    {{0, 0, 0}, {0, 130, 0}, .colour = 0x45382A, .blur = 70},
    {{0, 0, 0}, {0, 38, 0}, .colour = 0x1C1916, .roughness = 45},
    /* Shoulder, triceps and haunch stand out between furrows. */
    {{110, 620, 250}, {70, 115, 58}, .tilt = -18, .relief = 90, .blur = 90},
    {{110, 540, 175}, {60, 55, 50}, .relief = 80, .blur = 90},
    {{120, 610, 112}, {70, 120, 22}, .tilt = 10, .relief = -70, .blur = 100, .colour = 0x30241A, .sheer = 70},
    {{130, 620, -330}, {70, 120, 80}, .relief = 70, .blur = 90},
    {{130, 590, -222}, {70, 120, 20}, .tilt = -8, .relief = -80, .blur = 100, .colour = 0x30241A,
     .sheer = 65},
    {{120, 590, -415}, {60, 120, 12}, .tilt = 14, .relief = -45, .blur = 100, .colour = 0x30241A,
     .sheer = 75},
    {{110, 705, -185}, {70, 48, 50}, .relief = -130, .blur = 100, .colour = 0x30241A, .sheer = 80},
    {{80, 772, -268}, {36, 28, 34}, .relief = 80, .blur = 90},
    {{140, 620, -10}, {70, 100, 130}, .pattern = PATTERN_BARRED, .grain = 42, .relief = 16, .blur = 70},
    {{60, 850, 462}, {50, 140, 12}, .tilt = 36, .relief = -50, .blur = 100, .colour = 0x30241A, .sheer = 80},
    {{76, 385, -452}, {0, 40, 10}, .tilt = -28, .relief = -50, .blur = 90, .colour = 0x30241A, .sheer = 70},
    /* The face. */
    {{0, 1075, 670}, {40, 46, 120}, .tilt = -25, .colour = 0x30261E, .blur = 70, .sheer = 20,
     .on = ONLY(FACE)},
    {{0, 955, 700}, {0, 26, 110}, .tilt = -16, .colour = 0xB0A694, .blur = 35, .sheer = 10, .on = ONLY(FACE)},
    {{48, 1043, 643}, {24, 16, 26}, .tilt = -20, .colour = 0xA09178, .blur = 50, .sheer = 35,
     .on = ONLY(FACE)},
    {{48, 1042, 647}, {22, 12, 27}, .tilt = -22, .colour = 0x17120F, .blur = 25, .roughness = 50,
     .on = ONLY(FACE)},
    {{0, 986, 756}, {0, 18, 12}, .colour = 0x2B221B, .blur = 60, .sheer = 20, .on = ONLY(FACE)},
    {{0, 982, 786}, {0, 14, 15}, .colour = 0x121111, .roughness = 30, .on = ONLY(FACE)},
    {{100, 1124, 566}, {36, 42, 16}, .colour = 0x9C917F, .blur = 30, .roughness = 100, .on = ONLY(TUFT)},
    {{92, 1116, 556}, {20, 30, 14}, .colour = 0x33271F, .blur = 60, .on = ONLY(TUFT)},
    {{0, 620, -490}, {0, 130, 14}, .colour = 0xB8AF9E, .roughness = 100, .on = ONLY(TAIL)},
    {.colour = 0x3C3024, .roughness = 60, .on = ONLY(HORN)},
    {.colour = 0x211811, .pattern = PATTERN_STREAKED, .grain = 9, .sheer = 25, .relief = -30,
     .on = ONLY(HORN)},
    {{0, 1650, 0}, {0, 190, 0}, .colour = 0x968870, .blur = 80, .on = ONLY(HORN)},
    IRIS(0x17100B),
};
/* clang-format on */

const figure_model_t DEER_MODEL = {
    .name = "deer",
    SKELETON_OF(SKELETON, BEAST_EAR),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 1.7f,
    .life = 1,
};
