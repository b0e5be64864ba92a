"""Web Push: the devices that take notices, and posting to their push services."""

import http.client
import json
import logging
import time
from contextlib import closing
from fnmatch import fnmatchcase
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from pydantic import AnyHttpUrl, BaseModel, Field, UrlConstraints

from tiletum.server.settings import Settings
from tiletum.server.store.sql import SqlStore
from tiletum.tables import notices, tokens
from tiletum.tables.errors import NotFound, Refused
from tiletum.tables.player_store import Subscription
from tiletum.tables.service import Tables
from tiletum.tables.store import Job
from tiletum.text import msg

if TYPE_CHECKING:
    from webpush import WebPush
    from webpush.types import WebPushMessage

log = logging.getLogger(__name__)

KNOWN_SERVICES = (
    "https://fcm.googleapis.com",
    "https://android.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.notify.windows.com",
    "https://*.push.apple.com",
)
MOST_DEVICES = 10  # of one player; a new one takes the place of the oldest
PATIENCE = 5  # seconds, as are the next four
FIRST_RETRY, LONGEST_RETRY = 3, 3600
LIFETIME = 3 * 24 * 3600  # of a notice, here and at the push service
SIGNED_FOR = 12 * 3600
GONE, TOO_MANY = (404, 410), 429


class Keys(BaseModel):
    auth: str = Field(pattern=r"^[\w-]{22}=*$", max_length=24)
    p256dh: str = Field(max_length=88)


class Device(BaseModel):
    """A browser's PushSubscription."""

    endpoint: Annotated[AnyHttpUrl, UrlConstraints(max_length=2_000)]
    keys: Keys

    @property
    def id(self) -> str:
        return tokens.hashed(str(self.endpoint))

    @property
    def origin(self) -> str:
        url = self.endpoint
        is_usual = url.port == {"http": 80, "https": 443}[url.scheme]
        return f"{url.scheme}://{url.host}" + ("" if is_usual else f":{url.port}")


class Pusher:
    def __init__(self, tables: Tables, store: SqlStore, settings: Settings) -> None:
        self._tables, self._store = tables, store
        self._contact = settings.push_contact
        named = (each.strip().rstrip("/").lower() for each in settings.push_services.split(","))
        self._services = (*KNOWN_SERVICES, *filter(None, named))

    @property
    def public_key(self) -> str:
        vapid = self._web_push.vapid
        return str(vapid.get_application_server_key(vapid.public_key))

    def subscribe(self, player: str, device: Device, lang: str) -> None:
        if not self._is_allowed(device):
            raise Refused(msg("This server does not know the push service of this browser."))
        try:
            self._encrypted(device, "")
        except ValueError:
            raise Refused(msg("The keys of this subscription cannot be used.")) from None
        players = self._store.players
        players.subscribe(Subscription(device.id, player, device.model_dump_json(), lang, time.time()))
        if surplus := players.subscriptions([player])[MOST_DEVICES:]:
            players.unsubscribe([each.id for each in surplus])

    def unsubscribe(self, player: str, device: Device) -> None:
        kept = self._store.players.subscription(device.id)
        if kept and kept.player == player:
            self._store.players.unsubscribe([device.id])

    def do(self, job: Job) -> None:
        age = time.time() - job.due
        if age > LIFETIME or self._is_settled(notices.Push.of(job.key)):
            self._store.finish_job(job)
        else:
            self._store.lease_job(job, time.time() + min(max(FIRST_RETRY, age / 2), LONGEST_RETRY))

    def _is_settled(self, push: notices.Push) -> bool:
        """Send it, if it is still wanted. False if that should be tried again."""
        kept = self._store.players.subscription(push.subscription)
        try:
            notice = kept and notices.notice_for(self._tables, push, kept)
        except NotFound:
            return True
        if not kept or not notice or not self._is_allowed(device := Device.model_validate_json(kept.data)):
            return True
        try:
            status = _post(device, self._encrypted(device, json.dumps(notice, ensure_ascii=False)))
        except (OSError, http.client.HTTPException) as error:
            log.warning("The push service %s did not answer: %s", device.origin, type(error).__name__)
            return False
        if status in GONE:
            self._store.players.unsubscribe([kept.id])
        elif status >= 300:
            log.warning("The push service %s answered %d", device.origin, status)
        return status != TOO_MANY and status < 500

    def _is_allowed(self, device: Device) -> bool:
        return any(fnmatchcase(device.origin, service.replace("[", "[[]")) for service in self._services)

    def _encrypted(self, device: Device, text: str) -> "WebPushMessage":
        import jwt
        from webpush import WebPushSubscription

        message = self._web_push.get(text, WebPushSubscription.model_validate(device.model_dump()))
        # The library's own signature leaves a service's port out of its name.
        claims = {
            "aud": device.origin,
            "exp": int(time.time()) + SIGNED_FOR,
            "sub": f"mailto:{self._contact}",
        }
        token = jwt.encode(claims, self._web_push.vapid.private_key, "ES256")
        message.headers["authorization"] = f"vapid t={token}, k={self.public_key}"
        return message

    @cached_property
    def _web_push(self) -> "WebPush":
        """Its keys are in the database, since subscriptions are tied to them. It is slow to import."""
        from webpush import VAPID, WebPush

        new = json.dumps([key.decode() for key in VAPID.generate_keys()[:2]])
        private, public = json.loads(self._store.server_key("vapid", new))
        return WebPush(private.encode(), public.encode(), self._contact, LIFETIME)


def _post(device: Device, message: "WebPushMessage") -> int:
    """`http.client` follows no redirect, so nothing goes to a host that was not checked."""
    url = device.endpoint
    connect = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
    path = f"{url.path}?{url.query}" if url.query else str(url.path)
    headers = {name: str(value) for name, value in message.headers.items()} | {"urgency": "high"}
    with closing(connect(f"{url.host}:{url.port}", timeout=PATIENCE)) as connection:
        connection.request("POST", path, message.encrypted, headers)
        return connection.getresponse().status
