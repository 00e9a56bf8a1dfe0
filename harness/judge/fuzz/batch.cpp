#include "harness/judge/fuzz/batch.hpp"

#include <algorithm>

#include "harness/judge/fuzz/deadline.hpp"
#include "harness/judge/run/observe.hpp"
#include "harness/judge/suite/repeats.hpp"

namespace golfjudge {
namespace {

using namespace std::chrono_literals;

/// After so many failures that only a warm run shows, the rest of the batch runs cold.
constexpr int most_false_alarms = 3;
constexpr std::size_t most_unchecked_bytes = 1 << 20;

class Batch {
public:
    Batch(JudgeContext& context, const IoConvention& convention, const BatchStops& stops)
        : context_(context),
          convention_(convention),
          stop_(stops.called_off),
          deadline_(stops.deadline),
          either_(stop_, deadline_) {}

    void run_cold(std::span<const Input> cases) {
        while (!cases.empty() && goes_on()) {
            std::size_t done = 1;
            if (context_.challenge.runs_programs()) {
                done = run_cold_then_check(cases);
            } else {
                run_one_cold(cases.first(1));
            }
            cases = cases.subspan(done);
        }
    }

    /// One process of a host's reference then answers for the cold case and the warm ones alike.
    void prepare_checks(std::span<const Input> cases) const {
        context_.challenge.prepare_warm_checks(cases, either_.token());
    }

    void run_warm(std::span<const Input> cases) {
        while (!cases.empty() && goes_on()) {
            if (cases.size() == 1 || false_alarms_ >= most_false_alarms) return run_cold(cases);
            const std::span<const Input> part = cases.first(std::min(cases.size(), most_at_once()));
            const std::shared_ptr<const ProcessOutput> process = run_together(part);
            const Ending ending = process->transcript.ending;
            const bool cut_short =
                convention_.channel == OutputChannel::standard_error && process->size() >= kept_of_standard_error;
            if (cut_short || ending == Ending::output_limit || ending == Ending::memory_limit) {
                // These limits are meant for one case, not for the sum of many.
                run_warm(part.first(part.size() / 2));
                cases = cases.subspan(part.size() / 2);
                continue;
            }
            pace_ = process->transcript.wall / std::max<std::ptrdiff_t>(1, std::ssize(process->cases));
            const std::span<const Input> judged = judge_together(part, *process);
            cases = cases.subspan(judged.size());
        }
    }

    BatchOutcome outcome;
    /// How many cases have passed their checks, and are not yet counted in the outcome.
    std::size_t checked_ahead = 0;

private:
    bool goes_on() const { return !outcome.rejection && !deadline_.stop_requested(); }

    /// A warm run that the deadline cuts short is lost, so a slow program gets two seconds' worth of cases at a time.
    /// A function gets them all, since it has to be right on the same calls in one process whatever the machine's
    /// speed.
    std::size_t most_at_once() const {
        if (convention_.invocation.is_called()) return SIZE_MAX;
        return std::max<std::size_t>(2, 2s / std::max<Duration>(pace_, 1us));
    }

    /// The challenge's checks of the first of `runs`, as far as it gets without a fault and before the deadline.
    std::vector<Check> checks_of(std::span<const Input> cases, std::span<const CaseRun> runs) const {
        std::vector<Check> checks;
        try {
            while (checks.size() < runs.size() && (checks.empty() || !checks.back().fault)) {
                std::vector<Check> more = check_outputs_warm(context_, convention_, cases.subspan(checks.size()),
                                                             runs.subspan(checks.size()), either_.token());
                if (more.empty()) break;
                std::ranges::move(more, std::back_inserter(checks));
            }
        } catch (const Interrupted&) {
            if (!deadline_.stop_requested()) throw;
        } catch (const JudgeError&) {
            // The case after these is checked by itself, and shows the trouble again unless an earlier one fails.
            return checks;
        }
        return checks;
    }

    /// Returns the cases that are done with.
    std::span<const Input> judge_together(std::span<const Input> cases, const ProcessOutput& process) {
        std::vector<Check> checks;
        if (context_.challenge.runs_programs()) {
            std::vector<CaseRun> runs;
            for (std::size_t i = 0; i < std::min(cases.size(), process.cases.size()); ++i)
                runs.push_back({&process, &process.cases[i]});
            checks = checks_of(cases, runs);
            cases = cases.first(std::min(cases.size(), checks.size() + (deadline_.stop_requested() ? 0 : 1)));
            if (cases.empty()) return cases;
        }
        checked_ahead = checks.size();
        RunResult run = assess(context_, convention_, cases, process, checks);
        checked_ahead = 0;
        keep(cases, run);
        if (!run.rejection) return cases;
        confirm(cases.subspan(run.passes.size(), 1), std::move(*run.rejection));
        return cases.first(run.passes.size() + 1);
    }

