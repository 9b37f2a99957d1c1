#include "numbering.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Every size is a power of two. A table of the first size is kept from one use to the next. */
enum { FIRST_SLOT_COUNT = 128 };

/* The slot that holds the number of `address`, or the empty one where that belongs. */
static unsigned *slot_of(const struct gridjudge_numbering *numbering, const void *address) {
    size_t at = (size_t)((uintptr_t)address * 0x9e3779b97f4a7c15ULL >> 32);
    for (;; at++) {
        unsigned *slot = &numbering->slots[at & (numbering->slot_count - 1)];
        if (*slot == 0 || numbering->addresses[*slot - 1] == address) return slot;
    }
}

long gridjudge_number_of(const struct gridjudge_numbering *numbering, const void *address) {
    return numbering->count == 0 ? -1 : (long)*slot_of(numbering, address) - 1;
}

/* The old memory is freed last, since inputs.c looks up each address that is freed. */
static void replace(struct gridjudge_numbering *numbering, struct gridjudge_numbering other) {
    struct gridjudge_numbering old = *numbering;
    *numbering = other;
    free(old.addresses);
    free(old.slots);
}

static void grow(struct gridjudge_numbering *numbering) {
    struct gridjudge_numbering larger = {0};
    larger.slot_count = numbering->slot_count ? 2 * numbering->slot_count : FIRST_SLOT_COUNT;
    larger.slots = calloc(larger.slot_count, sizeof *larger.slots);
    larger.addresses = malloc(larger.slot_count / 2 * sizeof *larger.addresses);
    for (size_t at = 0; at < numbering->count; at++) {
        gridjudge_add_number(&larger, numbering->addresses[at]);
    }
    replace(numbering, larger);
}

void gridjudge_add_number(struct gridjudge_numbering *numbering, const void *address) {
    if (numbering->count == numbering->slot_count / 2) grow(numbering);
    unsigned *slot = slot_of(numbering, address);
    numbering->addresses[numbering->count++] = (void *)address;
    *slot = (unsigned)numbering->count;
}

void gridjudge_clear_numbers(struct gridjudge_numbering *numbering) {
    if (numbering->slot_count > FIRST_SLOT_COUNT) {
        replace(numbering, (struct gridjudge_numbering){0});
    } else if (numbering->count > 0) {
        numbering->count = 0;
        memset(numbering->slots, 0, numbering->slot_count * sizeof *numbering->slots);
    }
}
