"""One student's data and key: taken from the records, or drawn until the variant is fit to be marked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from regreport import __version__
from regreport.analysis.run import Analysis, analyse
from regreport.core.problems import InputError, Problem, Problems
from regreport.data.reading.read import parse_table
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.issuing.pool import MOST_DRAWS, Pool, private_number
from regreport.grading.issuing.settings import HOW_TO_READ
from regreport.grading.marking.by_rule import Key, read_key
from regreport.grading.marking.precision import margin
from regreport.grading.questions.items import Answer, Item
from regreport.grading.questions.mistakes import slips
from regreport.grading.records import packed_key
from regreport.grading.roster import Student
from regreport.grading.slots import slots_of
from regreport.results.paths import resolve
from regreport.results.whole import Results
from regreport.spec.data import Data

MOST_LEVELS = 20  # of a factor that every variant must have in full
EDGE = 0.1  # a p-value within this share of alpha could be rounded or recomputed across it
AS_SAVED = Data(path="data.csv", separator="comma", header=[1], decimal="point", rows="all")


@dataclass(frozen=True)
class Variant:
    data: bytes
    key: Key
    to_record: bytes | None = None  # the packed key, if this run computed it
    has_drifted: bool = False  # this version would compute another key, so its sheet would not lead to this one
    is_widened: bool = False  # the data has gained a column since it was handed out


@dataclass(frozen=True, eq=False)
class Issuer:
    assignment: LoadedAssignment
    pool: Pool
    fingerprint: str
    is_late: bool  # the others already have their questions, so a new variant must answer them all
    new_keys: bool

    def __call__(self, student: Student) -> Variant:
        records, items = self.assignment.records, self.assignment.items
        stored, issued = records.key(student), records.data(student)
        if stored and issued and stored["analysis"] == self.fingerprint and not self.new_keys:
            key = read_key(items, stored["results"])
            has_drifted = stored.get("version") != __version__ and self._has_drifted(student, issued, key)
            return Variant(issued, key, has_drifted=has_drifted)
        if issued is None:
            data, analysis = self._drawn(student)
        else:
            data = self.pool.widened(student.id, issued)
            try:
                analysis = analyse_issued(self.assignment, student, data)
            except InputError as error:
                whose = f"with the data that was issued to `{student.id}`"
                raise InputError(*(replace(p, cause=f"{whose}, {p.cause}") for p in error.problems)) from None
        packed = packed_key(data, analysis.results, slips(analysis), self.fingerprint)
        return Variant(data, read_key(items, analysis.results), packed, is_widened=issued not in (None, data))

    def _has_drifted(self, student: Student, data: bytes, key: Key) -> bool:
        items = self.assignment.items
        try:
            fresh = read_key(items, analyse_issued(self.assignment, student, data).results)
        except InputError:
            return True
        return not all(_agree(key.answers.get(item.name), fresh.answers.get(item.name), item) for item in items)

    def _drawn(self, student: Student) -> tuple[bytes, Analysis]:
        reasons: Counter[str] = Counter()
        for attempt in range(MOST_DRAWS):
            data = self.pool.draw(student.id, attempt)
            if self.assignment.options.variants is None:
                return data, analyse_issued(self.assignment, student, data)
            try:
                analysis = analyse_issued(self.assignment, student, data)
            except InputError as error:
                reasons[error.problems[0].cause] += 1
                continue
            if (reason := next(self._objections(analysis.results), None)) is None:
                return data, analysis
            reasons[reason] += 1
        cause = f"none of {MOST_DRAWS} variants for `{student.id}` could be used: {reasons.most_common(1)[0][0]}"
        raise InputError(Problem(cause, "give more rows, or use a smaller model", ("assignment", "variants")))

    def _objections(self, results: Results) -> Iterator[str]:
        yield from _flaws(results, self.assignment.analysis.results)
        yield from _edges(self.assignment.items, results)
        if self.is_late:
            yield from (f"`{name}` had no answer" for name in read_key(self.assignment.items, results).lacking)


def _agree(old: Answer | None, new: Answer | None, item: Item) -> bool:
    if isinstance(old, float) and isinstance(new, float):
        return abs(old - new) <= max(margin(old, item), 1e-9 * abs(old))
    return old == new


def own_seed(seed: int, student: Student) -> int:
    """For a split or folds. A student may be told it, since the spec's own seed would give away the others' data."""
    return 100_000 + private_number(seed, student.id, "analysis") % 900_000


def analyse_issued(assignment: LoadedAssignment, student: Student, data: bytes) -> Analysis:
    """From the very bytes that the student gets."""
    loaded, notation = assignment.loaded, assignment.analysis.source.notation
    how = {key: getattr(AS_SAVED, key) for key in HOW_TO_READ}
    changes = {"data": loaded.spec.data.model_copy(update=how), "seed": own_seed(loaded.spec.seed, student)}
    own, problems = replace(loaded, spec=loaded.spec.model_copy(update=changes)), Problems()
    with problems.at():
        analysis = analyse(own, parse_table(data, Path("data.csv"), AS_SAVED).with_notation(notation), problems)
    if problems.found:
        raise InputError(*problems.found)
    return analysis


def _flaws(results: Results, whole: Results) -> Iterator[str]:
    """What is wrong with a variant that is not wrong with the whole data."""
    for name, entry in results["models"].items():
        model = whole["models"][name]
        if entry["perfect_fit"] > model["perfect_fit"] or entry["converged"] < model["converged"]:
            yield f"the model `{name}` fitted perfectly or did not converge"
        is_infinite = slots_of(entry["fit"]).has_infinite_estimate
        if entry["aliased"].keys() - model["aliased"].keys() or is_infinite(entry) > is_infinite(model):
            yield f"a coefficient of `{name}` could not be estimated"
        if "selection" not in entry and entry["coefficients"].keys() != model["coefficients"].keys():
            yield f"a level of a factor in `{name}` was missing"
    for name, column in whole["data"]["columns"].items():
        own = results["data"]["columns"].get(name, column)
        has_few = column.get("level_count", 0) <= MOST_LEVELS
        if own["type"] != column["type"] or (has_few and own.get("level_count") != column.get("level_count")):
            yield f"a level of `{name}` was missing"


def _edges(items: Sequence[Item], results: Results) -> Iterator[str]:
    for item in items:
        limit = results["alpha"] if item.question.below is None else item.question.below
        try:
            values = _deciding(item, results) if item.kind != "manual" else []
        except InputError:  # a question with no answer is reported, not drawn around
            continue
        share = EDGE if item.question.below is None or item.is_p_value else EDGE / 10
        if any(value is not None and abs(value - limit) < share * abs(limit) for value in values):
            yield f"the answer to `{item.name}` lay on the edge of {limit:g}"


def _deciding(item: Item, results: Results) -> list[float | None]:
    """The values that are compared with a limit to reach this answer."""
    if item.is_p_value or item.question.below is not None:
        return [resolve(results, item.question.answer or "")]
    if item.keys[-1] != "passed":
        return []
    judged = resolve(results, ".".join(item.keys[:-1]))
    tests = [resolve(results, ".".join((*item.keys[:2], "tests", name))) for name in judged.get("rests_on", [])]
    rows = [row for test in tests or [judged] for row in (test, *test.get("by_term", {}).values())]
    return [row.get(key) for row in rows for key in ("p_value", "p_value_negative")]
