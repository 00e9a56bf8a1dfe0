#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <csignal>
#include <future>

#include "harness/core/files.hpp"
#include "harness/core/scheduling.hpp"
#include "harness/core/text.hpp"
#include "tests/harness/runner/jail_test.hpp"

namespace golfjudge {
namespace {

const Request virtual_animation{.terminal = TerminalOn::standard_output, .clock = Clock::skipping};
const std::string print_nice = "print STDERR getpriority 0, 0";
const std::string print_session = "open F, '/proc/self/autogroup'; print STDERR <F>";

class GivingWay : public JailTest {
protected:
    void SetUp() override {
        JailTest::SetUp();
        if (::getpriority(PRIO_PROCESS, 0) != 0) GTEST_SKIP() << "the tests were started at another nice value";
    }

    /// Returns what `work` does on a patient thread.
    template <typename Work>
    static auto patiently(Work work) {
        return std::async(std::launch::async,
                          [&] {
                              make_thread_patient();
                              return work();
                          })
            .get();
    }

    void open_patient_jail() {
        jail.reset();
        patiently([&] { jail.emplace(*sandbox, box, std::vector<std::filesystem::path>{}); });
    }

    /// What `code` says in a new jail, as soon as that is `wanted`. On a busy machine a jail may stop giving way at any
    /// moment, and the kernel takes a session's new priority only now and then.
    std::string said_in_the_end(const std::string& code, const Request& request,
                                const testing::Matcher<std::string>& wanted) {
        std::string said;
        for (int round = 0; round < 200 && (round == 0 || !wanted.Matches(said)); ++round) {
            open_patient_jail();
            said = perl(code, request).standard_error;
            if (!wanted.Matches(said)) std::this_thread::sleep_for(50ms);
        }
        return said;
    }

