/* The worker's last words, in the sanitizers' own format, for report.rs to read. */
#include <sanitizer/common_interface_defs.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "driver.h"

const char *volatile gridjudge_fault_means;

void gridjudge_die(const char *format, ...) {
    gridjudge_leave_call();
    char words[1024] = "\n==gridjudge==ERROR: ";
    size_t opening = strlen(words);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words + opening, sizeof words - opening - 1, format, arguments);
    va_end(arguments);
    gridjudge_begin_report();
    strcat(words, "\n");
    gridjudge_write_all(STDERR_FILENO, words, strlen(words));
    /* The solution has no frame on the stack while its answer is read. */
    if (!gridjudge_fault_means) __sanitizer_print_stack_trace();
    gridjudge_quit();
}

/* The sanitizers may be shared libraries, and must see these two hooks. */
#define HOOK __attribute__((visibility("default")))

/* AddressSanitizer calls this before it prints a report. */
HOOK void __asan_on_error(void);
HOOK void __asan_on_error(void) {
    gridjudge_forbid_leaving();
    if (gridjudge_fault_means) gridjudge_die("%s", gridjudge_fault_means);
    gridjudge_begin_report();
}

/* UndefinedBehaviorSanitizer's counterpart. Its report has no opening to set it off from a print. */
HOOK void __ubsan_on_report(void);
HOOK void __ubsan_on_report(void) {
    gridjudge_begin_report();
    gridjudge_write_all(STDERR_FILENO, "\n", 1);
}

#ifdef __GLIBC__
/* The C library's own would leave its words among the solution's prints. */
void __assert_fail(const char *test, const char *file, unsigned line, const char *function);
void __assert_fail(const char *test, const char *file, unsigned line, const char *function) {
    (void)file, (void)line, (void)function;
    gridjudge_die("Assertion failed: %s", test);
}
#endif
