// The floor under any judge that answers case by case: one write and one read of a message through
// a pipe between two processes. Prints the microseconds that each message takes.

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { MESSAGES = 500000, LENGTH = 128 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

int main(void) {
    char message[LENGTH] = {0};
    int ends[2];
    if (pipe(ends) != 0) return 1;
    const double start = now();
    const pid_t writer = fork();
    if (writer < 0) return 1;
    close(ends[writer == 0 ? 0 : 1]);
    for (int done = 0; done < MESSAGES; done++) {
        if ((writer == 0 ? write(ends[1], message, LENGTH) : read(ends[0], message, LENGTH)) <= 0) return 1;
    }
    if (writer != 0) printf("%f\n", (now() - start) / MESSAGES);
}
