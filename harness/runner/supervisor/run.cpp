#include "harness/runner/supervisor/run.hpp"

#include <sys/wait.h>
#include <algorithm>

#include "harness/core/scheduling.hpp"
#include "harness/runner/supervisor/budget.hpp"
#include "harness/runner/supervisor/gatekeeper.hpp"
#include "harness/runner/supervisor/spawn.hpp"
#include "harness/runner/supervisor/system.hpp"
#include "harness/runner/supervisor/timekeeper.hpp"

namespace golfjudge::supervisor {
namespace {

constexpr Duration long_tick = 10ms;
/// For virtual time, and for runs without namespaces, where only these checks limit processes and files.
constexpr Duration short_tick = 3ms;
/// A thread that blocks without a timeout tells nobody, so while a sleep is held the others are looked at this soon.
constexpr Duration first_look = 40us;
constexpr Duration stillness_before_idle = 20ms;
/// A driver writes several times for each case, and waking the supervisor each time can cost it more than the case
/// does. So after each result, the streams are left to fill for this long.
constexpr Duration gathering_time = 1ms;

/// One run, from its start to the moment when its ending is known.
class Run {
public:
    Run(const Request& request, Services& services)
        : request_(request),
          services_(services),
          folder_(services.scratch->renew(request.limits.scratch)),
          streams_(request),
          tree_(has_namespaces(), services.child_signals.get()),
          budget_(request) {
        place_files(folder_, request.files);
        if (request.clock == Clock::skipping) {
            timekeeper_.emplace(VirtualClock(*services.clock_page, request.date_shift), notifications_, budget_,
                                streams_.terminal(), [this] { return pump(); });
        }
        services.scramble_process_ids(request.date_shift != Duration{});
        if (streams_.terminal() >= 0) services.session.take_control_of(streams_.terminal());
        set_priority();
        Spawned spawned = spawn(request, services.setup, folder_, streams_);
        tree_.set_main(spawned.process);
        notifications_ = Notifications(std::move(spawned.listener));
    }

    /// False if the judge has gone.
    bool watch() {
        while (!ending_ && !tree_.empty() && !needs_prompt_jail()) {
            set_priority();
            if (!wait_and_serve()) return false;
            const bool tick_is_due = real_time() >= last_tick_ + tick();
            const bool worth_a_look = !std::exchange(just_answered_, false) && may_be_still();
            if (!ending_ && !tree_.empty() && (tick_is_due || worth_a_look)) inspect(tick_is_due);
        }
        return true;
    }

    /// In virtual time, frames come to be timed in real time at the first wait that cannot be skipped.
    bool needs_prompt_jail() const {
        return services_.setup.gives_way && (times_frames() || services_.cpu_share.is_starved());
    }

    Transcript finish() {
        const std::optional<int> status = tree_.main_status();
        tree_.kill_all();
        services_.cpu_share.add_served(budget_.note_cpu(tree_.reaped_cpu()));
        services_.cpu_share.add_elapsed(real_time() - last_tick_);
        pump();
        transcript_.peak_memory = std::max(transcript_.peak_memory, tree_.reaped_peak());
        // What slipped between two ticks counts all the same.
        if (transcript_.peak_memory > request_.limits.memory) end(Ending::memory_limit);
        if (services_.scratch->overflowed()) end(Ending::scratch_limit);
        if (!ending_) ending_ = budget_.exceeded();

        if (status != 0) services_.require_no_oom_kill();
        if (status) transcript_.code = WIFEXITED(*status) ? WEXITSTATUS(*status) : WTERMSIG(*status);
        transcript_.ending = ending_.value_or(status && WIFEXITED(*status) ? Ending::exited : Ending::signalled);
        transcript_.cpu = budget_.cpu();
        transcript_.wall = real_time() - started_;
        transcript_.met_scratch_limit = services_.scratch->full();
        streams_.finish(transcript_);
        if (!streams_.over_limit()) transcript_.recording = budget_.take_recording();
        if (timekeeper_ && !timekeeper_->is_exact()) transcript_.recording.exact = false;
        if (request_.collect_files && !ending_) transcript_.files = collect_files(folder_, request_.limits.output);
        return std::move(transcript_);
    }

private:
    bool has_namespaces() const { return services_.setup.level == SandboxLevel::namespaces; }

