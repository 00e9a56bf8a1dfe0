#include "harness/process/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/process/v2/process.hpp>
#include <csignal>

#include "harness/core/error.hpp"
#include "harness/core/files.hpp"
#include "harness/core/text.hpp"

namespace golfjudge {
namespace {

namespace bp = boost::process::v2;

constexpr int max_descriptors = 8;

/// Runs between fork and exec, so it makes system calls only. Boost 1.81's own bind_fd aborts when optimised.
struct ChildSetup {
    std::array<int, max_descriptors> sources;
    int count;
    const char* const* environment;
    /// Boost reports a failed exec through a pipe whose number may be taken here, so the cause goes through this.
    int failure_pipe;
    Apart apart;

    bp::error_code on_setup(bp::posix::default_launcher& launcher, const bp::filesystem::path& /*program*/,
                            const char* const*& /*arguments*/) const {
        launcher.env = environment;
        return {};
    }

    bp::error_code on_exec_setup(bp::posix::default_launcher& /*launcher*/, const bp::filesystem::path& program,
                                 const char* const*& arguments) {
        if (apart == Apart::in_own_session) ::setsid();
        if (apart == Apart::in_own_process_group) ::setpgid(0, 0);
        sigset_t none;
        ::sigemptyset(&none);
        ::sigprocmask(SIG_SETMASK, &none, nullptr);
        for (int number = 1; number < NSIG; ++number) ::signal(number, SIG_DFL);

        // Everything moves out of the way first, as one source may hold the number that another is to get.
        const int report = ::fcntl(failure_pipe, F_DUPFD_CLOEXEC, max_descriptors);
        bool placed = ::fcntl(failure_pipe, F_SETFD, FD_CLOEXEC) == 0;
        for (int i = 0; i < count; ++i) sources[i] = ::fcntl(sources[i], F_DUPFD_CLOEXEC, max_descriptors);
        for (int i = 0; i < count; ++i) placed = placed && ::dup2(sources[i], i) == i;
        if (placed) {
            if (::close_range(count, ~0U, CLOSE_RANGE_CLOEXEC) != 0) {
                for (int other = count; other < 1024; ++other) ::fcntl(other, F_SETFD, FD_CLOEXEC);
            }
            ::execve(program.c_str(), const_cast<char* const*>(arguments), const_cast<char* const*>(environment));
        }
        const int error = errno;
        ::_exit(::write(report, &error, sizeof error) > 0 ? 127 : 126);
    }
};

/// Boost tells its context of the fork, and a plain one then allocates: in the child that could wait for ever on a lock
/// that another thread held. The child only goes on to exec, so the context has no need to know.
struct LaunchContext : boost::asio::io_context {
    LaunchContext() : io_context(1) {}
    void notify_fork(fork_event /*event*/) {}
};

struct LaunchExecutor : boost::asio::io_context::executor_type {
    explicit LaunchExecutor(LaunchContext& owner) : basic_executor_type(owner.get_executor()), owner_(&owner) {}
    // Asio copies its executors even where it moves their owners.
    LaunchExecutor(const LaunchExecutor&) = default;
    LaunchExecutor& operator=(const LaunchExecutor&) = default;

    LaunchContext& query(boost::asio::execution::context_t /*property*/) const noexcept { return *owner_; }

private:
    LaunchContext* owner_;
};

}  // namespace

struct Child::State {
    int id = -1;
    Descriptor exit_watch;
    std::optional<int> status;

    void watch_for_exit() {
        exit_watch.reset(static_cast<int>(::syscall(SYS_pidfd_open, id, 0)));
        if (!exit_watch) throw_errno("watch a helper process");
    }

    void reap() {
        int code = 0;
        while (::waitpid(id, &code, 0) < 0 && errno == EINTR) continue;
        status = code;
    }

