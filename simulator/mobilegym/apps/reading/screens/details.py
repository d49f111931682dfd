"""A book's page, and its reviews."""

from functools import partial

from mobilegym.apps.reading import catalogue, prose
from mobilegym.apps.reading.catalogue import CATEGORIES, VERDICTS, Book, Opinion
from mobilegym.apps.reading.screens import account, booklists, listening, parts, reader, store
from mobilegym.apps.reading.state import Reading, Review
from mobilegym.content.catalogues import compact
from mobilegym.content.netizens import netizen
from mobilegym.intents import Send
from mobilegym.kit import (
    DELETE,
    Node,
    T,
    Ui,
    avatar,
    box,
    button,
    cell,
    chips,
    confirm,
    field,
    icon,
    icon_button,
    nav_bar,
    page,
    screen,
    scroll,
)
from mobilegym.kit.marks import marked, toggle

_REVIEWS, _WRITE = T("点评", "Reviews"), T("写点评", "Write a review")


@screen
def book(ui: Ui, id: str) -> Node:
    data, found = ui[Reading], catalogue.book(id)
    facts = parts.figures(ui, found)
    words = box(
        "grow words",
        box("big", found.title, key="name"),
        box("link", catalogue.person(found.author), key="author", tap=store.author(found.author)),
        box("small", CATEGORIES[found.category].name, key="category", tap=store.category(found.category)),
        box("small", facts.press, key="press"),
    )
    numbers = (
        box("grow center", box("figure", value, key=key), box("small", name))
        for key, value, name in (
            ("rating", parts.rating(ui, found), parts.RATED),
            ("readers", compact(facts.readers), T("阅读人数", "Readers")),
            ("year", str(facts.year), T("出版", "Published")),
        )
    )
    share = partial(ui.start, Send(f"{ui.t(T(f'《{found.title.zh}》', found.title.en))} {found.link}"))
    usable, owned = not found.withdrawn, id in data.bought
    buy = None if found.free or owned else account.buying(ui, found)
    body = scroll(
        "about",
        box("hero row", parts.cover(found, "large"), words),
        box("numbers row", numbers),
        box("text", prose.blurb(found), key="blurb"),
        usable and (
            cell("contents", reader.CONTENTS, reader.contents(id), value=parts.progress(ui, id)),
            cell("buy", T("已购买", "Bought") if owned else T("电子书", "E-book"), buy, value=parts.price(ui, found)),
            cell("to-list", T("添加到书单", "Add to a list"), booklists.choosing(ui, id)),
        ),
        parts.head(_REVIEWS, "reviews", T("全部", "All"), reviews(id)),
        [_opinion(ui, opinion) for opinion in _opinions(ui, found)[:2]],
    )  # fmt: skip
    return page("", nav_bar(ui, "", icon_button("share", "share", parts.SHARE, share, 21)), body, _actions(ui, found))


def _actions(ui: Ui, found: Book) -> Node:
    id, shelf = found.id, ui[Reading].shelf
    if found.withdrawn:
        why = T("版权到期，本书已下架，无法阅读或加入书架", "Withdrawn: this book cannot be read or shelved")
        return box("text muted center", why, key="withdrawn")
    if id in shelf:
        question = T("将这本书移出书架？", "Remove it from your shelf?")
        ask = confirm(ui, "unshelve", question, T("移出", "Remove"), partial(shelf.remove, id))
        keep = button("unshelve", T("已加入书架", "On shelf"), ask, "soft muted")
    else:
        keep = button("shelve", T("加入书架", "Add to shelf"), parts.shelving(ui, id), "soft")
    listen = icon_button("listen", "headphones", T("听书", "Listen"), listening.player(id))
    return box("actions row", listen, keep, button("read", T("阅读", "Read"), reader.reader(id)))


def _opinions(ui: Ui, found: Book) -> list[Opinion]:
    """The owner's, and then the most liked."""
    stored = (Opinion(r.id, r.author, r.verdict, r.text, r.likes) for r in ui[Reading].reviews.where(book=found.id))
    every = (*stored, *catalogue.opinions(ui.state.origin.seed, found))
    return sorted(every, key=lambda opinion: (bool(opinion.author), -opinion.likes))


def _opinion(ui: Ui, opinion: Opinion) -> Node:
    liked, owner = marked(ui, ui[Reading].review_likes, opinion.id), ui.state.origin.owner
    who = netizen(opinion.author) if opinion.author else owner
    count = box("", str(opinion.likes + liked.value), key="likes")
    top = box(
        "by row",
        avatar(who.avatar, 24),
        box("clip", who.name, key="author"),
        box(f"verdict {opinion.verdict}", VERDICTS[opinion.verdict], key="verdict"),
        box("grow"),
        bool(opinion.author)
        and toggle("like", liked, T("赞", "Like"), icon("heart", 16, fill=liked.value), count, classes="like row"),
    )
    return box("opinion", top, box("", opinion.text, key="text"), key=f"review:{opinion.id}")


@screen
def reviews(ui: Ui, id: str) -> Node:
    found, verdict = catalogue.book(id), ui.var("verdict", "all")
    shown = [_opinion(ui, opinion) for opinion in _opinions(ui, found) if verdict.value in ("all", opinion.verdict)]
    bar = nav_bar(
        ui, _REVIEWS, not found.withdrawn and icon_button("write", "square-pen", _WRITE, write_review(id), 21)
    )
    kinds = chips("verdict", verdict, {"all": T("全部", "All"), **VERDICTS}, "filters")
    return page("", bar, kinds, scroll(f"reviews-{verdict.value}", shown))


@screen
def write_review(ui: Ui, id: str) -> Node:
    table = ui[Reading].reviews
    old = next(iter(table.where(book=id, author="")), None)
    verdict, text = ui.var("verdict", old.verdict if old else ""), ui.var("text", old.text if old else "")

    def erase() -> None:
        table.remove_where(lambda review: review == old)

    post = ui.do(erase, partial(table.add, Review(book=id, verdict=verdict.value, text=text.value.strip())), ui.finish)
    return page(
        "",
        nav_bar(
            ui,
            ui.t(catalogue.book(id).title),
            old is not None and icon_button("delete", "trash-2", DELETE, ui.do(erase, ui.finish), 20),
        ),
        chips("verdict", verdict, VERDICTS, "filters"),
        field("text", text, T("说说你的感受", "What did you think?"), classes="draft", multiline=True, limit=500),
        button("post", T("发表", "Post"), post, enabled=bool(verdict.value)),
    )
