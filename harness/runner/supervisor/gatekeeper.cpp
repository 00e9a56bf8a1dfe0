#include "harness/runner/supervisor/gatekeeper.hpp"

#include <sys/syscall.h>
#include <algorithm>

namespace golfjudge::supervisor {

bool is_signal(const StoppedCall& call) {
    const int number = call.data.nr;
    return number == SYS_kill || number == SYS_tkill || number == SYS_tgkill || number == SYS_rt_sigqueueinfo ||
           number == SYS_rt_tgsigqueueinfo;
}

bool signal_stays_inside(const StoppedCall& call, const Census& census) {
    const auto target = static_cast<pid_t>(call.data.args[0]);
    if (target > 0) return census.find(target) != nullptr;
    // A process group never spans two sessions, and the supervisor's is the only one in this that is not the run's.
    const auto in_group = [&](const Census::Thread& thread) { return -thread.group == target; };
    return target == 0 || (target != -1 && std::ranges::any_of(census.threads, in_group));
}

bool is_group_change(const StoppedCall& call) { return call.data.nr == SYS_setpgid; }

bool group_stays_inside(const StoppedCall& call) { return static_cast<pid_t>(call.data.args[1]) != ::getpgrp(); }

}  // namespace golfjudge::supervisor
