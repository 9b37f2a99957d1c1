/* The worker protocol for C and C++. It is compiled once, and without the sanitizers' checks. */
#define _GNU_SOURCE
#include "driver.h"

#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#include "fill.h"
#include "pointers.h"

/* A request longer than LARGE_REQUEST is worth telling the judge when its call starts and stops. */
enum { REQUESTS = 3, ANSWERS = 4, LARGE_REQUEST = 4096 };
/* The room before an answer for `ok NANOSECONDS `, so that the line goes out in one write. */
enum { HEADROOM = 32 };

/* Reading the CPU clock costs more than a small case does. So a call of up to this many nanoseconds
 * is timed by the wall clock alone, and one reading serves all calls that start within this time. */
enum { SHORT = 100000 };

/* The next byte of the request. */
static char *cursor;
/* The quote before the name of a class's current call. */
static char *call_name;
static bool is_large;
/* Whether an error has been sent for the request in hand. */
static bool failed;

/* When the call started, and when the CPU clock was last read, both by the wall clock. */
static long long started_at, read_at;
/* What the CPU clock said then. */
static long long cpu_before;
static long long spent;

/* The line for the judge that is being written. */
static char *out;
static size_t out_length, out_capacity;

static void put(char byte) {
    if (out_length >= out_capacity) {
        out_capacity = 2 * out_capacity + 4096;
        out = realloc(out, out_capacity);
    }
    out[out_length++] = byte;
}

static void put_text(const char *text) {
    while (*text) put(*text++);
}

/* Writes `number` so that it ends just before `end`, and gives its start. */
static char *digits_before(char *end, long long number) {
    unsigned long long rest = (unsigned long long)number;
    if (number < 0) rest = -rest;
    do {
        *--end = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) *--end = '-';
    return end;
}

void gridjudge_write_all(int descriptor, const char *bytes, size_t length) {
    while (length > 0) {
        /* Not `write`: a C solution may have a function of its own by that name. */
        ssize_t written = writev(descriptor, &(struct iovec){(void *)bytes, length}, 1);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) _exit(1);
        bytes += written;
        length -= (size_t)written;
    }
}

static void send_line(const char *line, size_t length) {
    gridjudge_flush_prints();
    gridjudge_write_all(ANSWERS, line, length);
}

static void say(const char *line) { send_line(line, strlen(line)); }

void gridjudge_misfit(void) {
    say("error compile \"The types of the parameters do not fit the problem's signature.\"\n");
    _exit(1);
}

static bool eat(char byte) {
    bool found = *cursor == byte;
    cursor += found;
    return found;
}

static void begin_item(char opener) {
    eat(',');
    if (!eat(opener)) gridjudge_misfit();
}

/* The quote that ends the string which opens at `at`. */
static char *skip_string(char *at) {
    for (at++; *at != '"'; at++) {
        if (*at == '\\') at++;
    }
    return at;
}

/* Counts the items of the array whose first item starts at `at`, and gives its closing bracket. */
static char *skip_items(char *at, int *count) {
    int commas = 0;
    const char *first = at;
    for (int depth = 0; depth > 0 || *at != ']'; at++) {
        if (*at == '"') at = skip_string(at);
        depth += (*at == '[') - (*at == ']');
        commas += depth == 0 && *at == ',';
    }
    *count = at == first ? 0 : commas + 1;
    return at;
}

int gridjudge_open(void) {
    int count;
    begin_item('[');
    skip_items(cursor, &count);
    return count;
}

void gridjudge_close(void) {
    if (!eat(']')) gridjudge_misfit();
}

char gridjudge_peek(void) {
    eat(',');
    return *cursor;
}

bool gridjudge_read_null(void) {
    bool is_null = gridjudge_peek() == 'n';
    if (is_null) cursor += strlen("null");
    return is_null;
}

long long gridjudge_read_long(void) {
    eat(',');
    bool negative = eat('-');
    unsigned long long size = 0;
    for (; *cursor >= '0' && *cursor <= '9'; cursor++) size = 10 * size + (unsigned)(*cursor - '0');
    if (*cursor != ',' && *cursor != ']') gridjudge_misfit();
    return (long long)(negative ? -size : size);
}

double gridjudge_read_double(void) {
    eat(',');
    const char *start = cursor;
    double number = strtod(start, &cursor);
    if (cursor == start) gridjudge_misfit();
    return number;
}

bool gridjudge_read_bool(void) {
    eat(',');
    bool flag = *cursor == 't';
    if (!flag && *cursor != 'f') gridjudge_misfit();
    cursor += flag ? strlen("true") : strlen("false");
    return flag;
}

/* The byte that the escape after a backslash stands for. `\u` is used for controls alone. */
static char unescape(void) {
    static const char letters[] = "ntrbf", controls[] = "\n\t\r\b\f";
    char letter = *cursor++;
    if (letter == 'u') {
        cursor += 4;
        return (char)strtol((char[]){cursor[-2], cursor[-1], 0}, NULL, 16);
    }
    const char *known = strchr(letters, letter);
    return known ? controls[known - letters] : letter;
}

const char *gridjudge_read_string(size_t *length) {
    begin_item('"');
    /* The escapes are undone in place, which only ever shortens the text. */
    char *start = cursor;
    char *end = cursor;
    while (!eat('"')) {
        char byte = eat('\\') ? unescape() : *cursor++;
        *end++ = byte;
    }
    *length = (size_t)(end - start);
    return start;
}

