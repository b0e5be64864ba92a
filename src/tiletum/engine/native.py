"""The names that steer mypyc, without importing anything outside the standard library."""

from typing import TYPE_CHECKING

__all__ = ["i64", "mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import i64, mypyc_attr
else:
    i64 = int

    def mypyc_attr(**options: object) -> object:
        return lambda cls: cls
