"""Reads a teacher's questions in any format: ours, a sheet, Kahoot's, Aiken or jupyterquiz's."""

from ._loading import load, parse, read_pasted, read_stored

__all__ = ["load", "parse", "read_pasted", "read_stored"]
