"""What a report calls its variables and models: by their labels, and never in R's syntax."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import count

from markupsafe import Markup

from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Call, Constant, Name, Node, bind, number_in, unwrapped
from regreport.methods import FITS
from regreport.report.document.locale import Locale
from regreport.report.document.numbers import SUPERSCRIPTS
from regreport.report.document.tables import WRAPPED_TEXT
from regreport.results.model_data import AnalysisData
from regreport.results.overwritten import AsRead, is_recoded, marked, names_a_scale, overwritten
from regreport.spec.fields import Language, pick

NUMBERED = re.compile(r"(?i)(?:model|mod|m|fit|reg|lm)?[ _.-]?0*(\d+[a-z]?)")
PLAIN_WORD = re.compile(r"(?!(?i:model|mod|fit|reg)$)(?=.*(?i:[aeiou]))[A-Za-z][a-z]{2,}")
DOUBLED = re.compile(r"(?i)^(\w+) \1(?= )")  # a label may itself begin with "kejadian"
ACRONYMS = {"wls", "gls", "mra", "mkt", "aic", "bic", *(fit for fit in FITS if len(fit) <= 3)}
SURNAMES = ("firth", "poisson", "huber")
LONGEST_SPOKEN = 200  # characters of an expression; a longer one stands as written
TRUTHS = {"TRUE": "words.yes", "FALSE": "words.no"}
SIGNS = {"+": "+", "-": "−", "*": "×", "<": "<", ">": ">", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠", "%in%": "∈"}
NOTATIONS = {"log2": "log₂({})", "log10": "log₁₀({})", "exp": "exp({})", "abs": "|{}|"}
WORDS = {"sqrt": "root", "poly": "polynomial", "is.na": "missing", "winsorize": "winsorized"}
WORDS |= {function: function for function in ("year", "month", "mean", "sd")}


def exact(name: str) -> Markup:
    """A name as the user spelled it, in the text's own type. It breaks only if it is too long for a table's column."""
    if any(len(word) > WRAPPED_TEXT for word in name.split()):
        return Markup('<span class="long">{}</span>').format(Markup("_<wbr>").join(name.split("_")))
    return Markup("<span>{}</span>" if " " in name else '<span class="name">{}</span>').format(name)


def model_names(labels: Mapping[str, str]) -> dict[str, str]:
    """What goes with the word "model": its label, a key that is a word, the number in a key like `m2`, or its place."""
    names = {key: re.sub(r"(?i)^model\s+|\s+model$", "", label) for key, label in labels.items() if label}
    for key in [key for key in labels if key not in names]:
        if key.lower() in ACRONYMS or PLAIN_WORD.fullmatch(key):
            names[key] = key.upper() if key.lower() in ACRONYMS else key.title() if key in SURNAMES else key
        elif own := NUMBERED.fullmatch(key):
            names[key] = key if own[1] in names.values() else own[1]
    for place, key in enumerate(labels, 1):
        if key not in names:
            names[key] = next(str(number) for number in count(place) if str(number) not in names.values())
    uses = Counter(names.values())
    return {key: name if uses[name] == 1 else f"{name} ({key})" for key, name in names.items()}


class Naming:
    def __init__(self, words: Locale, analysis: AnalysisData, language: Language) -> None:
        self.words, self.data = words, analysis.loaded.spec.data
        self.overwritten = overwritten(analysis.data.definitions)
        self.labels = {name: text for name, label in self.data.labels.items() if (text := pick(label, language))}
        self._uses = Counter(text.casefold() for text in self.labels.values())
        models = reversed([*analysis.models.values()])
        self.columns = {column.name: column for model in models for column in model.columns}  # the first model's wins
        self.of_category = {  # the coefficients of a model with an equation for each category
            prefix + column.name: (prefix[:-1], column)
            for model in analysis.models.values()
            for prefix in filter(None, model.equations)
            for column in model.columns
        }
        self._events = {unwrapped(m.formula.response) for m in analysis.models.values() if m.can.response == "event"}
        # Spelled out, a Box-Cox power is too long for a sentence.
        powers = [model for model in analysis.models.values() if model.box_cox and model.box_cox["used"]]
        self._box_cox = {m.formula.response: parse_expression(m.box_cox["response"]) for m in powers if m.box_cox}

    def of(self, node: Node) -> Markup:
        if node in self._box_cox:
            return self.words.say("remedies.box_cox.label", response=self.of(self._box_cox[node]))
        match node := unwrapped(node):
            case Name(name):
                return self._overwritten(name) if self.is_overwritten(node) else self._column(node)
            case Call("==", (variable, Constant(str(event)))) if node in self._events:
                if event.lower() in ("ya", "yes") and isinstance(variable, Name) and variable.name in self.labels:
                    return self.of(variable)  # the label names the event
                named = self.words.say("scatter.event.name", name=self.of(variable), level=self.level(event))
                return Markup(DOUBLED.sub(r"\1", named))
            case Constant(float(value)):
                return Markup(self.words.numbers.brief(value, 15))
            case Constant(value):
                return Markup("{}").format(self.level(value if isinstance(value, str) else str(Constant(value))))
        if len(str(node)) > LONGEST_SPOKEN:
            return exact(str(node))
        return self._function(node) if node.is_named else self._operator(node)

    def level(self, level: str) -> str:
        if level in TRUTHS:
            return self.words.plain(TRUTHS[level])
        return level.replace(".", self.words.numbers.decimal_mark) if re.fullmatch(r"-?\d+\.\d+", level) else level

    def is_overwritten(self, node: Name) -> bool:
        return node.name in self.overwritten and not isinstance(node, AsRead)

    def power(self, base: Node, exponent: Node) -> Markup:
        power, inner = number_in(exponent), unwrapped(base)
        if power == 2 and isinstance(inner, Name) and inner.name in self.labels:
            return self.words.say("words.square", name=self.of(base))
        if power == 0.5:
            return self.words.say("words.root", name=self.operand(base))
        shown = self.of(base)
        if isinstance(inner, Call) or " " in shown.striptags():
            shown = Markup("({})").format(shown)
        if power is not None and power.is_integer():
            return shown + str(int(power)).translate(SUPERSCRIPTS)
        return self.words.say("words.power", name=shown, power=self.operand(exponent))

    def _column(self, node: Name) -> Markup:
        label = self.labels.get(node.name)
        if not label or (isinstance(node, AsRead) and names_a_scale(label)):
            return exact(node.name)
        return Markup("{}" if self._uses[label.casefold()] == 1 else "{} ({})").format(label, exact(node.name))

    def _overwritten(self, name: str) -> Markup:
        """What the column has become, such as the logarithm of what its label says."""
        match node := unwrapped(marked(self.overwritten[name], [name])):
            case Call("log" | "log2" | "log10" | "sqrt" | "scale", (AsRead(),), ()):
                return self.of(node)
            case Call("/" | "*", (AsRead(), amount)) if number_in(amount):
                return Markup("({})").format(self.of(node))
            case Call("winsorize"):
                return self.of(node)
        before = self.of(AsRead(name))
        is_same = is_recoded(node) or name in self.data.scales
        return before if is_same else self.words.say("remedies.transformed_column", name=before)

    def operand(self, node: Node) -> Markup:
        """In brackets if it is a sum, a comparison or the like."""
        return Markup("({})").format(self.of(node)) if _is_compound(node) else self.of(node)

    def _operator(self, call: Call) -> Markup:
        say = self.words.say
        if call.function == "^":
            return self.power(*call.arguments)
        # An operand keeps the brackets that it was written in.
        *left, right = (self.of(part) if unwrapped(part) is part else self.operand(part) for part in call.arguments)
        if call.function == "!":
            return say("words.not", name=self.operand(call.arguments[0]))
        if call.function in ("&", "|"):
            return say("list.two" if call.function == "&" else "list.either", first=left[0], last=right)
        sign = SIGNS.get(call.function, call.function)
        if not left:
            return sign + right
        return Markup("{}{}{}" if sign == "/" else "{}\u00a0{}\u00a0{}").format(left[0], sign, right)

    def _function(self, call: Call) -> Markup:
        say = self.words.say
        if call.function == "c":
            return Markup("{{{}}}").format(Markup("; ").join(map(self.of, call.arguments)))
        match call.function, bind(call):
            case "factor" | "as.factor", {"x": x}:
                return self.of(x)
            case "log", {"x": x, "base": base}:
                return say("words.log_base", name=self.operand(x), base=self.of(base))
            case "log", {"x": x}:
                return say("words.ln_of" if _is_compound(x) else "words.ln", name=self.of(x))
            case "log1p", {"x": x}:
                return self.of(Call("log", (Call("+", (x, Constant(1.0))),)))
            case "scale", {"x": x, **options}:
                is_centred = options.get("scale") == Constant(False)
                return say("words.centred" if is_centred else "words.standardized", name=self.operand(x))
            case "lag", {"x": x, **options}:
                return say("words.lag", name=self.operand(x), periods=self.of(options.get("n", Constant(1.0))))
            case "ifelse", given:
                return say("words.ifelse", **{key: self.operand(part) for key, part in given.items()})
            case function, {"x": x} if function in NOTATIONS:
                return Markup(NOTATIONS[function]).format(self.of(x))
            case function, {"x": x} if function in WORDS:
                return say(f"words.{WORDS[function]}", name=self.operand(x))
        return exact(str(call))


def _is_compound(node: Node) -> bool:
    inner = unwrapped(node)
    return isinstance(inner, Call) and (not inner.is_named or inner.function == "ifelse") and inner.function != "^"
