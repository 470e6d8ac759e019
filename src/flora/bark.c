#include "flora/bark.h"

#include "shared.h"

_Static_assert(BARK_COUNT <= MATERIAL_MAX, "a vertex cannot name so many barks");

const bark_desc_t BARKS[BARK_COUNT] = {
#define BARK(id, ...) [id] = {__VA_ARGS__},
#include "flora/rows/barks.def"
#undef BARK
};
