#include "land/ways.h"

nearest_way_t ways_nearest(const ways_t *ways, float x, float z) {
    nearest_way_t best = NO_WAY;
    for (int i = 0; i < ways->path_count; i++) {
        const path_nearest_t nearest =
            path_nearest_within(ways->paths[i], x, z, i == 0 ? 1e18f : fabsf(best.offset));
        if (i == 0 || fabsf(nearest.offset) < fabsf(best.offset))
            best = (nearest_way_t){i, nearest.offset, nearest.along};
    }
    return best;
}

v3_t ways_point(const ways_t *ways, int path, float share) {
    return path_point(ways->paths[path], share * path_length(ways->paths[path]));
}

v3_t ways_outlook(const ways_t *ways, int path, float share) {
    for (const named_view_t *view = ways->views; view < ways->views + ways->view_count; view++) {
        if (view->aimed && view->path == path && fabsf(share - view->share) < AT_VIEW)
            return v3_unit(v3_sub(view->target, ways_point(ways, path, share)));
    }
    return path_ahead(ways->paths[path], share * path_length(ways->paths[path]));
}

const named_view_t *ways_view_on(const ways_t *ways, int path, int nth) {
    for (const named_view_t *view = ways->views; view < ways->views + ways->view_count; view++) {
        if (view->path == path && nth-- == 0) return view;
    }
    return NULL;
}

const named_view_t *ways_view_named(const ways_t *ways, const char *name) {
    for (const named_view_t *view = ways->views; view < ways->views + ways->view_count; view++) {
        if (strcmp(view->name, name) == 0) return view;
    }
    return NULL;
}
