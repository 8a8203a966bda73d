"""YAML's events and tokens, from PyYAML, which departs from YAML in one way that specs meet.

It ends a bare value between brackets at a `?`, as in `{ask: How many?, points: 2}`, so it is not shown that sign.
libyaml is no way out: it refuses `{levels:[a, b]}`, and a block of text that starts with a tab.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

STAND_IN = "\ufdd0"  # Unicode keeps it for a program's own use. One character for one leaves every position as it is.
QUESTION_MARK = re.compile(r"((?:^|[\[{,])[ -]*\?)|\?", re.MULTILINE)  # in the group, it may open a key


def yaml_items(text: str, read: Callable[..., Iterator[Any]] = yaml.parse) -> Iterator[Any]:
    """`read` is `yaml.parse` for events, or `yaml.scan` for tokens."""
    for item in read(QUESTION_MARK.sub(lambda found: found[1] or STAND_IN, text), yaml.BaseLoader):
        if isinstance(item, yaml.ScalarEvent | yaml.ScalarToken):
            item.value = item.value.replace(STAND_IN, "?")
        yield item
