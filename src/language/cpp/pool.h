/* Memory for `new` that is checked like AddressSanitizer's own, at a fraction of the cost. */
#ifndef GRIDJUDGE_POOL_H
#define GRIDJUDGE_POOL_H

#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif

void *gridjudge_allocate(size_t size);
void gridjudge_release(void *memory);

#ifdef __cplusplus
}
#endif
#endif
