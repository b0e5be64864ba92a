"""A table's `setup` column: a record's fields for all of the set-up but the pack."""

import json
from typing import Any

from tiletum.engine.options import Options
from tiletum.engine.rule_sets import NEWEST_RULES
from tiletum.tables.table_row import TableRow

KNOWN_FIELDS = {"rules", "players", "seed", *Options._fields}


def stored_setup(row: TableRow) -> dict[str, Any]:
    """Unchecked, and empty if the column is damaged."""
    try:
        fields = json.loads(row.setup)
    except (ValueError, TypeError):
        return {}
    return fields if isinstance(fields, dict) else {}


def is_newer(fields: dict[str, Any]) -> bool:
    """New rules and options need no migration, so this release may meet a table that it cannot play."""
    rules = fields.get("rules")
    return (isinstance(rules, int) and rules > NEWEST_RULES) or not fields.keys() <= KNOWN_FIELDS
