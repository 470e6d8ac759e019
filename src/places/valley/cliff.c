#include "places/valley/cliff.h"

#include "core/noise.h"
#include "land/strata.h"

#define ROW_METRES 0.18f
#define FIRST_ROW (-1.2f) /* its height over the pool */
#define LIP_BEHIND 0.2f

enum { FACE_ROWS = CLIFF_ROWS - 12 };

/* Columns are closest together by the fall. */
static float column_across(int column) {
    float share = 2 * (float)column / (CLIFF_COLUMNS - 1) - 1;
    return CLIFF_HALF_WIDTH * share * (0.62f + 0.38f * square(share));
}

/* The last one to the left of a place. */
static int column_at(float across) {
    int column = 0;
    for (int stride = 256; stride > 0; stride /= 2) {
        if (column + stride < CLIFF_COLUMNS && column_across(column + stride) < across) column += stride;
    }
    return column;
}

lip_t cliff_lip(const cliff_t *cliff, const site_t *site, float across) {
    lip_t mean = {0};
    float least = 1e9f, total = 0;
    for (const spout_t *notch = cliff->spouts; notch < cliff->spouts + NOTCH_COUNT; notch++) {
        v3_t lip = v3_add(site->cliff.centre, notch->lip);
        cliff_place_t place = land_cliff_place(site, lip.x, lip.z);
        float distance = fabsf(across - place.across) - notch->half_width;
        const float weight = 1 / square(square(maxf(distance, 0) + 0.1f));
        mean.behind += weight * place.behind;
        mean.worn += weight * (FALL_HEIGHT - notch->lip.y);
        total += weight;
        least = minf(least, distance);
    }
    return (lip_t){mean.behind / total, mean.worn / total * smoothstep(2.2f, 0.2f, least), least};
}

float lip_sinking(lip_t lip, float behind) {
    return lip.worn * (0.45f * smoothstep(lip.behind + 1.7f, lip.behind - 0.1f, behind) +
                       0.55f * smoothstep(lip.behind + 4.2f, lip.behind + 1.8f, behind));
}

/* `behind` for the face, at a height over the pool. */
static float face_behind(const site_t *site, const bed_t *bed, float across, int row, float top, float lip) {
    float height = minf(FIRST_ROW + ROW_METRES * (float)row, top), up = saturate(height / top),
          off = fabsf(across);
    float by_fall = smoothstep(13, 5, off);
    /* Spray has eaten a hollow under the lip. Elsewhere the face leans back. */
    float behind =
        mixf(-0.6f + 3.6f * up, mixf(3.0f, LIP_BEHIND + 0.4f, smoothstep(0.25f, 0.85f, up)), by_fall);
    float joints = strata_jointing(site->seed + 70, bed, across, row);
    behind -= joints + strata_buttressing(site->seed + 71, across, height) * (1 - 0.6f * by_fall);
    behind += 0.8f * smoothstep(top - 0.9f, top + 0.3f, height) * smoothstep(4, 7, off);
    /* Nothing stands in the water's way, or in that of someone on the ledge. */
    behind = maxf(behind, mixf(-9, lip, smoothstep(LIP_HALF_WIDTH + 3, LIP_HALF_WIDTH, off)));
    behind = mixf(behind, lip,
                  smoothstep(top - 1.4f, top - 0.3f, height) *
                      smoothstep(LIP_HALF_WIDTH + 1.4f, LIP_HALF_WIDTH, off));
    float vault = 2.4f + 4.5f * smoothstep(14, 3, off) +
                  2.5f * saturate(2 * noise_perlin(site->seed + 69, across / 4, 0.5f));
    float undercut = smoothstep(vault + 2.2f, vault,
                                FIRST_ROW + ROW_METRES * (float)bed->first_row +
                                    0.3f * (height - FIRST_ROW - ROW_METRES * (float)bed->first_row)) *
                     smoothstep(LEDGE_HALF_LENGTH + 3, LEDGE_HALF_LENGTH, off);
    behind = mixf(behind, maxf(LEDGE_BACK + 0.6f - 0.6f * joints, LEDGE_BACK + 0.1f), undercut);
    range_t ramp = land_cliff_ramp(across);
    float ground = mixf(ramp.min, ramp.max, up);
    behind = minf(behind + ground - mixf(4.0f, 6.5f, up), ground - 0.25f);
    return mixf(behind, ground + 3.5f, smoothstep(CLIFF_SHEER, CLIFF_HALF_WIDTH, off));
}

static int ledge_row(const spout_t *notch) {
    return floori((FALL_HEIGHT - 1 - notch->drop - FIRST_ROW) / ROW_METRES);
}

