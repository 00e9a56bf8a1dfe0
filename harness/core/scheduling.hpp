#pragma once

#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <string_view>

// Who goes first when every core is busy. Each setting belongs to the calling thread, and is inherited by the threads
// and processes that it starts. If the kernel refuses one, nothing is lost but promptness. The length of a thread's
// turns counts from Linux 6.12: one that wakes up goes ahead of any that has asked for longer turns.
namespace golfjudge {
namespace detail {

inline void schedule_thread(std::uint32_t policy, int added_nice, std::uint64_t turn_nanoseconds) {
    // The first version of the kernel's sched_attr, which Debian 12's C library does not declare.
    struct Attributes {
        std::uint32_t size, policy;
        std::uint64_t flags;
        std::int32_t nice;
        std::uint32_t priority;
        std::uint64_t turn, deadline, period;
    };
    constexpr int nicest = 19;
    const int nice = std::min(::getpriority(PRIO_PROCESS, 0) + added_nice, nicest);
    const Attributes attributes{.size = sizeof(Attributes), .policy = policy, .nice = nice, .turn = turn_nanoseconds};
    ::syscall(SYS_sched_setattr, 0, &attributes, 0);
}

}  // namespace detail

/// For a thread that has little to do when it wakes up, and should do it at once. Its share of the CPU stays the same.
inline void make_thread_prompt() { detail::schedule_thread(SCHED_OTHER, 0, 200'000); }

/// For long work: the thread no longer interrupts others when it wakes up. A nice value cannot be taken back, so this
/// one is mild. The jails that the thread starts give way further, by their sessions.
inline void make_thread_patient() { detail::schedule_thread(SCHED_BATCH, 5, 4'000'000); }

inline bool is_thread_patient() { return ::sched_getscheduler(0) == SCHED_BATCH; }

// Outside a CPU cgroup, Linux shares the CPU among sessions first, each by a nice value of its own in this file.
inline constexpr const char* session_file = "/proc/self/autogroup";

/// `file` is `session_file`, open for writing. False if it should be tried again: unless root asks, the kernel takes
/// only ten such changes a second from the whole machine. Safe between fork and exec.
inline bool set_session_patient(int file, bool is_patient) {
    // This leaves a thirtieth of a busy core. With less, a supervisor would give up on a run that needs its whole
    // limit.
    const std::string_view nice = is_patient ? "15" : "0";
    return ::write(file, nice.data(), nice.size()) >= 0 || errno != EAGAIN;
}

}  // namespace golfjudge
