<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>LightsOut</name>
    <message>
      <location filename="../../lightsout_qt/app/crash.py" />
      <source>Something went wrong. The details are in:</source>
      <translation>Un problème est survenu. Les détails sont dans :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/crash.py" />
      <source>Something went wrong, and no log could be written.</source>
      <translation>Un problème est survenu, et aucun journal n’a pu être écrit.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>Board {number}</source>
      <translation>Plateau {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>Open a board</source>
      <translation>Ouvrir un plateau</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/app/dialogs/board_choice.py" />
      <source>There are %n boards here. Which one?</source>
      <translation>
        <numerusform>Il y a %n plateau ici. Lequel ?</numerusform>
        <numerusform>Il y a %n plateaux ici. Lequel ?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>How to play</source>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>Raccourcis clavier</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Commands</source>
      <translation>Commandes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>About Lights Out</source>
      <translation>À propos de Lights Out</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Lights Out</source>
      <translation>Lights Out</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Play it, learn the method, and solve any board.</source>
      <translation>Jouez, apprenez la méthode et résolvez n’importe quel plateau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/help.py" />
      <source>Free software under the MIT licence. Built with Qt {version} and PySide, which are under the LGPL.</source>
      <translation>Logiciel libre sous licence MIT. Réalisé avec Qt {version} et PySide, sous licence LGPL.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Preferences</source>
      <translation>Préférences</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Same as the system</source>
      <translation>Comme le système</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Light</source>
      <translation>Claires</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Dark</source>
      <translation>Sombres</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Colours</source>
      <translation>Couleurs</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>High contrast</source>
      <translation>Contraste élevé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Reduced motion</source>
      <translation>Animations réduites</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Sound</source>
      <translation>Son</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/dialogs/preferences_dialog.py" />
      <source>Show a running clock</source>
      <translation>Afficher le chrono</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>There is nothing to paste. Copy a screenshot, a board or a puzzle code first.</source>
      <translation>Il n’y a rien à coller. Copiez d’abord une capture d’écran, un plateau ou un code d’énigme.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>That board could not be opened.</source>
      <translation>Impossible d’ouvrir ce plateau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>Reading the board…</source>
      <translation>Lecture du plateau…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>That board is already solved, so there is nothing to play.</source>
      <translation>Ce plateau est déjà résolu : il n’y a rien à jouer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>Which symbol stands for a light that is on?</source>
      <translation>Quel symbole représente une lampe allumée ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/importer.py" />
      <source>This is a web address, not a picture. Copy the image and paste it here.</source>
      <translation>C’est une adresse web, pas une image. Copiez l’image et collez-la ici.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/main_window.py" />
      <source>Save and quit</source>
      <translation>Enregistrer et quitter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/main_window.py" />
      <source>Quit without saving</source>
      <translation>Quitter sans enregistrer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Jeu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Edit</source>
      <translation>É&amp;dition</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Aide</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/navigator.py" />
      <source>Copied to the clipboard.</source>
      <translation>Copié dans le presse-papiers.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/notice.py" />
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Play</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Journey</source>
      <translation>Voyage</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Daily</source>
      <translation>Du jour</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Learn</source>
      <translation>Leçons</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Solve</source>
      <translation>Résoudre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/places.py" />
      <source>Bring a puzzle</source>
      <translation>Apportez une énigme</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/self_test.py" />
      <source>Hint</source>
      <translation>Indice</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file was damaged. Your scores and preferences were restored from its last good copy. The damaged file was copied to:</source>
      <translation>Le fichier de réglages était endommagé. Vos scores et préférences ont été restaurés depuis sa dernière copie intacte. Le fichier endommagé a été copié dans :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file was damaged, and there is no good copy to restore it from. Scores may be missing. The damaged file was copied to:</source>
      <translation>Le fichier de réglages était endommagé, et aucune copie intacte ne permet de le restaurer. Des scores peuvent manquer. Le fichier endommagé a été copié dans :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Part of the settings file could not be read. The rest is kept, and the old file was copied to:</source>
      <translation>Une partie du fichier de réglages est illisible. Le reste est conservé, et l’ancien fichier a été copié dans :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>A saved game could not be read. Your scores are safe. Its file was moved to:</source>
      <translation>Une partie enregistrée est illisible. Vos scores sont intacts. Son fichier a été déplacé dans :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>One of your puzzles could not be read. Its file was moved to:</source>
      <translation>Une de vos énigmes est illisible. Son fichier a été déplacé dans :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The settings file is from a newer version of Lights Out. What this version does not understand is left alone, and the file was copied to:</source>
      <translation>Le fichier de réglages vient d’une version plus récente de Lights Out. Ce que cette version ne comprend pas reste intact, et le fichier a été copié dans :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Your progress cannot be saved for now. The file may be read-only or locked, or the disk may be full. You can play on, and the game will keep trying to save to:</source>
      <translation>Votre progression ne peut pas être enregistrée pour l’instant. Le fichier est peut-être verrouillé ou en lecture seule, ou le disque plein. Vous pouvez continuer : le jeu réessaiera d’enregistrer dans :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Your latest wins and progress</source>
      <translation>Vos dernières victoires et votre progression</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>The game that you are playing</source>
      <translation>Votre partie en cours</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Changes to My puzzles</source>
      <translation>Les modifications de Mes énigmes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Changes to your preferences</source>
      <translation>Les modifications de vos préférences</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>If you quit now, you will lose what could not be saved:</source>
      <translation>Si vous quittez maintenant, vous perdrez ce qui n’a pas pu être enregistré :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>This file or its folder is read-only:</source>
      <translation>Ce fichier ou son dossier est en lecture seule :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>Another window or program has locked this file:</source>
      <translation>Une autre fenêtre ou un autre programme a verrouillé ce fichier :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>the disk may be full</source>
      <translation>le disque est peut-être plein</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/trouble_texts.py" />
      <source>This file cannot be written ({reason}):</source>
      <translation>Impossible d’écrire ce fichier ({reason}) :</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Open a game first.</source>
      <translation>Ouvrez d’abord une partie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>You have no unfinished game.</source>
      <translation>Vous n’avez aucune partie en cours.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Back to the game I left</source>
      <translation>Revenir à la partie quittée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Classic</source>
      <translation>Classique</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Daily puzzle</source>
      <translation>Énigme du jour</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Other games</source>
      <translation>Autres jeux</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Solve my board</source>
      <translation>Résoudre mon plateau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Lessons</source>
      <translation>Leçons</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Quit</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Open a board…</source>
      <translation>Ouvrir un plateau…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Paste a board</source>
      <translation>Coller un plateau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>There is no board to copy here.</source>
      <translation>Il n’y a pas de plateau à copier ici.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Copy puzzle code</source>
      <translation>Copier le code de l’énigme</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Copy board as text</source>
      <translation>Copier le plateau en texte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Solve it to start a streak.</source>
      <translation>Résolvez-la pour lancer une série.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/app/window_commands.py" />
      <source>Scores and statistics</source>
      <translation>Scores et statistiques</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_model.py" />
      <source>There is no solution from here. Undo some presses, or restart.</source>
      <translation>Il n’y a pas de solution à partir d’ici. Annulez des coups ou recommencez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_model.py" />
      <source>No solution from here was found in time. Undo some presses, or restart.</source>
      <translation>Aucune solution n’a été trouvée à temps. Annulez des coups ou recommencez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_view.py" />
      <source>Board</source>
      <translation>Plateau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/board_view.py" />
      <source>The lights are hidden.</source>
      <translation>Les lampes sont masquées.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Card of last rows</source>
      <translation>Fiche des dernières lignes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Top row</source>
      <translation>Ligne du haut</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>Last row</source>
      <translation>Dernière ligne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/last_row_card.py" />
      <source>This matches your last row.</source>
      <translation>Cela correspond à votre dernière ligne.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch turns it back by {steps}</source>
      <translation>l’interrupteur choisi la fait reculer de {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>marked</source>
      <translation>marquée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>in the pattern</source>
      <translation>dans le motif</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch</source>
      <translation>l’interrupteur choisi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>not wired yet</source>
      <translation>pas encore câblé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>recorded</source>
      <translation>relevé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>assumed, not recorded</source>
      <translation>supposé, non relevé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>may have been copied wrongly</source>
      <translation>peut-être mal recopiée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>at its limit</source>
      <translation>en butée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>hint: press this one</source>
      <translation>indice : appuyez ici</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>cannot be pressed</source>
      <translation>non jouable</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>pin right</source>
      <translation>goupille à droite</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>pin left</source>
      <translation>goupille à gauche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>press forward</source>
      <translation>jouer en avant</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>press in reverse</source>
      <translation>jouer en arrière</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring</source>
      <translation>anneau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, press twice</source>
      <translation>anneau, appuyez deux fois</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, press %n times</source>
      <translation>
        <numerusform>anneau, appuyez %n fois</numerusform>
        <numerusform>anneau, appuyez %n fois</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>ring, pressed %n times</source>
      <translation>
        <numerusform>anneau, joué %n fois</numerusform>
        <numerusform>anneau, joué %n fois</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond</source>
      <translation>losange</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond, counts twice</source>
      <translation>losange, compte double</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>diamond, counts %n times</source>
      <translation>
        <numerusform>losange, compte %n fois</numerusform>
        <numerusform>losange, compte %n fois</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>changed by the chosen switch</source>
      <translation>changée par l’interrupteur choisi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/marks.py" />
      <source>the chosen switch turns it forward by {steps}</source>
      <translation>l’interrupteur choisi la fait avancer de {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>gap, press to put a light here</source>
      <translation>case vide, appuyez pour y mettre une lampe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>{cell} by {steps}</source>
      <translation>{cell} de {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/placement.py" />
      <source>changes {cells}</source>
      <translation>change {cells}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Top face</source>
      <translation>Dessus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Front face</source>
      <translation>Avant</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Right face</source>
      <translation>Droite</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Back face</source>
      <translation>Arrière</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Left face</source>
      <translation>Gauche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/sprites.py" />
      <source>Bottom face</source>
      <translation>Dessous</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal: all the same</source>
      <translation>Objectif : toutes pareilles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal, row by row: {rows}</source>
      <translation>Objectif, ligne par ligne : {rows}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board/thumbnails.py" />
      <source>Goal</source>
      <translation>Objectif</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>The minimum must be 1 or more.</source>
      <translation>Le minimum doit être d’au moins 1.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board with a proven minimum of {minimum} was found, though one may exist. The highest found was {highest}.</source>
      <translation>Aucun plateau au minimum prouvé de {minimum} n’a été trouvé, mais il peut en exister. Le plus élevé trouvé est {highest}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board has a minimum of {minimum} under these rules. It is never above {limit}.</source>
      <translation>Avec ces règles, aucun plateau n’a un minimum de {minimum}. Il ne dépasse jamais {limit}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/editor/wiring.py" />
      <source>A pin can move only one hole at a time.</source>
      <translation>Une goupille ne se déplace que d’un trou à la fois.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The goal</source>
      <translation>L’objectif</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The single line was read as a board of {rows}×{columns}. Put / after each row to choose another shape.</source>
      <translation>La ligne unique a été lue comme un plateau de {rows}×{columns}. Mettez / après chaque ligne pour choisir une autre forme.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write the lights of a row or a circle on one line, in order.</source>
      <translation>Écrivez les lampes d’une rangée ou d’un cercle sur une seule ligne, dans l’ordre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write a cube unfolded: the rows of the top face, then those of the left, front, right and back faces side by side, then the bottom. The top and bottom go in line with the front.</source>
      <translation>Écrivez le cube déplié : les lignes du dessus, puis côte à côte celles des faces gauche, avant, droite et arrière, puis le dessous. Le dessus et le dessous s’alignent sur la face avant.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The “press” lines were used, so “shape”, “wrap” and “self” were ignored.</source>
      <translation>Les lignes « press » ont été utilisées : « shape », « wrap » et « self » sont donc ignorés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>“press {name}” names light {lamp}, but the lights are numbered 1 to {most}.</source>
      <translation>« press {name} » cite la lampe {lamp}, mais les lampes sont numérotées de 1 à {most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>It must be written like the board, with a state for each light ({count} in all).</source>
      <translation>Il doit s’écrire comme le plateau, avec un état par lampe ({count} en tout).</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This is not a puzzle code. A code starts with LO.</source>
      <translation>Ce n’est pas un code d’énigme. Un code commence par LO.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>A puzzle code never contains “{symbol}”.</source>
      <translation>Un code d’énigme ne contient jamais « {symbol} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code is mistyped, or needs a newer version of Lights Out.</source>
      <translation>Ce code d’énigme est mal saisi ou nécessite une version plus récente de Lights Out.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code has a typing mistake, or part of it is missing.</source>
      <translation>Ce code d’énigme contient une faute de frappe ou est incomplet.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>The code was read, and the text around it was skipped.</source>
      <translation>Le code a été lu, et le texte autour ignoré.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This is a seed that only Flip itself can turn into a board. In Flip, choose Game &gt; Specific and copy the game ID from there.</source>
      <translation>C’est une graine que seul Flip peut transformer en plateau. Dans Flip, choisissez Game &gt; Specific et copiez l’identifiant de la partie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>A Flip ID never contains “{symbol}”.</source>
      <translation>Un identifiant Flip ne contient jamais « {symbol} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This Flip ID has the wrong length. Its two parts should be {matrix} and {grid} long, but are {found_matrix} and {found_grid}.</source>
      <translation>Cet identifiant Flip n’a pas la bonne longueur. Ses deux parties devraient faire {matrix} et {grid} caractères, et non {found_matrix} et {found_grid}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>“{text}” is not a size.</source>
      <translation>« {text} » n’est pas une taille.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There is more than one board here. Give one at a time.</source>
      <translation>Il y a plusieurs plateaux ici. Donnez-en un à la fois.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There are more than {most} boards here.</source>
      <translation>Il y a plus de {most} plateaux ici.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>No board was found. Write rows of 0 and 1, such as 110/100/000.</source>
      <translation>Aucun plateau trouvé. Écrivez des lignes de 0 et de 1, comme 110/100/000.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The board is empty. Write 0 for each light that is off.</source>
      <translation>Le plateau est vide. Écrivez 0 pour chaque lampe éteinte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is larger than the largest board, {most}×{most}.</source>
      <translation>Cela dépasse le plus grand plateau, {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This text is too long for the largest board, {most}×{most}. If it has many boards, give fewer at a time.</source>
      <translation>Ce texte est trop long pour le plus grand plateau, {most}×{most}. S’il en contient beaucoup, donnez-en moins à la fois.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The brackets are nested too deeply for a board.</source>
      <translation>Les crochets sont trop imbriqués pour un plateau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>{place}: {error}</source>
      <translation>{place} : {error}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>The size is given as {given}, but the board is {found}.</source>
      <translation>La taille indiquée est {given}, mais le plateau fait {found}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} is not a row. If it separates two boards, put an empty line before it.</source>
      <translation>La ligne {line} n’est pas une ligne de plateau. Si elle sépare deux plateaux, faites-la précéder d’une ligne vide.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Empty lines between the rows were skipped.</source>
      <translation>Les lignes vides entre celles du plateau ont été ignorées.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>One board</source>
      <translation>Un seul plateau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Several boards</source>
      <translation>Plusieurs plateaux</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>There is an empty line between the rows. Is this one board?</source>
      <translation>Il y a une ligne vide entre les lignes. Est-ce un seul plateau ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} was read as a count of boards.</source>
      <translation>La ligne {line} a été lue comme le nombre de plateaux.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Line {line} was read as the size.</source>
      <translation>La ligne {line} a été lue comme la taille.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/grids.py" />
      <source>Each line was read as a row. If each is a board, put / after each of its rows.</source>
      <translation>Chaque ligne a été lue comme une ligne du plateau. Si chacune est un plateau, mettez / après chacune de ses lignes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>A light has 2 to 9 states, not {states}.</source>
      <translation>Une lampe a de 2 à 9 états, pas {states}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{text}” is not the number of a light.</source>
      <translation>« {text} » n’est pas un numéro de lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” must give each switch a name, as in “press A”.</source>
      <translation>« {key} » doit donner un nom à chaque interrupteur, comme dans « press A ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is not a key. The keys are {keys}.</source>
      <translation>« {key} » n’est pas une clé. Les clés sont {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is given twice.</source>
      <translation>« {key} » apparaît deux fois.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” takes one of {values}, not “{text}”.</source>
      <translation>« {key} » attend une valeur parmi {values}, pas « {text} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/labels.py" />
      <source>“{second}” follows “{first}”, so a row is missing or out of place.</source>
      <translation>« {second} » suit « {first} » : une ligne manque ou est mal placée.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A board needs at least one light.</source>
      <translation>Un plateau doit avoir au moins une lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” was read as a gap.</source>
      <translation>« {symbol} » a été lu comme une case vide.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Is “{symbol}” at row {row}, column {column} a gap, or a light that is off?</source>
      <translation>« {symbol} », ligne {row}, colonne {column}, est-il une case vide ou une lampe éteinte ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty. Is it a gap, or a light that is off?</source>
      <translation>Il n’y a rien ligne {row}, colonne {column}. Est-ce une case vide ou une lampe éteinte ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A gap</source>
      <translation>Une case vide</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A light that is off</source>
      <translation>Une lampe éteinte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend does not say what “{symbol}” stands for.</source>
      <translation>La légende ne dit pas ce que représente « {symbol} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend was read as {legend}.</source>
      <translation>La légende a été lue ainsi : {legend}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 1, so 1 is off.</source>
      <translation>Les états ont été comptés à partir de 1 : 1 signifie donc éteint.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 0. If they count from 1, add the line “states: 1-{states}”.</source>
      <translation>Les états ont été comptés à partir de 0. S’ils partent de 1, ajoutez la ligne « states: 1-{states} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>This was read as a board with three states.</source>
      <translation>Ce plateau a été lu avec trois états.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>States of a light: {states}</source>
      <translation>États d’une lampe : {states}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light in a game of {states} states.</source>
      <translation>« {symbol} », ligne {row}, colonne {column}, n’est pas une lampe dans un jeu à {states} états.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The order of the states is {order}.</source>
      <translation>L’ordre des états est {order}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>In which order does a light go through {symbols}? Start with the one that counts as off, or write the states as digits.</source>
      <translation>Dans quel ordre une lampe passe-t-elle par {symbols} ? Commencez par l’état éteint, ou écrivez les états en chiffres.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty.</source>
      <translation>Il n’y a rien ligne {row}, colonne {column}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light.</source>
      <translation>« {symbol} », ligne {row}, colonne {column}, n’est pas une lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>The list that begins in line {line} is not closed, so part of it may be missing.</source>
      <translation>La liste qui commence ligne {line} n’est pas fermée : il en manque peut-être une partie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>The text in brackets is neither JSON nor a Python literal.</source>
      <translation>Le texte entre crochets n’est ni du JSON ni un littéral Python.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lists.py" />
      <source>This lists positions. Write a state for each light instead.</source>
      <translation>C’est une liste de positions. Écrivez plutôt un état par lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>It is unclear whether “{first}” or “{second}” means on. Say which symbol does.</source>
      <translation>Difficile de savoir si « {first} » ou « {second} » signifie allumé. Indiquez le bon symbole.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on, and blanks as off.</source>
      <translation>« {lit} » a été lu comme allumé, et les blancs comme éteints.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on, and “{off}” as off.</source>
      <translation>« {lit} » a été lu comme allumé, et « {off} » comme éteint.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.</source>
      <translation>Le plateau ne contient pas « {symbol} ». Ses symboles sont « {first} » et « {second} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>Every light is “{symbol}”, and it is unclear whether that means on. Say which symbol does.</source>
      <translation>Toutes les lampes sont « {symbol} », sans qu’on sache si cela signifie allumé. Indiquez le symbole qui le signifie.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{off}” was read as off.</source>
      <translation>« {off} » a été lu comme éteint.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{lit}” was read as on.</source>
      <translation>« {lit} » a été lu comme allumé.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{symbol}” is on</source>
      <translation>« {symbol} » est allumé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/lit_symbol.py" />
      <source>“{symbol}” is off</source>
      <translation>« {symbol} » est éteint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Borders were skipped.</source>
      <translation>Les bordures ont été ignorées.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Is line {line}, “{text}”, a title or a row?</source>
      <translation>La ligne {line}, « {text} », est-elle un titre ou une ligne du plateau ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A title</source>
      <translation>Un titre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A row</source>
      <translation>Une ligne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Line {line} has text among its lights: “{text}”.</source>
      <translation>La ligne {line} contient du texte parmi ses lampes : « {text} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It must be “off”, “on”, “equal”, or a state for each light, not “{text}”.</source>
      <translation>Il faut « off », « on », « equal » ou un état par lampe, pas « {text} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Line {line}</source>
      <translation>Ligne {line}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>These lights follow neither “lamps:” nor “goal:”.</source>
      <translation>Ces lampes ne suivent ni « lamps: » ni « goal: ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear which board line {line} is about. Start each board with “lamps:”.</source>
      <translation>Difficile de savoir quel plateau concerne la ligne {line}. Commencez chaque plateau par « lamps: ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear where the puzzle of line {line} begins. Give each puzzle its own keys, and put a line --- between them.</source>
      <translation>Difficile de savoir où commence l’énigme de la ligne {line}. Donnez à chaque énigme ses propres clés et séparez-les par une ligne ---.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/reader.py" />
      <source>This text cannot be read, and it may give a rule: {text}. Write rules with keys, such as “goal: on”. Skip it?</source>
      <translation>Ce texte est illisible et donne peut-être une règle : {text}. Écrivez les règles avec des clés, comme « goal: on ». L’ignorer ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/reader.py" />
      <source>Skip it</source>
      <translation>Ignorer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The labels of rows or columns were skipped.</source>
      <translation>Les libellés de lignes ou de colonnes ont été ignorés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The rows have blank spaces in them. Write _ for each gap.</source>
      <translation>Les lignes contiennent des blancs. Écrivez _ pour chaque case vide.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>A board on each line</source>
      <translation>Un plateau par ligne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Boards side by side</source>
      <translation>Des plateaux côte à côte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The lights come in groups. Is this one board?</source>
      <translation>Les lampes forment des groupes. Est-ce un seul plateau ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Blanks around the board were skipped.</source>
      <translation>Les blancs autour du plateau ont été ignorés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Lights that are off</source>
      <translation>Des lampes éteintes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Only spacing</source>
      <translation>Un simple espacement</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>All the empty rows are only spacing</source>
      <translation>Toutes les lignes vides sont un espacement</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Line {line} is an empty row. Is it lights that are off, or only spacing?</source>
      <translation>La ligne {line} est vide. S’agit-il de lampes éteintes ou d’un simple espacement ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The last column is empty. Is it lights that are off, or only spacing?</source>
      <translation>La dernière colonne est vide. S’agit-il de lampes éteintes ou d’un simple espacement ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Row {row} is {length} wide, but the other rows are {width} wide.</source>
      <translation>La ligne {row} a une largeur de {length}, mais les autres de {width}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>Spaces cannot stand for lights. Write a dot for each light that is off.</source>
      <translation>Les espaces ne peuvent pas représenter des lampes. Écrivez un point pour chaque lampe éteinte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/table.py" />
      <source>The rows do not line up. Write _ for each gap. For a circle, write “layout: ring” and then “lamps:” with the lights in order. For hexagons, write “layout: hex”.</source>
      <translation>Les lignes ne sont pas alignées. Écrivez _ pour chaque case vide. Pour un cercle, écrivez « layout: ring », puis « lamps: » et les lampes dans l’ordre. Pour des hexagones, écrivez « layout: hex ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is over {limit} MB, too large for a board.</source>
      <translation>Cela dépasse {limit} Mo : c’est trop pour un plateau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is not plain text. Save the board as a text file, or paste its rows.</source>
      <translation>Ce n’est pas du texte brut. Enregistrez le plateau dans un fichier texte ou collez ses lignes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>{size}, colours: {count}</source>
      <translation>{size}, couleurs : {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>Plates: {count}</source>
      <translation>Plaques : {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A hexagon of {count}</source>
      <translation>Un hexagone de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A circle of {count}</source>
      <translation>Un cercle de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A row of {count}</source>
      <translation>Une rangée de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You get one try. Win in the fewest presses to go up a rung.</source>
      <translation>Un seul essai. Gagnez en un minimum de coups pour monter d’un échelon.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Win in the minimum to go up. Undo, Restart or help sends you down.</source>
      <translation>Gagnez au plus court pour monter. Annuler, Recommencer ou l’aide font descendre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>This board no longer changes your rung.</source>
      <translation>Ce plateau ne change plus votre échelon.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You missed the minimum.</source>
      <translation>Vous avez raté le minimum.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You used Undo.</source>
      <translation>Vous avez annulé un coup.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You restarted.</source>
      <translation>Vous avez recommencé.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You had help.</source>
      <translation>Vous avez eu de l’aide.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>You gave up.</source>
      <translation>Vous avez abandonné.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Climb</source>
      <translation>Échelle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Rung</source>
      <translation>Échelon</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Solved!</source>
      <translation>Résolu !</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>This is your highest rung yet.</source>
      <translation>C’est votre plus haut échelon.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Up to rung {rung}!</source>
      <translation>Échelon {rung} atteint !</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Give up</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Next puzzle</source>
      <translation>Énigme suivante</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Back to rung {rung}.</source>
      <translation>Retour à l’échelon {rung}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Rung: {rung}</source>
      <translation>Échelon : {rung}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Highest rung: {rung}</source>
      <translation>Échelon record : {rung}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/climb.py" />
      <source>Highest</source>
      <translation>Record</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>A past day earns stars, but does not count for the streak.</source>
      <translation>Un jour passé rapporte des étoiles, mais ne compte pas pour la série.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today, streak {days}</source>
      <translation>Nouvelle, série de {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today</source>
      <translation>Nouvelle énigme</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved, streak {days}</source>
      <translation>Résolue, série de {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Lights Out {day} {stars}</source>
      <translation>Lights Out {day} {stars}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Presses: {count}</source>
      <translation>Coups : {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Minimum: {count}</source>
      <translation>Minimum : {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: {days}</source>
      <translation>Série : {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>There is a new puzzle every day, the same for everyone.</source>
      <translation>Chaque jour, une nouvelle énigme, la même pour tous.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Show me</source>
      <translation>Voir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak</source>
      <translation>Série</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest</source>
      <translation>Record</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest: {days}</source>
      <translation>Plus longue : {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Days solved</source>
      <translation>Jours résolus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved: {days}</source>
      <translation>Résolus : {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle, {day}</source>
      <translation>Énigme du {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Calendar</source>
      <translation>Calendrier</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Help costs a star, and you cannot win it back on this puzzle. Do you still want help?</source>
      <translation>L’aide coûte une étoile, que vous ne pourrez pas regagner sur cette énigme. Voulez-vous quand même de l’aide ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>You have solved this one.</source>
      <translation>Vous l’avez déjà résolue.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Copy result</source>
      <translation>Copier le résultat</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: %n days.</source>
      <translation>
        <numerusform>Série : %n jour.</numerusform>
        <numerusform>Série : %n jours.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Still to come</source>
      <translation>À venir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Half played</source>
      <translation>En cours</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Not solved yet</source>
      <translation>Pas encore résolu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved</source>
      <translation>Résolu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved late</source>
      <translation>Résolu en retard</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>You have begun another try</source>
      <translation>Vous avez commencé un autre essai</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>%n presses</source>
      <translation>
        <numerusform>%n coup</numerusform>
        <numerusform>%n coups</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play the puzzle of {day}</source>
      <translation>Jouer l’énigme du {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Resume today’s puzzle</source>
      <translation>Reprendre l’énigme du jour</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle again</source>
      <translation>Rejouer l’énigme du jour</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle</source>
      <translation>Jouer l’énigme du jour</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Presses</source>
      <translation>Coups</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>at most {count}</source>
      <translation>{count} au plus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Minimum</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best: {score}</source>
      <translation>Record : {score}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>none</source>
      <translation>rien</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best</source>
      <translation>Record</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, with help</source>
      <translation>Record, avec aide</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, in {time}</source>
      <translation>Record, en {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>{presses} with help</source>
      <translation>{presses} avec aide</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time</source>
      <translation>Temps</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time: {time}</source>
      <translation>Temps : {time}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is at most {minimum}.</source>
      <translation>
        <numerusform>%n coup. Le minimum est de {minimum} au plus.</numerusform>
        <numerusform>%n coups. Le minimum est de {minimum} au plus.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses, the fewest possible.</source>
      <translation>
        <numerusform>%n coup, impossible de faire mieux.</numerusform>
        <numerusform>%n coups, impossible de faire mieux.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is {minimum}.</source>
      <translation>
        <numerusform>%n coup. Le minimum est de {minimum}.</numerusform>
        <numerusform>%n coups. Le minimum est de {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>One press solves this board. Which one?</source>
      <translation>Un seul coup résout ce plateau. Lequel ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>The next board takes two presses.</source>
      <translation>Le prochain plateau demande deux coups.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Two presses this time. At an edge, a light has fewer neighbours.</source>
      <translation>Deux coups cette fois. Au bord, une lampe a moins de voisines.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>That is the whole rule. Now on to Easy.</source>
      <translation>C’est toute la règle. Passons au niveau Facile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Teach me</source>
      <translation>Apprendre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>All puzzles</source>
      <translation>Tout voir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars: {earned} of {total}</source>
      <translation>Étoiles : {earned} sur {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars</source>
      <translation>Étoiles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Solved: {done} of {total}</source>
      <translation>Résolues : {done} sur {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{done} of {total}</source>
      <translation>{done} sur {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The journey has puzzles with new shapes and rules.</source>
      <translation>Le voyage propose des énigmes aux formes et aux règles inédites.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters complete: {done} of {total}</source>
      <translation>Chapitres terminés : {done} sur {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters</source>
      <translation>Chapitres</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Puzzle {number}</source>
      <translation>Énigme {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{name}.</source>
      <translation>{name}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter: {title}</source>
      <translation>Chapitre : {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The whole journey is complete!</source>
      <translation>Le voyage est terminé !</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter complete!</source>
      <translation>Chapitre terminé !</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Next: {title}. {idea}</source>
      <translation>À suivre : {title}. {idea}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Choose a puzzle</source>
      <translation>Choisir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Medium</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Expert</source>
      <translation>Expert</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Random</source>
      <translation>Hasard</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>A new best for {level}.</source>
      <translation>Nouveau record au niveau {level}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Your first win without help on {level}.</source>
      <translation>Votre première victoire sans aide au niveau {level}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>%n perfect games in a row</source>
      <translation>
        <numerusform>%n partie parfaite d’affilée</numerusform>
        <numerusform>%n parties parfaites d’affilée</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>New game</source>
      <translation>Nouvelle partie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>The solver finished this one, so it earns nothing.</source>
      <translation>Le solveur a fini cette partie : elle ne rapporte rien.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Finished for you</source>
      <translation>Terminé pour vous</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Perfect game!</source>
      <translation>Partie parfaite !</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved with help</source>
      <translation>Résolu avec aide</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>A new best for this puzzle.</source>
      <translation>Nouveau record pour cette énigme.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Play Classic</source>
      <translation>Jeu classique</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>Your first win without help.</source>
      <translation>Votre première victoire sans aide.</translation>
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
      <translation>Votre plateau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back</source>
      <translation>Retour</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back to Solve</source>
      <translation>Retour à Résoudre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Solve ever harder boards for three minutes.</source>
      <translation>Trois minutes de plateaux de plus en plus durs.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Each scores a point. A perfect game adds {count} seconds.</source>
      <translation>Chacun vaut un point. Une partie parfaite ajoute {count} secondes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Sprint</source>
      <translation>Sprint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>How many boards can you solve in three minutes?</source>
      <translation>Combien de plateaux résoudrez-vous en trois minutes ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score: {count}</source>
      <translation>Score : {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Time is up.</source>
      <translation>Temps écoulé.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>A new best! Your old best was {count}.</source>
      <translation>Nouveau record ! L’ancien était de {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Choose a board to review it.</source>
      <translation>Choisissez un plateau à analyser.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Perfect: %n more seconds.</source>
      <translation>
        <numerusform>Parfait : %n seconde de plus.</numerusform>
        <numerusform>Parfait : %n secondes de plus.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>New sprint</source>
      <translation>Nouveau sprint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/reader.py" />
      <source>The corners must go clockwise round a part of the picture.</source>
      <translation>Les coins doivent entourer une partie de l’image dans le sens horaire.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/renumbering.py" />
      <source>You named more lit colours than the picture shows.</source>
      <translation>Vous avez nommé plus de couleurs allumées que l’image n’en montre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>red</source>
      <translation>rouge</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow</source>
      <translation>jaune</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>blue</source>
      <translation>bleu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green</source>
      <translation>vert</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>orange</source>
      <translation>orange</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>violet</source>
      <translation>violet</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink</source>
      <translation>rose</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sky blue</source>
      <translation>bleu ciel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>white</source>
      <translation>blanc</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>brown</source>
      <translation>marron</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>grey</source>
      <translation>gris</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black</source>
      <translation>noir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword up</source>
      <translation>épée levée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword down</source>
      <translation>épée baissée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword</source>
      <translation>épée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>bow</source>
      <translation>arc</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>mage</source>
      <translation>mage</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>open</source>
      <translation>ouverte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>closed</source>
      <translation>fermée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>star</source>
      <translation>étoile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black hole</source>
      <translation>trou noir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>one petal</source>
      <translation>un pétale</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>two petals</source>
      <translation>deux pétales</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>three petals</source>
      <translation>trois pétales</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up</source>
      <translation>en haut</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and right</source>
      <translation>en haut à droite</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>right</source>
      <translation>à droite</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and right</source>
      <translation>en bas à droite</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down</source>
      <translation>en bas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and left</source>
      <translation>en bas à gauche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>left</source>
      <translation>à gauche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and left</source>
      <translation>en haut à gauche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{name}” is not one of the colours: {colours}.</source>
      <translation>« {name} » ne fait pas partie des couleurs : {colours}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>The name of a state has 1 to {most} characters, and no comma.</source>
      <translation>Le nom d’un état a de 1 à {most} caractères, sans virgule.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>Two states are named “{name}”.</source>
      <translation>Deux états s’appellent « {name} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{text}” is not a look. Use one of these: {examples}.</source>
      <translation>« {text} » n’est pas un aspect. Choisissez parmi : {examples}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>hole {number}</source>
      <translation>trou {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>off</source>
      <translation>éteinte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>on</source>
      <translation>allumée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>{number}, {colour}</source>
      <translation>{number}, {colour}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow, one bar</source>
      <translation>jaune, une barre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink, two bars</source>
      <translation>rose, deux barres</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green, three bars</source>
      <translation>vert, trois barres</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>A board must give one of the game's states for every light.</source>
      <translation>Un plateau doit donner à chaque lampe un des états du jeu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>This light cannot be pressed.</source>
      <translation>On ne peut pas appuyer sur cette lampe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>In this puzzle a press cannot be made in reverse.</source>
      <translation>Dans cette énigme, un coup ne se joue pas en arrière.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>Only a light that is on can be pressed.</source>
      <translation>On ne peut appuyer que sur une lampe allumée.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>That press would take something past its limit.</source>
      <translation>Ce coup pousserait un élément au-delà de sa butée.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>The board is {found}, but the rules are for {wanted}.</source>
      <translation>Le plateau fait {found}, mais les règles sont prévues pour {wanted}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>The board does not have its lights where the rules have them.</source>
      <translation>Les lampes du plateau ne sont pas là où les règles les placent.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/fitting.py" />
      <source>This game has no gap there.</source>
      <translation>Ce jeu n’a pas de case vide à cet endroit.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A gap must be a place on the board.</source>
      <translation>Une case vide doit se trouver sur le plateau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A row or a circle is one line of 1 to {most} lights.</source>
      <translation>Une rangée ou un cercle est une ligne de 1 à {most} lampes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A cube has six square faces, each from 1×1 to {most}×{most}.</source>
      <translation>Un cube a six faces carrées, de 1×1 à {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of {rows}×{columns} is outside the limits, 1×1 to {most}×{most}.</source>
      <translation>Un plateau de {rows}×{columns} sort des limites, de 1×1 à {most}×{most}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of hexagons needs the indent and the length of each row.</source>
      <translation>Un plateau d’hexagones demande le retrait et la longueur de chaque ligne.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons is indented too far.</source>
      <translation>La ligne {row} des hexagones est trop en retrait.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons must be shifted by half a hexagon from the row above.</source>
      <translation>La ligne {row} des hexagones doit être décalée d’un demi-hexagone par rapport à la précédente.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Switch {name}</source>
      <translation>Interrupteur {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, column {column}</source>
      <translation>Ligne {row}, colonne {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, light {number}</source>
      <translation>Ligne {row}, lampe {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Light {number}</source>
      <translation>Lampe {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Place {number}</source>
      <translation>Position {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Column {column}, light {number}</source>
      <translation>Colonne {column}, lampe {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Plate {number}</source>
      <translation>Plaque {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Top face, row {row}, column {column}</source>
      <translation>Dessus, ligne {row}, colonne {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Left face, row {row}, column {column}</source>
      <translation>Face gauche, ligne {row}, colonne {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Front face, row {row}, column {column}</source>
      <translation>Face avant, ligne {row}, colonne {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Right face, row {row}, column {column}</source>
      <translation>Face droite, ligne {row}, colonne {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Back face, row {row}, column {column}</source>
      <translation>Face arrière, ligne {row}, colonne {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Bottom face, row {row}, column {column}</source>
      <translation>Dessous, ligne {row}, colonne {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/matrix.py" />
      <source>The press matrix must list lights of the board for every press.</source>
      <translation>La matrice de coups doit citer des lampes du plateau pour chaque coup.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The goal must give one of the game's states for every light.</source>
      <translation>L’objectif doit donner à chaque lampe un des états du jeu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Hexagons and cubes take no other shape and no wrapping.</source>
      <translation>Les hexagones et les cubes n’acceptent ni autre forme ni bords reliés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Merlin is played on a 3×3 board without wrapping.</source>
      <translation>Merlin se joue sur un plateau de 3×3 sans bords reliés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>A press matrix cannot be combined with a shape or with wrapping.</source>
      <translation>Une matrice de coups ne se combine ni avec une forme ni avec des bords reliés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>At most {most} lights and switches can be pressed.</source>
      <translation>Au plus {most} lampes et interrupteurs peuvent être jouables.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The presses of a wiring may list at most {most} lights in all.</source>
      <translation>Les coups d’un câblage peuvent citer au plus {most} lampes en tout.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>A puzzle has at most {most} separate switches.</source>
      <translation>Une énigme a au plus {most} interrupteurs séparés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The name of a switch has 1 to {most} characters.</source>
      <translation>Le nom d’un interrupteur a de 1 à {most} caractères.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>“{name}” cannot name a switch. Use one line that has no colon and is not just a number.</source>
      <translation>« {name} » ne peut pas nommer un interrupteur. Utilisez une seule ligne, sans deux-points, qui ne soit pas un simple nombre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>Two switches are named “{name}”.</source>
      <translation>Deux interrupteurs s’appellent « {name} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/chasing.py" />
      <source>Light chasing needs the plus shape, two states and no wrapping.</source>
      <translation>La chasse demande la forme en croix, deux états et des bords non reliés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>{change}, and all on is the goal</source>
      <translation>{change}, et il faut tout allumer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press can also be made in reverse</source>
      <translation>Un coup peut aussi se jouer en arrière</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>After its last state, a light goes back to its first</source>
      <translation>Après son dernier état, une lampe revient au premier</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A light that is off can be pressed too</source>
      <translation>On peut aussi appuyer sur une lampe éteinte</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All on is the goal</source>
      <translation>Il faut tout allumer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All off is the goal</source>
      <translation>Il faut tout éteindre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All the same is the goal</source>
      <translation>Il faut tout rendre identique</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form one row</source>
      <translation>Les lampes forment une rangée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form a circle</source>
      <translation>Les lampes forment un cercle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lights form a square</source>
      <translation>Les lampes forment un carré</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The edges do not join</source>
      <translation>Les bords ne sont pas reliés</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>Opposite edges join</source>
      <translation>Les bords opposés sont reliés</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lights beside it</source>
      <translation>Un coup change les quatre lampes voisines</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes all eight lights around it</source>
      <translation>Un coup change les huit lampes autour</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes its whole row and column</source>
      <translation>Un coup change toute sa ligne et sa colonne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lights at its corners</source>
      <translation>Un coup change les quatre lampes en diagonale</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed light does not change</source>
      <translation>La lampe jouée ne change pas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed light changes too</source>
      <translation>La lampe jouée change aussi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>You pressed this once too often.</source>
      <translation>Vous avez appuyé ici une fois de trop.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This clears the plus.</source>
      <translation>Ce coup éteint la croix.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>Every light that it changes will match the goal.</source>
      <translation>Chaque lampe que ce coup change sera conforme à l’objectif.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>What a press does</source>
      <translation>L’effet d’un coup</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>A light and its neighbours</source>
      <translation>Une lampe et ses voisines</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Order does not matter</source>
      <translation>Peu importe l’ordre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Pressing twice changes nothing</source>
      <translation>Appuyer deux fois ne change rien</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Light chasing</source>
      <translation>La chasse</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Clear the rows from the top</source>
      <translation>Éteindre les lignes depuis le haut</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The last row</source>
      <translation>La dernière ligne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Seven cases, and what to press</source>
      <translation>Sept cas, et quoi jouer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve a whole board alone</source>
      <translation>Résoudre sans aide</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The method from start to end</source>
      <translation>La méthode de bout en bout</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Shorter solutions</source>
      <translation>Faire plus court</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Presses that change nothing</source>
      <translation>Des coups qui ne changent rien</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Reach the minimum</source>
      <translation>Atteindre le minimum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve it, then drop wasted presses</source>
      <translation>Résoudre, puis ôter les coups inutiles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Your goal is to switch every light off. Press the ring.</source>
      <translation>Votre but : éteindre toutes les lampes. Appuyez sur l’anneau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press flips a light and its four neighbours.</source>
      <translation>Un coup inverse une lampe et ses quatre voisines.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Lights on the edge have fewer neighbours. Clear this board in two presses.</source>
      <translation>Au bord, les lampes ont moins de voisines. Éteignez ce plateau en deux coups.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press on an edge flips four lights. In a corner it flips three.</source>
      <translation>Au bord, un coup inverse quatre lampes. Dans un coin, trois.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press can also switch lights on. Press the rings and watch the middle.</source>
      <translation>Un coup peut aussi allumer des lampes. Appuyez sur les anneaux et observez le centre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The middle light was flipped twice, so it ended as it began.</source>
      <translation>La lampe du centre a été inversée deux fois : la voilà comme au départ.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Follow the ring. It takes three presses.</source>
      <translation>Suivez l’anneau. Il faut trois coups.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Remember those three. Next you will press them in the opposite order.</source>
      <translation>Retenez ces trois coups. Vous allez les jouer dans l’ordre inverse.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Here is the same board. Follow the ring in the opposite order.</source>
      <translation>Voici le même plateau. Suivez l’anneau dans l’ordre inverse.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The result is the same. The order does not matter.</source>
      <translation>Le résultat est le même. Peu importe l’ordre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the ring twice.</source>
      <translation>Appuyez maintenant deux fois sur l’anneau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The second press undid the first. No light ever needs two presses.</source>
      <translation>Le second coup a annulé le premier. Aucune lampe ne demande deux coups.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>To switch a light off, press the one under it. Clear the rows from the top.</source>
      <translation>Pour éteindre une lampe, appuyez sur celle du dessous. Éteignez les lignes depuis le haut.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>This is light chasing. A cleared row stays off.</source>
      <translation>C’est la chasse. Une ligne éteinte le reste.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now try without the ring. Press under each light that is on in the outlined row.</source>
      <translation>Essayez sans l’anneau. Appuyez sous chaque lampe allumée de la ligne encadrée.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing always clears the first four rows. Next comes the last one.</source>
      <translation>La chasse éteint toujours les quatre premières lignes. Reste la dernière.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing can leave only these seven last rows. Each needs its own presses in the top row. Press the ring.</source>
      <translation>La chasse ne peut laisser que ces sept dernières lignes. Chacune a ses coups à jouer en haut. Appuyez sur l’anneau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Read the last row, press in the top row, then chase again.</source>
      <translation>Lisez la dernière ligne, jouez sur celle du haut, puis chassez de nouveau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Find your last row on the card. Press its rings in the top row, then chase.</source>
      <translation>Trouvez votre dernière ligne sur la fiche. Jouez ses anneaux en haut, puis chassez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That is the whole method. Next you will use it from the start.</source>
      <translation>C’est toute la méthode. Vous allez l’appliquer depuis le début.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Some sets of presses cancel out completely. Every light is off. Press all twelve rings, and see what is left.</source>
      <translation>Certains ensembles de coups s’annulent. Tout est éteint. Appuyez sur les douze anneaux et voyez ce qui reste.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Nothing changed. Such a set is called a quiet pattern. Add it to any solution, and you still win.</source>
      <translation>Rien n’a changé. C’est ce qu’on appelle un motif neutre. Ajoutez-le à une solution : elle gagne toujours.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press that is in both a solution and a pattern is a repeat, so it cancels out. These ten marks are a solution. Lay each pattern over them.</source>
      <translation>Un coup présent dans une solution et dans un motif est un doublon : il s’annule. Ces dix marques sont une solution. Superposez-y chaque motif.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Ten marks became four. A pattern saves presses when your marks cover more than half of it.</source>
      <translation>De dix marques à quatre. Un motif économise des coups si vos marques en couvrent plus de la moitié.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the marks that are left, in any order.</source>
      <translation>Appuyez sur les marques restantes, dans n’importe quel ordre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Four presses did the work of ten. Next you will shorten a win of your own.</source>
      <translation>Quatre coups au lieu de dix. Vous allez raccourcir votre propre solution.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chase down, find your last row on the card, press in the top row and chase again. The outline shows which row to look at.</source>
      <translation>Chassez, trouvez votre dernière ligne sur la fiche, jouez en haut et chassez de nouveau. Le cadre montre la ligne à regarder.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That was the whole method. Now once more, without the outline.</source>
      <translation>C’était toute la méthode. Encore une fois, sans le cadre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Solve this board with only the card. Take as many presses as you need.</source>
      <translation>Résolvez ce plateau avec la fiche seule. Prenez autant de coups qu’il faut.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You solved it alone. You can now solve any classic board.</source>
      <translation>Résolu sans aide. Plus aucun plateau classique ne vous résistera.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Two presses on a light cancel out, so here a press makes a mark and a second erases it. Solve this board by chasing, with the card.</source>
      <translation>Deux coups sur une lampe s’annulent : ici, le premier pose une marque, le second l’efface. Résolvez ce plateau par la chasse, avec la fiche.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The marks are the presses that mattered. They alone would win.</source>
      <translation>Les marques sont les coups utiles. Elles suffiraient à gagner.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Any other solution differs from yours by one quiet pattern, and there are only three. Lay each over your marks, and keep the fewest.</source>
      <translation>Toute autre solution diffère de la vôtre d’un motif neutre, et il n’y en a que trois. Superposez chacun et gardez le moins de marques.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You have seen all four solutions. Presses in the shortest: {count}.</source>
      <translation>Vous avez vu les quatre solutions. Coups de la plus courte : {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You reached the minimum: {count}. In a game, open Notes before you chase. After the win, restart and lay the patterns over your marks.</source>
      <translation>Minimum atteint : {count}. En partie, ouvrez Notes avant la chasse. Après la victoire, recommencez et superposez les motifs à vos marques.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Presses: {presses}. Marks: {marks}.</source>
      <translation>Coups : {presses}. Marques : {marks}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Solved with the coach. Now try a fresh board by yourself.</source>
      <translation>Résolu avec le coach. Essayez un nouveau plateau sans aide.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not quite. Choose Restart to have another go.</source>
      <translation>Pas tout à fait. Choisissez Recommencer pour réessayer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not that one.</source>
      <translation>Pas celle-là.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>For now, press only where there is a ring.</source>
      <translation>Pour l’instant, n’appuyez que sur un anneau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Now choose whichever leaves the fewest marks.</source>
      <translation>Choisissez ce qui laisse le moins de marques.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Try every pattern, and watch the count.</source>
      <translation>Essayez chaque motif et surveillez le total.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Inside the frames, the pattern erased {dropped} and added {added}. The marks still win.</source>
      <translation>Dans les cadres, le motif a changé les marques : {dropped} en moins, {added} en plus. Elles gagnent toujours.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>« {name} » est un dossier, pas un fichier.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” is a device, not a file.</source>
      <translation>« {name} » est un périphérique, pas un fichier.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>You do not have permission to read “{name}”.</source>
      <translation>Vous n’avez pas le droit de lire « {name} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>“{name}” could not be read: {reason}</source>
      <translation>Impossible de lire « {name} » : {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>There is no standard input to read.</source>
      <translation>Il n’y a pas d’entrée standard à lire.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/boards.py" />
      <source>There is no file named “{name}”.</source>
      <translation>Aucun fichier ne s’appelle « {name} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>A board in a picture has 1 to {most} lights along each side.</source>
      <translation>Dans une image, un plateau a de 1 à {most} lampes par côté.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
      <translation>Ce n’est pas une image PNG, JPEG, WebP, GIF ou BMP.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>The picture has more than {most} megapixels.</source>
      <translation>L’image dépasse {most} mégapixels.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>A picture must be an array of uint8, in grey, RGB or RGBA.</source>
      <translation>Une image doit être un tableau d’uint8, en gris, RGB ou RGBA.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>“{name}” is not a colour such as red, dark or #ffcc00.</source>
      <translation>« {name} » n’est pas une couleur comme red, dark ou #ffcc00.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/files/pictures.py" />
      <source>The picture is damaged or incomplete.</source>
      <translation>L’image est endommagée ou incomplète.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>Continue</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>Start the first lesson</source>
      <translation>Commencer la leçon 1</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/learn_screen.py" />
      <source>finished</source>
      <translation>terminée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Restart</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>There is nothing more to show.</source>
      <translation>Il n’y a plus rien à montrer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Next lesson</source>
      <translation>Leçon suivante</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Another board</source>
      <translation>Autre plateau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/learn/lesson_screen.py" />
      <source>Step {step} of {steps}</source>
      <translation>Étape {step} sur {steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Quiet pattern {number}</source>
      <translation>Motif neutre {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Your own marks</source>
      <translation>Vos propres marques</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Marks: {count}</source>
      <translation>Marques : {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/pattern_bar.py" />
      <source>Yours</source>
      <translation>Vous</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/chooser_screen.py" />
      <source>Press a light to try the rules.</source>
      <translation>Appuyez sur une lampe pour essayer les règles.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/chooser_screen.py" />
      <source>These rules make no puzzle, since the board stays solved whatever you press.</source>
      <translation>Ces règles ne font pas une énigme : le plateau reste résolu quoi que vous jouiez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Coach</source>
      <translation>Coach</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Show solution</source>
      <translation>Voir la solution</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>There are no notes in this game.</source>
      <translation>Il n’y a pas de notes dans ce jeu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Notes</source>
      <translation>Notes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Nothing has been pressed yet.</source>
      <translation>Aucun coup n’a encore été joué.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Restart and mark my presses</source>
      <translation>Recommencer et marquer mes coups</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>{help} (costs a rung)</source>
      <translation>{help} (coûte un échelon)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>{help} (costs a star)</source>
      <translation>{help} (coûte une étoile)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>This game is over.</source>
      <translation>Cette partie est terminée.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>There is no help in this game.</source>
      <translation>Il n’y a pas d’aide dans ce jeu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/commands.py" />
      <source>Light chasing needs a full, flat grid with two states and the plus shape.</source>
      <translation>La chasse demande une grille plane et complète, deux états et la forme en croix.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/controls.py" />
      <source>More help</source>
      <translation>Plus d’aide</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/controls.py" />
      <source>Last rows</source>
      <translation>Dernières lignes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Custom</source>
      <translation>Sur mesure</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Your own size and rules.</source>
      <translation>Votre taille, vos règles.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/game_list.py" />
      <source>Games</source>
      <translation>Jeux</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/heading.py" />
      <source>Choose another game</source>
      <translation>Choisir un autre jeu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/heading.py" />
      <source>Game: {name}</source>
      <translation>Jeu : {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n lights are on.</source>
      <translation>
        <numerusform>%n lampe est allumée.</numerusform>
        <numerusform>%n lampes sont allumées.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Pressed {cell}.</source>
      <translation>Coup joué : {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Paused. Come back to this window to go on.</source>
      <translation>En pause. Revenez à cette fenêtre pour continuer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Undo brings back the game that you left.</source>
      <translation>Annuler ramène la partie que vous avez quittée.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>That took a wrong turn. Restart, and try another light.</source>
      <translation>Fausse route. Recommencez et essayez une autre lampe.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>This board can be done in %n presses. Restart is free.</source>
      <translation>
        <numerusform>Ce plateau se fait en %n coup. Recommencer est gratuit.</numerusform>
        <numerusform>Ce plateau se fait en %n coups. Recommencer est gratuit.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Press the top row as in the framed picture, then chase down again.</source>
      <translation>Jouez en haut comme sur l’image encadrée, puis chassez de nouveau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Only the last row is left. A small card shows what to press next.</source>
      <translation>Il ne reste que la dernière ligne. Une petite fiche montre quoi jouer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Let’s go on from here.</source>
      <translation>Continuons à partir d’ici.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n presses to go, in any order.</source>
      <translation>
        <numerusform>Encore %n coup.</numerusform>
        <numerusform>Encore %n coups, dans n’importe quel ordre.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Play it out</source>
      <translation>Dérouler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Try {cell}.</source>
      <translation>Essayez : {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Presses to go: {count}, or {minimum} if you restart.</source>
      <translation>Coups restants : {count}, ou {minimum} en recommençant.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free.</source>
      <translation>Vous bloquez ? Recommencer est gratuit.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free, or the coach can guide you.</source>
      <translation>Vous bloquez ? Recommencer est gratuit, ou le coach peut vous guider.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>Stuck? Restart is free. The coach costs a star.</source>
      <translation>Vous bloquez ? Recommencer est gratuit. Le coach coûte une étoile.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>%n presses to go.</source>
      <translation>
        <numerusform>Encore %n coup.</numerusform>
        <numerusform>Encore %n coups.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/narrator.py" />
      <source>At most %n presses to go.</source>
      <translation>
        <numerusform>Encore %n coup au plus.</numerusform>
        <numerusform>Encore %n coups au plus.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>A press or a right click marks a light, or erases its mark.</source>
      <translation>Un coup ou un clic droit marque une lampe, ou efface sa marque.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>Press the marked lights, in any order.</source>
      <translation>Appuyez sur les lampes marquées, dans n’importe quel ordre.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/play/notes.py" />
      <source>%n marks solve it. Try each quiet pattern to get down to {minimum}.</source>
      <translation>
        <numerusform>%n marque suffit. Essayez chaque motif neutre pour descendre à {minimum}.</numerusform>
        <numerusform>%n marques suffisent. Essayez chaque motif neutre pour descendre à {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/notes_panel.py" />
      <source>Erase</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Get help</source>
      <translation>Obtenir de l’aide</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Looking for a shortest solution…</source>
      <translation>Recherche d’une solution optimale…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Start</source>
      <translation>Démarrer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/play_screen.py" />
      <source>Win in {minimum}</source>
      <translation>Gagner en {minimum}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_panel.py" />
      <source>Boards to review</source>
      <translation>Plateaux à analyser</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_panel.py" />
      <source>The puzzles of this chapter</source>
      <translation>Les énigmes de ce chapitre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>No help</source>
      <translation>Sans aide</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>Fewest presses</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>{star}: star earned</source>
      <translation>{star} : étoile gagnée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>{star}: no star</source>
      <translation>{star} : pas d’étoile</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/result_parts.py" />
      <source>Board {number}. Presses: {presses}. Minimum: {minimum}.</source>
      <translation>Plateau {number}. Coups : {presses}. Minimum : {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/play/rule_card.py" />
      <source>A press flips a light and its neighbours. Switch them all off to win.</source>
      <translation>Un coup inverse une lampe et ses voisines. Éteignez tout pour gagner.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>That day is not solved yet.</source>
      <translation>Ce jour n’est pas encore résolu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Today</source>
      <translation>Aujourd’hui</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Previous month</source>
      <translation>Mois précédent</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>Next month</source>
      <translation>Mois suivant</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/daily_screen.py" />
      <source>{day}: {presses}</source>
      <translation>{day} : {presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/day_card.py" />
      <source>Today, {day}</source>
      <translation>Aujourd’hui, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/journey_screen.py" />
      <source>Start: puzzle {number}</source>
      <translation>Commencer : énigme {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/journey_screen.py" />
      <source>Continue: puzzle {number}</source>
      <translation>Continuer : énigme {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Level</source>
      <translation>Niveau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Won</source>
      <translation>Gagnées</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect</source>
      <translation>Parfaites</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Game</source>
      <translation>Jeu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>The bars show the extra presses in your recent wins. A star is a perfect game, and a hollow bar is a win with help.</source>
      <translation>Les barres montrent les coups en trop de vos dernières victoires. Une étoile est une partie parfaite, une barre creuse une victoire avec aide.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect: {count}</source>
      <translation>Parfaites : {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect run</source>
      <translation>Série parfaite</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Perfect run: {count}</source>
      <translation>Série parfaite : {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Longest run</source>
      <translation>Série record</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Longest run: {count}</source>
      <translation>Série record : {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>On average</source>
      <translation>En moyenne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/level_scores.py" />
      <source>Extra presses, on average: {count}</source>
      <translation>Coups en trop, en moyenne : {count}</translation>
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
      <translation>Coups en trop, depuis la plus ancienne partie : {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/recent_games.py" />
      <source>No wins yet</source>
      <translation>Pas encore de victoire</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/scores_screen.py" />
      <source>Erase…</source>
      <translation>Effacer…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/progress/scores_screen.py" />
      <source>Erase your best scores, times and statistics for every level of every game? Other modes, lessons and half-played games are kept.</source>
      <translation>Effacer vos records, temps et statistiques de tous les niveaux de tous les jeux ? Les autres modes, les leçons et les parties en cours sont conservés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Going through your game…</source>
      <translation>Analyse de votre partie…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Previous</source>
      <translation>Précédent</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Next</source>
      <translation>Suivant</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Your game</source>
      <translation>Votre partie</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>If you restart, your win counts as “with help”.</source>
      <translation>Si vous recommencez, la victoire comptera « avec aide ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/review_screen.py" />
      <source>Seeing a solution costs a star if you restart.</source>
      <translation>Voir une solution coûte une étoile si vous recommencez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Press {step}: {cell}.</source>
      <translation>Coup {step} : {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Pressing a light again only undoes the earlier press.</source>
      <translation>Rejouer une lampe ne fait qu’annuler le coup d’avant.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses on the rings cancelled out.</source>
      <translation>
        <numerusform>%n coup sur les anneaux s’est annulé.</numerusform>
        <numerusform>%n coups sur les anneaux se sont annulés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Un motif neutre économise %n coup.</numerusform>
        <numerusform>Un motif neutre économise %n coups.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A shorter way saves %n presses.</source>
      <translation>
        <numerusform>Une voie plus courte économise %n coup.</numerusform>
        <numerusform>Une voie plus courte économise %n coups.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>A shorter solution may exist.</source>
      <translation>Il existe peut-être une solution plus courte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>You wasted no presses.</source>
      <translation>Vous n’avez gaspillé aucun coup.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses win, in any order.</source>
      <translation>
        <numerusform>%n coup suffit.</numerusform>
        <numerusform>%n coups suffisent, dans n’importe quel ordre.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>%n presses win, in this order.</source>
      <translation>
        <numerusform>%n coup suffit.</numerusform>
        <numerusform>%n coups suffisent, dans cet ordre.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/slides.py" />
      <source>Your game differs from these by the quiet pattern in the frames.</source>
      <translation>Votre partie en diffère par le motif neutre encadré.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Needed</source>
      <translation>Utiles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Repeats</source>
      <translation>Doublons</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>Detour</source>
      <translation>Détour</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/review/waste_bars.py" />
      <source>{name}: {count}</source>
      <translation>{name} : {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Drawn</source>
      <translation>Dessiné</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Draw the goal</source>
      <translation>Dessiner l’objectif</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Layout</source>
      <translation>Disposition</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>States</source>
      <translation>États</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>What a press flips</source>
      <translation>Ce qu’un coup inverse</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>More rules</source>
      <translation>Autres règles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Rows</source>
      <translation>Lignes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Switches</source>
      <translation>Interrupteurs</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>My own wiring</source>
      <translation>Mon câblage</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>A press changes: {what}</source>
      <translation>Un coup change : {what}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Pressed light too</source>
      <translation>La lampe jouée aussi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Edges wrap</source>
      <translation>Bords reliés</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Presses go both ways</source>
      <translation>Coups dans les deux sens</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Stop at the ends</source>
      <translation>Butée aux extrémités</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Press only lights that are on</source>
      <translation>Ne jouer que les allumées</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Switches and lights</source>
      <translation>Interrupteurs et lampes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Hex</source>
      <translation>Ruche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Columns</source>
      <translation>Colonnes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Lights</source>
      <translation>Lampes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/rules_form.py" />
      <source>Side</source>
      <translation>Côté</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Grid</source>
      <translation>Grille</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Hexagons in rows</source>
      <translation>Hexagones en lignes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Hexagons in columns</source>
      <translation>Hexagones en colonnes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Done</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>No board was found</source>
      <translation>Aucun plateau trouvé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Where is the board?</source>
      <translation>Où est le plateau ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_page.py" />
      <source>Drag a box round the board, or drag the corners. Then set the rows and columns.</source>
      <translation>Tracez un cadre autour du plateau ou déplacez les coins. Réglez ensuite les lignes et les colonnes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>The arrow keys move this corner. Hold Shift to move it further.</source>
      <translation>Les flèches déplacent ce coin. Maintenez Maj pour aller plus loin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Top left corner</source>
      <translation>Coin supérieur gauche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Top right corner</source>
      <translation>Coin supérieur droit</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Bottom right corner</source>
      <translation>Coin inférieur droit</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/corners_view.py" />
      <source>Bottom left corner</source>
      <translation>Coin inférieur gauche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set up</source>
      <translation>Règles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set lights</source>
      <translation>Lampes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Wire</source>
      <translation>Câbler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Follow</source>
      <translation>Suivre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Steps</source>
      <translation>Étapes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Type a digit from {first} to {last}.</source>
      <translation>Tapez un chiffre de {first} à {last}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Set pins</source>
      <translation>Goupilles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Some details of this board had to be guessed.</source>
      <translation>Certains détails de ce plateau ont dû être devinés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/editor_page.py" />
      <source>Read the notes</source>
      <translation>Lire les remarques</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/game_form.py" />
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/game_form.py" />
      <source>Plates</source>
      <translation>Plaques</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/link_table.py" />
      <source>Links</source>
      <translation>Liaisons</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/name_dialog.py" />
      <source>The puzzle’s name</source>
      <translation>Nom de l’énigme</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or type the pins</source>
      <translation>Cliquez ou tapez les goupilles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or type the lights</source>
      <translation>Cliquez ou tapez les lampes</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n lights were hard to read, and are flagged. Click a light to correct it.</source>
      <translation>
        <numerusform>%n lampe était peu lisible et est signalée. Cliquez sur une lampe pour la corriger.</numerusform>
        <numerusform>%n lampes étaient peu lisibles et sont signalées. Cliquez sur une lampe pour la corriger.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The badges show how your picture was read. Click any that is wrong.</source>
      <translation>Les pastilles montrent comment l’image a été lue. Cliquez sur celles qui sont fausses.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Click or drag to make this board match your game.</source>
      <translation>Cliquez ou faites glisser pour reproduire votre jeu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>How does the board look when your game is won? Choose that goal.</source>
      <translation>À quoi ressemble le plateau une fois votre jeu gagné ? Choisissez cet objectif.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>A pattern</source>
      <translation>Un motif</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Solvable in {count}</source>
      <translation>Soluble en {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Solvable in at most {count}</source>
      <translation>Soluble en {count} au plus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Unsolvable</source>
      <translation>Insoluble</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>all {state}</source>
      <translation>chacune {state}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>At most %n presses to go</source>
      <translation>
        <numerusform>Encore %n coup au plus</numerusform>
        <numerusform>Encore %n coups au plus</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: %n lights</source>
      <translation>
        <numerusform>{cell} : %n lampe</numerusform>
        <numerusform>{cell} : %n lampes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: %n pins</source>
      <translation>
        <numerusform>{cell} : %n goupille</numerusform>
        <numerusform>{cell} : %n goupilles</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{wiring} (assumed)</source>
      <translation>{wiring} (supposé)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: does nothing</source>
      <translation>{cell} : sans effet</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n plates are not wired yet</source>
      <translation>
        <numerusform>%n plaque reste à câbler</numerusform>
        <numerusform>%n plaques restent à câbler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>%n switches are not wired yet</source>
      <translation>
        <numerusform>%n interrupteur reste à câbler</numerusform>
        <numerusform>%n interrupteurs restent à câbler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>One of %n pins may have been copied wrongly</source>
      <translation>
        <numerusform>%n goupille est peut-être mal recopiée</numerusform>
        <numerusform>Une de ces %n goupilles est peut-être mal recopiée</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>One of %n lights may have been copied wrongly</source>
      <translation>
        <numerusform>%n lampe est peut-être mal recopiée</numerusform>
        <numerusform>Une de ces %n lampes est peut-être mal recopiée</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: pin left</source>
      <translation>{cell} : goupille à gauche</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: pin right</source>
      <translation>{cell} : goupille à droite</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: back</source>
      <translation>{cell} : en arrière</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}: forward</source>
      <translation>{cell} : en avant</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}, twice</source>
      <translation>{cell}, deux fois</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>{cell}, %n times</source>
      <translation>
        <numerusform>{cell}, %n fois</numerusform>
        <numerusform>{cell}, %n fois</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Move the plate until its pin is in hole {number}.</source>
      <translation>Déplacez la plaque jusqu’à ce que sa goupille soit dans le trou {number}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>It could be solved if lights that are off could be pressed.</source>
      <translation>Ce serait soluble si l’on pouvait appuyer sur les lampes éteintes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Every way to the goal needs a press that is not allowed.</source>
      <translation>Tout chemin vers l’objectif demande un coup interdit.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The diamond marks a place that no press can bring to its goal.</source>
      <translation>Le losange marque un endroit qu’aucun coup ne peut mener à l’objectif.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>The values marked with diamonds add up to {now}, but the goal needs {goal}. A press can only add or take away a multiple of {step}.</source>
      <translation>Les valeurs à losange totalisent {now}, mais l’objectif demande {goal}. Un coup ne peut ajouter ou retirer qu’un multiple de {step}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>An odd number of the lights with diamonds are on. Every press flips an even number of them, so they can never be all on or all off.</source>
      <translation>Un nombre impair de lampes à losange sont allumées. Chaque coup en inverse un nombre pair : elles ne seront jamais toutes allumées ni toutes éteintes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>An odd number of the lights with diamonds are on. Every press flips an even number of them, so at least one stays on.</source>
      <translation>Un nombre impair de lampes à losange sont allumées. Chaque coup en inverse un nombre pair : au moins une reste allumée.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/phrases.py" />
      <source>Of the lights with diamonds, this board has {now} on, but the goal needs {goal}. Presses change that number only in twos.</source>
      <translation>Lampes à losange allumées : {now} ici, mais {goal} dans l’objectif. Les coups ne changent ce nombre que de deux en deux.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Corners…</source>
      <translation>Coins…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Other board</source>
      <translation>Autre plateau</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_bar.py" />
      <source>Read as {state}. Click to read it as {other}.</source>
      <translation>Lu comme « {state} ». Cliquez pour le lire comme « {other} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>If not, paste your screenshot again.</source>
      <translation>Sinon, collez de nouveau votre capture d’écran.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>A press should turn each colour into the next. Click a colour to move it earlier.</source>
      <translation>Un coup doit changer chaque couleur en la suivante. Cliquez sur une couleur pour l’avancer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Are the colours in order?</source>
      <translation>Couleurs dans l’ordre ?</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Are there %n states?</source>
      <translation>
        <numerusform>Y a-t-il %n état ?</numerusform>
        <numerusform>Y a-t-il %n états ?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The picture may not show every state. You can choose another number below it.</source>
      <translation>L’image ne montre peut-être pas tous les états. Vous pouvez choisir un autre nombre en dessous.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Part of the board may be cut off. If so, take another screenshot.</source>
      <translation>Le plateau est peut-être coupé. Si c’est le cas, refaites une capture d’écran.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The picture shows several boards. For a different one, choose Other board.</source>
      <translation>L’image montre plusieurs plateaux. Pour en changer, choisissez Autre plateau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>The board was hard to make out. If it is wrong, set its corners.</source>
      <translation>Le plateau était difficile à repérer. S’il est faux, placez ses coins.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/picture_questions.py" />
      <source>Is this your board?</source>
      <translation>Est-ce votre plateau ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/rules_bar.py" />
      <source>Which game?</source>
      <translation>Quel jeu ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Look</source>
      <translation>Aspect</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Arrows turn clockwise</source>
      <translation>Flèches en sens horaire</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Gaps</source>
      <translation>Vides</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Make gaps in the board, or fill them</source>
      <translation>Créer ou combler des cases vides</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Change the colour: {state}</source>
      <translation>Changer la couleur : {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>On and off</source>
      <translation>Allumé et éteint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Numbers</source>
      <translation>Nombres</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Arrows</source>
      <translation>Flèches</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/setup_form.py" />
      <source>Pins</source>
      <translation>Goupilles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>New puzzle</source>
      <translation>Nouvelle énigme</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Open the Follow tab first.</source>
      <translation>Ouvrez d’abord l’onglet Suivre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Next step</source>
      <translation>Étape suivante</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Previous step</source>
      <translation>Étape précédente</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Rename…</source>
      <translation>Renommer…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Change the rules</source>
      <translation>Modifier les règles</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Mark presses</source>
      <translation>Voir les coups</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Stay on top</source>
      <translation>Premier plan</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Play this</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Save the puzzle…</source>
      <translation>Enregistrer l’énigme…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>On this desktop, choose Always on top in the menu of the window’s title bar.</source>
      <translation>Sur ce bureau, choisissez « Toujours au premier plan » dans le menu de la barre de titre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Save the puzzle</source>
      <translation>Enregistrer l’énigme</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Puzzle files</source>
      <translation>Fichiers d’énigme</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>All files</source>
      <translation>Tous les fichiers</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>Saved as “{name}”.</source>
      <translation>Enregistré sous « {name} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/solve_screen.py" />
      <source>“{name}” could not be saved: {reason}</source>
      <translation>Impossible d’enregistrer « {name} » : {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Search for the game’s name</source>
      <translation>Chercher le nom du jeu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Use a screenshot…</source>
      <translation>Capture d’écran…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Set it up myself</source>
      <translation>Configurer moi-même</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Known games</source>
      <translation>Jeux connus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>My puzzles</source>
      <translation>Mes énigmes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>That game is not known yet. Use a screenshot, or set it up yourself.</source>
      <translation>Ce jeu n’est pas encore connu. Utilisez une capture d’écran ou configurez-le vous-même.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Press F2 to rename a puzzle, or Delete to remove it.</source>
      <translation>F2 renomme une énigme, Suppr la supprime.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>You can also paste or drop a screenshot, a file or a board as text.</source>
      <translation>Vous pouvez aussi coller ou déposer une capture d’écran, un fichier ou un plateau en texte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Which game is your puzzle from?</source>
      <translation>De quel jeu vient votre énigme ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>None of your puzzles has that name.</source>
      <translation>Aucune de vos énigmes ne porte ce nom.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Every puzzle that you enter is kept here.</source>
      <translation>Chaque énigme que vous saisissez est conservée ici.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Delete “{name}” for good?</source>
      <translation>Supprimer définitivement « {name} » ?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/start_page.py" />
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/title_bar.py" />
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Set the board as it is in your game now, or paste a screenshot.</source>
      <translation>Réglez le plateau comme dans votre jeu, ou collez une capture d’écran.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>It would not move</source>
      <translation>Ça a bloqué</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Searching…</source>
      <translation>Recherche…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Once the board matches your game, choose what happened.</source>
      <translation>Quand le plateau est comme votre jeu, choisissez ce qui s’est passé.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>No single mistake explains this board.</source>
      <translation>Aucune erreur n’explique à elle seule ce plateau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Just go on from here</source>
      <translation>Continuer d’ici</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>My game looks different</source>
      <translation>Mon jeu diffère</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>What happened</source>
      <translation>Ce qui s’est passé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The game went back to its first position.</source>
      <translation>Le jeu est revenu à sa position de départ.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The colours come in another order.</source>
      <translation>Les couleurs suivent un autre ordre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You missed “{step}”, or pressed it twice.</source>
      <translation>Vous avez oublié « {step} », ou l’avez joué deux fois.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You missed “{step}”.</source>
      <translation>Vous avez oublié « {step} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” too few times.</source>
      <translation>Vous n’avez pas joué « {step} » assez de fois.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” too many times.</source>
      <translation>Vous avez joué « {step} » trop de fois.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You pressed “{step}” the wrong way.</source>
      <translation>Vous avez joué « {step} » dans le mauvais sens.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You have already got as far as “{step}”.</source>
      <translation>Vous en êtes déjà à « {step} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>You also pressed “{step}”.</source>
      <translation>Vous avez aussi joué « {step} ».</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Pressing a light changes {reach}.</source>
      <translation>Un coup change : {reach}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The pressed light does not change.</source>
      <translation>La lampe jouée ne change pas.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The pressed light changes too.</source>
      <translation>La lampe jouée change aussi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>The edges do not join.</source>
      <translation>Les bords ne sont pas reliés.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>Opposite edges join.</source>
      <translation>Les bords opposés sont reliés.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>A light has %n states.</source>
      <translation>
        <numerusform>Une lampe a %n état.</numerusform>
        <numerusform>Une lampe a %n états.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} does not change {lamp}.</source>
      <translation>{switch} ne change pas {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} moves {lamp} the opposite way.</source>
      <translation>{switch} déplace {lamp} en sens inverse.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} moves {lamp} the same way.</source>
      <translation>{switch} déplace {lamp} dans le même sens.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} also changes {lamp}.</source>
      <translation>{switch} change aussi {lamp}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} changes {lamp} by {count}, going back.</source>
      <translation>{switch} fait reculer {lamp} de {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/compare_tool.py" />
      <source>{switch} changes {lamp} by {count}, going forward.</source>
      <translation>{switch} fait avancer {lamp} de {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Clear</source>
      <translation>Vider</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Fill</source>
      <translation>Remplir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/editor_tool.py" />
      <source>Invert</source>
      <translation>Inverser</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Another like it</source>
      <translation>Une autre du genre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Your game should now look like this board.</source>
      <translation>Votre jeu doit maintenant ressembler à ce plateau.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>The steps have changed.</source>
      <translation>Les étapes ont changé.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>%n presses to go</source>
      <translation>
        <numerusform>Encore %n coup</numerusform>
        <numerusform>Encore %n coups</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Next: {step}. Any order will do. Click here too as you press in your game.</source>
      <translation>À jouer : {step}. Peu importe l’ordre. Cliquez aussi ici à chaque coup.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Keep to this order.</source>
      <translation>Respectez cet ordre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/follow_tool.py" />
      <source>Step {number} of {total}</source>
      <translation>Étape {number} sur {total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/goal_tool.py" />
      <source>Set the board as it must be when the puzzle is solved.</source>
      <translation>Réglez le plateau tel qu’il doit être une fois l’énigme résolue.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/holes_tool.py" />
      <source>Click the board to make a gap. Click a gap to fill it again.</source>
      <translation>Cliquez sur le plateau pour créer une case vide, et de nouveau pour la combler.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/lights_tool.py" />
      <source>Use my last wiring</source>
      <translation>Mon dernier câblage</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/lights_tool.py" />
      <source>Keep going until this board matches your game.</source>
      <translation>Continuez jusqu’à ce que ce plateau soit comme votre jeu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>That reached the goal. If your game is not won, go on recording.</source>
      <translation>L’objectif est atteint. Si votre jeu n’est pas gagné, continuez le relevé.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>Move {cell} by one hole in your game, then set the pins as they are now. If it is stuck, skip it for now.</source>
      <translation>Déplacez « {cell} » d’un trou dans votre jeu, puis réglez les goupilles à l’identique. Si elle bloque, passez-la pour l’instant.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/record_tool.py" />
      <source>Press {cell} in your game. Then set the lights to match, or paste a screenshot.</source>
      <translation>Jouez « {cell} » dans votre jeu. Réglez ensuite les lampes à l’identique, ou collez une capture d’écran.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Yes</source>
      <translation>Oui</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Wire it</source>
      <translation>Câbler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Not wired yet</source>
      <translation>Pas encore câblé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Skip the rest</source>
      <translation>Passer le reste</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>What to check</source>
      <translation>À vérifier</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>This puzzle is too large to search, because the order of the presses matters.</source>
      <translation>Cette énigme est trop grande pour la recherche, car l’ordre des coups compte.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>No answer was found.</source>
      <translation>Aucune solution trouvée.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>The search was cancelled.</source>
      <translation>La recherche a été annulée.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Show the steps</source>
      <translation>Voir les étapes</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>You are playing this board. Seeing its steps costs a star.</source>
      <translation>Vous jouez ce plateau. Voir ses étapes coûte une étoile.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>You are playing this board. Seeing its steps costs a rung.</source>
      <translation>Vous jouez ce plateau. Voir ses étapes coûte un échelon.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Keep drawing, or choose Follow to tick off the presses as you make them.</source>
      <translation>Continuez à dessiner, ou choisissez Suivre pour cocher les coups un à un.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Follow it</source>
      <translation>Suivre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/verdict_tool.py" />
      <source>Check the board, the goal and what a press changes.</source>
      <translation>Vérifiez le plateau, l’objectif et ce qu’un coup change.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>In each plate's row, click the plates that it moves: once for ⇉ With, twice for ⇄ Against.</source>
      <translation>Sur la ligne de chaque plaque, cliquez sur celles qu’elle déplace : une fois pour ⇉ Avec, deux pour ⇄ Contre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click each light that it changes: once for a step forward, twice for a step back.</source>
      <translation>Cliquez sur chaque lampe qui change : une fois pour un cran en avant, deux pour un cran en arrière.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click each light that it changes, once per step. Right-click to step back.</source>
      <translation>Cliquez sur chaque lampe qui change, une fois par cran. Un clic droit recule.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wire_tool.py" />
      <source>Click the lights that it changes.</source>
      <translation>Cliquez sur les lampes qui changent.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>{cell} ({number} of {total})</source>
      <translation>{cell} ({number} sur {total})</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Everything is wired</source>
      <translation>Tout est câblé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Choose what to wire</source>
      <translation>Choisissez quoi câbler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Click anything that can be pressed, and then say what it changes.</source>
      <translation>Cliquez sur un élément jouable, puis indiquez ce qu’il change.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Skip</source>
      <translation>Passer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>It does nothing</source>
      <translation>Sans effet</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Delete this switch, or stop this light from being pressed</source>
      <translation>Supprimer cet interrupteur, ou rendre cette lampe non jouable</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>+ Switch</source>
      <translation>+ Interrupteur</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Add a switch</source>
      <translation>Ajouter un interrupteur</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Learn the wiring from what a press does in your game</source>
      <translation>Déduire le câblage de l’effet d’un coup dans votre jeu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/screens/solve/tools/wiring_tool.py" />
      <source>Record</source>
      <translation>Relever</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/session/guidance.py" />
      <source>One simple method solves every board.</source>
      <translation>Une méthode simple résout tous les plateaux.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/session/guidance.py" />
      <source>Stuck on lights in another game? Solve finds the answer.</source>
      <translation>Des lampes vous bloquent dans un autre jeu ? Résoudre a la réponse.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This board needs no card: one chase from the top always solves it.</source>
      <translation>Ce plateau se passe de fiche : une seule chasse depuis le haut le résout toujours.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This board has too many last rows to list. Chase the lights down, and the coach can name the presses for the top row.</source>
      <translation>Ce plateau a trop de dernières lignes pour les lister. Faites la chasse, et le coach pourra indiquer les coups à jouer en haut.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>For each wrong light in your last row, find its picture and press its rings.</source>
      <translation>Pour chaque lampe fausse de votre dernière ligne, trouvez son image et jouez ses anneaux.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Find your last row, and press its rings in the top row.</source>
      <translation>Trouvez votre dernière ligne et jouez ses anneaux sur celle du haut.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>If the last row is wrong in column {column}, press in the top row: {presses}.</source>
      <translation>Si la dernière ligne est fausse en colonne {column}, jouez en haut : {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Lit in the last row: {lit}. Press in the top row: {presses}.</source>
      <translation>Allumées sur la dernière ligne : {lit}. Jouez en haut : {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Chase again: row {row}, column {column} is off, so press under it.</source>
      <translation>Chassez de nouveau : ligne {row}, colonne {column}, c’est éteint. Appuyez dessous.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Row {row}, column {column} is off, so press under it to switch it on.</source>
      <translation>Ligne {row}, colonne {column}, la lampe est éteinte : appuyez dessous pour l’allumer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Chase again: row {row}, column {column} is on, so press under it.</source>
      <translation>Chassez de nouveau : ligne {row}, colonne {column}, c’est allumé. Appuyez dessous.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Row {row}, column {column} is on, so press under it to switch it off.</source>
      <translation>Ligne {row}, colonne {column}, la lampe est allumée : appuyez dessous pour l’éteindre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The top row needs one more press, in column {column}.</source>
      <translation>La ligne du haut demande encore un coup, colonne {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The top row needs %n more presses. Next is column {column}.</source>
      <translation>
        <numerusform>La ligne du haut demande encore %n coup. Jouez la colonne {column}.</numerusform>
        <numerusform>La ligne du haut demande encore %n coups. Jouez la colonne {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>A single row has nothing to chase. Press column {column}.</source>
      <translation>Sur une seule ligne, rien à chasser. Jouez la colonne {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>This last row needs %n presses in the top row. Start with column {column}.</source>
      <translation>
        <numerusform>Cette dernière ligne demande %n coup en haut. Commencez par la colonne {column}.</numerusform>
        <numerusform>Cette dernière ligne demande %n coups en haut. Commencez par la colonne {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>{others} and {last}</source>
      <translation>{others} et {last}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>Only the last row is left. Press in the top row: {presses}.</source>
      <translation>Il ne reste que la dernière ligne. Jouez en haut : {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The last row matches the framed picture, so press columns {columns} in the top row.</source>
      <translation>La dernière ligne correspond à l’image encadrée : jouez en haut les colonnes {columns}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/advice.py" />
      <source>The last row matches the framed picture, so press column {column} in the top row.</source>
      <translation>La dernière ligne correspond à l’image encadrée : jouez en haut la colonne {column}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>There is nothing to undo.</source>
      <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>There is nothing to redo.</source>
      <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Redo</source>
      <translation>Rétablir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/command.py" />
      <source>Copy daily result</source>
      <translation>Copier le résultat du jour</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/i18n.py" />
      <source>d MMMM</source>
      <translation>d MMMM</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>5×5. A press flips a plus shape.</source>
      <translation>5×5. Un coup inverse une croix.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Mini</source>
      <translation>Mini</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>4×4. Opposite edges are neighbours.</source>
      <translation>4×4. Les bords opposés sont voisins.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Deluxe</source>
      <translation>Deluxe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>6×6. Every board can be solved.</source>
      <translation>6×6. Tout plateau est soluble.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Deluxe X</source>
      <translation>Deluxe X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>6×6. A press flips an X.</source>
      <translation>6×6. Un coup inverse un X.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Three states</source>
      <translation>Trois états</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lights go yellow, pink, then off.</source>
      <translation>Jaune, rose, puis éteint.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Knight</source>
      <translation>Cavalier</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Flips lights a chess knight’s move away. Switch them all on.</source>
      <translation>Inverse les lampes à un saut de cavalier. Allumez tout.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Merlin</source>
      <translation>Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Corners, edges and centre flip differently. Switch on all but the centre.</source>
      <translation>Coins, bords et centre agissent différemment. Allumez tout sauf le centre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Hexagon</source>
      <translation>Hexagone</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>A press flips a light and the six around it.</source>
      <translation>Un coup inverse une lampe et les six autour.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Cube</source>
      <translation>Cube</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Six faces, in two views. A press reaches over the edges.</source>
      <translation>Six faces, en deux vues. Un coup franchit les arêtes.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Four colours</source>
      <translation>Quatre couleurs</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lights go yellow, pink, green, then off.</source>
      <translation>Jaune, rose, vert, puis éteint.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Lit only</source>
      <translation>Allumées seules</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>5×5. Only a light that is on can be pressed.</source>
      <translation>5×5. Seules les lampes allumées se jouent.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Plus</source>
      <translation>Croix</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>X</source>
      <translation>X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Square</source>
      <translation>Carré</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Irregular</source>
      <translation>Irrégulier</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row and column</source>
      <translation>Ligne et colonne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row</source>
      <translation>Rangée</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Circle</source>
      <translation>Cercle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All off</source>
      <translation>Tout éteint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All on</source>
      <translation>Tout allumé</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All the same</source>
      <translation>Tout pareil</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>All: {state}</source>
      <translation>Toutes : {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its neighbours</source>
      <translation>ses voisines</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its diagonal neighbours</source>
      <translation>ses voisines en diagonale</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>all eight around it</source>
      <translation>les huit autour</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>its row and column</source>
      <translation>sa ligne et sa colonne</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>a knight’s move away</source>
      <translation>à un saut de cavalier</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>as in Merlin</source>
      <translation>comme dans Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>what you wire to it</source>
      <translation>ce que vous y câblez</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>%n states</source>
      <translation>
        <numerusform>%n état</numerusform>
        <numerusform>%n états</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>edges joined</source>
      <translation>bords reliés</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>neighbours only</source>
      <translation>voisines seules</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>three states</source>
      <translation>trois états</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>four states</source>
      <translation>quatre états</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>five states</source>
      <translation>cinq états</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>six states</source>
      <translation>six états</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>seven states</source>
      <translation>sept états</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>eight states</source>
      <translation>huit états</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>nine states</source>
      <translation>neuf états</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>{side}×{side} Cube</source>
      <translation>Cube {side}×{side}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Row of {count}</source>
      <translation>Rangée de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Circle of {count}</source>
      <translation>Cercle de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Hexagon of {count}</source>
      <translation>Hexagone de {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Make all the lights the same colour.</source>
      <translation>Mettez toutes les lampes de la même couleur.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until the lights match the goal.</source>
      <translation>Actionnez les interrupteurs pour reproduire l’objectif.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights until the board matches the goal.</source>
      <translation>Appuyez sur les lampes pour reproduire l’objectif.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until all the lights are off.</source>
      <translation>Actionnez les interrupteurs pour tout éteindre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights to switch them all off.</source>
      <translation>Appuyez sur les lampes pour tout éteindre.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press switches until all the lights are on.</source>
      <translation>Actionnez les interrupteurs pour tout allumer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Press lights to switch them all on.</source>
      <translation>Appuyez sur les lampes pour tout allumer.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>%n stars of 3</source>
      <translation>
        <numerusform>%n étoile sur 3</numerusform>
        <numerusform>%n étoiles sur 3</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>With</source>
      <translation>Avec</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>Against</source>
      <translation>Contre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>No link</source>
      <translation>Aucune liaison</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>To move a pin left or right, click on that side of it or use the arrow keys.</source>
      <translation>Pour déplacer une goupille, cliquez à sa gauche ou à sa droite, ou utilisez les flèches.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/widgets/names.py" />
      <source>To press in reverse, right-click, touch and hold, or use Shift+Space.</source>
      <translation>Pour jouer en arrière : clic droit, appui long ou Maj+Espace.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>First lights</source>
      <translation>Premières lueurs</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Each press flips lights in the shape of a plus. Find the pluses, and switch them all off.</source>
      <translation>Chaque coup inverse des lampes en croix. Trouvez les croix et éteignez-les toutes.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Every board is a handful of pluses, and now you see them.</source>
      <translation>Tout plateau est une poignée de croix, et désormais vous les voyez.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Spark</source>
      <translation>Étincelle</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Podium</source>
      <translation>Podium</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Two corners</source>
      <translation>Deux coins</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Gem</source>
      <translation>Joyau</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Candlestick</source>
      <translation>Chandelier</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Three bars</source>
      <translation>Trois barres</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Tent</source>
      <translation>Tente</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Rocket</source>
      <translation>Fusée</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bathtub</source>
      <translation>Baignoire</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Compass</source>
      <translation>Boussole</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bell</source>
      <translation>Cloche</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Archway</source>
      <translation>Arche</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Overlaps</source>
      <translation>Recoupements</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Where two pluses overlap, they cancel. A light that is off may need a press.</source>
      <translation>Là où deux croix se recoupent, elles s’annulent. Il faut parfois jouer une lampe éteinte.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Sometimes you must switch lights on to get them all off.</source>
      <translation>Il faut parfois allumer des lampes pour tout éteindre.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Wreath</source>
      <translation>Guirlande</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Pyramid</source>
      <translation>Pyramide</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Cat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Target</source>
      <translation>Cible</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Invader</source>
      <translation>Envahisseur</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Mushroom</source>
      <translation>Champignon</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Lantern</source>
      <translation>Lanterne</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Steamer</source>
      <translation>Paquebot</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Hourglass</source>
      <translation>Sablier</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Letter D</source>
      <translation>Lettre D</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Rabbit</source>
      <translation>Lapin</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Eight</source>
      <translation>Huit</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>The chase</source>
      <translation>La chasse</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Press under each light that is on, row by row. Your presses in the top row decide the rest.</source>
      <translation>Appuyez sous chaque lampe allumée, ligne par ligne. Vos coups tout en haut décident du reste.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Get the top row right, and the rest falls like dominoes.</source>
      <translation>Réussissez la ligne du haut, et le reste tombe comme des dominos.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>North-east</source>
      <translation>Nord-est</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Diamond</source>
      <translation>Losange</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Butterfly</source>
      <translation>Papillon</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Letter G</source>
      <translation>Lettre G</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Aeroplane</source>
      <translation>Avion</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Skull</source>
      <translation>Crâne</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>One</source>
      <translation>Un</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Duck</source>
      <translation>Canard</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>House</source>
      <translation>Maison</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Three</source>
      <translation>Trois</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Padlock</source>
      <translation>Cadenas</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Anchor</source>
      <translation>Ancre</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>No repeats</source>
      <translation>Sans doublons</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Two presses on one light cancel out. Solve the board, then restart and leave out the repeats.</source>
      <translation>Deux coups sur une lampe s’annulent. Résolvez le plateau, puis recommencez sans les doublons.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>The order never mattered, only which lights you pressed.</source>
      <translation>L’ordre n’a jamais compté, seulement les lampes jouées.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter S</source>
      <translation>Lettre S</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Arrow</source>
      <translation>Flèche</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Castle</source>
      <translation>Château</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Cactus</source>
      <translation>Cactus</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Sailing boat</source>
      <translation>Voilier</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter H</source>
      <translation>Lettre H</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Ghost</source>
      <translation>Fantôme</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Lone star</source>
      <translation>Étoile solitaire</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Crown</source>
      <translation>Couronne</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Dog</source>
      <translation>Chien</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter N</source>
      <translation>Lettre N</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Goblet</source>
      <translation>Calice</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>The shortest way</source>
      <translation>Au plus court</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Each of these boards has four solutions. The third star is for a shortest one.</source>
      <translation>Chacun de ces plateaux a quatre solutions. La troisième étoile récompense la plus courte.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>No classic board needs more than 15 presses. Now for other shapes.</source>
      <translation>Aucun plateau classique ne demande plus de 15 coups. Place à d’autres formes.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Crescent</source>
      <translation>Croissant</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Heart</source>
      <translation>Cœur</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Fish</source>
      <translation>Poisson</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Per cent</source>
      <translation>Pour cent</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Chequerboard</source>
      <translation>Damier</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Letter Y</source>
      <translation>Lettre Y</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Stick figure</source>
      <translation>Bonhomme</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Ring</source>
      <translation>Anneau</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Face</source>
      <translation>Visage</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Oak</source>
      <translation>Chêne</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Bow tie</source>
      <translation>Nœud papillon</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Every light</source>
      <translation>Pleins feux</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Small boards</source>
      <translation>Petits plateaux</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>With so little room, an edge cuts nearly every plus short.</source>
      <translation>Avec si peu de place, un bord rogne presque chaque croix.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nine lights can take nine presses. Small is not the same as easy.</source>
      <translation>Neuf lampes peuvent demander neuf coups. Petit ne veut pas dire facile.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nook</source>
      <translation>Recoin</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Domino</source>
      <translation>Domino</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pinwheel</source>
      <translation>Moulinet</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Each light needs to change just once.</source>
      <translation>Chaque lampe ne doit changer qu’une fois.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pip</source>
      <translation>Pépin</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>One light can take several presses. Keep the board symmetric.</source>
      <translation>Une lampe peut demander plusieurs coups. Gardez le plateau symétrique.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Rails</source>
      <translation>Rails</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>On 4×4, one chase from the top is always enough.</source>
      <translation>En 4×4, une chasse depuis le haut suffit toujours.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Dice</source>
      <translation>Dé</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Islands</source>
      <translation>Îles</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>These boards have gaps, and a press never reaches across one.</source>
      <translation>Ces plateaux ont des cases vides, qu’un coup ne franchit jamais.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>A gap works just like the edge of the board.</source>
      <translation>Une case vide agit comme le bord du plateau.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Lagoon</source>
      <translation>Lagon</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whale</source>
      <translation>Baleine</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Old key</source>
      <translation>Vieille clé</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Start at the narrow end, where you have the fewest choices.</source>
      <translation>Commencez par le bout étroit, où il y a le moins de choix.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Atoll</source>
      <translation>Atoll</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Look at the lights around the gap in the middle.</source>
      <translation>Regardez les lampes autour de la case vide du centre.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Fir tree</source>
      <translation>Sapin</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Only two presses can reach each tip.</source>
      <translation>Seuls deux coups atteignent chaque pointe.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Valentine</source>
      <translation>Saint-Valentin</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whatever you press on the left, press on the right too.</source>
      <translation>Ce que vous jouez à gauche, jouez-le aussi à droite.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Round the world</source>
      <translation>Tour du monde</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The edges are joined: a press on one side reaches round to the other.</source>
      <translation>Les bords sont reliés : un coup d’un côté ressort de l’autre.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>When the edges are joined, every light has four neighbours.</source>
      <translation>Quand les bords sont reliés, chaque lampe a quatre voisines.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Far corners</source>
      <translation>Coins lointains</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Necklace</source>
      <translation>Collier</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The ends of this row are joined. Each press flips three lights.</source>
      <translation>Les bouts de cette rangée sont reliés. Chaque coup inverse trois lampes.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Swiss flag</source>
      <translation>Drapeau suisse</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Echo</source>
      <translation>Écho</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Press the light, then each one that it switched on.</source>
      <translation>Appuyez sur la lampe, puis sur chacune de celles qu’elle a allumées.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five knights</source>
      <translation>Cinq cavaliers</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five pluses cover this board exactly. They are a chess knight’s move apart.</source>
      <translation>Cinq croix couvrent exactement ce plateau. Un saut de cavalier les sépare.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Porthole</source>
      <translation>Hublot</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Honeycomb</source>
      <translation>Nid d’abeilles</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Each light has six neighbours, so a press flips a whole flower.</source>
      <translation>Chaque lampe a six voisines : un coup inverse toute une fleur.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>The hive is dark, and the bees are asleep.</source>
      <translation>La ruche est éteinte, et les abeilles dorment.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Daisy</source>
      <translation>Marguerite</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Sail</source>
      <translation>Voile</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Find three flowers, each cut short by an edge.</source>
      <translation>Trouvez trois fleurs, chacune rognée par un bord.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Halo</source>
      <translation>Halo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Snowflake</source>
      <translation>Flocon</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Bull</source>
      <translation>Taureau</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Whatever you press, do it on all three sides.</source>
      <translation>Quoi que vous jouiez, faites-le des trois côtés.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Queen bee</source>
      <translation>Reine des abeilles</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Press the middle light, then work outwards, six presses at a time.</source>
      <translation>Jouez la lampe du centre, puis allez vers l’extérieur, six coups à la fois.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Searchlights</source>
      <translation>Projecteurs</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>A press flips its whole row and its whole column.</source>
      <translation>Un coup inverse toute sa ligne et toute sa colonne.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>If you can flip one light alone, you can clear any board.</source>
      <translation>Si vous savez inverser une seule lampe, vous savez éteindre tout plateau.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Crossroads</source>
      <translation>Carrefour</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Goalposts</source>
      <translation>Poteaux</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two presses in one row leave that row as it was.</source>
      <translation>Deux coups sur une ligne la laissent telle quelle.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Tent pegs</source>
      <translation>Piquets</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Needle</source>
      <translation>Aiguille</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Which presses reach this light? Try them all.</source>
      <translation>Quels coups atteignent cette lampe ? Essayez-les tous.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Bagel</source>
      <translation>Bagel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Footprints</source>
      <translation>Empreintes</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Solve each light as you did in Needle. Leave out the repeats.</source>
      <translation>Résolvez chaque lampe comme dans Aiguille. Omettez les doublons.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A third colour</source>
      <translation>Troisième couleur</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A light turns yellow, then pink, then off. Some need two presses.</source>
      <translation>Une lampe passe au jaune, au rose, puis s’éteint. Certaines demandent deux coups.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Here it takes three presses to change nothing.</source>
      <translation>Ici, il faut trois coups pour ne rien changer.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Buttercup</source>
      <translation>Bouton-d’or</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Traffic lights</source>
      <translation>Feu tricolore</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Tulip</source>
      <translation>Tulipe</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Poppy</source>
      <translation>Coquelicot</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A pink light must change once to go off, and a yellow one twice.</source>
      <translation>Pour s’éteindre, une lampe rose doit changer une fois, une jaune deux fois.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Picture frame</source>
      <translation>Cadre</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pennant</source>
      <translation>Fanion</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Chasing still works: press once under pink, twice under yellow.</source>
      <translation>La chasse marche encore : un coup sous le rose, deux sous le jaune.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>All alike</source>
      <translation>Toutes pareilles</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>There are four colours, and the goal is to make every light the same. Any colour will do.</source>
      <translation>Il y a quatre couleurs, et le but est de rendre toutes les lampes pareilles. Peu importe la couleur.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Choosing the colour is half the puzzle.</source>
      <translation>Choisir la couleur, c’est la moitié de l’énigme.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Clover</source>
      <translation>Trèfle</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Tricolour</source>
      <translation>Tricolore</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Rainbow</source>
      <translation>Arc-en-ciel</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bullseye</source>
      <translation>Dans le mille</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bracelet</source>
      <translation>Bracelet</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Watermelon</source>
      <translation>Pastèque</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Switchboard</source>
      <translation>Tableau de bord</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Press the switches to turn the lights off. Point at a switch to see which lights it flips.</source>
      <translation>Éteignez les lampes avec les interrupteurs. Pointez-en un pour voir celles qu’il inverse.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A light with only one switch is the place to start.</source>
      <translation>Commencez par une lampe qui n’a qu’un interrupteur.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Fuse box</source>
      <translation>Boîte à fusibles</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Corridor</source>
      <translation>Couloir</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch reaches one light further than the one before.</source>
      <translation>Chaque interrupteur atteint une lampe de plus que le précédent.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Tartan</source>
      <translation>Tartan</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A to D flip the rows, and E to H the columns.</source>
      <translation>A à D inversent les lignes, E à H les colonnes.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Stencils</source>
      <translation>Pochoirs</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a shape. Try it, and undo: that costs nothing.</source>
      <translation>Chaque interrupteur inverse une forme. Essayez, puis annulez : c’est gratuit.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Three in a row</source>
      <translation>Morpion</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a winning line: a row, a column or a diagonal.</source>
      <translation>Chaque interrupteur inverse un alignement gagnant : ligne, colonne ou diagonale.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Courtyard</source>
      <translation>Cour</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a 2×2 block. Only one of them reaches each corner.</source>
      <translation>Chaque interrupteur inverse un bloc de 2×2. Un seul atteint chaque coin.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Clockwork</source>
      <translation>Horlogerie</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>These lights are wired together. Point at one to see what it changes, and switch them all off.</source>
      <translation>Ces lampes sont câblées entre elles. Pointez-en une pour voir ce qu’elle change, et éteignez tout.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Follow the wires to their source, and the machine stops.</source>
      <translation>Remontez les fils jusqu’à leur source, et la machine s’arrête.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Cascade</source>
      <translation>Cascade</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and all those to its right.</source>
      <translation>Chaque lampe s’inverse avec toutes celles à sa droite.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Spokes</source>
      <translation>Rayons</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two across the circle.</source>
      <translation>Chaque lampe s’inverse avec les deux d’en face.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Snail</source>
      <translation>Escargot</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the next two on a clockwise spiral.</source>
      <translation>Chaque lampe s’inverse avec les deux suivantes, en spirale dans le sens horaire.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Orrery</source>
      <translation>Planétaire</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>The middle light changes them all. Any other changes itself and the next one clockwise.</source>
      <translation>La lampe du centre les change toutes. Chaque autre change avec sa suivante dans le sens horaire.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Gears</source>
      <translation>Engrenages</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light changes itself by one step, and the next light by two.</source>
      <translation>Chaque lampe change d’un cran, et fait changer la suivante de deux.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Waterfall</source>
      <translation>Chute d’eau</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two below it.</source>
      <translation>Chaque lampe s’inverse avec les deux du dessous.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>The cube</source>
      <translation>Le cube</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>You see one cube from two corners. A press reaches over every edge, and edges of one colour are the same edge.</source>
      <translation>Voici un cube vu de deux coins. Un coup franchit toute arête, et les arêtes de même couleur n’en font qu’une.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>All six faces are off, and the journey ends here. Good night.</source>
      <translation>Les six faces sont éteintes, et le voyage s’achève. Bonne nuit.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Over the top</source>
      <translation>Par-dessus</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Horizon</source>
      <translation>Horizon</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Gift wrap</source>
      <translation>Paquet cadeau</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Sugar lump</source>
      <translation>Morceau de sucre</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>On so small a cube, every light is at a corner.</source>
      <translation>Sur un si petit cube, chaque lampe est dans un coin.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Rivets</source>
      <translation>Rivets</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Lighthouse</source>
      <translation>Phare</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Exponential Idle: arrow puzzle, easy</source>
      <translation>Exponential Idle : flèches, facile</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Enter the arrow or the number on each tile.</source>
      <translation>Saisissez la flèche ou le nombre de chaque tuile.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Exponential Idle: arrow puzzle, expert</source>
      <translation>Exponential Idle : flèches, expert</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Enter the number on each tile, column by column from the left, and each column from the top.</source>
      <translation>Saisissez le nombre de chaque tuile, colonne par colonne depuis la gauche, et de haut en bas.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-hard.toml" />
      <source>Exponential Idle: arrow puzzle, hard</source>
      <translation>Exponential Idle : flèches, difficile</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-medium.toml" />
      <source>Exponential Idle: arrow puzzle, medium</source>
      <translation>Exponential Idle : flèches, moyen</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Dungeons &amp; Dragons Online: Monastery of the Scorpion</source>
      <translation>Dungeons &amp; Dragons Online : Monastery of the Scorpion</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Mark the gaps in the floor, then enter which tiles are on.</source>
      <translation>Marquez les cases vides du sol, puis indiquez les dalles allumées.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud</source>
      <translation>Dungeons &amp; Dragons Online : The Shroud</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Enter which lights are on, as you see them now.</source>
      <translation>Indiquez les lampes allumées, telles que vous les voyez.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud, circle</source>
      <translation>Dungeons &amp; Dragons Online : The Shroud, cercle</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Enter which lights are on, going round the circle.</source>
      <translation>Indiquez les lampes allumées en faisant le tour du cercle.</translation>
    </message>
    <message>
      <location filename="../../resources/games/deemo-candles.toml" />
      <source>Deemo II: candles</source>
      <translation>Deemo II : bougies</translation>
    </message>
    <message>
      <location filename="../../resources/games/flip.toml" />
      <source>Simon Tatham's Flip: crosses</source>
      <translation>Flip de Simon Tatham : croix</translation>
    </message>
    <message>
      <location filename="../../resources/games/flip.toml" />
      <source>Enter which squares are white. For a board of the Random type, paste its game ID instead.</source>
      <translation>Indiquez les cases blanches. Pour un plateau de type Random, collez plutôt l’identifiant de la partie.</translation>
    </message>
    <message>
      <location filename="../../resources/games/forewarned.toml" />
      <source>Forewarned: Ushabti floor</source>
      <translation>Forewarned : sol des ouchebtis</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Genshin Impact: turning cubes</source>
      <translation>Genshin Impact : cubes pivotants</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Enter which way each cube faces, and which cubes turn when you strike each one.</source>
      <translation>Indiquez l’orientation de chaque cube, et ceux qui tournent quand vous frappez chacun d’eux.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Genshin Impact: petal cubes</source>
      <translation>Genshin Impact : cubes à pétales</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Enter how many petals glow on each cube, in the order in which the cubes stand.</source>
      <translation>Indiquez combien de pétales brillent sur chaque cube, dans l’ordre où ils sont placés.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-torches.toml" />
      <source>Genshin Impact: Tianqiu Valley torches</source>
      <translation>Genshin Impact : torches de la vallée Tianqiu</translation>
    </message>
    <message>
      <location filename="../../resources/games/glimmer-and-gloom.toml" />
      <source>Flight Rising: Glimmer &amp; Gloom</source>
      <translation>Flight Rising : Glimmer &amp; Gloom</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Gothic 1 Remake: lockpicking</source>
      <translation>Gothic 1 Remake : crochetage</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Enter each pin's hole, counted from the left, and then which plates move together. Plate 1 is the front one, at the bottom.</source>
      <translation>Indiquez le trou de chaque goupille, en partant de la gauche, puis les plaques qui bougent ensemble. La plaque 1 est celle de devant, en bas.</translation>
    </message>
    <message>
      <location filename="../../resources/games/gumballs.toml" />
      <source>Gumballs &amp; Dungeons: Weird Lab</source>
      <translation>Gumballs &amp; Dungeons : Weird Lab</translation>
    </message>
    <message>
      <location filename="../../resources/games/hammerwatch.toml" />
      <source>Heroes of Hammerwatch</source>
      <translation>Heroes of Hammerwatch</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Hypixel SkyBlock: same-colour terminal</source>
      <translation>Hypixel SkyBlock : terminal « même couleur »</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Enter the colour of each tile.</source>
      <translation>Indiquez la couleur de chaque tuile.</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Forward is a left click, and back is a right click.</source>
      <translation>En avant, c’est un clic gauche ; en arrière, un clic droit.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Pathfinder: Kingmaker: statues</source>
      <translation>Pathfinder: Kingmaker : statues</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Enter whether each sword is up or down.</source>
      <translation>Indiquez si chaque épée est levée ou baissée.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>The room with four statues comes first, from left to right. All up opens one door, and all down another.</source>
      <translation>La salle aux quatre statues vient d’abord, de gauche à droite. Tout lever ouvre une porte, tout baisser en ouvre une autre.</translation>
    </message>
    <message>
      <location filename="../../resources/games/lights-off.toml" />
      <source>GNOME Lights Off</source>
      <translation>GNOME Lights Off</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-amascut.toml" />
      <source>Old School RuneScape: Tombs of Amascut</source>
      <translation>Old School RuneScape : Tombs of Amascut</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Old School RuneScape: light box</source>
      <translation>Old School RuneScape : light box</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Enter which lights are on, and which of them each of the switches A to H changes.</source>
      <translation>Indiquez les lampes allumées, et les lampes que change chacun des interrupteurs A à H.</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Pilot Brothers: the refrigerator</source>
      <translation>Pilot Brothers : le réfrigérateur</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Enter whether each handle is open or closed.</source>
      <translation>Indiquez si chaque poignée est ouverte ou fermée.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-lockbox.toml" />
      <source>RuneScape: lockbox</source>
      <translation>RuneScape : lockbox</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-lockbox.toml" />
      <source>Enter whether each tile shows the sword, the bow or the mage.</source>
      <translation>Indiquez si chaque tuile montre l’épée, l’arc ou le mage.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-tiles.toml" />
      <source>RuneScape: Dungeoneering tiles</source>
      <translation>RuneScape : dalles de Dungeoneering</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Shooting Stars</source>
      <translation>Shooting Stars</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Enter where the stars are, and leave the other places as black holes.</source>
      <translation>Indiquez où sont les étoiles, et laissez des trous noirs ailleurs.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Sonic Frontiers: A Grave Mystery</source>
      <translation>Sonic Frontiers : A Grave Mystery</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Enter how many clockwise turns each stone is past its goal. Stone 1 also moves 2; 2 moves 4; 3 moves 1 and 2; 4 moves 3.</source>
      <translation>Indiquez de combien de crans, en sens horaire, chaque pierre dépasse son objectif. La pierre 1 entraîne aussi la 2 ; la 2, la 4 ; la 3, les 1 et 2 ; la 4, la 3.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Forward is clockwise.</source>
      <translation>En avant, c’est le sens horaire.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Honkai: Star Rail: navigation compass</source>
      <translation>Honkai: Star Rail : boussole de navigation</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Enter where each ring points, and how far each control turns it.</source>
      <translation>Indiquez où pointe chaque anneau, et l’effet de chaque commande.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>The rings are outer, middle and inner, in that order. Each step turns a ring clockwise.</source>
      <translation>Ordre des anneaux : extérieur, milieu, intérieur. Chaque étape tourne en sens horaire.</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Link's Awakening: Color Dungeon</source>
      <translation>Link’s Awakening : Donjon des couleurs</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Enter the colour of each statue.</source>
      <translation>Indiquez la couleur de chaque statue.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Yellow is on and blue is off. Switch every light off, in as few presses as you can. A press flips a light and its neighbours above, below, left and right.</source>
      <translation>Une lampe jaune est allumée, une bleue éteinte. Éteignez-les toutes en un minimum de coups. Un coup inverse une lampe et ses voisines du haut, du bas, de gauche et de droite.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Levels and stars</source>
      <translation>Niveaux et étoiles</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Minimum is the fewest presses that win from the start. It is {easy} on Easy, {medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels start with more lights on. Random deals any board that can be solved.</source>
      <translation>Le minimum est le plus petit nombre de coups pour gagner depuis le départ. Il est de {easy} en Facile, {medium} en Moyen, {hard} en Difficile et {expert} en Expert, et les niveaux plus durs commencent avec plus de lampes allumées. Hasard tire n’importe quel plateau soluble.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>A win earns up to three stars: one for solving, one for using no help and one for reaching the minimum. All three make a perfect game.</source>
      <translation>Une victoire rapporte jusqu’à trois étoiles : une pour avoir résolu, une pour l’absence d’aide et une pour le minimum. Les trois font une partie parfaite.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Your best on a level is the fewest presses, and time breaks a tie. Time runs only while the board is in view, and it keeps running after Restart.</source>
      <translation>Votre record à un niveau est le plus petit nombre de coups ; le temps départage. Il ne court que si le plateau est visible, et continue après Recommencer.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Hints</source>
      <translation>Indices</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Hint puts a ring on a light to press. The arrow beside Hint offers Coach and Show solution. All three count as help, even after Restart or Undo. A win with help sets no best time, and ranks below any win without help. A game that “Play it out” finishes earns nothing.</source>
      <translation>Indice pose un anneau sur une lampe à jouer. La flèche à côté propose Coach et Voir la solution. Tous trois comptent comme une aide, même après Recommencer ou Annuler. Une victoire avec aide n’établit pas de meilleur temps et se classe après toute victoire sans aide. Une partie finie par « Dérouler » ne rapporte rien.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Once you have won a journey puzzle, you can open it again for a try without help.</source>
      <translation>Une fois une énigme du voyage gagnée, vous pouvez la rouvrir pour un essai sans aide.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Ways to play</source>
      <translation>Façons de jouer</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Play new boards at five levels, or try other games such as Lit only, where order matters. In Sprint you solve as many boards as you can in three minutes, and a perfect game adds {count} seconds.</source>
      <translation>Jouez de nouveaux plateaux sur cinq niveaux, ou essayez d’autres jeux comme Allumées seules, où l’ordre compte. En Sprint, résolvez un maximum de plateaux en trois minutes ; une partie parfaite ajoute {count} secondes.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>In Climb you get one try at each board. Win in the fewest presses to go up a rung. You go down a rung if you take more presses, give up, or use Undo, Restart or help.</source>
      <translation>Dans Échelle, vous avez un seul essai par plateau. Gagnez en un minimum de coups pour monter d’un échelon. Vous en descendez un si vous jouez plus de coups, abandonnez, ou utilisez Annuler, Recommencer ou l’aide.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Each chapter of puzzles teaches one idea. You can play them in any order.</source>
      <translation>Chaque chapitre d’énigmes enseigne une idée. Jouez-les dans l’ordre que vous voulez.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>There is a new board every day, the same for everyone. You can play any past day, but only a game begun on its own day counts for the streak.</source>
      <translation>Chaque jour, un nouveau plateau, le même pour tous. Vous pouvez jouer tout jour passé, mais seule une partie commencée le jour même compte pour la série.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Short lessons take you from your first press to the shortest solution.</source>
      <translation>De courtes leçons vous mènent du premier coup à la solution la plus courte.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Choose a known game, paste a screenshot or set up any puzzle, and follow the answer. My puzzles keeps each one.</source>
      <translation>Choisissez un jeu connu, collez une capture d’écran ou configurez n’importe quelle énigme, puis suivez la solution. « Mes énigmes » les garde toutes.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>All that matters is how often a light is flipped. An odd number of flips changes it, and an even number leaves it as it was. So you can make your presses in any order.</source>
      <translation>Seul compte le nombre de fois qu’une lampe est inversée. Un nombre impair la change, un nombre pair la laisse telle quelle. Vous pouvez donc jouer vos coups dans n’importe quel ordre.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>For the same reason, pressing a light twice is as good as never pressing it. A solution is just a set of lights to press once each.</source>
      <translation>Pour la même raison, appuyer deux fois sur une lampe revient à ne pas y toucher. Une solution n’est qu’un ensemble de lampes à jouer une fois chacune.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Why only one board in four can be solved</source>
      <translation>Pourquoi seul un plateau sur quatre est soluble</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Every press flips an even number of the ringed lights in each picture below. On a solved board none of them is on. So a board can be solved only if, in each picture, an even number of the ringed lights are on. Each picture rules out half of the boards.</source>
      <translation>Dans chaque image ci-dessous, tout coup inverse un nombre pair de lampes à anneau. Sur un plateau résolu, aucune n’est allumée. Un plateau n’est donc soluble que si, dans chaque image, un nombre pair d’entre elles sont allumées. Chaque image exclut la moitié des plateaux.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>A quiet pattern is a set of presses that together change nothing. Each picture above shows one. The game gives you only boards that can be solved.</source>
      <translation>Un motif neutre est un ensemble de coups qui, réunis, ne changent rien. Chaque image ci-dessus en montre un. Le jeu ne propose que des plateaux solubles.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Chasing means clearing the rows from the top down, and it solves every classic board. Press under each light that is on in the top row. Do the same for rows 2, 3 and 4. Now only the last row can have lights on.</source>
      <translation>La chasse consiste à éteindre les lignes de haut en bas, et résout tout plateau classique. Appuyez sous chaque lampe allumée de la ligne du haut. Faites de même pour les lignes 2, 3 et 4. Seule la dernière ligne peut alors rester allumée.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Find your last row below and press its rings in the top row. Then chase the lights down once more, and they all go off.</source>
      <translation>Trouvez votre dernière ligne ci-dessous et jouez ses anneaux sur celle du haut. Chassez encore une fois, et tout s’éteint.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Using Notes costs no star. While it is open, each press makes or erases a mark, and so does a right click. Solve the board by chasing, restart, then lay each quiet pattern over your marks. Whichever leaves the fewest marks gives a shortest solution.</source>
      <translation>Les notes ne coûtent pas d’étoile. Tant qu’elles sont ouvertes, chaque coup pose ou efface une marque, tout comme un clic droit. Résolvez le plateau par la chasse, recommencez, puis superposez chaque motif neutre à vos marques. Ce qui en laisse le moins donne une solution optimale.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>To see the pictures of the last rows while you play, open Notes and choose Last rows.</source>
      <translation>Pour voir les images des dernières lignes en jouant, ouvrez Notes et choisissez Dernières lignes.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Questions</source>
      <translation>Questions</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>I am stuck. What now?</source>
      <translation>Je bloque. Que faire ?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Open the arrow beside Hint, and choose Coach. It talks you through your own board.</source>
      <translation>Ouvrez la flèche à côté d’Indice et choisissez Coach. Il vous guide sur votre propre plateau.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Why does chasing take more presses than the minimum?</source>
      <translation>Pourquoi la chasse prend-elle plus de coups que le minimum ?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>It presses some lights twice, and it may not find the shortest of a board’s four solutions. After a win, Review shows the wasted presses, and the last lesson lets you practise.</source>
      <translation>Elle joue certaines lampes deux fois, et ne trouve pas toujours la plus courte des quatre solutions d’un plateau. Après une victoire, Analyse montre les coups inutiles, et la dernière leçon permet de s’entraîner.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>I left a game by mistake. Is it lost?</source>
      <translation>J’ai quitté une partie par erreur. Est-elle perdue ?</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>No. Choose Undo at once, or choose “Back to the game I left” in the Game menu.</source>
      <translation>Non. Choisissez aussitôt Annuler, ou « Revenir à la partie quittée » dans le menu Jeu.</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>What is stored</source>
      <translation>Ce qui est enregistré</translation>
    </message>
    <message>
      <location filename="../../resources/help/how_to_play.toml" />
      <source>Your scores, progress, preferences and half-played games are saved after every press, on this computer. Nothing is sent anywhere.</source>
      <translation>Vos scores, votre progression, vos préférences et vos parties en cours sont enregistrés après chaque coup, sur cet ordinateur. Rien n’est envoyé ailleurs.</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Everywhere</source>
      <translation>Partout</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Go to the next control</source>
      <translation>Passer à l’élément suivant</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Go back, or hide the help</source>
      <translation>Revenir, ou masquer l’aide</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>On a board</source>
      <translation>Sur un plateau</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move over the board</source>
      <translation>Se déplacer sur le plateau</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Arrow keys</source>
      <translation>Flèches</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Press a light</source>
      <translation>Appuyer sur une lampe</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Space or Enter</source>
      <translation>Espace ou Entrée</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Make or erase a mark</source>
      <translation>Poser ou effacer une marque</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Press in reverse, where presses go both ways</source>
      <translation>Jouer en arrière, si les coups vont dans les deux sens</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Shift+Space</source>
      <translation>Maj+Espace</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Step through the game</source>
      <translation>Parcourir la partie</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Skip a tenth of the game</source>
      <translation>Sauter un dixième de la partie</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between chapters</source>
      <translation>Changer de chapitre</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Set a light and go to the next</source>
      <translation>Régler une lampe et passer à la suivante</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Rename one of My puzzles</source>
      <translation>Renommer une de vos énigmes</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between days</source>
      <translation>Changer de jour</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between months</source>
      <translation>Changer de mois</translation>
    </message>
    <message>
      <location filename="../../resources/help/shortcuts.toml" />
      <source>Move between years</source>
      <translation>Changer d’année</translation>
    </message>
  </context>
</TS>
