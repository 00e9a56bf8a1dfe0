#include "harness/runner/lasting_sessions.hpp"

#include <csignal>

#include "harness/core/error.hpp"
#include "harness/core/socket_pair.hpp"
#include "harness/runner/descriptor_passing.hpp"
#include "harness/runner/protocol.hpp"

namespace golfjudge {

LastingSession::LastingSession(const std::filesystem::path& supervisor) {
    Descriptor far_end;
    std::tie(socket_, far_end) = socket_pair();
    leader_.emplace(Launch{.program = supervisor,
                           .arguments = {std::string(lead_session_flag)},
                           .descriptors = {-1, -1, -1, far_end.get(), -1}});
}

Child LastingSession::start(const Launch& jail) {
    JailCommand command{{jail.program}};
    command.words.insert(command.words.end(), jail.arguments.begin(), jail.arguments.end());
    bool is_sent = send(socket_.get(), command);
    for (const int number : jail_descriptors)
        is_sent = is_sent && send_descriptor(socket_.get(), jail.descriptors.at(static_cast<std::size_t>(number)));

    const std::optional<JailStart> start = is_sent ? receive<JailStart>(socket_.get()) : std::nullopt;
    if (!start) {
        // It may be waiting for the rest of a message, and must not be lent out again.
        leader_->signal(SIGKILL);
        leader_->wait_for(std::chrono::seconds(10));
        throw JudgeError("the process that starts jails died");
    }
    errno = start->error;
    if (start->process < 0) throw_errno("start " + jail.program.native());
    return Child(start->process);
}

std::shared_ptr<LastingSession> LastingSessions::borrow(const std::filesystem::path& supervisor) {
    std::unique_ptr<LastingSession> session;
    {
        const std::scoped_lock lock(mutex_);
        std::erase_if(free_, [](const auto& one) { return one->has_ended(); });
        if (!free_.empty()) {
            session = std::move(free_.back());
            free_.pop_back();
        }
    }
    if (!session) session = std::make_unique<LastingSession>(supervisor);
    return {session.release(), [this](LastingSession* returned) {
                const std::scoped_lock lock(mutex_);
                free_.emplace_back(returned);
            }};
}

}  // namespace golfjudge
