/* Sound where memory is shared: a pthread fills a ring, and web/audio/sound-worklet.js reads it in place. */
#include "audio/ring.h"
#include "audio/synth.h"

#include <emscripten/emscripten.h>
#include <emscripten/threading.h>
#include <pthread.h>

enum { QUEUE_BLOCKS = 256, QUEUE_MESSAGES = 32 };

/* web/audio/sound.js reads this as five 32-bit words. */
typedef struct {
    _Atomic uint32_t *written, *read, *wanted;
    sound_block_t *blocks;
    uint32_t capacity;
} queue_layout_t;

static synth_t synth; /* the sound thread's, once it runs */
static ring_t blocks, messages;
static _Atomic uint32_t wanted; /* blocks asked for so far; the worklet raises it and wakes the thread */

static void *synthesize(void *unused) {
    (void)unused;
    for (uint32_t made = 0;; made++) {
        while (atomic_load(&wanted) == made) emscripten_futex_wait(&wanted, made, INFINITY);
        sound_message_t message;
        while (ring_read(&messages, &message, 1)) synth_listen(&synth, &message);
        sound_block_t block;
        synth_render(&synth, &block);
        ring_write(&blocks, &block, 1); /* the worklet never asks for more than fits */
    }
}

/* Call it once. Returns NULL if the thread cannot start. */
EMSCRIPTEN_KEEPALIVE const queue_layout_t *web_sound_start(float rate, uint32_t seed) {
    static sound_block_t block_items[QUEUE_BLOCKS];
    static sound_message_t message_items[QUEUE_MESSAGES];
    static const queue_layout_t layout = {&blocks.written, &blocks.read, &wanted, block_items, QUEUE_BLOCKS};

    ring_init(&blocks, block_items, sizeof(sound_block_t), QUEUE_BLOCKS);
    ring_init(&messages, message_items, sizeof(sound_message_t), QUEUE_MESSAGES);
    synth_init(&synth, rate, seed);
    pthread_t thread;
    return pthread_create(&thread, NULL, synthesize, NULL) == 0 ? &layout : NULL;
}

/* The ring is full only while no sound is being played, and then the message does not matter. */
EMSCRIPTEN_KEEPALIVE void web_sound_send(const sound_message_t *message) {
    ring_write(&messages, message, 1);
}
