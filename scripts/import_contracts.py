"""The project's own kinds of import-linter contract. pyproject.toml turns them on."""

import ast
from importlib.util import find_spec
from pathlib import Path

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class _ListsFaults(Contract):
    def faults(self, graph: ImportGraph) -> list[str]:
        raise NotImplementedError

    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        faults = sorted(self.faults(graph))
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)


class PrivateModules(_ListsFaults):
    """``package._module`` is imported only from inside ``package``. Others use its __init__."""

    def faults(self, graph: ImportGraph) -> list[str]:
        return [
            f"{importer} -> {module}"
            for module in graph.find_descendants("fugo_edu")
            for importer in graph.find_modules_that_directly_import(module)
            if not f"{importer}.".startswith(module[: module.rfind("._") + 1])
        ]


class PrivateAttributes(_ListsFaults):
    """Only a package that defines a ``Game`` or a ``View`` uses their private attributes.

    Others call the functions in _climbing/_internals.py. Attributes are told by name alone, so
    this also reports ``thing._stack`` where ``thing`` is no game. ``self._stack`` is allowed.
    """

    def faults(self, graph: ImportGraph) -> list[str]:
        spec = find_spec("fugo_edu")
        assert spec is not None
        root = Path(str(spec.origin)).parent
        trees = {path: ast.parse(path.read_bytes()) for path in root.rglob("*.py")}
        engines, private = set(), set()
        for path, tree in trees.items():
            for node in tree.body:
                if isinstance(node, ast.ClassDef) and node.name in ("Game", "View"):
                    engines.add(path.parent)
                    private |= _private_members(node)
        return [
            f"{path.relative_to(root.parent).as_posix()}:{node.lineno}: {ast.unparse(node)}"
            for path, tree in trees.items()
            if path.parent not in engines
            for node in ast.walk(tree)
            if isinstance(node, ast.Attribute) and node.attr in private and not _is_own(node)
        ]


def _private_members(definition: ast.ClassDef) -> set[str]:
    names = {node.name for node in definition.body if isinstance(node, ast.FunctionDef)}
    names |= {n.attr for n in ast.walk(definition) if isinstance(n, ast.Attribute) and _is_own(n)}
    return {name for name in names if name.startswith("_") and not name.endswith("_")}


def _is_own(attribute: ast.Attribute) -> bool:
    return ast.unparse(attribute.value) in ("self", "cls", "super()")
