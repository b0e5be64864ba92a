"""The rules and nothing else: standard library only, no I/O, no human language. All of it is private."""

from tiletum.engine import rules

COMPILED = not str(rules.__file__).endswith(".py")
