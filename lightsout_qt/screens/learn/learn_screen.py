"""Learn: the seven lessons, how many are finished, and one button to go on."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QHBoxLayout

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.mode import Link
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.teaching.lessons import Lesson, learning_progress, lessons, next_to_learn
from lightsout_qt.screens.learn.lesson_model import saved_run
from lightsout_qt.screens.learn.lesson_screen import open_lesson, practise, step_in_words
from lightsout_qt.screens.screen import PageScreen, ScreenContext
from lightsout_qt.widgets.basics import button, label
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.icons import icon_picture
from lightsout_qt.widgets.item_list import Item, ItemList, Sign
from lightsout_qt.widgets.theme import Theme

# For each lesson, the lit lamps and the rings of its picture.
_PICTURES = {
    "press": ((7, 11, 12, 13, 17), (12,)),
    "order": ((1, 5, 6, 7, 11, 13, 17, 18, 19, 23), (6, 18)),
    "chasing": ((6, 8, 10, 12, 17, 19, 21), (11, 13)),
    "last-row": ((20, 21, 22), (1,)),
    "alone": ((0, 2, 3, 6, 9, 10, 12, 13, 16, 19, 22, 23), ()),
    "shortening": ((), (0, 2, 4, 5, 7, 9, 15, 17, 19, 20, 22, 24)),
    "minimum": ((0, 1, 3, 4, 5, 7, 9, 11, 12, 13, 17), (0, 4, 12)),
}

# These are in text heights.
_WIDEST = 44
_PICTURE = 3.6


def _picture(lesson: Lesson, theme: Theme, side: int, ratio: float) -> QPixmap:
    lit, rings = _PICTURES[lesson.key]
    board = Board(CLASSIC, tuple(int(cell in lit) for cell in range(CLASSIC.size)))
    return board_picture(board, theme, side, ratio, rings)


def _sign(theme: Theme, side: int, ratio: float, *, finished: bool, is_next: bool) -> QPixmap:
    if finished:
        return icon_picture("tick", theme.good, side, ratio)
    return icon_picture("chevron", theme.link if is_next else theme.muted, side, ratio)


class LearnScreen(PageScreen):
    """The list of lessons, each with a tick once it is finished."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, _WIDEST)
        self._store = context.session.store
        self._progress = label(style="muted", wrap=False)
        self.list = ItemList(self.window_style, tr("Learn"), picture_side=_PICTURE, cards=True)
        self.list.chosen.connect(lambda row: open_lesson(context, lessons()[row]))
        self.go_on = button("", self._go_on, "primary")
        heading = QHBoxLayout()
        heading.addWidget(label(tr("Learn"), "headline", centred=False, wrap=False), 1)
        heading.addWidget(self._progress)
        self.column.addLayout(heading)
        self.column.addWidget(self.list, 1)
        self.column.addWidget(self.go_on)
        self._store.refresh()
        self._store.progress_changed.connect(self._refresh)
        self._refresh()

    def take_focus(self) -> None:
        self.go_on.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._store.refresh_progress()  # Another window may have finished a lesson.
        return super().event(event)

    def _go_on(self) -> None:
        if lesson := next_to_learn(self._store.finished_lessons()):
            open_lesson(self.context, lesson)
        elif self.session.model.game.over:
            practise(self.context)
        else:
            self.context.follow(Link(Message("Play"), Place.PLAY))

    def _refresh(self) -> None:
        finished = self._store.finished_lessons()
        following = next_to_learn(finished)
        self._progress.setText(say(learning_progress(finished)))
        self.list.display(
            [
                self._item(lesson, finished=lesson.key in finished, is_next=lesson == following)
                for lesson in lessons()
            ]
        )
        if not following:
            self.go_on.setText(tr("Play"))
        elif finished or saved_run(self._store, following):
            self.go_on.setText(tr("Continue"))
        else:
            self.go_on.setText(tr("Start the first lesson"))
        self.go_on.setAccessibleDescription(say(following.title) if following else "")

    def _item(self, lesson: Lesson, *, finished: bool, is_next: bool) -> Item:
        run = saved_run(self._store, lesson)
        return Item(
            f"{lessons().index(lesson) + 1}. {say(lesson.title)}",
            partial(_picture, lesson),
            step_in_words(run) if run and not run.finished else say(lesson.summary),
            signs=(Sign(partial(_sign, finished=finished, is_next=is_next)),),
            description=tr("finished") if finished else "",
        )
