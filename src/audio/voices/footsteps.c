#include "audio/voices/footsteps.h"

/* bed_rows.c has a key to bands and showers. A band with a wide range of level is over sooner. */
// clang-format off
const tread_desc_t TREADS[TREAD_COUNT] = {
    [TREAD_EARTH] = {.name = "step-earth", .attack = 0.006f, .decay = 0.2f,
      .knocks = {{.hz = {65, 95}, .cycles = 1.3f, .rise = -0.08f, .noise = 0, .decibels = 74, .spread = 4},
        {.hz = {190, 300}, .cycles = 1.2f, .rise = -0.05f, .noise = 0.03f, .decibels = 70, .spread = 5}},
      .texture = {.bands = {{.hz = {260, 420}, .q = 0.7f, .decibels = {6, 65}},
          {.hz = {1800, 2600}, .q = 0.6f, .decibels = {27, 63}, .swell = {0}, .flutter = {30, 4},
            .grain_rate = {500, 1600}, .grain_ms = 0.9f}},
        .showers = {{.rate = {0, 60}, .hz = {1500, 6000}, .cycles = 2, .rise = 0, .noise = 0.6f,
            .decibels = 70, .spread = 18}}}},
    [TREAD_LITTER] = {.name = "step-litter", .attack = 0.022f, .decay = 0.3f,
      .knocks = {{.hz = {60, 90}, .cycles = 1.3f, .rise = -0.08f, .noise = 0, .decibels = 72, .spread = 4}},
      .texture = {.bands = {{.hz = {900, 1300}, .q = 0.6f, .decibels = {28, 65}, .swell = {0},
            .flutter = {30, 4}, .grain_rate = {250, 900}, .grain_ms = 3},
          {.hz = {3200, 4200}, .q = 0.55f, .decibels = {40, 68}, .swell = {0}, .flutter = {35, 5},
            .grain_rate = {120, 700}, .grain_ms = 1.3f},
          {.hz = {7500, 8500}, .q = 0.7f, .decibels = {34, 64}, .swell = {0}, .flutter = {35, 5},
            .grain_rate = {100, 700}, .grain_ms = 0.8f}},
        .showers = {{.rate = {6, 130}, .hz = {1200, 7000}, .cycles = 2.5f, .rise = 0, .noise = 0.7f,
            .decibels = 75, .spread = 20},
          {.rate = {0, 3}, .hz = {900, 2600}, .cycles = 6, .rise = 0, .noise = 0.35f, .decibels = 80,
            .spread = 10}}}},
    [TREAD_MUD] = {.name = "step-mud", .attack = 0.03f, .decay = 0.3f,
      .knocks = {{.hz = {55, 80}, .cycles = 1.2f, .rise = -0.08f, .noise = 0, .decibels = 72, .spread = 4},
        {.hz = {280, 480}, .cycles = 1.5f, .rise = 0.1f, .noise = 0.25f, .decibels = 69, .spread = 5}},
      .texture = {.bands = {{.hz = {1100, 520}, .q = 2.5f, .decibels = {35, 68}, .swell = {0},
            .flutter = {25, 5}, .grain_rate = {100, 300}, .grain_ms = 4},
          {.hz = {3600, 2700}, .q = 1.2f, .decibels = {37, 63}, .swell = {0}, .flutter = {30, 5},
            .grain_rate = {60, 220}, .grain_ms = 1.4f}},
        .showers = {{.rate = {8, 70}, .hz = {450, 2600}, .cycles = 4, .rise = 0.16f, .noise = 0.08f,
            .decibels = 71, .spread = 16}}}},
    [TREAD_STONE] = {.name = "step-stone", .attack = 0.003f, .decay = 0.15f,
      .knocks = {{.hz = {110, 160}, .cycles = 1.0f, .rise = -0.05f, .noise = 0.02f, .decibels = 74,
          .spread = 4}, {.hz = {600, 1100}, .cycles = 1.6f, .rise = 0, .noise = 0.45f, .decibels = 76,
          .spread = 5}},
      .texture = {.bands = {{.hz = {1100, 1500}, .q = 0.8f, .decibels = {-9, 64}},
          {.hz = {4200, 5000}, .q = 0.7f, .decibels = {32, 61}, .swell = {0}, .flutter = {40, 4},
            .grain_rate = {900, 2500}, .grain_ms = 0.5f}},
        .showers = {{.rate = {3, 50}, .hz = {3000, 9000}, .cycles = 3, .rise = 0, .noise = 0.5f,
            .decibels = 68, .spread = 16}}}},
    [TREAD_WATER] = {.name = "step-water", .attack = 0.045f, .decay = 0.62f,
      .knocks = {{.hz = {170, 300}, .cycles = 6, .rise = 0.14f, .noise = 0, .decibels = 73, .spread = 6}},
      .texture = {.bands = {{.hz = {500, 750}, .q = 0.8f, .decibels = {26, 64}, .swell = {0},
            .flutter = {16, 5}},
          {.hz = {2400, 2000}, .q = 0.6f, .decibels = {31, 69}, .swell = {0}, .flutter = {24, 5},
            .grain_rate = {200, 1800}, .grain_ms = 3},
          {.hz = {6500, 6000}, .q = 0.6f, .decibels = {29, 65}, .swell = {0}, .flutter = {28, 5},
            .grain_rate = {100, 1500}, .grain_ms = 1.5f}},
        .showers = {{.rate = {6, 45}, .hz = {320, 1100}, .cycles = 10, .rise = 0.1f, .noise = 0,
            .decibels = 74, .spread = 14},
          {.rate = {45, 170}, .hz = {1000, 5500}, .cycles = 13, .rise = 0.07f, .noise = 0.03f, .decibels = 72,
            .spread = 18}}}},
    [TREAD_GRASS] = {.name = "step-grass", .attack = 0.04f, .decay = 0.32f,
      .knocks = {{.hz = {60, 88}, .cycles = 1.3f, .rise = -0.08f, .noise = 0, .decibels = 72, .spread = 4}},
      .texture = {.bands = {{.hz = {2400, 3000}, .q = 0.6f, .decibels = {36, 61}, .swell = {0},
            .flutter = {22, 3}, .grain_rate = {900, 3000}, .grain_ms = 3},
          {.hz = {6000, 7200}, .q = 0.6f, .decibels = {36, 62}, .swell = {0}, .flutter = {26, 4},
            .grain_rate = {700, 2600}, .grain_ms = 1.8f}},
        .showers = {{.rate = {1, 22}, .hz = {2000, 6500}, .cycles = 2, .rise = 0, .noise = 0.8f,
            .decibels = 66, .spread = 18}}}},
    [TREAD_GRAVEL] = {.name = "step-gravel", .attack = 0.014f, .decay = 0.27f,
      .knocks = {{.hz = {85, 120}, .cycles = 1.1f, .rise = -0.06f, .noise = 0.03f, .decibels = 72, .spread = 4}},
      .texture = {.bands = {{.hz = {700, 1000}, .q = 0.8f, .decibels = {28, 66}, .swell = {0},
            .flutter = {35, 5}, .grain_rate = {90, 420}, .grain_ms = 2.5f},
          {.hz = {2300, 2900}, .q = 0.7f, .decibels = {32, 67}, .swell = {0}, .flutter = {40, 5},
            .grain_rate = {110, 600}, .grain_ms = 1.1f}},
        .showers = {{.rate = {18, 260}, .hz = {1400, 5200}, .cycles = 6, .rise = 0, .noise = 0.25f,
            .decibels = 75, .spread = 17}}}},
    [TREAD_SAND] = {.name = "step-sand", .attack = 0.045f, .decay = 0.3f,
      .knocks = {{.hz = {55, 78}, .cycles = 1.1f, .rise = -0.08f, .noise = 0, .decibels = 71, .spread = 4}},
      .texture = {.bands = {{.hz = {380, 560}, .q = 0.7f, .decibels = {24, 63}, .swell = {0},
            .flutter = {18, 2}},
          {.hz = {1500, 2000}, .q = 0.5f, .decibels = {30, 59}, .swell = {0}, .flutter = {24, 2},
            .grain_rate = {2500, 6000}, .grain_ms = 0.7f}}}},
    /* It packs in a run of small collapses, which creak. */
    [TREAD_SNOW] = {.name = "step-snow", .attack = 0.06f, .decay = 0.26f,
      .knocks = {{.hz = {58, 82}, .cycles = 1.1f, .rise = -0.08f, .noise = 0, .decibels = 69, .spread = 4}},
      .texture = {.bands = {{.hz = {420, 620}, .q = 1.6f, .decibels = {28, 68}, .swell = {0},
            .flutter = {38, 6}, .grain_rate = {55, 150}, .grain_ms = 4},
          {.hz = {1150, 1600}, .q = 1.8f, .decibels = {30, 66}, .swell = {0}, .flutter = {42, 6},
            .grain_rate = {70, 240}, .grain_ms = 2.2f}},
        .showers = {{.rate = {4, 90}, .hz = {600, 1900}, .cycles = 5, .rise = 0.05f, .noise = 0.35f,
            .decibels = 69, .spread = 14}}}},
    /* It is firm, so a sole slaps it, and comes away with a small kiss. */
    [TREAD_WET_SAND] = {.name = "step-wet-sand", .attack = 0.008f, .decay = 0.17f,
      .knocks = {{.hz = {75, 105}, .cycles = 1.1f, .rise = -0.08f, .noise = 0, .decibels = 73, .spread = 4},
        {.hz = {420, 700}, .cycles = 1.2f, .rise = 0, .noise = 0.6f, .decibels = 71, .spread = 5}},
      .texture = {.bands = {{.hz = {900, 1200}, .q = 0.9f, .decibels = {18, 62}},
          {.hz = {3200, 2800}, .q = 0.8f, .decibels = {30, 59}, .swell = {0}, .flutter = {30, 4},
            .grain_rate = {300, 1400}, .grain_ms = 1}}}},
};
// clang-format on

