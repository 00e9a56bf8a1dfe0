#pragma once

#include "harness/runner/supervisor/system.hpp"

namespace golfjudge::supervisor {

/// Tells when other work leaves a jail's runs next to no CPU time. It outlasts a run, since most are far too short to
/// tell.
class CpuShare {
public:
    /// Time in which a run has worked, or has slept and so wanted no core.
    void add_served(Duration time) { served_ += time; }

    /// Real time for which a run has lasted.
    void add_elapsed(Duration time) {
        elapsed_ += time;
        if (elapsed_ < period) return;
        is_starved_ = is_starved_ || served_ * smallest_share < elapsed_;
        served_ = elapsed_ = {};
    }

    bool is_starved() const { return is_starved_; }

private:
    static constexpr Duration period = 500ms;
    /// A contest's own jails leave each other about a quarter, and a busy process leaves them a thirtieth.
    static constexpr int smallest_share = 10;

    Duration served_{};
    Duration elapsed_{};
    bool is_starved_ = false;
};

}  // namespace golfjudge::supervisor
