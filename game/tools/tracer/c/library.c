/* What stands in for the C library: it knows the size of each array, and skips pauses. */
#include "runtime.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

enum { BUCKETS = 1 << 16, MOST_ARRAYS = 256 };

typedef struct Block {
    const volatile void *at;
    clew_size bytes;
    struct Block *next;
} Block;

static Block *heap[BUCKETS];
static struct {
    const void *at;
    clew_size bytes;
    int depth;
} arrays[MOST_ARRAYS];
static int array_count;

static Block **place_of(const volatile void *pointer) {
    Block **place = &heap[(uintptr_t)pointer / 16 % BUCKETS];
    while (*place && (*place)->at != pointer) place = &(*place)->next;
    return place;
}

/* A block of 0 bytes has been freed. */
void clew_block(const volatile void *pointer, clew_size bytes) {
    Block **place = place_of(pointer), *old = *place;
    if (old) *place = old->next, free(old);
    if (pointer && bytes) {
        Block *new = malloc(sizeof *new);
        *new = (Block){pointer, bytes, *place};
        *place = new;
    }
}

/* It is known until the call that is running ends. */
void clew_declare(const void *array, clew_size bytes) {
    int at = 0;
    while (at < array_count && arrays[at].at != array) at++;
    if (at == MOST_ARRAYS) return;
    if (at == array_count) arrays[array_count++].depth = clew_depth;
    arrays[at].at = array, arrays[at].bytes = bytes;
}

void clew_drop_arrays(void) {
    while (array_count && arrays[array_count - 1].depth > clew_depth) array_count--;
}

/* Return how many items there are from a pointer on, or -1 if no array is known to begin there. */
long clew_room(const volatile void *pointer, clew_size item_bytes) {
    Block *block = *place_of(pointer);
    if (!item_bytes) return -1;
    for (int at = 0; !block && at < array_count; at++)
        if (arrays[at].at == pointer) return (long)(arrays[at].bytes / item_bytes);
    return block ? (long)(block->bytes / item_bytes) : -1;
}

clew_long clew_index(clew_long index, long length, const char *name, int line) {
    char words[200];
    if (length < 0 || (index >= 0 && index < length)) return index;
    snprintf(words, sizeof words, "%lld %ld %s", index, length, name);
    clew_stop("index", line, words);
}

static void *noted(void *pointer, clew_size bytes) { return clew_block(pointer, bytes), pointer; }
void *clew_malloc(clew_size bytes) { return noted(malloc(bytes), bytes); }
void *clew_calloc(clew_size count, clew_size bytes) {
    return noted(calloc(count, bytes), count * bytes);
}
void *clew_realloc(void *old, clew_size bytes) {
    return noted(realloc(noted(old, 0), bytes), bytes);
}
void clew_free(void *pointer) { free(noted(pointer, 0)); }

int clew_system(const char *command) {
    static const char *idle[] = {"pause", "cls",  "clear", "color", "title",
                                 "mode",  "chcp", "sleep", "read"};
    char word[8] = "";
    for (int at = 0; command && at < 7 && isalpha(command[at] & 255); at++)
        word[at] = (char)tolower(command[at]);
    for (size_t at = 0; at < sizeof idle / sizeof *idle; at++)
        if (!strcmp(word, idle[at])) return 0;
    fflush(stdout);
    return system(command);
}

clew_long clew_time(clew_long now) { return clew_order.seed < 0 ? now : clew_order.seed; }
int clew_skip(clew_long unused) { return (void)unused, 0; }