    /// The children of this process that lead a LastingSession.
    static std::vector<int> leaders() {
        std::vector<int> found;
        for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task")) {
            const std::string children = read_file(thread.path() / "children", mebibyte);
            for (const std::string_view child : split(trimmed(children), ' ')) {
                const std::string id(child);
                if (!id.empty() &&
                    read_file("/proc/" + id + "/cmdline", mebibyte).find(lead_session_flag) != std::string::npos)
                    found.push_back(std::stoi(id));
            }
        }
        return found;
    }
};
INSTANTIATE_TEST_SUITE_P(At, GivingWay, every_level, level_name);

TEST_P(GivingWay, IsOnlyForTheJailsOfAPatientThread) {
    EXPECT_EQ(perl(print_nice).standard_error, "0");
    EXPECT_THAT(leaders(), testing::IsEmpty());
    EXPECT_EQ(said_in_the_end(print_nice, {}, "15"), "15");
}

TEST_P(GivingWay, LowersTheSessionTooWhateverAnEarlierEntryHasWritten) {
    if (!std::filesystem::exists("/proc/self/autogroup")) GTEST_SKIP() << "this kernel does not group by session";
    const auto is_patient = testing::EndsWith(" nice 15\n");
    EXPECT_THAT(said_in_the_end(print_session, {}, is_patient), is_patient);
    perl("for (1..30) { open F, '>/proc/self/autogroup' or last; last if syswrite F, '3'; select $u, $u, $u, .02 }");
    EXPECT_THAT(said_in_the_end(print_session, {}, is_patient), is_patient);
    if (!sandbox->has_virtual_time()) return;
    EXPECT_THAT(said_in_the_end(print_session, virtual_animation, is_patient), is_patient);
}

TEST_P(GivingWay, EndsForFramesThatAreTimedInRealTime) {
    open_patient_jail();
    const Transcript run = patiently([&] { return perl(print_nice, {.terminal = TerminalOn::standard_output}); });
    EXPECT_EQ(run.standard_error, "5");
    EXPECT_EQ(perl(print_nice).standard_error, "5");
}

TEST_P(GivingWay, EndsAtAWaitThatCannotBeSkippedAndTheRunStartsOver) {
    if (!sandbox->has_virtual_time()) GTEST_SKIP() << "this machine has no virtual time";
    open_patient_jail();
    // The kernel's own ppoll, as a static program would call it.
    const std::string wait = "syscall " + std::to_string(SYS_ppoll) + ", 0, 0, $t = pack('q2', 1, 0), 0, 0; ";
    const std::string code = "print STDERR -e 'seen' ? 'again ' : 'first '; open F, '>seen'; " + wait + print_nice;
    const Transcript run = patiently([&] { return perl(code, virtual_animation); });
    EXPECT_EQ(run.standard_error, "first 5");
    EXPECT_FALSE(run.recording.exact);
}

TEST_P(GivingWay, EndsOnceTheJailIsStarved) {
    if (GetParam() != SandboxLevel::none) GTEST_SKIP() << "only here can the entry keep its supervisor from running";
    open_patient_jail();
    const std::string code = "kill STOP => getppid; sleep 1; kill CONT => getppid; " + print_nice;
    EXPECT_EQ(patiently([&] { return perl(code); }).standard_error, "5");
}

TEST_P(GivingWay, GoesOnWhileAnEntrySleeps) {
    EXPECT_EQ(said_in_the_end("select $u, $u, $u, .7; " + print_nice, {}, "15"), "15");
}

TEST_P(GivingWay, KeepsOneSessionForEachJailThatIsOpenAtOnce) {
    for (int round = 0; round < 3; ++round) open_patient_jail();
    EXPECT_THAT(leaders(), testing::SizeIs(1));
    patiently([&] { const Jail second(*sandbox, box, {}); });
    EXPECT_THAT(leaders(), testing::SizeIs(2));

    jail.reset();
    sandbox.reset();
    EXPECT_EQ(::waitpid(-1, nullptr, WNOHANG), -1);
}

TEST_P(GivingWay, OutlivesTheDeathOfASessionsLeader) {
    open_patient_jail();
    const int leader = leaders().at(0);
    ::kill(leader, SIGKILL);
    siginfo_t ending{};
    ::waitid(P_PID, static_cast<id_t>(leader), &ending, WEXITED | WNOWAIT);
    EXPECT_EQ(perl("print 1").standard_output, "1");
    open_patient_jail();
    EXPECT_EQ(perl("print 2").standard_output, "2");
}

TEST_P(GivingWay, PutsNoLeaderWithinAnEntrysReach) {
    if (GetParam() == SandboxLevel::none) GTEST_SKIP() << "this level keeps an entry from nothing";
    open_patient_jail();
    const std::vector<int> before = leaders();
    const std::string code = "$l = shift; print 0 + kill(CONT => $l), 0 + kill(CONT => -$l), 0 + setpgrp 0, $l";
    EXPECT_EQ(perl(code, {.arguments = {std::to_string(before.at(0))}}).standard_output, "000");
}

TEST_P(GivingWay, HandsAnEntryNoneOfTheLeadersDescriptors) {
    open_patient_jail();
    EXPECT_EQ(perl("print grep { open my $f, '<&', $_ } 0..20").standard_output, "012");
}

TEST(LastingSession, ReportsAProgramThatCannotStartOnItsStandardError) {
    const Sandbox sandbox(SandboxLevel::none);
    const Descriptor complaints = memory_file("");
    const int file = complaints.get();
    Child jail = sandbox.borrow_session()->start({.program = "/bin/absent", .descriptors = {-1, -1, file, file, file}});
    EXPECT_THAT(jail.wait_for(60s), testing::Optional(testing::Ne(0)));
    ::lseek(file, 0, SEEK_SET);
    EXPECT_EQ(read_descriptor(file, "complaints", mebibyte), "cannot start /bin/absent: No such file or directory");
}

}  // namespace
}  // namespace golfjudge
