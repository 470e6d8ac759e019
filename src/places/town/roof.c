#include "places/town/house.h"

static const finish_t STACKS[] = {FINISH(BRICK, 0x7e5240), FINISH(RUBBLE, 0x7a7060),
                                  FINISH(PLASTER, 0x9a9280)};

/* One slope, which falls towards z, and its half of a gable at x. */
static void make_slope(maker_t maker, const house_look_t *look, float half_length, float half_span,
                       float rise, float sag) {
    const bool thatched = look->roof >> 24 == MATERIAL_THATCH;
    const float over = minf(0.12f * half_span + (thatched ? 0.25f : 0), 0.5f),
                lift = thatched ? 0.32f : 0.16f;
    const float end = half_length + 0.6f * over, eave = half_span + over,
                low = lift - over * rise / half_span, top = rise + lift;
    maker.finish = look->roof;
    set_profile(make_sheet(&maker, -end, end, low, eave, top, 0, -sag), 0.1f, 1, 1, 0.8f);
    maker.finish = thatched ? look->roof : OAK;
    const float half = thatched ? 0.17f : 0.055f;
    make_beam(&maker, -end, low - half - 0.015f, eave - half, end, low - half - 0.015f, eave - half, half);
    for (float x = half - end; x < end; x += 2 * (end - half))
        make_beam(&maker, x, low - 1.3f * half, eave - 0.3f * half, x, top - 1.6f * half, 0, half);
    maker.finish = thatched ? look->roof : FINISH(STONE, (look->roof & 0xfefefe) / 2 + 0x303028);
    for (int i = 0; i < 2; i++) {
        const float from = 0.5f * (float)i, to = from + 0.5f;
        make_rod(&maker, end * from, top - 0.8f * sag * (1 - from * from), 0, end * to,
                 top - 0.8f * sag * (1 - to * to), 0, thatched ? 0.2f : 0.085f);
    }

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
