#include "harness/runner/supervisor/confinement.hpp"

#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "harness/runner/supervisor/system.hpp"

namespace golfjudge::supervisor {
namespace {

constexpr unsigned long proc_flags = MS_NOSUID | MS_NODEV | MS_NOEXEC;

void give_up_root() {
    checked(::setgroups(0, nullptr), "leave root's groups");
    checked(::setresgid(nobody, nobody, nobody), "change to the group nobody");
    checked(::setresuid(nobody, nobody, nobody), "change to the user nobody");
    // Changing user has made /proc/self root's.
    checked(::prctl(PR_SET_DUMPABLE, 1), "own /proc/self");
}

/// A user namespace for each jail also gives each its own count of processes.
void enter_namespaces() {
    const std::string user = "1000 " + std::to_string(::geteuid()) + " 1";
    const std::string group = "1000 " + std::to_string(::getegid()) + " 1";
    checked(::unshare(CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID), "make a user namespace");
    if (!write_proc("/proc/self/setgroups", "deny") || !write_proc("/proc/self/uid_map", user) ||
        !write_proc("/proc/self/gid_map", group)) {
        throw_errno("map a user into the namespace");
    }
    if (const pid_t inner = checked(::fork(), "enter the pid namespace"); inner > 0) {
        ::close(judge_socket);
        ::waitpid(inner, nullptr, 0);
        ::_exit(0);
    }
    // Not hidepid=invisible, which spares members of root's group.
    checked(::mount("proc", "/proc", "proc", proc_flags, "hidepid=ptraceable"), "mount /proc");
}

/// The same for every host, as far as its hard limit allows.
void set_soft_limit(decltype(RLIMIT_STACK) resource, rlim_t value) {
    rlimit limit{};
    checked(::getrlimit(resource, &limit), "read a resource limit");
    limit.rlim_cur = std::min(value, limit.rlim_max);
    checked(::setrlimit(resource, &limit), "set a resource limit");
}

}  // namespace

Session confine(const JailSetup& setup) {
    const bool is_root = ::geteuid() == 0;
    // The kernel lets a user namespace mount /proc only where a whole one is mounted already.
    if (is_root && setup.level == SandboxLevel::namespaces) {
        checked(::mount("proc", "/proc", "proc", proc_flags, nullptr), "mount /proc");
    }
    if (is_root && setup.level != SandboxLevel::none) give_up_root();
    // If memory runs out all the same, the kernel should pick an entry and not the host's work.
    write_proc("/proc/self/oom_score_adj", "1000");
    if (setup.level == SandboxLevel::namespaces) enter_namespaces();
    Session session(setup.gives_way);

    checked(::chdir("/"), "leave the host's folder");
    ::umask(022);
    // A debugger or setarch -R turns address randomisation off for all descendants, and repeats would then be alike.
    ::personality(static_cast<unsigned long>(::personality(0xFFFFFFFF) & ~ADDR_NO_RANDOMIZE));
    const rlimit no_core_dumps{0, 0};
    checked(::setrlimit(RLIMIT_CORE, &no_core_dumps), "turn off core dumps");
    set_soft_limit(RLIMIT_STACK, 8 << 20);
    set_soft_limit(RLIMIT_NOFILE, 1024);
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
    checked(::prctl(PR_SET_DUMPABLE, 0), "hide the supervisor's memory");
    checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
    if (!setup.base_filter.empty()) checked(load_filter(setup.base_filter, 0), "load a seccomp filter");
    return session;
}

long load_filter(std::string_view program, unsigned flags) {
    const sock_fprog filter{static_cast<unsigned short>(program.size() / sizeof(sock_filter)),
                            reinterpret_cast<sock_filter*>(const_cast<char*>(program.data()))};
    return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter);
}

}  // namespace golfjudge::supervisor
