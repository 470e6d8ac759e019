/* What the page calls beyond app.h and inspect.h. tools/bind.mjs derives its bindings from all three. */
#pragma once

#include "app/app.h"

#include <stdint.h>

extern app_t *web_app;

/* Returns false if the heap has no room for the app. */
bool web_create(void);
/* Draws a frame, and calls the module's onPass(name) after each pass. */
void web_render_by_pass(void);
size_t web_heap_bytes(void);
size_t web_heap_used_bytes(void);
size_t web_message_size(void);
/* The address of a sound message, which is valid until the next call. */
uintptr_t web_sound_message(void);
