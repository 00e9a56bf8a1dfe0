// What a Session adds for a contest: the statements, the deadline, and what a player may see of a result.
#include "harness/session/contest.hpp"

#include <set>

#include "harness/contest/secrecy.hpp"
#include "harness/core/error.hpp"
#include "harness/core/text.hpp"
#include "harness/session/replay_command.hpp"
#include "harness/session/session.hpp"

namespace golfjudge {
namespace {

/// The inputs of the host's saved counterexamples, which are as secret as the listed cases.
std::set<std::string> saved_inputs(const Engine& engine, const Challenge& challenge) {
    std::set<std::string> saved;
    for (const Counterexample& one : engine.counterexamples()) {
        if (lowercased(one.challenge) == lowercased(challenge.name()))
            saved.insert(one.inputs.begin(), one.inputs.end());
    }
    return saved;
}

/// The samples, and then the suite's generated cases if the host shows those.
std::vector<Input> open_inputs(const Engine& engine, const TestSuite& suite) {
    const Challenge& challenge = *suite.challenge;
    std::vector<Input> inputs = challenge.samples();
    if (!engine.settings.config.contest.show_generated) return inputs;
    std::set<std::string> saved;
    for (const std::string& text : saved_inputs(engine, challenge))
        saved.insert(challenge.spell(challenge.parse(text)));
    for (const Input& input : suite.cases) {
        if (!challenge.lists(input) && !saved.contains(challenge.spell(input))) inputs.push_back(input);
    }
    return inputs;
}

/// Whether the entry gives a sequence's terms up to the one that is asked for. Its output on a sample is then checked
/// against the secret cases before that sample too.
bool gives_earlier_terms(const Usage& usage) {
    return usage.output.find("first-n") != std::string::npos || usage.output.find("endless") != std::string::npos;
}

bool hides_nothing(const Engine& engine, const Challenge& challenge) {
    return !challenge.has_secret_cases() && engine.settings.config.contest.show_generated &&
           saved_inputs(engine, challenge).empty();
}

/// Runs a rejected entry again on the open inputs alone, and gives its failure there, if it has one. The first run's
/// failure cannot be shown even if its input is open: shrinking may have cut that input out of a secret one, and a
/// function's process may have read the calls that were to follow.
std::optional<Judgement> open_rejection(const Engine& engine, JudgeContext& first, const Judgement& full) {
    // A timeout has no evidence to show, and would keep a worker for the whole time limit again.
    if (!full.failure || !full.usage || full.verdict == Verdict::timeout || hides_nothing(engine, first.challenge))
        return std::nullopt;
    if (first.challenge.has_secret_cases() && gives_earlier_terms(*full.usage)) return std::nullopt;
    const std::vector<Input> inputs = open_inputs(engine, first.suite);
    if (inputs.empty()) return std::nullopt;

    // It shares the compiled entry, but remembers none of the first runs.
    JudgeContext second(first.entry, first.suite, first.time_limit, first.runner, first.workers, first.stop);
    Judgement judgement = replay(second, *full.usage, inputs, 1);
    if (!judgement.failure || judgement.verdict == Verdict::judge_error) return std::nullopt;
    shorten_inputs(*judgement.failure);
    judgement.verdict = full.verdict;
    return judgement;
}

}  // namespace

void add_contest(Results& results, const Engine& engine) {
    const ContestTerms& terms = results.settings.contest = engine.settings.config.contest.terms;
    for (const auto& [name, fingerprint] : results.settings.challenges) {
        const std::shared_ptr<const Challenge> challenge = engine.challenges.find(name);
        const HouseRules rules = challenge ? challenge->house_rules() : HouseRules{};
        if (!rules.title.empty() || !rules.statement.empty())
            results.statements.push_back({name, rules.title, rules.statement});
    }
    for (EntryResult& entry : results.entries) {
        if (entry.unranked.empty() && terms.ends && entry.submitted && *entry.submitted >= *terms.ends)
            entry.unranked = "it was submitted after the end";
    }
}

PlayerResult Session::judge_for_player(const Entry& entry, const Caller& caller) {
    const Workers::Seat seat(engine_->workers);
    std::optional<Judgement> open;
    const auto step = [&](JudgeContext& context) {
        Decision decision = golfjudge::judge(context);
        if (decision.judgement.failure) shorten_inputs(*decision.judgement.failure);
        open = open_rejection(*engine_, context, decision.judgement);
        return decision;
    };
    const EntryResult whole = engine_->decide(entry, step, Engine::Mode::fresh, caller.stop).result;
    EntryResult shown = contest::without_cases(whole);
    const std::shared_ptr<const Challenge> challenge = engine_->challenges.find(whole.challenge);
    const Judgement& full = *whole.judgement;
    if (!challenge || full.verdict == Verdict::judge_error) return {whole, shown};

    if (hides_nothing(*engine_, *challenge)) {
        shown.judgement = full;
    } else if (!full.failure) {
        // The output that is kept to show an entry at work is for a listed case, or a fixed one of a built-in
        // challenge.
        if (!challenge->has_secret_cases()) shown.judgement->sample = full.sample;
    } else if (open && shown.judgement->failure->hidden) {
        shown.judgement = std::move(open);
    }
    return {whole, shown};
}

}  // namespace golfjudge
