<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>LightsOut</name>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>„{name}“ ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” is a device, not a file.</source>
      <translation>„{name}“ ist ein Gerät, keine Datei.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>You do not have permission to read “{name}”.</source>
      <translation>Du hast keine Berechtigung, „{name}“ zu lesen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” could not be read: {reason}</source>
      <translation>„{name}“ konnte nicht gelesen werden: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>There is no standard input to read.</source>
      <translation>Es gibt keine Standardeingabe zum Lesen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>There is no file named “{name}”.</source>
      <translation>Es gibt keine Datei namens „{name}“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>The minimum must be 1 or more.</source>
      <translation>Das Minimum muss mindestens 1 sein.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board with a proven minimum of {minimum} was found, though one may exist. The highest found was {highest}.</source>
      <translation>Es wurde kein Brett mit einem bewiesenen Minimum von {minimum} gefunden, auch wenn es eines geben kann. Das höchste gefundene war {highest}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board has a minimum of {minimum} under these rules. It is never above {limit}.</source>
      <translation>Nach diesen Regeln hat kein Brett ein Minimum von {minimum}. Es liegt nie über {limit}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The goal</source>
      <translation>Das Ziel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The single line was read as a board of {rows}×{columns}. Put / after each row to choose another shape.</source>
      <translation>Die einzelne Zeile wurde als {rows}×{columns}-Brett gelesen. Setze für eine andere Form ein / hinter jede Brettzeile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write the lamps of a row or a ring on one line, in order.</source>
      <translation>Schreibe die Lampen einer Reihe oder eines Rings nacheinander in eine Zeile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write a cube unfolded: the rows of the top face, then those of the left, front, right and back faces side by side, then the bottom. The top and bottom go in line with the front.</source>
      <translation>Schreibe einen Würfel aufgeklappt: erst die Zeilen der Oberseite, dann nebeneinander die der linken, vorderen, rechten und hinteren Seite, dann die Unterseite. Ober- und Unterseite stehen bündig mit der Vorderseite.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The press lines were used in place of shape, wrap and self.</source>
      <translation>Die press-Zeilen wurden anstelle von shape, wrap und self verwendet.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>“press {name}” names lamp {lamp}, but the lamps are numbered 1 to {most}.</source>
      <translation>„press {name}“ nennt Lampe {lamp}, aber die Lampen sind von 1 bis {most} nummeriert.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>It must be written as the lamps are, with a state for each of the {count}.</source>
      <translation>Es muss wie die Lampen geschrieben werden, mit einem Zustand für jede der {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The board is {rows}×{columns}.</source>
      <translation>Das Brett ist {rows}×{columns} groß.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Lamps on the board: {count}.</source>
      <translation>Lampen auf dem Brett: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Line {line} was read as the number of boards.</source>
      <translation>Zeile {line} wurde als Anzahl der Bretter gelesen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Line {line} is not a row of lights. Give one board, with no text inside it.</source>
      <translation>Zeile {line} ist keine Lampenzeile. Gib ein Brett an, ohne Text darin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Does the gap before line {line} begin another board?</source>
      <translation>Beginnt mit der Lücke vor Zeile {line} ein neues Brett?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Is each line a row of one board, or a board of its own?</source>
      <translation>Gehören alle Zeilen zu einem Brett, oder ist jede ein eigenes?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>One board</source>
      <translation>Ein Brett</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Several boards</source>
      <translation>Mehrere Bretter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Row {row} is {length} wide, but the other rows are {width} wide.</source>
      <translation>Zeile {row} hat die Breite {length}, die anderen aber {width}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Borders were skipped.</source>
      <translation>Rahmen wurden übersprungen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Empty cells around the board were skipped.</source>
      <translation>Leere Felder um das Brett wurden übersprungen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Rows with gaps between them were joined.</source>
      <translation>Zeilen mit Lücken dazwischen wurden zusammengefügt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The labels of rows or columns were skipped.</source>
      <translation>Zeilen- oder Spaltenbeschriftungen wurden übersprungen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The rows have gaps. Write _ for each missing cell.</source>
      <translation>Die Zeilen haben Lücken. Schreibe _ für jedes fehlende Feld.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The first column is empty. Is it lights that are off, or only a gap?</source>
      <translation>Die erste Spalte ist leer. Sind das dunkle Lampen, oder ist es nur eine Lücke?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The last column is empty. Is it lights that are off, or only a gap?</source>
      <translation>Die letzte Spalte ist leer. Sind das dunkle Lampen, oder ist es nur eine Lücke?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Lights that are off</source>
      <translation>Dunkle Lampen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Only a gap</source>
      <translation>Nur eine Lücke</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Each line was read as a row. If each is a board, put / after each of its rows.</source>
      <translation>Jede Textzeile wurde als Brettzeile gelesen. Ist jede ein Brett, setze ein / hinter jede seiner Zeilen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Line {line} was read as the size.</source>
      <translation>Zeile {line} wurde als Größe gelesen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Line {line} says “{text}”, but what follows is one board of {rows}×{columns}.</source>
      <translation>In Zeile {line} steht „{text}“, aber es folgt ein einzelnes {rows}×{columns}-Brett.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>A board on each line</source>
      <translation>Ein Brett pro Zeile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Boards side by side</source>
      <translation>Bretter nebeneinander</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The cells come in groups. Is this one board?</source>
      <translation>Die Felder stehen in Gruppen. Ist das ein einziges Brett?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>“{second}” follows “{first}”, so a row is missing or out of place.</source>
      <translation>Auf „{first}“ folgt „{second}“, also fehlt eine Zeile oder steht falsch.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Spaces cannot stand for lights. Write a dot for each light that is off.</source>
      <translation>Leerzeichen können nicht für Lampen stehen. Schreibe einen Punkt für jede dunkle Lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The rows do not line up. Write _ for each missing cell. For a ring, write “layout: ring” and then “lamps:” with the lamps in order. For hexagons, write “layout: hex”.</source>
      <translation>Die Zeilen sind nicht bündig. Schreibe _ für jedes fehlende Feld. Für einen Ring schreibe „layout: ring“ und dann „lamps:“ mit den Lampen der Reihe nach. Für Sechsecke schreibe „layout: hex“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Uneven spaces were ignored.</source>
      <translation>Ungleiche Abstände wurden ignoriert.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This is not a puzzle code. A code starts with LO.</source>
      <translation>Das ist kein Rätselcode. Ein Code beginnt mit LO.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>A puzzle code never contains “{symbol}”.</source>
      <translation>Ein Rätselcode enthält nie „{symbol}“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code is mistyped, or needs a newer version of Lights Out.</source>
      <translation>Dieser Rätselcode enthält einen Tippfehler oder braucht eine neuere Version von Lights Out.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code has a typing mistake, or part of it is missing.</source>
      <translation>Dieser Rätselcode enthält einen Tippfehler oder ist unvollständig.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>The code was read, and the text around it was skipped.</source>
      <translation>Der Code wurde gelesen, der Text darum übersprungen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This is a seed that only Flip itself can turn into a board. In Flip, choose Game &gt; Specific and copy the game ID from there.</source>
      <translation>Das ist ein Startwert, aus dem nur Flip selbst ein Brett machen kann. Wähle in Flip „Game &gt; Specific“ und kopiere dort die Spiel-ID.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>A Flip ID never contains “{symbol}”.</source>
      <translation>Eine Flip-ID enthält nie „{symbol}“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This Flip ID has the wrong length. Its two parts should be {matrix} and {grid} long, but are {found_matrix} and {found_grid}.</source>
      <translation>Diese Flip-ID hat die falsche Länge. Ihre beiden Teile sollten {matrix} und {grid} Zeichen haben, haben aber {found_matrix} und {found_grid}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/context.py" />
      <source>Line {line} was skipped as text.</source>
      <translation>Zeile {line} wurde als Text übersprungen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/context.py" />
      <source>Lines {lines} were skipped as text.</source>
      <translation>Die Zeilen {lines} wurden als Text übersprungen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>These keys were skipped: {keys}.</source>
      <translation>Diese Schlüssel wurden übersprungen: {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>This lists positions, not a grid. Write the rows.</source>
      <translation>Das ist eine Liste von Positionen, kein Raster. Schreibe die Zeilen aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>The size is given as {size}, but the rows make a board of {rows}×{columns}.</source>
      <translation>Als Größe ist {size} angegeben, aber die Zeilen ergeben ein {rows}×{columns}-Brett.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There is more than one board here. Give one at a time.</source>
      <translation>Hier steht mehr als ein Brett. Gib immer nur eines an.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There are more than {most} boards here.</source>
      <translation>Hier stehen mehr als {most} Bretter.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>No board was found. Write rows of 0 and 1, such as 110/100/000.</source>
      <translation>Kein Brett gefunden. Schreibe Zeilen aus 0 und 1, etwa 110/100/000.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>Every cell is empty. Write 0 for each light that is off.</source>
      <translation>Alle Felder sind leer. Schreibe 0 für jede dunkle Lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is larger than the largest board, {most}×{most}.</source>
      <translation>Das ist größer als das größte Brett, {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is more text than the largest board, {most}×{most}, takes. If it has many boards, give fewer at a time.</source>
      <translation>Das ist mehr Text, als das größte Brett ({most}×{most}) braucht. Sind es viele Bretter, gib weniger auf einmal an.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The brackets are nested too deeply for a board.</source>
      <translation>Die Klammern sind für ein Brett zu tief verschachtelt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>{place}: {error}</source>
      <translation>{place}: {error}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>Board {number}</source>
      <translation>Brett {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{text}” is not the number of a lamp.</source>
      <translation>„{text}“ ist keine Lampennummer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>A light has 2 to 9 states, not {states}.</source>
      <translation>Eine Lampe hat 2 bis 9 Zustände, nicht {states}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is not a key. The keys are {keys}.</source>
      <translation>„{key}“ ist kein Schlüssel. Die Schlüssel sind {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” must give each switch a name, as in “press A”.</source>
      <translation>„{key}“ muss jedem Schalter einen Namen geben, wie in „press A“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is given twice.</source>
      <translation>„{key}“ ist doppelt angegeben.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” takes one of {values}, not “{text}”.</source>
      <translation>„{key}“ erwartet einen der Werte {values}, nicht „{text}“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A board needs at least one lamp.</source>
      <translation>Ein Brett braucht mindestens eine Lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” was read as a missing cell.</source>
      <translation>„{symbol}“ wurde als fehlendes Feld gelesen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Is “{symbol}” at row {row}, column {column} a missing cell, or a light that is off?</source>
      <translation>Ist „{symbol}“ in Zeile {row}, Spalte {column} ein fehlendes Feld oder eine dunkle Lampe?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty. Is it a missing cell, or a light that is off?</source>
      <translation>Zeile {row}, Spalte {column} ist leer. Ist das ein fehlendes Feld oder eine dunkle Lampe?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A missing cell</source>
      <translation>Ein fehlendes Feld</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A light that is off</source>
      <translation>Eine dunkle Lampe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend was read as {legend}.</source>
      <translation>Die Legende wurde so gelesen: {legend}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend does not say what “{symbol}” stands for.</source>
      <translation>Die Legende sagt nicht, wofür „{symbol}“ steht.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 1, so 1 is off.</source>
      <translation>Die Zustände wurden ab 1 gezählt, 1 ist also aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 0. If they count from 1, add the line “states: 1-{states}”.</source>
      <translation>Die Zustände wurden ab 0 gezählt. Zählen sie ab 1, ergänze die Zeile „states: 1-{states}“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>This was read as a board with three states.</source>
      <translation>Das wurde als Brett mit drei Zuständen gelesen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>States of a light: {states}</source>
      <translation>Zustände einer Lampe: {states}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light in a game of {states} states.</source>
      <translation>„{symbol}“ in Zeile {row}, Spalte {column} ist in einem Spiel mit {states} Zuständen keine Lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The order of the states is {order}.</source>
      <translation>Die Reihenfolge der Zustände ist {order}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>In which order does a press take {symbols}? Start with the one that counts as off, or write the states as digits.</source>
      <translation>In welcher Reihenfolge schaltet ein Zug durch {symbols}? Beginne mit dem, was als aus gilt, oder schreibe die Zustände als Ziffern.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.</source>
      <translation>Auf dem Brett gibt es kein „{symbol}“. Seine Zeichen sind „{first}“ und „{second}“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>It is unclear whether “{first}” or “{second}” is lit. Name the lit symbol.</source>
      <translation>Es ist unklar, ob „{first}“ oder „{second}“ leuchtet. Nenne das Zeichen für „an“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit, and “{off}” as off.</source>
      <translation>„{lit}“ wurde als an gelesen, „{off}“ als aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit, and empty cells as off.</source>
      <translation>„{lit}“ wurde als an gelesen, leere Felder als aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Every cell is “{symbol}”, and it is unclear whether that is lit. Name the lit symbol.</source>
      <translation>Jedes Feld ist „{symbol}“, und es ist unklar, ob das leuchtet. Nenne das Zeichen für „an“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{off}” was read as off.</source>
      <translation>„{off}“ wurde als aus gelesen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit.</source>
      <translation>„{lit}“ wurde als an gelesen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” is lit</source>
      <translation>„{symbol}“ ist an</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” is off</source>
      <translation>„{symbol}“ ist aus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty.</source>
      <translation>Zeile {row}, Spalte {column} ist leer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light.</source>
      <translation>„{symbol}“ in Zeile {row}, Spalte {column} ist keine Lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>This JSON is broken at line {line}, column {column}.</source>
      <translation>Dieses JSON ist in Zeile {line}, Spalte {column} fehlerhaft.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>The text around the brackets was skipped.</source>
      <translation>Der Text um die Klammern wurde übersprungen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>Line {line} computes the board. Print the board, and give that.</source>
      <translation>Zeile {line} berechnet das Brett. Lass es ausgeben und gib die Ausgabe an.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Is line {line}, “{text}”, a title or a row of the board?</source>
      <translation>Ist Zeile {line}, „{text}“, ein Titel oder eine Zeile des Bretts?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A title</source>
      <translation>Ein Titel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A row of the board</source>
      <translation>Eine Zeile des Bretts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is off, on, equal, or a state for each lamp.</source>
      <translation>Möglich sind off, on, equal oder ein Zustand für jede Lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear where the puzzle of line {line} begins. Give each puzzle its own keys, and put a line --- between them.</source>
      <translation>Es ist unklar, wo das Rätsel von Zeile {line} beginnt. Gib jedem Rätsel eigene Schlüssel und setze eine Zeile --- dazwischen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Line {line}</source>
      <translation>Zeile {line}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Write the states after “lamps:” as digits, such as 1 0 1.</source>
      <translation>Schreibe die Zustände nach „lamps:“ als Ziffern, etwa 1 0 1.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear which board line {line} is about. Start each board with “lamps:”.</source>
      <translation>Es ist unklar, zu welchem Brett Zeile {line} gehört. Beginne jedes Brett mit „lamps:“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>“{text}” was read as “{key}”.</source>
      <translation>„{text}“ wurde als „{key}“ gelesen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>A colon is missing after the key.</source>
      <translation>Nach dem Schlüssel fehlt ein Doppelpunkt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>These lights follow neither “lamps:” nor “goal:”.</source>
      <translation>Diese Lampen folgen weder auf „lamps:“ noch auf „goal:“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/remarks.py" />
      <source>“{text}” may give rules that cannot be read. Write them with the keys of a puzzle file, such as “states: 3” or “goal: on”, or skip it.</source>
      <translation>„{text}“ nennt vielleicht Regeln, die sich nicht lesen lassen. Schreibe sie mit den Schlüsseln einer Rätseldatei, etwa „states: 3“ oder „goal: on“, oder überspringe den Text.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/remarks.py" />
      <source>Skip it</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>Line {line} has text among its lights.</source>
      <translation>Zeile {line} enthält Text zwischen den Lampen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>Line {line} is an empty row. Is it a row of lights that are off, or only a gap?</source>
      <translation>Zeile {line} ist leer. Ist das eine Zeile dunkler Lampen oder nur eine Lücke?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>A gap, like the empty rows next to it</source>
      <translation>Eine Lücke, wie die leeren Zeilen daneben</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Comments and markup were skipped.</source>
      <translation>Kommentare und Markup wurden übersprungen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Some rows stand apart from the others. Give the rows in one list.</source>
      <translation>Einige Zeilen stehen abseits der anderen. Gib die Zeilen in einer einzigen Liste an.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Write “{key}” as a line “goal:” with its rows below it.</source>
      <translation>Schreibe „{key}“ als Zeile „goal:“ mit den Brettzeilen darunter.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>This YAML has a cell on each line. Write a row on each line.</source>
      <translation>Dieses YAML hat ein Feld pro Zeile. Schreibe in jede eine ganze Brettzeile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is over {limit} MB, too large for a board.</source>
      <translation>Das sind über {limit} MB, zu viel für ein Brett.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is not plain text. Save the board as a text file, or paste its rows.</source>
      <translation>Das ist kein reiner Text. Speichere das Brett als Textdatei oder füge seine Zeilen ein.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>{size}, colours: {count}</source>
      <translation>{size}, Farben: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>Plates: {count}</source>
      <translation>Platten: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A hexagon of {count}</source>
      <translation>Ein {count}er-Sechseck</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A ring of {count}</source>
      <translation>Ein {count}er-Ring</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A row of {count}</source>
      <translation>Eine {count}er-Reihe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>A past day earns stars, but does not count for the streak.</source>
      <translation>Ein vergangener Tag bringt Sterne, zählt aber nicht für die Serie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today, streak {days}</source>
      <translation>Heute neu, Serie: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today</source>
      <translation>Heute neu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved, streak {days}</source>
      <translation>Gelöst, Serie: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Lights Out {day} {stars}</source>
      <translation>Lights Out {day} {stars}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Presses: {count}</source>
      <translation>Züge: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Minimum: {count}</source>
      <translation>Minimum: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: {days}</source>
      <translation>Serie: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>There is a new puzzle every day, the same for everyone.</source>
      <translation>Jeden Tag gibt es ein neues Rätsel, für alle dasselbe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Show me</source>
      <translation>Zeig es mir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak</source>
      <translation>Serie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest</source>
      <translation>Längste</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest: {days}</source>
      <translation>Längste: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Days solved</source>
      <translation>Gelöste Tage</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved: {days}</source>
      <translation>Gelöst: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle</source>
      <translation>Tagesrätsel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle, {day}</source>
      <translation>Tagesrätsel, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Calendar</source>
      <translation>Kalender</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>You have solved this one.</source>
      <translation>Dieses hast du schon gelöst.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Copy result</source>
      <translation>Ergebnis kopieren</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: %n days.</source>
      <translation>
        <numerusform>Serie: %n Tag.</numerusform>
        <numerusform>Serie: %n Tage.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solve it to start a streak.</source>
      <translation>Löse es und starte eine Serie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Still to come</source>
      <translation>Kommt noch</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved</source>
      <translation>Gelöst</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved late</source>
      <translation>Später gelöst</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Half played</source>
      <translation>Angefangen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Not solved yet</source>
      <translation>Noch ungelöst</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>%n presses</source>
      <translation>
        <numerusform>%n Zug</numerusform>
        <numerusform>%n Züge</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Resume today’s puzzle</source>
      <translation>Tagesrätsel fortsetzen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle again</source>
      <translation>Tagesrätsel wiederholen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle</source>
      <translation>Tagesrätsel spielen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Presses</source>
      <translation>Züge</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>at most {count}</source>
      <translation>höchstens {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Minimum</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best: {score}</source>
      <translation>Rekord: {score}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>none</source>
      <translation>nichts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best</source>
      <translation>Rekord</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, helped</source>
      <translation>Mit Hilfe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, {time}</source>
      <translation>Rekord, {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time: {time}</source>
      <translation>Zeit: {time}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is at most {minimum}.</source>
      <translation>
        <numerusform>%n Zug. Das Minimum ist höchstens {minimum}.</numerusform>
        <numerusform>%n Züge. Das Minimum ist höchstens {minimum}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses, the fewest possible.</source>
      <translation>
        <numerusform>%n Zug, kürzer geht es nicht.</numerusform>
        <numerusform>%n Züge, kürzer geht es nicht.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is {minimum}.</source>
      <translation>
        <numerusform>%n Zug. Das Minimum ist {minimum}.</numerusform>
        <numerusform>%n Züge. Das Minimum ist {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>One press solves this board. Which one?</source>
      <translation>Ein Zug löst dieses Brett. Welcher?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Now one that takes two presses.</source>
      <translation>Jetzt eines mit zwei Zügen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Two presses this time. At an edge, a light has fewer neighbours.</source>
      <translation>Diesmal zwei Züge. Am Rand hat eine Lampe weniger Nachbarn.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>That is the whole rule. Now on to Easy.</source>
      <translation>Das ist schon die ganze Regel. Weiter mit „Leicht“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Teach me</source>
      <translation>Lernen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Next puzzle</source>
      <translation>Nächstes Rätsel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>All puzzles</source>
      <translation>Alle Rätsel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars: {earned} of {total}</source>
      <translation>Sterne: {earned} von {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars</source>
      <translation>Sterne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Solved: {done} of {total}</source>
      <translation>Gelöst: {done} von {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{done} of {total}</source>
      <translation>{done} von {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The journey has puzzles with new shapes and rules.</source>
      <translation>Auf der Reise warten Rätsel mit neuen Formen und Regeln.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters complete: {done} of {total}</source>
      <translation>Kapitel geschafft: {done} von {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters</source>
      <translation>Kapitel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Journey</source>
      <translation>Reise</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Puzzle {number}</source>
      <translation>Rätsel {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{name}.</source>
      <translation>{name}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter: {title}</source>
      <translation>Kapitel: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The whole journey is complete!</source>
      <translation>Die ganze Reise ist geschafft!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter complete!</source>
      <translation>Kapitel geschafft!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Next: {title}. {idea}</source>
      <translation>Als Nächstes: {title}. {idea}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Choose a puzzle</source>
      <translation>Rätsel wählen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Easy</source>
      <translation>Leicht</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Hard</source>
      <translation>Schwer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Expert</source>
      <translation>Profi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Random</source>
      <translation>Zufall</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>A new best for {level}.</source>
      <translation>Neuer Rekord auf „{level}“.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>%n perfect games in a row</source>
      <translation>
        <numerusform>%n perfektes Spiel in Folge</numerusform>
        <numerusform>%n perfekte Spiele in Folge</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>New game</source>
      <translation>Neues Spiel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>The solver finished this one, so it earns nothing.</source>
      <translation>Der Löser hat dieses Spiel beendet, daher zählt es nicht.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Played out</source>
      <translation>Vorgespielt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved with hints</source>
      <translation>Mit Tipps gelöst</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved!</source>
      <translation>Gelöst!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Perfect game!</source>
      <translation>Perfektes Spiel!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>A new best for this puzzle.</source>
      <translation>Neuer Rekord für dieses Rätsel.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Play Classic</source>
      <translation>Klassik spielen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses} with hints</source>
      <translation>{presses} mit Tipps</translation>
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
      <translation>Dein Brett</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Classic</source>
      <translation>Klassik</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back to Solve</source>
      <translation>Zurück zu „Lösen“</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Three minutes of boards that rise from one press.</source>
      <translation>Drei Minuten, immer schwerere Bretter, ab einem Zug.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Each board scores one. A perfect one adds {count} s.</source>
      <translation>Jedes Brett bringt einen Punkt, ein perfektes dazu {count} s.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Sprint</source>
      <translation>Sprint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>How many boards can you solve in three minutes?</source>
      <translation>Wie viele Bretter schaffst du in drei Minuten?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score: {count}</source>
      <translation>Punkte: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Time is up.</source>
      <translation>Die Zeit ist um.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>A new best. It was {count}.</source>
      <translation>Neuer Rekord. Bisher: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Choose a board to review it.</source>
      <translation>Wähle ein Brett für die Analyse.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Perfect: %n more seconds.</source>
      <translation>
        <numerusform>Perfekt: %n Sekunde mehr.</numerusform>
        <numerusform>Perfekt: %n Sekunden mehr.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>New sprint</source>
      <translation>Neuer Sprint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/looks.py" />
      <source>The picture shows too few states for so many lit colours.</source>
      <translation>Das Bild zeigt zu wenige Zustände für so viele leuchtende Farben.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/reader.py" />
      <source>The corners must go round a part of the picture.</source>
      <translation>Die Ecken müssen einen Teil des Bildes umschließen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>red</source>
      <translation>rot</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow</source>
      <translation>gelb</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>blue</source>
      <translation>blau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green</source>
      <translation>grün</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>orange</source>
      <translation>orange</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>violet</source>
      <translation>violett</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink</source>
      <translation>rosa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sky blue</source>
      <translation>himmelblau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>white</source>
      <translation>weiß</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>brown</source>
      <translation>braun</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>grey</source>
      <translation>grau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black</source>
      <translation>schwarz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword up</source>
      <translation>Schwert oben</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword down</source>
      <translation>Schwert unten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>open</source>
      <translation>offen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>closed</source>
      <translation>geschlossen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>star</source>
      <translation>Stern</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black hole</source>
      <translation>Schwarzes Loch</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>one petal</source>
      <translation>ein Blütenblatt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>two petals</source>
      <translation>zwei Blütenblätter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>three petals</source>
      <translation>drei Blütenblätter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up</source>
      <translation>oben</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and right</source>
      <translation>oben rechts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>right</source>
      <translation>rechts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and right</source>
      <translation>unten rechts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down</source>
      <translation>unten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and left</source>
      <translation>unten links</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>left</source>
      <translation>links</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and left</source>
      <translation>oben links</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{name}” is not one of the colours: {colours}.</source>
      <translation>„{name}“ ist keine dieser Farben: {colours}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>The name of a state has 1 to {most} characters, and no comma.</source>
      <translation>Der Name eines Zustands hat 1 bis {most} Zeichen und kein Komma.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>Two states are named “{name}”.</source>
      <translation>Zwei Zustände heißen „{name}“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{text}” is not a look. Use one of these: {examples}.</source>
      <translation>„{text}“ ist kein Aussehen. Möglich sind: {examples}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>hole {number}</source>
      <translation>Loch {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>off</source>
      <translation>aus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>on</source>
      <translation>an</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>{number}, {colour}</source>
      <translation>{number}, {colour}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow, one bar</source>
      <translation>gelb, ein Balken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink, two bars</source>
      <translation>rosa, zwei Balken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green, three bars</source>
      <translation>grün, drei Balken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>A board must give one of the game's states for every cell.</source>
      <translation>Ein Brett muss für jedes Feld einen Zustand des Spiels angeben.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>This lamp cannot be pressed.</source>
      <translation>Diese Lampe lässt sich nicht drücken.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>In this puzzle a press cannot be made in reverse.</source>
      <translation>In diesem Rätsel gibt es keine Züge rückwärts.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>Only a lit lamp can be pressed.</source>
      <translation>Nur leuchtende Lampen lassen sich drücken.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>That press would take a lamp past its stop.</source>
      <translation>Dieser Zug würde eine Lampe über ihren Anschlag schieben.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A missing cell must be a place on the board.</source>
      <translation>Ein fehlendes Feld muss auf dem Brett liegen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A row or a ring is one line of 1 to {most} lamps.</source>
      <translation>Eine Reihe oder ein Ring ist eine Zeile mit 1 bis {most} Lampen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A cube has six square faces, each from 1×1 to {most}×{most}.</source>
      <translation>Ein Würfel hat sechs quadratische Seiten von 1×1 bis {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of {rows}×{columns} is outside the limits, 1×1 to {most}×{most}.</source>
      <translation>Ein {rows}×{columns}-Brett liegt außerhalb der Grenzen von 1×1 bis {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of hexagons needs the indent and the length of each row.</source>
      <translation>Ein Brett aus Sechsecken braucht Einzug und Länge jeder Zeile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons is indented too far.</source>
      <translation>Zeile {row} der Sechsecke ist zu weit eingerückt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons must be shifted by half a cell from the row above.</source>
      <translation>Zeile {row} der Sechsecke muss um ein halbes Feld gegen die Zeile darüber versetzt sein.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Switch {name}</source>
      <translation>Schalter {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, column {column}</source>
      <translation>Zeile {row}, Spalte {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, lamp {number}</source>
      <translation>Zeile {row}, Lampe {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Lamp {number}</source>
      <translation>Lampe {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Place {number}</source>
      <translation>Position {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Column {column}, lamp {number}</source>
      <translation>Spalte {column}, Lampe {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Plate {number}</source>
      <translation>Platte {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Top face, row {row}, column {column}</source>
      <translation>Oben, Zeile {row}, Spalte {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Left face, row {row}, column {column}</source>
      <translation>Links, Zeile {row}, Spalte {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Front face, row {row}, column {column}</source>
      <translation>Vorn, Zeile {row}, Spalte {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Right face, row {row}, column {column}</source>
      <translation>Rechts, Zeile {row}, Spalte {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Back face, row {row}, column {column}</source>
      <translation>Hinten, Zeile {row}, Spalte {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Bottom face, row {row}, column {column}</source>
      <translation>Unten, Zeile {row}, Spalte {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The goal must give one of the game's states for every cell.</source>
      <translation>Das Ziel muss für jedes Feld einen Zustand des Spiels angeben.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Hexagons and cubes take no other shape and no wrapping.</source>
      <translation>Sechsecke und Würfel erlauben keine andere Form und keine verbundenen Ränder.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Merlin is played on a 3×3 board without wrapping.</source>
      <translation>Merlin wird auf einem 3×3-Brett ohne verbundene Ränder gespielt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>A press matrix cannot be combined with a shape or with wrapping.</source>
      <translation>Eine Zugmatrix lässt sich nicht mit einer Form oder verbundenen Rändern kombinieren.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>At most {most} lamps and switches can be pressed.</source>
      <translation>Höchstens {most} Lampen und Schalter können drückbar sein.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The press matrix must list cells of the board for every press.</source>
      <translation>Die Zugmatrix muss für jeden Zug Felder des Bretts nennen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The presses of a wiring may list at most {most} lamps in all.</source>
      <translation>Die Züge einer Verdrahtung dürfen insgesamt höchstens {most} Lampen nennen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>A puzzle has at most {most} separate switches.</source>
      <translation>Ein Rätsel hat höchstens {most} separate Schalter.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The name of a switch has 1 to {most} characters.</source>
      <translation>Der Name eines Schalters hat 1 bis {most} Zeichen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>“{name}” cannot name a switch. Use one line that has no colon and is not just a number.</source>
      <translation>„{name}“ taugt nicht als Schaltername. Nimm eine Zeile ohne Doppelpunkt, die nicht nur eine Zahl ist.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>Two switches are named “{name}”.</source>
      <translation>Zwei Schalter heißen „{name}“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/chasing.py" />
      <source>Light chasing needs the plus shape, two states and no wrapping.</source>
      <translation>Die Lichterjagd braucht die Plusform, zwei Zustände und unverbundene Ränder.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>{change}, and all on is the goal</source>
      <translation>{change}, und das Ziel ist „Alle an“</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press can also be made in reverse</source>
      <translation>Ein Zug geht auch rückwärts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>After its last state a lamp starts again</source>
      <translation>Nach dem letzten Zustand beginnt eine Lampe von vorn</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A lamp need not be lit to be pressed</source>
      <translation>Auch dunkle Lampen lassen sich drücken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All on is the goal</source>
      <translation>Das Ziel ist „Alle an“</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All off is the goal</source>
      <translation>Das Ziel ist „Alle aus“</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All the same is the goal</source>
      <translation>Das Ziel ist „Alle gleich“</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form one row</source>
      <translation>Die Lampen bilden eine Reihe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form a ring</source>
      <translation>Die Lampen bilden einen Ring</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form a square</source>
      <translation>Die Lampen bilden ein Quadrat</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The edges do not join</source>
      <translation>Die Ränder sind nicht verbunden</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>Opposite edges join</source>
      <translation>Gegenüberliegende Ränder sind verbunden</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lamps beside it</source>
      <translation>Ein Zug ändert die vier Lampen daneben</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes all eight lamps around it</source>
      <translation>Ein Zug ändert alle acht Lampen ringsum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes its whole row and column</source>
      <translation>Ein Zug ändert die ganze Zeile und Spalte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lamps at its corners</source>
      <translation>Ein Zug ändert die vier Lampen schräg daneben</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed lamp does not change</source>
      <translation>Die gedrückte Lampe ändert sich nicht</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed lamp changes too</source>
      <translation>Die gedrückte Lampe ändert sich auch</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>You pressed this once too often.</source>
      <translation>Hier hast du einmal zu oft gedrückt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This clears the plus.</source>
      <translation>Das löscht das Plus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This puts right every light that it changes.</source>
      <translation>Danach stimmt jede Lampe, die sich dabei ändert.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>What a press does</source>
      <translation>Was ein Zug bewirkt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>A light and its neighbours</source>
      <translation>Eine Lampe und ihre Nachbarn</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Order does not matter</source>
      <translation>Die Reihenfolge ist egal</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>And two presses undo each other</source>
      <translation>Und zwei Züge heben sich auf</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Light chasing</source>
      <translation>Lichterjagd</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Clear the rows from the top</source>
      <translation>Zeilen von oben her löschen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The last row</source>
      <translation>Die letzte Zeile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Seven cases, and their cures</source>
      <translation>Sieben Fälle, sieben Rezepte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve a whole board alone</source>
      <translation>Ein Brett allein lösen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The method from start to end</source>
      <translation>Die Methode von A bis Z</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Shorter solutions</source>
      <translation>Kürzere Lösungen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Presses that change nothing</source>
      <translation>Züge, die nichts ändern</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Reach the minimum</source>
      <translation>Das Minimum erreichen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Chase, drop doubles, try patterns</source>
      <translation>Jagen, kürzen, Muster testen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Your goal is to switch every light off. Press the ring.</source>
      <translation>Dein Ziel: alle Lampen ausschalten. Drücke auf den Ring.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press flips a light and its four neighbours.</source>
      <translation>Ein Zug schaltet eine Lampe und ihre vier Nachbarn um.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Lights on the edge have fewer neighbours. Clear this board in two presses.</source>
      <translation>Lampen am Rand haben weniger Nachbarn. Löse dieses Brett in zwei Zügen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press on an edge flips four lights. In a corner it flips three.</source>
      <translation>Ein Zug am Rand schaltet vier Lampen um, in einer Ecke drei.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press also switches dark lights on. Press the rings and watch the middle.</source>
      <translation>Ein Zug schaltet dunkle Lampen auch ein. Drücke die Ringe und achte auf die Mitte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The middle light was flipped twice, so it ended as it began.</source>
      <translation>Die mittlere Lampe wurde zweimal umgeschaltet und ist daher wie zuvor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Follow the ring. It takes three presses.</source>
      <translation>Folge dem Ring. Es sind drei Züge.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Remember those three. Next you will press them backwards.</source>
      <translation>Merk dir diese drei. Gleich drückst du sie in umgekehrter Folge.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Here is the same board. Follow the ring in the opposite order.</source>
      <translation>Hier ist dasselbe Brett. Folge dem Ring in umgekehrter Reihenfolge.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The result is the same. The order does not matter.</source>
      <translation>Das Ergebnis ist dasselbe. Die Reihenfolge ist egal.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the ring twice.</source>
      <translation>Drücke den Ring jetzt zweimal.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The second press undid the first. No light ever needs two presses.</source>
      <translation>Der zweite Zug hebt den ersten auf. Keine Lampe braucht je zwei Züge.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>To switch a light off, press the one under it. Clear the rows from the top.</source>
      <translation>Um eine Lampe auszuschalten, drücke die darunter. Lösche die Zeilen von oben her.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>This is light chasing. A cleared row stays dark.</source>
      <translation>Das ist die Lichterjagd. Eine gelöschte Zeile bleibt dunkel.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now without the ring. Press under each light in the outlined row.</source>
      <translation>Jetzt ohne Ring. Drücke unter jedem Licht der umrahmten Zeile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing always clears the first four rows. Next comes the last one.</source>
      <translation>Die Jagd löscht immer die ersten vier Zeilen. Nun zur letzten.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing can leave only these seven last rows. Each needs its own presses in the top row. Press the ring.</source>
      <translation>Nach der Jagd bleibt nur eine dieser sieben letzten Zeilen. Jede braucht eigene Züge ganz oben. Drücke den Ring.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Read the last row, press in the top row, then chase again.</source>
      <translation>Lies die letzte Zeile, drücke in der obersten und jage noch einmal.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Find your last row on the card. Press its rings in the top row, then chase.</source>
      <translation>Suche deine letzte Zeile auf der Karte. Drücke ihre Ringe ganz oben und jage dann.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That is the whole method. Next you will use it from the start.</source>
      <translation>Das ist die ganze Methode. Gleich wendest du sie von Anfang an.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Some sets of presses cancel out completely. Press all twelve rings on this dark board, and see what is left.</source>
      <translation>Manche Züge heben sich zusammen völlig auf. Drücke alle zwölf Ringe auf diesem dunklen Brett und sieh, was bleibt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Nothing changed. Such a set is called a quiet pattern. Add it to any solution, and you still win.</source>
      <translation>Nichts hat sich geändert. So etwas heißt stilles Muster. Füge es einer Lösung hinzu, und du gewinnst trotzdem.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press that is in both a solution and a pattern comes twice, so it drops out. These ten marks are a solution. Lay each pattern over them.</source>
      <translation>Ein Zug, der in Lösung und Muster vorkommt, ist doppelt und fällt weg. Diese zehn Marken sind eine Lösung. Lege jedes Muster darüber.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Ten marks became four. A pattern saves presses when your marks cover more than half of it.</source>
      <translation>Aus zehn Marken wurden vier. Ein Muster spart Züge, wenn deine Marken mehr als die Hälfte davon decken.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the marks that are left, in any order.</source>
      <translation>Drücke jetzt die übrigen Marken, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Four presses did the work of ten. Next you will shorten a win of your own.</source>
      <translation>Vier Züge statt zehn. Als Nächstes kürzt du eine eigene Lösung.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chase down, find your last row on the card, press in the top row and chase again. The outline shows which row to look at.</source>
      <translation>Jage nach unten, suche deine letzte Zeile auf der Karte, drücke ganz oben und jage erneut. Der Rahmen zeigt, welche Zeile dran ist.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That was the whole method. Now once more, without the outline.</source>
      <translation>Das war die ganze Methode. Jetzt noch einmal, ohne Rahmen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A fresh board, and only the card. Take as many presses as you need.</source>
      <translation>Ein neues Brett, nur mit der Karte. Nimm so viele Züge, wie du brauchst.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You solved it alone. You can now solve any classic board.</source>
      <translation>Ganz allein gelöst. Jetzt schaffst du jedes klassische Brett.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Two presses on a light cancel out, so here a press makes a mark and a second erases it. Solve this board by chasing, with the card.</source>
      <translation>Zwei Züge auf einer Lampe heben sich auf: Hier setzt einer eine Marke, der zweite löscht sie. Löse das Brett mit Jagd und Karte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The marks are the presses that mattered. They alone would win.</source>
      <translation>Die Marken sind die Züge, auf die es ankam. Sie allein würden reichen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Any other solution differs from yours by one quiet pattern, and there are only three. Lay each over your marks, and keep the fewest.</source>
      <translation>Jede andere Lösung weicht um ein stilles Muster von deiner ab, und es gibt nur drei. Lege jedes über deine Marken und nimm das kürzeste Ergebnis.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You have seen all four solutions of this board, and none is shorter.</source>
      <translation>Du hast alle vier Lösungen dieses Bretts gesehen, und keine ist kürzer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You reached the minimum: {count}. In a game, open Notes before you chase. After the win, try again and lay the patterns over your marks.</source>
      <translation>Du hast das Minimum erreicht: {count}. Öffne im Spiel vor der Jagd die Notizen. Versuche es nach dem Sieg erneut und lege die Muster über deine Marken.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Presses: {presses}. Marks: {marks}.</source>
      <translation>Züge: {presses}. Marken: {marks}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Solved with the coach. Now try a fresh board by yourself.</source>
      <translation>Mit dem Coach gelöst. Versuche jetzt ein neues Brett allein.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not quite. Choose Try again to reset the board.</source>
      <translation>Nicht ganz. „Noch mal“ setzt das Brett zurück.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not that one.</source>
      <translation>Diese nicht.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>For now, press only where there is a ring.</source>
      <translation>Drücke vorerst nur dort, wo ein Ring ist.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Now choose whichever leaves the fewest marks.</source>
      <translation>Wähle jetzt, was die wenigsten Marken übrig lässt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Try every pattern, and watch the count.</source>
      <translation>Probiere jedes Muster und achte auf die Anzahl.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Inside the frames, every mark is flipped: {dropped} out, {added} in. The marks still win.</source>
      <translation>In den Rahmen wird jede Marke umgekehrt: {dropped} weg, {added} dazu. Die Marken gewinnen weiterhin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>A board in a picture has 1 to {most} lamps a side.</source>
      <translation>Ein Brett in einem Bild hat 1 bis {most} Lampen pro Seite.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
      <translation>Das ist kein PNG-, JPEG-, WebP-, GIF- oder BMP-Bild.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>The picture has more than {most} megapixels.</source>
      <translation>Das Bild hat mehr als {most} Megapixel.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>A picture is an array of uint8, in grey, RGB or RGBA.</source>
      <translation>Ein Bild ist ein uint8-Array in Grau, RGB oder RGBA.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>“{name}” is not a colour such as red, dark or #ffcc00.</source>
      <translation>„{name}“ ist keine Farbe wie red, dark oder #ffcc00.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>The picture is damaged or incomplete.</source>
      <translation>Das Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/guidance.py" />
      <source>One simple method solves every board.</source>
      <translation>Eine einfache Methode löst jedes Brett.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/guidance.py" />
      <source>Stuck on lights in another game? Solve finds the answer.</source>
      <translation>Ein Lichträtsel in einem anderen Spiel? „Lösen“ findet die Antwort.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/model.py" />
      <source>There is no solution from here. Undo some presses, or restart.</source>
      <translation>Von hier aus gibt es keine Lösung. Nimm Züge zurück oder starte neu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/model.py" />
      <source>No solution from here was found in time. Undo some presses, or restart.</source>
      <translation>Von hier aus wurde nicht rechtzeitig eine Lösung gefunden. Nimm Züge zurück oder starte neu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>Each press flips its light’s mark. So does a right click.</source>
      <translation>Jeder Zug setzt oder löscht eine Marke. Ein Rechtsklick auch.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>Press the marked lights, in any order.</source>
      <translation>Drücke die markierten Lampen, in beliebiger Reihenfolge.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>%n marks solve it. Try each quiet pattern to find {minimum}.</source>
      <translation>
        <numerusform>%n Marke löst es. Probiere die stillen Muster, um auf {minimum} zu kommen.</numerusform>
        <numerusform>%n Marken lösen es. Probiere die stillen Muster, um auf {minimum} zu kommen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/crash.py" />
      <source>Something went wrong. The details are in:</source>
      <translation>Etwas ist schiefgegangen. Die Details stehen in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/crash.py" />
      <source>Something went wrong, and no log could be written.</source>
      <translation>Etwas ist schiefgegangen, und es ließ sich kein Protokoll schreiben.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/self_test.py" />
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Card of last rows</source>
      <translation>Karte der letzten Zeilen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Top row</source>
      <translation>Oberste Zeile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Last row</source>
      <translation>Letzte Zeile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Your case.</source>
      <translation>Dein Fall.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch moves it back by {steps}</source>
      <translation>der gewählte Schalter stellt sie um {steps} zurück</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>marked</source>
      <translation>markiert</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>in the pattern</source>
      <translation>im Muster</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch</source>
      <translation>der gewählte Schalter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>not wired yet</source>
      <translation>noch nicht verdrahtet</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>recorded</source>
      <translation>aufgenommen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>assumed, not recorded</source>
      <translation>vermutet, nicht aufgenommen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>may have been copied wrongly</source>
      <translation>vielleicht falsch übertragen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>at a stop</source>
      <translation>am Anschlag</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>hint: press this one</source>
      <translation>Tipp: hier drücken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>cannot be pressed</source>
      <translation>nicht drückbar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>pin to the right</source>
      <translation>Stift nach rechts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>pin to the left</source>
      <translation>Stift nach links</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>press forward</source>
      <translation>vorwärts drücken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>press back</source>
      <translation>rückwärts drücken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring</source>
      <translation>Ring</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, press twice</source>
      <translation>Ring, zweimal drücken</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, press %n times</source>
      <translation>
        <numerusform>Ring, %n-mal drücken</numerusform>
        <numerusform>Ring, %n-mal drücken</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, pressed %n times</source>
      <translation>
        <numerusform>Ring, %n-mal gedrückt</numerusform>
        <numerusform>Ring, %n-mal gedrückt</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond</source>
      <translation>Raute</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond, counts twice</source>
      <translation>Raute, zählt doppelt</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond, counts %n times</source>
      <translation>
        <numerusform>Raute, zählt %n-fach</numerusform>
        <numerusform>Raute, zählt %n-fach</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>changed by the chosen switch</source>
      <translation>wird vom gewählten Schalter geändert</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch moves it on by {steps}</source>
      <translation>der gewählte Schalter stellt sie um {steps} weiter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>missing, press to put it back</source>
      <translation>fehlt, zum Einsetzen drücken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>{cell} by {steps}</source>
      <translation>{cell} um {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>changes {cells}</source>
      <translation>ändert {cells}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Top face</source>
      <translation>Oben</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Front face</source>
      <translation>Vorn</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Right face</source>
      <translation>Rechts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Back face</source>
      <translation>Hinten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Left face</source>
      <translation>Links</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Bottom face</source>
      <translation>Unten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal: all the same</source>
      <translation>Ziel: alle gleich</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal, row by row: {rows}</source>
      <translation>Ziel, Zeile für Zeile: {rows}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/view.py" />
      <source>Board</source>
      <translation>Brett</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/view.py" />
      <source>The lights are hidden.</source>
      <translation>Die Lampen sind verdeckt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/board_choice.py" />
      <source>Open a board</source>
      <translation>Brett öffnen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/dialogs/board_choice.py" />
      <source>There are %n boards here. Which one?</source>
      <translation>
        <numerusform>Hier steht %n Brett. Welches?</numerusform>
        <numerusform>Hier stehen %n Bretter. Welches?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/dialog.py" />
      <source>Lights Out</source>
      <translation>Lights Out</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Yellow is on and blue is off. Switch every light off, in as few presses as you can. A press flips a light and its neighbours above, below, left and right.</source>
      <translation>Gelb ist an, Blau ist aus. Schalte alle Lampen mit möglichst wenigen Zügen aus. Ein Zug schaltet eine Lampe und ihre Nachbarn oben, unten, links und rechts um.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Levels and stars</source>
      <translation>Stufen und Sterne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Minimum is the fewest presses that win from the start. It is {easy} on Easy, {medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels start with more lights on. Random deals any board that can be solved.</source>
      <translation>Das Minimum ist die kleinste Zahl von Zügen, die vom Start aus gewinnt. Es beträgt {easy} auf „Leicht“, {medium} auf „Mittel“, {hard} auf „Schwer“ und {expert} auf „Profi“, und höhere Stufen beginnen mit mehr Licht. „Zufall“ gibt dir ein beliebiges lösbares Brett.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>A win earns up to three stars: one for solving, one for using no help and one for reaching the minimum. All three make a perfect game.</source>
      <translation>Ein Sieg bringt bis zu drei Sterne: einen fürs Lösen, einen für den Verzicht auf Hilfe und einen für das Minimum. Alle drei ergeben ein perfektes Spiel.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Your best on a level is the fewest presses, and time breaks a tie. Time runs only while the board is in view, and Restart does not reset it.</source>
      <translation>Dein Rekord auf einer Stufe ist die kleinste Zugzahl; bei Gleichstand entscheidet die Zeit. Sie läuft nur, solange das Brett zu sehen ist, und „Neustart“ setzt sie nicht zurück.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Hints</source>
      <translation>Tipps</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Hint rings one press of a shortest solution. Under its arrow are Coach and Show solution. Each is help, even after Restart or Undo. A win with help sets no time and ranks below any without. A game that “Play it out” finishes earns nothing.</source>
      <translation>„Tipp“ umkreist einen Zug einer kürzesten Lösung. Unter dem Pfeil daneben findest du „Coach“ und „Lösung zeigen“. Alles davon gilt als Hilfe, auch nach „Neustart“ oder „Rückgängig“. Ein Sieg mit Hilfe setzt keine Zeit und zählt weniger als jeder ohne. Ein Spiel, das „Vorspielen“ beendet, bringt nichts ein.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Once you have won a journey puzzle, you can open it again for a try without help.</source>
      <translation>Ein gewonnenes Rätsel der Reise kannst du erneut öffnen und ohne Hilfe versuchen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Five places</source>
      <translation>Fünf Bereiche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Play</source>
      <translation>Spielen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Endless boards in five levels, with other games such as Lit only, where order matters. In Sprint you solve as many as you can in three minutes, and a perfect one adds {count} s.</source>
      <translation>Endlos viele Bretter in fünf Stufen, dazu andere Spiele wie „Nur helle“, wo die Reihenfolge zählt. Im Sprint löst du in drei Minuten so viele wie möglich, und ein perfektes bringt {count} s dazu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Puzzles in chapters, each with one idea. Nothing is locked.</source>
      <translation>Rätsel in Kapiteln, jedes mit einer eigenen Idee. Nichts ist gesperrt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Daily</source>
      <translation>Täglich</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>One board a day, the same for everyone. You can play any past day, but only a game begun on its own day counts for the streak.</source>
      <translation>Ein Brett pro Tag, für alle dasselbe. Du kannst jeden vergangenen Tag spielen, aber für die Serie zählt nur ein Spiel, das am Tag selbst begonnen wurde.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Learn</source>
      <translation>Lernen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Short lessons, from the first press to the minimum.</source>
      <translation>Kurze Lektionen, vom ersten Zug bis zum Minimum.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Solve</source>
      <translation>Lösen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Choose a known game, paste a screenshot or set up any puzzle, and follow the answer. My puzzles keeps each one.</source>
      <translation>Wähle ein bekanntes Spiel, füge einen Screenshot ein oder baue ein beliebiges Rätsel auf, und folge der Lösung. „Meine Rätsel“ bewahrt jedes auf.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>A light only counts how often it was flipped: an odd number of times changes it, and an even number does not. So you can make your presses in any order.</source>
      <translation>Für eine Lampe zählt nur, wie oft sie umgeschaltet wurde: Eine ungerade Anzahl ändert sie, eine gerade nicht. Du kannst deine Züge also in beliebiger Reihenfolge machen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>For the same reason, pressing a light twice is as good as never pressing it. A solution is just a set of lights to press once each.</source>
      <translation>Aus demselben Grund ist zweimal drücken so gut wie gar nicht drücken. Eine Lösung ist einfach eine Menge von Lampen, die du je einmal drückst.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Why only one board in four can be solved</source>
      <translation>Warum nur jedes vierte Brett lösbar ist</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Every press flips an even number of the ringed lights in each picture below. A dark board has none of them lit, so a board can be solved only if an even number is lit in both. Each test rules out half of all boards.</source>
      <translation>Jeder Zug schaltet in jedem der Bilder unten eine gerade Anzahl der umkreisten Lampen um. Auf einem dunklen Brett leuchtet keine davon. Ein Brett ist also nur lösbar, wenn in beiden Bildern eine gerade Anzahl leuchtet. Jeder Test schließt die Hälfte aller Bretter aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>These are the quiet patterns: press all the rings of one, and nothing changes. The game deals only boards that pass both tests.</source>
      <translation>Das sind die stillen Muster: Drückst du alle Ringe eines Musters, ändert sich nichts. Das Spiel gibt nur Bretter aus, die beide Tests bestehen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>This method solves every classic board. Press under each light of the top row. Do the same for rows 2, 3 and 4. Now only the last row can be lit.</source>
      <translation>Diese Methode löst jedes klassische Brett. Drücke unter jedem Licht der obersten Zeile. Mach dasselbe mit den Zeilen 2, 3 und 4. Jetzt kann nur noch die letzte Zeile leuchten.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Find your last row below and press its rings in the top row. Then chase the lights down once more, and the board goes dark.</source>
      <translation>Suche unten deine letzte Zeile und drücke ihre Ringe in der obersten Zeile. Jage die Lichter dann noch einmal nach unten, und das Brett wird dunkel.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Notes</source>
      <translation>Notizen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Notes is not help. While it is open, each press makes or erases a mark, and so does a right click. Chase, restart, then lay each quiet pattern over your marks. The fewest marks are a shortest solution.</source>
      <translation>Notizen gelten nicht als Hilfe. Solange sie offen sind, setzt oder löscht jeder Zug eine Marke, ebenso ein Rechtsklick. Jage, starte neu und lege dann jedes stille Muster über deine Marken. Die wenigsten Marken sind eine kürzeste Lösung.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Last rows, in Notes, shows the cases above beside the board.</source>
      <translation>„Letzte Zeilen“ in den Notizen zeigt die Fälle von oben neben dem Brett.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Questions</source>
      <translation>Fragen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>I am stuck. What now?</source>
      <translation>Ich stecke fest. Was nun?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Choose Coach under Hint’s arrow. It talks you through your own board.</source>
      <translation>Wähle „Coach“ unter dem Pfeil neben „Tipp“. Er führt dich durch dein eigenes Brett.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Why does chasing take more presses than the minimum?</source>
      <translation>Warum braucht die Jagd mehr Züge als das Minimum?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>It presses some lights twice, and it may find the longer of a board’s four solutions. Review shows both after a win, and the last lesson lets you practise.</source>
      <translation>Sie drückt manche Lampen zweimal und findet womöglich eine längere der vier Lösungen eines Bretts. Die Analyse zeigt nach einem Sieg beides, und in der letzten Lektion kannst du üben.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>I left a game by mistake. Is it lost?</source>
      <translation>Ich habe ein Spiel versehentlich verlassen. Ist es weg?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>No. Choose Undo at once, or Back to the game I left in the Game menu.</source>
      <translation>Nein. Wähle sofort „Rückgängig“ oder im Menü „Spiel“ den Punkt „Zurück zum verlassenen Spiel“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>What is stored</source>
      <translation>Was gespeichert wird</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Your scores, progress, preferences and half-played games are saved after every press, on this computer. Nothing is sent anywhere.</source>
      <translation>Rekorde, Fortschritt, Einstellungen und angefangene Spiele werden nach jedem Zug auf diesem Computer gespeichert. Nichts wird irgendwohin gesendet.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Everywhere</source>
      <translation>Überall</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Go to the next control</source>
      <translation>Zum nächsten Element</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Go back, or hide the help</source>
      <translation>Zurück oder Hilfe ausblenden</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>On a board</source>
      <translation>Auf einem Brett</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move over the board</source>
      <translation>Über das Brett bewegen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Arrow keys</source>
      <translation>Pfeiltasten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Press a light</source>
      <translation>Lampe drücken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Space or Enter</source>
      <translation>Leertaste oder Enter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Make or erase a mark</source>
      <translation>Marke setzen oder löschen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Press back, where presses go both ways</source>
      <translation>Rückwärts drücken, wo es das gibt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Shift+Space</source>
      <translation>Umschalt+Leertaste</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Step through the game</source>
      <translation>Das Spiel Zug für Zug durchgehen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Skip a tenth of the game</source>
      <translation>Ein Zehntel des Spiels überspringen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between chapters</source>
      <translation>Kapitel wechseln</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Set a light and go to the next</source>
      <translation>Lampe setzen und zur nächsten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Rename one of My puzzles</source>
      <translation>Eines deiner Rätsel umbenennen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between days</source>
      <translation>Tag wechseln</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between months</source>
      <translation>Monat wechseln</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between years</source>
      <translation>Jahr wechseln</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>How to play</source>
      <translation>Spielanleitung</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>Tastenkürzel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Commands</source>
      <translation>Befehle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>About Lights Out</source>
      <translation>Über Lights Out</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Play it, learn the method, and solve any board.</source>
      <translation>Spiele, lerne die Methode und löse jedes Brett.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Free software under the MIT licence. Built with Qt {version} and PySide, which are under the LGPL.</source>
      <translation>Freie Software unter der MIT-Lizenz. Erstellt mit Qt {version} und PySide, die unter der LGPL stehen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Preferences</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Same as the system</source>
      <translation>Wie im System</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Colours</source>
      <translation>Farben</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>High contrast</source>
      <translation>Hoher Kontrast</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Reduced motion</source>
      <translation>Weniger Bewegung</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Sound</source>
      <translation>Ton</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Show a running clock</source>
      <translation>Laufende Uhr anzeigen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>There is nothing to undo.</source>
      <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>There is nothing to redo.</source>
      <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Copy daily result</source>
      <translation>Tagesergebnis kopieren</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Layout</source>
      <translation>Anordnung</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Lights</source>
      <translation>Lampen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Side</source>
      <translation>Seite</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>What a press flips</source>
      <translation>Was ein Zug umschaltet</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Edges wrap</source>
      <translation>Ränder verbunden</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Neighbours only</source>
      <translation>Nur Nachbarn</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>The pressed light does not change.</source>
      <translation>Die gedrückte Lampe ändert sich nicht.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Three states</source>
      <translation>Drei Zustände</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>States</source>
      <translation>Zustände</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Custom</source>
      <translation>Eigenes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Your own size and rules.</source>
      <translation>Größe und Regeln nach Wahl.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Games</source>
      <translation>Spiele</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Other games</source>
      <translation>Andere Spiele</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>These rules make no puzzle: no press leads away from the goal.</source>
      <translation>Diese Regeln ergeben kein Rätsel: Kein Zug führt vom Ziel weg.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Press a light to try the rules.</source>
      <translation>Drücke eine Lampe und teste die Regeln.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>{month} {year}</source>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>dddd, d MMMM yyyy</source>
      <translation>dddd, d. MMMM yyyy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>Today</source>
      <translation>Heute</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Today, {day}</source>
      <translation>Heute, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>That day is not solved yet.</source>
      <translation>Dieser Tag ist noch nicht gelöst.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Previous month</source>
      <translation>Voriger Monat</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Next month</source>
      <translation>Nächster Monat</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>{day}: {presses}</source>
      <translation>{day}: {presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/journey.py" />
      <source>Start: puzzle {number}</source>
      <translation>Start: Rätsel {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/journey.py" />
      <source>Continue: puzzle {number}</source>
      <translation>Weiter: Rätsel {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Lesson {number}: {title}</source>
      <translation>Lektion {number}: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>finished</source>
      <translation>abgeschlossen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Continue</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Start the first lesson</source>
      <translation>Erste Lektion starten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Try again</source>
      <translation>Noch mal</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>There is nothing more to show.</source>
      <translation>Mehr gibt es nicht zu zeigen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Next lesson</source>
      <translation>Nächste Lektion</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Another board</source>
      <translation>Neues Brett</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Step {step} of {steps}</source>
      <translation>Schritt {step} von {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Quiet pattern {number}</source>
      <translation>Stilles Muster {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Your own marks</source>
      <translation>Deine eigenen Marken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Marks: {count}</source>
      <translation>Marken: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Yours</source>
      <translation>Deine</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Restart</source>
      <translation>Neustart</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Coach</source>
      <translation>Coach</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Show solution</source>
      <translation>Lösung zeigen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>There are no notes in this game.</source>
      <translation>In diesem Spiel gibt es keine Notizen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Nothing has been pressed yet.</source>
      <translation>Es wurde noch nichts gedrückt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Restart with the presses as marks</source>
      <translation>Neustart mit den Zügen als Marken</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>{help} (costs a star)</source>
      <translation>{help} (kostet einen Stern)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>This game is over.</source>
      <translation>Dieses Spiel ist vorbei.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>There is no help in this game.</source>
      <translation>In diesem Spiel gibt es keine Hilfe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Light chasing needs a full, flat grid with two states and the plus shape.</source>
      <translation>Die Lichterjagd braucht ein volles, flaches Raster mit zwei Zuständen und der Plusform.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>A hint costs a star.</source>
      <translation>Ein Tipp kostet einen Stern.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>More help</source>
      <translation>Mehr Hilfe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Last rows</source>
      <translation>Letzte Zeilen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/heading.py" />
      <source>Choose another game</source>
      <translation>Anderes Spiel wählen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/heading.py" />
      <source>Game: {name}</source>
      <translation>Spiel: {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>A press flips a light and its neighbours. Switch them all off to win.</source>
      <translation>Ein Zug schaltet eine Lampe und ihre Nachbarn um. Schalte alle aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Paused. Come back to this window to go on.</source>
      <translation>Pause. Kehre zu diesem Fenster zurück, um weiterzuspielen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Undo brings back the game that you left.</source>
      <translation>„Rückgängig“ holt das verlassene Spiel zurück.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>This board can be done in %n presses. Restart is free.</source>
      <translation>
        <numerusform>Dieses Brett geht in %n Zug. Ein Neustart kostet nichts.</numerusform>
        <numerusform>Dieses Brett geht in %n Zügen. Ein Neustart kostet nichts.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Start again</source>
      <translation>Von vorn</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n lights are on.</source>
      <translation>
        <numerusform>%n Lampe ist an.</numerusform>
        <numerusform>%n Lampen sind an.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Pressed {cell}.</source>
      <translation>Gedrückt: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Let’s go on from here.</source>
      <translation>Machen wir von hier aus weiter.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Stop</source>
      <translation>Stopp</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n presses to go, in any order.</source>
      <translation>
        <numerusform>Noch %n Zug.</numerusform>
        <numerusform>Noch %n Züge, in beliebiger Reihenfolge.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Play it out</source>
      <translation>Vorspielen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Try {cell}, back.</source>
      <translation>Versuch es mit: {cell}, rückwärts.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Try {cell}.</source>
      <translation>Versuch es mit: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>{count} to go, or restart and do it in {minimum}.</source>
      <translation>Noch {count}, oder nach einem Neustart nur {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free, or the coach can guide you.</source>
      <translation>Faden verloren? Ein Neustart kostet nichts, oder der Coach hilft dir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free. The coach costs a star.</source>
      <translation>Faden verloren? Ein Neustart kostet nichts, der Coach einen Stern.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free.</source>
      <translation>Faden verloren? Ein Neustart kostet nichts.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n presses to go.</source>
      <translation>
        <numerusform>Noch %n Zug.</numerusform>
        <numerusform>Noch %n Züge.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>At most %n presses to go.</source>
      <translation>
        <numerusform>Noch höchstens %n Zug.</numerusform>
        <numerusform>Noch höchstens %n Züge.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/notes_panel.py" />
      <source>Erase</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>No help</source>
      <translation>Ohne Hilfe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Fewest presses</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>{star}: star earned</source>
      <translation>{star}: Stern verdient</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>{star}: no star</source>
      <translation>{star}: kein Stern</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Board {number}. Presses: {presses}. Minimum: {minimum}.</source>
      <translation>Brett {number}. Züge: {presses}. Minimum: {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>The puzzles of this chapter</source>
      <translation>Die Rätsel dieses Kapitels</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Boards to review</source>
      <translation>Bretter zur Analyse</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Looking for a shortest solution…</source>
      <translation>Kürzeste Lösung wird gesucht …</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Start</source>
      <translation>Start</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Try for {minimum}</source>
      <translation>In {minimum} schaffen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Presses to go: {list}</source>
      <translation>Restzüge: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Presses to go: {first} at the start, and {highest} at worst, after press {step}.</source>
      <translation>Restzüge: {first} am Anfang und {highest} im schlechtesten Moment, nach Zug {step}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>To go: {count}</source>
      <translation>Noch: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Shortest</source>
      <translation>Kürzester Weg</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Needed</source>
      <translation>Nötig</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Repeats</source>
      <translation>Doppelt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Quiet pattern</source>
      <translation>Stilles Muster</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>{name}: {count}</source>
      <translation>{name}: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Going through your game…</source>
      <translation>Dein Spiel wird analysiert …</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Waste</source>
      <translation>Umwege</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Your game</source>
      <translation>Dein Spiel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>A shortest solution</source>
      <translation>Kürzeste Lösung</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Previous</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Seeing a solution costs a star if you try again.</source>
      <translation>Die Lösung anzusehen kostet beim nächsten Versuch einen Stern.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>If you try again, it counts as “with hints”.</source>
      <translation>Ein neuer Versuch zählt als „mit Tipps“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Press {step}: {cell}.</source>
      <translation>Zug {step}: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Presses that brought you closer: {good} of {all}.</source>
      <translation>Züge, die dich näher brachten: {good} von {all}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Of the others, correct chasing: {count}.</source>
      <translation>Von den übrigen richtig gejagt: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>The figures are upper limits.</source>
      <translation>Die Zahlen sind Obergrenzen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✓ Correct chasing, though not the shortest way. To go: {after}.</source>
      <translation>✓ Richtig gejagt, wenn auch nicht der kürzeste Weg. Noch: {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✓ Presses to go fell from {before} to {after}.</source>
      <translation>✓ Die Restzüge sanken von {before} auf {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✗ Presses to go rose from {before} to {after}.</source>
      <translation>✗ Die Restzüge stiegen von {before} auf {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✗ Presses to go stayed at {after}.</source>
      <translation>✗ Die Restzüge blieben bei {after}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses win, in any order.</source>
      <translation>
        <numerusform>%n Zug gewinnt.</numerusform>
        <numerusform>%n Züge gewinnen, in beliebiger Reihenfolge.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses win, in this order.</source>
      <translation>
        <numerusform>%n Zug gewinnt.</numerusform>
        <numerusform>%n Züge gewinnen, in dieser Reihenfolge.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>A shorter solution may exist.</source>
      <translation>Vielleicht gibt es eine kürzere Lösung.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>None of your presses cancelled out.</source>
      <translation>Keiner deiner Züge hat sich aufgehoben.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>These %n cells were pressed twice.</source>
      <translation>
        <numerusform>%n Feld wurde zweimal gedrückt.</numerusform>
        <numerusform>Diese %n Felder wurden zweimal gedrückt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>These %n cells were pressed {states} times or more.</source>
      <translation>
        <numerusform>%n Feld wurde mindestens {states}-mal gedrückt.</numerusform>
        <numerusform>Diese %n Felder wurden mindestens {states}-mal gedrückt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses cancelled out.</source>
      <translation>
        <numerusform>%n Zug hat sich aufgehoben.</numerusform>
        <numerusform>%n Züge haben sich aufgehoben.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Without the repeats, %n presses win.</source>
      <translation>
        <numerusform>Ohne die doppelten gewinnt %n Zug.</numerusform>
        <numerusform>Ohne die doppelten gewinnen %n Züge.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>A quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Ein stilles Muster spart %n Zug.</numerusform>
        <numerusform>Ein stilles Muster spart %n Züge.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>This quiet pattern saves %n more presses.</source>
      <translation>
        <numerusform>Dieses stille Muster spart %n weiteren Zug.</numerusform>
        <numerusform>Dieses stille Muster spart %n weitere Züge.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>This quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Dieses stille Muster spart %n Zug.</numerusform>
        <numerusform>Dieses stille Muster spart %n Züge.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Together, its presses change nothing.</source>
      <translation>Zusammen ändern seine Züge nichts.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Together, its presses change all lights alike.</source>
      <translation>Zusammen ändern seine Züge alle Lampen gleich.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Flip every mark inside the frames.</source>
      <translation>Kehre jede Marke in den Rahmen um.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Add them to your presses, and drop the repeats.</source>
      <translation>Füge sie deinen Zügen hinzu und streiche die doppelten.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>That leaves %n presses.</source>
      <translation>
        <numerusform>Es bleibt %n Zug.</numerusform>
        <numerusform>Es bleiben %n Züge.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>That is the minimum.</source>
      <translation>Das ist das Minimum.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Extra presses, oldest game first: {list}</source>
      <translation>Extrazüge, ältestes Spiel zuerst: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>No wins yet</source>
      <translation>Noch keine Siege</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Level</source>
      <translation>Stufe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Won</source>
      <translation>Siege</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect</source>
      <translation>Perfekt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Scores and statistics</source>
      <translation>Rekorde und Statistik</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Recent wins, by presses over the minimum. A star is a perfect game, and a hollow bar had help.</source>
      <translation>Letzte Siege, nach Zügen über dem Minimum. Ein Stern ist ein perfektes Spiel, ein hohler Balken eines mit Hilfe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect: {count}</source>
      <translation>Perfekt: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect run</source>
      <translation>Perfekte Serie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect run: {count}</source>
      <translation>Perfekte Serie: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Longest run</source>
      <translation>Längste Serie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Longest run: {count}</source>
      <translation>Längste Serie: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>On average</source>
      <translation>Im Schnitt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Extra presses, on average: {count}</source>
      <translation>Extrazüge im Schnitt: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Reset…</source>
      <translation>Zurücksetzen …</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Erase the bests, times, runs and statistics of every level of every game? Nothing else is erased: other modes, lessons and half-played games stay.</source>
      <translation>Rekorde, Zeiten, Serien und Statistik aller Stufen aller Spiele löschen? Sonst wird nichts gelöscht: Andere Modi, Lektionen und angefangene Spiele bleiben.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>Mark presses</source>
      <translation>Züge zeigen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>Mark presses. Seeing them costs a star if you play this board.</source>
      <translation>Züge zeigen. Das kostet einen Stern, wenn du dieses Brett spielst.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>The puzzle’s name</source>
      <translation>Name des Rätsels</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>The arrow keys move it, and further with Shift.</source>
      <translation>Die Pfeiltasten verschieben sie, mit Umschalt weiter.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Top left corner</source>
      <translation>Ecke oben links</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Top right corner</source>
      <translation>Ecke oben rechts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Bottom right corner</source>
      <translation>Ecke unten rechts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Bottom left corner</source>
      <translation>Ecke unten links</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Grid</source>
      <translation>Raster</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Hexagons in rows</source>
      <translation>Sechsecke in Zeilen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Hexagons in columns</source>
      <translation>Sechsecke in Spalten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>No board was found</source>
      <translation>Kein Brett gefunden</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Where is the board?</source>
      <translation>Wo ist das Brett?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Drag a box or its corners round the board, and set its rows and columns.</source>
      <translation>Ziehe einen Rahmen oder seine Ecken um das Brett und stelle Zeilen und Spalten ein.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Stay on top</source>
      <translation>Im Vordergrund</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>New puzzle</source>
      <translation>Neues Rätsel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>My puzzles</source>
      <translation>Meine Rätsel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set up</source>
      <translation>Aufbau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set lights</source>
      <translation>Lampen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Wire</source>
      <translation>Drähte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Follow</source>
      <translation>Folgen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Steps</source>
      <translation>Schritte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Play this</source>
      <translation>Spielen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Type a digit from {first} to {last}.</source>
      <translation>Tippe eine Ziffer von {first} bis {last}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set pins</source>
      <translation>Stifte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Some things had to be assumed to read this board.</source>
      <translation>Beim Lesen dieses Bretts musste einiges vermutet werden.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Read the notes</source>
      <translation>Hinweise lesen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>Switches</source>
      <translation>Schalter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>What to check</source>
      <translation>Zu prüfen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{cell}: %n lamps</source>
      <translation>
        <numerusform>{cell}: %n Lampe</numerusform>
        <numerusform>{cell}: %n Lampen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{wiring} (assumed)</source>
      <translation>{wiring} (vermutet)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{cell}: does nothing</source>
      <translation>{cell}: ohne Wirkung</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>There was no time to try every change.</source>
      <translation>Die Zeit reichte nicht für jede Änderung.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>No single change would solve it. Check the lights and what a press changes.</source>
      <translation>Keine einzelne Änderung macht es lösbar. Prüfe die Lampen und was ein Zug ändert.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>Try: {change}</source>
      <translation>Vorschlag: {change}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>One of %n lamps may have been copied wrongly</source>
      <translation>
        <numerusform>%n Lampe ist vielleicht falsch übertragen</numerusform>
        <numerusform>Eine von %n Lampen ist vielleicht falsch übertragen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the lights as they must be when the puzzle is solved.</source>
      <translation>Stelle die Lampen so ein, wie sie im gelösten Rätsel sein müssen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Draw the goal</source>
      <translation>Ziel zeichnen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click a cell to take it out. Click its outline to put it back.</source>
      <translation>Klicke auf ein Feld, um es zu entfernen. Ein Klick auf den Umriss holt es zurück.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Missing cells</source>
      <translation>Fehlende Felder</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the lamps as they are in your game now, or paste a screenshot.</source>
      <translation>Stelle die Lampen ein wie jetzt in deinem Spiel oder füge einen Screenshot ein.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the board as it is in your game now, even if the press was refused.</source>
      <translation>Stelle das Brett ein wie jetzt in deinem Spiel, auch wenn der Zug verweigert wurde.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>My game looks different</source>
      <translation>Mein Spiel weicht ab</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Plan again</source>
      <translation>Neu planen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Clear</source>
      <translation>Leeren</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Holes</source>
      <translation>Löcher</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Take cells out, or put them back</source>
      <translation>Felder entfernen oder zurückholen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Fill</source>
      <translation>Füllen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Invert</source>
      <translation>Umkehren</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or drag to set the lights as they are on your board.</source>
      <translation>Klicke oder ziehe, um die Lampen wie auf deinem Brett einzustellen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Your game should now look like this board.</source>
      <translation>Dein Spiel sollte jetzt wie dieses Brett aussehen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Another like it</source>
      <translation>Noch so eins</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Follow it</source>
      <translation>Folgen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Solvable in at most {count}</source>
      <translation>Lösbar, Züge: höchstens {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Solvable in {count}</source>
      <translation>Lösbar, Züge: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>You are playing this board. Seeing its steps costs a star.</source>
      <translation>Du spielst dieses Brett gerade. Die Schritte zu sehen kostet einen Stern.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Show the steps</source>
      <translation>Schritte zeigen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep drawing, or choose Follow to tick off the presses as you make them.</source>
      <translation>Zeichne weiter oder wähle „Folgen“, um die Züge nacheinander abzuhaken.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Wire it</source>
      <translation>Verdrahten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Not wired yet</source>
      <translation>Noch nicht verdrahtet</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Skip the rest</source>
      <translation>Rest auslassen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n switches are not wired yet</source>
      <translation>
        <numerusform>%n Schalter ist noch nicht verdrahtet</numerusform>
        <numerusform>%n Schalter sind noch nicht verdrahtet</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Searching…</source>
      <translation>Suche läuft …</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Where order matters, so large a puzzle has too many positions to search.</source>
      <translation>Wo die Reihenfolge zählt, hat ein so großes Rätsel zu viele Stellungen für die Suche.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>No answer was found.</source>
      <translation>Keine Lösung gefunden.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The search was cancelled.</source>
      <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Unsolvable.</source>
      <translation>Unlösbar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Correct it</source>
      <translation>Korrigieren</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Go on until every lamp is as it is in your game.</source>
      <translation>Mach weiter, bis jede Lampe wie in deinem Spiel ist.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Reset</source>
      <translation>Von vorn</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>At most %n presses to go</source>
      <translation>
        <numerusform>Noch höchstens %n Zug</numerusform>
        <numerusform>Noch höchstens %n Züge</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n presses to go</source>
      <translation>
        <numerusform>Noch %n Zug</numerusform>
        <numerusform>Noch %n Züge</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Step {number} of {total}</source>
      <translation>Schritt {number} von {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep to this order.</source>
      <translation>Halte diese Reihenfolge ein.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Next: {step}. Any order will do. Click each press here.</source>
      <translation>Jetzt: {step}. Die Reihenfolge ist egal. Klicke jeden Zug hier an.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>This is a new plan.</source>
      <translation>Das ist ein neuer Plan.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Next step</source>
      <translation>Nächster Schritt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Previous step</source>
      <translation>Voriger Schritt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Probably wired wrongly</source>
      <translation>Wohl falsch verdrahtet</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Wired wrongly</source>
      <translation>Falsch verdrahtet</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep my wiring</source>
      <translation>So lassen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Another guess</source>
      <translation>Andere Idee</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>That is corrected, and the plan is new.</source>
      <translation>Das ist korrigiert, und der Plan ist neu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Record</source>
      <translation>Aufnehmen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Learn the wiring from what a press does in your game</source>
      <translation>Die Verdrahtung daraus ermitteln, was ein Zug in deinem Spiel bewirkt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>+ Switch</source>
      <translation>+ Schalter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Add a switch</source>
      <translation>Schalter hinzufügen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Every switch is wired</source>
      <translation>Alle Schalter sind verdrahtet</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Choose a switch</source>
      <translation>Wähle einen Schalter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click a switch, or a lamp that can be pressed, to say what it changes.</source>
      <translation>Klicke auf einen Schalter oder eine drückbare Lampe, um anzugeben, was sich dabei ändert.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell} ({number} of {total})</source>
      <translation>{cell} ({number} von {total})</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It does nothing</source>
      <translation>Ohne Wirkung</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Skip</source>
      <translation>Auslassen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>A switch goes. A lamp can no longer be pressed.</source>
      <translation>Ein Schalter verschwindet. Eine Lampe lässt sich nicht mehr drücken.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n lamps were hard to read, and are flagged. Click a lamp to correct it.</source>
      <translation>
        <numerusform>%n Lampe war schwer zu erkennen und ist markiert. Ein Klick korrigiert eine Lampe.</numerusform>
        <numerusform>%n Lampen waren schwer zu erkennen und sind markiert. Ein Klick korrigiert eine Lampe.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The badges show how your picture was read. Click a lamp to correct it.</source>
      <translation>Die Symbole zeigen, wie dein Bild gelesen wurde. Ein Klick korrigiert eine Lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It is solvable if {cell} is really “{state}”.</source>
      <translation>Es ist lösbar, wenn {cell} in Wahrheit „{state}“ ist.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It is solvable if “{one}” and “{other}” are swapped.</source>
      <translation>Es ist lösbar, wenn „{one}“ und „{other}“ getauscht werden.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or type the pins</source>
      <translation>Stifte klicken oder tippen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or type the lamps</source>
      <translation>Lampen klicken oder tippen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Move {cell} by one hole in your game, then set the pins as they are now. If it is stuck, skip it for now.</source>
      <translation>Verschiebe {cell} in deinem Spiel um ein Loch und stelle dann die Stifte so ein, wie sie jetzt sind. Klemmt sie, lass sie vorerst aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Press {cell} in your game, then set the lamps as they are now, or paste a screenshot.</source>
      <translation>Drücke {cell} in deinem Spiel und stelle dann die Lampen so ein, wie sie jetzt sind, oder füge einen Screenshot ein.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click each lamp that it moves: once for a step forward, twice for a step back.</source>
      <translation>Klicke jede Lampe an, die sich bewegt: einmal für einen Schritt vor, zweimal für einen zurück.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click each lamp that it moves, once for every step. A right click steps back.</source>
      <translation>Klicke jede Lampe an, die sich bewegt, einmal pro Schritt. Ein Rechtsklick geht zurück.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click the lamps that it changes.</source>
      <translation>Klicke die Lampen an, die sich ändern.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: pin left</source>
      <translation>{cell}: Stift nach links</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: pin right</source>
      <translation>{cell}: Stift nach rechts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: back</source>
      <translation>{cell}: rückwärts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: forward</source>
      <translation>{cell}: vorwärts</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Move the plate until its pin is in hole {number}.</source>
      <translation>Verschiebe die Platte, bis ihr Stift in Loch {number} ist.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} acts differently on %n lamps</source>
      <translation>
        <numerusform>{switch} wirkt auf %n Lampe anders</numerusform>
        <numerusform>{switch} wirkt auf %n Lampen anders</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} does not change {lamp}</source>
      <translation>{switch} ändert {lamp} nicht</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} also changes {lamp}</source>
      <translation>{switch} ändert auch {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} moves {lamp} back by {count}</source>
      <translation>{switch} stellt {lamp} um {count} zurück</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} moves {lamp} forward by {count}</source>
      <translation>{switch} stellt {lamp} um {count} vor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It looks as if {cell} was pressed once too often or too seldom.</source>
      <translation>Anscheinend wurde {cell} einmal zu oft oder zu selten gedrückt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The wiring is unchanged, and the plan starts from the lamps as they are now.</source>
      <translation>Die Verdrahtung bleibt, und der Plan geht vom jetzigen Stand der Lampen aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It could be solved if lamps that are off could be pressed.</source>
      <translation>Es wäre lösbar, wenn sich dunkle Lampen drücken ließen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Every way to the goal needs a press that the rules refuse.</source>
      <translation>Jeder Weg zum Ziel braucht einen Zug, den die Regeln verbieten.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>No press can bring the lamp with the diamond to its goal.</source>
      <translation>Kein Zug kann die Lampe mit der Raute an ihr Ziel bringen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The states on the diamonds add up to {now}, but the goal needs {goal}. Presses change that sum only in steps of {step}.</source>
      <translation>Die Zustände auf den Rauten ergeben {now}, das Ziel braucht aber {goal}. Züge ändern diese Summe nur in {step}er-Schritten.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>An odd number of the diamonds are lit. Presses change that number only in twos, so they can never be all on or all off.</source>
      <translation>Eine ungerade Anzahl der Rauten leuchtet. Züge ändern sie nur in Zweierschritten, also sind nie alle an oder alle aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>An odd number of the diamonds are lit. Every press flips an even number of them, so at least one stays on.</source>
      <translation>Eine ungerade Anzahl der Rauten leuchtet. Jeder Zug schaltet eine gerade Anzahl um, also bleibt mindestens eine an.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The goal lights {goal} of the diamonds, and this board {now}. Presses change that number only in twos.</source>
      <translation>Leuchtende Rauten: im Ziel {goal}, auf diesem Brett {now}. Züge ändern diese Anzahl nur in Zweierschritten.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Swap lit and off</source>
      <translation>An und Aus tauschen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Corners…</source>
      <translation>Ecken …</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>%n colours</source>
      <translation>
        <numerusform>%n Farbe</numerusform>
        <numerusform>%n Farben</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Read as {state}. Click to read it as {other}.</source>
      <translation>Gelesen als „{state}“. Ein Klick macht daraus „{other}“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>That works under Follow.</source>
      <translation>Das geht unter „Folgen“.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Rename…</source>
      <translation>Umbenennen …</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Change the rules</source>
      <translation>Regeln ändern</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Save the puzzle…</source>
      <translation>Rätsel speichern …</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>On this desktop, choose Always on top in the menu of the window’s title bar.</source>
      <translation>Wähle auf diesem Desktop „Immer im Vordergrund“ im Menü der Titelleiste.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Save the puzzle</source>
      <translation>Rätsel speichern</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Puzzle files</source>
      <translation>Rätseldateien</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Saved as “{name}”.</source>
      <translation>Als „{name}“ gespeichert.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>“{name}” could not be saved: {reason}</source>
      <translation>„{name}“ konnte nicht gespeichert werden: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Drawn</source>
      <translation>Eigenes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>All: {state}</source>
      <translation>Alle: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Plates</source>
      <translation>Platten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Look</source>
      <translation>Aussehen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>More rules</source>
      <translation>Mehr Regeln</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Stand in columns</source>
      <translation>In Spalten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Arrows turn clockwise</source>
      <translation>Pfeile drehen rechtsherum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Itself too</source>
      <translation>Auch sich selbst</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Presses go both ways</source>
      <translation>Züge vor und zurück</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Stop at the ends</source>
      <translation>Anschlag an den Enden</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Press lit lamps only</source>
      <translation>Nur helle Lampen drückbar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Wire steps back…</source>
      <translation>Rückschritte verdrahten …</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Lamps</source>
      <translation>Lampen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>A press changes: {what}</source>
      <translation>Ein Zug ändert: {what}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Change the colour: {state}</source>
      <translation>Farbe ändern: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Switches and lamps</source>
      <translation>Schalter und Lampen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Hex</source>
      <translation>Waben</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>My own wiring</source>
      <translation>Eigene Verdrahtung</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Lit and off</source>
      <translation>An und aus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Numbers</source>
      <translation>Zahlen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Arrows</source>
      <translation>Pfeile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Pins</source>
      <translation>Stifte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its neighbours</source>
      <translation>die Nachbarn</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its diagonal neighbours</source>
      <translation>die schrägen Nachbarn</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>all eight around it</source>
      <translation>alle acht ringsum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its row and column</source>
      <translation>Zeile und Spalte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>a knight’s move away</source>
      <translation>im Springerabstand</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>as in Merlin</source>
      <translation>wie bei Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>what you wire to it</source>
      <translation>was du verdrahtest</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Which game is your puzzle from?</source>
      <translation>Aus welchem Spiel ist dein Rätsel?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Search for the game’s name</source>
      <translation>Nach dem Spiel suchen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Use a screenshot…</source>
      <translation>Screenshot nutzen …</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Set it up myself</source>
      <translation>Selbst aufbauen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>You can also paste or drop a screenshot, a file or a board as text.</source>
      <translation>Du kannst auch einen Screenshot, eine Datei oder ein Brett als Text einfügen oder hierher ziehen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Known games</source>
      <translation>Bekannte Spiele</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>F2 renames a puzzle, and Delete deletes it.</source>
      <translation>F2 benennt ein Rätsel um, Entf löscht es.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>That game is not known yet. Use a screenshot, or set it up yourself.</source>
      <translation>Dieses Spiel ist noch nicht bekannt. Nutze einen Screenshot oder baue es selbst auf.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Every puzzle that you enter is kept here.</source>
      <translation>Jedes Rätsel, das du eingibst, wird hier aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>None has that name.</source>
      <translation>Keines heißt so.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Delete “{name}” for good?</source>
      <translation>„{name}“ endgültig löschen?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>That works while a game is on show.</source>
      <translation>Das geht, solange ein Spiel zu sehen ist.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>No game was left half played.</source>
      <translation>Es gibt kein angefangenes Spiel.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Back to the game I left</source>
      <translation>Zurück zum verlassenen Spiel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Solve my board</source>
      <translation>Mein Brett lösen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Lessons</source>
      <translation>Lektionen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Open a board…</source>
      <translation>Brett öffnen …</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Paste a board</source>
      <translation>Brett einfügen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>There is no board to copy here.</source>
      <translation>Hier gibt es kein Brett zum Kopieren.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy puzzle code</source>
      <translation>Rätselcode kopieren</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy board as text</source>
      <translation>Brett als Text kopieren</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy board as emoji</source>
      <translation>Brett als Emojis kopieren</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file was damaged. Your scores and preferences were restored from its last good copy. The damaged file was copied to:</source>
      <translation>Die Einstellungsdatei war beschädigt. Deine Ergebnisse und Einstellungen wurden aus der letzten intakten Kopie wiederhergestellt. Die beschädigte Datei wurde kopiert nach:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file was damaged, and there is no good copy to restore it from. Scores may be missing. The damaged file was copied to:</source>
      <translation>Die Einstellungsdatei war beschädigt, und es gibt keine intakte Kopie zum Wiederherstellen. Ergebnisse können fehlen. Die beschädigte Datei wurde kopiert nach:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Part of the settings file could not be read. The rest is kept, and the old file was copied to:</source>
      <translation>Ein Teil der Einstellungsdatei war nicht lesbar. Der Rest bleibt erhalten, und die alte Datei wurde kopiert nach:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>A saved game could not be read. Your scores are safe. Its file was moved to:</source>
      <translation>Ein gespeichertes Spiel war nicht lesbar. Deine Rekorde sind sicher. Die Datei wurde verschoben nach:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>One of your puzzles could not be read. Its file was moved to:</source>
      <translation>Eines deiner Rätsel war nicht lesbar. Die Datei wurde verschoben nach:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file is from a newer version of Lights Out. What this version does not understand is left alone, and the file was copied to:</source>
      <translation>Die Einstellungsdatei stammt von einer neueren Version von Lights Out. Was diese Version nicht versteht, bleibt unverändert, und die Datei wurde kopiert nach:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Your progress cannot be saved for now. The file may be read-only or locked, or the disk may be full. You can play on, and the game will keep trying to save to:</source>
      <translation>Dein Fortschritt lässt sich gerade nicht speichern. Vielleicht ist die Datei schreibgeschützt oder gesperrt oder der Datenträger voll. Du kannst weiterspielen; das Spiel versucht weiter, hier zu speichern:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Your latest wins and progress</source>
      <translation>Deine letzten Siege und Fortschritte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The game in play</source>
      <translation>Das laufende Spiel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Changes to My puzzles</source>
      <translation>Änderungen an „Meine Rätsel“</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Changes to your preferences</source>
      <translation>Änderungen an deinen Einstellungen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>If you quit now, you will lose what could not be saved:</source>
      <translation>Wenn du jetzt beendest, geht verloren, was nicht gespeichert werden konnte:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>This file or its folder is read-only:</source>
      <translation>Diese Datei oder ihr Ordner ist schreibgeschützt:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Another window or program has locked this file:</source>
      <translation>Ein anderes Fenster oder Programm hat diese Datei gesperrt:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>the disk may be full</source>
      <translation>vielleicht ist der Datenträger voll</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>This file cannot be written ({reason}):</source>
      <translation>Diese Datei lässt sich nicht schreiben ({reason}):</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>There is nothing to paste. Copy a screenshot, a board or a puzzle code first.</source>
      <translation>Es gibt nichts einzufügen. Kopiere erst einen Screenshot, ein Brett oder einen Rätselcode.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>That board could not be opened.</source>
      <translation>Dieses Brett ließ sich nicht öffnen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>Reading the board…</source>
      <translation>Brett wird gelesen …</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>That board is already solved, so there is nothing to play.</source>
      <translation>Dieses Brett ist schon gelöst, es gibt also nichts zu spielen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>Which symbol stands for a light that is on?</source>
      <translation>Welches Zeichen steht für eine leuchtende Lampe?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/navigation.py" />
      <source>Copied to the clipboard.</source>
      <translation>In die Zwischenablage kopiert.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/places.py" />
      <source>Bring a puzzle</source>
      <translation>Rätsel mitbringen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/window.py" />
      <source>Save and quit</source>
      <translation>Speichern und beenden</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/window.py" />
      <source>Quit without saving</source>
      <translation>Ohne Speichern beenden</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This board needs no card: one chase from the top always solves it.</source>
      <translation>Dieses Brett braucht keine Karte: Eine Jagd von oben löst es immer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This board is too wide to list its last rows. Chase down to yours, and the coach can name the presses for the top row.</source>
      <translation>Dieses Brett ist zu breit für eine Liste der letzten Zeilen. Jage bis zu deiner, dann nennt dir der Coach die Züge für die oberste Zeile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Too many last rows to list. Press the rings of every case that is part of yours.</source>
      <translation>Zu viele letzte Zeilen für eine Liste. Drücke die Ringe aller Fälle, die in deinem stecken.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Find your last row, and press its rings in the top row.</source>
      <translation>Suche deine letzte Zeile und drücke ihre Ringe in der obersten.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>If the last row is wrong in column {column}, press in the top row: {presses}.</source>
      <translation>Stimmt die letzte Zeile in Spalte {column} nicht, drücke in der obersten: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Lit in the last row: {lit}. Press in the top row: {presses}.</source>
      <translation>In der letzten Zeile an: {lit}. Drücke in der obersten: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Chase again: row {row} needs a light in column {column}, so press under it.</source>
      <translation>Jage erneut: Zeile {row} braucht Licht in Spalte {column}, also drücke darunter.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Row {row} needs a light in column {column}, so press under it to switch it on.</source>
      <translation>Zeile {row} braucht Licht in Spalte {column}. Drücke darunter, um es einzuschalten.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Chase again: row {row} has a light in column {column}, so press under it.</source>
      <translation>Jage erneut: Zeile {row} leuchtet in Spalte {column}, also drücke darunter.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Row {row} has a light in column {column}, so press under it to switch it off.</source>
      <translation>Zeile {row} hat Licht in Spalte {column}. Drücke darunter, um es zu löschen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This case needs one more press in the top row: column {column}.</source>
      <translation>Dieser Fall braucht ganz oben noch einen Zug: Spalte {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The top row needs %n more presses. Next is column {column}.</source>
      <translation>
        <numerusform>Die oberste Zeile braucht noch %n Zug. Jetzt Spalte {column}.</numerusform>
        <numerusform>Die oberste Zeile braucht noch %n Züge. Jetzt Spalte {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>A single row has nothing to chase. Press column {column}.</source>
      <translation>In einer einzelnen Zeile gibt es nichts zu jagen. Drücke Spalte {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This last row needs %n presses in the top row. Start with column {column}.</source>
      <translation>
        <numerusform>Diese letzte Zeile braucht ganz oben %n Zug. Beginne mit Spalte {column}.</numerusform>
        <numerusform>Diese letzte Zeile braucht ganz oben %n Züge. Beginne mit Spalte {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>{others} and {last}</source>
      <translation>{others} und {last}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Only the last row is left. Press in the top row: {presses}.</source>
      <translation>Nur die letzte Zeile ist übrig. Drücke in der obersten: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The last row matches the framed case, so press columns {columns} in the top row.</source>
      <translation>Die letzte Zeile passt zum umrahmten Fall, also drücke ganz oben die Spalten {columns}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The last row matches the framed case, so press column {column} in the top row.</source>
      <translation>Die letzte Zeile passt zum umrahmten Fall, also drücke ganz oben Spalte {column}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/i18n.py" />
      <source>d MMMM</source>
      <translation>d. MMMM</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>5×5. A press flips a plus.</source>
      <translation>5×5. Ein Zug schaltet ein Plus um.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Mini</source>
      <translation>Mini</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>4×4. Opposite edges are neighbours.</source>
      <translation>4×4. Gegenüberliegende Ränder sind Nachbarn.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Deluxe</source>
      <translation>Deluxe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>6×6. Every board can be solved.</source>
      <translation>6×6. Jedes Brett ist lösbar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Deluxe X</source>
      <translation>Deluxe X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>6×6. A press flips an X.</source>
      <translation>6×6. Ein Zug schaltet ein X um.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lights go yellow, pink, then off.</source>
      <translation>Lampen werden gelb, rosa und gehen aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Knight</source>
      <translation>Springer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Flips a knight’s move away. Light them all.</source>
      <translation>Schaltet im Springerabstand. Mach alle an.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Merlin</source>
      <translation>Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Corners, edges and centre flip differently. Light all but the centre.</source>
      <translation>Ecken, Ränder und Mitte schalten verschieden. Mach alle außer der Mitte an.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Hexagon</source>
      <translation>Sechseck</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>A press flips a light and the six around it.</source>
      <translation>Ein Zug schaltet eine Lampe und die sechs ringsum.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Cube</source>
      <translation>Würfel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Six faces, in two views. A press reaches over the edges.</source>
      <translation>Sechs Seiten in zwei Ansichten. Ein Zug reicht über die Kanten.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Four colours</source>
      <translation>Vier Farben</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lights go yellow, pink, green, then off.</source>
      <translation>Lampen werden gelb, rosa, grün und gehen aus.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lit only</source>
      <translation>Nur helle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>5×5. Only a lit light can be pressed.</source>
      <translation>5×5. Nur leuchtende Lampen lassen sich drücken.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Plus</source>
      <translation>Plus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>X</source>
      <translation>X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Square</source>
      <translation>Quadrat</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Irregular</source>
      <translation>Unregelmäßig</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row and column</source>
      <translation>Zeile und Spalte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row</source>
      <translation>Reihe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Ring</source>
      <translation>Ring</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All off</source>
      <translation>Alle aus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All on</source>
      <translation>Alle an</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All the same</source>
      <translation>Alle gleich</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>%n states</source>
      <translation>
        <numerusform>%n Zustand</numerusform>
        <numerusform>%n Zustände</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>wrapped</source>
      <translation>randlos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>neighbours only</source>
      <translation>nur Nachbarn</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>three states</source>
      <translation>drei Zustände</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>four states</source>
      <translation>vier Zustände</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>five states</source>
      <translation>fünf Zustände</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>six states</source>
      <translation>sechs Zustände</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>seven states</source>
      <translation>sieben Zustände</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>eight states</source>
      <translation>acht Zustände</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>nine states</source>
      <translation>neun Zustände</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>{side}×{side} Cube</source>
      <translation>{side}×{side}-Würfel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row of {count}</source>
      <translation>{count}er-Reihe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Ring of {count}</source>
      <translation>{count}er-Ring</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Hexagon of {count}</source>
      <translation>{count}er-Sechseck</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Make all the lights the same colour.</source>
      <translation>Bringe alle Lampen auf dieselbe Farbe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches until the lights match the goal.</source>
      <translation>Drücke Schalter, bis die Lampen dem Ziel gleichen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights until the board matches the goal.</source>
      <translation>Drücke Lampen, bis das Brett dem Ziel gleicht.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches to put all the lights out.</source>
      <translation>Drücke Schalter, bis alle Lampen aus sind.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights to switch them all off.</source>
      <translation>Drücke Lampen, bis alle aus sind.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches to put all the lights on.</source>
      <translation>Drücke Schalter, bis alle Lampen an sind.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights to switch them all on.</source>
      <translation>Drücke Lampen, bis alle an sind.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>%n stars of 3</source>
      <translation>
        <numerusform>%n von 3 Sternen</numerusform>
        <numerusform>%n von 3 Sternen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>To press back, right-click, touch and hold, or use Shift+Space.</source>
      <translation>Rückwärts geht es per Rechtsklick, langem Tippen oder Umschalt+Leertaste.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>First lights</source>
      <translation>Erste Lichter</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Each press flips a plus of lights. Find the pluses, and put them all out.</source>
      <translation>Jeder Zug schaltet ein Plus aus Lampen um. Finde jedes Plus und lösche es.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Every board is a handful of pluses, and now you see them.</source>
      <translation>Jedes Brett ist eine Handvoll Pluszeichen, und jetzt siehst du sie.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Spark</source>
      <translation>Funke</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Podium</source>
      <translation>Podest</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Two corners</source>
      <translation>Zwei Ecken</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Gem</source>
      <translation>Edelstein</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Candlestick</source>
      <translation>Leuchter</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Three bars</source>
      <translation>Drei Balken</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Tent</source>
      <translation>Zelt</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Rocket</source>
      <translation>Rakete</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bathtub</source>
      <translation>Badewanne</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Compass</source>
      <translation>Kompass</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bell</source>
      <translation>Glocke</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Archway</source>
      <translation>Torbogen</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Overlaps</source>
      <translation>Überlappungen</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Where two pluses overlap, they cancel. A dark light may need a press.</source>
      <translation>Wo sich zwei Pluszeichen überlappen, heben sie sich auf. Auch eine dunkle Lampe kann dran sein.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Sometimes it must get brighter before it gets dark.</source>
      <translation>Manchmal muss es erst heller werden, bevor es dunkel wird.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Wreath</source>
      <translation>Kranz</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Pyramid</source>
      <translation>Pyramide</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Cat</source>
      <translation>Katze</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Target</source>
      <translation>Zielscheibe</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Invader</source>
      <translation>Alien</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Mushroom</source>
      <translation>Pilz</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Lantern</source>
      <translation>Laterne</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Steamer</source>
      <translation>Dampfer</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Hourglass</source>
      <translation>Sanduhr</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Letter D</source>
      <translation>Buchstabe D</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Rabbit</source>
      <translation>Hase</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Eight</source>
      <translation>Acht</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>The chase</source>
      <translation>Die Jagd</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Press under each light to push it down, row by row. The top row decides the rest.</source>
      <translation>Drücke unter jedem Licht und schiebe es so Zeile für Zeile nach unten. Die oberste entscheidet alles.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Get the top row right, and the rest falls like dominoes.</source>
      <translation>Stimmt die oberste Zeile, fällt der Rest wie Dominosteine.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>North-east</source>
      <translation>Nordost</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Diamond</source>
      <translation>Raute</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Butterfly</source>
      <translation>Schmetterling</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Letter G</source>
      <translation>Buchstabe G</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Aeroplane</source>
      <translation>Flugzeug</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Skull</source>
      <translation>Totenkopf</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>One</source>
      <translation>Eins</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Duck</source>
      <translation>Ente</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>House</source>
      <translation>Haus</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Three</source>
      <translation>Drei</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Padlock</source>
      <translation>Schloss</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Anchor</source>
      <translation>Anker</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>No doubles</source>
      <translation>Nichts doppelt</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Two presses on one light cancel. Solve it, then restart and leave the doubles out.</source>
      <translation>Zwei Züge auf einer Lampe heben sich auf. Löse, starte neu und lass die doppelten weg.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>The order never mattered, only which lights you pressed.</source>
      <translation>Die Reihenfolge war nie wichtig, nur welche Lampen du drückst.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter S</source>
      <translation>Buchstabe S</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Arrow</source>
      <translation>Pfeil</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Castle</source>
      <translation>Burg</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Cactus</source>
      <translation>Kaktus</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Sailing boat</source>
      <translation>Segelboot</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter H</source>
      <translation>Buchstabe H</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Ghost</source>
      <translation>Gespenst</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Lone star</source>
      <translation>Einsamer Stern</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Crown</source>
      <translation>Krone</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Dog</source>
      <translation>Hund</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter N</source>
      <translation>Buchstabe N</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Goblet</source>
      <translation>Kelch</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>The shortest way</source>
      <translation>Der kürzeste Weg</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Each of these boards has four solutions. The third star is for a shortest one.</source>
      <translation>Jedes dieser Bretter hat vier Lösungen. Den dritten Stern gibt es für eine kürzeste.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>No classic board needs more than 15. Now for other shapes.</source>
      <translation>Kein klassisches Brett braucht mehr als 15. Nun zu anderen Formen.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Crescent</source>
      <translation>Mondsichel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Heart</source>
      <translation>Herz</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Fish</source>
      <translation>Fisch</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Per cent</source>
      <translation>Prozent</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Chequerboard</source>
      <translation>Schachbrett</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Letter Y</source>
      <translation>Buchstabe Y</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Stick figure</source>
      <translation>Strichmännchen</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Face</source>
      <translation>Gesicht</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Oak</source>
      <translation>Eiche</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Bow tie</source>
      <translation>Fliege</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Every light</source>
      <translation>Alle Lampen</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Small boards</source>
      <translation>Kleine Bretter</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>With so little room, an edge cuts nearly every plus short.</source>
      <translation>Bei so wenig Platz stutzt der Rand fast jedes Plus.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nine lights, nine presses. Small is not the same as easy.</source>
      <translation>Neun Lampen, neun Züge. Klein heißt nicht leicht.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nook</source>
      <translation>Winkel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Domino</source>
      <translation>Domino</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pinwheel</source>
      <translation>Windrad</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Each light needs to change just once.</source>
      <translation>Jede Lampe muss sich nur einmal ändern.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pip</source>
      <translation>Pünktchen</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>One light is not one press. Keep the board symmetric.</source>
      <translation>Ein Licht ist nicht ein Zug. Halte das Brett symmetrisch.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Rails</source>
      <translation>Schienen</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>On 4×4, one chase from the top is always enough.</source>
      <translation>Auf 4×4 genügt immer eine Jagd von oben.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Dice</source>
      <translation>Würfelfünf</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Islands</source>
      <translation>Inseln</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>These boards have holes, and a press never reaches across one.</source>
      <translation>Diese Bretter haben Löcher, und kein Zug reicht darüber hinweg.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Every coast is one more edge. The islands sleep.</source>
      <translation>Jede Küste ist ein Rand mehr. Die Inseln schlafen.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Lagoon</source>
      <translation>Lagune</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whale</source>
      <translation>Wal</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Old key</source>
      <translation>Alter Schlüssel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Start at the narrow end, where there is least to choose.</source>
      <translation>Beginne am schmalen Ende, wo die Auswahl am kleinsten ist.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Atoll</source>
      <translation>Atoll</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Look to the inner shore.</source>
      <translation>Achte auf das innere Ufer.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Fir tree</source>
      <translation>Tanne</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Only two presses can reach each tip.</source>
      <translation>Nur zwei Züge erreichen jede Spitze.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Valentine</source>
      <translation>Valentinsherz</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whatever you press on the left, press on the right too.</source>
      <translation>Was du links drückst, drücke auch rechts.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Round the world</source>
      <translation>Um die Welt</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The edges are joined: a press on one side reaches round to the other.</source>
      <translation>Die Ränder sind verbunden: Ein Zug auf einer Seite reicht herum bis zur anderen.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>With no edges, every light is the middle of the world.</source>
      <translation>Ohne Ränder ist jede Lampe die Mitte der Welt.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Far corners</source>
      <translation>Ferne Ecken</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Necklace</source>
      <translation>Halskette</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>A row with its ends joined. Each press flips three beads.</source>
      <translation>Eine Reihe mit verbundenen Enden. Jeder Zug schaltet drei Perlen um.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Swiss flag</source>
      <translation>Schweizer Fahne</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Echo</source>
      <translation>Echo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Press the light, then each one that it woke.</source>
      <translation>Drücke das Licht und dann jedes, das es geweckt hat.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five knights</source>
      <translation>Fünf Springer</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five pluses cover this world exactly. Think of chess.</source>
      <translation>Fünf Pluszeichen decken diese Welt genau ab. Denk an Schach.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Porthole</source>
      <translation>Bullauge</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Honeycomb</source>
      <translation>Bienenwabe</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Each light has six neighbours, so a press flips a whole flower.</source>
      <translation>Jede Lampe hat sechs Nachbarn, also schaltet ein Zug eine ganze Blume um.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>The hive is dark, and the bees are asleep.</source>
      <translation>Der Stock ist dunkel, und die Bienen schlafen.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Daisy</source>
      <translation>Margerite</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Sail</source>
      <translation>Segel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Three flowers, each cut short by an edge.</source>
      <translation>Drei Blumen, jede vom Rand gestutzt.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Halo</source>
      <translation>Lichtkranz</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Snowflake</source>
      <translation>Schneeflocke</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Bull</source>
      <translation>Stier</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Whatever you press, do it on all three sides.</source>
      <translation>Was du auch drückst, tu es auf allen drei Seiten.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Queen bee</source>
      <translation>Bienenkönigin</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Press the queen, then work outwards, six presses at a time.</source>
      <translation>Drücke die Königin und arbeite dich nach außen, je sechs Züge auf einmal.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Searchlights</source>
      <translation>Scheinwerfer</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>A press flips its whole row and its whole column.</source>
      <translation>Ein Zug schaltet seine ganze Zeile und seine ganze Spalte um.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>If you can move one light alone, you can clear any board.</source>
      <translation>Wer eine Lampe einzeln schalten kann, löst jedes Brett.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Crossroads</source>
      <translation>Kreuzung</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Goalposts</source>
      <translation>Torpfosten</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two presses in one row leave that row as it was.</source>
      <translation>Zwei Züge in einer Zeile lassen diese Zeile, wie sie war.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Tent pegs</source>
      <translation>Zeltheringe</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Needle</source>
      <translation>Nadel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Which presses reach this light? Try them all.</source>
      <translation>Welche Züge erreichen dieses Licht? Probiere alle.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Bagel</source>
      <translation>Bagel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Footprints</source>
      <translation>Fußspuren</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two needles. Leave out the presses that they share.</source>
      <translation>Zwei Nadeln. Lass die Züge weg, die sie gemeinsam haben.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A third colour</source>
      <translation>Eine dritte Farbe</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A light turns yellow, then pink, then off. Some need two presses.</source>
      <translation>Eine Lampe wird gelb, dann rosa und geht dann aus. Manche brauchen zwei Züge.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Here it takes three presses to change nothing.</source>
      <translation>Hier braucht es drei Züge, um nichts zu ändern.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Buttercup</source>
      <translation>Butterblume</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Traffic lights</source>
      <translation>Ampel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Tulip</source>
      <translation>Tulpe</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Poppy</source>
      <translation>Mohn</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pink lies under one plus, and yellow under two.</source>
      <translation>Rosa liegt unter einem Plus, Gelb unter zweien.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Picture frame</source>
      <translation>Bilderrahmen</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pennant</source>
      <translation>Wimpel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Chasing still works: press once under pink, twice under yellow.</source>
      <translation>Die Jagd klappt auch hier: Drücke einmal unter Rosa, zweimal unter Gelb.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>All alike</source>
      <translation>Alle gleich</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Four colours, and a new goal: make every light the same. Any colour will do.</source>
      <translation>Vier Farben und ein neues Ziel: Mach alle Lampen gleich. Die Farbe ist egal.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Choosing the colour is half the puzzle.</source>
      <translation>Die Wahl der Farbe ist das halbe Rätsel.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Clover</source>
      <translation>Kleeblatt</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Tricolour</source>
      <translation>Trikolore</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Rainbow</source>
      <translation>Regenbogen</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bullseye</source>
      <translation>Volltreffer</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bracelet</source>
      <translation>Armband</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Watermelon</source>
      <translation>Wassermelone</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Switchboard</source>
      <translation>Schalttafel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Press the switches to put the lights out. Point at one to see which it reaches.</source>
      <translation>Lösche die Lampen mit den Schaltern. Zeige auf einen, um zu sehen, welche er erreicht.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A light with only one switch is the place to start.</source>
      <translation>Fang bei einer Lampe an, die nur einen Schalter hat.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Fuse box</source>
      <translation>Sicherungskasten</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Corridor</source>
      <translation>Flur</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch reaches one light further than the one before.</source>
      <translation>Jeder Schalter reicht eine Lampe weiter als der vorige.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Tartan</source>
      <translation>Schottenkaro</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A to D flip the rows, and E to H the columns.</source>
      <translation>A bis D schalten die Zeilen, E bis H die Spalten.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Stencils</source>
      <translation>Schablonen</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a figure. Try it, and undo: that costs nothing.</source>
      <translation>Jeder Schalter schaltet eine Figur um. Probiere und nimm zurück: Das kostet nichts.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Three in a row</source>
      <translation>Drei gewinnt</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a winning line: a row, a column or a diagonal.</source>
      <translation>Jeder Schalter schaltet eine Gewinnlinie um: Zeile, Spalte oder Diagonale.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Courtyard</source>
      <translation>Innenhof</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a 2×2 block. Only one of them reaches each corner.</source>
      <translation>Jeder Schalter schaltet einen 2×2-Block um. Jede Ecke erreicht nur einer.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Clockwork</source>
      <translation>Uhrwerk</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>These lights are wired together. Point at one to see what it moves, and put them all out.</source>
      <translation>Diese Lampen sind verdrahtet. Zeige auf eine, um zu sehen, was sie bewegt, und schalte alle aus.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Follow the wires to their source, and the machine stops.</source>
      <translation>Folge den Drähten bis zur Quelle, und die Maschine steht still.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Cascade</source>
      <translation>Kaskade</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and all those to its right.</source>
      <translation>Jede Lampe schaltet sich selbst und alle rechts von ihr um.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Spokes</source>
      <translation>Speichen</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two across the ring.</source>
      <translation>Jede Lampe schaltet sich selbst und die zwei gegenüber um.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Snail</source>
      <translation>Schnecke</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the next two on a clockwise spiral.</source>
      <translation>Jede Lampe schaltet sich selbst und die nächsten zwei auf einer Spirale im Uhrzeigersinn um.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Orrery</source>
      <translation>Planetarium</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>The sun moves all. A planet moves itself and the next, clockwise.</source>
      <translation>Die Sonne bewegt alle. Ein Planet bewegt sich und den nächsten im Uhrzeigersinn.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Gears</source>
      <translation>Zahnräder</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light turns itself by one step, and the next light by two.</source>
      <translation>Jede Lampe dreht sich selbst um einen Schritt und die nächste um zwei.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Waterfall</source>
      <translation>Wasserfall</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two below it.</source>
      <translation>Jede Lampe schaltet sich selbst und die zwei darunter um.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>The cube</source>
      <translation>Der Würfel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>One cube, seen from two corners. A press reaches over every edge, and edges of one colour are the same edge.</source>
      <translation>Ein Würfel, von zwei Ecken gesehen. Ein Zug reicht über jede Kante, und gleichfarbige Kanten sind dieselbe.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Six faces dark, and the road ends here. Good night.</source>
      <translation>Sechs Seiten dunkel, und hier endet der Weg. Gute Nacht.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Over the top</source>
      <translation>Obendrüber</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Horizon</source>
      <translation>Horizont</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Gift wrap</source>
      <translation>Geschenk</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Sugar lump</source>
      <translation>Zuckerwürfel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>On so small a cube, every light is at a corner.</source>
      <translation>Auf einem so kleinen Würfel liegt jede Lampe an einer Ecke.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Rivets</source>
      <translation>Nieten</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Lighthouse</source>
      <translation>Leuchtturm</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Exponential Idle: arrow puzzle, easy</source>
      <translation>Exponential Idle: Pfeilrätsel, leicht</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Enter the arrow or the number on each tile.</source>
      <translation>Gib den Pfeil oder die Zahl jeder Kachel ein.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Exponential Idle: arrow puzzle, expert</source>
      <translation>Exponential Idle: Pfeilrätsel, Experte</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Enter the number on each tile, column by column from the left, and each column from the top.</source>
      <translation>Gib die Zahl jeder Kachel ein, Spalte für Spalte von links und jede Spalte von oben.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-hard.toml" />
      <source>Exponential Idle: arrow puzzle, hard</source>
      <translation>Exponential Idle: Pfeilrätsel, schwer</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-medium.toml" />
      <source>Exponential Idle: arrow puzzle, medium</source>
      <translation>Exponential Idle: Pfeilrätsel, mittel</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Dungeons &amp; Dragons Online: Monastery of the Scorpion</source>
      <translation>Dungeons &amp; Dragons Online: Monastery of the Scorpion</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Mark the tiles that are missing, then enter which of the others are lit.</source>
      <translation>Markiere die fehlenden Kacheln und gib dann ein, welche der anderen leuchten.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Enter which lights are lit, as you see them now.</source>
      <translation>Gib ein, welche Lampen leuchten, so wie du sie jetzt siehst.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud, circle</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud, Kreis</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Enter which lights are lit, going round the circle.</source>
      <translation>Gib reihum im Kreis ein, welche Lampen leuchten.</translation>
    </message>
    <message>
      <location filename="../../resources/games/deemo-candles.toml" />
      <source>Deemo II: candles</source>
      <translation>Deemo II: Kerzen</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Genshin Impact: turning cubes</source>
      <translation>Genshin Impact: Drehwürfel</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Enter which way each cube faces, and which cubes turn when you strike each one.</source>
      <translation>Gib ein, wohin jeder Würfel zeigt und welche Würfel sich drehen, wenn du ihn schlägst.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Genshin Impact: petal cubes</source>
      <translation>Genshin Impact: Blütenwürfel</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Enter how many petals are lit on each cube, in the order in which they stand.</source>
      <translation>Gib der Reihe nach ein, wie viele Blütenblätter auf jedem Würfel leuchten.</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Gothic 1 Remake: lockpicking</source>
      <translation>Gothic 1 Remake: Schlösser knacken</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Enter the hole that each plate's pin is in, and which pins move with each plate when its own pin goes up by one hole.</source>
      <translation>Gib ein, in welchem Loch der Stift jeder Platte steckt und welche Stifte mitgehen, wenn ihr eigener ein Loch weiterrückt.</translation>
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
      <translation>Hypixel SkyBlock: Terminal „gleiche Farbe“</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Enter the colour of each tile.</source>
      <translation>Gib die Farbe jeder Kachel ein.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Pathfinder: Kingmaker: statues</source>
      <translation>Pathfinder: Kingmaker: Statuen</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Enter whether each of the six statues holds its sword up or down.</source>
      <translation>Gib für jede der sechs Statuen ein, ob sie ihr Schwert nach oben oder unten hält.</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-amascut.toml" />
      <source>Old School RuneScape: Tombs of Amascut</source>
      <translation>Old School RuneScape: Tombs of Amascut</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Old School RuneScape: light box</source>
      <translation>Old School RuneScape: Light Box</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Enter which lights are lit, and which of them each of the switches A to H changes.</source>
      <translation>Gib ein, welche Lampen leuchten und welche davon jeder der Schalter A bis H ändert.</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Pilot Brothers: the refrigerator</source>
      <translation>Pilot Brothers: der Kühlschrank</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Enter whether each handle is open or closed.</source>
      <translation>Gib für jeden Griff ein, ob er offen oder geschlossen ist.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-tiles.toml" />
      <source>RuneScape: Dungeoneering tiles</source>
      <translation>RuneScape: Dungeoneering-Kacheln</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Shooting Stars</source>
      <translation>Shooting Stars</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Enter where the stars are, and leave the other places as black holes.</source>
      <translation>Gib ein, wo die Sterne sind, und lass die übrigen Felder Schwarze Löcher.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Sonic Frontiers: A Grave Mystery</source>
      <translation>Sonic Frontiers: A Grave Mystery</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Enter how many turns forward each tombstone stands from its goal, from 0 to 7.</source>
      <translation>Gib ein, wie viele Drehungen jeder Grabstein über sein Ziel hinaus steht, von 0 bis 7.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Honkai: Star Rail: navigation compass</source>
      <translation>Honkai: Star Rail: Navigationskompass</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Enter where each of the three rings points, from the inside out, and how far each control turns each ring.</source>
      <translation>Gib von innen nach außen ein, wohin die drei Ringe zeigen, und wie weit jeder Regler jeden Ring dreht.</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Link's Awakening: Color Dungeon</source>
      <translation>Link’s Awakening: Farblabyrinth</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Enter the colour of each statue.</source>
      <translation>Gib die Farbe jeder Statue ein.</translation>
    </message>
  </context>
</TS>
