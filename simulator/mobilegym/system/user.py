"""The person whom an agent works for, who answers `ask_user` from a script."""

from hashlib import sha256

from mobilegym.state.codec import to_json
from mobilegym.state.schema import Record, fields_of
from mobilegym.state.store import State
from mobilegym.text import Text
from mobilegym.ui.context import Context

_NOTHING_TO_ADD = Text("我没有别的要补充，请按我说的做。", "I have nothing to add. Please go by what I said.")


def ask(state: State, question: str) -> None:
    """The reply is the same whatever the question, so that no wording of it is judged."""
    state.session.user_reply = state.session.user_knows or state.origin.t(_NOTHING_TO_ADD)
    Context(state, "agent").log("ask_user", text=question, done=work_digest(state))


def _judged(value: object) -> object:
    """A record without its incidental fields. One that set-up planted shows as added, however it is edited later."""
    if not isinstance(value, Record):
        return value
    return [getattr(value, field.name) for field in fields_of(type(value)).values() if not field.incidental]


def work_digest(state: State) -> str:
    """Equal for two moments of an episode if the agent did nothing between them that a judge could count."""
    worlds = [write.path for write in state.session.world_writes]
    changes = [
        (change.path, change.kind, to_json(_judged(change.after)))
        for change in state.changes_since(State.new(state.origin))
        if change.path not in worlds
    ]
    logged = [entry.name for entry in state.session.log if not entry.name.startswith("agent.")]
    return sha256(repr((changes, logged)).encode()).hexdigest()[:16]
