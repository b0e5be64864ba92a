"""Valid packs that differ from a built-in one."""

import copy
from functools import reduce

from tiletum.formats.pack import built_in, pack_from_data


def edited(changes, name="standard"):
    """`changes` go by dotted key. A function gets the old value, and None removes the key."""
    data = copy.deepcopy(dict(built_in(name).data))
    for path, value in changes.items():
        *tables, key = path.split(".")
        table = reduce(dict.__getitem__, tables, data)
        if value is None:
            del table[key]
        else:
            table[key] = value(table[key]) if callable(value) else value
    return pack_from_data(data)
