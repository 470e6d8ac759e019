#include "app/parse.h"

#include "app/app.h"
#include "core/angles.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define DEFAULT_SEED "jungle"

enum { NUMBER_LENGTH_MAX = 40, QUOTED_BYTES_MAX = 40 };

static const range_t OUTLOOK_LIMITS[] = {
    {-APP_REACH, APP_REACH}, {-APP_DEPTH, APP_CEILING}, {-APP_REACH, APP_REACH}, {-360, 360}, {-90, 90}};

static text_t trim(text_t text) {
    while (text.length > 0 && isspace((unsigned char)text.start[0])) text.start++, text.length--;
    while (text.length > 0 && isspace((unsigned char)text.start[text.length - 1])) text.length--;
    return text;
}

text_t text_trimmed(const char *text) {
    return trim((text_t){text, strlen(text)});
}

text_t text_unpunctuated(text_t text) {
    while (text.length > 0 && strchr("\"'([<", text.start[0])) text.start++, text.length--;
    while (text.length > 0 && strchr("\"')]>.,;!?/*", text.start[text.length - 1])) text.length--;
    return trim(text);
}

bool text_is(text_t text, const char *name) {
    if (text.length != strlen(name)) return false;
    for (size_t i = 0; i < text.length; i++) {
        int letter =
            text.start[i] == ' ' || text.start[i] == '_' ? '-' : tolower((unsigned char)text.start[i]);
        if (letter != (unsigned char)name[i]) return false;
    }
    return true;
}

static bool is_within(text_t text, const char *name, int slips) {
    while (text.length > 0 && *name && tolower((unsigned char)text.start[0]) == *name)
        text.start++, text.length--, name++;
    if (text.length == 0 || !*name) return text.length + strlen(name) <= (size_t)slips;
    if (slips == 0) return false;
    const text_t rest = {text.start + 1, text.length - 1};
    const bool swapped = rest.length > 0 && name[1] && tolower((unsigned char)text.start[0]) == name[1] &&
                         tolower((unsigned char)text.start[1]) == name[0];
    return is_within(rest, name, slips - 1) || is_within(text, name + 1, slips - 1) ||
           is_within(rest, name + 1, slips - 1) ||
           (swapped && is_within((text_t){rest.start + 1, rest.length - 1}, name + 2, slips - 1));
}

bool text_is_near(text_t text, const char *name) {
    const size_t length = strlen(name);
    return is_within(text, name, length < 3 ? 0 : length < 7 ? 1 : 2);
}

