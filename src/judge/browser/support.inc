/* Stands before every C and C++ program that is built in a browser. sandbox/wasm.ts gives it its imports.
   It includes nothing, so that it takes no name from the learner. */
#ifdef __cplusplus
extern "C" {
#endif
#define GRIDGLOW_IMPORT(name) __attribute__((import_module("gridglow"), import_name(name)))
#define GRIDGLOW_OWN __attribute__((weak, no_sanitize("coverage")))

/* The compiler calls this at each branch, so that an endless loop can be stopped. */
GRIDGLOW_IMPORT("look") void gridglow_look(void);
GRIDGLOW_OWN void __sanitizer_cov_trace_pc(void) {
    static int ticks;
    if (__builtin_expect(--ticks < 0, 0)) ticks = 20000, gridglow_look();
}

/* At the judge, "pause" and "cls" were missing commands. */
GRIDGLOW_OWN int system(const char *command) { return -1; }

#ifdef GRIDGLOW_HOSTED
GRIDGLOW_IMPORT("step") void gridglow_step(int);
static int gridglow_table[1 << 16];
int *gridglow_choice = gridglow_table;
__attribute__((export_name("choices"))) int *gridglow_choices(void) { return gridglow_table; }
#endif

#ifdef GRIDGLOW_SANITIZED
/* The sanitizers' own library is missing, so these write its reports. The structs are those that clang passes. */
int dprintf(int, const char *__restrict, ...);
struct gridglow_place { const char *file; unsigned line, column; };
struct gridglow_type { short kind, info; char name[1]; };
struct gridglow_index { struct gridglow_place place; const struct gridglow_type *array, *index; };

GRIDGLOW_OWN void gridglow_report(struct gridglow_place *place, const char *words) {
    dprintf(2, "%s:%u:%u: runtime error: %s", place->file, place->line, place->column, words);
}
GRIDGLOW_OWN void __ubsan_handle_out_of_bounds(struct gridglow_index *at, long value) {
    if (!at->place.line) return;
    /* The type's width is 2 to the power of info / 2 bits, and a value wider than a pointer comes by its address. */
    long long index = at->index->info / 2 > 5 ? *(long long *)value : value;
    gridglow_report(&at->place, "index ");
    dprintf(2, "%lld out of bounds for type %s\n", index, at->array->name);
    at->place.line = 0;
}
GRIDGLOW_OWN void __ubsan_handle_missing_return(struct gridglow_place *place) {
    gridglow_report(place, "reached the end of a function without returning a value\n");
    __builtin_trap();
}
#endif
#ifdef __cplusplus
}
#endif
