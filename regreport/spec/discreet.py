"""A spec's text as it may be printed or kept: its addresses are cut to what cannot be a secret."""

import re

import yaml

from regreport.spec.compose import read_yaml
from regreport.spec.shorthands import value_at
from regreport.spec.yaml_items import yaml_items
from regreport.spec.yaml_mistakes import single_quoted
from regreport.system.secrets import shown, with_addresses_cut

ADDRESS_KEYS = (("data",), ("data", "url"), ("data", "sql", "url"), ("monitor", "webhook"))
MAY_BE_ADDRESS = re.compile(r"://|\$\{")


def discreet_text(text: str) -> str:
    """It is still a valid spec. A comment is cut too, since an address that was once used is often left in one."""
    if not MAY_BE_ADDRESS.search(text):
        return text
    content = read_yaml(text, "").content  # the text's own, since `--set` may have replaced an address for this run
    values = [value_at(content, *key) for key in ADDRESS_KEYS]
    cut = {value: shown(value) for value in values if isinstance(value, str) and MAY_BE_ADDRESS.search(value)}
    pieces, end = [], 0
    for token in yaml_items(text, yaml.scan):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            start, stop = token.start_mark.index, token.end_mark.index
            written = text[start:stop]
            if cut.get(token.value, token.value) != token.value:
                address = cut[token.value] if token.plain else single_quoted(cut[token.value])
                written = address + written[len(written.rstrip()) :]
            pieces += [with_addresses_cut(text[end:start]), written]
            end = stop
    return "".join([*pieces, with_addresses_cut(text[end:])])
