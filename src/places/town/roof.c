#include "places/town/house.h"

static const finish_t STACKS[] = {FINISH(BRICK, 0x7e5240), FINISH(RUBBLE, 0x7a7060),
                                  FINISH(PLASTER, 0x9a9280)};

/* The last tiles of each course at a verge, or the steps of a gable there, and the rafters' ends. */
static void make_rough_edges(maker_t maker, const house_look_t *look, float end, v3_t eaves, float top) {
    const v3_t run = v3(0, top - eaves.y, -eaves.z);
    const int count = (int)(v3_length(run) / (look->crow_stepped ? 0.62f : 0.5f));
    if (look->crow_stepped) maker.finish = look->wall;
    for (int i = 0; i < 2 * count; i++) {
        const float side = i & 1 ? 1 : -1, astray = maker_any(&maker, 0, 0.04f);
        const v3_t from = v3_step(eaves, run, (float)(i >> 1) / (float)count),
                   to = v3_step(from, run, 1 / (float)count);
        if (look->crow_stepped && i > 1)
            make_box(&maker, side * (end - 0.2f), side * (end + 0.11f), from.y - 0.3f, to.y + 0.1f + astray,
                     to.z - 0.01f, from.z);
        if (look->crow_stepped) continue;
        prop_piece_t *tile = make_beam(&maker, side * (end + astray - 0.09f), from.y + 0.04f + astray, from.z,
                                       side * (end - 0.09f), to.y, to.z, 0.022f);
        tile->axes[0] = v3_scale(tile->axes[0], 5);
    }
    maker.finish = OAK;
    for (float x = 0.4f - end; x < end - 0.3f; x += 0.7f)
        make_beam(&maker, x, eaves.y - 0.16f, eaves.z - 0.1f, x, eaves.y - 0.16f + 0.12f * run.y,
                  0.88f * eaves.z - 0.1f, 0.04f);
}

/* One slope, which falls towards z, and its half of a gable at x. */
static void make_slope(maker_t maker, const house_look_t *look, float half_length, float half_span,
                       float rise, float sag) {
    const bool thatched = look->roof >> 24 == MATERIAL_THATCH;
    const float over = minf(0.12f * half_span + (thatched ? 0.25f : 0), 0.5f),
                lift = thatched ? 0.32f : 0.16f;
    const float end = half_length + (look->crow_stepped ? -0.1f : 0.6f * over), eave = half_span + over,
                low = lift - over * rise / half_span, top = rise + lift;
    maker.finish = look->roof;
    set_profile(make_sheet(&maker, -end, end, low, eave, top, 0, -sag), 0.1f, 1, 1, 0.8f);
    maker.finish = thatched ? look->roof : OAK;
    const float half = thatched ? 0.17f : 0.055f;
    /* Thatch is rounded at its edges. */
    prop_piece_t *(*make_edge)(const maker_t *, float, float, float, float, float, float, float) =
        thatched ? make_rod : make_beam;
    make_edge(&maker, -end, low - half - 0.015f, eave - half, end, low - half - 0.015f, eave - half, half);
    for (float x = half - end; x < end; x += 2 * (end - half))
        make_edge(&maker, x, low - 1.3f * half, eave - 0.3f * half, x, top - 1.6f * half, 0, half);
    maker.finish = thatched ? look->roof : FINISH(STONE, (look->roof & 0xfefefe) / 2 + 0x282820);
    const int ridge_tiles = thatched ? 2 : (int)(end / 0.55f) + 1;
    for (int i = 0; i < ridge_tiles; i++) {
        const float from = (float)i / (float)ridge_tiles, to = (float)(i + 1) / (float)ridge_tiles;
        make_rod(&maker, end * from, top - 0.8f * sag * (1 - from * from), 0, end * to,
                 top - 0.8f * sag * (1 - to * to) + maker_any(&maker, 0.01f, 0.05f), 0,
                 thatched ? 0.2f : 0.085f);
    }
    if (!thatched && half_span > 1) make_rough_edges(maker, look, end, v3(0, low, eave), top);

    maker = maker_at(&maker, half_length, 0, 0, 0.25f);
    maker.finish = look->wall;
    make_box(&maker, -half_span, half_span, 0, 0.01f, -2 * half_length, 0);
    taper(make_box(&maker, -half_span, half_span, 0, rise, -WALL_THICKNESS, 0), 0, 1);
    if (rise < 2.2f) return;
    maker.finish = (look->frames & 0xffffff) | FINISH(WINDOW, 0);
    make_box(&maker, -0.32f, 0.32f, 0.5f, 1.3f, 0, 0.015f);
    maker.finish = look->dressing;
    make_box(&maker, -0.42f, 0.42f, 0.4f, 0.5f, 0, 0.08f);
    const float collar = look->framed ? half_span * (1 - 1.45f / rise) : 0.45f;
    make_box(&maker, -collar, collar, 1.3f, 1.46f, 0, 0.04f);
    for (int i = -2; i <= 2 && look->framed; i++) {
        const float x = (float)i * (0.4f + 0.04f * half_span * (float)(i * i));
        make_beam(&maker, x, i ? 0 : 1.4f, -0.04f, x, rise * (1 - fabsf(x) / half_span) - 0.1f, -0.04f,
                  0.07f);
    }
}

void make_roof(maker_t maker, const house_look_t *look, float half_length, float half_span, float rise) {
    const float sag = half_length * maker_any(&maker, 0.012f, 0.045f);
    for (int i = 0; i < 2; i++)
        make_slope(maker_at(&maker, 0, 0, 0, 0.5f * (float)i), look, half_length, half_span, rise, sag);
}

void make_chimney(maker_t maker, float height, bool smokes) {
    const int pots = 1 + rng_below(maker.rng, 3);
    const float half = 0.12f + 0.17f * (float)pots;
    maker.frame.y = v3_jitter(maker.frame.y, 0.02f, maker.rng);
    maker.finish = PICK(&maker, STACKS);
    make_box(&maker, -0.28f, 0.28f, 0, height, -half, half)->drip = 255;
    make_box(&maker, -0.34f, 0.34f, height - 0.26f, height - 0.11f, -half - 0.06f, half + 0.06f);
    maker.finish = FINISH(STONE, 0x7c5038);
    for (int i = 0; i < pots; i++)
        make_round(&maker, 0, 0.17f * (float)(2 * i + 1 - pots), height,
                   height + maker_any(&maker, 0.25f, 0.6f), 0.125f, 0.1f, 0.1f)
            ->profile[3] = 200;
    if (smokes) make_smoke(&maker, 0, height + 0.4f, 0);
}