/* A hard bed juts out into the way of some spouts, and is undercut below. */
static float with_ledges(const cliff_t *cliff, const site_t *site, cliff_place_t face, int row) {
    for (const spout_t *notch = cliff->spouts; notch < cliff->spouts + NOTCH_COUNT; notch++) {
        if (notch->drop == 0) continue;
        const v3_t at = v3_add(site->cliff.centre, notch->lip);
        const cliff_place_t lip = land_cliff_place(site, at.x, at.z);
        const float below = ROW_METRES * (float)(ledge_row(notch) - row);
        const float rough = noise_perlin(site->seed + 68, face.across / 0.9f, (float)row / 7);
        const float aside = fabsf(face.across - lip.across) - notch->half_width + 0.5f * rough;
        if (aside > 1.7f) continue;
        const float share = smoothstep(1.7f, 0.9f, aside) * smoothstep(-0.55f, 0, below) *
                            smoothstep(3.2f, 0.9f, below + rough);
        const float front = lip.behind - spout_throw(notch, notch->drop) - 0.35f + 0.3f * rough;
        face.behind = minf(face.behind, mixf(face.behind, front, share));
    }
    return face.behind;
}

/* The share of the lip at `across` that a tooth of rock raises out of the water. */
static float tooth_at(const cliff_t *cliff, const site_t *site, float across) {
    float tooth = 1;
    for (const spout_t *spout = cliff->spouts; spout < cliff->spouts + NOTCH_COUNT; spout++) {
        float from_notch =
            fabsf(across - v3_dot(spout->lip, v3_right_of(site->cliff.axis))) - spout->half_width;
        tooth =
            minf(tooth, (0.6f * smoothstep(-0.3f, 0.1f, from_notch) + 0.4f * smoothstep(0, 1, from_notch)));
    }
    return tooth * smoothstep(LIP_HALF_WIDTH + 2.4f, LIP_HALF_WIDTH, fabsf(across));
}

static void shape_column(cliff_t *cliff, const site_t *site, const bed_t *bed, int column) {
    float across = column_across(column), back = land_cliff_ramp(across).max + 1.0f;
    v3_t plateau = land_cliff_point(site, (cliff_place_t){across, back}, 0);
    float level = site->cliff.centre.y, rear = site_ground(site, plateau.x, plateau.z).height - level;
    float top = minf(rear, FIRST_ROW + ROW_METRES * FACE_ROWS), tooth = tooth_at(cliff, site, across);
    int edge_row = floori((top - FIRST_ROW) / ROW_METRES) + 1;
    float edge = 0;
    lip_t lip = cliff_lip(cliff, site, across);
    for (int row = 0; row < CLIFF_ROWS; row++) {
        if (row == bed->first_row + bed->rows) bed++;
        if (row <= edge_row) {
            edge = face_behind(site, bed, across, row, top, lip.behind);
            if (fabsf(across) < LIP_HALF_WIDTH + 2)
                edge = with_ledges(cliff, site, (cliff_place_t){across, edge}, row);
        }
        float over = saturate((float)(row - edge_row) / (float)(CLIFF_ROWS - 1 - edge_row));
        float height = minf(FIRST_ROW + ROW_METRES * (float)row, top);
        /* The beds dip and swell, but not at the foot or the edge, which must meet the ground. */
        float free = smoothstep(1, 6, height) * smoothstep(top, top - 5, height);
        float y = mixf(height, rear - 0.25f, square(over)) +
                  free * (0.035f * across + 1.1f * noise_fbm(site->seed + 72, across / 9, height / 9, 3));
        y += tooth * 0.8f * smoothstep(top - 1, top, height) * smoothstep(0.45f, 0.1f, over);
        cliff_place_t place = {across + 0.7f * free * noise_fbm(site->seed + 73, across / 5, height / 3, 2),
                               mixf(edge, maxf(back, edge), over)};
        y -= lip_sinking(lip, minf(place.behind, over > 0 ? 99 : lip.behind)) *
             smoothstep(top - 9, top, height);
        v3_t at = land_cliff_point(site, place, y);
        float chipped = noise_simplex3(site->seed + 74, v3_scale(at, 0.8f));
        at = v3_step(at, site->cliff.axis,
                     0.3f * fabsf(chipped) + 0.05f * noise_simplex3(site->seed + 75, v3_scale(at, 2.3f)));
        at.y += 0.09f * noise_simplex3(site->seed + 76, v3_scale(at, 1.1f)) *
                smoothstep(3, 6, fabsf(across) + 9 * free);
        cliff->points[row][column].position = v3_sub(at, v3_flat(site->cliff.centre));
    }
}

