/* What can be told of a pointer that a solution has left in its answer. */
#ifndef GRIDJUDGE_POINTERS_H
#define GRIDJUDGE_POINTERS_H

#include <stdbool.h>
#include <stddef.h>

#define GRIDJUDGE_WAS_FREED "points to memory that was freed"

/* Where the stack stood before the call. The solution's own frames lay below. */
extern const void *gridjudge_stack_top;

/* Whether `pointer` leads to a local variable of a call that has ended. */
bool gridjudge_is_local(const void *pointer);
/* Why `size` bytes cannot be read at `pointer`, as the end of a sentence about that pointer. It is
 * null if no reason is known. */
const char *gridjudge_fault_of(const void *pointer, size_t size);

#endif
