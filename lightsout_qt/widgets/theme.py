"""The colours of the window and of the lamps, and the style sheet that applies them."""

import re
from string import Template
from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

from lightsout_qt.files.resources import resource

# Green, violet, orange, sky blue, white and brown.
_MORE_LAMPS = (
    ("#7ff0cf", "#25c79a"),
    ("#9d68f7", "#8a52ec"),
    ("#ffb562", "#ff8a24"),
    ("#a5e4ff", "#4dbcfa"),
    ("#ffffff", "#dfe4f0"),
    ("#b5713f", "#a5642f"),
)


_TALLEST_IN_SHORT_WINDOW = 1.7  # A button, in text heights.


class Theme(NamedTuple):
    """Colours by their use."""

    window: str
    surface: str
    raised: str
    edge: str
    text: str
    muted: str
    link: str
    star: str
    good: str
    bad: str
    panel: str
    overlay: str
    """What lies over the board, and must stand out from it."""
    accent: str = "#ffd83d"
    on_accent: str = "#141b30"
    high_contrast: bool = False

    def shows_symbols(self, states: int) -> bool:
        """Whether lit lamps carry a symbol as well as a colour."""
        return self.high_contrast or states > 2

    def lamps(self, states: int) -> tuple[tuple[str, str], ...]:
        """For each state, the lamp's lightest and darkest shade."""
        if self.high_contrast:
            flat = ("#06196b", "#ffee00", "#e62461", *(dark for _, dark in _MORE_LAMPS))
            return tuple((shade, shade) for shade in flat[:states])
        if states == 2:
            return ("#2850b4", "#1b3988"), ("#fff6c2", "#ffcd29")
        # Three states each 3:1 from the next leave little room, so the blue is darker.
        first = ("#10246a", "#0e1f5a"), ("#fff6c2", "#ffd83d"), ("#e03a6c", "#d63164")
        return (*first, *_MORE_LAMPS)[:states]


DARK = Theme(
    window="#0e1526",
    surface="#1a233e",
    raised="#2d3c68",
    edge="#1a233e",
    text="#f0f3fb",
    muted="#a6b3d4",
    link="#ffd83d",
    star="#ffd83d",
    good="#5ee0a0",
    bad="#ff8fa0",
    panel="#080d1b",
    overlay="#28355e",
)
LIGHT = Theme(
    window="#f1f4fb",
    surface="#ffffff",
    raised="#dae3fa",
    edge="#dde3f1",
    text="#141b30",
    muted="#4d5b82",
    link="#1f47b3",
    star="#c27c00",
    good="#0b7042",
    bad="#b8233f",
    panel="#111a33",
    overlay="#ffffff",
)


def theme_for(*, dark: bool, high_contrast: bool) -> Theme:
    """One of the four themes."""
    theme = DARK if dark else LIGHT
    if not high_contrast:
        return theme
    paper = "#000000" if dark else "#ffffff"
    ink = "#ffffff" if dark else "#000000"
    return theme._replace(
        window=paper,
        surface=paper,
        overlay=paper,
        panel="#000000",
        edge=ink,
        text=ink,
        muted=ink,
        high_contrast=True,
    )


def palette(theme: Theme) -> QPalette:
    """The theme as a palette, for what the style sheet does not reach."""
    role = QPalette.ColorRole
    colours = QPalette(QColor(theme.surface), QColor(theme.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText), theme.text),
        ((role.Base, role.ToolTipBase), theme.surface),
        ((role.AlternateBase,), theme.window),
        ((role.Highlight,), theme.raised),
        ((role.ToolTipText,), theme.text),
        ((role.PlaceholderText,), theme.muted),
        ((role.Link, role.Accent), theme.link),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(QPalette.ColorGroup.Disabled, each, QColor(_faded(theme)))
    return colours


def _faded(theme: Theme) -> str:
    """The colour of what is disabled."""
    colour = QColor(theme.muted)
    colour.setAlpha(120)
    return colour.name(QColor.NameFormat.HexArgb)


def style_sheet(theme: Theme, font: int, line_height: int, *, short: bool) -> str:
    """`resources/style.qss` in this theme. `font` is the height of body text in pixels."""

    def pixels(length: float) -> str:
        return f"{max(1, round(length))}px"

    def padding(height: float) -> str:
        """The space above and below a line that makes a control this many text heights tall."""
        if short:
            height = min(height, _TALLEST_IN_SHORT_WINDOW)
        return pixels((font * height - line_height) / 2)

    template = resource("style.qss").read_text(encoding="utf-8")
    # Qt's own em follows each widget's font, and not every property takes it.
    template = re.sub(r"([\d.]+)em\b", lambda match: pixels(font * float(match[1])), template)
    return Template(template).substitute(
        theme._asdict(),
        faded=_faded(theme),
        chosen=theme.text if theme.high_contrast else theme.raised,
        figure_size=pixels(font * (1.4 if short else 1.9)),
        field_padding=padding(1.9),
        small_button_padding=padding(2.2),
        button_padding=padding(2.6),
        resources=resource("").as_posix(),
    )
