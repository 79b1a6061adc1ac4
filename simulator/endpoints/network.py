"""A target's way through the network: its address, proxy and certificates."""

import ssl
from pathlib import Path

import httpx

from simulator.endpoints.secrets import Secrets
from simulator.endpoints.target import Target
from simulator.errors import InputError


def address(text: str, secrets: Secrets, setting: str = "url") -> httpx.URL:
    """The URL in one of a target's settings, with its `${NAME}` references filled in."""
    try:
        url = httpx.URL(secrets.expand(text))
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https", "socks5", "socks5h") or not url.host or (url.port or 0) > 65535:
        raise InputError(f"the target's `{setting}` is no valid URL.", "write it like http://HOST:PORT.")
    secrets.remember_login(url.username, url.password)
    return url


def beneath(base: httpx.URL, route: str = "", *, without: str = "") -> httpx.URL:
    """The URL with its path's end changed. The query stays, since Azure keeps its version there."""
    path = base.raw_path.partition(b"?")[0].decode()
    return base.copy_with(path=path.rstrip("/").removesuffix(without) + route)


def tls_context(target: Target) -> ssl.SSLContext:
    """Trusts `ca_file` as well as the usual authorities, since a proxy may sign only some hosts."""
    try:
        context = httpx.create_ssl_context()
    except OSError as error:
        raise _unusable("SSL_CERT_FILE", error, "point that variable at a PEM file, or unset it.") from None
    try:
        if target.ca_file:
            context.load_verify_locations(_path(target.ca_file))
    except OSError as error:
        raise _unusable(target.ca_file, error, "give `ca_file` the authority's PEM certificate.") from None
    try:
        if target.cert_file:
            key = _path(target.cert_key_file) if target.cert_key_file else None
            # Without a password to try, OpenSSL would stop and ask for one.
            context.load_cert_chain(_path(target.cert_file), key, password="")
    except OSError as error:
        fix = "give `cert_file` a PEM certificate, and `cert_key_file` its key without a passphrase."
        raise _unusable(target.cert_file, error, fix) from None
    return context


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _unusable(file: str | None, error: OSError, fix: str) -> InputError:
    return InputError(f"cannot be loaded: {error.strerror}.", fix, file=file)
