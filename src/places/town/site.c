#include "places/town/site.h"

#include "core/noise.h"
#include "places/riverside.h"

#define HEAD_LEVEL 0.02f  /* of the river, at the bridge. The harbour is all sea */
#define LEAST_BASIN 23.0f /* from the quay to the river's middle */
#define BASIN_FLOOR (-3.4f)
#define BLEND 90.0f  /* metres, in which the land regains its height */
#define MEADOW 18.0f /* and its trees */
#define STREET_GRADE 0.062f
#define BEACH_GRADE 0.12f
#define BERM 1.45f /* the height from which the beach is nearly level */
#define COVE_FLOOR (-1.5f)

/* A step down the river, or up it, and then across to its middle. */
static v3_t follow_river(country_t *country, v3_t at, float metres) {
    const v3_t way = riverside_of(country, at).downstream;
    at = v3_step(at, way, metres);
    for (int i = 0; i < 3; i++) {
        const v3_t aside = v3_scale(v3_right_of(way), 4.0f / (float)(1 << i));
        const bool right = riverside_of(country, v3_add(at, aside)).outside <
                           riverside_of(country, v3_sub(at, aside)).outside;
        at = v3_step(at, aside, right ? 1 : -1);
    }
    return at;
}

void town_site_find(town_site_t *site, country_t *country) {
    const v3_t straight = drainage_mouth(&country->drainage);
    v3_t middles[2 * CHANNEL_POINTS] = {
        spot_offset((spot_t){0}, rivers_bend(country->seed, (spot_t){straight.x, straight.z}))};
    for (int i = 0; i < COUNT(middles) && riverside_of(country, middles[0]).floor < HEAD_LEVEL; i++)
        middles[0] = follow_river(country, middles[0], -CHANNEL_STEP);
    for (int i = 0; i < COUNT(middles) && riverside_of(country, middles[0]).floor > HEAD_LEVEL; i++)
        middles[0] = follow_river(country, middles[0], CHANNEL_STEP / 4);
    for (int i = 1; i < COUNT(middles); i++) middles[i] = follow_river(country, middles[i - 1], CHANNEL_STEP);

    site->seed = hash_key(country->seed, hash_name("town"));
    site->plan = basis_along(middles[0], v3_unit(v3_sub(middles[CHANNEL_POINTS * 2 / 3], middles[0])));
    float inmost = 0;
    for (int i = 0, next = 1; i < CHANNEL_POINTS; i++) {
        const float x = CHANNEL_STEP * (float)i;
        while (next < COUNT(middles) - 1 && basis_local(&site->plan, middles[next]).x < x) next++;
        site->channel[i] = basis_local(&site->plan, middles[next - 1]).z;
        /* Beyond the quay the river may come closer. */
        inmost = maxf(inmost, site->channel[i] - 0.2f * maxf(x - QUAY_END, 0));
    }
    site->plan.origin = basis_point(&site->plan, 0, 0, inmost + LEAST_BASIN);
    for (int i = 0; i < CHANNEL_POINTS; i++) site->channel[i] -= inmost + LEAST_BASIN;
}

float town_channel(const town_site_t *site, float x) {
    const float steps = clampf(x / CHANNEL_STEP, 0, CHANNEL_POINTS - 1.001f);
    const int i = (int)steps;
    return mixf(site->channel[i], site->channel[i + 1], steps - (float)i);
}

float town_height(const town_site_t *site, float x, float z) {
    const float behind_quay = maxf(z - 12, 0), rise = square(behind_quay) / (behind_quay + 14);
    const float uneven = 1 + 0.3f * noise_perlin(site->seed, x / 75, z / 75);
    return QUAY_TOP + STREET_GRADE * rise * uneven * mixf(1, 0.25f, smoothstep(130, 205, x));
}

/* Lets the harbour's water over ground that has been dug out. */
static void flood(landform_t *form, float share) {
    ground_t *ground = &form->ground;
    if (ground->height > form->level) return;
    form->outside = minf(form->outside, 4 * (ground->height - form->level));
    form->inshore = minf(form->inshore, 25 * (ground->height - form->level));
    form->fresh = mixf(form->fresh, 1, share);
    ground->wetness = ground->clearing = form->treeless = 1;
    ground->biome = BIOME_SEA;
}

/* `share` is 1 for all of it. */
static void dredge(landform_t *form, float share) {
    form->ground.height -= share * maxf(form->ground.height - BASIN_FLOOR, 0);
    flood(form, share);
}

static void make_up_ground(landform_t *form, float height, float share) {
    ground_t *ground = &form->ground;
    ground->height = mixf(ground->height, height, share);
    const float dry = share * smoothstep(0, 1.2f, ground->height - form->level);
    form->outside = maxf(form->outside, mixf(form->outside, 30, dry));
    form->inshore = maxf(form->inshore, mixf(form->inshore, 80, dry));
    form->sandy *= 1 - dry;
    form->shingle *= 1 - dry;
    ground->wetness = mixf(ground->wetness, minf(ground->wetness, 0.35f), dry);
    if (dry < 0.6f) return;
    form->reef = form->seagrass = form->dunes = 0;
    if ((UNDER_SEA | SANDY_SHORE) >> ground->biome & 1) ground->biome = BIOME_GRASSLAND;
}

