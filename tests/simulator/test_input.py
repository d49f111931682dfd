import asyncio
from datetime import time, timedelta

import pytest
from driving import element, keys, opened, tap

from mobilegym import InputError, Phone, render
from mobilegym.actions import Tap, Type, to_action
from mobilegym.apps.clock.state import Alarm, Clock
from mobilegym.observation import scene_of


def editor():
    phone = opened("clock")
    tap(phone, "add", "label")
    return phone


@pytest.mark.parametrize("name", ["clock", "Clock", "时钟", " CLOCK ", "com.android.deskclock", "闹钟"])
def test_apps_open_by_any_name(name):
    assert Phone().step({"type": "open_app", "app": name}).app == "clock"


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"type": "open_app", "app": "clok"}, "nearest is 'clock'"),
        ({"type": "tap", "point": [1080, 5]}, "off the 1080x2400 screen"),
        ({"type": "type", "text": "x"}, "no text field"),
        ({"type": "type", "text": "x" * 10_001}, "at most 10000"),
        ({"type": "wait", "seconds": 1e12}, "a wait lasts"),
        ({"type": "invalid", "text": "garbled"}, "garbled"),
    ],
)
def test_an_impossible_action_only_takes_time(action, cause):
    phone = Phone()
    start = phone.now
    observation = phone.step(action)
    assert cause in observation.error
    assert (observation.app, phone.now - start) == ("launcher", timedelta(seconds=2))


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"type": "tapp", "point": [1, 1]}, "nearest is 'tap'"),
        ({"type": "tap"}, "missing required field `point`"),
        ({"type": "tap", "point": ["a", 1]}, "two numbers"),
        ({"type": "tap", "point": [float("nan"), 1]}, "two numbers"),
        ({"type": "type", "txt": "x"}, "nearest is 'text'"),
        ("back", "an action is an object"),
    ],
)
def test_a_malformed_action_is_refused(action, message):
    with pytest.raises(InputError, match=message):
        Phone().step(action)


def test_json_forms_round_trip():
    assert Tap((1, 2)).to_json() == {"type": "tap", "point": [1, 2]}
    assert to_action(Type("x", submit=True).to_json()) == Type("x", submit=True)
    assert to_action({"type": "tap", "point": [1.4, 2.6]}) == Tap((1, 3))


def test_typing_appends_unless_it_clears_or_replaces_a_selection():
    phone = editor()
    phone.step(Type("ab"))
    tap(phone, "key:shift", "key:C", "key:d", "key:d", "key:delete", "key:symbols", "key:7")
    assert element(phone, "label").text == "abCd7"
    phone.step(Type("new", clear=True))
    assert element(phone, "label").text == "new"
    tap(phone, "label", kind="long_press")
    tap(phone, "selection:cut", "key:paste", "key:paste")
    assert element(phone, "label").text == "newnew"


def test_typed_markup_stays_text():
    phone = editor()
    phone.step(Type("<div data-n>&lt;\ud800\x00"))
    assert element(phone, "label").text == "<div data-n>&lt;"
    assert phone.snapshot()


def test_the_keyboard_shrinks_the_app_and_keeps_the_field_in_view():
    phone = editor()
    assert element(phone, "label").focused
    assert element(phone, "label").bounds[3] <= element(phone, "key:q").bounds[1]


def test_back_closes_the_keyboard_then_a_popup_then_the_screen_then_the_app():
    phone = editor()
    phone.step({"type": "back"})
    assert "key:q" not in keys(phone)
    tap(phone, "repeat")
    assert "save" not in keys(phone)
    phone.step({"type": "back"})
    assert "save" in keys(phone)
    phone.step({"type": "back"})
    assert "add" in keys(phone)
    assert phone.step({"type": "back"}).app == "launcher"


def test_a_cancelled_popup_forgets_its_draft():
    phone = opened("clock")
    tap(phone, "add", "repeat", "custom", "day:2", "cancel", "repeat", "custom")
    assert element(phone, "day:2").checked is False


