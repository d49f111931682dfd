"""Shows an error that the user can act on as one line, with no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from mobilegym import InputError, RendererError
from pytest_mobilegym.runs.secrets import scrub

_EXTRAS = {"datasets": "trl or verl"}


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in _EXTRAS:
            raise
        typer.echo(
            f"error: {error.name} is not installed: install pytest-mobilegym's {_EXTRAS[error.name]} extra", err=True
        )
        raise typer.Exit(2) from None
    except (InputError, RendererError, OSError) as error:
        typer.echo(scrub(f"error: {error}"), err=True)
        raise typer.Exit(2 if isinstance(error, InputError) else 1) from None
