#include "harness/judge/fuzz/search.hpp"

#include <algorithm>

#include "harness/judge/fuzz/batch.hpp"
#include "harness/judge/fuzz/cases.hpp"
#include "harness/judge/fuzz/deadline.hpp"
#include "harness/judge/fuzz/distinct_inputs.hpp"
#include "harness/judge/suite/repeats.hpp"
#include "harness/judge/values.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t cold_batch = 4;
/// Where a host's programs are run, they need many cases at a time even if the entry does not.
constexpr std::size_t largest_cold_batch = 512;
constexpr std::size_t first_warm_batch = 128;
constexpr std::size_t largest_warm_batch = 2048;
constexpr std::size_t largest_batch_for_programs = 4096;
constexpr std::size_t largest_animated_calls = 32;
constexpr std::size_t largest_animated_batch = 1024;

/// A stretch of case numbers, and what came of it.
struct Stretch {
    std::size_t first;
    std::size_t count;
    /// False for a part of the suite that belongs to another shard. This one runs it only to compare outputs.
    bool own;
    std::vector<std::size_t> input_hashes;
    BatchOutcome outcome;
};

class Search {
public:
    Search(JudgeContext& context, const IoConvention& convention, const FuzzOptions& options, std::stop_token deadline)
        : context_(context),
          convention_(convention),
          options_(options),
          deadline_(std::move(deadline)),
          cases_(context.suite, convention.invocation.is_called() || context.may_be_random()),
          end_(std::min(options.cases.value_or(SIZE_MAX), cases_.size().value_or(SIZE_MAX))),
          warm_(can_run_warm(context, convention)) {}

    SearchOutcome run() {
        if (run_to_the_end()) {
            reached_ = end_;
            make_up_for_repeats();
        }
        found_.cases = distinct_.count();
        found_.summary.exhausted = cases_.exhausted(reached_);
        found_.has_covered_the_suite = reached_ >= cases_.opening();
        return std::move(found_);
    }

private:
    /// False after a failure or a stop.
    bool run_to_the_end() {
        for (std::vector<Stretch> wave = next_wave(); !wave.empty(); wave = next_wave()) {
            if (!run_wave(wave)) return false;
        }
        return true;
    }

    /// The number of cases that was asked for counts distinct inputs, so further ones are taken in place of those that
    /// came twice. It gives up once few of them are new.
    void make_up_for_repeats() {
        const std::size_t wanted = found_.runs;
        // Each shard goes on in its own stretch of numbers, far from those of the others.
        std::size_t next = end_ * options_.shard.index;
        for (std::size_t misses = 0; !cases_.size() && distinct_.count() < wanted && misses < first_warm_batch;) {
            const std::size_t known = distinct_.count();
            std::vector<Stretch> wave = {{next, std::min(wanted - known, first_warm_batch), true}};
            next += wave[0].count;
            if (!run_wave(wave)) return;
            misses = distinct_.count() > known ? 0 : misses + wave[0].count;
        }
    }

    /// The cuts depend on nothing but the entry and the challenge, since a function's failure may depend on the calls
    /// before it. Batches start small, so that a slow entry has finished some when the time is up.
    std::size_t size_of_next_batch() const {
        const Invocation& invocation = convention_.invocation;
        const bool runs_programs = context_.challenge.runs_programs();
        if (!warm_) return runs_programs ? std::clamp(next_ / 2, 4 * cold_batch, largest_cold_batch) : cold_batch;
        const std::size_t animated = invocation.is_called() ? largest_animated_calls : largest_animated_batch;
        // The suite is at hand, and should not have to wait for a slow generator.
        if (runs_programs && next_ < cases_.opening()) return std::min(cases_.opening() - next_, largest_warm_batch);
        // Each batch starts a host's programs anew, so there the batches grow faster and further.
        const std::size_t grown = std::max(runs_programs ? 3 * next_ : next_, first_warm_batch);
        const std::size_t largest = runs_programs ? largest_batch_for_programs : largest_warm_batch;
        return std::min(grown, invocation.is_animated() ? animated : largest);
    }

    std::vector<Stretch> next_wave() {
        std::vector<Stretch> wave;
        while (next_ < end_ && wave.size() < 8 * context_.workers.count() * (warm_ ? 1 : 4)) {
            const std::size_t size = size_of_next_batch();
            const bool own = batches_++ % options_.shard.count + 1 == options_.shard.index;
            if (own || next_ < cases_.opening()) wave.push_back({next_, std::min(size, end_ - next_), own});
            next_ += size;
        }
        return wave;
    }

    bool is_stopped() const { return deadline_.stop_requested() || context_.stop.stop_requested(); }

