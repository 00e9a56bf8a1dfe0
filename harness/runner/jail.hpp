#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <vector>

#include "harness/process/child.hpp"
#include "harness/runner/memory_cgroup.hpp"
#include "harness/runner/sandbox.hpp"

namespace golfjudge {

/// One supervisor in its sandbox, which makes runs one after another. supervisor/main.cpp shows the processes.
class Jail {
public:
    /// Entries will see `box` and `folders`, read-only, beside the system. If the calling thread is patient, they give
    /// way to other work, until that starves them or one has its frames timed in real time. Throws JudgeError.
    Jail(const Sandbox& sandbox, std::filesystem::path box, std::vector<std::filesystem::path> folders);
    Jail(const Jail&) = delete;
    Jail& operator=(const Jail&) = delete;
    /// Returns when all of its processes are gone.
    ~Jail();

    /// Throws Interrupted if `stop` or the sandbox's shutdown calls the run off, and JudgeError for the sandbox's own
    /// trouble. After either, the jail is of no more use.
    Transcript run(const Request& request, const std::stop_token& stop = {});

    /// After a run that the kernel has ended for its memory, the jail is of no more use either.
    bool is_spent() const { return is_spent_; }

    /// Tells the supervisor to end, without waiting for it.
    void dismiss();

private:
    void open(bool gives_way);
    Reply run_within_memory_bound(const Request& request, const std::stop_token& stop);
    template <typename Message>
    Reply exchange(const Message& message, const std::stop_token& stop);
    void close();

    const Sandbox& sandbox_;
    std::filesystem::path box_;
    std::vector<std::filesystem::path> folders_;
    std::filesystem::path folder_;
    Descriptor socket_;
    Descriptor complaints_;
    std::optional<MemoryCgroup> cgroup_;
    bool is_spent_ = false;
    std::shared_ptr<LastingSession> session_;
    std::optional<Child> child_;
};

}  // namespace golfjudge
