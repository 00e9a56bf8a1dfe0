// The supervisor runs an entry's cases, one at a time, and reports what each did. It never learns what is expected.
//
//   golfjudge           the host's user; holds the expected outputs and gives the verdicts
//    | socket           a JailSetup, then Requests and Replies; when it closes, everything below is killed
//   bwrap               (namespaces only) makes the read-only view of the system, without a network
//    supervisor         (namespaces only) gives up root, makes user, mount and pid namespaces, and waits
//     supervisor        pid 1 with capabilities in those namespaces, or else a plain subreaper; never root in a sandbox
//      | pipes, a pty   the entry's streams, and descriptors 3 and 4 for a driver
//      | seccomp        the entry's sleeps and timers; without namespaces also its signals
//      entry            no capabilities, no new privileges, a process group of its own in the jail's session
//
// A contest's jails are started for golfjudge by a further copy of this program, which leads a LastingSession.

#include <fcntl.h>
#include <string_view>

#include "harness/runner/protocol.hpp"
#include "harness/runner/supervisor/confinement.hpp"
#include "harness/runner/supervisor/run.hpp"
#include "harness/runner/supervisor/session_leader.hpp"

namespace golfjudge::supervisor {
namespace {

void serve(const JailSetup& setup) {
    Services services(setup, confine(setup));
    if (!send(judge_socket, Reply{})) return;
    while (const std::optional<Request> request = receive<Request>(judge_socket)) {
        const std::optional<Reply> reply = run(*request, services);
        if (!reply || !send(judge_socket, *reply)) return;
    }
}

}  // namespace
}  // namespace golfjudge::supervisor

int main(int count, char** arguments) {
    using namespace golfjudge;
    const std::string_view mode = count > 1 ? arguments[1] : "";
    // A program that is sure to be there, for trying out a sandbox and, with one more word, virtual time.
    if (mode == "--trial") return count > 2 ? static_cast<int>(::sleep(5)) : 0;
    if (mode == lead_session_flag) {
        supervisor::lead_session();
        return 0;
    }
    for (const int descriptor : {judge_socket, clock_page_file}) ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    try {
        if (const std::optional<JailSetup> setup = receive<JailSetup>(judge_socket)) supervisor::serve(*setup);
        return 0;
    } catch (const std::exception& error) {
        send(judge_socket, Reply{error.what(), {}});
        return 1;
    }
}
