#pragma once

#include <string_view>

#include "harness/runner/protocol.hpp"
#include "harness/runner/supervisor/session.hpp"

namespace golfjudge::supervisor {

/// Takes the steps that hold for the supervisor and every run below it. With namespaces it returns in a child process.
/// Throws JudgeError at the first that fails.
Session confine(const JailSetup& setup);

/// Loads a seccomp program, and returns what the system call does. Safe between vfork and exec.
long load_filter(std::string_view program, unsigned flags);

}  // namespace golfjudge::supervisor
