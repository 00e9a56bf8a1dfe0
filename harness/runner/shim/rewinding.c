#include "harness/runner/shim/rewinding.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/runner/shim/snapshot.h"

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define LET_THROUGH BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define ALLOW(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), LET_THROUGH
/// If the argument at `place` is equal to `value`, for JEQ, or at least that, for JGE.
#define ALLOW_IF(call, place, test, value)                                    \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 4), LOAD(args[place]), \
        BPF_JUMP(BPF_JMP | BPF_##test | BPF_K, value, 0, 1), LET_THROUGH, LOAD(nr)

/// The system calls that leave nothing behind in the process, or only what is undone after each feed. This is no part
/// of the sandbox, which still holds.
// clang-format off
static const struct sock_filter undoable_calls[] = {
    LOAD(nr),
    ALLOW(read), ALLOW(readv), ALLOW(pread64), ALLOW(write), ALLOW(writev), ALLOW(pwrite64), ALLOW(lseek),
    ALLOW(openat), ALLOW(pipe2), ALLOW(fstat), ALLOW(newfstatat), ALLOW(statx), ALLOW(ppoll),
    ALLOW_IF(close, 0, JGE, feeds_file), ALLOW_IF(close_range, 0, JGE, feeds_file),
    ALLOW_IF(dup3, 1, JEQ, STDIN_FILENO), ALLOW_IF(ioctl, 1, JEQ, TCGETS), ALLOW_IF(ioctl, 1, JEQ, FIONREAD),
#ifdef SYS_dup2
    ALLOW(pipe), ALLOW(poll), ALLOW_IF(dup2, 1, JEQ, STDIN_FILENO),
#endif
    ALLOW(brk), ALLOW_IF(madvise, 2, JEQ, MADV_DONTNEED), ALLOW(futex), ALLOW(exit_group),
    ALLOW(getrandom), ALLOW(getpid), ALLOW(gettid), ALLOW(clock_gettime), ALLOW(sysinfo), ALLOW(sched_getaffinity),
    // A runtime sets these up alike in every run: the stack's size, and what to do about an overflow, a closed pipe
    // or Ctrl-C.
    ALLOW_IF(prlimit64, 1, JEQ, RLIMIT_STACK), ALLOW_IF(rt_sigaction, 0, JEQ, SIGSEGV),
    ALLOW_IF(rt_sigaction, 0, JEQ, SIGBUS), ALLOW_IF(rt_sigaction, 0, JEQ, SIGPIPE),
    ALLOW_IF(rt_sigaction, 0, JEQ, SIGINT), ALLOW(sigaltstack),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
};
// clang-format on

static void give_up(int signal) { _exit(signal); }

/// From now on, any other call ends the process before it is made.
static bool keep_to_undoable_calls(void) {
    const struct sock_fprog filter = {sizeof undoable_calls / sizeof *undoable_calls,
                                      (struct sock_filter*)undoable_calls};
    return signal(SIGSYS, give_up) != SIG_ERR && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

/// Large blocks, and the stack that Rust keeps for its signal handlers, would otherwise be mappings.
static void spare_the_program_mappings(void) {
    enum { signal_stack_size = 16 << 10 };
    mallopt(M_MMAP_MAX, 0);
    sigaltstack(&(stack_t){.ss_sp = malloc(signal_stack_size), .ss_size = signal_stack_size}, NULL);
}

struct Ending {
    jmp_buf way_back;
    volatile int status;
};

/// It is registered first, so it runs after the program's own exit handlers and destructors.
static void come_back(int status, void* argument) {
    struct Ending* const ending = argument;
    fflush(NULL);
    ending->status = status & 0xFF;
    longjmp(ending->way_back, 1);
}

static _Noreturn void rewind_for_each_feed(const struct Program* program, struct Feeds* feeds,
                                           struct Snapshot* snapshot) {
    struct Ending ending;
    spare_the_program_mappings();
    if (on_exit(come_back, &ending) != 0 || !take_snapshot(snapshot) || !keep_to_undoable_calls()) _exit(EXIT_FAILURE);

    if (setjmp(ending.way_back) != 0) finish_feed(feeds, ending.status);
    if (!*feeds->next || close_range(feeds_file, ~0U, 0) != 0) _exit(EXIT_SUCCESS);
    restore_snapshot(snapshot);
    start_on_next_feed(program, feeds);
}

void run_feeds_by_rewinding(const struct Program* program, struct Feeds* feeds) {
    // With more, there is more to copy for each feed. With less, each has to ask the kernel for memory.
    enum { room_in_the_heap = 96 << 10 };
    malloc_trim(room_in_the_heap);
    struct Snapshot* const snapshot = plan_snapshot(program->stack_end);
    const pid_t copy = snapshot ? fork() : -1;
    if (copy == 0) rewind_for_each_feed(program, feeds, snapshot);
    if (copy > 0) waitpid(copy, NULL, 0);
    report(feeds, GOLFJUDGE_FALSE_START "\n");
}
