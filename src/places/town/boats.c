/* Boats are measured from the middle of their waterline, with x to the bow and z to starboard. */
#include "places/town/parts.h"

#define COURSE_HALF_WIDTH 6.5f
#define SPAR FINISH(TIMBER, 0x84643e)
#define TARRED FINISH(CLOTH, 0x383028)
#define BENCH_RISE 0.42f /* over the deck */

static const finish_t HULLS[] = {FINISH(BOARDS, 0x466a80), FINISH(BOARDS, 0xb0aca0),
                                 FINISH(BOARDS, 0x3c5848), FINISH(BOARDS, 0x302c2a),
                                 FINISH(PLANKS, 0x684c32), FINISH(BOARDS, 0x84402e)};
static const finish_t TRIMS[] = {FINISH(PAINT, 0xa8a090), FINISH(PAINT, 0x9c7c38), FINISH(PAINT, 0x7c3426),
                                 FINISH(PAINT, 0x34546c)};
static const finish_t SAILS[] = {FINISH(CLOTH, 0x8c4c30), FINISH(CLOTH, 0xc0b498)};
static const finish_t NETS[] = {FINISH(STONE, 0x4c3c2c), FINISH(STONE, 0x38463c)};
static const finish_t FLOATS[] = {FINISH(PAINT, 0xa8542c), FINISH(PAINT, 0xb0a890), FINISH(TIMBER, 0x94744c)};

enum { RAIL_LENGTHS = 12 };

static float half_height(const hull_t *hull) {
    return 0.16f + 0.11f * hull->half_length;
}

/* A point of the gunwale. `along` runs from -1 to 1, and `side` is a share of the width there. */
static v3_t gunwale(const hull_t *hull, float along, float side) {
    return v3(along * hull->half_length, half_height(hull) * (0.35f + hull_sheer(along)),
              side * hull->half_beam * hull_width(along));
}

static void make_timber(const maker_t *maker, v3_t from, v3_t to, float half) {
    make_beam(maker, from.x, from.y, from.z, to.x, to.y, to.z, half);
}

static prop_piece_t *make_spar(const maker_t *maker, v3_t from, v3_t to, float radius) {
    return make_rod(maker, from.x, from.y, from.z, to.x, to.y, to.z, radius);
}

static void make_slack_rope(maker_t maker, v3_t from, v3_t to, float sag) {
    enum { LENGTHS = 5 };
    maker.finish = ROPE;
    v3_t last = from;
    for (int i = 1; i <= LENGTHS; i++) {
        const float share = (float)i / LENGTHS;
        const v3_t next = v3_step(v3_mix(from, to, share), V3_UP, -4 * sag * share * (1 - share));
        make_spar(&maker, last, next, 0.016f);
        last = next;
    }
}

/* From side to side. */
static void make_thwart(const maker_t *maker, const hull_t *hull, float along, float top, float half) {
    const v3_t end = gunwale(hull, along, 0.92f);
    make_box(maker, end.x - half, end.x + half, top - 0.04f, top, -end.z, end.z);
}

/* Its planking, its deck, and the ribs and rails that show between them. */
static void make_hull(maker_t maker, const hull_t *hull) {
    const float length = hull->half_length, height = half_height(hull);
    const finish_t trim = PICK(&maker, TRIMS);
    maker.finish = PICK(&maker, HULLS);
    make_piece(&maker, SHAPE_HULL, 0, 0.35f * height, 0, length, height, hull->half_beam);
    maker.finish = DEAL;
    make_piece(&maker, SHAPE_HULL, 0, hull->deck, 0, 0.965f * length, 0.005f, 0.935f * hull->half_beam);
    for (int i = 0; i < 2 * RAIL_LENGTHS; i++) {
        const float from = 2 * (float)(i >> 1) / RAIL_LENGTHS - 1, to = from + 2.0f / RAIL_LENGTHS,
                    side = i & 1 ? 1 : -1;
        const v3_t aft = gunwale(hull, from, side), fore = gunwale(hull, to, side),
                   drop = v3(0, -0.3f * height, 0.012f * side);
        maker.finish = trim;
        make_timber(&maker, v3_add(aft, drop), v3_add(fore, drop), 0.014f + 0.004f * length);
        maker.finish = OAK;
        make_timber(&maker, aft, fore, 0.025f + 0.006f * length);
        maker.finish = SPAR;
        for (int j = 0; j < 2 && fabsf(from + to) < 1.6f; j++) {
            const v3_t head = v3_mix(aft, fore, 0.25f + 0.5f * (float)j);
            make_timber(&maker, v3(head.x, hull->deck, (0.86f - 0.25f * square(head.x / length)) * head.z),
                        v3(head.x, head.y, 0.96f * head.z), 0.022f);
        }
    }
    for (float end = -1; end < 2; end += 2) {
        maker.finish = trim;
        make_timber(&maker, v3(0.95f * end * length, -0.1f, 0),
                    v3_add(gunwale(hull, end, 0), v3(0.02f * end * length, end > 0 ? 0.28f : 0, 0)), 0.045f);
        maker.finish = DEAL;
        for (float along = 0.8f; along < 0.95f; along += 0.045f)
            make_thwart(&maker, hull, end * along, gunwale(hull, end * along, 0).y, 0.0215f * length);
    }
}

