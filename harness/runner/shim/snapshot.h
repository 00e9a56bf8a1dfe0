#pragma once

#include "harness/runner/shim/shim.h"

/// The process's writable memory at one moment, apart from what it shares and the stack frames that are in use. It is
/// good for as long as the process maps and unmaps nothing; the heap may grow and shrink.
struct Snapshot;

/// Null if that cannot be done, or if restoring so much would gain little over a fork. The frames end at `stack_end`.
INTERNAL const struct Snapshot* take_snapshot(void* stack_end);

/// Also wipes the stack below the caller.
INTERNAL void restore_snapshot(const struct Snapshot* snapshot);
