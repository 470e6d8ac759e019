#include "core/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

arena_t arena_make(void *block, size_t size) {
    unsigned char *start = block;
    return (arena_t){start, start + size};
}

void *arena_take(arena_t *arena, size_t size) {
    size_t padding = -(uintptr_t)arena->next & 15;
    require_room(padding + size <= (size_t)(arena->end - arena->next), "the heap");
    unsigned char *block = arena->next + padding;
    arena->next = block + size;
    return block;
}

void *arena_push(arena_t *arena, size_t size) {
    return memset(arena_take(arena, size), 0, size);
}

void require_room(bool enough, const char *what) {
    if (enough) return;
    (void)fprintf(stderr, "out of room in %s\n", what);
    abort();
}
