/* Numbers addresses from 0, in the order in which they are added. It starts as all zeroes. */
#ifndef GRIDJUDGE_NUMBERING_H
#define GRIDJUDGE_NUMBERING_H

#include <stddef.h>

struct gridjudge_numbering {
    /* The addresses by their numbers, which makes this the queue of a search too. */
    void **addresses;
    size_t count;
    /* A hash table of numbers. Each is one too high, so that 0 is an empty slot. */
    unsigned *slots;
    size_t slot_count;
};

/* The number of `address`, or -1 if it has none. */
long gridjudge_number_of(const struct gridjudge_numbering *numbering, const void *address);
/* Gives the next number to an address that has none. */
void gridjudge_add_number(struct gridjudge_numbering *numbering, const void *address);
void gridjudge_clear_numbers(struct gridjudge_numbering *numbering);

#endif
