#pragma once

#include "harness/runner/shim/shim.h"

// The drivers' protocol of docs/languages.md, for a program that has no driver. Any failure ends the process.

enum { results_file = 3, feeds_file = 4 };

/// It lies in memory that forked copies share, so a feed that one has finished is finished for all.
struct Feeds {
    const char* marker;
    /// The line of the feed that is to be run, and those after it. Empty when none is left.
    const char* next;
};

typedef int (*Main)(int, char**, char**);

/// What the C library is given to start a program with.
struct Program {
    Main main;
    int argument_count;
    char** arguments;
    Main initialise;
    void (*finish)(void);
    void (*finish_loader)(void);
    void* stack_end;
    int (*start)(Main, int, char**, Main, void (*)(void), void (*)(void), void*);
};

INTERNAL struct Feeds* read_feeds(void);

/// Runs the program's constructors and main(), with the input and arguments of the next feed.
INTERNAL _Noreturn void start_on_next_feed(const struct Program* program, const struct Feeds* feeds);

/// Ends what has been printed so far with the marker, and writes `result`, which is one line.
INTERNAL void report(const struct Feeds* feeds, const char* result);

/// Reports the next feed's exit status, which is negative if the program did not exit, and goes on to the one after.
INTERNAL void finish_feed(struct Feeds* feeds, int status);
