/* The one list of places, and the only file outside a place's folder that may include from it. */
#include "places/footpath/footpath.h"
#include "places/lookout/lookout.h"
#include "places/town/town.h"
#include "places/townsite/townsite.h"
#include "places/valley/valley.h"
#include "places/vistas/vistas.h"

const place_t *const PLACES[] = {&VALLEY, &LOOKOUT, &TOWNSITE, &FOOTPATH, &TOWN, &VISTAS, NULL};
