#include "places/relics/kinds.h"

const relic_plan_t *const RELIC_PLANS[RELIC_KINDS] = {
    [RELIC_SHRINE] = &SHRINE_PLAN, [RELIC_PYRAMID] = &PYRAMID_PLAN, [RELIC_CAUSEWAY] = &CAUSEWAY_PLAN,
    [RELIC_TANK] = &TANK_PLAN,     [RELIC_TOMBS] = &TOMBS_PLAN,
};

const char *relic_kind_name(relic_kind_t kind) {
    return RELIC_PLANS[kind]->name;
}

spot_t relic_entrance(const relic_t *relic) {
    return relic_spot(relic, 0, relic->half_depth + APRON - 1);
}
