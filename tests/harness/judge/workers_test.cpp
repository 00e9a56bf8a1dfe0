#include "harness/judge/workers.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <algorithm>
#include <thread>

#include "harness/core/error.hpp"
#include "harness/runner/interruption.hpp"

namespace golfjudge {
namespace {

RC_GTEST_PROP(Workers, EndWhereAPlainLoopWould, (const std::vector<bool>& passes)) {
    Workers workers(*rc::gen::inRange(1, 5));
    std::vector<std::atomic<int>> done(passes.size());
    const std::size_t end = workers.until(passes.size(), {}, [&](std::size_t i, const std::stop_token&) {
        ++done[i];
        return passes[i];
    });
    RC_ASSERT(end == static_cast<std::size_t>(std::find(passes.begin(), passes.end(), false) - passes.begin()));
    for (std::size_t i = 0; i < end; ++i) RC_ASSERT(done[i] == 1);
}

TEST(Workers, CallOffLaterJobsAndDropTheirErrors) {
    std::atomic<bool> second_started = false;
    const auto job = [&](std::size_t i, const std::stop_token& stop) {
        second_started = second_started || i == 1;
        while (i == 0 ? !second_started : !stop.stop_requested()) std::this_thread::yield();
        if (i == 1) throw Interrupted();
        return false;
    };
    EXPECT_EQ(Workers(2).until(2, {}, job), 0);
    EXPECT_THROW(Workers(2).until(9, {}, [](std::size_t, const std::stop_token&) -> bool { throw JudgeError("x"); }),
                 JudgeError);
}

TEST(Workers, NestedLoopsShareTheThreads) {
    Workers workers(3);
    std::atomic<int> sum = 0;
    workers.until(4, {}, [&](std::size_t, const std::stop_token&) {
        return workers.until(50, {}, [&](std::size_t, const std::stop_token&) { return ++sum > 0; }) == 50;
    });
    EXPECT_EQ(sum, 200);
}

TEST(Workers, StartNoHelperForACoreThatAnotherCallerUses) {
    Workers workers(2);
    const auto is_helped = [&, own = std::this_thread::get_id()](std::chrono::milliseconds patience) {
        std::atomic<bool> helped = false;
        const auto deadline = std::chrono::steady_clock::now() + patience;
        workers.until(2, {}, [&](std::size_t, const std::stop_token&) {
            if (std::this_thread::get_id() != own) helped = true;
            while (!helped && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
            return true;
        });
        return helped.load();
    };
    const Workers::Seat first(workers);
    {
        const Workers::Seat second(workers);
        EXPECT_FALSE(is_helped(std::chrono::milliseconds(50)));
    }
    EXPECT_TRUE(is_helped(std::chrono::minutes(1)));
}

TEST(Workers, PassAStopOnToEveryJob) {
    std::stop_source source;
    Workers(1).until(3, source.get_token(), [&](std::size_t i, const std::stop_token& stop) {
        EXPECT_EQ(stop.stop_requested(), i == 2);
        if (i == 1) source.request_stop();
        EXPECT_EQ(stop.stop_requested(), i >= 1);
        return true;
    });
}

}  // namespace
}  // namespace golfjudge
