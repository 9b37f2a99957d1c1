/* What the glue of C and of C++ calls: the worker protocol, one value at a time.
 * Every name starts with `gridjudge_`, since the solution shares the global namespace. */
#ifndef GRIDJUDGE_DRIVER_H
#define GRIDJUDGE_DRIVER_H

#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#else
#include <stdbool.h>
#endif

/* The glue: reads one request, makes the call and writes the answer. */
void gridjudge_handle(void);
/* Each language's own: calls `gridjudge_handle`. */
void gridjudge_answer(void);

/* Enters an array and gives its length. */
int gridjudge_open(void);
void gridjudge_close(void);
long long gridjudge_read_long(void);
double gridjudge_read_double(void);
bool gridjudge_read_bool(void);
char gridjudge_read_char(void);
/* The first byte of the next item. */
char gridjudge_peek(void);
/* Reads the next item if it is null, and says whether it was. */
bool gridjudge_read_null(void);
/* The bytes last until the next request, and have no NUL after them. */
const char *gridjudge_read_string(size_t *length);
/* Ends the worker, since the solution's types are not the request's. */
void gridjudge_misfit(void) __attribute__((noreturn));

/* Moves to the arguments of a class's constructor, and then to those of each call. */
void gridjudge_open_calls(void);
bool gridjudge_next_call(void);
bool gridjudge_call_is(const char *name);

void gridjudge_start(void);
void gridjudge_stop(void);

/* Commas are put in where they belong. */
void gridjudge_write_open(void);
void gridjudge_write_close(void);
void gridjudge_write_null(void);
void gridjudge_write_long(long long number);
void gridjudge_write_double(double number);
void gridjudge_write_bool(bool flag);
void gridjudge_write_string(const char *bytes, size_t length);
/* What is written from here on is the aside. */
void gridjudge_write_aside(void);
/* Sends an error in place of the answer. */
void gridjudge_send_error(const char *kind, const char *words);
/* Writes every byte, or ends the worker. */
void gridjudge_write_all(int descriptor, const char *bytes, size_t length);

long long gridjudge_wall_nanoseconds(void);

/* switches.c */
/* Obeys a control request, whose next items are so many numbers, and writes its answer. */
void gridjudge_control(int numbers);
/* Calls `gridjudge_answer`, in such a way that `gridjudge_leave_call` can end it. */
void gridjudge_answer_or_leave(void);
/* In a program with switches, ends the call in hand as a crash. In any other, it returns. */
void gridjudge_leave_call(void);
/* AddressSanitizer holds a lock while it reports, so the call cannot be left from there. */
void gridjudge_forbid_leaving(void);

/* prints.c, or attached.c in a build for debugging */
/* Writes out what was held back, and gives the next case its share of direct writes. */
void gridjudge_flush_prints(void);
/* Called before a fault is reported on standard error. */
void gridjudge_begin_report(void);
/* Ends the worker after a fault has been reported. */
void gridjudge_quit(void) __attribute__((noreturn));

/* faults.c */
/* Ends the worker with a runtime error and the lines that led to it. */
void gridjudge_die(const char *format, ...) __attribute__((noreturn, format(printf, 1, 2)));
/* While this is set, it is what a bad access means. */
extern const char *volatile gridjudge_fault_means;

#ifdef __cplusplus
}
#endif
#endif
