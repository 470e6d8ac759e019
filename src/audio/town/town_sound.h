/* What is heard of a town but its people's voices: anvils, the bell, the organ, boats and a fire. */
#pragma once

#include "audio/beds.h"
#include "audio/space/outlet.h"
#include "audio/town/chime.h"
#include "audio/town/metal.h"
#include "audio/town/organ.h"
#include "audio/voices/singer.h"

/* Starts zeroed. */
typedef struct {
    struct anvil_player {
        uint32_t individual, beats; /* as last heard */
        metal_t metal;
        outlet_t outlet;
    } anvils[SOUND_ANVILS];
    struct boat_player {
        struct bed_player hull, rigging;
        singer_t creak;
        bool creaking;
        float wait; /* seconds until it creaks again */
        outlet_t outlet;
    } boats[SOUND_BOATS];
    chime_t chime;
    metal_t bell;
    organ_t organ;
    struct bed_player fire;
    outlet_t bell_outlet, organ_outlet, fire_outlet;
} town_sound_t;

extern const bed_desc_t HULL_BED, RIGGING_BED, FIRE_BED;
extern const voice_t CREAK_VOICE;

void town_sound_add(town_sound_t *town, const hearing_t *hearing, rng_t *rng, bus_t *bus);
