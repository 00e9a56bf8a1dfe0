#pragma once

// What the supervisor shares with the shim, a library preloaded into entries that run in virtual time.

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/// The environment variable that names the file of the ClockPage.
#define GOLFJUDGE_CLOCK_VARIABLE "GOLFJUDGE_CLOCK"
/// The environment variable that turns off the C library's buffer for standard output.
#define GOLFJUDGE_UNBUFFERED_VARIABLE "GOLFJUDGE_UNBUFFERED"
/// The environment variable for Request::fork_for_each_feed.
#define GOLFJUDGE_FORK_VARIABLE "GOLFJUDGE_FORK"
/// A result line from such a program. What it has printed since the last one belongs to no feed.
#define GOLFJUDGE_FALSE_START "void"

/// All in nanoseconds. Only the supervisor writes it, and it never reads it back.
struct ClockPage {
    int64_t elapsed;
    int64_t date_at_start;
    int64_t uptime_at_start;
};

static inline bool is_date_clock(clockid_t clock) {
    return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI;
}

/// A thread that keeps reading an unmoving clock is waiting for it, so it is put to sleep for a spin.
enum Spinning {
    /// More than a runtime makes on its own account.
    readings_before_first_spin = 4000,
    spin_nanoseconds = 5000000,
};

/// Clock ids that no kernel has. With them the shim makes its own kinds of clock_nanosleep, each until a value of
/// `elapsed`.
enum ShimClock {
    /// For a thread that waits for descriptors. It fails with EAGAIN when they are worth another look.
    shim_clock_watch = 0x601F00,
    /// The same, after such a look has found nothing.
    shim_clock_watch_again,
    /// For a thread that polls the clock.
    shim_clock_spin,
    /// For a wait on no descriptors at all.
    shim_clock_sleep,
};
