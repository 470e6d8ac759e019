/* The one list of places, and the only file outside a place's folder that may include from it. */
#include "places/valley/valley.h"
#include "places/vistas/vistas.h"

const place_t *const PLACES[] = {&VALLEY, &VISTAS, NULL};