static void make_oar(maker_t maker, v3_t grip, v3_t tip) {
    maker.finish = FINISH(TIMBER, 0x9c845c);
    make_spar(&maker, grip, tip, 0.022f);
    const v3_t neck = v3_mix(grip, tip, 0.74f);
    prop_piece_t *blade = make_beam(&maker, neck.x, neck.y, neck.z, tip.x, tip.y, tip.z, 0.014f);
    blade->axes[2] = v3_scale(blade->axes[2], 5);
}

/* A net that is heaped in the bow and hangs over the side with its floats, and fenders. */
static void make_gear(maker_t maker, const hull_t *hull) {
    const float size = 0.36f * hull->half_beam, side = maker_chance(&maker, 0.5f) ? 1 : -1;
    const finish_t net = PICK(&maker, NETS), floats = PICK(&maker, FLOATS);
    for (int i = 0; i < 7; i++) {
        const v3_t heap = v3_jitter(v3(0.64f * hull->half_length, hull->deck + 0.4f * size, 0), 0.5f * size,
                                    maker.rng),
                   edge = gunwale(hull, 0.6f - 0.045f * (float)i, side * 1.04f);
        maker.finish = net;
        make_piece(&maker, SHAPE_BALL, heap.x, heap.y, heap.z, size, 0.6f * size, 0.7f * size);
        const float hang = maker_any(&maker, 0.4f, 0.75f) * size;
        make_piece(&maker, SHAPE_BALL, edge.x, edge.y - 0.7f * hang, 0.97f * edge.z,
                   0.045f * hull->half_length, hang, 0.11f);
        maker.finish = floats;
        make_piece(&maker, SHAPE_BALL, heap.x, heap.y + 0.62f * size, heap.z, 0.06f, 0.045f, 0.045f);
        make_piece(&maker, SHAPE_BALL, edge.x, edge.y - 1.5f * hang, edge.z + 0.05f * side, 0.06f, 0.045f,
                   0.045f);
    }
    for (int i = 0; i < 4; i++) {
        const v3_t top = gunwale(hull, i & 2 ? 0.1f : -0.4f, i & 1 ? 1.02f : -1.02f);
        maker.finish = ROPE;
        make_rod(&maker, top.x, top.y + 0.05f, top.z, top.x, 0.5f * top.y, 1.04f * top.z, 0.01f);
        make_piece(&maker, SHAPE_BALL, top.x, 0.5f * top.y, 1.04f * top.z, 0.09f, 0.2f * top.y, 0.09f);
    }
}

static void make_rudder(maker_t maker, const hull_t *hull, bool sails) {
    const v3_t head = gunwale(hull, -1, 0);
    maker = maker_at(&maker, 1.02f * head.x, 0, 0, 0);
    if (sails) make_joint(&maker, JOINT_RUDDER, 0, 0.25f);
    maker.finish = OAK;
    taper(make_box(&maker, -0.36f, 0.1f, -0.3f, head.y + 0.2f, -0.025f, 0.025f), 0.3f, 1);
    maker.finish = SPAR;
    make_rod(&maker, -0.2f, head.y + 0.14f, 0, hull->helm.x + 0.25f - 1.02f * head.x, hull->helm.y + 0.33f, 0,
             0.028f);
}

