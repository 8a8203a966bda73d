"""The secrets of an address: `${REGREPORT_...}` variables enter it at the last moment, and typed ones are cut out."""

import os
import re
from urllib.parse import quote, unquote

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.system.files import is_confined

PREFIX = "REGREPORT_"
VARIABLE = re.compile(rf"\$\{{({PREFIX}[A-Za-z0-9_]+)\}}")
# Up to the last @, since a password that was not escaped may hold any character. `host:80/a@b` has none.
PASSWORD = re.compile(r"^[^:/]*://(?![^/:]*:\d+/|\[)[^:/?]*:([^/?]*|[^?]*|[^/]*)@")
PASSWORD_SETTING = re.compile(r"[?&;](?:ssl)?(?:password|passwd|pwd)=([^&;#]*)", re.I)
SHORTEST_SECRET = 4  # to hide a shorter value would spoil every number in a message
SHORTEST_PART = 8  # of an address; shorter pieces of it are ordinary words

CUT = "..."
ADDRESS = re.compile(
    r"(?P<scheme>[\w+]+://?)?(?P<login>[^/?#]*@)?(?P<host>[^/?#]*)(?P<path>[^?#]*)(?P<settings>.*)", re.S
)
# One slash, where an address was taken for a file's name.
IN_TEXT = re.compile(rf"(?:\b(?:https?|postgres[\w+]*)://?|{VARIABLE.pattern})[^\s`'\"]*[^\s`'\",;)]", re.I)
WORD = r"(?:[A-Z]?[a-z]{1,15}\d{0,4}|[A-Z]{1,5}|\d{1,4})"
PLAIN_FILE = re.compile(rf"{WORD}(?:(?:[-_.]|%20){WORD}){{0,7}}\.(?:[ct]sv|txt|xlsx?|ods|jsonl?|sav|dta|parquet|zip)")
# Random letters and digits, or more letters than a word has.
TOKEN = re.compile(r"(?=.*\d)(?=.*[^\W\d_]).{8,}|.{20,}")
RANDOM_LABEL = re.compile(r"[a-z-]*\d[\w-]*", re.I)
SHORTEST_RANDOM_LABEL = 12  # some services give each user a host that is itself the key

_typed_tokens: set[str] = set()  # of the addresses that this process has used, since a server may repeat one


def check_address(text: str) -> None:
    """What can be judged without the variables' values. The address is never quoted, as it may hold a password."""
    masked = VARIABLE.sub("\0", text)
    if "${" in masked or re.search(rf"[$%{{]{PREFIX}", masked):
        cause = phrase("only a variable written as ${{{prefix}NAME}} is expanded", prefix=PREFIX)
        raise refuse(cause, phrase("write it so, with a name that starts with {prefix}", prefix=PREFIX))
    if any(password.strip("\0") for password in _passwords(masked)):
        hint = phrase(
            "the report lists the spec, so put it in a variable and write ${{{prefix}PASSWORD}} in its place",
            prefix=PREFIX,
        )
        raise refuse("this address has a password typed into it", hint)


def expanded(text: str) -> str:
    """An address with its variables filled in. A user name, a password or the value of a parameter is escaped."""
    if is_confined():
        raise refuse("an untrusted spec cannot reach an address or a variable", "save the data beside the spec")
    check_address(text)
    _typed_tokens.update(filter(TOKEN.fullmatch, _pieces(text) - _pieces(shown(text))))

    def value(found: re.Match[str]) -> str:
        secret = os.environ.get(found[1], "").strip("\r\n")
        if not secret:
            raise refuse(
                phrase("the variable {found} is not set", found=found[1]),
                "set it in the environment in which regreport runs",
            )
        before, after = text[: found.start()], text[found.end() :]
        is_login = re.fullmatch(r"[^/]*://[^/?]*", before) and re.match(r"[^/?]*@", after)
        return _escaped(secret) if is_login or re.search(r"\?.*=[^&]*$", before) else secret

    return VARIABLE.sub(value, text).strip()


def shown(address: str) -> str:
    """With `...` for whatever could be a key. A token looks like any other word, so little is left but the host."""
    parts = ADDRESS.fullmatch(address.strip())
    assert parts is not None
    scheme, login, host, path, settings = parts.groups("")
    if scheme.lower().startswith("sqlite"):
        return address
    if not scheme.lower().startswith("postgres"):
        is_named = re.fullmatch(r"[^:]*:.+@", login) or not VARIABLE.sub("", login).strip(":@")
        login, host, path = login if is_named else f"{CUT}@", _shown_host(host), _shown_path(path)
    return "".join([scheme, login, host, path, re.sub(r"[^?#&]+", _shown_setting, settings)])


def with_addresses_cut(text: str) -> str:
    return IN_TEXT.sub(lambda found: shown(found[0]), text)


def _shown_host(host: str) -> str:
    label, dot, rest = host.partition(".")
    is_random = dot and len(label) >= SHORTEST_RANDOM_LABEL and RANDOM_LABEL.fullmatch(label)
    return CUT + rest if is_random else host


def _shown_path(path: str) -> str:
    def is_safe(part: str) -> object:
        return not VARIABLE.sub("", part) or PLAIN_FILE.fullmatch(VARIABLE.sub("x", part))

    return re.sub(r"(/\.\.\.)+", f"/{CUT}", "/".join(part if is_safe(part) else CUT for part in path.split("/")))


def _shown_setting(found: re.Match[str]) -> str:
    name, _, value = found[0].partition("=")
    label = f"{name}=" if re.fullmatch(r"[A-Za-z_-]{1,24}", name) and value.strip("=") else ""
    return label + CUT if VARIABLE.sub("", found[0].removeprefix(label)) else found[0]


def _pieces(address: str) -> set[str]:
    return set(re.split(r"[/?&=#@:]", VARIABLE.sub("/", address)))


def hidden(message: str) -> str:
    """The message with each variable's name in place of its value, in any spelling, and of its telling parts."""
    names = {spelling.lower(): CUT for token in _typed_tokens for spelling in _spellings(token)} | {
        spelling.lower(): f"${{{name}}}"
        for name, value in sorted(os.environ.items())
        if name.startswith(PREFIX)
        for spelling in _spellings(value.strip())
    }
    if not names:
        return message
    patterns = [
        re.escape(word) if len(word) >= SHORTEST_PART else rf"(?<![^\W_]){re.escape(word)}(?![^\W_])"
        for word in sorted(names, key=len, reverse=True)
    ]

    def named(found: re.Match[str]) -> str:
        return found[0] if found[1] else names.get(found[0].lower(), CUT)

    return re.sub("|".join([VARIABLE.pattern, *patterns]), named, message, flags=re.I)


def _passwords(address: str) -> list[str]:
    return [*PASSWORD.findall(address), *PASSWORD_SETTING.findall(address)]


def _escaped(secret: str) -> str:
    return quote(secret, safe="", errors="surrogateescape")


def _spellings(value: str) -> set[str]:
    pieces = re.split(r"[/?&=#@:]", value.partition("://")[2])
    parts = [value, *_passwords(value), *(piece for piece in pieces if len(piece) >= SHORTEST_PART)]
    forms = {form for part in parts for form in (part, unquote(part), _escaped(part), repr(part)[1:-1])}
    return {form for form in forms if len(form) >= SHORTEST_SECRET}
