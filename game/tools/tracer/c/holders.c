/* The tables and lists of a program: log them, follow their changes, and plant mazes in them. */

#include "runtime.h"

#include <string.h>

enum { MOST = 64, LONGEST_NAME = 200, MOST_SITES = 1024, MOST_WRITES = 64, LONGEST_LIST = 4000 };
enum { MOST_CELLS = 5000000, MOST_COMPARED = 4096, MOST_REBOUND = 200000 };
#define ANY (-99999999999LL) /* in a planting, a cell that is no part of the maze */

typedef struct {
    clew_holder it; /* its `at` is null while it is out of reach */
    char name[LONGEST_NAME];
    long rows, cols;
    clew_long *shadow;
} Named;

static Named offered[MOST], followed[MOST];
static int offered_count, followed_count;
static char name[LONGEST_NAME];
static int name_ends[MOST], name_depth;

/* A holder that is passed by value is another one in each call. */
static struct {
    int number, depth;
    clew_holder before;
} *rebound;
static long rebound_count;

static struct {
    long rows, cols;
    clew_long *own, *fresh;
} plantings[MOST];
static int planting_count;
int clew_is_planted;

/* For each place in the source that writes cells: which it wrote before the search. */
static struct {
    const void *identity;
    long top, left, bottom, right, count;
} sites[MOST_SITES];
static struct {
    long row, col;
} writes[MOST_WRITES];
static int write_count;

void clew_name(const char *part) {
    size_t end = name_ends[name_depth++] = strlen(name);
    snprintf(name + end, sizeof name - end, end && part[0] != '[' ? ".%s" : "%s", part);
}

void clew_unname(void) { name[name_ends[--name_depth]] = 0; }

/* A holder that is offered twice goes by its last name, which is the function's own. */
void clew_offer(clew_holder holder) {
    int at = 0;
    while (at < offered_count && offered[at].it.identity != holder.identity) at++;
    if (at == MOST) return;
    if (at == offered_count) offered[offered_count++].it = holder;
    strcpy(offered[at].name, name);
}

static char *row_of(const clew_holder *it, long row) {
    return it->row_bytes ? (char *)it->at + row * it->row_bytes : ((char **)it->at)[row];
}

/* Rows may be pointers into one block, and are then evenly spaced. */
static long spacing(const clew_holder *it) {
    long step = it->rows > 2 && clew_room(row_of(it, 1), 1) < 0 ? row_of(it, 1) - row_of(it, 0) : 0;
    int is_even = step > 0 && row_of(it, it->rows - 1) - row_of(it, 0) == (it->rows - 1) * step;
    return is_even ? step / (long)it->cell_bytes : 0;
}

static long memory_length(const clew_holder *it, long row) {
    long room;
    if (row < 0 || it->row_bytes)
        return row < 0 ? it->rows : (long)(it->row_bytes / it->cell_bytes);
    room = clew_room(row_of(it, row), it->cell_bytes);
    if (it->has_literals) return room < 0 && row_of(it, row) ? (long)strlen(row_of(it, row)) : room;
    return spacing(it) ? spacing(it) : room;
}

static clew_long memory_get(const clew_holder *it, long row, long col) {
    char *cell = row_of(it, row) + col * it->cell_bytes + it->offset;
    switch (it->value_bytes) {
        case 1:
            return *(signed char *)cell;
        case 2:
            return *(short *)cell;
        case 4:
            return *(int *)cell;
        default:
            return *(clew_long *)cell;
    }
}

static void memory_set(const clew_holder *it, long row, long col, clew_long value) {
    char *cell = row_of(it, row);
    if (it->has_literals && clew_room(cell, 1) < 0)
        cell = ((char **)it->at)[row] = strcpy(clew_malloc(strlen(cell) + 1), cell);
    cell += col * it->cell_bytes + it->offset;
    switch (it->value_bytes) {
        case 1:
            *cell = (char)value;
            break;
        case 2:
            *(short *)cell = (short)value;
            break;
        case 4:
            *(int *)cell = (int)value;
            break;
        default:
            *(clew_long *)cell = value;
    }
}

/* `rows` is -1 where the program has only a pointer to the first row. */
void clew_offer_memory(int kind, const void *at, long rows, clew_size row_bytes,
                       clew_size cell_bytes, clew_size offset, clew_size value_bytes,
                       int has_literals) {
    clew_size step = row_bytes ? row_bytes : sizeof(void *);
    rows >= 0 ? clew_declare(at, rows * step) : (void)(rows = clew_room(at, step));
    if (rows > 0)
        clew_offer((clew_holder){(char)kind, (void *)at, (char *)at + offset, memory_length,
                                 memory_get, memory_set, rows, row_bytes, cell_bytes, offset,
                                 value_bytes, has_literals});
}

