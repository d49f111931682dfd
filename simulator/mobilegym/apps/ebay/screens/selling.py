"""The member's own listings."""

from functools import partial

from mobilegym.apps.ebay.catalogue import CONDITIONS, FORMATS
from mobilegym.apps.ebay.screens.parts import ENDED, themed
from mobilegym.apps.ebay.state import Ebay, Sale, typed_cents
from mobilegym.content.money import short_amount, yuan
from mobilegym.kit import SAVE, Child, Node, T, Ui, app_bar, box, button, chips, confirm, field, picture, screen, scroll

_LIST = T("刊登物品", "List an item")


def overview(ui: Ui) -> Child:
    def row(sale: Sale) -> Node:
        watchers = ENDED if sale.ended else T(f"{sale.watchers}人关注", f"{sale.watchers} watchers")
        words = box(
            "grow",
            box("name clamp", sale.title, key="title"),
            box("strong", yuan(sale.cents), key="price"),
            box("small row wrap gap", box("", FORMATS[sale.format]), box("", watchers, key="watchers")),
        )
        tap = None if sale.ended else sell(sale.id)
        return box("summary row", picture(sale.picture, "thumb"), words, key=f"sale:{sale.id}", tap=tap)

    sales = ui[Ebay].sales
    totals = (T("在售", "Active"), len(sales.where(ended=False))), (ENDED, len(sales.where(ended=True)))
    counts = box(
        "row notice", (box("grow center", box("price", str(count)), box("small", name)) for name, count in totals)
    )
    return scroll("sales", button("list", _LIST, sell()), counts, map(row, reversed(sales)))


@screen
def sell(ui: Ui, id: str = "") -> Node:
    sales = ui[Ebay].sales
    old = sales[id] if id else Sale(title="", cents=0)
    title, price = ui.var("title", old.title), ui.var("price", short_amount(old.cents) if id else "")
    condition, format, cents = (
        ui.var("condition", old.condition),
        ui.var("format", old.format),
        typed_cents(price.value),
    )

    def save() -> None:
        if not cents:
            return ui.toast(T("请输入有效的价格", "Enter a valid price"))
        sales.update(
            id or sales.add(old).id,
            title=title.value.strip(),
            cents=cents,
            condition=condition.value,
            format=format.value,
        )
        return ui.finish()

    name = T("结束刊登", "End listing")
    end = confirm(
        ui,
        "end",
        T("结束这个刊登？", "End this listing?"),
        name,
        ui.do(partial(sales.update, id, ended=True), ui.finish),
    )
    form = scroll(
        "form",
        box("head", T("标题", "Title")),
        box("pad", field("name", title, T("你要卖什么？", "What are you selling?"), classes="entry", limit=80)),
        box("head", T("价格", "Pricing")),
        box("pad", field("price", price, "¥", classes="entry", keys="decimal", limit=9)),
        chips("format", format, FORMATS, "pad"),
        box("head", T("物品状况", "Condition")),
        chips("condition", condition, CONDITIONS, "pad"),
    )
    bar = app_bar(ui, T("修改", "Revise") if id else _LIST, bool(id) and box("action", name, key="end", tap=end))
    return themed(
        ui, bar, form, button("submit", SAVE if id else T("发布", "List it"), save, enabled=bool(title.value.strip()))
    )
