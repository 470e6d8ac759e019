#include "packet/weather.h"

#define LATITUDE (13.4f * DEGREES)
#define DECLINATION (17.0f * DEGREES) /* early in the rains */

v3_t sun_direction(float hour) {
    float angle = (hour - 12) * 15 * DEGREES;
    /* Hills hide a low sun, so the day is drawn out by most of an hour at either end. */
    angle -= 0.17f * sine(angle) * square(square(sine(angle)));
    float meridian = cosine(DECLINATION) * cosine(angle);
    return v3_unit(v3(-cosine(DECLINATION) * sine(angle),
                      sine(LATITUDE) * sine(DECLINATION) + cosine(LATITUDE) * meridian,
                      sine(LATITUDE) * meridian - cosine(LATITUDE) * sine(DECLINATION)));
}

float phase_at(double seconds, double hertz) {
    double turns = seconds * hertz;
    return TAU * (float)(turns - floor(turns));
}

float wind_gust(double seconds, float x, float z) {
    v3_t at = v3(x, 0, z);
    float across = v3_dot(at, v3(-WIND_DIRECTION.z, 0, WIND_DIRECTION.x));
    /* The same air arrives later downwind, along a front that is not straight. */
    double local = seconds - (double)((v3_dot(at, WIND_DIRECTION) + 7 * sine(across * 0.11f)) / GUST_SPEED);
    float swell = 0.45f * sine(phase_at(local, 0.0371)) + 0.33f * sine(phase_at(local, 0.0893)) +
                  0.22f * sine(phase_at(local, 0.1931));
    return 0.12f + 0.88f * square(0.5f + 0.5f * swell);
}
