"""On overdispersed counts, quasi-Poisson figures take the place of Poisson's for everything that reads the results."""

from regreport.analysis.jsonable import Json


def quasi_poisson(entry: Json) -> Json | None:
    """The tests that replace the model's own if the counts are overdispersed."""
    found = entry.get("overdispersion")
    return found["quasi_poisson"] if found and not found["passed"] else None


def as_reported(entry: Json) -> Json:
    """A model's entry with the tests that its report rests on. A Poisson model's plain ones go under `poisson`."""
    if "overdispersion" not in entry or "poisson" in entry:
        return entry
    entry = entry | {"poisson": {key: entry[key] for key in ("coefficients", "deviance_tests", "dispersion")}}
    if not (quasi := quasi_poisson(entry)):
        return entry
    tests = {key: rows for key, rows in quasi.items() if key != "coefficients"}
    return entry | {
        "coefficients": quasi["coefficients"],
        "deviance_tests": {"test": "f", **tests} if tests else None,
        "dispersion": entry["overdispersion"]["ratio"],
    }
