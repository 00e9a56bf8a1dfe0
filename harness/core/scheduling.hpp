#pragma once

#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <algorithm>
#include <cstdint>

// Who goes first when every core is busy. Each setting belongs to the calling thread, and is inherited by the threads
// and processes that it starts. If the kernel refuses one, nothing is lost but promptness. The length of a thread's
// turns counts from Linux 6.12: one that wakes up goes ahead of any that has asked for longer turns.
namespace golfjudge {
namespace detail {

inline constexpr std::uint64_t long_turn = 4'000'000;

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
/// one is mild. The jails that the thread starts give way further.
inline void make_thread_patient() { detail::schedule_thread(SCHED_BATCH, 5, detail::long_turn); }

inline bool is_thread_patient() { return ::sched_getscheduler(0) == SCHED_BATCH; }

/// This leaves a thirtieth of a busy core. With less, a supervisor would give up on a run that needs its whole limit.
inline constexpr int nice_of_giving_way = 15;

/// For a process that starts jails. Lowering each run's priority instead does harm: the kernel scales up the CPU time
/// that it owes a process whose nice value rises, so that a short run then goes ahead of everything.
inline void make_thread_give_way() {
    const int added_nice = std::max(nice_of_giving_way - ::getpriority(PRIO_PROCESS, 0), 0);
    detail::schedule_thread(SCHED_BATCH, added_nice, detail::long_turn);
}

}  // namespace golfjudge
