#pragma once

namespace golfjudge::supervisor {

/// The other end of a LastingSession: starts a jail for each JailCommand, until the judge has gone.
void lead_session();

}  // namespace golfjudge::supervisor
