"""Everything that an app is written with. The kit supplies behaviour; each app's stylesheet supplies its look."""

from mobilegym.app import Advert, App, Route, event, on_result, screen
from mobilegym.kit.cells import cell, check_cells, choice_cells, picker_cell, switch_cell, toggled
from mobilegym.kit.charts import Datum, bar_chart, donut, line_chart, progress_bar
from mobilegym.kit.codes import bar_code, qr_code
from mobilegym.kit.controls import (
    Tab,
    badge,
    button,
    checkbox,
    chips,
    radio,
    slider,
    stars,
    stepper,
    switch,
    tab_bar,
    unavailable,
    wheel,
)
from mobilegym.kit.delays import Delay, loading, refreshable, spinner
from mobilegym.kit.fields import clear_button, field, matches, pin_field, search_box, selectable
from mobilegym.kit.gestures import carousel, dots, pager, reorderable, swipe_to_reveal
from mobilegym.kit.icons import app_icon, icon, icon_button, svg
from mobilegym.kit.lists import feed, grid, grouped, letter_index, masonry, rows, scroll, section_tops, sections, sticky
from mobilegym.kit.naming import ask_name
from mobilegym.kit.pages import app_bar, empty, nav_bar, overlay, page, selection_bar
from mobilegym.kit.permissions import permitted
from mobilegym.kit.pickers import (
    Place,
    calendar,
    city_picker,
    date_var,
    date_wheels,
    month_grid,
    time_var,
    time_wheels,
    weekday_heads,
)
from mobilegym.kit.pictures import avatar, picture
from mobilegym.kit.popups import CANCEL, DELETE, DONE, OK, SAVE, SEARCH, SEND, Choice, confirm, dialog, menu, sheet
from mobilegym.kit.selection import Selection, toolbar
from mobilegym.state.origin import Origin
from mobilegym.state.schema import Branch, Incidental, Record, Table
from mobilegym.text import Text
from mobilegym.ui.context import Context, Ui
from mobilegym.ui.node import Child, Handler, Label, Markup, Motion, Node, box
from mobilegym.ui.ref import Ref, bind, bind_record

T = Text
"""Short for `Text`, since screens are full of them."""

__all__ = [
    "CANCEL",
    "DELETE",
    "DONE",
    "OK",
    "SAVE",
    "SEARCH",
    "SEND",
    "Advert",
    "App",
    "Branch",
    "Child",
    "Choice",
    "Context",
    "Datum",
    "Delay",
    "Handler",
    "Incidental",
    "Label",
    "Markup",
    "Motion",
    "Node",
    "Origin",
    "Place",
    "Record",
    "Ref",
    "Route",
    "Selection",
    "T",
    "Tab",
    "Table",
    "Text",
    "Ui",
    "app_bar",
    "app_icon",
    "ask_name",
    "avatar",
    "badge",
    "bar_chart",
    "bar_code",
    "bind",
    "bind_record",
    "box",
    "button",
    "calendar",
    "carousel",
    "cell",
    "check_cells",
    "checkbox",
    "chips",
    "choice_cells",
    "city_picker",
    "clear_button",
    "confirm",
    "date_var",
    "date_wheels",
    "dialog",
    "donut",
    "dots",
    "empty",
    "event",
    "feed",
    "field",
    "grid",
    "grouped",
    "icon",
    "icon_button",
    "letter_index",
    "line_chart",
    "loading",
    "masonry",
    "matches",
    "menu",
    "month_grid",
    "nav_bar",
    "on_result",
    "overlay",
    "page",
    "pager",
    "permitted",
    "picker_cell",
    "picture",
    "pin_field",
    "progress_bar",
    "qr_code",
    "radio",
    "refreshable",
    "reorderable",
    "rows",
    "screen",
    "scroll",
    "search_box",
    "section_tops",
    "sections",
    "selectable",
    "selection_bar",
    "sheet",
    "slider",
    "spinner",
    "stars",
    "stepper",
    "sticky",
    "svg",
    "swipe_to_reveal",
    "switch",
    "switch_cell",
    "tab_bar",
    "time_var",
    "time_wheels",
    "toggled",
    "toolbar",
    "unavailable",
    "weekday_heads",
    "wheel",
]
