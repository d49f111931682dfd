"""Each family's request layout. Its function checks a request, and says how many steps it shows as taken."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple


class Request(NamedTuple):
    shape: str
    """A word for each turn: its role's initial, then t for each text and i for each image, as in "st uti"."""
    texts: list[str]
    """Each turn's text."""
    images: list[str]

    @classmethod
    def of(cls, messages: list[dict[str, Any]]) -> "Request":
        turns = [
            m["content"] if isinstance(m["content"], list) else [{"type": "text", "text": m["content"]}]
            for m in messages
        ]
        return cls(
            " ".join(
                m["role"][0] + "".join(part["type"][0] for part in turn)
                for m, turn in zip(messages, turns, strict=True)
            ),
            ["".join(part.get("text", "") for part in turn) for turn in turns],
            [part["image_url"]["url"] for turn in turns for part in turn if "image_url" in part],
        )

    @property
    def replies(self) -> list[str]:
        return [text for word, text in zip(self.shape.split(), self.texts, strict=True) if word[0] == "a"]

    def expect(self, shape: str, replies: str = ".*") -> None:
        if self.shape != shape.strip():
            raise ValueError(f"expected the turns {shape!r}, not {self.shape!r}")
        if not all(re.fullmatch(replies, reply, re.DOTALL) for reply in self.replies):
            raise ValueError(f"expected earlier replies like {replies}")

    def count(self, pattern: str, first: int = 1) -> int:
        """How many steps the text lists. Their numbers must run on from `first`."""
        numbers = [int(number) for number in re.findall(pattern, " ".join(self.texts))]
        if numbers != list(range(first, first + len(numbers))):
            raise ValueError(f"expected steps from {first} like {pattern}")
        return len(numbers)


def _recent(steps: int, images: int) -> str:
    """Every earlier reply, the last few after their screenshots, and then the current screenshot."""
    shown = min(steps, images - 1)
    return "at " * (steps - shown) + "ui at " * shown + "ui"


def uitars(request: Request, join: bool = False) -> int:
    shape = "ut " + _recent(len(request.replies), 5)
    request.expect(shape.replace("ut ui", "uti") if join else shape, r"Thought: (?!.*_box='\().*")
    return len(request.replies)


def autoglm(request: Request) -> int:
    request.expect(
        "st " + "ut at " * len(request.replies) + "uit", r"<think>Do step \d+\.</think><answer>do\(.*\)</answer>"
    )
    lead = r"\*\* Screen Info \*\*" if request.replies else ".+"
    if not re.fullmatch(lead + r'\n\n\{"current_app": "[^"]+"\}', request.texts[-1], re.DOTALL):
        raise ValueError("expected the app in front as JSON")
    return len(request.replies)


def venus(request: Request) -> int:
    request.expect("uti")
    return request.count(r"Step (\d+): <think>Do step \d+\.</think><action>\w+\(", first=0)


def gui_owl(request: Request) -> int:
    older = request.count(r"Step (\d+): Do step \1\.")
    request.expect("st uti " + "at ui " * (4 if older else min(len(request.replies), 4)), "Action: .*</tool_call>")
    return older + len(request.replies)


def one_line_history(request: Request) -> int:
    request.expect("st uti")
    return request.count(r"Step (\d+): Do step \1\.; ")


def mai_ui(request: Request) -> int:
    rebuilt = (
        r'<thinking>\nDo step \d+\.\n</thinking>\n<tool_call>\n\{"name":"mobile_use","arguments":[ -~]+\n</tool_call>'
    )
    request.expect("st ut " + _recent(len(request.replies), 3), rebuilt)
    return len(request.replies)


def gelab(request: Request) -> int:
    request.expect("uttit")
    (steps,) = re.findall(r"Do step (\d+)\.", request.texts[0]) or ["0"]
    return int(steps)


def generic(request: Request) -> int:
    request.expect("st utit")
    numbers = re.findall(r'^(\d+)\. \{"action"', request.texts[1], re.MULTILINE)
    steps = int(numbers[-1]) if numbers else 0
    if len(numbers) != min(steps, 6):
        raise ValueError("expected the last six actions")
    return steps


def generic_v2(request: Request) -> int:
    request.expect("st " + "ut at " * len(request.replies) + "uit", "<THINK>.*</ANSWER>")
    return request.count(r"\[Step (\d+)\]", first=2)


LAYOUTS: dict[str, Callable[[Request], int]] = {
    "uitars": uitars,
    "uitars_v1": lambda request: uitars(request, join=True),
    "autoglm": autoglm,
    "venus": venus,
    "gui_owl": gui_owl,
    "gui_owl_v1": one_line_history,
    "qwen3_vl": one_line_history,
    "mai_ui": mai_ui,
    "gelab": gelab,
    "generic": generic,
    "generic_v2": generic_v2,
}
