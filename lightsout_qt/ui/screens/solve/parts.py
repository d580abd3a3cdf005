"""The parts of Solve, where each goes, and which of them the window has room for."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from lightsout_qt.core.editor.state import Tool
from lightsout_qt.play.editor_model import EditorModel
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.parts.rows import ButtonRow, Segments
from lightsout_qt.ui.parts.widgets import Button, scrolling
from lightsout_qt.ui.screens.screen import BoardScreen, Host
from lightsout_qt.ui.screens.solve.entry_list import EntryList
from lightsout_qt.ui.screens.solve.setup_form import SetupForm
from lightsout_qt.ui.screens.solve.tool_rows import ToolRows
from lightsout_qt.ui.screens.solve.top_bar import TopBar
from lightsout_qt.ui.screens.solve.verdict import VERDICT_HEIGHT, VerdictBox
from lightsout_qt.ui.text.i18n import tr

# In text heights.
_GAPS_BESIDE, _GAPS_BELOW = 3.5, 1.5
_SHORTEST_LIST, _COMFORTABLE_LIST, _LONGEST_LIST_BELOW = 1.7, 7, 14


class SolveParts(BoardScreen):
    def __init__(self, host: Host, bench: EditorModel) -> None:
        super().__init__(host)
        self.bench, look = bench, host.look
        self.setting_up = False
        """Whether the form has been opened, in place of the parts that leave it no room."""
        self.bar = TopBar(host)
        self.tabs = Segments([tr("Set lights"), tr("Wire"), tr("Follow")])
        self.form = SetupForm(look, bench)
        self._form_area = scrolling(self.form)  # For a very large font in a very small window.
        self.done_button = Button(tr("Done"))
        self.done_button.setObjectName("primary")
        for part in (self.bar, self.tabs, self._form_area, self.done_button):
            self.top.addWidget(part)
        self.view = BoardView(look, self, single_lamps=True)
        self.body.addWidget(self.view)

        self.status, self.list, self.tools = VerdictBox(look), EntryList(look), ToolRows(bench)
        self._panel = QWidget()
        column = QVBoxLayout(self._panel)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        column.addWidget(self.status, 0, Qt.AlignmentFlag.AlignTop)
        column.addWidget(self.list, 1)
        column.addWidget(self.tools, 0, Qt.AlignmentFlag.AlignBottom)
        self.aside.addWidget(self._panel)

        ends = [Button(text) for text in (tr("Open…"), tr("Save…"), tr("Play this"))]
        self.open_button, self.save_button, self.play_button = ends
        self._ends = ButtonRow(*ends, spacing=4)
        self.bottom.addWidget(self._ends)
        self.arranged.connect(self.share_out_room)

    def share_out_room(self) -> None:
        em, wide, tool = self.look.em, self.look.wide, self.bench.desk.tool
        width = self.top_box.width()
        under_tabs = self.height() - self.bar.sizeHint().height() - self.tabs.heightForWidth(width)
        under_tabs -= em(_GAPS_BESIDE if wide else _GAPS_BELOW)
        least_panel = em(VERDICT_HEIGHT) + self.tools.tallest(width) + 4
        spare = under_tabs - least_panel - (self._ends.heightForWidth(width) if wide else 0)

        form = self.form.heightForWidth(width)
        form_is_beside = wide and form <= spare and not (tool.wires or tool.follows)
        form_covers = self.setting_up and not form_is_beside
        form = max(0, min(form, under_tabs - self.done_button.sizeHint().height()))
        _limit_height(self._form_area, form, form)
        if wide:
            list_room = spare - (form if form_is_beside else 0)
            _limit_height(self._panel, 0, self.maximumHeight())
        else:
            # One height, whatever the panel holds, so that the board stays still.
            list_room = min(max(0, spare - width), em(_LONGEST_LIST_BELOW))
            _limit_height(self._panel, least_panel + list_room, least_panel + list_room)

        has_list = tool.lists or list_room >= em(_SHORTEST_LIST)
        is_cramped = has_list and list_room < em(_COMFORTABLE_LIST)
        for part, shown in (
            (self._form_area, form_is_beside or form_covers),
            (self.done_button, form_covers),
            (self.body_box, wide or not form_covers),
            (self.aside_box, not form_covers),
            (self._ends, wide and not form_covers),
            (self.status.detail, not (is_cramped and self._list_says_more())),
            (self.list, has_list),
        ):
            if part.isHidden() == shown:
                part.setVisible(shown)
        self.bar.display(self.bench.desk.rules, setting_up=form_is_beside or form_covers)

    def _list_says_more(self) -> bool:
        """Whether the sentence under the headline can give its room to the list."""
        bench, tool = self.bench, self.bench.desk.tool
        is_wanted = tool.lists or (tool is Tool.LIGHTS and bench.shows_presses)
        return is_wanted and self.list.entries.length > 0 and not bench.notes


def _limit_height(widget: QWidget, least: int, most: int) -> None:
    """Only on a change, since each call asks for another layout."""
    if (least, most) != (widget.minimumHeight(), widget.maximumHeight()):
        widget.setMinimumHeight(least)
        widget.setMaximumHeight(most)
