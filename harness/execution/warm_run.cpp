#include "harness/execution/warm_run.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <random>

#include "harness/core/files.hpp"
#include "harness/core/text.hpp"
#include "harness/runner/shim/virtual_time.h"

namespace golfjudge {
namespace {

// Well within what a working folder holds.
constexpr std::size_t most_warm_files = 3100;
constexpr std::size_t most_warm_bytes = 4 * mebibyte;

Request joined(std::span<const Request> requests, std::string_view marker) {
    Request all{.environment = requests.front().environment, .limits = requests.front().limits};
    std::vector<Feed> feeds;
    std::size_t bytes = 0;
    for (const Request& request : requests) {
        if (all.files.size() > most_warm_files || bytes > most_warm_bytes) break;
        Feed& feed = feeds.emplace_back(Feed{request.standard_input, request.arguments});
        bytes += feed.standard_input.size();
        for (const File& file : request.files) {
            const auto named = std::ranges::find(feed.arguments, file.name);
            if (named != feed.arguments.end() && !file.name.ends_with('/')) {
                *named += std::to_string(feeds.size());
                all.files.push_back({*named, file.content});
                bytes += file.content.size();
            } else if (feeds.size() == 1) {
                all.files.push_back(file);
            }
        }
    }
    all.driver_input = encode_feeds(feeds, marker);
    return all;
}

int status_in(std::string_view line) {
    const CallResult result = decode_result(line);
    return result.value.is_integer() ? static_cast<int>(result.value.integer()) : result.error ? -1 : 0;
}

}  // namespace

std::string new_marker() {
    std::random_device random;
    return fmt::format("\x1B_{:08x}{:08x}\x1B\\", random(), random());
}

std::vector<WarmOutput> run_warm(const Executable& driver, bool forks, std::span<const Request> requests,
                                 const std::stop_token& stop) {
    const std::string marker = new_marker();
    Request request = joined(requests, marker);
    request.fork_for_each_feed = forks;
    const Transcript run = driver.run(std::move(request), stop);

    // The first line, and the output before the first marker, are about loading the program.
    const std::vector<std::string_view> lines = split(run.driver_output, '\n');
    std::vector<WarmOutput> outputs;
    std::size_t end = run.standard_output.find(marker);
    if (end != 0 || lines.size() < 2 || lines[0] != "n") return outputs;
    for (std::size_t line = 1; line + 1 < lines.size() && outputs.size() < requests.size(); ++line) {
        const std::size_t begin = end + marker.size();
        end = run.standard_output.find(marker, begin);
        if (end == std::string::npos) break;
        if (lines[line] == GOLFJUDGE_FALSE_START) continue;
        outputs.push_back({status_in(lines[line]), run.standard_output.substr(begin, end - begin)});
    }
    if (outputs.empty() && (run.ending == Ending::cpu_limit || run.ending == Ending::wall_limit))
        outputs.emplace_back();
    return outputs;
}

}  // namespace golfjudge
