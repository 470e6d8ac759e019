#include "flora/placement/habitat.h"
#include "flora/sheet.h"
#include "support.h"

static bool inside(box_t box, v3_t point, float margin) {
    return box_distance(box, point) <= margin;
}

/* Triangles must face the way that their vertices' normals do. A crease can turn a sliver over, so it is
 * judged by area. */
static void check_mesh(const flora_t *flora, const model_t *model, const mesh_t *mesh) {
    const packed_vertex_t *vertices = flora->pool.vertices + mesh->first;
    float agreeing = 0, total = 0;
    for (batch_t batch = 0; batch < BATCH_COUNT; vertices += mesh->counts[batch++]) {
        uint16_t indices[CLUSTER_INDEX_MAX];
        int per_patch = batch_indices(batch, indices) / BATCH_SHAPES[batch].patches,
            size = batch_patch_vertices(batch);
        assert_int_equal(mesh->counts[batch] % (uint32_t)size, 0);
        assert_true(vertices + mesh->counts[batch] <= flora->pool.vertices + flora->pool.end);
        for (const packed_vertex_t *patch = vertices; patch < vertices + mesh->counts[batch]; patch += size) {
            for (int i = 0; i < per_patch; i += 3) {
                v3_t corners[3], normal = v3(0, 0, 0);
                for (int k = 0; k < 3; k++) {
                    corners[k] = vertex_position(patch[indices[i + k]], model->extent);
                    normal = v3_add(normal, vertex_normal(patch[indices[i + k]]));
                    assert_true(inside(model->bounds, corners[k], 0.2f + 0.05f * model->extent));
                }
                v3_t facing = v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
                total += v3_length(facing);
                if (v3_dot(facing, normal) > 0) agreeing += v3_length(facing);
            }
        }
    }
    if (agreeing < 0.95f * total) fail_msg("%s: %g faces outward", model->species->name, agreeing / total);
}

/* Packing would hide a NaN or a short normal, so these are checked before it. */
static void check_raw_vertices(const flora_t *flora, const skeleton_t *skeleton, mesh_builder_t builder) {
    for (int i = 0; i < mini(skeleton->stem_count, 30); i++) wood_mesh(&builder, &skeleton->stems[i], 0.004f);
    for (int i = 0; i < mini(skeleton->sheet_count, 8); i++) {
        sheet_mesh(&builder, flora->forms, &skeleton->sheets[i], (sheet_detail_t){0.004f});
    }
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) {
        for (const vertex_t *at = builder.vertices[batch];
             at < builder.vertices[batch] + builder.counts[batch]; at++) {
            assert_between(v3_length(at->position), 0, 60);
            assert_between(v3_length(at->normal), 0.999, 1.001);
            assert_between(at->u, 0, batch_is_wood(batch) ? SHEET_U_STEPS / BARK_UV_STEPS : 1);
            assert_between(at->v, 0, batch_is_wood(batch) ? SHEET_V_STEPS / BARK_UV_STEPS : 1);
        }
    }
}

static bool touches_stems(const skeleton_t *skeleton, int stems, v3_t point, float reach) {
    enum { SAMPLES = 12 };
    for (const stem_t *stem = skeleton->stems + stems - 1; stem >= skeleton->stems; stem--) {
        if (!inside(stem_bounds(stem), point, reach)) continue;
        float slack = reach + stem_length(stem) / (float)(SAMPLES * stem->count);
        for (int i = 0; i <= SAMPLES * stem->count; i++) {
            node_t node = stem_at(stem, (float)i / (float)(SAMPLES * stem->count));
            if (v3_distance(node.position, point) < node.radius + slack) return true;
        }
    }
    return false;
}

static bool is_held(const skeleton_t *skeleton, int stems, const skeleton_t *host, v3_t point, float reach) {
    return point.y < reach + 0.05f || touches_stems(skeleton, stems, point, reach) ||
           touches_stems(host, host->stem_count, point, reach);
}

static void check_nothing_floats(const species_t *species, const skeleton_t *skeleton,
                                 const skeleton_t *host) {
    const float reach = 0.03f;
    for (int i = 0; i < skeleton->stem_count; i++) {
        const stem_t *stem = &skeleton->stems[i];
        /* A stem stands on the ground, on an earlier stem or on the host, or else on stilts. */
        bool held = i == 0 && species->grow == grow_rosette && species->rosette.stilts > 0;
        for (int k = 0; k < stem->count && !held; k++) {
            held = is_held(skeleton, i, host, stem->nodes[k].position, reach + stem->nodes[k].radius);
        }
        if (!held) fail_msg("%s: stem %d floats", species->name, i);
    }
    for (int i = 0; i < skeleton->sheet_count; i += 1 + skeleton->sheet_count / 40) {
        if (!is_held(skeleton, skeleton->stem_count, host, skeleton->sheets[i].origin, reach))
            fail_msg("%s: leaf %d floats", species->name, i);
    }
}

