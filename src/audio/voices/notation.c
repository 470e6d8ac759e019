#include "audio/voices/notation.h"

#include "audio/voices/syllable.h"

#include <stddef.h>

static const struct {
    char sign;
    bool of_phrase;
    uint16_t offset;
} SIGNS[] = {{'@', false, offsetof(note_t, hz)},     {':', false, offsetof(note_t, ms)},
             {'~', false, offsetof(note_t, trill)},  {'!', false, offsetof(note_t, harsh)},
             {'^', false, offsetof(note_t, vowel)},  {'*', true, offsetof(phrase_t, repeats)},
             {'>', true, offsetof(phrase_t, pitch)}, {'_', true, offsetof(phrase_t, rest_ms)}};

int notation_count(const char *phrases) {
    int count = 1;
    for (; *phrases; phrases++) count += *phrases == '|';
    return count;
}

static bool in_number(char c) {
    return c >= '-' && c <= '9';
}

/* Returns the end of the number. */
static const char *read_decimal(const char *at, char *out) {
    float digits = 0, divisor = 1, step = 1;
    for (; in_number(*at); at++) {
        if (*at == '-') divisor = -1;
        if (*at == '.') step = 10;
        if (*at < '0') continue;
        digits = 10 * digits + (float)(*at - '0');
        divisor *= step;
    }
    digits /= divisor;
    memcpy(out, &digits, sizeof digits);
    return at;
}

phrase_t notation_read(const char *phrases, int index) {
    const char *at = phrases;
    while (index > 0) index -= *at++ == '|';
    phrase_t phrase = {0};
    note_t *note = phrase.notes;
    for (char *field = (char *)note; *at && *at != '|';) {
        if (in_number(*at)) {
            at = read_decimal(at, field);
            field += sizeof(float);
            continue;
        }
        if (*at == '@') note = &phrase.notes[phrase.count++];
        if (*at == ':' && note->hz[1] == 0) note->hz[1] = note->hz[2] = note->hz[3] = note->hz[0];
        if (is_shape_letter(*at) && !note->shape) note->shape = at;
        for (int i = 0; i < COUNT(SIGNS); i++) {
            if (SIGNS[i].sign == *at)
                field = (SIGNS[i].of_phrase ? (char *)&phrase : (char *)note) + SIGNS[i].offset;
        }
        at++;
    }
    return phrase;
}