/* Its foot runs along x, and its head is `share` as long. It fills to leeward. */
static prop_piece_t *make_sail(const maker_t *maker, float aft, float fore, float foot, v3_t head,
                               float share) {
    prop_piece_t *sail = make_sheet(maker, aft, fore, foot, 0, head.y, 0, 0.6f);
    const v3_t raked = v3_scale(maker->frame.x, (head.x - (aft + fore) / 2) / 2);
    sail->axes[1] = v3_add(sail->axes[1], raked);
    sail->centre = v3_add(sail->centre, raked);
    set_profile(sail, 0.7f, 0.6f, share, 0);
    return sail;
}

/* About the foot of the mast. When it is set, the boom clears a passenger's head. */
static void make_mainsail(maker_t maker, const hull_t *hull, float top, bool set) {
    const finish_t cloth = maker.finish;
    const float boom = 1.15f * hull->half_length, foot = hull->deck + 1.95f;
    const v3_t clew = v3(-boom, foot, 0), throat = v3(0, set ? 0.7f * top : foot + 0.3f, 0),
               peak = v3(-0.68f * boom, set ? 1.03f * top : foot + 0.36f, 0);
    if (set) make_joint(&maker, JOINT_BOOM, 0, 0.3f);
    maker.finish = OAK;
    make_rod(&maker, 0, foot, 0, -boom - 0.15f, foot, 0, 0.044f);
    make_spar(&maker, throat, v3_mix(throat, peak, 1.05f), 0.035f);
    maker.finish = TARRED;
    make_spar(&maker, clew, set ? peak : v3(0, top, 0), 0.007f);
    make_rod(&maker, 0, foot - 0.9f, 0, -0.15f * boom, foot, 0, 0.012f);
    for (float share = 0.45f; share < 1; share += 0.4f)
        make_spar(&maker, v3_mix(throat, peak, share), v3(0, (0.9f + 0.1f * share) * top, 0), 0.007f);
    for (float y = foot + 0.3f; y < throat.y; y += 0.6f)
        make_round(&maker, -0.02f, 0, y, y + 0.03f, 0.1f, 0.1f, 0.1f);
    maker.finish = cloth;
    if (!set) {
        set_profile(make_rod(&maker, -0.1f, foot + 0.15f, 0, 0.2f - boom, foot + 0.1f, 0, 0.17f), 0.9f, 1,
                    0.4f, 0);
        make_slack_rope(maker, clew, v3(-1.22f * hull->half_length, gunwale(hull, -0.92f, 0).y, 0), 0.03f);
        return;
    }
    const float head = mixf(boom, -peak.x, (throat.y - foot) / (peak.y - foot));
    make_joint(&maker, JOINT_FILL, 0, 0);
    set_profile(make_sail(&maker, -boom, 0, foot + 0.05f, v3(-head / 2, throat.y, 0), head / boom), 0.2f,
                0.95f, head / boom, 0.7f);
    set_profile(make_sail(&maker, -head, 0, throat.y, peak, 0), 0.7f, 0.36f, 0, 0);
}

/* A mast with a gaff sail and a jib, which are furled unless it is under way. */
static void make_rig(maker_t maker, const hull_t *hull, finish_t cloth, bool set) {
    const float top = 2.2f * hull->half_length;
    const v3_t stem = gunwale(hull, 1, 0), sprit = v3(1.2f * stem.x, stem.y + 0.15f, 0),
               hounds = v3(hull->mast, 0.88f * top, 0);
    maker.finish = SPAR;
    make_round(&maker, hull->mast, 0, 0, top, 0.08f, 0.072f, 0.035f);
    make_spar(&maker, gunwale(hull, 0.8f, 0), sprit, 0.04f);
    maker.finish = TARRED;
    make_spar(&maker, sprit, hounds, 0.01f);
    make_spar(&maker, sprit, v3(0.97f * stem.x, 0.15f, 0), 0.01f);
    make_spar(&maker, stem, v3(hull->mast, 0.7f * top, 0), 0.009f);
    for (int i = 0; i < 6; i++) {
        const v3_t plate = gunwale(hull, 0.32f - 0.08f * (float)(i >> 1), i & 1 ? 1 : -1),
                   eye = v3_mix(plate, hounds, 0.05f);
        make_spar(&maker, plate, hounds, 0.009f);
        make_piece(&maker, SHAPE_BALL, eye.x, eye.y, eye.z, 0.055f, 0.06f, 0.03f);
    }
    make_lantern(maker_at(&maker, hull->mast + 0.22f, hull->deck + 2.6f, 0, 0), FLAME_AT_NIGHT);
    maker.finish = cloth;
    make_mainsail(maker_at(&maker, hull->mast, 0, 0, 0), hull, top, set);
    if (!set) {
        set_profile(make_spar(&maker, v3_mix(sprit, hounds, 0.03f), v3_mix(sprit, hounds, 0.6f), 0.07f), 0.7f,
                    1, 0.2f, 0);
        return;
    }
    make_joint(&maker, JOINT_FILL, 0, 0);
    make_sail(&maker, hull->mast + 0.7f, mixf(sprit.x, hounds.x, 0.1f), mixf(sprit.y, hounds.y, 0.1f),
              v3_mix(sprit, hounds, 0.9f), 0);
}