    /// False after a failure or a stop.
    bool run_wave(std::vector<Stretch>& wave) {
        context_.until(wave.size(), [&](std::size_t i, const std::stop_token& called_off) {
            if (!is_stopped()) run_stretch(wave[i], called_off);
            return !wave[i].outcome.rejection;
        });
        // A stop may have cut one batch short while a later one was done, and what the later one found still counts.
        return std::ranges::all_of(wave, [&](Stretch& stretch) { return merge(stretch); }) && !is_stopped();
    }

    /// Returns the inputs. Those of a host's generator come from a warm run. If something goes wrong on one that a cold
    /// run does not give, it may not even be legal, so the stretch is done again on the inputs of cold runs.
    std::vector<Input> run_inputs(Stretch& stretch, const std::stop_token& called_off) {
        const EitherStop stop(called_off, deadline_);
        std::vector<Input> inputs;
        const auto run = [&](bool warm_generator) {
            inputs = cases_.get(stretch.first, stretch.count, warm_generator, stop.token());
            stretch.outcome = run_batch(context_, convention_, inputs, warm_, {called_off, deadline_});
        };
        const auto are_true = [&](std::size_t end, std::size_t count) {
            return std::ranges::equal(cases_.get(stretch.first + end - count, count, false, called_off),
                                      std::span(inputs).subspan(end - count, count));
        };
        if (context_.challenge.runs_programs() && cases_.generates()) {
            try {
                run(true);
                const std::optional<Rejection>& rejection = stretch.outcome.rejection;
                const std::size_t cases = stretch.outcome.cases;
                if (!rejection || are_true(cases, std::min(cases, rejection->inputs.size()))) return inputs;
            } catch (const BatchError& error) {
                if (are_true(std::min(error.cases + 1, inputs.size()), 1)) throw;
            }
        }
        run(false);
        return inputs;
    }

    void run_stretch(Stretch& stretch, const std::stop_token& called_off) {
        std::vector<Input> inputs;
        try {
            inputs = run_inputs(stretch, called_off);
        } catch (const Interrupted&) {
            stretch.outcome = {};
        }
        if (!stretch.own) return;
        for (const Input& input : std::span(inputs).first(stretch.outcome.cases))
            stretch.input_hashes.push_back(hash_of(input));
        if (options_.on_progress) options_.on_progress(progress_ += stretch.outcome.cases);
    }

    /// False once there is a rejection.
    bool merge(Stretch& stretch) {
        BatchOutcome& outcome = stretch.outcome;
        for (const std::size_t hash : stretch.input_hashes) distinct_.add(hash);
        found_.runs += stretch.input_hashes.size();
        if (stretch.own) found_.summary.cold_cases += outcome.cold_cases;
        found_.rejection = std::move(outcome.rejection);
        const std::size_t next = stretch.first + outcome.cases - (found_.rejection ? 1 : 0);
        if (!has_gap_ && stretch.first < end_) reached_ = next;
        has_gap_ = has_gap_ || outcome.cases < stretch.count;

        const std::size_t known = traits_.size();
        traits_.add(outcome.traits);
        if (!found_.rejection && traits_.size() > known) found_.rejection = confirmed_conflict();
        if (found_.rejection) found_.summary.failing_case = next;
        return !found_.rejection;
    }

    std::optional<Rejection> confirmed_conflict() {
        std::optional<Rejection> conflict = traits_.conflict(context_.challenge);
        // Only a warm program's outputs may differ from cold ones through no fault of its own.
        if (!conflict || !warm_ || convention_.invocation.is_called()) return conflict;
        for (std::size_t i = 0; i < repeats::tries_to_see_again(context_.may_be_random()); ++i) {
            if (std::optional<Rejection> cold = try_inputs(context_, convention_, conflict->inputs, false)) return cold;
        }
        traits_ = {};
        return std::nullopt;
    }

    JudgeContext& context_;
    const IoConvention& convention_;
    const FuzzOptions& options_;
    std::stop_token deadline_;
    FuzzCases cases_;
    std::size_t end_;
    bool warm_;

    SearchOutcome found_;
    std::size_t next_ = 0;
    std::size_t batches_ = 0;
    /// All of this shard's cases below this number have passed.
    std::size_t reached_ = 0;
    bool has_gap_ = false;
    std::atomic<std::size_t> progress_ = 0;
    DistinctInputs distinct_;
    TraitLog traits_;
};

}  // namespace

SearchOutcome search(JudgeContext& context, const IoConvention& convention, const FuzzOptions& options,
                     const std::stop_token& deadline) {
    return Search(context, convention, options, deadline).run();
}

}  // namespace golfjudge
