#pragma once

#include "harness/core/descriptor.hpp"

namespace golfjudge::supervisor {

/// The jail's session. Each run is a process group in it, as a job is under a shell. A session for each run could not
/// be made patient in time.
class Session {
public:
    /// Needs /proc/self to be writable, so it comes before the supervisor hides its memory.
    Session();

    /// Makes `terminal` the session's own, until its other end is closed.
    void take_control_of(int terminal);

    /// Makes the session as patient as the supervisor. The kernel may put that off, so this should be called often.
    void keep_up();

    /// For good: the supervisor and its runs get the CPU as soon as they wake up. Throws JudgeError if that fails.
    void make_prompt();

private:
    Descriptor file_;
    /// What the session is, and what it should be.
    bool is_patient_;
    bool wants_patience_;
    bool is_prompt_ = false;
};

}  // namespace golfjudge::supervisor
