"""Every colour of the game, and the style sheet that is made from them."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QColor, QPalette


@dataclass(frozen=True)
class Theme:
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
    lamps: tuple[tuple[str, str], ...] = (
        ("#2449a6", "#1a3682"),
        ("#fff6c2", "#ffcd29"),
        ("#ff7f9f", "#f6527c"),
    )
    """For each state, the lamp's lightest and darkest shade."""
    high_contrast: bool = False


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
_FLAT_LAMPS = (("#0a2a94",) * 2, ("#ffee00",) * 2, ("#ff3d71",) * 2)


def theme_for(*, dark: bool, high_contrast: bool) -> Theme:
    theme = DARK if dark else LIGHT
    if not high_contrast:
        return theme
    paper, ink = ("#000000", "#ffffff") if dark else ("#ffffff", "#000000")
    theme = replace(theme, window=paper, surface=paper, edge=ink, text=ink, muted=ink)
    return replace(theme, panel="#000000", lamps=_FLAT_LAMPS, high_contrast=True)


def palette(theme: Theme) -> QPalette:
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
    colour = QColor(theme.muted)
    colour.setAlpha(120)
    return colour.name(QColor.NameFormat.HexArgb)


def style_sheet(theme: Theme, font: int) -> str:
    """All lengths follow `font`, the height of body text in pixels."""

    def em(factor: float) -> str:
        return f"{max(1, round(font * factor))}px"

    chosen = theme.text if theme.high_contrast else theme.raised
    return f"""
    Screen QWidget {{ font-size: {em(1)}; }}
    QMenuBar {{ background: {theme.window}; color: {theme.muted}; border: none; }}
    QMenuBar::item {{ padding: 5px 8px; border-radius: 4px; background: transparent; }}
    QMenuBar::item:selected {{ background: {theme.raised}; color: {theme.text}; }}
    QLabel#muted {{ color: {theme.muted}; }}
    QLabel#caption {{ color: {theme.muted}; font-size: {em(0.9)}; }}
    QLabel#figure {{ font-size: {em(1.9)}; font-weight: 600; }}
    QLabel#title {{ font-size: {em(1.15)}; font-weight: 600; }}
    QLabel#headline {{ font-size: {em(1.6)}; font-weight: 600; }}
    QPushButton {{
        background: {theme.surface}; color: {theme.text}; font-weight: 600; outline: none;
        border: 1px solid {theme.edge}; border-radius: {em(0.7)}; padding: {em(0.7)} {em(0.45)};
    }}
    QDialog QPushButton {{ padding: 7px 16px; border-radius: 8px; }}
    QPushButton:hover, QPushButton:pressed, QPushButton:checked {{ background: {theme.raised}; }}
    QPushButton:disabled {{ color: {_faded(theme)}; }}
    QFrame#levels, QFrame#card {{
        background: {theme.surface}; border: 1px solid {theme.edge}; border-radius: {em(0.8)};
    }}
    QFrame#card QPushButton#plain {{ background: {theme.raised}; }}
    QPushButton#segment {{
        color: {theme.muted}; border-color: transparent; font-weight: 500;
        border-radius: {em(0.55)}; padding: {em(0.45)} {em(0.15)};
    }}
    QPushButton#segment:hover {{ color: {theme.text}; }}
    QPushButton#segment:checked {{ color: {theme.text}; border-color: {chosen}; }}
    QPushButton#primary:enabled {{ background: {theme.accent}; color: {theme.on_accent}; }}
    QPushButton#primary:hover {{ background: #ffe577; }}
    QPushButton#link {{
        background: transparent; color: {theme.link}; border-color: transparent;
        border-radius: {em(0.4)}; padding: {em(0.25)} {em(0.4)};
    }}
    QPushButton#link:hover {{ background: {theme.surface}; }}
    QPushButton#link:disabled {{ color: {_faded(theme)}; }}
    Screen QPushButton:focus, QDialog QPushButton:focus, QPushButton#segment:focus,
    QPushButton#link:focus {{ border: 1px solid {theme.text}; }}
    QCheckBox::indicator:unchecked {{
        background: {theme.surface}; border: 1px solid {theme.muted}; border-radius: 3px;
    }}
    QListWidget, QTextBrowser {{ background: transparent; border: none; outline: none; }}
    QListWidget::item {{ border: 1px solid transparent; border-radius: {em(0.6)}; }}
    QListWidget::item:hover {{ background: {theme.surface}; }}
    QListWidget::item:selected {{
        background: {theme.raised}; color: {theme.text}; border-color: {chosen};
    }}
    QScrollBar:vertical {{ background: transparent; width: 10px; }}
    QScrollBar::handle:vertical {{
        background: {_faded(theme)}; border-radius: 3px; margin: 2px; min-height: 30px;
    }}
    QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; }}
    QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical {{ background: none; }}
    """
