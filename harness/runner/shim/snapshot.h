#pragma once

#include <stdbool.h>

#include "harness/runner/shim/shim.h"

/// The process's writable memory at one moment, apart from what it shares and the stack frames that are in use. It is
/// good for as long as the process maps and unmaps nothing; the heap may grow and shrink.
struct Snapshot;

/// Finds out what there is to save, for this process or a copy of it: under Landlock, a copy cannot read its own /proc.
/// Null if that cannot be done, or if restoring so much would gain little over a fork. The frames end at `stack_end`.
INTERNAL struct Snapshot* plan_snapshot(void* stack_end);

/// False if the heap has changed its size since the plan was begun.
INTERNAL bool take_snapshot(struct Snapshot* snapshot);

/// Also wipes the stack below the caller.
INTERNAL void restore_snapshot(const struct Snapshot* snapshot);
