#include "audio/space/outlet.h"

#define FADE_SECONDS 0.1f

void outlet_add(outlet_t *outlet, const hearing_t *hearing, const sound_source_t *source, const float *sound,
                bus_t *bus) {
    const float before = outlet->gain;
    outlet->gain = mixf(before, source->flow, lag_share(block_seconds(hearing->rate), FADE_SECONDS));
    if (source->flow > 0) outlet->source = *source;
    if (sound) {
        float faded[BLOCK_FRAMES] = {0};
        ramp_add(faded, sound, before, outlet->gain);
        emitter_add(&outlet->emitter, hearing, &outlet->source, faded, bus);
    }
    if (outlet->emitter.placed && !(sound && outlet_is_open(outlet, source)))
        outlet->emitter = (emitter_t){0};
}
