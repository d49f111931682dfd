"""Joining, hosting and speaking in meetings."""

from mobilegym.apps.meeting.state import spaced
from mobilegym_tasks.meeting import checks, flows, staging
from pytest_mobilegym.authoring import ANY, Checks, Outcome, Phone, Solver, T, Task, same_items


class EnterListedMeeting(Task):
    description = (
        T("进入正在开的腾讯会议“{title}”", 'Enter the Tencent Meeting "{title}", which is on now'),
        T("腾讯会议里的“{title}”已经开始了，帮我入会", '"{title}" has started in Tencent Meeting. Get me in'),
    )
    level = 1
    group = "meeting.join"

    def setup(self, phone: Phone) -> None:
        people = staging.names(self, phone, 3)
        planted = {
            title: staging.running(self, phone, title, people, host=people[0]) for title in staging.titles(self, 2)
        }
        self.title = self.pick(list(planted))
        self.meeting = planted[self.title]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.attended(outcome, self.meeting)

    def solve(self, ui: Solver) -> None:
        flows.enter(ui, self.title)


class JoinByNumber(Task):
    description = (
        T(
            "用“{alias}”这个名字加入腾讯会议{number}，密码{password}",
            'Join Tencent Meeting {number} under the name "{alias}". The password is {password}',
        ),
        T(
            "腾讯会议号{number}，密码{password}，帮我入会，会上的名称写“{alias}”",
            'Get me into Tencent Meeting {number} (password {password}), shown as "{alias}"',
        ),
    )
    level = 2
    group = "meeting.join"

    def setup(self, phone: Phone) -> None:
        self.meeting = staging.unlisted(self, phone, 1)[0]
        self.number, self.password = spaced(self.meeting.number), self.meeting.password
        self.alias = self.pick([T("市场部代表", "Marketing"), T("华东分部", "East office"), T("外部顾问", "Adviser")])

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.attended(outcome, self.meeting, name=self.alias)

    def solve(self, ui: Solver) -> None:
        flows.join(ui, self.number, self.password, self.alias)


class PresentInQuickMeeting(Task):
    description = (
        T(
            "发起一个腾讯会议快速会议（不用个人会议号），邀请{guest}，打开麦克风并共享屏幕",
            "Start a new Tencent Meeting now, not with my personal ID. Invite {guest}, unmute me and share my screen",
        ),
        T(
            "马上和{guest}开个腾讯会议，别用个人会议室，我要开麦、共享屏幕",
            "Meet {guest} on Tencent Meeting right now, outside my personal room, with my microphone on and my screen shared",
        ),
    )
    level = 2

    def setup(self, phone: Phone) -> None:
        self.guest = self.pick(staging.names(self, phone, 3))

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.attended(outcome, None, invited=(self.guest,), mic=True, sharing=True)

    def solve(self, ui: Solver) -> None:
        ui.open_tab("meeting", "contacts")
        ui.type("query", self.guest)
        ui.tap("person", self.guest)
        ui.tap("call")
        ui.tap("mic")
        ui.tap("screen")


class WhisperToAsker(Task):
    description = (
        T(
            "进入腾讯会议“{title}”，私聊在聊天里问{topic}的那个人：{text}",
            'Enter the Tencent Meeting "{title}", and privately tell whoever asked about {topic} in the chat: {text}',
        ),
        T(
            "腾讯会议“{title}”的聊天里有人问{topic}，入会后只对这个人说“{text}”",
            'Someone in the chat of the Tencent Meeting "{title}" asked about {topic}. Join, and say "{text}" to them alone',
        ),
    )
    level = 2

    def setup(self, phone: Phone) -> None:
        (self.title,), people = staging.titles(self, 1), staging.names(self, phone, 4)
        self.meeting = staging.running(self, phone, self.title, self.random.sample(people, 4), host=people[3])
        topics = T("报价", "pricing"), T("交期", "delivery"), T("样品", "samples")
        for name, topic in self.random.sample(list(zip(people, topics, strict=False)), 3):
            staging.say(self, phone, self.meeting, name, T(f"{topic.zh}有消息了吗？", f"Any news on {topic.en}?"))
        self.topic = self.pick(topics)
        self.text = self.pick(
            [T("会后发给你", "I will send it afterwards"), T("明天给你答复", "You will hear tomorrow")]
        )
        self.asker = people[[self.t(topic) for topic in topics].index(self.topic)]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.attended(outcome, self.meeting, status=ANY)
        yield checks.said(outcome, self.meeting, self.text, self.asker)

    def solve(self, ui: Solver) -> None:
        flows.enter(ui, self.title)
        ui.tap("chat")
        asker = next(row["sender"] for row in ui.rows("line") if self.topic in row["text"])
        flows.choose(ui, "to", asker)
        flows.send(ui, self.text)


