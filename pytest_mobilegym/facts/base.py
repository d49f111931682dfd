"""What all facts share: finding values in text, and refusing hedges and denials."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import ClassVar, Literal, NamedTuple

from mobilegym import Locale, Text

_TYPOGRAPHY = str.maketrans("‘’“”。−–—", "''\"\".---")

_HEDGE = re.compile(
    r"\b(?:or|not|maybe|perhaps|either|between|except|least|most|than|over|under|above|below|before|after|up to)\b"
    r"|n't|[<>≠≤≥±]|\d\s*\+|或|还是|不是|并非|不对|不到|不止|可能|也许|至少|至多|最多|最少|超过|以上|以下|以内|以外"
    r"|之前|之后|以前|以后|大于|小于|多于|少于|除了|没有 ?[\d一两二三四五六七八九十]|[\d十百千万个][多余几]"
)
_DENIED_BEFORE = re.compile(
    r"(?:(?:\bnot|n't|\bnever|\bno longer|\b(?:more|less|fewer|other|rather) than|\binstead of"
    r"|\bmaybe|\bperhaps|\bpossibly|\bmight)"
    r"(?: (?:it's|it is|at|in|on|from|for|to|be|set|have|has|got|live|ring|go|off|cost|called|named|exactly|really|quite|the|a))*"
    r"|不是|不在|并非|不叫|不为|不住在?|没有|没在|不到|不止|超过|(?:可能|也许|或许)[是在]?)[\s\"'「¥$]*$"
)
_DENIED_AFTER = re.compile(
    r"[\s\"'」]*(?:is (?:wrong|incorrect|not (?:it|right|correct))|\w?都?(?:不对|是错的|是不对的))"
)
_ALTERNATIVE = re.compile(r"\S{0,6}\s?(?:yuan|,)?\s?(?:\bor(?: maybe)?\b|或者?是?|还是|/)\s?[¥$]?")


def plain(text: str) -> str:
    """`text` with the differences that only an input method makes taken out: width, quote style, spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).split())


class Mention(NamedTuple):
    """A value named in a text. It has several readings where the spelling is ambiguous."""

    start: int
    end: int
    readings: Collection[object]


class Fact(ABC):
    """A right value. Texts reach its methods as they were typed."""

    kind: ClassVar[Literal["text", "choice", "list"]] = "text"
    hint: Text | str = ""
    """Tells the agent what sort of value the answer sheet wants."""
    value: object

    @abstractmethod
    def spell(self, locale: Locale) -> list[str]:
        """The answer sheet's entries for a right answer."""

    @abstractmethod
    def misspell(self, locale: Locale) -> Iterator[list[str]]:
        """Entries for answers that are wrong or hedged, for the gate to try."""

    @abstractmethod
    def mentions(self, text: str) -> tuple[str, list[Mention]]:
        """The values of this sort in a plain, lower-case text, after the text that their positions refer to."""

    def options(self, locale: Locale) -> tuple[str, ...]:
        return ()

    def answered_by(self, entries: Sequence[str]) -> bool:
        return len(entries) == 1 and self.is_answer(plain(entries[0]).casefold())

    def is_answer(self, text: str) -> bool:
        """Whether a plain, lower-case answer names this value, no other, and does not hedge."""
        spelt, found = self.mentions(text)
        exact = all(self.value in mention.readings and not self.is_vague(spelt, mention) for mention in found)
        return bool(found) and exact and not _HEDGE.search(text)

    def is_vague(self, text: str, mention: Mention) -> bool:
        """Whether a mention runs on into other values that are not mentions themselves."""
        return False

    def prose(self, text: str) -> str:
        """A message without the parts that only look like this sort of value."""
        return text

    def stated_in(self, message: str, allowed: Collection[object] = ()) -> bool:
        """Whether a message names this value without denying or doubting it, and names no other but those `allowed`,
        which it may not offer as an alternative.
        """
        text, found = self.mentions(self.prose(plain(message).casefold()))
        right = [mention for mention in found if self.value in mention.readings]
        rivals = [m for m in found if m not in right and not any(value in m.readings for value in allowed)]
        denied = any(_DENIED_BEFORE.search(text[: m.start]) or _DENIED_AFTER.match(text, m.end) for m in right)
        pairs = (pair for pair in pairwise(found) if (pair[0] in right) != (pair[1] in right))
        hedged = any(_ALTERNATIVE.fullmatch(text, one.end, other.start) for one, other in pairs)
        hedged = hedged or any(self.is_vague(text, mention) for mention in right)
        return bool(right) and not (rivals or denied or hedged)

    def __repr__(self) -> str:
        return ", ".join(self.spell("en"))
