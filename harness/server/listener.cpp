#include "harness/server/listener.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netdb.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "harness/core/encodings.hpp"
#include "harness/core/error.hpp"
#include "harness/core/text.hpp"

namespace golfjudge::server {
namespace {

std::pair<std::string, std::string> host_and_port(std::string_view typed) {
    std::string_view address = trimmed(typed);
    if (address.starts_with("http://")) address.remove_prefix(std::strlen("http://"));
    if (address.ends_with('/')) address.remove_suffix(1);
    const std::size_t colon = address.rfind(':');
    std::string_view host = colon == std::string_view::npos ? "127.0.0.1" : address.substr(0, colon);
    const std::string_view port = address.substr(colon + 1);
    std::uint16_t number = 0;
    const auto [end, error] = std::from_chars(port.begin(), port.end(), number);
    if (error != std::errc() || end != port.end()) {
        throw InputError(
            fmt::format("--listen takes HOST:PORT with a port up to 65535, such as 127.0.0.1:8080, not \"{}\"", typed));
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    return {std::string(host.empty() ? "0.0.0.0" : host), std::string(port)};
}

std::pair<std::string, std::string> numbers_of(const sockaddr& address) {
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    ::getnameinfo(&address, address.sa_family == AF_INET6 ? sizeof(sockaddr_in6) : sizeof(sockaddr_in), host.data(),
                  host.size(), port.data(), port.size(), NI_NUMERICHOST | NI_NUMERICSERV);
    return {host.data(), port.data()};
}

}  // namespace

Listener listen_on(std::string_view address) {
    const auto [host, port] = host_and_port(address);
    const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int code = ::getaddrinfo(host.c_str(), port.c_str(), &wanted, &found); code != 0)
        throw InputError(fmt::format("cannot listen on {}: {}", address, ::gai_strerror(code)));
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> all(found, ::freeaddrinfo);

    Descriptor socket(::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    const int on = 1;
    sockaddr_storage bound{};
    socklen_t size = sizeof bound;
    if (!socket || ::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        ::bind(socket.get(), found->ai_addr, found->ai_addrlen) != 0 || ::listen(socket.get(), SOMAXCONN) != 0 ||
        ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&bound), &size) != 0) {
        throw InputError(
            fmt::format("cannot listen on {}: {}; --listen chooses another address", address, std::strerror(errno)));
    }
    const auto [number, chosen_port] = numbers_of(reinterpret_cast<const sockaddr&>(bound));
    return {std::move(socket),
            fmt::format("http://{}:{}", bound.ss_family == AF_INET6 ? '[' + number + ']' : number, chosen_port),
            is_loopback_address(number)};
}

void tell_systemd_of_readiness() {
    const char* const name = std::getenv("NOTIFY_SOCKET");
    if (name == nullptr) return;
    sockaddr_un address{.sun_family = AF_UNIX};
    const std::size_t length = std::string_view(name).copy(address.sun_path, sizeof address.sun_path);
    if (address.sun_path[0] == '@') address.sun_path[0] = '\0';
    const Descriptor socket(::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    const std::string_view message = "READY=1";
    ::sendto(socket.get(), message.data(), message.size(), MSG_DONTWAIT, reinterpret_cast<const sockaddr*>(&address),
             static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + length));
}

std::string address_text(const sockaddr& address) {
    const std::string text = numbers_of(address).first;
    const std::string_view mapped = "::ffff:";
    return text.starts_with(mapped) ? text.substr(mapped.size()) : text;
}

bool is_loopback_address(std::string_view address) { return address.starts_with("127.") || address == "::1"; }

std::string network_of(const std::string& address) {
    in6_addr parsed{};
    if (::inet_pton(AF_INET6, address.c_str(), &parsed) != 1 || IN6_IS_ADDR_V4MAPPED(&parsed)) return address;
    return to_hex({reinterpret_cast<const char*>(&parsed), sizeof parsed / 2});
}

}  // namespace golfjudge::server
