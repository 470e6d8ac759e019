/* Boats are measured from the middle of their waterline, with x to the bow. */
#include "places/town/parts.h"

#define COURSE_HALF_WIDTH 6.5f

static const finish_t HULLS[] = {FINISH(BOARDS, 0x466a80), FINISH(BOARDS, 0xb0aca0),
                                 FINISH(BOARDS, 0x3c5848), FINISH(BOARDS, 0x302c2a),
                                 FINISH(PLANKS, 0x684c32), FINISH(BOARDS, 0x84402e)};
static const finish_t SAILS[] = {FINISH(CLOTH, 0x8c4c30), FINISH(CLOTH, 0xc0b498)};

enum { RAIL_LENGTHS = 12 };

/* Returns the height of its gunwale amidships. */
static float make_hull(maker_t maker, float half_length) {
    const float half_beam = 0.3f + 0.24f * half_length, half_height = 0.16f + 0.11f * half_length,
                middle = 0.35f * half_height;
    maker.finish = PICK(&maker, HULLS);
    make_piece(&maker, SHAPE_HULL, 0, middle, 0, half_length, half_height, half_beam);
    maker.finish = DEAL;
    make_piece(&maker, SHAPE_HULL, 0, 0.16f + 0.04f * half_length, 0, 0.92f * half_length, 0.01f,
               0.86f * half_beam);
    for (float share = -0.5f; share < 0.6f; share += 0.45f) {
        const float reach = 0.96f * half_beam * hull_width(share), y = middle + 0.75f * half_height;
        make_box(&maker, share * half_length - 0.12f, share * half_length + 0.12f, y - 0.04f, y, -reach,
                 reach);
    }
    maker.finish = maker_chance(&maker, 0.5f) ? OAK : FINISH(PAINT, 0xa8a090);
    for (int i = 0; i < 2 * RAIL_LENGTHS; i++) {
        const float from = 2 * (float)(i >> 1) / RAIL_LENGTHS - 1, to = from + 2.0f / RAIL_LENGTHS,
                    side = i & 1 ? half_beam : -half_beam;
        make_beam(&maker, from * half_length, middle + half_height * hull_sheer(from),
                  side * hull_width(from), to * half_length, middle + half_height * hull_sheer(to),
                  side * hull_width(to), 0.025f + 0.006f * half_length);
    }
    for (float end = -1; end < 2; end += 2)
        make_beam(&maker, 0.95f * end * half_length, -0.1f, 0, 1.02f * end * half_length,
                  middle + half_height * hull_sheer(end) + 0.15f, 0, 0.045f);
    return middle + half_height;
}

/* A mast with a gaff sail and a jib, which are furled unless it is under way. */
static void make_rig(maker_t maker, float half_length, float gunwale, bool set) {
    const float top = 2.1f * half_length, boom = 1.2f * half_length, foot = gunwale + 0.7f,
                bow = 1.05f * half_length;
    const finish_t cloth = PICK(&maker, SAILS);
    maker = maker_at(&maker, 0.3f * half_length, 0, 0, 0);
    maker.finish = FINISH(TIMBER, 0x84643e);
    make_round(&maker, 0, 0, 0, top, 0.075f, 0.07f, 0.035f);
    make_rod(&maker, 0.5f * half_length, 1.3f * gunwale, 0, bow, 1.7f * gunwale, 0, 0.04f);
    maker.finish = FINISH(CLOTH, 0x383028);
    make_rod(&maker, bow, 1.7f * gunwale, 0, 0, 0.95f * top, 0, 0.01f);
    for (int i = 0; i < 4; i++)
        make_rod(&maker, i & 2 ? -0.7f : -0.1f, gunwale, (i & 1 ? 1 : -1) * (0.28f + 0.22f * half_length), 0,
                 0.9f * top, 0, 0.009f);
    make_lantern(maker_at(&maker, 0.2f, foot + 1.2f, 0, 0), FLAME_AT_NIGHT);
    maker.finish = cloth;
    if (set) {
        prop_piece_t *jib = make_sheet(&maker, 0.2f, bow, 1.8f * gunwale, 0, 0.9f * top, 0, 0.45f);
        const v3_t raked = v3_scale(maker.frame.x, -bow / 4);
        jib->axes[1] = v3_add(jib->axes[1], raked);
        jib->centre = v3_add(jib->centre, raked);
        set_profile(jib, 0.9f, 0.8f, 0, 0);
    }
    maker = maker_at(&maker, 0, foot, 0, set ? 0.06f : 0);
    if (set) {
        prop_piece_t *sail = make_sheet(&maker, -boom, 0, 0.05f, 0, 0.7f * top, 0, 0.6f);
        const v3_t raked = v3_scale(maker.frame.x, boom / 8);
        sail->axes[1] = v3_add(sail->axes[1], raked);
        sail->centre = v3_add(sail->centre, raked);
        set_profile(sail, 0.1f, 1, 0.5f, 0.1f);
    } else {
        set_profile(make_rod(&maker, -0.1f, 0.14f, 0, 0.3f - boom, 0.12f, 0, 0.16f), 0.9f, 1, 0.4f, 0);
    }
    maker.finish = OAK;
    make_rod(&maker, 0, 0, 0, -boom - 0.1f, 0, 0, 0.044f);
    make_rod(&maker, 0, set ? 0.7f * top : 0.3f, 0, -0.55f * boom, set ? 0.7f * top : 0.3f, 0, 0.035f);
}

