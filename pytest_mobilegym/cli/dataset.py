"""Commands that write data for training."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mobilegym import InputError
from mobilegym.errors import unknown
from mobilegym.text import LOCALES, Locale
from pytest_mobilegym.cli.errors import plain_errors

if TYPE_CHECKING:
    from pytest_mobilegym.rl.starts import Start

commands = typer.Typer()
dataset = typer.Typer(no_args_is_help=True, help="Write data for training.")
commands.add_typer(dataset, name="dataset")

Split = Annotated[str | None, typer.Option(help="Default: train. The test split must be named here to be used.")]
Names = Annotated[str, typer.Option(metavar="NAME,...")]
Seeds = Annotated[int, typer.Option(min=1, help="Instances of each template.")]
Locales = Annotated[str, typer.Option(metavar="zh,en", help="The languages, which take turns.")]


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _locales(text: str) -> list[Locale]:
    if strangers := [name for name in _names(text) or [text] if name not in LOCALES]:
        raise unknown("locale", strangers[0], LOCALES)
    return [locale for locale in LOCALES if locale in _names(text)]


def _starts(tasks: list[str], seeds: int, seed: int, locales: str, vary: str, interrupt: str) -> Iterator["Start"]:
    from pytest_mobilegym.rl.starts import starts

    languages = _locales(locales)
    return starts(tasks, seeds, run_seed=seed, locales=languages, vary=_names(vary), interrupt=_names(interrupt))


@dataset.command()
def sft(
    out: Annotated[Path, typer.Argument(help="A new folder.")],
    agent: Annotated[str, typer.Option(metavar="NAME", help="The model family whose prompt and grammar to use.")],
    agent_prompt: Annotated[str | None, typer.Option(metavar="vendor|builtin|FILE")] = None,
    max_pixels: Annotated[int | None, typer.Option(min=100_000, help="The area of a screenshot.")] = None,
    from_run: Annotated[Path | None, typer.Option(metavar="RUN", help="Use this run's successes.")] = None,
    split: Split = None,
    suite: Names = "",
    task_id: Names = "",
    seeds: Seeds = 1,
    seed: int = 0,
    locales: Locales = "zh,en",
    vary: Names = "",
    interrupt: Names = "",
) -> None:
    """Reference solutions, or a run's successes, as prompts and completions that Hugging Face's datasets loads."""
    from pytest_mobilegym.agent import AgentOptions, ChatAgent, agent_class
    from pytest_mobilegym.rl import starts, supervised
    from pytest_mobilegym.rl.rollouts import Sampler
    from pytest_mobilegym.runs.folder import RunFolder

    with plain_errors():
        kind, options = agent_class(agent), AgentOptions(prompt=agent_prompt, max_pixels=max_pixels)
        if not issubclass(kind, ChatAgent):
            raise InputError(f"the agent {agent!r} is not a model, so it has no grammar")
        sampler = Sampler(agent=agent, options=kind.with_defaults(options), loop_stop=None)
        if from_run:
            shown = list(supervised.successes(RunFolder(from_run), agent))
            if split or suite or task_id:
                ids = set(starts.training_tasks(split, _names(suite), _names(task_id)))
                shown = [one for one in shown if one.start.task_id in ids]
            starts.require_asked_for((one.start.task_id for one in shown), split)
            counts = supervised.export(sampler, shown, out)
        else:
            tasks = starts.training_tasks(split, _names(suite), _names(task_id))
            points = _starts(tasks, seeds, seed, locales, vary, interrupt)
            counts = supervised.export(sampler, map(supervised.Demonstration, points), out)
    for what, count in counts.items():
        typer.echo(f"{count} {what}")
    raise typer.Exit(int(not counts["episodes"]))


@dataset.command()
def verl(
    out: Annotated[Path, typer.Argument(help="A new Parquet file.")],
    split: Split = None,
    suite: Names = "",
    task_id: Names = "",
    seeds: Seeds = 1,
    seed: int = 0,
    locales: Locales = "zh,en",
    vary: Names = "",
    interrupt: Names = "",
) -> None:
    """Starting points for verl's trainer."""
    from pytest_mobilegym.rl import starts

    with plain_errors():
        from pytest_mobilegym.rl import verl_data

        if out.exists():
            raise InputError(f"{out} is already there")
        tasks = starts.training_tasks(split, _names(suite), _names(task_id))
        points = _starts(tasks, seeds, seed, locales, vary, interrupt)
        typer.echo(f"{verl_data.write(points, out)} starts in {out}")
