"""Commands that download what the package does not ship."""

from textwrap import indent
from typing import Annotated

import typer

from mobilegym import InputError
from pytest_mobilegym.cli.errors import plain_errors
from pytest_mobilegym.runs.secrets import scrub

commands = typer.Typer()
fetch = typer.Typer(no_args_is_help=True, help="Download what the package does not ship.")
commands.add_typer(fetch, name="fetch")

Mirror = Annotated[str | None, typer.Option(metavar="URL", help="Use this for raw.githubusercontent.com.")]


@fetch.command()
def prompts(
    agents: Annotated[list[str] | None, typer.Argument(help="Only these agents' prompts.", show_default=False)] = None,
    mirror: Mirror = None,
) -> None:
    """Download the prompts that models were trained with, check their hashes, and show their licences."""
    from pytest_mobilegym.agent import agent_class, agent_names

    with plain_errors():
        kinds = {name: agent_class(name) for name in agents or agent_names()}
    failed = False
    for name, kind in kinds.items():
        try:
            fetched = kind.fetch_prompt(mirror)
        except InputError as error:
            typer.echo(scrub(f"error: {name}: {error}"), err=True)
            failed = True
            continue
        if fetched or agents:
            typer.echo(f"{name}\n{indent(fetched or 'needs no download', '  ')}")
    raise typer.Exit(int(failed))


@fetch.command("spa-bench")
def spa_bench(mirror: Mirror = None) -> None:
    """Download SPA-Bench's 340 tasks, for --task-file=spa-bench."""
    from pytest_mobilegym.spa import published

    with plain_errors():
        folder = published.fetch(mirror)
    typer.echo(f"340 tasks of https://github.com/{published.REPOSITORY} (MIT licence) are in {folder}")
