#include <fmt/format.h>
#include <malloc.h>
#include <condition_variable>

#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/settings.hpp"
#include "harness/cli/signals.hpp"
#include "harness/core/error.hpp"
#include "harness/runner/memory_cgroup.hpp"
#include "harness/server/site.hpp"

namespace golfjudge::cli {

int run_serve(const Options& options) {
    if (options.no_sandbox) throw InputError("serve runs the code of strangers, so it refuses --no-sandbox");
    // A heap for each of hundreds of threads would keep whatever each had once needed.
    ::mallopt(M_ARENA_MAX, 2);
    const std::stop_token interruption = catch_interruptions();
    // Read once here, so that a slip in golfjudge.toml is told before anything is made.
    session_settings(options);
    server::Listener listener = server::listen_on(options.listen.value_or("127.0.0.1:8080"));
    const std::optional<std::filesystem::path> cgroup = prepare_memory_cgroup(options.cgroup);
    const auto read_settings = [&] {
        SessionSettings settings = session_settings(options, interruption);
        // The cache of the host's programs holds hidden cases, and lies outside the folders that are kept private.
        settings.cache_file.reset();
        settings.memory_cgroup = cgroup;
        return settings;
    };
    Progress log;
    hosting::LiveContest contest(options.data.value_or("contest-data"), read_settings, log);

    const std::string url = listener.url;
    const server::HttpServer http(std::move(listener), [&](const server::HttpRequest& request) {
        return server::answer_request(contest, request, log, interruption);
    });
    print(fmt::format("{}\n", url));
    complain(fmt::format("the host's token is in {}; Ctrl-C stops the server", contest.folder.token_file().native()));
    for (const std::string& warning : contest.warnings()) complain(warning);
    server::tell_systemd_of_readiness();

    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, interruption, [] { return false; });
    return status_success;
}

}  // namespace golfjudge::cli
