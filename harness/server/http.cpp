#include "harness/server/http.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <microhttpd.h>
#include <sys/socket.h>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "harness/core/error.hpp"
#include "harness/core/scheduling.hpp"
#include "harness/core/text.hpp"

namespace golfjudge::server {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

constexpr unsigned most_connections = 1024;
constexpr unsigned most_connections_from_an_address = 256;
constexpr unsigned seconds_of_silence = 10;
constexpr auto time_to_send_a_request = 20s;
constexpr auto time_to_read_an_answer = 60s;
/// A client that is cut off while it sends never reads the refusal, so a body that is only somewhat too large is read
/// to its end.
constexpr std::size_t largest_body_to_skip = 16 * largest_body;

}  // namespace

/// libmicrohttpd brings in GnuTLS, which would add about 3 ms to the start of every command. So only `serve` loads it.
class Microhttpd {
    void* library_ = ::dlopen("libmicrohttpd.so.12", RTLD_NOW);

    template <typename Function>
    Function* find(const char* name) const {
        void* function = library_ != nullptr ? ::dlsym(library_, name) : nullptr;
        if (function == nullptr)
            throw JudgeError(
                fmt::format("serve needs libmicrohttpd (apt-get install libmicrohttpd12): {}", ::dlerror()));
        return reinterpret_cast<Function*>(function);
    }

public:
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name of a member.
#define GOLFJUDGE_FIND(name) decltype(&::MHD_##name) name = find<decltype(::MHD_##name)>("MHD_" #name)
    GOLFJUDGE_FIND(start_daemon);
    GOLFJUDGE_FIND(stop_daemon);
    GOLFJUDGE_FIND(get_connection_info);
    GOLFJUDGE_FIND(get_connection_values_n);
    GOLFJUDGE_FIND(create_response_from_buffer);
    GOLFJUDGE_FIND(add_response_header);
    GOLFJUDGE_FIND(queue_response);
    GOLFJUDGE_FIND(destroy_response);
#undef GOLFJUDGE_FIND
};

/// Cuts off connections that are past their deadline. The library's own timeout is renewed by every byte, so a client
/// could keep a thread for ever by sending one now and then.
class Deadlines {
public:
    void set(int socket, std::optional<SteadyClock::duration> time) {
        const std::scoped_lock lock(mutex_);
        if (time) deadlines_[socket] = SteadyClock::now() + *time;
        if (!time) deadlines_.erase(socket);
    }

private:
    void watch(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        std::condition_variable_any timer;
        while (!timer.wait_for(lock, stop, 500ms, [&] { return stop.stop_requested(); })) {
            for (const auto& [socket, deadline] : deadlines_) {
                if (deadline <= SteadyClock::now()) ::shutdown(socket, SHUT_RDWR);
            }
        }
    }

    std::mutex mutex_;
    std::map<int, SteadyClock::time_point> deadlines_;
    std::jthread watcher_{[this](const std::stop_token& stop) { watch(stop); }};
};

namespace {

/// A request while it arrives.
struct Arrival {
    HttpRequest request;
    std::size_t size = 0;
};

MHD_Result keep_field(void* fields, MHD_ValueKind kind, const char* key, std::size_t key_size, const char* value,
                      std::size_t value_size) {
    const std::string name(key, key_size);
    (*static_cast<Fields*>(fields))[kind == MHD_HEADER_KIND ? lowercased(name) : name] = {value, value + value_size};
    return MHD_YES;
}

}  // namespace

struct HttpServer::State {
    int socket_of(MHD_Connection* connection) const {
        return library.get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    }

    HttpRequest head_of(MHD_Connection* connection, const char* path, const char* method) const {
        HttpRequest request{.method = method, .path = path};
        library.get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, keep_field, &request.query);
        library.get_connection_values_n(connection, MHD_HEADER_KIND, keep_field, &request.headers);
        library.get_connection_values_n(connection, MHD_COOKIE_KIND, keep_field, &request.cookies);
        request.peer =
            address_text(*library.get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
        return request;
    }

