<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk" sourcelanguage="en">
  <context>
    <name>LightsOut</name>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>«{name}» — це тека, а не файл.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” is a device, not a file.</source>
      <translation>«{name}» — це пристрій, а не файл.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>You do not have permission to read “{name}”.</source>
      <translation>У вас немає дозволу читати «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” could not be read: {reason}</source>
      <translation>Не вдалося прочитати «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>There is no standard input to read.</source>
      <translation>Стандартного вводу немає.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>There is no file named “{name}”.</source>
      <translation>Файлу з назвою «{name}» немає.</translation>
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
      <source>Write the lamps of a row or a ring on one line, in order.</source>
      <translation>Запишіть лампи ряду чи кільця в один рядок, по порядку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write a cube unfolded: the rows of the top face, then those of the left, front, right and back faces side by side, then the bottom. The top and bottom go in line with the front.</source>
      <translation>Запишіть куб розгорткою: ряди верхньої грані, далі поруч ліву, передню, праву й задню, потім нижню. Верхня й нижня грані стоять над і під передньою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The press lines were used in place of shape, wrap and self.</source>
      <translation>Рядки press використано замість shape, wrap і self.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>“press {name}” names lamp {lamp}, but the lamps are numbered 1 to {most}.</source>
      <translation>У «press {name}» названо лампу {lamp}, але лампи мають номери від 1 до {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>It must be written as the lamps are, with a state for each of the {count}.</source>
      <translation>Її слід записати так само, як лампи, зі станом для кожної (усього {count}).</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The board is {rows}×{columns}.</source>
      <translation>Розмір поля — {rows}×{columns}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Lamps on the board: {count}.</source>
      <translation>Ламп на полі: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Line {line} was read as the number of boards.</source>
      <translation>Рядок {line} прочитано як кількість полів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Line {line} is not a row of lights. Give one board, with no text inside it.</source>
      <translation>Рядок {line} не є рядом ламп. Додайте одне поле, без тексту всередині.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Does the gap before line {line} begin another board?</source>
      <translation>Чи починається після проміжку перед рядком {line} інше поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Is each line a row of one board, or a board of its own?</source>
      <translation>Кожен рядок — це ряд одного поля чи окреме поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>One board</source>
      <translation>Одне поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Several boards</source>
      <translation>Кілька полів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Row {row} is {length} wide, but the other rows are {width} wide.</source>
      <translation>Ряд {row} має ширину {length}, а решта рядів — {width}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Borders were skipped.</source>
      <translation>Рамки пропущено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Empty cells around the board were skipped.</source>
      <translation>Порожні клітинки навколо поля пропущено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Rows with gaps between them were joined.</source>
      <translation>Ряди з проміжками між ними об’єднано.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The labels of rows or columns were skipped.</source>
      <translation>Підписи рядів або стовпців пропущено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The rows have gaps. Write _ for each missing cell.</source>
      <translation>У рядах є проміжки. Напишіть _ замість кожної відсутньої клітинки.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The first column is empty. Is it lights that are off, or only a gap?</source>
      <translation>Перший стовпець порожній. Це вимкнені лампи чи лише проміжок?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The last column is empty. Is it lights that are off, or only a gap?</source>
      <translation>Останній стовпець порожній. Це вимкнені лампи чи лише проміжок?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Lights that are off</source>
      <translation>Вимкнені лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Only a gap</source>
      <translation>Лише проміжок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Each line was read as a row. If each is a board, put / after each of its rows.</source>
      <translation>Кожен рядок прочитано як ряд. Якщо кожен є окремим полем, поставте / після кожного його ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Line {line} was read as the size.</source>
      <translation>Рядок {line} прочитано як розмір.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Line {line} says “{text}”, but what follows is one board of {rows}×{columns}.</source>
      <translation>У рядку {line} вказано «{text}», але далі йде одне поле {rows}×{columns}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>A board on each line</source>
      <translation>Поле в кожному рядку</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Boards side by side</source>
      <translation>Поля поруч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The cells come in groups. Is this one board?</source>
      <translation>Клітинки поділено на групи. Це одне поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>“{second}” follows “{first}”, so a row is missing or out of place.</source>
      <translation>Після «{first}» іде «{second}», тож якогось ряду бракує або він не на місці.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Spaces cannot stand for lights. Write a dot for each light that is off.</source>
      <translation>Пробіли не можуть позначати лампи. Ставте крапку для кожної вимкненої лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The rows do not line up. Write _ for each missing cell. For a ring, write “layout: ring” and then “lamps:” with the lamps in order. For hexagons, write “layout: hex”.</source>
      <translation>Ряди не вирівняно. Напишіть _ замість кожної відсутньої клітинки. Для кільця напишіть «layout: ring», а далі «lamps:» і лампи по порядку. Для шестикутників напишіть «layout: hex».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Uneven spaces were ignored.</source>
      <translation>Нерівні пробіли не враховано.</translation>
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
      <location filename="../../lightsout_qt/core/formats/context.py" />
      <source>Line {line} was skipped as text.</source>
      <translation>Рядок {line} пропущено як текст.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/context.py" />
      <source>Lines {lines} were skipped as text.</source>
      <translation>Рядки {lines} пропущено як текст.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>These keys were skipped: {keys}.</source>
      <translation>Ці ключі пропущено: {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>This lists positions, not a grid. Write the rows.</source>
      <translation>Тут перелічено позиції, а не сітку. Запишіть ряди.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>The size is given as {size}, but the rows make a board of {rows}×{columns}.</source>
      <translation>Вказано розмір {size}, але ряди утворюють поле {rows}×{columns}.</translation>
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
      <source>Every cell is empty. Write 0 for each light that is off.</source>
      <translation>Усі клітинки порожні. Напишіть 0 для кожної вимкненої лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is larger than the largest board, {most}×{most}.</source>
      <translation>Це більше за найбільше поле, {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is more text than the largest board, {most}×{most}, takes. If it has many boards, give fewer at a time.</source>
      <translation>Тут більше тексту, ніж займає найбільше поле, {most}×{most}. Якщо полів багато, подайте менше за раз.</translation>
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
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>Board {number}</source>
      <translation>Поле {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{text}” is not the number of a lamp.</source>
      <translation>«{text}» не є номером лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>A light has 2 to 9 states, not {states}.</source>
      <translation>Лампа має від 2 до 9 станів, а не {states}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is not a key. The keys are {keys}.</source>
      <translation>«{key}» не є ключем. Ключі такі: {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” must give each switch a name, as in “press A”.</source>
      <translation>У «{key}» кожен перемикач повинен мати назву, як у «press A».</translation>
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
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A board needs at least one lamp.</source>
      <translation>На полі має бути хоча б одна лампа.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” was read as a missing cell.</source>
      <translation>«{symbol}» прочитано як відсутню клітинку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Is “{symbol}” at row {row}, column {column} a missing cell, or a light that is off?</source>
      <translation>«{symbol}» у ряду {row}, стовпці {column} — це відсутня клітинка чи вимкнена лампа?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty. Is it a missing cell, or a light that is off?</source>
      <translation>У ряду {row}, стовпці {column} порожньо. Це відсутня клітинка чи вимкнена лампа?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A missing cell</source>
      <translation>Відсутня клітинка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A light that is off</source>
      <translation>Вимкнена лампа</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend was read as {legend}.</source>
      <translation>Позначення прочитано так: {legend}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend does not say what “{symbol}” stands for.</source>
      <translation>У позначеннях не сказано, що означає «{symbol}».</translation>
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
      <source>In which order does a press take {symbols}? Start with the one that counts as off, or write the states as digits.</source>
      <translation>У якому порядку хід змінює {symbols}? Почніть із того, що означає «вимкнено», або запишіть стани цифрами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.</source>
      <translation>На полі немає «{symbol}». Його символи — «{first}» і «{second}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>It is unclear whether “{first}” or “{second}” is lit. Name the lit symbol.</source>
      <translation>Незрозуміло, що світиться: «{first}» чи «{second}». Вкажіть символ увімкненої лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit, and “{off}” as off.</source>
      <translation>«{lit}» прочитано як увімкнену лампу, а «{off}» — як вимкнену.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit, and empty cells as off.</source>
      <translation>«{lit}» прочитано як увімкнену лампу, а порожні клітинки — як вимкнені.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Every cell is “{symbol}”, and it is unclear whether that is lit. Name the lit symbol.</source>
      <translation>Усі клітинки — «{symbol}», і незрозуміло, чи вони світяться. Вкажіть символ увімкненої лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{off}” was read as off.</source>
      <translation>«{off}» прочитано як вимкнену лампу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit.</source>
      <translation>«{lit}» прочитано як увімкнену лампу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” is lit</source>
      <translation>«{symbol}» світиться</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” is off</source>
      <translation>«{symbol}» не світиться</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty.</source>
      <translation>Ряд {row}, стовпець {column}: клітинка порожня.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light.</source>
      <translation>«{symbol}» у ряду {row}, стовпці {column} — не лампа.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>This JSON is broken at line {line}, column {column}.</source>
      <translation>У цьому JSON є помилка: рядок {line}, позиція {column}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>The text around the brackets was skipped.</source>
      <translation>Текст навколо дужок пропущено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>Line {line} computes the board. Print the board, and give that.</source>
      <translation>Рядок {line} обчислює поле. Виведіть поле й подайте результат.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Is line {line}, “{text}”, a title or a row of the board?</source>
      <translation>Рядок {line}, «{text}», — це заголовок чи ряд поля?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A title</source>
      <translation>Заголовок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A row of the board</source>
      <translation>Ряд поля</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is off, on, equal, or a state for each lamp.</source>
      <translation>Це має бути off, on, equal або стан для кожної лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear where the puzzle of line {line} begins. Give each puzzle its own keys, and put a line --- between them.</source>
      <translation>Незрозуміло, де починається задача з рядка {line}. Дайте кожній задачі власні ключі й поставте між ними рядок ---.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Line {line}</source>
      <translation>Рядок {line}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Write the states after “lamps:” as digits, such as 1 0 1.</source>
      <translation>Запишіть стани після «lamps:» цифрами, наприклад 1 0 1.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear which board line {line} is about. Start each board with “lamps:”.</source>
      <translation>Незрозуміло, якого поля стосується рядок {line}. Починайте кожне поле з «lamps:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>“{text}” was read as “{key}”.</source>
      <translation>«{text}» прочитано як «{key}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>A colon is missing after the key.</source>
      <translation>Після ключа бракує двокрапки.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>These lights follow neither “lamps:” nor “goal:”.</source>
      <translation>Ці лампи не стоять ні після «lamps:», ні після «goal:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/remarks.py" />
      <source>“{text}” may give rules that cannot be read. Write them with the keys of a puzzle file, such as “states: 3” or “goal: on”, or skip it.</source>
      <translation>Можливо, «{text}» задає правила, яких не вдається прочитати. Запишіть їх ключами файлу задачі, як-от «states: 3» чи «goal: on», або пропустіть.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/remarks.py" />
      <source>Skip it</source>
      <translation>Пропустити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>Line {line} has text among its lights.</source>
      <translation>У рядку {line} серед ламп є текст.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>Line {line} is an empty row. Is it a row of lights that are off, or only a gap?</source>
      <translation>Рядок {line} порожній. Це ряд вимкнених ламп чи лише проміжок?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>A gap, like the empty rows next to it</source>
      <translation>Проміжок, як і сусідні порожні ряди</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Comments and markup were skipped.</source>
      <translation>Коментарі й розмітку пропущено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Some rows stand apart from the others. Give the rows in one list.</source>
      <translation>Деякі ряди стоять окремо від інших. Подайте ряди одним списком.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Write “{key}” as a line “goal:” with its rows below it.</source>
      <translation>Запишіть «{key}» як рядок «goal:», а під ним — ряди.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>This YAML has a cell on each line. Write a row on each line.</source>
      <translation>У цьому YAML по одній клітинці в рядку. Запишіть у кожному рядку цілий ряд.</translation>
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
      <source>A ring of {count}</source>
      <translation>Кільце з {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A row of {count}</source>
      <translation>Ряд із {count}</translation>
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
      <source>Daily puzzle</source>
      <translation>Задача дня</translation>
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
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solve it to start a streak.</source>
      <translation>Розв’яжіть, щоб почати серію.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Still to come</source>
      <translation>Ще попереду</translation>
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
      <source>Half played</source>
      <translation>Недограно</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Not solved yet</source>
      <translation>Ще не розв’язано</translation>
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
      <source>Best, helped</source>
      <translation>З допомогою</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, {time}</source>
      <translation>Рекорд, {time}</translation>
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
      <source>Now one that takes two presses.</source>
      <translation>Тепер поле на два ходи.</translation>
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
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Next puzzle</source>
      <translation>Наступна задача</translation>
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
      <source>Journey</source>
      <translation>Подорож</translation>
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
      <translation>Середньо</translation>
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
      <translation>Навмання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>A new best for {level}.</source>
      <translation>Новий рекорд рівня «{level}».</translation>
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
      <source>Played out</source>
      <translation>Зіграно за вас</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved with hints</source>
      <translation>Розв’язано з підказками</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved!</source>
      <translation>Розв’язано!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Perfect game!</source>
      <translation>Ідеальна гра!</translation>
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
      <source>{presses} with hints</source>
      <translation>{presses} з підказками</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses}</source>
      <translation>{presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses}, {time}</source>
      <translation>{presses}, {time}</translation>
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
      <source>Classic</source>
      <translation>Класика</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back to Solve</source>
      <translation>До розв’язання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Three minutes of boards that rise from one press.</source>
      <translation>Три хвилини полів, що ускладнюються від одного ходу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Each board scores one. A perfect one adds {count} s.</source>
      <translation>Кожне поле дає очко. Ідеальне додає {count} с.</translation>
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
      <source>A new best. It was {count}.</source>
      <translation>Новий рекорд. Було {count}.</translation>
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
      <location filename="../../lightsout_qt/core/picture/looks.py" />
      <source>The picture shows too few states for so many lit colours.</source>
      <translation>На зображенні замало станів для стількох кольорів увімкнених ламп.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/reader.py" />
      <source>The corners must go round a part of the picture.</source>
      <translation>Кути мають охоплювати частину зображення.</translation>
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
      <source>A board must give one of the game's states for every cell.</source>
      <translation>Кожна клітинка поля повинна мати один зі станів гри.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>This lamp cannot be pressed.</source>
      <translation>Цю лампу не можна натиснути.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>In this puzzle a press cannot be made in reverse.</source>
      <translation>У цій задачі не можна зробити зворотний хід.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>Only a lit lamp can be pressed.</source>
      <translation>Натиснути можна лише увімкнену лампу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>That press would take a lamp past its stop.</source>
      <translation>Цей хід зсунув би лампу далі за упор.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A missing cell must be a place on the board.</source>
      <translation>Відсутня клітинка має бути місцем на полі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A row or a ring is one line of 1 to {most} lamps.</source>
      <translation>Ряд або кільце — це одна лінія, що має від 1 до {most} ламп.</translation>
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
      <source>Row {row} of the hexagons must be shifted by half a cell from the row above.</source>
      <translation>Ряд {row} шестикутників має бути зсунутий на пів клітинки відносно ряду вище.</translation>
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
      <source>Row {row}, lamp {number}</source>
      <translation>Ряд {row}, лампа {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Lamp {number}</source>
      <translation>Лампа {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Place {number}</source>
      <translation>Місце {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Column {column}, lamp {number}</source>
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
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The goal must give one of the game's states for every cell.</source>
      <translation>Мета повинна задавати кожній клітинці один зі станів гри.</translation>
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
      <source>At most {most} lamps and switches can be pressed.</source>
      <translation>Ламп і перемикачів, які можна натискати, може бути не більше ніж {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The press matrix must list cells of the board for every press.</source>
      <translation>Матриця ходів повинна містити клітинки поля для кожного ходу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The presses of a wiring may list at most {most} lamps in all.</source>
      <translation>Загальна кількість ламп у списках усіх ходів схеми не може перевищувати {most}.</translation>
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
      <source>After its last state a lamp starts again</source>
      <translation>Після останнього стану знову йде перший</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A lamp need not be lit to be pressed</source>
      <translation>Можна натискати й вимкнені лампи</translation>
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
      <source>The lamps form one row</source>
      <translation>Лампи утворюють один ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form a ring</source>
      <translation>Лампи утворюють кільце</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form a square</source>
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
      <source>A press changes the four lamps beside it</source>
      <translation>Хід змінює чотири сусідні лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes all eight lamps around it</source>
      <translation>Хід змінює всі вісім ламп навколо</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes its whole row and column</source>
      <translation>Хід змінює весь ряд і стовпець</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lamps at its corners</source>
      <translation>Хід змінює чотири лампи по діагоналях</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed lamp does not change</source>
      <translation>Натиснута лампа не змінюється</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed lamp changes too</source>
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
      <source>This puts right every light that it changes.</source>
      <translation>Цей хід виправить усі лампи, які змінить.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>What a press does</source>
      <translation>Що робить хід</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>A light and its neighbours</source>
      <translation>Лампа та її сусідки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Order does not matter</source>
      <translation>Порядок не важливий</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>And two presses undo each other</source>
      <translation>А два ходи скасовують один одного</translation>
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
      <source>Seven cases, and their cures</source>
      <translation>Сім випадків і ключі до них</translation>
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
      <source>Chase, drop doubles, try patterns</source>
      <translation>Переслідування, повтори, візерунки</translation>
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
      <source>A press also switches dark lights on. Press the rings and watch the middle.</source>
      <translation>Хід також вмикає темні лампи. Натисніть на кільця й стежте за центром.</translation>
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
      <source>Remember those three. Next you will press them backwards.</source>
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
      <source>This is light chasing. A cleared row stays dark.</source>
      <translation>Це і є переслідування світла. Погашений ряд лишається темним.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now without the ring. Press under each light in the outlined row.</source>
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
      <source>Some sets of presses cancel out completely. Press all twelve rings on this dark board, and see what is left.</source>
      <translation>Деякі набори ходів повністю скасовують себе. Натисніть усі дванадцять кілець на цьому темному полі й погляньте, що лишиться.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Nothing changed. Such a set is called a quiet pattern. Add it to any solution, and you still win.</source>
      <translation>Нічого не змінилося. Такий набір звуть тихим візерунком. Додайте його до будь-якого розв’язку — і все одно виграєте.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press that is in both a solution and a pattern comes twice, so it drops out. These ten marks are a solution. Lay each pattern over them.</source>
      <translation>Хід, що є і в розв’язку, і у візерунку, повторюється, тож випадає. Ці десять позначок — розв’язок. Накладіть на них кожен візерунок.</translation>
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
      <source>A fresh board, and only the card. Take as many presses as you need.</source>
      <translation>Нове поле й лише картка. Робіть стільки ходів, скільки потрібно.</translation>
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
      <source>You have seen all four solutions of this board, and none is shorter.</source>
      <translation>Ви побачили всі чотири розв’язки цього поля, і коротшого немає.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You reached the minimum: {count}. In a game, open Notes before you chase. After the win, try again and lay the patterns over your marks.</source>
      <translation>Ви досягли мінімуму: {count}. У грі відкрийте «Нотатки» перед переслідуванням. Після перемоги зіграйте ще раз і накладіть візерунки на позначки.</translation>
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
      <source>Not quite. Choose Try again to reset the board.</source>
      <translation>Не зовсім. Виберіть «Ще раз», щоб почати заново.</translation>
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
      <source>Inside the frames, every mark is flipped: {dropped} out, {added} in. The marks still win.</source>
      <translation>У рамках усі позначки перемкнулися: зникло {dropped}, додалося {added}. Позначки й далі ведуть до перемоги.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>A board in a picture has 1 to {most} lamps a side.</source>
      <translation>Поле на зображенні має від 1 до {most} ламп на стороні.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
      <translation>Це не зображення PNG, JPEG, WebP, GIF чи BMP.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>The picture has more than {most} megapixels.</source>
      <translation>Зображення має понад {most} Мп.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>A picture is an array of uint8, in grey, RGB or RGBA.</source>
      <translation>Зображення — це масив uint8 у відтінках сірого, RGB або RGBA.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>“{name}” is not a colour such as red, dark or #ffcc00.</source>
      <translation>«{name}» не є кольором на зразок red, dark чи #ffcc00.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>The picture is damaged or incomplete.</source>
      <translation>Зображення пошкоджене або неповне.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/guidance.py" />
      <source>One simple method solves every board.</source>
      <translation>Один простий метод розв’язує будь-яке поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/guidance.py" />
      <source>Stuck on lights in another game? Solve finds the answer.</source>
      <translation>Застрягли на лампах в іншій грі? Тут знайдеться відповідь.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/model.py" />
      <source>There is no solution from here. Undo some presses, or restart.</source>
      <translation>Звідси розв’язку немає. Скасуйте кілька ходів або почніть спочатку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/model.py" />
      <source>No solution from here was found in time. Undo some presses, or restart.</source>
      <translation>Не вдалося вчасно знайти розв’язок. Скасуйте кілька ходів або почніть спочатку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>Each press flips its light’s mark. So does a right click.</source>
      <translation>Кожен хід ставить або стирає позначку. Права кнопка теж.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>Press the marked lights, in any order.</source>
      <translation>Натисніть позначені лампи в будь-якому порядку.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>%n marks solve it. Try each quiet pattern to find {minimum}.</source>
      <translation>
        <numerusform>У розв’язку %n позначка. Пробуйте тихі візерунки, щоб дійти до {minimum}.</numerusform>
        <numerusform>У розв’язку %n позначки. Пробуйте тихі візерунки, щоб дійти до {minimum}.</numerusform>
        <numerusform>У розв’язку %n позначок. Пробуйте тихі візерунки, щоб дійти до {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/crash.py" />
      <source>Something went wrong. The details are in:</source>
      <translation>Щось пішло не так. Подробиці у файлі:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/crash.py" />
      <source>Something went wrong, and no log could be written.</source>
      <translation>Щось пішло не так, і записати журнал не вдалося.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/self_test.py" />
      <source>Hint</source>
      <translation>Підказка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Card of last rows</source>
      <translation>Картка останніх рядів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Top row</source>
      <translation>Верхній ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Last row</source>
      <translation>Останній ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Your case.</source>
      <translation>Ваш випадок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch moves it back by {steps}</source>
      <translation>вибраний перемикач зсуває її назад на {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>marked</source>
      <translation>позначена</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>in the pattern</source>
      <translation>у візерунку</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch</source>
      <translation>вибраний перемикач</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>not wired yet</source>
      <translation>ще не під’єднано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>recorded</source>
      <translation>записано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>assumed, not recorded</source>
      <translation>припущено, не записано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>may have been copied wrongly</source>
      <translation>можливо, перенесено з помилкою</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>at a stop</source>
      <translation>на упорі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>hint: press this one</source>
      <translation>підказка: натисніть цю</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>cannot be pressed</source>
      <translation>не натискається</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>pin to the right</source>
      <translation>штифт праворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>pin to the left</source>
      <translation>штифт ліворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>press forward</source>
      <translation>хід уперед</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>press back</source>
      <translation>зворотний хід</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring</source>
      <translation>кільце</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, press twice</source>
      <translation>кільце, натисніть двічі</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, press %n times</source>
      <translation>
        <numerusform>кільце, натисніть %n раз</numerusform>
        <numerusform>кільце, натисніть %n рази</numerusform>
        <numerusform>кільце, натисніть %n разів</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, pressed %n times</source>
      <translation>
        <numerusform>кільце, натиснуто %n раз</numerusform>
        <numerusform>кільце, натиснуто %n рази</numerusform>
        <numerusform>кільце, натиснуто %n разів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond</source>
      <translation>ромб</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond, counts twice</source>
      <translation>ромб, рахується двічі</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond, counts %n times</source>
      <translation>
        <numerusform>ромб, рахується %n раз</numerusform>
        <numerusform>ромб, рахується %n рази</numerusform>
        <numerusform>ромб, рахується %n разів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>changed by the chosen switch</source>
      <translation>змінюється вибраним перемикачем</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch moves it on by {steps}</source>
      <translation>вибраний перемикач просуває її на {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>missing, press to put it back</source>
      <translation>відсутня, натисніть, щоб повернути</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>{cell} by {steps}</source>
      <translation>{cell} на {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>changes {cells}</source>
      <translation>змінює: {cells}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Top face</source>
      <translation>Згори</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Front face</source>
      <translation>Спереду</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Right face</source>
      <translation>Справа</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Back face</source>
      <translation>Ззаду</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Left face</source>
      <translation>Зліва</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Bottom face</source>
      <translation>Знизу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal: all the same</source>
      <translation>Мета: усі однакові</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal, row by row: {rows}</source>
      <translation>Мета, ряд за рядом: {rows}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal</source>
      <translation>Мета</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/view.py" />
      <source>Board</source>
      <translation>Поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/view.py" />
      <source>The lights are hidden.</source>
      <translation>Лампи приховано.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/board_choice.py" />
      <source>Open a board</source>
      <translation>Відкрити поле</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/dialogs/board_choice.py" />
      <source>There are %n boards here. Which one?</source>
      <translation>
        <numerusform>Тут %n поле. Яке відкрити?</numerusform>
        <numerusform>Тут %n поля. Яке відкрити?</numerusform>
        <numerusform>Тут %n полів. Яке відкрити?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/dialog.py" />
      <source>Lights Out</source>
      <translation>Вимкни світло</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Yellow is on and blue is off. Switch every light off, in as few presses as you can. A press flips a light and its neighbours above, below, left and right.</source>
      <translation>Жовта лампа увімкнена, синя — вимкнена. Вимкніть усі лампи за якомога менше ходів. Хід перемикає лампу та її сусідів згори, знизу, ліворуч і праворуч.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Levels and stars</source>
      <translation>Рівні та зірки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Minimum is the fewest presses that win from the start. It is {easy} on Easy, {medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels start with more lights on. Random deals any board that can be solved.</source>
      <translation>Мінімум — це найменша кількість ходів до перемоги від початку. На рівні «Легко» це {easy}, «Середньо» — {medium}, «Важко» — {hard}, «Експерт» — {expert}, і що важчий рівень, то більше ламп світиться. «Навмання» дає будь-яке поле, що має розв’язок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>A win earns up to three stars: one for solving, one for using no help and one for reaching the minimum. All three make a perfect game.</source>
      <translation>Перемога дає до трьох зірок: за розв’язання, за гру без допомоги й за досягнення мінімуму. Усі три разом — це ідеальна гра.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Your best on a level is the fewest presses, and time breaks a tie. Time runs only while the board is in view, and Restart does not reset it.</source>
      <translation>Ваш рекорд на рівні — це найменша кількість ходів, а за рівності вирішує час. Час іде, лише поки поле видно, і «Почати спочатку» його не скидає.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Hints</source>
      <translation>Підказки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Hint rings one press of a shortest solution. Under its arrow are Coach and Show solution. Each is help, even after Restart or Undo. A win with help sets no time and ranks below any without. A game that “Play it out” finishes earns nothing.</source>
      <translation>«Підказка» обводить кільцем один хід найкоротшого розв’язку. Під її стрілкою — «Тренер» і «Показати розв’язок». Усе це вважається допомогою, навіть після «Почати спочатку» чи «Скасувати». Перемога з допомогою не записує часу й поступається будь-якій без неї. Гра, завершена кнопкою «Відтворити», не зараховується.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Once you have won a journey puzzle, you can open it again for a try without help.</source>
      <translation>Вигравши задачу подорожі, її можна відкрити знову й спробувати без допомоги.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Five places</source>
      <translation>П’ять місць</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Play</source>
      <translation>Грати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Endless boards in five levels, with other games such as Lit only, where order matters. In Sprint you solve as many as you can in three minutes, and a perfect one adds {count} s.</source>
      <translation>Нескінченні поля п’яти рівнів та інші ігри, як-от «Лише увімкнені», де порядок важливий. У «Спринті» треба розв’язати якомога більше полів за три хвилини, а ідеальне додає {count} с.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Puzzles in chapters, each with one idea. Nothing is locked.</source>
      <translation>Задачі в розділах, кожен з однією ідеєю. Усе відкрито одразу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Daily</source>
      <translation>Щодня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>One board a day, the same for everyone. You can play any past day, but only a game begun on its own day counts for the streak.</source>
      <translation>Одне поле на день, однакове для всіх. Можна зіграти будь-який минулий день, але в серію йде лише гра, почата у свій день.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Learn</source>
      <translation>Навчання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Short lessons, from the first press to the minimum.</source>
      <translation>Короткі уроки, від першого ходу до мінімуму.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Solve</source>
      <translation>Розв’язок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Choose a known game, paste a screenshot or set up any puzzle, and follow the answer. My puzzles keeps each one.</source>
      <translation>Виберіть відому гру, вставте знімок екрана або задайте будь-яку задачу й виконайте кроки. Кожна лишається в «Моїх задачах».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>A light only counts how often it was flipped: an odd number of times changes it, and an even number does not. So you can make your presses in any order.</source>
      <translation>Для лампи важливо лише, скільки разів її перемкнули: непарна кількість змінює її, а парна — ні. Тож ходи можна робити в будь-якому порядку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>For the same reason, pressing a light twice is as good as never pressing it. A solution is just a set of lights to press once each.</source>
      <translation>З тієї ж причини натиснути лампу двічі — те саме, що не натискати зовсім. Розв’язок — це просто набір ламп, які треба натиснути по одному разу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Why only one board in four can be solved</source>
      <translation>Чому лише одне поле з чотирьох має розв’язок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Every press flips an even number of the ringed lights in each picture below. A dark board has none of them lit, so a board can be solved only if an even number is lit in both. Each test rules out half of all boards.</source>
      <translation>Кожен хід перемикає парну кількість ламп із кільцями на кожному малюнку нижче. На темному полі жодна з них не світиться, тож розв’язок є лише тоді, коли на обох малюнках їх світиться парна кількість. Кожна перевірка відкидає половину всіх полів.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>These are the quiet patterns: press all the rings of one, and nothing changes. The game deals only boards that pass both tests.</source>
      <translation>Це тихі візерунки: натисніть усі кільця одного з них, і нічого не зміниться. Гра дає лише поля, що проходять обидві перевірки.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>This method solves every classic board. Press under each light of the top row. Do the same for rows 2, 3 and 4. Now only the last row can be lit.</source>
      <translation>Переслідування світла розв’язує кожне класичне поле. Натисніть під кожною увімкненою лампою верхнього ряду. Зробіть те саме для рядів 2, 3 і 4. Тепер світитися може лише останній ряд.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Find your last row below and press its rings in the top row. Then chase the lights down once more, and the board goes dark.</source>
      <translation>Знайдіть нижче свій останній ряд і натисніть його кільця у верхньому ряду. Потім ще раз зженіть світло донизу, і поле згасне.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Notes</source>
      <translation>Нотатки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Notes is not help. While it is open, each press makes or erases a mark, and so does a right click. Chase, restart, then lay each quiet pattern over your marks. The fewest marks are a shortest solution.</source>
      <translation>«Нотатки» не вважаються допомогою. Поки вони відкриті, кожен хід ставить або стирає позначку, як і права кнопка миші. Зженіть світло, почніть спочатку й накладіть на позначки кожен тихий візерунок. Найменше позначок — у найкоротшому розв’язку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Last rows, in Notes, shows the cases above beside the board.</source>
      <translation>«Останні ряди» в «Нотатках» показують ці випадки поруч із полем.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Questions</source>
      <translation>Запитання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>I am stuck. What now?</source>
      <translation>Не виходить. Що робити?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Choose Coach under Hint’s arrow. It talks you through your own board.</source>
      <translation>Виберіть «Тренер» під стрілкою «Підказки». Він проведе вас вашим полем.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Why does chasing take more presses than the minimum?</source>
      <translation>Чому переслідування потребує більше ходів, ніж мінімум?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>It presses some lights twice, and it may find the longer of a board’s four solutions. Review shows both after a win, and the last lesson lets you practise.</source>
      <translation>Воно натискає деякі лампи двічі й може знайти довший із чотирьох розв’язків поля. Розбір після перемоги показує і те, й інше, а в останньому уроці можна потренуватися.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>I left a game by mistake. Is it lost?</source>
      <translation>Гру покинуто випадково. Вона зникла?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>No. Choose Undo at once, or Back to the game I left in the Game menu.</source>
      <translation>Ні. Одразу виберіть «Скасувати» або «Повернутися до покинутої гри» в меню «Гра».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>What is stored</source>
      <translation>Що зберігається</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Your scores, progress, preferences and half-played games are saved after every press, on this computer. Nothing is sent anywhere.</source>
      <translation>Ваші рекорди, поступ, налаштування й недограні ігри зберігаються після кожного ходу на цьому комп’ютері. Нічого нікуди не надсилається.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Everywhere</source>
      <translation>Усюди</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Go to the next control</source>
      <translation>До наступного елемента</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Go back, or hide the help</source>
      <translation>Повернутися або сховати допомогу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>On a board</source>
      <translation>На полі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move over the board</source>
      <translation>Рух полем</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Arrow keys</source>
      <translation>Стрілки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Press a light</source>
      <translation>Натиснути лампу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Space or Enter</source>
      <translation>Пробіл або Enter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Make or erase a mark</source>
      <translation>Поставити або стерти позначку</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Press back, where presses go both ways</source>
      <translation>Зворотний хід, якщо ходи діють в обидва боки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Shift+Space</source>
      <translation>Shift+Пробіл</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Review</source>
      <translation>Розбір</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Step through the game</source>
      <translation>Переглядати гру хід за ходом</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Skip a tenth of the game</source>
      <translation>Пропустити десяту частину гри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between chapters</source>
      <translation>Перейти до іншого розділу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Set a light and go to the next</source>
      <translation>Задати стан лампи й перейти до наступної</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Rename one of My puzzles</source>
      <translation>Перейменувати одну з «Моїх задач»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between days</source>
      <translation>Перейти до іншого дня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between months</source>
      <translation>Перейти до іншого місяця</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between years</source>
      <translation>Перейти до іншого року</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>How to play</source>
      <translation>Як грати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>Клавіатурні скорочення</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Commands</source>
      <translation>Команди</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>About Lights Out</source>
      <translation>Про гру «Вимкни світло»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Version {version}</source>
      <translation>Версія {version}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Play it, learn the method, and solve any board.</source>
      <translation>Грайте, опановуйте метод і розв’язуйте будь-яке поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Free software under the MIT licence. Built with Qt {version} and PySide, which are under the LGPL.</source>
      <translation>Вільна програма за ліцензією MIT. Створено з Qt {version} і PySide, що мають ліцензію LGPL.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Preferences</source>
      <translation>Налаштування</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Same as the system</source>
      <translation>Як у системі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Light</source>
      <translation>Світлі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Dark</source>
      <translation>Темні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Colours</source>
      <translation>Кольори</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>High contrast</source>
      <translation>Висока контрастність</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Reduced motion</source>
      <translation>Менше анімації</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Sound</source>
      <translation>Звук</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Show a running clock</source>
      <translation>Показувати секундомір</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>There is nothing to undo.</source>
      <translation>Немає чого скасовувати.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Undo</source>
      <translation>Скасувати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>There is nothing to redo.</source>
      <translation>Немає чого повторювати.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Redo</source>
      <translation>Повторити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Copy daily result</source>
      <translation>Копіювати результат дня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Layout</source>
      <translation>Розташування</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Rows</source>
      <translation>Ряди</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Columns</source>
      <translation>Стовпці</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Lights</source>
      <translation>Лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Side</source>
      <translation>Сторона</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>What a press flips</source>
      <translation>Що перемикає хід</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Edges wrap</source>
      <translation>Замкнені краї</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Neighbours only</source>
      <translation>Лише сусідні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>The pressed light does not change.</source>
      <translation>Натиснута лампа не змінюється.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Three states</source>
      <translation>Три стани</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>States</source>
      <translation>Стани</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Custom</source>
      <translation>Власна гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Your own size and rules.</source>
      <translation>Ваші розмір і правила.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Games</source>
      <translation>Ігри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Other games</source>
      <translation>Інші ігри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>These rules make no puzzle: no press leads away from the goal.</source>
      <translation>Із цими правилами задачі немає: жоден хід не віддаляє від мети.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Press a light to try the rules.</source>
      <translation>Натисніть лампу, щоб випробувати правила.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>{month} {year}</source>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>dddd, d MMMM yyyy</source>
      <translation>d MMMM yyyy, dddd</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>Today</source>
      <translation>Сьогодні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Today, {day}</source>
      <translation>Сьогодні, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>That day is not solved yet.</source>
      <translation>Цей день ще не розв’язано.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Previous month</source>
      <translation>Попередній місяць</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Next month</source>
      <translation>Наступний місяць</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>{day}: {presses}</source>
      <translation>{day}: {presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/journey.py" />
      <source>Start: puzzle {number}</source>
      <translation>Почати: задача {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/journey.py" />
      <source>Continue: puzzle {number}</source>
      <translation>Продовжити: задача {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Lesson {number}: {title}</source>
      <translation>Урок {number}: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>finished</source>
      <translation>пройдено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Continue</source>
      <translation>Далі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Start the first lesson</source>
      <translation>Почати перший урок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Try again</source>
      <translation>Ще раз</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>There is nothing more to show.</source>
      <translation>Більше нічого показувати.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Next lesson</source>
      <translation>Наступний урок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Another board</source>
      <translation>Інше поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Step {step} of {steps}</source>
      <translation>Крок {step} із {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Quiet pattern {number}</source>
      <translation>Тихий візерунок {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Your own marks</source>
      <translation>Ваші позначки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Marks: {count}</source>
      <translation>Позначки: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Yours</source>
      <translation>Ваші</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Restart</source>
      <translation>Почати спочатку</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Coach</source>
      <translation>Тренер</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Show solution</source>
      <translation>Показати розв’язок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>There are no notes in this game.</source>
      <translation>У цій грі немає нотаток.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Nothing has been pressed yet.</source>
      <translation>Ходів ще не було.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Restart with the presses as marks</source>
      <translation>Спочатку, з позначками на місці ходів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>{help} (costs a star)</source>
      <translation>{help} (коштує зірку)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>This game is over.</source>
      <translation>Цю гру завершено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>There is no help in this game.</source>
      <translation>У цій грі немає допомоги.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Light chasing needs a full, flat grid with two states and the plus shape.</source>
      <translation>Для переслідування світла потрібна повна пласка сітка з двома станами й формою плюса.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>A hint costs a star.</source>
      <translation>Підказка коштує зірку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>More help</source>
      <translation>Інша допомога</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Last rows</source>
      <translation>Останні ряди</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/heading.py" />
      <source>Choose another game</source>
      <translation>Вибрати іншу гру</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/heading.py" />
      <source>Game: {name}</source>
      <translation>Гра: {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>A press flips a light and its neighbours. Switch them all off to win.</source>
      <translation>Хід перемикає лампу та її сусідів. Вимкніть усі, щоб виграти.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Paused. Come back to this window to go on.</source>
      <translation>Пауза. Поверніться до цього вікна, щоб продовжити.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Undo brings back the game that you left.</source>
      <translation>«Скасувати» поверне гру, яку ви покинули.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>This board can be done in %n presses. Restart is free.</source>
      <translation>
        <numerusform>Це поле можна пройти за %n хід. Почніть спочатку без втрат.</numerusform>
        <numerusform>Це поле можна пройти за %n ходи. Почніть спочатку без втрат.</numerusform>
        <numerusform>Це поле можна пройти за %n ходів. Почніть спочатку без втрат.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Start again</source>
      <translation>Почати знову</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n lights are on.</source>
      <translation>
        <numerusform>Світиться %n лампа.</numerusform>
        <numerusform>Світяться %n лампи.</numerusform>
        <numerusform>Світиться %n ламп.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Pressed {cell}.</source>
      <translation>Натиснуто: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Let’s go on from here.</source>
      <translation>Продовжмо звідси.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Stop</source>
      <translation>Стоп</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n presses to go, in any order.</source>
      <translation>
        <numerusform>Лишився %n хід.</numerusform>
        <numerusform>Лишилося %n ходи, в будь-якому порядку.</numerusform>
        <numerusform>Лишилося %n ходів, у будь-якому порядку.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Play it out</source>
      <translation>Відтворити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Try {cell}, back.</source>
      <translation>Спробуйте: {cell}, зворотний хід.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Try {cell}.</source>
      <translation>Спробуйте: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>{count} to go, or restart and do it in {minimum}.</source>
      <translation>Лишилося {count}, а якщо почати спочатку — {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free, or the coach can guide you.</source>
      <translation>Заплуталися? Почніть спочатку без втрат або покличте тренера.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free. The coach costs a star.</source>
      <translation>Заплуталися? Почніть спочатку без втрат. Тренер коштує зірку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free.</source>
      <translation>Заплуталися? Почати спочатку можна без втрат.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n presses to go.</source>
      <translation>
        <numerusform>Залишився %n хід.</numerusform>
        <numerusform>Залишилося %n ходи.</numerusform>
        <numerusform>Залишилося %n ходів.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>At most %n presses to go.</source>
      <translation>
        <numerusform>Лишився щонайбільше %n хід.</numerusform>
        <numerusform>Лишилося щонайбільше %n ходи.</numerusform>
        <numerusform>Лишилося щонайбільше %n ходів.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/notes_panel.py" />
      <source>Erase</source>
      <translation>Стерти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>No help</source>
      <translation>Без допомоги</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Fewest presses</source>
      <translation>Мінімум</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>{star}: star earned</source>
      <translation>{star}: зірку здобуто</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>{star}: no star</source>
      <translation>{star}: без зірки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Board {number}. Presses: {presses}. Minimum: {minimum}.</source>
      <translation>Поле {number}. Ходи: {presses}. Мінімум: {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>The puzzles of this chapter</source>
      <translation>Задачі цього розділу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Boards to review</source>
      <translation>Поля для розбору</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Cancel</source>
      <translation>Скасувати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Looking for a shortest solution…</source>
      <translation>Пошук найкоротшого розв’язку…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Start</source>
      <translation>Старт</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Try for {minimum}</source>
      <translation>Пройти за {minimum}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Presses to go: {list}</source>
      <translation>Лишилося ходів: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Presses to go: {first} at the start, and {highest} at worst, after press {step}.</source>
      <translation>Лишалося ходів: {first} на початку й щонайбільше {highest}, після ходу {step}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>To go: {count}</source>
      <translation>Лишилося: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Shortest</source>
      <translation>Найкоротший</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Needed</source>
      <translation>Потрібні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Repeats</source>
      <translation>Повтори</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Quiet pattern</source>
      <translation>Візерунок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>{name}: {count}</source>
      <translation>{name}: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Going through your game…</source>
      <translation>Розбір вашої гри…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Waste</source>
      <translation>Зайве</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Your game</source>
      <translation>Ваша гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>A shortest solution</source>
      <translation>Найкоротший шлях</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Previous</source>
      <translation>Раніше</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Next</source>
      <translation>Далі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Seeing a solution costs a star if you try again.</source>
      <translation>Перегляд розв’язку коштує зірку в новій спробі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>If you try again, it counts as “with hints”.</source>
      <translation>Нова спроба вважатиметься грою «з підказками».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Press {step}: {cell}.</source>
      <translation>Хід {step}: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Presses that brought you closer: {good} of {all}.</source>
      <translation>Ходи, що наблизили перемогу: {good} з {all}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Of the others, correct chasing: {count}.</source>
      <translation>З решти — правильне переслідування: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>The figures are upper limits.</source>
      <translation>Ці числа — верхні межі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✓ Correct chasing, though not the shortest way. To go: {after}.</source>
      <translation>✓ Правильне переслідування, хоч і не найкоротший шлях. Лишилося: {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✓ Presses to go fell from {before} to {after}.</source>
      <translation>✓ До перемоги стало ближче: було {before}, тепер {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✗ Presses to go rose from {before} to {after}.</source>
      <translation>✗ До перемоги стало далі: було {before}, тепер {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✗ Presses to go stayed at {after}.</source>
      <translation>✗ До перемоги лишилося стільки ж: {after}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses win, in any order.</source>
      <translation>
        <numerusform>Для перемоги потрібен %n хід.</numerusform>
        <numerusform>Для перемоги потрібні %n ходи, в будь-якому порядку.</numerusform>
        <numerusform>Для перемоги потрібно %n ходів, у будь-якому порядку.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses win, in this order.</source>
      <translation>
        <numerusform>До перемоги %n хід, у цьому порядку.</numerusform>
        <numerusform>До перемоги %n ходи, у цьому порядку.</numerusform>
        <numerusform>До перемоги %n ходів, у цьому порядку.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>A shorter solution may exist.</source>
      <translation>Можливо, є коротший розв’язок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>None of your presses cancelled out.</source>
      <translation>Зайвих повторів не було.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>These %n cells were pressed twice.</source>
      <translation>
        <numerusform>Двічі натиснуто %n клітинку.</numerusform>
        <numerusform>Двічі натиснуто ці %n клітинки.</numerusform>
        <numerusform>Двічі натиснуто ці %n клітинок.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>These %n cells were pressed {states} times or more.</source>
      <translation>
        <numerusform>На %n клітинку припало ходів: {states} або більше.</numerusform>
        <numerusform>На кожну з цих %n клітинок припало ходів: {states} або більше.</numerusform>
        <numerusform>На кожну з цих %n клітинок припало ходів: {states} або більше.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses cancelled out.</source>
      <translation>
        <numerusform>Змарновано %n хід.</numerusform>
        <numerusform>Змарновано %n ходи.</numerusform>
        <numerusform>Змарновано %n ходів.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Without the repeats, %n presses win.</source>
      <translation>
        <numerusform>Без повторів виграє %n хід.</numerusform>
        <numerusform>Без повторів виграють %n ходи.</numerusform>
        <numerusform>Без повторів виграють %n ходів.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>A quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Тихий візерунок заощаджує %n хід.</numerusform>
        <numerusform>Тихий візерунок заощаджує %n ходи.</numerusform>
        <numerusform>Тихий візерунок заощаджує %n ходів.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>This quiet pattern saves %n more presses.</source>
      <translation>
        <numerusform>Цей тихий візерунок заощаджує ще %n хід.</numerusform>
        <numerusform>Цей тихий візерунок заощаджує ще %n ходи.</numerusform>
        <numerusform>Цей тихий візерунок заощаджує ще %n ходів.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>This quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Цей тихий візерунок заощаджує %n хід.</numerusform>
        <numerusform>Цей тихий візерунок заощаджує %n ходи.</numerusform>
        <numerusform>Цей тихий візерунок заощаджує %n ходів.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Together, its presses change nothing.</source>
      <translation>Разом його ходи нічого не змінюють.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Together, its presses change all lights alike.</source>
      <translation>Разом його ходи змінюють усі лампи однаково.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Flip every mark inside the frames.</source>
      <translation>Перемкніть усі позначки в рамках.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Add them to your presses, and drop the repeats.</source>
      <translation>Додайте їх до своїх ходів і відкиньте повтори.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>That leaves %n presses.</source>
      <translation>
        <numerusform>Лишається %n хід.</numerusform>
        <numerusform>Лишається %n ходи.</numerusform>
        <numerusform>Лишається %n ходів.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>That is the minimum.</source>
      <translation>Це мінімум.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Extra presses, oldest game first: {list}</source>
      <translation>Зайві ходи, від найдавнішої гри: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>No wins yet</source>
      <translation>Перемог ще немає</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Level</source>
      <translation>Рівень</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Won</source>
      <translation>Перемоги</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect</source>
      <translation>Ідеальні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Game</source>
      <translation>Гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Scores and statistics</source>
      <translation>Рекорди й статистика</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Recent wins, by presses over the minimum. A star is a perfect game, and a hollow bar had help.</source>
      <translation>Останні перемоги в ходах понад мінімум. Зірка означає ідеальну гру, а порожній стовпчик — гру з допомогою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect: {count}</source>
      <translation>Ідеальні: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect run</source>
      <translation>Ідеальна серія</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect run: {count}</source>
      <translation>Ідеальна серія: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Longest run</source>
      <translation>Найдовша</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Longest run: {count}</source>
      <translation>Найдовша серія: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>On average</source>
      <translation>У середньому</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Extra presses, on average: {count}</source>
      <translation>Зайві ходи, у середньому: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Reset…</source>
      <translation>Скинути…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Erase the bests, times, runs and statistics of every level of every game? Nothing else is erased: other modes, lessons and half-played games stay.</source>
      <translation>Стерти рекорди, час, серії та статистику всіх рівнів усіх ігор? Більше нічого не зникне: інші режими, уроки й недограні ігри залишаться.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>Mark presses</source>
      <translation>Позначити ходи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>Mark presses. Seeing them costs a star if you play this board.</source>
      <translation>Позначити ходи. Їх перегляд коштує зірку, якщо ви зіграєте це поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>The puzzle’s name</source>
      <translation>Назва задачі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>The arrow keys move it, and further with Shift.</source>
      <translation>Рухайте стрілками, із Shift — швидше.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Top left corner</source>
      <translation>Верхній лівий кут</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Top right corner</source>
      <translation>Верхній правий кут</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Bottom right corner</source>
      <translation>Нижній правий кут</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Bottom left corner</source>
      <translation>Нижній лівий кут</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Grid</source>
      <translation>Сітка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Hexagons in rows</source>
      <translation>Стільник рядами</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Hexagons in columns</source>
      <translation>Стільник стовпцями</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Done</source>
      <translation>Готово</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>No board was found</source>
      <translation>Поля не знайдено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Where is the board?</source>
      <translation>Де поле?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Drag a box or its corners round the board, and set its rows and columns.</source>
      <translation>Обведіть поле рамкою або перетягніть її кути й задайте кількість рядів і стовпців.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Stay on top</source>
      <translation>Поверх інших вікон</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>New puzzle</source>
      <translation>Нова задача</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>My puzzles</source>
      <translation>Мої задачі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>More</source>
      <translation>Ще</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set up</source>
      <translation>Правила</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set lights</source>
      <translation>Лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Wire</source>
      <translation>З’єднання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Follow</source>
      <translation>Кроки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Steps</source>
      <translation>Кроки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Play this</source>
      <translation>Зіграти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Type a digit from {first} to {last}.</source>
      <translation>Введіть цифру від {first} до {last}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set pins</source>
      <translation>Штифти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>OK</source>
      <translation>Гаразд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Some things had to be assumed to read this board.</source>
      <translation>Щоб прочитати це поле, дещо довелося припустити.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Read the notes</source>
      <translation>Примітки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>Switches</source>
      <translation>Кнопки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>What to check</source>
      <translation>Що перевірити</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{cell}: %n lamps</source>
      <translation>
        <numerusform>{cell}: %n лампа</numerusform>
        <numerusform>{cell}: %n лампи</numerusform>
        <numerusform>{cell}: %n ламп</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{wiring} (assumed)</source>
      <translation>{wiring} (припущено)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{cell}: does nothing</source>
      <translation>{cell}: нічого не робить</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>There was no time to try every change.</source>
      <translation>Забракло часу перевірити всі зміни.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>No single change would solve it. Check the lights and what a press changes.</source>
      <translation>Жодна окрема зміна не допоможе. Перевірте лампи й те, що змінює хід.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>Try: {change}</source>
      <translation>Спробуйте: {change}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>One of %n lamps may have been copied wrongly</source>
      <translation>
        <numerusform>Можливо, одну з %n лампи перенесено з помилкою</numerusform>
        <numerusform>Можливо, одну з %n ламп перенесено з помилкою</numerusform>
        <numerusform>Можливо, одну з %n ламп перенесено з помилкою</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the lights as they must be when the puzzle is solved.</source>
      <translation>Виставте лампи так, як вони мають світитися в розв’язаній задачі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Draw the goal</source>
      <translation>Намалюйте мету</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click a cell to take it out. Click its outline to put it back.</source>
      <translation>Клацніть клітинку, щоб прибрати її. Клацніть її контур, щоб повернути.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Missing cells</source>
      <translation>Відсутні клітинки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the lamps as they are in your game now, or paste a screenshot.</source>
      <translation>Виставте лампи, як зараз у вашій грі, або вставте знімок екрана.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the board as it is in your game now, even if the press was refused.</source>
      <translation>Виставте поле, як зараз у вашій грі, навіть якщо хід не вдався.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>My game looks different</source>
      <translation>У мене інакше</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Plan again</source>
      <translation>Новий план</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Clear</source>
      <translation>Очистити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Holes</source>
      <translation>Дірки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Take cells out, or put them back</source>
      <translation>Приберіть клітинки або поверніть їх</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Fill</source>
      <translation>Заповнити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Invert</source>
      <translation>Обернути</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or drag to set the lights as they are on your board.</source>
      <translation>Клацайте або тягніть, щоб виставити лампи, як на вашому полі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Your game should now look like this board.</source>
      <translation>Тепер ваша гра має виглядати як це поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Another like it</source>
      <translation>Ще таку саму</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Follow it</source>
      <translation>До кроків</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Solvable in at most {count}</source>
      <translation>Є розв’язок. Ходів: щонайбільше {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Solvable in {count}</source>
      <translation>Є розв’язок. Ходів: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>You are playing this board. Seeing its steps costs a star.</source>
      <translation>Ви граєте це поле. Перегляд кроків коштує зірку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Show the steps</source>
      <translation>Показати кроки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep drawing, or choose Follow to tick off the presses as you make them.</source>
      <translation>Малюйте далі або відкрийте «Кроки», щоб відмічати зроблені ходи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Wire it</source>
      <translation>З’єднати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Not wired yet</source>
      <translation>Ще немає з’єднань</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Skip the rest</source>
      <translation>Пропустити решту</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n switches are not wired yet</source>
      <translation>
        <numerusform>Ще не під’єднано %n перемикач</numerusform>
        <numerusform>Ще не під’єднано %n перемикачі</numerusform>
        <numerusform>Ще не під’єднано %n перемикачів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Searching…</source>
      <translation>Пошук…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Where order matters, so large a puzzle has too many positions to search.</source>
      <translation>Коли порядок важливий, така велика задача має забагато позицій для перебору.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>No answer was found.</source>
      <translation>Відповіді не знайдено.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The search was cancelled.</source>
      <translation>Пошук скасовано.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Unsolvable.</source>
      <translation>Розв’язку немає.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Correct it</source>
      <translation>Виправити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Go on until every lamp is as it is in your game.</source>
      <translation>Продовжуйте, доки всі лампи не стануть як у вашій грі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Reset</source>
      <translation>Скинути</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>At most %n presses to go</source>
      <translation>
        <numerusform>Лишився щонайбільше %n хід</numerusform>
        <numerusform>Лишилося щонайбільше %n ходи</numerusform>
        <numerusform>Лишилося щонайбільше %n ходів</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n presses to go</source>
      <translation>
        <numerusform>Лишився %n хід</numerusform>
        <numerusform>Лишилося %n ходи</numerusform>
        <numerusform>Лишилося %n ходів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Step {number} of {total}</source>
      <translation>Крок {number} із {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep to this order.</source>
      <translation>Дотримуйтеся цього порядку.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Next: {step}. Any order will do. Click each press here.</source>
      <translation>Далі: {step}. Порядок будь-який. Відмічайте тут кожен хід.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>This is a new plan.</source>
      <translation>Це новий план.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Next step</source>
      <translation>Наступний крок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Previous step</source>
      <translation>Попередній крок</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Probably wired wrongly</source>
      <translation>Схоже, помилка в з’єднаннях</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Wired wrongly</source>
      <translation>Помилка в з’єднаннях</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep my wiring</source>
      <translation>Лишити мої</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Another guess</source>
      <translation>Інший варіант</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>That is corrected, and the plan is new.</source>
      <translation>Виправлено, план складено заново.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Record</source>
      <translation>Запис</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Learn the wiring from what a press does in your game</source>
      <translation>Визначте з’єднання за тим, що робить хід у вашій грі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>+ Switch</source>
      <translation>Додати</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Add a switch</source>
      <translation>Додати перемикач</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Every switch is wired</source>
      <translation>Усе під’єднано</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Choose a switch</source>
      <translation>Виберіть перемикач</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click a switch, or a lamp that can be pressed, to say what it changes.</source>
      <translation>Клацніть перемикач або лампу, яку можна натиснути, щоб указати, що змінюється.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell} ({number} of {total})</source>
      <translation>{cell} ({number} із {total})</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It does nothing</source>
      <translation>Не діє</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Skip</source>
      <translation>Пропустити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>A switch goes. A lamp can no longer be pressed.</source>
      <translation>Перемикач зникне. Лампу більше не можна буде натиснути.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Remove</source>
      <translation>Прибрати</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n lamps were hard to read, and are flagged. Click a lamp to correct it.</source>
      <translation>
        <numerusform>Позначено %n нерозбірливу лампу. Клацніть лампу, щоб виправити її.</numerusform>
        <numerusform>Позначено %n нерозбірливі лампи. Клацніть лампу, щоб виправити її.</numerusform>
        <numerusform>Позначено %n нерозбірливих ламп. Клацніть лампу, щоб виправити її.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The badges show how your picture was read. Click a lamp to correct it.</source>
      <translation>Значки показують, як прочитано зображення. Клацніть лампу, щоб виправити її.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It is solvable if {cell} is really “{state}”.</source>
      <translation>Розв’язок є, якщо {cell} насправді «{state}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It is solvable if “{one}” and “{other}” are swapped.</source>
      <translation>Розв’язок є, якщо поміняти місцями «{one}» і «{other}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or type the pins</source>
      <translation>Задайте штифти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or type the lamps</source>
      <translation>Задайте лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Move {cell} by one hole in your game, then set the pins as they are now. If it is stuck, skip it for now.</source>
      <translation>Зсуньте у грі на один отвір: {cell}. Тоді виставте штифти, як вони стоять зараз. Якщо вона не йде, поки пропустіть її.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Press {cell} in your game, then set the lamps as they are now, or paste a screenshot.</source>
      <translation>Натисніть у грі: {cell}. Тоді виставте лампи, як зараз, або вставте знімок екрана.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click each lamp that it moves: once for a step forward, twice for a step back.</source>
      <translation>Клацніть кожну лампу, що зсувається: раз — крок уперед, двічі — крок назад.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click each lamp that it moves, once for every step. A right click steps back.</source>
      <translation>Клацніть кожну лампу, що зсувається, по разу на крок. Права кнопка — крок назад.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click the lamps that it changes.</source>
      <translation>Клацніть лампи, які змінює цей хід.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: pin left</source>
      <translation>{cell}: штифт ліворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: pin right</source>
      <translation>{cell}: штифт праворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: back</source>
      <translation>{cell}: назад</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: forward</source>
      <translation>{cell}: уперед</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Move the plate until its pin is in hole {number}.</source>
      <translation>Рухайте пластину, доки штифт не потрапить в отвір {number}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} acts differently on %n lamps</source>
      <translation>
        <numerusform>{switch} інакше діє на %n лампу</numerusform>
        <numerusform>{switch} інакше діє на %n лампи</numerusform>
        <numerusform>{switch} інакше діє на %n ламп</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} does not change {lamp}</source>
      <translation>{switch} не змінює: {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} also changes {lamp}</source>
      <translation>{switch} змінює також: {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} moves {lamp} back by {count}</source>
      <translation>{switch} зсуває назад на {count}: {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} moves {lamp} forward by {count}</source>
      <translation>{switch} зсуває вперед на {count}: {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It looks as if {cell} was pressed once too often or too seldom.</source>
      <translation>Схоже, тут один хід зайвий або пропущений: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The wiring is unchanged, and the plan starts from the lamps as they are now.</source>
      <translation>З’єднання не змінилися, а план починається з теперішнього стану ламп.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It could be solved if lamps that are off could be pressed.</source>
      <translation>Розв’язок був би, якби можна було натискати вимкнені лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Every way to the goal needs a press that the rules refuse.</source>
      <translation>На кожному шляху до мети потрібен хід, заборонений правилами.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>No press can bring the lamp with the diamond to its goal.</source>
      <translation>Жоден хід не приведе лампу з ромбом до мети.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The states on the diamonds add up to {now}, but the goal needs {goal}. Presses change that sum only in steps of {step}.</source>
      <translation>Сума станів на ромбах — {now}, а потрібно {goal}. Ходи змінюють цю суму лише на число, кратне {step}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>An odd number of the diamonds are lit. Presses change that number only in twos, so they can never be all on or all off.</source>
      <translation>Світиться непарна кількість ромбів. Ходи змінюють її лише на парне число, тож однаковими вони не стануть.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>An odd number of the diamonds are lit. Every press flips an even number of them, so at least one stays on.</source>
      <translation>Світиться непарна кількість ромбів. Кожен хід перемикає парну їх кількість, тож хоч один лишиться.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The goal lights {goal} of the diamonds, and this board {now}. Presses change that number only in twos.</source>
      <translation>Ромбів має світитися {goal}, а світиться {now}. Ходи змінюють цю кількість лише на парне число.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Swap lit and off</source>
      <translation>Обернути світло</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Corners…</source>
      <translation>Кути…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>%n colours</source>
      <translation>
        <numerusform>%n колір</numerusform>
        <numerusform>%n кольори</numerusform>
        <numerusform>%n кольорів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Read as {state}. Click to read it as {other}.</source>
      <translation>Прочитано як «{state}». Клацніть, щоб прочитати як «{other}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>That works under Follow.</source>
      <translation>Це працює на вкладці «Кроки».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Rename…</source>
      <translation>Перейменувати…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Change the rules</source>
      <translation>Змінити правила</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Save the puzzle…</source>
      <translation>Зберегти задачу…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>On this desktop, choose Always on top in the menu of the window’s title bar.</source>
      <translation>У цьому середовищі виберіть «Завжди згори» в меню заголовка вікна.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Save the puzzle</source>
      <translation>Зберегти задачу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Puzzle files</source>
      <translation>Файли задач</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>All files</source>
      <translation>Усі файли</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Saved as “{name}”.</source>
      <translation>Збережено як «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>“{name}” could not be saved: {reason}</source>
      <translation>Не вдалося зберегти «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Drawn</source>
      <translation>Своя</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>All: {state}</source>
      <translation>Кожна: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Size</source>
      <translation>Розмір</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Plates</source>
      <translation>Пластини</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Look</source>
      <translation>Вигляд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>More rules</source>
      <translation>Інші правила</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Stand in columns</source>
      <translation>Стовпцями</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Arrows turn clockwise</source>
      <translation>Оберт праворуч</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Itself too</source>
      <translation>І саму лампу</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Presses go both ways</source>
      <translation>Ходи в обидва боки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Stop at the ends</source>
      <translation>Упори на кінцях</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Press lit lamps only</source>
      <translation>Натискати лише увімкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Wire steps back…</source>
      <translation>Задати кроки назад…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Lamps</source>
      <translation>Лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>A press changes: {what}</source>
      <translation>Хід змінює: {what}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Change the colour: {state}</source>
      <translation>Змінити колір: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Switches and lamps</source>
      <translation>Перемикачі й лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Hex</source>
      <translation>Стільник</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>My own wiring</source>
      <translation>Власні з’єднання</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Lit and off</source>
      <translation>Світло</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Numbers</source>
      <translation>Числа</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Arrows</source>
      <translation>Стрілки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Pins</source>
      <translation>Штифти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its neighbours</source>
      <translation>сусідні лампи</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its diagonal neighbours</source>
      <translation>сусідні навскіс</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>all eight around it</source>
      <translation>усі вісім довкола</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its row and column</source>
      <translation>ряд і стовпець</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>a knight’s move away</source>
      <translation>лампи за хід коня</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>as in Merlin</source>
      <translation>як у Мерліні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>what you wire to it</source>
      <translation>те, що ви з’єднаєте</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Which game is your puzzle from?</source>
      <translation>З якої гри ваша задача?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Search for the game’s name</source>
      <translation>Пошук за назвою гри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Use a screenshot…</source>
      <translation>Зі знімка екрана…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Set it up myself</source>
      <translation>Задати вручну</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>You can also paste or drop a screenshot, a file or a board as text.</source>
      <translation>Можна також вставити чи перетягнути знімок екрана, файл або поле як текст.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Known games</source>
      <translation>Відомі ігри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>F2 renames a puzzle, and Delete deletes it.</source>
      <translation>F2 перейменовує задачу, а Delete видаляє її.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>That game is not known yet. Use a screenshot, or set it up yourself.</source>
      <translation>Ця гра поки невідома. Скористайтеся знімком екрана або задайте її вручну.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Every puzzle that you enter is kept here.</source>
      <translation>Тут зберігається кожна введена вами задача.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>None has that name.</source>
      <translation>З такою назвою нічого немає.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Delete “{name}” for good?</source>
      <translation>Видалити «{name}» назавжди?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Delete</source>
      <translation>Видалити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>That works while a game is on show.</source>
      <translation>Це працює лише на екрані гри.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>No game was left half played.</source>
      <translation>Немає покинутої недограної гри.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Back to the game I left</source>
      <translation>Повернутися до покинутої гри</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Solve my board</source>
      <translation>Розв’язати моє поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Lessons</source>
      <translation>Уроки</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Quit</source>
      <translation>Вийти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Open a board…</source>
      <translation>Відкрити поле…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Paste a board</source>
      <translation>Вставити поле</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>There is no board to copy here.</source>
      <translation>Тут немає поля для копіювання.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy puzzle code</source>
      <translation>Копіювати код задачі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy board as text</source>
      <translation>Копіювати поле як текст</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy board as emoji</source>
      <translation>Копіювати поле як емодзі</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Close</source>
      <translation>Закрити</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file was damaged. Your scores and preferences were restored from its last good copy. The damaged file was copied to:</source>
      <translation>Файл налаштувань було пошкоджено. Результати й налаштування відновлено з його останньої справної копії. Пошкоджений файл скопійовано сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file was damaged, and there is no good copy to restore it from. Scores may be missing. The damaged file was copied to:</source>
      <translation>Файл налаштувань було пошкоджено, а справної копії для відновлення немає. Частина результатів могла зникнути. Пошкоджений файл скопійовано сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Part of the settings file could not be read. The rest is kept, and the old file was copied to:</source>
      <translation>Частину файлу налаштувань не вдалося прочитати. Решту збережено, а старий файл скопійовано сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>A saved game could not be read. Your scores are safe. Its file was moved to:</source>
      <translation>Не вдалося прочитати збережену гру. Ваші рекорди цілі. Її файл переміщено сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>One of your puzzles could not be read. Its file was moved to:</source>
      <translation>Не вдалося прочитати одну з ваших задач. Її файл переміщено сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file is from a newer version of Lights Out. What this version does not understand is left alone, and the file was copied to:</source>
      <translation>Файл налаштувань створено новішою версією гри. Усе, чого ця версія не розуміє, лишиться без змін, а файл скопійовано сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Your progress cannot be saved for now. The file may be read-only or locked, or the disk may be full. You can play on, and the game will keep trying to save to:</source>
      <translation>Зараз не вдається зберегти ваш поступ. Можливо, файл доступний лише для читання чи заблокований, або диск заповнено. Можна грати далі: гра й надалі намагатиметься зберегти його сюди:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Your latest wins and progress</source>
      <translation>Останні перемоги й поступ</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The game in play</source>
      <translation>Поточна гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Changes to My puzzles</source>
      <translation>Зміни в розділі «Мої задачі»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Changes to your preferences</source>
      <translation>Зміни налаштувань</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>If you quit now, you will lose what could not be saved:</source>
      <translation>Якщо вийти зараз, буде втрачено те, що не вдалося зберегти:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>This file or its folder is read-only:</source>
      <translation>Цей файл або його тека доступні лише для читання:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Another window or program has locked this file:</source>
      <translation>Цей файл заблоковано іншим вікном або програмою:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>the disk may be full</source>
      <translation>можливо, диск заповнено</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>This file cannot be written ({reason}):</source>
      <translation>Не вдається записати цей файл ({reason}):</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>There is nothing to paste. Copy a screenshot, a board or a puzzle code first.</source>
      <translation>Немає чого вставити. Спершу скопіюйте знімок екрана, поле або код задачі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>That board could not be opened.</source>
      <translation>Не вдалося відкрити це поле.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>Reading the board…</source>
      <translation>Читання поля…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>That board is already solved, so there is nothing to play.</source>
      <translation>Це поле вже розв’язане, тож грати нема в що.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>Which symbol stands for a light that is on?</source>
      <translation>Який символ позначає увімкнену лампу?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>Language</source>
      <translation>Мова</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Гра</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Редагування</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Довідка</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/navigation.py" />
      <source>Copied to the clipboard.</source>
      <translation>Скопійовано до буфера обміну.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/places.py" />
      <source>Bring a puzzle</source>
      <translation>Своя задача</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/window.py" />
      <source>Save and quit</source>
      <translation>Зберегти й вийти</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/window.py" />
      <source>Quit without saving</source>
      <translation>Вийти без збереження</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This board needs no card: one chase from the top always solves it.</source>
      <translation>Цьому полю картка не потрібна: одне переслідування згори завжди його розв’язує.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This board is too wide to list its last rows. Chase down to yours, and the coach can name the presses for the top row.</source>
      <translation>Це поле зашироке для переліку останніх рядів. Дійдіть до свого, і тренер назве ходи для верхнього ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Too many last rows to list. Press the rings of every case that is part of yours.</source>
      <translation>Останніх рядів забагато. Натисніть кільця кожного випадку, що входить у ваш.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Find your last row, and press its rings in the top row.</source>
      <translation>Знайдіть свій останній ряд і натисніть його кільця у верхньому.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>If the last row is wrong in column {column}, press in the top row: {presses}.</source>
      <translation>Якщо в останньому ряду хибний стовпець {column}, натисніть у верхньому: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Lit in the last row: {lit}. Press in the top row: {presses}.</source>
      <translation>Світяться в останньому ряду: {lit}. Натисніть у верхньому: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Chase again: row {row} needs a light in column {column}, so press under it.</source>
      <translation>Переслідуйте знову: у ряду {row} має світитися стовпець {column}, тож натисніть під ним.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Row {row} needs a light in column {column}, so press under it to switch it on.</source>
      <translation>У ряду {row} має світитися стовпець {column}, тож натисніть під ним, щоб увімкнути.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Chase again: row {row} has a light in column {column}, so press under it.</source>
      <translation>Переслідуйте знову: у ряду {row} світиться стовпець {column}, тож натисніть під ним.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Row {row} has a light in column {column}, so press under it to switch it off.</source>
      <translation>У ряду {row} світиться лампа в стовпці {column}, тож натисніть під нею, щоб її вимкнути.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This case needs one more press in the top row: column {column}.</source>
      <translation>У цьому випадку потрібен ще один хід у верхньому ряду: стовпець {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The top row needs %n more presses. Next is column {column}.</source>
      <translation>
        <numerusform>У верхньому ряду потрібен ще %n хід. Далі стовпець {column}.</numerusform>
        <numerusform>У верхньому ряду потрібно ще %n ходи. Далі стовпець {column}.</numerusform>
        <numerusform>У верхньому ряду потрібно ще %n ходів. Далі стовпець {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>A single row has nothing to chase. Press column {column}.</source>
      <translation>В одному ряду нічого переслідувати. Натисніть стовпець {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This last row needs %n presses in the top row. Start with column {column}.</source>
      <translation>
        <numerusform>Цей останній ряд потребує %n ходу у верхньому. Почніть зі стовпця {column}.</numerusform>
        <numerusform>Цей останній ряд потребує %n ходів у верхньому. Почніть зі стовпця {column}.</numerusform>
        <numerusform>Цей останній ряд потребує %n ходів у верхньому. Почніть зі стовпця {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>{others} and {last}</source>
      <translation>{others} і {last}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Only the last row is left. Press in the top row: {presses}.</source>
      <translation>Лишився тільки останній ряд. Натисніть у верхньому: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The last row matches the framed case, so press columns {columns} in the top row.</source>
      <translation>Це випадок у рамці: натисніть стовпці {columns} у верхньому ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The last row matches the framed case, so press column {column} in the top row.</source>
      <translation>Це випадок у рамці: натисніть стовпець {column} у верхньому ряду.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/i18n.py" />
      <source>d MMMM</source>
      <translation>d MMMM</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>5×5. A press flips a plus.</source>
      <translation>5×5. Хід перемикає плюс.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Mini</source>
      <translation>Міні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>4×4. Opposite edges are neighbours.</source>
      <translation>4×4. Протилежні краї — сусіди.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Deluxe</source>
      <translation>Делюкс</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>6×6. Every board can be solved.</source>
      <translation>6×6. Кожне поле має розв’язок.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Deluxe X</source>
      <translation>Делюкс X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>6×6. A press flips an X.</source>
      <translation>6×6. Хід перемикає X.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lights go yellow, pink, then off.</source>
      <translation>Жовта, рожева, потім вимкнена.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Knight</source>
      <translation>Кінь</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Flips a knight’s move away. Light them all.</source>
      <translation>Перемикає ходом коня. Увімкніть усі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Merlin</source>
      <translation>Мерлін</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Corners, edges and centre flip differently. Light all but the centre.</source>
      <translation>Кути, краї та центр діють по-різному. Увімкніть усі, крім центру.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Hexagon</source>
      <translation>Стільник</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>A press flips a light and the six around it.</source>
      <translation>Хід перемикає лампу та шість довкола неї.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Cube</source>
      <translation>Куб</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Six faces, in two views. A press reaches over the edges.</source>
      <translation>Шість граней із двох боків. Хід сягає через ребра.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Four colours</source>
      <translation>Чотири кольори</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lights go yellow, pink, green, then off.</source>
      <translation>Лампи стають жовтими, рожевими, зеленими й гаснуть.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lit only</source>
      <translation>Лише увімкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>5×5. Only a lit light can be pressed.</source>
      <translation>5×5. Натиснути можна лише увімкнену лампу.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Plus</source>
      <translation>Плюс</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>X</source>
      <translation>X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Square</source>
      <translation>Квадрат</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Irregular</source>
      <translation>Довільна форма</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row and column</source>
      <translation>Ряд і стовпець</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row</source>
      <translation>Ряд</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Ring</source>
      <translation>Кільце</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All off</source>
      <translation>Усі вимкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All on</source>
      <translation>Усі увімкнені</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All the same</source>
      <translation>Усі однакові</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>%n states</source>
      <translation>
        <numerusform>%n стан</numerusform>
        <numerusform>%n стани</numerusform>
        <numerusform>%n станів</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>wrapped</source>
      <translation>замкнені краї</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>neighbours only</source>
      <translation>лише сусідні</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>three states</source>
      <translation>три стани</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>four states</source>
      <translation>чотири стани</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>five states</source>
      <translation>п’ять станів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>six states</source>
      <translation>шість станів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>seven states</source>
      <translation>сім станів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>eight states</source>
      <translation>вісім станів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>nine states</source>
      <translation>дев’ять станів</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>{side}×{side} Cube</source>
      <translation>Куб {side}×{side}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row of {count}</source>
      <translation>Ряд із {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Ring of {count}</source>
      <translation>Кільце з {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Hexagon of {count}</source>
      <translation>Стільник із {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Make all the lights the same colour.</source>
      <translation>Зробіть усі лампи одного кольору.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches until the lights match the goal.</source>
      <translation>Натискайте перемикачі, доки лампи не збіжаться з метою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights until the board matches the goal.</source>
      <translation>Натискайте лампи, доки поле не збіжиться з метою.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches to put all the lights out.</source>
      <translation>Натискайте перемикачі, щоб вимкнути всі лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights to switch them all off.</source>
      <translation>Натискайте лампи, щоб вимкнути всі.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches to put all the lights on.</source>
      <translation>Натискайте перемикачі, щоб увімкнути всі лампи.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights to switch them all on.</source>
      <translation>Натискайте лампи, щоб увімкнути всі.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>%n stars of 3</source>
      <translation>
        <numerusform>%n зірка з 3</numerusform>
        <numerusform>%n зірки з 3</numerusform>
        <numerusform>%n зірок із 3</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>To press back, right-click, touch and hold, or use Shift+Space.</source>
      <translation>Зворотний хід: права кнопка, довгий дотик або Shift+Пробіл.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>First lights</source>
      <translation>Перші вогні</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Each press flips a plus of lights. Find the pluses, and put them all out.</source>
      <translation>Кожен хід перемикає хрестик ламп. Знайдіть хрестики й згасіть усе.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Every board is a handful of pluses, and now you see them.</source>
      <translation>Кожне поле — це жменька хрестиків, і тепер ви їх бачите.</translation>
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
      <source>Where two pluses overlap, they cancel. A dark light may need a press.</source>
      <translation>Де два хрестики накладаються, там темно. Темна лампа теж може потребувати ходу.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Sometimes it must get brighter before it gets dark.</source>
      <translation>Часом має стати світліше, перш ніж стемніє.</translation>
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
      <translation>Погоня</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Press under each light to push it down, row by row. The top row decides the rest.</source>
      <translation>Натискайте під кожною лампою, ряд за рядом. Верхній ряд вирішує все інше.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Get the top row right, and the rest falls like dominoes.</source>
      <translation>Вгадайте верхній ряд, і решта впаде, як доміно.</translation>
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
      <source>No doubles</source>
      <translation>Без повторів</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Two presses on one light cancel. Solve it, then restart and leave the doubles out.</source>
      <translation>Два ходи на одній лампі скасовуються. Розв’яжіть, а тоді зіграйте без повторів.</translation>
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
      <source>No classic board needs more than 15. Now for other shapes.</source>
      <translation>Жодне класичне поле не потребує понад 15 ходів. Далі — інші форми.</translation>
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
      <translation>Місця так мало, що край обрізає майже кожен хрестик.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nine lights, nine presses. Small is not the same as easy.</source>
      <translation>Дев’ять ламп, дев’ять ходів. Мале не означає легке.</translation>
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
      <source>One light is not one press. Keep the board symmetric.</source>
      <translation>Одна лампа — ще не один хід. Зберігайте симетрію.</translation>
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
      <source>These boards have holes, and a press never reaches across one.</source>
      <translation>На цих полях є дірки, і хід ніколи не сягає через них.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Every coast is one more edge. The islands sleep.</source>
      <translation>Кожен берег — ще один край. Острови сплять.</translation>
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
      <source>Start at the narrow end, where there is least to choose.</source>
      <translation>Почніть із вузького кінця, де найменше вибору.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Atoll</source>
      <translation>Атол</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Look to the inner shore.</source>
      <translation>Придивіться до внутрішнього берега.</translation>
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
      <source>With no edges, every light is the middle of the world.</source>
      <translation>Коли немає країв, кожна лампа — центр світу.</translation>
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
      <source>A row with its ends joined. Each press flips three beads.</source>
      <translation>Ряд зі з’єднаними кінцями. Кожен хід перемикає три намистини.</translation>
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
      <source>Press the light, then each one that it woke.</source>
      <translation>Натисніть лампу, а тоді кожну, яку вона розбудила.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five knights</source>
      <translation>П’ять коней</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five pluses cover this world exactly. Think of chess.</source>
      <translation>П’ять хрестиків точно вкривають цей світ. Згадайте шахи.</translation>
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
      <translation>Кожна лампа має шість сусідок, тож хід перемикає цілу квітку.</translation>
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
      <source>Three flowers, each cut short by an edge.</source>
      <translation>Три квітки, і кожну обрізає край.</translation>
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
      <source>Press the queen, then work outwards, six presses at a time.</source>
      <translation>Натисніть матку й рухайтеся назовні, по шість ходів за раз.</translation>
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
      <source>If you can move one light alone, you can clear any board.</source>
      <translation>Хто вміє змінити одну лампу, той згасить будь-яке поле.</translation>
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
      <source>Two needles. Leave out the presses that they share.</source>
      <translation>Дві голки. Пропустіть їхні спільні ходи.</translation>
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
      <source>Pink lies under one plus, and yellow under two.</source>
      <translation>Рожеве лежить під одним хрестиком, а жовте — під двома.</translation>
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
      <source>Four colours, and a new goal: make every light the same. Any colour will do.</source>
      <translation>Чотири кольори й нова мета: зробіть усі лампи однаковими. Колір будь-який.</translation>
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
      <source>Press the switches to put the lights out. Point at one to see which it reaches.</source>
      <translation>Згасіть лампи перемикачами. Наведіть на перемикач, щоб побачити його лампи.</translation>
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
      <source>Each switch flips a figure. Try it, and undo: that costs nothing.</source>
      <translation>Кожен перемикач змінює фігуру. Спробуйте й скасуйте: це нічого не коштує.</translation>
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
      <source>These lights are wired together. Point at one to see what it moves, and put them all out.</source>
      <translation>Ці лампи з’єднані. Наведіть на лампу, щоб побачити, що вона змінює, і згасіть усі.</translation>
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
      <source>Each light flips itself and the two across the ring.</source>
      <translation>Кожна лампа перемикає себе й дві навпроти.</translation>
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
      <source>The sun moves all. A planet moves itself and the next, clockwise.</source>
      <translation>Сонце рухає все. Планета — себе й наступну за годинниковою стрілкою.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Gears</source>
      <translation>Шестерні</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light turns itself by one step, and the next light by two.</source>
      <translation>Кожна повертає себе на крок, а наступну — на два.</translation>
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
      <source>One cube, seen from two corners. A press reaches over every edge, and edges of one colour are the same edge.</source>
      <translation>Один куб із двох кутів. Хід сягає через кожне ребро, а ребра одного кольору — це те саме ребро.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Six faces dark, and the road ends here. Good night.</source>
      <translation>Шість граней згасло, і тут кінчається шлях. На добраніч.</translation>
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
      <source>Mark the tiles that are missing, then enter which of the others are lit.</source>
      <translation>Позначте відсутні плитки, а тоді вкажіть, які з решти світяться.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Enter which lights are lit, as you see them now.</source>
      <translation>Вкажіть, які лампи зараз світяться.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud, circle</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud, коло</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Enter which lights are lit, going round the circle.</source>
      <translation>Вкажіть, які лампи світяться, рухаючись по колу.</translation>
    </message>
    <message>
      <location filename="../../resources/games/deemo-candles.toml" />
      <source>Deemo II: candles</source>
      <translation>Deemo II: свічки</translation>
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
      <source>Enter how many petals are lit on each cube, in the order in which they stand.</source>
      <translation>Вкажіть, скільки пелюсток світиться на кожному кубі, у тому порядку, як вони стоять.</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Gothic 1 Remake: lockpicking</source>
      <translation>Gothic 1 Remake: злам замків</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Enter the hole that each plate's pin is in, and which pins move with each plate when its own pin goes up by one hole.</source>
      <translation>Вкажіть, у якому отворі штифт кожної пластини і які штифти рухаються з нею, коли її штифт іде на отвір вище.</translation>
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
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Pathfinder: Kingmaker: statues</source>
      <translation>Pathfinder: Kingmaker: статуї</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Enter whether each of the six statues holds its sword up or down.</source>
      <translation>Вкажіть, піднято чи опущено меч у кожної з шести статуй.</translation>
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
      <source>Enter which lights are lit, and which of them each of the switches A to H changes.</source>
      <translation>Вкажіть, які лампи світяться і які з них змінює кожен перемикач від A до H.</translation>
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
      <source>Enter how many turns forward each tombstone stands from its goal, from 0 to 7.</source>
      <translation>Вкажіть, на скільки обертів уперед від мети стоїть кожен надгробок, від 0 до 7.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Honkai: Star Rail: navigation compass</source>
      <translation>Honkai: Star Rail: навігаційний компас</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Enter where each of the three rings points, from the inside out, and how far each control turns each ring.</source>
      <translation>Вкажіть, куди дивиться кожне з трьох кілець, від внутрішнього до зовнішнього, і наскільки кожна кнопка повертає кожне кільце.</translation>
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
  </context>
</TS>