static void cut_notches(cliff_t *cliff, const site_t *site, rng_t *rng) {
    /* One notch takes much of the stream, and the others share the rest. */
    float shares[NOTCH_COUNT], total = 0, from = 0.3f - LIP_HALF_WIDTH;
    int main_notch = rng_below(rng, 2) ? 1 : NOTCH_COUNT - 2;
    for (int i = 0; i < NOTCH_COUNT; i++)
        total += shares[i] = (0.8f + 2.0f * square(rng_unit(rng))) * (i % (NOTCH_COUNT - 1) ? 1 : 0.6f) +
                             (i == main_notch ? 2 : 0);
    for (int i = 0; i < NOTCH_COUNT; i++) {
        float width = (2 * LIP_HALF_WIDTH - 0.6f) * shares[i] / total,
              flux = minf(0.05f + 0.17f * shares[i] + 0.07f * square(shares[i]), 1.15f);
        float worn = 0.5f + 2.6f * sqrtf(flux) * rng_between(rng, 0.15f, 1);
        v3_t lip = land_cliff_point(
            site, (cliff_place_t){from + width / 2, LIP_BEHIND + 0.5f * rng_signed(rng)}, FALL_HEIGHT - worn);
        cliff->spouts[i] = (spout_t){v3_sub(lip, v3_flat(site->cliff.centre)),
                                     width * mixf(0.3f, 0.58f, minf(flux, 1)), 0.6f + 1.2f * flux, flux};
        if (i == main_notch || rng_below(rng, 3))
            cliff->spouts[i].drop =
                i == main_notch ? rng_between(rng, 2.4f, 4) : rng_between(rng, 2.2f, 7.5f);
        from += width;
    }
}

/* A trickle drips from whatever juts out furthest in the upper part of its column. */
static void find_trickles(cliff_t *cliff, const site_t *site, rng_t *rng) {
    for (int i = 0; i < SPOUT_COUNT - NOTCH_COUNT; i++) {
        int pair = i / 2;
        int column = CLIFF_COLUMNS / 2 + (i & 1 ? 1 : -1) * (46 + 9 * pair + rng_below(rng, 11));
        v3_t lip = cliff->points[55][column].position;
        for (int row = 55; row < 110; row++) {
            v3_t at = cliff->points[row][column].position;
            if (v3_dot(at, site->cliff.axis) < v3_dot(lip, site->cliff.axis)) lip = at;
        }
        cliff->spouts[NOTCH_COUNT + i] = (spout_t){lip, rng_between(rng, 0.025f, 0.08f), 0.35f, 0.04f};
    }
}

/* The beds have dipped since the ledges were cut, so each spout is followed down to the first rock in its
 * way. */
static void measure_drops(cliff_t *cliff, const site_t *site) {
    const float grazed = 0.25f, least_drop = 0.9f; /* metres */
    for (spout_t *notch = cliff->spouts; notch < cliff->spouts + NOTCH_COUNT; notch++) {
        const int column = column_at(v3_dot(notch->lip, v3_right_of(site->cliff.axis)));
        notch->drop = 0;
        for (int row = FACE_ROWS; row > FACE_ROWS / 4 && notch->drop == 0; row--) {
            const v3_t to_lip = v3_sub(notch->lip, cliff->points[row][column].position);
            if (to_lip.y > least_drop &&
                v3_dot(to_lip, site->cliff.axis) > spout_throw(notch, to_lip.y) - grazed)
                notch->drop = to_lip.y;
        }
    }
}

void cliff_shape(cliff_t *cliff, const site_t *site) {
    rng_t rng = rng_make(site->seed + 77);
    bed_t beds[CLIFF_ROWS / BED_ROWS_MIN + 1];
    strata_lay_beds(beds, CLIFF_ROWS, &rng);
    cut_notches(cliff, site, &rng);
    for (int column = 0; column < CLIFF_COLUMNS; column++) shape_column(cliff, site, beds, column);
    rock_face_occlude((rock_point_t *)cliff->points, CLIFF_COLUMNS, CLIFF_ROWS, site->cliff.axis);
    measure_drops(cliff, site);
    find_trickles(cliff, site, &rng);
}

float cliff_overlap(const cliff_t *cliff, const site_t *site, v3_t feet, float height, float radius) {
    cliff_place_t place = land_cliff_place(site, feet.x, feet.z);
    if (fabsf(place.across) > CLIFF_HALF_WIDTH || place.behind < -8) return 0;
    float brink = land_cliff_ramp(place.across).max + 0.8f, over_pool = feet.y - site->cliff.centre.y;
    if (over_pool > 0.8f * FALL_HEIGHT)
        return fabsf(place.across) < CLIFF_SHEER + 4 ? minf(place.behind - brink, 0) : 0;
    const int column = column_at(place.across);
    float overlap = 0, own = v3_dot(v3_sub(feet, site->cliff.centre), site->cliff.axis);
    int first = maxi(floori((over_pool + 0.3f - FIRST_ROW) / ROW_METRES), 0);
    for (int row = first; row < mini(first + (int)(height / ROW_METRES), CLIFF_ROWS); row++) {
        for (int i = maxi(column - 1, 0); i <= mini(column + 2, CLIFF_COLUMNS - 1); i++)
            overlap = maxf(overlap, own + radius - v3_dot(cliff->points[row][i].position, site->cliff.axis));
    }
    return overlap;
}