    MHD_Result respond(MHD_Connection* connection, const HttpRequest& request) {
        deadlines.set(socket_of(connection), std::nullopt);
        HttpResponse answer = handler(request);
        deadlines.set(socket_of(connection), time_to_read_an_answer);
        const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> response(
            library.create_response_from_buffer(answer.body.size(), answer.body.data(), MHD_RESPMEM_MUST_COPY),
            library.destroy_response);
        if (!response) return MHD_NO;
        for (const auto& [name, value] : answer.headers)
            library.add_response_header(response.get(), name.c_str(), value.c_str());
        return library.queue_response(connection, answer.status, response.get());
    }

    /// The library calls it for the head of a request, for each part of its body, and once more at its end.
    static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path, const char* method,
                                 const char* /*version*/, const char* part, std::size_t* part_size, void** own) try {
        State& state = *static_cast<State*>(self);
        auto* arrival = static_cast<Arrival*>(*own);
        if (arrival == nullptr) {
            *own = arrival = new Arrival{state.head_of(connection, path, method)};
            const std::string length = field_of(arrival->request.headers, "content-length");
            arrival->request.is_too_large = std::strtoull(length.c_str(), nullptr, 10) > largest_body_to_skip;
            return arrival->request.is_too_large ? state.respond(connection, arrival->request) : MHD_YES;
        }
        if (*part_size == 0) return state.respond(connection, arrival->request);
        arrival->size += *part_size;
        arrival->request.is_too_large = arrival->size > largest_body;
        if (!arrival->request.is_too_large) arrival->request.body.append(part, *part_size);
        *part_size = 0;
        return arrival->size > largest_body_to_skip ? MHD_NO : MHD_YES;
    } catch (const std::exception&) {
        return MHD_NO;
    }

    static void on_request_end(void* self, MHD_Connection* connection, void** own, MHD_RequestTerminationCode how) {
        delete static_cast<Arrival*>(std::exchange(*own, nullptr));
        State& state = *static_cast<State*>(self);
        if (how == MHD_REQUEST_TERMINATED_COMPLETED_OK)
            state.deadlines.set(state.socket_of(connection), time_to_send_a_request);
    }

    static void on_connection(void* self, MHD_Connection* connection, void** /*own*/,
                              MHD_ConnectionNotificationCode event) {
        State& state = *static_cast<State*>(self);
        const bool has_begun = event == MHD_CONNECTION_NOTIFY_STARTED;
        state.deadlines.set(state.socket_of(connection),
                            has_begun ? std::optional(time_to_send_a_request) : std::nullopt);
    }

    Handler handler;
    Microhttpd library;
    Deadlines deadlines;
    MHD_Daemon* daemon = nullptr;
};

HttpServer::HttpServer(Listener listener, Handler handler) : state_(new State{std::move(handler)}) {
    // Behind a proxy, every connection comes from one address.
    const unsigned from_one_address = listener.is_loopback ? 0 : most_connections_from_an_address;
    // The library's threads inherit this.
    make_thread_prompt();
    // clang-format off
    state_->daemon = state_->library.start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, nullptr, nullptr,
        State::on_request, state_.get(),
        MHD_OPTION_LISTEN_SOCKET, listener.socket.release(),
        MHD_OPTION_CONNECTION_LIMIT, most_connections,
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, from_one_address,
        MHD_OPTION_CONNECTION_TIMEOUT, seconds_of_silence,
        MHD_OPTION_NOTIFY_COMPLETED, State::on_request_end, state_.get(),
        MHD_OPTION_NOTIFY_CONNECTION, State::on_connection, state_.get(),
        MHD_OPTION_END);
    // clang-format on
    if (state_->daemon == nullptr) throw JudgeError("the HTTP server cannot start");
}

HttpServer::~HttpServer() { state_->library.stop_daemon(state_->daemon); }

}  // namespace golfjudge::server
