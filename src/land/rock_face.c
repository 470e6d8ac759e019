#include "land/rock_face.h"

/* The horizon that the rock itself makes, looking up the face and to either side. */
void rock_face_occlude(rock_point_t *points, int columns, int rows, v3_t axis) {
    static const int WAYS[][2] = {{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}};
    for (int i = 0; i < rows * columns; i++) {
        int row = i / columns, column = i % columns;
        rock_point_t *point = &points[i];
        point->openness = 1;
        for (int way = 0; way < COUNT(WAYS); way++) {
            float hidden = 0;
            for (int reach = 1; reach < 100; reach = 3 * reach) {
                const rock_point_t *other = &points[mini(row + reach * WAYS[way][1], rows - 1) * columns +
                                                    clampi(column + reach * WAYS[way][0], 0, columns - 1)];
                hidden = maxf(hidden, -v3_dot(v3_unit(v3_sub(other->position, point->position)), axis));
            }
            point->openness -= hidden * (WAYS[way][1] ? 0.27f : 0.09f);
        }
    }
}
