"""Puts mail on the phone for a task."""

from collections import Counter
from datetime import datetime, time, timedelta
from typing import Any

from mobilegym.apps.files import documents
from mobilegym.apps.mail.letters import Sender
from mobilegym.apps.mail.state import Attachment, Invitation, Mail, Message, in_order
from mobilegym.providers.contacts import Contact, Contacts
from pytest_mobilegym.authoring import Phone, T, Task, Text

TOPICS = (
    T("年会节目单", "Party programme"),
    T("仓库盘点", "Stock count"),
    T("官网文案", "Website copy"),
    T("实习生招聘", "Intern hiring"),
    T("包装打样", "Packaging samples"),
    T("门店装修", "Shop refit"),
)
TEXTS = (
    T("收到，我明天给你答复", "Got it, I will answer tomorrow"),
    T("没问题，就按这个来", "Fine by me, go ahead"),
    T("我们见面再细聊", "We can go over it in person"),
    T("请再给我两天时间", "Please give me two more days"),
)
MEETINGS = (T("渠道复盘会", "Channel review"), T("品牌沟通会", "Brand briefing"), T("选品讨论会", "Range planning"))
ROOMS = (T("梧桐会议室", "Maple Room"), T("银杏会议室", "Ginkgo Room"), T("海棠会议室", "Willow Room"))
ASKING = T("这件事想听听你的意见，方便时回我一下。", "I'd like your view on this. Write back when you can.")


def correspondents(task: Task, phone: Phone, count: int) -> list[Contact]:
    """Contacts with an address of their own, none of whose names is part of another's. None has written yet."""
    people = list(phone[Contacts].people)
    uses = Counter(person.email for person in people)
    plain = [p for p in people if p.email and uses[p.email] == 1 and sum(p.name in other.name for other in people) == 1]
    written = {message.sender for message in phone[Mail].messages}
    return task.random.sample([person for person in plain if person.email not in written], count)


def paper(task: Task, name: Text | str, *lines: documents.Line) -> Attachment:
    """A document to attach. A line that is a pair shows as a label and its value."""
    title = task.t(name).rpartition(".")[0]
    text = documents.written((title, *lines) if lines else documents.memo(title), task.locale)
    return Attachment(name=task.t(name), size=task.random.randrange(60_000, 900_000), text=text)


def _from(task: Task, who: Contact | Sender) -> dict[str, Any]:
    return (
        {"name": who.name, "sender": who.email}
        if isinstance(who, Contact)
        else {"name": task.t(who[0]), "sender": who[1]}
    )


def receive(
    task: Task,
    phone: Phone,
    who: Contact | Sender,
    subject: Text | str,
    body: Text | str = ASKING,
    *,
    days_ago: int = 0,
    **fields: Any,
) -> Message:
    """Starts a conversation in the inbox, from a contact or from a name and an address. `fields` are a `Message`'s."""
    mail = phone[Mail]
    at = phone.now - timedelta(days=days_ago, minutes=task.random.randint(70, 140))
    fields = {"to": (mail.address,), "folder": "inbox", "unread": not days_ago, "at": at, **_from(task, who), **fields}
    return mail.messages.add(Message(subject=task.t(subject), body=task.t(body), **fields))


def ask_all(task: Task, phone: Phone, people: list[Contact], subject: Text | str, body: Text | str) -> Message:
    """Starts a conversation with a message that the owner sent yesterday."""
    name, to = phone.state.origin.owner.name, in_order(person.email for person in people)
    return receive(task, phone, (T(name, name), phone[Mail].address), subject, body, days_ago=1, to=to)


def follow(task: Task, phone: Phone, root: Message, who: Contact | Sender, body: Text | str, **fields: Any) -> Message:
    """Adds a message to a conversation, a few minutes after its last."""
    at = phone[Mail].conversation(root.id)[-1].at + timedelta(minutes=task.random.randint(3, 8))
    return receive(task, phone, who, f"Re: {root.subject}", body, at=at, thread=root.id, folder="archive", **fields)


def invite(task: Task, phone: Phone, who: Contact, title: Text | str, start: datetime, *, days_ago: int = 0) -> Message:
    """An invitation to an hour's meeting, with its title as the subject."""
    place = task.t(task.random.choice(ROOMS))
    meeting = Invitation(title=task.t(title), start=start, end=start + timedelta(hours=1), place=place)
    body = T("请回复是否参加。", "Please say whether you can come.")
    return receive(task, phone, who, title, body, days_ago=days_ago, invitation=meeting)


def slot(task: Task, phone: Phone, days_ahead: int) -> datetime:
    """A whole hour of that day's working hours."""
    return datetime.combine(
        phone.now.date() + timedelta(days=days_ahead), time(task.random.choice((9, 10, 11, 14, 15, 16)))
    )


def moment(at: datetime) -> str:
    """A date and time as a booking system writes it, which `flows.latest_moment` reads."""
    return f"{at:%Y-%m-%d %H:%M}"
