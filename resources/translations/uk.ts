<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk" sourcelanguage="en">
  <context>
    <name>LightsOut</name>
    <message>
      <location filename="../../lightsout_qt/app/crash.py" />
      <source>Something went wrong. The details are in:</source>
      <translation>Щось пішло не так. Подробиці у файлі:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/crash.py" />
      <source>Something went wrong, and no log could be written.</source>
      <translation>Щось пішло не так, і записати журнал не вдалося.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>Board {number}</source>
      <translation>Поле {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>Open a board</source>
      <translation>Відкрити поле</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>There are %n boards here. Which one?</source>
      <translation>
        <numerusform>Тут %n поле. Яке відкрити?</numerusform>
        <numerusform>Тут %n поля. Яке відкрити?</numerusform>
        <numerusform>Тут %n полів. Яке відкрити?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>How to play</source>
      <translation>Як грати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>Клавіатурні скорочення</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Commands</source>
      <translation>Команди</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>About Lights Out</source>
      <translation>Про гру «Вимкни світло»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Lights Out</source>
      <translation>Вимкни світло</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Version {version}</source>
      <translation>Версія {version}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Play it, learn the method, and solve any board.</source>
      <translation>Грайте, опановуйте метод і розв’язуйте будь-яке поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Free software under the MIT licence. Built with Qt {version} and PySide, which are under the LGPL.</source>
      <translation>Вільна програма за ліцензією MIT. Створено з Qt {version} і PySide, що мають ліцензію LGPL.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Preferences</source>
      <translation>Налаштування</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Same as the system</source>
      <translation>Як у системі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Light</source>
      <translation>Світлі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Dark</source>
      <translation>Темні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Colours</source>
      <translation>Кольори</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>High contrast</source>
      <translation>Висока контрастність</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Reduced motion</source>
      <translation>Менше анімації</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Sound</source>
      <translation>Звук</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Show a running clock</source>
      <translation>Показувати секундомір</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>There is nothing to paste. Copy a screenshot, a board or a puzzle code first.</source>
      <translation>Немає чого вставити. Спершу скопіюйте знімок екрана, поле або код задачі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>That board could not be opened.</source>
      <translation>Не вдалося відкрити це поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>Reading the board…</source>
      <translation>Читання поля…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>That board is already solved, so there is nothing to play.</source>
      <translation>Це поле вже розв’язане, тож грати нема в що.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>Which symbol stands for a light that is on?</source>
      <translation>Який символ позначає увімкнену лампу?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>This is a web address, not a picture. Copy the image and paste it here.</source>
      <translation>Це вебадреса, а не зображення. Скопіюйте саме зображення і вставте сюди.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/main_window.py" />
      <source>Save and quit</source>
      <translation>Зберегти й вийти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/main_window.py" />
      <source>Quit without saving</source>
      <translation>Вийти без збереження</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>Language</source>
      <translation>Мова</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Редагування</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Довідка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/navigator.py" />
      <source>Copied to the clipboard.</source>
      <translation>Скопійовано до буфера обміну.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/notice.py" />
      <source>Close</source>
      <translation>Закрити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Play</source>
      <translation>Грати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Journey</source>
      <translation>Подорож</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Daily</source>
      <translation>Щодня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Learn</source>
      <translation>Навчання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Solve</source>
      <translation>Розв’язок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Bring a puzzle</source>
      <translation>Своя задача</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/self_test.py" />
      <source>Hint</source>
      <translation>Підказка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file was damaged. Your scores and preferences were restored from its last good copy. The damaged file was copied to:</source>
      <translation>Файл налаштувань було пошкоджено. Результати й налаштування відновлено з його останньої справної копії. Пошкоджений файл скопійовано сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file was damaged, and there is no good copy to restore it from. Scores may be missing. The damaged file was copied to:</source>
      <translation>Файл налаштувань було пошкоджено, а справної копії для відновлення немає. Частина результатів могла зникнути. Пошкоджений файл скопійовано сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Part of the settings file could not be read. The rest is kept, and the old file was copied to:</source>
      <translation>Частину файлу налаштувань не вдалося прочитати. Решту збережено, а старий файл скопійовано сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>A saved game could not be read. Your scores are safe. Its file was moved to:</source>
      <translation>Не вдалося прочитати збережену гру. Ваші рекорди цілі. Її файл переміщено сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>One of your puzzles could not be read. Its file was moved to:</source>
      <translation>Не вдалося прочитати одну з ваших задач. Її файл переміщено сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file is from a newer version of Lights Out. What this version does not understand is left alone, and the file was copied to:</source>
      <translation>Файл налаштувань створено новішою версією гри. Усе, чого ця версія не розуміє, лишиться без змін, а файл скопійовано сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Your progress cannot be saved for now. The file may be read-only or locked, or the disk may be full. You can play on, and the game will keep trying to save to:</source>
      <translation>Зараз не вдається зберегти ваш поступ. Можливо, файл доступний лише для читання чи заблокований, або диск заповнено. Можна грати далі: гра й надалі намагатиметься зберегти його сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Your latest wins and progress</source>
      <translation>Останні перемоги й поступ</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The game that you are playing</source>
      <translation>Поточна гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Changes to My puzzles</source>
      <translation>Зміни в розділі «Мої задачі»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Changes to your preferences</source>
      <translation>Зміни налаштувань</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>If you quit now, you will lose what could not be saved:</source>
      <translation>Якщо вийти зараз, буде втрачено те, що не вдалося зберегти:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>This file or its folder is read-only:</source>
      <translation>Цей файл або його тека доступні лише для читання:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Another window or program has locked this file:</source>
      <translation>Цей файл заблоковано іншим вікном або програмою:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>the disk may be full</source>
      <translation>можливо, диск заповнено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>This file cannot be written ({reason}):</source>
      <translation>Не вдається записати цей файл ({reason}):</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Open a game first.</source>
      <translation>Спершу відкрийте гру.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>You have no unfinished game.</source>
      <translation>У вас немає недограної гри.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Back to the game I left</source>
      <translation>Повернутися до покинутої гри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Classic</source>
      <translation>Класика</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Daily puzzle</source>
      <translation>Задача дня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Other games</source>
      <translation>Інші ігри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Solve my board</source>
      <translation>Розв’язати моє поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Lessons</source>
      <translation>Уроки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Quit</source>
      <translation>Вийти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Open a board…</source>
      <translation>Відкрити поле…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Paste a board</source>
      <translation>Вставити поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>There is no board to copy here.</source>
      <translation>Тут немає поля для копіювання.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Copy puzzle code</source>
      <translation>Копіювати код задачі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Copy board as text</source>
      <translation>Копіювати поле як текст</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Solve it to start a streak.</source>
      <translation>Розв’яжіть, щоб почати серію.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Scores and statistics</source>
      <translation>Рекорди й статистика</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_model.py" />
      <source>There is no solution from here. Undo some presses, or restart.</source>
      <translation>Звідси розв’язку немає. Скасуйте кілька ходів або почніть спочатку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_model.py" />
      <source>No solution from here was found in time. Undo some presses, or restart.</source>
      <translation>Не вдалося вчасно знайти розв’язок. Скасуйте кілька ходів або почніть спочатку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_view.py" />
      <source>Board</source>
      <translation>Поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_view.py" />
      <source>The lights are hidden.</source>
      <translation>Лампи приховано.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Card of last rows</source>
      <translation>Картка останніх рядів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Top row</source>
      <translation>Верхній ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Last row</source>
      <translation>Останній ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>This matches your last row.</source>
      <translation>Збігається з вашим останнім рядом.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch turns it back by {steps}</source>
      <translation>вибраний перемикач зсуває її назад на {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>marked</source>
      <translation>позначена</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>in the pattern</source>
      <translation>у візерунку</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch</source>
      <translation>вибраний перемикач</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>not wired yet</source>
      <translation>ще не під’єднано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>recorded</source>
      <translation>записано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>assumed, not recorded</source>
      <translation>припущено, не записано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>may have been copied wrongly</source>
      <translation>можливо, перенесено з помилкою</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>at its limit</source>
      <translation>на упорі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>hint: press this one</source>
      <translation>підказка: натисніть цю</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>cannot be pressed</source>
      <translation>не натискається</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>pin right</source>
      <translation>штифт праворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>pin left</source>
      <translation>штифт ліворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>press forward</source>
      <translation>хід уперед</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>press in reverse</source>
      <translation>зворотний хід</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring</source>
      <translation>кільце</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, press twice</source>
      <translation>кільце, натисніть двічі</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, press %n times</source>
      <translation>
        <numerusform>кільце, натисніть %n раз</numerusform>
        <numerusform>кільце, натисніть %n рази</numerusform>
        <numerusform>кільце, натисніть %n разів</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, pressed %n times</source>
      <translation>
        <numerusform>кільце, натиснуто %n раз</numerusform>
        <numerusform>кільце, натиснуто %n рази</numerusform>
        <numerusform>кільце, натиснуто %n разів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond</source>
      <translation>ромб</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond, counts twice</source>
      <translation>ромб, рахується двічі</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond, counts %n times</source>
      <translation>
        <numerusform>ромб, рахується %n раз</numerusform>
        <numerusform>ромб, рахується %n рази</numerusform>
        <numerusform>ромб, рахується %n разів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>changed by the chosen switch</source>
      <translation>змінюється вибраним перемикачем</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch turns it forward by {steps}</source>
      <translation>вибраний перемикач зсуває її вперед на {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>gap, press to put a light here</source>
      <translation>виріз, натисніть, щоб поставити сюди лампу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>{cell} by {steps}</source>
      <translation>{cell} на {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>changes {cells}</source>
      <translation>змінює: {cells}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Top face</source>
      <translation>Згори</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Front face</source>
      <translation>Спереду</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Right face</source>
      <translation>Справа</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Back face</source>
      <translation>Ззаду</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Left face</source>
      <translation>Зліва</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Bottom face</source>
      <translation>Знизу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal: all the same</source>
      <translation>Мета: усі однакові</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal, row by row: {rows}</source>
      <translation>Мета, ряд за рядом: {rows}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal</source>
      <translation>Мета</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>The minimum must be 1 or more.</source>
      <translation>Мінімум має бути не меншим за 1.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board with a proven minimum of {minimum} was found, though one may exist. The highest found was {highest}.</source>
      <translation>Поля з доведеним мінімумом {minimum} не знайдено, хоча воно може існувати. Найбільший знайдений мінімум — {highest}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board has a minimum of {minimum} under these rules. It is never above {limit}.</source>
      <translation>За цих правил немає поля з мінімумом {minimum}. Він ніколи не перевищує {limit}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/editor/wiring.py" />
      <source>A pin can move only one hole at a time.</source>
      <translation>Штифт зсувається лише на один отвір за раз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The goal</source>
      <translation>Мета гри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The single line was read as a board of {rows}×{columns}. Put / after each row to choose another shape.</source>
      <translation>Єдиний рядок прочитано як поле {rows}×{columns}. Для іншої форми поставте / після кожного ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write the lights of a row or a circle on one line, in order.</source>
      <translation>Запишіть лампи ряду чи кола в один рядок, по черзі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write a cube unfolded: the rows of the top face, then those of the left, front, right and back faces side by side, then the bottom. The top and bottom go in line with the front.</source>
      <translation>Запишіть куб розгорткою: ряди верхньої грані, далі поруч ліву, передню, праву й задню, потім нижню. Верхня й нижня грані стоять над і під передньою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The “press” lines were used, so “shape”, “wrap” and “self” were ignored.</source>
      <translation>Використано рядки «press», тож «shape», «wrap» і «self» не враховано.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>“press {name}” names light {lamp}, but the lights are numbered 1 to {most}.</source>
      <translation>У «press {name}» вказано лампу {lamp}, але номери ламп — від 1 до {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>It must be written like the board, with a state for each light ({count} in all).</source>
      <translation>Її треба записати так само, як поле, зі станом для кожної лампи (усього {count}).</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This is not a puzzle code. A code starts with LO.</source>
      <translation>Це не код задачі. Код починається з LO.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>A puzzle code never contains “{symbol}”.</source>
      <translation>У коді задачі не буває символу «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code is mistyped, or needs a newer version of Lights Out.</source>
      <translation>У коді задачі є помилка, або для нього потрібна новіша версія гри.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code has a typing mistake, or part of it is missing.</source>
      <translation>У коді задачі є помилка, або бракує його частини.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>The code was read, and the text around it was skipped.</source>
      <translation>Код прочитано, а текст навколо нього пропущено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This is a seed that only Flip itself can turn into a board. In Flip, choose Game &gt; Specific and copy the game ID from there.</source>
      <translation>Це зерно, з якого лише сам Flip може створити поле. У Flip виберіть Game &gt; Specific і скопіюйте звідти ID гри.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>A Flip ID never contains “{symbol}”.</source>
      <translation>В ID з Flip не буває символу «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This Flip ID has the wrong length. Its two parts should be {matrix} and {grid} long, but are {found_matrix} and {found_grid}.</source>
      <translation>Цей ID з Flip має хибну довжину. Його частини повинні мати довжину {matrix} і {grid}, а мають {found_matrix} і {found_grid}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>“{text}” is not a size.</source>
      <translation>«{text}» — не розмір.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There is more than one board here. Give one at a time.</source>
      <translation>Тут більше ніж одне поле. Додавайте по одному.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There are more than {most} boards here.</source>
      <translation>Тут понад {most} полів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>No board was found. Write rows of 0 and 1, such as 110/100/000.</source>
      <translation>Поля не знайдено. Запишіть ряди з 0 і 1, наприклад 110/100/000.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The board is empty. Write 0 for each light that is off.</source>
      <translation>Поле порожнє. Поставте 0 для кожної вимкненої лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is larger than the largest board, {most}×{most}.</source>
      <translation>Це більше за найбільше поле, {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This text is too long for the largest board, {most}×{most}. If it has many boards, give fewer at a time.</source>
      <translation>Текст задовгий навіть для найбільшого поля, {most}×{most}. Якщо полів багато, додавайте їх частинами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The brackets are nested too deeply for a board.</source>
      <translation>Дужки вкладено надто глибоко для поля.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>{place}: {error}</source>
      <translation>{place}: {error}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>The size is given as {given}, but the board is {found}.</source>
      <translation>Вказано розмір {given}, але розмір поля — {found}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} is not a row. If it separates two boards, put an empty line before it.</source>
      <translation>Рядок {line} не є рядом. Якщо він розділяє два поля, поставте перед ним порожній рядок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Empty lines between the rows were skipped.</source>
      <translation>Порожні рядки між рядами пропущено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>One board</source>
      <translation>Одне поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Several boards</source>
      <translation>Кілька полів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>There is an empty line between the rows. Is this one board?</source>
      <translation>Між рядами є порожній рядок. Це одне поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} was read as a count of boards.</source>
      <translation>Рядок {line} прочитано як кількість полів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} was read as the size.</source>
      <translation>Рядок {line} прочитано як розмір.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Each line was read as a row. If each is a board, put / after each of its rows.</source>
      <translation>Кожен рядок прочитано як ряд. Якщо кожен є окремим полем, поставте / після кожного його ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>A light has 2 to 9 states, not {states}.</source>
      <translation>Лампа має від 2 до 9 станів, а не {states}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{text}” is not the number of a light.</source>
      <translation>«{text}» — не номер лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” must give each switch a name, as in “press A”.</source>
      <translation>У «{key}» кожен перемикач повинен мати назву, як у «press A».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is not a key. The keys are {keys}.</source>
      <translation>«{key}» не є ключем. Ключі такі: {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is given twice.</source>
      <translation>«{key}» вказано двічі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” takes one of {values}, not “{text}”.</source>
      <translation>«{key}» приймає одне зі значень {values}, а не «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/labels.py" />
      <source>“{second}” follows “{first}”, so a row is missing or out of place.</source>
      <translation>Після «{first}» іде «{second}», тож якогось ряду бракує або він не на місці.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A board needs at least one light.</source>
      <translation>На полі потрібна хоча б одна лампа.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” was read as a gap.</source>
      <translation>«{symbol}» прочитано як виріз у полі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Is “{symbol}” at row {row}, column {column} a gap, or a light that is off?</source>
      <translation>«{symbol}» у ряду {row}, стовпці {column} — це виріз у полі чи вимкнена лампа?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty. Is it a gap, or a light that is off?</source>
      <translation>У ряду {row}, стовпці {column} порожньо. Це виріз у полі чи вимкнена лампа?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A gap</source>
      <translation>Виріз</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A light that is off</source>
      <translation>Вимкнена лампа</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend does not say what “{symbol}” stands for.</source>
      <translation>У позначеннях не сказано, що означає «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend was read as {legend}.</source>
      <translation>Позначення прочитано так: {legend}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 1, so 1 is off.</source>
      <translation>Стани прочитано з відліком від 1, тож 1 означає «вимкнено».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 0. If they count from 1, add the line “states: 1-{states}”.</source>
      <translation>Стани прочитано з відліком від 0. Якщо відлік іде від 1, додайте рядок «states: 1-{states}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>This was read as a board with three states.</source>
      <translation>Це прочитано як поле з трьома станами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>States of a light: {states}</source>
      <translation>Станів лампи: {states}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light in a game of {states} states.</source>
      <translation>«{symbol}» у ряду {row}, стовпці {column} — не лампа у грі з {states} станами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The order of the states is {order}.</source>
      <translation>Порядок станів: {order}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>In which order does a light go through {symbols}? Start with the one that counts as off, or write the states as digits.</source>
      <translation>У якому порядку лампа проходить стани {symbols}? Почніть із того, що означає «вимкнено», або запишіть стани цифрами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty.</source>
      <translation>У ряду {row}, стовпці {column} порожньо.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light.</source>
      <translation>«{symbol}» у ряду {row}, стовпці {column} — не лампа.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>The list that begins in line {line} is not closed, so part of it may be missing.</source>
      <translation>Список, що починається в рядку {line}, не закрито: можливо, бракує його частини.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>The text in brackets is neither JSON nor a Python literal.</source>
      <translation>Текст у дужках не є ні JSON, ні літералом Python.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>This lists positions. Write a state for each light instead.</source>
      <translation>Це список позицій. Натомість запишіть стан кожної лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>It is unclear whether “{first}” or “{second}” means on. Say which symbol does.</source>
      <translation>Незрозуміло, що означає «увімкнено»: «{first}» чи «{second}». Вкажіть потрібний символ.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on, and blanks as off.</source>
      <translation>«{lit}» прочитано як увімкнену лампу, а порожні місця — як вимкнені.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on, and “{off}” as off.</source>
      <translation>«{lit}» прочитано як увімкнену лампу, а «{off}» — як вимкнену.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.</source>
      <translation>На полі немає «{symbol}». Його символи — «{first}» і «{second}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>Every light is “{symbol}”, and it is unclear whether that means on. Say which symbol does.</source>
      <translation>Усі лампи записано як «{symbol}», і незрозуміло, чи вони увімкнені. Вкажіть символ увімкненої лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{off}” was read as off.</source>
      <translation>«{off}» прочитано як вимкнену лампу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on.</source>
      <translation>«{lit}» прочитано як увімкнену лампу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{symbol}” is on</source>
      <translation>«{symbol}» світиться</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{symbol}” is off</source>
      <translation>«{symbol}» не світиться</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Borders were skipped.</source>
      <translation>Рамки пропущено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Is line {line}, “{text}”, a title or a row?</source>
      <translation>Рядок {line}, «{text}», — це заголовок чи ряд?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A title</source>
      <translation>Заголовок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A row</source>
      <translation>Ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Line {line} has text among its lights: “{text}”.</source>
      <translation>У рядку {line} серед ламп є текст: «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It must be “off”, “on”, “equal”, or a state for each light, not “{text}”.</source>
      <translation>Тут має бути «off», «on», «equal» або стан кожної лампи, а не «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Line {line}</source>
      <translation>Рядок {line}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>These lights follow neither “lamps:” nor “goal:”.</source>
      <translation>Ці лампи не стоять ні після «lamps:», ні після «goal:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear which board line {line} is about. Start each board with “lamps:”.</source>
      <translation>Незрозуміло, якого поля стосується рядок {line}. Починайте кожне поле з «lamps:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear where the puzzle of line {line} begins. Give each puzzle its own keys, and put a line --- between them.</source>
      <translation>Незрозуміло, де починається задача з рядка {line}. Дайте кожній задачі власні ключі й поставте між ними рядок ---.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/reader.py" />
      <source>This text cannot be read, and it may give a rule: {text}. Write rules with keys, such as “goal: on”. Skip it?</source>
      <translation>Цей текст не вдається прочитати, а в ньому може бути правило: {text}. Записуйте правила ключами, наприклад «goal: on». Пропустити його?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/reader.py" />
      <source>Skip it</source>
      <translation>Пропустити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The labels of rows or columns were skipped.</source>
      <translation>Підписи рядів або стовпців пропущено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The rows have blank spaces in them. Write _ for each gap.</source>
      <translation>У рядах є порожні місця. Поставте _ на місці кожного вирізу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>A board on each line</source>
      <translation>Поле в кожному рядку</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Boards side by side</source>
      <translation>Поля поруч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The lights come in groups. Is this one board?</source>
      <translation>Лампи поділено на групи. Це одне поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Blanks around the board were skipped.</source>
      <translation>Порожні місця навколо поля пропущено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Lights that are off</source>
      <translation>Вимкнені лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Only spacing</source>
      <translation>Просто відступ</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>All the empty rows are only spacing</source>
      <translation>Усі порожні ряди — просто відступи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Line {line} is an empty row. Is it lights that are off, or only spacing?</source>
      <translation>Рядок {line} — порожній ряд. Це вимкнені лампи чи просто відступ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The last column is empty. Is it lights that are off, or only spacing?</source>
      <translation>Останній стовпець порожній. Це вимкнені лампи чи просто відступ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Row {row} is {length} wide, but the other rows are {width} wide.</source>
      <translation>Ряд {row} має ширину {length}, а решта рядів — {width}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Spaces cannot stand for lights. Write a dot for each light that is off.</source>
      <translation>Пробіли не можуть позначати лампи. Ставте крапку для кожної вимкненої лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The rows do not line up. Write _ for each gap. For a circle, write “layout: ring” and then “lamps:” with the lights in order. For hexagons, write “layout: hex”.</source>
      <translation>Ряди не вирівняно. Поставте _ на місці кожного вирізу. Для кола напишіть «layout: ring», далі «lamps:» і лампи по черзі. Для шестикутників напишіть «layout: hex».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is over {limit} MB, too large for a board.</source>
      <translation>Тут понад {limit} МБ — забагато для поля.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is not plain text. Save the board as a text file, or paste its rows.</source>
      <translation>Це не звичайний текст. Збережіть поле як текстовий файл або вставте його ряди.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>{size}, colours: {count}</source>
      <translation>{size}, кольорів: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>Plates: {count}</source>
      <translation>Пластин: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A hexagon of {count}</source>
      <translation>Стільник із {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A circle of {count}</source>
      <translation>Коло з {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A row of {count}</source>
      <translation>Ряд із {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You get one try. Win in the fewest presses to go up a rung.</source>
      <translation>Спроба одна. Виграйте за мінімум ходів, щоб піднятися на щабель.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Win in the minimum to go up. Undo, Restart or help sends you down.</source>
      <translation>Мінімум ходів — угору. Скасування, перезапуск, допомога — униз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>This board no longer changes your rung.</source>
      <translation>Це поле вже не впливає на ваш щабель.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You missed the minimum.</source>
      <translation>Ви не вклалися в мінімум.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You used Undo.</source>
      <translation>Ви скасували хід.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You restarted.</source>
      <translation>Ви почали спочатку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You had help.</source>
      <translation>Ви взяли допомогу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You gave up.</source>
      <translation>Ви здалися.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Climb</source>
      <translation>Драбина</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Rung</source>
      <translation>Щабель</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Solved!</source>
      <translation>Розв’язано!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>This is your highest rung yet.</source>
      <translation>Так високо ви ще не піднімалися.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Up to rung {rung}!</source>
      <translation>Угору, на щабель {rung}!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Give up</source>
      <translation>Здатися</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Next puzzle</source>
      <translation>Наступна задача</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Back to rung {rung}.</source>
      <translation>Назад, на щабель {rung}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Rung: {rung}</source>
      <translation>Щабель: {rung}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Highest rung: {rung}</source>
      <translation>Найвищий щабель: {rung}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Highest</source>
      <translation>Рекорд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>A past day earns stars, but does not count for the streak.</source>
      <translation>Минулий день дає зірки, але не йде в серію.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today, streak {days}</source>
      <translation>Нова, серія {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today</source>
      <translation>Нова задача</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved, streak {days}</source>
      <translation>Розв’язано, серія {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Lights Out {day} {stars}</source>
      <translation>Вимкни світло {day} {stars}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Presses: {count}</source>
      <translation>Ходи: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Minimum: {count}</source>
      <translation>Мінімум: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: {days}</source>
      <translation>Серія: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>There is a new puzzle every day, the same for everyone.</source>
      <translation>Щодня є нова задача, однакова для всіх.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Show me</source>
      <translation>Покажіть</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak</source>
      <translation>Серія</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest</source>
      <translation>Найдовша</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest: {days}</source>
      <translation>Найдовша: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Days solved</source>
      <translation>Розв’язано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved: {days}</source>
      <translation>Розв’язано: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle, {day}</source>
      <translation>Задача дня, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Calendar</source>
      <translation>Календар</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Help costs a star, and you cannot win it back on this puzzle. Do you still want help?</source>
      <translation>Допомога коштує зірку, і повернути її в цій задачі не можна. Усе одно взяти допомогу?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>You have solved this one.</source>
      <translation>Цю ви вже розв’язали.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Copy result</source>
      <translation>Копіювати результат</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: %n days.</source>
      <translation>
        <numerusform>Серія: %n день.</numerusform>
        <numerusform>Серія: %n дні.</numerusform>
        <numerusform>Серія: %n днів.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Still to come</source>
      <translation>Ще попереду</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Half played</source>
      <translation>Недограно</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Not solved yet</source>
      <translation>Ще не розв’язано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved</source>
      <translation>Розв’язано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved late</source>
      <translation>Розв’язано пізніше</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>You have begun another try</source>
      <translation>Почато нову спробу</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>%n presses</source>
      <translation>
        <numerusform>%n хід</numerusform>
        <numerusform>%n ходи</numerusform>
        <numerusform>%n ходів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play the puzzle of {day}</source>
      <translation>Зіграти задачу за {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Resume today’s puzzle</source>
      <translation>Продовжити задачу дня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle again</source>
      <translation>Зіграти задачу дня ще раз</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle</source>
      <translation>Зіграти задачу дня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Presses</source>
      <translation>Ходи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>at most {count}</source>
      <translation>до {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Minimum</source>
      <translation>Мінімум</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best: {score}</source>
      <translation>Рекорд: {score}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>none</source>
      <translation>немає</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best</source>
      <translation>Рекорд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, with help</source>
      <translation>З допомогою</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, in {time}</source>
      <translation>Рекорд за {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>{presses} with help</source>
      <translation>{presses} з допомогою</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time</source>
      <translation>Час</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time: {time}</source>
      <translation>Час: {time}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is at most {minimum}.</source>
      <translation>
        <numerusform>%n хід. Мінімум — щонайбільше {minimum}.</numerusform>
        <numerusform>%n ходи. Мінімум — щонайбільше {minimum}.</numerusform>
        <numerusform>%n ходів. Мінімум — щонайбільше {minimum}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses, the fewest possible.</source>
      <translation>
        <numerusform>%n хід, менше не буває.</numerusform>
        <numerusform>%n ходи, менше не буває.</numerusform>
        <numerusform>%n ходів, менше не буває.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is {minimum}.</source>
      <translation>
        <numerusform>%n хід. Мінімум — {minimum}.</numerusform>
        <numerusform>%n ходи. Мінімум — {minimum}.</numerusform>
        <numerusform>%n ходів. Мінімум — {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>One press solves this board. Which one?</source>
      <translation>Це поле розв’язує один хід. Який?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>The next board takes two presses.</source>
      <translation>Наступне поле потребує двох ходів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Two presses this time. At an edge, a light has fewer neighbours.</source>
      <translation>Тепер два ходи. Лампа на краю має менше сусідів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>That is the whole rule. Now on to Easy.</source>
      <translation>Оце й усі правила. Далі — рівень «Легко».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Teach me</source>
      <translation>Навчитися</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>All puzzles</source>
      <translation>Усі задачі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars: {earned} of {total}</source>
      <translation>Зірки: {earned} зі {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars</source>
      <translation>Зірки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Solved: {done} of {total}</source>
      <translation>Розв’язано: {done} із {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{done} of {total}</source>
      <translation>{done} із {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The journey has puzzles with new shapes and rules.</source>
      <translation>У подорожі є задачі з новими формами й правилами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters complete: {done} of {total}</source>
      <translation>Пройдено розділів: {done} із {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters</source>
      <translation>Розділи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Puzzle {number}</source>
      <translation>Задача {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{name}.</source>
      <translation>{name}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter: {title}</source>
      <translation>Розділ: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The whole journey is complete!</source>
      <translation>Усю подорож пройдено!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter complete!</source>
      <translation>Розділ пройдено!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Next: {title}. {idea}</source>
      <translation>Далі: {title}. {idea}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Choose a puzzle</source>
      <translation>Вибрати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Easy</source>
      <translation>Легко</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Medium</source>
      <translation>Помірно</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Hard</source>
      <translation>Важко</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Expert</source>
      <translation>Експерт</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Random</source>
      <translation>Навгад</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>A new best for {level}.</source>
      <translation>Новий рекорд рівня «{level}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Your first win without help on {level}.</source>
      <translation>Ваша перша перемога без допомоги на рівні «{level}».</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>%n perfect games in a row</source>
      <translation>
        <numerusform>%n ідеальна гра поспіль</numerusform>
        <numerusform>%n ідеальні гри поспіль</numerusform>
        <numerusform>%n ідеальних ігор поспіль</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>New game</source>
      <translation>Нова гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>The solver finished this one, so it earns nothing.</source>
      <translation>Гру завершив розв’язувач, тож вона не зараховується.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Finished for you</source>
      <translation>Дограно за вас</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Perfect game!</source>
      <translation>Ідеальна гра!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved with help</source>
      <translation>Розв’язано з допомогою</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>A new best for this puzzle.</source>
      <translation>Новий рекорд цієї задачі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Play Classic</source>
      <translation>Класика</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>Your first win without help.</source>
      <translation>Ваша перша перемога без допомоги.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses}</source>
      <translation>{presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses} in {time}</source>
      <translation>{presses} за {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Your board</source>
      <translation>Ваше поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back</source>
      <translation>Назад</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back to Solve</source>
      <translation>До розв’язання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Solve ever harder boards for three minutes.</source>
      <translation>Три хвилини на дедалі важчі поля.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Each scores a point. A perfect game adds {count} seconds.</source>
      <translation>Кожне дає очко. Ідеальна гра додає {count} с.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Sprint</source>
      <translation>Спринт</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>How many boards can you solve in three minutes?</source>
      <translation>Скільки полів ви розв’яжете за три хвилини?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score: {count}</source>
      <translation>Очки: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Time is up.</source>
      <translation>Час вийшов.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>A new best! Your old best was {count}.</source>
      <translation>Новий рекорд! Попередній — {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score</source>
      <translation>Очки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Choose a board to review it.</source>
      <translation>Виберіть поле, щоб розібрати його.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Perfect: %n more seconds.</source>
      <translation>
        <numerusform>Ідеально: ще %n секунда.</numerusform>
        <numerusform>Ідеально: ще %n секунди.</numerusform>
        <numerusform>Ідеально: ще %n секунд.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>New sprint</source>
      <translation>Новий спринт</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/reader.py" />
      <source>The corners must go clockwise round a part of the picture.</source>
      <translation>Кути мають іти за годинниковою стрілкою навколо частини зображення.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/renumbering.py" />
      <source>You named more lit colours than the picture shows.</source>
      <translation>Ви вказали більше кольорів увімкнених ламп, ніж є на зображенні.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>red</source>
      <translation>червона</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow</source>
      <translation>жовта</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>blue</source>
      <translation>синя</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green</source>
      <translation>зелена</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>orange</source>
      <translation>помаранчева</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>violet</source>
      <translation>фіолетова</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink</source>
      <translation>рожева</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sky blue</source>
      <translation>блакитна</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>white</source>
      <translation>біла</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>brown</source>
      <translation>коричнева</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>grey</source>
      <translation>сіра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black</source>
      <translation>чорна</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword up</source>
      <translation>меч піднято</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword down</source>
      <translation>меч опущено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword</source>
      <translation>меч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>bow</source>
      <translation>лук</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>mage</source>
      <translation>маг</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>open</source>
      <translation>відкрита</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>closed</source>
      <translation>закрита</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>star</source>
      <translation>зірка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black hole</source>
      <translation>чорна діра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>one petal</source>
      <translation>одна пелюстка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>two petals</source>
      <translation>дві пелюстки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>three petals</source>
      <translation>три пелюстки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up</source>
      <translation>угору</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and right</source>
      <translation>угору й праворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>right</source>
      <translation>праворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and right</source>
      <translation>униз і праворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down</source>
      <translation>униз</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and left</source>
      <translation>униз і ліворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>left</source>
      <translation>ліворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and left</source>
      <translation>угору й ліворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{name}” is not one of the colours: {colours}.</source>
      <translation>«{name}» немає серед кольорів: {colours}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>The name of a state has 1 to {most} characters, and no comma.</source>
      <translation>Назва стану має містити від 1 до {most} символів, без коми.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>Two states are named “{name}”.</source>
      <translation>Два стани мають назву «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{text}” is not a look. Use one of these: {examples}.</source>
      <translation>«{text}» не є виглядом ламп. Виберіть один із цих: {examples}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>hole {number}</source>
      <translation>отвір {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>off</source>
      <translation>вимкнена</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>on</source>
      <translation>увімкнена</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>{number}, {colour}</source>
      <translation>{number}, {colour}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow, one bar</source>
      <translation>жовта, одна риска</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink, two bars</source>
      <translation>рожева, дві риски</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green, three bars</source>
      <translation>зелена, три риски</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>A board must give one of the game's states for every light.</source>
      <translation>Поле має задавати кожній лампі один зі станів гри.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>This light cannot be pressed.</source>
      <translation>Цю лампу не можна натиснути.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>In this puzzle a press cannot be made in reverse.</source>
      <translation>У цій задачі не можна зробити зворотний хід.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>Only a light that is on can be pressed.</source>
      <translation>Натиснути можна лише увімкнену лампу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>That press would take something past its limit.</source>
      <translation>Цей хід зсунув би щось далі за упор.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>The board is {found}, but the rules are for {wanted}.</source>
      <translation>Поле — {found}, а правила задано для {wanted}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>The board does not have its lights where the rules have them.</source>
      <translation>Лампи на полі стоять не там, де їх задають правила.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>This game has no gap there.</source>
      <translation>У цій грі там немає вирізу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A gap must be a place on the board.</source>
      <translation>Виріз має бути в межах поля.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A row or a circle is one line of 1 to {most} lights.</source>
      <translation>Ряд або коло — це одна лінія, від 1 до {most} ламп.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A cube has six square faces, each from 1×1 to {most}×{most}.</source>
      <translation>Куб має шість квадратних граней, кожна від 1×1 до {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of {rows}×{columns} is outside the limits, 1×1 to {most}×{most}.</source>
      <translation>Поле {rows}×{columns} виходить за межі: від 1×1 до {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of hexagons needs the indent and the length of each row.</source>
      <translation>Для поля із шестикутників потрібні відступ і довжина кожного ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons is indented too far.</source>
      <translation>Ряд {row} шестикутників має завеликий відступ.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons must be shifted by half a hexagon from the row above.</source>
      <translation>Ряд {row} має бути зсунутий на пів шестикутника відносно ряду над ним.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Switch {name}</source>
      <translation>Перемикач {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, column {column}</source>
      <translation>Ряд {row}, стовпець {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, light {number}</source>
      <translation>Ряд {row}, лампа {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Light {number}</source>
      <translation>Лампа {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Place {number}</source>
      <translation>Місце {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Column {column}, light {number}</source>
      <translation>Стовпець {column}, лампа {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Plate {number}</source>
      <translation>Пластина {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Top face, row {row}, column {column}</source>
      <translation>Верхня грань, ряд {row}, стовпець {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Left face, row {row}, column {column}</source>
      <translation>Ліва грань, ряд {row}, стовпець {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Front face, row {row}, column {column}</source>
      <translation>Передня грань, ряд {row}, стовпець {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Right face, row {row}, column {column}</source>
      <translation>Права грань, ряд {row}, стовпець {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Back face, row {row}, column {column}</source>
      <translation>Задня грань, ряд {row}, стовпець {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Bottom face, row {row}, column {column}</source>
      <translation>Нижня грань, ряд {row}, стовпець {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/matrix.py" />
      <source>The press matrix must list lights of the board for every press.</source>
      <translation>У матриці ходів для кожного ходу мають бути вказані лампи поля.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The goal must give one of the game's states for every light.</source>
      <translation>Мета має задавати кожній лампі один зі станів гри.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Hexagons and cubes take no other shape and no wrapping.</source>
      <translation>Для шестикутників і кубів не можна вибрати іншу форму чи замкнути краї.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Merlin is played on a 3×3 board without wrapping.</source>
      <translation>У «Мерлін» грають на полі 3×3 без замкнених країв.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>A press matrix cannot be combined with a shape or with wrapping.</source>
      <translation>Матрицю ходів не можна поєднати з формою чи замкненими краями.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>At most {most} lights and switches can be pressed.</source>
      <translation>Ламп і перемикачів, які натискаються, може бути не більше ніж {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The presses of a wiring may list at most {most} lights in all.</source>
      <translation>Загальна кількість ламп у всіх з’єднаннях не може перевищувати {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>A puzzle has at most {most} separate switches.</source>
      <translation>Окремих перемикачів у задачі може бути не більше ніж {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The name of a switch has 1 to {most} characters.</source>
      <translation>Назва перемикача має містити від 1 до {most} символів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>“{name}” cannot name a switch. Use one line that has no colon and is not just a number.</source>
      <translation>«{name}» не може бути назвою перемикача. Потрібен один рядок без двокрапки, що не є просто числом.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>Two switches are named “{name}”.</source>
      <translation>Два перемикачі мають назву «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/chasing.py" />
      <source>Light chasing needs the plus shape, two states and no wrapping.</source>
      <translation>Для переслідування світла потрібні форма плюса, два стани й незамкнені краї.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>{change}, and all on is the goal</source>
      <translation>{change}, а мета — увімкнути все</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press can also be made in reverse</source>
      <translation>Можна робити й зворотні ходи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>After its last state, a light goes back to its first</source>
      <translation>Після останнього стану лампа повертається до першого</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A light that is off can be pressed too</source>
      <translation>Вимкнену лампу теж можна натиснути</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All on is the goal</source>
      <translation>Мета — увімкнути все</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All off is the goal</source>
      <translation>Мета — вимкнути все</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All the same is the goal</source>
      <translation>Мета — зробити все однаковим</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form one row</source>
      <translation>Лампи утворюють один ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form a circle</source>
      <translation>Лампи утворюють коло</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form a square</source>
      <translation>Лампи утворюють квадрат</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The edges do not join</source>
      <translation>Краї не замкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>Opposite edges join</source>
      <translation>Протилежні краї замкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lights beside it</source>
      <translation>Хід змінює чотири сусідні лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes all eight lights around it</source>
      <translation>Хід змінює всі вісім ламп довкола</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes its whole row and column</source>
      <translation>Хід змінює весь ряд і стовпець</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lights at its corners</source>
      <translation>Хід змінює чотири лампи навскіс</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed light does not change</source>
      <translation>Натиснута лампа не змінюється</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed light changes too</source>
      <translation>Натиснута лампа теж змінюється</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>You pressed this once too often.</source>
      <translation>Цю ви натиснули зайвий раз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This clears the plus.</source>
      <translation>Так згасне весь плюс.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>Every light that it changes will match the goal.</source>
      <translation>Усі лампи, які змінить цей хід, збіжаться з метою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>What a press does</source>
      <translation>Що робить хід</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>A light and its neighbours</source>
      <translation>Лампа та її сусіди</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Order does not matter</source>
      <translation>Порядок не важливий</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Pressing twice changes nothing</source>
      <translation>Два натискання нічого не змінюють</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Light chasing</source>
      <translation>Переслідування світла</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Clear the rows from the top</source>
      <translation>Гасіть ряди згори вниз</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The last row</source>
      <translation>Останній ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Seven cases, and what to press</source>
      <translation>Сім випадків: що натискати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve a whole board alone</source>
      <translation>Ціле поле самотужки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The method from start to end</source>
      <translation>Метод від початку до кінця</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Shorter solutions</source>
      <translation>Коротші розв’язки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Presses that change nothing</source>
      <translation>Ходи, що нічого не змінюють</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Reach the minimum</source>
      <translation>Досягніть мінімуму</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve it, then drop wasted presses</source>
      <translation>Розв’яжіть і приберіть зайві ходи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Your goal is to switch every light off. Press the ring.</source>
      <translation>Ваша мета — вимкнути всі лампи. Натисніть на кільце.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press flips a light and its four neighbours.</source>
      <translation>Хід перемикає лампу та чотири сусідні.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Lights on the edge have fewer neighbours. Clear this board in two presses.</source>
      <translation>Лампи на краю мають менше сусідів. Вимкніть це поле за два ходи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press on an edge flips four lights. In a corner it flips three.</source>
      <translation>Хід на краю перемикає чотири лампи, а в куті — три.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press can also switch lights on. Press the rings and watch the middle.</source>
      <translation>Хід може і вмикати лампи. Натисніть на кільця і стежте за центром.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The middle light was flipped twice, so it ended as it began.</source>
      <translation>Центральна лампа перемкнулася двічі, тож лишилася такою, як була.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Follow the ring. It takes three presses.</source>
      <translation>Ідіть за кільцем. Потрібно три ходи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Remember those three. Next you will press them in the opposite order.</source>
      <translation>Запам’ятайте ці три ходи. Далі ви зробите їх у зворотному порядку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Here is the same board. Follow the ring in the opposite order.</source>
      <translation>Ось те саме поле. Ідіть за кільцем у зворотному порядку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The result is the same. The order does not matter.</source>
      <translation>Результат той самий. Порядок не важливий.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the ring twice.</source>
      <translation>Тепер натисніть на кільце двічі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The second press undid the first. No light ever needs two presses.</source>
      <translation>Другий хід скасував перший. Жодну лампу не треба натискати двічі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>To switch a light off, press the one under it. Clear the rows from the top.</source>
      <translation>Щоб вимкнути лампу, натисніть ту, що під нею. Гасіть ряди згори вниз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>This is light chasing. A cleared row stays off.</source>
      <translation>Це і є переслідування світла. Погашений ряд більше не вмикається.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now try without the ring. Press under each light that is on in the outlined row.</source>
      <translation>Тепер без кільця. Натисніть під кожною увімкненою лампою в обведеному ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing always clears the first four rows. Next comes the last one.</source>
      <translation>Переслідування завжди гасить перші чотири ряди. Далі — останній.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing can leave only these seven last rows. Each needs its own presses in the top row. Press the ring.</source>
      <translation>Після переслідування можливі лише ці сім останніх рядів. Кожен потребує своїх ходів у верхньому ряду. Натисніть на кільце.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Read the last row, press in the top row, then chase again.</source>
      <translation>Подивіться на останній ряд, натисніть у верхньому й переслідуйте знову.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Find your last row on the card. Press its rings in the top row, then chase.</source>
      <translation>Знайдіть свій останній ряд на картці. Натисніть його кільця у верхньому ряду й переслідуйте.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That is the whole method. Next you will use it from the start.</source>
      <translation>Це весь метод. Далі ви застосуєте його від самого початку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Some sets of presses cancel out completely. Every light is off. Press all twelve rings, and see what is left.</source>
      <translation>Деякі набори ходів повністю скасовують себе. Усі лампи вимкнено. Натисніть усі дванадцять кілець і погляньте, що лишиться.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Nothing changed. Such a set is called a quiet pattern. Add it to any solution, and you still win.</source>
      <translation>Нічого не змінилося. Такий набір звуть тихим візерунком. Додайте його до будь-якого розв’язку — і все одно виграєте.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press that is in both a solution and a pattern is a repeat, so it cancels out. These ten marks are a solution. Lay each pattern over them.</source>
      <translation>Хід, що є і в розв’язку, і у візерунку, — це повтор, тож він випадає. Ці десять позначок — розв’язок. Накладіть на них кожен візерунок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Ten marks became four. A pattern saves presses when your marks cover more than half of it.</source>
      <translation>Із десяти позначок лишилося чотири. Візерунок заощаджує ходи, коли позначки вкривають понад його половину.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the marks that are left, in any order.</source>
      <translation>Тепер натисніть решту позначок у будь-якому порядку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Four presses did the work of ten. Next you will shorten a win of your own.</source>
      <translation>Чотири ходи замінили десять. Далі ви скоротите власний розв’язок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chase down, find your last row on the card, press in the top row and chase again. The outline shows which row to look at.</source>
      <translation>Зженіть світло вниз, знайдіть останній ряд на картці, натисніть у верхньому й переслідуйте знову. Контур показує, на який ряд дивитися.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That was the whole method. Now once more, without the outline.</source>
      <translation>Це був увесь метод. Тепер ще раз, без контуру.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Solve this board with only the card. Take as many presses as you need.</source>
      <translation>Розв’яжіть це поле лише за карткою. Робіть стільки ходів, скільки треба.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You solved it alone. You can now solve any classic board.</source>
      <translation>Ви впоралися самотужки. Тепер ви розв’яжете будь-яке класичне поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Two presses on a light cancel out, so here a press makes a mark and a second erases it. Solve this board by chasing, with the card.</source>
      <translation>Два ходи на одній лампі скасовуються, тож тут перший ставить позначку, а другий стирає. Розв’яжіть це поле переслідуванням, за карткою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The marks are the presses that mattered. They alone would win.</source>
      <translation>Позначки — це ходи, що мали значення. Їх самих досить для перемоги.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Any other solution differs from yours by one quiet pattern, and there are only three. Lay each over your marks, and keep the fewest.</source>
      <translation>Кожен інший розв’язок відрізняється від вашого на один тихий візерунок, а їх лише три. Накладіть кожен і лишіть той, де позначок найменше.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You have seen all four solutions. Presses in the shortest: {count}.</source>
      <translation>Ви побачили всі чотири розв’язки. Ходів у найкоротшому: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You reached the minimum: {count}. In a game, open Notes before you chase. After the win, restart and lay the patterns over your marks.</source>
      <translation>Ви досягли мінімуму: {count}. У грі відкрийте «Нотатки» перед переслідуванням. Вигравши, почніть спочатку й накладіть візерунки на позначки.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Presses: {presses}. Marks: {marks}.</source>
      <translation>Ходи: {presses}. Позначки: {marks}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Solved with the coach. Now try a fresh board by yourself.</source>
      <translation>Розв’язано з тренером. Тепер спробуйте нове поле самотужки.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not quite. Choose Restart to have another go.</source>
      <translation>Не зовсім. Виберіть «Почати спочатку» і спробуйте ще.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not that one.</source>
      <translation>Не ця.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>For now, press only where there is a ring.</source>
      <translation>Поки що натискайте лише там, де є кільце.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Now choose whichever leaves the fewest marks.</source>
      <translation>Тепер виберіть варіант, де позначок найменше.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Try every pattern, and watch the count.</source>
      <translation>Спробуйте кожен візерунок і стежте за кількістю позначок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Inside the frames, the pattern erased {dropped} and added {added}. The marks still win.</source>
      <translation>У рамках візерунок стер позначок: {dropped}, додав: {added}. Позначки й далі ведуть до перемоги.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>«{name}» — це тека, а не файл.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” is a device, not a file.</source>
      <translation>«{name}» — це пристрій, а не файл.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>You do not have permission to read “{name}”.</source>
      <translation>У вас немає дозволу читати «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” could not be read: {reason}</source>
      <translation>Не вдалося прочитати «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>There is no standard input to read.</source>
      <translation>Стандартного вводу немає.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>There is no file named “{name}”.</source>
      <translation>Файлу з назвою «{name}» немає.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>A board in a picture has 1 to {most} lights along each side.</source>
      <translation>Поле на зображенні має від 1 до {most} ламп на кожній стороні.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
      <translation>Це не зображення PNG, JPEG, WebP, GIF чи BMP.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>The picture has more than {most} megapixels.</source>
      <translation>Зображення має понад {most} Мп.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>A picture must be an array of uint8, in grey, RGB or RGBA.</source>
      <translation>Зображення має бути масивом uint8 у відтінках сірого, RGB або RGBA.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>“{name}” is not a colour such as red, dark or #ffcc00.</source>
      <translation>«{name}» не є кольором на зразок red, dark чи #ffcc00.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>The picture is damaged or incomplete.</source>
      <translation>Зображення пошкоджене або неповне.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>Continue</source>
      <translation>Далі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>Start the first lesson</source>
      <translation>Почати перший урок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>finished</source>
      <translation>пройдено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Restart</source>
      <translation>Почати спочатку</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>There is nothing more to show.</source>
      <translation>Більше нічого показувати.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Next lesson</source>
      <translation>Наступний урок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Another board</source>
      <translation>Інше поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Step {step} of {steps}</source>
      <translation>Крок {step} із {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Quiet pattern {number}</source>
      <translation>Тихий візерунок {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Your own marks</source>
      <translation>Ваші позначки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Marks: {count}</source>
      <translation>Позначки: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Yours</source>
      <translation>Ваші</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/chooser_screen.py" />
      <source>Press a light to try the rules.</source>
      <translation>Натисніть лампу, щоб випробувати правила.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/chooser_screen.py" />
      <source>These rules make no puzzle, since the board stays solved whatever you press.</source>
      <translation>За таких правил задачі не вийде: поле лишається розв’язаним за будь-яких ходів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Coach</source>
      <translation>Тренер</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Show solution</source>
      <translation>Показати розв’язок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>There are no notes in this game.</source>
      <translation>У цій грі немає нотаток.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Notes</source>
      <translation>Нотатки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Nothing has been pressed yet.</source>
      <translation>Ходів ще не було.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Restart and mark my presses</source>
      <translation>Почати спочатку й позначити мої ходи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>{help} (costs a rung)</source>
      <translation>{help} (коштує щабель)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>{help} (costs a star)</source>
      <translation>{help} (коштує зірку)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>This game is over.</source>
      <translation>Цю гру завершено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>There is no help in this game.</source>
      <translation>У цій грі немає допомоги.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Light chasing needs a full, flat grid with two states and the plus shape.</source>
      <translation>Для переслідування світла потрібна повна пласка сітка з двома станами й формою плюса.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/controls.py" />
      <source>More help</source>
      <translation>Інша допомога</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/controls.py" />
      <source>Last rows</source>
      <translation>Картка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Custom</source>
      <translation>Власна гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Your own size and rules.</source>
      <translation>Ваші розмір і правила.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Games</source>
      <translation>Ігри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/heading.py" />
      <source>Choose another game</source>
      <translation>Вибрати іншу гру</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/heading.py" />
      <source>Game: {name}</source>
      <translation>Гра: {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n lights are on.</source>
      <translation>
        <numerusform>Світиться %n лампа.</numerusform>
        <numerusform>Світяться %n лампи.</numerusform>
        <numerusform>Світиться %n ламп.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Pressed {cell}.</source>
      <translation>Натиснуто: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Paused. Come back to this window to go on.</source>
      <translation>Пауза. Поверніться до цього вікна, щоб продовжити.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Undo brings back the game that you left.</source>
      <translation>«Скасувати» поверне гру, яку ви покинули.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>That took a wrong turn. Restart, and try another light.</source>
      <translation>Це був не той хід. Почніть спочатку і спробуйте іншу лампу.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>This board can be done in %n presses. Restart is free.</source>
      <translation>
        <numerusform>Це поле можна пройти за %n хід. Почніть спочатку без втрат.</numerusform>
        <numerusform>Це поле можна пройти за %n ходи. Почніть спочатку без втрат.</numerusform>
        <numerusform>Це поле можна пройти за %n ходів. Почніть спочатку без втрат.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Press the top row as in the framed picture, then chase down again.</source>
      <translation>Натисніть у верхньому ряду, як на малюнку в рамці, і переслідуйте знову.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Only the last row is left. A small card shows what to press next.</source>
      <translation>Лишився тільки останній ряд. Картка покаже, що натиснути далі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Let’s go on from here.</source>
      <translation>Продовжмо звідси.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stop</source>
      <translation>Стоп</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n presses to go, in any order.</source>
      <translation>
        <numerusform>Лишився %n хід.</numerusform>
        <numerusform>Лишилося %n ходи, в будь-якому порядку.</numerusform>
        <numerusform>Лишилося %n ходів, у будь-якому порядку.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Play it out</source>
      <translation>Дограти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Try {cell}.</source>
      <translation>Спробуйте: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Presses to go: {count}, or {minimum} if you restart.</source>
      <translation>Лишилося ходів: {count}, а якщо почати спочатку — {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free.</source>
      <translation>Застрягли? Почніть спочатку без втрат.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free, or the coach can guide you.</source>
      <translation>Застрягли? Почніть спочатку без втрат або покличте тренера.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free. The coach costs a star.</source>
      <translation>Застрягли? Почніть спочатку без втрат. Тренер коштує зірку.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n presses to go.</source>
      <translation>
        <numerusform>Залишився %n хід.</numerusform>
        <numerusform>Залишилося %n ходи.</numerusform>
        <numerusform>Залишилося %n ходів.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>At most %n presses to go.</source>
      <translation>
        <numerusform>Лишився щонайбільше %n хід.</numerusform>
        <numerusform>Лишилося щонайбільше %n ходи.</numerusform>
        <numerusform>Лишилося щонайбільше %n ходів.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>A press or a right click marks a light, or erases its mark.</source>
      <translation>Натискання чи правий клік ставить або стирає позначку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>Press the marked lights, in any order.</source>
      <translation>Натисніть позначені лампи в будь-якому порядку.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>%n marks solve it. Try each quiet pattern to get down to {minimum}.</source>
      <translation>
        <numerusform>У розв’язку %n позначка. Пробуйте тихі візерунки, щоб дійти до {minimum}.</numerusform>
        <numerusform>У розв’язку %n позначки. Пробуйте тихі візерунки, щоб дійти до {minimum}.</numerusform>
        <numerusform>У розв’язку %n позначок. Пробуйте тихі візерунки, щоб дійти до {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes_panel.py" />
      <source>Erase</source>
      <translation>Стерти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Get help</source>
      <translation>Взяти допомогу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Cancel</source>
      <translation>Скасувати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Looking for a shortest solution…</source>
      <translation>Пошук найкоротшого розв’язку…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Start</source>
      <translation>Старт</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Review</source>
      <translation>Розбір</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Win in {minimum}</source>
      <translation>Виграти за {minimum}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_panel.py" />
      <source>Boards to review</source>
      <translation>Поля для розбору</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_panel.py" />
      <source>The puzzles of this chapter</source>
      <translation>Задачі цього розділу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>No help</source>
      <translation>Без допомоги</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>Fewest presses</source>
      <translation>Мінімум</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>{star}: star earned</source>
      <translation>{star}: зірку здобуто</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>{star}: no star</source>
      <translation>{star}: без зірки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>Board {number}. Presses: {presses}. Minimum: {minimum}.</source>
      <translation>Поле {number}. Ходи: {presses}. Мінімум: {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/rule_card.py" />
      <source>A press flips a light and its neighbours. Switch them all off to win.</source>
      <translation>Хід перемикає лампу та її сусідів. Вимкніть усі, щоб виграти.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>That day is not solved yet.</source>
      <translation>Цей день ще не розв’язано.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Today</source>
      <translation>Сьогодні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Previous month</source>
      <translation>Попередній місяць</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Next month</source>
      <translation>Наступний місяць</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>{day}: {presses}</source>
      <translation>{day}: {presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/day_card.py" />
      <source>Today, {day}</source>
      <translation>Сьогодні, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/journey_screen.py" />
      <source>Start: puzzle {number}</source>
      <translation>Почати: задача {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/journey_screen.py" />
      <source>Continue: puzzle {number}</source>
      <translation>Продовжити: задача {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Level</source>
      <translation>Рівень</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Won</source>
      <translation>Перемоги</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect</source>
      <translation>Ідеальні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Game</source>
      <translation>Гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>The bars show the extra presses in your recent wins. A star is a perfect game, and a hollow bar is a win with help.</source>
      <translation>Стовпчики показують зайві ходи в недавніх перемогах. Зірка — ідеальна гра, а порожній стовпчик — перемога з допомогою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect: {count}</source>
      <translation>Ідеальні: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect run</source>
      <translation>Ідеальна серія</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect run: {count}</source>
      <translation>Ідеальна серія: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Longest run</source>
      <translation>Найдовша</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Longest run: {count}</source>
      <translation>Найдовша серія: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>On average</source>
      <translation>У середньому</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Extra presses, on average: {count}</source>
      <translation>Зайві ходи, у середньому: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/month.py" />
      <source>{month} {year}</source>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/month.py" />
      <source>dddd, d MMMM yyyy</source>
      <translation>d MMMM yyyy, dddd</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/recent_games.py" />
      <source>Extra presses, oldest game first: {list}</source>
      <translation>Зайві ходи, від найдавнішої гри: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/recent_games.py" />
      <source>No wins yet</source>
      <translation>Перемог ще немає</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/scores_screen.py" />
      <source>Erase…</source>
      <translation>Стерти…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/scores_screen.py" />
      <source>Erase your best scores, times and statistics for every level of every game? Other modes, lessons and half-played games are kept.</source>
      <translation>Стерти рекорди, час і статистику всіх рівнів у всіх іграх? Інші режими, уроки й недограні ігри лишаться.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Going through your game…</source>
      <translation>Розбір вашої гри…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Previous</source>
      <translation>Раніше</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Next</source>
      <translation>Далі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Your game</source>
      <translation>Ваша гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>If you restart, your win counts as “with help”.</source>
      <translation>Якщо почати спочатку, це буде перемога «з допомогою».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Seeing a solution costs a star if you restart.</source>
      <translation>Перегляд розв’язку коштує зірку, якщо почати спочатку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Press {step}: {cell}.</source>
      <translation>Хід {step}: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Pressing a light again only undoes the earlier press.</source>
      <translation>Повторне натискання лише скасовує попереднє.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses on the rings cancelled out.</source>
      <translation>
        <numerusform>%n хід на кільцях зроблено марно.</numerusform>
        <numerusform>%n ходи на кільцях зроблено марно.</numerusform>
        <numerusform>%n ходів на кільцях зроблено марно.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Тихий візерунок заощаджує %n хід.</numerusform>
        <numerusform>Тихий візерунок заощаджує %n ходи.</numerusform>
        <numerusform>Тихий візерунок заощаджує %n ходів.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A shorter way saves %n presses.</source>
      <translation>
        <numerusform>Коротший шлях заощаджує %n хід.</numerusform>
        <numerusform>Коротший шлях заощаджує %n ходи.</numerusform>
        <numerusform>Коротший шлях заощаджує %n ходів.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A shorter solution may exist.</source>
      <translation>Можливо, є коротший розв’язок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>You wasted no presses.</source>
      <translation>Зайвих ходів не було.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses win, in any order.</source>
      <translation>
        <numerusform>Для перемоги потрібен %n хід.</numerusform>
        <numerusform>Для перемоги потрібні %n ходи, в будь-якому порядку.</numerusform>
        <numerusform>Для перемоги потрібно %n ходів, у будь-якому порядку.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses win, in this order.</source>
      <translation>
        <numerusform>До перемоги %n хід, у цьому порядку.</numerusform>
        <numerusform>До перемоги %n ходи, у цьому порядку.</numerusform>
        <numerusform>До перемоги %n ходів, у цьому порядку.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Your game differs from these by the quiet pattern in the frames.</source>
      <translation>Ваша гра відрізняється від цих ходів на тихий візерунок у рамках.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Needed</source>
      <translation>Потрібні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Repeats</source>
      <translation>Повтори</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Detour</source>
      <translation>В обхід</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>{name}: {count}</source>
      <translation>{name}: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Drawn</source>
      <translation>Своя</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Draw the goal</source>
      <translation>Намалюйте мету</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Layout</source>
      <translation>Розташування</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>States</source>
      <translation>Стани</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>What a press flips</source>
      <translation>Що перемикає хід</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>More rules</source>
      <translation>Інші правила</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Rows</source>
      <translation>Ряди</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Switches</source>
      <translation>Перемикачі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>My own wiring</source>
      <translation>Власні з’єднання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>A press changes: {what}</source>
      <translation>Хід змінює: {what}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Pressed light too</source>
      <translation>І натиснуту лампу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Edges wrap</source>
      <translation>Замкнені краї</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Presses go both ways</source>
      <translation>Ходи в обидва боки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Stop at the ends</source>
      <translation>Упори на кінцях</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Press only lights that are on</source>
      <translation>Натискати лише увімкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Switches and lights</source>
      <translation>Перемикачі й лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Hex</source>
      <translation>Стільник</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Columns</source>
      <translation>Стовпці</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Lights</source>
      <translation>Лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Side</source>
      <translation>Сторона</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Grid</source>
      <translation>Сітка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Hexagons in rows</source>
      <translation>Стільник рядами</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Hexagons in columns</source>
      <translation>Стільник стовпцями</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Done</source>
      <translation>Готово</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>No board was found</source>
      <translation>Поля не знайдено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Where is the board?</source>
      <translation>Де поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Drag a box round the board, or drag the corners. Then set the rows and columns.</source>
      <translation>Обведіть поле рамкою або перетягніть її кути. Тоді задайте кількість рядів і стовпців.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>The arrow keys move this corner. Hold Shift to move it further.</source>
      <translation>Стрілки рухають цей кут. Із Shift крок більший.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Top left corner</source>
      <translation>Верхній лівий кут</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Top right corner</source>
      <translation>Верхній правий кут</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Bottom right corner</source>
      <translation>Нижній правий кут</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Bottom left corner</source>
      <translation>Нижній лівий кут</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set up</source>
      <translation>Правила</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set lights</source>
      <translation>Лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Wire</source>
      <translation>З’єднання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Follow</source>
      <translation>Кроки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Steps</source>
      <translation>Кроки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Type a digit from {first} to {last}.</source>
      <translation>Введіть цифру від {first} до {last}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set pins</source>
      <translation>Штифти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>OK</source>
      <translation>Гаразд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Some details of this board had to be guessed.</source>
      <translation>Дещо в цьому полі довелося вгадати.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Read the notes</source>
      <translation>Примітки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/game_form.py" />
      <source>Size</source>
      <translation>Розмір</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/game_form.py" />
      <source>Plates</source>
      <translation>Пластини</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/link_table.py" />
      <source>Links</source>
      <translation>З’єднання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/name_dialog.py" />
      <source>The puzzle’s name</source>
      <translation>Назва задачі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or type the pins</source>
      <translation>Задайте штифти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or type the lights</source>
      <translation>Задайте лампи</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n lights were hard to read, and are flagged. Click a light to correct it.</source>
      <translation>
        <numerusform>Позначено %n нерозбірливу лампу. Клацніть лампу, щоб виправити її.</numerusform>
        <numerusform>Позначено %n нерозбірливі лампи. Клацніть лампу, щоб виправити її.</numerusform>
        <numerusform>Позначено %n нерозбірливих ламп. Клацніть лампу, щоб виправити її.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The badges show how your picture was read. Click any that is wrong.</source>
      <translation>Значки показують, як прочитано зображення. Клацніть хибні.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or drag to make this board match your game.</source>
      <translation>Клацайте чи ведіть мишею, щоб поле збіглося з вашою грою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>How does the board look when your game is won? Choose that goal.</source>
      <translation>Який вигляд має поле, коли гру виграно? Виберіть цю мету.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>A pattern</source>
      <translation>Малюнок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Solvable in {count}</source>
      <translation>Ходів: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Solvable in at most {count}</source>
      <translation>Ходів: до {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Unsolvable</source>
      <translation>Нерозв’язне</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>all {state}</source>
      <translation>кожна {state}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>At most %n presses to go</source>
      <translation>
        <numerusform>Лишився щонайбільше %n хід</numerusform>
        <numerusform>Лишилося щонайбільше %n ходи</numerusform>
        <numerusform>Лишилося щонайбільше %n ходів</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: %n lights</source>
      <translation>
        <numerusform>{cell}: %n лампа</numerusform>
        <numerusform>{cell}: %n лампи</numerusform>
        <numerusform>{cell}: %n ламп</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: %n pins</source>
      <translation>
        <numerusform>{cell}: %n штифт</numerusform>
        <numerusform>{cell}: %n штифти</numerusform>
        <numerusform>{cell}: %n штифтів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{wiring} (assumed)</source>
      <translation>{wiring} (припущено)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: does nothing</source>
      <translation>{cell}: нічого не робить</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n plates are not wired yet</source>
      <translation>
        <numerusform>Ще не під’єднано %n пластину</numerusform>
        <numerusform>Ще не під’єднано %n пластини</numerusform>
        <numerusform>Ще не під’єднано %n пластин</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n switches are not wired yet</source>
      <translation>
        <numerusform>Ще не під’єднано %n перемикач</numerusform>
        <numerusform>Ще не під’єднано %n перемикачі</numerusform>
        <numerusform>Ще не під’єднано %n перемикачів</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>One of %n pins may have been copied wrongly</source>
      <translation>
        <numerusform>Можливо, один із %n штифта перенесено з помилкою</numerusform>
        <numerusform>Можливо, один із %n штифтів перенесено з помилкою</numerusform>
        <numerusform>Можливо, один із %n штифтів перенесено з помилкою</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>One of %n lights may have been copied wrongly</source>
      <translation>
        <numerusform>Можливо, одну з %n лампи перенесено з помилкою</numerusform>
        <numerusform>Можливо, одну з %n ламп перенесено з помилкою</numerusform>
        <numerusform>Можливо, одну з %n ламп перенесено з помилкою</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: pin left</source>
      <translation>{cell}: штифт ліворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: pin right</source>
      <translation>{cell}: штифт праворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: back</source>
      <translation>{cell}: назад</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: forward</source>
      <translation>{cell}: уперед</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}, twice</source>
      <translation>{cell}, двічі</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}, %n times</source>
      <translation>
        <numerusform>{cell}, %n раз</numerusform>
        <numerusform>{cell}, %n рази</numerusform>
        <numerusform>{cell}, %n разів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Move the plate until its pin is in hole {number}.</source>
      <translation>Рухайте пластину, доки штифт не потрапить в отвір {number}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>It could be solved if lights that are off could be pressed.</source>
      <translation>Розв’язок знайшовся б, якби можна було натискати вимкнені лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Every way to the goal needs a press that is not allowed.</source>
      <translation>Кожен шлях до мети потребує забороненого ходу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The diamond marks a place that no press can bring to its goal.</source>
      <translation>Ромбом позначено місце, яке жоден хід не приведе до мети.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The values marked with diamonds add up to {now}, but the goal needs {goal}. A press can only add or take away a multiple of {step}.</source>
      <translation>Сума значень із ромбами — {now}, а треба {goal}. Хід може лише додати чи відняти число, кратне {step}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>An odd number of the lights with diamonds are on. Every press flips an even number of them, so they can never be all on or all off.</source>
      <translation>Увімкнено непарну кількість ламп із ромбами. Кожен хід перемикає парну їх кількість, тож ні ввімкнути, ні вимкнути всі не вийде.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>An odd number of the lights with diamonds are on. Every press flips an even number of them, so at least one stays on.</source>
      <translation>Увімкнено непарну кількість ламп із ромбами. Кожен хід перемикає парну їх кількість, тож хоча б одна лишиться увімкненою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Of the lights with diamonds, this board has {now} on, but the goal needs {goal}. Presses change that number only in twos.</source>
      <translation>Серед ламп із ромбами увімкнено {now}, а треба {goal}. Ходи змінюють це число лише з кроком 2.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Corners…</source>
      <translation>Кути…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Other board</source>
      <translation>Інше поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Read as {state}. Click to read it as {other}.</source>
      <translation>Прочитано як «{state}». Клацніть, щоб прочитати як «{other}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>If not, paste your screenshot again.</source>
      <translation>Якщо ні, вставте знімок екрана ще раз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>A press should turn each colour into the next. Click a colour to move it earlier.</source>
      <translation>Хід має змінювати кожен колір на наступний. Клацніть колір, щоб зсунути його до початку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Are the colours in order?</source>
      <translation>Порядок кольорів правильний?</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Are there %n states?</source>
      <translation>
        <numerusform>Тут %n стан?</numerusform>
        <numerusform>Тут %n стани?</numerusform>
        <numerusform>Тут %n станів?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The picture may not show every state. You can choose another number below it.</source>
      <translation>На зображенні можуть бути не всі стани. Під ним можна вибрати іншу кількість.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Part of the board may be cut off. If so, take another screenshot.</source>
      <translation>Можливо, частину поля обрізано. Якщо так, зробіть новий знімок екрана.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The picture shows several boards. For a different one, choose Other board.</source>
      <translation>На зображенні кілька полів. Щоб змінити, виберіть «Інше поле».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The board was hard to make out. If it is wrong, set its corners.</source>
      <translation>Поле було важко розпізнати. Якщо воно хибне, задайте його кути.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Is this your board?</source>
      <translation>Це ваше поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/rules_bar.py" />
      <source>Which game?</source>
      <translation>Яка гра?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Look</source>
      <translation>Вигляд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Arrows turn clockwise</source>
      <translation>Оберт праворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Gaps</source>
      <translation>Вирізи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Make gaps in the board, or fill them</source>
      <translation>Зробити вирізи в полі або заповнити їх</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Change the colour: {state}</source>
      <translation>Змінити колір: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>On and off</source>
      <translation>Увімк. і вимк.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Numbers</source>
      <translation>Числа</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Arrows</source>
      <translation>Стрілки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Pins</source>
      <translation>Штифти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>New puzzle</source>
      <translation>Нова задача</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Open the Follow tab first.</source>
      <translation>Спершу відкрийте вкладку «Кроки».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Next step</source>
      <translation>Наступний крок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Previous step</source>
      <translation>Попередній крок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Rename…</source>
      <translation>Перейменувати…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Change the rules</source>
      <translation>Змінити правила</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Mark presses</source>
      <translation>Позначити ходи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Stay on top</source>
      <translation>Поверх інших вікон</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Play this</source>
      <translation>Зіграти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Save the puzzle…</source>
      <translation>Зберегти задачу…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>On this desktop, choose Always on top in the menu of the window’s title bar.</source>
      <translation>У цьому середовищі виберіть «Завжди згори» в меню заголовка вікна.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Save the puzzle</source>
      <translation>Зберегти задачу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Puzzle files</source>
      <translation>Файли задач</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>All files</source>
      <translation>Усі файли</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Saved as “{name}”.</source>
      <translation>Збережено як «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>“{name}” could not be saved: {reason}</source>
      <translation>Не вдалося зберегти «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Search for the game’s name</source>
      <translation>Пошук за назвою гри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Use a screenshot…</source>
      <translation>Зі знімка екрана…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Set it up myself</source>
      <translation>Задати вручну</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Known games</source>
      <translation>Відомі ігри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>My puzzles</source>
      <translation>Мої задачі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>That game is not known yet. Use a screenshot, or set it up yourself.</source>
      <translation>Ця гра поки невідома. Скористайтеся знімком екрана або задайте її вручну.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Press F2 to rename a puzzle, or Delete to remove it.</source>
      <translation>F2 перейменовує задачу, а Delete видаляє її.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>You can also paste or drop a screenshot, a file or a board as text.</source>
      <translation>Можна також вставити чи перетягнути знімок екрана, файл або поле як текст.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Which game is your puzzle from?</source>
      <translation>З якої гри ваша задача?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>None of your puzzles has that name.</source>
      <translation>У вас немає задачі з такою назвою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Every puzzle that you enter is kept here.</source>
      <translation>Тут зберігається кожна введена вами задача.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Delete “{name}” for good?</source>
      <translation>Видалити «{name}» назавжди?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Delete</source>
      <translation>Видалити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/title_bar.py" />
      <source>More</source>
      <translation>Ще</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Set the board as it is in your game now, or paste a screenshot.</source>
      <translation>Виставте поле, як зараз у вашій грі, або вставте знімок екрана.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>It would not move</source>
      <translation>Не рухається</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Searching…</source>
      <translation>Пошук…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Once the board matches your game, choose what happened.</source>
      <translation>Коли поле збіжиться з вашою грою, виберіть, що сталося.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>No single mistake explains this board.</source>
      <translation>Однією помилкою це поле не пояснити.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Just go on from here</source>
      <translation>Продовжити звідси</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>My game looks different</source>
      <translation>У мене інакше</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>What happened</source>
      <translation>Що сталося</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The game went back to its first position.</source>
      <translation>Гра повернулася до початкової позиції.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The colours come in another order.</source>
      <translation>Кольори йдуть в іншому порядку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You missed “{step}”, or pressed it twice.</source>
      <translation>Ви пропустили «{step}» або натиснули двічі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You missed “{step}”.</source>
      <translation>Ви пропустили «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” too few times.</source>
      <translation>Ви натиснули «{step}» замало разів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” too many times.</source>
      <translation>Ви натиснули «{step}» забагато разів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” the wrong way.</source>
      <translation>Ви натиснули «{step}» не в той бік.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You have already got as far as “{step}”.</source>
      <translation>Ви вже дійшли до кроку «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You also pressed “{step}”.</source>
      <translation>Ви натиснули ще й «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Pressing a light changes {reach}.</source>
      <translation>Хід змінює: {reach}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The pressed light does not change.</source>
      <translation>Натиснута лампа не змінюється.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The pressed light changes too.</source>
      <translation>Натиснута лампа теж змінюється.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The edges do not join.</source>
      <translation>Краї не замкнені.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Opposite edges join.</source>
      <translation>Протилежні краї замкнені.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>A light has %n states.</source>
      <translation>
        <numerusform>Лампа має %n стан.</numerusform>
        <numerusform>Лампа має %n стани.</numerusform>
        <numerusform>Лампа має %n станів.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} does not change {lamp}.</source>
      <translation>{switch} не змінює: {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} moves {lamp} the opposite way.</source>
      <translation>Коли рухається {switch}, {lamp} іде в протилежний бік.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} moves {lamp} the same way.</source>
      <translation>Коли рухається {switch}, {lamp} іде в той самий бік.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} also changes {lamp}.</source>
      <translation>{switch} змінює також: {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} changes {lamp} by {count}, going back.</source>
      <translation>{switch} змінює на {count} назад: {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} changes {lamp} by {count}, going forward.</source>
      <translation>{switch} змінює на {count} уперед: {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Clear</source>
      <translation>Очистити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Fill</source>
      <translation>Заповнити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Invert</source>
      <translation>Обернути</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Another like it</source>
      <translation>Ще таку саму</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Your game should now look like this board.</source>
      <translation>Тепер ваша гра має виглядати як це поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>The steps have changed.</source>
      <translation>Кроки змінилися.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>%n presses to go</source>
      <translation>
        <numerusform>Лишився %n хід</numerusform>
        <numerusform>Лишилося %n ходи</numerusform>
        <numerusform>Лишилося %n ходів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Next: {step}. Any order will do. Click here too as you press in your game.</source>
      <translation>Далі: {step}. Порядок довільний. Натиснувши у грі, клацніть і тут.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Keep to this order.</source>
      <translation>Дотримуйтеся цього порядку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Step {number} of {total}</source>
      <translation>Крок {number} із {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/goal_tool.py" />
      <source>Set the board as it must be when the puzzle is solved.</source>
      <translation>Виставте поле таким, яким воно має бути в розв’язаній задачі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/holes_tool.py" />
      <source>Click the board to make a gap. Click a gap to fill it again.</source>
      <translation>Клацніть поле, щоб зробити виріз. Клацніть виріз, щоб заповнити його.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/lights_tool.py" />
      <source>Use my last wiring</source>
      <translation>Минулі з’єднання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/lights_tool.py" />
      <source>Keep going until this board matches your game.</source>
      <translation>Продовжуйте, доки поле не збіжиться з вашою грою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>That reached the goal. If your game is not won, go on recording.</source>
      <translation>Мети досягнуто. Якщо вашу гру не виграно, продовжуйте запис.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>Move {cell} by one hole in your game, then set the pins as they are now. If it is stuck, skip it for now.</source>
      <translation>Зсуньте у грі на один отвір: {cell}. Тоді виставте штифти, як вони стоять зараз. Якщо вона не йде, поки пропустіть її.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>Press {cell} in your game. Then set the lights to match, or paste a screenshot.</source>
      <translation>Натисніть у грі: {cell}. Тоді виставте лампи так само або вставте знімок екрана.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Yes</source>
      <translation>Так</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Wire it</source>
      <translation>З’єднати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Not wired yet</source>
      <translation>Ще немає з’єднань</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Skip the rest</source>
      <translation>Пропустити решту</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>What to check</source>
      <translation>Що перевірити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>This puzzle is too large to search, because the order of the presses matters.</source>
      <translation>Задача завелика для пошуку, бо в ній важливий порядок ходів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>No answer was found.</source>
      <translation>Відповіді не знайдено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>The search was cancelled.</source>
      <translation>Пошук скасовано.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Show the steps</source>
      <translation>Показати кроки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>You are playing this board. Seeing its steps costs a star.</source>
      <translation>Ви граєте це поле. Перегляд кроків коштує зірку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>You are playing this board. Seeing its steps costs a rung.</source>
      <translation>Ви граєте це поле. Перегляд кроків коштує щабель.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Keep drawing, or choose Follow to tick off the presses as you make them.</source>
      <translation>Малюйте далі або відкрийте «Кроки», щоб відмічати зроблені ходи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Follow it</source>
      <translation>До кроків</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Check the board, the goal and what a press changes.</source>
      <translation>Перевірте поле, мету й те, що змінює хід.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>In each plate's row, click the plates that it moves: once for ⇉ With, twice for ⇄ Against.</source>
      <translation>У ряду кожної пластини клацніть ті, які вона рухає: раз — ⇉ Разом, двічі — ⇄ Проти.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click each light that it changes: once for a step forward, twice for a step back.</source>
      <translation>Клацніть кожну лампу, яку змінює цей хід: раз — крок уперед, двічі — крок назад.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click each light that it changes, once per step. Right-click to step back.</source>
      <translation>Клацніть кожну лампу, яку змінює цей хід, по разу на крок. Правий клік — крок назад.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click the lights that it changes.</source>
      <translation>Клацніть лампи, які змінює цей хід.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>{cell} ({number} of {total})</source>
      <translation>{cell} ({number} із {total})</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Everything is wired</source>
      <translation>Усе з’єднано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Choose what to wire</source>
      <translation>Виберіть, що з’єднати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Click anything that can be pressed, and then say what it changes.</source>
      <translation>Клацніть те, що можна натиснути, і вкажіть, що воно змінює.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Skip</source>
      <translation>Пропустити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>It does nothing</source>
      <translation>Не діє</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Delete this switch, or stop this light from being pressed</source>
      <translation>Видалити цей перемикач або заборонити натискати цю лампу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Remove</source>
      <translation>Прибрати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>+ Switch</source>
      <translation>Додати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Add a switch</source>
      <translation>Додати перемикач</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Learn the wiring from what a press does in your game</source>
      <translation>Визначте з’єднання за тим, що робить хід у вашій грі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Record</source>
      <translation>Запис</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/session/guidance.py" />
      <source>One simple method solves every board.</source>
      <translation>Один простий метод розв’язує будь-яке поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/session/guidance.py" />
      <source>Stuck on lights in another game? Solve finds the answer.</source>
      <translation>Застрягли на лампах в іншій грі? Тут знайдеться відповідь.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This board needs no card: one chase from the top always solves it.</source>
      <translation>Цьому полю картка не потрібна: одне переслідування згори завжди його розв’язує.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This board has too many last rows to list. Chase the lights down, and the coach can name the presses for the top row.</source>
      <translation>Це поле має забагато останніх рядів для списку. Зженіть світло вниз, і тренер назве ходи для верхнього ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>For each wrong light in your last row, find its picture and press its rings.</source>
      <translation>Для кожної хибної лампи останнього ряду знайдіть її малюнок і натисніть його кільця.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Find your last row, and press its rings in the top row.</source>
      <translation>Знайдіть свій останній ряд і натисніть його кільця у верхньому.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>If the last row is wrong in column {column}, press in the top row: {presses}.</source>
      <translation>Якщо в останньому ряду хибний стовпець {column}, натисніть у верхньому: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Lit in the last row: {lit}. Press in the top row: {presses}.</source>
      <translation>Світяться в останньому ряду: {lit}. Натисніть у верхньому: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Chase again: row {row}, column {column} is off, so press under it.</source>
      <translation>Переслідуйте знову: у ряду {row}, стовпці {column} лампа вимкнена, натисніть під нею.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Row {row}, column {column} is off, so press under it to switch it on.</source>
      <translation>У ряду {row}, стовпці {column} лампа вимкнена: натисніть під нею, щоб увімкнути.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Chase again: row {row}, column {column} is on, so press under it.</source>
      <translation>Переслідуйте знову: у ряду {row}, стовпці {column} лампа увімкнена, натисніть під нею.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Row {row}, column {column} is on, so press under it to switch it off.</source>
      <translation>У ряду {row}, стовпці {column} лампа увімкнена: натисніть під нею, щоб вимкнути.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The top row needs one more press, in column {column}.</source>
      <translation>У верхньому ряду потрібен ще один хід, у стовпці {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The top row needs %n more presses. Next is column {column}.</source>
      <translation>
        <numerusform>У верхньому ряду потрібен ще %n хід. Далі стовпець {column}.</numerusform>
        <numerusform>У верхньому ряду потрібно ще %n ходи. Далі стовпець {column}.</numerusform>
        <numerusform>У верхньому ряду потрібно ще %n ходів. Далі стовпець {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>A single row has nothing to chase. Press column {column}.</source>
      <translation>В одному ряду нічого переслідувати. Натисніть стовпець {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This last row needs %n presses in the top row. Start with column {column}.</source>
      <translation>
        <numerusform>Цей останній ряд потребує %n ходу у верхньому. Почніть зі стовпця {column}.</numerusform>
        <numerusform>Цей останній ряд потребує %n ходів у верхньому. Почніть зі стовпця {column}.</numerusform>
        <numerusform>Цей останній ряд потребує %n ходів у верхньому. Почніть зі стовпця {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>{others} and {last}</source>
      <translation>{others} і {last}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Only the last row is left. Press in the top row: {presses}.</source>
      <translation>Лишився тільки останній ряд. Натисніть у верхньому: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The last row matches the framed picture, so press columns {columns} in the top row.</source>
      <translation>Останній ряд — як на малюнку в рамці: натисніть стовпці {columns} у верхньому ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The last row matches the framed picture, so press column {column} in the top row.</source>
      <translation>Останній ряд — як на малюнку в рамці: натисніть стовпець {column} у верхньому ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>There is nothing to undo.</source>
      <translation>Немає чого скасовувати.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Undo</source>
      <translation>Скасувати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>There is nothing to redo.</source>
      <translation>Немає чого повторювати.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Redo</source>
      <translation>Повторити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Copy daily result</source>
      <translation>Копіювати результат дня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/i18n.py" />
      <source>d MMMM</source>
      <translation>d MMMM</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>5×5. A press flips a plus shape.</source>
      <translation>5×5. Хід перемикає лампи плюсом.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Mini</source>
      <translation>Міні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>4×4. Opposite edges are neighbours.</source>
      <translation>4×4. Протилежні краї — сусіди.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Deluxe</source>
      <translation>Делюкс</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>6×6. Every board can be solved.</source>
      <translation>6×6. Кожне поле має розв’язок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Deluxe X</source>
      <translation>Делюкс X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>6×6. A press flips an X.</source>
      <translation>6×6. Хід перемикає X.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Three states</source>
      <translation>Три стани</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lights go yellow, pink, then off.</source>
      <translation>Жовта, рожева, потім вимкнена.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Knight</source>
      <translation>Кінь</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Flips lights a chess knight’s move away. Switch them all on.</source>
      <translation>Перемикає лампи ходом шахового коня. Увімкніть усі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Merlin</source>
      <translation>Мерлін</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Corners, edges and centre flip differently. Switch on all but the centre.</source>
      <translation>Кути, краї й центр діють по-різному. Увімкніть усе, крім центру.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Hexagon</source>
      <translation>Стільник</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>A press flips a light and the six around it.</source>
      <translation>Хід перемикає лампу та шість довкола неї.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Cube</source>
      <translation>Куб</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Six faces, in two views. A press reaches over the edges.</source>
      <translation>Шість граней із двох боків. Хід сягає через ребра.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Four colours</source>
      <translation>Чотири кольори</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lights go yellow, pink, green, then off.</source>
      <translation>Лампи стають жовтими, рожевими, зеленими й гаснуть.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lit only</source>
      <translation>Лише увімкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>5×5. Only a light that is on can be pressed.</source>
      <translation>5×5. Натиснути можна лише увімкнену лампу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Plus</source>
      <translation>Плюс</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>X</source>
      <translation>X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Square</source>
      <translation>Квадрат</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Irregular</source>
      <translation>Довільна форма</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row and column</source>
      <translation>Ряд і стовпець</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row</source>
      <translation>Ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Circle</source>
      <translation>Коло</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All off</source>
      <translation>Усі вимкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All on</source>
      <translation>Усі увімкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All the same</source>
      <translation>Усі однакові</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All: {state}</source>
      <translation>Кожна: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its neighbours</source>
      <translation>сусідні лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its diagonal neighbours</source>
      <translation>сусідні навскіс</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>all eight around it</source>
      <translation>усі вісім довкола</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its row and column</source>
      <translation>ряд і стовпець</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>a knight’s move away</source>
      <translation>лампи за хід коня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>as in Merlin</source>
      <translation>як у Мерліні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>what you wire to it</source>
      <translation>те, що ви з’єднаєте</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>%n states</source>
      <translation>
        <numerusform>%n стан</numerusform>
        <numerusform>%n стани</numerusform>
        <numerusform>%n станів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>edges joined</source>
      <translation>краї замкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>neighbours only</source>
      <translation>лише сусідні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>three states</source>
      <translation>три стани</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>four states</source>
      <translation>чотири стани</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>five states</source>
      <translation>п’ять станів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>six states</source>
      <translation>шість станів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>seven states</source>
      <translation>сім станів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>eight states</source>
      <translation>вісім станів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>nine states</source>
      <translation>дев’ять станів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>{side}×{side} Cube</source>
      <translation>Куб {side}×{side}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row of {count}</source>
      <translation>Ряд із {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Circle of {count}</source>
      <translation>Коло з {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Hexagon of {count}</source>
      <translation>Стільник із {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Make all the lights the same colour.</source>
      <translation>Зробіть усі лампи одного кольору.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until the lights match the goal.</source>
      <translation>Натискайте перемикачі, доки лампи не збіжаться з метою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights until the board matches the goal.</source>
      <translation>Натискайте лампи, доки поле не збіжиться з метою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until all the lights are off.</source>
      <translation>Натискайте перемикачі, щоб вимкнути всі лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights to switch them all off.</source>
      <translation>Натискайте лампи, щоб вимкнути всі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until all the lights are on.</source>
      <translation>Натискайте перемикачі, щоб увімкнути всі лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights to switch them all on.</source>
      <translation>Натискайте лампи, щоб увімкнути всі.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>%n stars of 3</source>
      <translation>
        <numerusform>%n зірка з 3</numerusform>
        <numerusform>%n зірки з 3</numerusform>
        <numerusform>%n зірок із 3</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>With</source>
      <translation>Разом</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Against</source>
      <translation>Проти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>No link</source>
      <translation>Не з’єднано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>To move a pin left or right, click on that side of it or use the arrow keys.</source>
      <translation>Щоб зсунути штифт ліворуч чи праворуч, клацніть із того боку від нього або натисніть стрілку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>To press in reverse, right-click, touch and hold, or use Shift+Space.</source>
      <translation>Зворотний хід: правий клік, довгий дотик або Shift+Пробіл.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>First lights</source>
      <translation>Перші вогні</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Each press flips lights in the shape of a plus. Find the pluses, and switch them all off.</source>
      <translation>Кожен хід перемикає лампи у формі плюса. Знайдіть плюси й вимкніть їх усі.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Every board is a handful of pluses, and now you see them.</source>
      <translation>Кожне поле — це жменька плюсів, і тепер ви їх бачите.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Spark</source>
      <translation>Іскра</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Podium</source>
      <translation>П’єдестал</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Two corners</source>
      <translation>Два кути</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Gem</source>
      <translation>Самоцвіт</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Candlestick</source>
      <translation>Свічник</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Three bars</source>
      <translation>Три смуги</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Tent</source>
      <translation>Намет</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Rocket</source>
      <translation>Ракета</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bathtub</source>
      <translation>Ванна</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Compass</source>
      <translation>Компас</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bell</source>
      <translation>Дзвін</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Archway</source>
      <translation>Арка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Overlaps</source>
      <translation>Накладання</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Where two pluses overlap, they cancel. A light that is off may need a press.</source>
      <translation>Де два плюси накладаються, вони гасять один одного. Часом треба натиснути й вимкнену лампу.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Sometimes you must switch lights on to get them all off.</source>
      <translation>Часом лампи треба ввімкнути, щоб потім вимкнути всі.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Wreath</source>
      <translation>Вінок</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Pyramid</source>
      <translation>Піраміда</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Cat</source>
      <translation>Кіт</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Target</source>
      <translation>Мішень</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Invader</source>
      <translation>Прибулець</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Mushroom</source>
      <translation>Гриб</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Lantern</source>
      <translation>Ліхтар</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Steamer</source>
      <translation>Пароплав</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Hourglass</source>
      <translation>Клепсидра</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Letter D</source>
      <translation>Літера D</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Rabbit</source>
      <translation>Кролик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Eight</source>
      <translation>Вісімка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>The chase</source>
      <translation>Переслідування</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Press under each light that is on, row by row. Your presses in the top row decide the rest.</source>
      <translation>Натискайте під кожною увімкненою лампою, ряд за рядом. Ходи у верхньому ряду визначають решту.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Get the top row right, and the rest falls like dominoes.</source>
      <translation>Зробіть правильні ходи у верхньому ряду, і решта впаде, як доміно.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>North-east</source>
      <translation>Північний схід</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Diamond</source>
      <translation>Ромб</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Butterfly</source>
      <translation>Метелик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Letter G</source>
      <translation>Літера G</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Aeroplane</source>
      <translation>Літак</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Skull</source>
      <translation>Череп</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>One</source>
      <translation>Одиниця</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Duck</source>
      <translation>Качка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>House</source>
      <translation>Хата</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Three</source>
      <translation>Трійка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Padlock</source>
      <translation>Замок</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Anchor</source>
      <translation>Якір</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>No repeats</source>
      <translation>Без повторів</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Two presses on one light cancel out. Solve the board, then restart and leave out the repeats.</source>
      <translation>Два ходи на одній лампі скасовуються. Розв’яжіть поле, тоді почніть спочатку й обійдіться без повторів.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>The order never mattered, only which lights you pressed.</source>
      <translation>Порядок не має значення — лише те, які лампи ви натиснули.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter S</source>
      <translation>Літера S</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Arrow</source>
      <translation>Стріла</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Castle</source>
      <translation>Фортеця</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Cactus</source>
      <translation>Кактус</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Sailing boat</source>
      <translation>Вітрильник</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter H</source>
      <translation>Літера H</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Ghost</source>
      <translation>Привид</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Lone star</source>
      <translation>Самотня зірка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Crown</source>
      <translation>Корона</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Dog</source>
      <translation>Пес</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter N</source>
      <translation>Літера N</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Goblet</source>
      <translation>Келих</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>The shortest way</source>
      <translation>Найкоротший шлях</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Each of these boards has four solutions. The third star is for a shortest one.</source>
      <translation>Кожне з цих полів має чотири розв’язки. Третя зірка — за найкоротший.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>No classic board needs more than 15 presses. Now for other shapes.</source>
      <translation>Будь-якому класичному полю досить 15 ходів. Далі — інші форми.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Crescent</source>
      <translation>Півмісяць</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Heart</source>
      <translation>Серце</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Fish</source>
      <translation>Риба</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Per cent</source>
      <translation>Відсоток</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Chequerboard</source>
      <translation>Шахівниця</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Letter Y</source>
      <translation>Літера Y</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Stick figure</source>
      <translation>Чоловічок</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Ring</source>
      <translation>Кільце</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Face</source>
      <translation>Обличчя</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Oak</source>
      <translation>Дуб</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Bow tie</source>
      <translation>Бантик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Every light</source>
      <translation>Усі лампи</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Small boards</source>
      <translation>Малі поля</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>With so little room, an edge cuts nearly every plus short.</source>
      <translation>Місця так мало, що край обрізає майже кожен плюс.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nine lights can take nine presses. Small is not the same as easy.</source>
      <translation>На дев’ять ламп може піти дев’ять ходів. Мале не означає легке.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nook</source>
      <translation>Куточок</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Domino</source>
      <translation>Доміно</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pinwheel</source>
      <translation>Вітрячок</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Each light needs to change just once.</source>
      <translation>Кожна лампа має змінитися лише раз.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pip</source>
      <translation>Зернятко</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>One light can take several presses. Keep the board symmetric.</source>
      <translation>На одну лампу може піти кілька ходів. Зберігайте симетрію.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Rails</source>
      <translation>Рейки</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>On 4×4, one chase from the top is always enough.</source>
      <translation>На полі 4×4 завжди досить одного переслідування згори.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Dice</source>
      <translation>Гральний кубик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Islands</source>
      <translation>Острови</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>These boards have gaps, and a press never reaches across one.</source>
      <translation>У цих полях є вирізи, і хід через них не сягає.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>A gap works just like the edge of the board.</source>
      <translation>Виріз діє так само, як край поля.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Lagoon</source>
      <translation>Лагуна</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whale</source>
      <translation>Кит</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Old key</source>
      <translation>Старий ключ</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Start at the narrow end, where you have the fewest choices.</source>
      <translation>Почніть із вузького кінця, де варіантів найменше.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Atoll</source>
      <translation>Атол</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Look at the lights around the gap in the middle.</source>
      <translation>Погляньте на лампи довкола вирізу в центрі.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Fir tree</source>
      <translation>Ялинка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Only two presses can reach each tip.</source>
      <translation>До кожного кінчика сягають лише два ходи.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Valentine</source>
      <translation>Валентинка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whatever you press on the left, press on the right too.</source>
      <translation>Що натискаєте ліворуч, те натискайте й праворуч.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Round the world</source>
      <translation>Навколо світу</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The edges are joined: a press on one side reaches round to the other.</source>
      <translation>Краї замкнені: хід з одного боку сягає протилежного.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>When the edges are joined, every light has four neighbours.</source>
      <translation>Коли краї замкнені, кожна лампа має чотирьох сусідів.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Far corners</source>
      <translation>Далекі кути</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Necklace</source>
      <translation>Намисто</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The ends of this row are joined. Each press flips three lights.</source>
      <translation>Кінці цього ряду замкнені. Кожен хід перемикає три лампи.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Swiss flag</source>
      <translation>Швейцарський прапор</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Echo</source>
      <translation>Луна</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Press the light, then each one that it switched on.</source>
      <translation>Натисніть лампу, а тоді кожну, яку вона ввімкнула.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five knights</source>
      <translation>П’ять коней</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five pluses cover this board exactly. They are a chess knight’s move apart.</source>
      <translation>П’ять плюсів точно вкривають це поле. Між ними — хід шахового коня.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Porthole</source>
      <translation>Ілюмінатор</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Honeycomb</source>
      <translation>Стільники</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Each light has six neighbours, so a press flips a whole flower.</source>
      <translation>Кожна лампа має шість сусідів, тож хід перемикає цілу квітку.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>The hive is dark, and the bees are asleep.</source>
      <translation>У вулику темно, бджоли сплять.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Daisy</source>
      <translation>Ромашка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Sail</source>
      <translation>Вітрило</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Find three flowers, each cut short by an edge.</source>
      <translation>Знайдіть три квітки, кожну з яких обрізає край.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Halo</source>
      <translation>Ореол</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Snowflake</source>
      <translation>Сніжинка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Bull</source>
      <translation>Бик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Whatever you press, do it on all three sides.</source>
      <translation>Хай що натискаєте, робіть це з усіх трьох боків.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Queen bee</source>
      <translation>Бджолина матка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Press the middle light, then work outwards, six presses at a time.</source>
      <translation>Натисніть центральну лампу й рухайтеся назовні, по шість ходів за раз.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Searchlights</source>
      <translation>Прожектори</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>A press flips its whole row and its whole column.</source>
      <translation>Хід перемикає весь свій ряд і весь стовпець.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>If you can flip one light alone, you can clear any board.</source>
      <translation>Зумієте перемкнути лише одну лампу — погасите будь-яке поле.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Crossroads</source>
      <translation>Перехрестя</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Goalposts</source>
      <translation>Ворота</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two presses in one row leave that row as it was.</source>
      <translation>Два ходи в одному ряду лишають цей ряд без змін.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Tent pegs</source>
      <translation>Кілочки</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Needle</source>
      <translation>Голка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Which presses reach this light? Try them all.</source>
      <translation>Які ходи сягають цієї лампи? Спробуйте їх усі.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Bagel</source>
      <translation>Бублик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Footprints</source>
      <translation>Сліди</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Solve each light as you did in Needle. Leave out the repeats.</source>
      <translation>Вимикайте кожну лампу, як у задачі «Голка». Повтори пропускайте.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A third colour</source>
      <translation>Третій колір</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A light turns yellow, then pink, then off. Some need two presses.</source>
      <translation>Лампа стає жовтою, тоді рожевою, тоді гасне. Декотрим треба два ходи.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Here it takes three presses to change nothing.</source>
      <translation>Тут, щоб нічого не змінити, треба три ходи.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Buttercup</source>
      <translation>Жовтець</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Traffic lights</source>
      <translation>Світлофор</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Tulip</source>
      <translation>Тюльпан</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Poppy</source>
      <translation>Мак</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A pink light must change once to go off, and a yellow one twice.</source>
      <translation>Щоб згаснути, рожева лампа має змінитися раз, а жовта — двічі.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Picture frame</source>
      <translation>Рамка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pennant</source>
      <translation>Вимпел</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Chasing still works: press once under pink, twice under yellow.</source>
      <translation>Переслідування діє й тут: один хід під рожевою, два під жовтою.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>All alike</source>
      <translation>Усі однакові</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>There are four colours, and the goal is to make every light the same. Any colour will do.</source>
      <translation>Тут чотири кольори, а мета — зробити всі лампи однаковими. Колір будь-який.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Choosing the colour is half the puzzle.</source>
      <translation>Вибрати колір — це пів задачі.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Clover</source>
      <translation>Конюшина</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Tricolour</source>
      <translation>Триколор</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Rainbow</source>
      <translation>Веселка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bullseye</source>
      <translation>Яблучко</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bracelet</source>
      <translation>Браслет</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Watermelon</source>
      <translation>Кавун</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Switchboard</source>
      <translation>Щиток</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Press the switches to turn the lights off. Point at a switch to see which lights it flips.</source>
      <translation>Вимкніть лампи перемикачами. Наведіть на перемикач, щоб побачити його лампи.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A light with only one switch is the place to start.</source>
      <translation>Починати варто з лампи, що має лише один перемикач.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Fuse box</source>
      <translation>Запобіжники</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Corridor</source>
      <translation>Коридор</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch reaches one light further than the one before.</source>
      <translation>Кожен перемикач сягає на лампу далі, ніж попередній.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Tartan</source>
      <translation>Шотландка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A to D flip the rows, and E to H the columns.</source>
      <translation>Від A до D перемикають ряди, від E до H — стовпці.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Stencils</source>
      <translation>Трафарети</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a shape. Try it, and undo: that costs nothing.</source>
      <translation>Кожен перемикач змінює фігуру з ламп. Спробуйте і скасуйте: це нічого не коштує.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Three in a row</source>
      <translation>Хрестики-нулики</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a winning line: a row, a column or a diagonal.</source>
      <translation>Кожен перемикач змінює виграшну лінію: ряд, стовпець або діагональ.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Courtyard</source>
      <translation>Подвір’я</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a 2×2 block. Only one of them reaches each corner.</source>
      <translation>Кожен перемикач змінює квадрат 2×2. До кожного кута сягає лише один.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Clockwork</source>
      <translation>Механізми</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>These lights are wired together. Point at one to see what it changes, and switch them all off.</source>
      <translation>Ці лампи з’єднані. Наведіть на будь-яку, щоб побачити, що вона змінює, і вимкніть усі.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Follow the wires to their source, and the machine stops.</source>
      <translation>Пройдіть дротами до джерела, і машина зупиниться.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Cascade</source>
      <translation>Каскад</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and all those to its right.</source>
      <translation>Кожна лампа перемикає себе й усі праворуч.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Spokes</source>
      <translation>Спиці</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two across the circle.</source>
      <translation>Кожна лампа перемикає себе й дві з протилежного боку кола.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Snail</source>
      <translation>Равлик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the next two on a clockwise spiral.</source>
      <translation>Кожна лампа перемикає себе й дві наступні на спіралі за годинниковою стрілкою.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Orrery</source>
      <translation>Планетарій</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>The middle light changes them all. Any other changes itself and the next one clockwise.</source>
      <translation>Центральна лампа змінює всі. Кожна інша — себе й наступну за годинниковою стрілкою.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Gears</source>
      <translation>Шестерні</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light changes itself by one step, and the next light by two.</source>
      <translation>Кожна лампа змінює себе на один крок, а наступну — на два.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Waterfall</source>
      <translation>Водоспад</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two below it.</source>
      <translation>Кожна лампа перемикає себе й дві під нею.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>The cube</source>
      <translation>Куб</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>You see one cube from two corners. A press reaches over every edge, and edges of one colour are the same edge.</source>
      <translation>Це один куб, вигляд із двох кутів. Хід сягає через кожне ребро, а ребра одного кольору — це одне ребро.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>All six faces are off, and the journey ends here. Good night.</source>
      <translation>Усі шість граней згасли, і подорож завершено. На добраніч.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Over the top</source>
      <translation>Через верх</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Horizon</source>
      <translation>Обрій</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Gift wrap</source>
      <translation>Подарунок</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Sugar lump</source>
      <translation>Грудка цукру</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>On so small a cube, every light is at a corner.</source>
      <translation>На такому малому кубі кожна лампа стоїть у куті.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Rivets</source>
      <translation>Заклепки</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Lighthouse</source>
      <translation>Маяк</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Exponential Idle: arrow puzzle, easy</source>
      <translation>Exponential Idle: стрілки, легко</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Enter the arrow or the number on each tile.</source>
      <translation>Введіть стрілку або число з кожної плитки.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Exponential Idle: arrow puzzle, expert</source>
      <translation>Exponential Idle: стрілки, експерт</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Enter the number on each tile, column by column from the left, and each column from the top.</source>
      <translation>Введіть число з кожної плитки: стовпці зліва направо, у стовпці згори вниз.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-hard.toml" />
      <source>Exponential Idle: arrow puzzle, hard</source>
      <translation>Exponential Idle: стрілки, важко</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-medium.toml" />
      <source>Exponential Idle: arrow puzzle, medium</source>
      <translation>Exponential Idle: стрілки, середньо</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Dungeons &amp; Dragons Online: Monastery of the Scorpion</source>
      <translation>Dungeons &amp; Dragons Online: Monastery of the Scorpion</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Mark the gaps in the floor, then enter which tiles are on.</source>
      <translation>Позначте вирізи в підлозі, тоді вкажіть, які плитки увімкнені.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Enter which lights are on, as you see them now.</source>
      <translation>Вкажіть, які лампи зараз увімкнені.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud, circle</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud, коло</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Enter which lights are on, going round the circle.</source>
      <translation>Вкажіть, які лампи увімкнені, рухаючись по колу.</translation>
    </message>
    <message>
      <location filename="../../resources/games/deemo-candles.toml" />
      <source>Deemo II: candles</source>
      <translation>Deemo II: свічки</translation>
    </message>
    <message>
      <location filename="../../resources/games/flip.toml" />
      <source>Simon Tatham's Flip: crosses</source>
      <translation>Flip Саймона Тетема: хрести</translation>
    </message>
    <message>
      <location filename="../../resources/games/flip.toml" />
      <source>Enter which squares are white. For a board of the Random type, paste its game ID instead.</source>
      <translation>Вкажіть, які квадрати білі. Для поля типу Random натомість вставте його ID гри.</translation>
    </message>
    <message>
      <location filename="../../resources/games/forewarned.toml" />
      <source>Forewarned: Ushabti floor</source>
      <translation>Forewarned: підлога з ушебті</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Genshin Impact: turning cubes</source>
      <translation>Genshin Impact: обертові куби</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Enter which way each cube faces, and which cubes turn when you strike each one.</source>
      <translation>Вкажіть, куди повернуто кожен куб і які куби обертаються від удару по кожному.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Genshin Impact: petal cubes</source>
      <translation>Genshin Impact: куби з пелюстками</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Enter how many petals glow on each cube, in the order in which the cubes stand.</source>
      <translation>Вкажіть, скільки пелюсток світиться на кожному кубі, у тому порядку, в якому стоять куби.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-torches.toml" />
      <source>Genshin Impact: Tianqiu Valley torches</source>
      <translation>Genshin Impact: смолоскипи долини Тяньцю</translation>
    </message>
    <message>
      <location filename="../../resources/games/glimmer-and-gloom.toml" />
      <source>Flight Rising: Glimmer &amp; Gloom</source>
      <translation>Flight Rising: Glimmer &amp; Gloom</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Gothic 1 Remake: lockpicking</source>
      <translation>Gothic 1 Remake: злам замків</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Enter each pin's hole, counted from the left, and then which plates move together. Plate 1 is the front one, at the bottom.</source>
      <translation>Вкажіть отвір кожного штифта, рахуючи зліва, а тоді — які пластини рухаються разом. Пластина 1 — передня, унизу.</translation>
    </message>
    <message>
      <location filename="../../resources/games/gumballs.toml" />
      <source>Gumballs &amp; Dungeons: Weird Lab</source>
      <translation>Gumballs &amp; Dungeons: Weird Lab</translation>
    </message>
    <message>
      <location filename="../../resources/games/hammerwatch.toml" />
      <source>Heroes of Hammerwatch</source>
      <translation>Heroes of Hammerwatch</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Hypixel SkyBlock: same-colour terminal</source>
      <translation>Hypixel SkyBlock: термінал одного кольору</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Enter the colour of each tile.</source>
      <translation>Введіть колір кожної плитки.</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Forward is a left click, and back is a right click.</source>
      <translation>Уперед — лівий клік, назад — правий.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Pathfinder: Kingmaker: statues</source>
      <translation>Pathfinder: Kingmaker: статуї</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Enter whether each sword is up or down.</source>
      <translation>Вкажіть, піднято чи опущено кожен меч.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>The room with four statues comes first, from left to right. All up opens one door, and all down another.</source>
      <translation>Спершу йде кімната з чотирма статуями, зліва направо. Усі мечі піднято — відчинено одні двері, усі опущено — інші.</translation>
    </message>
    <message>
      <location filename="../../resources/games/lights-off.toml" />
      <source>GNOME Lights Off</source>
      <translation>GNOME Lights Off</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-amascut.toml" />
      <source>Old School RuneScape: Tombs of Amascut</source>
      <translation>Old School RuneScape: Tombs of Amascut</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Old School RuneScape: light box</source>
      <translation>Old School RuneScape: light box</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Enter which lights are on, and which of them each of the switches A to H changes.</source>
      <translation>Вкажіть, які лампи увімкнені та які лампи змінює кожен перемикач від A до H.</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Pilot Brothers: the refrigerator</source>
      <translation>Брати Пілоти: холодильник</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Enter whether each handle is open or closed.</source>
      <translation>Вкажіть, відкрита чи закрита кожна ручка.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-lockbox.toml" />
      <source>RuneScape: lockbox</source>
      <translation>RuneScape: lockbox</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-lockbox.toml" />
      <source>Enter whether each tile shows the sword, the bow or the mage.</source>
      <translation>Вкажіть, що на кожній плитці: меч, лук чи маг.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-tiles.toml" />
      <source>RuneScape: Dungeoneering tiles</source>
      <translation>RuneScape: плитки в Dungeoneering</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Shooting Stars</source>
      <translation>Shooting Stars</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Enter where the stars are, and leave the other places as black holes.</source>
      <translation>Вкажіть, де зірки, а решту місць лишіть чорними дірами.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Sonic Frontiers: A Grave Mystery</source>
      <translation>Sonic Frontiers: A Grave Mystery</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Enter how many clockwise turns each stone is past its goal. Stone 1 also moves 2; 2 moves 4; 3 moves 1 and 2; 4 moves 3.</source>
      <translation>Вкажіть, на скільки кроків уперед кожен камінь від мети. 1 рухає і 2; 2 — 4; 3 — 1 і 2; 4 — 3.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Forward is clockwise.</source>
      <translation>Уперед — за годинником.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Honkai: Star Rail: navigation compass</source>
      <translation>Honkai: Star Rail: навігаційний компас</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Enter where each ring points, and how far each control turns it.</source>
      <translation>Вкажіть напрям кілець і наскільки їх повертає кожна кнопка.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>The rings are outer, middle and inner, in that order. Each step turns a ring clockwise.</source>
      <translation>Порядок: зовнішнє, середнє, внутрішнє. Крок — за годинником.</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Link's Awakening: Color Dungeon</source>
      <translation>Link's Awakening: Color Dungeon</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Enter the colour of each statue.</source>
      <translation>Введіть колір кожної статуї.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Yellow is on and blue is off. Switch every light off, in as few presses as you can. A press flips a light and its neighbours above, below, left and right.</source>
      <translation>Жовта лампа увімкнена, синя — вимкнена. Вимкніть усі лампи за якомога менше ходів. Хід перемикає лампу та її сусідів згори, знизу, ліворуч і праворуч.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Levels and stars</source>
      <translation>Рівні та зірки</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Minimum is the fewest presses that win from the start. It is {easy} on Easy, {medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels start with more lights on. Random deals any board that can be solved.</source>
      <translation>Мінімум — це найменша кількість ходів до перемоги від початку. На рівні «Легко» це {easy}, «Помірно» — {medium}, «Важко» — {hard}, «Експерт» — {expert}, і що важчий рівень, то більше ламп світиться. «Навгад» дає будь-яке поле, що має розв’язок.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>A win earns up to three stars: one for solving, one for using no help and one for reaching the minimum. All three make a perfect game.</source>
      <translation>Перемога дає до трьох зірок: за розв’язання, за гру без допомоги й за досягнення мінімуму. Усі три разом — це ідеальна гра.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Your best on a level is the fewest presses, and time breaks a tie. Time runs only while the board is in view, and it keeps running after Restart.</source>
      <translation>Рекорд рівня — це найменша кількість ходів, а за рівності вирішує час. Час іде, лише поки поле на виду, і «Почати спочатку» його не скидає.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Hints</source>
      <translation>Підказки</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Hint puts a ring on a light to press. The arrow beside Hint offers Coach and Show solution. All three count as help, even after Restart or Undo. A win with help sets no best time, and ranks below any win without help. A game that “Play it out” finishes earns nothing.</source>
      <translation>«Підказка» ставить кільце на лампу, яку треба натиснути. Стрілка поруч із нею відкриває пункти «Тренер» і «Показати розв’язок». Усі три вважаються допомогою, навіть після «Почати спочатку» чи «Скасувати». Перемога з допомогою не дає рекорду часу й цінується нижче за будь-яку перемогу без допомоги. Гра, завершена кнопкою «Дограти», не дає нічого.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Once you have won a journey puzzle, you can open it again for a try without help.</source>
      <translation>Вигравши задачу подорожі, її можна відкрити знову й спробувати без допомоги.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Ways to play</source>
      <translation>Режими гри</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Play new boards at five levels, or try other games such as Lit only, where order matters. In Sprint you solve as many boards as you can in three minutes, and a perfect game adds {count} seconds.</source>
      <translation>Розв’язуйте нові поля п’яти рівнів або спробуйте інші ігри, як-от «Лише увімкнені», де важливий порядок. У «Спринті» треба розв’язати якнайбільше полів за три хвилини, а ідеальна гра додає {count} с.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>In Climb you get one try at each board. Win in the fewest presses to go up a rung. You go down a rung if you take more presses, give up, or use Undo, Restart or help.</source>
      <translation>У «Драбині» на кожне поле є одна спроба. Виграйте за мінімум ходів, щоб піднятися на щабель. Ви спуститеся на щабель, якщо зробите більше ходів, здастеся, скасуєте хід, почнете спочатку або візьмете допомогу.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Each chapter of puzzles teaches one idea. You can play them in any order.</source>
      <translation>Кожен розділ задач навчає однієї ідеї. Проходити їх можна в будь-якому порядку.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>There is a new board every day, the same for everyone. You can play any past day, but only a game begun on its own day counts for the streak.</source>
      <translation>Щодня є нове поле, однакове для всіх. Можна зіграти за будь-який минулий день, але в серію йде лише гра, почата у свій день.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Short lessons take you from your first press to the shortest solution.</source>
      <translation>Короткі уроки ведуть від першого ходу до найкоротшого розв’язку.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Choose a known game, paste a screenshot or set up any puzzle, and follow the answer. My puzzles keeps each one.</source>
      <translation>Виберіть відому гру, вставте знімок екрана або задайте будь-яку задачу й виконайте кроки. Кожна лишається в «Моїх задачах».</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>All that matters is how often a light is flipped. An odd number of flips changes it, and an even number leaves it as it was. So you can make your presses in any order.</source>
      <translation>Важить лише те, скільки разів лампу перемкнули. Непарна кількість перемикань змінює її, а парна лишає як була. Тож ходи можна робити в будь-якому порядку.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>For the same reason, pressing a light twice is as good as never pressing it. A solution is just a set of lights to press once each.</source>
      <translation>З тієї ж причини натиснути лампу двічі — те саме, що не натискати зовсім. Розв’язок — це просто набір ламп, які треба натиснути по одному разу.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Why only one board in four can be solved</source>
      <translation>Чому лише одне поле з чотирьох має розв’язок</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Every press flips an even number of the ringed lights in each picture below. On a solved board none of them is on. So a board can be solved only if, in each picture, an even number of the ringed lights are on. Each picture rules out half of the boards.</source>
      <translation>На кожному малюнку нижче будь-який хід перемикає парну кількість ламп із кільцями. На розв’язаному полі всі вони вимкнені. Отже, поле має розв’язок, лише якщо на кожному малюнку увімкнено парну кількість ламп із кільцями. Кожен малюнок відкидає половину полів.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>A quiet pattern is a set of presses that together change nothing. Each picture above shows one. The game gives you only boards that can be solved.</source>
      <translation>Тихий візерунок — це набір ходів, які разом нічого не змінюють. На кожному малюнку вище показано такий візерунок. Гра дає лише поля, що мають розв’язок.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Chasing means clearing the rows from the top down, and it solves every classic board. Press under each light that is on in the top row. Do the same for rows 2, 3 and 4. Now only the last row can have lights on.</source>
      <translation>Переслідування — це гасіння рядів згори вниз, і воно розв’язує будь-яке класичне поле. Натисніть під кожною увімкненою лампою верхнього ряду. Зробіть те саме для рядів 2, 3 і 4. Тепер увімкнені лампи можуть бути лише в останньому ряду.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Find your last row below and press its rings in the top row. Then chase the lights down once more, and they all go off.</source>
      <translation>Знайдіть нижче свій останній ряд і натисніть його кільця у верхньому ряду. Тоді ще раз зженіть світло вниз, і всі лампи згаснуть.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Using Notes costs no star. While it is open, each press makes or erases a mark, and so does a right click. Solve the board by chasing, restart, then lay each quiet pattern over your marks. Whichever leaves the fewest marks gives a shortest solution.</source>
      <translation>«Нотатки» не коштують зірки. Поки вони відкриті, кожен хід ставить або стирає позначку, як і правий клік. Розв’яжіть поле переслідуванням, почніть спочатку й накладіть на позначки кожен тихий візерунок. Той, що лишить найменше позначок, дає найкоротший розв’язок.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>To see the pictures of the last rows while you play, open Notes and choose Last rows.</source>
      <translation>Щоб бачити малюнки останніх рядів під час гри, відкрийте «Нотатки» й виберіть пункт «Картка».</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Questions</source>
      <translation>Запитання</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>I am stuck. What now?</source>
      <translation>Не виходить. Що робити?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Open the arrow beside Hint, and choose Coach. It talks you through your own board.</source>
      <translation>Натисніть стрілку біля кнопки «Підказка» й виберіть пункт «Тренер». Він проведе вас вашим полем крок за кроком.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Why does chasing take more presses than the minimum?</source>
      <translation>Чому переслідування потребує більше ходів, ніж мінімум?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>It presses some lights twice, and it may not find the shortest of a board’s four solutions. After a win, Review shows the wasted presses, and the last lesson lets you practise.</source>
      <translation>Під час переслідування деякі лампи натискаються двічі, а з чотирьох розв’язків поля може знайтися не найкоротший. Після перемоги «Розбір» показує зайві ходи, а в останньому уроці можна потренуватися.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>I left a game by mistake. Is it lost?</source>
      <translation>Гру покинуто випадково. Вона зникла?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>No. Choose Undo at once, or choose “Back to the game I left” in the Game menu.</source>
      <translation>Ні. Одразу виберіть «Скасувати» або пункт «Повернутися до покинутої гри» в меню «Гра».</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>What is stored</source>
      <translation>Що зберігається</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Your scores, progress, preferences and half-played games are saved after every press, on this computer. Nothing is sent anywhere.</source>
      <translation>Ваші рекорди, поступ, налаштування й недограні ігри зберігаються після кожного ходу на цьому комп’ютері. Нічого нікуди не надсилається.</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Everywhere</source>
      <translation>Усюди</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Go to the next control</source>
      <translation>До наступного елемента</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Go back, or hide the help</source>
      <translation>Повернутися або сховати допомогу</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>On a board</source>
      <translation>На полі</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move over the board</source>
      <translation>Рух полем</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Arrow keys</source>
      <translation>Стрілки</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Press a light</source>
      <translation>Натиснути лампу</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Space or Enter</source>
      <translation>Пробіл або Enter</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Make or erase a mark</source>
      <translation>Поставити або стерти позначку</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Press in reverse, where presses go both ways</source>
      <translation>Зворотний хід, якщо ходи йдуть в обидва боки</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Shift+Space</source>
      <translation>Shift+Пробіл</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Step through the game</source>
      <translation>Переглядати гру хід за ходом</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Skip a tenth of the game</source>
      <translation>Пропустити десяту частину гри</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between chapters</source>
      <translation>Перейти до іншого розділу</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Set a light and go to the next</source>
      <translation>Задати стан лампи й перейти до наступної</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Rename one of My puzzles</source>
      <translation>Перейменувати одну з «Моїх задач»</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between days</source>
      <translation>Перейти до іншого дня</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between months</source>
      <translation>Перейти до іншого місяця</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between years</source>
      <translation>Перейти до іншого року</translation>
    </message>
  </context>
</TS>