    Duration tick() const { return timekeeper_ || !has_namespaces() ? short_tick : long_tick; }

    bool may_be_still() const { return tree_.main_status() || (timekeeper_ && timekeeper_->has_deadlines()); }

    /// In real time a frame is dated when it is read, so one that is read late would seem to be shown too briefly.
    bool times_frames() const { return streams_.terminal() >= 0 && !(timekeeper_ && timekeeper_->is_exact()); }

    void set_priority() {
        if (services_.setup.gives_way) {
            services_.session.keep_patient();
        } else if (times_frames() && !std::exchange(is_prompt_, true)) {
            make_thread_prompt();
        }
    }

    void end(Ending ending) {
        if (!ending_) ending_ = ending;
    }

    bool wait_and_serve() {
        watches_ = {{judge_socket, POLLIN, 0},
                    {services_.child_signals.get(), POLLIN, 0},
                    {listening_ ? notifications_.descriptor() : -1, POLLIN, 0}};
        const auto own_watches = static_cast<std::ptrdiff_t>(watches_.size());
        const bool gathers = std::exchange(gathers_next_, false);
        if (!gathers) streams_.add_watches(watches_);

        Duration patience = std::max(last_tick_ + tick() - real_time(), Duration{});
        if (may_be_still()) patience = std::min(patience, next_look_);
        if (gathers) patience = std::min(patience, gathering_time);
        const timespec timeout{0, patience.count()};
        const int ready = ::ppoll(watches_.data(), watches_.size(), &timeout, nullptr);
        next_look_ = ready > 0 ? first_look : std::min(next_look_ * 3 / 2, tick());

        if (watches_[0].revents != 0) return false;
        const auto is_ready = [](const pollfd& watch) { return watch.revents != 0; };
        if (gathers || std::any_of(watches_.begin() + own_watches, watches_.end(), is_ready)) {
            pump();
        } else if (timekeeper_) {
            timekeeper_->note_streams(false, false);
        }
        if (watches_[1].revents != 0) tree_.reap();
        if ((watches_[2].revents & POLLHUP) != 0) listening_ = false;
        if ((watches_[2].revents & POLLIN) != 0) {
            if (const std::optional<StoppedCall> call = notifications_.next()) decide(*call);
        }
        return true;
    }

    /// True if anything moved.
    bool pump() {
        const Streams::Traffic traffic = streams_.pump();
        const Duration now = real_time();
        budget_.add_real_time(now - std::exchange(last_pump_, now));
        // The work since the last look was done while the screen before these bytes was showing.
        if (timekeeper_ && !traffic.terminal.empty() && now - last_census_ > 1ms && !tree_.empty()) take_census();
        budget_.add_terminal_bytes(traffic.terminal);
        if (timekeeper_) timekeeper_->note_streams(traffic.any, !traffic.terminal.empty());
        budget_.renew(traffic.driver_lines);
        // A terminal has to be read at once, since it matters when something was shown.
        gathers_next_ = traffic.driver_lines > 0 && !timekeeper_ && streams_.any_terminal() < 0;
        if (streams_.has_enough()) end(Ending::enough_output);
        if (streams_.over_limit()) end(Ending::output_limit);
        return traffic.any;
    }

    void decide(const StoppedCall& call) {
        if (is_group_change(call)) {
            if (group_stays_inside(call)) return notifications_.let_through(call);
            notifications_.answer(call, -EPERM);
        } else if (is_signal(call)) {
            if (signal_stays_inside(call, tree_.census())) return notifications_.let_through(call);
            notifications_.answer(call, -ESRCH);
        } else if (is_timer_call(call)) {
            timekeeper_->take_timer_call(call, take_census());
        } else {
            timekeeper_->take(call);
            just_answered_ = !timekeeper_->holds(call.thread);
        }
    }

    Census take_census() {
        Census census = tree_.census();
        last_census_ = real_time();
        const Duration work = budget_.note_cpu(census.cpu);
        services_.cpu_share.add_served(work);
        if (work > 0s) stillness_ = {};
        if (timekeeper_) timekeeper_->note_work(work);
        return census;
    }

