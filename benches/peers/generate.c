// One random 5×5 case, for oj. It is in C so that it costs oj as little as a process can.

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    srand((unsigned)getpid());
    printf("5 %d %d\n", rand() % 5, rand() % 5);
    for (int cell = 0; cell < 25; cell++) {
        printf("%c%s", rand() % 5 ? 'E' : 'M', cell % 5 == 4 ? "\n" : "");
    }
}
