/* What lies on the streets, and what hangs over them. */
#include "places/town/parts.h"

#define WIDEST_SLAB 9.0f

/* What the feet meet, as flat as the ground there lets it be. */
static void pave(maker_t maker, float half_length, float half_width, bool with_gutter) {
    maker_settle(&maker);
    maker.frame.x.y = maker_ground(&maker, 2, 0) / 2;
    maker.frame.z.y = maker_ground(&maker, 0, 2) / 2;
    prop_begin(&maker, NULL);
    make_sheet(&maker, -half_length, half_length, 0, half_width, 0, -half_width, 0.01f)->drip =
        with_gutter ? 255 : 0;
    make_solid(&maker, -half_length, half_length, -0.2f, PAVING_LIFT, -half_width, half_width);
    maker.solids->blocks[maker.solids->count - 1].flags = BLOCK_UNMAPPED;
    prop_end(&maker);
}

void make_paving(const maker_t *plan, const street_plan_t *layout) {
    for (const patch_of_plan_t *street = layout->streets; street < layout->streets + layout->street_count;
         street++) {
        maker_t maker = maker_along(plan, street->centre, street->along);
        maker.finish = COBBLES;
        /* It runs on under the houses, and round the outside of a bend. */
        const float width = 2 * street->half_width + 2;
        const int slabs = (int)(width / WIDEST_SLAB) + 1;
        for (int i = 0; i < slabs; i++)
            pave(maker_at(&maker, 0, 0, width * (((float)i + 0.5f) / (float)slabs - 0.5f), 0),
                 street->half_length + 0.7f, width / (float)slabs / 2 + 0.05f, slabs == 1);
    }
}

void make_lines(const maker_t *plan, const street_plan_t *layout) {
    const int two_storeys = 8;
    for (const patch_of_plan_t *street = layout->streets; street < layout->streets + layout->street_count;
         street++) {
        const v3_t across = v3_scale(v3_right_of(street->along), street->half_width + 2), at = street->centre;
        if (street->half_width > 3.15f ||
            layout_cover(layout, at.x + across.x, at.z + across.z) < two_storeys ||
            layout_cover(layout, at.x - across.x, at.z - across.z) < two_storeys || maker_chance(plan, 0.5f))
            continue;
        maker_t maker = maker_along(plan, street->centre, street->along);
        maker_settle(&maker);
        const bool with_flags = street->half_width > 2.55f;
        prop_begin(&maker, with_flags ? "bunting" : "washing");
        make_line(maker_at(&maker, 0, 5, -street->half_width - 1, 0), 2 * street->half_width + 2, with_flags);
        prop_end(&maker);
    }
}

void make_street_trees(const maker_t *plan) {
    static const float PLACES[][2] = {{SQUARE_X - 14.5f, SQUARE_Z + 4},
                                      {SQUARE_X - 4, SQUARE_Z + 11},
                                      {SQUARE_X + 14, SQUARE_Z - 9.5f},
                                      {SQUARE_X - 10.5f, SQUARE_Z - 12.3f},
                                      {FAIR_X - 5, FAIR_Z - 11.5f},
                                      {FAIR_X + 9, FAIR_Z + 22},
                                      {FAIR_X - 9, FAIR_Z + 20},
                                      {TOWER_X + 7, TOWER_Z - 7},
                                      {22, 6.6f},
                                      {49, 6.6f},
                                      {97, 6.6f},
                                      {136, 6.6f},
                                      {163, 6.6f}};
    for (int i = 0; i < COUNT(PLACES); i++) {
        const maker_t tree = maker_on_street(plan, PLACES[i][0], PLACES[i][1], maker_any(plan, 0, 1));
        make_plant(&tree, "mossy-oak", 0, -0.3f, 0, maker_any(&tree, 0.6f, 0.8f));
        make_solid(&tree, -0.3f, 0.3f, 0, 2, -0.3f, 0.3f);
        /* The earth round it, and its fallen leaves. */
        maker_t leaves = tree;
        leaves.finish = FINISH(PRODUCE, 0x685030);
        prop_begin(&tree, NULL);
        make_piece(&leaves, SHAPE_BALL, 0, -0.03f, 0, 1.1f, 0.14f, 0.95f)->finish = FINISH(STONE, 0x383024);
        for (int j = 0; j < 90; j++) {
            const maker_t turned = maker_at(&leaves, 0, 0, 0, maker_any(plan, 0, 1));
            const maker_t leaf = maker_on_street(&turned, 0.4f + 0.05f * (float)j, 0, maker_any(plan, 0, 1));
            make_sheet(&leaf, -0.035f, 0.035f, 0.03f, 0.06f, 0.05f, -0.06f, -0.015f)->profile[2] = 60;
        }
        prop_end(&tree);
    }
}
