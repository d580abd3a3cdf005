<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name>LightsOut</name>
    <message>
      <location filename="../../lightsout_qt/app/crash.py" />
      <source>Something went wrong. The details are in:</source>
      <translation>Qualcosa è andato storto. I dettagli sono in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/crash.py" />
      <source>Something went wrong, and no log could be written.</source>
      <translation>Qualcosa è andato storto e non è stato possibile scrivere il log.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>Board {number}</source>
      <translation>Griglia {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>Open a board</source>
      <translation>Apri una griglia</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>There are %n boards here. Which one?</source>
      <translation>
        <numerusform>Qui c’è %n griglia. Quale vuoi?</numerusform>
        <numerusform>Qui ci sono %n griglie. Quale vuoi?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>How to play</source>
      <translation>Come si gioca</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Commands</source>
      <translation>Comandi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>About Lights Out</source>
      <translation>Informazioni su Lights Out</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Lights Out</source>
      <translation>Lights Out</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Version {version}</source>
      <translation>Versione {version}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Play it, learn the method, and solve any board.</source>
      <translation>Gioca, impara il metodo e risolvi qualsiasi griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Free software under the MIT licence. Built with Qt {version} and PySide, which are under the LGPL.</source>
      <translation>Software libero con licenza MIT. Realizzato con Qt {version} e PySide, che hanno licenza LGPL.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Preferences</source>
      <translation>Preferenze</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Same as the system</source>
      <translation>Come il sistema</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Light</source>
      <translation>Chiaro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Dark</source>
      <translation>Scuro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Colours</source>
      <translation>Colori</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>High contrast</source>
      <translation>Contrasto elevato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Reduced motion</source>
      <translation>Animazioni ridotte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Sound</source>
      <translation>Suoni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Show a running clock</source>
      <translation>Mostra il cronometro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>There is nothing to paste. Copy a screenshot, a board or a puzzle code first.</source>
      <translation>Non c’è nulla da incollare. Copia prima uno screenshot, una griglia o il codice di un rompicapo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>That board could not be opened.</source>
      <translation>Impossibile aprire questa griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>Reading the board…</source>
      <translation>Lettura della griglia…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>That board is already solved, so there is nothing to play.</source>
      <translation>Questa griglia è già risolta: non c’è nulla da giocare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>Which symbol stands for a light that is on?</source>
      <translation>Quale simbolo indica una luce accesa?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>This is a web address, not a picture. Copy the image and paste it here.</source>
      <translation>Questo è un indirizzo web, non un’immagine. Copia l’immagine e incollala qui.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/main_window.py" />
      <source>Save and quit</source>
      <translation>Salva ed esci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/main_window.py" />
      <source>Quit without saving</source>
      <translation>Esci senza salvare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>Language</source>
      <translation>Lingua</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Gioco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Modifica</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Aiuto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/navigator.py" />
      <source>Copied to the clipboard.</source>
      <translation>Copiato negli appunti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/notice.py" />
      <source>Close</source>
      <translation>Chiudi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Play</source>
      <translation>Gioca</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Journey</source>
      <translation>Viaggio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Daily</source>
      <translation>Sfida</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Learn</source>
      <translation>Impara</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Solve</source>
      <translation>Risolvi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Bring a puzzle</source>
      <translation>Porta un rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/self_test.py" />
      <source>Hint</source>
      <translation>Indizio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file was damaged. Your scores and preferences were restored from its last good copy. The damaged file was copied to:</source>
      <translation>Il file delle impostazioni era danneggiato. Punteggi e preferenze sono stati ripristinati dall’ultima copia integra. Il file danneggiato è stato copiato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file was damaged, and there is no good copy to restore it from. Scores may be missing. The damaged file was copied to:</source>
      <translation>Il file delle impostazioni era danneggiato e non c’è una copia integra da cui ripristinarlo. Potrebbero mancare dei punteggi. Il file danneggiato è stato copiato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Part of the settings file could not be read. The rest is kept, and the old file was copied to:</source>
      <translation>Una parte del file delle impostazioni è illeggibile. Il resto è stato conservato e il vecchio file è stato copiato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>A saved game could not be read. Your scores are safe. Its file was moved to:</source>
      <translation>Impossibile leggere una partita salvata. I tuoi record sono al sicuro. Il suo file è stato spostato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>One of your puzzles could not be read. Its file was moved to:</source>
      <translation>Impossibile leggere un tuo rompicapo. Il suo file è stato spostato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file is from a newer version of Lights Out. What this version does not understand is left alone, and the file was copied to:</source>
      <translation>Il file delle impostazioni viene da una versione più recente di Lights Out. Ciò che questa versione non capisce resta intatto, e il file è stato copiato in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Your progress cannot be saved for now. The file may be read-only or locked, or the disk may be full. You can play on, and the game will keep trying to save to:</source>
      <translation>Per ora non è possibile salvare i progressi. Forse il file è di sola lettura o bloccato, o il disco è pieno. Puoi continuare a giocare: il gioco riproverà a salvare in:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Your latest wins and progress</source>
      <translation>Le tue ultime vittorie e i progressi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The game that you are playing</source>
      <translation>La partita in corso</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Changes to My puzzles</source>
      <translation>Le modifiche a «I miei rompicapo»</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Changes to your preferences</source>
      <translation>Le modifiche alle preferenze</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>If you quit now, you will lose what could not be saved:</source>
      <translation>Se esci ora, perderai ciò che non è stato possibile salvare:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>This file or its folder is read-only:</source>
      <translation>Questo file o la sua cartella è di sola lettura:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Another window or program has locked this file:</source>
      <translation>Un’altra finestra o un altro programma ha bloccato questo file:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>the disk may be full</source>
      <translation>forse il disco è pieno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>This file cannot be written ({reason}):</source>
      <translation>Impossibile scrivere questo file ({reason}):</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Open a game first.</source>
      <translation>Apri prima una partita.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>You have no unfinished game.</source>
      <translation>Non hai partite a metà.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Back to the game I left</source>
      <translation>Torna alla partita lasciata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Classic</source>
      <translation>Classico</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Daily puzzle</source>
      <translation>Sfida del giorno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Other games</source>
      <translation>Altri giochi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Solve my board</source>
      <translation>Risolvi la mia griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Lessons</source>
      <translation>Lezioni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Quit</source>
      <translation>Esci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Open a board…</source>
      <translation>Apri una griglia…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Paste a board</source>
      <translation>Incolla una griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>There is no board to copy here.</source>
      <translation>Qui non c’è una griglia da copiare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Copy puzzle code</source>
      <translation>Copia il codice del rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Copy board as text</source>
      <translation>Copia la griglia come testo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Solve it to start a streak.</source>
      <translation>Risolvila per iniziare una serie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Scores and statistics</source>
      <translation>Record e statistiche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_model.py" />
      <source>There is no solution from here. Undo some presses, or restart.</source>
      <translation>Da qui non c’è soluzione. Annulla qualche mossa o ricomincia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_model.py" />
      <source>No solution from here was found in time. Undo some presses, or restart.</source>
      <translation>Da qui non è stata trovata in tempo una soluzione. Annulla qualche mossa o ricomincia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_view.py" />
      <source>Board</source>
      <translation>Griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_view.py" />
      <source>The lights are hidden.</source>
      <translation>Le luci sono nascoste.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Card of last rows</source>
      <translation>Scheda delle ultime righe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Top row</source>
      <translation>Prima riga</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Last row</source>
      <translation>Ultima riga</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>This matches your last row.</source>
      <translation>Corrisponde alla tua ultima riga.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch turns it back by {steps}</source>
      <translation>l’interruttore scelto la fa arretrare di {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>marked</source>
      <translation>segnata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>in the pattern</source>
      <translation>nello schema</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch</source>
      <translation>l’interruttore scelto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>not wired yet</source>
      <translation>da collegare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>recorded</source>
      <translation>registrato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>assumed, not recorded</source>
      <translation>presunto, non registrato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>may have been copied wrongly</source>
      <translation>forse copiata male</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>at its limit</source>
      <translation>a fine corsa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>hint: press this one</source>
      <translation>indizio: premi questa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>cannot be pressed</source>
      <translation>non si può premere</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>pin right</source>
      <translation>perno a destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>pin left</source>
      <translation>perno a sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>press forward</source>
      <translation>premi in avanti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>press in reverse</source>
      <translation>premi all’indietro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring</source>
      <translation>cerchio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, press twice</source>
      <translation>cerchio, premi due volte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, press %n times</source>
      <translation>
        <numerusform>cerchio, premi %n volta</numerusform>
        <numerusform>cerchio, premi %n volte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, pressed %n times</source>
      <translation>
        <numerusform>cerchio, premuta %n volta</numerusform>
        <numerusform>cerchio, premuta %n volte</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond</source>
      <translation>rombo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond, counts twice</source>
      <translation>rombo, conta due volte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond, counts %n times</source>
      <translation>
        <numerusform>rombo, conta %n volta</numerusform>
        <numerusform>rombo, conta %n volte</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>changed by the chosen switch</source>
      <translation>cambiata dall’interruttore scelto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch turns it forward by {steps}</source>
      <translation>l’interruttore scelto la fa avanzare di {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>gap, press to put a light here</source>
      <translation>vuoto, premi per metterci una luce</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>{cell} by {steps}</source>
      <translation>{cell} di {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>changes {cells}</source>
      <translation>cambia {cells}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Top face</source>
      <translation>Faccia superiore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Front face</source>
      <translation>Faccia anteriore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Right face</source>
      <translation>Faccia destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Back face</source>
      <translation>Faccia posteriore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Left face</source>
      <translation>Faccia sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Bottom face</source>
      <translation>Faccia inferiore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal: all the same</source>
      <translation>Meta: tutte uguali</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal, row by row: {rows}</source>
      <translation>Meta, riga per riga: {rows}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal</source>
      <translation>Meta</translation>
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
      <location filename="../../lightsout_qt/core/editor/wiring.py" />
      <source>A pin can move only one hole at a time.</source>
      <translation>Un perno si sposta solo di un foro alla volta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The goal</source>
      <translation>La meta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The single line was read as a board of {rows}×{columns}. Put / after each row to choose another shape.</source>
      <translation>L’unica linea è stata letta come griglia {rows}×{columns}. Metti / dopo ogni riga per scegliere un’altra forma.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write the lights of a row or a circle on one line, in order.</source>
      <translation>Scrivi le luci di una fila o di un anello su una sola linea, in ordine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write a cube unfolded: the rows of the top face, then those of the left, front, right and back faces side by side, then the bottom. The top and bottom go in line with the front.</source>
      <translation>Scrivi il cubo aperto sul piano: le righe della faccia superiore, poi quelle delle facce sinistra, anteriore, destra e posteriore affiancate, infine l’inferiore. Superiore e inferiore vanno allineate all’anteriore.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The “press” lines were used, so “shape”, “wrap” and “self” were ignored.</source>
      <translation>Sono state usate le linee «press», quindi «shape», «wrap» e «self» sono stati ignorati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>“press {name}” names light {lamp}, but the lights are numbered 1 to {most}.</source>
      <translation>«press {name}» cita la luce {lamp}, ma le luci sono numerate da 1 a {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>It must be written like the board, with a state for each light ({count} in all).</source>
      <translation>Va scritta come la griglia, con uno stato per ogni luce ({count} in tutto).</translation>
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
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>“{text}” is not a size.</source>
      <translation>«{text}» non è una dimensione.</translation>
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
      <source>The board is empty. Write 0 for each light that is off.</source>
      <translation>La griglia è vuota. Scrivi 0 per ogni luce spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is larger than the largest board, {most}×{most}.</source>
      <translation>Supera la griglia più grande, {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This text is too long for the largest board, {most}×{most}. If it has many boards, give fewer at a time.</source>
      <translation>Questo testo è troppo lungo per la griglia più grande, {most}×{most}. Se contiene molte griglie, indicane meno alla volta.</translation>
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
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>The size is given as {given}, but the board is {found}.</source>
      <translation>La dimensione indicata è {given}, ma la griglia è {found}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} is not a row. If it separates two boards, put an empty line before it.</source>
      <translation>La linea {line} non è una riga. Se separa due griglie, falla precedere da una linea vuota.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Empty lines between the rows were skipped.</source>
      <translation>Le linee vuote tra le righe sono state ignorate.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>One board</source>
      <translation>Una griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Several boards</source>
      <translation>Più griglie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>There is an empty line between the rows. Is this one board?</source>
      <translation>C’è una linea vuota tra le righe. È una sola griglia?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} was read as a count of boards.</source>
      <translation>La linea {line} è stata letta come numero di griglie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} was read as the size.</source>
      <translation>La linea {line} è stata letta come dimensione.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Each line was read as a row. If each is a board, put / after each of its rows.</source>
      <translation>Ogni linea è stata letta come una riga. Se ognuna è una griglia, metti / dopo ciascuna delle sue righe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>A light has 2 to 9 states, not {states}.</source>
      <translation>Una luce ha da 2 a 9 stati, non {states}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{text}” is not the number of a light.</source>
      <translation>«{text}» non è il numero di una luce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” must give each switch a name, as in “press A”.</source>
      <translation>«{key}» deve dare un nome a ogni interruttore, come in «press A».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is not a key. The keys are {keys}.</source>
      <translation>«{key}» non è una chiave. Le chiavi sono {keys}.</translation>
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
      <location filename="../../lightsout_qt/core/formats/labels.py" />
      <source>“{second}” follows “{first}”, so a row is missing or out of place.</source>
      <translation>«{second}» viene dopo «{first}», quindi una riga manca o è fuori posto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A board needs at least one light.</source>
      <translation>Una griglia deve avere almeno una luce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” was read as a gap.</source>
      <translation>«{symbol}» è stato letto come un vuoto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Is “{symbol}” at row {row}, column {column} a gap, or a light that is off?</source>
      <translation>«{symbol}» alla riga {row}, colonna {column} è un vuoto o una luce spenta?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty. Is it a gap, or a light that is off?</source>
      <translation>Alla riga {row}, colonna {column} non c’è nulla. È un vuoto o una luce spenta?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A gap</source>
      <translation>Un vuoto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A light that is off</source>
      <translation>Una luce spenta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend does not say what “{symbol}” stands for.</source>
      <translation>La legenda non dice che cosa significa «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend was read as {legend}.</source>
      <translation>La legenda è stata letta come {legend}.</translation>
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
      <source>In which order does a light go through {symbols}? Start with the one that counts as off, or write the states as digits.</source>
      <translation>In che ordine una luce passa per {symbols}? Inizia da quello che vale spenta, o scrivi gli stati in cifre.</translation>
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
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>The list that begins in line {line} is not closed, so part of it may be missing.</source>
      <translation>L’elenco che inizia alla linea {line} non è chiuso, quindi potrebbe mancarne una parte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>The text in brackets is neither JSON nor a Python literal.</source>
      <translation>Il testo tra parentesi non è né JSON né un letterale Python.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>This lists positions. Write a state for each light instead.</source>
      <translation>Questo è un elenco di posizioni. Scrivi invece uno stato per ogni luce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>It is unclear whether “{first}” or “{second}” means on. Say which symbol does.</source>
      <translation>Non è chiaro se la luce accesa sia «{first}» o «{second}». Indica il simbolo giusto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on, and blanks as off.</source>
      <translation>«{lit}» è stato letto come luce accesa, gli spazi come spente.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on, and “{off}” as off.</source>
      <translation>«{lit}» è stato letto come luce accesa, «{off}» come spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.</source>
      <translation>La griglia non contiene «{symbol}». I suoi simboli sono «{first}» e «{second}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>Every light is “{symbol}”, and it is unclear whether that means on. Say which symbol does.</source>
      <translation>Ogni luce è «{symbol}» e non è chiaro se significhi accesa. Indica il simbolo della luce accesa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{off}” was read as off.</source>
      <translation>«{off}» è stato letto come luce spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on.</source>
      <translation>«{lit}» è stato letto come luce accesa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{symbol}” is on</source>
      <translation>«{symbol}» è accesa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{symbol}” is off</source>
      <translation>«{symbol}» è spenta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Borders were skipped.</source>
      <translation>I bordi sono stati ignorati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Is line {line}, “{text}”, a title or a row?</source>
      <translation>La linea {line}, «{text}», è un titolo o una riga?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A title</source>
      <translation>Un titolo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A row</source>
      <translation>Una riga</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Line {line} has text among its lights: “{text}”.</source>
      <translation>La linea {line} contiene testo tra le luci: «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It must be “off”, “on”, “equal”, or a state for each light, not “{text}”.</source>
      <translation>Deve essere «off», «on», «equal» o uno stato per ogni luce, non «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Line {line}</source>
      <translation>Linea {line}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>These lights follow neither “lamps:” nor “goal:”.</source>
      <translation>Queste luci non seguono né «lamps:» né «goal:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear which board line {line} is about. Start each board with “lamps:”.</source>
      <translation>Non è chiaro a quale griglia si riferisca la linea {line}. Inizia ogni griglia con «lamps:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear where the puzzle of line {line} begins. Give each puzzle its own keys, and put a line --- between them.</source>
      <translation>Non è chiaro dove inizi il rompicapo della linea {line}. Dai a ciascuno le sue chiavi e separali con una linea ---.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/reader.py" />
      <source>This text cannot be read, and it may give a rule: {text}. Write rules with keys, such as “goal: on”. Skip it?</source>
      <translation>Questo testo è illeggibile e forse indica una regola: {text}. Scrivi le regole con le chiavi, come «goal: on». Ignorarlo?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/reader.py" />
      <source>Skip it</source>
      <translation>Ignoralo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The labels of rows or columns were skipped.</source>
      <translation>Le etichette di righe o colonne sono state ignorate.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The rows have blank spaces in them. Write _ for each gap.</source>
      <translation>Le righe contengono spazi. Scrivi _ per ogni vuoto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>A board on each line</source>
      <translation>Una griglia per linea</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Boards side by side</source>
      <translation>Griglie affiancate</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The lights come in groups. Is this one board?</source>
      <translation>Le luci sono a gruppi. È una sola griglia?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Blanks around the board were skipped.</source>
      <translation>Gli spazi intorno alla griglia sono stati ignorati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Lights that are off</source>
      <translation>Luci spente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Only spacing</source>
      <translation>Solo spaziatura</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>All the empty rows are only spacing</source>
      <translation>Tutte le righe vuote sono solo spaziatura</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Line {line} is an empty row. Is it lights that are off, or only spacing?</source>
      <translation>La linea {line} è una riga vuota. Sono luci spente o è solo spaziatura?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The last column is empty. Is it lights that are off, or only spacing?</source>
      <translation>L’ultima colonna è vuota. Sono luci spente o è solo spaziatura?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Row {row} is {length} wide, but the other rows are {width} wide.</source>
      <translation>La riga {row} è larga {length}, ma le altre sono larghe {width}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Spaces cannot stand for lights. Write a dot for each light that is off.</source>
      <translation>Gli spazi non valgono come luci. Scrivi un punto per ogni luce spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The rows do not line up. Write _ for each gap. For a circle, write “layout: ring” and then “lamps:” with the lights in order. For hexagons, write “layout: hex”.</source>
      <translation>Le righe non sono allineate. Scrivi _ per ogni vuoto. Per un anello scrivi «layout: ring» e poi «lamps:» con le luci in ordine. Per gli esagoni scrivi «layout: hex».</translation>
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
      <source>A circle of {count}</source>
      <translation>Un anello da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A row of {count}</source>
      <translation>Una fila da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You get one try. Win in the fewest presses to go up a rung.</source>
      <translation>Hai un solo tentativo. Vinci con le mosse minime per salire di un piolo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Win in the minimum to go up. Undo, Restart or help sends you down.</source>
      <translation>Vinci con il minimo per salire. Con Annulla, Ricomincia o un aiuto scendi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>This board no longer changes your rung.</source>
      <translation>Questa griglia non cambia più il tuo piolo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You missed the minimum.</source>
      <translation>Hai mancato il minimo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You used Undo.</source>
      <translation>Hai usato Annulla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You restarted.</source>
      <translation>Hai ricominciato.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You had help.</source>
      <translation>Hai avuto un aiuto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You gave up.</source>
      <translation>Hai rinunciato.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Climb</source>
      <translation>Scalata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Rung</source>
      <translation>Piolo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Solved!</source>
      <translation>Risolto!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>This is your highest rung yet.</source>
      <translation>È il tuo piolo più alto finora.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Up to rung {rung}!</source>
      <translation>Sali al piolo {rung}!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Give up</source>
      <translation>Rinuncia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Next puzzle</source>
      <translation>Prossimo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Back to rung {rung}.</source>
      <translation>Torni al piolo {rung}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Rung: {rung}</source>
      <translation>Piolo: {rung}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Highest rung: {rung}</source>
      <translation>Piolo più alto: {rung}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Highest</source>
      <translation>Record</translation>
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
      <source>Help costs a star, and you cannot win it back on this puzzle. Do you still want help?</source>
      <translation>L’aiuto costa una stella, che in questo rompicapo non potrai riconquistare. Lo vuoi lo stesso?</translation>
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
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Still to come</source>
      <translation>In arrivo</translation>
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
      <source>You have begun another try</source>
      <translation>Hai iniziato un altro tentativo</translation>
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
      <source>Play the puzzle of {day}</source>
      <translation>Gioca la sfida: {day}</translation>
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
      <source>Best, with help</source>
      <translation>Record, con aiuto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, in {time}</source>
      <translation>Record, in {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>{presses} with help</source>
      <translation>{presses} con aiuto</translation>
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
      <source>The next board takes two presses.</source>
      <translation>La prossima griglia richiede due mosse.</translation>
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
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>All puzzles</source>
      <translation>Vedi tutti</translation>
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
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Your first win without help on {level}.</source>
      <translation>La tua prima vittoria senza aiuto al livello {level}.</translation>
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
      <source>Finished for you</source>
      <translation>Finito per te</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Perfect game!</source>
      <translation>Partita perfetta!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved with help</source>
      <translation>Risolto con aiuto</translation>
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
      <source>Your first win without help.</source>
      <translation>La tua prima vittoria senza aiuto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses}</source>
      <translation>{presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses} in {time}</source>
      <translation>{presses} in {time}</translation>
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
      <source>Back to Solve</source>
      <translation>Torna a Risolvi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Solve ever harder boards for three minutes.</source>
      <translation>Risolvi griglie sempre più difficili per tre minuti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Each scores a point. A perfect game adds {count} seconds.</source>
      <translation>Ognuna vale un punto. Una partita perfetta aggiunge {count} secondi.</translation>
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
      <source>A new best! Your old best was {count}.</source>
      <translation>Nuovo record! Il precedente era {count}.</translation>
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
      <location filename="../../lightsout_qt/core/picture/reader.py" />
      <source>The corners must go clockwise round a part of the picture.</source>
      <translation>Gli angoli devono racchiudere in senso orario una parte dell’immagine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/renumbering.py" />
      <source>You named more lit colours than the picture shows.</source>
      <translation>Hai indicato più colori accesi di quanti ne mostri l’immagine.</translation>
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
      <source>sword</source>
      <translation>spada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>bow</source>
      <translation>arco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>mage</source>
      <translation>mago</translation>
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
      <source>A board must give one of the game's states for every light.</source>
      <translation>Una griglia deve dare a ogni luce uno degli stati del gioco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>This light cannot be pressed.</source>
      <translation>Questa luce non si può premere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>In this puzzle a press cannot be made in reverse.</source>
      <translation>In questo rompicapo non si può premere all’indietro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>Only a light that is on can be pressed.</source>
      <translation>Si possono premere solo le luci accese.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>That press would take something past its limit.</source>
      <translation>Questa mossa porterebbe qualcosa oltre il fine corsa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>The board is {found}, but the rules are for {wanted}.</source>
      <translation>La griglia è {found}, ma le regole sono per {wanted}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>The board does not have its lights where the rules have them.</source>
      <translation>Le luci della griglia non sono dove le prevedono le regole.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>This game has no gap there.</source>
      <translation>Questo gioco non ha un vuoto in quel punto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A gap must be a place on the board.</source>
      <translation>Un vuoto deve trovarsi sulla griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A row or a circle is one line of 1 to {most} lights.</source>
      <translation>Una fila o un anello è una sola linea con da 1 a {most} luci.</translation>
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
      <source>Row {row} of the hexagons must be shifted by half a hexagon from the row above.</source>
      <translation>La riga {row} degli esagoni deve essere sfalsata di mezzo esagono rispetto a quella sopra.</translation>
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
      <source>Row {row}, light {number}</source>
      <translation>Riga {row}, luce {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Light {number}</source>
      <translation>Luce {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Place {number}</source>
      <translation>Posto {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Column {column}, light {number}</source>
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
      <location filename="../../lightsout_qt/core/puzzle/matrix.py" />
      <source>The press matrix must list lights of the board for every press.</source>
      <translation>La matrice delle mosse deve elencare luci della griglia per ogni mossa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The goal must give one of the game's states for every light.</source>
      <translation>La meta deve dare a ogni luce uno degli stati del gioco.</translation>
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
      <source>At most {most} lights and switches can be pressed.</source>
      <translation>Si possono premere al massimo {most} tra luci e interruttori.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The presses of a wiring may list at most {most} lights in all.</source>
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
      <translation>{change}, e la meta è accenderle tutte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press can also be made in reverse</source>
      <translation>Si può premere anche all’indietro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>After its last state, a light goes back to its first</source>
      <translation>Dopo l’ultimo stato, una luce torna al primo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A light that is off can be pressed too</source>
      <translation>Si può premere anche una luce spenta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All on is the goal</source>
      <translation>La meta è accenderle tutte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All off is the goal</source>
      <translation>La meta è spegnerle tutte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All the same is the goal</source>
      <translation>La meta è renderle tutte uguali</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form one row</source>
      <translation>Le luci formano una fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form a circle</source>
      <translation>Le luci formano un anello</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form a square</source>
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
      <source>A press changes the four lights beside it</source>
      <translation>Una mossa cambia le quattro luci accanto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes all eight lights around it</source>
      <translation>Una mossa cambia le otto luci intorno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes its whole row and column</source>
      <translation>Una mossa cambia tutta la riga e la colonna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lights at its corners</source>
      <translation>Una mossa cambia le quattro luci in diagonale</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed light does not change</source>
      <translation>La luce premuta non cambia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed light changes too</source>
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
      <source>Every light that it changes will match the goal.</source>
      <translation>Ogni luce che cambia sarà come nella meta.</translation>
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
      <source>Pressing twice changes nothing</source>
      <translation>Premere due volte non cambia nulla</translation>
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
      <source>Seven cases, and what to press</source>
      <translation>Sette casi, e cosa premere</translation>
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
      <source>Solve it, then drop wasted presses</source>
      <translation>Risolvi, poi togli le mosse inutili</translation>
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
      <source>A press can also switch lights on. Press the rings and watch the middle.</source>
      <translation>Una mossa può anche accendere le luci. Premi i cerchi e guarda il centro.</translation>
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
      <source>Remember those three. Next you will press them in the opposite order.</source>
      <translation>Ricorda queste tre. Ora le premerai nell’ordine opposto.</translation>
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
      <source>This is light chasing. A cleared row stays off.</source>
      <translation>Questa è la caccia alle luci. Una riga spenta resta spenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now try without the ring. Press under each light that is on in the outlined row.</source>
      <translation>Ora senza cerchio. Premi sotto ogni luce accesa della riga nel riquadro.</translation>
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
      <source>Some sets of presses cancel out completely. Every light is off. Press all twelve rings, and see what is left.</source>
      <translation>Certi gruppi di mosse si annullano del tutto. Ogni luce è spenta. Premi i dodici cerchi e guarda cosa resta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Nothing changed. Such a set is called a quiet pattern. Add it to any solution, and you still win.</source>
      <translation>Non è cambiato nulla. Un gruppo così si chiama schema neutro. Aggiungilo a una soluzione e vinci lo stesso.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press that is in both a solution and a pattern is a repeat, so it cancels out. These ten marks are a solution. Lay each pattern over them.</source>
      <translation>Una mossa presente sia nella soluzione sia nello schema è ripetuta, quindi si annulla. Questi dieci segni sono una soluzione. Sovrapponi ogni schema.</translation>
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
      <source>Solve this board with only the card. Take as many presses as you need.</source>
      <translation>Risolvi questa griglia solo con la scheda. Usa tutte le mosse che servono.</translation>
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
      <source>You have seen all four solutions. Presses in the shortest: {count}.</source>
      <translation>Hai visto tutte e quattro le soluzioni. Mosse della più breve: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You reached the minimum: {count}. In a game, open Notes before you chase. After the win, restart and lay the patterns over your marks.</source>
      <translation>Hai raggiunto il minimo: {count}. In partita apri Note prima della caccia. Dopo la vittoria ricomincia e sovrapponi gli schemi ai tuoi segni.</translation>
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
      <source>Not quite. Choose Restart to have another go.</source>
      <translation>Non proprio. Scegli Ricomincia per riprovare.</translation>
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
      <source>Inside the frames, the pattern erased {dropped} and added {added}. The marks still win.</source>
      <translation>Nei riquadri lo schema ha cambiato i segni: {dropped} in meno, {added} in più. I segni vincono ancora.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>«{name}» è una cartella, non un file.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” is a device, not a file.</source>
      <translation>«{name}» è un dispositivo, non un file.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>You do not have permission to read “{name}”.</source>
      <translation>Non hai il permesso di leggere «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” could not be read: {reason}</source>
      <translation>Impossibile leggere «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>There is no standard input to read.</source>
      <translation>Non c’è uno standard input da leggere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>There is no file named “{name}”.</source>
      <translation>Non esiste un file di nome «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>A board in a picture has 1 to {most} lights along each side.</source>
      <translation>Una griglia in un’immagine ha da 1 a {most} luci per lato.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
      <translation>Questa non è un’immagine PNG, JPEG, WebP, GIF o BMP.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>The picture has more than {most} megapixels.</source>
      <translation>L’immagine supera {most} megapixel.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>A picture must be an array of uint8, in grey, RGB or RGBA.</source>
      <translation>Un’immagine deve essere un array di uint8, in grigio, RGB o RGBA.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>“{name}” is not a colour such as red, dark or #ffcc00.</source>
      <translation>«{name}» non è un colore come red, dark o #ffcc00.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>The picture is damaged or incomplete.</source>
      <translation>L’immagine è danneggiata o incompleta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>Continue</source>
      <translation>Continua</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>Start the first lesson</source>
      <translation>Inizia la prima lezione</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>finished</source>
      <translation>completata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Restart</source>
      <translation>Ricomincia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>There is nothing more to show.</source>
      <translation>Non c’è altro da mostrare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Next lesson</source>
      <translation>Prossima lezione</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Another board</source>
      <translation>Altra griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Step {step} of {steps}</source>
      <translation>Passo {step} di {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Quiet pattern {number}</source>
      <translation>Schema neutro {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Your own marks</source>
      <translation>I tuoi segni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Marks: {count}</source>
      <translation>Segni: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Yours</source>
      <translation>Tuoi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/chooser_screen.py" />
      <source>Press a light to try the rules.</source>
      <translation>Premi una luce per provare le regole.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/chooser_screen.py" />
      <source>These rules make no puzzle, since the board stays solved whatever you press.</source>
      <translation>Queste regole non fanno un rompicapo: la griglia resta risolta qualunque cosa tu prema.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Coach</source>
      <translation>Tutor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Show solution</source>
      <translation>Mostra soluzione</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>There are no notes in this game.</source>
      <translation>In questo gioco non ci sono note.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Notes</source>
      <translation>Note</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Nothing has been pressed yet.</source>
      <translation>Non hai ancora premuto nulla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Restart and mark my presses</source>
      <translation>Ricomincia e segna le mie mosse</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>{help} (costs a rung)</source>
      <translation>{help} (costa un piolo)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>{help} (costs a star)</source>
      <translation>{help} (costa una stella)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>This game is over.</source>
      <translation>Questa partita è finita.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>There is no help in this game.</source>
      <translation>In questo gioco non ci sono aiuti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Light chasing needs a full, flat grid with two states and the plus shape.</source>
      <translation>La caccia alle luci richiede una griglia piana e completa, con due stati e la forma a croce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/controls.py" />
      <source>More help</source>
      <translation>Altri aiuti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/controls.py" />
      <source>Last rows</source>
      <translation>Ultime righe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Custom</source>
      <translation>Su misura</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Your own size and rules.</source>
      <translation>Dimensioni e regole a tua scelta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Games</source>
      <translation>Giochi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/heading.py" />
      <source>Choose another game</source>
      <translation>Scegli un altro gioco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/heading.py" />
      <source>Game: {name}</source>
      <translation>Gioco: {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n lights are on.</source>
      <translation>
        <numerusform>C’è %n luce accesa.</numerusform>
        <numerusform>Ci sono %n luci accese.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Pressed {cell}.</source>
      <translation>Hai premuto {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Paused. Come back to this window to go on.</source>
      <translation>In pausa. Torna a questa finestra per continuare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Undo brings back the game that you left.</source>
      <translation>Annulla ti riporta alla partita lasciata.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>That took a wrong turn. Restart, and try another light.</source>
      <translation>Strada sbagliata. Ricomincia e prova un’altra luce.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>This board can be done in %n presses. Restart is free.</source>
      <translation>
        <numerusform>Per questa griglia basta %n mossa. Ricominciare è gratis.</numerusform>
        <numerusform>Per questa griglia bastano %n mosse. Ricominciare è gratis.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Press the top row as in the framed picture, then chase down again.</source>
      <translation>Premi la prima riga come nella figura nel riquadro, poi ripeti la caccia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Only the last row is left. A small card shows what to press next.</source>
      <translation>Resta solo l’ultima riga. Una piccola scheda mostra cosa premere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Let’s go on from here.</source>
      <translation>Ripartiamo da qui.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stop</source>
      <translation>Ferma</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n presses to go, in any order.</source>
      <translation>
        <numerusform>Manca %n mossa.</numerusform>
        <numerusform>Mancano %n mosse, in qualsiasi ordine.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Play it out</source>
      <translation>Gioca per me</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Try {cell}.</source>
      <translation>Prova {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Presses to go: {count}, or {minimum} if you restart.</source>
      <translation>Mosse mancanti: {count}, o {minimum} se ricominci.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free.</source>
      <translation>In difficoltà? Ricominciare è gratis.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free, or the coach can guide you.</source>
      <translation>In difficoltà? Ricominciare è gratis, o può guidarti il tutor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free. The coach costs a star.</source>
      <translation>In difficoltà? Ricominciare è gratis. Il tutor costa una stella.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n presses to go.</source>
      <translation>
        <numerusform>Manca %n mossa.</numerusform>
        <numerusform>Mancano %n mosse.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>At most %n presses to go.</source>
      <translation>
        <numerusform>Manca al più %n mossa.</numerusform>
        <numerusform>Mancano al più %n mosse.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>A press or a right click marks a light, or erases its mark.</source>
      <translation>Una mossa o un clic destro segna una luce o ne toglie il segno.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>Press the marked lights, in any order.</source>
      <translation>Premi le luci segnate, in qualsiasi ordine.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>%n marks solve it. Try each quiet pattern to get down to {minimum}.</source>
      <translation>
        <numerusform>Basta %n segno. Prova ogni schema neutro per scendere a {minimum}.</numerusform>
        <numerusform>Bastano %n segni. Prova ogni schema neutro per scendere a {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes_panel.py" />
      <source>Erase</source>
      <translation>Cancella</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Get help</source>
      <translation>Chiedi aiuto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Cancel</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Looking for a shortest solution…</source>
      <translation>Cerco una soluzione minima…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Start</source>
      <translation>Inizia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Review</source>
      <translation>Analisi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Win in {minimum}</source>
      <translation>Vinci in {minimum}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_panel.py" />
      <source>Boards to review</source>
      <translation>Griglie da analizzare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_panel.py" />
      <source>The puzzles of this chapter</source>
      <translation>I rompicapo di questo capitolo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>No help</source>
      <translation>Senza aiuto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>Fewest presses</source>
      <translation>Mosse minime</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>{star}: star earned</source>
      <translation>{star}: stella ottenuta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>{star}: no star</source>
      <translation>{star}: nessuna stella</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>Board {number}. Presses: {presses}. Minimum: {minimum}.</source>
      <translation>Griglia {number}. Mosse: {presses}. Minimo: {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/rule_card.py" />
      <source>A press flips a light and its neighbours. Switch them all off to win.</source>
      <translation>Una mossa inverte una luce e le vicine. Spegnile tutte per vincere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>That day is not solved yet.</source>
      <translation>Quel giorno non è ancora risolto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Today</source>
      <translation>Oggi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Previous month</source>
      <translation>Mese precedente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Next month</source>
      <translation>Mese successivo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>{day}: {presses}</source>
      <translation>{day}: {presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/day_card.py" />
      <source>Today, {day}</source>
      <translation>Oggi, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/journey_screen.py" />
      <source>Start: puzzle {number}</source>
      <translation>Inizia: rompicapo {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/journey_screen.py" />
      <source>Continue: puzzle {number}</source>
      <translation>Continua: rompicapo {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Level</source>
      <translation>Livello</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Won</source>
      <translation>Vinte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect</source>
      <translation>Perfette</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Game</source>
      <translation>Gioco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>The bars show the extra presses in your recent wins. A star is a perfect game, and a hollow bar is a win with help.</source>
      <translation>Le barre mostrano le mosse in più delle ultime vittorie. Una stella è una partita perfetta, una barra vuota una vittoria con aiuto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect: {count}</source>
      <translation>Perfette: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect run</source>
      <translation>Perfette di fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect run: {count}</source>
      <translation>Perfette di fila: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Longest run</source>
      <translation>Serie migliore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Longest run: {count}</source>
      <translation>Serie migliore: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>On average</source>
      <translation>In media</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Extra presses, on average: {count}</source>
      <translation>Mosse in più, in media: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/month.py" />
      <source>{month} {year}</source>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/month.py" />
      <source>dddd, d MMMM yyyy</source>
      <translation>dddd d MMMM yyyy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/recent_games.py" />
      <source>Extra presses, oldest game first: {list}</source>
      <translation>Mosse in più, dalla partita più vecchia: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/recent_games.py" />
      <source>No wins yet</source>
      <translation>Nessuna vittoria</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/scores_screen.py" />
      <source>Erase…</source>
      <translation>Cancella…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/scores_screen.py" />
      <source>Erase your best scores, times and statistics for every level of every game? Other modes, lessons and half-played games are kept.</source>
      <translation>Cancellare record, tempi e statistiche di ogni livello di ogni gioco? Le altre modalità, le lezioni e le partite a metà restano.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Going through your game…</source>
      <translation>Analizzo la tua partita…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Previous</source>
      <translation>Indietro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Next</source>
      <translation>Avanti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Your game</source>
      <translation>La tua partita</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>If you restart, your win counts as “with help”.</source>
      <translation>Se ricominci, la vittoria conta come «con aiuto».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Seeing a solution costs a star if you restart.</source>
      <translation>Vedere una soluzione costa una stella se ricominci.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Press {step}: {cell}.</source>
      <translation>Mossa {step}: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Pressing a light again only undoes the earlier press.</source>
      <translation>Ripremere una luce annulla solo la mossa di prima.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses on the rings cancelled out.</source>
      <translation>
        <numerusform>%n mossa sui cerchi si è annullata.</numerusform>
        <numerusform>%n mosse sui cerchi si sono annullate.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Uno schema neutro fa risparmiare %n mossa.</numerusform>
        <numerusform>Uno schema neutro fa risparmiare %n mosse.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A shorter way saves %n presses.</source>
      <translation>
        <numerusform>Una via più breve fa risparmiare %n mossa.</numerusform>
        <numerusform>Una via più breve fa risparmiare %n mosse.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A shorter solution may exist.</source>
      <translation>Potrebbe esistere una soluzione più breve.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>You wasted no presses.</source>
      <translation>Non hai sprecato mosse.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses win, in any order.</source>
      <translation>
        <numerusform>Si vince con %n mossa.</numerusform>
        <numerusform>Si vince con %n mosse, in qualsiasi ordine.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses win, in this order.</source>
      <translation>
        <numerusform>Si vince con %n mossa.</numerusform>
        <numerusform>Si vince con %n mosse, in quest’ordine.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Your game differs from these by the quiet pattern in the frames.</source>
      <translation>La tua partita ne differisce per lo schema neutro nei riquadri.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Needed</source>
      <translation>Necessarie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Repeats</source>
      <translation>Ripetute</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Detour</source>
      <translation>Deviazione</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>{name}: {count}</source>
      <translation>{name}: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Drawn</source>
      <translation>Disegnata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Draw the goal</source>
      <translation>Disegna la meta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Layout</source>
      <translation>Forma</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>States</source>
      <translation>Stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>What a press flips</source>
      <translation>Cosa inverte una mossa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>More rules</source>
      <translation>Altre regole</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Rows</source>
      <translation>Righe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Switches</source>
      <translation>Interruttori</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>My own wiring</source>
      <translation>Collegamenti miei</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>A press changes: {what}</source>
      <translation>Una mossa cambia: {what}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Pressed light too</source>
      <translation>Anche la luce premuta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Edges wrap</source>
      <translation>Bordi uniti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Presses go both ways</source>
      <translation>Mosse nei due sensi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Stop at the ends</source>
      <translation>Fermi agli estremi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Press only lights that are on</source>
      <translation>Premi solo le luci accese</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Switches and lights</source>
      <translation>Interruttori e luci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Hex</source>
      <translation>Esagoni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Columns</source>
      <translation>Colonne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Lights</source>
      <translation>Luci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Side</source>
      <translation>Lato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Grid</source>
      <translation>Griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Hexagons in rows</source>
      <translation>Esagoni in righe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Hexagons in columns</source>
      <translation>Esagoni in colonne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Done</source>
      <translation>Fatto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>No board was found</source>
      <translation>Nessuna griglia trovata</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Where is the board?</source>
      <translation>Dov’è la griglia?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Drag a box round the board, or drag the corners. Then set the rows and columns.</source>
      <translation>Traccia un riquadro intorno alla griglia o trascina gli angoli. Poi imposta righe e colonne.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>The arrow keys move this corner. Hold Shift to move it further.</source>
      <translation>Le frecce spostano questo angolo. Tieni premuto Maiusc per spostarlo di più.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Top left corner</source>
      <translation>Angolo in alto a sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Top right corner</source>
      <translation>Angolo in alto a destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Bottom right corner</source>
      <translation>Angolo in basso a destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Bottom left corner</source>
      <translation>Angolo in basso a sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set up</source>
      <translation>Imposta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set lights</source>
      <translation>Luci</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Wire</source>
      <translation>Collega</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Follow</source>
      <translation>Segui</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Steps</source>
      <translation>Passi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Type a digit from {first} to {last}.</source>
      <translation>Digita una cifra da {first} a {last}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set pins</source>
      <translation>Perni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Some details of this board had to be guessed.</source>
      <translation>Alcuni dettagli di questa griglia sono stati ipotizzati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Read the notes</source>
      <translation>Vedi i dettagli</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/game_form.py" />
      <source>Size</source>
      <translation>Dimensioni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/game_form.py" />
      <source>Plates</source>
      <translation>Piastre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/link_table.py" />
      <source>Links</source>
      <translation>Legami</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/name_dialog.py" />
      <source>The puzzle’s name</source>
      <translation>Nome del rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or type the pins</source>
      <translation>Clicca o digita i perni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or type the lights</source>
      <translation>Clicca o digita le luci</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n lights were hard to read, and are flagged. Click a light to correct it.</source>
      <translation>
        <numerusform>%n luce era poco leggibile ed è segnalata. Clicca una luce per correggerla.</numerusform>
        <numerusform>%n luci erano poco leggibili e sono segnalate. Clicca una luce per correggerla.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The badges show how your picture was read. Click any that is wrong.</source>
      <translation>I bollini mostrano come è stata letta l’immagine. Clicca quelli sbagliati.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or drag to make this board match your game.</source>
      <translation>Clicca o trascina per rendere la griglia uguale al tuo gioco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>How does the board look when your game is won? Choose that goal.</source>
      <translation>Com’è la griglia quando il tuo gioco è vinto? Scegli quella meta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>A pattern</source>
      <translation>Uno schema</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Solvable in {count}</source>
      <translation>Risolvibile in {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Solvable in at most {count}</source>
      <translation>Risolvibile al più in {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Unsolvable</source>
      <translation>Irrisolvibile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>all {state}</source>
      <translation>ognuna {state}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>At most %n presses to go</source>
      <translation>
        <numerusform>Manca al più %n mossa</numerusform>
        <numerusform>Mancano al più %n mosse</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: %n lights</source>
      <translation>
        <numerusform>{cell}: %n luce</numerusform>
        <numerusform>{cell}: %n luci</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: %n pins</source>
      <translation>
        <numerusform>{cell}: %n perno</numerusform>
        <numerusform>{cell}: %n perni</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{wiring} (assumed)</source>
      <translation>{wiring} (presunto)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: does nothing</source>
      <translation>{cell}: non fa nulla</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n plates are not wired yet</source>
      <translation>
        <numerusform>%n piastra da collegare</numerusform>
        <numerusform>%n piastre da collegare</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n switches are not wired yet</source>
      <translation>
        <numerusform>%n interruttore da collegare</numerusform>
        <numerusform>%n interruttori da collegare</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>One of %n pins may have been copied wrongly</source>
      <translation>
        <numerusform>Forse %n perno è copiato male</numerusform>
        <numerusform>Forse uno di %n perni è copiato male</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>One of %n lights may have been copied wrongly</source>
      <translation>
        <numerusform>Forse %n luce è copiata male</numerusform>
        <numerusform>Forse una di %n luci è copiata male</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: pin left</source>
      <translation>{cell}: perno a sinistra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: pin right</source>
      <translation>{cell}: perno a destra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: back</source>
      <translation>{cell}: indietro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: forward</source>
      <translation>{cell}: avanti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}, twice</source>
      <translation>{cell}, due volte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}, %n times</source>
      <translation>
        <numerusform>{cell}, %n volta</numerusform>
        <numerusform>{cell}, %n volte</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Move the plate until its pin is in hole {number}.</source>
      <translation>Sposta la piastra finché il perno è nel foro {number}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>It could be solved if lights that are off could be pressed.</source>
      <translation>Sarebbe risolvibile se si potessero premere le luci spente.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Every way to the goal needs a press that is not allowed.</source>
      <translation>Ogni via verso la meta richiede una mossa non consentita.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The diamond marks a place that no press can bring to its goal.</source>
      <translation>Il rombo indica un punto che nessuna mossa può portare alla meta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The values marked with diamonds add up to {now}, but the goal needs {goal}. A press can only add or take away a multiple of {step}.</source>
      <translation>La somma dei valori con il rombo è {now}, ma la meta richiede {goal}. Una mossa può aggiungere o togliere solo un multiplo di {step}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>An odd number of the lights with diamonds are on. Every press flips an even number of them, so they can never be all on or all off.</source>
      <translation>È acceso un numero dispari di luci con il rombo. Ogni mossa ne inverte un numero pari, quindi non saranno mai tutte accese o tutte spente.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>An odd number of the lights with diamonds are on. Every press flips an even number of them, so at least one stays on.</source>
      <translation>È acceso un numero dispari di luci con il rombo. Ogni mossa ne inverte un numero pari, quindi almeno una resta accesa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Of the lights with diamonds, this board has {now} on, but the goal needs {goal}. Presses change that number only in twos.</source>
      <translation>Luci con il rombo accese: qui {now}, ma nella meta {goal}. Le mosse cambiano questo numero solo di due in due.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Corners…</source>
      <translation>Angoli…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Other board</source>
      <translation>Altra griglia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Read as {state}. Click to read it as {other}.</source>
      <translation>Letto come {state}. Fai clic per leggerlo come {other}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>If not, paste your screenshot again.</source>
      <translation>Se no, incolla di nuovo lo screenshot.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>A press should turn each colour into the next. Click a colour to move it earlier.</source>
      <translation>Una mossa deve cambiare ogni colore nel successivo. Clicca un colore per anticiparlo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Are the colours in order?</source>
      <translation>I colori sono in ordine?</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Are there %n states?</source>
      <translation>
        <numerusform>C’è %n stato?</numerusform>
        <numerusform>Ci sono %n stati?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The picture may not show every state. You can choose another number below it.</source>
      <translation>Forse l’immagine non mostra tutti gli stati. Sotto puoi scegliere un altro numero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Part of the board may be cut off. If so, take another screenshot.</source>
      <translation>Forse la griglia è tagliata. In tal caso fai un altro screenshot.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The picture shows several boards. For a different one, choose Other board.</source>
      <translation>L’immagine mostra più griglie. Per cambiare, scegli Altra griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The board was hard to make out. If it is wrong, set its corners.</source>
      <translation>La griglia si distingueva a fatica. Se è sbagliata, impostane gli angoli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Is this your board?</source>
      <translation>È la tua griglia?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/rules_bar.py" />
      <source>Which game?</source>
      <translation>Quale gioco?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Look</source>
      <translation>Aspetto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Arrows turn clockwise</source>
      <translation>Frecce in senso orario</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Gaps</source>
      <translation>Vuoti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Make gaps in the board, or fill them</source>
      <translation>Crea dei vuoti nella griglia o riempili</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Change the colour: {state}</source>
      <translation>Cambia il colore: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>On and off</source>
      <translation>Accesa e spenta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Numbers</source>
      <translation>Numeri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Arrows</source>
      <translation>Frecce</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Pins</source>
      <translation>Perni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>New puzzle</source>
      <translation>Nuovo rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Open the Follow tab first.</source>
      <translation>Apri prima la sezione Segui.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Next step</source>
      <translation>Prossimo passo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Previous step</source>
      <translation>Passo precedente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Rename…</source>
      <translation>Rinomina…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Change the rules</source>
      <translation>Cambia le regole</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Mark presses</source>
      <translation>Segna le mosse</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Stay on top</source>
      <translation>Sempre in primo piano</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Play this</source>
      <translation>Giocalo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Save the puzzle…</source>
      <translation>Salva il rompicapo…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>On this desktop, choose Always on top in the menu of the window’s title bar.</source>
      <translation>Su questo desktop scegli Sempre in primo piano dal menu della barra del titolo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Save the puzzle</source>
      <translation>Salva il rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Puzzle files</source>
      <translation>File di rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>All files</source>
      <translation>Tutti i file</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Saved as “{name}”.</source>
      <translation>Salvato come «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>“{name}” could not be saved: {reason}</source>
      <translation>Impossibile salvare «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Search for the game’s name</source>
      <translation>Cerca il nome del gioco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Use a screenshot…</source>
      <translation>Usa uno screenshot…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Set it up myself</source>
      <translation>Lo imposto io</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Known games</source>
      <translation>Giochi noti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>My puzzles</source>
      <translation>I miei rompicapo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>That game is not known yet. Use a screenshot, or set it up yourself.</source>
      <translation>Questo gioco non è ancora noto. Usa uno screenshot o impostalo tu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Press F2 to rename a puzzle, or Delete to remove it.</source>
      <translation>F2 rinomina un rompicapo, Canc lo elimina.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>You can also paste or drop a screenshot, a file or a board as text.</source>
      <translation>Puoi anche incollare o trascinare qui uno screenshot, un file o una griglia come testo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Which game is your puzzle from?</source>
      <translation>Da che gioco viene il rompicapo?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>None of your puzzles has that name.</source>
      <translation>Nessun tuo rompicapo ha questo nome.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Every puzzle that you enter is kept here.</source>
      <translation>Ogni rompicapo che inserisci resta qui.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Delete “{name}” for good?</source>
      <translation>Eliminare «{name}» per sempre?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Delete</source>
      <translation>Elimina</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/title_bar.py" />
      <source>More</source>
      <translation>Altro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Set the board as it is in your game now, or paste a screenshot.</source>
      <translation>Imposta la griglia com’è ora nel tuo gioco o incolla uno screenshot.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>It would not move</source>
      <translation>Non si muoveva</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Searching…</source>
      <translation>Ricerca…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Once the board matches your game, choose what happened.</source>
      <translation>Quando la griglia è uguale al tuo gioco, scegli cos’è successo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>No single mistake explains this board.</source>
      <translation>Nessun singolo errore spiega questa griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Just go on from here</source>
      <translation>Continua da qui</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>My game looks different</source>
      <translation>Il mio gioco è diverso</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>What happened</source>
      <translation>Cos’è successo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The game went back to its first position.</source>
      <translation>Il gioco è tornato alla posizione iniziale.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The colours come in another order.</source>
      <translation>I colori seguono un altro ordine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You missed “{step}”, or pressed it twice.</source>
      <translation>Hai saltato «{step}», o hai premuto due volte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You missed “{step}”.</source>
      <translation>Hai saltato «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” too few times.</source>
      <translation>Hai premuto «{step}» troppo poche volte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” too many times.</source>
      <translation>Hai premuto «{step}» troppe volte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” the wrong way.</source>
      <translation>Hai premuto «{step}» nel senso sbagliato.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You have already got as far as “{step}”.</source>
      <translation>Sei già a «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You also pressed “{step}”.</source>
      <translation>Hai premuto anche «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Pressing a light changes {reach}.</source>
      <translation>Una mossa cambia: {reach}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The pressed light does not change.</source>
      <translation>La luce premuta non cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The pressed light changes too.</source>
      <translation>Cambia anche la luce premuta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The edges do not join.</source>
      <translation>I bordi non sono uniti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Opposite edges join.</source>
      <translation>I bordi opposti sono uniti.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>A light has %n states.</source>
      <translation>
        <numerusform>Una luce ha %n stato.</numerusform>
        <numerusform>Una luce ha %n stati.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} does not change {lamp}.</source>
      <translation>{switch} non cambia {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} moves {lamp} the opposite way.</source>
      <translation>{switch} sposta {lamp} nel senso opposto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} moves {lamp} the same way.</source>
      <translation>{switch} sposta {lamp} nello stesso senso.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} also changes {lamp}.</source>
      <translation>{switch} cambia anche {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} changes {lamp} by {count}, going back.</source>
      <translation>{switch} fa arretrare {lamp} di {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} changes {lamp} by {count}, going forward.</source>
      <translation>{switch} fa avanzare {lamp} di {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Clear</source>
      <translation>Svuota</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Fill</source>
      <translation>Riempi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Invert</source>
      <translation>Inverti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Another like it</source>
      <translation>Un altro simile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Your game should now look like this board.</source>
      <translation>Ora il tuo gioco dovrebbe essere come questa griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>The steps have changed.</source>
      <translation>I passi sono cambiati.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>%n presses to go</source>
      <translation>
        <numerusform>Manca %n mossa</numerusform>
        <numerusform>Mancano %n mosse</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Next: {step}. Any order will do. Click here too as you press in your game.</source>
      <translation>Ora: {step}. L’ordine non conta. Clicca anche qui ogni mossa che fai.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Keep to this order.</source>
      <translation>Rispetta quest’ordine.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Step {number} of {total}</source>
      <translation>Passo {number} di {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/goal_tool.py" />
      <source>Set the board as it must be when the puzzle is solved.</source>
      <translation>Imposta la griglia come deve essere a rompicapo risolto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/holes_tool.py" />
      <source>Click the board to make a gap. Click a gap to fill it again.</source>
      <translation>Clicca la griglia per creare un vuoto. Clicca un vuoto per riempirlo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/lights_tool.py" />
      <source>Use my last wiring</source>
      <translation>Usa gli ultimi collegamenti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/lights_tool.py" />
      <source>Keep going until this board matches your game.</source>
      <translation>Continua finché la griglia è uguale al tuo gioco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>That reached the goal. If your game is not won, go on recording.</source>
      <translation>La meta è raggiunta. Se il tuo gioco non è vinto, continua a registrare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>Move {cell} by one hole in your game, then set the pins as they are now. If it is stuck, skip it for now.</source>
      <translation>Sposta {cell} di un foro nel tuo gioco, poi imposta i perni come sono ora. Se è bloccata, per ora saltala.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>Press {cell} in your game. Then set the lights to match, or paste a screenshot.</source>
      <translation>Premi {cell} nel tuo gioco. Poi imposta le luci come sono ora o incolla uno screenshot.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Yes</source>
      <translation>Sì</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Wire it</source>
      <translation>Collegalo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Not wired yet</source>
      <translation>Da collegare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Skip the rest</source>
      <translation>Salta il resto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>What to check</source>
      <translation>Cosa controllare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>This puzzle is too large to search, because the order of the presses matters.</source>
      <translation>Questo rompicapo è troppo grande per la ricerca, perché conta l’ordine delle mosse.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>No answer was found.</source>
      <translation>Nessuna risposta trovata.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>The search was cancelled.</source>
      <translation>Ricerca annullata.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Show the steps</source>
      <translation>Mostra i passi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>You are playing this board. Seeing its steps costs a star.</source>
      <translation>Stai giocando questa griglia. Vederne i passi costa una stella.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>You are playing this board. Seeing its steps costs a rung.</source>
      <translation>Stai giocando questa griglia. Vederne i passi costa un piolo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Keep drawing, or choose Follow to tick off the presses as you make them.</source>
      <translation>Continua a disegnare, o scegli Segui per spuntare le mosse man mano.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Follow it</source>
      <translation>Seguilo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Check the board, the goal and what a press changes.</source>
      <translation>Controlla la griglia, la meta e cosa cambia una mossa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>In each plate's row, click the plates that it moves: once for ⇉ With, twice for ⇄ Against.</source>
      <translation>Nella riga di ogni piastra clicca quelle che sposta: una volta per ⇉ Insieme, due per ⇄ Contro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click each light that it changes: once for a step forward, twice for a step back.</source>
      <translation>Clicca ogni luce che cambia: una volta per un passo avanti, due per un passo indietro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click each light that it changes, once per step. Right-click to step back.</source>
      <translation>Clicca ogni luce che cambia, una volta per passo. Il clic destro torna indietro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click the lights that it changes.</source>
      <translation>Clicca le luci che cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>{cell} ({number} of {total})</source>
      <translation>{cell} ({number} di {total})</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Everything is wired</source>
      <translation>È tutto collegato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Choose what to wire</source>
      <translation>Scegli cosa collegare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Click anything that can be pressed, and then say what it changes.</source>
      <translation>Clicca qualcosa che si può premere, poi indica cosa cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Skip</source>
      <translation>Salta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>It does nothing</source>
      <translation>Non fa nulla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Delete this switch, or stop this light from being pressed</source>
      <translation>Elimina questo interruttore o impedisci di premere questa luce</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Remove</source>
      <translation>Rimuovi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>+ Switch</source>
      <translation>+ Interruttore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Add a switch</source>
      <translation>Aggiungi un interruttore</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Learn the wiring from what a press does in your game</source>
      <translation>Ricava i collegamenti da ciò che fa una mossa nel tuo gioco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Record</source>
      <translation>Registra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/session/guidance.py" />
      <source>One simple method solves every board.</source>
      <translation>Un semplice metodo risolve ogni griglia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/session/guidance.py" />
      <source>Stuck on lights in another game? Solve finds the answer.</source>
      <translation>Le luci di un altro gioco ti bloccano? Risolvi trova la risposta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This board needs no card: one chase from the top always solves it.</source>
      <translation>Qui la scheda non serve: basta sempre una caccia dall’alto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This board has too many last rows to list. Chase the lights down, and the coach can name the presses for the top row.</source>
      <translation>Questa griglia ha troppe ultime righe per elencarle. Fai la caccia e il tutor potrà indicarti le mosse per la prima riga.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>For each wrong light in your last row, find its picture and press its rings.</source>
      <translation>Per ogni luce sbagliata dell’ultima riga, trova la sua figura e premine i cerchi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Find your last row, and press its rings in the top row.</source>
      <translation>Trova la tua ultima riga e premi i suoi cerchi nella prima.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>If the last row is wrong in column {column}, press in the top row: {presses}.</source>
      <translation>Se l’ultima riga è sbagliata nella colonna {column}, premi nella prima: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Lit in the last row: {lit}. Press in the top row: {presses}.</source>
      <translation>Acceso nell’ultima riga: {lit}. Premi nella prima: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Chase again: row {row}, column {column} is off, so press under it.</source>
      <translation>Ripeti la caccia: riga {row}, colonna {column} è spenta, quindi premi sotto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Row {row}, column {column} is off, so press under it to switch it on.</source>
      <translation>La luce in riga {row}, colonna {column} è spenta: premi sotto per accenderla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Chase again: row {row}, column {column} is on, so press under it.</source>
      <translation>Ripeti la caccia: riga {row}, colonna {column} è accesa, quindi premi sotto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Row {row}, column {column} is on, so press under it to switch it off.</source>
      <translation>La luce in riga {row}, colonna {column} è accesa: premi sotto per spegnerla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The top row needs one more press, in column {column}.</source>
      <translation>Nella prima riga manca una mossa, nella colonna {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The top row needs %n more presses. Next is column {column}.</source>
      <translation>
        <numerusform>Nella prima riga manca %n mossa. Ora la colonna {column}.</numerusform>
        <numerusform>Nella prima riga mancano %n mosse. Ora la colonna {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>A single row has nothing to chase. Press column {column}.</source>
      <translation>Con una sola riga non c’è caccia. Premi la colonna {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This last row needs %n presses in the top row. Start with column {column}.</source>
      <translation>
        <numerusform>Quest’ultima riga vuole %n mossa nella prima. Parti dalla colonna {column}.</numerusform>
        <numerusform>Quest’ultima riga vuole %n mosse nella prima. Parti dalla colonna {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>{others} and {last}</source>
      <translation>{others} e {last}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Only the last row is left. Press in the top row: {presses}.</source>
      <translation>Resta solo l’ultima riga. Premi nella prima: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The last row matches the framed picture, so press columns {columns} in the top row.</source>
      <translation>L’ultima riga è come la figura nel riquadro: premi le colonne {columns} nella prima.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The last row matches the framed picture, so press column {column} in the top row.</source>
      <translation>L’ultima riga è come la figura nel riquadro: premi la colonna {column} nella prima.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>There is nothing to undo.</source>
      <translation>Non c’è nulla da annullare.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Undo</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>There is nothing to redo.</source>
      <translation>Non c’è nulla da ripetere.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Redo</source>
      <translation>Ripeti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Copy daily result</source>
      <translation>Copia il risultato della sfida</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/i18n.py" />
      <source>d MMMM</source>
      <translation>d MMMM</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>5×5. A press flips a plus shape.</source>
      <translation>5×5. Una mossa inverte una croce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Mini</source>
      <translation>Mini</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>4×4. Opposite edges are neighbours.</source>
      <translation>4×4. I bordi opposti sono vicini.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Deluxe</source>
      <translation>Deluxe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>6×6. Every board can be solved.</source>
      <translation>6×6. Ogni griglia è risolvibile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Deluxe X</source>
      <translation>Deluxe X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>6×6. A press flips an X.</source>
      <translation>6×6. Una mossa inverte una X.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Three states</source>
      <translation>Tre stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lights go yellow, pink, then off.</source>
      <translation>Le luci diventano gialle, rosa e poi spente.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Knight</source>
      <translation>Cavallo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Flips lights a chess knight’s move away. Switch them all on.</source>
      <translation>Inverte le luci a salto di cavallo. Accendile tutte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Merlin</source>
      <translation>Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Corners, edges and centre flip differently. Switch on all but the centre.</source>
      <translation>Angoli, bordi e centro agiscono in modo diverso. Accendi tutto tranne il centro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Hexagon</source>
      <translation>Esagono</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>A press flips a light and the six around it.</source>
      <translation>Una mossa inverte una luce e le sei intorno.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Cube</source>
      <translation>Cubo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Six faces, in two views. A press reaches over the edges.</source>
      <translation>Sei facce, in due viste. Una mossa supera gli spigoli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Four colours</source>
      <translation>Quattro colori</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lights go yellow, pink, green, then off.</source>
      <translation>Le luci diventano gialle, rosa, verdi e poi spente.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lit only</source>
      <translation>Solo accese</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>5×5. Only a light that is on can be pressed.</source>
      <translation>5×5. Si premono solo le luci accese.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Plus</source>
      <translation>Croce</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>X</source>
      <translation>X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Square</source>
      <translation>Quadrato</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Irregular</source>
      <translation>Irregolare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row and column</source>
      <translation>Riga e colonna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row</source>
      <translation>Fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Circle</source>
      <translation>Anello</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All off</source>
      <translation>Tutte spente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All on</source>
      <translation>Tutte accese</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All the same</source>
      <translation>Tutte uguali</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All: {state}</source>
      <translation>Tutte: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its neighbours</source>
      <translation>le vicine</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its diagonal neighbours</source>
      <translation>le vicine in diagonale</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>all eight around it</source>
      <translation>le otto intorno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its row and column</source>
      <translation>la riga e la colonna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>a knight’s move away</source>
      <translation>a salto di cavallo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>as in Merlin</source>
      <translation>come in Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>what you wire to it</source>
      <translation>ciò che le colleghi</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>%n states</source>
      <translation>
        <numerusform>%n stato</numerusform>
        <numerusform>%n stati</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>edges joined</source>
      <translation>bordi uniti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>neighbours only</source>
      <translation>solo le vicine</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>three states</source>
      <translation>tre stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>four states</source>
      <translation>quattro stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>five states</source>
      <translation>cinque stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>six states</source>
      <translation>sei stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>seven states</source>
      <translation>sette stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>eight states</source>
      <translation>otto stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>nine states</source>
      <translation>nove stati</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>{side}×{side} Cube</source>
      <translation>Cubo {side}×{side}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row of {count}</source>
      <translation>Fila da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Circle of {count}</source>
      <translation>Anello da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Hexagon of {count}</source>
      <translation>Esagono da {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Make all the lights the same colour.</source>
      <translation>Rendi tutte le luci dello stesso colore.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until the lights match the goal.</source>
      <translation>Premi gli interruttori fino a raggiungere la meta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights until the board matches the goal.</source>
      <translation>Premi le luci fino a raggiungere la meta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until all the lights are off.</source>
      <translation>Premi gli interruttori per spegnere tutte le luci.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights to switch them all off.</source>
      <translation>Premi le luci per spegnerle tutte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until all the lights are on.</source>
      <translation>Premi gli interruttori per accendere tutte le luci.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights to switch them all on.</source>
      <translation>Premi le luci per accenderle tutte.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>%n stars of 3</source>
      <translation>
        <numerusform>%n stella su 3</numerusform>
        <numerusform>%n stelle su 3</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>With</source>
      <translation>Insieme</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Against</source>
      <translation>Contro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>No link</source>
      <translation>Nessun legame</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>To move a pin left or right, click on that side of it or use the arrow keys.</source>
      <translation>Per spostare un perno, clicca alla sua sinistra o destra, o usa le frecce.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>To press in reverse, right-click, touch and hold, or use Shift+Space.</source>
      <translation>Per premere all’indietro: clic destro, tocco prolungato o Maiusc+Spazio.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>First lights</source>
      <translation>Prime luci</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Each press flips lights in the shape of a plus. Find the pluses, and switch them all off.</source>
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
      <source>Where two pluses overlap, they cancel. A light that is off may need a press.</source>
      <translation>Dove due croci si sovrappongono, si annullano. A volte va premuta una luce spenta.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Sometimes you must switch lights on to get them all off.</source>
      <translation>A volte devi accendere delle luci per spegnerle tutte.</translation>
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
      <source>Press under each light that is on, row by row. Your presses in the top row decide the rest.</source>
      <translation>Premi sotto ogni luce accesa, riga per riga. Le mosse nella prima riga decidono il resto.</translation>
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
      <source>No repeats</source>
      <translation>Senza ripetere</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Two presses on one light cancel out. Solve the board, then restart and leave out the repeats.</source>
      <translation>Due mosse su una luce si annullano. Risolvi la griglia, poi ricomincia senza quelle ripetute.</translation>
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
      <source>No classic board needs more than 15 presses. Now for other shapes.</source>
      <translation>Nessuna griglia classica richiede più di 15 mosse. Ora altre forme.</translation>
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
      <source>Ring</source>
      <translation>Anello</translation>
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
      <source>Nine lights can take nine presses. Small is not the same as easy.</source>
      <translation>Nove luci possono richiedere nove mosse. Piccolo non vuol dire facile.</translation>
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
      <source>One light can take several presses. Keep the board symmetric.</source>
      <translation>Una luce può richiedere più mosse. Mantieni la griglia simmetrica.</translation>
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
      <source>These boards have gaps, and a press never reaches across one.</source>
      <translation>Queste griglie hanno dei vuoti, e una mossa non li supera mai.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>A gap works just like the edge of the board.</source>
      <translation>Un vuoto funziona come il bordo della griglia.</translation>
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
      <source>Start at the narrow end, where you have the fewest choices.</source>
      <translation>Parti dall’estremità stretta, dove hai meno scelte.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Atoll</source>
      <translation>Atollo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Look at the lights around the gap in the middle.</source>
      <translation>Guarda le luci intorno al vuoto centrale.</translation>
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
      <source>When the edges are joined, every light has four neighbours.</source>
      <translation>Con i bordi uniti, ogni luce ha quattro vicine.</translation>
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
      <source>The ends of this row are joined. Each press flips three lights.</source>
      <translation>Gli estremi di questa fila sono uniti. Ogni mossa inverte tre luci.</translation>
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
      <source>Press the light, then each one that it switched on.</source>
      <translation>Premi la luce, poi ognuna di quelle che ha acceso.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five knights</source>
      <translation>Cinque cavalli</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five pluses cover this board exactly. They are a chess knight’s move apart.</source>
      <translation>Cinque croci coprono esattamente la griglia. Distano un salto di cavallo.</translation>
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
      <source>Find three flowers, each cut short by an edge.</source>
      <translation>Trova tre fiori, ognuno tagliato da un bordo.</translation>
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
      <source>Press the middle light, then work outwards, six presses at a time.</source>
      <translation>Premi la luce al centro, poi procedi verso l’esterno, sei mosse alla volta.</translation>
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
      <source>If you can flip one light alone, you can clear any board.</source>
      <translation>Se sai invertire una sola luce, sai spegnere ogni griglia.</translation>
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
      <source>Solve each light as you did in Needle. Leave out the repeats.</source>
      <translation>Risolvi ogni luce come in Ago. Salta le mosse ripetute.</translation>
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
      <source>A pink light must change once to go off, and a yellow one twice.</source>
      <translation>Per spegnersi, una luce rosa deve cambiare una volta, una gialla due.</translation>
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
      <source>There are four colours, and the goal is to make every light the same. Any colour will do.</source>
      <translation>I colori sono quattro e lo scopo è rendere uguali tutte le luci. Va bene qualsiasi colore.</translation>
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
      <source>Press the switches to turn the lights off. Point at a switch to see which lights it flips.</source>
      <translation>Spegni le luci con gli interruttori. Puntane uno per vedere quali luci inverte.</translation>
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
      <source>Each switch flips a shape. Try it, and undo: that costs nothing.</source>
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
      <source>These lights are wired together. Point at one to see what it changes, and switch them all off.</source>
      <translation>Queste luci sono collegate. Puntane una per vedere cosa cambia, e spegnile tutte.</translation>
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
      <source>Each light flips itself and the two across the circle.</source>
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
      <source>The middle light changes them all. Any other changes itself and the next one clockwise.</source>
      <translation>La luce al centro le cambia tutte. Ogni altra cambia se stessa e la seguente in senso orario.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Gears</source>
      <translation>Ingranaggi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light changes itself by one step, and the next light by two.</source>
      <translation>Ogni luce cambia se stessa di un passo e la seguente di due.</translation>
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
      <source>You see one cube from two corners. A press reaches over every edge, and edges of one colour are the same edge.</source>
      <translation>Vedi un cubo da due angoli. Una mossa supera ogni spigolo, e gli spigoli di uguale colore sono lo stesso spigolo.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>All six faces are off, and the journey ends here. Good night.</source>
      <translation>Le sei facce sono spente e il viaggio finisce qui. Buonanotte.</translation>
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
      <source>Mark the gaps in the floor, then enter which tiles are on.</source>
      <translation>Segna i vuoti nel pavimento, poi indica quali tessere sono accese.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Enter which lights are on, as you see them now.</source>
      <translation>Indica quali luci sono accese, come le vedi ora.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud, circle</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud, anello</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Enter which lights are on, going round the circle.</source>
      <translation>Indica quali luci sono accese, facendo il giro dell’anello.</translation>
    </message>
    <message>
      <location filename="../../resources/games/deemo-candles.toml" />
      <source>Deemo II: candles</source>
      <translation>Deemo II: candele</translation>
    </message>
    <message>
      <location filename="../../resources/games/flip.toml" />
      <source>Simon Tatham's Flip: crosses</source>
      <translation>Flip di Simon Tatham: croci</translation>
    </message>
    <message>
      <location filename="../../resources/games/flip.toml" />
      <source>Enter which squares are white. For a board of the Random type, paste its game ID instead.</source>
      <translation>Indica quali caselle sono bianche. Per una griglia di tipo Random, incolla invece l’ID della partita.</translation>
    </message>
    <message>
      <location filename="../../resources/games/forewarned.toml" />
      <source>Forewarned: Ushabti floor</source>
      <translation>Forewarned: pavimento degli ushabti</translation>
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
      <source>Enter how many petals glow on each cube, in the order in which the cubes stand.</source>
      <translation>Indica quanti petali brillano su ogni cubo, nell’ordine in cui sono disposti.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-torches.toml" />
      <source>Genshin Impact: Tianqiu Valley torches</source>
      <translation>Genshin Impact: torce della Valle Tianqiu</translation>
    </message>
    <message>
      <location filename="../../resources/games/glimmer-and-gloom.toml" />
      <source>Flight Rising: Glimmer &amp; Gloom</source>
      <translation>Flight Rising: Glimmer &amp; Gloom</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Gothic 1 Remake: lockpicking</source>
      <translation>Gothic 1 Remake: scasso</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Enter each pin's hole, counted from the left, and then which plates move together. Plate 1 is the front one, at the bottom.</source>
      <translation>Indica il foro di ogni perno, contando da sinistra, e poi quali piastre si muovono insieme. La piastra 1 è quella davanti, in basso.</translation>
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
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Forward is a left click, and back is a right click.</source>
      <translation>Avanti è un clic sinistro, indietro un clic destro.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Pathfinder: Kingmaker: statues</source>
      <translation>Pathfinder: Kingmaker: statue</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Enter whether each sword is up or down.</source>
      <translation>Indica se ogni spada è in su o in giù.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>The room with four statues comes first, from left to right. All up opens one door, and all down another.</source>
      <translation>Prima viene la stanza con quattro statue, da sinistra a destra. Tutte in su aprono una porta, tutte in giù un’altra.</translation>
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
      <translation>Old School RuneScape: scatola delle luci</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Enter which lights are on, and which of them each of the switches A to H changes.</source>
      <translation>Indica quali luci sono accese e quali luci cambia ciascun interruttore da A a H.</translation>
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
      <location filename="../../resources/games/runescape-lockbox.toml" />
      <source>RuneScape: lockbox</source>
      <translation>RuneScape: lockbox</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-lockbox.toml" />
      <source>Enter whether each tile shows the sword, the bow or the mage.</source>
      <translation>Indica se ogni tessera mostra la spada, l’arco o il mago.</translation>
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
      <source>Enter how many clockwise turns each stone is past its goal. Stone 1 also moves 2; 2 moves 4; 3 moves 1 and 2; 4 moves 3.</source>
      <translation>Indica di quanti scatti in senso orario ogni pietra supera la sua meta. La pietra 1 muove anche la 2; la 2 muove la 4; la 3 muove la 1 e la 2; la 4 muove la 3.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Forward is clockwise.</source>
      <translation>Avanti è in senso orario.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Honkai: Star Rail: navigation compass</source>
      <translation>Honkai: Star Rail: bussola di navigazione</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Enter where each ring points, and how far each control turns it.</source>
      <translation>Indica dove punta ogni anello e di quanto lo ruota ogni comando.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>The rings are outer, middle and inner, in that order. Each step turns a ring clockwise.</source>
      <translation>Gli anelli sono, nell’ordine, esterno, centrale e interno. Ogni passo ne ruota uno in senso orario.</translation>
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
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Yellow is on and blue is off. Switch every light off, in as few presses as you can. A press flips a light and its neighbours above, below, left and right.</source>
      <translation>Giallo è acceso, blu è spento. Spegni tutte le luci con meno mosse che puoi. Una mossa inverte una luce e le vicine sopra, sotto, a sinistra e a destra.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Levels and stars</source>
      <translation>Livelli e stelle</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Minimum is the fewest presses that win from the start. It is {easy} on Easy, {medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels start with more lights on. Random deals any board that can be solved.</source>
      <translation>Il minimo è il minor numero di mosse per vincere dall’inizio. È {easy} a Facile, {medium} a Medio, {hard} a Difficile e {expert} a Esperto, e i livelli più difficili partono con più luci accese. A caso propone una qualsiasi griglia risolvibile.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>A win earns up to three stars: one for solving, one for using no help and one for reaching the minimum. All three make a perfect game.</source>
      <translation>Una vittoria vale fino a tre stelle: una per aver risolto, una per non aver usato aiuti e una per aver raggiunto il minimo. Con tutte e tre la partita è perfetta.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Your best on a level is the fewest presses, and time breaks a tie. Time runs only while the board is in view, and it keeps running after Restart.</source>
      <translation>Il tuo record in un livello è il minor numero di mosse; a parità decide il tempo. Il tempo scorre solo mentre la griglia è visibile, e continua dopo Ricomincia.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Hints</source>
      <translation>Indizi</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Hint puts a ring on a light to press. The arrow beside Hint offers Coach and Show solution. All three count as help, even after Restart or Undo. A win with help sets no best time, and ranks below any win without help. A game that “Play it out” finishes earns nothing.</source>
      <translation>Indizio mette un cerchio su una luce da premere. La freccia accanto offre Tutor e Mostra soluzione. Tutti e tre contano come aiuto, anche dopo Ricomincia o Annulla. Una vittoria con aiuto non stabilisce un miglior tempo e vale meno di ogni vittoria senza aiuto. Una partita finita da «Gioca per me» non vale nulla.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Once you have won a journey puzzle, you can open it again for a try without help.</source>
      <translation>Dopo aver vinto un rompicapo del viaggio, puoi riaprirlo per provare senza aiuto.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Ways to play</source>
      <translation>Modi di giocare</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Play new boards at five levels, or try other games such as Lit only, where order matters. In Sprint you solve as many boards as you can in three minutes, and a perfect game adds {count} seconds.</source>
      <translation>Gioca nuove griglie in cinque livelli, o prova altri giochi come Solo accese, dove l’ordine conta. In Sprint risolvi più griglie che puoi in tre minuti, e una partita perfetta aggiunge {count} secondi.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>In Climb you get one try at each board. Win in the fewest presses to go up a rung. You go down a rung if you take more presses, give up, or use Undo, Restart or help.</source>
      <translation>In Scalata hai un solo tentativo per griglia. Vinci con le mosse minime per salire di un piolo. Scendi di un piolo se fai più mosse, rinunci o usi Annulla, Ricomincia o un aiuto.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Each chapter of puzzles teaches one idea. You can play them in any order.</source>
      <translation>Ogni capitolo di rompicapo insegna un’idea. Puoi giocarli in qualsiasi ordine.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>There is a new board every day, the same for everyone. You can play any past day, but only a game begun on its own day counts for the streak.</source>
      <translation>Ogni giorno c’è una nuova griglia, uguale per tutti. Puoi giocare qualsiasi giorno passato, ma per la serie conta solo una partita iniziata il giorno stesso.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Short lessons take you from your first press to the shortest solution.</source>
      <translation>Brevi lezioni ti portano dalla prima mossa alla soluzione più breve.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Choose a known game, paste a screenshot or set up any puzzle, and follow the answer. My puzzles keeps each one.</source>
      <translation>Scegli un gioco noto, incolla uno screenshot o imposta un rompicapo qualsiasi, e segui la risposta. Li ritrovi tutti in «I miei rompicapo».</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>All that matters is how often a light is flipped. An odd number of flips changes it, and an even number leaves it as it was. So you can make your presses in any order.</source>
      <translation>Conta solo quante volte una luce viene invertita. Un numero dispari la cambia, un numero pari la lascia com’era. Quindi puoi fare le mosse in qualsiasi ordine.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>For the same reason, pressing a light twice is as good as never pressing it. A solution is just a set of lights to press once each.</source>
      <translation>Per lo stesso motivo, premere una luce due volte è come non premerla. Una soluzione è solo un insieme di luci da premere una volta ciascuna.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Why only one board in four can be solved</source>
      <translation>Perché solo una griglia su quattro è risolvibile</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Every press flips an even number of the ringed lights in each picture below. On a solved board none of them is on. So a board can be solved only if, in each picture, an even number of the ringed lights are on. Each picture rules out half of the boards.</source>
      <translation>In ogni figura qui sotto, ogni mossa inverte un numero pari di luci cerchiate. In una griglia risolta nessuna di esse è accesa. Quindi una griglia è risolvibile solo se, in ogni figura, è acceso un numero pari di luci cerchiate. Ogni figura esclude metà delle griglie.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>A quiet pattern is a set of presses that together change nothing. Each picture above shows one. The game gives you only boards that can be solved.</source>
      <translation>Uno schema neutro è un gruppo di mosse che insieme non cambiano nulla. Ogni figura qui sopra ne mostra uno. Il gioco propone solo griglie risolvibili.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Chasing means clearing the rows from the top down, and it solves every classic board. Press under each light that is on in the top row. Do the same for rows 2, 3 and 4. Now only the last row can have lights on.</source>
      <translation>La caccia consiste nello spegnere le righe dall’alto in basso, e risolve ogni griglia classica. Premi sotto ogni luce accesa della prima riga. Fai lo stesso con le righe 2, 3 e 4. Ora solo l’ultima riga può avere luci accese.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Find your last row below and press its rings in the top row. Then chase the lights down once more, and they all go off.</source>
      <translation>Trova qui sotto la tua ultima riga e premi i suoi cerchi nella prima. Poi ripeti la caccia e tutte le luci si spengono.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Using Notes costs no star. While it is open, each press makes or erases a mark, and so does a right click. Solve the board by chasing, restart, then lay each quiet pattern over your marks. Whichever leaves the fewest marks gives a shortest solution.</source>
      <translation>Le note non costano stelle. Finché sono aperte, ogni mossa mette o toglie un segno, come anche un clic destro. Risolvi la griglia con la caccia, ricomincia, poi sovrapponi ogni schema neutro ai tuoi segni. Ciò che lascia meno segni dà una soluzione minima.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>To see the pictures of the last rows while you play, open Notes and choose Last rows.</source>
      <translation>Per vedere le figure delle ultime righe mentre giochi, apri Note e scegli Ultime righe.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Questions</source>
      <translation>Domande</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>I am stuck. What now?</source>
      <translation>Non so come proseguire. Che faccio?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Open the arrow beside Hint, and choose Coach. It talks you through your own board.</source>
      <translation>Apri la freccia accanto a Indizio e scegli Tutor. Ti guida sulla tua griglia.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Why does chasing take more presses than the minimum?</source>
      <translation>Perché la caccia richiede più mosse del minimo?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>It presses some lights twice, and it may not find the shortest of a board’s four solutions. After a win, Review shows the wasted presses, and the last lesson lets you practise.</source>
      <translation>Preme alcune luci due volte e non sempre trova la più breve delle quattro soluzioni di una griglia. Dopo una vittoria, Analisi mostra le mosse inutili, e nell’ultima lezione puoi esercitarti.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>I left a game by mistake. Is it lost?</source>
      <translation>Ho lasciato una partita per sbaglio. È persa?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>No. Choose Undo at once, or choose “Back to the game I left” in the Game menu.</source>
      <translation>No. Scegli subito Annulla, oppure «Torna alla partita lasciata» nel menu Gioco.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>What is stored</source>
      <translation>Che cosa viene salvato</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Your scores, progress, preferences and half-played games are saved after every press, on this computer. Nothing is sent anywhere.</source>
      <translation>Record, progressi, preferenze e partite a metà vengono salvati su questo computer dopo ogni mossa. Non viene inviato nulla.</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Everywhere</source>
      <translation>Ovunque</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Go to the next control</source>
      <translation>Vai al controllo successivo</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Go back, or hide the help</source>
      <translation>Torna indietro o nascondi l’aiuto</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>On a board</source>
      <translation>Su una griglia</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move over the board</source>
      <translation>Spostati sulla griglia</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Arrow keys</source>
      <translation>Frecce</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Press a light</source>
      <translation>Premi una luce</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Space or Enter</source>
      <translation>Spazio o Invio</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Make or erase a mark</source>
      <translation>Metti o togli un segno</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Press in reverse, where presses go both ways</source>
      <translation>Premi all’indietro, se le mosse vanno nei due sensi</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Shift+Space</source>
      <translation>Maiusc+Spazio</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Step through the game</source>
      <translation>Scorri la partita</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Skip a tenth of the game</source>
      <translation>Salta un decimo della partita</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between chapters</source>
      <translation>Cambia capitolo</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Set a light and go to the next</source>
      <translation>Imposta una luce e passa alla prossima</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Rename one of My puzzles</source>
      <translation>Rinomina uno dei tuoi rompicapo</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between days</source>
      <translation>Cambia giorno</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between months</source>
      <translation>Cambia mese</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between years</source>
      <translation>Cambia anno</translation>
    </message>
  </context>
</TS>
