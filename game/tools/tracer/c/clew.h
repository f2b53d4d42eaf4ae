/* What the copy of a program calls. It includes nothing, so none of the program's names can clash.
 */

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ clew_size;
typedef long long clew_long;

/* A table of values, or a list of cells, which is read as a table of two columns. */
typedef struct clew_holder clew_holder;
struct clew_holder {
    char kind; /* 'i' for numbers, 'c' for characters, 'b' for truth values, 'l' for a list */
    void *at;
    const void *identity;
    long (*length)(const clew_holder *, long row); /* of the whole, if the row is -1 */
    clew_long (*get)(const clew_holder *, long row, long col);
    void (*set)(const clew_holder *, long row, long col, clew_long value);
    long rows;                       /* the rest describes plain memory */
    clew_size row_bytes, cell_bytes; /* a row of 0 bytes is a pointer */
    clew_size offset, value_bytes;   /* of the value within its cell, which may be a struct */
    int has_literals;                /* its rows may be text that cannot be written */
};

/* Calls and lines. */
int clew_enter(int function, int is_recursive);
int clew_wants_holders(void);
int clew_looks_round(void);
int clew_begin(void);
int clew_is_awaited(void);
int clew_given(int index);
int clew_notes(int probe);
void clew_line(int line, int effects);
void clew_at(int line, int effects);
int clew_leave(int line);
void clew_unwind(int *frame);
void clew_no_return(int line);
void clew_main_ends(void);

/* Values. Each event that has been opened for them is closed with `clew_close`. */
void clew_put(const char *json);
void clew_close(void);
void clew_number(clew_long value);
void clew_truth(int value);
void clew_letter(int value);
void clew_real(double value);
void clew_text(const char *text, long most);
void clew_pointer(const volatile void *pointer);
int clew_descends(void);
void clew_ascend(void);
long clew_first_shown(long size);

/* Holders. */
int clew_looks(int must);
void clew_looked(void);
void clew_name(const char *name);
void clew_unname(void);
void clew_offer(clew_holder holder);
void clew_offer_memory(int kind, const void *at, long rows, clew_size row_bytes,
                       clew_size cell_bytes, clew_size offset, clew_size value_bytes,
                       int has_literals);
void clew_declare(const void *array, clew_size bytes);
long clew_room(const volatile void *pointer, clew_size item_bytes);
void clew_block(const volatile void *pointer, clew_size bytes);
clew_long clew_index(clew_long index, long length, const char *name, int line);
clew_long clew_fill(int site, const void *identity, clew_long row, clew_long col);
clew_long clew_fill_row(int site, const void *identity, clew_long row);

/* In place of the library's own. */
void *clew_malloc(clew_size bytes);
void *clew_calloc(clew_size count, clew_size bytes);
void *clew_realloc(void *old, clew_size bytes);
void clew_free(void *pointer);
int clew_system(const char *command);
clew_long clew_time(clew_long now);
int clew_skip(clew_long unused);
__attribute__((noreturn)) void clew_exit(int status);

/* The copy defines these. */
void clew_global_holders(void);
void clew_global_values(void);
void clew_call(void);

#ifdef __cplusplus
}
#endif

#define CLEW_FRAME __attribute__((cleanup(clew_unwind))) int clew_frame

#ifndef __cplusplus

#define CLEW_IS_POINTER(it) __builtin_types_compatible_p(__typeof__(it), __typeof__(&(it)[0]))
#define CLEW_LENGTH(it) \
    (CLEW_IS_POINTER(it) ? clew_room(it, sizeof((it)[0])) : (long)(sizeof(it) / sizeof((it)[0])))
#define CLEW_INDEX(it, index, name, line) clew_index(index, CLEW_LENGTH(it), name, line)
#define CLEW_KIND(it) _Generic((it), char: 'c', unsigned char: 'c', _Bool: 'b', default: 'i')
#define CLEW_SCALAR(it)         \
    _Generic((it),              \
        char: clew_letter,      \
        _Bool: clew_truth,      \
        float: clew_real,       \
        double: clew_real,      \
        long double: clew_real, \
        default: clew_number)(it)
#define CLEW_TABLE(it, value, offset, has_literals)                                               \
    clew_offer_memory(CLEW_KIND(value), it, CLEW_IS_POINTER(it) ? -1 : CLEW_LENGTH(it),           \
                      CLEW_IS_POINTER((it)[0]) ? 0 : sizeof((it)[0]), sizeof((it)[0][0]), offset, \
                      sizeof(value), has_literals)

#endif
