/* Follow the calls and lines of a program, and write the events that `compiled/events.py` reads.

The order, which `compiled/orders.py` writes, is in the file that CLEW_ORDER names. */

#include "runtime.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>
#ifndef _WIN32
#include <pthread.h>
#include <sys/resource.h>
#endif

enum { SETS = 1, CHANGES = 2, PRINTS = 4, READS = 8 };
enum { DEEPEST = 50000, SAFE_DEPTH = 25, MOST_FUNCTIONS = 4096, MOST_RECURSIONS = 100 };
enum { MOST_READS_AT_END = 20, MOST_LOOKS = 20000, LAST_ITEMS = 3, MOST_ITEMS = 5000 };
enum { GLIMPSE = 3, WHOLE = 5, LONGEST_TEXT = 2000 };

typedef struct {
    int function, line, effects;
    char is_logged, has_left;
} Frame;

struct clew_order clew_order;
int clew_depth;

static FILE *events;
static int *given; /* the numbers of the model's call */
static Frame frames[DEEPEST + 2];
static int counts[MOST_FUNCTIONS];
static char is_settled[MOST_FUNCTIONS];
static int search_depth, skipped_depth, call_depth; /* 0 while there is none */
static int logged_depth, has_recursed, is_looking_round, has_searched, is_called, is_over;
static int reads_at_end, is_short_of_input, is_whole, room_to_descend;
static long steps, other_lines, looks, printed;

void clew_log(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vfprintf(events, format, values);
    va_end(values);
}

static void note_printed(void) {
    long now;
    fflush(stdout);
    if ((now = lseek(1, 0, SEEK_CUR)) > printed) clew_log("[\"P\",%ld];\n", printed = now);
}

static void finish(void) {
    if (is_over) return;
    is_over = 1;
    note_printed();
    clew_log("[\"Z\",%ld,%d,%d];\n", other_lines, clew_is_planted, is_short_of_input);
    fflush(events);
}

static void note_ending(const char *cause, int line, const char *words) {
    clew_log("\n[\"X\",\"%s\",%d,", cause, line ? line : frames[clew_depth].line);
    clew_text(words, LONGEST_TEXT);
    clew_close();
}

void clew_stop(const char *cause, int line, const char *words) {
    if (!is_over) note_ending(cause, line, words);
    finish();
    _exit(0);
}

/* Whatever call Landlock refuses, it leaves this error behind. */
static void stop_if_denied(void) {
#ifdef __linux__
    if (errno == EACCES) clew_stop("denied", 0, "");
#endif
}

static void on_signal(int number) {
    stop_if_denied();
    if (number == SIGSEGV && errno == ENOENT) clew_stop("file", 0, "");
    const char *name = number == SIGFPE ? "SIGFPE" : number == SIGABRT ? "SIGABRT" : "SIGSEGV";
    clew_stop("signal", 0, name);
}

static void catch_signals(void) {
    int numbers[] = {SIGSEGV, SIGFPE, SIGABRT, SIGILL};
    for (int at = 0; at < 4; at++) {
#ifdef _WIN32
        signal(numbers[at], on_signal);
#else
        static char room[1 << 16]; /* the handler must run even when the stack is full */
        stack_t stack = {.ss_sp = room, .ss_size = sizeof room};
        struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
        sigaltstack(&stack, NULL);
        sigaction(numbers[at], &action, NULL);
        sigaction(at ? SIGBUS : SIGTRAP, &action, NULL);
#endif
    }
}

#ifndef _WIN32
/* Only the first process of a program that forks is followed. */
static void before_fork(void) { fflush(events); }
static void in_forked_child(void) { is_over = 1, clew_order.awaited = -1; }
#endif

__attribute__((constructor(101))) static void start(void) {
    struct clew_order *it = &clew_order;
    FILE *order = fopen(getenv("CLEW_ORDER"), "r");
    events = fopen(getenv("CLEW_EVENTS"), "wb");
    int count;
    if (!order || !events ||
        fscanf(order, "%d %d %d %d %d %d %d %d %ld %ld %d %lld %d", &it->function, &it->number,
               &it->is_detailed, &it->notes_arguments, &it->awaited, &it->plants_late,
               &it->records_writes, &it->shows_tables, &it->most_steps, &it->most_other_lines,
               &it->most_depth, &it->seed, &count) != 13)
        _exit(1);
    given = calloc(count + 1, sizeof *given);
    for (int at = 0; at < count; at++)
        if (fscanf(order, "%d", &given[at]) != 1) _exit(1);
    clew_read_plantings(order);
    fclose(order);
    catch_signals();
    atexit(finish);
#ifndef _WIN32
    struct rlimit limit;
    if (!getrlimit(RLIMIT_STACK, &limit) && limit.rlim_cur < (100 << 20)) {
        limit.rlim_cur = limit.rlim_max < (100 << 20) ? limit.rlim_max : 100 << 20;
        setrlimit(RLIMIT_STACK, &limit); /* the copy's calls are larger than the program's */
    }
    pthread_atfork(before_fork, NULL, in_forked_child);
#endif
    errno = 0;
}

