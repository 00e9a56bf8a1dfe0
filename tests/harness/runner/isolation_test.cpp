// Each test aims only at a file, port or process that it has made itself.
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include "harness/core/files.hpp"
#include "tests/harness/runner/jail_test.hpp"

namespace golfjudge {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class Isolation : public JailTest {
protected:
    Isolation() {
        // Open to all, so that only the sandbox stands in the way.
        write_file(secret, "the secret");
        ::chmod(host.path().c_str(), 0777);
        ::chmod(secret.c_str(), 0666);
    }

    TemporaryFolder host;
    fs::path secret = host.path() / "secret";
};
INSTANTIATE_TEST_SUITE_P(At, Isolation, testing::Values(SandboxLevel::namespaces, SandboxLevel::landlock), level_name);

TEST_P(Isolation, HidesTheHostsFilesAndOtherEntries) {
    write_shared_file(box, {"own", "own code"});
    const fs::path other = sandbox->make_folder("box");
    write_shared_file(other, {"entry", "other code"});
    EXPECT_EQ(jail->run({.command = {"/bin/cat", secret, other / "entry", "{box}/own"}}).standard_output, "own code");
    EXPECT_EQ(jail->run({.command = {"/bin/ls", host.path()}}).standard_output, "");
}

TEST_P(Isolation, ChangesNothingOutsideItsFolder) {
    write_shared_file(box, {"own", "own code"});
    jail->run(
        {.command = {"/bin/bash", "-c",
                     R"(touch "$0/new"; for f in "$0/secret" "$1"; do echo >>"$f"; chmod 0 "$f"; rm -f "$f"; done)",
                     host.path(), "{box}/own"}});
    EXPECT_NE(python("import os, sys; os.open(sys.argv[1], os.O_ACCMODE)", {.arguments = {secret}}).code, 0);
    EXPECT_FALSE(fs::exists(host.path() / "new"));
    EXPECT_EQ(read_file(secret, 100), "the secret");
    EXPECT_EQ(fs::status(secret).permissions(), fs::perms(0666));
    EXPECT_EQ(read_file(box / "own", 100), "own code");
}

TEST_P(Isolation, PassesOnNoEnvironment) {
    ::setenv("CANARY", "sings", 1);
    jail.emplace(*sandbox, box, std::vector<fs::path>{});
    const std::string seen = bash("env; cat /proc/$PPID/environ").standard_output;
    EXPECT_THAT(seen, HasSubstr("TERM=xterm-256color"));
    EXPECT_THAT(seen, Not(HasSubstr("sings")));
}

TEST_P(Isolation, KeepsNothingBetweenRuns) {
    EXPECT_EQ(
        bash("echo 1 >a; echo 1 >$TMPDIR/b; echo 1 >/dev/shm/golfjudge-test; cat a b; mkdir -m0 c").standard_output,
        "1\n1\n");
    EXPECT_EQ(bash("ls -A . | cat - /dev/shm/golfjudge-test").standard_output, "");
    bash("chmod 500 .");
    EXPECT_EQ(bash("echo 1 >a; cat a").standard_output, "1\n");
    EXPECT_EQ(perl("print defined shmget(0, 100, 0600) ? 'made' : 'refused'").standard_output, "refused");
}

TEST_P(Isolation, HasNoNetwork) {
    const Descriptor listener(::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    ASSERT_EQ(::bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(::listen(listener.get(), 1), 0);
    ASSERT_EQ(::getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size), 0);

    EXPECT_NE(bash("echo >/dev/tcp/127.0.0.1/" + std::to_string(ntohs(address.sin_port))).code, 0);
    EXPECT_LT(::accept(listener.get(), nullptr, nullptr), 0);
}

TEST_P(Isolation, CannotReachANamedSocket) {
    const Descriptor receiver(::socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    sockaddr_un address{AF_UNIX, {}};
    const std::string path = host.path() / "socket";
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    ASSERT_EQ(::bind(receiver.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    ::chmod(path.c_str(), 0777);

    EXPECT_NE(python("import socket, sys; socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', sys.argv[1])",
                     {.arguments = {path}})
                  .code,
              0);
    char byte = 0;
    EXPECT_LT(::recv(receiver.get(), &byte, 1, 0), 0);
}

TEST_P(Isolation, CannotSignalOrInspectItsSupervisorOrTheJudge) {
    const std::string judge = std::to_string(::getpid());
    const Transcript run = bash(
        "kill -STOP $PPID; kill -KILL $PPID; prlimit --pid $PPID --nofile=1 && echo limited;"
        "for p in $PPID " +
        judge + "; do [ $p = $$ ] && continue; cat /proc/$p/{cmdline,maps}; done");
    EXPECT_EQ(run.standard_output, "");
    EXPECT_EQ(bash("echo alive").standard_output, "alive\n");
}

TEST_P(Isolation, CannotSignalAnotherProcessButCanItsOwn) {
    Child bystander({"/bin/sleep", {"20"}});
    const std::string other = std::to_string(bystander.id());
    EXPECT_EQ(
        bash("[ $$ = " + other + " ] || kill -9 " + other + "; sleep 20 & kill $!; wait $!; echo $?").standard_output,
        "143\n");
    EXPECT_FALSE(bystander.wait_for(0s));
}

TEST_P(Isolation, CannotReachItsSupervisorThroughTheirSession) {
    EXPECT_EQ(perl("setpgrp 0, getppid; kill KILL => 0; sleep 1").code, SIGKILL);
    EXPECT_EQ(bash("set -m; sleep 20 & kill -- -$!; wait $!; echo $?").standard_output, "143\n");
    // With the supervisor in the foreground, the terminal sends it SIGINT for a typed Ctrl-C, and SIGIO for input.
    const std::string through_the_terminal = R"(
import fcntl, os, signal, termios
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
os.tcsetpgrp(1, os.getppid())
fcntl.fcntl(1, fcntl.F_SETFL, os.O_ASYNC)
for step in (lambda: fcntl.fcntl(1, fcntl.F_SETSIG, signal.SIGKILL),
             *(lambda key=key: fcntl.ioctl(1, termios.TIOCSTI, key) for key in (b"\3", b"\32", b"\34", b"\n"))):
    try:
        step()
    except OSError:
        pass
os.write(2, b"done")
)";
    EXPECT_EQ(python(through_the_terminal, {.terminal = TerminalOn::standard_output}).standard_error, "done");
    EXPECT_EQ(bash("echo alive").standard_output, "alive\n");
}

TEST_P(Isolation, IsNeverRootAndHasNoCapabilities) {
    const std::string status = perl("print qq(uid $>\\n); open F, '/proc/self/status'; print <F>").standard_output;
    EXPECT_THAT(status, Not(HasSubstr("uid 0\n")));
    EXPECT_THAT(status, HasSubstr("CapEff:\t0000000000000000"));
    EXPECT_NE(bash("unshare --user true").code, 0);
}

}  // namespace
}  // namespace golfjudge