/* Whether a point, seen square on, is within a quad's bottom, top and sides. */
static bool quad_holds(const model_t *model, const impostor_view_t *view, const packed_vertex_t *quad,
                       v3_t point) {
    static const int ROUND[5] = {0, 1, 3, 2, 0};
    const v3_t facing = v3_cross(view->right, view->up);
    for (int i = 0; i < 4; i++) {
        v3_t from = vertex_position(quad[ROUND[i]], model->extent),
             edge = v3_sub(vertex_position(quad[ROUND[i + 1]], model->extent), from);
        if (v3_dot(v3_cross(edge, v3_sub(point, from)), facing) < -0.001f * model->extent * v3_length(edge))
            return false;
    }
    return v3_dot(vertex_normal(*quad), facing) > 0.9f;
}

static void check_impostor_cuts_nothing_off(const flora_t *flora, const model_t *model) {
    const packed_vertex_t *portrait = flora->pool.vertices + model->portrait.first,
                          *quads = flora->pool.vertices + model->impostor.first;
    uint32_t count = 0;
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) count += model->portrait.counts[batch];
    for (const impostor_view_t *view = model->views; view < model->views + model->view_count; view++) {
        for (uint32_t i = 0; i < count; i++) {
            v3_t point = vertex_position(portrait[i], model->extent), off = v3_sub(point, view->centre);
            bool held = fabsf(v3_dot(off, view->right)) > view->half_width ||
                        fabsf(v3_dot(off, view->up)) > view->half_height;
            for (uint32_t k = 0; k < model->impostor.counts[BATCH_IMPOSTOR]; k += 4)
                held |= quad_holds(model, view, quads + k, point);
            if (!held) fail_msg("%s: its impostor cuts it", model->species->name);
        }
    }
}

static void check_model(const flora_t *flora, int index, arena_t scratch, const mesh_builder_t *builder) {
    const model_t *model = &flora->models[index];
    for (int i = 0; i < model->part_count * PART_LEVELS; i++)
        check_mesh(flora, model, &model->parts[i / PART_LEVELS].levels[i % PART_LEVELS]);
    for (int i = 0; i < COUNT(model->whole); i++) check_mesh(flora, model, &model->whole[i]);
    check_mesh(flora, model, &model->impostor);
    check_impostor_cuts_nothing_off(flora, model);
    /* The valley's tests measure its own plants where they stand. */
    const species_t *species = model->species;
    const float scale = species->layer < LAYER_GUEST ? LAYERS[species->layer].scale.max : 1;
    if (!(habitat_biomes(&species->habitat) & IN(RAINFOREST)) &&
        model->bounds.max.y * scale > species->tallest)
        fail_msg("%s is %g m tall", species->name, model->bounds.max.y * scale);
    skeleton_t skeleton = skeleton_make(&scratch), host = skeleton_make(&scratch);
    flora_grow_skeleton(flora, index, &skeleton, scratch);
    if (model->host >= 0) flora_grow_skeleton(flora, model->host, &host, scratch);
    check_raw_vertices(flora, &skeleton, *builder);
    check_nothing_floats(model->species, &skeleton, &host);
}

/* Each seed takes two species, so that every species is met on about two seeds. */
TEST(plants_are_whole_and_their_meshes_sound) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        arena_t arena = test_heap();
        world_t *world = world_begin(seed, 0, 0, &arena);
        world_grow(world, &arena);
        flora_t *flora = &world->flora;
        arena_t kept = arena_make(arena_push(&arena, 1 << 20), 1 << 20);
        mesh_builder_t builder = mesh_builder_make(&arena);
        for (int species = (int)seed % (SEEDS / 2); species < flora->species_count; species += SEEDS / 2) {
            for (int host = 0; flora->species[species].layer == LAYER_GUEST && host < flora->species_count;
                 host++) {
                bool wanted = !strcmp(flora->species[host].name, "canopy-tree") ||
                              !strcmp(flora->species[host].name, "fir") ||
                              !strcmp(flora->species[host].name, "understory-tree");
                if (wanted && !flora->of_species[host].count) flora_grow_species(flora, host, &kept, arena);
            }
            if (!flora->of_species[species].count) flora_grow_species(flora, species, &kept, arena);
            model_range_t models = flora->of_species[species];
            assert_true(models.count > 0 || flora->species[species].variants == 0);
            for (int i = 0; i < models.count; i++) check_model(flora, models.first + i, arena, &builder);
        }
    }
}

