#include "harness/hosting/judging_threads.hpp"

#include "harness/core/scheduling.hpp"

namespace golfjudge::hosting {

JudgingThreads::JudgingThreads(std::size_t cores, Work work) : work_(std::move(work)), queue_(cores) {
    for (std::size_t i = 0; i < queue_.most_running(); ++i)
        threads_.emplace_back([this](const std::stop_token& stop) { work_until(stop); });
}

JudgingThreads::~JudgingThreads() {
    for (std::jthread& thread : threads_) thread.request_stop();
    const std::scoped_lock lock(mutex_);
    changed_.notify_all();
}

void JudgingThreads::add(const Job& job, std::chrono::milliseconds delay) {
    const std::scoped_lock lock(mutex_);
    queue_.add(job, delay.count() > 0 ? std::chrono::steady_clock::now() + delay : FairQueue::Moment{});
    changed_.notify_all();
}

bool JudgingThreads::is_running(std::int64_t submission) const {
    const std::scoped_lock lock(mutex_);
    return queue_.is_running(submission);
}

void JudgingThreads::work_until(const std::stop_token& stop) {
    make_thread_patient();
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
        const FairQueue::Moment now = std::chrono::steady_clock::now();
        if (const std::optional<Job> job = queue_.start_next(now)) {
            // Another thread has to watch for the moment at which this job stops filling its core.
            changed_.notify_one();
            lock.unlock();
            work_(*job, stop);
            lock.lock();
            queue_.finish(*job, std::chrono::steady_clock::now());
        } else if (const std::optional<FairQueue::Moment> next = queue_.next_change(now)) {
            changed_.wait_until(lock, *next);
        } else {
            changed_.wait(lock);
        }
    }
}

}  // namespace golfjudge::hosting
