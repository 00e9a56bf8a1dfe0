#pragma once

#include <atomic>
#include <functional>
#include <stop_token>

namespace golfjudge {

/// Shares `-j` threads among nested loops: entries take them first, and an entry's cases get those that are left.
class Workers {
public:
    /// Returns false to end the loop at its index. It may throw Interrupted once its token has stopped.
    using Job = std::function<bool(std::size_t index, const std::stop_token& stop)>;

    /// While it lives, its thread counts as a worker. One calling thread is always reckoned with, so this is for those
    /// that come at the same time: a loop then starts no helper for a core that another of them is using.
    class Seat {
    public:
        explicit Seat(Workers& workers) : workers_(workers) {
            if (workers_.seated_++ > 0) --workers_.spare_;
        }
        Seat(const Seat&) = delete;
        Seat& operator=(const Seat&) = delete;
        ~Seat() {
            if (--workers_.seated_ > 0) ++workers_.spare_;
        }

    private:
        Workers& workers_;
    };

    explicit Workers(unsigned count) : count_(count), spare_(static_cast<int>(count) - 1) {}

    unsigned count() const { return count_; }

    /// Does jobs 0 to `jobs` - 1, and returns the lowest index that ended the loop, or `jobs`. All jobs below that are
    /// finished and those above it are called off, so the outcome is that of a plain loop, exceptions included.
    /// `stop` stops the token of every job.
    std::size_t until(std::size_t jobs, const std::stop_token& stop, const Job& job);

private:
    unsigned count_;
    std::atomic<int> spare_;
    std::atomic<int> seated_ = 0;
};

/// The cores that this process may use.
unsigned available_cores();

}  // namespace golfjudge
