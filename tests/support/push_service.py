"""A push service on loopback. It checks each post's signature, and decrypts it (RFC 8291)."""

import base64
import json
import os
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from tests.support.server import PATIENCE

HANG = "hang"
TAKE_AND_HANG = "take and hang"


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def derived(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Device:
    """`answers` are the service's to the next posts, each a status or a way to hang. Then it takes them."""

    def __init__(self, endpoint, answers):
        self.answers, self.posts, self.notices, self.signer = list(answers), 0, [], None
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        keys = {"auth": encoded(self._auth), "p256dh": encoded(self._point)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    @property
    def bodies(self):
        return [notice["body"] for notice in self.notices]

    def decrypted(self, body):
        salt, sender, message = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), public_key(sender))
        secret = derived(shared, self._auth, b"WebPush: info\0" + self._point + sender, 32)
        key = derived(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derived(secret, salt, b"Content-Encoding: nonce\0", 12)
        return AESGCM(key).decrypt(nonce, message, None).rstrip(b"\0").removesuffix(b"\2")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, device = self.server, self.server.devices[self.path]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = device.answers.pop(0) if device.answers else 201
        device.posts += 1
        token, device.signer = re.fullmatch(
            r"vapid t=(\S+), ?k=(\S+)", self.headers["Authorization"]
        ).groups()
        signer = public_key(base64.urlsafe_b64decode(device.signer + "=="))
        jwt.decode(token, signer, ["ES256"], audience=service.url, options={"require": ["exp", "sub"]})
        assert self.headers["Content-Encoding"] == "aes128gcm" and int(self.headers["TTL"]) > 0
        assert len(body) <= 4096
        if status in (201, TAKE_AND_HANG):
            device.notices.append(json.loads(device.decrypted(body)))
        if status in (HANG, TAKE_AND_HANG):
            service.closing.wait(PATIENCE)
            return
        self.send_response(status)
        self.send_header("Location", service.elsewhere.subscription["endpoint"])
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.devices, self.closing = {}, threading.Event()
        self.elsewhere = self.new_device()  # where its redirects lead

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def new_device(self, *answers):
        path = f"/push/{len(self.devices)}"
        self.devices[path] = Device(self.url + path, answers)
        return self.devices[path]
