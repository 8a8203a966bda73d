"""What is needed to reproduce the report."""

import json
import shlex
from importlib import metadata

import yaml

from regreport.core.problems import printable
from regreport.report.document.blocks import Facts, Listing
from regreport.report.writing import Block, Writer, code, paragraph
from regreport.spec.discreet import discreet_text
from regreport.system.secrets import with_addresses_cut


def reproduction(w: Writer) -> list[Block]:
    data, loaded = w.results["data"], w.analysis.loaded
    versions = {**w.results["versions"], "matplotlib": metadata.version("matplotlib")}
    values = {
        "data": code(data["file"]) if data["file"] else w.say("reproduction.frame"),
        "checksum": code(data["sha256"]),
        "seed": str(w.results["seed"]),
        "software": "; ".join(f"{name} {version}" for name, version in versions.items()),
    }
    facts = Facts([(w.say(f"reproduction.{key}"), value) for key, value in values.items()])
    text = loaded.text or yaml.safe_dump(loaded.document.content, allow_unicode=True, sort_keys=False)
    settings = [f"{key}={with_addresses_cut(_typed(value))}" for key, value in loaded.overrides.items()]
    options = [word for setting in settings for word in ("--set", setting)]
    words = ["regreport", "run", f"{printable(loaded.name)}.yaml", *options]
    command = code(shlex.join(words) if loaded.text and data["file"] else "regreport.run()")
    return [paragraph(w.say("reproduction.about", command=command)), facts, Listing(discreet_text(text).strip())]


def _typed(value: object) -> str:
    return json.dumps(value, default=str) if isinstance(value, list | dict) else "" if value is None else str(value)
