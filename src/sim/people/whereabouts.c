#include "sim/people/whereabouts.h"

#include "packet/stint.h"

#define PARTING_HOURS 0.01f
#define CORNER 0.55f /* metres over which a walker rounds one */
/* Shares of a walker's period, as stint_at() takes them. */
#define EASING 0.025f
#define WALKING 0.86f

float inhabitant_presence(const inhabitant_t *inhabitant, float hour) {
    const range_t hours = inhabitant->hours;
    if (hour < hours.min) hour += 24;
    return hours.max - hours.min >= 24 ? 1
                                       : saturate(minf(hour - hours.min, hours.max - hour) / PARTING_HOURS);
}

static v3_t round_point(const circuit_t *round, double metres) {
    const double length = round->metres[ROUND_POINTS];
    const float along = (float)(metres - length * floor(metres / length));
    int low = 0;
    for (int high = ROUND_POINTS; high - low > 1;) {
        const int middle = (low + high) / 2;
        *(round->metres[middle] <= along ? &low : &high) = middle;
    }
    return v3_mix(round->points[low], round->points[low + 1],
                  (along - round->metres[low]) / (round->metres[low + 1] - round->metres[low]));
}

/* They stop now and then. Their steps keep time, and shorten as they slow. */
static void walk_round(const inhabitant_t *walker, whereabouts_t *found) {
    const circuit_t *round = walker->round;
    doing_t *doing = &found->doing;
    const double period = 45 + 50 * walker->start;
    const stint_t stint = stint_at(doing->time / period + 37 * walker->start, EASING, WALKING);
    const double metres = (stint.runs + stint.progress) * (WALKING - EASING) * period * walker->speed +
                          walker->start * round->metres[ROUND_POINTS];
    const v3_t behind = round_point(round, metres - CORNER), ahead = round_point(round, metres + CORNER);
    const v3_t right = v3_right_of(v3_sub(ahead, behind));
    const float hertz = 0.8f * sqrtf(walker->speed) / walker->scale * (0.95f + 0.1f * doing->own);
    found->place =
        basis_along(v3_step(v3_mix(behind, ahead, 0.5f), right, walker->aside), v3_scale(right, -1));
    doing->beats = doing->time * hertz + doing->own;
    doing->stride =
        walker->speed * stint.speed * level_distance(ahead, behind) / (2 * CORNER * hertz * walker->scale);
    doing->grade = (ahead.y - behind.y) / (2 * CORNER);
}

whereabouts_t inhabitant_at(const inhabitant_t *inhabitant, const joint_poses_t *joints, double time) {
    const float own = inhabitant->look.random;
    whereabouts_t found = {inhabitant->post,
                           {inhabitant->action, inhabitant->hands, time, own,
                            time * action_hertz(inhabitant->action) + 11 * own}};
    if (inhabitant->round) walk_round(inhabitant, &found);
    if (inhabitant->joint) found.place = basis_within(&joints->of[inhabitant->joint], &inhabitant->post);
    return found;
}
