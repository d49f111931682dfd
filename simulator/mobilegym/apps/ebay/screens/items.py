"""A listing's page, and its seller's."""

from functools import partial

from mobilegym.apps.ebay import catalogue
from mobilegym.apps.ebay.catalogue import CONDITIONS, RATINGS, Listing, Seller
from mobilegym.apps.ebay.screens import account, bidding, buying
from mobilegym.apps.ebay.screens.parts import (
    SHIPPING,
    cart_button,
    fact,
    framed,
    heart,
    item_of,
    item_rows,
    left,
    shipping,
    summary,
    terms,
    themed,
    tile,
)
from mobilegym.apps.ebay.state import Ebay
from mobilegym.content import goods
from mobilegym.content.catalogues import between, one
from mobilegym.content.money import yuan
from mobilegym.content.netizens import netizen
from mobilegym.intents import Send
from mobilegym.kit import (
    Child,
    Label,
    Node,
    T,
    Ui,
    app_bar,
    avatar,
    box,
    button,
    cell,
    icon,
    icon_button,
    picture,
    screen,
    scroll,
)
from mobilegym.kit.checkout import add_to_cart
from mobilegym.kit.marks import marked, toggle

_STATES = {
    "new": T("全新未使用，原包装完好。", "Unused, in its unopened original packaging."),
    "refurbished": T("经专业清洁和检修，功能全部正常。", "Professionally cleaned and repaired. Everything works."),
    "used": T(
        "自用闲置，有轻微使用痕迹，不影响使用。", "From my own home. Light signs of wear that do not affect use."
    ),
}
_DESCRIPTION, _FEEDBACK = T("卖家的物品描述", "Description from the seller"), T("信用评价", "Feedback")
_CONTACT = T("联系卖家", "Contact seller")


def _reputation(who: Seller) -> Node:
    return box("small", T(f"{who.share}% 好评", f"{who.share}% positive feedback"), key="share")


def seller_row(who: Seller, key: str) -> Node:
    words = box("grow", box("strong", who.name, key="seller-name"), _reputation(who))
    return box(
        "summary row", avatar(f"store:{who.id}", 42), words, icon("chevron-right", 18), key=key, tap=seller(who.id)
    )


def _actions(ui: Ui, it: Listing) -> Child:
    ebay = ui[Ebay]
    if not left(ui, it):
        return box("notice", T("此物品刊登已结束。", "This listing has ended."), key="ended")
    if it.format == "auction":
        return box("pad", bidding.bid_status(ui, it)), button("bid", T("出价", "Place bid"), bidding.bid(it.id))
    add = ui.do(partial(add_to_cart, ebay.cart, it.id), partial(ui.toast, T("已加入购物车", "Added to cart")))
    return (
        button("buy", T("立即购买", "Buy It Now"), buying.checkout(it.id)),
        button("view-cart", T("查看购物车", "View in cart"), buying.cart(), "plain")
        if ebay.cart.where(item=it.id)
        else button("add", T("加入购物车", "Add to cart"), add, "plain"),
        it.format == "offer" and button("offer", T("议价", "Make offer"), bidding.offer(it.id), "plain"),
    )


