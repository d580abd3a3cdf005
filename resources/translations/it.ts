<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name>LightsOut</name>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>«{name}» è una cartella, non un file.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” is a device, not a file.</source>
      <translation>«{name}» è un dispositivo, non un file.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>You do not have permission to read “{name}”.</source>
      <translation>Non hai il permesso di leggere «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” could not be read: {reason}</source>
      <translation>Impossibile leggere «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>There is no standard input to read.</source>
      <translation>Non c’è uno standard input da leggere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>There is no file named “{name}”.</source>
      <translation>Non esiste un file di nome «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>The minimum must be 1 or more.</source>
      <translation>Il minimo deve essere almeno 1.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board with a proven minimum of {minimum} was found, though one may exist. The highest found was {highest}.</source>
      <translation>Non è stata trovata una griglia con un minimo dimostrato di {minimum}, ma potrebbe esistere. Il più alto trovato è {highest}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board has a minimum of {minimum} under these rules. It is never above {limit}.</source>
      <translation>Con queste regole nessuna griglia ha un minimo di {minimum}. Non supera mai {limit}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The goal</source>
      <translation>L’obiettivo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The single line was read as a board of {rows}×{columns}. Put / after each row to choose another shape.</source>
      <translation>L’unica linea è stata letta come griglia {rows}×{columns}. Metti / dopo ogni riga per scegliere un’altra forma.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write the lamps of a row or a ring on one line, in order.</source>
      <translation>Scrivi le luci di una fila o di un anello su una sola linea, in ordine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write a cube unfolded: the rows of the top face, then those of the left, front, right and back faces side by side, then the bottom. The top and bottom go in line with the front.</source>
      <translation>Scrivi il cubo aperto sul piano: le righe della faccia superiore, poi quelle delle facce sinistra, anteriore, destra e posteriore affiancate, infine l’inferiore. Superiore e inferiore vanno allineate all’anteriore.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The press lines were used in place of shape, wrap and self.</source>
      <translation>Sono state usate le linee press al posto di shape, wrap e self.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>“press {name}” names lamp {lamp}, but the lamps are numbered 1 to {most}.</source>
      <translation>«press {name}» cita la luce {lamp}, ma le luci sono numerate da 1 a {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>It must be written as the lamps are, with a state for each of the {count}.</source>
      <translation>Va scritto come le luci, con uno stato per ciascuna ({count} in tutto).</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The board is {rows}×{columns}.</source>
      <translation>La griglia è {rows}×{columns}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Lamps on the board: {count}.</source>
      <translation>Luci sulla griglia: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Line {line} was read as the number of boards.</source>
      <translation>La linea {line} è stata letta come numero di griglie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Line {line} is not a row of lights. Give one board, with no text inside it.</source>
      <translation>La linea {line} non è una riga di luci. Indica una sola griglia, senza testo in mezzo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Does the gap before line {line} begin another board?</source>
      <translation>Lo spazio prima della linea {line} dà inizio a un’altra griglia?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Is each line a row of one board, or a board of its own?</source>
      <translation>Ogni linea è una riga della stessa griglia o una griglia a sé?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>One board</source>
      <translation>Una griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Several boards</source>
      <translation>Più griglie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Row {row} is {length} wide, but the other rows are {width} wide.</source>
      <translation>La riga {row} è larga {length}, ma le altre sono larghe {width}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Borders were skipped.</source>
      <translation>I bordi sono stati ignorati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Empty cells around the board were skipped.</source>
      <translation>Le caselle vuote intorno alla griglia sono state ignorate.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Rows with gaps between them were joined.</source>
      <translation>Le righe separate da spazi sono state unite.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The labels of rows or columns were skipped.</source>
      <translation>Le etichette di righe o colonne sono state ignorate.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The rows have gaps. Write _ for each missing cell.</source>
      <translation>Le righe hanno dei vuoti. Scrivi _ per ogni casella mancante.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The first column is empty. Is it lights that are off, or only a gap?</source>
      <translation>La prima colonna è vuota. Sono luci spente o è solo uno spazio?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The last column is empty. Is it lights that are off, or only a gap?</source>
      <translation>L’ultima colonna è vuota. Sono luci spente o è solo uno spazio?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Lights that are off</source>
      <translation>Luci spente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Only a gap</source>
      <translation>Solo uno spazio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Each line was read as a row. If each is a board, put / after each of its rows.</source>
      <translation>Ogni linea è stata letta come una riga. Se ognuna è una griglia, metti / dopo ciascuna delle sue righe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Line {line} was read as the size.</source>
      <translation>La linea {line} è stata letta come dimensione.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Line {line} says “{text}”, but what follows is one board of {rows}×{columns}.</source>
      <translation>La linea {line} dice «{text}», ma segue una sola griglia {rows}×{columns}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>A board on each line</source>
      <translation>Una griglia per linea</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Boards side by side</source>
      <translation>Griglie affiancate</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The cells come in groups. Is this one board?</source>
      <translation>Le caselle sono a gruppi. È una sola griglia?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>“{second}” follows “{first}”, so a row is missing or out of place.</source>
      <translation>«{second}» viene dopo «{first}», quindi una riga manca o è fuori posto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Spaces cannot stand for lights. Write a dot for each light that is off.</source>
      <translation>Gli spazi non valgono come luci. Scrivi un punto per ogni luce spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The rows do not line up. Write _ for each missing cell. For a ring, write “layout: ring” and then “lamps:” with the lamps in order. For hexagons, write “layout: hex”.</source>
      <translation>Le righe non sono allineate. Scrivi _ per ogni casella mancante. Per un anello, scrivi «layout: ring» e poi «lamps:» con le luci in ordine. Per gli esagoni, scrivi «layout: hex».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Uneven spaces were ignored.</source>
      <translation>Gli spazi irregolari sono stati ignorati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This is not a puzzle code. A code starts with LO.</source>
      <translation>Questo non è il codice di un rompicapo. Un codice inizia con LO.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>A puzzle code never contains “{symbol}”.</source>
      <translation>Il codice di un rompicapo non contiene mai «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code is mistyped, or needs a newer version of Lights Out.</source>
      <translation>Questo codice è scritto male o richiede una versione più recente di Lights Out.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code has a typing mistake, or part of it is missing.</source>
      <translation>Questo codice contiene un errore di battitura o è incompleto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>The code was read, and the text around it was skipped.</source>
      <translation>Il codice è stato letto e il testo intorno è stato ignorato.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This is a seed that only Flip itself can turn into a board. In Flip, choose Game &gt; Specific and copy the game ID from there.</source>
      <translation>Questo è un seme che solo Flip può trasformare in griglia. In Flip scegli Game &gt; Specific e copia da lì l’ID della partita.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>A Flip ID never contains “{symbol}”.</source>
      <translation>Un ID di Flip non contiene mai «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This Flip ID has the wrong length. Its two parts should be {matrix} and {grid} long, but are {found_matrix} and {found_grid}.</source>
      <translation>Questo ID di Flip ha la lunghezza sbagliata. Le due parti dovrebbero essere lunghe {matrix} e {grid}, ma sono {found_matrix} e {found_grid}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/context.py" />
      <source>Line {line} was skipped as text.</source>
      <translation>La linea {line} è stata ignorata perché è testo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/context.py" />
      <source>Lines {lines} were skipped as text.</source>
      <translation>Le linee {lines} sono state ignorate perché sono testo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>These keys were skipped: {keys}.</source>
      <translation>Queste chiavi sono state ignorate: {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>This lists positions, not a grid. Write the rows.</source>
      <translation>Questo è un elenco di posizioni, non una griglia. Scrivi le righe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>The size is given as {size}, but the rows make a board of {rows}×{columns}.</source>
      <translation>La dimensione indicata è {size}, ma le righe formano una griglia {rows}×{columns}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There is more than one board here. Give one at a time.</source>
      <translation>Qui c’è più di una griglia. Indicane una alla volta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There are more than {most} boards here.</source>
      <translation>Qui ci sono più di {most} griglie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>No board was found. Write rows of 0 and 1, such as 110/100/000.</source>
      <translation>Nessuna griglia trovata. Scrivi righe di 0 e 1, come 110/100/000.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>Every cell is empty. Write 0 for each light that is off.</source>
      <translation>Tutte le caselle sono vuote. Scrivi 0 per ogni luce spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is larger than the largest board, {most}×{most}.</source>
      <translation>Supera la griglia più grande, {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is more text than the largest board, {most}×{most}, takes. If it has many boards, give fewer at a time.</source>
      <translation>È più testo di quanto ne occupi la griglia più grande, {most}×{most}. Se le griglie sono molte, indicane meno alla volta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The brackets are nested too deeply for a board.</source>
      <translation>Le parentesi sono troppo annidate per una griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>{place}: {error}</source>
      <translation>{place}: {error}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>Board {number}</source>
      <translation>Griglia {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{text}” is not the number of a lamp.</source>
      <translation>«{text}» non è il numero di una luce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>A light has 2 to 9 states, not {states}.</source>
      <translation>Una luce ha da 2 a 9 stati, non {states}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is not a key. The keys are {keys}.</source>
      <translation>«{key}» non è una chiave. Le chiavi sono {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” must give each switch a name, as in “press A”.</source>
      <translation>«{key}» deve dare un nome a ogni interruttore, come in «press A».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is given twice.</source>
      <translation>«{key}» compare due volte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” takes one of {values}, not “{text}”.</source>
      <translation>«{key}» accetta un valore tra {values}, non «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A board needs at least one lamp.</source>
      <translation>Una griglia deve avere almeno una luce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” was read as a missing cell.</source>
      <translation>«{symbol}» è stato letto come casella mancante.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Is “{symbol}” at row {row}, column {column} a missing cell, or a light that is off?</source>
      <translation>«{symbol}» alla riga {row}, colonna {column} è una casella mancante o una luce spenta?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty. Is it a missing cell, or a light that is off?</source>
      <translation>La riga {row}, colonna {column} è vuota. È una casella mancante o una luce spenta?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A missing cell</source>
      <translation>Una casella mancante</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A light that is off</source>
      <translation>Una luce spenta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend was read as {legend}.</source>
      <translation>La legenda è stata letta come {legend}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend does not say what “{symbol}” stands for.</source>
      <translation>La legenda non dice che cosa significa «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 1, so 1 is off.</source>
      <translation>Gli stati sono stati contati da 1, quindi 1 vale spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 0. If they count from 1, add the line “states: 1-{states}”.</source>
      <translation>Gli stati sono stati contati da 0. Se partono da 1, aggiungi la linea «states: 1-{states}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>This was read as a board with three states.</source>
      <translation>È stata letta come griglia a tre stati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>States of a light: {states}</source>
      <translation>Stati di una luce: {states}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light in a game of {states} states.</source>
      <translation>«{symbol}» alla riga {row}, colonna {column} non è una luce in un gioco a {states} stati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The order of the states is {order}.</source>
      <translation>L’ordine degli stati è {order}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>In which order does a press take {symbols}? Start with the one that counts as off, or write the states as digits.</source>
      <translation>In che ordine si susseguono {symbols} a ogni mossa? Parti da quello che vale come spento, o scrivi gli stati in cifre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.</source>
      <translation>La griglia non contiene «{symbol}». I suoi simboli sono «{first}» e «{second}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>It is unclear whether “{first}” or “{second}” is lit. Name the lit symbol.</source>
      <translation>Non è chiaro se la luce accesa sia «{first}» o «{second}». Indica il suo simbolo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit, and “{off}” as off.</source>
      <translation>«{lit}» è stato letto come luce accesa e «{off}» come spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit, and empty cells as off.</source>
      <translation>«{lit}» è stato letto come luce accesa e le caselle vuote come spente.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Every cell is “{symbol}”, and it is unclear whether that is lit. Name the lit symbol.</source>
      <translation>Ogni casella è «{symbol}» e non è chiaro se sia accesa. Indica il simbolo della luce accesa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{off}” was read as off.</source>
      <translation>«{off}» è stato letto come luce spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit.</source>
      <translation>«{lit}» è stato letto come luce accesa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” is lit</source>
      <translation>«{symbol}» è accesa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” is off</source>
      <translation>«{symbol}» è spenta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty.</source>
      <translation>La riga {row}, colonna {column} è vuota.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light.</source>
      <translation>«{symbol}» alla riga {row}, colonna {column} non è una luce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>This JSON is broken at line {line}, column {column}.</source>
      <translation>Questo JSON ha un errore alla linea {line}, colonna {column}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>The text around the brackets was skipped.</source>
      <translation>Il testo intorno alle parentesi è stato ignorato.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>Line {line} computes the board. Print the board, and give that.</source>
      <translation>La linea {line} calcola la griglia. Stampala e usa il risultato.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Is line {line}, “{text}”, a title or a row of the board?</source>
      <translation>La linea {line}, «{text}», è un titolo o una riga della griglia?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A title</source>
      <translation>Un titolo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A row of the board</source>
      <translation>Una riga della griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is off, on, equal, or a state for each lamp.</source>
      <translation>Deve essere off, on, equal o uno stato per ogni luce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear where the puzzle of line {line} begins. Give each puzzle its own keys, and put a line --- between them.</source>
      <translation>Non è chiaro dove inizi il rompicapo della linea {line}. Dai a ciascuno le sue chiavi e separali con una linea ---.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Line {line}</source>
      <translation>Linea {line}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Write the states after “lamps:” as digits, such as 1 0 1.</source>
      <translation>Scrivi in cifre gli stati dopo «lamps:», come 1 0 1.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear which board line {line} is about. Start each board with “lamps:”.</source>
      <translation>Non è chiaro a quale griglia si riferisca la linea {line}. Inizia ogni griglia con «lamps:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>“{text}” was read as “{key}”.</source>
      <translation>«{text}» è stato letto come «{key}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>A colon is missing after the key.</source>
      <translation>Mancano i due punti dopo la chiave.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>These lights follow neither “lamps:” nor “goal:”.</source>
      <translation>Queste luci non seguono né «lamps:» né «goal:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/remarks.py" />
      <source>“{text}” may give rules that cannot be read. Write them with the keys of a puzzle file, such as “states: 3” or “goal: on”, or skip it.</source>
      <translation>«{text}» potrebbe indicare regole non leggibili. Scrivile con le chiavi di un file di rompicapo, come «states: 3» o «goal: on», oppure ignoralo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/remarks.py" />
      <source>Skip it</source>
      <translation>Ignoralo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>Line {line} has text among its lights.</source>
      <translation>La linea {line} ha del testo tra le luci.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>Line {line} is an empty row. Is it a row of lights that are off, or only a gap?</source>
      <translation>La linea {line} è una riga vuota. È una riga di luci spente o solo uno spazio?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>A gap, like the empty rows next to it</source>
      <translation>Uno spazio, come le righe vuote vicine</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Comments and markup were skipped.</source>
      <translation>Commenti e markup sono stati ignorati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Some rows stand apart from the others. Give the rows in one list.</source>
      <translation>Alcune righe sono separate dalle altre. Mettile tutte in un solo elenco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Write “{key}” as a line “goal:” with its rows below it.</source>
      <translation>Scrivi «{key}» come linea «goal:» con sotto le sue righe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>This YAML has a cell on each line. Write a row on each line.</source>
      <translation>Questo YAML ha una casella per linea. Scrivi una riga per linea.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is over {limit} MB, too large for a board.</source>
      <translation>Supera {limit} MB: troppo per una griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is not plain text. Save the board as a text file, or paste its rows.</source>
      <translation>Questo non è testo semplice. Salva la griglia come file di testo o incollane le righe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>{size}, colours: {count}</source>
      <translation>{size}, colori: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>Plates: {count}</source>
      <translation>Piastre: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A hexagon of {count}</source>
      <translation>Un esagono da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A ring of {count}</source>
      <translation>Un anello da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A row of {count}</source>
      <translation>Una fila da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>A past day earns stars, but does not count for the streak.</source>
      <translation>Un giorno passato dà stelle, ma non conta per la serie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today, streak {days}</source>
      <translation>Nuova oggi, serie di {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today</source>
      <translation>Nuova oggi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved, streak {days}</source>
      <translation>Risolta, serie di {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Lights Out {day} {stars}</source>
      <translation>Lights Out {day} {stars}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Presses: {count}</source>
      <translation>Mosse: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Minimum: {count}</source>
      <translation>Minimo: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: {days}</source>
      <translation>Serie: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>There is a new puzzle every day, the same for everyone.</source>
      <translation>Ogni giorno c’è una nuova sfida, uguale per tutti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Show me</source>
      <translation>Mostra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak</source>
      <translation>Serie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest</source>
      <translation>Più lunga</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest: {days}</source>
      <translation>Più lunga: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Days solved</source>
      <translation>Giorni risolti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved: {days}</source>
      <translation>Risolti: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle</source>
      <translation>Sfida del giorno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle, {day}</source>
      <translation>Sfida del giorno, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Calendar</source>
      <translation>Calendario</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>You have solved this one.</source>
      <translation>Questa l’hai già risolta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Copy result</source>
      <translation>Copia risultato</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: %n days.</source>
      <translation>
        <numerusform>Serie: %n giorno.</numerusform>
        <numerusform>Serie: %n giorni.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solve it to start a streak.</source>
      <translation>Risolvila per iniziare una serie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Still to come</source>
      <translation>In arrivo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved</source>
      <translation>Risolto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved late</source>
      <translation>Risolto in ritardo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Half played</source>
      <translation>A metà</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Not solved yet</source>
      <translation>Da risolvere</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>%n presses</source>
      <translation>
        <numerusform>%n mossa</numerusform>
        <numerusform>%n mosse</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Resume today’s puzzle</source>
      <translation>Riprendi la sfida di oggi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle again</source>
      <translation>Rigioca la sfida di oggi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle</source>
      <translation>Gioca la sfida di oggi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Presses</source>
      <translation>Mosse</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>at most {count}</source>
      <translation>al più {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Minimum</source>
      <translation>Minimo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best: {score}</source>
      <translation>Record: {score}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>none</source>
      <translation>niente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best</source>
      <translation>Record</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, helped</source>
      <translation>Record, con aiuto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, {time}</source>
      <translation>Record, {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time: {time}</source>
      <translation>Tempo: {time}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is at most {minimum}.</source>
      <translation>
        <numerusform>%n mossa. Il minimo è al più {minimum}.</numerusform>
        <numerusform>%n mosse. Il minimo è al più {minimum}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses, the fewest possible.</source>
      <translation>
        <numerusform>%n mossa, il minimo possibile.</numerusform>
        <numerusform>%n mosse, il minimo possibile.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is {minimum}.</source>
      <translation>
        <numerusform>%n mossa. Il minimo è {minimum}.</numerusform>
        <numerusform>%n mosse. Il minimo è {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>One press solves this board. Which one?</source>
      <translation>Basta una mossa per risolverla. Quale?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Now one that takes two presses.</source>
      <translation>Ora una da due mosse.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Two presses this time. At an edge, a light has fewer neighbours.</source>
      <translation>Stavolta due mosse. Sul bordo una luce ha meno vicine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>That is the whole rule. Now on to Easy.</source>
      <translation>La regola è tutta qui. Ora passa a Facile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Teach me</source>
      <translation>Insegnami</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Next puzzle</source>
      <translation>Prossimo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>All puzzles</source>
      <translation>Tutti i rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars: {earned} of {total}</source>
      <translation>Stelle: {earned} su {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars</source>
      <translation>Stelle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Solved: {done} of {total}</source>
      <translation>Risolti: {done} su {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{done} of {total}</source>
      <translation>{done} su {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The journey has puzzles with new shapes and rules.</source>
      <translation>Il viaggio ha rompicapo con forme e regole nuove.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters complete: {done} of {total}</source>
      <translation>Capitoli completati: {done} su {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters</source>
      <translation>Capitoli</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Journey</source>
      <translation>Viaggio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Puzzle {number}</source>
      <translation>Rompicapo {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{name}.</source>
      <translation>{name}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter: {title}</source>
      <translation>Capitolo: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The whole journey is complete!</source>
      <translation>Hai completato il viaggio!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter complete!</source>
      <translation>Capitolo completato!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Next: {title}. {idea}</source>
      <translation>Prossimo: {title}. {idea}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Choose a puzzle</source>
      <translation>Scegli un rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Expert</source>
      <translation>Esperto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Random</source>
      <translation>A caso</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>A new best for {level}.</source>
      <translation>Nuovo record al livello {level}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>%n perfect games in a row</source>
      <translation>
        <numerusform>%n partita perfetta di fila</numerusform>
        <numerusform>%n partite perfette di fila</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>New game</source>
      <translation>Nuova partita</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>The solver finished this one, so it earns nothing.</source>
      <translation>L’ha finita il risolutore, quindi non vale nulla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Played out</source>
      <translation>Finita dal risolutore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved with hints</source>
      <translation>Risolto con indizi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved!</source>
      <translation>Risolto!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Perfect game!</source>
      <translation>Partita perfetta!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>A new best for this puzzle.</source>
      <translation>Nuovo record per questo rompicapo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Play Classic</source>
      <translation>Gioca al Classico</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses} with hints</source>
      <translation>{presses} con indizi</translation>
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
      <translation>La tua griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back</source>
      <translation>Indietro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Classic</source>
      <translation>Classico</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back to Solve</source>
      <translation>Torna a Risolvi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Three minutes of boards that rise from one press.</source>
      <translation>Tre minuti di griglie, da una mossa in su.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Each board scores one. A perfect one adds {count} s.</source>
      <translation>Ogni griglia vale un punto. Una perfetta aggiunge {count} s.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Sprint</source>
      <translation>Sprint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>How many boards can you solve in three minutes?</source>
      <translation>Quante griglie riesci a risolvere in tre minuti?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score: {count}</source>
      <translation>Punti: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Time is up.</source>
      <translation>Tempo scaduto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>A new best. It was {count}.</source>
      <translation>Nuovo record. Prima era {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score</source>
      <translation>Punti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Choose a board to review it.</source>
      <translation>Scegli una griglia da analizzare.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Perfect: %n more seconds.</source>
      <translation>
        <numerusform>Perfetto: %n secondo in più.</numerusform>
        <numerusform>Perfetto: %n secondi in più.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>New sprint</source>
      <translation>Nuovo sprint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/looks.py" />
      <source>The picture shows too few states for so many lit colours.</source>
      <translation>L’immagine mostra troppo pochi stati per tanti colori accesi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/reader.py" />
      <source>The corners must go round a part of the picture.</source>
      <translation>Gli angoli devono racchiudere una parte dell’immagine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>red</source>
      <translation>rosso</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow</source>
      <translation>giallo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>blue</source>
      <translation>blu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green</source>
      <translation>verde</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>orange</source>
      <translation>arancione</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>violet</source>
      <translation>viola</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink</source>
      <translation>rosa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sky blue</source>
      <translation>azzurro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>white</source>
      <translation>bianco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>brown</source>
      <translation>marrone</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>grey</source>
      <translation>grigio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black</source>
      <translation>nero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword up</source>
      <translation>spada in su</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword down</source>
      <translation>spada in giù</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>open</source>
      <translation>aperta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>closed</source>
      <translation>chiusa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>star</source>
      <translation>stella</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black hole</source>
      <translation>buco nero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>one petal</source>
      <translation>un petalo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>two petals</source>
      <translation>due petali</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>three petals</source>
      <translation>tre petali</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up</source>
      <translation>su</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and right</source>
      <translation>su a destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>right</source>
      <translation>destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and right</source>
      <translation>giù a destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down</source>
      <translation>giù</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and left</source>
      <translation>giù a sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>left</source>
      <translation>sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and left</source>
      <translation>su a sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{name}” is not one of the colours: {colours}.</source>
      <translation>«{name}» non è uno dei colori: {colours}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>The name of a state has 1 to {most} characters, and no comma.</source>
      <translation>Il nome di uno stato ha da 1 a {most} caratteri, senza virgole.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>Two states are named “{name}”.</source>
      <translation>Due stati si chiamano «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{text}” is not a look. Use one of these: {examples}.</source>
      <translation>«{text}» non è un aspetto. Usa uno di questi: {examples}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>hole {number}</source>
      <translation>foro {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>off</source>
      <translation>spenta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>on</source>
      <translation>accesa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>{number}, {colour}</source>
      <translation>{number}, {colour}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow, one bar</source>
      <translation>giallo, una barra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink, two bars</source>
      <translation>rosa, due barre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green, three bars</source>
      <translation>verde, tre barre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>A board must give one of the game's states for every cell.</source>
      <translation>Una griglia deve dare a ogni casella uno degli stati del gioco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>This lamp cannot be pressed.</source>
      <translation>Questa luce non si può premere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>In this puzzle a press cannot be made in reverse.</source>
      <translation>In questo rompicapo non si può premere all’indietro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>Only a lit lamp can be pressed.</source>
      <translation>Si può premere solo una luce accesa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>That press would take a lamp past its stop.</source>
      <translation>Questa mossa porterebbe una luce oltre il suo fermo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A missing cell must be a place on the board.</source>
      <translation>Una casella mancante deve trovarsi nella griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A row or a ring is one line of 1 to {most} lamps.</source>
      <translation>Una fila o un anello è una linea da 1 a {most} luci.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A cube has six square faces, each from 1×1 to {most}×{most}.</source>
      <translation>Un cubo ha sei facce quadrate, da 1×1 a {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of {rows}×{columns} is outside the limits, 1×1 to {most}×{most}.</source>
      <translation>Una griglia {rows}×{columns} è fuori dai limiti, da 1×1 a {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of hexagons needs the indent and the length of each row.</source>
      <translation>Una griglia di esagoni richiede il rientro e la lunghezza di ogni riga.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons is indented too far.</source>
      <translation>La riga {row} degli esagoni rientra troppo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons must be shifted by half a cell from the row above.</source>
      <translation>La riga {row} degli esagoni va sfalsata di mezza casella rispetto a quella sopra.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Switch {name}</source>
      <translation>Interruttore {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, column {column}</source>
      <translation>Riga {row}, colonna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, lamp {number}</source>
      <translation>Riga {row}, luce {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Lamp {number}</source>
      <translation>Luce {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Place {number}</source>
      <translation>Posto {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Column {column}, lamp {number}</source>
      <translation>Colonna {column}, luce {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Plate {number}</source>
      <translation>Piastra {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Top face, row {row}, column {column}</source>
      <translation>Faccia superiore, riga {row}, colonna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Left face, row {row}, column {column}</source>
      <translation>Faccia sinistra, riga {row}, colonna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Front face, row {row}, column {column}</source>
      <translation>Faccia anteriore, riga {row}, colonna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Right face, row {row}, column {column}</source>
      <translation>Faccia destra, riga {row}, colonna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Back face, row {row}, column {column}</source>
      <translation>Faccia posteriore, riga {row}, colonna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Bottom face, row {row}, column {column}</source>
      <translation>Faccia inferiore, riga {row}, colonna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The goal must give one of the game's states for every cell.</source>
      <translation>L’obiettivo deve dare a ogni casella uno degli stati del gioco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Hexagons and cubes take no other shape and no wrapping.</source>
      <translation>Esagoni e cubi non ammettono altre forme né bordi uniti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Merlin is played on a 3×3 board without wrapping.</source>
      <translation>Merlin si gioca su una griglia 3×3 senza bordi uniti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>A press matrix cannot be combined with a shape or with wrapping.</source>
      <translation>Una matrice delle mosse non si può combinare con una forma o con i bordi uniti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>At most {most} lamps and switches can be pressed.</source>
      <translation>Si possono premere al massimo {most} tra luci e interruttori.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The press matrix must list cells of the board for every press.</source>
      <translation>La matrice delle mosse deve elencare caselle della griglia per ogni mossa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The presses of a wiring may list at most {most} lamps in all.</source>
      <translation>Le mosse dei collegamenti possono elencare al massimo {most} luci in tutto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>A puzzle has at most {most} separate switches.</source>
      <translation>Un rompicapo ha al massimo {most} interruttori separati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The name of a switch has 1 to {most} characters.</source>
      <translation>Il nome di un interruttore ha da 1 a {most} caratteri.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>“{name}” cannot name a switch. Use one line that has no colon and is not just a number.</source>
      <translation>«{name}» non può essere il nome di un interruttore. Usa una sola linea, senza due punti, che non sia solo un numero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>Two switches are named “{name}”.</source>
      <translation>Due interruttori si chiamano «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/chasing.py" />
      <source>Light chasing needs the plus shape, two states and no wrapping.</source>
      <translation>La caccia alle luci richiede la forma a croce, due stati e bordi non uniti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>{change}, and all on is the goal</source>
      <translation>{change}, e l’obiettivo è accenderle tutte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press can also be made in reverse</source>
      <translation>Si può premere anche all’indietro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>After its last state a lamp starts again</source>
      <translation>Dopo l’ultimo stato una luce ricomincia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A lamp need not be lit to be pressed</source>
      <translation>Si possono premere anche le luci spente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All on is the goal</source>
      <translation>L’obiettivo è accenderle tutte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All off is the goal</source>
      <translation>L’obiettivo è spegnerle tutte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All the same is the goal</source>
      <translation>L’obiettivo è renderle tutte uguali</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form one row</source>
      <translation>Le luci formano una fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form a ring</source>
      <translation>Le luci formano un anello</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form a square</source>
      <translation>Le luci formano un quadrato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The edges do not join</source>
      <translation>I bordi non sono uniti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>Opposite edges join</source>
      <translation>I bordi opposti sono uniti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lamps beside it</source>
      <translation>Una mossa cambia le quattro luci accanto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes all eight lamps around it</source>
      <translation>Una mossa cambia le otto luci intorno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes its whole row and column</source>
      <translation>Una mossa cambia tutta la riga e la colonna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lamps at its corners</source>
      <translation>Una mossa cambia le quattro luci in diagonale</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed lamp does not change</source>
      <translation>La luce premuta non cambia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed lamp changes too</source>
      <translation>Cambia anche la luce premuta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>You pressed this once too often.</source>
      <translation>L’hai premuta una volta di troppo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This clears the plus.</source>
      <translation>Così spegni la croce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This puts right every light that it changes.</source>
      <translation>Così sistemi tutte le luci che cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>What a press does</source>
      <translation>Che cosa fa una mossa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>A light and its neighbours</source>
      <translation>Una luce e le sue vicine</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Order does not matter</source>
      <translation>L’ordine non conta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>And two presses undo each other</source>
      <translation>E due mosse si annullano</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Light chasing</source>
      <translation>Caccia alle luci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Clear the rows from the top</source>
      <translation>Spegni le righe dall’alto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The last row</source>
      <translation>L’ultima riga</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Seven cases, and their cures</source>
      <translation>Sette casi e i loro rimedi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve a whole board alone</source>
      <translation>Una griglia senza aiuto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The method from start to end</source>
      <translation>Il metodo dall’inizio alla fine</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Shorter solutions</source>
      <translation>Soluzioni più brevi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Presses that change nothing</source>
      <translation>Mosse che non cambiano nulla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Reach the minimum</source>
      <translation>Raggiungi il minimo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Chase, drop doubles, try patterns</source>
      <translation>Caccia, via i doppioni, prova gli schemi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Your goal is to switch every light off. Press the ring.</source>
      <translation>Lo scopo è spegnere tutte le luci. Premi il cerchio.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press flips a light and its four neighbours.</source>
      <translation>Una mossa inverte una luce e le sue quattro vicine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Lights on the edge have fewer neighbours. Clear this board in two presses.</source>
      <translation>Le luci sul bordo hanno meno vicine. Spegni questa griglia in due mosse.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press on an edge flips four lights. In a corner it flips three.</source>
      <translation>Una mossa sul bordo inverte quattro luci. In un angolo, tre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press also switches dark lights on. Press the rings and watch the middle.</source>
      <translation>Una mossa accende anche le luci spente. Premi i cerchi e guarda al centro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The middle light was flipped twice, so it ended as it began.</source>
      <translation>La luce al centro è stata invertita due volte, quindi è tornata com’era.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Follow the ring. It takes three presses.</source>
      <translation>Segui il cerchio. Servono tre mosse.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Remember those three. Next you will press them backwards.</source>
      <translation>Ricorda queste tre. Ora le farai al contrario.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Here is the same board. Follow the ring in the opposite order.</source>
      <translation>Ecco la stessa griglia. Segui il cerchio nell’ordine opposto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The result is the same. The order does not matter.</source>
      <translation>Il risultato è lo stesso. L’ordine non conta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the ring twice.</source>
      <translation>Ora premi il cerchio due volte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The second press undid the first. No light ever needs two presses.</source>
      <translation>La seconda mossa ha annullato la prima. Nessuna luce va mai premuta due volte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>To switch a light off, press the one under it. Clear the rows from the top.</source>
      <translation>Per spegnere una luce, premi quella sotto. Spegni le righe dall’alto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>This is light chasing. A cleared row stays dark.</source>
      <translation>Questa è la caccia alle luci. Una riga spenta resta spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now without the ring. Press under each light in the outlined row.</source>
      <translation>Ora senza cerchio. Premi sotto ogni luce della riga nel riquadro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing always clears the first four rows. Next comes the last one.</source>
      <translation>La caccia spegne sempre le prime quattro righe. Resta l’ultima.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing can leave only these seven last rows. Each needs its own presses in the top row. Press the ring.</source>
      <translation>La caccia può lasciare solo queste sette ultime righe. Ognuna vuole le sue mosse nella prima. Premi il cerchio.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Read the last row, press in the top row, then chase again.</source>
      <translation>Leggi l’ultima riga, premi nella prima e ripeti la caccia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Find your last row on the card. Press its rings in the top row, then chase.</source>
      <translation>Trova la tua ultima riga nella scheda. Premi i suoi cerchi nella prima, poi fai la caccia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That is the whole method. Next you will use it from the start.</source>
      <translation>Il metodo è tutto qui. Ora lo userai dall’inizio.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Some sets of presses cancel out completely. Press all twelve rings on this dark board, and see what is left.</source>
      <translation>Certi gruppi di mosse si annullano del tutto. Premi i dodici cerchi su questa griglia spenta e guarda cosa resta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Nothing changed. Such a set is called a quiet pattern. Add it to any solution, and you still win.</source>
      <translation>Non è cambiato nulla. Un gruppo così si chiama schema neutro. Aggiungilo a una soluzione e vinci lo stesso.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press that is in both a solution and a pattern comes twice, so it drops out. These ten marks are a solution. Lay each pattern over them.</source>
      <translation>Una mossa presente sia nella soluzione sia nello schema è doppia, quindi sparisce. Questi dieci segni sono una soluzione. Sovrapponi ogni schema.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Ten marks became four. A pattern saves presses when your marks cover more than half of it.</source>
      <translation>Dieci segni sono diventati quattro. Uno schema fa risparmiare se i tuoi segni ne coprono più di metà.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the marks that are left, in any order.</source>
      <translation>Ora premi i segni rimasti, in qualsiasi ordine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Four presses did the work of ten. Next you will shorten a win of your own.</source>
      <translation>Quattro mosse al posto di dieci. Ora accorcerai una tua vittoria.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chase down, find your last row on the card, press in the top row and chase again. The outline shows which row to look at.</source>
      <translation>Fai la caccia, trova la tua ultima riga nella scheda, premi nella prima e ripeti la caccia. Il riquadro indica la riga da guardare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That was the whole method. Now once more, without the outline.</source>
      <translation>Questo era l’intero metodo. Ora di nuovo, senza riquadro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A fresh board, and only the card. Take as many presses as you need.</source>
      <translation>Una griglia nuova, con la sola scheda. Usa tutte le mosse che vuoi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You solved it alone. You can now solve any classic board.</source>
      <translation>L’hai risolta senza aiuto. Ora sai risolvere ogni griglia classica.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Two presses on a light cancel out, so here a press makes a mark and a second erases it. Solve this board by chasing, with the card.</source>
      <translation>Due mosse su una luce si annullano, quindi qui una mette un segno e l’altra lo toglie. Risolvi la griglia con la caccia e la scheda.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The marks are the presses that mattered. They alone would win.</source>
      <translation>I segni sono le mosse che contavano. Bastano a vincere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Any other solution differs from yours by one quiet pattern, and there are only three. Lay each over your marks, and keep the fewest.</source>
      <translation>Ogni altra soluzione differisce dalla tua per uno schema neutro, e sono solo tre. Sovrapponili ai segni e tieni quello che ne lascia meno.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You have seen all four solutions of this board, and none is shorter.</source>
      <translation>Hai visto tutte e quattro le soluzioni di questa griglia, e nessuna è più breve.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You reached the minimum: {count}. In a game, open Notes before you chase. After the win, try again and lay the patterns over your marks.</source>
      <translation>Hai raggiunto il minimo: {count}. In partita, apri Note prima della caccia. Dopo la vittoria, riprova e sovrapponi gli schemi ai segni.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Presses: {presses}. Marks: {marks}.</source>
      <translation>Mosse: {presses}. Segni: {marks}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Solved with the coach. Now try a fresh board by yourself.</source>
      <translation>Risolta con il tutor. Ora prova una nuova griglia senza aiuto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not quite. Choose Try again to reset the board.</source>
      <translation>Non proprio. Scegli Riprova per ripristinare la griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not that one.</source>
      <translation>Non quella.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>For now, press only where there is a ring.</source>
      <translation>Per ora premi solo dove c’è un cerchio.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Now choose whichever leaves the fewest marks.</source>
      <translation>Ora scegli quello che lascia meno segni.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Try every pattern, and watch the count.</source>
      <translation>Prova ogni schema e guarda il conteggio.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Inside the frames, every mark is flipped: {dropped} out, {added} in. The marks still win.</source>
      <translation>Nei riquadri ogni segno si inverte: {dropped} in meno, {added} in più. I segni vincono ancora.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>A board in a picture has 1 to {most} lamps a side.</source>
      <translation>Una griglia in un’immagine ha da 1 a {most} luci per lato.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
      <translation>Questa non è un’immagine PNG, JPEG, WebP, GIF o BMP.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>The picture has more than {most} megapixels.</source>
      <translation>L’immagine supera {most} megapixel.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>A picture is an array of uint8, in grey, RGB or RGBA.</source>
      <translation>Un’immagine è un array di uint8, in grigio, RGB o RGBA.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>“{name}” is not a colour such as red, dark or #ffcc00.</source>
      <translation>«{name}» non è un colore come red, dark o #ffcc00.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>The picture is damaged or incomplete.</source>
      <translation>L’immagine è danneggiata o incompleta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/guidance.py" />
      <source>One simple method solves every board.</source>
      <translation>Un semplice metodo risolve ogni griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/guidance.py" />
      <source>Stuck on lights in another game? Solve finds the answer.</source>
      <translation>Le luci di un altro gioco ti bloccano? Risolvi trova la risposta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/model.py" />
      <source>There is no solution from here. Undo some presses, or restart.</source>
      <translation>Da qui non c’è soluzione. Annulla qualche mossa o ricomincia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/model.py" />
      <source>No solution from here was found in time. Undo some presses, or restart.</source>
      <translation>Da qui non è stata trovata in tempo una soluzione. Annulla qualche mossa o ricomincia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>Each press flips its light’s mark. So does a right click.</source>
      <translation>Ogni mossa mette o toglie il segno sulla sua luce. Anche il clic destro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>Press the marked lights, in any order.</source>
      <translation>Premi le luci segnate, in qualsiasi ordine.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>%n marks solve it. Try each quiet pattern to find {minimum}.</source>
      <translation>
        <numerusform>%n segno la risolve. Prova ogni schema neutro per arrivare a {minimum}.</numerusform>
        <numerusform>%n segni la risolvono. Prova ogni schema neutro per arrivare a {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/crash.py" />
      <source>Something went wrong. The details are in:</source>
      <translation>Qualcosa è andato storto. I dettagli sono in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/crash.py" />
      <source>Something went wrong, and no log could be written.</source>
      <translation>Qualcosa è andato storto e non è stato possibile scrivere il log.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/self_test.py" />
      <source>Hint</source>
      <translation>Indizio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Card of last rows</source>
      <translation>Scheda delle ultime righe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Top row</source>
      <translation>Prima riga</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Last row</source>
      <translation>Ultima riga</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Your case.</source>
      <translation>Il tuo caso.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch moves it back by {steps}</source>
      <translation>l’interruttore scelto la fa arretrare di {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>marked</source>
      <translation>segnata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>in the pattern</source>
      <translation>nello schema</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch</source>
      <translation>l’interruttore scelto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>not wired yet</source>
      <translation>da collegare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>recorded</source>
      <translation>registrato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>assumed, not recorded</source>
      <translation>presunto, non registrato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>may have been copied wrongly</source>
      <translation>forse copiata male</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>at a stop</source>
      <translation>a un fermo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>hint: press this one</source>
      <translation>indizio: premi questa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>cannot be pressed</source>
      <translation>non si può premere</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>pin to the right</source>
      <translation>perno a destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>pin to the left</source>
      <translation>perno a sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>press forward</source>
      <translation>premi in avanti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>press back</source>
      <translation>premi all’indietro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring</source>
      <translation>cerchio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, press twice</source>
      <translation>cerchio, premi due volte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, press %n times</source>
      <translation>
        <numerusform>cerchio, premi %n volta</numerusform>
        <numerusform>cerchio, premi %n volte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, pressed %n times</source>
      <translation>
        <numerusform>cerchio, premuta %n volta</numerusform>
        <numerusform>cerchio, premuta %n volte</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond</source>
      <translation>rombo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond, counts twice</source>
      <translation>rombo, conta due volte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond, counts %n times</source>
      <translation>
        <numerusform>rombo, conta %n volta</numerusform>
        <numerusform>rombo, conta %n volte</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>changed by the chosen switch</source>
      <translation>cambiata dall’interruttore scelto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch moves it on by {steps}</source>
      <translation>l’interruttore scelto la fa avanzare di {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>missing, press to put it back</source>
      <translation>mancante, premi per rimetterla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>{cell} by {steps}</source>
      <translation>{cell} di {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>changes {cells}</source>
      <translation>cambia {cells}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Top face</source>
      <translation>Faccia superiore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Front face</source>
      <translation>Faccia anteriore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Right face</source>
      <translation>Faccia destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Back face</source>
      <translation>Faccia posteriore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Left face</source>
      <translation>Faccia sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Bottom face</source>
      <translation>Faccia inferiore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal: all the same</source>
      <translation>Meta: tutte uguali</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal, row by row: {rows}</source>
      <translation>Meta, riga per riga: {rows}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal</source>
      <translation>Meta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/view.py" />
      <source>Board</source>
      <translation>Griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/view.py" />
      <source>The lights are hidden.</source>
      <translation>Le luci sono nascoste.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/board_choice.py" />
      <source>Open a board</source>
      <translation>Apri una griglia</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/dialogs/board_choice.py" />
      <source>There are %n boards here. Which one?</source>
      <translation>
        <numerusform>Qui c’è %n griglia. Quale vuoi?</numerusform>
        <numerusform>Qui ci sono %n griglie. Quale vuoi?</numerusform>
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
      <translation>Giallo è acceso, blu è spento. Spegni tutte le luci con meno mosse che puoi. Una mossa inverte una luce e le vicine sopra, sotto, a sinistra e a destra.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Levels and stars</source>
      <translation>Livelli e stelle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Minimum is the fewest presses that win from the start. It is {easy} on Easy, {medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels start with more lights on. Random deals any board that can be solved.</source>
      <translation>Il minimo è il minor numero di mosse per vincere dall’inizio. È {easy} a Facile, {medium} a Medio, {hard} a Difficile e {expert} a Esperto, e i livelli più difficili partono con più luci accese. A caso propone una qualsiasi griglia risolvibile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>A win earns up to three stars: one for solving, one for using no help and one for reaching the minimum. All three make a perfect game.</source>
      <translation>Una vittoria vale fino a tre stelle: una per aver risolto, una per non aver usato aiuti e una per aver raggiunto il minimo. Con tutte e tre la partita è perfetta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Your best on a level is the fewest presses, and time breaks a tie. Time runs only while the board is in view, and Restart does not reset it.</source>
      <translation>Il tuo record in un livello è il minor numero di mosse; a parità conta il tempo. Il tempo scorre solo con la griglia in vista, e Ricomincia non lo azzera.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Hints</source>
      <translation>Indizi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Hint rings one press of a shortest solution. Under its arrow are Coach and Show solution. Each is help, even after Restart or Undo. A win with help sets no time and ranks below any without. A game that “Play it out” finishes earns nothing.</source>
      <translation>Indizio cerchia una mossa di una soluzione minima. Sotto la sua freccia trovi Tutor e Mostra soluzione. Contano tutti come aiuto, anche dopo Ricomincia o Annulla. Una vittoria con aiuto non registra il tempo e vale meno di una senza. Una partita conclusa con «Gioca per me» non vale nulla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Once you have won a journey puzzle, you can open it again for a try without help.</source>
      <translation>Dopo aver vinto un rompicapo del viaggio, puoi riaprirlo per provare senza aiuto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Five places</source>
      <translation>Cinque sezioni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Play</source>
      <translation>Gioca</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Endless boards in five levels, with other games such as Lit only, where order matters. In Sprint you solve as many as you can in three minutes, and a perfect one adds {count} s.</source>
      <translation>Griglie infinite in cinque livelli, e altri giochi come Solo accese, dove l’ordine conta. In Sprint ne risolvi più che puoi in tre minuti, e ogni griglia perfetta aggiunge {count} s.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Puzzles in chapters, each with one idea. Nothing is locked.</source>
      <translation>Rompicapo in capitoli, ognuno con un’idea. Nulla è bloccato.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Daily</source>
      <translation>Sfida</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>One board a day, the same for everyone. You can play any past day, but only a game begun on its own day counts for the streak.</source>
      <translation>Una griglia al giorno, uguale per tutti. Puoi giocare ogni giorno passato, ma per la serie conta solo una partita iniziata nel suo giorno.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Learn</source>
      <translation>Impara</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Short lessons, from the first press to the minimum.</source>
      <translation>Brevi lezioni, dalla prima mossa al minimo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Solve</source>
      <translation>Risolvi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Choose a known game, paste a screenshot or set up any puzzle, and follow the answer. My puzzles keeps each one.</source>
      <translation>Scegli un gioco noto, incolla uno screenshot o imposta un rompicapo qualsiasi, e segui la risposta. Li ritrovi tutti in «I miei rompicapo».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>A light only counts how often it was flipped: an odd number of times changes it, and an even number does not. So you can make your presses in any order.</source>
      <translation>Per una luce conta solo quante volte è stata invertita: un numero dispari la cambia, uno pari no. Quindi puoi fare le mosse in qualsiasi ordine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>For the same reason, pressing a light twice is as good as never pressing it. A solution is just a set of lights to press once each.</source>
      <translation>Per lo stesso motivo, premere una luce due volte è come non premerla. Una soluzione è solo un insieme di luci da premere una volta ciascuna.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Why only one board in four can be solved</source>
      <translation>Perché solo una griglia su quattro è risolvibile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Every press flips an even number of the ringed lights in each picture below. A dark board has none of them lit, so a board can be solved only if an even number is lit in both. Each test rules out half of all boards.</source>
      <translation>Ogni mossa inverte un numero pari delle luci cerchiate in ciascuna figura qui sotto. In una griglia spenta nessuna è accesa, quindi c’è soluzione solo se in entrambe ne è acceso un numero pari. Ogni prova esclude metà delle griglie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>These are the quiet patterns: press all the rings of one, and nothing changes. The game deals only boards that pass both tests.</source>
      <translation>Questi sono gli schemi neutri: premi tutti i cerchi di uno e non cambia nulla. Il gioco propone solo griglie che superano entrambe le prove.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>This method solves every classic board. Press under each light of the top row. Do the same for rows 2, 3 and 4. Now only the last row can be lit.</source>
      <translation>Questo metodo risolve ogni griglia classica. Premi sotto ogni luce della prima riga. Fai lo stesso con le righe 2, 3 e 4. Ora può essere accesa solo l’ultima.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Find your last row below and press its rings in the top row. Then chase the lights down once more, and the board goes dark.</source>
      <translation>Trova qui sotto la tua ultima riga e premi i suoi cerchi nella prima. Poi ripeti la caccia verso il basso e la griglia si spegne.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Notes</source>
      <translation>Note</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Notes is not help. While it is open, each press makes or erases a mark, and so does a right click. Chase, restart, then lay each quiet pattern over your marks. The fewest marks are a shortest solution.</source>
      <translation>Note non conta come aiuto. Finché è aperto, ogni mossa mette o toglie un segno, come il clic destro. Fai la caccia, ricomincia e sovrapponi ogni schema neutro ai segni. Il risultato con meno segni è una soluzione minima.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Last rows, in Notes, shows the cases above beside the board.</source>
      <translation>Ultime righe, in Note, mostra questi casi accanto alla griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Questions</source>
      <translation>Domande</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>I am stuck. What now?</source>
      <translation>Non so come proseguire. Che faccio?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Choose Coach under Hint’s arrow. It talks you through your own board.</source>
      <translation>Scegli Tutor sotto la freccia di Indizio. Ti guida passo passo sulla tua griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Why does chasing take more presses than the minimum?</source>
      <translation>Perché la caccia richiede più mosse del minimo?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>It presses some lights twice, and it may find the longer of a board’s four solutions. Review shows both after a win, and the last lesson lets you practise.</source>
      <translation>Preme alcune luci due volte e può trovare una delle più lunghe tra le quattro soluzioni. Analisi mostra entrambe le cose dopo una vittoria, e nell’ultima lezione puoi esercitarti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>I left a game by mistake. Is it lost?</source>
      <translation>Ho lasciato una partita per sbaglio. È persa?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>No. Choose Undo at once, or Back to the game I left in the Game menu.</source>
      <translation>No. Scegli subito Annulla, oppure Torna alla partita lasciata nel menu Gioco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>What is stored</source>
      <translation>Che cosa viene salvato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Your scores, progress, preferences and half-played games are saved after every press, on this computer. Nothing is sent anywhere.</source>
      <translation>Record, progressi, preferenze e partite a metà vengono salvati su questo computer dopo ogni mossa. Non viene inviato nulla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Everywhere</source>
      <translation>Ovunque</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Go to the next control</source>
      <translation>Vai al controllo successivo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Go back, or hide the help</source>
      <translation>Torna indietro o nascondi l’aiuto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>On a board</source>
      <translation>Su una griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move over the board</source>
      <translation>Spostati sulla griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Arrow keys</source>
      <translation>Frecce</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Press a light</source>
      <translation>Premi una luce</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Space or Enter</source>
      <translation>Spazio o Invio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Make or erase a mark</source>
      <translation>Metti o togli un segno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Press back, where presses go both ways</source>
      <translation>Premi all’indietro, dove è possibile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Shift+Space</source>
      <translation>Maiusc+Spazio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Review</source>
      <translation>Analisi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Step through the game</source>
      <translation>Scorri la partita</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Skip a tenth of the game</source>
      <translation>Salta un decimo della partita</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between chapters</source>
      <translation>Cambia capitolo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Set a light and go to the next</source>
      <translation>Imposta una luce e passa alla prossima</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Rename one of My puzzles</source>
      <translation>Rinomina uno dei tuoi rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between days</source>
      <translation>Cambia giorno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between months</source>
      <translation>Cambia mese</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between years</source>
      <translation>Cambia anno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>How to play</source>
      <translation>Come si gioca</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Commands</source>
      <translation>Comandi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>About Lights Out</source>
      <translation>Informazioni su Lights Out</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Version {version}</source>
      <translation>Versione {version}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Play it, learn the method, and solve any board.</source>
      <translation>Gioca, impara il metodo e risolvi qualsiasi griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Free software under the MIT licence. Built with Qt {version} and PySide, which are under the LGPL.</source>
      <translation>Software libero con licenza MIT. Realizzato con Qt {version} e PySide, che hanno licenza LGPL.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Preferences</source>
      <translation>Preferenze</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Same as the system</source>
      <translation>Come il sistema</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Light</source>
      <translation>Chiaro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Dark</source>
      <translation>Scuro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Colours</source>
      <translation>Colori</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>High contrast</source>
      <translation>Contrasto elevato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Reduced motion</source>
      <translation>Animazioni ridotte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Sound</source>
      <translation>Suoni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Show a running clock</source>
      <translation>Mostra il cronometro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>There is nothing to undo.</source>
      <translation>Non c’è nulla da annullare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Undo</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>There is nothing to redo.</source>
      <translation>Non c’è nulla da ripetere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Redo</source>
      <translation>Ripeti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Copy daily result</source>
      <translation>Copia il risultato della sfida</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Layout</source>
      <translation>Forma</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Rows</source>
      <translation>Righe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Columns</source>
      <translation>Colonne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Lights</source>
      <translation>Luci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Side</source>
      <translation>Lato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>What a press flips</source>
      <translation>Cosa inverte una mossa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Edges wrap</source>
      <translation>Bordi uniti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Neighbours only</source>
      <translation>Solo le vicine</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>The pressed light does not change.</source>
      <translation>La luce premuta non cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Three states</source>
      <translation>Tre stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>States</source>
      <translation>Stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Custom</source>
      <translation>Su misura</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Your own size and rules.</source>
      <translation>Dimensioni e regole a tua scelta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Games</source>
      <translation>Giochi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Other games</source>
      <translation>Altri giochi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>These rules make no puzzle: no press leads away from the goal.</source>
      <translation>Con queste regole non c’è rompicapo: nessuna mossa allontana dall’obiettivo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Press a light to try the rules.</source>
      <translation>Premi una luce per provare le regole.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>{month} {year}</source>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>dddd, d MMMM yyyy</source>
      <translation>dddd d MMMM yyyy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>Today</source>
      <translation>Oggi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Today, {day}</source>
      <translation>Oggi, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>That day is not solved yet.</source>
      <translation>Quel giorno non è ancora risolto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Previous month</source>
      <translation>Mese precedente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Next month</source>
      <translation>Mese successivo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>{day}: {presses}</source>
      <translation>{day}: {presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/journey.py" />
      <source>Start: puzzle {number}</source>
      <translation>Inizia: rompicapo {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/journey.py" />
      <source>Continue: puzzle {number}</source>
      <translation>Continua: rompicapo {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Lesson {number}: {title}</source>
      <translation>Lezione {number}: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>finished</source>
      <translation>completata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Continue</source>
      <translation>Continua</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Start the first lesson</source>
      <translation>Inizia la prima lezione</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Try again</source>
      <translation>Riprova</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>There is nothing more to show.</source>
      <translation>Non c’è altro da mostrare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Next lesson</source>
      <translation>Prossima lezione</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Another board</source>
      <translation>Altra griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Step {step} of {steps}</source>
      <translation>Passo {step} di {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Quiet pattern {number}</source>
      <translation>Schema neutro {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Your own marks</source>
      <translation>I tuoi segni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Marks: {count}</source>
      <translation>Segni: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Yours</source>
      <translation>Tuoi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Restart</source>
      <translation>Ricomincia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Coach</source>
      <translation>Tutor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Show solution</source>
      <translation>Mostra soluzione</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>There are no notes in this game.</source>
      <translation>In questo gioco non ci sono note.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Nothing has been pressed yet.</source>
      <translation>Non hai ancora premuto nulla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Restart with the presses as marks</source>
      <translation>Ricomincia con le mosse come segni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>{help} (costs a star)</source>
      <translation>{help} (costa una stella)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>This game is over.</source>
      <translation>Questa partita è finita.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>There is no help in this game.</source>
      <translation>In questo gioco non ci sono aiuti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Light chasing needs a full, flat grid with two states and the plus shape.</source>
      <translation>La caccia alle luci richiede una griglia piana e completa, con due stati e la forma a croce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>A hint costs a star.</source>
      <translation>Un indizio costa una stella.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>More help</source>
      <translation>Altri aiuti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Last rows</source>
      <translation>Ultime righe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/heading.py" />
      <source>Choose another game</source>
      <translation>Scegli un altro gioco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/heading.py" />
      <source>Game: {name}</source>
      <translation>Gioco: {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>A press flips a light and its neighbours. Switch them all off to win.</source>
      <translation>Una mossa inverte una luce e le vicine. Spegnile tutte per vincere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Paused. Come back to this window to go on.</source>
      <translation>In pausa. Torna a questa finestra per continuare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Undo brings back the game that you left.</source>
      <translation>Annulla ti riporta alla partita lasciata.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>This board can be done in %n presses. Restart is free.</source>
      <translation>
        <numerusform>Per questa griglia basta %n mossa. Ricominciare è gratis.</numerusform>
        <numerusform>Per questa griglia bastano %n mosse. Ricominciare è gratis.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Start again</source>
      <translation>Da capo</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n lights are on.</source>
      <translation>
        <numerusform>C’è %n luce accesa.</numerusform>
        <numerusform>Ci sono %n luci accese.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Pressed {cell}.</source>
      <translation>Hai premuto {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Let’s go on from here.</source>
      <translation>Ripartiamo da qui.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Stop</source>
      <translation>Ferma</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n presses to go, in any order.</source>
      <translation>
        <numerusform>Manca %n mossa.</numerusform>
        <numerusform>Mancano %n mosse, in qualsiasi ordine.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Play it out</source>
      <translation>Gioca per me</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Try {cell}, back.</source>
      <translation>Prova {cell}, all’indietro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Try {cell}.</source>
      <translation>Prova {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>{count} to go, or restart and do it in {minimum}.</source>
      <translation>Ancora {count}, o ricomincia e risolvi in {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free, or the coach can guide you.</source>
      <translation>Perso il filo? Ricominciare è gratis, o può guidarti il tutor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free. The coach costs a star.</source>
      <translation>Perso il filo? Ricominciare è gratis. Il tutor costa una stella.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free.</source>
      <translation>Perso il filo? Ricominciare è gratis.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n presses to go.</source>
      <translation>
        <numerusform>Manca %n mossa.</numerusform>
        <numerusform>Mancano %n mosse.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>At most %n presses to go.</source>
      <translation>
        <numerusform>Manca al più %n mossa.</numerusform>
        <numerusform>Mancano al più %n mosse.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/notes_panel.py" />
      <source>Erase</source>
      <translation>Cancella</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>No help</source>
      <translation>Senza aiuto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Fewest presses</source>
      <translation>Mosse minime</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>{star}: star earned</source>
      <translation>{star}: stella ottenuta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>{star}: no star</source>
      <translation>{star}: nessuna stella</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Board {number}. Presses: {presses}. Minimum: {minimum}.</source>
      <translation>Griglia {number}. Mosse: {presses}. Minimo: {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>The puzzles of this chapter</source>
      <translation>I rompicapo di questo capitolo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Boards to review</source>
      <translation>Griglie da analizzare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Cancel</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Looking for a shortest solution…</source>
      <translation>Cerco una soluzione minima…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Start</source>
      <translation>Inizia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Try for {minimum}</source>
      <translation>Prova in {minimum}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Presses to go: {list}</source>
      <translation>Mosse rimaste: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Presses to go: {first} at the start, and {highest} at worst, after press {step}.</source>
      <translation>Mosse rimaste: {first} all’inizio e {highest} nel momento peggiore, dopo la mossa {step}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>To go: {count}</source>
      <translation>Rimaste: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Shortest</source>
      <translation>Minima</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Needed</source>
      <translation>Necessarie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Repeats</source>
      <translation>Ripetute</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Quiet pattern</source>
      <translation>Schema neutro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>{name}: {count}</source>
      <translation>{name}: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Going through your game…</source>
      <translation>Analizzo la tua partita…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Waste</source>
      <translation>Sprechi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Your game</source>
      <translation>La tua partita</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>A shortest solution</source>
      <translation>Soluzione minima</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Previous</source>
      <translation>Indietro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Next</source>
      <translation>Avanti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Seeing a solution costs a star if you try again.</source>
      <translation>Vedere una soluzione costa una stella se riprovi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>If you try again, it counts as “with hints”.</source>
      <translation>Se riprovi, conterà come «con indizi».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Press {step}: {cell}.</source>
      <translation>Mossa {step}: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Presses that brought you closer: {good} of {all}.</source>
      <translation>Mosse verso la soluzione: {good} su {all}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Of the others, correct chasing: {count}.</source>
      <translation>Tra le altre, caccia corretta: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>The figures are upper limits.</source>
      <translation>Le cifre sono limiti massimi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✓ Correct chasing, though not the shortest way. To go: {after}.</source>
      <translation>✓ Caccia corretta, ma non è la via più breve. Rimaste: {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✓ Presses to go fell from {before} to {after}.</source>
      <translation>✓ Le mosse rimaste scendono da {before} a {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✗ Presses to go rose from {before} to {after}.</source>
      <translation>✗ Le mosse rimaste salgono da {before} a {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✗ Presses to go stayed at {after}.</source>
      <translation>✗ Le mosse rimaste sono sempre {after}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses win, in any order.</source>
      <translation>
        <numerusform>Si vince con %n mossa.</numerusform>
        <numerusform>Si vince con %n mosse, in qualsiasi ordine.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses win, in this order.</source>
      <translation>
        <numerusform>Si vince con %n mossa.</numerusform>
        <numerusform>Si vince con %n mosse, in quest’ordine.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>A shorter solution may exist.</source>
      <translation>Potrebbe esistere una soluzione più breve.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>None of your presses cancelled out.</source>
      <translation>Nessuna tua mossa si è annullata.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>These %n cells were pressed twice.</source>
      <translation>
        <numerusform>Hai premuto %n casella due volte.</numerusform>
        <numerusform>Hai premuto queste %n caselle due volte.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>These %n cells were pressed {states} times or more.</source>
      <translation>
        <numerusform>Hai premuto %n casella almeno {states} volte.</numerusform>
        <numerusform>Hai premuto queste %n caselle almeno {states} volte.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses cancelled out.</source>
      <translation>
        <numerusform>%n mossa si è annullata.</numerusform>
        <numerusform>%n mosse si sono annullate.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Without the repeats, %n presses win.</source>
      <translation>
        <numerusform>Senza ripetizioni si vince con %n mossa.</numerusform>
        <numerusform>Senza ripetizioni si vince con %n mosse.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>A quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Uno schema neutro fa risparmiare %n mossa.</numerusform>
        <numerusform>Uno schema neutro fa risparmiare %n mosse.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>This quiet pattern saves %n more presses.</source>
      <translation>
        <numerusform>Questo schema neutro toglie ancora %n mossa.</numerusform>
        <numerusform>Questo schema neutro toglie altre %n mosse.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>This quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Questo schema neutro toglie %n mossa.</numerusform>
        <numerusform>Questo schema neutro toglie %n mosse.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Together, its presses change nothing.</source>
      <translation>Insieme, le sue mosse non cambiano nulla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Together, its presses change all lights alike.</source>
      <translation>Insieme, le sue mosse cambiano ogni luce allo stesso modo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Flip every mark inside the frames.</source>
      <translation>Inverti ogni segno nei riquadri.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Add them to your presses, and drop the repeats.</source>
      <translation>Aggiungile alle tue mosse e togli le ripetute.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>That leaves %n presses.</source>
      <translation>
        <numerusform>Resta %n mossa.</numerusform>
        <numerusform>Restano %n mosse.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>That is the minimum.</source>
      <translation>È il minimo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Extra presses, oldest game first: {list}</source>
      <translation>Mosse in più, dalla partita più vecchia: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>No wins yet</source>
      <translation>Nessuna vittoria</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Level</source>
      <translation>Livello</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Won</source>
      <translation>Vinte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect</source>
      <translation>Perfette</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Game</source>
      <translation>Gioco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Scores and statistics</source>
      <translation>Record e statistiche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Recent wins, by presses over the minimum. A star is a perfect game, and a hollow bar had help.</source>
      <translation>Vittorie recenti, per mosse oltre il minimo. Una stella è una partita perfetta, una barra vuota una con aiuto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect: {count}</source>
      <translation>Perfette: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect run</source>
      <translation>Perfette di fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect run: {count}</source>
      <translation>Perfette di fila: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Longest run</source>
      <translation>Serie migliore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Longest run: {count}</source>
      <translation>Serie migliore: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>On average</source>
      <translation>In media</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Extra presses, on average: {count}</source>
      <translation>Mosse in più, in media: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Reset…</source>
      <translation>Azzera…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Erase the bests, times, runs and statistics of every level of every game? Nothing else is erased: other modes, lessons and half-played games stay.</source>
      <translation>Cancellare record, tempi, serie e statistiche di ogni livello di ogni gioco? Non viene cancellato altro: restano le altre modalità, le lezioni e le partite a metà.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>Mark presses</source>
      <translation>Segna le mosse</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>Mark presses. Seeing them costs a star if you play this board.</source>
      <translation>Segna le mosse. Vederle costa una stella se giochi questa griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>The puzzle’s name</source>
      <translation>Nome del rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>The arrow keys move it, and further with Shift.</source>
      <translation>Si sposta con le frecce, e di più con Maiusc.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Top left corner</source>
      <translation>Angolo in alto a sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Top right corner</source>
      <translation>Angolo in alto a destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Bottom right corner</source>
      <translation>Angolo in basso a destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Bottom left corner</source>
      <translation>Angolo in basso a sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Grid</source>
      <translation>Griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Hexagons in rows</source>
      <translation>Esagoni in righe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Hexagons in columns</source>
      <translation>Esagoni in colonne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Done</source>
      <translation>Fatto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>No board was found</source>
      <translation>Nessuna griglia trovata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Where is the board?</source>
      <translation>Dov’è la griglia?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Drag a box or its corners round the board, and set its rows and columns.</source>
      <translation>Trascina un riquadro o i suoi angoli intorno alla griglia e imposta righe e colonne.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Stay on top</source>
      <translation>Sempre in primo piano</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>New puzzle</source>
      <translation>Nuovo rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>My puzzles</source>
      <translation>I miei rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>More</source>
      <translation>Altro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set up</source>
      <translation>Imposta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set lights</source>
      <translation>Luci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Wire</source>
      <translation>Collega</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Follow</source>
      <translation>Segui</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Steps</source>
      <translation>Passi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Play this</source>
      <translation>Giocalo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Type a digit from {first} to {last}.</source>
      <translation>Digita una cifra da {first} a {last}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set pins</source>
      <translation>Perni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Some things had to be assumed to read this board.</source>
      <translation>Per leggere questa griglia è servita qualche ipotesi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Read the notes</source>
      <translation>Vedi i dettagli</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>Switches</source>
      <translation>Interruttori</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>What to check</source>
      <translation>Cosa controllare</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{cell}: %n lamps</source>
      <translation>
        <numerusform>{cell}: %n luce</numerusform>
        <numerusform>{cell}: %n luci</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{wiring} (assumed)</source>
      <translation>{wiring} (presunto)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{cell}: does nothing</source>
      <translation>{cell}: non fa nulla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>There was no time to try every change.</source>
      <translation>Non c’è stato tempo di provare ogni modifica.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>No single change would solve it. Check the lights and what a press changes.</source>
      <translation>Una sola modifica non basta. Controlla le luci e che cosa cambia una mossa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>Try: {change}</source>
      <translation>Prova: {change}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>One of %n lamps may have been copied wrongly</source>
      <translation>
        <numerusform>%n luce è forse copiata male</numerusform>
        <numerusform>Una di %n luci è forse copiata male</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the lights as they must be when the puzzle is solved.</source>
      <translation>Imposta le luci come devono essere a rompicapo risolto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Draw the goal</source>
      <translation>Disegna la meta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click a cell to take it out. Click its outline to put it back.</source>
      <translation>Fai clic su una casella per toglierla, e sul suo contorno per rimetterla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Missing cells</source>
      <translation>Caselle mancanti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the lamps as they are in your game now, or paste a screenshot.</source>
      <translation>Imposta le luci come sono ora nel tuo gioco, o incolla uno screenshot.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the board as it is in your game now, even if the press was refused.</source>
      <translation>Imposta la griglia com’è ora nel tuo gioco, anche se la mossa è stata rifiutata.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>My game looks different</source>
      <translation>Il mio gioco è diverso</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Plan again</source>
      <translation>Ricalcola</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Clear</source>
      <translation>Svuota</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Holes</source>
      <translation>Buchi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Take cells out, or put them back</source>
      <translation>Togli o rimetti caselle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Fill</source>
      <translation>Riempi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Invert</source>
      <translation>Inverti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or drag to set the lights as they are on your board.</source>
      <translation>Fai clic o trascina per impostare le luci come sulla tua griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Your game should now look like this board.</source>
      <translation>Ora il tuo gioco dovrebbe essere come questa griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Another like it</source>
      <translation>Un altro simile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Follow it</source>
      <translation>Seguilo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Solvable in at most {count}</source>
      <translation>Risolvibile al più in {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Solvable in {count}</source>
      <translation>Risolvibile in {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>You are playing this board. Seeing its steps costs a star.</source>
      <translation>Stai giocando questa griglia. Vederne i passi costa una stella.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Show the steps</source>
      <translation>Mostra i passi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep drawing, or choose Follow to tick off the presses as you make them.</source>
      <translation>Continua a disegnare, o scegli Segui per spuntare le mosse man mano.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Wire it</source>
      <translation>Collegalo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Not wired yet</source>
      <translation>Da collegare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Skip the rest</source>
      <translation>Salta il resto</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n switches are not wired yet</source>
      <translation>
        <numerusform>%n interruttore da collegare</numerusform>
        <numerusform>%n interruttori da collegare</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Searching…</source>
      <translation>Ricerca…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Where order matters, so large a puzzle has too many positions to search.</source>
      <translation>Se l’ordine conta, un rompicapo così grande ha troppe posizioni da esaminare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>No answer was found.</source>
      <translation>Nessuna risposta trovata.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The search was cancelled.</source>
      <translation>Ricerca annullata.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Unsolvable.</source>
      <translation>Irrisolvibile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Correct it</source>
      <translation>Correggi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Go on until every lamp is as it is in your game.</source>
      <translation>Continua finché ogni luce è come nel tuo gioco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Reset</source>
      <translation>Azzera</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>At most %n presses to go</source>
      <translation>
        <numerusform>Manca al più %n mossa</numerusform>
        <numerusform>Mancano al più %n mosse</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n presses to go</source>
      <translation>
        <numerusform>Manca %n mossa</numerusform>
        <numerusform>Mancano %n mosse</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Step {number} of {total}</source>
      <translation>Passo {number} di {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep to this order.</source>
      <translation>Rispetta quest’ordine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Next: {step}. Any order will do. Click each press here.</source>
      <translation>Ora: {step}. L’ordine è libero. Fai clic qui su ogni mossa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>This is a new plan.</source>
      <translation>Questo è un nuovo piano.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Next step</source>
      <translation>Prossimo passo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Previous step</source>
      <translation>Passo precedente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Probably wired wrongly</source>
      <translation>Forse collegato male</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Wired wrongly</source>
      <translation>Collegato male</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep my wiring</source>
      <translation>Lascia com’era</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Another guess</source>
      <translation>Altra ipotesi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>That is corrected, and the plan is new.</source>
      <translation>Ora è corretto, e il piano è nuovo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Record</source>
      <translation>Registra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Learn the wiring from what a press does in your game</source>
      <translation>Ricava i collegamenti da ciò che fa una mossa nel tuo gioco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>+ Switch</source>
      <translation>+ Interruttore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Add a switch</source>
      <translation>Aggiungi un interruttore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Every switch is wired</source>
      <translation>È tutto collegato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Choose a switch</source>
      <translation>Scegli un interruttore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click a switch, or a lamp that can be pressed, to say what it changes.</source>
      <translation>Fai clic su un interruttore, o su una luce premibile, per dire che cosa cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell} ({number} of {total})</source>
      <translation>{cell} ({number} di {total})</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It does nothing</source>
      <translation>Non fa nulla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Skip</source>
      <translation>Salta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>A switch goes. A lamp can no longer be pressed.</source>
      <translation>Un interruttore sparisce. Una luce non si può più premere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Remove</source>
      <translation>Rimuovi</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n lamps were hard to read, and are flagged. Click a lamp to correct it.</source>
      <translation>
        <numerusform>%n luce era poco leggibile ed è segnalata. Fai clic su una luce per correggerla.</numerusform>
        <numerusform>%n luci erano poco leggibili e sono segnalate. Fai clic su una luce per correggerla.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The badges show how your picture was read. Click a lamp to correct it.</source>
      <translation>I simboli mostrano com’è stata letta l’immagine. Fai clic su una luce per correggerla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It is solvable if {cell} is really “{state}”.</source>
      <translation>È risolvibile se {cell} è in realtà «{state}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It is solvable if “{one}” and “{other}” are swapped.</source>
      <translation>È risolvibile scambiando «{one}» e «{other}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or type the pins</source>
      <translation>Clicca o digita i perni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or type the lamps</source>
      <translation>Clicca o digita le luci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Move {cell} by one hole in your game, then set the pins as they are now. If it is stuck, skip it for now.</source>
      <translation>Sposta {cell} di un foro nel tuo gioco, poi imposta i perni come sono ora. Se è bloccata, per ora saltala.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Press {cell} in your game, then set the lamps as they are now, or paste a screenshot.</source>
      <translation>Premi {cell} nel tuo gioco, poi imposta le luci come sono ora o incolla uno screenshot.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click each lamp that it moves: once for a step forward, twice for a step back.</source>
      <translation>Fai clic su ogni luce che muove: una volta se avanza, due se arretra.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click each lamp that it moves, once for every step. A right click steps back.</source>
      <translation>Fai clic su ogni luce che muove, una volta per passo. Il clic destro arretra.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click the lamps that it changes.</source>
      <translation>Fai clic sulle luci che cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: pin left</source>
      <translation>{cell}: perno a sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: pin right</source>
      <translation>{cell}: perno a destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: back</source>
      <translation>{cell}: indietro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: forward</source>
      <translation>{cell}: avanti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Move the plate until its pin is in hole {number}.</source>
      <translation>Sposta la piastra finché il perno è nel foro {number}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} acts differently on %n lamps</source>
      <translation>
        <numerusform>{switch} agisce diversamente su %n luce</numerusform>
        <numerusform>{switch} agisce diversamente su %n luci</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} does not change {lamp}</source>
      <translation>{switch} non cambia {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} also changes {lamp}</source>
      <translation>{switch} cambia anche {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} moves {lamp} back by {count}</source>
      <translation>{switch} fa arretrare {lamp} di {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} moves {lamp} forward by {count}</source>
      <translation>{switch} fa avanzare {lamp} di {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It looks as if {cell} was pressed once too often or too seldom.</source>
      <translation>Sembra che tu abbia premuto {cell} una volta in più o in meno.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The wiring is unchanged, and the plan starts from the lamps as they are now.</source>
      <translation>I collegamenti non cambiano, e il piano parte dalle luci come sono ora.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It could be solved if lamps that are off could be pressed.</source>
      <translation>Sarebbe risolvibile se si potessero premere le luci spente.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Every way to the goal needs a press that the rules refuse.</source>
      <translation>Ogni via verso l’obiettivo richiede una mossa vietata dalle regole.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>No press can bring the lamp with the diamond to its goal.</source>
      <translation>Nessuna mossa può portare all’obiettivo la luce con il rombo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The states on the diamonds add up to {now}, but the goal needs {goal}. Presses change that sum only in steps of {step}.</source>
      <translation>La somma degli stati sui rombi è {now}, ma l’obiettivo richiede {goal}. Le mosse la cambiano solo a passi di {step}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>An odd number of the diamonds are lit. Presses change that number only in twos, so they can never be all on or all off.</source>
      <translation>I rombi accesi sono dispari. Le mosse ne cambiano il numero solo di due in due, quindi non saranno mai tutti accesi o tutti spenti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>An odd number of the diamonds are lit. Every press flips an even number of them, so at least one stays on.</source>
      <translation>I rombi accesi sono dispari. Ogni mossa ne inverte un numero pari, quindi almeno uno resta acceso.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The goal lights {goal} of the diamonds, and this board {now}. Presses change that number only in twos.</source>
      <translation>Rombi accesi: {goal} nell’obiettivo, {now} in questa griglia. Le mosse ne cambiano il numero solo di due in due.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Swap lit and off</source>
      <translation>Inverti le luci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Corners…</source>
      <translation>Angoli…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>%n colours</source>
      <translation>
        <numerusform>%n colore</numerusform>
        <numerusform>%n colori</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Read as {state}. Click to read it as {other}.</source>
      <translation>Letto come {state}. Fai clic per leggerlo come {other}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>That works under Follow.</source>
      <translation>Funziona in Segui.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Rename…</source>
      <translation>Rinomina…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Change the rules</source>
      <translation>Cambia le regole</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Save the puzzle…</source>
      <translation>Salva il rompicapo…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>On this desktop, choose Always on top in the menu of the window’s title bar.</source>
      <translation>Su questo desktop scegli Sempre in primo piano dal menu della barra del titolo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Save the puzzle</source>
      <translation>Salva il rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Puzzle files</source>
      <translation>File di rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>All files</source>
      <translation>Tutti i file</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Saved as “{name}”.</source>
      <translation>Salvato come «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>“{name}” could not be saved: {reason}</source>
      <translation>Impossibile salvare «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Drawn</source>
      <translation>Disegnata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>All: {state}</source>
      <translation>Tutte: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Size</source>
      <translation>Dimensioni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Plates</source>
      <translation>Piastre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Look</source>
      <translation>Aspetto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>More rules</source>
      <translation>Altre regole</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Stand in columns</source>
      <translation>In colonne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Arrows turn clockwise</source>
      <translation>Frecce in senso orario</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Itself too</source>
      <translation>Anche se stessa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Presses go both ways</source>
      <translation>Mosse nei due sensi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Stop at the ends</source>
      <translation>Fermi agli estremi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Press lit lamps only</source>
      <translation>Premi solo luci accese</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Wire steps back…</source>
      <translation>Collega passi indietro…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Lamps</source>
      <translation>Luci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>A press changes: {what}</source>
      <translation>Una mossa cambia: {what}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Change the colour: {state}</source>
      <translation>Cambia il colore: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Switches and lamps</source>
      <translation>Interruttori e luci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Hex</source>
      <translation>Esagoni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>My own wiring</source>
      <translation>Collegamenti miei</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Lit and off</source>
      <translation>Accesa e spenta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Numbers</source>
      <translation>Numeri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Arrows</source>
      <translation>Frecce</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Pins</source>
      <translation>Perni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its neighbours</source>
      <translation>le vicine</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its diagonal neighbours</source>
      <translation>le vicine in diagonale</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>all eight around it</source>
      <translation>le otto intorno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its row and column</source>
      <translation>la riga e la colonna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>a knight’s move away</source>
      <translation>a salto di cavallo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>as in Merlin</source>
      <translation>come in Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>what you wire to it</source>
      <translation>ciò che le colleghi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Which game is your puzzle from?</source>
      <translation>Da che gioco viene il rompicapo?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Search for the game’s name</source>
      <translation>Cerca il nome del gioco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Use a screenshot…</source>
      <translation>Usa uno screenshot…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Set it up myself</source>
      <translation>Lo imposto io</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>You can also paste or drop a screenshot, a file or a board as text.</source>
      <translation>Puoi anche incollare o trascinare qui uno screenshot, un file o una griglia come testo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Known games</source>
      <translation>Giochi noti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>F2 renames a puzzle, and Delete deletes it.</source>
      <translation>F2 rinomina un rompicapo e Canc lo elimina.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>That game is not known yet. Use a screenshot, or set it up yourself.</source>
      <translation>Questo gioco non è ancora noto. Usa uno screenshot o impostalo tu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Every puzzle that you enter is kept here.</source>
      <translation>Ogni rompicapo che inserisci resta qui.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>None has that name.</source>
      <translation>Nessuno ha questo nome.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Delete “{name}” for good?</source>
      <translation>Eliminare «{name}» per sempre?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Delete</source>
      <translation>Elimina</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>That works while a game is on show.</source>
      <translation>Funziona con una partita in vista.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>No game was left half played.</source>
      <translation>Nessuna partita è rimasta a metà.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Back to the game I left</source>
      <translation>Torna alla partita lasciata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Solve my board</source>
      <translation>Risolvi la mia griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Lessons</source>
      <translation>Lezioni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Quit</source>
      <translation>Esci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Open a board…</source>
      <translation>Apri una griglia…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Paste a board</source>
      <translation>Incolla una griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>There is no board to copy here.</source>
      <translation>Qui non c’è una griglia da copiare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy puzzle code</source>
      <translation>Copia il codice del rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy board as text</source>
      <translation>Copia la griglia come testo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy board as emoji</source>
      <translation>Copia la griglia come emoji</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Close</source>
      <translation>Chiudi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file was damaged. Your scores and preferences were restored from its last good copy. The damaged file was copied to:</source>
      <translation>Il file delle impostazioni era danneggiato. Punteggi e preferenze sono stati ripristinati dall’ultima copia integra. Il file danneggiato è stato copiato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file was damaged, and there is no good copy to restore it from. Scores may be missing. The damaged file was copied to:</source>
      <translation>Il file delle impostazioni era danneggiato e non c’è una copia integra da cui ripristinarlo. Potrebbero mancare dei punteggi. Il file danneggiato è stato copiato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Part of the settings file could not be read. The rest is kept, and the old file was copied to:</source>
      <translation>Una parte del file delle impostazioni è illeggibile. Il resto è stato conservato e il vecchio file è stato copiato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>A saved game could not be read. Your scores are safe. Its file was moved to:</source>
      <translation>Impossibile leggere una partita salvata. I tuoi record sono al sicuro. Il suo file è stato spostato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>One of your puzzles could not be read. Its file was moved to:</source>
      <translation>Impossibile leggere un tuo rompicapo. Il suo file è stato spostato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file is from a newer version of Lights Out. What this version does not understand is left alone, and the file was copied to:</source>
      <translation>Il file delle impostazioni viene da una versione più recente di Lights Out. Ciò che questa versione non capisce resta intatto, e il file è stato copiato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Your progress cannot be saved for now. The file may be read-only or locked, or the disk may be full. You can play on, and the game will keep trying to save to:</source>
      <translation>Per ora non è possibile salvare i progressi. Forse il file è di sola lettura o bloccato, o il disco è pieno. Puoi continuare a giocare: il gioco riproverà a salvare in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Your latest wins and progress</source>
      <translation>Le tue ultime vittorie e i progressi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The game in play</source>
      <translation>La partita in corso</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Changes to My puzzles</source>
      <translation>Le modifiche a «I miei rompicapo»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Changes to your preferences</source>
      <translation>Le modifiche alle preferenze</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>If you quit now, you will lose what could not be saved:</source>
      <translation>Se esci ora, perderai ciò che non è stato possibile salvare:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>This file or its folder is read-only:</source>
      <translation>Questo file o la sua cartella è di sola lettura:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Another window or program has locked this file:</source>
      <translation>Un’altra finestra o un altro programma ha bloccato questo file:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>the disk may be full</source>
      <translation>forse il disco è pieno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>This file cannot be written ({reason}):</source>
      <translation>Impossibile scrivere questo file ({reason}):</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>There is nothing to paste. Copy a screenshot, a board or a puzzle code first.</source>
      <translation>Non c’è nulla da incollare. Copia prima uno screenshot, una griglia o il codice di un rompicapo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>That board could not be opened.</source>
      <translation>Impossibile aprire questa griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>Reading the board…</source>
      <translation>Lettura della griglia…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>That board is already solved, so there is nothing to play.</source>
      <translation>Questa griglia è già risolta: non c’è nulla da giocare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>Which symbol stands for a light that is on?</source>
      <translation>Quale simbolo indica una luce accesa?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>Language</source>
      <translation>Lingua</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Gioco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Modifica</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Aiuto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/navigation.py" />
      <source>Copied to the clipboard.</source>
      <translation>Copiato negli appunti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/places.py" />
      <source>Bring a puzzle</source>
      <translation>Porta un rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/window.py" />
      <source>Save and quit</source>
      <translation>Salva ed esci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/window.py" />
      <source>Quit without saving</source>
      <translation>Esci senza salvare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This board needs no card: one chase from the top always solves it.</source>
      <translation>Qui la scheda non serve: basta sempre una caccia dall’alto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This board is too wide to list its last rows. Chase down to yours, and the coach can name the presses for the top row.</source>
      <translation>Questa griglia è troppo larga per elencarne le ultime righe. Fai la caccia fino alla tua e il tutor ti dirà le mosse per la prima.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Too many last rows to list. Press the rings of every case that is part of yours.</source>
      <translation>Troppe ultime righe da elencare. Premi i cerchi di ogni caso che fa parte della tua.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Find your last row, and press its rings in the top row.</source>
      <translation>Trova la tua ultima riga e premi i suoi cerchi nella prima.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>If the last row is wrong in column {column}, press in the top row: {presses}.</source>
      <translation>Se l’ultima riga è sbagliata nella colonna {column}, premi nella prima: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Lit in the last row: {lit}. Press in the top row: {presses}.</source>
      <translation>Acceso nell’ultima riga: {lit}. Premi nella prima: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Chase again: row {row} needs a light in column {column}, so press under it.</source>
      <translation>Di nuovo a caccia: alla riga {row} manca una luce in colonna {column}, premi sotto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Row {row} needs a light in column {column}, so press under it to switch it on.</source>
      <translation>Alla riga {row} manca una luce in colonna {column}: premi sotto per accenderla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Chase again: row {row} has a light in column {column}, so press under it.</source>
      <translation>Di nuovo a caccia: la riga {row} ha una luce in colonna {column}, premi sotto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Row {row} has a light in column {column}, so press under it to switch it off.</source>
      <translation>La riga {row} ha una luce in colonna {column}: premi sotto per spegnerla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This case needs one more press in the top row: column {column}.</source>
      <translation>Questo caso vuole un’altra mossa nella prima riga: colonna {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The top row needs %n more presses. Next is column {column}.</source>
      <translation>
        <numerusform>Nella prima riga manca %n mossa. Ora la colonna {column}.</numerusform>
        <numerusform>Nella prima riga mancano %n mosse. Ora la colonna {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>A single row has nothing to chase. Press column {column}.</source>
      <translation>Con una sola riga non c’è caccia. Premi la colonna {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This last row needs %n presses in the top row. Start with column {column}.</source>
      <translation>
        <numerusform>Quest’ultima riga vuole %n mossa nella prima. Parti dalla colonna {column}.</numerusform>
        <numerusform>Quest’ultima riga vuole %n mosse nella prima. Parti dalla colonna {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>{others} and {last}</source>
      <translation>{others} e {last}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Only the last row is left. Press in the top row: {presses}.</source>
      <translation>Resta solo l’ultima riga. Premi nella prima: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The last row matches the framed case, so press columns {columns} in the top row.</source>
      <translation>L’ultima riga è il caso nel riquadro: premi le colonne {columns} nella prima.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The last row matches the framed case, so press column {column} in the top row.</source>
      <translation>L’ultima riga è il caso nel riquadro: premi la colonna {column} nella prima.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/i18n.py" />
      <source>d MMMM</source>
      <translation>d MMMM</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>5×5. A press flips a plus.</source>
      <translation>5×5. Una mossa inverte una croce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Mini</source>
      <translation>Mini</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>4×4. Opposite edges are neighbours.</source>
      <translation>4×4. I bordi opposti sono vicini.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Deluxe</source>
      <translation>Deluxe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>6×6. Every board can be solved.</source>
      <translation>6×6. Ogni griglia è risolvibile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Deluxe X</source>
      <translation>Deluxe X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>6×6. A press flips an X.</source>
      <translation>6×6. Una mossa inverte una X.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lights go yellow, pink, then off.</source>
      <translation>Le luci diventano gialle, rosa e poi spente.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Knight</source>
      <translation>Cavallo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Flips a knight’s move away. Light them all.</source>
      <translation>Inverte a salto di cavallo. Accendile tutte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Merlin</source>
      <translation>Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Corners, edges and centre flip differently. Light all but the centre.</source>
      <translation>Angoli, bordi e centro agiscono in modo diverso. Accendi tutto tranne il centro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Hexagon</source>
      <translation>Esagono</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>A press flips a light and the six around it.</source>
      <translation>Una mossa inverte una luce e le sei intorno.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Cube</source>
      <translation>Cubo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Six faces, in two views. A press reaches over the edges.</source>
      <translation>Sei facce, in due viste. Una mossa supera gli spigoli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Four colours</source>
      <translation>Quattro colori</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lights go yellow, pink, green, then off.</source>
      <translation>Le luci diventano gialle, rosa, verdi e poi spente.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lit only</source>
      <translation>Solo accese</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>5×5. Only a lit light can be pressed.</source>
      <translation>5×5. Si può premere solo una luce accesa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Plus</source>
      <translation>Croce</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>X</source>
      <translation>X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Square</source>
      <translation>Quadrato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Irregular</source>
      <translation>Irregolare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row and column</source>
      <translation>Riga e colonna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row</source>
      <translation>Fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Ring</source>
      <translation>Anello</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All off</source>
      <translation>Tutte spente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All on</source>
      <translation>Tutte accese</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All the same</source>
      <translation>Tutte uguali</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>%n states</source>
      <translation>
        <numerusform>%n stato</numerusform>
        <numerusform>%n stati</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>wrapped</source>
      <translation>bordi uniti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>neighbours only</source>
      <translation>solo le vicine</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>three states</source>
      <translation>tre stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>four states</source>
      <translation>quattro stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>five states</source>
      <translation>cinque stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>six states</source>
      <translation>sei stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>seven states</source>
      <translation>sette stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>eight states</source>
      <translation>otto stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>nine states</source>
      <translation>nove stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>{side}×{side} Cube</source>
      <translation>Cubo {side}×{side}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row of {count}</source>
      <translation>Fila da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Ring of {count}</source>
      <translation>Anello da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Hexagon of {count}</source>
      <translation>Esagono da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Make all the lights the same colour.</source>
      <translation>Rendi tutte le luci dello stesso colore.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches until the lights match the goal.</source>
      <translation>Premi gli interruttori fino a raggiungere la meta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights until the board matches the goal.</source>
      <translation>Premi le luci fino a raggiungere la meta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches to put all the lights out.</source>
      <translation>Premi gli interruttori per spegnere tutte le luci.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights to switch them all off.</source>
      <translation>Premi le luci per spegnerle tutte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches to put all the lights on.</source>
      <translation>Premi gli interruttori per accendere tutte le luci.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights to switch them all on.</source>
      <translation>Premi le luci per accenderle tutte.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>%n stars of 3</source>
      <translation>
        <numerusform>%n stella su 3</numerusform>
        <numerusform>%n stelle su 3</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>To press back, right-click, touch and hold, or use Shift+Space.</source>
      <translation>Per premere all’indietro, fai clic destro, tieni premuto o usa Maiusc+Spazio.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>First lights</source>
      <translation>Prime luci</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Each press flips a plus of lights. Find the pluses, and put them all out.</source>
      <translation>Ogni mossa inverte una croce di luci. Trova le croci e spegnile tutte.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Every board is a handful of pluses, and now you see them.</source>
      <translation>Ogni griglia è una manciata di croci, e ora le vedi.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Spark</source>
      <translation>Scintilla</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Podium</source>
      <translation>Podio</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Two corners</source>
      <translation>Due angoli</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Gem</source>
      <translation>Gemma</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Candlestick</source>
      <translation>Candeliere</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Three bars</source>
      <translation>Tre barre</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Tent</source>
      <translation>Tenda</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Rocket</source>
      <translation>Razzo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bathtub</source>
      <translation>Vasca</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Compass</source>
      <translation>Bussola</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bell</source>
      <translation>Campana</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Archway</source>
      <translation>Arco</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Overlaps</source>
      <translation>Intrecci</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Where two pluses overlap, they cancel. A dark light may need a press.</source>
      <translation>Dove due croci si sovrappongono, si annullano. A volte va premuta una luce spenta.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Sometimes it must get brighter before it gets dark.</source>
      <translation>A volte serve più luce prima del buio.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Wreath</source>
      <translation>Ghirlanda</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Pyramid</source>
      <translation>Piramide</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Cat</source>
      <translation>Gatto</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Target</source>
      <translation>Bersaglio</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Invader</source>
      <translation>Invasore</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Mushroom</source>
      <translation>Fungo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Lantern</source>
      <translation>Lanterna</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Steamer</source>
      <translation>Piroscafo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Hourglass</source>
      <translation>Clessidra</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Letter D</source>
      <translation>Lettera D</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Rabbit</source>
      <translation>Coniglio</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Eight</source>
      <translation>Otto</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>The chase</source>
      <translation>La caccia</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Press under each light to push it down, row by row. The top row decides the rest.</source>
      <translation>Premi sotto ogni luce per spingerla giù, riga per riga. La prima riga decide il resto.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Get the top row right, and the rest falls like dominoes.</source>
      <translation>Azzecca la prima riga e il resto cade come un domino.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>North-east</source>
      <translation>Nord-est</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Diamond</source>
      <translation>Rombo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Butterfly</source>
      <translation>Farfalla</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Letter G</source>
      <translation>Lettera G</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Aeroplane</source>
      <translation>Aeroplano</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Skull</source>
      <translation>Teschio</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>One</source>
      <translation>Uno</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Duck</source>
      <translation>Anatra</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>House</source>
      <translation>Casa</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Three</source>
      <translation>Tre</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Padlock</source>
      <translation>Lucchetto</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Anchor</source>
      <translation>Ancora</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>No doubles</source>
      <translation>Niente doppioni</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Two presses on one light cancel. Solve it, then restart and leave the doubles out.</source>
      <translation>Due mosse su una luce si annullano. Risolvi, poi ricomincia senza i doppioni.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>The order never mattered, only which lights you pressed.</source>
      <translation>Non è mai contato l’ordine, ma solo quali luci premevi.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter S</source>
      <translation>Lettera S</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Arrow</source>
      <translation>Freccia</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Castle</source>
      <translation>Castello</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Cactus</source>
      <translation>Cactus</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Sailing boat</source>
      <translation>Barca a vela</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter H</source>
      <translation>Lettera H</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Ghost</source>
      <translation>Fantasma</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Lone star</source>
      <translation>Stella solitaria</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Crown</source>
      <translation>Corona</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Dog</source>
      <translation>Cane</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter N</source>
      <translation>Lettera N</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Goblet</source>
      <translation>Calice</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>The shortest way</source>
      <translation>La via più breve</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Each of these boards has four solutions. The third star is for a shortest one.</source>
      <translation>Ognuna di queste griglie ha quattro soluzioni. La terza stella va alla più breve.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>No classic board needs more than 15. Now for other shapes.</source>
      <translation>Nessuna griglia classica ne richiede più di 15. Ora, altre forme.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Crescent</source>
      <translation>Mezzaluna</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Heart</source>
      <translation>Cuore</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Fish</source>
      <translation>Pesce</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Per cent</source>
      <translation>Per cento</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Chequerboard</source>
      <translation>Scacchiera</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Letter Y</source>
      <translation>Lettera Y</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Stick figure</source>
      <translation>Omino</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Face</source>
      <translation>Faccia</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Oak</source>
      <translation>Quercia</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Bow tie</source>
      <translation>Papillon</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Every light</source>
      <translation>Tutte le luci</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Small boards</source>
      <translation>Griglie piccole</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>With so little room, an edge cuts nearly every plus short.</source>
      <translation>Con così poco spazio, il bordo taglia quasi ogni croce.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nine lights, nine presses. Small is not the same as easy.</source>
      <translation>Nove luci, nove mosse. Piccolo non vuol dire facile.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nook</source>
      <translation>Cantuccio</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Domino</source>
      <translation>Domino</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pinwheel</source>
      <translation>Girandola</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Each light needs to change just once.</source>
      <translation>Ogni luce deve cambiare una sola volta.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pip</source>
      <translation>Puntino</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>One light is not one press. Keep the board symmetric.</source>
      <translation>Una luce non è una mossa. Tieni la griglia simmetrica.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Rails</source>
      <translation>Binari</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>On 4×4, one chase from the top is always enough.</source>
      <translation>Sul 4×4 basta sempre una caccia dall’alto.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Dice</source>
      <translation>Dado</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Islands</source>
      <translation>Isole</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>These boards have holes, and a press never reaches across one.</source>
      <translation>Queste griglie hanno dei buchi, e una mossa non li scavalca mai.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Every coast is one more edge. The islands sleep.</source>
      <translation>Ogni costa è un bordo in più. Le isole dormono.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Lagoon</source>
      <translation>Laguna</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whale</source>
      <translation>Balena</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Old key</source>
      <translation>Vecchia chiave</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Start at the narrow end, where there is least to choose.</source>
      <translation>Parti dall’estremità stretta, dove c’è meno da scegliere.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Atoll</source>
      <translation>Atollo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Look to the inner shore.</source>
      <translation>Guarda la riva interna.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Fir tree</source>
      <translation>Abete</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Only two presses can reach each tip.</source>
      <translation>Solo due mosse raggiungono ogni punta.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Valentine</source>
      <translation>San Valentino</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whatever you press on the left, press on the right too.</source>
      <translation>Ciò che premi a sinistra, premilo anche a destra.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Round the world</source>
      <translation>Il giro del mondo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The edges are joined: a press on one side reaches round to the other.</source>
      <translation>I bordi sono uniti: una mossa su un lato arriva fino all’altro.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>With no edges, every light is the middle of the world.</source>
      <translation>Senza bordi, ogni luce è il centro del mondo.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Far corners</source>
      <translation>Angoli remoti</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Necklace</source>
      <translation>Collana</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>A row with its ends joined. Each press flips three beads.</source>
      <translation>Una fila con i capi uniti. Ogni mossa inverte tre perle.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Swiss flag</source>
      <translation>Bandiera svizzera</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Echo</source>
      <translation>Eco</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Press the light, then each one that it woke.</source>
      <translation>Premi la luce, poi tutte quelle che ha svegliato.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five knights</source>
      <translation>Cinque cavalli</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five pluses cover this world exactly. Think of chess.</source>
      <translation>Cinque croci coprono esattamente questo mondo. Pensa agli scacchi.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Porthole</source>
      <translation>Oblò</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Honeycomb</source>
      <translation>Alveare</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Each light has six neighbours, so a press flips a whole flower.</source>
      <translation>Ogni luce ha sei vicine, quindi una mossa inverte un intero fiore.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>The hive is dark, and the bees are asleep.</source>
      <translation>L’alveare è buio e le api dormono.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Daisy</source>
      <translation>Margherita</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Sail</source>
      <translation>Vela</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Three flowers, each cut short by an edge.</source>
      <translation>Tre fiori, ognuno tagliato da un bordo.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Halo</source>
      <translation>Aureola</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Snowflake</source>
      <translation>Fiocco di neve</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Bull</source>
      <translation>Toro</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Whatever you press, do it on all three sides.</source>
      <translation>Ciò che premi, ripetilo su tutti e tre i lati.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Queen bee</source>
      <translation>Ape regina</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Press the queen, then work outwards, six presses at a time.</source>
      <translation>Premi la regina, poi procedi verso l’esterno, sei mosse alla volta.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Searchlights</source>
      <translation>Riflettori</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>A press flips its whole row and its whole column.</source>
      <translation>Una mossa inverte tutta la riga e tutta la colonna.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>If you can move one light alone, you can clear any board.</source>
      <translation>Se sai cambiare una sola luce, sai spegnere ogni griglia.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Crossroads</source>
      <translation>Incrocio</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Goalposts</source>
      <translation>Porta</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two presses in one row leave that row as it was.</source>
      <translation>Due mosse in una riga la lasciano com’era.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Tent pegs</source>
      <translation>Picchetti</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Needle</source>
      <translation>Ago</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Which presses reach this light? Try them all.</source>
      <translation>Quali mosse raggiungono questa luce? Provale tutte.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Bagel</source>
      <translation>Ciambella</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Footprints</source>
      <translation>Impronte</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two needles. Leave out the presses that they share.</source>
      <translation>Due aghi. Tralascia le mosse che hanno in comune.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A third colour</source>
      <translation>Un terzo colore</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A light turns yellow, then pink, then off. Some need two presses.</source>
      <translation>Una luce diventa gialla, poi rosa, poi spenta. Alcune vogliono due mosse.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Here it takes three presses to change nothing.</source>
      <translation>Qui servono tre mosse per non cambiare nulla.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Buttercup</source>
      <translation>Ranuncolo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Traffic lights</source>
      <translation>Semaforo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Tulip</source>
      <translation>Tulipano</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Poppy</source>
      <translation>Papavero</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pink lies under one plus, and yellow under two.</source>
      <translation>Il rosa sta sotto una croce, il giallo sotto due.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Picture frame</source>
      <translation>Cornice</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pennant</source>
      <translation>Gagliardetto</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Chasing still works: press once under pink, twice under yellow.</source>
      <translation>La caccia funziona ancora: premi una volta sotto il rosa, due sotto il giallo.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>All alike</source>
      <translation>Tutte uguali</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Four colours, and a new goal: make every light the same. Any colour will do.</source>
      <translation>Quattro colori e un nuovo obiettivo: tutte le luci uguali. Va bene ogni colore.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Choosing the colour is half the puzzle.</source>
      <translation>Scegliere il colore è metà del rompicapo.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Clover</source>
      <translation>Trifoglio</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Tricolour</source>
      <translation>Tricolore</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Rainbow</source>
      <translation>Arcobaleno</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bullseye</source>
      <translation>Centro</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bracelet</source>
      <translation>Bracciale</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Watermelon</source>
      <translation>Anguria</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Switchboard</source>
      <translation>Quadro elettrico</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Press the switches to put the lights out. Point at one to see which it reaches.</source>
      <translation>Spegni le luci con gli interruttori. Puntane uno per vedere quali raggiunge.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A light with only one switch is the place to start.</source>
      <translation>Conviene partire da una luce con un solo interruttore.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Fuse box</source>
      <translation>Fusibili</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Corridor</source>
      <translation>Corridoio</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch reaches one light further than the one before.</source>
      <translation>Ogni interruttore arriva una luce più in là del precedente.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Tartan</source>
      <translation>Tartan</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A to D flip the rows, and E to H the columns.</source>
      <translation>Da A a D si invertono le righe, da E a H le colonne.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Stencils</source>
      <translation>Stampini</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a figure. Try it, and undo: that costs nothing.</source>
      <translation>Ogni interruttore inverte una figura. Prova e annulla: non costa nulla.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Three in a row</source>
      <translation>Tris</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a winning line: a row, a column or a diagonal.</source>
      <translation>Ogni interruttore inverte una linea vincente: riga, colonna o diagonale.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Courtyard</source>
      <translation>Cortile</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a 2×2 block. Only one of them reaches each corner.</source>
      <translation>Ogni interruttore inverte un blocco 2×2. A ogni angolo ne arriva uno solo.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Clockwork</source>
      <translation>Orologeria</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>These lights are wired together. Point at one to see what it moves, and put them all out.</source>
      <translation>Queste luci sono collegate. Puntane una per vedere cosa muove, e spegnile tutte.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Follow the wires to their source, and the machine stops.</source>
      <translation>Segui i fili fino all’origine e la macchina si ferma.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Cascade</source>
      <translation>Reazione a catena</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and all those to its right.</source>
      <translation>Ogni luce inverte se stessa e tutte quelle alla sua destra.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Spokes</source>
      <translation>Raggi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two across the ring.</source>
      <translation>Ogni luce inverte se stessa e le due di fronte.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Snail</source>
      <translation>Chiocciola</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the next two on a clockwise spiral.</source>
      <translation>Ogni luce inverte se stessa e le due seguenti su una spirale in senso orario.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Orrery</source>
      <translation>Planetario</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>The sun moves all. A planet moves itself and the next, clockwise.</source>
      <translation>Il sole muove tutto. Un pianeta muove se stesso e il seguente, in senso orario.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Gears</source>
      <translation>Ingranaggi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light turns itself by one step, and the next light by two.</source>
      <translation>Ogni luce avanza di un passo e fa avanzare di due la seguente.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Waterfall</source>
      <translation>Cascata</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two below it.</source>
      <translation>Ogni luce inverte se stessa e le due sotto.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>The cube</source>
      <translation>Il cubo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>One cube, seen from two corners. A press reaches over every edge, and edges of one colour are the same edge.</source>
      <translation>Un cubo visto da due angoli. Una mossa supera ogni spigolo, e quelli di uguale colore sono lo stesso.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Six faces dark, and the road ends here. Good night.</source>
      <translation>Sei facce al buio, e la strada finisce qui. Buonanotte.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Over the top</source>
      <translation>Oltre la cima</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Horizon</source>
      <translation>Orizzonte</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Gift wrap</source>
      <translation>Pacco regalo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Sugar lump</source>
      <translation>Zolletta</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>On so small a cube, every light is at a corner.</source>
      <translation>Su un cubo così piccolo ogni luce è in un angolo.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Rivets</source>
      <translation>Rivetti</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Lighthouse</source>
      <translation>Faro</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Exponential Idle: arrow puzzle, easy</source>
      <translation>Exponential Idle: frecce, facile</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Enter the arrow or the number on each tile.</source>
      <translation>Inserisci la freccia o il numero di ogni tessera.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Exponential Idle: arrow puzzle, expert</source>
      <translation>Exponential Idle: frecce, esperto</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Enter the number on each tile, column by column from the left, and each column from the top.</source>
      <translation>Inserisci il numero di ogni tessera, colonna per colonna da sinistra, e ogni colonna dall’alto.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-hard.toml" />
      <source>Exponential Idle: arrow puzzle, hard</source>
      <translation>Exponential Idle: frecce, difficile</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-medium.toml" />
      <source>Exponential Idle: arrow puzzle, medium</source>
      <translation>Exponential Idle: frecce, medio</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Dungeons &amp; Dragons Online: Monastery of the Scorpion</source>
      <translation>Dungeons &amp; Dragons Online: Monastery of the Scorpion</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Mark the tiles that are missing, then enter which of the others are lit.</source>
      <translation>Segna le tessere mancanti, poi indica quali delle altre sono accese.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Enter which lights are lit, as you see them now.</source>
      <translation>Indica quali luci sono accese, come le vedi ora.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud, circle</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud, cerchio</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Enter which lights are lit, going round the circle.</source>
      <translation>Indica quali luci sono accese, seguendo il cerchio.</translation>
    </message>
    <message>
      <location filename="../../resources/games/deemo-candles.toml" />
      <source>Deemo II: candles</source>
      <translation>Deemo II: candele</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Genshin Impact: turning cubes</source>
      <translation>Genshin Impact: cubi rotanti</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Enter which way each cube faces, and which cubes turn when you strike each one.</source>
      <translation>Indica dove è rivolto ogni cubo e quali cubi ruotano quando colpisci ciascuno.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Genshin Impact: petal cubes</source>
      <translation>Genshin Impact: cubi con petali</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Enter how many petals are lit on each cube, in the order in which they stand.</source>
      <translation>Indica quanti petali sono accesi su ogni cubo, nell’ordine in cui si trovano.</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Gothic 1 Remake: lockpicking</source>
      <translation>Gothic 1 Remake: scasso</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Enter the hole that each plate's pin is in, and which pins move with each plate when its own pin goes up by one hole.</source>
      <translation>Indica in quale foro è il perno di ogni piastra, e quali perni si muovono con ogni piastra quando il suo avanza di un foro.</translation>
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
      <translation>Hypixel SkyBlock: terminale dello stesso colore</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Enter the colour of each tile.</source>
      <translation>Indica il colore di ogni tessera.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Pathfinder: Kingmaker: statues</source>
      <translation>Pathfinder: Kingmaker: statue</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Enter whether each of the six statues holds its sword up or down.</source>
      <translation>Indica se ognuna delle sei statue tiene la spada in su o in giù.</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-amascut.toml" />
      <source>Old School RuneScape: Tombs of Amascut</source>
      <translation>Old School RuneScape: Tombs of Amascut</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Old School RuneScape: light box</source>
      <translation>Old School RuneScape: scatola delle luci</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Enter which lights are lit, and which of them each of the switches A to H changes.</source>
      <translation>Indica quali luci sono accese e quali cambia ogni interruttore da A a H.</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Pilot Brothers: the refrigerator</source>
      <translation>Pilot Brothers: il frigorifero</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Enter whether each handle is open or closed.</source>
      <translation>Indica se ogni maniglia è aperta o chiusa.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-tiles.toml" />
      <source>RuneScape: Dungeoneering tiles</source>
      <translation>RuneScape: tessere di Dungeoneering</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Shooting Stars</source>
      <translation>Shooting Stars</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Enter where the stars are, and leave the other places as black holes.</source>
      <translation>Indica dove sono le stelle e lascia gli altri posti come buchi neri.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Sonic Frontiers: A Grave Mystery</source>
      <translation>Sonic Frontiers: A Grave Mystery</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Enter how many turns forward each tombstone stands from its goal, from 0 to 7.</source>
      <translation>Indica di quanti scatti ogni lapide è avanti rispetto al suo obiettivo, da 0 a 7.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Honkai: Star Rail: navigation compass</source>
      <translation>Honkai: Star Rail: bussola di navigazione</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Enter where each of the three rings points, from the inside out, and how far each control turns each ring.</source>
      <translation>Indica dove punta ognuno dei tre anelli, dall’interno all’esterno, e di quanto ogni comando ruota ogni anello.</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Link's Awakening: Color Dungeon</source>
      <translation>Link's Awakening: Color Dungeon</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Enter the colour of each statue.</source>
      <translation>Indica il colore di ogni statua.</translation>
    </message>
  </context>
</TS>
