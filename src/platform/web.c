#include "platform/web.h"

#include "app/inspect.h"

#include <emscripten/emscripten.h>
#include <emscripten/heap.h>
#include <stdlib.h>
#include <unistd.h>

app_t *web_app;

bool web_create(void) {
    void *heap = aligned_alloc(64, APP_HEAP_BYTES);
    web_app = heap ? app_create(heap) : NULL;
    return web_app != NULL;
}

EM_JS_DEPS(web, "$UTF8ToString")
EM_JS(void, tell_pass, (const char *name), { Module["onPass"](UTF8ToString(name)); })

static void end_pass(const char *name, const render_stats_t *stats __attribute__((unused))) {
    tell_pass(name);
}

void web_render_by_pass(void) {
    app_render_with(web_app, end_pass);
}

size_t web_heap_bytes(void) {
    return emscripten_get_heap_size();
}

size_t web_heap_used_bytes(void) {
    return (size_t)sbrk(0) - app_spare_bytes(web_app);
}

size_t web_message_size(void) {
    return sizeof(sound_message_t);
}

uintptr_t web_sound_message(void) {
    static sound_message_t message;
    app_listen(web_app, &message);
    return (uintptr_t)&message;
}
