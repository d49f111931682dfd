"""Searching a catalogue as people type: words in any order, in either language, and Chinese without spaces."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic, TypeVar
from unicodedata import normalize

from mobilegym.text import Text

V = TypeVar("V")

_WORD = re.compile(r"[a-z0-9]+|[^\Wa-z0-9_]+")
_APOSTROPHES = re.compile("['’]")
_FILLER = {"a", "an", "and", "by", "for", "in", "of", "the", "to", "with", "的"}
_WHOLE, _PHRASE, _IN_TITLE, _ANYWHERE = range(4)


def _words(text: str) -> list[str]:
    return _WORD.findall(_APOSTROPHES.sub("", normalize("NFKC", text).casefold()))


@lru_cache(maxsize=8192)
def _squeezed(text: str) -> str:
    return "".join(_words(text))


def _sides(texts: Iterable[Text | str]) -> str:
    """The texts in both languages, with nothing but letters and digits, each between bars."""
    sides = (side for text in texts for side in ((text,) if isinstance(text, str) else (text.zh, text.en)))
    return f"|{'|'.join(map(_squeezed, sides))}|"


def _holds(text: str, word: str) -> bool:
    """Whether a word is in a text. A Chinese run may be several words, so each character needs only a neighbour."""
    if word in text:
        return True
    if word.isascii():
        return len(word) > 3 and word.endswith("s") and word[:-1] in text
    return len(word) > 3 and all(
        char == "的"
        or word[max(at - 1, 0) : at + 1 + (not at)] in text
        or (at < len(word) - 1 and word[at : at + 2] in text)
        for at, char in enumerate(word)
    )


class Index(Generic[V]):
    """Build a catalogue's once, in a `functools.cache`. `texts` gives an item's title, then whatever else finds it."""

    def __init__(self, items: Iterable[V], texts: Callable[[V], Iterable[Text | str]]) -> None:
        self._entries = [(item, _sides(found[:1]), _sides(found)) for item in items for found in [[*texts(item)]]]
        self._find = lru_cache(maxsize=64)(self._search)

    def find(self, query: str) -> tuple[V, ...]:
        """The items that have every word of the query: whole titles first, then parts of titles, then the rest."""
        return self._find(query)

    def _search(self, query: str) -> tuple[V, ...]:
        phrase, words = _squeezed(query), _words(query)
        words = [word for word in words if word not in _FILLER] or words
        ranks: tuple[list[V], ...] = ([], [], [], [])
        for item, title, everything in self._entries if words else ():
            if phrase in title:
                ranks[_WHOLE if f"|{phrase}|" in title else _PHRASE].append(item)
            elif all(_holds(everything, word) for word in words):
                ranks[_IN_TITLE if all(_holds(title, word) for word in words) else _ANYWHERE].append(item)
        return tuple(item for rank in ranks for item in rank)