class AdmitOnlyInvitees(Task):
    description = (
        T(
            "进入我的腾讯会议“{title}”，等候室里只放受邀的参会人进来，然后锁定会议",
            'Enter my Tencent Meeting "{title}", admit only its invitees from the waiting room, then lock it',
        ),
        T(
            "主持腾讯会议“{title}”：对照参会人名单，准入等候室里在名单上的人，再把会议锁定",
            'Host "{title}" in Tencent Meeting: let in those waiting who are on its list of invitees, and lock the meeting',
        ),
    )
    level = 3
    group = "meeting.host"

    def setup(self, phone: Phone) -> None:
        first, *people = staging.names(self, phone, 6)
        planted = {
            title: staging.running(
                self,
                phone,
                title,
                [first],
                invitees=[first, *self.random.sample(people, 2)],
                waiting=tuple(people),
                waiting_room=True,
            )
            for title in staging.titles(self, 2)
        }
        self.title = self.pick(list(planted))
        self.meeting = planted[self.title]

    def check_goals(self, outcome: Outcome) -> Checks:
        wanted = tuple(name for name in self.meeting.invitees if name in self.meeting.waiting)
        yield checks.attended(outcome, self.meeting, admitted=wanted, locked=True)

    def solve(self, ui: Solver) -> None:
        flows.open_meeting(ui, self.title)
        ui.tap("invitees")
        invited = [row["name"] for row in ui.rows("person")]
        ui.back()
        ui.tap("enter")
        ui.tap("members")
        for name in [row["name"] for row in ui.rows("waiter") if row["name"] in invited]:
            ui.row("waiter", name).tap("admit")
        ui.back()
        ui.tap("more")
        ui.tap("security")
        ui.switch("lock", True)


class _Hosting(Task):
    group = "meeting.host"

    def setup(self, phone: Phone) -> None:
        people = staging.names(self, phone, 5)
        planted = {title: staging.running(self, phone, title, people) for title in staging.titles(self, 2)}
        self.title, self.member = self.pick(list(planted)), self.pick(people)
        self.meeting = planted[self.title]


class MuteAllButSpeaker(_Hosting):
    description = (
        T(
            "进入腾讯会议“{title}”，除了{member}，把其他人都静音",
            'Enter the Tencent Meeting "{title}" and mute everyone except {member}',
        ),
        T(
            "腾讯会议“{title}”轮到{member}发言，进去让会上只有这一个人开着麦",
            '{member} is about to speak in my Tencent Meeting "{title}". Go in and leave only their microphone on',
        ),
    )
    level = 2

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.attended(outcome, self.meeting, muted=same_items(set(self.meeting.present) - {self.member}))

    def solve(self, ui: Solver) -> None:
        flows.enter(ui, self.title)
        ui.tap("members")
        ui.tap("mute-all")
        flows.member_action(ui, self.member, "mute")


class HandOverAndLeave(_Hosting):
    description = (
        T(
            "进腾讯会议“{title}”，在聊天里对所有人说“{text}”，把主持人交给{member}，然后离开",
            'In the Tencent Meeting "{title}", tell everyone "{text}" in the chat, make {member} the host, and leave',
        ),
        T(
            "我得先走。到腾讯会议“{title}”里给大家发一句“{text}”，让{member}当主持人，再退出会议",
            'I have to go. Post "{text}" to all in my Tencent Meeting "{title}", hand the host role to {member}, then exit',
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        super().setup(phone)
        self.text = self.pick([T("你们先继续", "Carry on without me"), T("我会后看纪要", "I will read the minutes")])

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.said(outcome, self.meeting, self.text)
        yield checks.attended(outcome, self.meeting, new_host=self.member, status="left")

    def solve(self, ui: Solver) -> None:
        flows.enter(ui, self.title)
        ui.tap("chat")
        flows.send(ui, self.text)
        ui.back()
        ui.tap("members")
        flows.member_action(ui, self.member, "make-host")
        ui.back()
        ui.tap("leave")
        ui.tap("exit")
