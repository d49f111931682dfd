"""The address book of a shop."""

from collections.abc import Mapping

from mobilegym.kit import Table
from mobilegym.kit.addresses import Address
from pytest_mobilegym.authoring import ANY, Check, Outcome, Solver, all_of
from pytest_mobilegym.judge.changes import locate


def fill_address(ui: Solver, *, default: bool = False, **texts: str) -> None:
    """Types `name`, `mobile`, `city` or `street` in the editor, and saves."""
    for key, text in texts.items():
        ui.type(key, text)
    if default:
        ui.switch("default", True)
    ui.tap("save")


def add_and_choose_address(ui: Solver, to: Mapping[str, str]) -> None:
    """From a list of addresses to choose from."""
    ui.tap("new-address")
    fill_address(ui, name=to["name"], mobile=to["mobile"], city=to["city"], street=to["street"])
    ui.tap("address", to["name"])


def address_added(outcome: Outcome, table: Table[Address], *, default: bool = False, **fields: object) -> Check:
    """Its label is free, unless `tag` names one."""
    added = outcome.added(table).exactly_one(default=default, **({"tag": ANY} | fields))
    return all_of(added.name, added, *_no_longer_default(outcome, table)) if default else added


def made_default(outcome: Outcome, table: Table[Address], address: Address) -> Check:
    edited = outcome.edited(table, address, default=True)
    return all_of(edited.name, edited, *_no_longer_default(outcome, table))


def _no_longer_default(outcome: Outcome, table: Table[Address]) -> list[Check]:
    return [outcome.edited(table, old, default=False) for old in outcome.first.at(locate(table)).where(default=True)]
