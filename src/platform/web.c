/* The app as web/host/core.js calls it: one instance, plain numbers and strings in, JSON out. */
#include "app/inspect.h"

#include <emscripten/emscripten.h>
#include <emscripten/heap.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define EXPORT EMSCRIPTEN_KEEPALIVE

static app_t *app;
static char json[512]; /* valid until the next call */

EXPORT bool web_create(void) {
    void *heap = aligned_alloc(64, APP_HEAP_BYTES);
    app = heap ? app_create(heap) : NULL;
    return app != NULL;
}

EXPORT const char *web_set(const char *key, const char *value) {
    return app_set(app, key, value);
}
EXPORT const char *web_ask(const char *key, const char *value) {
    return app_ask(app, key, value);
}
EXPORT void web_ask_afresh(void) {
    app_ask_afresh(app);
}
EXPORT const char *web_apply(void) {
    return app_apply(app);
}
EXPORT void web_forget(void) {
    app_forget(app);
}
EXPORT bool web_knows(const char *key) {
    return app_knows(key);
}
EXPORT const char *web_get_for_link(const char *key) {
    return app_get_for_link(app, key);
}
EXPORT const char *web_option_row(int index) {
    return app_option_row(app, index);
}
EXPORT bool web_has_world(void) {
    return app_has_world(app);
}
EXPORT const char *web_get(const char *key) {
    return app_get(app, key);
}
EXPORT void web_suggest_tier(const char *name) {
    app_suggest_tier(app, name);
}
EXPORT void web_set_comfort(float fov, bool bob, bool blur) {
    app_set_comfort(app, (app_comfort_t){fov, bob, blur});
}
EXPORT void web_follow(bool following) {
    app_follow(app, following);
}
EXPORT const char *web_channel_name(int index) {
    return app_channel_name(index);
}
EXPORT void web_show_channel(int index) {
    app_show_channel(app, index);
}
EXPORT const char *web_set_effect(const char *name, bool on) {
    return app_set_effect(app, name, on);
}
EXPORT const char *web_effect_name(int index) {
    return app_effect_name(index);
}
EXPORT const char *web_solo_name(int index) {
    return app_solo_name(index);
}

EXPORT float web_boot(void) {
    return app_boot(app);
}
EXPORT const char *web_boot_task(void) {
    return app_boot_task(app);
}
EXPORT const char *web_boot_stage(void) {
    return app_boot_stage(app);
}
EXPORT const char *web_error(void) {
    return app_error(app);
}
EXPORT void web_context_lost(void) {
    app_context_lost(app);
}
EXPORT void web_resize(int width, int height) {
    app_resize(app, width, height);
}

EXPORT int web_stop_count(void) {
    return APP_STOP_COUNT;
}
EXPORT float web_stop(int index) {
    return app_stop(index);
}
EXPORT void web_go_to(float t) {
    app_go_to(app, t);
}
EXPORT void web_look(float yaw, float pitch) {
    app_look(app, yaw, pitch);
}

EXPORT void web_shift(float right, float up, float zoom) {
    app_shift(app, right, up, zoom);
}

EXPORT void web_set_camera(float x, float y, float z, float to_x, float to_y, float to_z, float fov) {
    app_set_camera(app, (float[]){x, y, z}, (float[]){to_x, to_y, to_z}, fov);
}

EXPORT void web_set_input(float forward, float right, bool sprint, bool jump, bool sink) {
    app_set_input(app, (app_input_t){forward, right, sprint, jump, sink});
}

EXPORT void web_step(double seconds) {
    app_step(app, seconds);
}
EXPORT void web_render(void) {
    app_render(app);
}
EXPORT void web_settle(void) {
    app_settle(app);
}
EXPORT void web_count_frame(float ms) {
    app_count_frame(app, ms);
}

EM_JS_DEPS(web, "$UTF8ToString")
EM_JS(void, tell_pass, (const char *name), { Module["onPass"](UTF8ToString(name)); })

static void end_pass(const char *name, const render_stats_t *stats __attribute__((unused))) {
    tell_pass(name);
}

/* Calls the module's onPass(name) after each pass. */
EXPORT void web_render_by_pass(void) {
    app_render_with(app, end_pass);
}

/* Three floats, valid until the next call. */
EXPORT const app_way_back_t *web_way_back(void) {
    static app_way_back_t way;
    way = app_way_back(app);
    return &way;
}

EXPORT const char *web_state(void) {
    app_state_t s = app_state(app);
    snprintf(json, sizeof json,
             "{\"position\":[%.9g,%.9g,%.9g],\"forward\":[%.9g,%.9g,%.9g],\"t\":%.9g,\"grounded\":%s,"
             "\"tier\":\"%s\",\"hour\":%.6g,\"rain\":%.6g,\"frames\":%u}",
             s.position[0], s.position[1], s.position[2], s.forward[0], s.forward[1], s.forward[2], s.t,
             s.grounded ? "true" : "false", s.tier, s.hour, s.rain, s.frames);
    return json;
}

EXPORT const char *web_stats(void) {
    app_stats_t s = app_stats(app);
    snprintf(json, sizeof json,
             "{\"plants\":%u,\"species\":%u,\"blocks\":%u,\"draws\":%u,\"triangles\":%u,"
             "\"renderScale\":%.6g,\"heapBytes\":%zu,\"heapUsedBytes\":%zu,\"gpuBytes\":%zu}",
             s.plants, s.species, s.blocks, s.draws, s.triangles, s.render_scale, emscripten_get_heap_size(),
             (size_t)sbrk(0) - s.spare_bytes, s.gpu_bytes);
    return json;
}

EXPORT const char *web_trail_point(float t) {
    float point[3];
    app_trail_point(app, t, point);
    snprintf(json, sizeof json, "[%.9g,%.9g,%.9g]", point[0], point[1], point[2]);
    return json;
}

EXPORT size_t web_message_size(void) {
    return sizeof(sound_message_t);
}

/* Valid until the next call. */
EXPORT const sound_message_t *web_listen(void) {
    static sound_message_t message;
    app_listen(app, &message);
    return &message;
}
