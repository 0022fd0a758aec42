// Stands before an instrumented C or C++ program. It includes nothing, since learners name their globals `map` and
// `visit`; so containers are known by what they can do. tracer.cpp has the rest.
namespace gridglow {
typedef decltype(sizeof 0) Size;
/** A variable. An array's length may be known only as the program runs, so it is given as rows and columns. */
struct Variable {
    const char *key;
    const void *address;
    Size rows, columns;
    void (*write)(const Variable &);
};
extern int depth;
const int MAX_DEPTH = 4;
void see(Variable);
bool skips(int line);
bool step(int line);
struct Frame {
    Frame();
    ~Frame();
};
void text(const char *);
void number(double);
void letter(char);
/** How many items of a sequence to write, given the length of the item before. */
Size most(Size itemLength);
/** The bytes in a block from `new[]` or `malloc`, or 0 for any other pointer. */
Size bytesAt(const void *);
void *malloc(Size);
void *calloc(Size, Size);
void free(void *);

/** Of two overloads that both fit, the one of higher rank is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
/** Lets `get<0>(tuple)` parse before <tuple> is known. */
template <int> void get();

/** Writes a value as JSON, and gives its length if it is a sequence. */
template <class T> Size put(const T &value) {
    if (depth > MAX_DEPTH) return text("null"), 0;
    depth++;
    Size length = write(value, Rank<9>());
    depth--;
    return length;
}
template <class Put> Size sequence(Size length, Put putItem) {
    Size at = 0;
    text("[");
    for (Size itemLength = 0; at < length && at < most(itemLength); at++) {
        text(at ? "," : "");
        itemLength = putItem(at);
    }
    return text("]"), at;
}
template <class T> Size array(const T *items, Size length) {
    return sequence(length, [&](Size at) { return put(items[at]); });
}
template <class T> Size range(const T &items) {
    auto next = items.begin();
    return sequence(items.size(), [&](Size) { return put(*next++); });
}
template <class T> void field(const char *name, const T &value) { text(name), put(value); }

inline Size write(bool value, Rank<0> *) { return text(value ? "true" : "false"), 0; }
inline Size write(char value, Rank<0> *) { return letter(value), 0; }
template <class T> Size write(const T &value, Rank<0> *) { return number(double(value)), 0; }

template <class T> Size write(const T &, Rank<0>) { return text("null"), 0; }
template <class T> auto write(const T &value, Rank<1>) -> decltype(value * 1, double(value), Size()) {
    return write(value, (Rank<0> *)0);
}
template <class T> auto write(T *const &items, Rank<2>) -> decltype(sizeof(T)) {
    return bytesAt(items) ? array(items, bytesAt(items) / sizeof(T)) : (text("null"), 0);
}
template <class T, Size N> Size write(const T (&items)[N], Rank<3>) { return array(items, N); }
template <class T> auto write(const T &items, Rank<3>) -> decltype(items.begin(), items.size(), Size()) { return range(items); }
template <class T> auto write(const T &items, Rank<4>) -> decltype(items.begin(), sizeof(typename T::key_type)) {
    return text("{\"$set\":"), range(items), text("}"), 0;
}
template <class T> auto write(const T &items, Rank<5>) -> decltype(items.begin(), sizeof(typename T::mapped_type)) {
    return text("{\"$map\":"), range(items), text("}"), 0;
}
template <class T> auto write(const T &bits, Rank<5>) -> decltype(bits.to_ulong(), Size()) {
    return sequence(bits.size(), [&](Size at) { return put(bits.test(at)); });
}
/** A queue or a stack keeps its items in a protected member, which only a subclass can name. */
template <class T> struct Inside : T {
    static const typename T::container_type &of(const T &adapter) { return adapter.*&Inside::c; }
};
template <class T> auto write(const T &adapter, Rank<6>) -> decltype(sizeof(typename T::container_type)) {
    return range(Inside<T>::of(adapter));
}
template <class T> auto write(const T &pair, Rank<6>) -> decltype(sizeof(typename T::first_type)) {
    return text("["), put(pair.first), text(","), put(pair.second), text("]"), 0;
}
template <int At, class T> void putFrom(const T &, Rank<0>) {}
template <int At, class T, int Left> void putFrom(const T &tuple, Rank<Left>) {
    text(At ? "," : ""), put(get<At>(tuple)), putFrom<At + 1>(tuple, Rank<Left - 1>());
}
template <template <class...> class Tuple, class... Items>
auto write(const Tuple<Items...> &tuple, Rank<2>) -> decltype(get<0>(tuple), tuple_cat(tuple), Size()) {
    return text("["), putFrom<0>(tuple, Rank<sizeof...(Items)>()), text("]"), 0;
}
template <class T> auto write(const T &value, Rank<7>) -> decltype(value.gridglow_fields(), Size()) {
    return value.gridglow_fields(), 0;
}

template <class T> void seeValue(const char *key, const T &value) {
    see({key, (const void *)&value, 0, 0, [](const Variable &own) { put(*(const T *)own.address); }});
}
template <class T> void seeArray(const char *key, const T *first, Size rows) {
    see({key, (const void *)first, rows, 0, [](const Variable &own) { depth++, array((const T *)own.address, own.rows), depth--; }});
}
template <class T> void seeGrid(const char *key, const T *first, Size rows, Size columns) {
    see({key, (const void *)first, rows, columns, [](const Variable &own) {
        depth++;
        sequence(own.rows, [&](Size row) {
            depth++;
            Size length = array((const T *)own.address + row * own.columns, own.columns);
            return depth--, length;
        });
        depth--;
    }});
}
}
