#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "harness/hosting/fair_queue.hpp"

namespace golfjudge::hosting {

/// Does the jobs of a FairQueue, at a lower priority than the threads that answer requests. Safe on any thread.
class JudgingThreads {
public:
    /// It must not throw. The token stops when the threads are to end.
    using Work = std::function<void(const Job&, const std::stop_token&)>;

    JudgingThreads(std::size_t cores, Work work);
    ~JudgingThreads();

    void add(const Job& job, std::chrono::milliseconds delay = {});
    bool is_running(std::int64_t submission) const;

private:
    void work_until(const std::stop_token& stop);

    Work work_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    FairQueue queue_;
    std::vector<std::jthread> threads_;
};

}  // namespace golfjudge::hosting
