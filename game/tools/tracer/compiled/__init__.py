"""What the back ends for C, C++ and Java share. Each makes a copy of a program log itself."""
