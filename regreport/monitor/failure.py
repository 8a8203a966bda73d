"""Telling the webhook that a run failed, in words that hold nothing of the data."""

import re
from contextlib import suppress
from pathlib import Path

from regreport.core.outcome import BAD_INPUT, FAILED, OUT_OF_MEMORY
from regreport.core.phrases import Phrase, translations
from regreport.core.problems import InputError, Problem, SetupError, printable
from regreport.spec.compose import MAX_BYTES, read_yaml
from regreport.system.files import is_confined, output_name, read_text
from regreport.system.secrets import hidden

MONITOR_BLOCK = re.compile(r"^monitor *:.*(?:\n(?:[ \t#].*|\r?$))*", re.M)
NAMES = ("name", "node", "response", "expression")  # the placeholders of a message that may hold the spec's own words
TOLD = "the webhook was told of the failure"
NOT_TOLD = "the webhook was not told of the failure"


def tell_failure(spec: Path, error: Exception) -> list[str]:
    """Posts once for an error, which gets a note of how that went. Returns warnings."""
    notes = [note for note in getattr(error, "__notes__", []) if note.startswith((TOLD, NOT_TOLD))]
    if not notes and not is_confined() and (address := _webhook(text := _text_of(spec))):
        from regreport.monitor.store import now
        from regreport.monitor.webhook import MOST_LISTED, cut, payload
        from regreport.system.web_requests import post_json

        name, causes = printable(output_name(spec)), list(map(cut, _causes(error, spec, text)))
        status = BAD_INPUT if isinstance(error, InputError) else FAILED
        told = payload(name, f"a run of {name} failed; run it by hand for the details", causes, None, now())
        try:
            post_json(address, told | {"failure": {"exit_status": status, "causes": causes[:MOST_LISTED]}})
            notes = [TOLD]
        except InputError as refusal:
            notes = [f"{NOT_TOLD}: {refusal.problems[0].cause}"]
        error.add_note(notes[0])
    return [note for note in notes if note != TOLD]


def _text_of(spec: Path) -> str:
    try:
        return read_text(spec, MAX_BYTES)
    except InputError:
        return ""


def _webhook(text: str) -> str | None:
    """The spec may be the very thing that is broken, so it is not validated, and `monitor` may be read alone."""
    for part in (text, *MONITOR_BLOCK.findall(text)) if "webhook" in text else ():
        with suppress(InputError):
            match read_yaml(part, "").content:
                case {"monitor": {"webhook": str(address)}}:
                    return address
    return None


def _causes(error: Exception, spec: Path, text: str) -> list[str]:
    if isinstance(error, InputError):
        causes = [_of_problem(problem, spec, text) for problem in error.problems]
    elif isinstance(error, MemoryError):
        causes = [OUT_OF_MEMORY]
    elif isinstance(error, OSError | SetupError):
        causes = str(error).splitlines()[:1]
    else:  # its message may quote anything
        causes = [f"a fault in regreport itself ({type(error).__name__})"]
    return [printable(hidden(cause)) for cause in dict.fromkeys(causes)]


def _of_problem(problem: Problem, spec: Path, text: str) -> str:
    line = f"line {problem.line}" if problem.line and problem.file == str(spec) else ""
    return ": ".join(filter(None, [line, ".".join(map(str, problem.key)), _without_values(problem.cause, text)]))


def _without_values(message: str, spec_text: str) -> str:
    """Any value in a message may be a cell, but for a name that the spec itself uses."""
    if not isinstance(message, Phrase):
        is_constant = message in translations("id")  # which lists every message that is written out in full
        return message if is_constant else "a problem in the spec or its data"

    def shown(placeholder: str, value: str) -> str:
        if isinstance(value, Phrase):
            return _without_values(value, spec_text)
        is_own = placeholder in NAMES and "://" not in value and re.search(rf"\b{re.escape(value)}(?!\w)", spec_text)
        return value if is_own or message.template == "the server answered {answer}" else "…"

    return Phrase(message.template, {name: shown(name, value) for name, value in message.values.items()})
