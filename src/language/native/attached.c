/* Takes the place of prints.c under `gridjudge debug`: the solution keeps the terminal. */
#define _GNU_SOURCE
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "driver.h"

enum { REQUESTS = 3, ANSWERS = 4 };

void gridjudge_flush_prints(void) { fflush(stdout); }

/* The judge reduces a report to the user's own lines. In a debugger it is wanted at once. */
void gridjudge_begin_report(void) {
    static const char verdict[] = "error crash \"It crashed in the debugger.\"\n";
    fflush(stdout);
    if (getenv("GRIDJUDGE_DEBUGGER")) {
        gridjudge_write_all(ANSWERS, verdict, sizeof verdict - 1);
    } else {
        dup2(ANSWERS, STDERR_FILENO);
    }
}

/* A debugger stops here, with the solution's frames still on the stack. */
void gridjudge_quit(void) {
    signal(SIGABRT, SIG_DFL);
    abort();
}

/* A debugger hands on no descriptors, and may run the program again and again. */
static void open_as(int descriptor, const char *name, const char *mode) {
    const char *folder = getenv("GRIDJUDGE_DEBUG");
    char *path;
    if (!folder || asprintf(&path, "%s/%s", folder, name) < 0) _exit(1);
    FILE *file = fopen(path, mode);
    if (!file || dup2(fileno(file), descriptor) < 0) _exit(1);
}

__attribute__((constructor(101))) static void set_up(void) {
    open_as(REQUESTS, "requests", "r");
    open_as(ANSWERS, "answers", "w");
    /* A copy, since the sanitizer may close it. */
    if (!getenv("GRIDJUDGE_DEBUGGER")) __sanitizer_set_report_fd((void *)(long)dup(ANSWERS));
    setvbuf(stdout, NULL, _IONBF, 0);
    /* Ctrl-C stops a debugger in the main thread, so the call is made there, on a larger stack. */
    unsetenv("GRIDJUDGE_STACK_MB");
}
