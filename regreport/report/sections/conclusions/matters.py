"""What the response goes with most, what else it goes with, and what it was not shown to."""

from collections.abc import Collection, Sequence

from regreport.formula.terms import label
from regreport.report.sections.conclusions.sizes import MOST_NAMED, Variables
from regreport.report.sections.conclusions.trust import by_coefficient
from regreport.report.sections.model.names import capital
from regreport.report.sections.remedies.fragile import with_its_row
from regreport.report.sections.remedies.overturned import undecided
from regreport.report.slots import meanings_of
from regreport.report.writing import Markup, Writer, joined
from regreport.results.findings import standing
from regreport.results.model import gives_probabilities
from regreport.results.predictors import left_out

FEWEST_SIZED, MOST_SIZED = 2, 3


def what_matters(w: Writer, name: str) -> list[Markup | None]:
    """The headline, the sizes of the strongest, and the others by name."""
    variables = Variables(w, name)
    is_short = len(by_strength(variables)) <= MOST_SIZED or len(leaders_of(variables)) >= MOST_SIZED
    sizes, rest = strongest(variables, MOST_SIZED if is_short else FEWEST_SIZED)
    return [None if _is_lone_curve(variables) else _crossed(variables) or headline(variables), *sizes, rest]


def gist(variables: Variables) -> list[Markup | None]:
    """The findings in brief: each direction, a curve or an interaction by its shape, and the strongest."""
    w, related = variables.w, variables.having("related")
    if not related:
        return [headline(variables)]
    if _is_lone_curve(variables):
        return [variables.size(related[0])]
    shaped = [key for key in related if not variables.way(key) and variables.found[key]["sizes"]][:FEWEST_SIZED]
    told = {*shaped, *(variables.found[key].get("moderator") for key in shaped)}
    rest = [key for key in related if not variables.way(key) and key not in told]
    lead = directions(variables, "matters.directions")
    opening = (
        _crossed(variables)
        or lead
        or w.say("matters.related", response=variables.response, items=variables.titles(related))
    )
    return [
        opening,
        lead if lead != opening else None,
        *(variables.size(key) for key in shaped),
        w.say("matters.also", items=variables.titles(rest)) if rest and (lead or _crossed(variables)) else None,
        ranking(variables),
    ]


def _is_lone_curve(variables: Variables) -> bool:
    """Its size then tells the whole finding."""
    shapes = [size["shape"] for key in variables.having("related") for size in variables.found[key]["sizes"]]
    return len(variables.found) == 1 and shapes in (["peak"], ["trough"])


def directions(variables: Variables, entry: str, most: int = MOST_NAMED) -> Markup | None:
    """One sentence for the variables whose whole relation is a rise or a fall. It leaves out the controls.

    So it does those that fall with clustered errors.
    """
    asked = asked_about(variables)
    related = [key for key in variables.having("related") if (key in asked or not asked) and not variables.falls(key)]
    ways = {way: keys for way in ("up", "down") if (keys := [key for key in related if variables.way(key) == way])}
    if not ways:
        return None
    w, y = variables.w, variables.response
    named = {way: w.list([variables.title(key) for key in keys[:most]], len(keys)) for way, keys in ways.items()}
    y = w.say("matters.chance", y=y) if gives_probabilities(variables.entry) else y
    key = f"{entry}.{'both' if len(ways) > 1 else next(iter(ways))}"
    return capital(meanings_of(w, variables.name).worded(key, {"y": y, **named}))


def ranking(variables: Variables) -> Markup | None:
    """After the findings have been named: which is the strongest, if there is anything to compare."""
    importance, asked = variables.w.results["conclusion"]["importance"].get(variables.name), asked_about(variables)
    compared = [key for key in variables.having("related") if key in asked or not asked]
    if not importance or _crossed(variables) or not 0 < len(importance["leaders"]) < len(compared):
        return None
    if any(map(variables.falls, importance["leaders"])):
        return None
    key = "clear" if importance["lead"] == "dominant" else "apparent"
    names = {"items": variables.titles(importance["leaders"])}
    if importance["lead"] == "ahead" and variables.model.can.link:  # its table has no Beta to show the basis
        key, names["rivals"] = "by_spread", variables.titles(importance["rivals"])
    return _leading(variables, variables.w.say(f"matters.strongest.{key}", False, **names))