    /// Runs half a second's worth of cases before it checks any, so that a host's programs get them together. Returns
    /// how many are done with.
    std::size_t run_cold_then_check(std::span<const Input> cases) {
        std::vector<std::shared_ptr<const ProcessOutput>> processes;
        std::vector<CaseRun> runs;
        Duration spent{};
        std::size_t bytes = 0;
        for (const Input& input : cases) {
            if (!convention_.invocation.can_deliver(input) || spent > 500ms || bytes > most_unchecked_bytes) break;
            const ProcessOutput& process =
                *processes.emplace_back(context_.run(convention_.invocation, {&input, 1}, {.stop = stop_}));
            if (process.cases.empty() || process.timed_out()) break;
            runs.push_back({&process, process.cases.data()});
            spent += process.transcript.wall;
            bytes += process.size();
            if (deadline_.stop_requested()) break;
        }
        if (processes.empty()) {
            ++outcome.cases;
            return 1;
        }
        const std::vector<Check> checks = checks_of(cases, runs);
        for (std::size_t i = 0; i < processes.size() && !outcome.rejection; ++i) {
            // A case that hangs is a finding even after the deadline.
            const bool hangs = processes[i]->timed_out();
            const bool is_checked = i < checks.size();
            if (!is_checked && !hangs && deadline_.stop_requested()) {
                if (!processes.back()->timed_out()) break;
                ++outcome.cases;
                continue;
            }
            const std::span<const Input> one = cases.subspan(i, 1);
            RunResult run = assess(context_, convention_, one, *processes[i],
                                   is_checked ? std::span(checks).subspan(i, 1) : std::span<const Check>());
            if (run.rejection) keep_for_other_conventions(context_, convention_, *run.rejection, processes[i]);
            note_cold(one, std::move(run));
        }
        return processes.size();
    }

    void run_one_cold(std::span<const Input> one) {
        if (!convention_.invocation.can_deliver(one[0])) return void(++outcome.cases);
        note_cold(one, run_and_assess(context_, convention_, one, {.stop = stop_}));
    }

    void note_cold(std::span<const Input> one, RunResult run) {
        keep(one, run);
        ++outcome.cold_cases;
        warm_limit_ = std::max(warm_limit_, 10 * run.cost);
        if (pace_ == Duration{}) pace_ = std::max(run.cost - 2 * context_.entry.language->start_up, run.cost / 32);
        if (run.rejection) fail(std::move(*run.rejection));
    }

    /// A warm run may be long, so unlike a cold one it ends at the deadline.
    std::shared_ptr<const ProcessOutput> run_together(std::span<const Input> cases) {
        return context_.run(convention_.invocation, cases, {.cpu = warm_limit_, .warm = true, .stop = either_.token()});
    }

    void confirm(std::span<const Input> suspect, Rejection warm) {
        run_one_cold(suspect);
        if (outcome.rejection) return;
        if (convention_.invocation.is_called()) {
            // A function has to be right on many calls in one process, so the same calls in a fresh one count as cold.
            outcome.rejection = try_inputs(context_, convention_, warm.inputs, true, {.stop = stop_});
            if (!outcome.rejection && !warm.timed_out) outcome.rejection = std::move(warm);
            return;
        }
        const std::size_t tries = warm.timed_out ? 0 : repeats::tries_to_see_again(context_.may_be_random());
        for (std::size_t i = 0; i < tries && !outcome.rejection; ++i)
            outcome.rejection = run_and_assess(context_, convention_, suspect, {.stop = stop_}).rejection;
        ++false_alarms_;
    }

    void keep(std::span<const Input> cases, const RunResult& run) {
        outcome.cases += run.passes.size();
        outcome.traits.add(cases, run.passes);
    }

    void fail(Rejection rejection) {
        ++outcome.cases;
        outcome.rejection = std::move(rejection);
    }

    JudgeContext& context_;
    const IoConvention& convention_;
    std::stop_token stop_;
    std::stop_token deadline_;
    EitherStop either_;
    /// About how long a case takes in a warm run.
    Duration pace_{};
    /// Short, so that a case which hangs is passed on to a cold run before the deadline comes.
    Duration warm_limit_ = 500ms;
    int false_alarms_ = 0;
};

}  // namespace

bool can_run_warm(JudgeContext& context, const IoConvention& convention) {
    // Files and the exit status belong to a whole process, and cannot be told apart by case.
    const bool needs_own_process = convention.channel == OutputChannel::file ||
                                   (convention.answers_by_ending() && !convention.invocation.is_called());
    return !needs_own_process && !convention.invocation.layout->fits &&
           context.runner.can_run_warm(convention.invocation, context.stop);
}

BatchOutcome run_batch(JudgeContext& context, const IoConvention& convention, const std::vector<Input>& cases,
                       bool warm, const BatchStops& stops) {
    Batch batch(context, convention, stops);
    const std::span<const Input> all = cases;
    const std::size_t cold = warm ? std::min<std::size_t>(1, all.size()) : all.size();
    try {
        if (warm) batch.prepare_checks(all);
        batch.run_cold(all.first(cold));
        batch.run_warm(all.subspan(cold));
    } catch (const Interrupted&) {
        return std::move(batch.outcome);
    } catch (const JudgeError& error) {
        throw BatchError(error, batch.outcome.cases + batch.checked_ahead);
    }
    return std::move(batch.outcome);
}

}  // namespace golfjudge
