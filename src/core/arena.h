/* A bump allocator over a fixed block. A copy of an arena is a mark: what is pushed on the copy is
 * freed when the copy goes out of scope. */
#pragma once

#include "core/scalar.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    unsigned char *next, *end;
} arena_t;

arena_t arena_make(void *block, size_t size);
/* Zeroed and aligned to 16 bytes. */
void *arena_push(arena_t *arena, size_t size);
/* The same, but not zeroed: for a large list that is written before it is read. */
void *arena_take(arena_t *arena, size_t size);
#define ARENA_NEW(arena, type, count) ((type *)arena_push(arena, sizeof(type) * (size_t)(count)))

/* Stops the program if a fixed capacity, which no input should be able to exceed, is exceeded. */
void require_room(bool enough, const char *what);

static inline int next_index(int *count, int room, const char *list) {
    require_room(*count < room, list);
    return (*count)++;
}

/* The next free element of one of the lists, to be assigned to. */
#define APPEND(array, count) (array)[next_index(&(count), COUNT(array), #array)]
