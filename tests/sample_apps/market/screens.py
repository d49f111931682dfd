from datetime import timedelta

from mobilegym import kit as k
from mobilegym.content.finding import Index
from mobilegym.kit import T, box
from mobilegym.kit.addresses import address_editor, address_rows
from mobilegym.kit.checkout import Sums, chosen_coupon, coupon_sheet
from mobilegym.kit.comments import Comment, Discussion
from mobilegym.kit.marks import marked, toggle
from mobilegym.kit.searching import Searching
from sample_apps.market.state import Market

GOODS = Index([T("龙井绿茶", "Green tea"), T("祁门红茶", "Black tea"), T("茶壶", "Teapot")], lambda name: [name])


@k.screen
def home(ui):
    like = toggle("like", marked(ui, ui[Market].likes, "tea"), "Like", k.icon("heart"))
    return k.page("", like, (k.cell(to.name, to.name, to()) for to in (search, thread, addresses, checkout)))


@k.screen
def search(ui):
    page = Searching(ui, k.bind(ui[Market], "searches"))

    def results(words):
        return [k.cell(f"result:{n}", name) for n, name in enumerate(GOODS.find(words))]

    return k.page("", page.bar("Tea"), page.body(lambda: page.recent("Recent"), GOODS.find, results))


@k.screen
def thread(ui):
    at = ui.state.origin.start - timedelta(1)
    rows = (("a", "", 1), ("b", "", 9), ("c", "a", 0))
    others = [Comment(id=id, subject="tea", text=id, at=at, parent=up, author=id, likes=n) for id, up, n in rows]
    talk = Discussion(ui, ui[Market].comments, "tea", others)

    def draw(entry):
        comment = entry.comment
        more = bool(entry.replies) and box("", f"+{entry.hidden}", key="more", tap=talk.folding(comment))
        delete = not comment.author and box("", "x", key="delete", tap=talk.deleting(comment))
        text = box("", f"{entry.depth} {comment.text}", key="text", tap=talk.replying(comment))
        return box("", text, more, delete, key=f"comment:{comment.id}")

    return k.page("", k.scroll("list", map(draw, talk.entries())), talk.composer("Say", lambda c: c.author))


@k.screen
def addresses(ui):
    return k.page("", address_rows(ui[Market].addresses, address), k.button("add", "Add", address()))


@k.screen
def address(ui, id=""):
    return address_editor(ui, ui[Market].addresses, id)


@k.screen
def checkout(ui):
    coupons, choice = ui[Market].coupons, ui.var("coupon", "")
    usable = [coupon for coupon in coupons if coupon.fits(8800, ui.now.date())]
    sums = Sums(8800, (("postage", "Postage", 600),), chosen_coupon(usable, choice.value))
    choose = ui.popup("coupons", lambda: coupon_sheet(ui, coupons, usable, choice))
    return k.page("", k.cell("choose", "Coupon", choose), sums.draw("Goods"))
