#include "harness/runner/descriptor_passing.hpp"

#include <sys/socket.h>
#include <array>
#include <cstring>

namespace golfjudge {
namespace {

/// A descriptor cannot travel without at least one byte.
struct DescriptorMessage {
    DescriptorMessage() = default;
    DescriptorMessage(const DescriptorMessage&) = delete;

    char byte = 0;
    iovec content{&byte, 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
    msghdr header{nullptr, 0, &content, 1, control.data(), control.size(), 0};
};

}  // namespace

bool send_descriptor(int socket, int descriptor) {
    DescriptorMessage message;
    cmsghdr* rights = CMSG_FIRSTHDR(&message.header);
    *rights = {CMSG_LEN(sizeof descriptor), SOL_SOCKET, SCM_RIGHTS};
    std::memcpy(CMSG_DATA(rights), &descriptor, sizeof descriptor);
    return ::sendmsg(socket, &message.header, MSG_NOSIGNAL) == 1;
}

Descriptor receive_descriptor(int socket) {
    DescriptorMessage message;
    int descriptor = -1;
    if (::recvmsg(socket, &message.header, MSG_CMSG_CLOEXEC) == 1) {
        if (const cmsghdr* rights = CMSG_FIRSTHDR(&message.header))
            std::memcpy(&descriptor, CMSG_DATA(rights), sizeof descriptor);
    }
    return Descriptor(descriptor);
}

}  // namespace golfjudge
