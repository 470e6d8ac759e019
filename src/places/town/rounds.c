#include "places/town/rounds.h"

#define LONGEST_LINK 8.6f
#define SPREAD 4.0f /* metres between waypoints across what is wide */
#define LANE 0.6f
#define SHOULDERS 0.44f

/* With one lane only a way's middle is clear, which is too little for two abreast. */
enum { MOST_LANES = 3, LEGS = ROUND_POINTS / 4 };

static v3_t on_street(const street_net_t *net, v3_t at) {
    return basis_point(&net->site->plan, at.x, town_height(net->site, at.x, at.z) + PAVING_LIFT, at.z);
}

static bool is_clear(const street_net_t *net, v3_t at) {
    return !masonry_touches(
        net->solids, masonry_from_world(net->solids, v3_step(on_street(net, at), V3_UP, SHOULDERS + 0.15f)),
        SHOULDERS);
}

static void add_waypoint(street_net_t *net, v3_t at) {
    for (int i = 0; i < net->count; i++) {
        if (level_distance(net->points[i].at, at) < 0.6f * SPREAD) return;
    }
    if (!is_clear(net, at)) return;
    const int added = net->count;
    APPEND(net->points, net->count).at = at;
    for (int i = 0; i < added; i++) {
        if (level_distance(net->points[i].at, at) > LONGEST_LINK ||
            maxi(net->points[i].count, net->points[added].count) == WAYPOINT_LINKS)
            continue;
        for (int end = 0; end < 2; end++) {
            __auto_type point = &net->points[end ? i : added];
            point->lanes[point->count] = -1;
            point->to[point->count++] = (uint16_t)(end ? added : i);
        }
    }
}

void street_net_lay(street_net_t *net, const town_site_t *site, const street_plan_t *layout,
                    const masonry_t *solids) {
    net->site = site;
    net->solids = solids;
    for (const patch_of_plan_t *street = layout->streets; street < layout->streets + layout->street_count;
         street++) {
        const int wide = (int)((street->half_width - 0.4f) / SPREAD);
        for (int i = -wide; i <= wide; i++)
            add_waypoint(net, v3_step(street->centre, v3_right_of(street->along), SPREAD * (float)i));
    }
    for (int i = 0; i < 11 * 5; i++) {
        const int column = i % 11 - 5, row = i / 11 - 1;
        add_waypoint(net,
                     v3(FAIR_X + 1.4f * SPREAD * (float)column, 0, FAIR_Z + 2 + 1.4f * SPREAD * (float)row));
    }
}

static int survey_lanes(const street_net_t *net, v3_t from, v3_t to) {
    const int steps = (int)(v3_distance(from, to) / LANE) + 1;
    const v3_t right = v3_right_of(v3_sub(to, from));
    for (int lane = 0; lane < 2 * MOST_LANES - 1; lane++) {
        const int out = (lane + 1) / 2;
        for (int i = 0; i <= steps; i++) {
            if (!is_clear(net, v3_step(v3_mix(from, to, (float)i / (float)steps), right,
                                       LANE * (float)(lane & 1 ? out : -out))))
                return out;
        }
    }
    return MOST_LANES;
}

/* The link of a waypoint that is taken next: mostly straight on, and homeward if that is far. -1 if none is
 * clear. */
static int choose_link(street_net_t *net, int from, v3_t heading, v3_t homeward, rng_t *rng) {
    __auto_type point = &net->points[from];
    int best = -1;
    float most = -1e9f;
    for (int i = 0; i < point->count; i++) {
        const v3_t to = net->points[point->to[i]].at, way = v3_unit(v3_sub(to, point->at));
        const float liking = v3_dot(way, v3_add(heading, homeward)) + 1.3f * rng_unit(rng) -
                             3.0f * (v3_dot(way, heading) < -0.6f);
        if (liking < most) continue;
        if (point->lanes[i] < 0) point->lanes[i] = (int8_t)survey_lanes(net, point->at, to);
        if (point->lanes[i] > 1) most = liking, best = i;
    }
    return best;
}

void round_plan(circuit_t *round, street_net_t *net, v3_t home, float range, rng_t *rng) {
    v3_t heading = v3(0, 0, 0);
    int at = -1;
    for (int i = 0; i < net->count; i++) {
        const bool nearer =
            at < 0 || level_distance(net->points[i].at, home) < level_distance(net->points[at].at, home);
        if (nearer && level_distance(net->points[i].at, home) < 4 * LONGEST_LINK &&
            choose_link(net, i, heading, heading, rng) >= 0)
            at = i;
    }
    const float keeps_right = rng_between(rng, 0.45f, 1);
    for (int leg = 0; leg < LEGS; leg++) {
        const v3_t from = net->points[at].at;
        const int link = choose_link(net, at, heading, v3_scale(v3_sub(home, from), 1 / range), rng);
        const float aside = keeps_right * (0.15f + LANE * (float)(net->points[at].lanes[link] - 1));
        at = net->points[at].to[link];
        const v3_t to = net->points[at].at;
        heading = v3_unit(v3_sub(to, from));
        /* Out on the right, and back on the other side. Each corner is cut a little. */
        for (int i = 0; i < 4; i++) {
            const v3_t end =
                i & 1 ? v3_step(to, heading, -0.4f - aside / 2) : v3_step(from, heading, 0.4f + aside / 2);
            round->points[i < 2 ? 2 * leg + i : ROUND_POINTS + 1 - 2 * leg - i] =
                on_street(net, v3_step(end, v3_right_of(heading), i < 2 ? aside : -aside));
        }
    }
    round->points[ROUND_POINTS] = round->points[0];
    for (int i = 1; i <= ROUND_POINTS; i++)
        round->metres[i] =
            round->metres[i - 1] + level_distance(round->points[i - 1], round->points[i]) + 1e-3f;
}
