#pragma once

#include <memory>
#include <random>

#include "harness/core/descriptor.hpp"
#include "harness/runner/protocol.hpp"
#include "harness/runner/shim/virtual_time.h"
#include "harness/runner/supervisor/cpu_share.hpp"
#include "harness/runner/supervisor/scratch.hpp"
#include "harness/runner/supervisor/session.hpp"

namespace golfjudge::supervisor {

/// What outlasts a run.
struct Services {
    Services(const JailSetup& jail, Session own_session);

    /// In a pid namespace, makes the next id large and arbitrary, as it is elsewhere: golfers use it as a cheap big
    /// number, and a rising one would tell an entry which case it is in. Elsewhere ids rise by the same step from run
    /// to run, and might all be even, so a few are used up at random before a run that `is_repeat`.
    void scramble_process_ids(bool is_repeat);

    /// Throws a JudgeError if the machine has run out of memory since the jail began: a run may have died of that.
    void require_no_oom_kill() const;

    const JailSetup& setup;
    Session session;
    CpuShare cpu_share;
    std::unique_ptr<Scratch> scratch;
    Descriptor child_signals;
    ClockPage* clock_page;

private:
    Descriptor last_process_id_;
    std::minstd_rand random_;
    long oom_kills_;
};

}  // namespace golfjudge::supervisor
