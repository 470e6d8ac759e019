/* Where the river runs fast: the view of it, and its boulders. */
#include "places/footpath/footpath.h"

#define SUN_HEADING (281 * DEGREES) /* in the afternoon */
#define OFF_BRIDGE 9.0f             /* metres */
#define TARGET_METRES 30.0f
#define VIEW_DIP (5 * DEGREES)
#define ROCKS_WITHIN 30.0f /* of the path */

enum { EVERY = 9, HEADINGS = 18, ROCK_TRIES = 2, TRIES_AT_VIEW = 500 };

static landform_t form_at(const footpath_t *footpath, v3_t at, float cell) {
    return country_at(footpath->country, (spot_t){at.x, at.z}, cell);
}

static bool is_by_bridge(const footpath_t *footpath, float along) {
    for (const range_t *span = footpath->spans; span < footpath->spans + footpath->course.bridge_count;
         span++) {
        if (along > span->min - OFF_BRIDGE && along < span->max + OFF_BRIDGE) return true;
    }
    return false;
}

/* Open water counts, the more the further it leads the eye. White water counts far more, and what comes down
 * towards the eye more than what runs away. */
static float worth_of_ray(const footpath_t *footpath, v3_t eye, v3_t way) {
    static const float METRES[] = {8, 15, 26, 44, 75};
    float worth = 0;
    for (int i = 0; i < COUNT(METRES); i++) {
        const landform_t form = form_at(footpath, v3_step(eye, way, METRES[i]), 4);
        if (form.ground.height > form.level) continue;
        worth +=
            0.5f + METRES[i] / 25 + 9 * form.foam * (1 - 0.5f * v3_dot(v3_flat(v3_unit(form.flow)), way));
    }
    return worth;
}

named_view_t footpath_find_rapids(const footpath_t *footpath) {
    const path_t *path = &footpath->tread.path;
    named_view_t view = {.name = "river", .aimed = true};
    float best = -1, most_foam = 0;
    for (int i = 0; i < path->count; i += EVERY) {
        const v3_t eye = path->points[i];
        const landform_t here = form_at(footpath, eye, 4);
        if (i > 0 &&
            ((float)i < footpath->spans[0].max || is_by_bridge(footpath, (float)i) || here.outside < 1.5f))
            continue;
        /* Only close by water that is about as fast as any so far. */
        if (best >= 0 && (here.outside > 7 || here.foam <= 0.5f * most_foam)) continue;
        float rays[HEADINGS];
        for (int k = 0; k < HEADINGS; k++)
            rays[k] = worth_of_ray(footpath, eye, v3_heading(TAU * (float)k / HEADINGS, 0));
        for (int k = 0; k < HEADINGS; k++) {
            const float heading = TAU * (float)k / HEADINGS;
            const float worth = (2 * rays[k] + rays[(k + 1) % HEADINGS] + rays[wrapi(k - 1, HEADINGS)]) *
                                mixf(1, 0.2f, smoothstep(0.2f, 0.8f, cosine(heading - SUN_HEADING)));
            if (worth <= best) continue;
            best = worth;
            most_foam = minf(here.foam, 0.3f);
            view.position = eye;
            view.share = (float)i / path_length(path);
            view.direction = v3_heading(heading, -VIEW_DIP);
        }
    }
    view.target = v3_step(view.position, view.direction, TARGET_METRES);
    return view;
}

static void drop_rock(const footpath_t *footpath, rocks_t *rocks, v3_t at, rng_t *rng) {
    const landform_t form = form_at(footpath, at, 4);
    const float chance = rng_unit(rng), size = rng_unit(rng), fast = smoothstep(0, 0.3f, form.foam);
    const float on_bank = smoothstep(3.5f, 0, fabsf(form.outside));
    if (form.outside > 3 || form.level == 0 ||
        chance > 0.04f + 0.25f * on_bank + fast * (0.3f + 0.6f * on_bank))
        return;
    const float depth = maxf(form.level - form.ground.height, 0);
    /* Only what breaks the surface is worth having. */
    rock_t rock = rock_make(at, 0.3f + 0.7f * depth + (0.5f + fast) * square(size) * size, rng);
    rock.size.x = minf(rock.size.x, ROCK_RADIUS_MAX);
    rock.centre.y = form.ground.height + 0.35f * minf(depth, rock.size.y) + 0.05f;
    const v3_t viewer = footpath->view.position;
    if (rock.centre.y + rock.size.y > viewer.y + 0.12f * level_distance(rock.centre, viewer) - 0.2f &&
        level_distance(rock.centre, viewer) < 9)
        return;
    const masonry_t *masonry = &footpath->bridges.masonry;
    if (!masonry_touches(masonry, masonry_from_world(masonry, rock.centre), rock.size.x))
        rocks_add(rocks, rock);
}

void footpath_strew_rocks(const footpath_t *footpath, rocks_t *rocks) {
    const path_t *path = &footpath->tread.path;
    rng_t rng = rng_make(footpath->tread.seed + 10);
    for (int i = (int)footpath->spans[0].min; i < path->count; i++) {
        const float along = (float)i;
        const v3_t waterward =
            v3_scale(v3_right_of(path_direction(path, along)), footpath_hand(footpath, along));
        for (int k = 0; k < ROCK_TRIES; k++) {
            const v3_t at = v3_step(path->points[i], waterward, 2 + ROCKS_WITHIN * square(rng_unit(&rng)));
            drop_rock(footpath, rocks, v3_jitter(at, 0.5f, &rng), &rng);
        }
    }
    const v3_t seen = v3_step(footpath->view.position, footpath->view.direction, 12);
    for (int i = 0; i < TRIES_AT_VIEW; i++) drop_rock(footpath, rocks, v3_jitter(seen, 24, &rng), &rng);
}
