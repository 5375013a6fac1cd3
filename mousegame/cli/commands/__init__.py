"""One module a command, each with `add_arguments(parser)` and `run(args)`, which gives the exit status."""