clew_long clew_fill(int site, const void *identity, clew_long row, clew_long col) {
    if (clew_is_searching()) {
        writes[write_count % MOST_WRITES].row = (long)row;
        writes[write_count++ % MOST_WRITES].col = (long)col;
    } else if (site < MOST_SITES) {
        __typeof__(&sites[0]) it = &sites[site];
        if (it->identity != identity || !it->count)
            *it = (__typeof__(*it)){identity, (long)row, (long)col, (long)row, (long)col, 0};
        it->count++;
        if (row < it->top) it->top = (long)row;
        if (row > it->bottom) it->bottom = (long)row;
        if (col < it->left) it->left = (long)col;
        if (col > it->right) it->right = (long)col;
    }
    return col;
}

clew_long clew_fill_row(int site, const void *identity, clew_long row) {
    return clew_fill(site, identity, row, -1), row;
}

void clew_read_plantings(FILE *order) {
    long rows, cols;
    while (planting_count < MOST && fscanf(order, "%ld %ld", &rows, &cols) == 2) {
        clew_long *values = malloc(2 * rows * cols * sizeof *values);
        for (long at = 0; at < 2 * rows * cols; at++)
            if (fscanf(order, "%lld", &values[at]) != 1) exit(1);
        plantings[planting_count++] =
            (__typeof__(plantings[0])){rows, cols, values, values + rows * cols};
    }
}

int clew_has_plantings(void) { return planting_count > 0; }

static int shows(const clew_holder *it, long rows, long cols, const clew_long *values) {
    if (it->kind == 'l' || it->length(it, -1) < rows) return 0;
    for (long row = 0; row < rows; row++) {
        long length = it->length(it, row);
        for (long col = 0; col < cols; col++, values++)
            if (*values != ANY && (col >= length || it->get(it, row, col) != *values)) return 0;
    }
    return 1;
}

/* Overwrite each table that shows the program's own maze. The first planting is of the grid. */
void clew_plant(int is_last_chance) {
    int is_in = 0;
    for (int at = 0; at < offered_count; at++) {
        const clew_holder *it = &offered[at].it;
        for (int number = 0; number < planting_count; number++) {
            long rows = plantings[number].rows, cols = plantings[number].cols;
            clew_long *own = plantings[number].own, *fresh = plantings[number].fresh;
            if (!shows(it, rows, cols, own)) continue;
            for (long cell = 0; cell < rows * cols; cell++)
                if (own[cell] != fresh[cell]) it->set(it, cell / cols, cell % cols, fresh[cell]);
            clew_is_planted |= !number && clew_order.awaited >= 0;
            break;
        }
        is_in |= is_last_chance && planting_count &&
                 shows(it, plantings[0].rows, plantings[0].cols, plantings[0].fresh);
    }
    if (is_last_chance && clew_order.awaited < 0) clew_is_planted = is_in;
}

/* Each row is written as values and how often they repeat. */
static void log_table(const Named *table) {
    const clew_holder *it = &table->it;
    clew_log("[\"T\",\"%s\",\"%c\",[", table->name, it->kind);
    for (long row = 0; row < table->rows; row++) {
        long length = it->length(it, row), first = 0;
        clew_put("[");
        for (long col = 1; col <= length; col++)
            if (col == length || it->get(it, row, col) != it->get(it, row, first)) {
                clew_log("%lld,%ld,", it->get(it, row, first), col - first);
                first = col;
            }
        clew_put("],");
    }
    clew_put("],[");
    for (int at = 0; at < MOST_SITES; at++)
        if (sites[at].count && sites[at].identity == (char *)it->identity - it->offset)
            clew_log("[%ld,%ld,%ld,%ld,%ld],", sites[at].top, sites[at].left, sites[at].bottom,
                     sites[at].right, sites[at].count);
    clew_put("]];\n");
}

