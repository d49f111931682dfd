"""Books read aloud."""

from mobilegym.apps.reading import catalogue, prose
from mobilegym.apps.reading.screens import parts
from mobilegym.apps.reading.state import Reading
from mobilegym.kit import Node, T, Text, Ui, box, chips, icon, icon_button, nav_bar, page, progress_bar, screen, scroll


def tab(ui: Ui) -> Node:
    def section(key: str, title: Text) -> Node:
        books = catalogue.picks(ui.state.origin.seed, key, 6)
        tiles = (parts.tile(book, key, player(book.id), catalogue.person(book.author)) for book in books)
        return box("card", box("head strong", title), box("tiles three", tiles))

    return scroll(
        "audio", section("heard", T("大家都在听", "Most played")), section("calm", T("睡前听一会儿", "For bedtime"))
    )


@screen
def player(ui: Ui, id: str) -> Node:
    data, book, playing = ui[Reading], catalogue.book(id), ui.var("playing", False)
    chapter, count = (data.page(id) or 0) // prose.CHAPTER_PAGES, len(prose.CHAPTERS)

    def skip(key: str, art: str, label: Text, to: int) -> Node:
        if not 0 <= to < count:
            return box("k-icon-button muted center", icon(art, 24))
        return icon_button(key, art, label, lambda: data.turn(id, to * prose.CHAPTER_PAGES))

    face = icon("pause" if playing.value else "play", 28, fill=True)
    play = box("play center", face, key="play", label=T("播放", "Play"), checked=playing.value, tap=playing.toggle)
    controls = box(
        "controls row",
        skip("previous", "skip-back", T("上一章", "Previous"), chapter - 1),
        box("muted", T("购买后可听", "Buy to listen")) if data.locked(book, chapter) else play,
        skip("next", "skip-forward", T("下一章", "Next"), chapter + 1),
    )
    keep = id not in data.shelf and icon_button(
        "shelve", "book-plus", T("加入书架", "Add to shelf"), parts.shelving(ui, id)
    )
    return page(
        "grey",
        nav_bar(ui, T("听书", "Listen"), keep),
        box(
            "wall grow center", parts.cover(book, "large"), box("big", book.title), box("muted", prose.heading(chapter))
        ),
        box("text", progress_bar(chapter / count)),
        chips(
            "speed",
            ui.var("speed", 100),
            {speed: f"{speed / 100:g}×" for speed in (75, 100, 150, 200)},
            "filters center",
        ),
        controls,
    )
