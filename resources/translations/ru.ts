<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
  <context>
    <name>LightsOut</name>
    <message>
      <location filename="../../lightsout_qt/app/crash.py" />
      <source>Something went wrong. The details are in:</source>
      <translation>Что-то пошло не так. Подробности в файле:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/crash.py" />
      <source>Something went wrong, and no log could be written.</source>
      <translation>Что-то пошло не так, и записать журнал не удалось.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>Board {number}</source>
      <translation>Поле {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>Open a board</source>
      <translation>Открыть поле</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>There are %n boards here. Which one?</source>
      <translation>
        <numerusform>Здесь %n поле. Какое открыть?</numerusform>
        <numerusform>Здесь %n поля. Какое открыть?</numerusform>
        <numerusform>Здесь %n полей. Какое открыть?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>How to play</source>
      <translation>Как играть</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>Сочетания клавиш</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Commands</source>
      <translation>Команды</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>About Lights Out</source>
      <translation>Об игре «Выключи свет»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Lights Out</source>
      <translation>Выключи свет</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Version {version}</source>
      <translation>Версия {version}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Play it, learn the method, and solve any board.</source>
      <translation>Играйте, осваивайте метод и решайте любое поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Free software under the MIT licence. Built with Qt {version} and PySide, which are under the LGPL.</source>
      <translation>Свободная программа под лицензией MIT. Создана на Qt {version} и PySide, которые распространяются под LGPL.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Preferences</source>
      <translation>Настройки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Same as the system</source>
      <translation>Как в системе</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Light</source>
      <translation>Светлые</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Dark</source>
      <translation>Тёмные</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Colours</source>
      <translation>Цвета</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>High contrast</source>
      <translation>Высокий контраст</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Reduced motion</source>
      <translation>Меньше анимации</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Sound</source>
      <translation>Звук</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Show a running clock</source>
      <translation>Показывать секундомер</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>There is nothing to paste. Copy a screenshot, a board or a puzzle code first.</source>
      <translation>Нечего вставить. Сначала скопируйте снимок экрана, поле или код задачи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>That board could not be opened.</source>
      <translation>Не удалось открыть это поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>Reading the board…</source>
      <translation>Чтение поля…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>That board is already solved, so there is nothing to play.</source>
      <translation>Это поле уже решено, так что играть не во что.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>Which symbol stands for a light that is on?</source>
      <translation>Какой символ обозначает горящую лампу?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>This is a web address, not a picture. Copy the image and paste it here.</source>
      <translation>Это веб-адрес, а не изображение. Скопируйте само изображение и вставьте сюда.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/main_window.py" />
      <source>Save and quit</source>
      <translation>Сохранить и выйти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/main_window.py" />
      <source>Quit without saving</source>
      <translation>Выйти без сохранения</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>Language</source>
      <translation>Язык</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Игра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Правка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Справка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/navigator.py" />
      <source>Copied to the clipboard.</source>
      <translation>Скопировано в буфер обмена.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/notice.py" />
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Play</source>
      <translation>Играть</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Journey</source>
      <translation>Поход</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Daily</source>
      <translation>На день</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Learn</source>
      <translation>Уроки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Solve</source>
      <translation>Решение</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Bring a puzzle</source>
      <translation>Своя задача</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/self_test.py" />
      <source>Hint</source>
      <translation>Подсказка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file was damaged. Your scores and preferences were restored from its last good copy. The damaged file was copied to:</source>
      <translation>Файл настроек был повреждён. Результаты и настройки восстановлены из его последней исправной копии. Повреждённый файл скопирован сюда:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file was damaged, and there is no good copy to restore it from. Scores may be missing. The damaged file was copied to:</source>
      <translation>Файл настроек был повреждён, а исправной копии для восстановления нет. Часть результатов могла пропасть. Повреждённый файл скопирован сюда:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Part of the settings file could not be read. The rest is kept, and the old file was copied to:</source>
      <translation>Часть файла настроек не удалось прочитать. Остальное сохранено, а старый файл скопирован сюда:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>A saved game could not be read. Your scores are safe. Its file was moved to:</source>
      <translation>Не удалось прочитать сохранённую игру. Ваши рекорды целы. Её файл перемещён сюда:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>One of your puzzles could not be read. Its file was moved to:</source>
      <translation>Не удалось прочитать одну из ваших задач. Её файл перемещён сюда:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file is from a newer version of Lights Out. What this version does not understand is left alone, and the file was copied to:</source>
      <translation>Файл настроек создан более новой версией игры. Всё, чего эта версия не понимает, останется как есть, а файл скопирован сюда:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Your progress cannot be saved for now. The file may be read-only or locked, or the disk may be full. You can play on, and the game will keep trying to save to:</source>
      <translation>Сейчас не удаётся сохранить прогресс. Возможно, файл доступен только для чтения или заблокирован либо диск заполнен. Можно играть дальше: игра продолжит попытки сохранить его сюда:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Your latest wins and progress</source>
      <translation>Последние победы и прогресс</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The game that you are playing</source>
      <translation>Текущая игра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Changes to My puzzles</source>
      <translation>Изменения в разделе «Мои задачи»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Changes to your preferences</source>
      <translation>Изменения настроек</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>If you quit now, you will lose what could not be saved:</source>
      <translation>Если выйти сейчас, пропадёт то, что не удалось сохранить:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>This file or its folder is read-only:</source>
      <translation>Этот файл или его папка доступны только для чтения:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Another window or program has locked this file:</source>
      <translation>Этот файл заблокирован другим окном или программой:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>the disk may be full</source>
      <translation>возможно, диск заполнен</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>This file cannot be written ({reason}):</source>
      <translation>Не удаётся записать этот файл ({reason}):</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Open a game first.</source>
      <translation>Сначала откройте игру.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>You have no unfinished game.</source>
      <translation>У вас нет недоигранной игры.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Back to the game I left</source>
      <translation>Вернуться к оставленной игре</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Classic</source>
      <translation>Классика</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Daily puzzle</source>
      <translation>Задача дня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Other games</source>
      <translation>Другие игры</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Solve my board</source>
      <translation>Решить моё поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Lessons</source>
      <translation>Уроки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Quit</source>
      <translation>Выйти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Open a board…</source>
      <translation>Открыть поле…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Paste a board</source>
      <translation>Вставить поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>There is no board to copy here.</source>
      <translation>Здесь нет поля для копирования.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Copy puzzle code</source>
      <translation>Копировать код задачи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Copy board as text</source>
      <translation>Копировать поле как текст</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Solve it to start a streak.</source>
      <translation>Решите её, чтобы начать серию.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Scores and statistics</source>
      <translation>Рекорды и статистика</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_model.py" />
      <source>There is no solution from here. Undo some presses, or restart.</source>
      <translation>Отсюда решения нет. Отмените несколько ходов или начните заново.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_model.py" />
      <source>No solution from here was found in time. Undo some presses, or restart.</source>
      <translation>Найти решение вовремя не удалось. Отмените несколько ходов или начните заново.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_view.py" />
      <source>Board</source>
      <translation>Поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_view.py" />
      <source>The lights are hidden.</source>
      <translation>Лампы скрыты.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Card of last rows</source>
      <translation>Карточка последних рядов</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Top row</source>
      <translation>Верхний ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Last row</source>
      <translation>Последний ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>This matches your last row.</source>
      <translation>Совпадает с вашим последним рядом.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch turns it back by {steps}</source>
      <translation>выбранный переключатель сдвигает её назад на {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>marked</source>
      <translation>с меткой</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>in the pattern</source>
      <translation>в узоре</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch</source>
      <translation>выбранный переключатель</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>not wired yet</source>
      <translation>связи ещё не заданы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>recorded</source>
      <translation>записано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>assumed, not recorded</source>
      <translation>предполагается, не записано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>may have been copied wrongly</source>
      <translation>возможно, перенесена с ошибкой</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>at its limit</source>
      <translation>на упоре</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>hint: press this one</source>
      <translation>подсказка: нажмите эту</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>cannot be pressed</source>
      <translation>не нажимается</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>pin right</source>
      <translation>штифт вправо</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>pin left</source>
      <translation>штифт влево</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>press forward</source>
      <translation>ход вперёд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>press in reverse</source>
      <translation>обратный ход</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring</source>
      <translation>кольцо</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, press twice</source>
      <translation>кольцо, нажмите дважды</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, press %n times</source>
      <translation>
        <numerusform>кольцо, нажмите %n раз</numerusform>
        <numerusform>кольцо, нажмите %n раза</numerusform>
        <numerusform>кольцо, нажмите %n раз</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, pressed %n times</source>
      <translation>
        <numerusform>кольцо, нажато %n раз</numerusform>
        <numerusform>кольцо, нажато %n раза</numerusform>
        <numerusform>кольцо, нажато %n раз</numerusform>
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
      <translation>ромб, считается дважды</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond, counts %n times</source>
      <translation>
        <numerusform>ромб, считается %n раз</numerusform>
        <numerusform>ромб, считается %n раза</numerusform>
        <numerusform>ромб, считается %n раз</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>changed by the chosen switch</source>
      <translation>меняется выбранным переключателем</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch turns it forward by {steps}</source>
      <translation>выбранный переключатель сдвигает её вперёд на {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>gap, press to put a light here</source>
      <translation>вырез, нажмите, чтобы поставить сюда лампу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>{cell} by {steps}</source>
      <translation>{cell} на {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>changes {cells}</source>
      <translation>меняет: {cells}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Top face</source>
      <translation>Сверху</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Front face</source>
      <translation>Спереди</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Right face</source>
      <translation>Справа</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Back face</source>
      <translation>Сзади</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Left face</source>
      <translation>Слева</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Bottom face</source>
      <translation>Снизу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal: all the same</source>
      <translation>Цель: все одинаковые</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal, row by row: {rows}</source>
      <translation>Цель, ряд за рядом: {rows}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal</source>
      <translation>Цель</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>The minimum must be 1 or more.</source>
      <translation>Минимум должен быть не меньше 1.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board with a proven minimum of {minimum} was found, though one may exist. The highest found was {highest}.</source>
      <translation>Поле с доказанным минимумом {minimum} не найдено, хотя оно может существовать. Наибольший найденный минимум — {highest}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board has a minimum of {minimum} under these rules. It is never above {limit}.</source>
      <translation>При этих правилах нет поля с минимумом {minimum}. Он никогда не превышает {limit}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/editor/wiring.py" />
      <source>A pin can move only one hole at a time.</source>
      <translation>Штифт сдвигается только на одно отверстие за раз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The goal</source>
      <translation>Цель</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The single line was read as a board of {rows}×{columns}. Put / after each row to choose another shape.</source>
      <translation>Единственная строка прочитана как поле {rows}×{columns}. Для другой формы поставьте / после каждого ряда.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write the lights of a row or a circle on one line, in order.</source>
      <translation>Запишите лампы ряда или круга в одну строку, по порядку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write a cube unfolded: the rows of the top face, then those of the left, front, right and back faces side by side, then the bottom. The top and bottom go in line with the front.</source>
      <translation>Запишите куб развёрткой: ряды верхней грани, затем бок о бок левую, переднюю, правую и заднюю, затем нижнюю. Верхняя и нижняя стоят над передней и под ней.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The “press” lines were used, so “shape”, “wrap” and “self” were ignored.</source>
      <translation>Использованы строки «press», поэтому «shape», «wrap» и «self» не учтены.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>“press {name}” names light {lamp}, but the lights are numbered 1 to {most}.</source>
      <translation>В «press {name}» указана лампа {lamp}, но номера ламп — от 1 до {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>It must be written like the board, with a state for each light ({count} in all).</source>
      <translation>Её нужно записать так же, как поле, с состоянием для каждой лампы (всего {count}).</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This is not a puzzle code. A code starts with LO.</source>
      <translation>Это не код задачи. Код начинается с LO.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>A puzzle code never contains “{symbol}”.</source>
      <translation>В коде задачи не бывает символа «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code is mistyped, or needs a newer version of Lights Out.</source>
      <translation>В коде задачи опечатка, или для него нужна более новая версия игры.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code has a typing mistake, or part of it is missing.</source>
      <translation>В коде задачи опечатка, или он неполный.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>The code was read, and the text around it was skipped.</source>
      <translation>Код прочитан, а текст вокруг него пропущен.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This is a seed that only Flip itself can turn into a board. In Flip, choose Game &gt; Specific and copy the game ID from there.</source>
      <translation>Это зерно, из которого поле может создать только сам Flip. Выберите в нём Game &gt; Specific и скопируйте оттуда ID игры.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>A Flip ID never contains “{symbol}”.</source>
      <translation>В ID из Flip не бывает символа «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This Flip ID has the wrong length. Its two parts should be {matrix} and {grid} long, but are {found_matrix} and {found_grid}.</source>
      <translation>У этого ID из Flip неверная длина. Длина его частей должна быть {matrix} и {grid}, а не {found_matrix} и {found_grid}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>“{text}” is not a size.</source>
      <translation>«{text}» — не размер.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There is more than one board here. Give one at a time.</source>
      <translation>Здесь больше одного поля. Добавляйте их по одному.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There are more than {most} boards here.</source>
      <translation>Полей здесь больше, чем {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>No board was found. Write rows of 0 and 1, such as 110/100/000.</source>
      <translation>Поле не найдено. Запишите ряды из 0 и 1, например 110/100/000.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The board is empty. Write 0 for each light that is off.</source>
      <translation>Поле пусто. Поставьте 0 вместо каждой погашенной лампы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is larger than the largest board, {most}×{most}.</source>
      <translation>Это больше самого большого поля, {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This text is too long for the largest board, {most}×{most}. If it has many boards, give fewer at a time.</source>
      <translation>Текст слишком длинный даже для самого большого поля, {most}×{most}. Если полей много, добавляйте их по частям.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The brackets are nested too deeply for a board.</source>
      <translation>Скобки вложены слишком глубоко для поля.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>{place}: {error}</source>
      <translation>{place}: {error}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>The size is given as {given}, but the board is {found}.</source>
      <translation>Указан размер {given}, но размер поля — {found}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} is not a row. If it separates two boards, put an empty line before it.</source>
      <translation>Строка {line} — не ряд. Если она разделяет два поля, поставьте перед ней пустую строку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Empty lines between the rows were skipped.</source>
      <translation>Пустые строки между рядами пропущены.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>One board</source>
      <translation>Одно поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Several boards</source>
      <translation>Несколько полей</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>There is an empty line between the rows. Is this one board?</source>
      <translation>Между рядами есть пустая строка. Это одно поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} was read as a count of boards.</source>
      <translation>Строка {line} прочитана как число полей.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} was read as the size.</source>
      <translation>Строка {line} прочитана как размер.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Each line was read as a row. If each is a board, put / after each of its rows.</source>
      <translation>Каждая строка прочитана как ряд. Если это отдельные поля, поставьте / после каждого их ряда.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>A light has 2 to 9 states, not {states}.</source>
      <translation>У лампы от 2 до 9 состояний, а не {states}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{text}” is not the number of a light.</source>
      <translation>«{text}» — не номер лампы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” must give each switch a name, as in “press A”.</source>
      <translation>В «{key}» у каждого переключателя должно быть имя, как в «press A».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is not a key. The keys are {keys}.</source>
      <translation>«{key}» — не ключ. Ключи такие: {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is given twice.</source>
      <translation>Ключ «{key}» указан дважды.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” takes one of {values}, not “{text}”.</source>
      <translation>«{key}» принимает одно из значений {values}, а не «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/labels.py" />
      <source>“{second}” follows “{first}”, so a row is missing or out of place.</source>
      <translation>После «{first}» идёт «{second}», значит, какой-то ряд пропущен или стоит не на месте.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A board needs at least one light.</source>
      <translation>На поле нужна хотя бы одна лампа.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” was read as a gap.</source>
      <translation>Символ «{symbol}» прочитан как вырез в поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Is “{symbol}” at row {row}, column {column} a gap, or a light that is off?</source>
      <translation>«{symbol}» в ряду {row}, столбце {column} — это вырез в поле или погашенная лампа?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty. Is it a gap, or a light that is off?</source>
      <translation>В ряду {row}, столбце {column} пусто. Это вырез в поле или погашенная лампа?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A gap</source>
      <translation>Вырез</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A light that is off</source>
      <translation>Погашенная лампа</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend does not say what “{symbol}” stands for.</source>
      <translation>В обозначениях не сказано, что значит «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend was read as {legend}.</source>
      <translation>Обозначения прочитаны так: {legend}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 1, so 1 is off.</source>
      <translation>Состояния прочитаны с отсчётом от 1, так что 1 — «не горит».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 0. If they count from 1, add the line “states: 1-{states}”.</source>
      <translation>Состояния прочитаны с отсчётом от 0. Если отсчёт идёт от 1, добавьте строку «states: 1-{states}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>This was read as a board with three states.</source>
      <translation>Это прочитано как поле с тремя состояниями.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>States of a light: {states}</source>
      <translation>Состояний у лампы: {states}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light in a game of {states} states.</source>
      <translation>«{symbol}» в ряду {row}, столбце {column} — не лампа в игре с {states} состояниями.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The order of the states is {order}.</source>
      <translation>Порядок состояний: {order}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>In which order does a light go through {symbols}? Start with the one that counts as off, or write the states as digits.</source>
      <translation>В каком порядке лампа проходит состояния {symbols}? Начните с того, что значит «не горит», или запишите состояния цифрами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty.</source>
      <translation>В ряду {row}, столбце {column} пусто.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light.</source>
      <translation>«{symbol}» в ряду {row}, столбце {column} — не лампа.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>The list that begins in line {line} is not closed, so part of it may be missing.</source>
      <translation>Список, начатый в строке {line}, не закрыт: возможно, его часть потеряна.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>The text in brackets is neither JSON nor a Python literal.</source>
      <translation>Текст в скобках — не JSON и не литерал Python.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>This lists positions. Write a state for each light instead.</source>
      <translation>Это список позиций. Вместо него запишите состояние каждой лампы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>It is unclear whether “{first}” or “{second}” means on. Say which symbol does.</source>
      <translation>Непонятно, что значит «горит»: «{first}» или «{second}». Укажите нужный символ.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on, and blanks as off.</source>
      <translation>Символ «{lit}» прочитан как горящая лампа, а пустые места — как погашенные.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on, and “{off}” as off.</source>
      <translation>Символ «{lit}» прочитан как горящая лампа, а «{off}» — как погашенная.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.</source>
      <translation>На поле нет «{symbol}». Его символы — «{first}» и «{second}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>Every light is “{symbol}”, and it is unclear whether that means on. Say which symbol does.</source>
      <translation>Все лампы записаны как «{symbol}», и непонятно, горят ли они. Укажите символ горящей лампы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{off}” was read as off.</source>
      <translation>Символ «{off}» прочитан как погашенная лампа.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on.</source>
      <translation>Символ «{lit}» прочитан как горящая лампа.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{symbol}” is on</source>
      <translation>«{symbol}» горит</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{symbol}” is off</source>
      <translation>«{symbol}» не горит</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Borders were skipped.</source>
      <translation>Рамки пропущены.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Is line {line}, “{text}”, a title or a row?</source>
      <translation>Строка {line}, «{text}», — это заголовок или ряд?</translation>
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
      <translation>В строке {line} среди ламп есть текст: «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It must be “off”, “on”, “equal”, or a state for each light, not “{text}”.</source>
      <translation>Здесь нужно «off», «on», «equal» или состояние каждой лампы, а не «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Line {line}</source>
      <translation>Строка {line}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>These lights follow neither “lamps:” nor “goal:”.</source>
      <translation>Перед этими лампами нет ни «lamps:», ни «goal:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear which board line {line} is about. Start each board with “lamps:”.</source>
      <translation>Непонятно, к какому полю относится строка {line}. Начинайте каждое поле с «lamps:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear where the puzzle of line {line} begins. Give each puzzle its own keys, and put a line --- between them.</source>
      <translation>Непонятно, где начинается задача из строки {line}. Дайте каждой задаче свои ключи и разделите их строкой ---.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/reader.py" />
      <source>This text cannot be read, and it may give a rule: {text}. Write rules with keys, such as “goal: on”. Skip it?</source>
      <translation>Этот текст не удаётся прочитать, а в нём может быть правило: {text}. Записывайте правила ключами, например «goal: on». Пропустить его?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/reader.py" />
      <source>Skip it</source>
      <translation>Пропустить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The labels of rows or columns were skipped.</source>
      <translation>Подписи рядов или столбцов пропущены.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The rows have blank spaces in them. Write _ for each gap.</source>
      <translation>В рядах есть пустые места. Поставьте _ на месте каждого выреза.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>A board on each line</source>
      <translation>По полю в строке</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Boards side by side</source>
      <translation>Поля бок о бок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The lights come in groups. Is this one board?</source>
      <translation>Лампы разбиты на группы. Это одно поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Blanks around the board were skipped.</source>
      <translation>Пустые места вокруг поля пропущены.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Lights that are off</source>
      <translation>Погашенные лампы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Only spacing</source>
      <translation>Просто отступ</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>All the empty rows are only spacing</source>
      <translation>Все пустые ряды — просто отступы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Line {line} is an empty row. Is it lights that are off, or only spacing?</source>
      <translation>Строка {line} — пустой ряд. Это погашенные лампы или просто отступ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The last column is empty. Is it lights that are off, or only spacing?</source>
      <translation>Последний столбец пуст. Это погашенные лампы или просто отступ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Row {row} is {length} wide, but the other rows are {width} wide.</source>
      <translation>Ширина ряда {row} — {length}, а остальных рядов — {width}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Spaces cannot stand for lights. Write a dot for each light that is off.</source>
      <translation>Пробелы не могут обозначать лампы. Поставьте точку вместо каждой погашенной лампы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The rows do not line up. Write _ for each gap. For a circle, write “layout: ring” and then “lamps:” with the lights in order. For hexagons, write “layout: hex”.</source>
      <translation>Ряды не выровнены. Поставьте _ на месте каждого выреза. Для круга напишите «layout: ring», затем «lamps:» и лампы по порядку. Для шестиугольников напишите «layout: hex».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is over {limit} MB, too large for a board.</source>
      <translation>Здесь больше {limit} МБ — слишком много для поля.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is not plain text. Save the board as a text file, or paste its rows.</source>
      <translation>Это не простой текст. Сохраните поле в текстовый файл или вставьте его ряды.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>{size}, colours: {count}</source>
      <translation>{size}, цветов: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>Plates: {count}</source>
      <translation>Пластин: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A hexagon of {count}</source>
      <translation>Соты из {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A circle of {count}</source>
      <translation>Круг из {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A row of {count}</source>
      <translation>Ряд из {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You get one try. Win in the fewest presses to go up a rung.</source>
      <translation>Попытка одна. Решите за минимум ходов, чтобы подняться на ступень.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Win in the minimum to go up. Undo, Restart or help sends you down.</source>
      <translation>Минимум ходов — ступень вверх. Отмена хода, «Заново» или помощь — вниз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>This board no longer changes your rung.</source>
      <translation>Это поле больше не влияет на вашу ступень.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You missed the minimum.</source>
      <translation>Вы не уложились в минимум.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You used Undo.</source>
      <translation>Вы отменили ход.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You restarted.</source>
      <translation>Вы начали заново.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You had help.</source>
      <translation>Вы взяли помощь.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You gave up.</source>
      <translation>Вы сдались.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Climb</source>
      <translation>Лестница</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Rung</source>
      <translation>Ступень</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Solved!</source>
      <translation>Решено!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>This is your highest rung yet.</source>
      <translation>Так высоко вы ещё не поднимались.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Up to rung {rung}!</source>
      <translation>Вверх, на ступень {rung}!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Give up</source>
      <translation>Сдаться</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Next puzzle</source>
      <translation>Следующая задача</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Back to rung {rung}.</source>
      <translation>Назад, на ступень {rung}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Rung: {rung}</source>
      <translation>Ступень: {rung}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Highest rung: {rung}</source>
      <translation>Высшая ступень: {rung}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Highest</source>
      <translation>Рекорд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>A past day earns stars, but does not count for the streak.</source>
      <translation>Прошедший день приносит звёзды, но в серию не идёт.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today, streak {days}</source>
      <translation>Новая, серия {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today</source>
      <translation>Новая задача</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved, streak {days}</source>
      <translation>Решено, серия {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Lights Out {day} {stars}</source>
      <translation>Выключи свет {day} {stars}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Presses: {count}</source>
      <translation>Ходы: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Minimum: {count}</source>
      <translation>Минимум: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: {days}</source>
      <translation>Серия: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>There is a new puzzle every day, the same for everyone.</source>
      <translation>Каждый день появляется новая задача, одна для всех.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Show me</source>
      <translation>Показать</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak</source>
      <translation>Серия</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest</source>
      <translation>Лучшая</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest: {days}</source>
      <translation>Лучшая серия: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Days solved</source>
      <translation>Решено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved: {days}</source>
      <translation>Решено: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle, {day}</source>
      <translation>Задача дня, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Calendar</source>
      <translation>Календарь</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Help costs a star, and you cannot win it back on this puzzle. Do you still want help?</source>
      <translation>Помощь стоит звезду, и вернуть её в этой задаче нельзя. Всё равно взять помощь?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>You have solved this one.</source>
      <translation>Эту вы уже решили.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Copy result</source>
      <translation>Копировать итог</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: %n days.</source>
      <translation>
        <numerusform>Серия: %n день.</numerusform>
        <numerusform>Серия: %n дня.</numerusform>
        <numerusform>Серия: %n дней.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Still to come</source>
      <translation>Ещё впереди</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Half played</source>
      <translation>Начато</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Not solved yet</source>
      <translation>Ещё не решено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved</source>
      <translation>Решено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved late</source>
      <translation>Решено позже</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>You have begun another try</source>
      <translation>Начата новая попытка</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>%n presses</source>
      <translation>
        <numerusform>%n ход</numerusform>
        <numerusform>%n хода</numerusform>
        <numerusform>%n ходов</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play the puzzle of {day}</source>
      <translation>Решить задачу за {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Resume today’s puzzle</source>
      <translation>Продолжить задачу дня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle again</source>
      <translation>Решить задачу дня ещё раз</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle</source>
      <translation>Решить задачу дня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Presses</source>
      <translation>Ходы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>at most {count}</source>
      <translation>не более {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Minimum</source>
      <translation>Минимум</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best: {score}</source>
      <translation>Рекорд: {score}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>none</source>
      <translation>нет</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best</source>
      <translation>Рекорд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, with help</source>
      <translation>С помощью</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, in {time}</source>
      <translation>Рекорд за {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>{presses} with help</source>
      <translation>{presses} с помощью</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time</source>
      <translation>Время</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time: {time}</source>
      <translation>Время: {time}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is at most {minimum}.</source>
      <translation>
        <numerusform>%n ход. Минимум — не более {minimum}.</numerusform>
        <numerusform>%n хода. Минимум — не более {minimum}.</numerusform>
        <numerusform>%n ходов. Минимум — не более {minimum}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses, the fewest possible.</source>
      <translation>
        <numerusform>%n ход, меньше не бывает.</numerusform>
        <numerusform>%n хода, меньше не бывает.</numerusform>
        <numerusform>%n ходов, меньше не бывает.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is {minimum}.</source>
      <translation>
        <numerusform>%n ход. Минимум — {minimum}.</numerusform>
        <numerusform>%n хода. Минимум — {minimum}.</numerusform>
        <numerusform>%n ходов. Минимум — {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>One press solves this board. Which one?</source>
      <translation>Это поле решается одним ходом. Каким?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>The next board takes two presses.</source>
      <translation>Следующее поле решается за два хода.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Two presses this time. At an edge, a light has fewer neighbours.</source>
      <translation>Теперь два хода. У лампы на краю меньше соседей.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>That is the whole rule. Now on to Easy.</source>
      <translation>Вот и все правила. Дальше — уровень «Легко».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Teach me</source>
      <translation>Научиться</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>All puzzles</source>
      <translation>Все задачи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars: {earned} of {total}</source>
      <translation>Звёзды: {earned} из {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars</source>
      <translation>Звёзды</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Solved: {done} of {total}</source>
      <translation>Решено: {done} из {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{done} of {total}</source>
      <translation>{done} из {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The journey has puzzles with new shapes and rules.</source>
      <translation>В «Походе» вас ждут задачи с новыми формами и правилами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters complete: {done} of {total}</source>
      <translation>Пройдено глав: {done} из {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters</source>
      <translation>Главы</translation>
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
      <translation>Глава: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The whole journey is complete!</source>
      <translation>Весь поход пройден!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter complete!</source>
      <translation>Глава пройдена!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Next: {title}. {idea}</source>
      <translation>Далее: {title}. {idea}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Choose a puzzle</source>
      <translation>Выбрать задачу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Easy</source>
      <translation>Легко</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Medium</source>
      <translation>Средне</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Hard</source>
      <translation>Трудно</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Expert</source>
      <translation>Эксперт</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Random</source>
      <translation>Наугад</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>A new best for {level}.</source>
      <translation>Новый рекорд уровня «{level}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Your first win without help on {level}.</source>
      <translation>Ваша первая победа без помощи на уровне «{level}».</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>%n perfect games in a row</source>
      <translation>
        <numerusform>%n идеальная игра подряд</numerusform>
        <numerusform>%n идеальные игры подряд</numerusform>
        <numerusform>%n идеальных игр подряд</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>New game</source>
      <translation>Новая игра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>The solver finished this one, so it earns nothing.</source>
      <translation>Эту игру закончил компьютер, поэтому она не в счёт.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Finished for you</source>
      <translation>Доиграно за вас</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Perfect game!</source>
      <translation>Идеальная игра!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved with help</source>
      <translation>Решено с помощью</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>A new best for this puzzle.</source>
      <translation>Новый рекорд этой задачи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Play Classic</source>
      <translation>К «Классике»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>Your first win without help.</source>
      <translation>Ваша первая победа без помощи.</translation>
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
      <translation>К «Решению»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Solve ever harder boards for three minutes.</source>
      <translation>Три минуты на всё более трудные поля.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Each scores a point. A perfect game adds {count} seconds.</source>
      <translation>Каждое даёт очко. Идеальная игра добавляет {count} с.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Sprint</source>
      <translation>Спринт</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>How many boards can you solve in three minutes?</source>
      <translation>Сколько полей вы решите за три минуты?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score: {count}</source>
      <translation>Очки: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Time is up.</source>
      <translation>Время вышло.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>A new best! Your old best was {count}.</source>
      <translation>Новый рекорд! Прежний — {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score</source>
      <translation>Очки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Choose a board to review it.</source>
      <translation>Выберите поле для разбора.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Perfect: %n more seconds.</source>
      <translation>
        <numerusform>Идеально: ещё %n секунда.</numerusform>
        <numerusform>Идеально: ещё %n секунды.</numerusform>
        <numerusform>Идеально: ещё %n секунд.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>New sprint</source>
      <translation>Новый спринт</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/reader.py" />
      <source>The corners must go clockwise round a part of the picture.</source>
      <translation>Углы должны идти по часовой стрелке вокруг части изображения.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/renumbering.py" />
      <source>You named more lit colours than the picture shows.</source>
      <translation>Вы указали больше цветов горящих ламп, чем есть на изображении.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>red</source>
      <translation>красная</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow</source>
      <translation>жёлтая</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>blue</source>
      <translation>синяя</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green</source>
      <translation>зелёная</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>orange</source>
      <translation>оранжевая</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>violet</source>
      <translation>фиолетовая</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink</source>
      <translation>розовая</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sky blue</source>
      <translation>голубая</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>white</source>
      <translation>белая</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>brown</source>
      <translation>коричневая</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>grey</source>
      <translation>серая</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black</source>
      <translation>чёрная</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword up</source>
      <translation>меч поднят</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword down</source>
      <translation>меч опущен</translation>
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
      <translation>открыта</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>closed</source>
      <translation>закрыта</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>star</source>
      <translation>звезда</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black hole</source>
      <translation>чёрная дыра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>one petal</source>
      <translation>один лепесток</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>two petals</source>
      <translation>два лепестка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>three petals</source>
      <translation>три лепестка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up</source>
      <translation>вверх</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and right</source>
      <translation>вверх и вправо</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>right</source>
      <translation>вправо</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and right</source>
      <translation>вниз и вправо</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down</source>
      <translation>вниз</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and left</source>
      <translation>вниз и влево</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>left</source>
      <translation>влево</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and left</source>
      <translation>вверх и влево</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{name}” is not one of the colours: {colours}.</source>
      <translation>«{name}» нет среди цветов: {colours}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>The name of a state has 1 to {most} characters, and no comma.</source>
      <translation>В названии состояния от 1 до {most} символов и нет запятых.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>Two states are named “{name}”.</source>
      <translation>Два состояния называются «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{text}” is not a look. Use one of these: {examples}.</source>
      <translation>«{text}» — не вид ламп. Выберите один из этих: {examples}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>hole {number}</source>
      <translation>отверстие {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>off</source>
      <translation>не горит</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>on</source>
      <translation>горит</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>{number}, {colour}</source>
      <translation>{number}, {colour}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow, one bar</source>
      <translation>жёлтая, одна черта</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink, two bars</source>
      <translation>розовая, две черты</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green, three bars</source>
      <translation>зелёная, три черты</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>A board must give one of the game's states for every light.</source>
      <translation>Поле должно задавать каждой лампе одно из состояний игры.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>This light cannot be pressed.</source>
      <translation>Эту лампу нельзя нажать.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>In this puzzle a press cannot be made in reverse.</source>
      <translation>В этой задаче нельзя сделать обратный ход.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>Only a light that is on can be pressed.</source>
      <translation>Нажать можно только горящую лампу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>That press would take something past its limit.</source>
      <translation>Этот ход сдвинул бы что-то дальше упора.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>The board is {found}, but the rules are for {wanted}.</source>
      <translation>Поле — {found}, а правила заданы для {wanted}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>The board does not have its lights where the rules have them.</source>
      <translation>Лампы на поле стоят не там, где их задают правила.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>This game has no gap there.</source>
      <translation>В этой игре там нет выреза.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A gap must be a place on the board.</source>
      <translation>Вырез должен быть в пределах поля.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A row or a circle is one line of 1 to {most} lights.</source>
      <translation>Ряд или круг — это одна линия, от 1 до {most} ламп.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A cube has six square faces, each from 1×1 to {most}×{most}.</source>
      <translation>У куба шесть квадратных граней, каждая от 1×1 до {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of {rows}×{columns} is outside the limits, 1×1 to {most}×{most}.</source>
      <translation>Поле {rows}×{columns} выходит за пределы: от 1×1 до {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of hexagons needs the indent and the length of each row.</source>
      <translation>Для поля из шестиугольников нужны отступ и длина каждого ряда.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons is indented too far.</source>
      <translation>У ряда {row} шестиугольников слишком большой отступ.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons must be shifted by half a hexagon from the row above.</source>
      <translation>Ряд {row} должен быть сдвинут на половину шестиугольника относительно ряда выше.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Switch {name}</source>
      <translation>Переключатель {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, column {column}</source>
      <translation>Ряд {row}, столбец {column}</translation>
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
      <translation>Место {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Column {column}, light {number}</source>
      <translation>Столбец {column}, лампа {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Plate {number}</source>
      <translation>Пластина {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Top face, row {row}, column {column}</source>
      <translation>Верхняя грань, ряд {row}, столбец {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Left face, row {row}, column {column}</source>
      <translation>Левая грань, ряд {row}, столбец {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Front face, row {row}, column {column}</source>
      <translation>Передняя грань, ряд {row}, столбец {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Right face, row {row}, column {column}</source>
      <translation>Правая грань, ряд {row}, столбец {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Back face, row {row}, column {column}</source>
      <translation>Задняя грань, ряд {row}, столбец {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Bottom face, row {row}, column {column}</source>
      <translation>Нижняя грань, ряд {row}, столбец {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/matrix.py" />
      <source>The press matrix must list lights of the board for every press.</source>
      <translation>В матрице ходов для каждого хода должны быть указаны лампы поля.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The goal must give one of the game's states for every light.</source>
      <translation>Цель должна задавать каждой лампе одно из состояний игры.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Hexagons and cubes take no other shape and no wrapping.</source>
      <translation>Для шестиугольников и кубов нельзя выбрать другую форму или замкнуть края.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Merlin is played on a 3×3 board without wrapping.</source>
      <translation>В «Мерлина» играют на поле 3×3 без замкнутых краёв.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>A press matrix cannot be combined with a shape or with wrapping.</source>
      <translation>Матрицу ходов нельзя сочетать с формой или замкнутыми краями.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>At most {most} lights and switches can be pressed.</source>
      <translation>Нажимаемых ламп и переключателей может быть не более {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The presses of a wiring may list at most {most} lights in all.</source>
      <translation>Общее число ламп во всех связях не может превышать {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>A puzzle has at most {most} separate switches.</source>
      <translation>Отдельных переключателей в задаче может быть не более {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The name of a switch has 1 to {most} characters.</source>
      <translation>В имени переключателя от 1 до {most} символов.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>“{name}” cannot name a switch. Use one line that has no colon and is not just a number.</source>
      <translation>«{name}» не подходит как имя переключателя. Нужна одна строка без двоеточия, и не просто число.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>Two switches are named “{name}”.</source>
      <translation>Два переключателя называются «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/chasing.py" />
      <source>Light chasing needs the plus shape, two states and no wrapping.</source>
      <translation>Для сгона света нужны форма плюса, два состояния и незамкнутые края.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>{change}, and all on is the goal</source>
      <translation>{change}, а цель — зажечь все</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press can also be made in reverse</source>
      <translation>Можно делать и обратные ходы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>After its last state, a light goes back to its first</source>
      <translation>После последнего состояния лампа возвращается к первому</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A light that is off can be pressed too</source>
      <translation>Погашенную лампу тоже можно нажать</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All on is the goal</source>
      <translation>Цель — зажечь все</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All off is the goal</source>
      <translation>Цель — погасить все</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All the same is the goal</source>
      <translation>Цель — сделать все одинаковыми</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form one row</source>
      <translation>Лампы образуют один ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form a circle</source>
      <translation>Лампы образуют круг</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form a square</source>
      <translation>Лампы образуют квадрат</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The edges do not join</source>
      <translation>Края не замкнуты</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>Opposite edges join</source>
      <translation>Противоположные края замкнуты</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lights beside it</source>
      <translation>Ход меняет четыре соседние лампы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes all eight lights around it</source>
      <translation>Ход меняет все восемь ламп вокруг</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes its whole row and column</source>
      <translation>Ход меняет весь ряд и столбец</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lights at its corners</source>
      <translation>Ход меняет четыре лампы по диагоналям</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed light does not change</source>
      <translation>Нажатая лампа не меняется</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed light changes too</source>
      <translation>Нажатая лампа тоже меняется</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>You pressed this once too often.</source>
      <translation>Эту вы нажали лишний раз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This clears the plus.</source>
      <translation>Так погаснет весь плюс.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>Every light that it changes will match the goal.</source>
      <translation>Все лампы, которые изменит этот ход, совпадут с целью.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>What a press does</source>
      <translation>Что делает ход</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>A light and its neighbours</source>
      <translation>Лампа и её соседи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Order does not matter</source>
      <translation>Порядок не важен</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Pressing twice changes nothing</source>
      <translation>Два нажатия ничего не меняют</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Light chasing</source>
      <translation>Сгон света</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Clear the rows from the top</source>
      <translation>Гасите ряды сверху вниз</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The last row</source>
      <translation>Последний ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Seven cases, and what to press</source>
      <translation>Семь случаев: что нажимать</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve a whole board alone</source>
      <translation>Целое поле без помощи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The method from start to end</source>
      <translation>Метод от начала до конца</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Shorter solutions</source>
      <translation>Решения покороче</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Presses that change nothing</source>
      <translation>Ходы, которые ничего не меняют</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Reach the minimum</source>
      <translation>Дойдите до минимума</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve it, then drop wasted presses</source>
      <translation>Решите и уберите лишние ходы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Your goal is to switch every light off. Press the ring.</source>
      <translation>Ваша цель — погасить все лампы. Нажмите на кольцо.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press flips a light and its four neighbours.</source>
      <translation>Ход переключает лампу и четыре соседние.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Lights on the edge have fewer neighbours. Clear this board in two presses.</source>
      <translation>У ламп на краю меньше соседей. Погасите это поле за два хода.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press on an edge flips four lights. In a corner it flips three.</source>
      <translation>Ход на краю переключает четыре лампы, а в углу — три.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press can also switch lights on. Press the rings and watch the middle.</source>
      <translation>Ход может и зажигать лампы. Нажмите на кольца и следите за центром.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The middle light was flipped twice, so it ended as it began.</source>
      <translation>Центральная лампа переключилась дважды и осталась такой, как была.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Follow the ring. It takes three presses.</source>
      <translation>Следуйте за кольцом. Нужно три хода.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Remember those three. Next you will press them in the opposite order.</source>
      <translation>Запомните эти три хода. Сейчас вы сделаете их в обратном порядке.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Here is the same board. Follow the ring in the opposite order.</source>
      <translation>Вот то же поле. Следуйте за кольцом в обратном порядке.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The result is the same. The order does not matter.</source>
      <translation>Результат тот же. Порядок не важен.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the ring twice.</source>
      <translation>Теперь нажмите на кольцо дважды.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The second press undid the first. No light ever needs two presses.</source>
      <translation>Второй ход отменил первый. Ни одну лампу не нужно нажимать дважды.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>To switch a light off, press the one under it. Clear the rows from the top.</source>
      <translation>Чтобы погасить лампу, нажмите ту, что под ней. Гасите ряды сверху вниз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>This is light chasing. A cleared row stays off.</source>
      <translation>Это и есть сгон света. Погашенный ряд больше не загорается.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now try without the ring. Press under each light that is on in the outlined row.</source>
      <translation>Теперь без кольца. Нажмите под каждой горящей лампой в обведённом ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing always clears the first four rows. Next comes the last one.</source>
      <translation>Сгон всегда гасит первые четыре ряда. Дальше — последний.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing can leave only these seven last rows. Each needs its own presses in the top row. Press the ring.</source>
      <translation>После сгона возможны только эти семь последних рядов. Каждому нужны свои ходы в верхнем ряду. Нажмите на кольцо.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Read the last row, press in the top row, then chase again.</source>
      <translation>Посмотрите на последний ряд, нажмите в верхнем и сгоните свет снова.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Find your last row on the card. Press its rings in the top row, then chase.</source>
      <translation>Найдите свой последний ряд на карточке. Нажмите его кольца в верхнем ряду и сгоните свет.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That is the whole method. Next you will use it from the start.</source>
      <translation>Вот и весь метод. Дальше вы примените его с самого начала.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Some sets of presses cancel out completely. Every light is off. Press all twelve rings, and see what is left.</source>
      <translation>Некоторые наборы ходов полностью отменяют себя. Все лампы погашены. Нажмите все двенадцать колец и посмотрите, что останется.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Nothing changed. Such a set is called a quiet pattern. Add it to any solution, and you still win.</source>
      <translation>Ничего не изменилось. Такой набор называют тихим узором. Добавьте его к любому решению — и всё равно выиграете.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press that is in both a solution and a pattern is a repeat, so it cancels out. These ten marks are a solution. Lay each pattern over them.</source>
      <translation>Ход, который есть и в решении, и в узоре, — это повтор, и он выпадает. Эти десять меток — решение. Наложите на них каждый узор.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Ten marks became four. A pattern saves presses when your marks cover more than half of it.</source>
      <translation>Из десяти меток осталось четыре. Узор экономит ходы, когда метки покрывают больше его половины.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the marks that are left, in any order.</source>
      <translation>Теперь нажмите оставшиеся метки в любом порядке.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Four presses did the work of ten. Next you will shorten a win of your own.</source>
      <translation>Четыре хода заменили десять. Дальше вы сократите собственное решение.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chase down, find your last row on the card, press in the top row and chase again. The outline shows which row to look at.</source>
      <translation>Сгоните свет вниз, найдите последний ряд на карточке, нажмите в верхнем и сгоните снова. Контур показывает, на какой ряд смотреть.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That was the whole method. Now once more, without the outline.</source>
      <translation>Это и был весь метод. Теперь ещё раз, без контура.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Solve this board with only the card. Take as many presses as you need.</source>
      <translation>Решите это поле только по карточке. Делайте столько ходов, сколько нужно.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You solved it alone. You can now solve any classic board.</source>
      <translation>Вы справились сами. Теперь вам по силам любое классическое поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Two presses on a light cancel out, so here a press makes a mark and a second erases it. Solve this board by chasing, with the card.</source>
      <translation>Два нажатия отменяют друг друга, поэтому здесь первое ставит метку, а второе стирает. Решите это поле сгоном, по карточке.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The marks are the presses that mattered. They alone would win.</source>
      <translation>Метки — это ходы, которые имели значение. Их одних хватит для победы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Any other solution differs from yours by one quiet pattern, and there are only three. Lay each over your marks, and keep the fewest.</source>
      <translation>Любое другое решение отличается от вашего на один тихий узор, а их всего три. Наложите каждый и оставьте тот, где меток меньше всего.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You have seen all four solutions. Presses in the shortest: {count}.</source>
      <translation>Вы увидели все четыре решения. Ходов в кратчайшем: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You reached the minimum: {count}. In a game, open Notes before you chase. After the win, restart and lay the patterns over your marks.</source>
      <translation>Вы дошли до минимума: {count}. В игре откройте «Заметки» перед сгоном. После победы начните заново и наложите узоры на метки.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Presses: {presses}. Marks: {marks}.</source>
      <translation>Ходы: {presses}. Метки: {marks}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Solved with the coach. Now try a fresh board by yourself.</source>
      <translation>Решено с тренером. Теперь попробуйте новое поле сами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not quite. Choose Restart to have another go.</source>
      <translation>Не совсем. Выберите «Заново» и попробуйте ещё раз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not that one.</source>
      <translation>Не эта.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>For now, press only where there is a ring.</source>
      <translation>Пока нажимайте только там, где есть кольцо.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Now choose whichever leaves the fewest marks.</source>
      <translation>Теперь выберите вариант, где меток меньше всего.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Try every pattern, and watch the count.</source>
      <translation>Попробуйте каждый узор и следите за числом меток.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Inside the frames, the pattern erased {dropped} and added {added}. The marks still win.</source>
      <translation>В рамках узор стёр меток: {dropped}, добавил: {added}. Метки по-прежнему ведут к победе.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>«{name}» — это папка, а не файл.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” is a device, not a file.</source>
      <translation>«{name}» — это устройство, а не файл.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>You do not have permission to read “{name}”.</source>
      <translation>У вас нет прав на чтение «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” could not be read: {reason}</source>
      <translation>Не удалось прочитать «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>There is no standard input to read.</source>
      <translation>Стандартный ввод недоступен.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>There is no file named “{name}”.</source>
      <translation>Файла с именем «{name}» нет.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>A board in a picture has 1 to {most} lights along each side.</source>
      <translation>У поля на изображении от 1 до {most} ламп на каждой стороне.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
      <translation>Это не изображение PNG, JPEG, WebP, GIF или BMP.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>The picture has more than {most} megapixels.</source>
      <translation>Изображение больше {most} Мп.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>A picture must be an array of uint8, in grey, RGB or RGBA.</source>
      <translation>Изображение должно быть массивом uint8 в оттенках серого, RGB или RGBA.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>“{name}” is not a colour such as red, dark or #ffcc00.</source>
      <translation>«{name}» — не цвет вроде red, dark или #ffcc00.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>The picture is damaged or incomplete.</source>
      <translation>Изображение повреждено или неполно.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>Continue</source>
      <translation>Далее</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>Start the first lesson</source>
      <translation>Начать первый урок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>finished</source>
      <translation>пройден</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Restart</source>
      <translation>Заново</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>There is nothing more to show.</source>
      <translation>Больше нечего показать.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Next lesson</source>
      <translation>Следующий урок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Another board</source>
      <translation>Другое поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Step {step} of {steps}</source>
      <translation>Шаг {step} из {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Quiet pattern {number}</source>
      <translation>Тихий узор {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Your own marks</source>
      <translation>Ваши метки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Marks: {count}</source>
      <translation>Метки: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Yours</source>
      <translation>Ваши</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/chooser_screen.py" />
      <source>Press a light to try the rules.</source>
      <translation>Нажмите лампу, чтобы опробовать правила.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/chooser_screen.py" />
      <source>These rules make no puzzle, since the board stays solved whatever you press.</source>
      <translation>С такими правилами задачи не выйдет: поле остаётся решённым при любых ходах.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Coach</source>
      <translation>Тренер</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Show solution</source>
      <translation>Показать решение</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>There are no notes in this game.</source>
      <translation>В этой игре нет заметок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Notes</source>
      <translation>Заметки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Nothing has been pressed yet.</source>
      <translation>Ходов ещё не было.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Restart and mark my presses</source>
      <translation>Начать заново и отметить мои ходы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>{help} (costs a rung)</source>
      <translation>{help} (стоит ступень)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>{help} (costs a star)</source>
      <translation>{help} (стоит звезду)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>This game is over.</source>
      <translation>Эта игра окончена.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>There is no help in this game.</source>
      <translation>В этой игре нет помощи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Light chasing needs a full, flat grid with two states and the plus shape.</source>
      <translation>Для сгона света нужна полная плоская сетка с двумя состояниями и формой плюса.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/controls.py" />
      <source>More help</source>
      <translation>Другая помощь</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/controls.py" />
      <source>Last rows</source>
      <translation>Карточка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Custom</source>
      <translation>Своя игра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Your own size and rules.</source>
      <translation>Ваши размер и правила.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Games</source>
      <translation>Игры</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/heading.py" />
      <source>Choose another game</source>
      <translation>Выбрать другую игру</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/heading.py" />
      <source>Game: {name}</source>
      <translation>Игра: {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n lights are on.</source>
      <translation>
        <numerusform>Горит %n лампа.</numerusform>
        <numerusform>Горят %n лампы.</numerusform>
        <numerusform>Горит %n ламп.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Pressed {cell}.</source>
      <translation>Нажато: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Paused. Come back to this window to go on.</source>
      <translation>Пауза. Вернитесь в это окно, чтобы продолжить.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Undo brings back the game that you left.</source>
      <translation>«Отменить» вернёт оставленную игру.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>That took a wrong turn. Restart, and try another light.</source>
      <translation>Это был не тот ход. Начните заново и попробуйте другую лампу.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>This board can be done in %n presses. Restart is free.</source>
      <translation>
        <numerusform>Это поле решается за %n ход. «Заново» ничего не стоит.</numerusform>
        <numerusform>Это поле решается за %n хода. «Заново» ничего не стоит.</numerusform>
        <numerusform>Это поле решается за %n ходов. «Заново» ничего не стоит.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Press the top row as in the framed picture, then chase down again.</source>
      <translation>Нажмите в верхнем ряду, как на рисунке в рамке, и снова сгоните свет.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Only the last row is left. A small card shows what to press next.</source>
      <translation>Остался только последний ряд. Карточка покажет, что нажать дальше.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Let’s go on from here.</source>
      <translation>Продолжим отсюда.</translation>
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
        <numerusform>Остался %n ход, порядок любой.</numerusform>
        <numerusform>Осталось %n хода, порядок любой.</numerusform>
        <numerusform>Осталось %n ходов, порядок любой.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Play it out</source>
      <translation>Доиграть</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Try {cell}.</source>
      <translation>Попробуйте: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Presses to go: {count}, or {minimum} if you restart.</source>
      <translation>Осталось ходов: {count}, а если начать заново — {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free.</source>
      <translation>Запутались? Начните заново без потерь.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free, or the coach can guide you.</source>
      <translation>Запутались? Начните заново без потерь или позовите тренера.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free. The coach costs a star.</source>
      <translation>Запутались? Начните заново без потерь. Тренер стоит звезду.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n presses to go.</source>
      <translation>
        <numerusform>Остался %n ход.</numerusform>
        <numerusform>Осталось %n хода.</numerusform>
        <numerusform>Осталось %n ходов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>At most %n presses to go.</source>
      <translation>
        <numerusform>Осталось не более %n хода.</numerusform>
        <numerusform>Осталось не более %n ходов.</numerusform>
        <numerusform>Осталось не более %n ходов.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>A press or a right click marks a light, or erases its mark.</source>
      <translation>Нажатие или правый щелчок ставит или стирает метку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>Press the marked lights, in any order.</source>
      <translation>Нажмите лампы с метками в любом порядке.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>%n marks solve it. Try each quiet pattern to get down to {minimum}.</source>
      <translation>
        <numerusform>В решении %n метка. Пробуйте тихие узоры, чтобы дойти до {minimum}.</numerusform>
        <numerusform>В решении %n метки. Пробуйте тихие узоры, чтобы дойти до {minimum}.</numerusform>
        <numerusform>В решении %n меток. Пробуйте тихие узоры, чтобы дойти до {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes_panel.py" />
      <source>Erase</source>
      <translation>Стереть</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Get help</source>
      <translation>Взять помощь</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Looking for a shortest solution…</source>
      <translation>Поиск кратчайшего решения…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Start</source>
      <translation>Старт</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Review</source>
      <translation>Разбор</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Win in {minimum}</source>
      <translation>Решить за {minimum}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_panel.py" />
      <source>Boards to review</source>
      <translation>Поля для разбора</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_panel.py" />
      <source>The puzzles of this chapter</source>
      <translation>Задачи этой главы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>No help</source>
      <translation>Без помощи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>Fewest presses</source>
      <translation>Минимум</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>{star}: star earned</source>
      <translation>{star}: звезда получена</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>{star}: no star</source>
      <translation>{star}: без звезды</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>Board {number}. Presses: {presses}. Minimum: {minimum}.</source>
      <translation>Поле {number}. Ходы: {presses}. Минимум: {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/rule_card.py" />
      <source>A press flips a light and its neighbours. Switch them all off to win.</source>
      <translation>Ход переключает лампу и её соседей. Цель — погасить все.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>That day is not solved yet.</source>
      <translation>Задача этого дня ещё не решена.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Today</source>
      <translation>Сегодня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Previous month</source>
      <translation>Предыдущий месяц</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Next month</source>
      <translation>Следующий месяц</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>{day}: {presses}</source>
      <translation>{day}: {presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/day_card.py" />
      <source>Today, {day}</source>
      <translation>Сегодня, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/journey_screen.py" />
      <source>Start: puzzle {number}</source>
      <translation>Начать: задача {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/journey_screen.py" />
      <source>Continue: puzzle {number}</source>
      <translation>Продолжить: задача {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Level</source>
      <translation>Уровень</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Won</source>
      <translation>Побед</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect</source>
      <translation>Идеально</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Game</source>
      <translation>Игра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>The bars show the extra presses in your recent wins. A star is a perfect game, and a hollow bar is a win with help.</source>
      <translation>Столбики показывают лишние ходы в недавних победах. Звезда — идеальная игра, а пустой столбик — победа с помощью.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect: {count}</source>
      <translation>Идеальных: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect run</source>
      <translation>Идеальная серия</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect run: {count}</source>
      <translation>Идеальная серия: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Longest run</source>
      <translation>Лучшая серия</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Longest run: {count}</source>
      <translation>Лучшая серия: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>On average</source>
      <translation>В среднем</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Extra presses, on average: {count}</source>
      <translation>Лишних ходов в среднем: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/month.py" />
      <source>{month} {year}</source>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/month.py" />
      <source>dddd, d MMMM yyyy</source>
      <translation>dddd, d MMMM yyyy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/recent_games.py" />
      <source>Extra presses, oldest game first: {list}</source>
      <translation>Лишние ходы, начиная с самой давней игры: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/recent_games.py" />
      <source>No wins yet</source>
      <translation>Побед пока нет</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/scores_screen.py" />
      <source>Erase…</source>
      <translation>Стереть…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/scores_screen.py" />
      <source>Erase your best scores, times and statistics for every level of every game? Other modes, lessons and half-played games are kept.</source>
      <translation>Стереть рекорды, время и статистику всех уровней во всех играх? Другие режимы, уроки и недоигранные игры останутся.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Going through your game…</source>
      <translation>Разбираем вашу игру…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Previous</source>
      <translation>Назад</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Next</source>
      <translation>Далее</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Your game</source>
      <translation>Ваша игра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>If you restart, your win counts as “with help”.</source>
      <translation>Если начать заново, это будет победа «с помощью».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Seeing a solution costs a star if you restart.</source>
      <translation>Просмотр решения стоит звезду, если начать заново.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Press {step}: {cell}.</source>
      <translation>Ход {step}: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Pressing a light again only undoes the earlier press.</source>
      <translation>Повторное нажатие лишь отменяет прежнее.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses on the rings cancelled out.</source>
      <translation>
        <numerusform>%n ход на кольцах ушёл впустую.</numerusform>
        <numerusform>%n хода на кольцах ушли впустую.</numerusform>
        <numerusform>%n ходов на кольцах ушло впустую.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Тихий узор экономит %n ход.</numerusform>
        <numerusform>Тихий узор экономит %n хода.</numerusform>
        <numerusform>Тихий узор экономит %n ходов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A shorter way saves %n presses.</source>
      <translation>
        <numerusform>Более короткий путь экономит %n ход.</numerusform>
        <numerusform>Более короткий путь экономит %n хода.</numerusform>
        <numerusform>Более короткий путь экономит %n ходов.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A shorter solution may exist.</source>
      <translation>Возможно, есть решение короче.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>You wasted no presses.</source>
      <translation>Лишних ходов не было.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses win, in any order.</source>
      <translation>
        <numerusform>До победы %n ход, порядок любой.</numerusform>
        <numerusform>До победы %n хода, порядок любой.</numerusform>
        <numerusform>До победы %n ходов, порядок любой.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses win, in this order.</source>
      <translation>
        <numerusform>До победы %n ход, в этом порядке.</numerusform>
        <numerusform>До победы %n хода, в этом порядке.</numerusform>
        <numerusform>До победы %n ходов, в этом порядке.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Your game differs from these by the quiet pattern in the frames.</source>
      <translation>Ваша игра отличается от этих ходов на тихий узор в рамках.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Needed</source>
      <translation>Нужные</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Repeats</source>
      <translation>Повторы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Detour</source>
      <translation>В обход</translation>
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
      <translation>Нарисуйте цель</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Layout</source>
      <translation>Схема</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>States</source>
      <translation>Состояния</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>What a press flips</source>
      <translation>Что переключает ход</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>More rules</source>
      <translation>Ещё правила</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Rows</source>
      <translation>Ряды</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Switches</source>
      <translation>Переключатели</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>My own wiring</source>
      <translation>Свои связи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>A press changes: {what}</source>
      <translation>Ход меняет: {what}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Pressed light too</source>
      <translation>И нажатую лампу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Edges wrap</source>
      <translation>Замкнутые края</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Presses go both ways</source>
      <translation>Ходы в обе стороны</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Stop at the ends</source>
      <translation>Упоры на концах</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Press only lights that are on</source>
      <translation>Нажимать только горящие</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Switches and lights</source>
      <translation>Переключатели и лампы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Hex</source>
      <translation>Соты</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Columns</source>
      <translation>Столбцы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Lights</source>
      <translation>Лампы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Side</source>
      <translation>Сторона</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Grid</source>
      <translation>Сетка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Hexagons in rows</source>
      <translation>Соты рядами</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Hexagons in columns</source>
      <translation>Соты столбцами</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Done</source>
      <translation>Готово</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>No board was found</source>
      <translation>Поле не найдено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Where is the board?</source>
      <translation>Где поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Drag a box round the board, or drag the corners. Then set the rows and columns.</source>
      <translation>Обведите поле рамкой или перетащите её углы. Затем задайте число рядов и столбцов.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>The arrow keys move this corner. Hold Shift to move it further.</source>
      <translation>Стрелки двигают этот угол. С Shift шаг больше.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Top left corner</source>
      <translation>Левый верхний угол</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Top right corner</source>
      <translation>Правый верхний угол</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Bottom right corner</source>
      <translation>Правый нижний угол</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Bottom left corner</source>
      <translation>Левый нижний угол</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set up</source>
      <translation>Правила</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set lights</source>
      <translation>Лампы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Wire</source>
      <translation>Связи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Follow</source>
      <translation>Шаги</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Steps</source>
      <translation>Шаги</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Type a digit from {first} to {last}.</source>
      <translation>Введите цифру от {first} до {last}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set pins</source>
      <translation>Штифты</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>OK</source>
      <translation>ОК</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Some details of this board had to be guessed.</source>
      <translation>Кое-что в этом поле пришлось угадать.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Read the notes</source>
      <translation>Примечания</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/game_form.py" />
      <source>Size</source>
      <translation>Размер</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/game_form.py" />
      <source>Plates</source>
      <translation>Пластины</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/link_table.py" />
      <source>Links</source>
      <translation>Связи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/name_dialog.py" />
      <source>The puzzle’s name</source>
      <translation>Название задачи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or type the pins</source>
      <translation>Задайте штифты</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or type the lights</source>
      <translation>Задайте лампы</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n lights were hard to read, and are flagged. Click a light to correct it.</source>
      <translation>
        <numerusform>Отмечена %n неразборчивая лампа. Щёлкните лампу, чтобы исправить её.</numerusform>
        <numerusform>Отмечены %n неразборчивые лампы. Щёлкните лампу, чтобы исправить её.</numerusform>
        <numerusform>Отмечено %n неразборчивых ламп. Щёлкните лампу, чтобы исправить её.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The badges show how your picture was read. Click any that is wrong.</source>
      <translation>Значки показывают, как прочитано изображение. Щёлкните те, что неверны.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or drag to make this board match your game.</source>
      <translation>Щёлкайте или ведите мышью, чтобы поле совпало с вашей игрой.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>How does the board look when your game is won? Choose that goal.</source>
      <translation>Как выглядит поле, когда игра выиграна? Выберите эту цель.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>A pattern</source>
      <translation>Рисунок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Solvable in {count}</source>
      <translation>Ходов: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Solvable in at most {count}</source>
      <translation>Ходов: до {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Unsolvable</source>
      <translation>Решения нет</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>all {state}</source>
      <translation>каждая {state}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>At most %n presses to go</source>
      <translation>
        <numerusform>Осталось не более %n хода</numerusform>
        <numerusform>Осталось не более %n ходов</numerusform>
        <numerusform>Осталось не более %n ходов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: %n lights</source>
      <translation>
        <numerusform>{cell}: %n лампа</numerusform>
        <numerusform>{cell}: %n лампы</numerusform>
        <numerusform>{cell}: %n ламп</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: %n pins</source>
      <translation>
        <numerusform>{cell}: %n штифт</numerusform>
        <numerusform>{cell}: %n штифта</numerusform>
        <numerusform>{cell}: %n штифтов</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{wiring} (assumed)</source>
      <translation>{wiring} (предположительно)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: does nothing</source>
      <translation>{cell}: ничего не делает</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n plates are not wired yet</source>
      <translation>
        <numerusform>Нет связей у %n пластины</numerusform>
        <numerusform>Нет связей у %n пластин</numerusform>
        <numerusform>Нет связей у %n пластин</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n switches are not wired yet</source>
      <translation>
        <numerusform>Нет связей у %n переключателя</numerusform>
        <numerusform>Нет связей у %n переключателей</numerusform>
        <numerusform>Нет связей у %n переключателей</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>One of %n pins may have been copied wrongly</source>
      <translation>
        <numerusform>Возможно, один из %n штифта перенесён с ошибкой</numerusform>
        <numerusform>Возможно, один из %n штифтов перенесён с ошибкой</numerusform>
        <numerusform>Возможно, один из %n штифтов перенесён с ошибкой</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>One of %n lights may have been copied wrongly</source>
      <translation>
        <numerusform>Возможно, одна из %n лампы перенесена с ошибкой</numerusform>
        <numerusform>Возможно, одна из %n ламп перенесена с ошибкой</numerusform>
        <numerusform>Возможно, одна из %n ламп перенесена с ошибкой</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: pin left</source>
      <translation>{cell}: штифт влево</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: pin right</source>
      <translation>{cell}: штифт вправо</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: back</source>
      <translation>{cell}: назад</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: forward</source>
      <translation>{cell}: вперёд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}, twice</source>
      <translation>{cell}, дважды</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}, %n times</source>
      <translation>
        <numerusform>{cell}, %n раз</numerusform>
        <numerusform>{cell}, %n раза</numerusform>
        <numerusform>{cell}, %n раз</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Move the plate until its pin is in hole {number}.</source>
      <translation>Двигайте пластину, пока штифт не попадёт в отверстие {number}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>It could be solved if lights that are off could be pressed.</source>
      <translation>Решение нашлось бы, если бы можно было нажимать погашенные лампы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Every way to the goal needs a press that is not allowed.</source>
      <translation>На любом пути к цели нужен ход, запрещённый правилами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The diamond marks a place that no press can bring to its goal.</source>
      <translation>Ромбом отмечено место, которое никакой ход не приведёт к цели.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The values marked with diamonds add up to {now}, but the goal needs {goal}. A press can only add or take away a multiple of {step}.</source>
      <translation>Сумма значений с ромбами — {now}, а нужно {goal}. Ход может лишь прибавить или отнять число, кратное {step}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>An odd number of the lights with diamonds are on. Every press flips an even number of them, so they can never be all on or all off.</source>
      <translation>Горит нечётное число ламп с ромбами. Каждый ход переключает чётное их число, поэтому ни зажечь, ни погасить их все нельзя.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>An odd number of the lights with diamonds are on. Every press flips an even number of them, so at least one stays on.</source>
      <translation>Горит нечётное число ламп с ромбами. Каждый ход переключает чётное их число, поэтому хотя бы одна останется гореть.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Of the lights with diamonds, this board has {now} on, but the goal needs {goal}. Presses change that number only in twos.</source>
      <translation>Из ламп с ромбами горит {now}, а нужно {goal}. Ходы меняют это число только с шагом 2.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Corners…</source>
      <translation>Углы…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Other board</source>
      <translation>Другое поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Read as {state}. Click to read it as {other}.</source>
      <translation>Прочитано как «{state}». Щёлкните, чтобы прочитать как «{other}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>If not, paste your screenshot again.</source>
      <translation>Если нет, вставьте снимок экрана ещё раз.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>A press should turn each colour into the next. Click a colour to move it earlier.</source>
      <translation>Ход должен менять каждый цвет на следующий. Щёлкните цвет, чтобы сдвинуть его к началу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Are the colours in order?</source>
      <translation>Порядок цветов верный?</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Are there %n states?</source>
      <translation>
        <numerusform>Здесь %n состояние?</numerusform>
        <numerusform>Здесь %n состояния?</numerusform>
        <numerusform>Здесь %n состояний?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The picture may not show every state. You can choose another number below it.</source>
      <translation>На изображении могут быть не все состояния. Под ним можно выбрать другое число.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Part of the board may be cut off. If so, take another screenshot.</source>
      <translation>Возможно, часть поля обрезана. Если так, сделайте новый снимок экрана.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The picture shows several boards. For a different one, choose Other board.</source>
      <translation>На изображении несколько полей. Чтобы сменить, выберите «Другое поле».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The board was hard to make out. If it is wrong, set its corners.</source>
      <translation>Поле было трудно разобрать. Если оно неверно, задайте его углы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Is this your board?</source>
      <translation>Это ваше поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/rules_bar.py" />
      <source>Which game?</source>
      <translation>Какая игра?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Look</source>
      <translation>Вид</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Arrows turn clockwise</source>
      <translation>По часовой стрелке</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Gaps</source>
      <translation>Вырезы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Make gaps in the board, or fill them</source>
      <translation>Сделать вырезы в поле или заполнить их</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Change the colour: {state}</source>
      <translation>Изменить цвет: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>On and off</source>
      <translation>Вкл. и выкл.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Numbers</source>
      <translation>Числа</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Arrows</source>
      <translation>Стрелки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Pins</source>
      <translation>Штифты</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>New puzzle</source>
      <translation>Новая задача</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Open the Follow tab first.</source>
      <translation>Сначала откройте вкладку «Шаги».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Next step</source>
      <translation>Следующий шаг</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Previous step</source>
      <translation>Предыдущий шаг</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Rename…</source>
      <translation>Переименовать…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Change the rules</source>
      <translation>Изменить правила</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Mark presses</source>
      <translation>Отмечать ходы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Stay on top</source>
      <translation>Поверх других окон</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Play this</source>
      <translation>Сыграть</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Save the puzzle…</source>
      <translation>Сохранить задачу…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>On this desktop, choose Always on top in the menu of the window’s title bar.</source>
      <translation>В этой среде выберите «Поверх других окон» в меню заголовка окна.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Save the puzzle</source>
      <translation>Сохранить задачу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Puzzle files</source>
      <translation>Файлы задач</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>All files</source>
      <translation>Все файлы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Saved as “{name}”.</source>
      <translation>Сохранено как «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>“{name}” could not be saved: {reason}</source>
      <translation>Не удалось сохранить «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Search for the game’s name</source>
      <translation>Поиск по названию игры</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Use a screenshot…</source>
      <translation>По снимку экрана…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Set it up myself</source>
      <translation>Задать вручную</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Known games</source>
      <translation>Известные игры</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>My puzzles</source>
      <translation>Мои задачи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>That game is not known yet. Use a screenshot, or set it up yourself.</source>
      <translation>Эта игра пока неизвестна. Возьмите снимок экрана или задайте её вручную.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Press F2 to rename a puzzle, or Delete to remove it.</source>
      <translation>F2 переименовывает задачу, а Delete удаляет её.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>You can also paste or drop a screenshot, a file or a board as text.</source>
      <translation>Можно также вставить или перетащить снимок экрана, файл или поле в виде текста.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Which game is your puzzle from?</source>
      <translation>Из какой игры ваша задача?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>None of your puzzles has that name.</source>
      <translation>У вас нет задачи с таким названием.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Every puzzle that you enter is kept here.</source>
      <translation>Здесь хранится каждая введённая вами задача.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Delete “{name}” for good?</source>
      <translation>Удалить «{name}» навсегда?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Delete</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/title_bar.py" />
      <source>More</source>
      <translation>Ещё</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Set the board as it is in your game now, or paste a screenshot.</source>
      <translation>Выставьте поле, как сейчас в вашей игре, или вставьте снимок экрана.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>It would not move</source>
      <translation>Не сдвигается</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Searching…</source>
      <translation>Поиск…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Once the board matches your game, choose what happened.</source>
      <translation>Когда поле совпадёт с вашей игрой, выберите, что произошло.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>No single mistake explains this board.</source>
      <translation>Одной ошибкой это поле не объяснить.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Just go on from here</source>
      <translation>Продолжить отсюда</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>My game looks different</source>
      <translation>У меня иначе</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>What happened</source>
      <translation>Что произошло</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The game went back to its first position.</source>
      <translation>Игра вернулась в начальное положение.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The colours come in another order.</source>
      <translation>Цвета идут в другом порядке.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You missed “{step}”, or pressed it twice.</source>
      <translation>Вы пропустили «{step}» или нажали дважды.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You missed “{step}”.</source>
      <translation>Вы пропустили «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” too few times.</source>
      <translation>Вы нажали «{step}» меньше раз, чем нужно.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” too many times.</source>
      <translation>Вы нажали «{step}» больше раз, чем нужно.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” the wrong way.</source>
      <translation>Вы нажали «{step}» не в ту сторону.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You have already got as far as “{step}”.</source>
      <translation>Вы уже дошли до шага «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You also pressed “{step}”.</source>
      <translation>Вы нажали ещё и «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Pressing a light changes {reach}.</source>
      <translation>Ход меняет: {reach}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The pressed light does not change.</source>
      <translation>Нажатая лампа не меняется.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The pressed light changes too.</source>
      <translation>Нажатая лампа тоже меняется.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The edges do not join.</source>
      <translation>Края не замкнуты.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Opposite edges join.</source>
      <translation>Противоположные края замкнуты.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>A light has %n states.</source>
      <translation>
        <numerusform>У лампы %n состояние.</numerusform>
        <numerusform>У лампы %n состояния.</numerusform>
        <numerusform>У лампы %n состояний.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} does not change {lamp}.</source>
      <translation>{switch} не меняет: {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} moves {lamp} the opposite way.</source>
      <translation>Когда движется {switch}, {lamp} идёт в обратную сторону.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} moves {lamp} the same way.</source>
      <translation>Когда движется {switch}, {lamp} идёт в ту же сторону.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} also changes {lamp}.</source>
      <translation>{switch} меняет также: {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} changes {lamp} by {count}, going back.</source>
      <translation>{switch} меняет на {count} назад: {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} changes {lamp} by {count}, going forward.</source>
      <translation>{switch} меняет на {count} вперёд: {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Clear</source>
      <translation>Очистить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Fill</source>
      <translation>Залить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Invert</source>
      <translation>Обратить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Another like it</source>
      <translation>Ещё такую же</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Your game should now look like this board.</source>
      <translation>Теперь ваша игра должна выглядеть как это поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>The steps have changed.</source>
      <translation>Шаги изменились.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>%n presses to go</source>
      <translation>
        <numerusform>Остался %n ход</numerusform>
        <numerusform>Осталось %n хода</numerusform>
        <numerusform>Осталось %n ходов</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Next: {step}. Any order will do. Click here too as you press in your game.</source>
      <translation>Далее: {step}. Порядок любой. Нажав в игре, щёлкните и здесь.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Keep to this order.</source>
      <translation>Соблюдайте этот порядок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Step {number} of {total}</source>
      <translation>Шаг {number} из {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/goal_tool.py" />
      <source>Set the board as it must be when the puzzle is solved.</source>
      <translation>Выставьте поле таким, каким оно должно быть в решённой задаче.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/holes_tool.py" />
      <source>Click the board to make a gap. Click a gap to fill it again.</source>
      <translation>Щёлкните по полю, чтобы сделать вырез. Щёлкните вырез, чтобы заполнить его.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/lights_tool.py" />
      <source>Use my last wiring</source>
      <translation>Взять прошлые связи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/lights_tool.py" />
      <source>Keep going until this board matches your game.</source>
      <translation>Продолжайте, пока поле не совпадёт с вашей игрой.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>That reached the goal. If your game is not won, go on recording.</source>
      <translation>Цель достигнута. Если ваша игра не выиграна, продолжайте запись.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>Move {cell} by one hole in your game, then set the pins as they are now. If it is stuck, skip it for now.</source>
      <translation>Сдвиньте в игре на одно отверстие: {cell}. Затем выставьте штифты, как они стоят сейчас. Если она не идёт, пока пропустите её.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>Press {cell} in your game. Then set the lights to match, or paste a screenshot.</source>
      <translation>Нажмите в игре: {cell}. Затем выставьте лампы так же или вставьте снимок экрана.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Yes</source>
      <translation>Да</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Wire it</source>
      <translation>Задать связи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Not wired yet</source>
      <translation>Связи ещё не заданы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Skip the rest</source>
      <translation>Пропустить все</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>What to check</source>
      <translation>Что проверить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>This puzzle is too large to search, because the order of the presses matters.</source>
      <translation>Задача слишком велика для поиска, потому что в ней важен порядок ходов.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>No answer was found.</source>
      <translation>Ответ не найден.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>The search was cancelled.</source>
      <translation>Поиск отменён.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Show the steps</source>
      <translation>Показать шаги</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>You are playing this board. Seeing its steps costs a star.</source>
      <translation>Вы играете на этом поле. Просмотр шагов стоит звезду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>You are playing this board. Seeing its steps costs a rung.</source>
      <translation>Вы играете на этом поле. Просмотр шагов стоит ступень.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Keep drawing, or choose Follow to tick off the presses as you make them.</source>
      <translation>Рисуйте дальше или откройте «Шаги», чтобы отмечать сделанные ходы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Follow it</source>
      <translation>К шагам</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Check the board, the goal and what a press changes.</source>
      <translation>Проверьте поле, цель и то, что меняет ход.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>In each plate's row, click the plates that it moves: once for ⇉ With, twice for ⇄ Against.</source>
      <translation>В ряду каждой пластины щёлкните те, которые она двигает: раз — ⇉ Вместе, два — ⇄ Против.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click each light that it changes: once for a step forward, twice for a step back.</source>
      <translation>Щёлкните каждую лампу, которую меняет этот ход: раз — шаг вперёд, два — шаг назад.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click each light that it changes, once per step. Right-click to step back.</source>
      <translation>Щёлкните каждую лампу, которую меняет этот ход, по разу на шаг. Правый щелчок — шаг назад.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click the lights that it changes.</source>
      <translation>Щёлкните лампы, которые меняет этот ход.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>{cell} ({number} of {total})</source>
      <translation>{cell} ({number} из {total})</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Everything is wired</source>
      <translation>Все связи заданы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Choose what to wire</source>
      <translation>Выберите, что связать</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Click anything that can be pressed, and then say what it changes.</source>
      <translation>Щёлкните то, что можно нажать, и укажите, что оно меняет.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Skip</source>
      <translation>Пропустить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>It does nothing</source>
      <translation>Не действует</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Delete this switch, or stop this light from being pressed</source>
      <translation>Удалить этот переключатель или запретить нажимать эту лампу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Remove</source>
      <translation>Убрать</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>+ Switch</source>
      <translation>Добавить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Add a switch</source>
      <translation>Добавить переключатель</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Learn the wiring from what a press does in your game</source>
      <translation>Узнать связи по тому, что делает ход в вашей игре</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Record</source>
      <translation>Запись</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/session/guidance.py" />
      <source>One simple method solves every board.</source>
      <translation>Один простой метод решает любое поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/session/guidance.py" />
      <source>Stuck on lights in another game? Solve finds the answer.</source>
      <translation>Застряли на лампах в другой игре? «Решение» найдёт ответ.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This board needs no card: one chase from the top always solves it.</source>
      <translation>Этому полю карточка не нужна: один сгон сверху всегда его решает.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This board has too many last rows to list. Chase the lights down, and the coach can name the presses for the top row.</source>
      <translation>У этого поля слишком много последних рядов для списка. Сгоните свет вниз, и тренер назовёт ходы для верхнего ряда.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>For each wrong light in your last row, find its picture and press its rings.</source>
      <translation>Для каждой неверной лампы последнего ряда найдите её рисунок и нажмите его кольца.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Find your last row, and press its rings in the top row.</source>
      <translation>Найдите свой последний ряд и нажмите его кольца в верхнем.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>If the last row is wrong in column {column}, press in the top row: {presses}.</source>
      <translation>Если в последнем ряду неверен столбец {column}, нажмите в верхнем: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Lit in the last row: {lit}. Press in the top row: {presses}.</source>
      <translation>Горят в последнем ряду: {lit}. Нажмите в верхнем: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Chase again: row {row}, column {column} is off, so press under it.</source>
      <translation>Снова сгон: в ряду {row}, столбце {column} лампа не горит, нажмите под ней.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Row {row}, column {column} is off, so press under it to switch it on.</source>
      <translation>В ряду {row}, столбце {column} лампа не горит: нажмите под ней, чтобы зажечь её.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Chase again: row {row}, column {column} is on, so press under it.</source>
      <translation>Снова сгон: в ряду {row}, столбце {column} горит лампа, нажмите под ней.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Row {row}, column {column} is on, so press under it to switch it off.</source>
      <translation>В ряду {row}, столбце {column} горит лампа: нажмите под ней, чтобы погасить её.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The top row needs one more press, in column {column}.</source>
      <translation>В верхнем ряду нужен ещё один ход, в столбце {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The top row needs %n more presses. Next is column {column}.</source>
      <translation>
        <numerusform>В верхнем ряду нужен ещё %n ход. Далее столбец {column}.</numerusform>
        <numerusform>В верхнем ряду нужно ещё %n хода. Далее столбец {column}.</numerusform>
        <numerusform>В верхнем ряду нужно ещё %n ходов. Далее столбец {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>A single row has nothing to chase. Press column {column}.</source>
      <translation>В одном ряду сгонять нечего. Нажмите столбец {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This last row needs %n presses in the top row. Start with column {column}.</source>
      <translation>
        <numerusform>Этот последний ряд требует %n хода в верхнем. Начните со столбца {column}.</numerusform>
        <numerusform>Этот последний ряд требует %n ходов в верхнем. Начните со столбца {column}.</numerusform>
        <numerusform>Этот последний ряд требует %n ходов в верхнем. Начните со столбца {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>{others} and {last}</source>
      <translation>{others} и {last}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Only the last row is left. Press in the top row: {presses}.</source>
      <translation>Остался только последний ряд. Нажмите в верхнем: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The last row matches the framed picture, so press columns {columns} in the top row.</source>
      <translation>Последний ряд — как на рисунке в рамке: нажмите столбцы {columns} в верхнем ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The last row matches the framed picture, so press column {column} in the top row.</source>
      <translation>Последний ряд — как на рисунке в рамке: нажмите столбец {column} в верхнем ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>There is nothing to undo.</source>
      <translation>Нечего отменять.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>There is nothing to redo.</source>
      <translation>Нечего повторять.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Redo</source>
      <translation>Повторить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Copy daily result</source>
      <translation>Копировать итог дня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/i18n.py" />
      <source>d MMMM</source>
      <translation>d MMMM</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>5×5. A press flips a plus shape.</source>
      <translation>5×5. Ход переключает лампы плюсом.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Mini</source>
      <translation>Мини</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>4×4. Opposite edges are neighbours.</source>
      <translation>4×4. Противоположные края — соседи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Deluxe</source>
      <translation>Делюкс</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>6×6. Every board can be solved.</source>
      <translation>6×6. Любое поле решается.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Deluxe X</source>
      <translation>Делюкс X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>6×6. A press flips an X.</source>
      <translation>6×6. Ход переключает X.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Three states</source>
      <translation>Три состояния</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lights go yellow, pink, then off.</source>
      <translation>Жёлтая, розовая, затем гаснет.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Knight</source>
      <translation>Конь</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Flips lights a chess knight’s move away. Switch them all on.</source>
      <translation>Переключает лампы ходом шахматного коня. Зажгите все.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Merlin</source>
      <translation>Мерлин</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Corners, edges and centre flip differently. Switch on all but the centre.</source>
      <translation>Углы, края и центр действуют по-разному. Зажгите всё, кроме центра.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Hexagon</source>
      <translation>Соты</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>A press flips a light and the six around it.</source>
      <translation>Ход переключает лампу и шесть вокруг неё.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Cube</source>
      <translation>Куб</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Six faces, in two views. A press reaches over the edges.</source>
      <translation>Шесть граней с двух сторон. Ход достаёт через рёбра.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Four colours</source>
      <translation>Четыре цвета</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lights go yellow, pink, green, then off.</source>
      <translation>Жёлтая, розовая, зелёная, затем гаснет.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lit only</source>
      <translation>Только горящие</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>5×5. Only a light that is on can be pressed.</source>
      <translation>5×5. Нажать можно только горящую лампу.</translation>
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
      <translation>Особая форма</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row and column</source>
      <translation>Ряд и столбец</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row</source>
      <translation>Ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Circle</source>
      <translation>Круг</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All off</source>
      <translation>Погасить все</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All on</source>
      <translation>Зажечь все</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All the same</source>
      <translation>Одного цвета</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All: {state}</source>
      <translation>Каждая: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its neighbours</source>
      <translation>соседние лампы</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its diagonal neighbours</source>
      <translation>соседние по диагонали</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>all eight around it</source>
      <translation>все восемь вокруг</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its row and column</source>
      <translation>ряд и столбец</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>a knight’s move away</source>
      <translation>лампы через ход коня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>as in Merlin</source>
      <translation>как в «Мерлине»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>what you wire to it</source>
      <translation>то, что вы свяжете</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>%n states</source>
      <translation>
        <numerusform>%n состояние</numerusform>
        <numerusform>%n состояния</numerusform>
        <numerusform>%n состояний</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>edges joined</source>
      <translation>края замкнуты</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>neighbours only</source>
      <translation>только соседи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>three states</source>
      <translation>три состояния</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>four states</source>
      <translation>четыре состояния</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>five states</source>
      <translation>пять состояний</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>six states</source>
      <translation>шесть состояний</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>seven states</source>
      <translation>семь состояний</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>eight states</source>
      <translation>восемь состояний</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>nine states</source>
      <translation>девять состояний</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>{side}×{side} Cube</source>
      <translation>Куб {side}×{side}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row of {count}</source>
      <translation>Ряд из {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Circle of {count}</source>
      <translation>Круг из {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Hexagon of {count}</source>
      <translation>Соты из {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Make all the lights the same colour.</source>
      <translation>Сделайте все лампы одного цвета.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until the lights match the goal.</source>
      <translation>Нажимайте переключатели, пока лампы не совпадут с целью.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights until the board matches the goal.</source>
      <translation>Нажимайте лампы, пока поле не совпадёт с целью.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until all the lights are off.</source>
      <translation>Нажимайте переключатели, чтобы погасить все лампы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights to switch them all off.</source>
      <translation>Нажимайте лампы, чтобы погасить их все.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until all the lights are on.</source>
      <translation>Нажимайте переключатели, чтобы зажечь все лампы.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights to switch them all on.</source>
      <translation>Нажимайте лампы, чтобы зажечь их все.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>%n stars of 3</source>
      <translation>
        <numerusform>%n звезда из 3</numerusform>
        <numerusform>%n звезды из 3</numerusform>
        <numerusform>%n звёзд из 3</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>With</source>
      <translation>Вместе</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Against</source>
      <translation>Против</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>No link</source>
      <translation>Нет связи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>To move a pin left or right, click on that side of it or use the arrow keys.</source>
      <translation>Чтобы сдвинуть штифт влево или вправо, щёлкните с той стороны от него или нажмите стрелку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>To press in reverse, right-click, touch and hold, or use Shift+Space.</source>
      <translation>Обратный ход: правый щелчок, долгое касание или Shift+Пробел.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>First lights</source>
      <translation>Первые огни</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Each press flips lights in the shape of a plus. Find the pluses, and switch them all off.</source>
      <translation>Каждый ход переключает лампы в форме плюса. Найдите плюсы и погасите их все.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Every board is a handful of pluses, and now you see them.</source>
      <translation>Любое поле — горстка плюсов, и теперь вы их видите.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Spark</source>
      <translation>Искра</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Podium</source>
      <translation>Пьедестал</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Two corners</source>
      <translation>Два угла</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Gem</source>
      <translation>Самоцвет</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Candlestick</source>
      <translation>Подсвечник</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Three bars</source>
      <translation>Три полосы</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Tent</source>
      <translation>Палатка</translation>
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
      <translation>Колокол</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Archway</source>
      <translation>Арка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Overlaps</source>
      <translation>Наложения</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Where two pluses overlap, they cancel. A light that is off may need a press.</source>
      <translation>Где два плюса накладываются, они гасят друг друга. Иногда нужно нажать и погашенную лампу.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Sometimes you must switch lights on to get them all off.</source>
      <translation>Иногда лампы нужно зажечь, чтобы потом погасить все.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Wreath</source>
      <translation>Венок</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Pyramid</source>
      <translation>Пирамида</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Cat</source>
      <translation>Кот</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Target</source>
      <translation>Мишень</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Invader</source>
      <translation>Пришелец</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Mushroom</source>
      <translation>Гриб</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Lantern</source>
      <translation>Фонарь</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Steamer</source>
      <translation>Пароход</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Hourglass</source>
      <translation>Песочные часы</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Letter D</source>
      <translation>Буква D</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Rabbit</source>
      <translation>Кролик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Eight</source>
      <translation>Восьмёрка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>The chase</source>
      <translation>Сгон</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Press under each light that is on, row by row. Your presses in the top row decide the rest.</source>
      <translation>Нажимайте под каждой горящей лампой, ряд за рядом. Ходы в верхнем ряду определяют остальное.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Get the top row right, and the rest falls like dominoes.</source>
      <translation>Сделайте верные ходы в верхнем ряду, и остальное повалится, как домино.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>North-east</source>
      <translation>Северо-восток</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Diamond</source>
      <translation>Ромб</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Butterfly</source>
      <translation>Бабочка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Letter G</source>
      <translation>Буква G</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Aeroplane</source>
      <translation>Самолёт</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Skull</source>
      <translation>Череп</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>One</source>
      <translation>Единица</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Duck</source>
      <translation>Утка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>House</source>
      <translation>Дом</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Three</source>
      <translation>Тройка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Padlock</source>
      <translation>Замочек</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Anchor</source>
      <translation>Якорь</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>No repeats</source>
      <translation>Без повторов</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Two presses on one light cancel out. Solve the board, then restart and leave out the repeats.</source>
      <translation>Два нажатия на одну лампу отменяют друг друга. Решите поле, затем начните заново и обойдитесь без повторов.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>The order never mattered, only which lights you pressed.</source>
      <translation>Порядок не важен — важно лишь, какие лампы вы нажали.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter S</source>
      <translation>Буква S</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Arrow</source>
      <translation>Стрела</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Castle</source>
      <translation>Крепость</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Cactus</source>
      <translation>Кактус</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Sailing boat</source>
      <translation>Парусник</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter H</source>
      <translation>Буква H</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Ghost</source>
      <translation>Привидение</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Lone star</source>
      <translation>Одинокая звезда</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Crown</source>
      <translation>Корона</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Dog</source>
      <translation>Пёс</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter N</source>
      <translation>Буква N</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Goblet</source>
      <translation>Кубок</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>The shortest way</source>
      <translation>Кратчайший путь</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Each of these boards has four solutions. The third star is for a shortest one.</source>
      <translation>У каждого из этих полей четыре решения. Третья звезда — за кратчайшее.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>No classic board needs more than 15 presses. Now for other shapes.</source>
      <translation>Любому классическому полю хватит 15 ходов. Дальше — другие формы.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Crescent</source>
      <translation>Полумесяц</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Heart</source>
      <translation>Сердце</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Fish</source>
      <translation>Рыба</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Per cent</source>
      <translation>Процент</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Chequerboard</source>
      <translation>Шахматная доска</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Letter Y</source>
      <translation>Буква Y</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Stick figure</source>
      <translation>Человечек</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Ring</source>
      <translation>Кольцо</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Face</source>
      <translation>Лицо</translation>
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
      <translation>Все лампы</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Small boards</source>
      <translation>Малые поля</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>With so little room, an edge cuts nearly every plus short.</source>
      <translation>Места так мало, что край обрезает почти каждый плюс.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nine lights can take nine presses. Small is not the same as easy.</source>
      <translation>На девять ламп может уйти девять ходов. Малое не значит лёгкое.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nook</source>
      <translation>Уголок</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Domino</source>
      <translation>Домино</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pinwheel</source>
      <translation>Вертушка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Each light needs to change just once.</source>
      <translation>Каждая лампа должна измениться лишь раз.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pip</source>
      <translation>Зёрнышко</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>One light can take several presses. Keep the board symmetric.</source>
      <translation>На одну лампу может уйти несколько ходов. Сохраняйте симметрию.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Rails</source>
      <translation>Рельсы</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>On 4×4, one chase from the top is always enough.</source>
      <translation>На поле 4×4 всегда хватает одного сгона сверху.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Dice</source>
      <translation>Игральная кость</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Islands</source>
      <translation>Острова</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>These boards have gaps, and a press never reaches across one.</source>
      <translation>В этих полях есть вырезы, и ход через них не достаёт.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>A gap works just like the edge of the board.</source>
      <translation>Вырез действует так же, как край поля.</translation>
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
      <translation>Старый ключ</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Start at the narrow end, where you have the fewest choices.</source>
      <translation>Начните с узкого конца, где вариантов меньше всего.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Atoll</source>
      <translation>Атолл</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Look at the lights around the gap in the middle.</source>
      <translation>Посмотрите на лампы вокруг выреза в центре.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Fir tree</source>
      <translation>Ёлка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Only two presses can reach each tip.</source>
      <translation>До каждого кончика достают лишь два хода.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Valentine</source>
      <translation>Валентинка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whatever you press on the left, press on the right too.</source>
      <translation>Что нажимаете слева, то нажимайте и справа.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Round the world</source>
      <translation>Вокруг света</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The edges are joined: a press on one side reaches round to the other.</source>
      <translation>Края замкнуты: ход с одной стороны достаёт до другой.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>When the edges are joined, every light has four neighbours.</source>
      <translation>Когда края замкнуты, у каждой лампы четыре соседа.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Far corners</source>
      <translation>Дальние углы</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Necklace</source>
      <translation>Бусы</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The ends of this row are joined. Each press flips three lights.</source>
      <translation>Концы этого ряда замкнуты. Каждый ход переключает три лампы.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Swiss flag</source>
      <translation>Флаг Швейцарии</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Echo</source>
      <translation>Эхо</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Press the light, then each one that it switched on.</source>
      <translation>Нажмите лампу, а затем каждую, которую она зажгла.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five knights</source>
      <translation>Пять коней</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five pluses cover this board exactly. They are a chess knight’s move apart.</source>
      <translation>Пять плюсов в точности покрывают это поле. Между ними — ход шахматного коня.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Porthole</source>
      <translation>Иллюминатор</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Honeycomb</source>
      <translation>Соты</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Each light has six neighbours, so a press flips a whole flower.</source>
      <translation>У каждой лампы шесть соседей, и ход переключает целый цветок.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>The hive is dark, and the bees are asleep.</source>
      <translation>В улье темно, пчёлы спят.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Daisy</source>
      <translation>Ромашка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Sail</source>
      <translation>Парус</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Find three flowers, each cut short by an edge.</source>
      <translation>Найдите три цветка, каждый из которых обрезан краем.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Halo</source>
      <translation>Ореол</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Snowflake</source>
      <translation>Снежинка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Bull</source>
      <translation>Бык</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Whatever you press, do it on all three sides.</source>
      <translation>Что бы вы ни нажали, повторите это со всех трёх сторон.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Queen bee</source>
      <translation>Царица улья</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Press the middle light, then work outwards, six presses at a time.</source>
      <translation>Нажмите центральную лампу и двигайтесь наружу, по шесть ходов за раз.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Searchlights</source>
      <translation>Прожекторы</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>A press flips its whole row and its whole column.</source>
      <translation>Ход переключает весь свой ряд и весь столбец.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>If you can flip one light alone, you can clear any board.</source>
      <translation>Сумеете переключить только одну лампу — погасите любое поле.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Crossroads</source>
      <translation>Перекрёсток</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Goalposts</source>
      <translation>Ворота</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two presses in one row leave that row as it was.</source>
      <translation>Два хода в одном ряду оставляют этот ряд прежним.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Tent pegs</source>
      <translation>Колышки</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Needle</source>
      <translation>Иголка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Which presses reach this light? Try them all.</source>
      <translation>Какие ходы достают до этой лампы? Попробуйте их все.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Bagel</source>
      <translation>Бублик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Footprints</source>
      <translation>Следы</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Solve each light as you did in Needle. Leave out the repeats.</source>
      <translation>Гасите каждую лампу, как в задаче «Иголка». Повторы пропускайте.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A third colour</source>
      <translation>Третий цвет</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A light turns yellow, then pink, then off. Some need two presses.</source>
      <translation>Лампа становится жёлтой, потом розовой, потом гаснет. Некоторым нужно два хода.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Here it takes three presses to change nothing.</source>
      <translation>Здесь, чтобы ничего не изменить, нужно три хода.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Buttercup</source>
      <translation>Лютик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Traffic lights</source>
      <translation>Светофор</translation>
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
      <translation>Чтобы погаснуть, розовая лампа должна измениться один раз, а жёлтая — два.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Picture frame</source>
      <translation>Рамка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pennant</source>
      <translation>Вымпел</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Chasing still works: press once under pink, twice under yellow.</source>
      <translation>Сгон работает и здесь: один ход под розовой, два под жёлтой.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>All alike</source>
      <translation>Все как одна</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>There are four colours, and the goal is to make every light the same. Any colour will do.</source>
      <translation>Здесь четыре цвета, а цель — сделать все лампы одинаковыми. Цвет любой.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Choosing the colour is half the puzzle.</source>
      <translation>Выбрать цвет — уже полдела.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Clover</source>
      <translation>Клевер</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Tricolour</source>
      <translation>Триколор</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Rainbow</source>
      <translation>Радуга</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bullseye</source>
      <translation>Яблочко</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bracelet</source>
      <translation>Браслет</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Watermelon</source>
      <translation>Арбуз</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Switchboard</source>
      <translation>Щиток</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Press the switches to turn the lights off. Point at a switch to see which lights it flips.</source>
      <translation>Погасите лампы переключателями. Наведите на переключатель, чтобы увидеть его лампы.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A light with only one switch is the place to start.</source>
      <translation>Начинать стоит с лампы, у которой только один переключатель.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Fuse box</source>
      <translation>Пробки</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Corridor</source>
      <translation>Коридор</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch reaches one light further than the one before.</source>
      <translation>Каждый переключатель достаёт на лампу дальше предыдущего.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Tartan</source>
      <translation>Шотландка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A to D flip the rows, and E to H the columns.</source>
      <translation>От A до D переключают ряды, от E до H — столбцы.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Stencils</source>
      <translation>Трафареты</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a shape. Try it, and undo: that costs nothing.</source>
      <translation>Каждый переключатель меняет фигуру из ламп. Попробуйте и отмените: это ничего не стоит.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Three in a row</source>
      <translation>Крестики-нолики</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a winning line: a row, a column or a diagonal.</source>
      <translation>Каждый переключатель меняет выигрышную линию: ряд, столбец или диагональ.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Courtyard</source>
      <translation>Дворик</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a 2×2 block. Only one of them reaches each corner.</source>
      <translation>Каждый переключатель меняет квадрат 2×2. До каждого угла достаёт только один.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Clockwork</source>
      <translation>Механизмы</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>These lights are wired together. Point at one to see what it changes, and switch them all off.</source>
      <translation>Эти лампы связаны. Наведите на любую, чтобы увидеть, что она меняет, и погасите все.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Follow the wires to their source, and the machine stops.</source>
      <translation>Дойдите по проводам до источника, и машина остановится.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Cascade</source>
      <translation>Каскад</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and all those to its right.</source>
      <translation>Каждая лампа переключает себя и все, что справа.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Spokes</source>
      <translation>Спицы</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two across the circle.</source>
      <translation>Каждая лампа переключает себя и две на другой стороне круга.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Snail</source>
      <translation>Улитка</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the next two on a clockwise spiral.</source>
      <translation>Каждая лампа переключает себя и две следующие на спирали по часовой стрелке.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Orrery</source>
      <translation>Планетарий</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>The middle light changes them all. Any other changes itself and the next one clockwise.</source>
      <translation>Центральная лампа меняет все. Любая другая — себя и следующую по часовой стрелке.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Gears</source>
      <translation>Шестерёнки</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light changes itself by one step, and the next light by two.</source>
      <translation>Каждая лампа меняет себя на один шаг, а следующую — на два.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Waterfall</source>
      <translation>Водопад</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two below it.</source>
      <translation>Каждая лампа переключает себя и две под собой.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>The cube</source>
      <translation>Куб</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>You see one cube from two corners. A press reaches over every edge, and edges of one colour are the same edge.</source>
      <translation>Это один куб, вид с двух углов. Ход достаёт через любое ребро, а рёбра одного цвета — это одно ребро.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>All six faces are off, and the journey ends here. Good night.</source>
      <translation>Все шесть граней погасли, и поход окончен. Спокойной ночи.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Over the top</source>
      <translation>Через верх</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Horizon</source>
      <translation>Горизонт</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Gift wrap</source>
      <translation>Подарок</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Sugar lump</source>
      <translation>Кубик сахара</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>On so small a cube, every light is at a corner.</source>
      <translation>На таком маленьком кубе каждая лампа стоит в углу.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Rivets</source>
      <translation>Заклёпки</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Lighthouse</source>
      <translation>Маяк</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Exponential Idle: arrow puzzle, easy</source>
      <translation>Exponential Idle: стрелки, легко</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Enter the arrow or the number on each tile.</source>
      <translation>Введите стрелку или число с каждой плитки.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Exponential Idle: arrow puzzle, expert</source>
      <translation>Exponential Idle: стрелки, эксперт</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Enter the number on each tile, column by column from the left, and each column from the top.</source>
      <translation>Введите число с каждой плитки: столбцы слева направо, в столбце сверху вниз.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-hard.toml" />
      <source>Exponential Idle: arrow puzzle, hard</source>
      <translation>Exponential Idle: стрелки, трудно</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-medium.toml" />
      <source>Exponential Idle: arrow puzzle, medium</source>
      <translation>Exponential Idle: стрелки, средне</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Dungeons &amp; Dragons Online: Monastery of the Scorpion</source>
      <translation>Dungeons &amp; Dragons Online: Monastery of the Scorpion</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Mark the gaps in the floor, then enter which tiles are on.</source>
      <translation>Отметьте вырезы в полу, затем укажите, какие плитки горят.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Enter which lights are on, as you see them now.</source>
      <translation>Укажите, какие лампы сейчас горят.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud, circle</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud, круг</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Enter which lights are on, going round the circle.</source>
      <translation>Укажите, какие лампы горят, двигаясь по кругу.</translation>
    </message>
    <message>
      <location filename="../../resources/games/deemo-candles.toml" />
      <source>Deemo II: candles</source>
      <translation>Deemo II: свечи</translation>
    </message>
    <message>
      <location filename="../../resources/games/flip.toml" />
      <source>Simon Tatham's Flip: crosses</source>
      <translation>Flip Саймона Тэтхема: кресты</translation>
    </message>
    <message>
      <location filename="../../resources/games/flip.toml" />
      <source>Enter which squares are white. For a board of the Random type, paste its game ID instead.</source>
      <translation>Укажите, какие квадраты белые. Для поля типа Random вместо этого вставьте его ID игры.</translation>
    </message>
    <message>
      <location filename="../../resources/games/forewarned.toml" />
      <source>Forewarned: Ushabti floor</source>
      <translation>Forewarned: пол с ушебти</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Genshin Impact: turning cubes</source>
      <translation>Genshin Impact: вращающиеся кубы</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Enter which way each cube faces, and which cubes turn when you strike each one.</source>
      <translation>Укажите, куда повёрнут каждый куб и какие кубы вращаются при ударе по каждому.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Genshin Impact: petal cubes</source>
      <translation>Genshin Impact: кубы с лепестками</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Enter how many petals glow on each cube, in the order in which the cubes stand.</source>
      <translation>Укажите, сколько лепестков горит на каждом кубе, в том порядке, в каком стоят кубы.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-torches.toml" />
      <source>Genshin Impact: Tianqiu Valley torches</source>
      <translation>Genshin Impact: факелы долины Тяньцю</translation>
    </message>
    <message>
      <location filename="../../resources/games/glimmer-and-gloom.toml" />
      <source>Flight Rising: Glimmer &amp; Gloom</source>
      <translation>Flight Rising: Glimmer &amp; Gloom</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Gothic 1 Remake: lockpicking</source>
      <translation>Gothic 1 Remake («Готика»): взлом замков</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Enter each pin's hole, counted from the left, and then which plates move together. Plate 1 is the front one, at the bottom.</source>
      <translation>Укажите отверстие каждого штифта, считая слева, а затем — какие пластины движутся вместе. Пластина 1 — передняя, внизу.</translation>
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
      <translation>Hypixel SkyBlock: терминал одного цвета</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Enter the colour of each tile.</source>
      <translation>Введите цвет каждой плитки.</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Forward is a left click, and back is a right click.</source>
      <translation>Вперёд — левый щелчок, назад — правый.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Pathfinder: Kingmaker: statues</source>
      <translation>Pathfinder: Kingmaker: статуи</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Enter whether each sword is up or down.</source>
      <translation>Укажите, поднят или опущен каждый меч.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>The room with four statues comes first, from left to right. All up opens one door, and all down another.</source>
      <translation>Сначала идёт комната с четырьмя статуями, слева направо. Все мечи подняты — открыта одна дверь, все опущены — другая.</translation>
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
      <translation>Укажите, какие лампы горят и какие из ламп меняет каждый переключатель от A до H.</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Pilot Brothers: the refrigerator</source>
      <translation>Братья Пилоты: холодильник</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Enter whether each handle is open or closed.</source>
      <translation>Укажите, открыта или закрыта каждая ручка.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-lockbox.toml" />
      <source>RuneScape: lockbox</source>
      <translation>RuneScape: lockbox</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-lockbox.toml" />
      <source>Enter whether each tile shows the sword, the bow or the mage.</source>
      <translation>Укажите, что на каждой плитке: меч, лук или маг.</translation>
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
      <translation>Укажите, где звёзды, а остальные места оставьте чёрными дырами.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Sonic Frontiers: A Grave Mystery</source>
      <translation>Sonic Frontiers: A Grave Mystery</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Enter how many clockwise turns each stone is past its goal. Stone 1 also moves 2; 2 moves 4; 3 moves 1 and 2; 4 moves 3.</source>
      <translation>Укажите, на сколько шагов вперёд ушёл от цели каждый камень. 1 двигает и 2; 2 — 4; 3 — 1 и 2; 4 — 3.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Forward is clockwise.</source>
      <translation>Вперёд — по часовой стрелке.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Honkai: Star Rail: navigation compass</source>
      <translation>Honkai: Star Rail: навигационный компас</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Enter where each ring points, and how far each control turns it.</source>
      <translation>Укажите, куда смотрят кольца и насколько их вращает каждая кнопка.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>The rings are outer, middle and inner, in that order. Each step turns a ring clockwise.</source>
      <translation>Порядок: внешнее, среднее, внутреннее. Шаг — по часовой стрелке.</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Link's Awakening: Color Dungeon</source>
      <translation>Link's Awakening: Color Dungeon</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Enter the colour of each statue.</source>
      <translation>Введите цвет каждой статуи.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Yellow is on and blue is off. Switch every light off, in as few presses as you can. A press flips a light and its neighbours above, below, left and right.</source>
      <translation>Жёлтая лампа горит, синяя — нет. Погасите все лампы за наименьшее число ходов. Ход переключает лампу и её соседей сверху, снизу, слева и справа.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Levels and stars</source>
      <translation>Уровни и звёзды</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Minimum is the fewest presses that win from the start. It is {easy} on Easy, {medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels start with more lights on. Random deals any board that can be solved.</source>
      <translation>Минимум — это наименьшее число ходов от начала до победы. На уровне «Легко» это {easy}, «Средне» — {medium}, «Трудно» — {hard}, «Эксперт» — {expert}, и чем труднее уровень, тем больше ламп горит вначале. «Наугад» даёт любое поле, у которого есть решение.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>A win earns up to three stars: one for solving, one for using no help and one for reaching the minimum. All three make a perfect game.</source>
      <translation>Победа приносит до трёх звёзд: за решение, за игру без помощи и за минимум ходов. Все три вместе — идеальная игра.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Your best on a level is the fewest presses, and time breaks a tie. Time runs only while the board is in view, and it keeps running after Restart.</source>
      <translation>Рекорд уровня — это наименьшее число ходов, а при равенстве решает время. Время идёт, только пока поле на виду, и «Заново» его не сбрасывает.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Hints</source>
      <translation>Подсказки</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Hint puts a ring on a light to press. The arrow beside Hint offers Coach and Show solution. All three count as help, even after Restart or Undo. A win with help sets no best time, and ranks below any win without help. A game that “Play it out” finishes earns nothing.</source>
      <translation>«Подсказка» ставит кольцо на лампу, которую нужно нажать. Стрелка рядом с ней открывает пункты «Тренер» и «Показать решение». Все три считаются помощью, даже после «Заново» или «Отменить». Победа с помощью не даёт рекорда времени и ценится ниже любой победы без помощи. Игра, законченная кнопкой «Доиграть», не приносит ничего.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Once you have won a journey puzzle, you can open it again for a try without help.</source>
      <translation>Решённую задачу похода можно открыть снова и попробовать без помощи.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Ways to play</source>
      <translation>Режимы игры</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Play new boards at five levels, or try other games such as Lit only, where order matters. In Sprint you solve as many boards as you can in three minutes, and a perfect game adds {count} seconds.</source>
      <translation>Решайте новые поля пяти уровней или попробуйте другие игры, например «Только горящие», где важен порядок. В «Спринте» нужно решить как можно больше полей за три минуты, а идеальная игра добавляет {count} с.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>In Climb you get one try at each board. Win in the fewest presses to go up a rung. You go down a rung if you take more presses, give up, or use Undo, Restart or help.</source>
      <translation>В «Лестнице» на каждое поле даётся одна попытка. Решите его за минимум ходов, чтобы подняться на ступень. Вы спуститесь на ступень, если сделаете больше ходов, сдадитесь, отмените ход, начнёте заново или возьмёте помощь.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Each chapter of puzzles teaches one idea. You can play them in any order.</source>
      <translation>Каждая глава задач учит одной идее. Проходить их можно в любом порядке.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>There is a new board every day, the same for everyone. You can play any past day, but only a game begun on its own day counts for the streak.</source>
      <translation>Каждый день появляется новое поле, одно для всех. Можно сыграть за любой прошедший день, но в серию идёт только игра, начатая в свой день.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Short lessons take you from your first press to the shortest solution.</source>
      <translation>Короткие уроки ведут от первого хода до кратчайшего решения.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Choose a known game, paste a screenshot or set up any puzzle, and follow the answer. My puzzles keeps each one.</source>
      <translation>Выберите известную игру, вставьте снимок экрана или задайте любую задачу и следуйте ответу. Каждая остаётся в «Моих задачах».</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>All that matters is how often a light is flipped. An odd number of flips changes it, and an even number leaves it as it was. So you can make your presses in any order.</source>
      <translation>Важно лишь, сколько раз лампу переключили. Нечётное число переключений меняет её, а чётное оставляет прежней. Поэтому ходы можно делать в любом порядке.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>For the same reason, pressing a light twice is as good as never pressing it. A solution is just a set of lights to press once each.</source>
      <translation>По той же причине нажать лампу дважды — всё равно что не нажимать вовсе. Решение — это просто набор ламп, которые нужно нажать по одному разу.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Why only one board in four can be solved</source>
      <translation>Почему решается лишь одно поле из четырёх</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Every press flips an even number of the ringed lights in each picture below. On a solved board none of them is on. So a board can be solved only if, in each picture, an even number of the ringed lights are on. Each picture rules out half of the boards.</source>
      <translation>На каждом рисунке ниже любой ход переключает чётное число ламп с кольцами. На решённом поле ни одна из них не горит. Значит, поле решается, только если на каждом рисунке горит чётное число ламп с кольцами. Каждый рисунок исключает половину полей.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>A quiet pattern is a set of presses that together change nothing. Each picture above shows one. The game gives you only boards that can be solved.</source>
      <translation>Тихий узор — это набор ходов, которые вместе ничего не меняют. На каждом рисунке выше показан такой узор. Игра даёт только поля, у которых есть решение.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Chasing means clearing the rows from the top down, and it solves every classic board. Press under each light that is on in the top row. Do the same for rows 2, 3 and 4. Now only the last row can have lights on.</source>
      <translation>Сгон — это гашение рядов сверху вниз, и он решает любое классическое поле. Нажмите под каждой горящей лампой верхнего ряда. Сделайте то же для рядов 2, 3 и 4. Теперь гореть может только последний ряд.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Find your last row below and press its rings in the top row. Then chase the lights down once more, and they all go off.</source>
      <translation>Найдите ниже свой последний ряд и нажмите его кольца в верхнем ряду. Затем ещё раз сгоните свет вниз, и все лампы погаснут.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Using Notes costs no star. While it is open, each press makes or erases a mark, and so does a right click. Solve the board by chasing, restart, then lay each quiet pattern over your marks. Whichever leaves the fewest marks gives a shortest solution.</source>
      <translation>«Заметки» не стоят звезды. Пока они открыты, каждый ход ставит или стирает метку, как и правый щелчок. Решите поле сгоном, начните заново и наложите на метки каждый тихий узор. Тот, что оставит меньше всего меток, даёт кратчайшее решение.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>To see the pictures of the last rows while you play, open Notes and choose Last rows.</source>
      <translation>Чтобы видеть рисунки последних рядов во время игры, откройте «Заметки» и выберите пункт «Карточка».</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Questions</source>
      <translation>Вопросы</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>I am stuck. What now?</source>
      <translation>Не получается. Что делать?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Open the arrow beside Hint, and choose Coach. It talks you through your own board.</source>
      <translation>Нажмите стрелку рядом с кнопкой «Подсказка» и выберите пункт «Тренер». Он проведёт вас по вашему полю шаг за шагом.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Why does chasing take more presses than the minimum?</source>
      <translation>Почему сгон требует больше ходов, чем минимум?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>It presses some lights twice, and it may not find the shortest of a board’s four solutions. After a win, Review shows the wasted presses, and the last lesson lets you practise.</source>
      <translation>При сгоне некоторые лампы нажимаются дважды, а из четырёх решений поля может найтись не самое короткое. После победы «Разбор» показывает лишние ходы, а в последнем уроке можно потренироваться.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>I left a game by mistake. Is it lost?</source>
      <translation>Игра покинута по ошибке. Она пропала?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>No. Choose Undo at once, or choose “Back to the game I left” in the Game menu.</source>
      <translation>Нет. Сразу выберите «Отменить» или пункт «Вернуться к оставленной игре» в меню «Игра».</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>What is stored</source>
      <translation>Что сохраняется</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Your scores, progress, preferences and half-played games are saved after every press, on this computer. Nothing is sent anywhere.</source>
      <translation>Рекорды, прогресс, настройки и недоигранные игры сохраняются после каждого хода на этом компьютере. Ничего никуда не отправляется.</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Everywhere</source>
      <translation>Везде</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Go to the next control</source>
      <translation>К следующему элементу</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Go back, or hide the help</source>
      <translation>Вернуться или скрыть помощь</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>On a board</source>
      <translation>На поле</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move over the board</source>
      <translation>Перемещаться по полю</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Arrow keys</source>
      <translation>Стрелки</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Press a light</source>
      <translation>Нажать лампу</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Space or Enter</source>
      <translation>Пробел или Enter</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Make or erase a mark</source>
      <translation>Поставить или стереть метку</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Press in reverse, where presses go both ways</source>
      <translation>Обратный ход, если ходы идут в обе стороны</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Shift+Space</source>
      <translation>Shift+Пробел</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Step through the game</source>
      <translation>Листать игру ход за ходом</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Skip a tenth of the game</source>
      <translation>Пропустить десятую часть игры</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between chapters</source>
      <translation>К другой главе</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Set a light and go to the next</source>
      <translation>Задать лампу и перейти к следующей</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Rename one of My puzzles</source>
      <translation>Переименовать одну из «Моих задач»</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between days</source>
      <translation>К другому дню</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between months</source>
      <translation>К другому месяцу</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between years</source>
      <translation>К другому году</translation>
    </message>
  </context>
</TS>
