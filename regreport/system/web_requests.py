"""HTTP within limits. No message here quotes an address or a library, since either may hold a secret."""

import json
import logging
import ssl
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple, TypeVar

import httpx

from regreport import __version__
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, refuse
from regreport.system.secrets import expanded, hidden, with_addresses_cut
from regreport.system.workers import within

SILENCE_SECONDS = 30.0
DOWNLOAD_SECONDS = 120.0
POST_SECONDS = 30.0
PAUSES = (0.5, 2.0)  # before each further try
MAX_BYTES = 200_000_000
MAX_REDIRECTS = 10
PASSING_STATUSES = (408, 425, 429, 500, 502, 503, 504)
HINTS = {
    401: "it needs a login; publish the data, or put a token in the address as ${REGREPORT_NAME}",
    403: "it is not open to you; publish the data, or check the token in the address",
}
LATER = "check the address and the network, or try again later"

T = TypeVar("T")


class Download(NamedTuple):
    content: bytes
    media_type: str
    charset: str | None


class PassingFault(Exception):
    """A failure that another try may not meet."""

    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait


def download(address: str) -> Download:
    """From an address whose variables are already expanded."""
    return _tried(partial(_get, _parsed(address)), DOWNLOAD_SECONDS)


def post_json(url_as_written: str, payload: object) -> None:
    """Raises InputError unless the server accepts it."""
    body = json.dumps(payload).encode()
    _tried(partial(_post, _parsed(expanded(url_as_written)), body), POST_SECONDS)


def _parsed(address: str) -> httpx.URL:
    try:
        url = httpx.URL(address)
        if url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16:
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    raise refuse("this is not an http or https address", "write it in full, as in https://example.org/data.csv")


def _tried(request: Callable[[httpx.Client], T], seconds: float) -> T:
    logging.getLogger("httpx").addFilter(_without_secrets)
    end, pauses = time.monotonic() + seconds, list(PAUSES)
    while True:
        try:
            with _client() as client:  # closing it stops a request that is left behind
                return within(end - time.monotonic(), partial(request, client))
        except TimeoutError:
            raise refuse(
                phrase("the server did not finish answering within {seconds:g} seconds", seconds=seconds), LATER
            ) from None
        except (PassingFault, httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            fault = error if isinstance(error, PassingFault) else _explained(error)
        if isinstance(fault, InputError):
            raise fault
        if not pauses or time.monotonic() + (pause := max(pauses.pop(0), fault.wait)) >= end:
            raise refuse(fault.args[0], LATER)
        time.sleep(pause)


def _client() -> httpx.Client:
    headers = {"User-Agent": f"regreport/{__version__}", "Accept-Encoding": "gzip"}
    try:
        return httpx.Client(headers=headers, timeout=SILENCE_SECONDS)
    except (ImportError, OSError, ValueError, httpx.InvalidURL):
        hint = "check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE"
        raise refuse("this computer's proxy or certificate settings cannot be used", hint) from None


def _without_secrets(record: logging.LogRecord) -> bool:
    """httpx logs each address, for a program that turns logging on."""
    record.msg, record.args = with_addresses_cut(hidden(record.getMessage())), ()
    return True


def _explained(error: Exception) -> PassingFault | InputError:
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if cause:
        return refuse(
            "the server's certificate is not trusted", "check the address, or name its issuer in SSL_CERT_FILE"
        )
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
        return PassingFault("cannot connect to the server")
    if isinstance(error, httpx.TimeoutException):
        return PassingFault(
            phrase("the server was silent for {silence_seconds:g} seconds", silence_seconds=SILENCE_SECONDS)
        )
    if isinstance(error, httpx.NetworkError | httpx.RemoteProtocolError):
        return PassingFault("the server's answer was cut off or garbled")
    return refuse("the address, or one that it redirects to, is not valid", "check it")


def _get(url: httpx.URL, client: httpx.Client) -> Download:
    """Redirects are followed here, since the library would read their bodies without a limit."""
    request = client.build_request("GET", url)
    for _ in range(MAX_REDIRECTS + 1):
        with closing(client.send(request, stream=True)) as response:
            if response.next_request is None:
                if response.status_code != httpx.codes.OK:
                    raise _refusal(response)
                media_type = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
                return Download(_body(response), media_type, response.charset_encoding)
            if response.next_request.url.scheme not in ("https", request.url.scheme):
                raise refuse("the server redirects to an address that is not https", "use the data's own address")
            request = response.next_request
    raise refuse(
        phrase("the server redirects more than {most} times", most=MAX_REDIRECTS),
        "it may want a login; check the address",
    )


def _post(url: httpx.URL, body: bytes, client: httpx.Client) -> None:
    try:
        with client.stream("POST", url, content=body, headers={"Content-Type": "application/json"}) as response:
            if not response.is_success:
                raise _refusal(response, "check the address")
    except (httpx.ReadError, httpx.ReadTimeout, httpx.RemoteProtocolError):  # a second try might tell it twice
        raise refuse("the server did not confirm the message", LATER) from None


def _refusal(response: httpx.Response, hint: str = "") -> Exception:
    status, wait = response.status_code, response.headers.get("Retry-After", "")
    answer = f"{status} {httpx.codes.get_reason_phrase(status)}".strip()
    cause = phrase("the server answered {answer}", answer=answer)
    if status in PASSING_STATUSES:
        return PassingFault(cause, float(wait) if wait.isdecimal() else 0)
    return refuse(cause, hint or HINTS.get(status, "check the address"))


def _body(response: httpx.Response) -> bytes:
    stated, encoding = (response.headers.get(key, "").lower() for key in ("Content-Length", "Content-Encoding"))
    if stated.isdecimal():
        _check_size(int(stated))
    chunks = _limited(response.iter_raw())
    if encoding in ("gzip", "x-gzip", "deflate"):
        return b"".join(_limited(_inflated(chunks)))
    if encoding not in ("", "identity", "none", "utf-8"):
        raise refuse("the server compresses its answer in a way that was not asked for", "download the file yourself")
    return b"".join(chunks)


def _limited(chunks: Iterator[bytes]) -> Iterator[bytes]:
    size = 0
    for chunk in chunks:
        _check_size(size := size + len(chunk))
        yield chunk


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise refuse(
            phrase("the download is larger than the limit of {most:,} bytes", most=MAX_BYTES),
            "save it as a file, or ask for less",
        )


def _inflated(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """A megabyte at a time, so that the limit is met before the memory is taken."""
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    try:
        for chunk in chunks:
            while chunk:
                if inflater.eof:  # gzip allows one member after another
                    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
                yield inflater.decompress(chunk, 1 << 20)
                chunk = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
        yield inflater.flush()
    except zlib.error:
        raise PassingFault("the server's answer was garbled") from None
    if not inflater.eof:
        raise PassingFault("the server's answer was cut off")
