#include "harness/runner/supervisor/session_leader.hpp"

#include <sched.h>
#include <csignal>
#include <cstdio>

#include "harness/core/scheduling.hpp"
#include "harness/runner/descriptor_passing.hpp"
#include "harness/runner/protocol.hpp"
#include "harness/runner/supervisor/system.hpp"

namespace golfjudge::supervisor {
namespace {

struct NewJail {
    std::vector<char*> arguments;
    std::array<Descriptor, jail_descriptors.size()> descriptors;
};

/// The jail stays in the leader's process group, which under Landlock is the one that an entry may not join.
int become_jail(void* argument) {
    const NewJail& jail = *static_cast<const NewJail*>(argument);
    // The sources all lie above these numbers, as the leader holds those itself.
    for (std::size_t i = 0; i < jail_descriptors.size(); ++i) ::dup2(jail.descriptors[i].get(), jail_descriptors[i]);
    const std::array<char*, 1> no_environment{};
    ::execve(jail.arguments[0], jail.arguments.data(), no_environment.data());
    ::dprintf(STDERR_FILENO, "cannot start %s: %m", jail.arguments[0]);
    return 127;
}

}  // namespace

void lead_session() {
    make_thread_give_way();
    alignas(16) static std::array<char, 64 << 10> stack;
    while (std::optional<JailCommand> command = receive<JailCommand>(judge_socket)) {
        NewJail jail{pointers_to(command->words)};
        for (Descriptor& descriptor : jail.descriptors) {
            descriptor = receive_descriptor(judge_socket);
            if (!descriptor) return;
        }
        const pid_t process = ::clone(become_jail, stack.data() + stack.size(), CLONE_PARENT | SIGCHLD, &jail);
        if (!send(judge_socket, JailStart{process, errno})) return;
    }
}

}  // namespace golfjudge::supervisor
