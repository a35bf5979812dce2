"""The project's own kinds of import-linter contract. pyproject.toml turns them on."""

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
