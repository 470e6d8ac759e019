/* Sound where memory is not shared: the synthesizer as a module of its own, for web/audio/sound-worker.js. */
#include "audio/synth.h"

#include <emscripten/emscripten.h>

static synth_t synth;
static sound_message_t inbox;

/* Returns where to copy each message before worker_listen(). */
EMSCRIPTEN_KEEPALIVE sound_message_t *worker_start(float rate, uint32_t seed) {
    synth_init(&synth, rate, seed);
    return &inbox;
}

EMSCRIPTEN_KEEPALIVE void worker_listen(void) {
    synth_listen(&synth, &inbox);
}

/* Valid until the next call. */
EMSCRIPTEN_KEEPALIVE const sound_block_t *worker_render(void) {
    static sound_block_t block;
    synth_render(&synth, &block);
    return &block;
}
