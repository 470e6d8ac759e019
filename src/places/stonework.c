#include "places/stonework.h"

#define TRODDEN 0.62f       /* metres either side of the path */
#define FURTHEST_STONE 8.0f /* likewise, with the room that a tree leaves it */

void stonework_begin(stonework_t *stonework, const path_t *path, const furnishing_t *job) {
    masonry_begin(&stonework->masonry, &(area_t){.centre = path->points[0], .axis = v3(0, 0, -1)},
                  job->terrain);
}

void stonework_finish(stonework_t *stonework, const path_t *path, uint32_t seed, const furnishing_t *job) {
    scenery_t *scenery = job->scenery;
    const overgrowth_desc_t desc = {
        .seed = seed, .masonry = &stonework->masonry, .path = path, .trodden = TRODDEN, .floor = NO_STONE};
    overgrowth_grow(&stonework->overgrowth, &desc, job->flora, job->kept, job->scratch);
    APPEND(scenery->buildings, scenery->building_count) = building_of(&stonework->masonry);
    APPEND(scenery->plantings, scenery->planting_count) =
        (planting_t){.plot = &stonework->overgrowth.growth, .layer = LAYER_HERB, .seen_like = LAYER_SHRUB};
}

bool stonework_excludes(const stonework_t *stonework, layer_t layer, const berth_t *berth) {
    const masonry_t *masonry = &stonework->masonry;
    return fabsf(berth->way.offset) < FURTHEST_STONE &&
           masonry_excludes(masonry, layer, masonry_from_world(masonry, berth->position));
}
