// Serves Request::fork_for_each_feed. It takes over just before the program's constructors and main(), so each feed
// gets a process that has done nothing but load its libraries. One copy does as many feeds as it can by rewinding, and
// each of the rest has a copy of its own.

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/runner/shim/rewinding.h"

/// The exit status, or -1 if it did not exit.
static int wait_for(pid_t copy) {
    int status = 0;
    if (copy < 0 || waitpid(copy, &status, 0) < 0) _exit(EXIT_FAILURE);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static _Noreturn void serve_feeds(const struct Program* program) {
    unsetenv(GOLFJUDGE_FORK_VARIABLE);
    unsetenv("LD_PRELOAD");
    unsetenv("LD_BIND_NOW");
    struct Feeds* const feeds = read_feeds();
    report(feeds, "n\n");
    run_feeds_by_rewinding(program, feeds);
    while (*feeds->next) {
        const pid_t copy = fork();
        if (copy == 0) {
            close(results_file);
            start_on_next_feed(program, feeds);
        }
        finish_feed(feeds, wait_for(copy));
    }
    _exit(EXIT_SUCCESS);
}

int __libc_start_main(Main entry, int count, char** arguments, Main initialise, void (*finish)(void),
                      void (*finish_loader)(void), void* stack_end) {
    FIND_REAL(__libc_start_main);
    if (getenv(GOLFJUDGE_FORK_VARIABLE))
        serve_feeds(&(struct Program){entry, count, arguments, initialise, finish, finish_loader, stack_end, real});
    return real(entry, count, arguments, initialise, finish, finish_loader, stack_end);
}
