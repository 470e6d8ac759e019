/* Reads values as people type them: in any letter case, with spaces round them, with a decimal comma, a share
 * as 40%, or an hour as 17:30, 1730 or 5.30 pm. Each returns false if the text makes no sense. */
#pragma once

#include "sim/camera/viewpoint.h"

enum { SEED_CHARACTERS_MAX = 200 };

typedef struct {
    const char *start;
    size_t length;
} text_t;

text_t text_trimmed(const char *text);
/* Without the quotes, brackets and stops that a sentence leaves round a link. */
text_t text_unpunctuated(text_t text);
/* Ignores letter case, and takes a space or an underscore for a hyphen. */
bool text_is(text_t text, const char *name);
/* Whether a slip of the finger or two could have made it from the name. */
bool text_is_near(text_t text, const char *name);
/* Takes `ending` off the text, if it is there. */
bool text_take_ending(text_t *text, const char *ending);

bool read_number(text_t text, double min, double max, double *out);
/* 0 to 1. */
bool read_share(text_t text, double *out);
/* On, yes, true, 1 or nothing at all; or off, no, false or 0. */
bool read_switch(text_t text, bool *out);
bool read_hour(text_t text, double *out);
/* Empty text gives the default seed. */
bool read_seed(text_t text, uint32_t *out);
/* x, y and z of the eye, then heading and pitch in degrees, with commas between. */
bool read_outlook(text_t text, outlook_t *out);
/* Each animal's kind and numbers with commas between, and an underscore between animals. */
bool read_snapshot(text_t text, snapshot_t *out);

/* Text that grows in a fixed buffer, and is cut where that ends. */
typedef struct {
    char *start;
    size_t length, room;
} writer_t;

writer_t writer_into(char *buffer, size_t room);
__attribute__((format(printf, 2, 3))) void write_text(writer_t *out, const char *format, ...);
/* With no zeros at the end of its fraction. */
void write_number(writer_t *out, double number, int decimals);
/* In quotes, and shortened if it is long. */
void write_quoted(writer_t *out, text_t text);
/* To a millimetre and a hundredth of a degree, and moved to the limits if it is beyond them. */
void write_outlook(writer_t *out, outlook_t outlook);
void write_snapshot(writer_t *out, const snapshot_t *snapshot);
