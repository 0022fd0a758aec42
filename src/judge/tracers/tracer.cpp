// Linked with an instrumented C or C++ program, to write its trace. src/trace/trace.ts describes the format.
// It uses no container of the library's, whose headers would take longer to compile than all the rest.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridglow-tracer.h"

namespace gridglow {
namespace {
const int MAX_ITEM = 5, KEPT_FRAMES = 4, MAX_VARIABLES = 200, MAX_KEYS = 1000, MAX_BLOCKS = 4096, MAX_LINES = 1 << 16;

struct Scope {
    int count;
    Variable variables[MAX_VARIABLES];
};
struct Shown {
    const char *key;
    char *before, *now;
};
struct Block {
    const char *start;
    Size bytes;
};

int maxSteps, maxQuiet, side, length, maxCharacters;
int steps, quiet, frames, keys, blockCount;
long skipped;
FILE *out;
/** The outermost calls, and then the innermost in a ring. */
Scope globals, coming, scopes[2 * KEPT_FRAMES];
/** The line that each call is at. */
int lines[MAX_LINES];
Shown shown[MAX_KEYS];
Block blocks[MAX_BLOCKS];
/** A line is quiet while its stamp is the present one. */
int quietStamps[MAX_LINES], stamp = 1;
char buffer[1 << 20];
Size used;

Scope &scopeAt(int frame) { return scopes[frame < KEPT_FRAMES ? frame : KEPT_FRAMES + frame % KEPT_FRAMES]; }

void show(const Variable &variable) {
    used = 0;
    variable.write(variable);
    if (!strcmp(buffer, "null") || used + 1 >= sizeof buffer) return;
    int at = 0;
    while (at < keys && strcmp(shown[at].key, variable.key)) at++;
    if (at == MAX_KEYS) return;
    if (at == keys) shown[keys++].key = variable.key;
    ::free(shown[at].now);
    shown[at].now = strcpy((char *)::malloc(used + 1), buffer);
}

/** An array that was passed by reference keeps the name that it has outside. */
void showAll() {
    const Scope *outer[2 * KEPT_FRAMES + 1] = {&globals};
    int count = 1;
    for (int frame = 0; frame < frames; frame++) {
        if (frame == KEPT_FRAMES && frames > 2 * KEPT_FRAMES) frame = frames - KEPT_FRAMES;
        outer[count++] = &scopeAt(frame);
    }
    for (int at = 0; at < count; at++) {
        for (int own = 0; own < outer[at]->count; own++) {
            const Variable &variable = outer[at]->variables[own];
            bool isAlias = false;
            for (int before = 0; before < at; before++)
                for (int other = 0; other < outer[before]->count; other++)
                    isAlias |= outer[before]->variables[other].address == variable.address;
            if (!isAlias) show(variable);
        }
    }
}

void record(int line) {
    if (!out) {
        sscanf(getenv("GRIDGLOW_TRACE_LIMITS"), "%d %d %d %d %d", &maxSteps, &maxQuiet, &side, &length, &maxCharacters);
        out = fopen(getenv("GRIDGLOW_TRACE"), "w");
    }
    showAll();
    fprintf(out, "[%d,%ld,{", line, skipped);
    const char *comma = "";
    for (Shown *own = shown; own < shown + keys; own++) {
        if (own->before && own->now ? strcmp(own->before, own->now) : own->before != own->now) {
            fprintf(out, "%s\"%s\":%s", comma, own->key, own->now ? own->now : "null");
            comma = ",";
            if (own->now && strchr("[{", own->now[0])) quiet = 0, stamp++;
        }
        ::free(own->before);
        own->before = own->now;
        own->now = 0;
    }
    fputs("}]\n", out);
    fflush(out);
    quiet = skipped ? 0 : quiet + 1;
    quietStamps[line % MAX_LINES] = stamp;
    steps = ftell(out) > maxCharacters ? maxSteps : steps + 1;
    skipped = 0;
}

bool isPassedOver(int line) {
    if (out && steps >= maxSteps) return true;
    if (!out || quiet < maxQuiet || quietStamps[line % MAX_LINES] != stamp) return false;
    return skipped++, true;
}

void *noted(void *start, Size bytes) {
    if (blockCount < MAX_BLOCKS) blocks[blockCount++] = {(const char *)start, bytes};
    return start;
}
}

int depth;

void see(Variable variable) {
    Scope &scope = strchr(variable.key, '.') ? coming : globals;
    for (int at = 0; at < scope.count; at++)
        if (!strcmp(scope.variables[at].key, variable.key)) return;
    if (scope.count < MAX_VARIABLES) scope.variables[scope.count++] = variable;
}

/** The variables of the step before may be dead by now, so they are forgotten in any case. */
bool skips(int line) {
    lines[(frames - 1) % MAX_LINES] = line;
    scopeAt(frames - 1).count = coming.count = 0;
    return isPassedOver(line);
}

bool step(int line) {
    Scope &scope = scopeAt(frames - 1);
    memcpy(scope.variables, coming.variables, coming.count * sizeof(Variable));
    scope.count = coming.count;
    return record(line), true;
}

Frame::Frame() { scopeAt(frames++).count = 0; }

/** It runs after the function's own variables are destroyed. */
Frame::~Frame() {
    scopeAt(--frames).count = 0;
    int line = frames ? lines[(frames - 1) % MAX_LINES] : 0;
    if (!isPassedOver(line)) record(line);
}

void text(const char *piece) {
    while (*piece && used + 1 < sizeof buffer) buffer[used++] = *piece++;
    buffer[used] = 0;
}

void number(double value) {
    char digits[32] = {char('0' + (value >= 0 && value < 10 ? int(value) : 0))};
    if (value != digits[0] - '0') snprintf(digits, sizeof digits, value - value == 0 ? "%.15g" : "\"%g\"", value);
    text(digits);
}

void letter(char value) {
    const char quoted[] = {'"', value, '"', 0};
    if (value < ' ' || value > '~' || value == '"' || value == '\\') number(value);
    else text(quoted);
}

Size most(Size itemLength) { return depth > 1 || itemLength > MAX_ITEM ? side : length; }

/** Before items with a destructor, `new[]` keeps their count. */
Size bytesAt(const void *pointer) {
    for (const Block *block = blocks; pointer && block < blocks + blockCount; block++) {
        Size lead = (const char *)pointer - block->start;
        if (lead == 0 || (lead == sizeof(Size) && lead < block->bytes)) return block->bytes - lead;
    }
    return 0;
}

/** Blocks start as zeros, so that no pointer or string in one is followed before it is set. */
void *malloc(Size bytes) { return noted(::calloc(bytes + !bytes, 1), bytes); }

void *calloc(Size count, Size bytes) { return malloc(count * bytes); }

void free(void *start) {
    for (int at = 0; at < blockCount; at++)
        if (blocks[at].start == start) blocks[at--] = blocks[--blockCount];
    ::free(start);
}
}

void *operator new[](gridglow::Size bytes) { return gridglow::malloc(bytes); }
void operator delete[](void *start) noexcept { gridglow::free(start); }
void operator delete[](void *start, gridglow::Size) noexcept { gridglow::free(start); }
