#include "tests/harness/runner/jail_test.hpp"

namespace golfjudge {
namespace {

using JailSession = JailTest;
INSTANTIATE_TEST_SUITE_P(At, JailSession, every_level, level_name);

TEST_P(JailSession, GivesEachRunItsOwnTerminalOrNone) {
    const std::string code = "use POSIX; print STDERR open(T, '/dev/tty') ? tcgetpgrp(fileno T) == $$ : 'none'";
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(perl(code, {.terminal = TerminalOn::standard_output}).standard_error, "1");
        EXPECT_EQ(perl(code).standard_error, "none");
    }
}

TEST_P(JailSession, LeavesNoSignalBlockedInAnEntry) {
    EXPECT_EQ(perl("kill INT => $$; sleep 1").code, SIGINT);
    EXPECT_EQ(perl("kill HUP => $$; sleep 1").code, SIGHUP);
}

}  // namespace
}  // namespace golfjudge
