"""A spec's text as it may be printed or kept: its addresses are cut to what cannot be a secret."""

import re
from collections.abc import Iterator

import yaml

from regreport.spec.compose import read_yaml
from regreport.spec.yaml_items import yaml_items
from regreport.system.secrets import shown, with_addresses_cut

ADDRESS_KEYS = (("data",), ("data", "url"), ("data", "sql", "url"), ("monitor", "webhook"))
MAY_BE_ADDRESS = re.compile(r"://|\$\{")


def discreet_text(text: str) -> str:
    """It is still a valid spec. A comment is cut too, since an address that was once used is often left in one."""
    if not MAY_BE_ADDRESS.search(text):
        return text
    cut = {address: shown(address) for address in _addresses(text)}
    pieces, end = [], 0
    for token in yaml_items(text, yaml.scan):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            start, stop = token.start_mark.index, token.end_mark.index
            written = text[start:stop]
            if cut.get(token.value, token.value) != token.value:
                written = _as_yaml(cut[token.value], token.plain) + written[len(written.rstrip()) :]
            pieces += [with_addresses_cut(text[end:start]), written]
            end = stop
    return "".join([*pieces, with_addresses_cut(text[end:])])


def _addresses(text: str) -> Iterator[str]:
    """From the text itself, since `--set` may have replaced them in the spec that is run."""
    content = read_yaml(text, "").content
    for key in ADDRESS_KEYS:
        value = content
        for part in key:
            value = value.get(part) if isinstance(value, dict) else None
        if isinstance(value, str) and MAY_BE_ADDRESS.search(value):
            yield value


def _as_yaml(address: str, is_plain: bool) -> str:
    return address if is_plain else "'" + address.replace("'", "''") + "'"
