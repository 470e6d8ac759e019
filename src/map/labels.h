/* Chooses the names that a view shows, and places them so that none touches another. */
#pragma once

#include "map/features.h"
#include "map/view.h"

enum { LABEL_MAX = 96, LABEL_BYTES = 40, GAZETTEER_SIDE = 16, COVER_MAX = 3 };

typedef struct {
    feature_kind_t kind;
    uint32_t key;
    char text[LABEL_BYTES];
    v3_t mark;   /* the feature's point in the view */
    v3_t middle; /* of the text */
    v3_t along;  /* the way that the text runs, as a unit vector */
    float size;  /* of its letters, in points */
    float width; /* that it must fit in */
} label_t;

/* Whether a sign is drawn at its mark. */
static inline bool label_is_marked(const label_t *label) {
    return label->kind == FEATURE_VIEW || label->kind == FEATURE_PEAK;
}

typedef struct {
    int column, row;
    int kinds_found; /* after FEATURE_VIEW */
    feature_t features[FEATURE_KINDS];
} gazetteer_entry_t;

typedef struct {
    gazetteer_entry_t gazetteer[FEATURE_RANKS][GAZETTEER_SIDE][GAZETTEER_SIDE]; /* a cache that wraps round */
    box_t covers[COVER_MAX]; /* of the view, which the host hides */
    label_t placed[LABEL_MAX];
    int count;
} labels_t;

/* Turns a name such as "oak-forest" into "Oak forest". */
void label_tidy(char *text);

/* Finds one more of the features that a view needs. Returns false if it had them all. */
bool labels_work(labels_t *labels, const world_t *world, const map_view_t *view);
/* Fills `placed` from those that have been found, and keeps clear of the visitor's point. */
void labels_place(labels_t *labels, const world_t *world, const map_view_t *view, v3_t visitor);
