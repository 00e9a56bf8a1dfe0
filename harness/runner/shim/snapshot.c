#include "harness/runner/shim/snapshot.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    most_regions = 256,
    most_saved = 2 << 20,
    /// Up to this size, copying a region costs less than having the kernel hand out fresh pages.
    small_region = 256 << 10,
    shallow_stack = 32 << 10,
};

/// From `start` to `blank` it is saved, and from there to `end` it had never been touched.
struct Region {
    char *start, *blank, *end;
};

struct Snapshot {
    size_t page_size;
    void* heap_end;
    /// How far the stack can grow down.
    char* stack_floor;
    size_t region_count;
    struct Region regions[most_regions];
    char saved[most_saved];
};

/// Where the untouched end of an anonymous region begins. A program's large arrays lie there.
static char* start_of_blank(const struct Region* region, size_t page_size) {
    char* blank = region->end;
    unsigned char in_use[4096];
    while (blank > region->start) {
        size_t pages = (size_t)(blank - region->start) / page_size;
        if (pages > sizeof in_use) pages = sizeof in_use;
        if (mincore(blank - pages * page_size, pages * page_size, in_use) != 0) break;
        for (; pages > 0; blank -= page_size) {
            if (in_use[--pages] & 1) return blank;
        }
    }
    return blank;
}

static bool find_regions(struct Snapshot* snapshot, char* stack_end) {
    FILE* const maps = fopen("/proc/self/maps", "r");
    if (!maps) return false;
    char *line = NULL, *last_end = NULL;
    size_t capacity = 0, saved = 0;
    while (getline(&line, &capacity, maps) > 0 && snapshot->region_count < most_regions) {
        struct Region region;
        char access[5], inode[2];
        if (sscanf(line, "%p-%p %4s %*s %*s %1s", (void**)&region.start, (void**)&region.end, access, inode) != 4)
            break;
        region.blank = region.end;
        if (region.start <= stack_end && stack_end < region.end) {
            snapshot->stack_floor = last_end;
            region.start = stack_end;
        } else if (access[1] == 'w' && inode[0] == '0' && region.end - region.start > small_region) {
            region.blank = start_of_blank(&region, snapshot->page_size);
        }
        last_end = region.end;
        if (access[1] != 'w' || access[3] != 'p') continue;
        snapshot->regions[snapshot->region_count++] = region;
        saved += (size_t)(region.blank - region.start);
    }
    const bool is_whole = feof(maps);
    free(line);
    fclose(maps);
    return is_whole && snapshot->stack_floor && saved <= most_saved;
}

struct Snapshot* plan_snapshot(void* stack_end) {
    // Being shared, this is left out of itself.
    struct Snapshot* const snapshot =
        mmap(NULL, sizeof *snapshot, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (snapshot == MAP_FAILED) return NULL;
    snapshot->page_size = (size_t)sysconf(_SC_PAGESIZE);
    snapshot->heap_end = sbrk(0);
    return find_regions(snapshot, stack_end) ? snapshot : NULL;
}

bool take_snapshot(struct Snapshot* snapshot) {
    if (sbrk(0) != snapshot->heap_end) return false;
    char* saved = snapshot->saved;
    for (const struct Region* region = snapshot->regions; region < snapshot->regions + snapshot->region_count; ++region)
        saved = mempcpy(saved, region->start, (size_t)(region->blank - region->start));
    return true;
}

/// Otherwise a variable that is never set would hold what the last run left there.
__attribute__((noinline)) static void wipe_stack(const struct Snapshot* snapshot) {
    char below[shallow_stack];
    explicit_bzero(below, sizeof below);
    // The rest goes back to the kernel, but for a page or two that this very call needs.
    const size_t deep = ((uintptr_t)below - (uintptr_t)snapshot->stack_floor) & ~(snapshot->page_size - 1);
    madvise(snapshot->stack_floor, deep - snapshot->page_size, MADV_DONTNEED);
}

void restore_snapshot(const struct Snapshot* snapshot) {
    if (sbrk(0) != snapshot->heap_end && brk(snapshot->heap_end) != 0) _exit(EXIT_FAILURE);
    const char* saved = snapshot->saved;
    for (const struct Region* region = snapshot->regions; region < snapshot->regions + snapshot->region_count;
         ++region) {
        const size_t size = (size_t)(region->blank - region->start);
        memcpy(region->start, saved, size);
        saved += size;
        if (region->blank < region->end) madvise(region->blank, (size_t)(region->end - region->blank), MADV_DONTNEED);
    }
    wipe_stack(snapshot);
}
