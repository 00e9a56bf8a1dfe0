#pragma once

#include "harness/runner/shim/feeds.h"

/// Runs the program on one feed after another in one copy of this process, whose memory is put back after each. That
/// costs far less than a fork. It stops short of the feed on which the program does something that could not be undone.
INTERNAL void run_feeds_by_rewinding(const struct Program* program, struct Feeds* feeds);
