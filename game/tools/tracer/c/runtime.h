/* What the parts of the runtime share. The program's copy does not see it. */

#pragma once
#define __USE_MINGW_ANSI_STDIO 1 /* for %lld */
#include <stdio.h>
#include <stdlib.h>

#include "clew.h"

extern struct clew_order {
    int function, number, is_detailed, notes_arguments, awaited, plants_late;
    int records_writes, shows_tables;
    long most_steps, most_other_lines;
    int most_depth;
    clew_long seed; /* -1 for none */
} clew_order;
extern int clew_depth, clew_is_planted;

void clew_log(const char *format, ...);
__attribute__((noreturn)) void clew_stop(const char *cause, int line, const char *words);
int clew_is_searching(void);

void clew_read_plantings(FILE *order);
int clew_has_plantings(void);
void clew_plant(int is_last_chance);
void clew_forget_holders(void);
void clew_take_holders(int takes_new, int follows);
void clew_drop_holders(void);
void clew_note_changes(void);

void clew_drop_arrays(void);