/* A large one has benches along its sides, and a small one thwarts. */
static void make_benches(maker_t maker, const hull_t *hull) {
    const float top = hull->helm.y, length = hull->half_length;
    maker.finish = DEAL;
    make_thwart(&maker, hull, hull->helm.x / length, top, 0.16f);
    for (float side = -1; side < 2; side += 2) {
        if (hull->mast == 0) {
            make_thwart(&maker, hull, 0.5f * side - 0.1f, top, 0.11f);
            make_oar(maker, v3(-0.55f * length, top + 0.04f, 0.5f * side * hull->half_beam),
                     v3_step(gunwale(hull, 0.72f, 0.8f * side), V3_UP, 0.05f));
            continue;
        }
        const v3_t aft = gunwale(hull, -0.66f, 0.76f * side), fore = gunwale(hull, -0.15f, 0.8f * side);
        prop_piece_t *bench =
            make_beam(&maker, aft.x, top - 0.02f, aft.z, fore.x, top - 0.02f, fore.z, 0.02f);
        bench->axes[2] = v3_scale(bench->axes[2], 8);
        make_oar(maker, v3(fore.x, top + 0.03f, fore.z),
                 v3_step(gunwale(hull, 0.6f, 0.85f * side), V3_UP, -0.1f));
    }
}

/* Begins its prop. The maker is on its joint. */
static const hull_t *make_boat(maker_t maker, const char *name, float half_length, finish_t cloth,
                               bool sails) {
    harbour_t *harbour = &maker.props->harbour;
    const bool is_rigged = half_length > 2.7f;
    const float deck = 0.16f + 0.05f * half_length;
    hull_t *hull = &APPEND(harbour->hulls, harbour->hull_count);
    *hull = (hull_t){name        ? name
                     : is_rigged ? "fishing-boat"
                                 : "rowing-boat",
                     maker.joint,
                     half_length,
                     0.3f + 0.24f * half_length,
                     deck,
                     is_rigged ? 0.3f * half_length : 0,
                     is_rigged ? v3(-0.68f * half_length, deck + BENCH_RISE * minf(half_length / 4, 1), 0.42f)
                               : v3(-0.1f * half_length, deck + 0.17f, 0)};
    prop_begin(&maker, hull->name);
    make_hull(maker, hull);
    make_benches(maker, hull);
    make_seat(&maker, -0.68f * half_length, hull->helm.y + 0.8f, -hull->helm.z);
    if (is_rigged || maker_chance(&maker, 0.5f)) make_gear(maker, hull);
    if (!is_rigged) return hull;
    make_rudder(maker, hull, sails);
    make_rig(maker, hull, cloth, sails);
    make_rope_coil(maker_at(&maker, hull->mast + 0.45f, deck - 0.02f, 0, 0));
    return hull;
}

