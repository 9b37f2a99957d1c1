/* The switches and the step counters of a program that holds many edits. */
#define _GNU_SOURCE
#include <limits.h>
#include <setjmp.h>
#include <signal.h>
#include <string.h>

#include "driver.h"

enum { CAPACITY = 8192 };

int gridjudge_settings[CAPACITY];
static long long counts[CAPACITY];
static long long steps_left = LLONG_MAX;
static bool is_timed;
static int last_counter;
static long long last_time;

/* Whether a control request has come, and whether a call has begun since that can be left. */
static bool is_switched;
static volatile bool is_calling;
static sigjmp_buf way_out;

void gridjudge_leave_call(void) {
    if (is_calling) siglongjmp(way_out, 1);
}

void gridjudge_forbid_leaving(void) { is_calling = false; }

void gridjudge_crash(void);
void gridjudge_crash(void) { gridjudge_die("It crashed."); }

static void on_signal(int signal) {
    (void)signal;
    gridjudge_crash();
}

int gridjudge_step(int counter);
int gridjudge_step(int counter) {
    long long cost = 1;
    int charged = counter;
    if (is_timed) {
        long long now = gridjudge_wall_nanoseconds();
        cost = last_time ? now - last_time : 0;
        charged = last_counter;
        last_counter = counter;
        last_time = now;
    }
    counts[charged] += cost;
    steps_left -= cost;
    if (steps_left < 0) gridjudge_leave_call();
    return 1;
}

/* The handlers run on the stack that AddressSanitizer keeps for its own. */
static void catch_signals(void) {
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_NODEFER};
    for (size_t at = 0; at < sizeof signals / sizeof *signals; at++) {
        sigaction(signals[at], &action, NULL);
    }
}

void gridjudge_control(int numbers) {
    if (!is_switched) catch_signals();
    is_switched = true;
    steps_left = gridjudge_read_long();
    is_timed = gridjudge_read_long() == 1;
    last_time = 0;
    long long wanted = gridjudge_read_long();
    gridjudge_write_open();
    for (long long at = 0; at < wanted; at++) {
        gridjudge_write_long(counts[at]);
        counts[at] = 0;
    }
    gridjudge_write_close();
    memset(gridjudge_settings, 0, sizeof gridjudge_settings);
    for (int read = 3; read < numbers; read += 2) {
        long long number = gridjudge_read_long();
        gridjudge_settings[number] = (int)gridjudge_read_long();
    }
}

void gridjudge_answer_or_leave(void) {
    if (!is_switched) {
        gridjudge_answer();
    } else if (sigsetjmp(way_out, 0) == 0) {
        is_calling = true;
        gridjudge_answer();
    } else {
        gridjudge_fault_means = NULL;
        gridjudge_send_error("crash", steps_left < 0 ? "out of steps" : "");
    }
    is_calling = false;
}
