/* What rides, boats and landings offer, by name. */
#include "sim/offers.h"
#include "app/parts.h"

_Static_assert((int)APP_OFFER_SLOTS == (int)OFFER_SLOTS, "the hosts' limits");

app_offer_t app_offer(const app_t *app, int slot) {
    static const char *const NAMES[] = {
        [OFFER_RIDE] = "ride", [OFFER_BOARD] = "board", [OFFER_LEAVE] = "leave", [OFFER_CALL] = "call",
        [OFFER_SKIP] = "skip", [OFFER_SAIL] = "sail",   [OFFER_STEER] = "steer", [OFFER_RELEASE] = "release"};
    if (!app->grown) return (app_offer_t){0};
    const offer_t offer = offer_now(&app->sim, slot);
    return (app_offer_t){NAMES[offer.kind], offer.subject};
}

void app_accept(app_t *app, int slot) {
    if (app->grown && offer_accept(&app->sim, offer_now(&app->sim, slot))) renderer_cut(app->renderer);
}
