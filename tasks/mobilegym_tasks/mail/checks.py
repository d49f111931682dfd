"""One check for each operation in Mail. A conversation is named by its first message."""

from collections.abc import Iterable

from mobilegym.apps.mail.state import Attachment, Folder, Mail, Message, in_order
from mobilegym.providers.storage import Storage
from mobilegym_tasks.calendar import checks as calendar
from pytest_mobilegym.authoring import ANY, Check, Outcome, all_of, one_of, same_items


def _addresses(addresses: str | Iterable[str]) -> tuple[str, ...]:
    return in_order(address.lower() for address in ([addresses] if isinstance(addresses, str) else addresses))


def sent(
    outcome: Outcome,
    to: str | Iterable[str],
    *,
    subject: object = ANY,
    body: object = ANY,
    cc: str | Iterable[str] = (),
    bcc: str | Iterable[str] = (),
    attachments: Iterable[Attachment] = (),
    thread: object = ANY,
    forwards: object = "",
) -> Check:
    """One message went to exactly these addresses. `Attachment.of(file)` is a file as it is attached."""
    return outcome.added(Mail.messages).exactly_one(
        sender=outcome.first[Mail].address,
        to=same_items(_addresses(to)),
        cc=same_items(_addresses(cc)),
        bcc=same_items(_addresses(bcc)),
        subject=subject,
        body=body,
        attachments=same_items(attachments),
        thread=thread,
        forwards=forwards,
    )


def replied(outcome: Outcome, message: Message, body: object, *, attachments: Iterable[Attachment] = ()) -> Check:
    """One answer went to the sender alone."""
    return sent(outcome, message.sender, body=body, attachments=attachments, thread=message.root)


def replied_to_all(outcome: Outcome, message: Message, body: object) -> Check:
    """One answer went to everyone on the message, whichever of To and Cc each is in."""
    everyone = {message.sender, *message.to, *message.cc} - {outcome.first[Mail].address}
    cc = next((m.cc for m in outcome.added(Mail.messages).records if {*m.to, *m.cc} == everyone), ())
    check = sent(outcome, everyone - {*cc}, cc=cc, body=body, thread=message.root)
    return check._replace(name=f"everyone on message {message.id} is answered")


def forwarded(outcome: Outcome, message: Message, to: str | Iterable[str], *, body: object = ANY) -> Check:
    """The message went on with its attachments."""
    return sent(outcome, to, body=body, attachments=message.attachments, forwards=message.id)


def moved(outcome: Outcome, root: Message, folder: Folder) -> Check:
    return outcome.edited(Mail.messages, root, folder=folder)


def deleted(outcome: Outcome, root: Message) -> Check:
    """It is in the trash, or gone from there too."""
    return outcome.edited(Mail.messages, root, folder=one_of("trash", "gone"))


def labelled(outcome: Outcome, root: Message, label: str) -> Check:
    return outcome.edited(Mail.messages, root, labels=in_order([*root.labels, label]))


def saved(outcome: Outcome, file: Attachment) -> Check:
    """The attachment is in the phone's storage, once."""
    return outcome.added(Storage.files).exactly_one(
        name=file.name, folder=ANY, size=file.size, text=file.text, picture=file.picture
    )


def accepted(outcome: Outcome, message: Message) -> Check:
    """The invitation is accepted, and so its meeting is in Calendar."""
    meeting = message.invitation
    assert meeting
    entered = calendar.added(outcome, meeting.title, meeting.start, meeting.end, place=meeting.place)
    return all_of(f"{meeting.title} is accepted", outcome.edited(Mail.messages, message, answer="yes"), entered)


def declined(outcome: Outcome, message: Message) -> Check:
    return outcome.edited(Mail.messages, message, answer="no")
