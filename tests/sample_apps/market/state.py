from datetime import timedelta

from mobilegym.kit import Branch, Incidental, Table
from mobilegym.kit.addresses import Address, address_book
from mobilegym.kit.checkout import Coupon
from mobilegym.kit.comments import Comment
from mobilegym.kit.marks import Mark


class Market(Branch, kw_only=True):
    addresses: Table[Address]
    coupons: Table[Coupon]
    comments: Table[Comment]
    likes: Table[Mark]
    searches: Incidental[tuple[str, ...]] = ("tea",)


def make(origin):
    day = origin.start.date()
    offers = ((500, 0, 1), (1500, 5000, 1), (4000, 20000, 1), (3000, 0, -1))
    coupons = (Coupon(title="Tea", off=off, least=least, until=day + timedelta(days)) for off, least, days in offers)
    return Market(addresses=address_book(origin), coupons=Table(coupons), comments=Table(), likes=Table())
