/* What a C solution has without asking. */

/* These are the C library's names, but not the standard's, and solutions use them for variables. */
#define index gridjudge_index
#define j0 gridjudge_j0
#define j1 gridjudge_j1
#define jn gridjudge_jn
#define y0 gridjudge_y0
#define y1 gridjudge_y1
#define yn gridjudge_yn

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#undef index
#undef j0
#undef j1
#undef jn
#undef y0
#undef y1
#undef yn
