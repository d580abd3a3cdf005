"""The colours of the window and of the lamps."""

from typing import NamedTuple

# Green, violet, orange, sky blue, white and brown.
_MORE_LAMPS = (
    ("#7ff0cf", "#25c79a"),
    ("#9d68f7", "#8a52ec"),
    ("#ffb562", "#ff8a24"),
    ("#a5e4ff", "#4dbcfa"),
    ("#ffffff", "#dfe4f0"),
    ("#b5713f", "#a5642f"),
)


class Theme(NamedTuple):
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
)


def theme_for(*, dark: bool, high_contrast: bool) -> Theme:
    theme = DARK if dark else LIGHT
    if not high_contrast:
        return theme
    paper, ink = ("#000000", "#ffffff") if dark else ("#ffffff", "#000000")
    theme = theme._replace(window=paper, surface=paper, edge=ink, text=ink, muted=ink)
    return theme._replace(panel="#000000", high_contrast=True)
