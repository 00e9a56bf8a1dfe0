#pragma once

#include "harness/runner/supervisor/notifications.hpp"
#include "harness/runner/supervisor/process_tree.hpp"

// Without a pid namespace, a signal could reach the user's other processes, so the supervisor decides on each. It reads
// only registers, which the entry cannot change after the check.
namespace golfjudge::supervisor {

bool is_signal(const StoppedCall& call);

/// Whether the signal is aimed at the run's own processes.
bool signal_stays_inside(const StoppedCall& call, const Census& census);

bool is_group_change(const StoppedCall& call);

/// Whether the group to be joined is one of the run's own. From the supervisor's, kill(0) would reach the supervisor.
bool group_stays_inside(const StoppedCall& call);

}  // namespace golfjudge::supervisor
