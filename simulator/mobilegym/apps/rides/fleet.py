"""Car classes, their tariffs and their drivers."""

from random import Random
from typing import NamedTuple

from mobilegym.city.words import texts
from mobilegym.kit import T, Text
from mobilegym.kit.checkout import Coupon, Sums


class Car(NamedTuple):
    """A class of car. Its prices are in cents."""

    id: str
    name: Text
    note: Text
    colour: str
    base: int
    per_km: int
    per_minute: int

    def fare(self, metres: int, minutes: int, coupon: Coupon | None = None) -> Sums:
        distance = ("distance", T("里程费", "Distance charge"), self.per_km * metres // 1000)
        return Sums(self.base, (distance, ("duration", T("时长费", "Time charge"), self.per_minute * minutes)), coupon)


CARS = {
    car.id: car
    for car in (
        Car("saver", T("特惠快车", "Saver"), T("便宜，多等一会", "Wait a little, pay less"), "#5fc9a2", 900, 150, 30),
        Car("express", T("快车", "Express"), T("车多，接驾快", "The quickest pick-up"), "#c3cbd6", 1100, 190, 40),
        Car("taxi", T("出租车", "Taxi"), T("本地老司机", "Licensed city cabs"), "#ffc233", 1300, 240, 20),
        Car("comfort", T("优享", "Comfort"), T("车新，空间大", "Newer, roomier cars"), "#6d9be8", 1500, 250, 50),
        Car(
            "premier",
            T("专车", "Premier"),
            T("专业司机，备有饮用水", "Top drivers, bottled water"),
            "#454b57",
            2000,
            320,
            60,
        ),
        Car("van", T("六座商务", "Six-seater"), T("人多行李多", "For groups and luggage"), "#8a7461", 2600, 400, 70),
    )
}
_SURNAMES = texts("王 Wang, 李 Li, 张 Zhang, 刘 Liu, 陈 Chen, 杨 Yang, 赵 Zhao, 周 Zhou, 吴 Wu, 孙 Sun, 马 Ma, 何 He")
_PAINTS = texts("白色 White, 黑色 Black, 银色 Silver, 灰色 Grey, 蓝色 Blue")
_MAKES = texts("远航 Voyager, 云驰 Skyrun, 星途 Starway, 青岚 Breeze")


class Driver(NamedTuple):
    name: Text
    plate: str
    model: Text
    mobile: str
    rating: float
    minutes_away: int


def driver(number: str) -> Driver:
    """Who takes the order with this number."""
    rng = Random(number)
    name, paint, make = map(rng.choice, (_SURNAMES, _PAINTS, _MAKES))
    return Driver(
        T(f"{name.zh}师傅", f"Mr {name.en}"),
        f"A{rng.choice('CEFHKMNPRTX')}{''.join(rng.choices('34679', k=4))}",
        T(f"{paint.zh}·{make.zh}", f"{paint.en} {make.en}"),
        f"170{rng.randrange(10**8):08}",
        rng.randint(46, 50) / 10,
        rng.randint(3, 7),
    )