static void make_boat(maker_t maker, float half_length, bool sails) {
    const bool is_rigged = half_length > 2.7f;
    prop_begin(&maker, sails ? "sailing-boat" : is_rigged ? "fishing-boat" : "rowing-boat");
    const float gunwale = make_hull(maker, half_length);
    make_seat(&maker, -0.72f * half_length, gunwale + 0.75f, -0.1f * half_length);
    maker.finish = FINISH(TIMBER, 0x84643e);
    for (float side = -0.25f; side < 0.5f && !is_rigged; side += 0.5f)
        make_rod(&maker, -0.7f * half_length, gunwale, side, 0.5f * half_length, gunwale, 1.3f * side,
                 0.025f);
    if (is_rigged) make_rig(maker, half_length, gunwale, sails);
    if (is_rigged) make_sacks(maker_at(&maker, -0.25f * half_length, 0.3f, 0.2f, 0.1f));
    prop_end(&maker);
}

/* Down one side of the river's middle and up the other. It starts and ends halfway along a straight. */
static void lay_course(path_t *course, const basis_t *plan, const town_site_t *site) {
    enum { CORNERS = 28 };
    const float middle = 108, half_length = 62;
    v3_t corners[CORNERS + 1];
    for (int i = 0; i <= CORNERS; i++) {
        const float angle = TAU * (float)i / CORNERS, x = middle + half_length * sine(angle);
        corners[i] = basis_point(
            plan, x, 0, town_channel(site, x) + 1 + COURSE_HALF_WIDTH * clampf(4 * cosine(angle), -1, 1));
    }
    path_through(course, corners, COUNT(corners), 2);
}

void make_boats(const maker_t *plan, const town_site_t *site) {
    for (float x = 24; x < QUAY_END - 8;) {
        const float half_length = maker_any(plan, 1.7f, 4.6f), way = maker_chance(plan, 0.5f) ? 0.5f : 0;
        maker_t maker = maker_at(plan, x + half_length, 0, -2.2f - 0.3f * half_length, way);
        x += 2 * half_length + maker_any(plan, 1.5f, 7);
        if (fabsf(x - half_length - JETTY_X) < half_length + 9) continue;
        make_joint(&maker, JOINT_FLOAT, 0, 0.06f);
        make_boat(maker, half_length, false);
    }
    lay_course(&plan->props->course, &plan->frame, site);
    for (int i = 0; i < 2; i++) {
        maker_t maker = maker_at(plan, 100, 0, -20, 0);
        make_joint(&maker, JOINT_SAIL, 0, 0)->phase = 0.5f * (float)i;
        make_boat(maker, 3.6f + 0.4f * (float)i, true);
    }
}