    ~State() {
        if (id <= 0 || status) return;
        ::kill(id, SIGKILL);
        reap();
    }
};

Child::Child(const Launch& launch) : state_(std::make_unique<State>()) {
    const std::string action = "start " + launch.program.native();
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno(action);
    const Descriptor failure_reader(ends[0]);
    Descriptor failure_writer(ends[1]);
    const Descriptor nothing(::open("/dev/null", O_RDWR | O_CLOEXEC));

    std::vector<const char*> environment;
    environment.reserve(launch.environment.size() + 1);
    for (const std::string& variable : launch.environment) environment.push_back(variable.c_str());
    environment.push_back(nullptr);
    ChildSetup setup{
        {}, std::max(3, static_cast<int>(launch.descriptors.size())), environment.data(), ends[1], launch.apart};
    setup.sources.fill(nothing.get());
    for (std::size_t i = 0; i < launch.descriptors.size(); ++i) {
        if (launch.descriptors[i] >= 0) setup.sources.at(i) = launch.descriptors[i];
    }

    try {
        // A context for each launch: a shared one hangs under threads.
        LaunchContext context;
        auto process =
            bp::posix::default_launcher()(LaunchExecutor(context), launch.program.native(), launch.arguments, setup);
        state_->id = process.id();
        process.detach();
    } catch (const boost::system::system_error& error) {
        throw JudgeError(fmt::format("cannot {}: {}", action, error.code().message()));
    }
    failure_writer.reset();
    int error = 0;
    while (::read(failure_reader.get(), &error, sizeof error) < 0 && errno == EINTR) continue;
    errno = error;
    if (error != 0) throw_errno(action);
    state_->watch_for_exit();
}

Child::Child(int id) : state_(std::make_unique<State>()) {
    state_->id = id;
    state_->watch_for_exit();
}

Child::Child(Child&&) noexcept = default;
Child& Child::operator=(Child&&) noexcept = default;
Child::~Child() = default;

int Child::id() const { return state_->id; }

void Child::signal(int number) {
    if (!state_->status) ::kill(state_->id, number);
}

std::optional<int> Child::wait_for(Duration patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!state_->status) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        pollfd watch{state_->exit_watch.get(), POLLIN, 0};
        const int ready = ::poll(&watch, 1, static_cast<int>(std::max<std::int64_t>(left.count(), 0)));
        if (ready > 0) state_->reap();
        if (ready == 0) break;
    }
    return state_->status;
}

Captured capture(Launch launch, std::string_view input, Duration patience) {
    const Descriptor in = memory_file(input);
    const Descriptor out = memory_file("");
    const Descriptor err = memory_file("");
    launch.descriptors = {in.get(), out.get(), err.get()};
    const std::optional<int> status = Child(launch).wait_for(patience);

    const auto content = [&](const Descriptor& file) {
        ::lseek(file.get(), 0, SEEK_SET);
        return read_descriptor(file.get(), "the output of " + launch.program.native(), 256 * mebibyte);
    };
    Captured captured{std::nullopt, content(out), content(err)};
    if (status && WIFEXITED(*status)) captured.exit_code = WEXITSTATUS(*status);
    return captured;
}

Descriptor memory_file(std::string_view content) {
    Descriptor file(::memfd_create("golfjudge", MFD_CLOEXEC));
    if (!file || !write_all(file.get(), content)) throw_errno("make a file in memory");
    ::lseek(file.get(), 0, SEEK_SET);
    return file;
}

std::optional<std::filesystem::path> find_on_path(std::string_view name) {
    const char* path = std::getenv("PATH");
    for (const std::string_view folder : split(path != nullptr ? path : "/usr/local/bin:/usr/bin:/bin", ':')) {
        // A relative folder would find programs among the entries that are being judged.
        if (!folder.starts_with('/')) continue;
        std::filesystem::path file = std::filesystem::path(folder) / name;
        std::error_code absent;
        if (std::filesystem::is_regular_file(file, absent) && ::access(file.c_str(), X_OK) == 0) return file;
    }
    return std::nullopt;
}

}  // namespace golfjudge
