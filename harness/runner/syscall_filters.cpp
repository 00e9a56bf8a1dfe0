#include "harness/runner/syscall_filters.hpp"

#include <fcntl.h>
#include <linux/fs.h>
#include <linux/futex.h>
#include <linux/sockios.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <ctime>
#include <memory>
#include <vector>

#include "harness/core/error.hpp"
#include "harness/core/files.hpp"
#include "harness/process/child.hpp"

namespace golfjudge {
namespace {

using Names = std::initializer_list<const char*>;

/// The kernel reads only the low half of an `int` argument, so only that half may be compared.
scmp_arg_cmp argument_is(unsigned index, std::uint64_t value, std::uint64_t mask = 0xFFFFFFFF) {
    return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

scmp_arg_cmp argument_is_set(unsigned index) { return {index, SCMP_CMP_NE, 0, 0}; }

class Filter {
public:
    Filter() : context_(::seccomp_init(SCMP_ACT_ALLOW), ::seccomp_release) {
        if (!context_ || ::seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) != 0) {
            throw JudgeError("cannot make a seccomp filter");
        }
    }

    /// A call that this architecture lacks has a negative number, for which libseccomp does the right thing.
    void add(std::uint32_t action, Names names, const std::vector<scmp_arg_cmp>& conditions = {}) {
        for (const char* name : names) {
            const int number = ::seccomp_syscall_resolve_name(name);
            if (number == __NR_SCMP_ERROR) throw JudgeError(std::string("libseccomp is too old to know ") + name);
            errno = -::seccomp_rule_add_array(context_.get(), action, number, static_cast<unsigned>(conditions.size()),
                                              conditions.data());
            if (errno != 0) throw_errno(std::string("filter the system call ") + name);
        }
    }

    /// For calls that are newer than libseccomp. Those have one number on every architecture.
    void add_by_number(std::uint32_t action, std::initializer_list<int> numbers) {
        for (const int number : numbers) {
            errno = -::seccomp_rule_add(context_.get(), action, number, 0);
            if (errno != 0) throw_errno("filter system call " + std::to_string(number));
        }
    }

    std::string compiled() const {
        const Descriptor file = memory_file("");
        errno = -::seccomp_export_bpf(context_.get(), file.get());
        if (errno != 0) throw_errno("compile a seccomp filter");
        ::lseek(file.get(), 0, SEEK_SET);
        return read_descriptor(file.get(), "a seccomp filter", mebibyte);
    }

private:
    std::unique_ptr<void, void (*)(void*)> context_;
};

constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(EPERM);
/// Runtimes fall back on something older when a call seems not to exist.
constexpr std::uint32_t hide = SCMP_ACT_ERRNO(ENOSYS);
constexpr std::uint32_t pretend = SCMP_ACT_ERRNO(0);

constexpr int fchmodat2 = 452;
constexpr int setxattrat = 463;
constexpr int removexattrat = 466;
constexpr int file_setattr = 469;

/// What a pid namespace and read-only mounts would prevent, and Landlock does not.
void stand_in_for_namespaces(Filter& filter) {
    filter.add(
        refuse,
        {"sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr", "migrate_pages", "move_pages"},
        {argument_is_set(0)});
    filter.add(refuse, {"setpriority", "ioprio_set"});
    filter.add(hide, {"pidfd_open", "pidfd_send_signal", "inotify_add_watch", "fanotify_init"});
    // These would have the kernel send SIGIO to any process.
    for (const int command : {F_SETOWN, F_SETOWN_EX, F_SETLEASE}) {
        filter.add(refuse, {"fcntl"}, {argument_is(1, command)});
    }
    for (const int command : {FIOSETOWN, SIOCSPGRP}) filter.add(refuse, {"ioctl"}, {argument_is(1, command)});
    // A terminal can be made to send SIGIO to the supervisor, which blocks it. This would choose another signal.
    filter.add(refuse, {"fcntl"}, {argument_is(1, F_SETSIG)});
    // The supervisor must be able to read an entry's timeouts.
    filter.add(refuse, {"prctl"}, {argument_is(0, PR_SET_DUMPABLE)});

    // Linkers and `touch` need these to succeed on their own files, but must not change the host's.
    filter.add(pretend, {"chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat", "utime", "utimes",
                         "futimesat", "utimensat"});
    filter.add_by_number(hide, {fchmodat2, file_setattr});
    for (const auto command : {FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR})
        filter.add(refuse, {"ioctl"}, {argument_is(1, command)});
    // Landlock governs truncation only from Linux 6.2.
    filter.add(refuse, {"truncate"});
    filter.add(hide, {"openat2"});
    for (const auto& [name, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
        filter.add(refuse, {name}, {argument_is(flags, O_TRUNC, O_TRUNC | O_ACCMODE)});
        // Opening for neither reading nor writing needs no right at all, and still allows truncation and ioctls.
        filter.add(refuse, {name}, {argument_is(flags, O_ACCMODE, O_ACCMODE)});
    }
    // It could reserve any amount of disk for a deleted file.
    filter.add(SCMP_ACT_ERRNO(ENOTSUP), {"fallocate"});
}

void hand_over_sleeps(Filter& filter) {
    filter.add(SCMP_ACT_NOTIFY,
               {"nanosleep", "clock_nanosleep", "alarm", "setitimer", "getitimer", "timer_create", "timer_settime",
                "timer_gettime", "timer_getoverrun", "timer_delete", "timerfd_create"});
    // These come only from programs without the shim.
    filter.add(SCMP_ACT_NOTIFY, {"epoll_wait", "epoll_pwait"}, {argument_is_set(3)});
    for (const clockid_t clock : {CLOCK_REALTIME, CLOCK_MONOTONIC}) {
        filter.add(SCMP_ACT_NOTIFY, {"clock_gettime"}, {argument_is(0, clock)});
    }
    for (const int operation : {FUTEX_WAIT, FUTEX_WAIT_BITSET}) {
        filter.add(SCMP_ACT_NOTIFY, {"futex"},
                   {argument_is(1, operation, static_cast<std::uint32_t>(FUTEX_CMD_MASK)), argument_is_set(3)});
    }
}

}  // namespace

std::string base_filter(SandboxLevel level) {
    if (level == SandboxLevel::none) return "";
    Filter filter;
    filter.add(SCMP_ACT_ERRNO(EACCES), {"socket", "connect", "bind"});
    // One end of a datagram pair could still send to any named socket. The kernel takes SOCK_RAW for SOCK_DGRAM here.
    for (const int type : {SOCK_DGRAM, SOCK_RAW}) filter.add(refuse, {"socketpair"}, {argument_is(1, type, 0xF)});
    filter.add(refuse, {"ptrace", "process_vm_writev", "process_madvise", "pidfd_getfd", "kcmp", "unshare", "setns",
                        "bpf", "perf_event_open", "userfaultfd", "syslog"});
    filter.add(refuse, {"clone"}, {argument_is(0, CLONE_NEWUSER, CLONE_NEWUSER)});
    filter.add(refuse, {"prlimit64"}, {argument_is_set(0)});
    filter.add(hide, {"clone3", "io_uring_setup", "memfd_create", "memfd_secret", "add_key", "request_key", "keyctl"});
    filter.add(hide, {"shmget", "shmat", "shmctl", "semget", "semop", "semtimedop", "semctl", "msgget", "msgsnd",
                      "msgrcv", "msgctl", "mq_open", "mq_unlink"});
    filter.add(SCMP_ACT_ERRNO(ENOTSUP),
               {"setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr"});
    filter.add_by_number(hide, {setxattrat, removexattrat});
    return filter.compiled();
}

std::string run_filter(SandboxLevel level, bool virtual_time) {
    if (!has_seccomp_notification() || (level != SandboxLevel::landlock && !virtual_time)) return "";
    Filter filter;
    if (virtual_time) hand_over_sleeps(filter);
    if (level == SandboxLevel::landlock) {
        filter.add(SCMP_ACT_NOTIFY, {"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "setpgid"});
        stand_in_for_namespaces(filter);
    }
    return filter.compiled();
}

bool has_seccomp_notification() {
    // Level 5 has notification, but does not promise that a call can be let through, which came later.
    constexpr unsigned level_with_notification = 6;
    return ::seccomp_api_get() >= level_with_notification;
}

}  // namespace golfjudge
