#include "harness/runner/supervisor/services.hpp"

#include <sys/mman.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <csignal>

#include "harness/runner/supervisor/system.hpp"

namespace golfjudge::supervisor {
namespace {

long oom_kills() {
    constexpr std::string_view label = "\noom_kill ";
    const std::string counters = read_proc("/proc/vmstat");
    const std::size_t line = counters.find(label);
    return line == std::string::npos ? 0 : std::strtol(&counters[line + label.size()], nullptr, 10);
}

}  // namespace

Services::Services(const JailSetup& jail, Session own_session)
    : setup(jail),
      session(std::move(own_session)),
      scratch(make_scratch(jail)),
      random_(real_time().count()),
      oom_kills_(oom_kills()) {
    if (::access("/proc/thread-self/children", R_OK) != 0) throw_errno("list child processes in /proc");

    sigset_t signals;
    ::sigemptyset(&signals);
    ::sigaddset(&signals, SIGCHLD);
    ::sigprocmask(SIG_BLOCK, &signals, nullptr);
    child_signals.reset(checked(::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), "watch child processes"));

    void* page = ::mmap(nullptr, sizeof(ClockPage), PROT_READ | PROT_WRITE, MAP_SHARED, clock_page_file, 0);
    if (page == MAP_FAILED) throw_errno("map the clock");
    clock_page = static_cast<ClockPage*>(page);

    if (jail.level == SandboxLevel::namespaces) {
        last_process_id_.reset(::open("/proc/sys/kernel/ns_last_pid", O_WRONLY | O_CLOEXEC));
    }
}

void Services::require_no_oom_kill() const {
    if (oom_kills() != oom_kills_) throw JudgeError("the machine ran out of memory: give a lower -j or --memory-limit");
}

void Services::scramble_process_ids(bool is_repeat) {
    const std::string id = std::to_string(10000 + random_() % 10000);
    if (last_process_id_ && ::pwrite(last_process_id_.get(), id.data(), id.size(), 0) < 0) last_process_id_.reset();
    if (last_process_id_ || !is_repeat) return;
    for (auto count = random_() % 4; count > 0; --count) {
        const pid_t child = ::fork();
        if (child == 0) ::_exit(0);
        if (child > 0) ::waitpid(child, nullptr, 0);
    }
}

}  // namespace golfjudge::supervisor