char gridjudge_read_char(void) {
    size_t length;
    const char *bytes = gridjudge_read_string(&length);
    if (length != 1) gridjudge_misfit();
    return *bytes;
}

void gridjudge_open_calls(void) {
    int count;
    call_name = cursor + strlen("[[");
    cursor = skip_items(call_name, &count) + strlen("],[[");
}

bool gridjudge_next_call(void) {
    gridjudge_close();
    if (*cursor == ']') return false;
    while (*call_name++ != ',') continue;
    begin_item('[');
    return true;
}

bool gridjudge_call_is(const char *name) {
    const char *at = call_name + 1;
    while (*name && *name == *at) {
        name++;
        at++;
    }
    return !*name && *at == '"';
}

static long long nanoseconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

long long gridjudge_wall_nanoseconds(void) { return nanoseconds(CLOCK_MONOTONIC); }

void gridjudge_start(void) {
    gridjudge_fill_begin();
    if (is_large) say("start\n");
    started_at = nanoseconds(CLOCK_MONOTONIC);
    if (started_at - read_at > SHORT) {
        cpu_before = nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
        read_at = nanoseconds(CLOCK_MONOTONIC);
        started_at = read_at;
    }
}

void gridjudge_stop(void) {
    spent = nanoseconds(CLOCK_MONOTONIC) - started_at;
    if (spent > SHORT) {
        /* Some of the CPU time may have gone by between the last reading and the call. */
        long long most = nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu_before;
        long long least = most - (started_at - read_at);
        if (spent < least) spent = least;
        if (spent > most) spent = most;
    }
    if (is_large) say("stop\n");
}

/* Writes the start of an item, after a comma unless it is the first of its list or an aside. */
static void put_item(const char *start) {
    char last = out_length > HEADROOM ? out[out_length - 1] : '[';
    if (last != '[' && last != '\t') put(',');
    put_text(start);
}

void gridjudge_write_open(void) { put_item("["); }
void gridjudge_write_close(void) { put(']'); }
void gridjudge_write_null(void) { put_item("null"); }
void gridjudge_write_bool(bool flag) { put_item(flag ? "true" : "false"); }
void gridjudge_write_aside(void) { put('\t'); }

void gridjudge_write_long(long long number) {
    char text[24] = {0};
    put_item(digits_before(text + sizeof text - 1, number));
}

void gridjudge_write_double(double number) {
    char text[32];
    snprintf(text, sizeof text, isfinite(number) ? "%.16e" : "\"%f\"", number);
    put_item(text);
}

void gridjudge_write_string(const char *bytes, size_t length) {
    put_item("\"");
    for (size_t at = 0; at < length; at++) {
        unsigned char byte = (unsigned char)bytes[at];
        if (byte < ' ') {
            put_text(byte < 16 ? "\\u000" : "\\u001");
            put("0123456789abcdef"[byte % 16]);
        } else {
            if (byte == '"' || byte == '\\') put('\\');
            put(bytes[at]);
        }
    }
    put('"');
}

/* Sends what was written, after `word` and `detail`. */
static void send_written(const char *word, const char *detail) {
    put('\n');
    /* The parts go into the room before the text, from the last to the first. */
    char *start = out + HEADROOM;
    const char *parts[] = {" ", detail, " ", word};
    for (size_t part = 0; part < sizeof parts / sizeof *parts; part++) {
        size_t length = strlen(parts[part]);
        start -= length;
        memcpy(start, parts[part], length);
    }
    send_line(start, (size_t)(out + out_length - start));
}

void gridjudge_send_error(const char *kind, const char *words) {
    out_length = HEADROOM;
    gridjudge_write_string(words, strlen(words));
    send_written("error", kind);
    failed = true;
}

static void *answer_all(void *unused) {
    FILE *requests = fdopen(REQUESTS, "r");
    setvbuf(requests, NULL, _IOFBF, 1 << 16);
    char *request = NULL;
    char time[24] = {0};
    size_t capacity = 0;
    gridjudge_stack_top = __builtin_frame_address(0);
    say("ready\n");
    for (;;) {
        ssize_t length = getline(&request, &capacity, requests);
        if (length <= 0) break;
        cursor = request;
        is_large = length > LARGE_REQUEST;
        failed = false;
        out_length = HEADROOM;
        if (request[1] == 'n') {
            /* No list of arguments starts with null. */
            int numbers = gridjudge_open() - 1;
            gridjudge_read_null();
            spent = 0;
            gridjudge_control(numbers);
        } else {
            gridjudge_answer_or_leave();
        }
        if (!failed) send_written("ok", digits_before(time + sizeof time - 1, spent));
    }
    return unused;
}

int main(void) {
    const char *stack_mb = getenv("GRIDJUDGE_STACK_MB");
    if (stack_mb) {
        /* macOS caps the main thread's stack at 64 MB. */
        pthread_attr_t attributes;
        pthread_t thread;
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, (size_t)atol(stack_mb) << 20);
        if (pthread_create(&thread, &attributes, answer_all, NULL) != 0) return 1;
        pthread_join(thread, NULL);
    } else {
        answer_all(NULL);
    }
    _exit(0);
}
