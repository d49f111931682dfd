"""A working fortnight of meetings ahead, and a month of them behind."""

from datetime import datetime, timedelta
from random import Random

from mobilegym.apps.meeting.state import Line, Meeting, Meetings, Session, Stay, with_name
from mobilegym.kit import Context, Origin, T

_AHEAD = (
    T("产品周会", "Product weekly"), T("设计走查", "Design walkthrough"), T("客户回访", "Customer follow-up"),
    T("版本排期", "Release planning"), T("运营数据同步", "Metrics sync"), T("新人答疑", "Newcomer Q&A"),
    T("测试用例评审", "Test case review"), T("市场月会", "Marketing monthly"),
)  # fmt: skip
_BEHIND = (
    (T("故障复盘", "Outage review"), T("回顾了上周的服务中断，决定增加告警。", "We agreed on more alerts.")),
    (T("招聘进展", "Hiring update"), T("两个岗位进入终面，其余继续筛选。", "Two roles are at final interviews.")),
    (T("官网改版", "Website redesign"), T("首页方案已通过，内页还需修改。", "The home page is approved. The inner pages need work.")),
    (T("物流对接", "Logistics call"), T("新仓库下月启用，先小批量试发。", "The new warehouse opens next month, with small batches first.")),
    (T("用户访谈", "User interviews"), T("多数用户希望简化下单步骤。", "Most users want fewer steps at checkout.")),
    (T("财务对账", "Accounts check"), T("账目基本一致，尚有两笔待核实。", "The books agree, but for two entries.")),
    (T("团建筹备", "Away day planning"), T("地点定在郊外，雨天改室内。", "We go out of town, or indoors if it rains.")),
    (T("技术分享", "Tech talk"), T("介绍了缓存方案和适用场景。", "A talk on caching and when to use it.")),
    (T("法务咨询", "Legal advice"), T("合同模板需要更新保密条款。", "The contract template needs a new privacy clause.")),
    (T("售后例会", "Support catch-up"), T("退货量下降，响应速度仍需提高。", "Returns are down, but replies are still slow.")),
)  # fmt: skip
ACTIONS = (
    T("整理问题清单", "List the open issues"), T("更新项目排期", "Update the timeline"), T("联系场地方", "Call the venue"),
    T("提交预算表", "Submit the budget"), T("准备演示材料", "Prepare the slides"), T("收集用户反馈", "Gather feedback"),
    T("核对合同条款", "Check the contract"), T("安排下次评审", "Book the next review"),
)  # fmt: skip
_CHAT = (T("大家能听到吗？", "Can everyone hear me?"), T("可以，很清楚", "Yes, loud and clear"))


def add_past(
    data: Meetings, rng: Random, title: str, start: datetime, names: list[str], summary: str, actions: list[str]
) -> Session:
    """A finished meeting that the first of `names` hosted. No two of them stayed equally long."""
    length = rng.randint(42, 110)
    session = data.sessions.add(
        Session(
            name=data.name,
            status="ended",
            number=data.new_number(),
            title=title,
            host="" if names[0] == data.name else names[0],
            start=start,
            minutes=length,
            summary=summary,
            actions=tuple(zip(rng.sample(names, len(actions)), actions, strict=True)),
        )
    )
    for name, missed in zip(names, [0, *rng.sample(range(1, 35), len(names) - 1)], strict=True):
        data.stays.add(Stay(session=session.id, name=name, late=rng.randint(0, missed), minutes=length - missed))
    return session


def make(origin: Origin) -> Meetings:
    rng, t, me = origin.random("meeting"), origin.t, origin.owner.name
    data, people = Meetings(name=me, last_number=rng.randrange(800_000_000)), [p.name for p in origin.people]
    hour = origin.start.replace(minute=0, second=0, microsecond=0)
    room = t(T(f"{me}的个人会议室", f"{me}'s personal room"))
    data.meetings.add(Meeting(number=data.new_number() + str(rng.randint(2, 9)), title=room, start=hour, listed=False))
    for place, title in enumerate(rng.sample(_AHEAD, 6)):
        host, *guests = rng.sample(people, rng.randint(4, 7))
        later = hour.replace(hour=rng.choice((9, 10, 11, 14, 15, 16))) + timedelta(days=place * 2 - 1)
        mine = place % 2 == 1
        meeting = data.meetings.add(
            Meeting(
                number=data.new_number(),
                title=t(title),
                start=later if place else hour,
                minutes=rng.choice((30, 60, 90)) if place else 120,
                repeat="weekly" if place == 4 else "never",
                password=str(rng.randint(2000, 9999)) if place in (2, 3) else "",
                invitees=with_name((), *guests, *([] if mine else [me])),
                host="" if mine else host,
                present=tuple(guests[:2]) if mine else (host, *guests),
                waiting=tuple(guests[2:3]) if mine else (),
                waiting_room=mine,
            )
        )
        for sender, text in zip(meeting.present, _CHAT, strict=False):
            data.lines.add(Line(number=meeting.number, sender=sender, text=t(text)))
    for place, (title, summary) in enumerate(rng.sample(_BEHIND, len(_BEHIND))):
        names = rng.sample(people, rng.randint(3, 8))
        names.insert(place % 3, me)
        start = hour.replace(hour=rng.randint(9, 17)) - timedelta(days=1 + place * 3)
        add_past(data, rng, t(title), start, names, t(summary), [t(action) for action in rng.sample(ACTIONS, 3)])
    closed = t(T("管理层沟通会", "Managers' briefing"))
    data.meetings.add(
        Meeting(number=data.new_number(), title=closed, start=hour, minutes=90, host=rng.choice(people), locked=True)
    )
    data.frequent = with_name((), *rng.sample(people, 2))
    return data


def samples(context: Context) -> dict[str, str]:
    return {"number": context[Meetings].meetings.where(locked=True)[0].number, "password": "2468"}
