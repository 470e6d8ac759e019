#include "audio/town/town_sound.h"

#define CREAK_PAUSES ((range_t){9, 2}) /* the longest, in seconds, in a calm and in a gale */

static void add_anvil(struct anvil_player *anvil, const sound_work_t *work, const hearing_t *hearing,
                      rng_t *rng, bus_t *bus) {
    if (!outlet_is_open(&anvil->outlet, &work->source)) return;
    /* After a jump in time, no blow is owed. */
    if (work->individual == anvil->individual && work->beats == anvil->beats + 1 && work->blow > 0)
        metal_strike(&anvil->metal, &ANVIL, work->blow * rng_between(rng, 0.6f, 1),
                     mixf(0.85f, 1.2f, hash_unit(hash_u32(work->individual))), rng);
    anvil->individual = work->individual;
    anvil->beats = work->beats;
    float sound[BLOCK_FRAMES] = {0};
    const bool sounding = metal_add(&anvil->metal, &ANVIL, hearing->rate, rng, sound);
    outlet_add(&anvil->outlet, hearing, &work->source, sounding ? sound : NULL, bus);
}

static void add_bell(town_sound_t *town, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    const sound_source_t *source = &hearing->world.town.bell;
    if (!outlet_is_open(&town->bell_outlet, source)) {
        town->chime.started = town->bell.ringing = false;
        return;
    }
    if (chime_step(&town->chime, hearing->world.hour, block_seconds(hearing->rate)))
        metal_strike(&town->bell, &BELL, 1, 1, rng);
    float sound[BLOCK_FRAMES] = {0};
    const bool sounding = metal_add(&town->bell, &BELL, hearing->rate, rng, sound);
    outlet_add(&town->bell_outlet, hearing, source, sounding ? sound : NULL, bus);
}

static void add_organ(town_sound_t *town, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    const sound_work_t *crank = &hearing->world.town.organ;
    if (!outlet_is_open(&town->organ_outlet, &crank->source)) return;
    float sound[BLOCK_FRAMES] = {0};
    const bool sounding = organ_add(&town->organ, crank, hearing->rate, rng, sound);
    outlet_add(&town->organ_outlet, hearing, &crank->source, sounding ? sound : NULL, bus);
}

static void add_boat(struct boat_player *player, const sound_boat_t *boat, const hearing_t *hearing,
                     rng_t *rng, bus_t *bus) {
    if (!outlet_is_open(&player->outlet, &boat->source)) return;
    const float rate = hearing->rate;
    float sound[BLOCK_FRAMES] = {0};
    if (player->creaking) {
        player->creaking = singer_render(&player->creak, 1, rate, rng, sound);
    } else if ((player->wait -= block_seconds(rate)) < 0) {
        singer_begin(&player->creak, &CREAK_VOICE, (uint32_t)rng_below(rng, 6), rng);
        player->wait = range_at(CREAK_PAUSES, boat->stir) * rng_unit(rng);
        player->creaking = true;
    }
    bed_play(&player->hull, &HULL_BED, (texture_play_t){boat->stir, 1, 1}, rate, rng, sound);
    bed_play(&player->rigging, &RIGGING_BED, (texture_play_t){boat->stir, boat->rigged, 1}, rate, rng, sound);
    outlet_add(&player->outlet, hearing, &boat->source, sound, bus);
}

static void add_fire(town_sound_t *town, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    const sound_source_t *source = &hearing->world.town.fire;
    if (!outlet_is_open(&town->fire_outlet, source)) return;
    float sound[BLOCK_FRAMES] = {0};
    bed_play(&town->fire, &FIRE_BED, (texture_play_t){hearing->world.wind, 1, 1}, hearing->rate, rng, sound);
    outlet_add(&town->fire_outlet, hearing, source, sound, bus);
}

void town_sound_add(town_sound_t *town, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    const sound_town_t *heard = &hearing->world.town;
    for (int i = 0; i < SOUND_ANVILS; i++) add_anvil(&town->anvils[i], &heard->anvils[i], hearing, rng, bus);
    for (int i = 0; i < SOUND_BOATS; i++) add_boat(&town->boats[i], &heard->boats[i], hearing, rng, bus);
    add_bell(town, hearing, rng, bus);
    add_organ(town, hearing, rng, bus);
    add_fire(town, hearing, rng, bus);
}
