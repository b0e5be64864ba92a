"""Secrets. The database holds only their hashes, which are safe to be fast: the secrets are random."""

import base64
import hashlib
import hmac
import secrets

TABLE_ID = r"[a-z2-7]{16}"
OWNER_KEY = r"^[A-Za-z0-9_-]{16,128}$"


def new_table_id() -> str:
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def new_token() -> str:
    return secrets.token_urlsafe(32)


def creator_token(owner_key: str, table_id: str) -> str:
    """Derived, so that the owner key can reclaim a token which the server never kept."""
    return _derive(owner_key, f"creator of {table_id}")


def invite_of(host_token: str) -> str:
    """Derived, so that the host can show the invitation on any device. Short, for the QR code."""
    return _derive(host_token, "invite")[:22]


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def matches(secret: str | None, kept_hash: str | None) -> bool:
    if secret is None or not isinstance(kept_hash, str):
        return False
    return hmac.compare_digest(hashed(secret).encode(), kept_hash.encode())


def _derive(secret: str, purpose: str) -> str:
    digest = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")
