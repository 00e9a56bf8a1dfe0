#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/core/descriptor.hpp"
#include "harness/core/limits.hpp"

namespace golfjudge {

/// How far a child stands from the judge and its terminal.
enum class Apart {
    /// It can ask the user for a password, and Ctrl-C reaches it.
    not_at_all,
    /// Linux shares the CPU among sessions, so this one works within the judge's own share.
    in_own_process_group,
    in_own_session,
};

struct Launch {
    std::filesystem::path program;
    std::vector<std::string> arguments;
    /// The whole environment, as NAME=VALUE. Nothing is inherited.
    std::vector<std::string> environment;
    /// These become descriptors 0, 1, 2 and so on; -1 gives /dev/null. No others reach the child. At most 8.
    std::vector<int> descriptors;
    Apart apart = Apart::in_own_session;
};

/// A process that the judge trusts. By default it stands apart, so that Ctrl-C reaches the judge alone.
/// Entries are never launched with this: they go through a Jail.
class Child {
public:
    /// Throws JudgeError if the program cannot be started.
    explicit Child(const Launch& launch);
    /// Takes charge of a child of this process that a helper has started. Throws JudgeError.
    explicit Child(int id);
    Child(Child&&) noexcept;
    Child& operator=(Child&&) noexcept;
    /// Kills it, if it still runs, and reaps it.
    ~Child();

    int id() const;
    void signal(int number);
    /// Its status as waitpid gives it, or nothing if it still runs after `patience`.
    std::optional<int> wait_for(Duration patience);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// What a finished helper program wrote.
struct Captured {
    std::optional<int> exit_code;  ///< Nothing if it was killed, or ran out of patience.
    std::string out;
    std::string err;
};

/// Runs a program to its end with `input` on standard input. `launch.descriptors` is not used.
Captured capture(Launch launch, std::string_view input, Duration patience);

/// A file in memory that holds `content`, open at its start.
Descriptor memory_file(std::string_view content);

/// The first executable file called `name` in the folders of PATH.
std::optional<std::filesystem::path> find_on_path(std::string_view name);

}  // namespace golfjudge
