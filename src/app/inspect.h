/* What a developer's host needs beyond app.h. */
#pragma once

#include "app/app.h"
#include "render/renderer.h"

/* app_create(), with a heap of any size and a table of species that holds the usual ones. */
app_t *app_create_with(arena_t arena, species_table_t species);
/* Frees every GL object, so that app_boot() compiles and bakes again from the current shader sources. */
void app_rebuild(app_t *app);
/* What the next call of app_boot() makes. */
const char *app_boot_stage(const app_t *app);
/* app_render(), with a call after each pass. */
void app_render_with(app_t *app, pass_hook_t *hook);
/* As renderer_skip(), so that a film that is taken up midway has the noise of the whole. */
void app_skip_frames(app_t *app, unsigned frames);
/* What a frame can show, by index: the picture, then parts of the G-buffer. NULL past the last. */
const char *app_channel_name(int index);
void app_show_channel(app_t *app, int index);