static void make_call_at_last(void) {
    if (clew_order.awaited >= 0 && !is_called) {
        reads_at_end = 0;
        clew_log("[\"M\"];\n");
        clew_call();
    }
}

/* Note what the line that has just run did. */
static void settle(void) {
    int effects = frames[clew_depth].effects;
    stop_if_denied();
    if (search_depth && effects & CHANGES) clew_note_changes();
    if (clew_order.records_writes && search_depth && effects & PRINTS) note_printed();
    if (effects & READS && feof(stdin)) {
        is_short_of_input |= !has_searched;
        if (++reads_at_end > MOST_READS_AT_END) {
            make_call_at_last();
            clew_stop("input", 0, "");
        }
    }
}

static int is_recording(void) { return search_depth && frames[clew_depth].is_logged; }

static void count_step(void) {
    if (++steps >= clew_order.most_steps) clew_stop("lines", 0, "");
}

/* Decide whether this first call of a recursion is the one that was asked for. */
static void begin_recursion(int function) {
    int number = ++counts[function], wanted = clew_order.number;
    if (is_settled[function] && clew_has_plantings() && clew_order.awaited < 0)
        clew_stop("next", frames[clew_depth - 1].line, "");
    has_searched = 1;
    if (is_settled[function] || (wanted ? wanted != number : number > MOST_RECURSIONS)) {
        skipped_depth = clew_depth;
        clew_log("[\"K\"];\n");
        return;
    }
    note_printed();
    search_depth = clew_depth;
    steps = logged_depth = has_recursed = 0;
    is_looking_round = 1;
    clew_forget_holders();
}

int clew_enter(int function, int is_recursive) {
    int is_wanted =
        is_recursive && (clew_order.function < 0 || clew_order.function == is_recursive);
    if (is_over) return 0;
    settle();
    if (clew_depth == DEEPEST) clew_stop("deep", 0, "50,000");
    frames[clew_depth + 1] = (Frame){function, frames[clew_depth].line, 0, !skipped_depth, 0};
    clew_depth++;
    is_looking_round = 0;
    if (function == clew_order.awaited && is_called && !call_depth) {
        call_depth = clew_depth;
        is_looking_round = 1;
    }
    if (search_depth) {
        frames[clew_depth].is_logged = is_recursive || clew_order.is_detailed;
        if (function == frames[search_depth].function && !has_recursed)
            has_recursed = is_looking_round = 1; /* by now the first call has made its `visited` */
    } else if (is_wanted && !skipped_depth && (clew_order.awaited < 0 || call_depth)) {
        begin_recursion(function);
    }
    if (is_looking_round) clew_global_holders();
    return clew_depth;
}

int clew_looks_round(void) { return is_looking_round; }
int clew_wants_holders(void) { return is_looking_round || is_recording(); }

/* Log the call, and tell whether its arguments are wanted. */
int clew_begin(void) {
    Frame *frame = &frames[clew_depth];
    int is_first = clew_depth == search_depth;
    if (is_over || !frame->is_logged) return 0;
    is_whole = 0, room_to_descend = GLIMPSE;
    if (is_first || clew_depth == call_depth) clew_plant(1);
    if (clew_depth == call_depth) clew_log("[\"A\"];\n");
    if (is_first) {
        clew_log("[\"B\",%d,{", counts[frame->function]);
        if (clew_order.shows_tables) clew_global_values();
        clew_log("}];\n");
    }
    clew_take_holders(is_looking_round, search_depth != 0);
    if (search_depth && ++logged_depth > clew_order.most_depth && logged_depth > SAFE_DEPTH) {
        char most[16];
        sprintf(most, "%d", clew_order.most_depth);
        clew_stop("deep", 0, most);
    }
    steps += search_depth != 0;
    clew_log("[\"E\",%d,%d,", frame->function, frame->line);
    if (search_depth || clew_order.notes_arguments) return 1;
    clew_close();
    return 0;
}

