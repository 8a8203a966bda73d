"""Finds a module's messages: the templates of its phrases, and the strings that reach a cause or a hint."""

import ast
from pathlib import Path

import regreport

PACKAGE = Path(regreport.__file__).parent
# These speak only on the command line.
ENGLISH_ONLY = ("batch", "cli", "grading", "monitor", "system/output", "system/workers.py")
TRANSLATED_TOO = ("monitor/alerts.py", "monitor/review.py")
ROLES = ("cause", "hint", "hint_at_end")
TAKERS = {
    "refuse": ["cause", "hint"],
    "Problem": ["cause", "hint"],
    "problems.add": ["key", "cause", "hint"],
    "PassingFault": ["cause"],
    "SetupError": ["cause"],
    "fault": ["offset", "cause", "hint"],
}


def translated_modules():
    names = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob("*.py"))}
    return [path for name, path in names.items() if name in TRANSLATED_TOO or not name.startswith(ENGLISH_ONLY)]


def is_glued(node):
    """Whether this is text made at run time, whose template is lost."""
    is_method = isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("format", "join")
    return is_method or isinstance(node, ast.JoinedStr | ast.BinOp | ast.AugAssign)


class Module:
    def __init__(self, source):
        self.tree = ast.parse(source)
        self.nodes = list(ast.walk(self.tree))
        functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        self.functions = {function.name: function for function in functions}
        self.scopes = {node: function for function in functions for node in ast.walk(function)}
        own = {f.name: [a.arg for a in f.args.args if a.arg != "self"] for f in functions}
        self.takers = own | TAKERS

    def phrases(self):
        return [node for node in self.nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "phrase"]

    def messages(self):
        """The expressions that a template, a cause or a hint can be."""
        found = [end for start in self._starts() for end in self._ends(start)]
        return list(dict.fromkeys([*found, *(call.args[0] for call in self.phrases())]))

    def _starts(self):
        for node in self.nodes:
            if isinstance(node, ast.Name) and node.id in ROLES and isinstance(node.ctx, ast.Load):
                yield node
            elif isinstance(node, ast.Call):
                yield from (keyword.value for keyword in node.keywords if keyword.arg in ROLES)
                name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
                roles = TAKERS["problems.add"] if ast.unparse(node.func).endswith("problems.add") else None
                for role, given in zip(roles or self.takers.get(name, []), node.args, strict=False):
                    if role in ROLES:
                        yield given

    def _ends(self, node, passed=()):
        """What an expression can come to, followed through this module's names, tables and functions."""
        if node in passed:
            return []
        match node:
            case ast.IfExp():
                onward = [node.body, node.orelse]
            case ast.BoolOp():
                onward = node.values
            case ast.Name():
                onward = self._bound(node.id, self.scopes.get(node)) or self._bound(node.id, None)
            case ast.Subscript(slice=ast.Constant(value=int(index))):
                onward = [item for whole in self._ends(node.value) for item in self._items(whole)[index : index + 1]]
            case ast.Starred() | ast.Subscript():
                onward = self._inside(node.value)
            case ast.Call(func=ast.Attribute(attr="get", value=table)):
                onward = [*self._inside(table), *node.args[1:]]
            case ast.Call(func=ast.Attribute(attr="items", value=table)):
                onward = [ast.List([ast.Tuple([ast.Constant(None), value]) for value in self._inside(table)])]
            case ast.Call(func=ast.Name(id="next"), args=[ast.GeneratorExp(elt=first), *default]):
                onward = [first, *default]
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name, value=ast.Name(id="self"))) if (
                name in self.functions and name != "phrase"
            ):
                body = list(ast.walk(self.functions[name]))
                onward = [n.value for n in body if isinstance(n, ast.Return) and n.value]
                onward.append(ast.List([n.value for n in body if isinstance(n, ast.Yield)]))
            case _:
                return [node]
        return [end for other in onward for end in self._ends(other, (*passed, node))]

    def _inside(self, node):
        return [item for whole in self._ends(node) for item in self._items(whole)]

    def _items(self, node):
        if isinstance(node, ast.Dict):  # a value without a key is `**dict.fromkeys(keys, value)`
            return [value if key else value.args[-1] for key, value in zip(node.keys, node.values, strict=True)]
        return getattr(node, "elts", [])

    def _bound(self, name, scope):
        found = []
        for node in ast.walk(scope) if scope else self.tree.body:
            match node:
                case ast.Assign(targets=[target]) | ast.AnnAssign(target=target) if _binds(target, name):
                    found += self._unpacked(name, target, [node.value])
                case ast.For(target=target) | ast.comprehension(target=target) if _binds(target, name):
                    found += self._unpacked(name, target, self._inside(node.iter))
                case ast.AugAssign(target=target) if _binds(target, name):
                    found.append(node)
        return found

    def _unpacked(self, name, target, values):
        if isinstance(target, ast.Name):
            return values
        index = next(index for index, part in enumerate(target.elts) if _binds(part, name))
        items = [item for value in values for whole in self._ends(value) for item in self._items(whole)[index:][:1]]
        return self._unpacked(name, target.elts[index], items)


def _binds(target, name):
    return getattr(target, "id", "") == name or any(_binds(part, name) for part in getattr(target, "elts", []))
