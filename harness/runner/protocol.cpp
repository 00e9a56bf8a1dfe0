#include "harness/runner/protocol.hpp"

#include <sys/socket.h>
#include <cerrno>
#include <cstring>

#include "harness/process/wire.hpp"

namespace golfjudge {

void fields(auto& visit, File& file) { visit(file.name, file.content); }

void fields(auto& visit, Burst& burst) { visit(burst.bytes, burst.asleep, burst.busy); }

void fields(auto& visit, JailSetup& setup) {
    visit(setup.level, setup.box, setup.scratch, setup.shim, setup.clock_page, setup.readable, setup.base_filter,
          setup.real_time_filter, setup.virtual_time_filter, setup.gives_way);
}

void fields(auto& visit, Request& request) {
    visit(request.command, request.arguments, request.environment, request.standard_input, request.driver_input,
          request.calls, request.files, request.collect_files, request.terminal, request.input_from_terminal,
          request.clock, request.date_shift, request.limits, request.enough_output, request.unbuffered_output,
          request.fork_for_each_feed);
}

void fields(auto& visit, Reply& reply) {
    Transcript& run = reply.transcript;
    visit(reply.error, run.ending, run.code, run.standard_output, run.standard_error, run.driver_output,
          run.recording.bursts, run.recording.exact, run.files, run.cpu, run.wall, run.peak_memory, run.read_input,
          run.met_process_limit, run.met_scratch_limit, reply.needs_prompt_jail);
}

void fields(auto& visit, JailCommand& command) { visit(command.words); }

namespace {

template <typename Message>
bool send_message(int socket, const Message& message) {
    wire::Writer writer;
    writer(std::size_t{0}, message);
    std::string frame = writer.take();
    const std::size_t size = frame.size() - sizeof size;
    std::memcpy(frame.data(), &size, sizeof size);

    for (std::string_view rest = frame; !rest.empty();) {
        const ssize_t sent = ::send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) rest.remove_prefix(static_cast<std::size_t>(sent));
    }
    return true;
}

bool receive_exactly(int socket, char* bytes, std::size_t size) {
    while (size > 0) {
        const ssize_t got = ::recv(socket, bytes, size, MSG_WAITALL);
        if (got < 0 && errno == EINTR) continue;
        if (got <= 0) return false;
        bytes += got;
        size -= static_cast<std::size_t>(got);
    }
    return true;
}

}  // namespace

bool send(int socket, const JailSetup& setup) { return send_message(socket, setup); }
bool send(int socket, const Request& request) { return send_message(socket, request); }
bool send(int socket, const Reply& reply) { return send_message(socket, reply); }
bool send(int socket, const JailCommand& command) { return send_message(socket, command); }
bool send(int socket, const JailStart& start) { return send_message(socket, start); }

std::string bytes_of(const Request& request) { return wire::encode(request); }
std::string bytes_of(const Reply& reply) { return wire::encode(reply); }
Reply reply_from(std::string_view bytes) { return wire::decode<Reply>(bytes); }

template <typename Message>
std::optional<Message> receive(int socket) {
    std::size_t size = 0;
    if (!receive_exactly(socket, reinterpret_cast<char*>(&size), sizeof size)) return std::nullopt;
    std::string bytes(size, '\0');
    if (!receive_exactly(socket, bytes.data(), size)) return std::nullopt;
    return wire::decode<Message>(bytes);
}

template std::optional<JailSetup> receive(int);
template std::optional<Request> receive(int);
template std::optional<Reply> receive(int);
template std::optional<JailCommand> receive(int);
template std::optional<JailStart> receive(int);

}  // namespace golfjudge
