"""Exit statuses. Of the first three, the higher is the worse."""

DONE = 0
FAILED = 1  # no route, or a route with a fault
BAD_INPUT = 2
INTERRUPTED = 130  # these two are what a shell reports for SIGINT and SIGPIPE
CLOSED_PIPE = 141