static void moor_boat(const maker_t *plan, float x, float half_length) {
    const float out = 1.5f + 0.3f * half_length, way = maker_chance(plan, 0.5f) ? -1 : 1;
    maker_t maker = maker_at(plan, x, 0, -out - 0.7f, way < 0 ? 0.5f : 0);
    make_joint(&maker, JOINT_FLOAT, 0, 0.03f);
    const hull_t *hull = make_boat(maker, NULL, half_length, PICK(&maker, SAILS), false);
    /* The ropes end well inside the wall, so that they stay in it as the boat swings. */
    for (float end = -1; end < 2; end += 2)
        make_slack_rope(maker, gunwale(hull, 0.92f * end, way),
                        v3(end * (half_length + 0.5f), QUAY_TOP - 0.3f, way * (out + 1)), 0.3f);
    prop_end(&maker);
}

static void keep_out(const maker_t *plan, v3_t from, v3_t to, float radius) {
    harbour_t *harbour = &plan->props->harbour;
    APPEND(harbour->keep_outs, harbour->keep_out_count) = (keep_out_t){
        basis_point(&plan->frame, from.x, 0, from.z), basis_point(&plan->frame, to.x, 0, to.z), radius};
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

/* He keeps between the boats that lie at the quay and those that sail. */
static void make_swimmer(const maker_t *plan) {
    enum { CORNERS = 32 };
    const float middle = 90, half_length = 16, out = -9.2f, half_width = 2.2f;
    harbour_t *harbour = &plan->props->harbour;
    const float wander = maker_any(plan, -0.5f, 0.5f);
    v3_t corners[CORNERS + 1];
    for (int i = 0; i <= CORNERS; i++) {
        const float angle = TAU * (float)i / CORNERS, along = sine(angle);
        corners[i] =
            basis_point(&plan->frame, middle + half_length * along, 0,
                        out + wander * sine(4 * along) + half_width * clampf(3 * cosine(angle), -1, 1));
    }
    path_through(&harbour->swimmers_course, corners, COUNT(corners), 1);
    keep_out(plan, v3(middle - half_length + 2, 0, out), v3(middle + half_length - 2, 0, out),
             half_width + 1.6f);
    maker_t maker = maker_at(plan, middle, 0, out, 0);
    make_joint(&maker, JOINT_SWIM, 0, 0);
    harbour->swimmer = maker.joint;
    prop_mark(&maker, "swimmer", 1.1f);
    plan->props->all[plan->props->count - 1].centre = maker.frame.origin;
    make_seat(&maker, -1, 0.6f, 0);
    make_post(maker_at(&maker, 0, 0, 0, 0.25f), ACTION_SWIM, ROLE_SWIMMER, ALL_HOURS);
}

void make_boats(const maker_t *plan, const town_site_t *site) {
    harbour_t *harbour = &plan->props->harbour;
    lay_course(&harbour->course, &plan->frame, site);
    for (int i = 0; i < SAILING_BOATS; i++) {
        maker_t maker = maker_at(plan, 100, 0, -20, 0);
        make_joint(&maker, JOINT_SAIL, 0, 0)->phase = (float)i / SAILING_BOATS;
        const v3_t helm =
            make_boat(maker, i == FERRY ? "ferry" : "sailing-boat", i == FERRY ? 4 : 3.6f, SAILS[i], true)
                ->helm;
        prop_end(&maker);
        make_post(maker_at(&maker, helm.x, helm.y, helm.z, 0.25f), ACTION_STEER, ROLE_SAILOR, ALL_HOURS);
    }
    for (float x = 24; x < QUAY_END - 8;) {
        const float half_length = maker_any(plan, 1.7f, 4.6f), middle = x + half_length;
        x += 2 * half_length + maker_any(plan, 2, 7);
        if (fabsf(middle - JETTY_X) > half_length + 6) moor_boat(plan, middle, half_length);
    }
    make_swimmer(plan);
    /* One for the quay and all that lies at it, as a boat could wedge itself between two that are moored. */
    keep_out(plan, v3(QUAY_START, 0, 0), v3(QUAY_END, 0, 0), 5.3f);
    keep_out(plan, v3(JETTY_X, 0, 0), v3(JETTY_X, 0, -8.2f), 1.6f);
    keep_out(plan, v3(BRIDGE_X, 0, 0), v3(BRIDGE_X, 0, -250), 4.5f);
    harbour->berth = basis_point(&plan->frame, JETTY_X, 0, -11.4f);
    harbour->berth_heading = plan->frame.x;
    harbour->pier = basis_point(&plan->frame, JETTY_X, QUAY_TOP, -7.5f);
}
