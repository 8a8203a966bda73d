"""What a method tells the shared tests, in tests/methods/NAME/contract.yaml. The file and each key may be left out.

spec      Keys of the spec that its cases need. A procedure gives the whole spec, with its `models`.
printed   Keys of a model's results that the R script prints.
figures   Names of the numbers under those keys that it prints, besides the usual ones.
sections  For a key at the top of the results, the title of the script's section that prints it.
named_in  For a name of the method or of a fit, the files outside its folder that hold that word for another reason.
"""

from pathlib import Path

import yaml

DECLARED = {
    path.parent.name: yaml.safe_load(path.read_text("utf-8")) for path in Path(__file__).parent.glob("*/contract.yaml")
}


def declared(method, key, default):
    return DECLARED.get(method, {}).get(key, default)
