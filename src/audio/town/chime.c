#include "audio/town/chime.h"

#include "core/scalar.h"

#define JUMP_HOURS 0.2f /* the fastest clock goes less far in a frame */
#define TELLING_SECONDS (13 * CHIME_STROKE_SECONDS)
#define REST_SECONDS 8.0f /* at least, before the one stroke that marks an hour in a hurry */

bool chime_step(chime_t *chime, float hour, float seconds) {
    const int whole = (int)hour % 24;
    const float passed = hour - chime->hour + (hour < chime->hour - 12 ? 24.0f : 0);
    chime->wait = maxf(chime->wait - seconds, -REST_SECONDS);
    chime->hurry = maxf(chime->hurry - seconds, 0);
    if (!chime->started || passed < 0 || passed > JUMP_HOURS) {
        chime->strokes = 0;
    } else if (whole != (int)chime->hour % 24) {
        chime->strokes =
            chime->hurry > 0 ? chime->wait < CHIME_STROKE_SECONDS - REST_SECONDS : (whole + 11) % 12 + 1;
        chime->hurry = TELLING_SECONDS;
    }
    chime->started = true;
    chime->hour = hour;
    if (chime->strokes == 0 || chime->wait > 0) return false;
    chime->strokes--;
    chime->wait = CHIME_STROKE_SECONDS;
    return true;
}
