#include "harness/runner/supervisor/spawn.hpp"

#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <algorithm>
#include <csignal>

#include "harness/core/socket_pair.hpp"
#include "harness/runner/descriptor_passing.hpp"
#include "harness/runner/shim/virtual_time.h"
#include "harness/runner/supervisor/confinement.hpp"
#include "harness/runner/supervisor/landlock.hpp"
#include "harness/runner/supervisor/system.hpp"

namespace golfjudge::supervisor {
namespace {

/// The two supervisor processes count against RLIMIT_NPROC too.
constexpr rlim_t supervisor_processes = 2;

/// Without a user namespace, RLIMIT_NPROC counts all of the user's processes, so it can only be a backstop for the
/// supervisor's own count. Handing forks to the supervisor is no way out: a signal would then make them fail.
rlim_t other_processes() {
    constexpr rlim_t room_for_other_runs = 1024;
    const std::string load = read_proc("/proc/loadavg");
    return std::strtoul(load.c_str() + (load.find('/') + 1), nullptr, 10) + room_for_other_runs;
}

/// All that the child needs. It shares the supervisor's memory until exec, so it allocates nothing.
struct Start {
    std::vector<char*> arguments;
    std::vector<char*> environment;
    std::array<int, 5> descriptors;
    int terminal;
    const char* folder;
    rlimit processes;
    rlimit file_size;
    std::optional<LandlockRules> landlock;
    std::string_view filter;
    Descriptor listener_out;
    /// Set by the child.
    const char* failed_step = nullptr;
    int error = 0;
};

/// Returns the listener. From Linux 5.19 a signal leaves a held call for the supervisor to end. Before that it ends the
/// call itself, and under SA_RESTART begins a sleep anew.
long load_listening_filter(std::string_view filter) {
    constexpr unsigned wait_killable = 1U << 5;
    const long listener = load_filter(filter, SECCOMP_FILTER_FLAG_NEW_LISTENER | wait_killable);
    return listener < 0 && errno == EINVAL ? load_filter(filter, SECCOMP_FILTER_FLAG_NEW_LISTENER) : listener;
}

/// Returns only on failure, with the step that failed.
const char* become_entry(const Start& start) {
    if (::setpgid(0, 0) != 0 || ::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) return "start a process group for";
    if (start.terminal >= 0 && ::tcsetpgrp(start.terminal, ::getpid()) != 0) return "give a terminal to";
    if (::chdir(start.folder) != 0) return "enter the working folder of";
    // Where the host's own limit is lower still, that one stays.
    ::setrlimit(RLIMIT_NPROC, &start.processes);
    ::setrlimit(RLIMIT_FSIZE, &start.file_size);
    if (start.landlock && !start.landlock->enforce()) return "enforce Landlock on";
    if (!start.filter.empty()) {
        const long listener = load_listening_filter(start.filter);
        if (listener < 0 || !send_descriptor(start.listener_out.get(), static_cast<int>(listener))) {
            return "load the seccomp filter of";
        }
    }
    // The sources all lie above 4, as the supervisor holds those numbers itself.
    for (int number = 0; number < static_cast<int>(start.descriptors.size()); ++number) {
        if (start.descriptors[number] >= 0 && ::dup2(start.descriptors[number], number) < 0) return "connect";
    }
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::execve(start.arguments[0], start.arguments.data(), start.environment.data());
    return "start";
}

int child_main(void* argument) {
    Start& start = *static_cast<Start*>(argument);
    start.failed_step = become_entry(start);
    start.error = errno;
    return 127;
}

/// One pass, so that what a placeholder stands for is never searched again.
std::vector<std::string> expanded(std::vector<std::string> words, const JailSetup& setup, const std::string& scratch) {
    const std::array<std::pair<std::string_view, std::string_view>, 3> meanings = {
        {{box_placeholder, setup.box}, {scratch_placeholder, scratch}, {brace_placeholder, "{"}}};
    for (std::string& word : words) {
        for (std::size_t at = word.find('{'); at != std::string::npos; at = word.find('{', at + 1)) {
            for (const auto& [placeholder, meaning] : meanings) {
                if (word.compare(at, placeholder.size(), placeholder) != 0) continue;
                word.replace(at, placeholder.size(), meaning);
                at += meaning.size() - 1;
                break;
            }
        }
    }
    return words;
}

std::vector<std::string> environment_for(const Request& request, const JailSetup& setup, const std::string& scratch) {
    std::vector<std::string> variables = {"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=" + scratch, "TMPDIR=" + scratch,
                                          "TERM=xterm-256color", "LANG=C.UTF-8"};
    for (const std::string& variable : expanded(request.environment, setup, scratch)) {
        const std::string name = variable.substr(0, variable.find('=') + 1);
        std::erase_if(variables, [&](const std::string& other) { return other.starts_with(name); });
        variables.push_back(variable);
    }
    const bool skipping = request.clock == Clock::skipping;
    if (skipping || request.unbuffered_output || request.fork_for_each_feed)
        variables.push_back("LD_PRELOAD=" + setup.shim);
    // Otherwise each copy would look up the symbols of its libraries anew.
    if (request.fork_for_each_feed) variables.insert(variables.end(), {GOLFJUDGE_FORK_VARIABLE "=1", "LD_BIND_NOW=1"});
    if (skipping) variables.push_back(GOLFJUDGE_CLOCK_VARIABLE "=" + setup.clock_page);
    if (request.unbuffered_output)
        variables.insert(variables.end(), {GOLFJUDGE_UNBUFFERED_VARIABLE "=1", "NO_COLOR=1"});
    return variables;
}

}  // namespace

Spawned spawn(const Request& request, const JailSetup& setup, const std::string& scratch, const Streams& streams) {
    std::vector<std::string> arguments = expanded(request.command, setup, scratch);
    arguments.insert(arguments.end(), request.arguments.begin(), request.arguments.end());
    std::vector<std::string> environment = environment_for(request, setup, scratch);

    const bool namespaces = setup.level == SandboxLevel::namespaces;
    const rlim_t processes = request.limits.processes + (namespaces ? supervisor_processes : other_processes());
    const rlim_t file_size = namespaces ? RLIM_INFINITY : request.limits.scratch + 1;
    Start start{.arguments = pointers_to(arguments),
                .environment = pointers_to(environment),
                .descriptors = streams.entry_ends(),
                .terminal = streams.terminal(),
                .folder = scratch.c_str(),
                .processes = {processes, processes},
                .file_size = {file_size, file_size},
                .filter = request.clock == Clock::skipping ? setup.virtual_time_filter : setup.real_time_filter};
    if (setup.level == SandboxLevel::landlock) {
        start.landlock.emplace(setup.readable, scratch, streams.any_terminal());
    }
    Descriptor listener_in;
    if (!start.filter.empty()) std::tie(listener_in, start.listener_out) = socket_pair();

    alignas(16) static std::array<char, 64 << 10> stack;
    const pid_t process = checked(
        ::clone(child_main, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &start), "start a process");
    if (start.failed_step != nullptr) {
        if (start.error == E2BIG) {
            ::waitpid(process, nullptr, 0);
            throw ArgumentsTooLong();
        }
        errno = start.error;
        throw_errno(start.failed_step + (" " + arguments[0]));
    }
    if (!listener_in) return {process};
    // If the child was killed before it could send the listener, the wait for it must end.
    start.listener_out.reset();
    Descriptor listener = receive_descriptor(listener_in.get());
    if (!listener) throw JudgeError("cannot receive a seccomp listener");
    return {process, std::move(listener)};
}

}  // namespace golfjudge::supervisor
