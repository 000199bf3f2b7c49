"""A small HTTP client with a browser's habits. It is lean, since hundreds share a core beside the server."""

import asyncio
import gzip
import json
import ssl
from collections.abc import AsyncGenerator, Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

PATIENCE_SECONDS = 60
Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes  # as it travelled

    @property
    def text(self) -> str:
        return (gzip.decompress(self.body) if self.headers.get("content-encoding") == "gzip" else self.body).decode()

    def expect(self, status: int) -> "Reply":
        if self.status != status:
            raise ConnectionError(f"expected status {status}, got {self.status}")
        return self


class Browser:
    """One person's cookies and one kept connection. Any failure to get a reply is an OSError."""

    def __init__(self, url: str, tls: ssl.SSLContext | None = None, patience: float = PATIENCE_SECONDS) -> None:
        self.url, self.tls, self.patience = url, tls, patience
        self.cookies: dict[str, str] = {}
        self._connection: Connection | None = None
        self._turn = asyncio.Lock()

    async def get(self, path: str, *, htmx: bool = False) -> Reply:
        return await self._exchange(self._request("GET", path, "", htmx))

    async def post(self, path: str, form: Mapping[str, object] | None = None, *, htmx: bool = False) -> Reply:
        body = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"], **(form or {})}, doseq=True)
        return await self._exchange(self._request("POST", path, body, htmx))

    async def sign_in(self, code: str) -> None:
        (await self.get(f"/slip/{code}/")).expect(200)
        (await self.post(f"/slip/{code}/")).expect(302)

    async def events(self, path: str) -> AsyncGenerator[dict[str, Any]]:
        reader, writer = await self._connect()
        try:
            writer.write(self._request("GET", path, "", htmx=False))
            Reply(*await self._head(reader), b"").expect(200)
            pending = b""
            while chunk := await _chunk(reader):
                *events, pending = (pending + chunk).split(b"\n\n")
                for event in events:
                    yield json.loads(event.removeprefix(b"data: "))
        except EOFError:
            raise ConnectionError("the stream was cut") from None
        finally:
            writer.close()

    def close(self) -> None:
        if self._connection:
            self._connection[1].close()
        self._connection = None

    async def _connect(self) -> Connection:
        parts = urlsplit(self.url)
        return await asyncio.open_connection(parts.hostname, parts.port, ssl=self.tls)

    def _request(self, method: str, path: str, body: str, htmx: bool) -> bytes:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        lines = [f"{method} {path} HTTP/1.1", f"Host: {urlsplit(self.url).netloc}", f"Cookie: {cookies}"]
        lines += ["Accept-Encoding: gzip", *(["HX-Request: true"] if htmx else [])]
        if method == "POST":
            lines += [f"Origin: {self.url}", f"Content-Length: {len(body)}"]
            lines += ["Content-Type: application/x-www-form-urlencoded"]
        return "\r\n".join([*lines, "", body]).encode()

    async def _exchange(self, request: bytes) -> Reply:
        async with self._turn:
            try:
                async with asyncio.timeout(self.patience):
                    if self._connection is None or self._connection[0].at_eof():
                        self.close()
                        self._connection = await self._connect()
                    reader, writer = self._connection
                    writer.write(request)
                    status, headers = await self._head(reader)
                    return Reply(status, headers, await _body(reader, headers))
            except BaseException as error:
                self.close()
                if isinstance(error, EOFError):
                    raise ConnectionError("the reply was cut") from None
                raise

    async def _head(self, reader: asyncio.StreamReader) -> tuple[int, dict[str, str]]:
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {}
        for name, _, value in (line.partition(":") for line in lines):
            headers[name.lower()] = value.strip()
            if name.lower() == "set-cookie":
                cookie, _, content = value.strip().partition(";")[0].partition("=")
                self.cookies[cookie] = content
        return int(first.split()[1]), headers


async def _body(reader: asyncio.StreamReader, headers: Mapping[str, str]) -> bytes:
    if "transfer-encoding" not in headers:
        return await reader.readexactly(int(headers.get("content-length", 0)))
    body = b""
    while chunk := await _chunk(reader):
        body += chunk
    return body


async def _chunk(reader: asyncio.StreamReader) -> bytes:
    size = int(await reader.readuntil(b"\r\n"), 16)
    return (await reader.readexactly(size + 2))[:-2]
