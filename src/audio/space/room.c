#include "audio/space/room.h"

#define ENTRY_SECONDS 0.25f
#define LEAST_ENCLOSURE 0.01f
#define THROUGH_WALLS_HZ 900.0f
#define THROUGH_DOORS 0.2f /* share of the forest's treble that gets in */
#define LOWEST_HZ 18.0f

void room_init(room_t *room, float rate) {
    memset(room, 0, sizeof *room);
    room->rate = rate;
    reverb_init(&room->forest, &FOREST_REVERB, rate);
    reverb_init(&room->stone, &STONE_REVERB, rate);
}

/* Indoors, the forest's echo is heard through the walls. */
static void add_forest(room_t *room, bus_t *bus) {
    float echo[EAR_COUNT][BLOCK_FRAMES] = {0};
    reverb_add(&room->forest, bus->scattered, bus->distant, echo);
    float share = low_pass_share(THROUGH_WALLS_HZ, room->rate),
          treble = mixf(1, THROUGH_DOORS, room->enclosure);
    float left = room->muffled[EAR_LEFT], right = room->muffled[EAR_RIGHT];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        left = (1 - share) * left + (share * echo[EAR_LEFT][i] + DENORMAL_GUARD);
        right = (1 - share) * right + (share * echo[EAR_RIGHT][i] + DENORMAL_GUARD);
        bus->ears[EAR_LEFT][i] += mixf(left, echo[EAR_LEFT][i], treble);
        bus->ears[EAR_RIGHT][i] += mixf(right, echo[EAR_RIGHT][i], treble);
    }
    room->muffled[EAR_LEFT] = left;
    room->muffled[EAR_RIGHT] = right;
}

/* Whatever reaches the listener in a room has also reached its walls. */
static void add_stone(room_t *room, float enclosure_before, bus_t *bus) {
    if (room->enclosure > LEAST_ENCLOSURE) room->stone_seconds = 1.5f * STONE_REVERB.seconds;
    if (room->stone_seconds <= 0) return;
    room->stone_seconds -= block_seconds(room->rate);
    float sound[BLOCK_FRAMES] = {0};
    float from = maxf(enclosure_before - LEAST_ENCLOSURE, 0), to = maxf(room->enclosure - LEAST_ENCLOSURE, 0);
    for (int ear = 0; ear < EAR_COUNT; ear++)
        ramp_add(sound, bus->ears[ear], from / EAR_COUNT, to / EAR_COUNT);
    reverb_add(&room->stone, sound, NULL, bus->ears);
}

void room_finish(room_t *room, float enclosure, bus_t *bus, sound_block_t *out) {
    float before = room->enclosure;
    room->enclosure =
        mixf(before, enclosure + DENORMAL_GUARD, lag_share(block_seconds(room->rate), ENTRY_SECONDS));
    add_forest(room, bus);
    add_stone(room, before, bus);

    float share = low_pass_share(LOWEST_HZ, room->rate);
    float left = room->offset[EAR_LEFT], right = room->offset[EAR_RIGHT];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        left = (1 - share) * left + share * bus->ears[EAR_LEFT][i];
        right = (1 - share) * right + share * bus->ears[EAR_RIGHT][i];
        out->frames[i][EAR_LEFT] = bus->ears[EAR_LEFT][i] - left;
        out->frames[i][EAR_RIGHT] = bus->ears[EAR_RIGHT][i] - right;
    }
    room->offset[EAR_LEFT] = left;
    room->offset[EAR_RIGHT] = right;
    limiter_process(&room->limiter, room->rate, out);
}
