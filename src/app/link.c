/* Reads the options back: one by one, as a link holds them, or as the rows of their table. */
#include "app/parts.h"

static void write_value(app_t *app, const option_t *option, writer_t *out) {
    /* Until there is a world, `wanted` is what has been asked for. */
    if (app->grown) app->wanted = viewpoint_of(&app->sim, option->type == OPTION_SNAPSHOT);
    option_value_t value = {0};
    if (option->get && option->get(app, &value)) option_write(option, &value, out);
}

const char *app_get(app_t *app, const char *key) {
    const option_t *option = option_named(text_trimmed(key));
    writer_t out = begin_answer(app);
    if (option) write_value(app, option, &out);
    return app->answer;
}

/* Whether leaving out an option's default would change what the rest of the link means. */
static bool must_be_said(const app_t *app, const option_t *option) {
    const viewpoint_t *view = &app->wanted;
    if (strcmp(option->name, "showers") == 0) return app->climate.rain > 0;
    if (strcmp(option->name, "camera") == 0) return view->lens.fov > 0 || view->lens.focus > 0;
    return false;
}

const char *app_get_for_link(app_t *app, const char *key) {
    const option_t *option = option_named(text_trimmed(key));
    if (!option || !option->in_link) return "";
    const char *text = app_get(app, key);
    return option->initial && strcmp(text, option->initial) == 0 && !must_be_said(app, option) ? "" : text;
}

const char *app_option_row(app_t *app, int index) {
    if (index < 0 || index >= OPTION_COUNT) return NULL;
    writer_t out = begin_answer(app);
    option_write_row(&OPTIONS[index], &out);
    return app->answer;
}
