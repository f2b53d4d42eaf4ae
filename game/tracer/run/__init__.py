"""Inside the child process: run the program, and write down what it does."""
