# Static, so that it starts at once and needs nothing from the jail that it runs in.
file(GLOB supervisor_sources CONFIGURE_DEPENDS supervisor/*.cpp)
add_executable(golfjudge-supervisor ${supervisor_sources} descriptor_passing.cpp protocol.cpp ../core/error.cpp)
golfjudge_options(golfjudge-supervisor UNSANITIZED)
target_link_options(golfjudge-supervisor PRIVATE -static -s)

file(GLOB shim_sources CONFIGURE_DEPENDS shim/*.c)
add_library(golfjudge-shim MODULE ${shim_sources})
golfjudge_options(golfjudge-shim UNSANITIZED)
target_compile_options(golfjudge-shim PRIVATE -O2 -U_FORTIFY_SOURCE)
target_compile_definitions(golfjudge-shim PRIVATE _GNU_SOURCE)

golfjudge_library(runner PUBLIC golfjudge::process PRIVATE PkgConfig::seccomp)
golfjudge_embed(golfjudge_runner runner_programs PROGRAMS golfjudge-supervisor golfjudge-shim)
