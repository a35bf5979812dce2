"""Reads a teacher's questions in any format: ours, a sheet, Kahoot's, Aiken or jupyterquiz's."""

from ._loading import file_content, load, parse, read_content, read_stored

__all__ = ["file_content", "load", "parse", "read_content", "read_stored"]
