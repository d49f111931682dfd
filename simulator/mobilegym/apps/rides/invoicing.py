"""Invoices for paid trips."""

import re

from mobilegym.apps.rides.state import Invoice, Rides, Trip
from mobilegym.apps.rides.trips import trip_card
from mobilegym.content.money import yuan
from mobilegym.kit import (
    Node,
    T,
    Ui,
    box,
    button,
    checkbox,
    chips,
    empty,
    feed,
    field,
    nav_bar,
    page,
    screen,
    scroll,
    toggled,
)

_HISTORY = T("开票历史", "History")
_KINDS = {"company": T("企业单位", "Company"), "person": T("个人", "Individual")}


@screen
def invoicing(ui: Ui) -> Node:
    open_trips, ticks = ui[Rides].invoiceable(), ui.var("ticked", list[str]())
    ticked = [one for one in open_trips if one.id in ticks.value]

    def draw(one: Trip) -> Node:
        return trip_card(one, checkbox(one in ticked), ticks.to(toggled(ticks.value, one.id)), one in ticked)

    total, ids = yuan(sum(one.cents for one in ticked)), ",".join(sorted(one.id for one in ticked))
    return page(
        "",
        nav_bar(ui, T("开发票", "Invoices"), box("dismiss center", _HISTORY, key="history", tap=invoices())),
        scroll(
            "list", feed(open_trips, draw, 110) if open_trips else empty(T("没有可开票的行程", "No trips to invoice"))
        ),
        box(
            "footer row",
            box("grow title", T(f"已选{len(ticked)}单 {total}", f"{len(ticked)} chosen, {total}"), key="total"),
            button("next", T("下一步", "Next"), invoice_form(ids), enabled=bool(ticked)),
        ),
    )


@screen
def invoice_form(ui: Ui, ids: str) -> Node:
    rides, kind, trips = ui[Rides], ui.var("kind", "company"), tuple(ids.split(","))
    title, tax, email = (ui.var(name, "") for name in ("title", "tax", "email"))
    company = kind.value == "company"
    draft = Invoice(
        trips=trips,
        title=title.value.strip(),
        tax_number="".join(tax.value.split()).upper() * company,
        email=email.value.strip().lower(),
        at=ui.now,
    )

    def submit() -> None:
        if not draft.title:
            ui.toast(T("请填写发票抬头", "Enter the name on the invoice"))
        elif company and not re.fullmatch("[0-9A-Z]{15,20}", draft.tax_number):
            ui.toast(T("税号为15至20位数字或字母", "A tax number has 15 to 20 letters or digits"))
        elif not re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", draft.email):
            ui.toast(T("邮箱格式不正确", "That is not an email address"))
        else:
            rides.invoices.add(draft)
            ui.replace(invoices())

    form = box(
        "card form",
        chips("kind", kind, _KINDS),
        field("payer", title, T("发票抬头", "Name on the invoice"), limit=60),
        field("tax-number", tax, T("税号", "Tax number"), limit=30) if company else None,
        field("email", email, T("接收邮箱", "Email to send it to"), limit=60),
        box(
            "row",
            box("grow", T("发票金额", "Amount")),
            box("title accent", yuan(sum(rides.trips[id].cents for id in trips))),
        ),
        box("small", T("每个行程只能开一次发票", "A trip can be invoiced only once")),
        button("submit", T("提交", "Submit"), submit),
    )
    return page("", nav_bar(ui, T("发票信息", "Invoice details")), scroll("form", form))


@screen
def invoices(ui: Ui) -> Node:
    rides = ui[Rides]

    def draw(one: Invoice) -> Node:
        total = yuan(sum(trip.cents for trip in rides.trips if trip.id in one.trips))
        head = box("row gaps", box("title grow clamp", one.title, key="title"), box("title accent", total, key="total"))
        lines = (box("small clip", text) for text in (one.tax_number, one.email, f"{one.at:%Y-%m-%d %H:%M}") if text)
        return box("card", head, lines, key=f"invoice:{one.id}")

    return page("", nav_bar(ui, _HISTORY), scroll("list", feed(list(rides.invoices)[::-1], draw, 80)))
