#include "app/options.h"

#include "core/angles.h"
#include "world/site.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#define DEFAULT_SEED "jungle"

enum { NUMBER_LENGTH_MAX = 40 };

static text_t trim(text_t text) {
    while (text.length > 0 && isspace((unsigned char)text.start[0])) text.start++, text.length--;
    while (text.length > 0 && isspace((unsigned char)text.start[text.length - 1])) text.length--;
    return text;
}

text_t text_trimmed(const char *text) {
    return trim((text_t){text, strlen(text)});
}

bool text_is(text_t text, const char *name) {
    if (text.length != strlen(name)) return false;
    for (size_t i = 0; i < text.length; i++) {
        int letter =
            text.start[i] == ' ' || text.start[i] == '_' ? '-' : tolower((unsigned char)text.start[i]);
        if (letter != name[i]) return false;
    }
    return true;
}

/* Takes what comes before the first `separator` off the front of `rest`, or all of it. */
static text_t split(text_t *rest, char separator) {
    const char *found = memchr(rest->start, separator, rest->length);
    text_t first = {rest->start, found ? (size_t)(found - rest->start) : rest->length};
    size_t taken = first.length + (found != NULL);
    *rest = (text_t){rest->start + taken, rest->length - taken};
    return trim(first);
}

bool read_number(text_t text, float min, float max, float *out) {
    char digits[NUMBER_LENGTH_MAX + 1] = "", *end;
    if (text.length == 0 || text.length > NUMBER_LENGTH_MAX) return false;
    for (size_t i = 0; i < text.length; i++) digits[i] = (char)(text.start[i] == ',' ? '.' : text.start[i]);
    float value = strtof(digits, &end);
    if (*end || !(value >= min && value <= max)) return false;
    *out = value;
    return true;
}

/* Takes `ending` off the text, if it is there. */
static bool take_ending(text_t *text, const char *ending) {
    size_t length = strlen(ending);
    if (text->length < length || !text_is((text_t){text->start + text->length - length, length}, ending))
        return false;
    *text = trim((text_t){text->start, text->length - length});
    return true;
}

bool read_share(text_t text, float *out) {
    float whole = take_ending(&text, "%") ? 100 : 1, value;
    if (!read_number(text, 0, whole, &value)) return false;
    *out = value / whole;
    return true;
}

bool read_hour(text_t text, float *out) {
    bool afternoon = take_ending(&text, "pm"), half_day = afternoon || take_ending(&text, "am");
    take_ending(&text, "h");
    char separator = 0;
    for (const char *mark = ":hH"; *mark; mark++) {
        if (memchr(text.start, *mark, text.length)) separator = *mark;
    }
    float hours, minutes = 0;
    if (!read_number(split(&text, separator), 0, half_day ? 12.99f : 24, &hours)) return false;
    if (separator && !read_number(trim(text), 0, 59.99f, &minutes)) return false;
    if (half_day) hours = fmodf(hours, 12) + (afternoon ? 12.0f : 0.0f);
    if (hours + minutes / 60 > 24) return false;
    *out = hours + minutes / 60;
    return true;
}

bool read_switch(text_t text, bool *out) {
    static const char *const WORDS[] = {"off", "no", "false", "0", "on", "yes", "true", "1", ""};
    int word = 0;
    while (word < COUNT(WORDS) && !text_is(text, WORDS[word])) word++;
    if (word < COUNT(WORDS)) *out = word >= 4;
    return word < COUNT(WORDS);
}

bool read_seed(text_t text, uint32_t *out) {
    if (text.length == 0) text = text_trimmed(DEFAULT_SEED);
    uint32_t seed = 0;
    int characters = 0;
    for (size_t i = 0; i < text.length; i++) {
        unsigned char byte = (unsigned char)text.start[i];
        characters += (byte & 0xc0) != 0x80; /* the rest continue a character in UTF-8 */
        seed = hash_u32(seed * 31 + (uint32_t)tolower(byte) + 1);
    }
    if (characters > SEED_CHARACTERS_MAX) return false;
    *out = seed;
    return true;
}

bool read_view(text_t text, link_view_t *out) {
    static const range_t LIMITS[] = {{0, SITE_WIDTH}, {0, 1000}, {0, SITE_DEPTH}, {-360, 360}, {-90, 90}};
    float values[COUNT(LIMITS)];
    for (int i = 0; i < COUNT(LIMITS); i++) {
        if (!read_number(split(&text, ','), LIMITS[i].min, LIMITS[i].max, &values[i])) return false;
    }
    if (text.length > 0) return false;
    *out = (link_view_t){v3(values[0], values[1], values[2]),
                         v3_unit(v3_heading(values[3] * DEGREES, values[4] * DEGREES))};
    return true;
}

void write_view(link_view_t view, char *out, size_t size) {
    v3_t eye = view.eye, forward = v3_unit(view.forward);
    (void)snprintf(out, size, "%.2f,%.2f,%.2f,%.2f,%.2f", eye.x, eye.y, eye.z, heading_of(forward) / DEGREES,
                   elevation_of(forward) / DEGREES);
}