@screen
def item(ui: Ui, id: str) -> Node:
    it = item_of(ui, id)
    cents = yuan(ui[Ebay].price(it))
    share = icon_button(
        "send-to", "share-2", T("分享", "Share"), partial(ui.start, Send(text=f"{ui.t(it.name)} {cents}")), 20
    )
    returns = T("30天内可退货", "30 days") if it.returnable else T("卖家不接受退货", "Not accepted")
    similar = [
        tile(ui, other, "similar")
        for other in catalogue.listings_of(ui.state.origin.seed, it.product.id)
        if other != it
    ]
    body = scroll(
        "item",
        box("hero", picture(it.product.picture, "fill"), heart(ui, it)),
        box("pad", box("headline", it.name, key="name"), box("", it.blurb)),
        seller_row(it.seller, "seller"),
        box("pad", box("price large", cents, key="price"), box("muted", terms(ui, it), key="terms")),
        _actions(ui, it),
        it.format == "auction" and cell("history", T("出价记录", "Bid history"), bidding.bid_history(id)),
        box("head", T("物品详情", "About this item")),
        fact("condition", T("物品状况", "Condition"), CONDITIONS[it.condition]),
        fact("postage", SHIPPING, shipping(it)),
        it.format == "auction" and fact("ends", T("结束时间", "Ends"), f"{it.ends(ui.state.origin):%Y-%m-%d %H:%M}"),
        fact("returns", T("退货", "Returns"), returns),
        fact("town", T("所在地", "Located in"), it.seller.town),
        fact("number", T("物品编号", "Item number"), str(286_400_000_000 + int(id) * 7919)),
        cell("description", _DESCRIPTION, description(id)),
        cell("contact", _CONTACT, account.chat(it.seller.id)),
        box("head", T("相似物品", "Similar items")),
        scroll("similar", box("shelf row", similar), axis="x"),
    )
    return themed(ui, app_bar(ui, T("物品", "Item"), share, cart_button(ui)), body)


@screen
def description(ui: Ui, id: str) -> Node:
    it = item_of(ui, id)
    body = scroll(
        "description",
        summary(it),
        box("pad", _STATES[it.condition]),
        fact("brand", T("品牌", "Brand"), goods.BRANDS[it.product.brand]),
        fact("variant", T("规格", "Version"), it.product.variant(it.options)),
        (fact(f"feature-{n}", T("特点", "Feature"), text) for n, text in enumerate(it.product.kind.features)),
    )
    return framed(ui, T("物品描述", "Description"), body)


@screen
def seller(ui: Ui, id: str) -> Node:
    who, kept = catalogue.seller(ui.state.origin.seed, id), marked(ui, ui[Ebay].sellers, id)
    since = box("small", T(f"{who.town.zh} · {who.since}年加入", f"{who.town.en} · Member since {who.since}"))
    name = T("已保存", "Saved") if kept.value else T("保存卖家", "Save seller")
    links = box(
        "links row wrap gap",
        toggle("save-seller", kept, name, icon("heart", 16, fill=kept.value), box("", name), classes="link row gap"),
        box("link row", _FEEDBACK, key="feedback", tap=feedback(id)),
        box("link row", _CONTACT, key="contact", tap=account.chat(id)),
    )
    head = box(
        "summary row", avatar(f"store:{id}", 64), box("grow", box("headline", who.name), _reputation(who), since)
    )
    stock = item_rows(ui, catalogue.sold_by(ui.state.origin.seed, id))
    return framed(ui, T("卖家", "Seller"), scroll("store", head, links, stock))


@screen
def feedback(ui: Ui, id: str) -> Node:
    who, ebay = catalogue.seller(ui.state.origin.seed, id), ui[Ebay]
    mine = [it for it in ebay.feedback if item_of(ui, ebay.orders[it.order].item).seller.id == id]
    counts = (
        box(
            f"grow center {key}",
            box("price", str(count + sum(it.rating == key for it in mine)), key=key),
            box("", name),
        )
        for (key, name), count in zip(RATINGS.items(), (who.positive, who.neutral, who.negative), strict=True)
    )
    said: list[tuple[str, Label, Label]] = [(it.rating, ui.state.origin.owner.name, it.text) for it in mine]
    for n in range(12):
        rating = "neutral" if n == int(id) % 12 else "positive"
        text = one(goods.PRAISE if rating == "positive" else goods.COMPLAINTS, id, n)
        said.append((rating, netizen(between(0, 999, id, n)).name, text))
    comments = (
        box("summary", box("row gap small", box(rating, RATINGS[rating]), box("clip", name)), box("", text))
        for rating, name, text in said
    )
    head = box("head", who.name), box("small pad", T("最近12个月", "Last 12 months"))
    return framed(ui, _FEEDBACK, scroll("feedback", head, box("row pad", counts), comments))