int clew_is_awaited(void) { return clew_order.awaited >= 0 && !is_called && (is_called = 1); }

int clew_given(int index) { return given[index]; }

int clew_notes(int probe) {
    if (!clew_order.is_detailed || !is_recording() ||
        !(frames[clew_depth].effects & (SETS | CHANGES)))
        return 0;
    is_whole = 0, room_to_descend = GLIMPSE;
    clew_log("[\"V\",%d,", probe);
    return 1;
}

void clew_line(int line, int effects) {
    if (is_over) return;
    settle();
    frames[clew_depth].line = line;
    frames[clew_depth].effects = effects;
    if (is_recording()) {
        clew_log("%d;\n", line);
        count_step();
    } else if (++other_lines > clew_order.most_other_lines) {
        clew_stop("lines", 0, "");
    }
}

/* Within a statement of several lines. */
void clew_at(int line, int effects) {
    if (line != frames[clew_depth].line) clew_line(line, effects);
}

static void pop(void) {
    if (is_recording()) logged_depth--, steps++;
    if (clew_depth == search_depth) {
        is_settled[frames[clew_depth].function] = clew_order.number || has_recursed;
        search_depth = 0;
    }
    if (clew_depth == skipped_depth) skipped_depth = 0;
    if (clew_depth-- == call_depth) clew_stop("called", 0, "");
    clew_drop_holders();
}

/* Tell whether the returned value is wanted. A line of 0 is the line that is running. */
int clew_leave(int line) {
    Frame *frame = &frames[clew_depth];
    if (is_over) return 0;
    if (line && is_recording()) clew_at(line, 0);
    settle();
    frame->has_left = 1;
    if (!frame->is_logged) return 0;
    is_whole = !search_depth || clew_depth == search_depth;
    room_to_descend = is_whole ? WHOLE : GLIMPSE;
    clew_log("[\"R\",%d,", line ? line : frame->line);
    return 1;
}

void clew_unwind(int *depth) {
    if (is_over || !*depth) return;
    while (clew_depth >= *depth) { /* more than one, after a longjmp */
        Frame *frame = &frames[clew_depth];
        if (!frame->has_left && frame->is_logged) clew_log("[\"U\",%d];\n", frame->line);
        pop();
    }
}

void clew_no_return(int line) {
    clew_at(line, 0);
    clew_stop("return", line, "");
}

void clew_main_ends(void) { make_call_at_last(); }

void clew_exit(int status) {
    if (!is_over) {
        settle();
        make_call_at_last();
        note_printed();
        note_ending("exit", 0, "");
    }
    search_depth = 0, skipped_depth = 1; /* what its destructors do is no part of the search */
    exit(status);
}

/* An array that has just been declared `must` be looked at, so that its size is known. */
int clew_looks(int must) {
    int may_plant = !search_depth && !skipped_depth && clew_has_plantings() && ++looks < MOST_LOOKS;
    if (is_over || !(must || may_plant)) return 0;
    room_to_descend = GLIMPSE;
    if (may_plant) clew_global_holders();
    return 1;
}

void clew_looked(void) {
    if (!search_depth && !skipped_depth && !clew_order.plants_late) clew_plant(0);
    clew_take_holders(0, 0);
}

int clew_is_searching(void) { return search_depth != 0; }

void clew_put(const char *json) { fputs(json, events); }
void clew_close(void) { clew_put("];\n"); }
void clew_number(clew_long value) { clew_log("%lld,", value); }
void clew_truth(int value) { clew_put(value ? "true," : "false,"); }
void clew_letter(int value) { clew_log("{\"c\":%d},", value & 255); }
void clew_real(double value) { clew_log("{\"f\":\"%g\"},", value); }
void clew_pointer(const volatile void *pointer) {
    clew_put(pointer ? "\"pointer\"," : "\"null\",");
}
int clew_descends(void) { return room_to_descend > 0 && room_to_descend--; }
void clew_ascend(void) { room_to_descend++; }
long clew_first_shown(long size) { return size - (is_whole ? MOST_ITEMS : LAST_ITEMS); }

void clew_text(const char *text, long most) {
    if (!text) return clew_pointer(text);
    clew_put("{\"s\":\"");
    for (long at = 0; (at < most || most < 0) && at < LONGEST_TEXT && text[at]; at++)
        clew_log("%02x", text[at] & 255);
    clew_put("\"},");
}
