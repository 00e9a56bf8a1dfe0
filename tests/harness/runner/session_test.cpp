#include <future>

#include "harness/core/scheduling.hpp"
#include "tests/harness/runner/jail_test.hpp"

namespace golfjudge {
namespace {

using JailSession = JailTest;
INSTANTIATE_TEST_SUITE_P(At, JailSession, every_level, level_name);

TEST_P(JailSession, GivesWayForAPatientThreadUntilFramesAreTimedInRealTime) {
    if (!std::filesystem::exists(session_file)) GTEST_SKIP() << "this kernel does not group by session";
    // The kernel takes a new value only now and then, so the entry watches for it a while.
    const auto nice_seen = [&](int seconds, const Request& request) {
        const std::string code = R"(
            do { open F, '/proc/self/autogroup'; ($n) = <F> =~ /nice (\d+)/; ($user, $system) = times }
                until $n || $user + $system >= )";
        return perl(code + std::to_string(seconds) + "; print STDERR $n", request).standard_error;
    };
    EXPECT_EQ(nice_seen(0, {}), "0");

    std::async(std::launch::async, [&] {
        make_thread_patient();
        jail.emplace(*sandbox, box, std::vector<std::filesystem::path>{});
    }).get();
    EXPECT_EQ(nice_seen(5, {}), "15");
    if (sandbox->has_virtual_time()) {
        EXPECT_EQ(nice_seen(5, {.terminal = TerminalOn::standard_output, .clock = Clock::skipping}), "15");
    }
    EXPECT_EQ(nice_seen(0, {.terminal = TerminalOn::standard_output}), "0");
}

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
