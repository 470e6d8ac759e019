/* The props that have names, as things that a visitor can go to. */
#include "app/parts.h"
#include "sim/camera/visit.h"

_Static_assert((int)APP_RIDE == (int)VISIT_RIDE, "the ways of visiting are in one order");

/* NULL past the last. */
static const prop_t *named_prop(const props_t *props, int index) {
    for (int i = 0; props && i < props->count; i++) {
        if (props->all[i].name && index-- == 0) return &props->all[i];
    }
    return NULL;
}

app_thing_t app_thing(const app_t *app, int index) {
    const prop_t *prop = named_prop(world_home_scenery(app->world)->props, index);
    if (!prop) return (app_thing_t){0};
    return (app_thing_t){prop->name, {prop->centre.x, prop->centre.y, prop->centre.z}, prop->seat.joint != 0};
}

void app_visit(app_t *app, int index, int way) {
    const prop_t *prop = named_prop(world_home_scenery(app->world)->props, index);
    if (!prop || way < APP_LOOK || way > (prop->seat.joint ? APP_RIDE : APP_ORBIT)) return;
    app_set(app, "solo", "");
    app_set(app, "camera", "fly");
    visit_begin(&app->sim, prop, (visit_t)way);
    sim_populate(&app->sim);
}
