"""Errands between DiDi and one other app."""

from datetime import datetime, timedelta

from mobilegym.apps.rides.state import Rides
from mobilegym_tasks.calendar import checks as calendar_checks
from mobilegym_tasks.calendar import flows as calendar
from mobilegym_tasks.rides import checks, flows, staging
from mobilegym_tasks.sms import checks as sms_checks
from mobilegym_tasks.sms import flows as sms
from mobilegym_tasks.sms.staging import quiet_contacts
from mobilegym_tasks.wechat.staging import quiet_friends
from pytest_mobilegym.authoring import Checks, Outcome, Phone, Solver, T, Task, Words, mentions


class BookDidiToWhereFriendSays(Task):
    description = (
        T(
            "{friend.name}在微信说了见面地点，用滴滴约明天{at}从家过去的{car.name}",
            "{friend.name} said on WeChat where we meet. Book a DiDi {car.name} there from home for {at} tomorrow",
        ),
        T(
            "预约明天{at}的滴滴（{car.name}），从家到{friend.name}微信里最后定的地方",
            "Schedule a DiDi {car.name} at {at} tomorrow, from home to the place that {friend.name} settled on in WeChat",
        ),
    )
    apps = ("wechat", "rides")
    level = 3
    group = "rides.book"

    def setup(self, phone: Phone) -> None:
        self.friend = self.random.choice(quiet_friends(phone))
        self.car, self.at = self.pick(staging.CLASSES), self.pick(staging.TIMES)
        self.goal = staging.told_of(
            self,
            phone,
            self.friend,
            staging.fresh(self, phone),
            T("明天在【{wrong}】见", "See you at [{wrong}] tomorrow"),
        )
        self.slot = staging.tomorrow(phone, self.at)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.booked(outcome, self.goal, self.car.id, slot=self.slot)

    def solve(self, ui: Solver) -> None:
        flows.plan(ui, flows.place_told(ui, self.friend.name))
        flows.order(ui, self.car.name, self.at)


class TextDidiPlate(Task):
    description = (
        T(
            "滴滴司机到了，把车牌号用短信发给{contact.name}",
            "My DiDi is here. Send its number plate to {contact.name} by SMS",
        ),
        T(
            "发短信告诉{contact.name}正在等我的那辆滴滴的车牌号",
            "In Messages, text {contact.name} the plate of the DiDi that is waiting for me",
        ),
    )
    apps = ("rides", "sms")
    level = 2

    def setup(self, phone: Phone) -> None:
        self.trip, self.contact = staging.waiting(self, phone), self.pick(quiet_contacts(self, phone, 3))

    def check_goals(self, outcome: Outcome) -> Checks:
        plate = self.trip.driver.plate
        others = {trip.driver.plate for trip in outcome.first[Rides].trips} - {plate}
        yield sms_checks.sent(outcome, self.contact.mobile, mentions(Words(plate, rivals=sorted(others))))

    def solve(self, ui: Solver) -> None:
        flows.open_waiting(ui)
        sms.text_contact(ui, self.contact.name, ui.read("plate"))


class PutDidiBookingInCalendar(Task):
    description = (
        T(
            "按滴滴去{goal.name}那单的预约时间，在日历建一个一小时的日程“{title}”",
            'Add a one-hour calendar event "{title}" that starts when my DiDi to {goal.name} is booked for',
        ),
        T(
            "查一下去{goal.name}的滴滴约的几点，在日历里从那时起留一小时，标题“{title}”",
            'See when my DiDi to {goal.name} picks me up, and block an hour from then in Calendar as "{title}"',
        ),
    )
    apps = ("rides", "calendar")
    level = 3

    def setup(self, phone: Phone) -> None:
        self.goal, self.title = (
            self.pick(staging.bookings(self, phone)),
            self.pick((T("在路上", "On the road"), T("坐车", "In the car"))),
        )

    def check_goals(self, outcome: Outcome) -> Checks:
        at = staging.trips_to(outcome.first[Rides], self.goal)[0].at
        yield calendar_checks.added(outcome, self.title, at, at + timedelta(hours=1))

    def solve(self, ui: Solver) -> None:
        flows.open_trip(ui, self.goal.name)
        at = datetime.fromisoformat(ui.read("time.value"))
        ui.open("calendar")
        calendar.add_event(ui, self.title, at, at + timedelta(hours=1))
