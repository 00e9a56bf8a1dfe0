#include "harness/runner/shim/feeds.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static int digit_value(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

/// Turns a word such as "s6869" into its bytes, in place, and returns their number.
static size_t decode(char* word) {
    size_t size = 0;
    for (const char* at = word + 1; at[0] && at[1]; at += 2)
        word[size++] = (char)(digit_value(at[0]) * 16 + digit_value(at[1]));
    word[size] = '\0';
    return size;
}

static void write_fully(int file, const char* bytes, size_t size) {
    if (write(file, bytes, size) != (ssize_t)size) _exit(EXIT_FAILURE);
}

static void set_input(const char* bytes, size_t size) {
    int ends[2] = {-1, -1};
    if (size > PIPE_BUF) {
        ends[0] = open(".", O_TMPFILE | O_RDWR, 0600);
        if (pwrite(ends[0], bytes, size, 0) != (ssize_t)size) _exit(EXIT_FAILURE);
    } else if (pipe(ends) == 0) {
        write_fully(ends[1], bytes, size);
        close(ends[1]);
    }
    if (dup2(ends[0], STDIN_FILENO) < 0) _exit(EXIT_FAILURE);
    close(ends[0]);
}

struct Feeds* read_feeds(void) {
    char* text = NULL;
    size_t capacity = 0;
    FILE* const file = fdopen(feeds_file, "r");
    const ssize_t size = file ? getdelim(&text, &capacity, '\0', file) : -1;
    if (size <= 0 || text[size - 1] != '\n') _exit(EXIT_FAILURE);
    fclose(file);

    struct Feeds* const feeds =
        mmap(NULL, sizeof *feeds + (size_t)size + 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (feeds == MAP_FAILED) _exit(EXIT_FAILURE);
    char* lines = memcpy(feeds + 1, text, (size_t)size + 1);
    free(text);
    feeds->marker = strsep(&lines, "\n");
    feeds->next = lines;
    return feeds;
}

void start_on_next_feed(const struct Program* program, const struct Feeds* feeds) {
    const size_t length = strcspn(feeds->next, "\n");
    char* words = strndup(feeds->next, length);
    size_t room = (size_t)program->argument_count + 1;
    for (size_t i = 0; i < length; ++i) room += feeds->next[i] == ' ';
    char** const arguments = (char**)calloc(room, sizeof *arguments);
    if (!words || !arguments) _exit(EXIT_FAILURE);

    int count = 0;
    for (; count < program->argument_count; ++count) arguments[count] = program->arguments[count];
    char* const input = strsep(&words, " ");
    set_input(input, decode(input));
    while (words) decode(arguments[count++] = strsep(&words, " "));
    _exit(program->start(program->main, count, arguments, program->initialise, program->finish, program->finish_loader,
                         program->stack_end));
}

void report(const struct Feeds* feeds, const char* result) {
    write_fully(STDOUT_FILENO, feeds->marker, strlen(feeds->marker));
    write_fully(results_file, result, strlen(result));
}

void finish_feed(struct Feeds* feeds, int status) {
    char result[16];
    snprintf(result, sizeof result, "x%d\n", status);
    report(feeds, status < 0 ? "e\n" : result);
    feeds->next += strcspn(feeds->next, "\n") + 1;
}
