// Programs without a driver, in warm runs. Each must give what it gives in a process of its own.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <set>

#include "harness/core/error.hpp"
#include "harness/execution/warm_run.hpp"
#include "tests/harness/languages/drivers/bench.hpp"

namespace golfjudge {
namespace {

constexpr int feeds = 6;

struct Rewound {
    std::string label;
    /// It is given the numbers from 1 to `feeds`, on standard input and as an argument.
    std::string code;
    /// How many processes those take.
    std::size_t processes = 1;
    std::string language = "c";
};

/// Every program begins its output with a line that holds its process id.
std::string in_c(const std::string& body, const std::string& globals = "") {
    std::string code;
    for (const char* header : {"fcntl", "pthread", "signal", "stdio", "stdlib", "string", "sys/mman", "unistd"})
        code += fmt::format("#include <{}.h>\n", header);
    return code + globals + R"(
        int main(int count, char** words) { int n; scanf("%d", &n); printf("%d\n", getpid()); fflush(stdout);)" +
           body + "}";
}

const std::vector<Rewound> programs = {
    {"globals", in_c(R"(static int s = 5; printf("%d %d %s", g += n, s += n, words[count - 1]);)", "int g;")},
    {"library_state", in_c(R"(printf("%d %s", rand(), getenv("A") ? "set" : "unset"); setenv("A", "", 1);)")},
    {"thread_local", in_c(R"(printf("%d", t += n);)", "__thread int t;")},
    {"large_array",
     in_c(R"(printf("%d %d", ++a[0], a[9000000 + n] + a[8999999 + n]); a[9000000 + n] = 1;)", "int a[20000000];")},
    {"large_block", in_c(R"(int* p = calloc(9000000, 4); printf("%d", p[n] + p[8000000]++); p[n + 1] = 1;)")},
    {"deep_stack", in_c(R"(printf("%d", mark());)", "int mark() { volatile int v[3000000]; return v[100]++; }")},
    {"status", in_c(R"(atexit(bye); exit(n + 256);)", R"(void bye() { puts("bye"); })")},
    {"open_files", in_c(R"(static int first; first = open("/dev/null", O_RDONLY); printf("%d", first < 6);)")},
    {"crash", in_c(R"(printf("half"); fflush(stdout); if (n == 4) *(volatile int*)0 = 0;)"), 4},
    {"hard_exit", in_c(R"(printf("lost"); if (n == 5) _exit(7);)"), 3},
    {"mapping", in_c(R"(if (n > 1) printf("%d", ++*(int*)mmap(0, 4, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));)"), feeds},
    {"handler", in_c(R"(printf("%d", signal(SIGUSR1, SIG_IGN) == SIG_DFL);)"), feeds},
    {"closed_output", in_c(R"(printf("%d", n); fclose(stdout);)"), feeds},
    {"thread",
     in_c(R"(pthread_t t; pthread_create(&t, 0, say, 0); pthread_join(t, 0);)",
          R"(void* say(void* p) { puts("said"); })"),
     feeds},
    {"constructors_and_streams", R"(
        #include <unistd.h>
        #include <iostream>
        #include <map>
        struct Last { ~Last() { std::cout << "last"; } } last;
        std::map<int, int> seen{{0, 0}};
        int main() {
            std::ios::sync_with_stdio(false);
            int n;
            std::cin >> n;
            try { seen[n]; throw n; } catch (int) { std::cout << getpid() << '\n' << 10 * seen.size() << std::hex; }
        })",
     1, "cpp"},
    {"rust", R"(
        static mut SEEN: usize = 0;
        fn main() {
            let mut line = String::new();
            std::io::stdin().read_line(&mut line).unwrap();
            print!("{}\n{}{}", std::process::id(), line, unsafe { SEEN += 1; SEEN });
        })",
     1, "rust"},
};

using WarmWithoutADriver = testing::TestWithParam<std::tuple<Rewound, SandboxLevel>>;

TEST_P(WarmWithoutADriver, GivesWhatItGivesColdAndSharesAProcessOnlyWhileThatCanBeUndone) {
    const auto& [program, level] = GetParam();
    const Language& language = built_in_languages().require(program.language);
    if (const auto why = absence_of(language)) GTEST_SKIP() << *why;
    const Machine machine(level);
    try {
        machine.sandbox();
    } catch (const JudgeError& error) {
        GTEST_SKIP() << "this machine does not offer the level: " << error.what();
    }
    const Toolchain& toolchain = machine.toolchain(language);
    const Executable executable(machine, toolchain, program_build(toolchain, {program.code}));
    ASSERT_FALSE(executable.failure()) << executable.failure()->diagnostics;

    std::vector<Request> requests;
    for (int n = 1; n <= feeds; ++n)
        requests.push_back({.arguments = {std::to_string(n)}, .standard_input = fmt::format("{}\nunread\n", n)});
    const std::vector<WarmOutput> warm = run_warm(executable, true, requests, {});
    ASSERT_EQ(warm.size(), feeds);

    const auto after_the_id = [](const std::string& printed) { return printed.substr(printed.find('\n')); };
    std::set<int> processes;
    for (std::size_t i = 0; i < warm.size(); ++i) {
        const Transcript cold = executable.run(requests[i]);
        EXPECT_EQ(after_the_id(warm[i].printed), after_the_id(cold.standard_output)) << "feed " << i;
        EXPECT_EQ(warm[i].status, cold.ending == Ending::exited ? cold.code : -1) << "feed " << i;
        processes.insert(std::stoi(warm[i].printed));
    }
    EXPECT_EQ(processes.size(), program.processes);
}

INSTANTIATE_TEST_SUITE_P(Programs, WarmWithoutADriver,
                         testing::Combine(testing::ValuesIn(programs),
                                          testing::Values(SandboxLevel::namespaces, SandboxLevel::landlock)),
                         [](const auto& each) {
                             return fmt::format("{}_{}", std::get<0>(each.param).label,
                                                name_of(std::get<1>(each.param)));
                         });

}  // namespace
}  // namespace golfjudge
