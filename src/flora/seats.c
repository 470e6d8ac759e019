#include "flora/seats.h"

#include "flora/sheet.h"

#define LOWEST_BRANCH 0.7f
#define CLEAR_OF_FORK 0.22f
#define HIGHEST_SEAT 12.0f
#define HIDING_METRES 0.7f
#define SMALLEST_LEAF 0.02f /* square metres */

typedef struct {
    seats_t *seats;
    const skeleton_t *skeleton;
    const foliage_form_t *forms;
} search_t;

static float cost_of(const seat_t *seat) {
    return (seat->position.y + 3) / (seat->bareness + 0.05f);
}

/* Leaves below a seat hide nothing that sits on it. */
static float bareness_at(const search_t *search, v3_t at) {
    float area = 0;
    for (int i = 0; i < search->skeleton->sheet_count; i++) {
        const sheet_t *sheet = &search->skeleton->sheets[i];
        const v3_t apart = v3_sub(v3_step(sheet->origin, sheet->along, 0.5f * sheet->length), at);
        if (v3_dot(apart, apart) < square(HIDING_METRES) && apart.y > -0.3f)
            area += sheet_area(search->forms, sheet);
    }
    return 1 / (1 + 6 * area);
}

static void add(const search_t *search, seat_kind_t kind, seat_t seat) {
    seats_t *seats = &search->seats[kind];
    if (seat.position.y > HIGHEST_SEAT) return;
    seat.bareness = bareness_at(search, seat.position);
    if (seats->count < SEAT_MAX) {
        seats->list[seats->count++] = seat;
        return;
    }
    seat_t *worst = seats->list;
    for (seat_t *other = seats->list; other < seats->list + SEAT_MAX; other++)
        worst = cost_of(other) > cost_of(worst) ? other : worst;
    if (cost_of(&seat) < cost_of(worst)) *worst = seat;
}

static seat_t seat_on(const stem_t *stem, float t) {
    const node_t node = stem_at(stem, t);
    return (seat_t){node.position, stem_direction(stem, t), node.radius, node.sway, stem->phase};
}

static void find_on_stem(const search_t *search, const stem_t *stem) {
    const float length = stem_length(stem);
    for (int i = 0, count = 1 + (int)(length / 0.8f); i < count; i++) {
        const float t = ((float)i + 0.5f) / (float)count;
        const seat_t seat = seat_on(stem, t);
        if (t * length > stem->graft.radius + CLEAR_OF_FORK && seat.position.y > LOWEST_BRANCH &&
            seat.radius > 0.002f && fabsf(seat.along.y) < 0.6f)
            add(search, SEAT_BRANCH, seat);
    }
    if (stem->nodes->position.y > 0.3f || length < 3) return;
    for (int i = 0; i < 3; i++) {
        const seat_t seat = seat_on(stem, stem_reaches(stem, 1.1f + 0.35f * (float)i));
        /* Lumps would bury a small animal, or leave it in the air. */
        if (seat.along.y > 0.9f && seat.radius > 0.03f && seat.radius * stem->lumps < 0.02f)
            add(search, SEAT_BARK, seat);
    }
}

void seats_find(seats_t seats[SEAT_KINDS], const skeleton_t *skeleton, const foliage_form_t *forms) {
    const search_t *search = &(search_t){seats, skeleton, forms};
    const float t = 0.4f;
    for (int i = 0; i < skeleton->stem_count; i++) find_on_stem(search, &skeleton->stems[i]);
    for (const sheet_t *sheet = skeleton->sheets; sheet < skeleton->sheets + skeleton->sheet_count; sheet++) {
        if (sheet->foliage >= LEAF_COUNT || sheet_area(forms, sheet) < SMALLEST_LEAF ||
            sheet->origin.y > 1.8f)
            continue;
        const v3_t at = sheet_point(forms, sheet, t);
        const v3_t along = v3_unit(v3_sub(sheet_point(forms, sheet, t + 0.1f), at));
        if (at.y > 0.4f && v3_square_to(along, sheet->up).y > 0.75f)
            add(search, SEAT_LEAF, (seat_t){at, along, 0, sheet_sway(sheet, t), sheet->phase});
    }
}