def test_a_swipe_travels_further_than_a_drag():
    def moved(kind):
        phone = opened("clock")
        row = [key for key in keys(phone) if key.startswith("alarm:") and "/" not in key][3]
        top = element(phone, row).bounds[1]
        phone.step({"type": kind, "point": [500, 1500], "to": [500, 1200]})
        return top - element(phone, row).bounds[1]

    assert (moved("drag"), moved("swipe")) == (300, 450)


def test_a_windowed_list_reaches_its_end_and_recovers_when_it_shrinks():
    phone = opened("clock")
    tap(phone, "tab:world", "add")
    for _ in range(6):
        phone.step({"type": "swipe", "point": [500, 2200], "to": [500, 500]})
    assert "result:zurich" in keys(phone)
    assert "result:athens" not in keys(phone)
    phone.step(Type("athens", point=element(phone, "search").center))
    assert "result:athens" in keys(phone)


def test_a_wheel_turns_by_drag_and_by_tap():
    phone = opened("clock")
    tap(phone, "tab:timer")
    x, y = element(phone, "minutes").center
    phone.step({"type": "drag", "point": [x, y], "to": [x, y - 3 * 48 * 3]})
    tap(phone, "minutes+2", "hours-1")
    assert (element(phone, "hours+0").text, element(phone, "minutes+0").text) == ("23", "05")


def test_edge_gestures_and_recents():
    phone = opened("clock")
    tap(phone, "add")
    assert phone.step({"type": "swipe", "point": [540, 2390], "to": [540, 1500]}).app == "launcher"
    phone.step({"type": "recents"})
    tap(phone, "recent:clock")
    assert "save" in keys(phone)
    phone.step({"type": "swipe", "point": [3, 1200], "to": [500, 1200]})
    assert "add" in keys(phone)


def test_timers_and_alarms_fire_on_the_virtual_clock():
    phone = opened("clock")
    soon = phone.now + timedelta(minutes=5)
    alarm = phone[Clock].alarms.add(Alarm(at=time(soon.hour, soon.minute)))
    tap(phone, "tab:timer", "preset:2", "start")
    phone.step({"type": "wait", "seconds": 119})
    assert "Time's up" in element(phone, "banner").text
    assert phone[Clock].countdown.status == "idle"
    phone.step({"type": "wait", "seconds": 600})
    assert not phone[Clock].alarms[alarm.id].enabled


def test_a_screen_closes_when_its_record_is_deleted():
    phone = opened("clock")
    row = next(key for key in keys(phone) if key.startswith("alarm:"))
    tap(phone, row)
    phone.inject({"apps": {"clock": {"alarms": {row.removeprefix("alarm:"): None}}}})
    assert "add" in keys(phone)


def test_astep_works_in_an_event_loop():
    async def main():
        phones = [Phone(seed) for seed in range(3)]
        seen = await asyncio.gather(*(phone.astep({"type": "open_app", "app": "clock"}) for phone in phones))
        return [(observation.app, observation.screenshot[:2]) for observation in seen]

    assert asyncio.run(main()) == [("clock", b"\xff\xd8")] * 3


def test_a_tap_places_the_caret_where_typing_and_deleting_happen():
    phone = opened("notes")
    tap(phone, "add", "body")
    phone.step({"type": "type", "text": "Milk\n😀 Eggs\n\nRice"})
    scene = scene_of(phone.observe())
    glyphs = render.current().layout(scene.document.glyphs_of(scene.index_of("body")))

    def type_at(glyph, dx, text):
        rect = glyphs[glyph].rect
        phone.step({"type": "type", "text": text, "point": [3 * (rect.left + dx), 3 * rect.at(0, 0.5)[1]]})

    type_at(7, 1, "6 ")
    type_at(0, 200, "ss")
    tap(phone, "key:delete")
    type_at(12, 90, "Tea")
    phone.step({"type": "type", "text": "pot"})
    assert element(phone, "body").text == "Milks\n😀 6 Eggs\nTeapot\nRice"
    type_at(13, 250, "!")
    assert element(phone, "body").text.endswith("Rice!")
