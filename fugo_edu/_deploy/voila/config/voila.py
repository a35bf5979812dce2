# Settings for Voilà. Copy this file into one of the config folders that `jupyter --paths` lists.
from typing import Any

from fugo_edu._deploy.voila import configure

c: Any  # Voilà provides it
configure(c)  # noqa: F821