def _leading(variables: Variables, said: Markup) -> Markup | None:
    terms = [variables.found[key]["terms"][0] for key in leaders_of(variables)]
    return with_its_row(variables.w, variables.name, said, terms)


def has_betas(w: Writer, name: str) -> bool:
    """Whether each variable has one standardized coefficient, which is then its strength."""
    entry = w.entries[name]
    is_plain = all(found["sign_tells_all"] for found in entry["findings"].values())
    return is_plain and w.models[name].can.is_least_squares and not {"weights", "rho"} & entry.keys()


def by_beta(variables: Variables) -> Markup | None:
    """The order of the variables that are close in strength, which a headline would leave unsaid."""
    w, leaders, rows = variables.w, leaders_of(variables), variables.entry["coefficient_findings"]
    terms = [variables.found[key]["terms"][0] for key in leaders]
    if len(leaders) < 2 or not has_betas(w, variables.name) or not {*terms} <= rows.keys():
        return None
    first, *rest = (
        Markup("{} ({})").format(variables.title(key), w.numbers.fixed(rows[term]["comparable"]["estimate"], 3))
        for key, term in zip(leaders, terms, strict=True)
    )
    return _leading(variables, w.say("matters.by_beta", first=first, items=w.list(rest)))


def _crossed(variables: Variables) -> Markup | None:
    """Variables that interact are not ranked against each other: the interaction is the finding."""
    w, leaders = variables.w, {*leaders_of(variables)}
    terms = [term for term in variables.model.formula.terms if len(term) > 1 and _stands(variables, label(term))]
    own = [term for term in terms if leaders & {*variables.of_term(label(term))}]
    if not any("moderator" in variable for variable in variables.found.values()):
        return None
    tests = [(w.term(term), w.p(variables.entry["findings"][label(term)]["p_value"])) for term in own[:MOST_NAMED]]
    said = w.listed("matters.crossed", [Markup("{} ({})").format(*test) for test in tests])
    return said and capital(said)


def strongest(variables: Variables, most: int) -> tuple[list[Markup], Markup | None]:
    """The sizes of so many variables, and a sentence that names the others that matter."""
    related, found, sizes = by_strength(variables), variables.found, dict[str, Markup]()
    told = set(leaders_of(variables) or related)  # by the headline
    for key in related[:most]:
        moderated = (other for other in related if found[other].get("moderator") == key)
        focal = key if found[key]["sizes"] else next(moderated, key)
        if focal not in sizes and (size := variables.size(focal)):
            sizes[focal] = size
            told |= {focal, found[focal].get("moderator", focal)}
    return [*sizes.values()], _others(variables, [key for key in related if key not in told], sizes)


def leaders_of(variables: Variables) -> list[str]:
    known = variables.w.results["conclusion"]["importance"]
    return known[variables.name]["leaders"] if variables.name in known else []


def by_strength(variables: Variables) -> list[str]:
    """Those that matter, the strongest first. Controls come after the variables of the hypotheses."""
    asked = asked_about(variables)
    return sorted(variables.having("related", "untested"), key=lambda key: key not in asked)


def asked_about(variables: Variables) -> set[str]:
    stated = [found for found in variables.w.results["hypotheses"].values() if found["stated"]]
    terms = [found["term"] for found in stated if found["model"] == variables.name]
    return {key for term in terms if term for key in variables.of_term(term)}


def headline(variables: Variables) -> Markup | None:
    w, name, response = variables.w, variables.name, variables.response
    importance = w.results["conclusion"]["importance"].get(name)
    if not variables.entry["converged"]:
        return None
    if not variables.model.can.effects:
        return w.listed("one_page.curve", [w.term(term) for term in variables.model.formula.terms], response=response)
    if not importance or not variables.found:
        return _without_variables(variables)
    leaders, related, asked = importance["leaders"], variables.having("related"), asked_about(variables)
    values = {"response": response, "items": variables.titles(leaders), "alpha": w.alpha}
    if variables.having("untested") and len(leaders) in (0, len(variables.found)):
        return w.say("one_page.untested", response=response)
    if variables.having("untested"):
        return w.say("matters.untested", **values)
    if not leaders:
        return (
            w.say("matters.related", **values | {"items": variables.titles(related)}) if related else _none(variables)
        )
    if len(variables.found) == 1:
        return w.say(f"matters.alone.{variables.way(leaders[0]) or 'either'}", **values)
    if importance["lead"] == "only":
        is_sure = len(related) == 1 and not variables.having("undecided", "inseparable")
        key = "matters.only" if is_sure else "matters.related"
        return w.say(key, **values, count=w.numbers.count(len(variables.found)))
    compared = [key for key in related if key in asked or not asked]
    lead = "all_alike" if len(leaders) == len(compared) else importance["lead"]
    said = w.say(f"matters.{lead}", **values, rivals=variables.titles(importance["rivals"]))
    among = w.say("matters.among") if len(compared) < len(related) and lead != "all_alike" else None
    return _leading(variables, joined(said, among))


