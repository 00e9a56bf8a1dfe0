#include "harness/runner/supervisor/session.hpp"

#include <sys/ioctl.h>
#include <csignal>

#include "harness/core/scheduling.hpp"
#include "harness/runner/supervisor/system.hpp"

namespace golfjudge::supervisor {

namespace {

// Outside a CPU cgroup, Linux shares the CPU among sessions first, each by a nice value of its own in this file.
constexpr const char* session_file = "/proc/self/autogroup";

}  // namespace

Session::Session(bool gives_way) {
    if (gives_way) {
        file_.reset(::open(session_file, O_WRONLY | O_CLOEXEC));
        // An earlier jail in this session has mostly seen to it, but an entry can write another value.
        is_patient_ = read_proc(session_file).ends_with(" nice " + std::to_string(nice_of_giving_way) + "\n");
        keep_patient();
    }
    // A run's terminal hangs up when the run is over, and an entry could have it send the other signals.
    sigset_t from_terminal;
    ::sigemptyset(&from_terminal);
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGTTIN, SIGTTOU, SIGIO})
        ::sigaddset(&from_terminal, signal);
    ::sigprocmask(SIG_BLOCK, &from_terminal, nullptr);
}

void Session::take_control_of(int terminal) {
    // Only a session's leader can. At first that may be bwrap, or the leader of a LastingSession.
    if (::getsid(0) != ::getpid()) {
        checked(::setsid(), "start a session");
        is_patient_ = false;
    }
    checked(::ioctl(terminal, TIOCSCTTY, 0), "take control of a terminal");
}

void Session::keep_patient() {
    // Unless root asks, the kernel takes only ten such changes a second from the whole machine.
    if (!is_patient_) is_patient_ = write_all(file_.get(), std::to_string(nice_of_giving_way)) || errno != EAGAIN;
}

}  // namespace golfjudge::supervisor