typedef struct {
    range_t delay; /* seconds after the event, for the gentlest strength; halved at the hardest */
    float weight;  /* gain of the knock */
    float scuff;   /* gain of the texture */
    float stretch; /* of its length */
} contact_desc_t;

static const contact_desc_t CONTACTS[][2] = {
    [SOUND_EVENT_STEP] = {{{0, 0}, 1.0f, 0.9f, 0.9f}, {{0.11f, 0.17f}, 0.4f, 0.7f, 1.25f}},
    [SOUND_EVENT_JUMP] = {{{0, 0}, 0.5f, 0.6f, 1.2f}, {{0.05f, 0.08f}, 0.1f, 0.8f, 1.5f}},
    [SOUND_EVENT_LAND] = {{{0, 0}, 1.5f, 1.1f, 1.2f}, {{0.04f, 0.08f}, 1.1f, 0.9f, 1.6f}},
    [SOUND_EVENT_STROKE] = {{{0, 0}, 0.3f, 0.7f, 1.7f}, {{0.55f, 0.7f}, 0.5f, 0.45f, 1.3f}},
};

/* Events wait until they are this old, which evens out a rhythm that frames would make ragged. */
#define EVEN_AGE_SECONDS 0.02f
#define STALE_AGE_SECONDS 0.5f
#define LONGEST_CONTACT_SECONDS 1.4f
#define WALKING_STRENGTH 0.5f
#define SPLASH_METRES 0.06f /* of water, which then drowns the sound of the ground */

