"""However a valid spec is damaged, the answer is a list of located problems."""

import random
from copy import deepcopy
from pathlib import Path

import pytest
import yaml

import regreport

FULL = Path(__file__).with_name("full.yaml").read_text()
SCRAPS = [*":-,[]{}'\"`!*&#|>?%\\\t\n ", "  ", ": ", "\n  ", "- ", "{{", "<<: ", "&a ", "*a", "null", "formula: ", "é"]
VALUES = [None, "", "NA", "x", "y ~ x", "-1", "1e999", 0, True, [], {}, [None], [[]], [{}], ["x", "x"], {"x": None}]
VALUES += [{"formula": None}, {"formula": {"formula": "y ~ x"}}, {"": ""}, [{"hours": []}], {"id": []}, "\0"]
KEYS = ["formula", "model", "models", "select", "data", "filter", "rows", "grid", "type", "id", "", "[key]", "hours"]


def damaged_text(chance):
    text = FULL
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", *SCRAPS]) + text[at + chance.choice([0, 0, 1, 3, 20]) :]
    return text


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []:
        yield value, key
        yield from places(value[key])


def damaged_mapping(chance, spec):
    for _ in range(chance.randint(1, 4)):
        parent, key = chance.choice(list(places(spec)))
        if isinstance(parent, dict) and chance.random() < 0.4:
            parent[chance.choice([key[1:], key + "s", *KEYS])] = parent.pop(key)
        else:
            parent[key] = deepcopy(chance.choice(VALUES))
    return spec


@pytest.mark.parametrize("seed", range(3))
def test_damaged_text(check, seed):
    chance = random.Random(seed)
    for _ in range(40):
        text = damaged_text(chance)
        assert all(problem.file and problem.line and problem.cause for problem in check(text)), text


@pytest.mark.parametrize("seed", range(3))
def test_damaged_mapping(check, seed):
    chance, valid = random.Random(seed), yaml.safe_load(FULL)
    for _ in range(60):
        spec = damaged_mapping(chance, deepcopy(valid))
        assert all(problem.cause and problem.hint for problem in regreport.check(spec)), spec
