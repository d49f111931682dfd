"""The first screen, and the store's rankings, categories and search."""

from mobilegym.apps.reading import catalogue
from mobilegym.apps.reading.catalogue import CATEGORIES, RANKINGS, Book
from mobilegym.apps.reading.screens import account, booklists, details, listening, parts, reader, shelves
from mobilegym.apps.reading.state import Reading, locate
from mobilegym.kit import (
    Child,
    Node,
    T,
    Tab,
    Text,
    Ui,
    bind,
    box,
    chips,
    icon,
    nav_bar,
    page,
    rows,
    screen,
    scroll,
    tab_bar,
)
from mobilegym.kit.searching import Searching

_CATEGORIES, _RANKINGS = T("分类", "Categories"), T("榜单", "Rankings")
_HINT = T("搜索书名、作者", "Title or author")


@screen
def home(ui: Ui) -> Node:
    tab = ui.var("tab", "store")
    tabs = (
        Tab("store", T("阅读", "Read"), icon("book-open", 23)),
        Tab("shelf", shelves.SHELF, icon("library-big", 23)),
        Tab("audio", T("有声书", "Audio"), icon("headphones", 23)),
        Tab("me", T("我", "Me"), icon("user-round", 23)),
    )
    if tab.value == "shelf":
        return page("", shelves.tab(ui, seek(), tab_bar(tab, tabs)))
    body = {"store": _store, "audio": listening.tab, "me": account.tab}[tab.value](ui)
    return page("grey", tab.value != "me" and seek(), body, tab_bar(tab, tabs))


def seek() -> Node:
    return box("seek row", icon("search", 17), box("clip", _HINT), key="search", tap=search())


def _store(ui: Ui) -> Node:
    seed, turn, places = ui.state.origin.seed, ui.var("turn", 0), ui[Reading].places
    doors = (
        box("door center", icon(art, 22), box("", name), key=key, tap=tap)
        for key, art, name, tap in (
            ("categories", "layout-grid", _CATEGORIES, categories()),
            ("rankings", "trophy", _RANKINGS, rankings("rising")),
            ("booklists", "list", booklists.LISTS, booklists.square()),
            ("free", "gift", T("免费", "Free"), category("fiction", True)),
        )
    )

    def resume(book: Book) -> Node:
        words = box("grow", box("clamp strong", ui.t(book.title)), box("small", parts.progress(ui, book.id)))
        shown = parts.cover(book, "tiny"), words, box("pill center", T("继续阅读", "Continue"))
        return box("card brief row", *shown, key="resume", tap=reader.reader(book.id))

    def chart(key: str) -> Node:
        best = (
            box("brief row", parts.cover(book, "tiny"), box("rank", str(n)), box("grow clip", book.title),
                box("small", parts.rating(ui, book)), key=f"{key}:{book.id}", tap=details.book(book.id))
            for n, book in enumerate(catalogue.ranking(seed, key)[:3], 1)
        )  # fmt: skip
        return box("card", parts.head(RANKINGS[key], f"all-{key}", T("全部", "All"), rankings(key)), best)

    offered = (
        parts.tile(book, "pick", details.book(book.id), parts.rating(ui, book) if n < 2 else T("推广", "Promoted"))
        for n, book in enumerate(catalogue.picks(seed, f"you{turn.value}", 3))
    )
    title = parts.head(T("为你推荐", "For you"), "shuffle", T("换一批", "Shuffle"), turn.to(turn.value + 1))
    return scroll(
        "store",
        box("card doors row", doors),
        [resume(catalogue.book(locate(place)[0])) for place in places[:1]],
        box("card", title, box("tiles three", offered)),
        map(chart, RANKINGS),
    )


@screen
def categories(ui: Ui) -> Node:
    def door(key: str) -> Node:
        books = catalogue.in_category(key)
        count = box("small", T(f"{len(books)}本", f"{len(books)} books"))
        words = box("grow", box("strong", CATEGORIES[key].name), count)
        covers = (parts.cover(book, "tiny") for book in books[:3])
        return box("card brief row", words, covers, key=f"category:{key}", tap=category(key))

    return page("grey", nav_bar(ui, _CATEGORIES), scroll("categories", map(door, CATEGORIES)))


@screen
def category(ui: Ui, first: str, free: bool = False) -> Node:
    key, order, cost = ui.var("category", first), ui.var("order", "readers"), ui.var("cost", "free" if free else "any")
    books = [book for book in catalogue.in_category(key.value) if cost.value == "any" or book.free]
    books.sort(key=lambda book: -getattr(parts.figures(ui, book), order.value))
    orders = {"readers": T("最热", "Popular"), "rating": T("高分", "Top rated"), "year": T("最新", "Newest")}
    names = {name: found.name for name, found in CATEGORIES.items()}
    return page(
        "",
        nav_bar(ui, names[key.value]),
        scroll("names", chips("category", key, names, "filters"), axis="x"),
        chips("order", order, orders, "filters"),
        chips("cost", cost, {"any": T("全部", "All"), "free": T("免费", "Free")}, "filters"),
        scroll(f"books-{key.value}-{order.value}-{cost.value}", parts.lines(ui, books)),
    )


@screen
def rankings(ui: Ui, first: str) -> Node:
    key = ui.var("ranking", first)

    def line(entry: tuple[int, Book]) -> Node:
        return parts.line(ui, entry[1], box("rank", str(entry[0]), key="rank"))

    ranked = rows([*enumerate(catalogue.ranking(ui.state.origin.seed, key.value), 1)], line, 116)
    return page("", nav_bar(ui, _RANKINGS), chips("ranking", key, RANKINGS, "filters"), scroll(key.value, ranked))


@screen
def search(ui: Ui) -> Node:
    finder = Searching(ui, bind(ui[Reading], "searches"))

    def start() -> Child:
        hot = (book.title for book in catalogue.picks(ui.state.origin.seed, "hot", 8))
        return scroll(
            "start", finder.recent(T("搜索历史", "Recent")), finder.terms("hot", T("大家都在搜", "Trending"), hot)
        )

    def results(asked: str) -> Child:
        found = catalogue.index().find(asked)
        alike = catalogue.index().find(found[0].subject.zh)[:8] if len(found) == 1 else ()
        others = [book for book in alike if book not in found]
        related = bool(others) and (box("head small", T("相关书籍", "Related books")), parts.lines(ui, others))
        return scroll("found", parts.lines(ui, found), related)

    def suggest(typed: str) -> list[Text]:
        return [book.title for book in catalogue.index().find(typed)[:6]]

    return page("", finder.bar(_HINT), finder.body(start, suggest, results))


@screen
def author(ui: Ui, number: int) -> Node:
    books = catalogue.by_author(number)
    count = box("head small", T(f"共{len(books)}部作品", f"{len(books)} works"))
    return page("", nav_bar(ui, catalogue.person(number)), scroll("works", count, parts.lines(ui, books)))
