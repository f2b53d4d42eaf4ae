// What the copy of a C++ program needs besides. It knows a container by what it can do.
// Of two overloads that fit, the one with the higher rank is taken.

#include "clew.h"

namespace clew {

template <int N>
struct rank : rank<N - 1> {};
template <>
struct rank<0> {};
typedef rank<9> best;
template <bool, class T = void>
struct when {};
template <class T>
struct when<true, T> {
    typedef T type;
};
template <class T>
T &some();
template <class T>
T &writable(const T &it) {
    return const_cast<T &>(it);
}

// The kind of a cell, as in `clew_holder`, or 0 for a type that is no whole number.
template <class T>
struct kind {
    static const char is = __is_enum(T) ? 'i' : 0;
};
template <class T>
struct kind<const T> : kind<T> {};
template <class T>
struct kind<T &> : kind<T> {};
#define CLEW_KIND(T, letter)           \
    template <>                        \
    struct kind<T> {                   \
        static const char is = letter; \
    }
CLEW_KIND(bool, 'b');
CLEW_KIND(char, 'c');
CLEW_KIND(unsigned char, 'c');
CLEW_KIND(signed char, 'i');
CLEW_KIND(short, 'i');
CLEW_KIND(unsigned short, 'i');
CLEW_KIND(int, 'i');
CLEW_KIND(unsigned, 'i');
CLEW_KIND(long, 'i');
CLEW_KIND(unsigned long, 'i');
CLEW_KIND(long long, 'i');
CLEW_KIND(unsigned long long, 'i');

// The length of whatever has numbered items, or -1 if it is not known.
template <class T, clew_size N>
long length(T (&)[N], rank<3>) {
    return N;
}
template <class T>
long length(T *const &it, rank<2>) {
    return clew_room(it, sizeof(T));
}
template <class T>
auto length(const T &it, rank<1>) -> decltype(it.begin() + 1, long()) {
    return it.size();
}
template <class T>
long length(const T &, rank<0>) {
    return -1;
}

template <class T>
auto spare(const T &it, rank<1>) -> decltype(it.c_str(), 0) {
    return 1;
}
template <class T>
int spare(const T &, rank<0>) {
    return 0;
}

template <class T, class I>
typename when<kind<I>::is != 0, I>::type index(T &&it, I at, const char *name, int line, rank<1>) {
    long size = length(it, best());
    if (at != size || !spare(it, best())) clew_index(at, size, name, line);
    return at;
}
template <class T, class I>
I &&index(T &&, I &&at, const char *, int, rank<0>) {
    return static_cast<I &&>(at);
}

// A stack or a queue keeps its items in a protected container.
template <class T>
struct opened : T {
    static const typename T::container_type &items(const T &it) { return it.*&opened::c; }
};
template <class T>
auto items_of(const T &it) -> const typename T::container_type & {
    return opened<T>::items(it);
}

// Values.

template <class T>
void see(const T &it);

template <class T>
void see_items(const T &items, long size) {
    clew_put("{\"n\":"), clew_number(size), clew_put("\"l\":[");
    if (clew_descends()) {
        long at = 0, first = clew_first_shown(size);
        for (const auto &item : items)
            if (at++ >= first) see(item);
        clew_ascend();
    }
    clew_put("]},");
}

template <class T>
typename when<kind<T>::is != 0>::type show(const T &it, rank<8>) {
    kind<T>::is == 'b'   ? clew_truth((bool)it)
    : kind<T>::is == 'c' ? clew_letter((int)it)
                         : clew_number((clew_long)it);
}
template <class T>
auto show(const T &it, rank<7>) -> decltype(it.clew_values()) {
    if (!clew_descends()) return clew_put("null,");
    it.clew_values(), clew_ascend();
}
template <class T>
auto show(const T &it, rank<6>) -> decltype(clew_text(it.c_str(), 0)) {
    clew_text(it.c_str(), it.size());
}
template <class T>
auto show(const T &it, rank<6>) -> decltype(it.has_value(), *it, void()) {
    it.has_value() ? see(*it) : clew_pointer(0);
}
template <class T>
auto show(const T &it, rank<5>) -> decltype(it.first, it.second, void()) {
    clew_put("{\"k\":\"pair\",\"o\":{\"first\":"), see(it.first);
    clew_put("\"second\":"), see(it.second), clew_put("}},");
}
template <class T>
auto show(const T &it, rank<4>) -> decltype(it.size(), it.begin() != it.end(), void()) {
    see_items(it, it.size());
}
template <class T, clew_size N>
void show(const T (&it)[N], rank<4>) {
    see_items(it, N);
}
template <clew_size N>
void show(const char (&it)[N], rank<5>) {
    clew_text(it, N);
}
template <class T>
auto show(const T &it, rank<3>) -> decltype(void(items_of(it))) {
    see(items_of(it));
}
template <class T>
auto show(T *const &it, rank<3>) -> decltype(clew_pointer(it)) {
    clew_pointer(it);
}
template <class T>
auto show(const T &it, rank<2>) -> typename when<!__is_class(T), decltype(void(it / 2))>::type {
    clew_real(it);
}
template <class T>
void show(const T &, rank<0>) {
    clew_put("null,");
}
template <class T>
void see(const T &it) {
    show<>(it, best());
}

// A pointer that a function was given can be followed; any other may not have been set yet.
template <class T>
auto see_given(T *it, rank<1>) -> decltype(it->clew_values()) {
    it ? see(*it) : clew_pointer(it);
}
template <class T>
void see_given(const T &it, rank<0>) {
    see(it);
}

// Holders.

template <class T>
void offer(const T &it);

template <class T>
struct table {
    static T &of(const clew_holder *holder) { return *static_cast<T *>(holder->at); }
    static long size(const clew_holder *holder, long row) {
        return row < 0 ? length(of(holder), best()) : length(of(holder)[row], best());
    }
    static clew_long get(const clew_holder *holder, long row, long col) {
        return (clew_long)of(holder)[row][col];
    }
    static void set(const clew_holder *holder, long row, long col, clew_long value) {
        store(of(holder)[row][col], value, best());
    }
    template <class C>
    static void store(const C &cell, clew_long value, rank<0>) {
        writable(cell) = (C)value;
    }
    template <class C>
    static auto store(C cell, clew_long value, rank<1>) -> decltype(cell.flip()) {
        cell = value != 0;
    }
};

template <class T>
auto half(const T &it, long at, rank<2>)
    -> decltype(typename when<kind<decltype(it.first)>::is == 'i' &&
                                  kind<decltype(it.second)>::is == 'i',
                              clew_long>::type()) {
    return (clew_long)(at ? it.second : it.first);
}
template <class T>
auto half(const T &it, long at, rank<1>) -> decltype(it.clew_half(at)) {
    return it.clew_half(at);
}

template <class T>
struct list {
    static const T &of(const clew_holder *holder) { return *static_cast<const T *>(holder->at); }
    static long size(const clew_holder *holder, long row) {
        return row < 0 ? of(holder).size() : 2;
    }
    static clew_long get(const clew_holder *holder, long row, long col) {
        return half(of(holder)[row], col, best());
    }
};

inline bool is_text(const char *) { return true; }
inline bool is_text(char *) { return false; }
inline bool is_text(const void *) { return false; }

#define CLEW_CELL(T) decltype(some<const T>()[0][0])
#define CLEW_HAS_CELLS(T) typename when<kind<CLEW_CELL(T)>::is != 0>::type

template <class C, clew_size R, clew_size N>
typename when<kind<C>::is != 0>::type find(const C (&it)[R][N], rank<9>) {
    clew_offer_memory(kind<C>::is, it, R, sizeof it[0], sizeof(C), 0, sizeof(C), 0);
}
template <class C, clew_size N>
typename when<kind<C>::is != 0>::type find(C (*const &it)[N], rank<8>) {
    clew_offer_memory(kind<C>::is, it, -1, sizeof it[0], sizeof(C), 0, sizeof(C), 0);
}
template <class C, clew_size R>
typename when<kind<C>::is != 0>::type find(C *const (&it)[R], rank<9>) {
    clew_offer_memory(kind<C>::is, it, R, 0, sizeof(C), 0, sizeof(C), is_text((C *)0));
}
template <class C>
typename when<kind<C>::is != 0>::type find(C **const &it, rank<8>) {
    clew_offer_memory(kind<C>::is, it, -1, 0, sizeof(C), 0, sizeof(C), 0);
}
template <class T>
auto find(const T &it, rank<7>) -> decltype(it.clew_holders()) {
    if (clew_descends()) it.clew_holders(), clew_ascend();
}
template <class T>
auto is_numbered(const T &it) -> decltype(it.begin() + 1, void());
template <class T>
void is_numbered(T *it);
template <class T>
auto find(const T &it, rank<6>)
    -> decltype(is_numbered(it), is_numbered(it[0]), CLEW_HAS_CELLS(T)()) {
    if (length(it, best()) > 0)
        clew_offer({kind<CLEW_CELL(T)>::is, &writable(it), &it[0], table<T>::size, table<T>::get,
                    table<T>::set, 0, 0, 0, 0, 0, 0});
}
template <class T>
auto find(const T &it, rank<5>)
    -> decltype(it.begin() + 1, it.back(), half(it[0], 0, best()), void()) {
    clew_offer({'l', &writable(it), &it, list<T>::size, list<T>::get, 0, 0, 0, 0, 0, 0, 0});
}
template <class T>
auto find(T *const &it, rank<4>) -> decltype(it->clew_holders()) {
    if (clew_room(it, sizeof(T)) > 0) offer(*it);
}
template <class T>
auto find(const T &it, rank<3>) -> decltype(void(items_of(it))) {
    offer(items_of(it));
}
template <class T>
void find(const T &, rank<0>) {}
// An array is noted, so that its length is known where a function gets only a pointer to it.
template <class T, clew_size N>
void declare(const T (&it)[N], rank<1>) {
    clew_declare(it, sizeof it);
}
template <class T>
void declare(const T &, rank<0>) {}
template <class T>
void offer(const T &it) {
    declare(it, best());
    find<>(it, best());
}

template <class T>
auto offer_given(T *it, rank<1>) -> decltype(it->clew_holders()) {
    if (it) offer(*it);
}
template <class T>
void offer_given(const T &it, rank<0>) {
    offer(it);
}

template <class T>
auto identity(const T &it, rank<1>) -> decltype(is_numbered(it), (const void *)&it[0]) {
    return length(it, best()) ? &it[0] : 0;
}
template <class T>
const void *identity(const T &, rank<0>) {
    return 0;
}

// In place of the library's own.

template <class T>
T *made(T *it, clew_long count) {
    return clew_block(it, count * sizeof(T)), it;
}
template <class T>
T *gone(T *it) {
    return clew_block(it, 0), it;
}

struct chance {
    typedef unsigned result_type;
    unsigned state = (unsigned)clew_time((clew_long)this);
    unsigned operator()() { return state = state * 1664525u + 1013904223u; }
    static constexpr unsigned(min)() { return 0; }
    static constexpr unsigned(max)() { return ~0u; }
};

}  // namespace clew

#define CLEW_INDEX(it, at, name, line) clew::index(it, at, name, line, clew::best())
