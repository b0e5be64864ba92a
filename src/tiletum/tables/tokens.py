"""Secrets. The database holds only their hashes, which are safe to be fast: the secrets are random.

Several tokens of one table, joined by dots, are a token that holds all that they do.
"""

import base64
import hashlib
import hmac
import secrets
from collections.abc import Iterable

TABLE_ID = r"[a-z2-7]{16}"
KEY = r"^[A-Za-z0-9_-]{16,128}$"  # an owner's, or a player's
MOST_JOINED = 16


def new_table_id() -> str:
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def new_token() -> str:
    return secrets.token_urlsafe(32)


def joined(tokens: Iterable[str]) -> str:
    return ".".join(list(dict.fromkeys(tokens))[:MOST_JOINED])


def parts(token: str | None) -> dict[str, str]:
    """The tokens that were joined in this one, by their hashes."""
    return {hashed(part): part for part in token.split(".", MOST_JOINED)} if token else {}


def creator_token(owner_key: str, table_id: str) -> str:
    """Derived, so that the owner key can reclaim a token which the server never kept."""
    return _derive(owner_key, f"creator of {table_id}")


def invite_of(host_token: str) -> str:
    """Derived, so that the host can show the invitation on any device. Short, for the QR code."""
    return _derive(host_token, "invite")[:22]


def joining_key(player_key: str, table_id: str) -> str:
    """The same on all of a player's devices, so that none of them takes a second seat."""
    return _derive(player_key, f"joining {table_id}")


def seat_token(key: str, table_id: str) -> str:
    """From a joining key, or from a token of the game before a rematch: asking again gives the same."""
    return _derive(key, f"seat at {table_id}")


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def sealed(token: str, player_key: str) -> str:
    """Unreadable without the player's key, which only their browsers have."""
    return _masked(token.encode(), player_key, hashed(token)).hex()


def unsealed(text: str, player_key: str, token_hash: str) -> str:
    return _masked(bytes.fromhex(text), player_key, token_hash).decode(errors="replace")


def _masked(data: bytes, key: str, token_hash: str) -> bytes:
    # Each token has a pad of its own, so no pad is used for two messages.
    pad = hashlib.shake_256(f"seal {token_hash} {key}".encode()).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, pad, strict=True))


def _derive(secret: str, purpose: str) -> str:
    digest = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")
