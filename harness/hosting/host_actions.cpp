// What only the host may do to a LiveContest.
#include <fmt/format.h>
#include <future>

#include "harness/core/error.hpp"
#include "harness/core/files.hpp"
#include "harness/core/scheduling.hpp"
#include "harness/core/text.hpp"
#include "harness/hosting/case_files.hpp"
#include "harness/hosting/live_contest.hpp"
#include "harness/judge/suite/counterexamples.hpp"
#include "harness/session/replay_command.hpp"

namespace golfjudge::hosting {
namespace {

std::string ruling_text(std::string_view subject, bool disqualified, std::string_view reason) {
    return fmt::format("The host has {} {}{}{}", disqualified ? "disqualified" : "reinstated", subject,
                       reason.empty() ? "." : ": ", shortened(reason, 1000));
}

}  // namespace

std::shared_ptr<const Rulebook> LiveContest::read_rules() const {
    try {
        return std::make_shared<const Rulebook>(read_settings_(), folder.path());
    } catch (const InputError& error) {
        throw Refusal(Refusal::Kind::conflict, fmt::format("{}; the contest goes on as it was", error.what()));
    }
}

std::vector<std::string> LiveContest::warnings() const {
    const std::shared_ptr<const Rulebook> in_force = rules();
    std::vector<std::string> found;
    if (in_force->config.seed == Config{}.seed)
        found.emplace_back("the seed is the default, which players can guess: set `seed` in golfjudge.toml");
    for (const Hole& hole : in_force->venue.holes) {
        if (hole.challenge->samples().empty() && hole.challenge->has_secret_cases()) {
            found.push_back(fmt::format(
                "{} has no samples, so players will not see why they fail: give some of its cases \"sample\": true, or "
                "put them in data/sample",
                hole.name));
        }
    }
    constexpr std::size_t little_space = 64 * mebibyte;
    std::error_code unknown;
    if (const std::uintmax_t left = std::filesystem::space(folder.path(), unknown).available; left < little_space)
        found.push_back(fmt::format("the disk of {} has only {} MiB left", folder.path().native(), left / mebibyte));
    return found;
}

Rejudging LiveContest::rejudge(const std::optional<std::string>& hole) {
    const std::scoped_lock lock(revision_mutex_);
    const std::shared_ptr<const Rulebook> fresh = read_rules();
    const Hole* named = hole && !hole->empty() ? &fresh->hole(*hole) : nullptr;
    const auto is_chosen = [&](const Hole& one) { return hole && (named == nullptr || &one == named); };
    Rejudging rejudging{adopt(fresh, is_chosen)};
    for (const Hole& one : fresh->venue.holes) {
        try {
            if (is_chosen(one)) one.cases();
        } catch (const std::runtime_error& error) {
            rejudging.warnings.push_back(fmt::format("{}: {}", one.name, error.what()));
        }
    }
    return rejudging;
}

Rejudging LiveContest::add_case(const NewCase& added) {
    const std::scoped_lock lock(revision_mutex_);
    const std::shared_ptr<const Rulebook> before = rules();
    const Hole& hole = before->hole(added.challenge);
    try {
        if (added.output) {
            if (added.inputs.size() != 1) throw InputError("a case with an output has one input");
            ListedCase listed(hole, added.inputs.front(), *added.output);
            // A case that contradicts the others, or the reference, would stop every verdict.
            Rulebook(read_settings_(), folder.path()).hole(hole.name).cases();
            listed.keep();
        } else {
            add_counterexample(before->venue.counterexample_file, hole, added.inputs, added.same_process);
        }
    } catch (const InputError& error) {
        throw Refusal(Refusal::Kind::malformed, error.what());
    } catch (const JudgeError& error) {
        throw Refusal(Refusal::Kind::conflict, fmt::format("the case was not added: {}", error.what()));
    }
    return rejudge(hole.name);
}

FuzzFinding LiveContest::fuzz(Id id, Duration time, bool add, const std::stop_token& stop) {
    const Record record = submission(id);
    const std::shared_ptr<const Rulebook> in_force = rules();
    const Collection one{{entry_of(record, *in_force)}};
    const std::string saved_before = read_counterexample_file(in_force->venue.counterexample_file);
    const auto search = [&] {
        make_thread_patient();
        return in_force->session().fuzz(one, {.time = time, .save = add}, {.stop = stop}).entries.at(0);
    };
    FuzzFinding finding{std::async(std::launch::async, search).get()};
    const std::optional<Failure>& failure = finding.result.judgement->failure;
    if (!failure || !failure->input) return finding;
    if (!has_shortened_input(*failure))
        finding.counterexample = NewCase{record.challenge, inputs_of(*failure), failure->same_process};
    // The session saves no input that it has only inferred from the cases, since that may not be legal.
    if (add && read_counterexample_file(in_force->venue.counterexample_file) != saved_before)
        finding.rejudging = rejudge(record.challenge);
    return finding;
}

void LiveContest::disqualify_player(const Player& player, bool disqualified, std::string_view reason) {
    if (player.disqualified == disqualified) return;
    store.transaction([&] {
        store.disqualify_player(player.id, disqualified);
        store.add_notice(player.id, {.time = time_now(), .text = ruling_text("you", disqualified, reason)});
    });
    leaderboard.refresh(player.id);
    news.announce(player.id);
}

void LiveContest::disqualify_submission(Id id, bool disqualified, std::string_view reason) {
    const Record record = submission(id);
    if (record.disqualified == disqualified) return;
    store.transaction([&] {
        store.disqualify_submission(id, disqualified);
        store.add_notice(record.player,
                         {.time = time_now(),
                          .text = ruling_text(fmt::format("your submission {}", id), disqualified, reason),
                          .challenge = record.challenge,
                          .submission = id});
    });
    leaderboard.refresh(record.player, record.challenge);
    news.announce(record.player);
}

std::filesystem::path LiveContest::back_up() {
    const std::scoped_lock lock(revision_mutex_);
    std::filesystem::path file = folder.dated_path("backups", ".sqlite");
    // Under another name until it is whole, so that a backup that was cut short is never taken for a good one.
    const std::filesystem::path partial = file.parent_path() / "partial";
    std::error_code absent;
    std::filesystem::remove(partial, absent);
    try {
        store.copy_to(partial);
    } catch (...) {
        std::filesystem::remove(partial, absent);
        throw;
    }
    std::filesystem::permissions(partial, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    std::filesystem::rename(partial, file);
    return file;
}

}  // namespace golfjudge::hosting