void footsteps_trigger(footsteps_t *feet, const sound_event_t *event, rng_t *rng) {
    if (event->kind >= (uint32_t)COUNT(CONTACTS) || !(event->age < STALE_AGE_SECONDS)) return;
    float strength = saturate(event->strength), litter = saturate(event->litter);
    float mud = smoothstep(0.3f, 0.9f, event->wetness), stone = saturate(event->stone);
    float water = smoothstep(0, SPLASH_METRES, event->depth), land = (1 - stone) * (1 - water);
    float soil = event->ground == SOUND_GROUND_FOREST ? land : 0,
          sand = event->ground == SOUND_GROUND_SAND ? land : 0;
    float wait = clampf(EVEN_AGE_SECONDS - event->age, 0.0f, EVEN_AGE_SECONDS);

    for (int i = 0; i < COUNT(CONTACTS[0]) && feet->count < CONTACT_MAX; i++) {
        const contact_desc_t *desc = &CONTACTS[event->kind][i];
        float gain = strength / WALKING_STRENGTH * from_decibels(2.5f * rng_signed(rng));
        struct contact *contact = &feet->contacts[feet->count++];
        *contact =
            (struct contact){.weight = gain * desc->weight,
                             .scuff = gain * desc->scuff,
                             .side = clampf(event->side, -1, 1),
                             .shares = {[TREAD_EARTH] = soil * (1 - litter) * (1 - 0.7f * mud),
                                        [TREAD_LITTER] = soil * litter * (1 - 0.65f * mud),
                                        [TREAD_MUD] = soil * mud * (1 - 0.4f * litter),
                                        [TREAD_STONE] = stone * (1 - water),
                                        [TREAD_WATER] = maxf(water, 0.15f * stone * mud),
                                        [TREAD_GRASS] = event->ground == SOUND_GROUND_GRASS ? land : 0,
                                        [TREAD_GRAVEL] = event->ground == SOUND_GROUND_GRAVEL ? land : 0,
                                        [TREAD_SAND] = sand * (1 - mud),
                                        [TREAD_WET_SAND] = sand * mud,
                                        [TREAD_SNOW] = event->ground == SOUND_GROUND_SNOW ? land : 0}};
        contact->clock = -wait - rng_in(rng, desc->delay) * (1 - 0.5f * strength);
        contact->stretch = desc->stretch * rng_between(rng, 0.8f, 1.2f);
        contact->tune = rng_between(rng, 0.85f, 1.18f);
    }
}

