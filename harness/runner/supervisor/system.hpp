#pragma once

#include <fcntl.h>
#include <algorithm>
#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "harness/core/descriptor.hpp"
#include "harness/core/error.hpp"
#include "harness/core/limits.hpp"

namespace golfjudge::supervisor {

using namespace std::chrono_literals;

/// Passes on the result of a system call, or throws "cannot ACTION" if it is negative.
template <typename Result>
Result checked(Result result, std::string_view action) {
    if (result < 0) throw_errno(action);
    return result;
}

inline Duration real_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

/// The whole of a file under /proc. Empty if its process is gone.
inline std::string read_proc(const std::string& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    std::array<char, 4096> buffer;
    for (ssize_t got = 0; file && (got = ::read(file.get(), buffer.data(), buffer.size())) > 0;) {
        text.append(buffer.data(), static_cast<std::size_t>(got));
        if (static_cast<std::size_t>(got) < buffer.size() / 2) break;
    }
    return text;
}

inline bool write_proc(const char* path, std::string_view text) {
    const Descriptor file(::open(path, O_WRONLY | O_CLOEXEC));
    return file && write_all(file.get(), text);
}

/// As execve takes them.
inline std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1, nullptr);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

}  // namespace golfjudge::supervisor
