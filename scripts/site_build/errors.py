class BuildError(Exception):
    """Why the site cannot be built, in words to show without a traceback."""
