/* What juts from a house's front, and so breaks its outline. Each is measured from the wall, with z outwards.
 */
#include "places/town/house.h"

void make_quoins(maker_t corner, const house_look_t *look, float side, float height) {
    const int count = (int)(height / 0.3f);
    const float step = height / (float)count;
    corner.finish = look->dressing;
    for (int i = 0; i < count; i++) {
        const float proud = maker_any(&corner, 0.004f, 0.022f), reach = maker_any(&corner, 0.3f, 0.55f);
        if (maker_chance(&corner, 0.15f)) continue;
        make_box(&corner, side * proud, -side * (i & 1 ? reach : 0.55f * reach), step * (float)i + 0.004f,
                 step * (float)(i + 1) - 0.004f, i & 1 ? -0.55f * reach : -reach, proud);
    }
}

void make_pent_roof(maker_t maker, const house_look_t *look, float half, float out) {
    maker.finish = look->roof;
    make_sheet(&maker, -half, half, 0, out, 0.6f * out, 0, -0.03f);
    maker.finish = OAK;
    make_beam(&maker, -half, -0.045f, out - 0.06f, half, -0.045f, out - 0.06f, 0.04f);
    for (float x = 0.08f - half; x < half; x += 2 * half - 0.16f) {
        make_beam(&maker, x, -0.06f, 0, x, -0.06f, out - 0.05f, 0.04f);
        make_beam(&maker, x, -0.04f, out, x, 0.6f * out - 0.05f, 0, 0.04f);
        make_beam(&maker, x, -0.75f * out, 0, x, -0.08f, 0.75f * out, 0.035f);
    }
}

void make_oriel(maker_t maker, const house_look_t *look, float height) {
    const float half = 0.62f, out = 0.55f, slant = 0.78f;
    house_look_t own = *look;
    own.shuttered = own.has_flowers = own.framed = false;
    own.wall = look->framed ? look->joinery : look->wall;
    own.dressing = OAK;
    make_facade(maker_at(&maker, 0, 0, out, 0), &own, (facade_t){2 * half, height, 1, -1, BAY_WINDOW});
    for (float side = -1; side < 2; side += 2)
        make_facade(maker_at(&maker, side * (half + out / 2), 0, out / 2, 0.125f * side), &own,
                    (facade_t){slant, height, 1, -1, BAY_WINDOW});
    maker.finish = look->roof >> 24 == MATERIAL_THATCH ? DEAL : look->roof;
    taper(make_box(&maker, -half - out - 0.05f, half + out + 0.05f, height, height + 0.55f, -out - 0.15f,
                   out + 0.15f),
          0.4f, 0.05f);
    maker.finish = OAK;
    make_box(&maker, -half - 0.9f * out, half + 0.9f * out, -0.1f, 0.02f, 0, out + 0.05f);
    for (float x = -1.4f * half; x < 1.5f * half; x += 0.7f * half) {
        make_beam(&maker, x, -0.16f, 0, x, -0.16f, out + 0.08f, 0.06f);
        make_beam(&maker, x, -0.6f, -0.1f, x, -0.18f, out - 0.1f, 0.045f);
    }
}

void make_balcony(maker_t maker, const house_look_t *look, float half) {
    const float out = 0.75f;
    const bool of_iron = !look->framed && maker_chance(&maker, 0.6f);
    maker.finish = of_iron ? look->dressing : DEAL;
    make_box(&maker, -half, half, -0.08f, 0.02f, 0, out);
    for (float x = 0.15f - half; x < half; x += half - 0.15f)
        make_beam(&maker, x, -0.6f, 0, x, -0.1f, out - 0.1f, 0.05f);
    for (float x = 0.3f - half; x < half; x += 0.55f) {
        if (maker_chance(&maker, 0.5f)) make_plant(&maker, "small-fern", x, 0.7f, out - 0.1f, 0.6f);
    }
    maker.finish = of_iron ? IRON : look->joinery;
    const float bar = of_iron ? 0.009f : 0.025f;
    make_beam(&maker, -half, 0.95f, out, half, 0.95f, out, 1.6f * bar);
    for (float x = -half; x <= half + 0.01f; x += 2 * half / floorf(12 * half))
        make_beam(&maker, x, 0, out, x, 0.95f, out, bar);
    for (float x = -half; x < 2 * half; x += 2 * half)
        make_beam(&maker, x, 0.95f, 0, x, 0.95f, out, 1.6f * bar);
}

void make_turret(maker_t corner, const house_look_t *look, float height) {
    const float radius = 0.95f;
    corner.finish = look->dressing;
    for (float i = 0; i < 4; i++)
        make_round(&corner, 0, 0, -0.22f * (i + 1), -0.22f * i, radius - 0.2f * i - 0.1f, radius - 0.2f * i,
                   radius - 0.2f * i + 0.03f);
    make_round(&corner, 0, 0, height - 0.2f, height, radius + 0.03f, radius + 0.08f, radius + 0.14f);
    for (int i = 0; i < 4 * (int)(height / 2.4f); i++) {
        maker_t light = maker_at(&corner, 0, 1 + 2.4f * (float)(i >> 2), 0, 0.25f * (float)i + 0.125f);
        make_box(&light, -0.3f, 0.3f, -0.1f, 1.1f, 0, radius + 0.01f);
        light.finish = (look->frames & 0xffffff) | FINISH(WINDOW, 0);
        make_box(&light, -0.2f, 0.2f, 0, 0.98f, radius, radius + 0.02f);
    }
    corner.finish = look->wall;
    make_round(&corner, 0, 0, 0, height, radius, radius, radius)->drip = 255;
    corner.finish = FINISH(SLATES, 0x505258);
    make_round(&corner, 0, 0, height, height + 2.7f, radius + 0.25f, 0.5f * radius, 0.02f);
    corner.finish = IRON;
    make_rod(&corner, 0, height + 2.5f, 0, 0, height + 3.3f, 0, 0.02f);
}

void make_flagstones(maker_t level, float half_width) {
    level.finish = FINISH(STONE, 0x6a645a);
    for (float x = -half_width, length; x < half_width - 0.3f; x += length) {
        length = maker_any(&level, 0.6f, 1.1f);
        maker_t flag = maker_at(&level, x, 0, 0, maker_any(&level, -0.004f, 0.004f));
        maker_settle(&flag);
        flag.frame.x.y = maker_ground(&flag, 1, 0) + maker_any(&flag, -0.02f, 0.02f);
        flag.frame.z.y = maker_ground(&flag, 0, 1);
        make_box(&flag, 0.012f, length - 0.012f, -0.1f, 0.08f, 0, maker_any(&flag, 0.68f, 0.76f));
    }
}
