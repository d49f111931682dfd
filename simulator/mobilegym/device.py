"""The screen's geometry. Layout is in logical pixels; actions and screenshots are in physical ones."""

from typing import Annotated

from msgspec import Meta, Struct

RATIO = 3
JPEG_QUALITY = 80

STATUS_BAR = 36
GESTURE_STRIP = 16
BACK_EDGE = 12


class Device(Struct, frozen=True):
    """A screen size in logical pixels."""

    width: Annotated[int, Meta(ge=240, le=1365)] = 360
    height: Annotated[int, Meta(ge=240, le=1365)] = 800

    @property
    def pixels(self) -> tuple[int, int]:
        return self.width * RATIO, self.height * RATIO
