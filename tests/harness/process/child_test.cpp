#include "harness/process/child.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <cstdlib>
#include <new>

#include "harness/core/error.hpp"

namespace {
const pid_t test_process = ::getpid();
constexpr int allocated_after_fork = 99;
}  // namespace

// A forked child that allocates ends at once, with a status of its own.
void* operator new(std::size_t size) {
    if (test_process != 0 && ::getpid() != test_process) ::_exit(allocated_after_fork);
    void* memory = std::malloc(size + 1);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace golfjudge {
namespace {

using namespace std::chrono_literals;

TEST(Child, GetsOnlyWhatItIsGiven) {
    const Descriptor leaky(::fcntl(1, F_DUPFD, 9));
    const Captured run =
        capture({"/bin/bash", {"-c", "cat; echo $A ${HOME-none} >&2; ls /proc/$$/fd; exit 9"}, {"A=b"}}, "in\n", 20s);
    EXPECT_EQ(run.out, "in\n0\n1\n2\n");
    EXPECT_EQ(run.err, "b none\n");
    EXPECT_EQ(run.exit_code, 9);
}

TEST(Child, AllocatesNothingBetweenForkAndExec) { EXPECT_EQ(capture({"/bin/true"}, "", 20s).exit_code, 0); }

TEST(Child, AFailedStartSaysWhyAndLeavesNoZombie) {
    EXPECT_THAT([] { Child({"/bin/absent"}); }, testing::ThrowsMessage<JudgeError>(testing::HasSubstr("No such file")));
    EXPECT_EQ(::waitpid(-1, nullptr, WNOHANG), -1);
}

TEST(Child, StandsAsFarApartAsItIsAsked) {
    const auto shares_group_and_session = [](Apart apart) {
        const Child child({.program = "/bin/sleep", .arguments = {"20"}, .apart = apart});
        return std::pair(::getpgid(child.id()) == ::getpgrp(), ::getsid(child.id()) == ::getsid(0));
    };
    EXPECT_EQ(shares_group_and_session(Apart::not_at_all), std::pair(true, true));
    EXPECT_EQ(shares_group_and_session(Apart::in_own_process_group), std::pair(false, true));
    EXPECT_EQ(shares_group_and_session(Apart::in_own_session), std::pair(false, false));
}

TEST(Child, IsKilledWhenPatienceRunsOut) {
    EXPECT_EQ(capture({"/bin/sleep", {"20"}}, "", 10ms).exit_code, std::nullopt);
    EXPECT_EQ(::waitpid(-1, nullptr, WNOHANG), -1);
}

}  // namespace
}  // namespace golfjudge
