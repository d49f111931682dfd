"""Large catalogues: one base for each process, with each seed's differences worked out on demand."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from math import gcd
from typing import TypeVar

from mobilegym.text import Text

V = TypeVar("V")


def chance(*keys: object) -> float:
    """A number from 0 up to 1 that depends on the keys alone: `chance(seed, item.id, "price")`."""
    return int.from_bytes(blake2b(repr(keys).encode(), digest_size=6).digest()) / 2**48


def between(least: int, most: int, *keys: object) -> int:
    return least + int(chance(*keys) * (most - least + 1))


def one(options: Sequence[V], *keys: object) -> V:
    return options[int(chance(*keys) * len(options))]


def some(items: Sequence[V], count: int, *keys: object) -> list[V]:
    """Up to `count` different items, in an order that depends on the keys. The cost is that of `count` alone."""
    size = len(items)
    if not size:
        return []
    start, stride = between(0, size - 1, *keys), between(size // 5, size - size // 5, "stride", *keys)
    while gcd(stride, size) != 1:
        stride += 1
    return [items[(start + stride * n) % size] for n in range(min(count, size))]


def with_sponsored(items: Iterable[V], sponsored: Iterable[V], places: Callable[[int], bool]) -> list[tuple[V, bool]]:
    """A feed with a sponsored entry at each of `places`, while they last. Each entry says whether it is one."""
    adverts, mixed = iter(sponsored), list[tuple[V, bool]]()
    for item in items:
        if places(len(mixed)) and (advert := next(adverts, None)) is not None:
            mixed.append((advert, True))
        mixed.append((item, False))
    return mixed


def compact(count: int) -> Text:
    """A count as feeds show it, such as "1.2万" or "12.3K". It is exact below 10,000."""

    def scaled(unit: int, name: str) -> str:
        return f"{count * 10 // unit / 10:g}{name}"

    if count < 10_000:
        return Text(str(count), f"{count:,}")
    return Text(
        scaled(10**4, "万") if count < 10**8 else scaled(10**8, "亿"),
        scaled(10**3, "K") if count < 10**6 else scaled(10**6, "M"),
    )
