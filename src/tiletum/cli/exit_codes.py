"""How a command ends, if not with 0."""

FAILED = 1
MISUSED = 2  # the command line cannot be read
INTERRUPTED = 130  # as shells report SIGINT and SIGPIPE
PIPE_CLOSED = 141
