#pragma once

#include <string>
#include <string_view>

#include "harness/core/descriptor.hpp"

struct sockaddr;

namespace golfjudge::server {

/// A socket that takes connections.
struct Listener {
    Descriptor socket;
    /// "http://127.0.0.1:8080", with the port that was chosen if 0 was asked for.
    std::string url;
    bool is_loopback = false;
};

/// For "HOST:PORT", "[IPV6]:PORT", ":PORT" (every IPv4 address) or "PORT" (on loopback). Throws InputError.
Listener listen_on(std::string_view address);

/// Says that requests are being answered, if systemd has asked to be told, as sd_notify(3) describes.
void tell_systemd_of_readiness();

/// In numbers, without its port.
std::string address_text(const sockaddr& address);

bool is_loopback_address(std::string_view address);

/// What the limits count by. That is the address itself, or for IPv6 its /64, which one user often has to themselves.
std::string network_of(const std::string& address);

}  // namespace golfjudge::server
