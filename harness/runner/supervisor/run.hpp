#pragma once

#include <optional>

#include "harness/runner/supervisor/services.hpp"

namespace golfjudge::supervisor {

/// Makes one run, and leaves no process of it. Nothing if the judge has gone meanwhile.
std::optional<Reply> run(const Request& request, Services& services);

}  // namespace golfjudge::supervisor
