#include "harness/runner/jail.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <algorithm>

#include "harness/core/error.hpp"
#include "harness/core/files.hpp"
#include "harness/core/scheduling.hpp"
#include "harness/core/socket_pair.hpp"
#include "harness/core/text.hpp"
#include "harness/runner/interruption.hpp"
#include "harness/runner/shim/virtual_time.h"
#include "harness/runner/system_view.hpp"

namespace golfjudge {
namespace fs = std::filesystem;

namespace {

constexpr std::chrono::seconds patience_at_exit(10);

struct Plan {
    Launch launch;
    JailSetup setup;
};

Plan plan_with_namespaces(const Sandbox& sandbox, const fs::path& box, const std::vector<fs::path>& folders,
                          const fs::path& own_folder) {
    const std::optional<fs::path> bubblewrap = find_on_path("bwrap");
    if (!bubblewrap) throw JudgeError("bwrap is not installed (apt-get install bubblewrap)");

    const fs::path programs = "/run/golfjudge";
    Plan plan{{*bubblewrap}, sandbox.common_setup()};
    plan.setup.box = "/box";
    plan.setup.shim = programs / shim_name;
    plan.setup.clock_page = "/run/clock";
    // The working folder would hide a runtime that the host keeps under /tmp.
    const bool tmp_is_taken =
        std::ranges::any_of(folders, [](auto& path) { return path.native().starts_with("/tmp/"); });
    plan.setup.scratch = tmp_is_taken ? "/scratch" : "/tmp";

    std::vector<Mount> mounts = {
        {box, plan.setup.box}, {sandbox.programs(), programs}, {own_folder / "clock", plan.setup.clock_page}};
    for (const fs::path& folder : folders) mounts.push_back({folder, folder});
    plan.launch.arguments = bubblewrap_options(mounts);
    plan.launch.arguments.push_back(programs / supervisor_name);
    return plan;
}

Plan plan_in_place(const Sandbox& sandbox, const fs::path& box, const std::vector<fs::path>& folders,
                   const fs::path& own_folder) {
    Plan plan{{sandbox.programs() / supervisor_name}, sandbox.common_setup()};
    JailSetup& setup = plan.setup;
    setup.box = box;
    setup.shim = sandbox.programs() / shim_name;
    setup.clock_page = own_folder / "clock";
    setup.scratch = own_folder / "scratch";
    setup.readable = {setup.box, setup.shim, setup.clock_page};
    setup.readable.insert(setup.readable.end(), system_paths().begin(), system_paths().end());
    setup.readable.insert(setup.readable.end(), folders.begin(), folders.end());

    const bool changes_user = ::geteuid() == 0 && setup.level == SandboxLevel::landlock;
    if (::mkdir(setup.scratch.c_str(), 0700) != 0 ||
        (changes_user && ::chown(setup.scratch.c_str(), nobody, nobody) != 0)) {
        throw_errno("make " + setup.scratch);
    }
    return plan;
}

}  // namespace

Jail::Jail(const Sandbox& sandbox, fs::path box, std::vector<fs::path> folders)
    : sandbox_(sandbox), box_(std::move(box)), folders_(std::move(folders)) {
    open(is_thread_patient());
}

void Jail::open(bool gives_way) try {
    folder_ = sandbox_.make_folder("jail");
    complaints_ = memory_file("");
    write_shared_file(folder_, {"clock", std::string(sizeof(ClockPage), '\0')});
    const Descriptor clock_page(::open((folder_ / "clock").c_str(), O_RDWR | O_CLOEXEC));
    if (!clock_page) throw_errno("open a jail's clock");
    Descriptor far_end;
    std::tie(socket_, far_end) = socket_pair();

    Plan plan = sandbox_.level() == SandboxLevel::namespaces ? plan_with_namespaces(sandbox_, box_, folders_, folder_)
                                                             : plan_in_place(sandbox_, box_, folders_, folder_);
    plan.launch.descriptors = {-1, -1, complaints_.get(), far_end.get(), clock_page.get()};
    plan.setup.gives_way = gives_way;
    if (gives_way) session_ = sandbox_.borrow_session();
    child_ = gives_way ? session_->start(plan.launch) : Child(plan.launch);
    far_end.reset();
    exchange(plan.setup, {});
    if (sandbox_.memory_cgroup()) cgroup_.emplace(*sandbox_.memory_cgroup()).take_in(child_->id());
} catch (...) {
    close();
    throw;
}

Jail::~Jail() { close(); }

Transcript Jail::run(const Request& request, const std::stop_token& stop) {
    Reply reply = run_within_memory_bound(request, stop);
    if (reply.needs_prompt_jail && !is_spent_) {
        // Only root could give these processes their priority back.
        close();
        open(false);
        reply = run_within_memory_bound(request, stop);
    }
    return std::move(reply.transcript);
}

Reply Jail::run_within_memory_bound(const Request& request, const std::stop_token& stop) {
    if (!cgroup_) return exchange(request, stop);
    cgroup_->bound_for(request.limits);
    Reply reply;
    try {
        reply = exchange(request, stop);
        is_spent_ = cgroup_->has_killed();
    } catch (const JudgeError&) {
        // The supervisor takes such a kill for the machine's trouble, and may itself be the one that was killed.
        is_spent_ = cgroup_->has_killed();
        if (!is_spent_) throw;
    }
    if (is_spent_) reply.transcript.ending = Ending::memory_limit;
    return reply;
}

void Jail::dismiss() { ::shutdown(socket_.get(), SHUT_RDWR); }

template <typename Message>
Reply Jail::exchange(const Message& message, const std::stop_token& stop) {
    std::optional<Reply> reply;
    {
        const std::stop_callback on_stop(stop, [this] { dismiss(); });
        const std::stop_callback on_shutdown(sandbox_.shutdown(), [this] { dismiss(); });
        if (send(socket_.get(), message)) reply = receive<Reply>(socket_.get());
    }
    if (stop.stop_requested() || sandbox_.shutdown().stop_requested()) throw Interrupted();
    if (!reply) {
        child_->wait_for(patience_at_exit);
        ::lseek(complaints_.get(), 0, SEEK_SET);
        const std::string said(trimmed(read_descriptor(complaints_.get(), "the sandbox's messages", mebibyte)));
        throw JudgeError(said.empty() ? "the sandbox's supervisor died" : said);
    }
    if (!reply->error.empty()) throw JudgeError(reply->error);
    return std::move(*reply);
}

void Jail::close() {
    dismiss();
    if (child_) child_->wait_for(patience_at_exit);
    child_.reset();
    session_.reset();
    cgroup_.reset();
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

}  // namespace golfjudge
