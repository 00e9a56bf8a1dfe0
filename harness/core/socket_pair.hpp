#pragma once

#include <sys/socket.h>
#include <array>
#include <utility>

#include "harness/core/descriptor.hpp"
#include "harness/core/error.hpp"

namespace golfjudge {

/// The two ends of a stream, for talking to a helper process. Throws JudgeError.
inline std::pair<Descriptor, Descriptor> socket_pair() {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw_errno("make a socket pair");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace golfjudge
