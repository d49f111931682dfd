"""Questions about meetings ahead and behind."""

import re

from mobilegym.apps.meeting.state import Meetings
from mobilegym_tasks.meeting import flows, staging
from pytest_mobilegym.authoring import Answers, Digits, Number, Phone, Solver, T, Task, Words


class ReadJoiningDetails(Task):
    description = (
        T(
            "腾讯会议“{title}”的会议号和入会密码是多少？",
            'What are the ID and password of the Tencent Meeting "{title}"?',
        ),
        T(
            "我要在电脑上进“{title}”，查一下腾讯会议里它的会议号和密码",
            'I want to join "{title}" from my laptop. Find its ID and password in Tencent Meeting',
        ),
    )
    level = 2

    def setup(self, phone: Phone) -> None:
        planted = {
            title: staging.plant(self, phone, title, password=password)
            for title, password in zip(staging.titles(self, 3), staging.passwords(self), strict=True)
        }
        self.title = self.pick(list(planted))
        self.meeting = planted[self.title]

    def get_answer(self, phone: Phone) -> Answers:
        return {
            T("会议号", "Meeting ID"): Digits(self.meeting.number),
            T("密码", "Password"): Digits(self.meeting.password),
        }

    def solve(self, ui: Solver) -> None:
        flows.open_meeting(ui, self.title)
        ui.answer(ui.read("number.value"), ui.read("password.value"))


class FindShortestStay(Task):
    description = (
        T(
            "开过的腾讯会议“{title}”里，谁参会时间最短？待了几分钟？",
            'Who spent the least time in the past Tencent Meeting "{title}", and how many minutes?',
        ),
        T(
            "看看腾讯会议“{title}”的参会记录，在会时长最少的是谁，有多少分钟",
            'Check the attendance of "{title}" in Tencent Meeting. Whose stay was shortest, and how long was it?',
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        people = staging.names(self, phone, 12)
        planted = {
            title: staging.past(self, phone, title, people[n::2]) for n, title in enumerate(staging.titles(self, 2))
        }
        data = phone[Meetings]
        for session in planted.values():
            own = data.stays.where(session=session.id, name=data.name)[0]
            data.stays.update(own.id, late=0, minutes=session.minutes)
        self.title = self.pick(list(planted))
        self.stay = min(data.stays.where(session=planted[self.title].id), key=lambda stay: stay.minutes)

    def get_answer(self, phone: Phone) -> Answers:
        return {T("姓名", "Name"): Words(self.stay.name), T("时长（分钟）", "Minutes"): Number(self.stay.minutes)}

    def solve(self, ui: Solver) -> None:
        ui.answer(*min(flows.stays(ui, self.title).items(), key=lambda pair: pair[1]))


class SumGuestTimeInSeries(Task):
    description = (
        T(
            "腾讯会议里“{title}”开过好几次，{guest}一共参会多少分钟？",
            '"{title}" has met several times on Tencent Meeting. How many minutes did {guest} attend in all?',
        ),
        T(
            "把{guest}在历次腾讯会议“{title}”里的参会时长加起来，是多少分钟？",
            'Add up the minutes that {guest} spent in all the past Tencent Meetings called "{title}"',
        ),
    )
    level = 4

    def setup(self, phone: Phone) -> None:
        (self.title,), people = staging.titles(self, 1), staging.names(self, phone, 4)
        held = [staging.past(self, phone, self.title, self.random.sample(people, 4), ago).id for ago in (2, 9, 16)]
        stays = [stay for stay in phone[Meetings].stays if stay.session in held]
        totals = {sum(stay.minutes for stay in stays if stay.name == name): name for name in people}
        self.guest = self.pick(list(totals.values()))
        self.total = next(total for total, name in totals.items() if name == self.guest)

    def get_answer(self, phone: Phone) -> Answers:
        return {T("总时长（分钟）", "Total minutes"): Number(self.total)}

    def solve(self, ui: Solver) -> None:
        flows.search_history(ui, self.title)
        total = 0
        for row in list(ui.rows("past")):
            row.tap()
            ui.tap("attendance")
            total += int(re.sub(r"\D", "", ui.row("person", self.guest)["stay"]))
            ui.back()
            ui.back()
        ui.answer(total)


class FindOwnerOfActionItem(Task):
    description = (
        T(
            "最近一次腾讯会议“{title}”的纪要里，“{item}”由谁负责？",
            'In the minutes of the latest Tencent Meeting called "{title}", who is to "{item}"?',
        ),
        T(
            "查腾讯会议“{title}”最新的纪要，待办“{item}”分给了谁",
            'Who was given "{item}" at the most recent "{title}" in Tencent Meeting?',
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        (self.title,), people = staging.titles(self, 1), staging.names(self, phone, 4)
        latest, older = (staging.past(self, phone, self.title, people, ago) for ago in (3, 10))
        owners, items = zip(*latest.actions, strict=True)
        phone[Meetings].sessions.update(older.id, actions=tuple(zip((*owners[1:], owners[0]), items, strict=True)))
        self.item = self.pick(list[str](items))
        self.owner = owners[items.index(self.item)]

    def get_answer(self, phone: Phone) -> Answers:
        return {T("负责人", "Name"): Words(self.owner)}

    def solve(self, ui: Solver) -> None:
        flows.search_history(ui, self.title)
        next(ui.rows("past")).tap()
        ui.tap("minutes")
        ui.answer(ui.row("action", self.item)["who"])
