#include "harness/runner/sandbox.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "harness/core/embedded.hpp"
#include "harness/core/files.hpp"
#include "harness/runner/jail.hpp"
#include "harness/runner/syscall_filters.hpp"

namespace golfjudge {
namespace fs = std::filesystem;

namespace embedded {
std::span<const EmbeddedFile> runner_programs();
}

namespace {

constexpr mode_t readable_by_all = 0755;

/// It fails where Yama forbids reading a child's memory, or where another supervisor already takes the calls.
bool skips_a_sleep(Jail& jail, Request trial) {
    trial.command.emplace_back("sleep");
    trial.terminal = TerminalOn::standard_output;
    trial.clock = Clock::skipping;
    try {
        return jail.run(trial).ending == Ending::exited;
    } catch (const JudgeError&) {
        return false;
    }
}

}  // namespace

Sandbox::Sandbox(std::optional<SandboxLevel> level, std::stop_token shutdown, std::optional<fs::path> memory_cgroup)
    : shutdown_(std::move(shutdown)), memory_cgroup_(std::move(memory_cgroup)) {
    TemporaryFolder::remove_abandoned();
    struct statvfs mount{};
    if (::statvfs(folder_.path().c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0) {
        throw JudgeError(fmt::format("programs cannot run from {} (it is mounted noexec): set TMPDIR to another folder",
                                     folder_.path().parent_path().native()));
    }
    for (const EmbeddedFile& program : embedded::runner_programs()) {
        write_shared_file(folder_.path(), {"programs/" + std::string(program.name), std::string(program.content)});
    }

    for (const SandboxLevel candidate :
         level ? std::vector{*level} : std::vector{SandboxLevel::namespaces, SandboxLevel::landlock}) {
        try {
            adopt(candidate);
            return;
        } catch (const JudgeError& error) {
            if (!why_not_stronger_.empty()) why_not_stronger_ += "; ";
            why_not_stronger_ += fmt::format("{}: {}", name_of(candidate), error.what());
        }
    }
    if (level == SandboxLevel::none) throw JudgeError("cannot run programs at all: " + why_not_stronger_);
    throw JudgeError(
        fmt::format("no sandbox works here ({}). For entries that you trust, give --no-sandbox", why_not_stronger_));
}

void Sandbox::adopt(SandboxLevel level) {
    if (level == SandboxLevel::landlock) {
        if (!has_seccomp_notification()) throw JudgeError("the kernel has no seccomp notification");
        // Without mounts of their own, entries reach their box by its real path.
        if (::geteuid() == 0 &&
            (::chown(folder_.path().c_str(), 0, nobody) != 0 || ::chmod(folder_.path().c_str(), 0710) != 0)) {
            throw_errno("open the temporary folder to the user nobody");
        }
    }
    setup_ = {.level = level,
              .base_filter = base_filter(level),
              .real_time_filter = run_filter(level, false),
              .virtual_time_filter = run_filter(level, true)};

    Jail trial(*this, programs(), {});
    const Request request{.command = {fmt::format("{}/{}", box_placeholder, supervisor_name), "--trial"}};
    const Transcript transcript = trial.run(request);
    if (transcript.ending != Ending::exited || transcript.code != 0) throw JudgeError("a trial program did not run");
    has_virtual_time_ = skips_a_sleep(trial, request);
}

fs::path Sandbox::make_folder(std::string_view kind) const {
    fs::path path = folder_.path() / fmt::format("{}-{}", kind, ++folders_made_);
    if (::mkdir(path.c_str(), 0) != 0 || ::chmod(path.c_str(), readable_by_all) != 0) {
        throw_errno("make " + path.native());
    }
    return path;
}

std::shared_ptr<LastingSession> Sandbox::borrow_session() const {
    return sessions_.borrow(programs() / supervisor_name);
}

void write_shared_file(const fs::path& folder, const File& file) {
    write_file(folder / file.name, file.content);
    for (fs::path part = file.name; part.has_relative_path(); part = part.parent_path()) {
        if (::chmod((folder / part).c_str(), readable_by_all) != 0) throw_errno("share " + file.name);
    }
}

}  // namespace golfjudge
