#include "audio/voices/syllable.h"

#define SEMITONE 0.057762f /* its logarithm */
#define OWN_SEMITONES 1.3f
#define SUNG_SEMITONES 0.45f /* by which two renditions differ */
#define OWN_DECIBELS 8.0f
#define SUNG_DECIBELS 4.0f
#define STRAIN_DECIBELS 0.25f /* lost for the square of the semitones from where the throat is tuned */
#define TUNING_SEMITONES 2.5f

void syllable_draw(syllable_t *syllable, const char *shape, rng_t *own, rng_t *rng) {
    knot_t *knots = syllable->knots;
    float reach = rng_between(own, 0.55f, 1);
    reach *= rng_between(rng, 0.9f, 1.1f);
    const float tuning = TUNING_SEMITONES * rng_signed(own);
    int count = 0;
    float trill = 0.7f;
    syllable->highest = 1;
    for (; shape && is_shape_letter(shape[count]) && count < SYLLABLE_KNOTS; count++) {
        const bool shut = shape[count] < 'a';
        float semitones =
            reach * (float)(shape[count] - (shut ? 'M' : 'm')) + OWN_SEMITONES * rng_signed(own);
        semitones += SUNG_SEMITONES * rng_signed(rng);
        float decibels =
            OWN_DECIBELS * (rng_signed(own) - 0.4f) - STRAIN_DECIBELS * square(semitones - tuning);
        decibels += SUNG_DECIBELS * rng_signed(rng);
        trill = saturate(trill + 0.7f * rng_signed(own) + 0.1f);
        knots[count + 1] =
            (knot_t){exponential(SEMITONE * semitones), shut ? 0 : from_decibels(decibels), trill};
        syllable->highest = maxf(syllable->highest, knots[count + 1].pitch);
    }
    knots[0] = knots[1];
    knots[count + 1] = knots[count];
    syllable->count = count;
}

/* The pitch follows Catmull and Rom's spline. */
knot_t syllable_at(const syllable_t *syllable, float along) {
    if (syllable->count < 2) return (knot_t){1, 1, 1};
    const float steps = along * (float)(syllable->count - 1);
    const int step = mini((int)steps, syllable->count - 2);
    const knot_t *near = syllable->knots + step;
    const float t = steps - (float)step, eased = t * t * (3 - 2 * t);
    const float leaving = near[2].pitch - near[0].pitch, arriving = near[3].pitch - near[1].pitch;
    return (knot_t){mixf(near[1].pitch, near[2].pitch, eased) +
                        0.5f * t * (1 - t) * mixf(leaving, -arriving, t),
                    mixf(near[1].level, near[2].level, eased), mixf(near[1].trill, near[2].trill, t)};
}
