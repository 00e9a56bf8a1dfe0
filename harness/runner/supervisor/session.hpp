#pragma once

#include "harness/core/descriptor.hpp"

namespace golfjudge::supervisor {

/// The jail's session. Each run is a process group in it, as a job is under a shell. A session for each run could not
/// be made patient in time.
class Session {
public:
    /// Needs /proc/self to be writable, so it comes before the supervisor hides its memory.
    explicit Session(bool gives_way);

    /// Makes `terminal` the session's own, until its other end is closed.
    void take_control_of(int terminal);

    /// For a jail that gives way: lowers the priority of its session. The kernel may put that off, so this should be
    /// called often.
    void keep_patient();

private:
    Descriptor file_;
    bool is_patient_ = false;
};

}  // namespace golfjudge::supervisor