def _others(variables: Variables, keys: Sequence[str], sized: Collection[str]) -> Markup | None:
    """With their directions, and the significant interactions that no size has shown."""
    w = variables.w
    if variables.having("untested"):
        return None
    named = [
        w.say(f"matters.way.{way}", x=variables.title(key)) if (way := variables.way(key)) else variables.title(key)
        for key in keys
    ]
    shown = [{key, variables.found[key].get("moderator")} for key in sized]
    named += [
        w.term(term)
        for term in variables.model.formula.terms
        if len(term) > 1 and _stands(variables, label(term)) and {*variables.of_term(label(term))} not in shown
    ]
    return w.say("matters.also", items=w.list(named[:MOST_NAMED], len(named))) if named else None


def what_does_not(w: Writer, name: str, most: int = MOST_NAMED) -> list[Markup | None]:
    """No evidence is not proof that there is no relation, and the sentences say so once."""
    variables = Variables(w, name)
    if not variables.found:
        return []
    unproven = [variables.title(key) for key in variables.predictors if key in variables.having("unproven")]
    crossed = [term for term in variables.model.formula.terms if len(term) > 1]
    named = [*unproven, *(w.term(term) for term in crossed if _stands(variables, label(term)) is False)]
    is_said = len(unproven) == len(variables.found)  # by the headline
    disputed = [term for term, found in variables.entry["findings"].items() if found["overturned_by"]]
    overturned = {key for term in disputed for key in variables.of_term(term)}
    inseparable = [variables.title(key) for key in variables.having("inseparable")]
    return [
        w.say("matters.unproven", items=w.list(named[:most], len(named))) if named and not is_said else None,
        w.say("matters.not_proof") if is_said and not _is_joint(variables) else None,
        w.listed("matters.inseparable", inseparable),
        w.listed(
            "matters.untestable",
            [variables.title(key) for key in variables.having("undecided") if key not in overturned],
        ),
        _left_out(variables),
        undecided(w, name, MOST_NAMED, by_coefficient(w, name)),
    ]


def _left_out(variables: Variables) -> Markup | None:
    w, dropped = variables.w, left_out(variables.model)
    if len(dropped) > MOST_SIZED:
        return w.counted("matters.left_out", len(dropped))
    return w.listed("matters.not_selected", [w.label(node) for node in dropped])


def _stands(variables: Variables, term: str) -> bool | None:
    return standing(variables.entry["findings"][term])["significant"]


def _is_joint(variables: Variables) -> bool:
    return bool(standing(variables.entry["overall_finding"])["significant"] and variables.entry["intercept"])


def _none(variables: Variables) -> Markup | None:
    """Where nothing is significant, or nothing stands."""
    w, unproven = variables.w, variables.having("unproven")
    if len(unproven) < len(variables.found):
        return w.say("matters.open", response=variables.response)
    key = (
        "findings.unproven"
        if len(unproven) == 1
        else "matters.only_together"
        if _is_joint(variables)
        else "matters.none"
    )
    in_order = [key for key in variables.predictors if key in unproven]
    return w.say(key, response=variables.response, items=variables.titles(in_order))


def _without_variables(variables: Variables) -> Markup | None:
    w, model = variables.w, variables.model
    if model.can.is_penalized:
        return w.say("penalized.none_left", response=variables.response)
    if model.formula.terms:
        return w.say("one_page.inseparable", response=variables.response)
    if model.candidates.terms:
        return w.say("matters.none_selected", response=variables.response)
    return meanings_of(w, variables.name).of(model.columns[0])
