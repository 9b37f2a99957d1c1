// The floor under any judge that answers case by case: one write and one read of a message through
// a pipe between two processes. Prints the CPU time of both for each message, in microseconds.

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MESSAGES = 500000, LENGTH = 128 };

static double used(int who) {
    struct rusage usage;
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e6 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

int main(void) {
    char message[LENGTH] = {0};
    int ends[2];
    if (pipe(ends) != 0) return 1;
    const pid_t writer = fork();
    if (writer < 0) return 1;
    close(ends[writer == 0 ? 0 : 1]);
    for (int done = 0; done < MESSAGES; done++) {
        const ssize_t moved =
            writer == 0 ? write(ends[1], message, LENGTH) : read(ends[0], message, LENGTH);
        if (moved <= 0) return 1;
    }
    if (writer == 0) return 0;
    waitpid(writer, NULL, 0);
    printf("%f\n", (used(RUSAGE_SELF) + used(RUSAGE_CHILDREN)) / MESSAGES);
}
