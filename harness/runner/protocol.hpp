#pragma once

#include <unistd.h>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/runner/request.hpp"
#include "harness/runner/sandbox_level.hpp"

// The judge sends a supervisor one JailSetup and then any number of Requests. Each gets one Reply.
namespace golfjudge {

/// The supervisor's descriptors, beside standard error.
inline constexpr int judge_socket = 3;
inline constexpr int clock_page_file = 4;
inline constexpr std::array jail_descriptors{STDERR_FILENO, judge_socket, clock_page_file};

/// Whom entries run as when the judge is root.
inline constexpr unsigned nobody = 65534;

/// Paths are as the supervisor sees them.
struct JailSetup {
    SandboxLevel level = SandboxLevel::none;
    std::string box;
    /// With namespaces, where the working folder is mounted. Otherwise a folder in which to make them.
    std::string scratch;
    std::string shim;
    std::string clock_page;
    /// For Landlock: all that an entry may read.
    std::vector<std::string> readable;
    /// Seccomp programs, each possibly empty: for the supervisor and all below it, and for a run in real time and
    /// one in virtual time.
    std::string base_filter;
    std::string real_time_filter;
    std::string virtual_time_filter;
    /// The jail was started in a LastingSession, and gets only the CPU time that other work leaves.
    bool gives_way = false;
};

struct Reply {
    /// The supervisor's own trouble. If it is not empty, there is no transcript.
    std::string error;
    Transcript transcript;
    /// The jail gives way, but the run's frames must be timed in real time, or other work starves it. There is no
    /// transcript.
    bool needs_prompt_jail = false;
};

/// With this, the supervisor's program leads a LastingSession instead. It is sent JailCommands, each followed by its
/// `jail_descriptors`, and answers each with a JailStart.
inline constexpr std::string_view lead_session_flag = "--lead-session";

struct JailCommand {
    std::vector<std::string> words;
};

struct JailStart {
    /// Negative if there is none, and `error` is then the errno.
    int process = -1;
    int error = 0;
};

/// Each returns false if the other end is gone.
bool send(int socket, const JailSetup& setup);
bool send(int socket, const Request& request);
bool send(int socket, const Reply& reply);
bool send(int socket, const JailCommand& command);
bool send(int socket, const JailStart& start);

/// For a cache. Only the same build of the judge can read these bytes.
std::string bytes_of(const Request& request);
std::string bytes_of(const Reply& reply);
Reply reply_from(std::string_view bytes);

/// Nothing if the other end is gone.
template <typename Message>
std::optional<Message> receive(int socket);

}  // namespace golfjudge
