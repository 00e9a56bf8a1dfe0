#pragma once

#include "harness/runner/shim/feeds.h"

/// Runs the program on one feed after another in this process, and puts its memory back after each. That costs a
/// twentieth of a fork. The process ends with the last feed, or before, as soon as the program does something that
/// could not be undone. It may then have printed part of an output.
INTERNAL _Noreturn void rewind_for_each_feed(const struct Program* program, struct Feeds* feeds);
