#include "harness/terminal/screen.hpp"

#include <sys/wait.h>
#include <csignal>

#include "harness/core/embedded.hpp"
#include "harness/core/socket_pair.hpp"
#include "harness/process/child.hpp"
#include "harness/terminal/messages.hpp"

namespace golfjudge {

namespace embedded {
std::span<const EmbeddedFile> terminal_programs();
}

namespace {

/// The helper program, running.
class Helper {
public:
    Helper() {
        static const Descriptor program = memory_file(embedded::terminal_programs().front().content);
        Descriptor other_end;
        std::tie(socket_, other_end) = socket_pair();
        child_.emplace(Launch{.program = "/proc/self/fd/3",
                              .descriptors = {other_end.get(), -1, -1, program.get()},
                              .apart = Apart::in_own_process_group});
        other_end.reset();
        if (!terminal::receive_message(socket_.get(), 0)) {
            throw JudgeError("the terminal emulator does not start: it needs libvterm, libutf8proc and libseccomp");
        }
    }

    /// Nothing if the helper died. Its limit on CPU time makes sure that the wait ends.
    std::optional<std::string> ask(std::string_view request) {
        if (!terminal::send_message(socket_.get(), request)) return std::nullopt;
        return terminal::receive_message(socket_.get(), max_screens_memory);
    }

    /// Once the helper has died: whether it ran out of time or crashed, rather than being killed from outside.
    bool died_of_its_input() {
        const std::optional<int> status = child_->wait_for(std::chrono::seconds(10));
        if (!status || !WIFSIGNALED(*status)) return false;
        const int number = WTERMSIG(*status);
        return number == SIGPROF || number == SIGSEGV || number == SIGBUS || number == SIGFPE || number == SIGABRT;
    }

private:
    std::optional<Child> child_;
    Descriptor socket_;
};

}  // namespace

std::optional<std::vector<Screen>> play(const Recording& recording) {
    thread_local std::optional<Helper> helper;
    const std::string request = terminal::encode_bursts(recording.bursts);
    for (int attempt = 0; attempt < 2; ++attempt) {
        if (!helper) helper.emplace();
        if (const std::optional<std::string> reply = helper->ask(request)) {
            std::vector<Screen> screens = terminal::decode_screens(*reply);
            return screens.empty() ? std::nullopt : std::optional(std::move(screens));
        }
        const bool overwhelmed = helper->died_of_its_input();
        helper.reset();
        if (overwhelmed) return std::nullopt;
    }
    throw JudgeError("the terminal emulator was killed, twice");
}

std::optional<Screen> final_screen(std::string_view bytes) {
    Recording recording;
    std::string& sent = recording.bursts.emplace_back().bytes;
    for (const char byte : bytes) {
        if (byte == '\n') sent += '\r';
        sent += byte;
    }
    std::optional<std::vector<Screen>> screens = play(recording);
    return screens ? std::optional(std::move(screens->back())) : std::nullopt;
}

}  // namespace golfjudge
