#include "harness/session/installer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>
#include <algorithm>
#include <chrono>
#include <iterator>
#include <set>

#include "harness/core/error.hpp"
#include "harness/core/text.hpp"
#include "harness/languages/packages.hpp"
#include "harness/process/child.hpp"

namespace golfjudge {
namespace {

using Words = std::vector<std::string>;

Words joined(Words first, const Words& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

Launch launch_of(const Words& command) {
    const auto program = find_on_path(command.front());
    if (!program)
        throw JudgeError(fmt::format("cannot run {}: {} is not on PATH", command_line(command), command.front()));
    Launch launch{.program = *program, .arguments = {command.begin() + 1, command.end()}};
    for (char** variable = environ; *variable != nullptr; ++variable) launch.environment.emplace_back(*variable);
    return launch;
}

/// What a query prints. Nothing if its program is missing.
std::string answer_to(const Words& query) {
    return find_on_path(query.front()) ? capture(launch_of(query), "", std::chrono::minutes(1)).out : "";
}

bool apt_has_installed(const std::string& package) {
    return answer_to({"dpkg-query", "--show", "--showformat=${db:Status-Status}", package}) == "installed";
}

bool apt_offers(const std::string& package) { return !answer_to({"apt-cache", "show", package}).empty(); }

bool is_found(const Language& language, const Installation& installation) {
    try {
        find_toolchain(language, installation);
        return true;
    } catch (const JudgeError&) {
        return false;
    }
}

/// Debian's packages come first, unless this release lacks them and conda-forge has the language.
bool comes_from_apt(const Packages& packages) {
    if (packages.apt.empty() || !find_on_path("apt-get")) return false;
    return packages.conda.empty() || !find_on_path("micromamba") || std::ranges::all_of(packages.apt, apt_offers);
}

Words micromamba_command(const Language& language, const Packages& packages, const Installation& installation) {
    if (!find_on_path("micromamba")) {
        throw JudgeError(fmt::format("{} comes from conda-forge, but micromamba is not on PATH", language.title));
    }
    const auto folders = interpreter_folders(installation);
    if (folders.empty()) throw InputError(fmt::format("{} needs one of interpreter_folders to go in", language.title));
    return joined({"micromamba", "create", "--yes", "--prefix", conda_prefix(language, folders.front()),
                   "--override-channels", "--channel", "conda-forge"},
                  packages.conda);
}

}  // namespace

InstallPlan plan_installation(const Config& config, const std::vector<std::string>& names) {
    const Languages languages(config.language_folders);
    const auto installations = installations_by_name(config, languages);
    InstallPlan plan;
    std::set<std::string> planned;
    std::set<std::string> from_apt;
    for (const std::string& name : names) {
        const Language& language = languages.require(name);
        if (!planned.insert(language.name).second) continue;
        const Installation& installation = installations.at(language.name);
        const Packages packages = packages_of(language);
        const std::string steps = manual_steps(language, installation);
        const bool found = is_found(language, installation);
        // A clone may be there without the packages that it needs.
        if (found && steps.empty()) continue;
        if (!found && !steps.empty()) plan.left_to_do.push_back(fmt::format("{}: {}", language.title, steps));

        if (comes_from_apt(packages)) {
            std::ranges::remove_copy_if(packages.apt, std::inserter(from_apt, from_apt.end()), apt_has_installed);
        } else if (!packages.conda.empty()) {
            if (!found) plan.commands.push_back(micromamba_command(language, packages, installation));
        } else if (!packages.apt.empty() && !found) {
            plan.left_to_do.push_back(fmt::format("{}: this machine has no apt, so install what Debian calls {}",
                                                  language.title, fmt::join(packages.apt, ", ")));
        }
    }
    if (!from_apt.empty()) {
        const Words apt = ::geteuid() == 0 ? Words{"apt-get"} : Words{"sudo", "apt-get"};
        const Words install = joined(apt, {"install", "--yes", "--no-install-recommends"});
        plan.commands.insert(plan.commands.begin(),
                             {joined(apt, {"update"}), joined(install, Words(from_apt.begin(), from_apt.end()))});
    }
    return plan;
}

std::string command_line(const std::vector<std::string>& command) {
    Words words;
    std::ranges::transform(command, std::back_inserter(words), shell_quoted);
    return fmt::format("{}", fmt::join(words, " "));
}

void carry_out(const InstallPlan& plan) {
    for (const Words& command : plan.commands) {
        Launch launch = launch_of(command);
        launch.descriptors = {STDIN_FILENO, STDERR_FILENO, STDERR_FILENO};
        launch.apart = Apart::not_at_all;
        Child child(launch);
        std::optional<int> status;
        while (!status) status = child.wait_for(std::chrono::minutes(1));
        if (*status != 0) throw JudgeError(fmt::format("this command failed: {}", command_line(command)));
    }
}

}  // namespace golfjudge
