"""The output folder. regreport replaces or removes only a file that it wrote and that is unchanged since."""

from regreport.system.output.drafts import DRAFT, replace_file
from regreport.system.output.names import R_CASES, R_DATA, R_ROWS, R_SCRIPT, RESULTS
from regreport.system.output.replacing import (
    Kept,
    kept_notes,
    remove_files,
    remove_results,
    replace_files,
    replace_results,
    require_closed,
)

__all__ = [
    "DRAFT",
    "RESULTS",
    "R_CASES",
    "R_DATA",
    "R_ROWS",
    "R_SCRIPT",
    "Kept",
    "kept_notes",
    "remove_files",
    "remove_results",
    "replace_file",
    "replace_files",
    "replace_results",
    "require_closed",
]
