#pragma once

#include "harness/core/descriptor.hpp"

// Hands an open file to another process over a Unix socket. Docker's default filter has no pidfd_getfd to fetch it
// with.
namespace golfjudge {

/// False if the other end is gone. It allocates nothing, so it is safe between fork and exec.
bool send_descriptor(int socket, int descriptor);

/// Empty if the other end is gone, or if this process may open no more.
Descriptor receive_descriptor(int socket);

}  // namespace golfjudge
