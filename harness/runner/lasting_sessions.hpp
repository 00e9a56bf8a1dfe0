#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <vector>

#include "harness/process/child.hpp"

namespace golfjudge {

/// A session that outlives the jails in it, and so stays patient: the kernel lowers the priority of only ten new
/// sessions a second. A process cannot join a session, so the session's leader starts each jail for the judge.
class LastingSession {
public:
    /// `supervisor` is the program that leads it. Throws JudgeError.
    explicit LastingSession(const std::filesystem::path& supervisor);

    /// Starts a jail as the judge's own child, without an environment. Of the descriptors, only standard error and
    /// the supervisor's own are passed on. Throws JudgeError.
    Child start(const Launch& jail);

    bool has_ended() { return leader_->wait_for({}).has_value(); }

private:
    Descriptor socket_;
    std::optional<Child> leader_;
};

/// Lends each session to one jail at a time, so that jails still get equal shares of the CPU, and none is in a session
/// with another. Safe on any thread.
class LastingSessions {
public:
    /// The session is free again when the last copy of the pointer is gone. Throws JudgeError.
    std::shared_ptr<LastingSession> borrow(const std::filesystem::path& supervisor);

private:
    std::mutex mutex_;
    std::vector<std::unique_ptr<LastingSession>> free_;
};

}  // namespace golfjudge
