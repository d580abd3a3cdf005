"""The colours of the window and of the lamps, and the style sheet that applies them."""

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
    paper, ink = ("#000000", "#ffffff") if dark else ("#ffffff", "#000000")
    theme = theme._replace(window=paper, surface=paper, edge=ink, text=ink, muted=ink)
    return theme._replace(panel="#000000", overlay=paper, high_contrast=True)


def palette(theme: Theme) -> QPalette:
    """For what the style sheet does not reach."""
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


def style_sheet(theme: Theme, font: int, line_height: int, *, short: bool) -> str:
    """All lengths follow `font`, the height of body text in pixels."""

    def em(factor: float) -> str:
        return f"{max(1, round(font * factor))}px"

    def around(height: float) -> str:
        """The padding above and below a line that gives this height, whatever the font."""
        height = min(height, _TALLEST_IN_SHORT_WINDOW) if short else height
        return f"{max(1, round((font * height - line_height) / 2))}px"

    def image(name: str) -> str:
        return f'url("{resource(name + ".svg").as_posix()}")'

    chosen = theme.text if theme.high_contrast else theme.raised
    return f"""
    Screen QWidget, Places QWidget, Notice QWidget, QMenuBar, QMenu {{ font-size: {em(1)}; }}
    Dialog, Dialog QWidget {{ font-size: {em(1)}; }}
    QMenuBar {{ background: {theme.window}; color: {theme.muted}; border: none; }}
    QMenuBar::item {{ padding: {around(1.9)} 8px; border-radius: 4px; background: transparent; }}
    QMenuBar::item:selected {{ background: {theme.raised}; color: {theme.text}; }}
    QMenu {{ background: {theme.surface}; border: 1px solid {chosen}; padding: {em(0.3)}; }}
    QMenu::item {{ padding: {em(0.3)} {em(1.2)} {em(0.3)} {em(0.7)}; border-radius: {em(0.3)}; }}
    QMenu::item:selected {{ background: {theme.raised}; color: {theme.text}; }}
    QMenu::item:disabled {{ color: {_faded(theme)}; }}
    QMenu::separator {{ height: 1px; background: {chosen}; margin: {em(0.25)} 0; }}
    QLabel#muted {{ color: {theme.muted}; }}
    QLabel#caption {{ color: {theme.muted}; font-size: {em(0.9)}; }}
    QLabel#figure {{ font-size: {em(1.4 if short else 1.9)}; font-weight: 600; }}
    QLabel#title {{ font-size: {em(1.15)}; font-weight: 600; }}
    QLabel#headline {{ font-size: {em(1.5)}; font-weight: 600; }}
    QPushButton {{
        background: {theme.surface}; color: {theme.text}; font-weight: 600; outline: none;
        border: 1px solid {theme.edge}; border-radius: {em(0.7)}; padding: {around(2.6)} {em(0.25)};
    }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    QDialog QPushButton {{ padding: 7px 16px; border-radius: 8px; }}
    QPushButton:hover, QPushButton:pressed, QPushButton:checked {{ background: {theme.raised}; }}
    QPushButton:disabled {{ color: {_faded(theme)}; }}
    QFrame#segments, QFrame#card {{
        background: {theme.surface}; border: 1px solid {theme.edge}; border-radius: {em(0.8)};
    }}
    QFrame#notice {{
        background: {theme.raised}; border: 1px solid {chosen}; border-radius: {em(0.7)};
    }}
    QFrame#card {{ border-color: {chosen}; }}
    QFrame#card:focus, QTableView:focus {{ border: 1px solid {theme.text}; }}
    GameButton {{ padding: 0; }}
    QPushButton#segment {{
        color: {theme.muted}; border-color: transparent; font-weight: 500;
        font-size: {em(0.94)}; border-radius: {em(0.55)}; padding: {around(2.2)} {em(0.2)};
    }}
    QPushButton#segment:hover:!checked {{ color: {theme.text}; background: {theme.surface}; }}
    QPushButton#segment:checked {{ color: {theme.text}; border-color: {chosen}; }}
    QPushButton#chip, QPushButton#tile {{
        color: {theme.muted}; border-color: transparent; font-weight: 500;
        font-size: {em(0.94)}; border-radius: {em(0.6)}; padding: {em(0.25)} 0;
    }}
    QPushButton#tile {{ font-size: {em(0.8)}; }}
    QPushButton#chip:checked, QPushButton#tile:checked, QPushButton#tool:checked {{
        color: {theme.text}; border-color: {theme.link};
    }}
    QPushButton#chip:disabled {{ color: {_faded(theme)}; border-color: transparent; }}
    QPushButton#chip:focus, QPushButton#tile:focus {{ border-color: {theme.text}; }}
    QPushButton#tool {{ font-size: {em(0.94)}; padding: {around(2.2)} 2px; }}
    QSpinBox#size {{ padding: 0 0 0 {em(0.3)}; }}
    QSpinBox#size::up-button, QSpinBox#size::down-button {{ width: {em(1.2)}; }}
    QPushButton#joinedLeft {{ border-top-right-radius: 0; border-bottom-right-radius: 0; }}
    QPushButton#joinedRight {{
        border-top-left-radius: 0; border-bottom-left-radius: 0; border-left-color: {chosen};
        min-width: {em(1.4)};
    }}
    QPushButton#quiet {{
        color: {theme.muted}; border-color: transparent; font-weight: 500;
        padding: {around(2.2)} {em(0.25)};
    }}
    QPushButton#quiet:!hover:!checked {{ background: transparent; }}
    QPushButton#quiet:checked {{ color: {theme.text}; border-color: {chosen}; }}
    QPushButton#quiet:focus {{ border-color: {theme.text}; }}
    ResultPanel {{
        background: {theme.overlay}; border: 2px solid {theme.muted}; border-radius: {em(1.2)};
    }}
    ResultPanel[celebrated="true"] {{ border: 3px solid {theme.accent}; }}
    ResultPanel QScrollArea, ResultPanel QScrollArea > QWidget > QWidget {{
        background: transparent;
    }}
    ResultPanel QPushButton#plain:!focus {{ border-color: {chosen}; }}
    ResultPanel QLabel#headline {{ font-size: {em(1.7)}; font-weight: 700; }}
    QLabel#badge {{
        background: {theme.accent}; color: {theme.on_accent}; font-weight: 600;
        border-radius: {em(0.5)}; padding: {em(0.15)} {em(0.7)};
    }}
    SharePreview, QLabel#inset {{ background: {theme.window}; border-radius: {em(0.6)}; }}
    QLabel#inset {{ padding: {em(0.5)}; }}
    QFrame#rule {{
        background: {theme.surface}; border: 1px solid {theme.edge}; border-radius: {em(0.8)};
    }}
    QPushButton#icon {{ padding: 0; }}
    QLabel#strong {{ font-weight: 600; }}
    QListView#entries {{ background: transparent; border: none; outline: none; }}
    QLineEdit#search {{
        background: {theme.surface}; color: {theme.text}; border: 1px solid {theme.muted};
        border-radius: {em(0.7)}; padding: {em(0.6)}; font-size: {em(1.1)};
    }}
    QLineEdit#search:focus {{ border-color: {theme.link}; }}
    QPushButton#primary:enabled, QPushButton#tool[primary="true"] {{
        background: {theme.accent}; color: {theme.on_accent};
    }}
    QPushButton#primary:hover, QPushButton#tool[primary="true"]:hover {{ background: #ffe577; }}
    QPushButton#arrow {{ font-size: {em(1.4)}; padding: 0; }}
    QPushButton#link {{
        background: transparent; color: {theme.link}; border-color: transparent;
        border-radius: {em(0.4)}; padding: {em(0.25)} {em(0.4)};
    }}
    QPushButton#link:hover {{ background: {theme.surface}; }}
    QPushButton#link:disabled {{ color: {_faded(theme)}; }}
    Screen QPushButton:focus, QDialog QPushButton:focus, QPushButton#segment:focus,
    QPushButton#link:focus {{ border: 1px solid {theme.text}; }}
    QCheckBox::indicator {{
        background: {theme.surface}; border: 1px solid {theme.muted}; border-radius: {em(0.25)};
        width: {em(1.1)}; height: {em(1.1)};
    }}
    QCheckBox::indicator:checked {{ background: {theme.accent}; image: {image("tick")}; }}
    QComboBox, QSpinBox {{
        background: {theme.surface}; color: {theme.text}; border: 1px solid {theme.edge};
        border-radius: {em(0.5)}; padding: {around(1.9)} {em(0.6)};
    }}
    QComboBox:focus, QSpinBox:focus {{ border-color: {theme.muted}; }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox QAbstractItemView {{ background: {theme.surface}; outline: none; }}
    QComboBox::drop-down, QSpinBox::up-button, QSpinBox::down-button {{
        border: none; width: {em(1.7)};
    }}
    QComboBox::down-arrow, QSpinBox::down-arrow {{
        image: {image("arrow-down")}; width: {em(0.9)}; height: {em(0.9)};
    }}
    QSpinBox::up-arrow {{ image: {image("arrow-up")}; width: {em(0.9)}; height: {em(0.9)}; }}
    QTableView {{ border: 1px solid transparent; outline: none; }}
    QTableView::item {{ padding: {em(0.4)} 2px; }}
    QHeaderView::section {{
        background: {theme.window}; color: {theme.muted}; border: none; padding: 6px 3px;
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