TEST(tree_leaves_are_of_true_size) {
    arena_t arena = test_heap();
    world_t *world = world_begin(1, 0, 0, &arena);
    world_grow(world, &arena);
    for (const species_t *species = SPECIES.rows; species < SPECIES.rows + SPECIES.count; species++) {
        if (species->grow != grow_tree || species->dead) continue;
        const bool small =
            species->layer == LAYER_SHRUB && !(habitat_biomes(&species->habitat) & IN(RAINFOREST));
        const skeleton_t *sprig = &world->flora.forms[species->tree.foliage].skeleton;
        float mean = 0;
        for (int i = 0; i < sprig->sheet_count; i++)
            mean += sprig->sheets[i].length / (float)sprig->sheet_count;
        assert_between(mean * (species->tree.sprig_length.min + species->tree.sprig_length.max) / 2,
                       small ? 0.025 : 0.06, 0.2);
    }
}

/* Each limb is thinner than what it leaves, they fork several times over, and seen from below the sprigs roof
 * in the ground. */
TEST(a_canopy_tree_forks_down_to_twigs_and_makes_a_roof) {
    for (uint32_t seed = 0; seed < 6; seed++) {
        arena_t arena = test_heap();
        world_t *world = world_begin(seed, 0, 0, &arena);
        world_grow(world, &arena);
        const species_t *species = &world->flora.species[flora_find(&world->flora, "canopy-tree")];
        skeleton_t tree = skeleton_make(&arena);
        rng_t rng = rng_make(seed);
        grow_tree(&(growth_t){&tree, species, 1, .rng = &rng});
        int limbs = 0, branches = 0, twigs = 0;
        for (const stem_t *stem = tree.stems + 1; stem < tree.stems + tree.stem_count; stem++) {
            if (stem->nodes[0].position.y < 0.4f * species->tree.height.max) continue;
            const float radius = stem->nodes[1].radius;
            assert_between(radius, 0.002, stem->graft.radius);
            limbs += radius > 0.045f;
            branches += radius > 0.015f;
            twigs++;
        }
        assert_in_range(limbs, 4, branches / 3);
        assert_in_range(branches, 20, twigs * 2 / 3);
        int roofed = 0;
        for (int i = 0; i < 100; i++) {
            const v3_t at = v3_step(tree.stems->nodes[18].position, v3_heading(GOLDEN_ANGLE * (float)i, 0),
                                    0.5f * sqrtf((float)i));
            bool covered = false;
            for (int k = 0; k < tree.sheet_count; k++)
                covered |= level_distance(sheet_point(world->flora.forms, &tree.sheets[k], 0.55f), at) < 0.6f;
            roofed += covered;
        }
        assert_in_range(roofed, 75, 100);
    }
}

#define LAYER(name) (1U << LAYER_##name)

TEST(each_biome_has_the_layers_that_suit_it) {
    const unsigned low = LAYER(SHRUB) | LAYER(HERB) | LAYER(COVER);
    const unsigned forest = LAYER(CANOPY) | LAYER(UNDERSTORY) | low | LAYER(GUEST);
    const struct {
        unsigned living, dead; /* the layers that have living species, and some that must have dead ones */
    } wanted[BIOME_COUNT] = {
        [BIOME_RAINFOREST] = {forest, LAYER(LITTER)},
        [BIOME_OAK_FOREST] = {forest, LAYER(LITTER)},
        [BIOME_CONIFERS] = {forest, LAYER(LITTER)},
        [BIOME_GRASSLAND] = {LAYER(UNDERSTORY) | low},
        [BIOME_SCRUB] = {LAYER(CANOPY) | LAYER(UNDERSTORY) | low},
        [BIOME_RIVER_BANK] = {low, LAYER(SHRUB) | LAYER(LITTER)},
        [BIOME_MOOR] = {low, LAYER(SHRUB)},
        [BIOME_ROCK] = {LAYER(COVER), LAYER(SHRUB) | LAYER(HERB) | LAYER(LITTER)},
        [BIOME_SNOW] = {0, LAYER(SHRUB)},
        [BIOME_BEACH] = {0, LAYER(COVER) | LAYER(LITTER)},
        [BIOME_PALMS] = {LAYER(CANOPY) | LAYER(UNDERSTORY) | low},
        [BIOME_FOREDUNE] = {LAYER(HERB)},
        [BIOME_REEF] = {LAYER(HERB), low},
        [BIOME_SEAGRASS] = {LAYER(HERB)},
        [BIOME_ROCKY_SHORE] = {0, LAYER(CANOPY) | LAYER(SHRUB)},
        [BIOME_STRANDLINE] = {0, low | LAYER(LITTER)},
    };
    for (biome_t biome = 0; biome < BIOME_COUNT; biome++) {
        unsigned living = 0, dead = 0;
        for (const species_t *row = SPECIES.rows; row < SPECIES.rows + SPECIES.count; row++) {
            if (row->layer != LAYER_RUIN && habitat_biomes(&row->habitat) >> biome & 1)
                *(row->dead ? &dead : &living) |= 1U << row->layer;
        }
        if (living != wanted[biome].living || wanted[biome].dead & ~dead)
            fail_msg("%s has living layers %x and dead ones %x", biome_name(biome), living, dead);
    }
}

