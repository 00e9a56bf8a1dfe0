#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/core/limits.hpp"
#include "harness/terminal/recording.hpp"

namespace golfjudge {

/// In a command or its environment, the read-only folder that holds the entry's files.
inline constexpr std::string_view box_placeholder = "{box}";
/// In a command or its environment, the writable working folder, which is empty at the start of each run.
inline constexpr std::string_view scratch_placeholder = "{scratch}";
/// In a command or its environment, an opening brace. It keeps a "{box}" in an entry's own text from being replaced.
inline constexpr std::string_view brace_placeholder = "{brace}";

struct File {
    std::string name;
    std::string content;

    bool operator==(const File&) const = default;
};

/// Which of the entry's streams is an 80 by 24 terminal. The others are pipes.
enum class TerminalOn { nothing, standard_output, standard_error };

enum class Clock {
    real,
    /// Sleeps are measured and skipped.
    skipping,
    /// Real, which costs least, but the run ends with Ending::idle if the entry turns out to sleep.
    real_unless_idle,
};

/// One run of one command.
struct Request {
    /// The first is the program's absolute path. Placeholders are replaced here.
    std::vector<std::string> command;
    /// These follow the command just as they are.
    std::vector<std::string> arguments;
    /// NAME=VALUE, over the defaults: PATH, HOME, TMPDIR, TERM and LANG. Nothing is inherited.
    std::vector<std::string> environment;
    std::string standard_input;
    /// For a driver. If not empty, descriptor 4 reads this and descriptor 3 takes the driver's results.
    std::string driver_input;
    /// The time limits start afresh after each of the first `calls` lines on descriptor 3, so they limit each call.
    std::size_t calls = 0;
    /// Put in the working folder first. A name that ends in "/" is a folder.
    std::vector<File> files;
    /// Bring back the regular files left in the working folder.
    bool collect_files = false;
    TerminalOn terminal = TerminalOn::nothing;
    /// Standard input is the terminal, on which nobody types, instead of a pipe.
    bool input_from_terminal = false;
    Clock clock = Clock::real;
    /// Added to the date and the uptime that a skipping clock shows, to expose entries that depend on them.
    Duration date_shift{};
    Limits limits;
    /// If not 0, the run ends with Ending::enough_output once standard output has this many bytes. They are kept.
    std::size_t enough_output = 0;
    /// Asks the entry not to hold output back, so that a slow sequence has shown its terms when its time is up.
    /// Standard output is then a terminal that changes no byte, and the C library does not buffer it. A few programs,
    /// such as jq, add colours on a terminal, so this is for a second try.
    bool unbuffered_output = false;
    /// Makes a warm driver of any program that is linked dynamically: from just before its main(), it is forked or
    /// rewound for each feed in `driver_input`.
    bool fork_for_each_feed = false;
};

enum class Ending {
    exited,
    signalled,
    cpu_limit,
    wall_limit,
    /// It waits for something that can never come.
    blocked,
    /// It goes on waiting and drawing, and shows nothing new.
    endless,
    memory_limit,
    output_limit,
    scratch_limit,
    /// Only without namespaces, which would refuse the fork instead.
    process_limit,
    /// See Clock::real_unless_idle.
    idle,
    /// See Request::enough_output.
    enough_output,
    /// Nothing was run: the kernel takes at most 128 KiB in one argument, and about 2 MiB in all.
    arguments_too_long,
};

/// Standard error beyond this size is read and counted, but not kept.
inline constexpr std::size_t kept_of_standard_error = 1 << 20;

/// What one run did.
struct Transcript {
    Ending ending = Ending::exited;
    int code = 0;  ///< The exit status or the signal.
    std::string standard_output;
    std::string standard_error;
    std::string driver_output;
    Recording recording;
    /// By their paths from the working folder.
    std::vector<File> files;
    Duration cpu{};
    Duration wall{};  ///< Real time from start to end.
    std::size_t peak_memory = 0;
    /// False if it never read a byte, so that it would have done the same on any other standard input.
    bool read_input = false;
    /// It ran into these limits, which refuse the one request and let it go on.
    bool met_process_limit = false;
    bool met_scratch_limit = false;
};

}  // namespace golfjudge
