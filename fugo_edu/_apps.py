"""Keeps ``fugo_edu._apps.configure`` importable, since servers' copies of voila.py name it."""

from ._deploy.voila import configure

__all__ = ["configure"]
