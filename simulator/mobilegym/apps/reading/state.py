"""The shelf, notes, lists, friends and settings."""

from datetime import date, datetime, timedelta

from mobilegym.apps.reading import prose
from mobilegym.apps.reading.catalogue import Book
from mobilegym.kit import Branch, Incidental, Origin, Record, Table
from mobilegym.kit.marks import Mark


class Shelved(Record, frozen=True, kw_only=True):
    """Its id is the book's."""

    book: str
    group: str = ""
    private: bool = False
    finished: bool = False
    at: Incidental[datetime]


class Group(Record, frozen=True, kw_only=True):
    name: str


class BookList(Record, frozen=True, kw_only=True):
    name: str
    books: tuple[str, ...] = ()
    """Sorted."""


class Thought(Record, frozen=True, kw_only=True):
    anonymous = True
    passage: str
    text: str
    private: bool = False


class Review(Record, frozen=True, kw_only=True):
    """The owner's, unless it has an `author`."""

    anonymous = True
    book: str
    verdict: str
    text: str = ""
    author: str = ""
    likes: int = 0


class Friend(Record, frozen=True, kw_only=True):
    name: str
    avatar: str
    minutes: int
    """Of reading, last week."""
    books: tuple[str, ...]


class Preferences(Branch, kw_only=True):
    size: int = 18
    background: str = "white"
    turning: str = "swipe"
    indent: bool = True
    awake: bool = False
    reminders: bool = True
    updates: bool = True
    approve_followers: bool = False


def spot(book: str, number: int) -> str:
    """Names a page of a book, or a paragraph."""
    return f"{book}-{number}"


def locate(name: str) -> tuple[str, int]:
    book, _, number = name.partition("-")
    return book, int(number)


def week(origin: Origin, ago: int) -> dict[date, int]:
    """The minutes read on each day of a week, up to the day on which the phone starts. No two days that count tie."""
    today = origin.start.date()
    monday = today - timedelta(days=today.weekday() + 7 * ago)
    drawn = origin.random(f"reading:{monday}").sample(range(6, 130), 7)
    return {day: minutes * (day <= today) for n, minutes in enumerate(drawn) for day in [monday + timedelta(days=n)]}


class Reading(Branch, kw_only=True):
    preferences: Preferences
    coins: int
    shelf: Table[Shelved]
    groups: Table[Group]
    lists: Table[BookList]
    saved_lists: Table[Mark]
    bought: Table[Mark]
    bookmarks: Table[Mark]
    highlights: Table[Mark]
    thoughts: Table[Thought]
    reviews: Table[Review]
    review_likes: Table[Mark]
    friends: Table[Friend]
    cheers: Table[Mark]
    follows: Table[Mark]
    top_ups: tuple[int, ...] = ()
    places: Incidental[tuple[str, ...]] = ()
    """The page reached in each book, the latest first."""
    searches: Incidental[tuple[str, ...]] = ()

    def shelve(self, book: str, at: datetime) -> None:
        if book not in self.shelf:
            self.shelf.put(Shelved(id=book, book=book, at=at))

    def shelved(self, **fields: object) -> list[Shelved]:
        return sorted(self.shelf.where(**fields), key=lambda entry: entry.at, reverse=True)

    def dissolve(self, group: str) -> None:
        """Deletes a group. Its books stay on the shelf."""
        for entry in self.shelf.where(group=group):
            self.shelf.update(entry.id, group="")
        self.groups.remove(group)

    def relist(self, id: str, book: str) -> None:
        """Puts a book on a list, or takes it off."""
        self.lists.update(id, books=tuple(sorted({*self.lists[id].books} ^ {book})))

    def page(self, book: str) -> int | None:
        return dict(map(locate, self.places)).get(book)

    def turn(self, book: str, page: int) -> None:
        self.places = (spot(book, page), *(old for old in self.places if locate(old)[0] != book))

    def locked(self, book: Book, chapter: int) -> bool:
        return chapter >= prose.TRIAL and not book.free and book.id not in self.bought

    def notes(self) -> dict[str, int]:
        """How many highlights, thoughts and bookmarks each book has."""
        spots = [*(m.item for m in (*self.highlights, *self.bookmarks)), *(t.passage for t in self.thoughts)]
        books = [locate(name)[0] for name in spots]
        return {book: books.count(book) for book in sorted(set(books))}
