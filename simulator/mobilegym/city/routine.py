"""Where a phone's owner lives and works. Every app that knows agrees."""

from mobilegym.city.sites import Site, of_category
from mobilegym.state.origin import Origin


def home(origin: Origin) -> Site:
    return origin.random("home").choice(of_category("homes"))


def work(origin: Origin) -> Site:
    return origin.random("work").choice(of_category("office"))
