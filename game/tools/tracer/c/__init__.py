"""The back end for C and C++."""
