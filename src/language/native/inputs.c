/* The nodes that the driver has made for the request in hand, and which of them are freed. */
#include <stdlib.h>

#include "nodes.h"
#include "numbering.h"

/* GCC has no header for this function of AddressSanitizer. */
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

static struct gridjudge_numbering blocks;
/* By a block's number, the function that frees it, or null once it is freed. */
static void (**destroyers)(void *);
static size_t capacity;

static void on_malloc(const volatile void *block, size_t size) { (void)block, (void)size; }

static void on_free(const volatile void *block) {
    long number = gridjudge_number_of(&blocks, (const void *)block);
    if (number >= 0) destroyers[number] = NULL;
}

void gridjudge_begin_nodes(void) {
    static bool has_hooks;
    if (!has_hooks) __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
    has_hooks = true;
    gridjudge_clear_numbers(&blocks);
    gridjudge_nodes_role = GRIDJUDGE_ANSWER;
}

void gridjudge_own(void *block, void (*destroy)(void *)) {
    /* An earlier call of a class may have freed a node that had this address. */
    long number = gridjudge_number_of(&blocks, block);
    if (number < 0) {
        if (blocks.count == capacity) {
            capacity = 2 * capacity + 64;
            destroyers = realloc(destroyers, capacity * sizeof *destroyers);
        }
        number = (long)blocks.count;
        gridjudge_add_number(&blocks, block);
    }
    destroyers[number] = destroy;
}

void gridjudge_free_inputs(void) {
    for (size_t number = 0; number < blocks.count; number++) {
        if (destroyers[number]) destroyers[number](blocks.addresses[number]);
    }
}

enum gridjudge_origin gridjudge_origin_of(const void *block) {
    long number = gridjudge_number_of(&blocks, block);
    if (number < 0) return GRIDJUDGE_NO_INPUT;
    return destroyers[number] ? GRIDJUDGE_INPUT : GRIDJUDGE_FREED_INPUT;
}
