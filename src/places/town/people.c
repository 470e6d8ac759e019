#include "places/town/people.h"

static inhabitant_t *add_inhabitant(const maker_t *maker, action_t action, role_t role, range_t hours) {
    static const uint8_t HANDS[] = {HANDS_FREE,   HANDS_FREE,   HANDS_FREE,   HANDS_BEHIND,
                                    HANDS_FOLDED, HANDS_BASKET, HANDS_ON_HIPS};
    inhabitant_t *added = &APPEND(maker->folk->all, maker->folk->count);
    /* They have a stream of their own, so that props stay as they are whoever lives among them. */
    rng_t rng = rng_make(maker->rng->state + (uint32_t)maker->folk->count);
    *added = (inhabitant_t){.action = action, .hours = hours, .indoors = maker->exposure == INDOORS};
    added->scale = person_dress(&added->look, role, &rng);
    added->hands =
        role == ROLE_CHILD ? HANDS_FREE : HANDS[rng_below(&rng, COUNT(HANDS) - (action == ACTION_WALK))];
    if (added->hands == HANDS_BASKET && added->look.woman == 0)
        added->hands = action == ACTION_WALK ? HANDS_SACK : HANDS_FREE;
    if (hours.max - hours.min < 24)
        added->hours.min += rng_unit(&rng), added->hours.max += added->hours.min - hours.min - 0.5f;
    return added;
}

inhabitant_t *make_post(maker_t maker, action_t action, role_t role, range_t hours) {
    inhabitant_t *added = add_inhabitant(&maker, action, role, hours);
    added->post = basis_along(maker.frame.origin, v3_unit(v3_flat(maker.frame.x)));
    added->joint = maker.joint;
    added->prop = maker.props->making;
    return added;
}

void make_gathering(maker_t maker, range_t hours) {
    const int count = 2 + rng_below(maker.rng, 2);
    for (int i = 0; i < count; i++) {
        const maker_t turned =
            maker_at(&maker, 0, 0, 0, ((float)i + maker_any(&maker, 0, 0.2f)) / (float)count);
        make_post(maker_on_street(&turned, 0, -0.58f, 0), ACTION_TALK, ROLE_ANYONE, hours)->hours = hours;
    }
}

void make_walkers(const maker_t *plan, street_net_t *net, int rounds) {
    folk_t *folk = plan->folk;
    folk->lowest_floor = QUAY_TOP;
    for (int i = 0; i < rounds; i++) {
        /* One round in six is in the square, one at the fair, and one on the quay. */
        const int kind = folk->round_count % 6;
        v3_t home = net->points[rng_below(plan->rng, net->count)].at;
        if (kind < 2)
            home = v3_jitter(kind ? v3(FAIR_X + 4, 0, FAIR_Z + 5) : v3(SQUARE_X, 0, SQUARE_Z), 9, plan->rng);
        if (kind == 2) home = v3(maker_any(plan, 20, QUAY_END - 20), 0, 7);
        circuit_t *round = &APPEND(folk->rounds, folk->round_count);
        round_plan(round, net, v3_flat(home), kind < 2 ? 14 : 150, plan->rng);
        for (int j = 0; j < 3; j++) {
            range_t hours = kind == 1 ? FAIR_HOURS : (range_t){maker_any(plan, 5, 8), 0};
            if (kind != 1) hours.max = 18.5f + 8 * square(maker_any(plan, 0, 1));
            inhabitant_t *walker = add_inhabitant(plan, ACTION_WALK, ROLE_ANYONE, hours);
            walker->round = round;
            walker->speed = maker_any(plan, 0.85f, kind < 2 ? 1.1f : 1.35f) * walker->scale;
            walker->start = ((float)j + maker_any(plan, 0, 0.8f)) / 3;
            if (j > 0 && kind != 1) continue;
            inhabitant_t *companion =
                add_inhabitant(plan, ACTION_WALK, maker_chance(plan, 0.5f) ? ROLE_CHILD : ROLE_ANYONE, hours);
            companion->round = round;
            companion->speed = walker->speed = 0.9f * walker->speed;
            companion->start = walker->start;
            companion->hours = walker->hours;
            companion->aside = -0.62f;
        }
    }
}