    void inspect(bool tick_is_due) {
        const Census census = take_census();
        // The first process may have ended just because a fork was refused.
        const std::size_t most_threads = census.threads.size() + (tree_.main_status() ? 1 : 0);
        if (most_threads >= request_.limits.processes) transcript_.met_process_limit = true;
        if (census.threads.size() > request_.limits.processes && !has_namespaces()) end(Ending::process_limit);
        Duration real_sleep{};
        if (tick_is_due) {
            const Duration now = real_time();
            // A supervisor that was kept from running does not know what happened meanwhile.
            if (census.asleep) real_sleep = std::min(now - last_tick_, 2 * tick());
            services_.cpu_share.add_served(real_sleep);
            services_.cpu_share.add_elapsed(now - std::exchange(last_tick_, now));
            check_resources(census);
        }
        timekeeper_ ? keep_virtual_time(census, tick_is_due, real_sleep) : keep_real_time(census, real_sleep);
        if (!ending_) ending_ = budget_.exceeded();
    }

    void check_resources(const Census& census) {
        const std::size_t memory =
            census.resident > request_.limits.memory ? ProcessTree::memory(census) : census.resident;
        transcript_.peak_memory = std::max(transcript_.peak_memory, memory);
        if (memory > request_.limits.memory) end(Ending::memory_limit);
        if (services_.scratch->overflowed()) end(Ending::scratch_limit);
    }

    /// Whether the run can go no further by itself. All that it has written is read by then.
    bool is_still(const Census& census) {
        if (!census.asleep) return false;
        // Reading may free a thread that a full pipe had blocked, so it comes before the second look.
        if (pump()) {
            next_look_ = {};
            return false;
        }
        const bool lone_sleeper = timekeeper_ && census.threads.size() == 1 && timekeeper_->holds(census.threads[0].id);
        return (lone_sleeper || tree_.still_as(census)) && !notifications_.pending();
    }

    void keep_virtual_time(const Census& census, bool tick_is_due, Duration real_sleep) {
        if (!is_still(census)) return timekeeper_->accompany(census, tick_is_due);
        if (timekeeper_->wake_any_ready(census)) return;
        if (tree_.main_status()) return tree_.kill_all();
        if (timekeeper_->skip(census)) return;
        if (tick_is_due && !timekeeper_->sit_out(census, real_sleep)) end(Ending::blocked);
    }

    void keep_real_time(const Census& census, Duration real_sleep) {
        budget_.add_real_sleep(real_sleep);
        stillness_ += real_sleep;
        if (request_.clock == Clock::real_unless_idle && stillness_ >= stillness_before_idle) end(Ending::idle);
        if (pump()) stillness_ = {};
        if (tree_.main_status() && is_still(census)) tree_.kill_all();
    }

    const Request& request_;
    Services& services_;
    const std::string& folder_;
    Streams streams_;
    Notifications notifications_{Descriptor()};
    ProcessTree tree_;
    Budget budget_;
    std::optional<Timekeeper> timekeeper_;

    Transcript transcript_;
    std::optional<Ending> ending_;
    std::vector<pollfd> watches_;
    bool is_prompt_ = false;
    bool listening_ = true;
    bool gathers_next_ = false;
    /// A thread has been sent on its way, so the run is not still.
    bool just_answered_ = false;

    Duration started_ = real_time();
    Duration last_tick_ = started_;
    Duration last_pump_ = started_;
    Duration last_census_ = started_;
    Duration next_look_ = first_look;
    /// Real time for which nothing has run.
    Duration stillness_{};
};

}  // namespace

std::optional<Reply> run(const Request& request, Services& services) {
    try {
        Run run(request, services);
        if (!run.watch()) return std::nullopt;
        Transcript transcript = run.finish();
        return run.needs_prompt_jail() ? Reply{.needs_prompt_jail = true} : Reply{.transcript = std::move(transcript)};
    } catch (const ArgumentsTooLong&) {
        return Reply{.transcript = {.ending = Ending::arguments_too_long}};
    }
}

}  // namespace golfjudge::supervisor
