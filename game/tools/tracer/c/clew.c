/* The whole runtime, which is compiled sooner as one file than as three. */

#include "holders.c"
#include "library.c"
#include "runtime.c"