TEST(river_boulders_lie_in_water_where_no_plant_stands) {
    arena_t arena = test_heap();
    const flora_t *flora = &world_begin(1, 0, 0, &arena)->flora;
    berth_t berth = {.ground = {.from_path = 100, .wetness = 1, .biome = BIOME_RIVER_BANK}, .wet = 1};
    int boulders = 0;
    for (uint32_t i = 0; i < 2000; i++) {
        berth.position.x = (float)i;
        const int chosen = habitat_choose_species(flora, 1, LAYER_SHRUB, &berth, hash_u32(i));
        if (chosen >= 0) assert_string_equal(flora->species[chosen].name, "river-boulder");
        boulders += chosen >= 0;
    }
    assert_in_range(boulders, 50, 1000);
}

TEST(cards_do_not_overlap_and_waste_little) {
    static atlas_t atlas;
    static uint8_t uses[MATERIAL_MAX][ATLAS_CELLS][ATLAS_CELLS];
    rng_t rng = rng_make(1);
    int cells = 0;
    atlas_book(&atlas, 1, 1);
    assert_int_equal(atlas_close_layers(&atlas), 1);
    for (int i = 0; i < 300; i++) {
        const int columns = 4 + rng_below(&rng, 5), rows = i % 2 ? 10 : 6;
        const atlas_area_t area = atlas_book(&atlas, columns, rows);
        assert_in_range(area.layer, 1, atlas.layers - 1);
        assert_true(area.u + area.width <= 1 && area.v + area.height <= 1);
        for (int k = 0; k < columns * rows; k++, cells++) {
            const int row = (int)(area.v * ATLAS_CELLS) + k / columns,
                      column = (int)(area.u * ATLAS_CELLS) + k % columns;
            assert_int_equal(uses[area.layer][row][column]++, 0);
        }
    }
    assert_between((float)cells / (float)(atlas.layers * ATLAS_CELLS * ATLAS_CELLS), 0.8, 1);
}

/* What a new row most easily gets wrong. */
TEST(each_row_is_complete_and_has_a_name_of_its_own) {
    for (const species_t *row = SPECIES.rows; row < SPECIES.rows + SPECIES.count; row++) {
        if (!row->grow || row->tallest <= 0) fail_msg("%s needs .grow and .tallest", row->name);
        if (row->layer != LAYER_RUIN && (row->variants < 1 || row->habitat.abundance <= 0))
            fail_msg("%s needs .variants and an abundance", row->name);
        for (const species_t *other = SPECIES.rows; other < row; other++)
            assert_string_not_equal(row->name, other->name);
        for (foliage_t foliage = 0; foliage < FOLIAGE_COUNT; foliage++)
            assert_string_not_equal(row->name, foliage_name(foliage));
    }
    for (foliage_t foliage = 0; foliage < FOLIAGE_COUNT; foliage++) {
        for (foliage_t other = 0; other < foliage; other++)
            assert_string_not_equal(foliage_name(foliage), foliage_name(other));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plants_are_whole_and_their_meshes_sound),
        cmocka_unit_test(each_row_is_complete_and_has_a_name_of_its_own),
        cmocka_unit_test(each_biome_has_the_layers_that_suit_it),
        cmocka_unit_test(river_boulders_lie_in_water_where_no_plant_stands),
        cmocka_unit_test(cards_do_not_overlap_and_waste_little),
        cmocka_unit_test(a_canopy_tree_forks_down_to_twigs_and_makes_a_roof),
        cmocka_unit_test(tree_leaves_are_of_true_size),
    };
    return cmocka_run_group_tests_name("flora", tests, NULL, NULL);
}
