#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <stop_token>

#include "harness/process/temporary_folder.hpp"
#include "harness/runner/lasting_sessions.hpp"
#include "harness/runner/protocol.hpp"

namespace golfjudge {

/// The isolation that works on this machine, and the files that all jails share. Safe on any thread.
class Sandbox {
public:
    /// Tries `level`, or else each real one from the strongest, by running a program in it.
    /// Throws a JudgeError that says why none works. `shutdown` calls off every run in any of its jails.
    explicit Sandbox(std::optional<SandboxLevel> level = {}, std::stop_token shutdown = {},
                     std::optional<std::filesystem::path> memory_cgroup = {});

    SandboxLevel level() const { return setup_.level; }
    /// Why a stronger level is not in force. Empty if none was tried in vain.
    const std::string& why_not_stronger() const { return why_not_stronger_; }
    /// Whether Clock::skipping can be used.
    bool has_virtual_time() const { return has_virtual_time_; }

    const std::stop_token& shutdown() const { return shutdown_; }
    /// Where each jail gets a cgroup that bounds its memory, if anywhere.
    const std::optional<std::filesystem::path>& memory_cgroup() const { return memory_cgroup_; }
    /// The level and its filters.
    const JailSetup& common_setup() const { return setup_; }
    /// Holds the supervisor and the shim.
    std::filesystem::path programs() const { return folder_.path() / "programs"; }
    /// A new empty folder, which the caller removes.
    std::filesystem::path make_folder(std::string_view kind) const;
    /// For a jail that a patient thread starts. It must be let go of before the sandbox ends.
    std::shared_ptr<LastingSession> borrow_session() const;

private:
    void adopt(SandboxLevel level);

    std::stop_token shutdown_;
    std::optional<std::filesystem::path> memory_cgroup_;
    TemporaryFolder folder_;
    JailSetup setup_;
    std::string why_not_stronger_;
    bool has_virtual_time_ = false;
    mutable std::atomic<unsigned> folders_made_ = 0;
    mutable LastingSessions sessions_;
};

inline constexpr std::string_view supervisor_name = "golfjudge-supervisor";
inline constexpr std::string_view shim_name = "golfjudge-shim";

/// Writes a file that an entry can read and run, whoever it runs as and whatever the umask is.
void write_shared_file(const std::filesystem::path& folder, const File& file);

}  // namespace golfjudge
