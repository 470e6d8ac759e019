/* The enchanted wood behind the town. */
#include "places/town/parts.h"

#define SPACING 15.0f
#define SHARE_WITH_MUSHROOMS 0.4f

enum { SIDE = 9, CLUSTER = 7 };

const prop_t *make_wood(const maker_t *plan, garden_t *fungi) {
    const prop_t *best = NULL;
    float deepest = -INFINITY;
    float owed = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int column = i % SIDE - SIDE / 2, row = i / SIDE - SIDE / 2;
        const v3_t at =
            v3_jitter(v3(SPACING * (float)column, 0, SPACING * (float)row), 0.28f * SPACING, plan->rng);
        if (v3_length(v3_flat(at)) > WOOD_RADIUS) continue;
        maker_t oak = maker_at(plan, WOOD_X + at.x, 0, WOOD_Z + at.z, at.y);
        maker_settle(&oak);
        prop_mark(&oak, "oak", 9);
        make_plant(&oak, "mossy-oak", 0, -0.25f, 0, maker_any(&oak, 1.35f, 1.9f));
        prop_end(&oak);
        owed += SHARE_WITH_MUSHROOMS;
        if (owed < 0.5f) continue;
        owed--;
        oak.garden = fungi;
        const maker_t cluster = maker_at(&oak, 1.3f, maker_ground(&oak, 1.3f, 1.3f), 1.3f, 0.125f);
        prop_mark(&cluster, "mushroom-cluster", 0.7f);
        const float depth = v3_dot(cluster.frame.z, basis_vector(&plan->frame, at.x, 0, at.z));
        if (depth > deepest && v3_length(at) < 0.7f * WOOD_RADIUS)
            deepest = depth, best = &plan->props->all[plan->props->count - 1];
        for (int j = 0; j < CLUSTER; j++) {
            maker_t cap = maker_at(&oak, 0, 0, 0, maker_any(&oak, -0.05f, 0.3f));
            const float out = 0.95f + 2 * square(maker_any(&cap, 0, 1));
            make_plant(&cap, "mushrooms", 0, maker_ground(&cap, 0, out), out,
                       1 + 2.4f * square(maker_any(&cap, 0, 1)));
        }
        prop_end(&cluster);
    }
    return best;
}
