#include "flora/placement/settler.h"

#include "flora/placement/rendezvous.h"

const settler_t *settler_choose(const settler_t *settlers, int count, rng_t *rng) {
    const uint32_t ticket = rng_u32(rng);
    const settler_t *chosen = settlers;
    float earliest = INFINITY;
    for (const settler_t *settler = settlers; settler < settlers + count; settler++) {
        const float time = rendezvous_time(ticket, hash_name(settler->species)) / settler->weight;
        if (time >= earliest) continue;
        earliest = time;
        chosen = settler;
    }
    return chosen;
}