static void take(Named new, int follows) {
    const clew_holder *it = &new.it;
    new.rows = it->kind == 'l' ? 0 : it->length(it, -1);
    new.cols = 0, new.shadow = NULL;
    for (long row = 0; row < new.rows; row++)
        if (it->length(it, row) > new.cols) new.cols = it->length(it, row);
    if (it->kind == 'l') {
        if (!follows) return;
        clew_log("[\"L\",\"%s\"];\n", new.name);
        new.shadow = malloc(2 * LONGEST_LIST * sizeof(clew_long));
    } else if (new.cols && new.rows <= MOST_CELLS / new.cols && clew_order.shows_tables) {
        log_table(&new);
        if (follows && clew_order.records_writes)
            new.shadow = calloc(new.rows * new.cols, sizeof(clew_long));
        for (long row = 0; new.shadow && row < new.rows; row++)
            for (long col = 0, length = it->length(it, row); col < length; col++)
                new.shadow[row * new.cols + col] = it->get(it, row, col);
    }
    if (follows) followed[followed_count++] = new;
}

static void rebind(int number, clew_holder now, clew_holder before) {
    if (!rebound) rebound = malloc(MOST_REBOUND * sizeof *rebound);
    if (rebound_count == MOST_REBOUND) return;
    rebound[rebound_count++] = (__typeof__(*rebound)){number, clew_depth, before};
    followed[number].it = now;
}

void clew_take_holders(int takes_new, int follows) {
    for (int at = 0; at < offered_count && (takes_new || follows); at++) {
        Named *new = &offered[at];
        int same = -1, namesake = -1;
        for (int number = 0; follows && number < followed_count; number++) {
            const Named *old = &followed[number];
            if (old->it.at && old->it.identity == new->it.identity) same = number;
            if (old->it.kind == new->it.kind && !strcmp(old->name, new->name)) namesake = number;
        }
        if (same < 0 && namesake >= 0) {
            rebind(namesake, new->it, followed[namesake].it);
        } else if (same < 0 && takes_new && followed_count < MOST) {
            int number = followed_count;
            take(*new, follows);
            if (followed_count > number)
                rebind(number, new->it, (clew_holder){.kind = new->it.kind});
        }
    }
    offered_count = 0;
    if (follows && takes_new) clew_note_changes();
}

void clew_forget_holders(void) {
    while (followed_count) free(followed[--followed_count].shadow);
    rebound_count = 0;
}

void clew_drop_holders(void) {
    int has_changed = 0;
    for (; rebound_count && rebound[rebound_count - 1].depth > clew_depth; has_changed = 1) {
        rebound_count--;
        followed[rebound[rebound_count].number].it = rebound[rebound_count].before;
    }
    if (has_changed && clew_is_searching()) clew_note_changes();
    clew_drop_arrays();
}

static void compare(Named *table, long row, long col) {
    const clew_holder *it = &table->it;
    clew_long now, *old = &table->shadow[row * table->cols + col];
    if (row >= it->length(it, -1) || col >= it->length(it, row)) return;
    if ((now = it->get(it, row, col)) == *old) return;
    clew_log("[\"W\",\"%s\",%ld,%ld,%lld,%lld];\n", table->name, row, col, *old, now);
    *old = now;
}

static void compare_list(Named *list) {
    const clew_holder *it = &list->it;
    long size = it->length(it, -1), kept = 0;
    if (size > LONGEST_LIST) size = 0; /* a part of it could pass for a broken route */
    while (kept < size && kept < list->rows && list->shadow[2 * kept] == it->get(it, kept, 0) &&
           list->shadow[2 * kept + 1] == it->get(it, kept, 1))
        kept++;
    if (kept == size && kept == list->rows) return;
    clew_log("[\"Q\",\"%s\",%ld,", list->name, kept);
    for (long at = 2 * kept; at < 2 * size; at++)
        clew_number(list->shadow[at] = it->get(it, at / 2, at % 2));
    clew_close();
    list->rows = size;
}

/* In a large table, only the cells that were seen to be written are compared. */
void clew_note_changes(void) {
    for (Named *each = followed; each < followed + followed_count; each++) {
        if (!each->shadow || !each->it.at) continue;
        if (each->it.kind == 'l') {
            compare_list(each);
        } else if (each->rows * each->cols <= MOST_COMPARED) {
            for (long cell = 0; cell < each->rows * each->cols; cell++)
                compare(each, cell / each->cols, cell % each->cols);
        } else {
            for (int at = 0; at < write_count && at < MOST_WRITES; at++) {
                long row = writes[at].row, col = writes[at].col;
                if (row >= 0 && row < each->rows && col >= 0 && col < each->cols)
                    compare(each, row, col);
            }
        }
    }
    write_count = 0;
}
