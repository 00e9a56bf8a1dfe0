#include "harness/runner/supervisor/session.hpp"

#include <sys/ioctl.h>
#include <csignal>

#include "harness/core/scheduling.hpp"
#include "harness/runner/supervisor/system.hpp"

namespace golfjudge::supervisor {

Session::Session()
    : file_(::open(session_file, O_WRONLY | O_CLOEXEC)),
      is_patient_(!read_proc(session_file).ends_with(" nice 0\n")),
      wants_patience_(is_thread_patient()) {
    // A run's terminal hangs up when the run is over, and an entry could have it send the other signals.
    sigset_t from_terminal;
    ::sigemptyset(&from_terminal);
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGTTIN, SIGTTOU, SIGIO})
        ::sigaddset(&from_terminal, signal);
    ::sigprocmask(SIG_BLOCK, &from_terminal, nullptr);
}

void Session::take_control_of(int terminal) {
    // Only a session's leader can. With namespaces that is bwrap at first.
    if (::getsid(0) != ::getpid()) {
        checked(::setsid(), "start a session");
        is_patient_ = false;
    }
    checked(::ioctl(terminal, TIOCSCTTY, 0), "take control of a terminal");
}

void Session::keep_up() {
    if (is_patient_ != wants_patience_ && set_session_patient(file_.get(), wants_patience_))
        is_patient_ = wants_patience_;
}

void Session::make_prompt() {
    if (is_prompt_) return;
    make_thread_prompt();
    wants_patience_ = false;
    const Duration deadline = real_time() + 10s;
    for (keep_up(); is_patient_; keep_up()) {
        if (real_time() > deadline) throw JudgeError("the machine is too busy to time an animation");
        ::usleep(1000);
    }
    is_prompt_ = true;
}

}  // namespace golfjudge::supervisor