static void knock(footsteps_t *feet, struct contact *contact, float rate, rng_t *rng) {
    contact->knocked = true;
    feet->side = contact->side;
    feet->tune = contact->tune;
    for (int i = 0; i < TREAD_COUNT; i++) {
        texture_play_t play = {.gain = contact->weight * contact->shares[i], .tune = contact->tune};
        for (int j = 0; j < COUNT(TREADS[i].knocks) && TREADS[i].knocks[j].cycles > 0; j++)
            texture_drop(&feet->textures[i], &TREADS[i].knocks[j], play, rate, rng);
    }
}

/* Each ground follows the contact that presses hardest on it. */
static texture_play_t press(const footsteps_t *feet, tread_t tread) {
    texture_play_t play = {.tune = feet->tune};
    for (const struct contact *contact = feet->contacts; contact < feet->contacts + feet->count; contact++) {
        float age = contact->clock / contact->stretch, attack = TREADS[tread].attack;
        float drive = age < attack ? sqrtf(saturate(age / attack)) : 1 - (age - attack) / TREADS[tread].decay;
        float gain = contact->scuff * contact->shares[tread] * smoothstep(0, 0.15f, drive);
        if (gain * square(drive) > play.gain * square(play.drive)) play.drive = drive, play.gain = gain;
    }
    return play;
}

void footsteps_add(footsteps_t *feet, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    for (int i = feet->count - 1; i >= 0; i--) {
        struct contact *contact = &feet->contacts[i];
        contact->clock += block_seconds(hearing->rate);
        if (contact->clock > 0 && !contact->knocked) knock(feet, contact, hearing->rate, rng);
        if (contact->clock > LONGEST_CONTACT_SECONDS) *contact = feet->contacts[--feet->count];
    }
    float sound[BLOCK_FRAMES] = {0};
    bool sounding = feet->count > 0;
    for (int i = 0; i < TREAD_COUNT && feet->tune > 0; i++)
        sounding |=
            texture_add(&feet->textures[i], &TREADS[i].texture, press(feet, i), hearing->rate, rng, sound);
    if (!sounding) return;
    v3_t foot = v3_step(v3_step(hearing->world.position, V3_UP, -1.5f), hearing->ahead, 0.35f);
    sound_source_t source = {v3_step(foot, hearing->right, 0.28f * feet->side), 0.3f};
    emitter_add(&feet->emitter, hearing, &source, sound, bus);
}