static void shape_streets(const town_site_t *site, float x, float z, v3_t at, landform_t *form) {
    const float from_streets = box_distance((box_t){v3(QUAY_START, 0, -200), v3(QUAY_END, 0, TOWN_BACK)}, at),
                from_fair = maxf(level_distance(at, v3(FAIR_X, 0, FAIR_Z)) - FAIR_RADIUS, 0);

    float beyond = minf(from_streets, from_fair);
    if (beyond < BLEND) beyond *= 1.5f + 0.5f * noise_perlin(site->seed + 2, x / 47, z / 47);
    const float in_wood =
        smoothstep(WOOD_RADIUS + 12, WOOD_RADIUS - 4, level_distance(at, v3(WOOD_X, 0, WOOD_Z)));
    if (in_wood > 0.5f && form->outside > 5) form->ground.biome = BIOME_OAK_FOREST;
    if (beyond >= BLEND || at.z < town_channel(site, at.x) - 15) return;
    /* The bank is hidden in the quay. Past its ends it draws back, and lies down as a beach. */
    const float past = maxf(maxf(QUAY_START + 3 - at.x, at.x - QUAY_END + 3), 0),
                natural = smoothstep(0, 9, past);
    const float upstream = smoothstep(QUAY_START + 3, QUAY_START - 6, at.x);
    const float land = smoothstep(mixf(2, -9, natural), mixf(4, 17, natural), at.z) *
                       mixf(1, smoothstep(0, 14, form->outside), upstream);
    if (at.z < 4)
        dredge(form, smoothstep(QUAY_START - 4, 22, at.x + 18 * smoothstep(-12, -2, at.z)) *
                         smoothstep(QUAY_END + 24, QUAY_END, at.x) *
                         smoothstep(-15, -9, at.z - town_channel(site, at.x)) * (1 - land * natural));
    if (land == 0) return;
    make_up_ground(form, town_height(site, at.x, at.z) - 0.1f * smoothstep(QUAY_DEPTH, QUAY_DEPTH - 1, at.z),
                   land * smoothstep(BLEND, 0, beyond));
    const float open =
        land * smoothstep(MEADOW, 0, beyond + 9 * noise_perlin(site->seed + 1, x / 23, z / 23));
    /* Most of the fair is trodden bare. */
    if (from_fair == 0)
        form->ground.from_path = maxf(0.9f + 2.5f * noise_perlin(site->seed + 3, x / 4, z / 4), 0) +
                                 8 * smoothstep(20, FAIR_RADIUS, level_distance(at, v3(FAIR_X, 0, FAIR_Z)));
    form->ground.clearing = maxf(form->ground.clearing, open);
    form->treeless = maxf(form->treeless, open) * smoothstep(0.7f * FAIR_RADIUS, 1.2f * FAIR_RADIUS,
                                                             level_distance(at, v3(FAIR_X, 0, FAIR_Z)));
    form->dryness *= 1 - open;
    if (open > 0.5f && form->sandy < 0.5f && form->outside > 0) form->ground.biome = BIOME_GRASSLAND;
}

/* A cove, whatever the coast: a headland is cut back for it, and a bay is filled. */
static void shape_beach(const town_site_t *site, v3_t at, landform_t *form) {
    ground_t *ground = &form->ground;
    const float along = (at.x - BEACH_X) / BEACH_HALF_LENGTH, inland = at.z - BEACH_TOP;
    if (at.x < QUAY_END || along > 3 || inland > 10 || at.z < town_channel(site, at.x)) return;
    const float ragged = noise_perlin(site->seed + 4, at.x / 9, at.z / 9);
    /* Its ends curve out towards the water. */
    const float inshore = at.z - BEACH_FOOT + 4 * square(maxf(along, 0)) + 1.2f * ragged;
    const float share = smoothstep(QUAY_END, BEACH_X - BEACH_HALF_LENGTH, at.x) * smoothstep(2.8f, 1, along) *
                        smoothstep(9, -1, inland);
    const float rise =
        clampf(BEACH_GRADE * inshore, COVE_FLOOR, BERM + 0.2f * BEACH_GRADE * inshore) - ground->height;
    ground->height += share * rise * (rise > 0 ? smoothstep(-14, -4, inshore) : 1);
    const float sand = smoothstep(0.25f, 0.7f, share + 0.2f * ragged) * smoothstep(4, 0, inland + 4 * ragged);
    const float from_water = ground->height / BEACH_GRADE + maxf(inshore - BERM / BEACH_GRADE, 0);
    form->inshore = mixf(form->inshore, from_water, sand);
    form->outside = mixf(form->outside, from_water, sand);
    form->fresh = maxf(form->fresh, sand); /* which keeps the surf low */
    form->sandy = maxf(form->sandy, sand);
    form->shingle = maxf(form->shingle, sand);
    form->treeless = maxf(form->treeless, sand);
    form->dunes *= 1 - share;
    ground->clearing = maxf(ground->clearing, sand);
    ground->from_path += 10 * sand;
    if (sand > 0.5f) ground->biome = BIOME_BEACH;
    if (share > 0) flood(form, share);
}

void town_site_shape(const town_site_t *site, float x, float z, landform_t *form) {
    const v3_t at = basis_local(&site->plan, v3(x, 0, z));
    shape_streets(site, x, z, at, form);
    shape_beach(site, at, form);
}
