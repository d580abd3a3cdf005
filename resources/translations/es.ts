<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>LightsOut</name>
    <message>
      <location filename="../../lightsout_qt/app/crash.py" />
      <source>Something went wrong. The details are in:</source>
      <translation>Algo salió mal. Los detalles están en:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/crash.py" />
      <source>Something went wrong, and no log could be written.</source>
      <translation>Algo salió mal y no se pudo escribir el registro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>Board {number}</source>
      <translation>Tablero {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>Open a board</source>
      <translation>Abrir un tablero</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>There are %n boards here. Which one?</source>
      <translation>
        <numerusform>Aquí hay %n tablero. ¿Cuál quieres?</numerusform>
        <numerusform>Aquí hay %n tableros. ¿Cuál quieres?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>How to play</source>
      <translation>Cómo jugar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>Atajos de teclado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Commands</source>
      <translation>Comandos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>About Lights Out</source>
      <translation>Acerca de Lights Out</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Lights Out</source>
      <translation>Lights Out</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Version {version}</source>
      <translation>Versión {version}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Play it, learn the method, and solve any board.</source>
      <translation>Juega, aprende el método y resuelve cualquier tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Free software under the MIT licence. Built with Qt {version} and PySide, which are under the LGPL.</source>
      <translation>Software libre con licencia MIT. Hecho con Qt {version} y PySide, que tienen licencia LGPL.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Preferences</source>
      <translation>Preferencias</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Same as the system</source>
      <translation>Como el sistema</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Colours</source>
      <translation>Colores</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>High contrast</source>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Reduced motion</source>
      <translation>Menos animaciones</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Sound</source>
      <translation>Sonido</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Show a running clock</source>
      <translation>Mostrar el cronómetro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>There is nothing to paste. Copy a screenshot, a board or a puzzle code first.</source>
      <translation>No hay nada que pegar. Copia antes una captura, un tablero o un código de puzle.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>That board could not be opened.</source>
      <translation>No se pudo abrir ese tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>Reading the board…</source>
      <translation>Leyendo el tablero…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>That board is already solved, so there is nothing to play.</source>
      <translation>Ese tablero ya está resuelto, así que no hay nada que jugar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>Which symbol stands for a light that is on?</source>
      <translation>¿Qué símbolo representa una luz encendida?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>This is a web address, not a picture. Copy the image and paste it here.</source>
      <translation>Esto es una dirección web, no una imagen. Copia la imagen y pégala aquí.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/main_window.py" />
      <source>Save and quit</source>
      <translation>Guardar y salir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/main_window.py" />
      <source>Quit without saving</source>
      <translation>Salir sin guardar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Juego</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Editar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/navigator.py" />
      <source>Copied to the clipboard.</source>
      <translation>Copiado al portapapeles.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/notice.py" />
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Play</source>
      <translation>Jugar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Journey</source>
      <translation>Viaje</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Daily</source>
      <translation>Diario</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Learn</source>
      <translation>Aprender</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Solve</source>
      <translation>Resolver</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Bring a puzzle</source>
      <translation>Trae un puzle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/self_test.py" />
      <source>Hint</source>
      <translation>Pista</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file was damaged. Your scores and preferences were restored from its last good copy. The damaged file was copied to:</source>
      <translation>El archivo de configuración estaba dañado. Tus puntuaciones y preferencias se restauraron desde su última copia válida. El archivo dañado se copió en:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file was damaged, and there is no good copy to restore it from. Scores may be missing. The damaged file was copied to:</source>
      <translation>El archivo de configuración estaba dañado y no hay una copia válida para restaurarlo. Pueden faltar puntuaciones. El archivo dañado se copió en:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Part of the settings file could not be read. The rest is kept, and the old file was copied to:</source>
      <translation>No se pudo leer parte del archivo de configuración. El resto se conserva, y el archivo anterior se copió en:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>A saved game could not be read. Your scores are safe. Its file was moved to:</source>
      <translation>No se pudo leer una partida guardada. Tus récords están a salvo. Su archivo se movió a:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>One of your puzzles could not be read. Its file was moved to:</source>
      <translation>No se pudo leer uno de tus puzles. Su archivo se movió a:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file is from a newer version of Lights Out. What this version does not understand is left alone, and the file was copied to:</source>
      <translation>El archivo de configuración es de una versión más reciente de Lights Out. Lo que esta versión no entiende se deja intacto, y el archivo se copió en:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Your progress cannot be saved for now. The file may be read-only or locked, or the disk may be full. You can play on, and the game will keep trying to save to:</source>
      <translation>Por ahora no se puede guardar tu progreso. Quizá el archivo sea de solo lectura o esté bloqueado, o el disco esté lleno. Puedes seguir jugando, y el juego seguirá intentando guardar en:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Your latest wins and progress</source>
      <translation>Tus últimas victorias y progresos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The game that you are playing</source>
      <translation>La partida que estás jugando</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Changes to My puzzles</source>
      <translation>Los cambios en Mis puzles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Changes to your preferences</source>
      <translation>Los cambios en tus preferencias</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>If you quit now, you will lose what could not be saved:</source>
      <translation>Si sales ahora, perderás lo que no se pudo guardar:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>This file or its folder is read-only:</source>
      <translation>Este archivo o su carpeta es de solo lectura:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Another window or program has locked this file:</source>
      <translation>Otra ventana u otro programa ha bloqueado este archivo:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>the disk may be full</source>
      <translation>quizá el disco esté lleno</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>This file cannot be written ({reason}):</source>
      <translation>No se puede escribir este archivo ({reason}):</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Open a game first.</source>
      <translation>Abre antes una partida.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>You have no unfinished game.</source>
      <translation>No tienes ninguna partida a medias.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Back to the game I left</source>
      <translation>Volver a la partida que dejé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Classic</source>
      <translation>Clásico</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Daily puzzle</source>
      <translation>Puzle diario</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Other games</source>
      <translation>Otros juegos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Solve my board</source>
      <translation>Resolver mi tablero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Lessons</source>
      <translation>Lecciones</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Open a board…</source>
      <translation>Abrir un tablero…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Paste a board</source>
      <translation>Pegar un tablero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>There is no board to copy here.</source>
      <translation>Aquí no hay tablero que copiar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Copy puzzle code</source>
      <translation>Copiar el código del puzle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Copy board as text</source>
      <translation>Copiar el tablero como texto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Solve it to start a streak.</source>
      <translation>Resuélvelo para iniciar una racha.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Scores and statistics</source>
      <translation>Récords y estadísticas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_model.py" />
      <source>There is no solution from here. Undo some presses, or restart.</source>
      <translation>Desde aquí no hay solución. Deshaz algunos toques o reinicia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_model.py" />
      <source>No solution from here was found in time. Undo some presses, or restart.</source>
      <translation>No se halló a tiempo una solución desde aquí. Deshaz algunos toques o reinicia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_view.py" />
      <source>Board</source>
      <translation>Tablero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_view.py" />
      <source>The lights are hidden.</source>
      <translation>Las luces están ocultas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Card of last rows</source>
      <translation>Tabla de últimas filas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Top row</source>
      <translation>Primera fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Last row</source>
      <translation>Última fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>This matches your last row.</source>
      <translation>Coincide con tu última fila.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch turns it back by {steps}</source>
      <translation>el interruptor elegido la hace retroceder {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>marked</source>
      <translation>marcada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>in the pattern</source>
      <translation>en el patrón</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch</source>
      <translation>el interruptor elegido</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>not wired yet</source>
      <translation>sin cablear</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>recorded</source>
      <translation>grabado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>assumed, not recorded</source>
      <translation>supuesto, no grabado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>may have been copied wrongly</source>
      <translation>quizá mal copiada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>at its limit</source>
      <translation>en su tope</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>hint: press this one</source>
      <translation>pista: pulsa esta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>cannot be pressed</source>
      <translation>no se puede pulsar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>pin right</source>
      <translation>perno a la derecha</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>pin left</source>
      <translation>perno a la izquierda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>press forward</source>
      <translation>pulsa hacia delante</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>press in reverse</source>
      <translation>pulsa hacia atrás</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring</source>
      <translation>aro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, press twice</source>
      <translation>aro, pulsa dos veces</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, press %n times</source>
      <translation>
        <numerusform>aro, pulsa %n vez</numerusform>
        <numerusform>aro, pulsa %n veces</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, pressed %n times</source>
      <translation>
        <numerusform>aro, pulsada %n vez</numerusform>
        <numerusform>aro, pulsada %n veces</numerusform>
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
      <translation>rombo, cuenta dos veces</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond, counts %n times</source>
      <translation>
        <numerusform>rombo, cuenta %n vez</numerusform>
        <numerusform>rombo, cuenta %n veces</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>changed by the chosen switch</source>
      <translation>cambia con el interruptor elegido</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch turns it forward by {steps}</source>
      <translation>el interruptor elegido la hace avanzar {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>gap, press to put a light here</source>
      <translation>hueco, pulsa para poner una luz aquí</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>{cell} by {steps}</source>
      <translation>{cell} en {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>changes {cells}</source>
      <translation>cambia {cells}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Top face</source>
      <translation>Cara superior</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Front face</source>
      <translation>Cara frontal</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Right face</source>
      <translation>Cara derecha</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Back face</source>
      <translation>Cara trasera</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Left face</source>
      <translation>Cara izquierda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Bottom face</source>
      <translation>Cara inferior</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal: all the same</source>
      <translation>Objetivo: todas iguales</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal, row by row: {rows}</source>
      <translation>Objetivo, fila por fila: {rows}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal</source>
      <translation>Objetivo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>The minimum must be 1 or more.</source>
      <translation>El mínimo debe ser 1 o más.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board with a proven minimum of {minimum} was found, though one may exist. The highest found was {highest}.</source>
      <translation>No se encontró ningún tablero con un mínimo demostrado de {minimum}, aunque podría existir. El más alto fue {highest}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board has a minimum of {minimum} under these rules. It is never above {limit}.</source>
      <translation>Con estas reglas, ningún tablero tiene un mínimo de {minimum}. Nunca pasa de {limit}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/editor/wiring.py" />
      <source>A pin can move only one hole at a time.</source>
      <translation>Un perno solo se mueve un agujero cada vez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The goal</source>
      <translation>El objetivo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The single line was read as a board of {rows}×{columns}. Put / after each row to choose another shape.</source>
      <translation>La única línea se leyó como un tablero de {rows}×{columns}. Pon / tras cada fila para elegir otra forma.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write the lights of a row or a circle on one line, in order.</source>
      <translation>Escribe las luces de una fila o un círculo en una sola línea, en orden.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write a cube unfolded: the rows of the top face, then those of the left, front, right and back faces side by side, then the bottom. The top and bottom go in line with the front.</source>
      <translation>Escribe el cubo desplegado: las filas de la cara superior, luego las de las caras izquierda, frontal, derecha y trasera, una junto a otra, y por último la inferior. La superior y la inferior van alineadas con la frontal.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The “press” lines were used, so “shape”, “wrap” and “self” were ignored.</source>
      <translation>Se usaron las líneas «press», así que se ignoraron «shape», «wrap» y «self».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>“press {name}” names light {lamp}, but the lights are numbered 1 to {most}.</source>
      <translation>«press {name}» menciona la luz {lamp}, pero las luces van del 1 al {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>It must be written like the board, with a state for each light ({count} in all).</source>
      <translation>Debe escribirse igual que el tablero, con un estado para cada luz ({count} en total).</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This is not a puzzle code. A code starts with LO.</source>
      <translation>Esto no es un código de puzle. Los códigos empiezan por LO.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>A puzzle code never contains “{symbol}”.</source>
      <translation>Un código de puzle nunca contiene «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code is mistyped, or needs a newer version of Lights Out.</source>
      <translation>Este código de puzle está mal escrito o requiere una versión más reciente de Lights Out.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code has a typing mistake, or part of it is missing.</source>
      <translation>Este código de puzle tiene una errata o está incompleto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>The code was read, and the text around it was skipped.</source>
      <translation>Se leyó el código y se omitió el texto que lo rodea.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This is a seed that only Flip itself can turn into a board. In Flip, choose Game &gt; Specific and copy the game ID from there.</source>
      <translation>Esto es una semilla que solo Flip puede convertir en tablero. En Flip, elige Game &gt; Specific y copia de ahí el ID de la partida.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>A Flip ID never contains “{symbol}”.</source>
      <translation>Un ID de Flip nunca contiene «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This Flip ID has the wrong length. Its two parts should be {matrix} and {grid} long, but are {found_matrix} and {found_grid}.</source>
      <translation>Este ID de Flip no tiene la longitud correcta. Sus dos partes deberían medir {matrix} y {grid}, pero miden {found_matrix} y {found_grid}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>“{text}” is not a size.</source>
      <translation>«{text}» no es un tamaño.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There is more than one board here. Give one at a time.</source>
      <translation>Aquí hay más de un tablero. Indícalos de uno en uno.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There are more than {most} boards here.</source>
      <translation>Aquí hay más de {most} tableros.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>No board was found. Write rows of 0 and 1, such as 110/100/000.</source>
      <translation>No se encontró ningún tablero. Escribe filas de 0 y 1, como 110/100/000.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The board is empty. Write 0 for each light that is off.</source>
      <translation>El tablero está vacío. Escribe 0 por cada luz apagada.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is larger than the largest board, {most}×{most}.</source>
      <translation>Esto supera el tablero más grande, de {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This text is too long for the largest board, {most}×{most}. If it has many boards, give fewer at a time.</source>
      <translation>Este texto es demasiado largo para el tablero más grande, de {most}×{most}. Si tiene muchos tableros, indica menos a la vez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The brackets are nested too deeply for a board.</source>
      <translation>Hay demasiados corchetes anidados para ser un tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>{place}: {error}</source>
      <translation>{place}: {error}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>The size is given as {given}, but the board is {found}.</source>
      <translation>El tamaño indicado es {given}, pero el tablero es de {found}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} is not a row. If it separates two boards, put an empty line before it.</source>
      <translation>La línea {line} no es una fila. Si separa dos tableros, pon una línea vacía antes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Empty lines between the rows were skipped.</source>
      <translation>Se omitieron las líneas vacías entre las filas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>One board</source>
      <translation>Un tablero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Several boards</source>
      <translation>Varios tableros</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>There is an empty line between the rows. Is this one board?</source>
      <translation>Hay una línea vacía entre las filas. ¿Es un solo tablero?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} was read as a count of boards.</source>
      <translation>La línea {line} se leyó como el número de tableros.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} was read as the size.</source>
      <translation>La línea {line} se leyó como el tamaño.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Each line was read as a row. If each is a board, put / after each of its rows.</source>
      <translation>Cada línea se leyó como una fila. Si cada una es un tablero, pon / tras cada una de sus filas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>A light has 2 to 9 states, not {states}.</source>
      <translation>Una luz tiene de 2 a 9 estados, no {states}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{text}” is not the number of a light.</source>
      <translation>«{text}» no es el número de una luz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” must give each switch a name, as in “press A”.</source>
      <translation>«{key}» debe dar un nombre a cada interruptor, como en «press A».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is not a key. The keys are {keys}.</source>
      <translation>«{key}» no es una clave. Las claves son {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is given twice.</source>
      <translation>«{key}» aparece dos veces.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” takes one of {values}, not “{text}”.</source>
      <translation>«{key}» admite uno de estos valores: {values}; no «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/labels.py" />
      <source>“{second}” follows “{first}”, so a row is missing or out of place.</source>
      <translation>«{second}» sigue a «{first}», así que falta una fila o está fuera de lugar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A board needs at least one light.</source>
      <translation>Un tablero necesita al menos una luz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” was read as a gap.</source>
      <translation>«{symbol}» se leyó como un hueco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Is “{symbol}” at row {row}, column {column} a gap, or a light that is off?</source>
      <translation>¿«{symbol}», en la fila {row}, columna {column}, es un hueco o una luz apagada?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty. Is it a gap, or a light that is off?</source>
      <translation>La fila {row}, columna {column} está vacía. ¿Es un hueco o una luz apagada?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A gap</source>
      <translation>Un hueco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A light that is off</source>
      <translation>Una luz apagada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend does not say what “{symbol}” stands for.</source>
      <translation>La leyenda no dice qué significa «{symbol}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend was read as {legend}.</source>
      <translation>La leyenda se leyó como {legend}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 1, so 1 is off.</source>
      <translation>Los estados se contaron desde 1, así que 1 es apagada.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 0. If they count from 1, add the line “states: 1-{states}”.</source>
      <translation>Los estados se contaron desde 0. Si empiezan en 1, añade la línea «states: 1-{states}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>This was read as a board with three states.</source>
      <translation>Se leyó como un tablero de tres estados.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>States of a light: {states}</source>
      <translation>Estados de una luz: {states}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light in a game of {states} states.</source>
      <translation>«{symbol}», en la fila {row}, columna {column}, no es una luz en un juego de {states} estados.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The order of the states is {order}.</source>
      <translation>El orden de los estados es {order}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>In which order does a light go through {symbols}? Start with the one that counts as off, or write the states as digits.</source>
      <translation>¿En qué orden pasa una luz por {symbols}? Empieza por el que cuenta como apagada, o escribe los estados con cifras.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty.</source>
      <translation>La fila {row}, columna {column} está vacía.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light.</source>
      <translation>«{symbol}», en la fila {row}, columna {column}, no es una luz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>The list that begins in line {line} is not closed, so part of it may be missing.</source>
      <translation>La lista que empieza en la línea {line} no se cierra, así que puede estar incompleta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>The text in brackets is neither JSON nor a Python literal.</source>
      <translation>El texto entre corchetes no es JSON ni un literal de Python.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>This lists positions. Write a state for each light instead.</source>
      <translation>Esto es una lista de posiciones. En su lugar, escribe un estado para cada luz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>It is unclear whether “{first}” or “{second}” means on. Say which symbol does.</source>
      <translation>No está claro si la luz encendida es «{first}» o «{second}». Indica su símbolo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on, and blanks as off.</source>
      <translation>«{lit}» se leyó como encendida, y los espacios en blanco como apagadas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on, and “{off}” as off.</source>
      <translation>«{lit}» se leyó como encendida y «{off}» como apagada.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.</source>
      <translation>El tablero no tiene «{symbol}». Sus símbolos son «{first}» y «{second}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>Every light is “{symbol}”, and it is unclear whether that means on. Say which symbol does.</source>
      <translation>Todas las luces son «{symbol}» y no está claro si están encendidas. Indica el símbolo de luz encendida.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{off}” was read as off.</source>
      <translation>«{off}» se leyó como apagada.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on.</source>
      <translation>«{lit}» se leyó como encendida.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{symbol}” is on</source>
      <translation>«{symbol}» es encendida</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{symbol}” is off</source>
      <translation>«{symbol}» es apagada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Borders were skipped.</source>
      <translation>Se omitieron los bordes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Is line {line}, “{text}”, a title or a row?</source>
      <translation>¿La línea {line}, «{text}», es un título o una fila?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A title</source>
      <translation>Un título</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A row</source>
      <translation>Una fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Line {line} has text among its lights: “{text}”.</source>
      <translation>La línea {line} tiene texto entre sus luces: «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It must be “off”, “on”, “equal”, or a state for each light, not “{text}”.</source>
      <translation>Debe ser «off», «on», «equal» o un estado para cada luz, no «{text}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Line {line}</source>
      <translation>Línea {line}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>These lights follow neither “lamps:” nor “goal:”.</source>
      <translation>Estas luces no van tras «lamps:» ni tras «goal:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear which board line {line} is about. Start each board with “lamps:”.</source>
      <translation>No está claro a qué tablero se refiere la línea {line}. Empieza cada tablero con «lamps:».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear where the puzzle of line {line} begins. Give each puzzle its own keys, and put a line --- between them.</source>
      <translation>No está claro dónde empieza el puzle de la línea {line}. Dale a cada puzle sus propias claves y sepáralos con una línea ---.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/reader.py" />
      <source>This text cannot be read, and it may give a rule: {text}. Write rules with keys, such as “goal: on”. Skip it?</source>
      <translation>Este texto no se puede leer y quizá indique una regla: {text}. Escribe las reglas con claves, como «goal: on». ¿Omitirlo?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/reader.py" />
      <source>Skip it</source>
      <translation>Omitirlo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The labels of rows or columns were skipped.</source>
      <translation>Se omitieron los rótulos de filas o columnas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The rows have blank spaces in them. Write _ for each gap.</source>
      <translation>Las filas tienen espacios en blanco. Escribe _ por cada hueco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>A board on each line</source>
      <translation>Un tablero por línea</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Boards side by side</source>
      <translation>Tableros lado a lado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The lights come in groups. Is this one board?</source>
      <translation>Las luces vienen en grupos. ¿Es un solo tablero?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Blanks around the board were skipped.</source>
      <translation>Se omitieron los espacios en blanco alrededor del tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Lights that are off</source>
      <translation>Luces apagadas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Only spacing</source>
      <translation>Solo espacio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>All the empty rows are only spacing</source>
      <translation>Todas las filas vacías son solo espacio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Line {line} is an empty row. Is it lights that are off, or only spacing?</source>
      <translation>La línea {line} es una fila vacía. ¿Son luces apagadas o solo espacio?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The last column is empty. Is it lights that are off, or only spacing?</source>
      <translation>La última columna está vacía. ¿Son luces apagadas o solo espacio?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Row {row} is {length} wide, but the other rows are {width} wide.</source>
      <translation>La fila {row} mide {length} de ancho, pero las demás miden {width}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Spaces cannot stand for lights. Write a dot for each light that is off.</source>
      <translation>Los espacios no valen como luces. Escribe un punto por cada luz apagada.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The rows do not line up. Write _ for each gap. For a circle, write “layout: ring” and then “lamps:” with the lights in order. For hexagons, write “layout: hex”.</source>
      <translation>Las filas no están alineadas. Escribe _ por cada hueco. Para un círculo, escribe «layout: ring» y luego «lamps:» con las luces en orden. Para hexágonos, escribe «layout: hex».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is over {limit} MB, too large for a board.</source>
      <translation>Ocupa más de {limit} MB, demasiado para un tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is not plain text. Save the board as a text file, or paste its rows.</source>
      <translation>Esto no es texto sin formato. Guarda el tablero como archivo de texto o pega sus filas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>{size}, colours: {count}</source>
      <translation>{size}, colores: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>Plates: {count}</source>
      <translation>Placas: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A hexagon of {count}</source>
      <translation>Un hexágono de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A circle of {count}</source>
      <translation>Un círculo de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A row of {count}</source>
      <translation>Una fila de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You get one try. Win in the fewest presses to go up a rung.</source>
      <translation>Tienes un intento. Gana con el mínimo de toques para subir un peldaño.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Win in the minimum to go up. Undo, Restart or help sends you down.</source>
      <translation>Gana con el mínimo para subir. Con Deshacer, Reiniciar o ayuda, bajas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>This board no longer changes your rung.</source>
      <translation>Este tablero ya no cambia tu peldaño.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You missed the minimum.</source>
      <translation>Te pasaste del mínimo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You used Undo.</source>
      <translation>Usaste Deshacer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You restarted.</source>
      <translation>Reiniciaste.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You had help.</source>
      <translation>Usaste ayuda.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You gave up.</source>
      <translation>Te rendiste.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Climb</source>
      <translation>Escalera</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Rung</source>
      <translation>Peldaño</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Solved!</source>
      <translation>¡Resuelto!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>This is your highest rung yet.</source>
      <translation>Es tu peldaño más alto hasta ahora.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Up to rung {rung}!</source>
      <translation>¡Subes al peldaño {rung}!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Give up</source>
      <translation>Rendirse</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Next puzzle</source>
      <translation>Siguiente puzle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Back to rung {rung}.</source>
      <translation>Vuelves al peldaño {rung}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Rung: {rung}</source>
      <translation>Peldaño: {rung}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Highest rung: {rung}</source>
      <translation>Peldaño más alto: {rung}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Highest</source>
      <translation>Más alto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>A past day earns stars, but does not count for the streak.</source>
      <translation>Un día pasado da estrellas, pero no cuenta para la racha.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today, streak {days}</source>
      <translation>Nuevo hoy, racha de {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today</source>
      <translation>Nuevo hoy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved, streak {days}</source>
      <translation>Resuelto, racha de {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Lights Out {day} {stars}</source>
      <translation>Lights Out {day} {stars}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Presses: {count}</source>
      <translation>Toques: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Minimum: {count}</source>
      <translation>Mínimo: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: {days}</source>
      <translation>Racha: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>There is a new puzzle every day, the same for everyone.</source>
      <translation>Cada día hay un puzle nuevo, el mismo para todos.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Show me</source>
      <translation>Ver</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak</source>
      <translation>Racha</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest</source>
      <translation>Máxima</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest: {days}</source>
      <translation>Máxima: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Days solved</source>
      <translation>Días resueltos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved: {days}</source>
      <translation>Resueltos: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle, {day}</source>
      <translation>Puzle del {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Calendar</source>
      <translation>Calendario</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Help costs a star, and you cannot win it back on this puzzle. Do you still want help?</source>
      <translation>La ayuda cuesta una estrella, y no podrás recuperarla en este puzle. ¿Aun así quieres ayuda?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>You have solved this one.</source>
      <translation>Este ya lo resolviste.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Copy result</source>
      <translation>Copiar resultado</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: %n days.</source>
      <translation>
        <numerusform>Racha: %n día.</numerusform>
        <numerusform>Racha: %n días.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Still to come</source>
      <translation>Aún no disponible</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Half played</source>
      <translation>A medias</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Not solved yet</source>
      <translation>Sin resolver</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved</source>
      <translation>Resuelto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved late</source>
      <translation>Resuelto tarde</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>You have begun another try</source>
      <translation>Empezaste otro intento</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>%n presses</source>
      <translation>
        <numerusform>%n toque</numerusform>
        <numerusform>%n toques</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play the puzzle of {day}</source>
      <translation>Jugar el puzle del {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Resume today’s puzzle</source>
      <translation>Seguir el puzle de hoy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle again</source>
      <translation>Repetir el puzle de hoy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle</source>
      <translation>Jugar el puzle de hoy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Presses</source>
      <translation>Toques</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>at most {count}</source>
      <translation>{count} como mucho</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Minimum</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best: {score}</source>
      <translation>Récord: {score}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>none</source>
      <translation>no hay</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best</source>
      <translation>Récord</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, with help</source>
      <translation>Récord, con ayuda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, in {time}</source>
      <translation>Récord, en {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>{presses} with help</source>
      <translation>{presses} con ayuda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time: {time}</source>
      <translation>Tiempo: {time}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is at most {minimum}.</source>
      <translation>
        <numerusform>%n toque. El mínimo es {minimum} o menos.</numerusform>
        <numerusform>%n toques. El mínimo es {minimum} o menos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses, the fewest possible.</source>
      <translation>
        <numerusform>%n toque, el mínimo posible.</numerusform>
        <numerusform>%n toques, el mínimo posible.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is {minimum}.</source>
      <translation>
        <numerusform>%n toque. El mínimo es {minimum}.</numerusform>
        <numerusform>%n toques. El mínimo es {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>One press solves this board. Which one?</source>
      <translation>Este tablero se resuelve con un toque. ¿Cuál?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>The next board takes two presses.</source>
      <translation>El siguiente tablero sale en dos toques.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Two presses this time. At an edge, a light has fewer neighbours.</source>
      <translation>Esta vez, dos toques. En el borde, una luz tiene menos vecinas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>That is the whole rule. Now on to Easy.</source>
      <translation>No hay más reglas. Ahora, al nivel Fácil.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Teach me</source>
      <translation>Enséñame</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>All puzzles</source>
      <translation>Todos los puzles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars: {earned} of {total}</source>
      <translation>Estrellas: {earned} de {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars</source>
      <translation>Estrellas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Solved: {done} of {total}</source>
      <translation>Resueltos: {done} de {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{done} of {total}</source>
      <translation>{done} de {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The journey has puzzles with new shapes and rules.</source>
      <translation>El viaje tiene puzles con formas y reglas nuevas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters complete: {done} of {total}</source>
      <translation>Capítulos completos: {done} de {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters</source>
      <translation>Capítulos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Puzzle {number}</source>
      <translation>Puzle {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{name}.</source>
      <translation>{name}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter: {title}</source>
      <translation>Capítulo: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The whole journey is complete!</source>
      <translation>¡Completaste todo el viaje!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter complete!</source>
      <translation>¡Capítulo completo!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Next: {title}. {idea}</source>
      <translation>Sigue: {title}. {idea}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Choose a puzzle</source>
      <translation>Elegir un puzle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Easy</source>
      <translation>Fácil</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Expert</source>
      <translation>Experto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Random</source>
      <translation>Al azar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>A new best for {level}.</source>
      <translation>Nuevo récord en el nivel {level}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Your first win without help on {level}.</source>
      <translation>Tu primera victoria sin ayuda en el nivel {level}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>%n perfect games in a row</source>
      <translation>
        <numerusform>%n partida perfecta seguida</numerusform>
        <numerusform>%n partidas perfectas seguidas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>New game</source>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>The solver finished this one, so it earns nothing.</source>
      <translation>La terminó el solucionador, así que no puntúa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Finished for you</source>
      <translation>Lo terminó el juego</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Perfect game!</source>
      <translation>¡Partida perfecta!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved with help</source>
      <translation>Resuelto con ayuda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>A new best for this puzzle.</source>
      <translation>Nuevo récord en este puzle.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Play Classic</source>
      <translation>Jugar al Clásico</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>Your first win without help.</source>
      <translation>Tu primera victoria sin ayuda.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses}</source>
      <translation>{presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses} in {time}</source>
      <translation>{presses} en {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Your board</source>
      <translation>Tu tablero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back to Solve</source>
      <translation>Volver a Resolver</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Solve ever harder boards for three minutes.</source>
      <translation>Resuelve tableros cada vez más difíciles durante tres minutos.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Each scores a point. A perfect game adds {count} seconds.</source>
      <translation>Cada uno da un punto. Una partida perfecta suma {count} segundos.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Sprint</source>
      <translation>Sprint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>How many boards can you solve in three minutes?</source>
      <translation>¿Cuántos tableros puedes resolver en tres minutos?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score: {count}</source>
      <translation>Puntos: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Time is up.</source>
      <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>A new best! Your old best was {count}.</source>
      <translation>¡Nuevo récord! El anterior era {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Choose a board to review it.</source>
      <translation>Elige un tablero para repasarlo.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Perfect: %n more seconds.</source>
      <translation>
        <numerusform>Perfecto: %n segundo más.</numerusform>
        <numerusform>Perfecto: %n segundos más.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>New sprint</source>
      <translation>Nuevo sprint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/reader.py" />
      <source>The corners must go clockwise round a part of the picture.</source>
      <translation>Las esquinas deben rodear una parte de la imagen en sentido horario.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/renumbering.py" />
      <source>You named more lit colours than the picture shows.</source>
      <translation>Indicaste más colores encendidos de los que muestra la imagen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>red</source>
      <translation>rojo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow</source>
      <translation>amarillo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>blue</source>
      <translation>azul</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green</source>
      <translation>verde</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>orange</source>
      <translation>naranja</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>violet</source>
      <translation>violeta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink</source>
      <translation>rosa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sky blue</source>
      <translation>celeste</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>white</source>
      <translation>blanco</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>brown</source>
      <translation>marrón</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>grey</source>
      <translation>gris</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black</source>
      <translation>negro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword up</source>
      <translation>espada arriba</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword down</source>
      <translation>espada abajo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword</source>
      <translation>espada</translation>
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
      <translation>abierta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>closed</source>
      <translation>cerrada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>star</source>
      <translation>estrella</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black hole</source>
      <translation>agujero negro</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>one petal</source>
      <translation>un pétalo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>two petals</source>
      <translation>dos pétalos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>three petals</source>
      <translation>tres pétalos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up</source>
      <translation>arriba</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and right</source>
      <translation>arriba a la derecha</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>right</source>
      <translation>derecha</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and right</source>
      <translation>abajo a la derecha</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down</source>
      <translation>abajo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and left</source>
      <translation>abajo a la izquierda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>left</source>
      <translation>izquierda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and left</source>
      <translation>arriba a la izquierda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{name}” is not one of the colours: {colours}.</source>
      <translation>«{name}» no es uno de los colores: {colours}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>The name of a state has 1 to {most} characters, and no comma.</source>
      <translation>El nombre de un estado tiene de 1 a {most} caracteres, sin comas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>Two states are named “{name}”.</source>
      <translation>Hay dos estados llamados «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{text}” is not a look. Use one of these: {examples}.</source>
      <translation>«{text}» no es un aspecto. Usa uno de estos: {examples}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>hole {number}</source>
      <translation>agujero {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>off</source>
      <translation>apagada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>on</source>
      <translation>encendida</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>{number}, {colour}</source>
      <translation>{number}, {colour}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow, one bar</source>
      <translation>amarillo, una barra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink, two bars</source>
      <translation>rosa, dos barras</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green, three bars</source>
      <translation>verde, tres barras</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>A board must give one of the game's states for every light.</source>
      <translation>Un tablero debe dar a cada luz uno de los estados del juego.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>This light cannot be pressed.</source>
      <translation>Esta luz no se puede pulsar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>In this puzzle a press cannot be made in reverse.</source>
      <translation>En este puzle no se puede pulsar hacia atrás.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>Only a light that is on can be pressed.</source>
      <translation>Solo se pueden pulsar luces encendidas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>That press would take something past its limit.</source>
      <translation>Ese toque llevaría algo más allá de su tope.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>The board is {found}, but the rules are for {wanted}.</source>
      <translation>El tablero es de {found}, pero las reglas son para {wanted}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>The board does not have its lights where the rules have them.</source>
      <translation>El tablero no tiene las luces donde las ponen las reglas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>This game has no gap there.</source>
      <translation>Este juego no tiene un hueco ahí.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A gap must be a place on the board.</source>
      <translation>Un hueco debe estar dentro del tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A row or a circle is one line of 1 to {most} lights.</source>
      <translation>Una fila o un círculo es una línea de 1 a {most} luces.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A cube has six square faces, each from 1×1 to {most}×{most}.</source>
      <translation>Un cubo tiene seis caras cuadradas, de 1×1 a {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of {rows}×{columns} is outside the limits, 1×1 to {most}×{most}.</source>
      <translation>Un tablero de {rows}×{columns} queda fuera de los límites: de 1×1 a {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of hexagons needs the indent and the length of each row.</source>
      <translation>Un tablero de hexágonos necesita la sangría y la longitud de cada fila.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons is indented too far.</source>
      <translation>La fila {row} de hexágonos tiene demasiada sangría.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons must be shifted by half a hexagon from the row above.</source>
      <translation>La fila {row} de hexágonos debe estar desplazada medio hexágono respecto a la anterior.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Switch {name}</source>
      <translation>Interruptor {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, column {column}</source>
      <translation>Fila {row}, columna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, light {number}</source>
      <translation>Fila {row}, luz {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Light {number}</source>
      <translation>Luz {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Place {number}</source>
      <translation>Posición {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Column {column}, light {number}</source>
      <translation>Columna {column}, luz {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Plate {number}</source>
      <translation>Placa {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Top face, row {row}, column {column}</source>
      <translation>Cara superior, fila {row}, columna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Left face, row {row}, column {column}</source>
      <translation>Cara izquierda, fila {row}, columna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Front face, row {row}, column {column}</source>
      <translation>Cara frontal, fila {row}, columna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Right face, row {row}, column {column}</source>
      <translation>Cara derecha, fila {row}, columna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Back face, row {row}, column {column}</source>
      <translation>Cara trasera, fila {row}, columna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Bottom face, row {row}, column {column}</source>
      <translation>Cara inferior, fila {row}, columna {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/matrix.py" />
      <source>The press matrix must list lights of the board for every press.</source>
      <translation>La matriz de toques debe indicar luces del tablero para cada toque.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The goal must give one of the game's states for every light.</source>
      <translation>El objetivo debe dar a cada luz uno de los estados del juego.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Hexagons and cubes take no other shape and no wrapping.</source>
      <translation>Los hexágonos y los cubos no admiten otra forma ni bordes unidos.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Merlin is played on a 3×3 board without wrapping.</source>
      <translation>Merlin se juega en un tablero de 3×3 sin bordes unidos.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>A press matrix cannot be combined with a shape or with wrapping.</source>
      <translation>Una matriz de toques no se puede combinar con una forma ni con bordes unidos.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>At most {most} lights and switches can be pressed.</source>
      <translation>Se pueden pulsar como mucho {most} luces e interruptores.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The presses of a wiring may list at most {most} lights in all.</source>
      <translation>Los toques de un cableado pueden incluir como mucho {most} luces en total.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>A puzzle has at most {most} separate switches.</source>
      <translation>Un puzle tiene como mucho {most} interruptores independientes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The name of a switch has 1 to {most} characters.</source>
      <translation>El nombre de un interruptor tiene de 1 a {most} caracteres.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>“{name}” cannot name a switch. Use one line that has no colon and is not just a number.</source>
      <translation>«{name}» no sirve como nombre de interruptor. Usa una sola línea, sin dos puntos, que no sea solo un número.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>Two switches are named “{name}”.</source>
      <translation>Hay dos interruptores llamados «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/chasing.py" />
      <source>Light chasing needs the plus shape, two states and no wrapping.</source>
      <translation>El barrido requiere la forma de cruz, dos estados y bordes sin unir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>{change}, and all on is the goal</source>
      <translation>{change}, y el objetivo es encenderlas todas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press can also be made in reverse</source>
      <translation>También se puede pulsar hacia atrás</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>After its last state, a light goes back to its first</source>
      <translation>Tras su último estado, una luz vuelve al primero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A light that is off can be pressed too</source>
      <translation>También se puede pulsar una luz apagada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All on is the goal</source>
      <translation>El objetivo es encenderlas todas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All off is the goal</source>
      <translation>El objetivo es apagarlas todas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All the same is the goal</source>
      <translation>El objetivo es igualarlas todas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form one row</source>
      <translation>Las luces forman una fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form a circle</source>
      <translation>Las luces forman un círculo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form a square</source>
      <translation>Las luces forman un cuadrado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The edges do not join</source>
      <translation>Los bordes no se unen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>Opposite edges join</source>
      <translation>Los bordes opuestos se unen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lights beside it</source>
      <translation>Un toque cambia las cuatro luces contiguas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes all eight lights around it</source>
      <translation>Un toque cambia las ocho luces de alrededor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes its whole row and column</source>
      <translation>Un toque cambia toda su fila y su columna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lights at its corners</source>
      <translation>Un toque cambia las cuatro luces en diagonal</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed light does not change</source>
      <translation>La luz pulsada no cambia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed light changes too</source>
      <translation>La luz pulsada también cambia</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>You pressed this once too often.</source>
      <translation>Pulsaste esta una vez de más.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This clears the plus.</source>
      <translation>Así se apaga la cruz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>Every light that it changes will match the goal.</source>
      <translation>Todas las luces que cambia quedarán como en el objetivo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>What a press does</source>
      <translation>Qué hace un toque</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>A light and its neighbours</source>
      <translation>Una luz y sus vecinas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Order does not matter</source>
      <translation>El orden no importa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Pressing twice changes nothing</source>
      <translation>Pulsar dos veces no cambia nada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Light chasing</source>
      <translation>El barrido</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Clear the rows from the top</source>
      <translation>Apaga las filas desde arriba</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The last row</source>
      <translation>La última fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Seven cases, and what to press</source>
      <translation>Siete casos, y qué pulsar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve a whole board alone</source>
      <translation>Un tablero sin ayuda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The method from start to end</source>
      <translation>El método de principio a fin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Shorter solutions</source>
      <translation>Soluciones más cortas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Presses that change nothing</source>
      <translation>Toques que no cambian nada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Reach the minimum</source>
      <translation>Llega al mínimo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve it, then drop wasted presses</source>
      <translation>Resuélvelo y quita toques de más</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Your goal is to switch every light off. Press the ring.</source>
      <translation>Tu objetivo es apagar todas las luces. Pulsa el aro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press flips a light and its four neighbours.</source>
      <translation>Un toque cambia una luz y sus cuatro vecinas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Lights on the edge have fewer neighbours. Clear this board in two presses.</source>
      <translation>Las luces del borde tienen menos vecinas. Apaga este tablero en dos toques.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press on an edge flips four lights. In a corner it flips three.</source>
      <translation>Un toque en el borde cambia cuatro luces. En una esquina, tres.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press can also switch lights on. Press the rings and watch the middle.</source>
      <translation>Un toque también puede encender luces. Pulsa los aros y mira el centro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The middle light was flipped twice, so it ended as it began.</source>
      <translation>La luz del centro cambió dos veces, así que quedó como estaba.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Follow the ring. It takes three presses.</source>
      <translation>Sigue el aro. Son tres toques.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Remember those three. Next you will press them in the opposite order.</source>
      <translation>Recuerda esas tres. Ahora las pulsarás en el orden inverso.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Here is the same board. Follow the ring in the opposite order.</source>
      <translation>Este es el mismo tablero. Sigue el aro en el orden inverso.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The result is the same. The order does not matter.</source>
      <translation>El resultado es el mismo. El orden no importa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the ring twice.</source>
      <translation>Ahora pulsa el aro dos veces.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The second press undid the first. No light ever needs two presses.</source>
      <translation>El segundo toque anuló el primero. Ninguna luz necesita dos toques.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>To switch a light off, press the one under it. Clear the rows from the top.</source>
      <translation>Para apagar una luz, pulsa la de debajo. Apaga las filas desde arriba.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>This is light chasing. A cleared row stays off.</source>
      <translation>Esto es el barrido. Una fila apagada ya no se enciende.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now try without the ring. Press under each light that is on in the outlined row.</source>
      <translation>Ahora sin el aro. Pulsa bajo cada luz encendida de la fila enmarcada.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing always clears the first four rows. Next comes the last one.</source>
      <translation>El barrido siempre apaga las cuatro primeras filas. Falta la última.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing can leave only these seven last rows. Each needs its own presses in the top row. Press the ring.</source>
      <translation>Tras barrer solo pueden quedar estas siete últimas filas. Cada una pide sus toques en la primera. Pulsa el aro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Read the last row, press in the top row, then chase again.</source>
      <translation>Mira la última fila, pulsa en la primera y vuelve a barrer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Find your last row on the card. Press its rings in the top row, then chase.</source>
      <translation>Busca tu última fila en la tabla. Pulsa sus aros en la primera fila y barre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That is the whole method. Next you will use it from the start.</source>
      <translation>Ese es todo el método. Ahora lo usarás desde el principio.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Some sets of presses cancel out completely. Every light is off. Press all twelve rings, and see what is left.</source>
      <translation>Algunos grupos de toques se anulan por completo. Todo está apagado. Pulsa los doce aros y mira qué queda.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Nothing changed. Such a set is called a quiet pattern. Add it to any solution, and you still win.</source>
      <translation>Nada cambió. Un grupo así se llama patrón neutro. Añádelo a cualquier solución y seguirás ganando.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press that is in both a solution and a pattern is a repeat, so it cancels out. These ten marks are a solution. Lay each pattern over them.</source>
      <translation>Un toque que está en la solución y en el patrón se repite, así que se anula. Estas diez marcas son una solución. Superpón cada patrón.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Ten marks became four. A pattern saves presses when your marks cover more than half of it.</source>
      <translation>Diez marcas quedaron en cuatro. Un patrón ahorra toques si tus marcas cubren más de la mitad de él.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the marks that are left, in any order.</source>
      <translation>Ahora pulsa las marcas que quedan, en cualquier orden.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Four presses did the work of ten. Next you will shorten a win of your own.</source>
      <translation>Cuatro toques valieron por diez. Ahora acortarás una victoria tuya.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chase down, find your last row on the card, press in the top row and chase again. The outline shows which row to look at.</source>
      <translation>Barre, busca tu última fila en la tabla, pulsa en la primera y vuelve a barrer. El marco indica qué fila mirar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That was the whole method. Now once more, without the outline.</source>
      <translation>Ese fue el método completo. Ahora otra vez, sin el marco.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Solve this board with only the card. Take as many presses as you need.</source>
      <translation>Resuelve este tablero solo con la tabla. Usa los toques que necesites.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You solved it alone. You can now solve any classic board.</source>
      <translation>Lo lograste sin ayuda. Ya puedes resolver cualquier tablero clásico.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Two presses on a light cancel out, so here a press makes a mark and a second erases it. Solve this board by chasing, with the card.</source>
      <translation>Dos toques en una luz se anulan, así que aquí uno pone una marca y otro la borra. Resuelve este tablero barriendo, con la tabla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The marks are the presses that mattered. They alone would win.</source>
      <translation>Las marcas son los toques que contaron. Bastan para ganar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Any other solution differs from yours by one quiet pattern, and there are only three. Lay each over your marks, and keep the fewest.</source>
      <translation>Cualquier otra solución difiere de la tuya en un patrón neutro, y solo hay tres. Superpón cada uno y quédate con el que deje menos marcas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You have seen all four solutions. Presses in the shortest: {count}.</source>
      <translation>Ya viste las cuatro soluciones. Toques de la más corta: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You reached the minimum: {count}. In a game, open Notes before you chase. After the win, restart and lay the patterns over your marks.</source>
      <translation>Llegaste al mínimo: {count}. En una partida, abre Notas antes de barrer. Tras ganar, reinicia y superpón los patrones a tus marcas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Presses: {presses}. Marks: {marks}.</source>
      <translation>Toques: {presses}. Marcas: {marks}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Solved with the coach. Now try a fresh board by yourself.</source>
      <translation>Resuelto con el guía. Ahora prueba un tablero nuevo por tu cuenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not quite. Choose Restart to have another go.</source>
      <translation>No del todo. Elige Reiniciar para intentarlo otra vez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not that one.</source>
      <translation>Esa no.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>For now, press only where there is a ring.</source>
      <translation>Por ahora, pulsa solo donde haya un aro.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Now choose whichever leaves the fewest marks.</source>
      <translation>Ahora elige el que deje menos marcas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Try every pattern, and watch the count.</source>
      <translation>Prueba todos los patrones y mira la cuenta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Inside the frames, the pattern erased {dropped} and added {added}. The marks still win.</source>
      <translation>Dentro de los marcos, el patrón borró {dropped} y añadió {added}. Las marcas siguen ganando.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>«{name}» es una carpeta, no un archivo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” is a device, not a file.</source>
      <translation>«{name}» es un dispositivo, no un archivo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>You do not have permission to read “{name}”.</source>
      <translation>No tienes permiso para leer «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” could not be read: {reason}</source>
      <translation>No se pudo leer «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>There is no standard input to read.</source>
      <translation>No hay entrada estándar que leer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>There is no file named “{name}”.</source>
      <translation>No hay ningún archivo llamado «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>A board in a picture has 1 to {most} lights along each side.</source>
      <translation>Un tablero en una imagen tiene de 1 a {most} luces por lado.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
      <translation>Esto no es una imagen PNG, JPEG, WebP, GIF ni BMP.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>The picture has more than {most} megapixels.</source>
      <translation>La imagen tiene más de {most} megapíxeles.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>A picture must be an array of uint8, in grey, RGB or RGBA.</source>
      <translation>Una imagen debe ser una matriz de uint8, en gris, RGB o RGBA.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>“{name}” is not a colour such as red, dark or #ffcc00.</source>
      <translation>«{name}» no es un color como red, dark o #ffcc00.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>The picture is damaged or incomplete.</source>
      <translation>La imagen está dañada o incompleta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>Start the first lesson</source>
      <translation>Ir a la primera lección</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>finished</source>
      <translation>terminada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Restart</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>There is nothing more to show.</source>
      <translation>No hay nada más que mostrar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Next lesson</source>
      <translation>Siguiente lección</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Another board</source>
      <translation>Otro tablero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Step {step} of {steps}</source>
      <translation>Paso {step} de {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Quiet pattern {number}</source>
      <translation>Patrón neutro {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Your own marks</source>
      <translation>Tus marcas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Marks: {count}</source>
      <translation>Marcas: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Yours</source>
      <translation>Tuyas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/chooser_screen.py" />
      <source>Press a light to try the rules.</source>
      <translation>Pulsa y prueba las reglas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/chooser_screen.py" />
      <source>These rules make no puzzle, since the board stays solved whatever you press.</source>
      <translation>Con estas reglas no hay puzle, porque el tablero sigue resuelto pulses lo que pulses.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Coach</source>
      <translation>Guía</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Show solution</source>
      <translation>Ver la solución</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>There are no notes in this game.</source>
      <translation>En este juego no hay notas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Notes</source>
      <translation>Notas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Nothing has been pressed yet.</source>
      <translation>Aún no has pulsado nada.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Restart and mark my presses</source>
      <translation>Reiniciar y marcar mis toques</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>{help} (costs a rung)</source>
      <translation>{help} (cuesta un peldaño)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>{help} (costs a star)</source>
      <translation>{help} (cuesta una estrella)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>This game is over.</source>
      <translation>Esta partida terminó.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>There is no help in this game.</source>
      <translation>En este juego no hay ayuda.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Light chasing needs a full, flat grid with two states and the plus shape.</source>
      <translation>El barrido requiere una cuadrícula plana y completa, con dos estados y la forma de cruz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/controls.py" />
      <source>More help</source>
      <translation>Más ayuda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/controls.py" />
      <source>Last rows</source>
      <translation>Últimas filas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Custom</source>
      <translation>A medida</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Your own size and rules.</source>
      <translation>Con tu tamaño y tus reglas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Games</source>
      <translation>Juegos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/heading.py" />
      <source>Choose another game</source>
      <translation>Elegir otro juego</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/heading.py" />
      <source>Game: {name}</source>
      <translation>Juego: {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n lights are on.</source>
      <translation>
        <numerusform>Hay %n luz encendida.</numerusform>
        <numerusform>Hay %n luces encendidas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Pressed {cell}.</source>
      <translation>Pulsaste {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Paused. Come back to this window to go on.</source>
      <translation>En pausa. Vuelve a esta ventana para seguir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Undo brings back the game that you left.</source>
      <translation>Deshacer recupera la partida que dejaste.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>That took a wrong turn. Restart, and try another light.</source>
      <translation>Por ahí no era. Reinicia y prueba otra luz.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>This board can be done in %n presses. Restart is free.</source>
      <translation>
        <numerusform>Este tablero sale en %n toque. Reiniciar es gratis.</numerusform>
        <numerusform>Este tablero sale en %n toques. Reiniciar es gratis.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Press the top row as in the framed picture, then chase down again.</source>
      <translation>Pulsa la primera fila como en el dibujo enmarcado y vuelve a barrer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Only the last row is left. A small card shows what to press next.</source>
      <translation>Solo queda la última fila. Una pequeña tabla muestra qué pulsar ahora.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Let’s go on from here.</source>
      <translation>Sigamos desde aquí.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stop</source>
      <translation>Parar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n presses to go, in any order.</source>
      <translation>
        <numerusform>Falta %n toque.</numerusform>
        <numerusform>Faltan %n toques, en cualquier orden.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Play it out</source>
      <translation>Jugar por mí</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Try {cell}.</source>
      <translation>Prueba {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Presses to go: {count}, or {minimum} if you restart.</source>
      <translation>Toques que faltan: {count}, o {minimum} si reinicias.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free.</source>
      <translation>¿Te atascaste? Reiniciar es gratis.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free, or the coach can guide you.</source>
      <translation>¿Te atascaste? Reiniciar es gratis, o el guía puede ayudarte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free. The coach costs a star.</source>
      <translation>¿Te atascaste? Reiniciar es gratis. El guía cuesta una estrella.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n presses to go.</source>
      <translation>
        <numerusform>Falta %n toque.</numerusform>
        <numerusform>Faltan %n toques.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>At most %n presses to go.</source>
      <translation>
        <numerusform>Falta %n toque como mucho.</numerusform>
        <numerusform>Faltan %n toques como mucho.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>A press or a right click marks a light, or erases its mark.</source>
      <translation>Un toque o un clic derecho marca una luz o borra su marca.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>Press the marked lights, in any order.</source>
      <translation>Pulsa las luces marcadas, en cualquier orden.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>%n marks solve it. Try each quiet pattern to get down to {minimum}.</source>
      <translation>
        <numerusform>%n marca lo resuelve. Prueba cada patrón neutro para bajar a {minimum}.</numerusform>
        <numerusform>%n marcas lo resuelven. Prueba cada patrón neutro para bajar a {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes_panel.py" />
      <source>Erase</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Get help</source>
      <translation>Pedir ayuda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Looking for a shortest solution…</source>
      <translation>Buscando una solución mínima…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Review</source>
      <translation>Repaso</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Win in {minimum}</source>
      <translation>Ganar en {minimum}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_panel.py" />
      <source>Boards to review</source>
      <translation>Tableros para repasar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_panel.py" />
      <source>The puzzles of this chapter</source>
      <translation>Los puzles de este capítulo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>No help</source>
      <translation>Sin ayuda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>Fewest presses</source>
      <translation>Toques mínimos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>{star}: star earned</source>
      <translation>{star}: estrella ganada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>{star}: no star</source>
      <translation>{star}: sin estrella</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>Board {number}. Presses: {presses}. Minimum: {minimum}.</source>
      <translation>Tablero {number}. Toques: {presses}. Mínimo: {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/rule_card.py" />
      <source>A press flips a light and its neighbours. Switch them all off to win.</source>
      <translation>Un toque cambia una luz y sus vecinas. Apágalas todas para ganar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>That day is not solved yet.</source>
      <translation>Ese día aún no está resuelto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Today</source>
      <translation>Hoy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Previous month</source>
      <translation>Mes anterior</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Next month</source>
      <translation>Mes siguiente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>{day}: {presses}</source>
      <translation>{day}: {presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/day_card.py" />
      <source>Today, {day}</source>
      <translation>Hoy, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/journey_screen.py" />
      <source>Start: puzzle {number}</source>
      <translation>Empezar: puzle {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/journey_screen.py" />
      <source>Continue: puzzle {number}</source>
      <translation>Continuar: puzle {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Level</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Won</source>
      <translation>Ganadas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect</source>
      <translation>Perfectas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>The bars show the extra presses in your recent wins. A star is a perfect game, and a hollow bar is a win with help.</source>
      <translation>Las barras muestran los toques de más en tus últimas victorias. Una estrella es una partida perfecta, y una barra hueca, una victoria con ayuda.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect: {count}</source>
      <translation>Perfectas: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect run</source>
      <translation>Serie perfecta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect run: {count}</source>
      <translation>Serie perfecta: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Longest run</source>
      <translation>Mejor serie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Longest run: {count}</source>
      <translation>Mejor serie: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>On average</source>
      <translation>Promedio</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Extra presses, on average: {count}</source>
      <translation>Toques de más, en promedio: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/month.py" />
      <source>{month} {year}</source>
      <translation>{month} de {year}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/month.py" />
      <source>dddd, d MMMM yyyy</source>
      <translation>dddd, d 'de' MMMM 'de' yyyy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/recent_games.py" />
      <source>Extra presses, oldest game first: {list}</source>
      <translation>Toques de más, desde la partida más antigua: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/recent_games.py" />
      <source>No wins yet</source>
      <translation>Aún sin victorias</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/scores_screen.py" />
      <source>Erase…</source>
      <translation>Borrar…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/scores_screen.py" />
      <source>Erase your best scores, times and statistics for every level of every game? Other modes, lessons and half-played games are kept.</source>
      <translation>¿Borrar tus récords, tiempos y estadísticas de todos los niveles de todos los juegos? Se conservan los otros modos, las lecciones y las partidas a medias.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Going through your game…</source>
      <translation>Repasando tu partida…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Previous</source>
      <translation>Anterior</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Your game</source>
      <translation>Tu partida</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>If you restart, your win counts as “with help”.</source>
      <translation>Si reinicias, tu victoria contará como «con ayuda».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Seeing a solution costs a star if you restart.</source>
      <translation>Ver una solución cuesta una estrella si reinicias.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Press {step}: {cell}.</source>
      <translation>Toque {step}: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Pressing a light again only undoes the earlier press.</source>
      <translation>Volver a pulsar una luz solo anula el toque anterior.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses on the rings cancelled out.</source>
      <translation>
        <numerusform>Se anuló %n toque en los aros.</numerusform>
        <numerusform>Se anularon %n toques en los aros.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Un patrón neutro ahorra %n toque.</numerusform>
        <numerusform>Un patrón neutro ahorra %n toques.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A shorter way saves %n presses.</source>
      <translation>
        <numerusform>Un camino más corto ahorra %n toque.</numerusform>
        <numerusform>Un camino más corto ahorra %n toques.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A shorter solution may exist.</source>
      <translation>Puede haber una solución más corta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>You wasted no presses.</source>
      <translation>No diste ningún toque de más.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses win, in any order.</source>
      <translation>
        <numerusform>Se gana con %n toque.</numerusform>
        <numerusform>Se gana con %n toques, en cualquier orden.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses win, in this order.</source>
      <translation>
        <numerusform>Se gana con %n toque.</numerusform>
        <numerusform>Se gana con %n toques, en este orden.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Your game differs from these by the quiet pattern in the frames.</source>
      <translation>Tu partida difiere de estos toques en el patrón neutro enmarcado.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Needed</source>
      <translation>Necesarios</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Repeats</source>
      <translation>Repetidos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Detour</source>
      <translation>Rodeo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>{name}: {count}</source>
      <translation>{name}: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Drawn</source>
      <translation>Dibujado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Draw the goal</source>
      <translation>Dibuja el objetivo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Layout</source>
      <translation>Forma</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>States</source>
      <translation>Estados</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>What a press flips</source>
      <translation>Qué cambia un toque</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>More rules</source>
      <translation>Más reglas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Switches</source>
      <translation>Interruptores</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>My own wiring</source>
      <translation>Mi propio cableado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>A press changes: {what}</source>
      <translation>Un toque cambia: {what}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Pressed light too</source>
      <translation>También la pulsada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Edges wrap</source>
      <translation>Bordes unidos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Presses go both ways</source>
      <translation>Toques en dos sentidos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Stop at the ends</source>
      <translation>Topes en los extremos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Press only lights that are on</source>
      <translation>Pulsar solo las encendidas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Switches and lights</source>
      <translation>Interruptores y luces</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Hex</source>
      <translation>Panal</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Columns</source>
      <translation>Columnas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Lights</source>
      <translation>Luces</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Side</source>
      <translation>Lado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Grid</source>
      <translation>Cuadrícula</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Hexagons in rows</source>
      <translation>Hexágonos en filas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Hexagons in columns</source>
      <translation>Hexágonos en columnas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>No board was found</source>
      <translation>No se encontró un tablero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Where is the board?</source>
      <translation>¿Dónde está el tablero?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Drag a box round the board, or drag the corners. Then set the rows and columns.</source>
      <translation>Traza un recuadro alrededor del tablero o arrastra las esquinas. Luego indica las filas y columnas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>The arrow keys move this corner. Hold Shift to move it further.</source>
      <translation>Las flechas mueven esta esquina. Mantén Mayús para moverla más.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Top left corner</source>
      <translation>Esquina superior izquierda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Top right corner</source>
      <translation>Esquina superior derecha</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Bottom right corner</source>
      <translation>Esquina inferior derecha</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Bottom left corner</source>
      <translation>Esquina inferior izquierda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set up</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set lights</source>
      <translation>Luces</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Wire</source>
      <translation>Cablear</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Follow</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Steps</source>
      <translation>Pasos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Type a digit from {first} to {last}.</source>
      <translation>Escribe una cifra del {first} al {last}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set pins</source>
      <translation>Pernos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>OK</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Some details of this board had to be guessed.</source>
      <translation>Hubo que suponer algunos detalles de este tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Read the notes</source>
      <translation>Ver detalles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/game_form.py" />
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/game_form.py" />
      <source>Plates</source>
      <translation>Placas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/link_table.py" />
      <source>Links</source>
      <translation>Enlaces</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/name_dialog.py" />
      <source>The puzzle’s name</source>
      <translation>Nombre del puzle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or type the pins</source>
      <translation>Fija los pernos: clic o teclado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or type the lights</source>
      <translation>Fija las luces: clic o teclado</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n lights were hard to read, and are flagged. Click a light to correct it.</source>
      <translation>
        <numerusform>%n luz se leyó con dudas y está señalada. Haz clic en una luz para corregirla.</numerusform>
        <numerusform>%n luces se leyeron con dudas y están señaladas. Haz clic en una para corregirla.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The badges show how your picture was read. Click any that is wrong.</source>
      <translation>Los símbolos muestran cómo se leyó tu imagen. Haz clic en los que estén mal.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or drag to make this board match your game.</source>
      <translation>Haz clic o arrastra para dejar este tablero como en tu juego.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>How does the board look when your game is won? Choose that goal.</source>
      <translation>¿Cómo queda el tablero al ganar en tu juego? Elige ese objetivo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>A pattern</source>
      <translation>Un dibujo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Solvable in {count}</source>
      <translation>Sale en {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Solvable in at most {count}</source>
      <translation>Sale en {count} o menos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Unsolvable</source>
      <translation>Sin solución</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>all {state}</source>
      <translation>todas: {state}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>At most %n presses to go</source>
      <translation>
        <numerusform>Falta %n toque como mucho</numerusform>
        <numerusform>Faltan %n toques como mucho</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: %n lights</source>
      <translation>
        <numerusform>{cell}: %n luz</numerusform>
        <numerusform>{cell}: %n luces</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: %n pins</source>
      <translation>
        <numerusform>{cell}: %n perno</numerusform>
        <numerusform>{cell}: %n pernos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{wiring} (assumed)</source>
      <translation>{wiring} (supuesto)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: does nothing</source>
      <translation>{cell}: no hace nada</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n plates are not wired yet</source>
      <translation>
        <numerusform>Falta cablear %n placa</numerusform>
        <numerusform>Falta cablear %n placas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n switches are not wired yet</source>
      <translation>
        <numerusform>Falta cablear %n interruptor</numerusform>
        <numerusform>Falta cablear %n interruptores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>One of %n pins may have been copied wrongly</source>
      <translation>
        <numerusform>Puede que %n perno esté mal copiado</numerusform>
        <numerusform>Puede que uno de %n pernos esté mal copiado</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>One of %n lights may have been copied wrongly</source>
      <translation>
        <numerusform>Puede que %n luz esté mal copiada</numerusform>
        <numerusform>Puede que una de %n luces esté mal copiada</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: pin left</source>
      <translation>{cell}: perno a la izquierda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: pin right</source>
      <translation>{cell}: perno a la derecha</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: back</source>
      <translation>{cell}: atrás</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: forward</source>
      <translation>{cell}: adelante</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}, twice</source>
      <translation>{cell}, dos veces</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}, %n times</source>
      <translation>
        <numerusform>{cell}, %n vez</numerusform>
        <numerusform>{cell}, %n veces</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Move the plate until its pin is in hole {number}.</source>
      <translation>Mueve la placa hasta que su perno esté en el agujero {number}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>It could be solved if lights that are off could be pressed.</source>
      <translation>Tendría solución si se pudieran pulsar las luces apagadas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Every way to the goal needs a press that is not allowed.</source>
      <translation>Todo camino al objetivo necesita un toque que no está permitido.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The diamond marks a place that no press can bring to its goal.</source>
      <translation>El rombo señala una posición que ningún toque puede llevar a su objetivo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The values marked with diamonds add up to {now}, but the goal needs {goal}. A press can only add or take away a multiple of {step}.</source>
      <translation>Los valores con rombo suman {now}, pero el objetivo pide {goal}. Un toque solo puede sumar o restar un múltiplo de {step}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>An odd number of the lights with diamonds are on. Every press flips an even number of them, so they can never be all on or all off.</source>
      <translation>Hay un número impar de luces con rombo encendidas. Cada toque cambia un número par de ellas, así que nunca estarán todas encendidas ni todas apagadas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>An odd number of the lights with diamonds are on. Every press flips an even number of them, so at least one stays on.</source>
      <translation>Hay un número impar de luces con rombo encendidas. Cada toque cambia un número par de ellas, así que siempre queda alguna encendida.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Of the lights with diamonds, this board has {now} on, but the goal needs {goal}. Presses change that number only in twos.</source>
      <translation>Luces con rombo encendidas: este tablero tiene {now}, pero el objetivo pide {goal}. Los toques solo cambian ese número de dos en dos.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Corners…</source>
      <translation>Esquinas…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Other board</source>
      <translation>Otro tablero</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Read as {state}. Click to read it as {other}.</source>
      <translation>Se leyó como {state}. Haz clic para leerlo como {other}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>If not, paste your screenshot again.</source>
      <translation>Si no, vuelve a pegar tu captura.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>A press should turn each colour into the next. Click a colour to move it earlier.</source>
      <translation>Un toque debe pasar de cada color al siguiente. Haz clic en un color para adelantarlo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Are the colours in order?</source>
      <translation>¿Están en orden los colores?</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Are there %n states?</source>
      <translation>
        <numerusform>¿Hay %n estado?</numerusform>
        <numerusform>¿Hay %n estados?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The picture may not show every state. You can choose another number below it.</source>
      <translation>Quizá la imagen no muestre todos los estados. Debajo puedes elegir otro número.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Part of the board may be cut off. If so, take another screenshot.</source>
      <translation>Puede que el tablero esté cortado. Si es así, haz otra captura.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The picture shows several boards. For a different one, choose Other board.</source>
      <translation>La imagen muestra varios tableros. Para cambiar, elige Otro tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The board was hard to make out. If it is wrong, set its corners.</source>
      <translation>Costó distinguir el tablero. Si está mal, ajusta sus esquinas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Is this your board?</source>
      <translation>¿Es este tu tablero?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/rules_bar.py" />
      <source>Which game?</source>
      <translation>¿Qué juego?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Look</source>
      <translation>Aspecto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Arrows turn clockwise</source>
      <translation>Giro en sentido horario</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Gaps</source>
      <translation>Huecos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Make gaps in the board, or fill them</source>
      <translation>Abrir huecos en el tablero o rellenarlos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Change the colour: {state}</source>
      <translation>Cambiar el color: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>On and off</source>
      <translation>Encendida y apagada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Numbers</source>
      <translation>Números</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Arrows</source>
      <translation>Flechas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Pins</source>
      <translation>Pernos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>New puzzle</source>
      <translation>Nuevo puzle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Open the Follow tab first.</source>
      <translation>Abre antes la pestaña Seguir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Next step</source>
      <translation>Paso siguiente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Previous step</source>
      <translation>Paso anterior</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Rename…</source>
      <translation>Renombrar…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Change the rules</source>
      <translation>Cambiar las reglas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Mark presses</source>
      <translation>Marcar toques</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Stay on top</source>
      <translation>Siempre visible</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Play this</source>
      <translation>Jugarlo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Save the puzzle…</source>
      <translation>Guardar el puzle…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>On this desktop, choose Always on top in the menu of the window’s title bar.</source>
      <translation>En este escritorio, elige Siempre encima en el menú de la barra de título de la ventana.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Save the puzzle</source>
      <translation>Guardar el puzle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Puzzle files</source>
      <translation>Archivos de puzle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Saved as “{name}”.</source>
      <translation>Se guardó como «{name}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>“{name}” could not be saved: {reason}</source>
      <translation>No se pudo guardar «{name}»: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Search for the game’s name</source>
      <translation>Busca el nombre del juego</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Use a screenshot…</source>
      <translation>Usar una captura…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Set it up myself</source>
      <translation>Configurarlo yo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Known games</source>
      <translation>Juegos conocidos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>My puzzles</source>
      <translation>Mis puzles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>That game is not known yet. Use a screenshot, or set it up yourself.</source>
      <translation>Ese juego aún no está en la lista. Usa una captura o configúralo tú.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Press F2 to rename a puzzle, or Delete to remove it.</source>
      <translation>Pulsa F2 para renombrar un puzle, o Supr para eliminarlo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>You can also paste or drop a screenshot, a file or a board as text.</source>
      <translation>También puedes pegar o soltar una captura, un archivo o un tablero en texto.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Which game is your puzzle from?</source>
      <translation>¿De qué juego es tu puzle?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>None of your puzzles has that name.</source>
      <translation>Ninguno de tus puzles se llama así.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Every puzzle that you enter is kept here.</source>
      <translation>Aquí se guardan todos los puzles que crees.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Delete “{name}” for good?</source>
      <translation>¿Eliminar «{name}» para siempre?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/title_bar.py" />
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Set the board as it is in your game now, or paste a screenshot.</source>
      <translation>Pon el tablero como está ahora en tu juego, o pega una captura.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>It would not move</source>
      <translation>No se movió</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Searching…</source>
      <translation>Buscando…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Once the board matches your game, choose what happened.</source>
      <translation>Cuando el tablero coincida con tu juego, elige qué pasó.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>No single mistake explains this board.</source>
      <translation>Ningún error explica por sí solo este tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Just go on from here</source>
      <translation>Seguir desde aquí</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>My game looks different</source>
      <translation>Mi juego no coincide</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>What happened</source>
      <translation>Qué pasó</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The game went back to its first position.</source>
      <translation>El juego volvió a su posición inicial.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The colours come in another order.</source>
      <translation>Los colores van en otro orden.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You missed “{step}”, or pressed it twice.</source>
      <translation>Te saltaste «{step}», o lo pulsaste dos veces.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You missed “{step}”.</source>
      <translation>Te saltaste «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” too few times.</source>
      <translation>Pulsaste «{step}» menos veces de las necesarias.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” too many times.</source>
      <translation>Pulsaste «{step}» demasiadas veces.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” the wrong way.</source>
      <translation>Pulsaste «{step}» en el sentido contrario.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You have already got as far as “{step}”.</source>
      <translation>Ya llegaste hasta «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You also pressed “{step}”.</source>
      <translation>También pulsaste «{step}».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Pressing a light changes {reach}.</source>
      <translation>Pulsar una luz cambia: {reach}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The pressed light does not change.</source>
      <translation>La luz pulsada no cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The pressed light changes too.</source>
      <translation>La luz pulsada también cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The edges do not join.</source>
      <translation>Los bordes no se unen.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Opposite edges join.</source>
      <translation>Los bordes opuestos se unen.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>A light has %n states.</source>
      <translation>
        <numerusform>Una luz tiene %n estado.</numerusform>
        <numerusform>Una luz tiene %n estados.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} does not change {lamp}.</source>
      <translation>{switch} no cambia {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} moves {lamp} the opposite way.</source>
      <translation>{switch} mueve {lamp} en sentido contrario.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} moves {lamp} the same way.</source>
      <translation>{switch} mueve {lamp} en el mismo sentido.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} also changes {lamp}.</source>
      <translation>{switch} también cambia {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} changes {lamp} by {count}, going back.</source>
      <translation>{switch} cambia {lamp} en {count}, hacia atrás.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} changes {lamp} by {count}, going forward.</source>
      <translation>{switch} cambia {lamp} en {count}, hacia delante.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Clear</source>
      <translation>Vaciar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Fill</source>
      <translation>Llenar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Invert</source>
      <translation>Invertir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Another like it</source>
      <translation>Otro similar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Your game should now look like this board.</source>
      <translation>Tu juego debería verse ahora como este tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>The steps have changed.</source>
      <translation>Los pasos cambiaron.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>%n presses to go</source>
      <translation>
        <numerusform>Falta %n toque</numerusform>
        <numerusform>Faltan %n toques</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Next: {step}. Any order will do. Click here too as you press in your game.</source>
      <translation>Ahora: {step}. El orden da igual. Haz clic también aquí al pulsar en tu juego.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Keep to this order.</source>
      <translation>Respeta este orden.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Step {number} of {total}</source>
      <translation>Paso {number} de {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/goal_tool.py" />
      <source>Set the board as it must be when the puzzle is solved.</source>
      <translation>Pon el tablero como debe quedar al resolver el puzle.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/holes_tool.py" />
      <source>Click the board to make a gap. Click a gap to fill it again.</source>
      <translation>Haz clic en el tablero para abrir un hueco, y en un hueco para rellenarlo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/lights_tool.py" />
      <source>Use my last wiring</source>
      <translation>Usar mi último cableado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/lights_tool.py" />
      <source>Keep going until this board matches your game.</source>
      <translation>Sigue hasta que este tablero coincida con tu juego.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>That reached the goal. If your game is not won, go on recording.</source>
      <translation>Así se llegó al objetivo. Si no ganaste en tu juego, sigue grabando.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>Move {cell} by one hole in your game, then set the pins as they are now. If it is stuck, skip it for now.</source>
      <translation>Mueve {cell} un agujero en tu juego y pon los pernos como queden. Si se atasca, omítela por ahora.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>Press {cell} in your game. Then set the lights to match, or paste a screenshot.</source>
      <translation>Pulsa {cell} en tu juego. Luego pon las luces como queden, o pega una captura.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Wire it</source>
      <translation>Cablearlo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Not wired yet</source>
      <translation>Sin cablear</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Skip the rest</source>
      <translation>Omitir el resto</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>What to check</source>
      <translation>Qué revisar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>This puzzle is too large to search, because the order of the presses matters.</source>
      <translation>Este puzle es demasiado grande para buscar su solución, porque el orden de los toques importa.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>No answer was found.</source>
      <translation>No se encontró respuesta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>The search was cancelled.</source>
      <translation>Se canceló la búsqueda.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Show the steps</source>
      <translation>Ver los pasos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>You are playing this board. Seeing its steps costs a star.</source>
      <translation>Estás jugando este tablero. Ver sus pasos cuesta una estrella.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>You are playing this board. Seeing its steps costs a rung.</source>
      <translation>Estás jugando este tablero. Ver sus pasos cuesta un peldaño.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Keep drawing, or choose Follow to tick off the presses as you make them.</source>
      <translation>Sigue dibujando, o elige Seguir para tachar los toques según los des.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Follow it</source>
      <translation>Seguirlo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Check the board, the goal and what a press changes.</source>
      <translation>Revisa el tablero, el objetivo y qué cambia un toque.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>In each plate's row, click the plates that it moves: once for ⇉ With, twice for ⇄ Against.</source>
      <translation>En la fila de cada placa, haz clic en las que mueve: una vez para ⇉ Igual, dos para ⇄ Al revés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click each light that it changes: once for a step forward, twice for a step back.</source>
      <translation>Haz clic en cada luz que cambia: una vez si avanza un paso, dos si retrocede.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click each light that it changes, once per step. Right-click to step back.</source>
      <translation>Haz clic en cada luz que cambia, una vez por paso. El clic derecho retrocede.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click the lights that it changes.</source>
      <translation>Haz clic en las luces que cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>{cell} ({number} of {total})</source>
      <translation>{cell} ({number} de {total})</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Everything is wired</source>
      <translation>Todo está cableado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Choose what to wire</source>
      <translation>Elige qué cablear</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Click anything that can be pressed, and then say what it changes.</source>
      <translation>Haz clic en algo que se pueda pulsar y luego indica qué cambia.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Skip</source>
      <translation>Omitir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>It does nothing</source>
      <translation>No hace nada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Delete this switch, or stop this light from being pressed</source>
      <translation>Eliminar este interruptor o impedir que se pulse esta luz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>+ Switch</source>
      <translation>+ Interruptor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Add a switch</source>
      <translation>Añadir un interruptor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Learn the wiring from what a press does in your game</source>
      <translation>Deducir el cableado de lo que hace un toque en tu juego</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Record</source>
      <translation>Grabar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/session/guidance.py" />
      <source>One simple method solves every board.</source>
      <translation>Un método sencillo resuelve cualquier tablero.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/session/guidance.py" />
      <source>Stuck on lights in another game? Solve finds the answer.</source>
      <translation>¿Se te resisten las luces de otro juego? Resolver da la respuesta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This board needs no card: one chase from the top always solves it.</source>
      <translation>Este tablero no necesita tabla: basta con un barrido desde arriba.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This board has too many last rows to list. Chase the lights down, and the coach can name the presses for the top row.</source>
      <translation>Este tablero tiene demasiadas últimas filas para mostrarlas. Barre hasta abajo y el guía podrá decirte qué pulsar en la primera.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>For each wrong light in your last row, find its picture and press its rings.</source>
      <translation>Por cada luz incorrecta de tu última fila, busca su dibujo y pulsa sus aros.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Find your last row, and press its rings in the top row.</source>
      <translation>Busca tu última fila y pulsa sus aros en la primera.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>If the last row is wrong in column {column}, press in the top row: {presses}.</source>
      <translation>Si la última fila falla en la columna {column}, pulsa en la primera: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Lit in the last row: {lit}. Press in the top row: {presses}.</source>
      <translation>Encendidas en la última fila: {lit}. Pulsa en la primera: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Chase again: row {row}, column {column} is off, so press under it.</source>
      <translation>Barre otra vez: la luz de la fila {row}, columna {column} está apagada; pulsa debajo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Row {row}, column {column} is off, so press under it to switch it on.</source>
      <translation>La luz de la fila {row}, columna {column} está apagada; pulsa debajo para encenderla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Chase again: row {row}, column {column} is on, so press under it.</source>
      <translation>Barre otra vez: la luz de la fila {row}, columna {column} está encendida; pulsa debajo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Row {row}, column {column} is on, so press under it to switch it off.</source>
      <translation>La luz de la fila {row}, columna {column} está encendida; pulsa debajo para apagarla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The top row needs one more press, in column {column}.</source>
      <translation>Falta un toque más en la primera fila, en la columna {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The top row needs %n more presses. Next is column {column}.</source>
      <translation>
        <numerusform>Falta %n toque en la primera fila. Sigue la columna {column}.</numerusform>
        <numerusform>Faltan %n toques en la primera fila. Sigue la columna {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>A single row has nothing to chase. Press column {column}.</source>
      <translation>Con una sola fila no hay nada que barrer. Pulsa la columna {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This last row needs %n presses in the top row. Start with column {column}.</source>
      <translation>
        <numerusform>Esta última fila pide %n toque en la primera. Empieza por la columna {column}.</numerusform>
        <numerusform>Esta última fila pide %n toques en la primera. Empieza por la columna {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>{others} and {last}</source>
      <translation>{others} y {last}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Only the last row is left. Press in the top row: {presses}.</source>
      <translation>Solo queda la última fila. Pulsa en la primera: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The last row matches the framed picture, so press columns {columns} in the top row.</source>
      <translation>La última fila es la del dibujo enmarcado: pulsa las columnas {columns} de la primera.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The last row matches the framed picture, so press column {column} in the top row.</source>
      <translation>La última fila es la del dibujo enmarcado: pulsa la columna {column} de la primera.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>There is nothing to undo.</source>
      <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>There is nothing to redo.</source>
      <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Copy daily result</source>
      <translation>Copiar el resultado diario</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/i18n.py" />
      <source>d MMMM</source>
      <translation>d 'de' MMMM</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>5×5. A press flips a plus shape.</source>
      <translation>5×5. Un toque cambia una cruz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Mini</source>
      <translation>Mini</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>4×4. Opposite edges are neighbours.</source>
      <translation>4×4. Los bordes opuestos son vecinos.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Deluxe</source>
      <translation>Deluxe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>6×6. Every board can be solved.</source>
      <translation>6×6. Todo tablero tiene solución.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Deluxe X</source>
      <translation>Deluxe X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>6×6. A press flips an X.</source>
      <translation>6×6. Un toque cambia una X.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Three states</source>
      <translation>Tres estados</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lights go yellow, pink, then off.</source>
      <translation>Las luces pasan a amarillo, a rosa y se apagan.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Knight</source>
      <translation>Caballo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Flips lights a chess knight’s move away. Switch them all on.</source>
      <translation>Cambia las luces a un salto de caballo. Enciéndelas todas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Merlin</source>
      <translation>Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Corners, edges and centre flip differently. Switch on all but the centre.</source>
      <translation>Esquinas, bordes y centro actúan distinto. Enciende todas menos la central.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Hexagon</source>
      <translation>Hexágono</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>A press flips a light and the six around it.</source>
      <translation>Un toque cambia una luz y las seis que la rodean.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Cube</source>
      <translation>Cubo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Six faces, in two views. A press reaches over the edges.</source>
      <translation>Seis caras, en dos vistas. Un toque cruza las aristas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Four colours</source>
      <translation>Cuatro colores</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lights go yellow, pink, green, then off.</source>
      <translation>Las luces pasan a amarillo, rosa, verde y se apagan.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lit only</source>
      <translation>Solo encendidas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>5×5. Only a light that is on can be pressed.</source>
      <translation>5×5. Solo se pueden pulsar luces encendidas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Plus</source>
      <translation>Cruz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>X</source>
      <translation>X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Square</source>
      <translation>Cuadrado</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Irregular</source>
      <translation>Irregular</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row and column</source>
      <translation>Fila y columna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row</source>
      <translation>Fila</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Circle</source>
      <translation>Círculo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All off</source>
      <translation>Todas apagadas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All on</source>
      <translation>Todas encendidas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All the same</source>
      <translation>Iguales</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All: {state}</source>
      <translation>Todas: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its neighbours</source>
      <translation>sus vecinas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its diagonal neighbours</source>
      <translation>sus vecinas en diagonal</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>all eight around it</source>
      <translation>las ocho de alrededor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its row and column</source>
      <translation>su fila y su columna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>a knight’s move away</source>
      <translation>a salto de caballo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>as in Merlin</source>
      <translation>como en Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>what you wire to it</source>
      <translation>lo que le conectes</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>%n states</source>
      <translation>
        <numerusform>%n estado</numerusform>
        <numerusform>%n estados</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>edges joined</source>
      <translation>bordes unidos</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>neighbours only</source>
      <translation>solo las vecinas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>three states</source>
      <translation>tres estados</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>four states</source>
      <translation>cuatro estados</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>five states</source>
      <translation>cinco estados</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>six states</source>
      <translation>seis estados</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>seven states</source>
      <translation>siete estados</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>eight states</source>
      <translation>ocho estados</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>nine states</source>
      <translation>nueve estados</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>{side}×{side} Cube</source>
      <translation>Cubo {side}×{side}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row of {count}</source>
      <translation>Fila de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Circle of {count}</source>
      <translation>Círculo de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Hexagon of {count}</source>
      <translation>Hexágono de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Make all the lights the same colour.</source>
      <translation>Pon todas las luces del mismo color.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until the lights match the goal.</source>
      <translation>Pulsa interruptores hasta igualar el objetivo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights until the board matches the goal.</source>
      <translation>Pulsa luces hasta igualar el objetivo.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until all the lights are off.</source>
      <translation>Pulsa interruptores hasta apagar todas las luces.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights to switch them all off.</source>
      <translation>Pulsa luces hasta apagarlas todas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until all the lights are on.</source>
      <translation>Pulsa interruptores hasta encender todas las luces.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights to switch them all on.</source>
      <translation>Pulsa luces hasta encenderlas todas.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>%n stars of 3</source>
      <translation>
        <numerusform>%n estrella de 3</numerusform>
        <numerusform>%n estrellas de 3</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>With</source>
      <translation>Igual</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Against</source>
      <translation>Al revés</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>No link</source>
      <translation>Sin enlace</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>To move a pin left or right, click on that side of it or use the arrow keys.</source>
      <translation>Para mover un perno a la izquierda o la derecha, haz clic a ese lado o usa las flechas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>To press in reverse, right-click, touch and hold, or use Shift+Space.</source>
      <translation>Para pulsar hacia atrás, haz clic derecho, mantén pulsado o usa Mayús+Espacio.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>First lights</source>
      <translation>Primeras luces</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Each press flips lights in the shape of a plus. Find the pluses, and switch them all off.</source>
      <translation>Cada toque cambia una cruz de luces. Encuentra las cruces y apágalas todas.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Every board is a handful of pluses, and now you see them.</source>
      <translation>Todo tablero es un puñado de cruces, y ahora las ves.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Spark</source>
      <translation>Chispa</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Podium</source>
      <translation>Podio</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Two corners</source>
      <translation>Dos esquinas</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Gem</source>
      <translation>Gema</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Candlestick</source>
      <translation>Candelabro</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Three bars</source>
      <translation>Tres barras</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Tent</source>
      <translation>Carpa</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Rocket</source>
      <translation>Cohete</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bathtub</source>
      <translation>Bañera</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Compass</source>
      <translation>Brújula</translation>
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
      <translation>Solapes</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Where two pluses overlap, they cancel. A light that is off may need a press.</source>
      <translation>Donde dos cruces se solapan, se anulan. Quizá debas pulsar una luz apagada.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Sometimes you must switch lights on to get them all off.</source>
      <translation>A veces hay que encender luces para poder apagarlas todas.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Wreath</source>
      <translation>Guirnalda</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Pyramid</source>
      <translation>Pirámide</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Cat</source>
      <translation>Gato</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Target</source>
      <translation>Blanco</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Invader</source>
      <translation>Invasor</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Mushroom</source>
      <translation>Hongo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Lantern</source>
      <translation>Farol</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Steamer</source>
      <translation>Barco de vapor</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Hourglass</source>
      <translation>Reloj de arena</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Letter D</source>
      <translation>Letra D</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Rabbit</source>
      <translation>Conejo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Eight</source>
      <translation>Ocho</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>The chase</source>
      <translation>El barrido</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Press under each light that is on, row by row. Your presses in the top row decide the rest.</source>
      <translation>Pulsa bajo cada luz encendida, fila a fila. Tus toques en la primera fila deciden el resto.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Get the top row right, and the rest falls like dominoes.</source>
      <translation>Acierta la primera fila y el resto cae como un dominó.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>North-east</source>
      <translation>Noreste</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Diamond</source>
      <translation>Rombo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Butterfly</source>
      <translation>Mariposa</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Letter G</source>
      <translation>Letra G</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Aeroplane</source>
      <translation>Avión</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Skull</source>
      <translation>Calavera</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>One</source>
      <translation>Uno</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Duck</source>
      <translation>Pato</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>House</source>
      <translation>Casa</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Three</source>
      <translation>Tres</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Padlock</source>
      <translation>Candado</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Anchor</source>
      <translation>Ancla</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>No repeats</source>
      <translation>Sin repetir</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Two presses on one light cancel out. Solve the board, then restart and leave out the repeats.</source>
      <translation>Dos toques en una luz se anulan. Resuelve el tablero, reinicia y omite los repetidos.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>The order never mattered, only which lights you pressed.</source>
      <translation>El orden nunca importó, solo qué luces pulsabas.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter S</source>
      <translation>Letra S</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Arrow</source>
      <translation>Flecha</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Castle</source>
      <translation>Castillo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Cactus</source>
      <translation>Cactus</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Sailing boat</source>
      <translation>Velero</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter H</source>
      <translation>Letra H</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Ghost</source>
      <translation>Fantasma</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Lone star</source>
      <translation>Estrella solitaria</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Crown</source>
      <translation>Corona</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Dog</source>
      <translation>Perro</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter N</source>
      <translation>Letra N</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Goblet</source>
      <translation>Copa</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>The shortest way</source>
      <translation>El camino más corto</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Each of these boards has four solutions. The third star is for a shortest one.</source>
      <translation>Estos tableros tienen cuatro soluciones cada uno. La tercera estrella es para la más corta.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>No classic board needs more than 15 presses. Now for other shapes.</source>
      <translation>Ningún tablero clásico necesita más de 15 toques. Ahora, otras formas.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Crescent</source>
      <translation>Media luna</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Heart</source>
      <translation>Corazón</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Fish</source>
      <translation>Pez</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Per cent</source>
      <translation>Por ciento</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Chequerboard</source>
      <translation>Damero</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Letter Y</source>
      <translation>Letra Y</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Stick figure</source>
      <translation>Monigote</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Ring</source>
      <translation>Anillo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Face</source>
      <translation>Cara</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Oak</source>
      <translation>Roble</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Bow tie</source>
      <translation>Corbatín</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Every light</source>
      <translation>Todas las luces</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Small boards</source>
      <translation>Tableros pequeños</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>With so little room, an edge cuts nearly every plus short.</source>
      <translation>Con tan poco espacio, el borde recorta casi todas las cruces.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nine lights can take nine presses. Small is not the same as easy.</source>
      <translation>Nueve luces pueden pedir nueve toques. Pequeño no significa fácil.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nook</source>
      <translation>Rincón</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Domino</source>
      <translation>Dominó</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pinwheel</source>
      <translation>Molinete</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Each light needs to change just once.</source>
      <translation>Cada luz solo debe cambiar una vez.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pip</source>
      <translation>Punto</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>One light can take several presses. Keep the board symmetric.</source>
      <translation>Apagar una luz puede llevar varios toques. Mantén el tablero simétrico.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Rails</source>
      <translation>Rieles</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>On 4×4, one chase from the top is always enough.</source>
      <translation>En 4×4 siempre basta con un barrido desde arriba.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Dice</source>
      <translation>Dado</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Islands</source>
      <translation>Islas</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>These boards have gaps, and a press never reaches across one.</source>
      <translation>Estos tableros tienen huecos, y un toque nunca los cruza.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>A gap works just like the edge of the board.</source>
      <translation>Un hueco funciona igual que el borde del tablero.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Lagoon</source>
      <translation>Laguna</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whale</source>
      <translation>Ballena</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Old key</source>
      <translation>Llave antigua</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Start at the narrow end, where you have the fewest choices.</source>
      <translation>Empieza por el extremo estrecho, donde tienes menos opciones.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Atoll</source>
      <translation>Atolón</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Look at the lights around the gap in the middle.</source>
      <translation>Mira las luces que rodean el hueco del centro.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Fir tree</source>
      <translation>Abeto</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Only two presses can reach each tip.</source>
      <translation>Solo dos toques alcanzan cada punta.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Valentine</source>
      <translation>San Valentín</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whatever you press on the left, press on the right too.</source>
      <translation>Lo que pulses a la izquierda, púlsalo también a la derecha.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Round the world</source>
      <translation>La vuelta al mundo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The edges are joined: a press on one side reaches round to the other.</source>
      <translation>Los bordes están unidos: un toque en un lado llega hasta el otro.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>When the edges are joined, every light has four neighbours.</source>
      <translation>Con los bordes unidos, todas las luces tienen cuatro vecinas.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Far corners</source>
      <translation>Confines</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Necklace</source>
      <translation>Collar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The ends of this row are joined. Each press flips three lights.</source>
      <translation>Los extremos de esta fila están unidos. Cada toque cambia tres luces.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Swiss flag</source>
      <translation>Bandera suiza</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Echo</source>
      <translation>Eco</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Press the light, then each one that it switched on.</source>
      <translation>Pulsa la luz y luego cada una de las que encendió.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five knights</source>
      <translation>Cinco caballos</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five pluses cover this board exactly. They are a chess knight’s move apart.</source>
      <translation>Cinco cruces cubren justo este tablero. Las separa un salto de caballo de ajedrez.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Porthole</source>
      <translation>Ojo de buey</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Honeycomb</source>
      <translation>Panal</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Each light has six neighbours, so a press flips a whole flower.</source>
      <translation>Cada luz tiene seis vecinas, así que un toque cambia toda una flor.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>The hive is dark, and the bees are asleep.</source>
      <translation>La colmena está a oscuras y las abejas duermen.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Daisy</source>
      <translation>Margarita</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Sail</source>
      <translation>Vela</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Find three flowers, each cut short by an edge.</source>
      <translation>Busca tres flores, cada una recortada por un borde.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Halo</source>
      <translation>Halo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Snowflake</source>
      <translation>Copo de nieve</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Bull</source>
      <translation>Toro</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Whatever you press, do it on all three sides.</source>
      <translation>Lo que pulses, repítelo en los tres lados.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Queen bee</source>
      <translation>Abeja reina</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Press the middle light, then work outwards, six presses at a time.</source>
      <translation>Pulsa la luz del centro y avanza hacia fuera, de seis en seis toques.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Searchlights</source>
      <translation>Reflectores</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>A press flips its whole row and its whole column.</source>
      <translation>Un toque cambia toda su fila y toda su columna.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>If you can flip one light alone, you can clear any board.</source>
      <translation>Si sabes cambiar una sola luz, puedes apagar cualquier tablero.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Crossroads</source>
      <translation>Encrucijada</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Goalposts</source>
      <translation>Portería</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two presses in one row leave that row as it was.</source>
      <translation>Dos toques en una fila la dejan como estaba.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Tent pegs</source>
      <translation>Estacas</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Needle</source>
      <translation>Aguja</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Which presses reach this light? Try them all.</source>
      <translation>¿Qué toques alcanzan esta luz? Pruébalos todos.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Bagel</source>
      <translation>Rosquilla</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Footprints</source>
      <translation>Huellas</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Solve each light as you did in Needle. Leave out the repeats.</source>
      <translation>Resuelve cada luz como en Aguja. Omite los toques repetidos.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A third colour</source>
      <translation>Un tercer color</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A light turns yellow, then pink, then off. Some need two presses.</source>
      <translation>Una luz pasa a amarillo, a rosa y se apaga. Algunas necesitan dos toques.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Here it takes three presses to change nothing.</source>
      <translation>Aquí hacen falta tres toques para no cambiar nada.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Buttercup</source>
      <translation>Botón de oro</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Traffic lights</source>
      <translation>Semáforo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Tulip</source>
      <translation>Tulipán</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Poppy</source>
      <translation>Amapola</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A pink light must change once to go off, and a yellow one twice.</source>
      <translation>Una luz rosa debe cambiar una vez para apagarse, y una amarilla, dos.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Picture frame</source>
      <translation>Marco</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pennant</source>
      <translation>Banderín</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Chasing still works: press once under pink, twice under yellow.</source>
      <translation>El barrido sigue sirviendo: pulsa una vez bajo el rosa y dos bajo el amarillo.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>All alike</source>
      <translation>Todas iguales</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>There are four colours, and the goal is to make every light the same. Any colour will do.</source>
      <translation>Hay cuatro colores, y el objetivo es igualar todas las luces. Sirve cualquier color.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Choosing the colour is half the puzzle.</source>
      <translation>Elegir el color es la mitad del puzle.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Clover</source>
      <translation>Trébol</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Tricolour</source>
      <translation>Tricolor</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Rainbow</source>
      <translation>Arcoíris</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bullseye</source>
      <translation>Diana</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bracelet</source>
      <translation>Pulsera</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Watermelon</source>
      <translation>Sandía</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Switchboard</source>
      <translation>Panel de mandos</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Press the switches to turn the lights off. Point at a switch to see which lights it flips.</source>
      <translation>Apaga las luces con los interruptores. Señala uno para ver cuáles cambia.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A light with only one switch is the place to start.</source>
      <translation>Conviene empezar por una luz con un solo interruptor.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Fuse box</source>
      <translation>Caja de fusibles</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Corridor</source>
      <translation>Pasillo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch reaches one light further than the one before.</source>
      <translation>Cada interruptor alcanza una luz más que el anterior.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Tartan</source>
      <translation>Tartán</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A to D flip the rows, and E to H the columns.</source>
      <translation>De la A a la D cambian las filas; de la E a la H, las columnas.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Stencils</source>
      <translation>Plantillas</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a shape. Try it, and undo: that costs nothing.</source>
      <translation>Cada interruptor cambia una figura. Prueba y deshaz: es gratis.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Three in a row</source>
      <translation>Tres en línea</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a winning line: a row, a column or a diagonal.</source>
      <translation>Cada interruptor cambia una línea ganadora: fila, columna o diagonal.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Courtyard</source>
      <translation>Patio</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a 2×2 block. Only one of them reaches each corner.</source>
      <translation>Cada interruptor cambia un bloque de 2×2. A cada esquina solo llega uno.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Clockwork</source>
      <translation>Relojería</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>These lights are wired together. Point at one to see what it changes, and switch them all off.</source>
      <translation>Estas luces están conectadas. Señala una para ver qué cambia y apágalas todas.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Follow the wires to their source, and the machine stops.</source>
      <translation>Sigue los cables hasta su origen y la máquina se detiene.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Cascade</source>
      <translation>Cascada</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and all those to its right.</source>
      <translation>Cada luz cambia junto con todas las de su derecha.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Spokes</source>
      <translation>Radios</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two across the circle.</source>
      <translation>Cada luz cambia junto con las dos del otro lado del círculo.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Snail</source>
      <translation>Caracol</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the next two on a clockwise spiral.</source>
      <translation>Cada luz cambia junto con las dos siguientes de una espiral en sentido horario.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Orrery</source>
      <translation>Planetario</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>The middle light changes them all. Any other changes itself and the next one clockwise.</source>
      <translation>La luz del centro las cambia todas. Las demás cambian junto con la siguiente en sentido horario.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Gears</source>
      <translation>Engranajes</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light changes itself by one step, and the next light by two.</source>
      <translation>Cada luz avanza un paso y hace avanzar dos a la siguiente.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Waterfall</source>
      <translation>Catarata</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two below it.</source>
      <translation>Cada luz cambia junto con las dos de debajo.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>The cube</source>
      <translation>El cubo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>You see one cube from two corners. A press reaches over every edge, and edges of one colour are the same edge.</source>
      <translation>Ves un cubo desde dos esquinas. Un toque cruza las aristas, y las del mismo color son la misma.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>All six faces are off, and the journey ends here. Good night.</source>
      <translation>Las seis caras están apagadas, y aquí acaba el viaje. Buenas noches.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Over the top</source>
      <translation>Por encima</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Horizon</source>
      <translation>Horizonte</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Gift wrap</source>
      <translation>Regalo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Sugar lump</source>
      <translation>Terrón de azúcar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>On so small a cube, every light is at a corner.</source>
      <translation>En un cubo tan pequeño, toda luz está en una esquina.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Rivets</source>
      <translation>Remaches</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Lighthouse</source>
      <translation>Faro</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Exponential Idle: arrow puzzle, easy</source>
      <translation>Exponential Idle: puzle de flechas, fácil</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Enter the arrow or the number on each tile.</source>
      <translation>Indica la flecha o el número de cada casilla.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Exponential Idle: arrow puzzle, expert</source>
      <translation>Exponential Idle: puzle de flechas, experto</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Enter the number on each tile, column by column from the left, and each column from the top.</source>
      <translation>Indica el número de cada casilla, columna por columna desde la izquierda, y cada columna desde arriba.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-hard.toml" />
      <source>Exponential Idle: arrow puzzle, hard</source>
      <translation>Exponential Idle: puzle de flechas, difícil</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-medium.toml" />
      <source>Exponential Idle: arrow puzzle, medium</source>
      <translation>Exponential Idle: puzle de flechas, medio</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Dungeons &amp; Dragons Online: Monastery of the Scorpion</source>
      <translation>Dungeons &amp; Dragons Online: Monastery of the Scorpion</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Mark the gaps in the floor, then enter which tiles are on.</source>
      <translation>Marca los huecos del suelo y luego indica qué baldosas están encendidas.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Enter which lights are on, as you see them now.</source>
      <translation>Indica qué luces están encendidas, tal como las ves ahora.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud, circle</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud, círculo</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Enter which lights are on, going round the circle.</source>
      <translation>Indica qué luces están encendidas, siguiendo el círculo.</translation>
    </message>
    <message>
      <location filename="../../resources/games/deemo-candles.toml" />
      <source>Deemo II: candles</source>
      <translation>Deemo II: velas</translation>
    </message>
    <message>
      <location filename="../../resources/games/flip.toml" />
      <source>Simon Tatham's Flip: crosses</source>
      <translation>Flip de Simon Tatham: cruces</translation>
    </message>
    <message>
      <location filename="../../resources/games/flip.toml" />
      <source>Enter which squares are white. For a board of the Random type, paste its game ID instead.</source>
      <translation>Indica qué casillas son blancas. Si el tablero es de tipo Random, pega en su lugar el ID de la partida.</translation>
    </message>
    <message>
      <location filename="../../resources/games/forewarned.toml" />
      <source>Forewarned: Ushabti floor</source>
      <translation>Forewarned: suelo de los ushabtis</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Genshin Impact: turning cubes</source>
      <translation>Genshin Impact: cubos giratorios</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Enter which way each cube faces, and which cubes turn when you strike each one.</source>
      <translation>Indica hacia dónde mira cada cubo y cuáles giran al golpear cada uno.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Genshin Impact: petal cubes</source>
      <translation>Genshin Impact: cubos de pétalos</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Enter how many petals glow on each cube, in the order in which the cubes stand.</source>
      <translation>Indica cuántos pétalos brillan en cada cubo, en el orden en que están los cubos.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-torches.toml" />
      <source>Genshin Impact: Tianqiu Valley torches</source>
      <translation>Genshin Impact: antorchas del Valle Tianqiu</translation>
    </message>
    <message>
      <location filename="../../resources/games/glimmer-and-gloom.toml" />
      <source>Flight Rising: Glimmer &amp; Gloom</source>
      <translation>Flight Rising: Glimmer &amp; Gloom</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Gothic 1 Remake: lockpicking</source>
      <translation>Gothic 1 Remake: cerraduras</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Enter each pin's hole, counted from the left, and then which plates move together. Plate 1 is the front one, at the bottom.</source>
      <translation>Indica el agujero de cada perno, contando desde la izquierda, y luego qué placas se mueven juntas. La placa 1 es la de delante, abajo.</translation>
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
      <translation>Hypixel SkyBlock: terminal del mismo color</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Enter the colour of each tile.</source>
      <translation>Indica el color de cada casilla.</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Forward is a left click, and back is a right click.</source>
      <translation>Adelante es un clic izquierdo, y atrás, un clic derecho.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Pathfinder: Kingmaker: statues</source>
      <translation>Pathfinder: Kingmaker: estatuas</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Enter whether each sword is up or down.</source>
      <translation>Indica si cada espada está arriba o abajo.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>The room with four statues comes first, from left to right. All up opens one door, and all down another.</source>
      <translation>Primero va la sala de las cuatro estatuas, de izquierda a derecha. Todas arriba abren una puerta, y todas abajo, otra.</translation>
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
      <translation>Old School RuneScape: caja de luces</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Enter which lights are on, and which of them each of the switches A to H changes.</source>
      <translation>Indica qué luces están encendidas y cuáles cambia cada interruptor, de la A a la H.</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Pilot Brothers: the refrigerator</source>
      <translation>Pilot Brothers: el refrigerador</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Enter whether each handle is open or closed.</source>
      <translation>Indica si cada manija está abierta o cerrada.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-lockbox.toml" />
      <source>RuneScape: lockbox</source>
      <translation>RuneScape: caja fuerte (lockbox)</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-lockbox.toml" />
      <source>Enter whether each tile shows the sword, the bow or the mage.</source>
      <translation>Indica si cada casilla muestra la espada, el arco o el mago.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-tiles.toml" />
      <source>RuneScape: Dungeoneering tiles</source>
      <translation>RuneScape: baldosas de Dungeoneering</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Shooting Stars</source>
      <translation>Shooting Stars</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Enter where the stars are, and leave the other places as black holes.</source>
      <translation>Indica dónde están las estrellas y deja lo demás como agujeros negros.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Sonic Frontiers: A Grave Mystery</source>
      <translation>Sonic Frontiers: A Grave Mystery</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Enter how many clockwise turns each stone is past its goal. Stone 1 also moves 2; 2 moves 4; 3 moves 1 and 2; 4 moves 3.</source>
      <translation>Indica cuántos giros en sentido horario se pasa cada lápida de su objetivo. La 1 también mueve la 2; la 2, la 4; la 3, la 1 y la 2; la 4, la 3.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Forward is clockwise.</source>
      <translation>Adelante es en sentido horario.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Honkai: Star Rail: navigation compass</source>
      <translation>Honkai: Star Rail: brújula de navegación</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Enter where each ring points, and how far each control turns it.</source>
      <translation>Indica adónde apunta cada anillo y cuánto lo gira cada control.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>The rings are outer, middle and inner, in that order. Each step turns a ring clockwise.</source>
      <translation>Los anillos son el exterior, el medio y el interior, en ese orden. Cada paso gira un anillo en sentido horario.</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Link's Awakening: Color Dungeon</source>
      <translation>Link's Awakening: Mazmorra del Color</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Enter the colour of each statue.</source>
      <translation>Indica el color de cada estatua.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Yellow is on and blue is off. Switch every light off, in as few presses as you can. A press flips a light and its neighbours above, below, left and right.</source>
      <translation>Amarillo es encendida y azul, apagada. Apaga todas las luces con los menos toques que puedas. Un toque cambia una luz y sus vecinas de arriba, abajo, izquierda y derecha.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Levels and stars</source>
      <translation>Niveles y estrellas</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Minimum is the fewest presses that win from the start. It is {easy} on Easy, {medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels start with more lights on. Random deals any board that can be solved.</source>
      <translation>El mínimo es el menor número de toques con que se gana desde el inicio. Es {easy} en Fácil, {medium} en Medio, {hard} en Difícil y {expert} en Experto, y los niveles más difíciles empiezan con más luces encendidas. Al azar da cualquier tablero que tenga solución.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>A win earns up to three stars: one for solving, one for using no help and one for reaching the minimum. All three make a perfect game.</source>
      <translation>Una victoria da hasta tres estrellas: una por resolverlo, otra por no usar ayuda y otra por llegar al mínimo. Con las tres, la partida es perfecta.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Your best on a level is the fewest presses, and time breaks a tie. Time runs only while the board is in view, and it keeps running after Restart.</source>
      <translation>Tu récord en un nivel es el menor número de toques, y el tiempo desempata. El tiempo solo corre con el tablero a la vista, y sigue corriendo tras Reiniciar.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Hints</source>
      <translation>Pistas</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Hint puts a ring on a light to press. The arrow beside Hint offers Coach and Show solution. All three count as help, even after Restart or Undo. A win with help sets no best time, and ranks below any win without help. A game that “Play it out” finishes earns nothing.</source>
      <translation>Pista pone un aro en una luz que debes pulsar. La flecha junto a Pista ofrece Guía y Ver la solución. Las tres cuentan como ayuda, incluso tras Reiniciar o Deshacer. Una victoria con ayuda no marca récord de tiempo y queda por debajo de cualquier victoria sin ayuda. Una partida terminada con «Jugar por mí» no puntúa.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Once you have won a journey puzzle, you can open it again for a try without help.</source>
      <translation>Tras ganar un puzle del viaje, puedes abrirlo de nuevo para intentarlo sin ayuda.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Ways to play</source>
      <translation>Formas de jugar</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Play new boards at five levels, or try other games such as Lit only, where order matters. In Sprint you solve as many boards as you can in three minutes, and a perfect game adds {count} seconds.</source>
      <translation>Juega tableros nuevos en cinco niveles, o prueba otros juegos como Solo encendidas, donde el orden importa. En Sprint resuelves todos los tableros que puedas en tres minutos, y una partida perfecta suma {count} segundos.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>In Climb you get one try at each board. Win in the fewest presses to go up a rung. You go down a rung if you take more presses, give up, or use Undo, Restart or help.</source>
      <translation>En Escalera tienes un intento por tablero. Gana con el mínimo de toques para subir un peldaño. Bajas uno si das más toques, te rindes o usas Deshacer, Reiniciar o ayuda.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Each chapter of puzzles teaches one idea. You can play them in any order.</source>
      <translation>Cada capítulo de puzles enseña una idea. Puedes jugarlos en cualquier orden.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>There is a new board every day, the same for everyone. You can play any past day, but only a game begun on its own day counts for the streak.</source>
      <translation>Cada día hay un tablero nuevo, el mismo para todos. Puedes jugar cualquier día pasado, pero para la racha solo cuentan las partidas empezadas en su día.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Short lessons take you from your first press to the shortest solution.</source>
      <translation>Unas lecciones breves te llevan del primer toque a la solución más corta.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Choose a known game, paste a screenshot or set up any puzzle, and follow the answer. My puzzles keeps each one.</source>
      <translation>Elige un juego conocido, pega una captura o configura cualquier puzle, y sigue la respuesta. Todos se guardan en Mis puzles.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>All that matters is how often a light is flipped. An odd number of flips changes it, and an even number leaves it as it was. So you can make your presses in any order.</source>
      <translation>Solo importa cuántas veces cambia una luz. Con un número impar acaba al revés, y con uno par queda como estaba. Por eso puedes dar los toques en cualquier orden.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>For the same reason, pressing a light twice is as good as never pressing it. A solution is just a set of lights to press once each.</source>
      <translation>Por lo mismo, pulsar una luz dos veces equivale a no pulsarla. Una solución no es más que un conjunto de luces que se pulsan una vez.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Why only one board in four can be solved</source>
      <translation>Por qué solo uno de cada cuatro tableros tiene solución</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Every press flips an even number of the ringed lights in each picture below. On a solved board none of them is on. So a board can be solved only if, in each picture, an even number of the ringed lights are on. Each picture rules out half of the boards.</source>
      <translation>Cada toque cambia un número par de las luces con aro de cada dibujo de abajo. En un tablero resuelto, ninguna está encendida. Así que un tablero solo tiene solución si, en cada dibujo, hay un número par de luces con aro encendidas. Cada dibujo descarta la mitad de los tableros.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>A quiet pattern is a set of presses that together change nothing. Each picture above shows one. The game gives you only boards that can be solved.</source>
      <translation>Un patrón neutro es un grupo de toques que, juntos, no cambian nada. Cada dibujo de arriba muestra uno. El juego solo te da tableros con solución.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Chasing means clearing the rows from the top down, and it solves every classic board. Press under each light that is on in the top row. Do the same for rows 2, 3 and 4. Now only the last row can have lights on.</source>
      <translation>Barrer es apagar las filas de arriba abajo, y resuelve cualquier tablero clásico. Pulsa bajo cada luz encendida de la primera fila. Haz lo mismo con las filas 2, 3 y 4. Ya solo pueden quedar luces encendidas en la última.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Find your last row below and press its rings in the top row. Then chase the lights down once more, and they all go off.</source>
      <translation>Busca abajo tu última fila y pulsa sus aros en la primera. Luego barre hacia abajo otra vez y se apagarán todas las luces.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Using Notes costs no star. While it is open, each press makes or erases a mark, and so does a right click. Solve the board by chasing, restart, then lay each quiet pattern over your marks. Whichever leaves the fewest marks gives a shortest solution.</source>
      <translation>Usar Notas no cuesta estrellas. Mientras está abierto, cada toque pone o borra una marca, igual que un clic derecho. Resuelve el tablero barriendo, reinicia y superpón cada patrón neutro a tus marcas. El que deje menos marcas da una solución mínima.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>To see the pictures of the last rows while you play, open Notes and choose Last rows.</source>
      <translation>Para ver los dibujos de las últimas filas mientras juegas, abre Notas y elige Últimas filas.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Questions</source>
      <translation>Preguntas</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>I am stuck. What now?</source>
      <translation>No sé cómo seguir. ¿Qué hago?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Open the arrow beside Hint, and choose Coach. It talks you through your own board.</source>
      <translation>Abre la flecha junto a Pista y elige Guía. Te explica tu propio tablero paso a paso.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Why does chasing take more presses than the minimum?</source>
      <translation>¿Por qué el barrido usa más toques que el mínimo?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>It presses some lights twice, and it may not find the shortest of a board’s four solutions. After a win, Review shows the wasted presses, and the last lesson lets you practise.</source>
      <translation>Pulsa algunas luces dos veces y puede no dar con la más corta de las cuatro soluciones de un tablero. Tras ganar, Repaso muestra los toques de más, y en la última lección puedes practicar.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>I left a game by mistake. Is it lost?</source>
      <translation>Dejé una partida por error. ¿Se perdió?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>No. Choose Undo at once, or choose “Back to the game I left” in the Game menu.</source>
      <translation>No. Elige Deshacer enseguida, o «Volver a la partida que dejé» en el menú Juego.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>What is stored</source>
      <translation>Qué se guarda</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Your scores, progress, preferences and half-played games are saved after every press, on this computer. Nothing is sent anywhere.</source>
      <translation>Tus récords, progreso, preferencias y partidas a medias se guardan en este equipo tras cada toque. No se envía nada a ninguna parte.</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Everywhere</source>
      <translation>En todas partes</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Go to the next control</source>
      <translation>Ir al siguiente control</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Go back, or hide the help</source>
      <translation>Volver u ocultar la ayuda</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>On a board</source>
      <translation>En un tablero</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move over the board</source>
      <translation>Moverse por el tablero</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Arrow keys</source>
      <translation>Flechas</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Press a light</source>
      <translation>Pulsar una luz</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Space or Enter</source>
      <translation>Espacio o Intro</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Make or erase a mark</source>
      <translation>Poner o borrar una marca</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Press in reverse, where presses go both ways</source>
      <translation>Pulsar hacia atrás, si el juego lo permite</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Shift+Space</source>
      <translation>Mayús+Espacio</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Step through the game</source>
      <translation>Recorrer la partida</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Skip a tenth of the game</source>
      <translation>Saltar un décimo de la partida</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between chapters</source>
      <translation>Cambiar de capítulo</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Set a light and go to the next</source>
      <translation>Fijar una luz y pasar a la siguiente</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Rename one of My puzzles</source>
      <translation>Renombrar uno de Mis puzles</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between days</source>
      <translation>Cambiar de día</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between months</source>
      <translation>Cambiar de mes</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between years</source>
      <translation>Cambiar de año</translation>
    </message>
  </context>
</TS>
