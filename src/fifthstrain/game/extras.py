"""Optional dependencies."""

from importlib import import_module
from types import ModuleType


class MissingExtraError(ImportError):
    """Its message is one line that says what to install."""


def require(module: str, extra: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError:
        raise MissingExtraError(
            f'this needs the extra "{extra}" (fifthstrain[{extra}]): '
            f'run pip install ".[{extra}]" in the Fifth Strain folder'
        ) from None