bool text_take_ending(text_t *text, const char *ending) {
    size_t length = strlen(ending);
    if (text->length < length || !text_is((text_t){text->start + text->length - length, length}, ending))
        return false;
    *text = trim((text_t){text->start, text->length - length});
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

bool read_number(text_t text, double min, double max, double *out) {
    char digits[NUMBER_LENGTH_MAX + 1] = "", *end;
    if (text.length == 0 || text.length > NUMBER_LENGTH_MAX) return false;
    for (size_t i = 0; i < text.length; i++) digits[i] = (char)(text.start[i] == ',' ? '.' : text.start[i]);
    double value = strtod(digits, &end);
    /* As floats, since that is what the limits were written as. */
    if (*end || !(fabs(value) < 1e30 && (float)value >= (float)min && (float)value <= (float)max))
        return false;
    *out = value;
    return true;
}

bool read_share(text_t text, double *out) {
    double whole = text_take_ending(&text, "%") ? 100 : 1, value;
    if (!read_number(text, 0, whole, &value)) return false;
    *out = value / whole;
    return true;
}

static size_t count_digits(text_t text) {
    size_t count = 0;
    while (count < text.length && isdigit((unsigned char)text.start[count])) count++;
    return count;
}

/* A point is decimal, as in the links that the page writes, but for two digits before am or pm. */
static bool read_clock_face(text_t text, bool half_day, double *out) {
    const size_t digits = count_digits(text);
    double hours, minutes = 0, seconds = 0;
    if (digits == text.length && (digits == 3 || digits == 4)) {
        if (!read_number((text_t){text.start, digits - 2}, 0, 24, &hours) ||
            !read_number((text_t){text.start + digits - 2, 2}, 0, 59, &minutes))
            return false;
    } else {
        char separator = 0;
        for (const char *mark = half_day && text.length == digits + 3 ? ".,:hH" : ":hH"; *mark; mark++) {
            if (memchr(text.start, *mark, text.length)) separator = *mark;
        }
        if (!read_number(split(&text, separator), 0, 24, &hours)) return false;
        if (separator && !read_number(split(&text, separator), 0, 59.99, &minutes)) return false;
        if (text.length > 0 && !read_number(trim(text), 0, 59.99, &seconds)) return false;
    }
    *out = hours + minutes / 60 + seconds / 3600;
    return true;
}

bool read_hour(text_t text, double *out) {
    const bool afternoon = text_take_ending(&text, "pm") || text_take_ending(&text, "p.m");
    const bool half_day = afternoon || text_take_ending(&text, "am") || text_take_ending(&text, "a.m");
    text_take_ending(&text, "h");
    double hour;
    if (!read_clock_face(text, half_day, &hour) || (half_day ? hour >= 13 : hour > 24)) return false;
    *out = half_day ? fmod(hour, 12) + (afternoon ? 12 : 0) : hour;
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

bool read_outlook(text_t text, outlook_t *out) {
    double values[COUNT(OUTLOOK_LIMITS)];
    for (int i = 0; i < COUNT(values); i++) {
        if (!read_number(split(&text, ','), OUTLOOK_LIMITS[i].min, OUTLOOK_LIMITS[i].max, &values[i]))
            return false;
    }
    if (text.length > 0) return false;
    *out = (outlook_t){travel_limit((spot_t){values[0], values[2]}), (float)values[1],
                       v3_unit(v3_heading((float)values[3] * DEGREES, (float)values[4] * DEGREES))};
    return true;
}

static bool read_animal(text_t text, caught_animal_t *out) {
    const text_t name = split(&text, ',');
    *out = (caught_animal_t){0};
    while (out->kind < FIGURE_KINDS && !text_is(name, FIGURE_MODELS[out->kind]->name)) out->kind++;
    for (int i = 0; i < SNAPSHOT_NUMBERS && text.length > 0; i++) {
        double value;
        if (!read_number(split(&text, ','), -LAND_CEILING, LAND_CEILING, &value)) return false;
        out->numbers[i] = (float)value;
    }
    return out->kind < FIGURE_KINDS && text.length == 0;
}

bool read_snapshot(text_t text, snapshot_t *out) {
    out->count = 0;
    if (text_is(text, "none")) return true;
    while (text.length > 0 && out->count < SNAPSHOT_ANIMALS) {
        if (!read_animal(split(&text, '_'), &out->animals[out->count++])) return false;
    }
    return text.length == 0;
}

writer_t writer_into(char *buffer, size_t room) {
    *buffer = '\0';
    return (writer_t){buffer, 0, room};
}

void write_text(writer_t *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(out->start + out->length, out->room - out->length, format, arguments);
    va_end(arguments);
    out->length += strlen(out->start + out->length);
}

void write_number(writer_t *out, double number, int decimals) {
    const double unit = pow(10, decimals);
    write_text(out, "%.15g", round(number * unit) / unit + 0.0); /* the sum turns -0 into 0 */
}

void write_quoted(writer_t *out, text_t text) {
    size_t shown = text.length < QUOTED_BYTES_MAX ? text.length : QUOTED_BYTES_MAX;
    while (shown > 0 && shown < text.length && (text.start[shown] & 0xc0) == 0x80)
        shown--; /* whole characters */
    write_text(out, "\"%.*s%s\"", (int)shown, text.start, shown < text.length ? "..." : "");
}

void write_outlook(writer_t *out, outlook_t outlook) {
    const v3_t forward = v3_unit(outlook.forward);
    const double values[] = {outlook.spot.x, outlook.height, outlook.spot.z, heading_of(forward) / DEGREES,
                             elevation_of(forward) / DEGREES};
    for (int i = 0; i < COUNT(values); i++) {
        if (i > 0) write_text(out, ",");
        write_number(out, fmin(fmax(values[i], OUTLOOK_LIMITS[i].min), OUTLOOK_LIMITS[i].max), i < 3 ? 3 : 2);
    }
}

/* The smallest animals are left out if they would take a link past the 2,000 characters that every app takes.
 */
void write_snapshot(writer_t *out, const snapshot_t *snapshot) {
    const size_t end = out->length + 1650;
    if (snapshot->count == 0) write_text(out, "none");
    for (const caught_animal_t *animal = snapshot->animals; animal < snapshot->animals + snapshot->count;
         animal++) {
        const size_t before = out->length;
        write_text(out, "%s%s", animal > snapshot->animals ? "_" : "", FIGURE_MODELS[animal->kind]->name);
        int count = SNAPSHOT_NUMBERS;
        while (count > 0 && animal->numbers[count - 1] == 0) count--;
        for (int i = 0; i < count; i++) {
            write_text(out, ",");
            write_number(out, animal->numbers[i], 3);
        }
        if (out->length <= end) continue;
        out->length = before;
        out->start[before] = '\0';
        return;
    }
}
