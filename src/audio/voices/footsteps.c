#include "audio/voices/footsteps.h"

/* bed_rows.c has a key to bands and showers. A band with a wide range of level is over sooner. */
// clang-format off
const tread_desc_t TREADS[TREAD_COUNT] = {
    [TREAD_EARTH] = {"step-earth", 0.006f, 0.2f,
     {{.hz = {65, 95}, 1.3f, -0.08f, 0, 74, 4}, {.hz = {190, 300}, 1.2f, -0.05f, 0.03f, 70, 5}},
     {{{{260, 420}, 0.7f, {6, 65}},
       {{1800, 2600}, 0.6f, {27, 63}, {0}, {30, 4}, {500, 1600}, 0.9f}},
      {{{0, 60}, {1500, 6000}, 2, 0, 0.6f, 70, 18}}}},
    [TREAD_LITTER] = {"step-litter", 0.022f, 0.3f,
     {{.hz = {60, 90}, 1.3f, -0.08f, 0, 72, 4}},
     {{{{900, 1300}, 0.6f, {28, 65}, {0}, {30, 4}, {250, 900}, 3},
       {{3200, 4200}, 0.55f, {40, 68}, {0}, {35, 5}, {120, 700}, 1.3f},
       {{7500, 8500}, 0.7f, {34, 64}, {0}, {35, 5}, {100, 700}, 0.8f}},
      {{{6, 130}, {1200, 7000}, 2.5f, 0, 0.7f, 75, 20},
       {{0, 3}, {900, 2600}, 6, 0, 0.35f, 80, 10}}}},
    [TREAD_MUD] = {"step-mud", 0.03f, 0.3f,
     {{.hz = {55, 80}, 1.2f, -0.08f, 0, 72, 4}, {.hz = {280, 480}, 1.5f, 0.1f, 0.25f, 69, 5}},
     {{{{1100, 520}, 2.5f, {35, 68}, {0}, {25, 5}, {100, 300}, 4},
       {{3600, 2700}, 1.2f, {37, 63}, {0}, {30, 5}, {60, 220}, 1.4f}},
      {{{8, 70}, {450, 2600}, 4, 0.16f, 0.08f, 71, 16}}}},
    [TREAD_STONE] = {"step-stone", 0.003f, 0.15f,
     {{.hz = {110, 160}, 1.0f, -0.05f, 0.02f, 74, 4}, {.hz = {600, 1100}, 1.6f, 0, 0.45f, 76, 5}},
     {{{{1100, 1500}, 0.8f, {-9, 64}},
       {{4200, 5000}, 0.7f, {32, 61}, {0}, {40, 4}, {900, 2500}, 0.5f}},
      {{{3, 50}, {3000, 9000}, 3, 0, 0.5f, 68, 16}}}},
    [TREAD_WATER] = {"step-water", 0.045f, 0.62f,
     {{.hz = {170, 300}, 6, 0.14f, 0, 73, 6}},
     {{{{500, 750}, 0.8f, {26, 64}, {0}, {16, 5}},
       {{2400, 2000}, 0.6f, {31, 69}, {0}, {24, 5}, {200, 1800}, 3},
       {{6500, 6000}, 0.6f, {29, 65}, {0}, {28, 5}, {100, 1500}, 1.5f}},
      {{{6, 45}, {320, 1100}, 10, 0.1f, 0, 74, 14},
       {{45, 170}, {1000, 5500}, 13, 0.07f, 0.03f, 72, 18}}}},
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
    float water = smoothstep(0, SPLASH_METRES, event->depth), soil = (1 - stone) * (1 - water);
    float wait = clampf(EVEN_AGE_SECONDS - event->age, 0.0f, EVEN_AGE_SECONDS);

    for (int i = 0; i < COUNT(CONTACTS[0]) && feet->count < CONTACT_MAX; i++) {
        const contact_desc_t *desc = &CONTACTS[event->kind][i];
        float gain = strength / WALKING_STRENGTH * from_decibels(2.5f * rng_signed(rng));
        struct contact *contact = &feet->contacts[feet->count++];
        *contact = (struct contact){.weight = gain * desc->weight,
                                    .scuff = gain * desc->scuff,
                                    .side = clampf(event->side, -1, 1),
                                    .shares = {[TREAD_EARTH] = soil * (1 - litter) * (1 - 0.7f * mud),
                                               [TREAD_LITTER] = soil * litter * (1 - 0.65f * mud),
                                               [TREAD_MUD] = soil * mud * (1 - 0.4f * litter),
                                               [TREAD_STONE] = stone * (1 - water),
                                               [TREAD_WATER] = maxf(water, 0.15f * stone * mud)}};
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
