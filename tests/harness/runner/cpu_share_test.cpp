#include "harness/runner/supervisor/cpu_share.hpp"

#include <gtest/gtest.h>

namespace golfjudge::supervisor {
namespace {

void spend(CpuShare& share, int runs, Duration served, Duration elapsed) {
    for (int run = 0; run < runs; ++run) {
        share.add_served(served);
        share.add_elapsed(elapsed);
    }
}

TEST(CpuShare, AQuarterOfACoreIsNoStarvation) {
    CpuShare share;
    spend(share, 1000, 2ms, 8ms);
    EXPECT_FALSE(share.is_starved());
}

TEST(CpuShare, NorIsOneSlowRunAmongQuickOnes) {
    CpuShare share;
    spend(share, 1, 2ms, 200ms);
    spend(share, 1000, 2ms, 2ms);
    EXPECT_FALSE(share.is_starved());
}

TEST(CpuShare, ShortRunsAtAThirtiethAddUpToIt) {
    CpuShare share;
    spend(share, 10, 2ms, 60ms);
    EXPECT_TRUE(share.is_starved());
}

TEST(CpuShare, ALongGoodSpellDoesNotHideIt) {
    CpuShare share;
    spend(share, 10'000, 10ms, 10ms);
    spend(share, 20, 2ms, 60ms);
    EXPECT_TRUE(share.is_starved());
}

}  // namespace
}  // namespace golfjudge::supervisor
