<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
  <context>
    <name>LightsOut</name>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>‘{name}’ 항목은 파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” is a device, not a file.</source>
      <translation>‘{name}’ 항목은 파일이 아니라 장치입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>You do not have permission to read “{name}”.</source>
      <translation>‘{name}’ 파일을 읽을 권한이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” could not be read: {reason}</source>
      <translation>‘{name}’ 파일을 읽지 못했습니다: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>There is no standard input to read.</source>
      <translation>읽을 표준 입력이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>There is no file named “{name}”.</source>
      <translation>‘{name}’ 파일이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>The minimum must be 1 or more.</source>
      <translation>최소 수는 1 이상이어야 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board with a proven minimum of {minimum} was found, though one may exist. The highest found was {highest}.</source>
      <translation>최소 {minimum}수로 증명된 판을 찾지 못했지만 있을 수도 있습니다. 찾은 최댓값은 {highest}수입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board has a minimum of {minimum} under these rules. It is never above {limit}.</source>
      <translation>이 규칙에는 최소 {minimum}수인 판이 없습니다. {limit}수를 넘지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The goal</source>
      <translation>목표</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The single line was read as a board of {rows}×{columns}. Put / after each row to choose another shape.</source>
      <translation>한 줄을 {rows}×{columns} 판으로 읽었습니다. 다른 모양으로 하려면 각 행 뒤에 / 기호를 넣으세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write the lamps of a row or a ring on one line, in order.</source>
      <translation>일렬이나 고리의 전등은 한 줄에 순서대로 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write a cube unfolded: the rows of the top face, then those of the left, front, right and back faces side by side, then the bottom. The top and bottom go in line with the front.</source>
      <translation>정육면체는 전개도로 쓰세요. 먼저 윗면의 행, 다음으로 왼쪽 면·앞면·오른쪽 면·뒷면의 행을 나란히, 마지막으로 아랫면을 씁니다. 윗면과 아랫면은 앞면에 맞춥니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The press lines were used in place of shape, wrap and self.</source>
      <translation>shape, wrap, self 대신 press 줄을 사용했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>“press {name}” names lamp {lamp}, but the lamps are numbered 1 to {most}.</source>
      <translation>‘press {name}’에 {lamp}번 전등이 있지만 전등 번호는 1~{most}입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>It must be written as the lamps are, with a state for each of the {count}.</source>
      <translation>전등과 같은 방식으로 {count}개 모두의 상태를 써야 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The board is {rows}×{columns}.</source>
      <translation>판 크기는 {rows}×{columns}입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Lamps on the board: {count}.</source>
      <translation>판의 전등은 {count}개입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Line {line} was read as the number of boards.</source>
      <translation>{line}번째 줄을 판의 개수로 읽었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Line {line} is not a row of lights. Give one board, with no text inside it.</source>
      <translation>{line}번째 줄은 전등 행이 아닙니다. 중간에 글이 없는 판 하나만 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Does the gap before line {line} begin another board?</source>
      <translation>{line}번째 줄 앞의 빈 곳에서 다른 판이 시작되나요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Is each line a row of one board, or a board of its own?</source>
      <translation>각 줄이 한 판의 행인가요, 아니면 각각 다른 판인가요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>One board</source>
      <translation>판 하나</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Several boards</source>
      <translation>여러 판</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Row {row} is {length} wide, but the other rows are {width} wide.</source>
      <translation>{row}행은 {length}칸인데 다른 행은 {width}칸입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Borders were skipped.</source>
      <translation>테두리를 건너뛰었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Empty cells around the board were skipped.</source>
      <translation>판 주위의 빈칸을 건너뛰었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Rows with gaps between them were joined.</source>
      <translation>사이가 떨어진 행을 합쳤습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The labels of rows or columns were skipped.</source>
      <translation>행이나 열의 이름표를 건너뛰었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The rows have gaps. Write _ for each missing cell.</source>
      <translation>행에 빈 곳이 있습니다. 빠진 칸마다 _ 기호를 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The first column is empty. Is it lights that are off, or only a gap?</source>
      <translation>첫 열이 비어 있습니다. 꺼진 전등인가요, 그냥 여백인가요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The last column is empty. Is it lights that are off, or only a gap?</source>
      <translation>마지막 열이 비어 있습니다. 꺼진 전등인가요, 그냥 여백인가요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Lights that are off</source>
      <translation>꺼진 전등</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Only a gap</source>
      <translation>그냥 여백</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Each line was read as a row. If each is a board, put / after each of its rows.</source>
      <translation>각 줄을 한 행으로 읽었습니다. 각각이 판이라면 그 안의 행마다 뒤에 / 기호를 넣으세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Line {line} was read as the size.</source>
      <translation>{line}번째 줄을 크기로 읽었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Line {line} says “{text}”, but what follows is one board of {rows}×{columns}.</source>
      <translation>{line}번째 줄은 ‘{text}’인데 뒤에는 {rows}×{columns} 판 하나가 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>A board on each line</source>
      <translation>줄마다 판 하나</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Boards side by side</source>
      <translation>나란히 놓인 판</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The cells come in groups. Is this one board?</source>
      <translation>칸이 여러 묶음으로 나뉘어 있습니다. 하나의 판인가요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>“{second}” follows “{first}”, so a row is missing or out of place.</source>
      <translation>‘{first}’ 다음이 ‘{second}’입니다. 행이 빠졌거나 순서가 틀렸습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Spaces cannot stand for lights. Write a dot for each light that is off.</source>
      <translation>공백으로는 전등을 나타낼 수 없습니다. 꺼진 전등마다 마침표를 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The rows do not line up. Write _ for each missing cell. For a ring, write “layout: ring” and then “lamps:” with the lamps in order. For hexagons, write “layout: hex”.</source>
      <translation>행이 맞지 않습니다. 빠진 칸마다 _ 기호를 쓰세요. 고리는 ‘layout: ring’을 쓰고 ‘lamps:’ 뒤에 전등을 순서대로 씁니다. 육각형은 ‘layout: hex’를 씁니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Uneven spaces were ignored.</source>
      <translation>고르지 않은 공백을 무시했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This is not a puzzle code. A code starts with LO.</source>
      <translation>퍼즐 코드가 아닙니다. 코드는 LO로 시작합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>A puzzle code never contains “{symbol}”.</source>
      <translation>퍼즐 코드에는 ‘{symbol}’ 문자가 들어가지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code is mistyped, or needs a newer version of Lights Out.</source>
      <translation>퍼즐 코드에 오타가 있거나 더 새로운 버전의 라이츠 아웃이 필요합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code has a typing mistake, or part of it is missing.</source>
      <translation>퍼즐 코드에 오타가 있거나 일부가 빠졌습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>The code was read, and the text around it was skipped.</source>
      <translation>코드를 읽고 앞뒤의 글은 건너뛰었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This is a seed that only Flip itself can turn into a board. In Flip, choose Game &gt; Specific and copy the game ID from there.</source>
      <translation>Flip에서만 판으로 만들 수 있는 시드입니다. Flip에서 Game &gt; Specific을 선택해 게임 ID를 복사하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>A Flip ID never contains “{symbol}”.</source>
      <translation>Flip ID에는 ‘{symbol}’ 문자가 들어가지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This Flip ID has the wrong length. Its two parts should be {matrix} and {grid} long, but are {found_matrix} and {found_grid}.</source>
      <translation>Flip ID의 길이가 틀렸습니다. 두 부분이 {matrix}자와 {grid}자여야 하는데 {found_matrix}자와 {found_grid}자입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/context.py" />
      <source>Line {line} was skipped as text.</source>
      <translation>{line}번째 줄은 글로 보고 건너뛰었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/context.py" />
      <source>Lines {lines} were skipped as text.</source>
      <translation>{lines}번째 줄은 글로 보고 건너뛰었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>These keys were skipped: {keys}.</source>
      <translation>다음 키를 건너뛰었습니다: {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>This lists positions, not a grid. Write the rows.</source>
      <translation>격자가 아니라 위치 목록입니다. 행으로 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>The size is given as {size}, but the rows make a board of {rows}×{columns}.</source>
      <translation>지정한 크기는 {size}인데 행으로 만든 판은 {rows}×{columns}입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There is more than one board here. Give one at a time.</source>
      <translation>판이 둘 이상 있습니다. 하나씩 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There are more than {most} boards here.</source>
      <translation>판이 {most}개를 넘습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>No board was found. Write rows of 0 and 1, such as 110/100/000.</source>
      <translation>판을 찾지 못했습니다. 110/100/000처럼 0과 1로 행을 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>Every cell is empty. Write 0 for each light that is off.</source>
      <translation>모든 칸이 비어 있습니다. 꺼진 전등마다 0을 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is larger than the largest board, {most}×{most}.</source>
      <translation>가장 큰 판인 {most}×{most}보다 큽니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is more text than the largest board, {most}×{most}, takes. If it has many boards, give fewer at a time.</source>
      <translation>가장 큰 판인 {most}×{most}에 필요한 것보다 텍스트가 많습니다. 판이 여러 개라면 나누어 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The brackets are nested too deeply for a board.</source>
      <translation>괄호가 너무 깊게 중첩되어 판으로 읽을 수 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>{place}: {error}</source>
      <translation>{place}: {error}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>Board {number}</source>
      <translation>{number}번 판</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{text}” is not the number of a lamp.</source>
      <translation>‘{text}’ 값은 전등 번호가 아닙니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>A light has 2 to 9 states, not {states}.</source>
      <translation>전등의 상태는 2~9가지입니다. {states}가지는 안 됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is not a key. The keys are {keys}.</source>
      <translation>‘{key}’ 키는 없습니다. 쓸 수 있는 키는 {keys}입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” must give each switch a name, as in “press A”.</source>
      <translation>‘{key}’에는 ‘press A’처럼 스위치마다 이름이 필요합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is given twice.</source>
      <translation>‘{key}’ 키가 두 번 나옵니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” takes one of {values}, not “{text}”.</source>
      <translation>‘{key}’에는 ‘{text}’ 대신 {values} 중 하나를 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A board needs at least one lamp.</source>
      <translation>판에는 전등이 하나 이상 필요합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” was read as a missing cell.</source>
      <translation>‘{symbol}’ 기호를 빠진 칸으로 읽었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Is “{symbol}” at row {row}, column {column} a missing cell, or a light that is off?</source>
      <translation>{row}행 {column}열의 ‘{symbol}’ 기호는 빠진 칸인가요, 꺼진 전등인가요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty. Is it a missing cell, or a light that is off?</source>
      <translation>{row}행 {column}열이 비어 있습니다. 빠진 칸인가요, 꺼진 전등인가요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A missing cell</source>
      <translation>빠진 칸</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A light that is off</source>
      <translation>꺼진 전등</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend was read as {legend}.</source>
      <translation>범례를 다음과 같이 읽었습니다: {legend}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend does not say what “{symbol}” stands for.</source>
      <translation>범례에 ‘{symbol}’ 기호의 뜻이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 1, so 1 is off.</source>
      <translation>상태를 1부터 세는 것으로 읽었으므로 1이 꺼짐입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 0. If they count from 1, add the line “states: 1-{states}”.</source>
      <translation>상태를 0부터 세는 것으로 읽었습니다. 1부터 센다면 ‘states: 1-{states}’ 줄을 추가하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>This was read as a board with three states.</source>
      <translation>상태가 3가지인 판으로 읽었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>States of a light: {states}</source>
      <translation>전등의 상태 수: {states}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light in a game of {states} states.</source>
      <translation>{row}행 {column}열의 ‘{symbol}’ 기호는 상태가 {states}가지인 게임의 전등이 아닙니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The order of the states is {order}.</source>
      <translation>상태의 순서는 {order}입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>In which order does a press take {symbols}? Start with the one that counts as off, or write the states as digits.</source>
      <translation>누르면 {symbols} 기호가 어떤 순서로 바뀌나요? 꺼짐에 해당하는 것부터 쓰거나 상태를 숫자로 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.</source>
      <translation>판에 ‘{symbol}’ 기호가 없습니다. 쓰인 기호는 ‘{first}’, ‘{second}’입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>It is unclear whether “{first}” or “{second}” is lit. Name the lit symbol.</source>
      <translation>‘{first}’, ‘{second}’ 중 어느 쪽이 켜짐인지 알 수 없습니다. 켜짐 기호를 지정하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit, and “{off}” as off.</source>
      <translation>‘{lit}’ 기호는 켜짐, ‘{off}’ 기호는 꺼짐으로 읽었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit, and empty cells as off.</source>
      <translation>‘{lit}’ 기호는 켜짐, 빈칸은 꺼짐으로 읽었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Every cell is “{symbol}”, and it is unclear whether that is lit. Name the lit symbol.</source>
      <translation>모든 칸이 ‘{symbol}’인데 켜짐인지 알 수 없습니다. 켜짐 기호를 지정하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{off}” was read as off.</source>
      <translation>‘{off}’ 기호를 꺼짐으로 읽었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit.</source>
      <translation>‘{lit}’ 기호를 켜짐으로 읽었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” is lit</source>
      <translation>‘{symbol}’ = 켜짐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” is off</source>
      <translation>‘{symbol}’ = 꺼짐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty.</source>
      <translation>{row}행 {column}열이 비어 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light.</source>
      <translation>{row}행 {column}열의 ‘{symbol}’ 기호는 전등이 아닙니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>This JSON is broken at line {line}, column {column}.</source>
      <translation>JSON의 {line}번째 줄 {column}열에 오류가 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>The text around the brackets was skipped.</source>
      <translation>괄호 밖의 글을 건너뛰었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>Line {line} computes the board. Print the board, and give that.</source>
      <translation>{line}번째 줄은 판을 계산하는 코드입니다. 판을 출력한 결과를 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Is line {line}, “{text}”, a title or a row of the board?</source>
      <translation>{line}번째 줄(‘{text}’)은 제목인가요, 판의 행인가요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A title</source>
      <translation>제목</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A row of the board</source>
      <translation>판의 행</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is off, on, equal, or a state for each lamp.</source>
      <translation>off, on, equal 중 하나나 각 전등의 상태를 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear where the puzzle of line {line} begins. Give each puzzle its own keys, and put a line --- between them.</source>
      <translation>{line}번째 줄의 퍼즐이 어디서 시작하는지 알 수 없습니다. 퍼즐마다 키를 따로 쓰고 사이에 --- 줄을 넣으세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Line {line}</source>
      <translation>{line}번째 줄</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Write the states after “lamps:” as digits, such as 1 0 1.</source>
      <translation>‘lamps:’ 뒤의 상태는 1 0 1처럼 숫자로 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear which board line {line} is about. Start each board with “lamps:”.</source>
      <translation>{line}번째 줄이 어느 판의 것인지 알 수 없습니다. 각 판을 ‘lamps:’로 시작하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>“{text}” was read as “{key}”.</source>
      <translation>‘{text}’ 부분을 ‘{key}’ 키로 읽었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>A colon is missing after the key.</source>
      <translation>키 뒤에 콜론이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>These lights follow neither “lamps:” nor “goal:”.</source>
      <translation>이 전등들 앞에 ‘lamps:’도 ‘goal:’도 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/remarks.py" />
      <source>“{text}” may give rules that cannot be read. Write them with the keys of a puzzle file, such as “states: 3” or “goal: on”, or skip it.</source>
      <translation>‘{text}’ 부분은 규칙일 수 있지만 읽을 수 없습니다. ‘states: 3’이나 ‘goal: on’ 같은 퍼즐 파일의 키로 쓰거나 건너뛰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/remarks.py" />
      <source>Skip it</source>
      <translation>건너뛰기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>Line {line} has text among its lights.</source>
      <translation>{line}번째 줄의 전등 사이에 글이 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>Line {line} is an empty row. Is it a row of lights that are off, or only a gap?</source>
      <translation>{line}번째 줄은 빈 행입니다. 꺼진 전등의 행인가요, 그냥 여백인가요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>A gap, like the empty rows next to it</source>
      <translation>여백(옆의 빈 행도 동일)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Comments and markup were skipped.</source>
      <translation>주석과 마크업을 건너뛰었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Some rows stand apart from the others. Give the rows in one list.</source>
      <translation>일부 행이 따로 떨어져 있습니다. 행을 하나의 목록으로 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Write “{key}” as a line “goal:” with its rows below it.</source>
      <translation>‘{key}’ 대신 ‘goal:’ 줄을 쓰고 그 아래에 행을 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>This YAML has a cell on each line. Write a row on each line.</source>
      <translation>이 YAML은 한 줄에 한 칸씩 쓰여 있습니다. 한 줄에 한 행씩 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is over {limit} MB, too large for a board.</source>
      <translation>{limit}MB를 넘어 판으로는 너무 큽니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is not plain text. Save the board as a text file, or paste its rows.</source>
      <translation>일반 텍스트가 아닙니다. 판을 텍스트 파일로 저장하거나 행을 붙여 넣으세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>{size}, colours: {count}</source>
      <translation>{size}, {count}색</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>Plates: {count}</source>
      <translation>플레이트 {count}개</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A hexagon of {count}</source>
      <translation>육각형 {count}칸</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A ring of {count}</source>
      <translation>고리 {count}칸</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A row of {count}</source>
      <translation>일렬 {count}칸</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>A past day earns stars, but does not count for the streak.</source>
      <translation>지난 날짜도 별은 받지만 연속 기록에는 들어가지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today, streak {days}</source>
      <translation>오늘의 새 퍼즐, {days}일 연속</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today</source>
      <translation>오늘의 새 퍼즐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved, streak {days}</source>
      <translation>해결, {days}일 연속</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Lights Out {day} {stars}</source>
      <translation>라이츠 아웃 {day} {stars}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Presses: {count}</source>
      <translation>누른 수: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Minimum: {count}</source>
      <translation>최소: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: {days}</source>
      <translation>연속 기록: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>There is a new puzzle every day, the same for everyone.</source>
      <translation>매일 모두에게 똑같은 새 퍼즐이 나옵니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Show me</source>
      <translation>보여 주기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak</source>
      <translation>연속 기록</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest</source>
      <translation>최장</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest: {days}</source>
      <translation>최장: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Days solved</source>
      <translation>해결한 날</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved: {days}</source>
      <translation>해결: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle</source>
      <translation>일일 퍼즐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle, {day}</source>
      <translation>{day} 일일 퍼즐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Calendar</source>
      <translation>달력</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>You have solved this one.</source>
      <translation>이미 푼 퍼즐입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Copy result</source>
      <translation>결과 복사</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: %n days.</source>
      <translation>
        <numerusform>%n일 연속입니다.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solve it to start a streak.</source>
      <translation>퍼즐을 풀어 연속 기록을 시작하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Still to come</source>
      <translation>공개 전</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved</source>
      <translation>해결</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved late</source>
      <translation>늦게 해결</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Half played</source>
      <translation>진행 중</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Not solved yet</source>
      <translation>미해결</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>%n presses</source>
      <translation>
        <numerusform>%n수</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Resume today’s puzzle</source>
      <translation>오늘의 퍼즐 이어 하기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle again</source>
      <translation>오늘의 퍼즐 다시 하기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle</source>
      <translation>오늘의 퍼즐 풀기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Presses</source>
      <translation>누른 수</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>at most {count}</source>
      <translation>{count} 이하</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Minimum</source>
      <translation>최소</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best: {score}</source>
      <translation>최고: {score}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>none</source>
      <translation>없음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best</source>
      <translation>최고</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, helped</source>
      <translation>최고(도움)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, {time}</source>
      <translation>최고 {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time</source>
      <translation>시간</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time: {time}</source>
      <translation>시간: {time}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is at most {minimum}.</source>
      <translation>
        <numerusform>%n수에 풀었습니다. 최소는 {minimum}수 이하입니다.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses, the fewest possible.</source>
      <translation>
        <numerusform>%n수, 최소 수입니다.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is {minimum}.</source>
      <translation>
        <numerusform>%n수에 풀었습니다. 최소는 {minimum}수입니다.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>One press solves this board. Which one?</source>
      <translation>한 수면 풀리는 판입니다. 어디일까요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Now one that takes two presses.</source>
      <translation>이번에는 두 수짜리 판입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Two presses this time. At an edge, a light has fewer neighbours.</source>
      <translation>이번에는 두 수입니다. 가장자리 전등은 이웃이 적습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>That is the whole rule. Now on to Easy.</source>
      <translation>규칙은 이게 전부입니다. 이제 ‘쉬움’으로 가 볼까요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Teach me</source>
      <translation>배우기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Next puzzle</source>
      <translation>다음 퍼즐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>All puzzles</source>
      <translation>모든 퍼즐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars: {earned} of {total}</source>
      <translation>별: {earned}/{total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars</source>
      <translation>별</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Solved: {done} of {total}</source>
      <translation>해결: {done}/{total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{done} of {total}</source>
      <translation>{done}/{total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The journey has puzzles with new shapes and rules.</source>
      <translation>‘여정’에는 새로운 모양과 규칙의 퍼즐이 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters complete: {done} of {total}</source>
      <translation>완료한 챕터: {done}/{total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters</source>
      <translation>챕터</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Journey</source>
      <translation>여정</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Puzzle {number}</source>
      <translation>퍼즐 {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{name}.</source>
      <translation>{name}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter: {title}</source>
      <translation>챕터: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The whole journey is complete!</source>
      <translation>모든 여정을 마쳤습니다!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter complete!</source>
      <translation>챕터 완료!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Next: {title}. {idea}</source>
      <translation>다음: {title}. {idea}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Choose a puzzle</source>
      <translation>퍼즐 선택</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Easy</source>
      <translation>쉬움</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Medium</source>
      <translation>보통</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Hard</source>
      <translation>어려움</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Expert</source>
      <translation>전문가</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Random</source>
      <translation>무작위</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>A new best for {level}.</source>
      <translation>{level} 최고 기록입니다.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>%n perfect games in a row</source>
      <translation>
        <numerusform>%n판 연속 퍼펙트</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>New game</source>
      <translation>새 게임</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>The solver finished this one, so it earns nothing.</source>
      <translation>자동으로 푼 판이라 기록에 남지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Played out</source>
      <translation>자동 완료</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved with hints</source>
      <translation>힌트로 해결</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved!</source>
      <translation>해결!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Perfect game!</source>
      <translation>퍼펙트!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>A new best for this puzzle.</source>
      <translation>이 퍼즐의 최고 기록입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Play Classic</source>
      <translation>클래식 플레이</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses} with hints</source>
      <translation>{presses}(힌트 사용)</translation>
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
      <translation>내 판</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back</source>
      <translation>뒤로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Classic</source>
      <translation>클래식</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back to Solve</source>
      <translation>풀이로 돌아가기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Three minutes of boards that rise from one press.</source>
      <translation>한 수짜리부터 점점 어려워지는 3분입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Each board scores one. A perfect one adds {count} s.</source>
      <translation>한 판에 1점. 퍼펙트면 {count}초가 추가됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Sprint</source>
      <translation>스프린트</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>How many boards can you solve in three minutes?</source>
      <translation>3분 동안 몇 판을 풀 수 있을까요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score: {count}</source>
      <translation>점수: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Time is up.</source>
      <translation>시간이 다 됐습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>A new best. It was {count}.</source>
      <translation>최고 기록입니다. 이전 기록은 {count}점입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score</source>
      <translation>점수</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Choose a board to review it.</source>
      <translation>복기할 판을 선택하세요.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Perfect: %n more seconds.</source>
      <translation>
        <numerusform>퍼펙트: %n초 추가.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>New sprint</source>
      <translation>새 스프린트</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/looks.py" />
      <source>The picture shows too few states for so many lit colours.</source>
      <translation>켜짐 색의 수에 비해 이미지에 보이는 상태가 너무 적습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/reader.py" />
      <source>The corners must go round a part of the picture.</source>
      <translation>네 모서리가 이미지의 일부를 둘러싸야 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>red</source>
      <translation>빨강</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow</source>
      <translation>노랑</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>blue</source>
      <translation>파랑</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green</source>
      <translation>초록</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>orange</source>
      <translation>주황</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>violet</source>
      <translation>보라</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink</source>
      <translation>분홍</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sky blue</source>
      <translation>하늘색</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>white</source>
      <translation>흰색</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>brown</source>
      <translation>갈색</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>grey</source>
      <translation>회색</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black</source>
      <translation>검정</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword up</source>
      <translation>검 위로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword down</source>
      <translation>검 아래로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>open</source>
      <translation>열림</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>closed</source>
      <translation>닫힘</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>star</source>
      <translation>별</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black hole</source>
      <translation>블랙홀</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>one petal</source>
      <translation>꽃잎 1장</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>two petals</source>
      <translation>꽃잎 2장</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>three petals</source>
      <translation>꽃잎 3장</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up</source>
      <translation>위</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and right</source>
      <translation>오른쪽 위</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>right</source>
      <translation>오른쪽</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and right</source>
      <translation>오른쪽 아래</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down</source>
      <translation>아래</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and left</source>
      <translation>왼쪽 아래</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>left</source>
      <translation>왼쪽</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and left</source>
      <translation>왼쪽 위</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{name}” is not one of the colours: {colours}.</source>
      <translation>‘{name}’ 색은 없습니다. 쓸 수 있는 색: {colours}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>The name of a state has 1 to {most} characters, and no comma.</source>
      <translation>상태 이름은 1~{most}자이며 쉼표를 쓸 수 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>Two states are named “{name}”.</source>
      <translation>이름이 ‘{name}’인 상태가 둘입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{text}” is not a look. Use one of these: {examples}.</source>
      <translation>‘{text}’ 모습은 없습니다. 다음 중 하나를 쓰세요: {examples}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>hole {number}</source>
      <translation>{number}번 구멍</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>off</source>
      <translation>꺼짐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>on</source>
      <translation>켜짐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>{number}, {colour}</source>
      <translation>{number}, {colour}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow, one bar</source>
      <translation>노랑, 막대 1개</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink, two bars</source>
      <translation>분홍, 막대 2개</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green, three bars</source>
      <translation>초록, 막대 3개</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>A board must give one of the game's states for every cell.</source>
      <translation>판의 모든 칸에 이 게임의 상태를 지정해야 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>This lamp cannot be pressed.</source>
      <translation>이 전등은 누를 수 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>In this puzzle a press cannot be made in reverse.</source>
      <translation>이 퍼즐에서는 거꾸로 누를 수 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>Only a lit lamp can be pressed.</source>
      <translation>켜진 전등만 누를 수 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>That press would take a lamp past its stop.</source>
      <translation>그곳을 누르면 전등이 한계를 넘어갑니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A missing cell must be a place on the board.</source>
      <translation>빠진 칸은 판 안의 위치여야 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A row or a ring is one line of 1 to {most} lamps.</source>
      <translation>일렬이나 고리는 전등 1~{most}개로 된 한 줄입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A cube has six square faces, each from 1×1 to {most}×{most}.</source>
      <translation>정육면체에는 정사각형 면이 6개 있고, 각 면은 1×1~{most}×{most}입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of {rows}×{columns} is outside the limits, 1×1 to {most}×{most}.</source>
      <translation>{rows}×{columns} 판은 허용 범위(1×1~{most}×{most})를 벗어납니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of hexagons needs the indent and the length of each row.</source>
      <translation>육각형 판에는 각 행의 들여쓰기와 길이가 필요합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons is indented too far.</source>
      <translation>육각형의 {row}행을 너무 많이 들여 썼습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons must be shifted by half a cell from the row above.</source>
      <translation>육각형의 {row}행은 위 행과 반 칸 어긋나야 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Switch {name}</source>
      <translation>스위치 {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, column {column}</source>
      <translation>{row}행 {column}열</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, lamp {number}</source>
      <translation>{row}행 {number}번 전등</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Lamp {number}</source>
      <translation>{number}번 전등</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Place {number}</source>
      <translation>{number}번 자리</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Column {column}, lamp {number}</source>
      <translation>{column}열 {number}번 전등</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Plate {number}</source>
      <translation>{number}번 플레이트</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Top face, row {row}, column {column}</source>
      <translation>윗면 {row}행 {column}열</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Left face, row {row}, column {column}</source>
      <translation>왼쪽 면 {row}행 {column}열</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Front face, row {row}, column {column}</source>
      <translation>앞면 {row}행 {column}열</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Right face, row {row}, column {column}</source>
      <translation>오른쪽 면 {row}행 {column}열</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Back face, row {row}, column {column}</source>
      <translation>뒷면 {row}행 {column}열</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Bottom face, row {row}, column {column}</source>
      <translation>아랫면 {row}행 {column}열</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The goal must give one of the game's states for every cell.</source>
      <translation>목표의 모든 칸에 이 게임의 상태를 지정해야 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Hexagons and cubes take no other shape and no wrapping.</source>
      <translation>육각형과 정육면체에는 다른 반전 모양이나 가장자리 잇기를 쓸 수 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Merlin is played on a 3×3 board without wrapping.</source>
      <translation>멀린은 가장자리를 잇지 않은 3×3 판에서 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>A press matrix cannot be combined with a shape or with wrapping.</source>
      <translation>연결 행렬은 반전 모양이나 가장자리 잇기와 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>At most {most} lamps and switches can be pressed.</source>
      <translation>누를 수 있는 전등과 스위치는 최대 {most}개입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The press matrix must list cells of the board for every press.</source>
      <translation>연결 행렬에는 모든 수에 대해 판 안의 칸을 지정해야 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The presses of a wiring may list at most {most} lamps in all.</source>
      <translation>연결에 지정할 수 있는 전등은 모두 합쳐 최대 {most}개입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>A puzzle has at most {most} separate switches.</source>
      <translation>별도의 스위치는 최대 {most}개입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The name of a switch has 1 to {most} characters.</source>
      <translation>스위치 이름은 1~{most}자입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>“{name}” cannot name a switch. Use one line that has no colon and is not just a number.</source>
      <translation>스위치 이름으로 쓸 수 없습니다: ‘{name}’. 콜론이 없고 숫자만으로 되지 않은 한 줄을 쓰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>Two switches are named “{name}”.</source>
      <translation>이름이 ‘{name}’인 스위치가 둘입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/chasing.py" />
      <source>Light chasing needs the plus shape, two states and no wrapping.</source>
      <translation>불 몰기는 십자 모양, 2가지 상태, 가장자리를 잇지 않은 판에서만 됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>{change}, and all on is the goal</source>
      <translation>{change}, 목표는 모두 켜기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press can also be made in reverse</source>
      <translation>거꾸로도 누를 수 있음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>After its last state a lamp starts again</source>
      <translation>마지막 상태 다음은 처음 상태</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A lamp need not be lit to be pressed</source>
      <translation>꺼진 전등도 누를 수 있음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All on is the goal</source>
      <translation>목표는 모두 켜기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All off is the goal</source>
      <translation>목표는 모두 끄기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All the same is the goal</source>
      <translation>목표는 모두 같게</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form one row</source>
      <translation>전등이 일렬로 놓임</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form a ring</source>
      <translation>전등이 고리로 놓임</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form a square</source>
      <translation>전등이 정사각형으로 놓임</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The edges do not join</source>
      <translation>가장자리가 이어지지 않음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>Opposite edges join</source>
      <translation>맞은편 가장자리가 이어짐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lamps beside it</source>
      <translation>누르면 상하좌우 4개가 바뀜</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes all eight lamps around it</source>
      <translation>누르면 주위 8개가 바뀜</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes its whole row and column</source>
      <translation>누르면 행과 열 전체가 바뀜</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lamps at its corners</source>
      <translation>누르면 대각선 4개가 바뀜</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed lamp does not change</source>
      <translation>누른 전등은 바뀌지 않음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed lamp changes too</source>
      <translation>누른 전등도 바뀜</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>You pressed this once too often.</source>
      <translation>필요 이상으로 한 번 더 누른 곳입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This clears the plus.</source>
      <translation>이러면 십자 모양이 꺼집니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This puts right every light that it changes.</source>
      <translation>이러면 바뀌는 전등이 모두 목표대로 됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>What a press does</source>
      <translation>누르면 생기는 일</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>A light and its neighbours</source>
      <translation>전등과 그 이웃</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Order does not matter</source>
      <translation>순서는 상관없다</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>And two presses undo each other</source>
      <translation>두 번 누르면 원래대로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Light chasing</source>
      <translation>불 몰기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Clear the rows from the top</source>
      <translation>위에서부터 한 행씩 끄기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The last row</source>
      <translation>마지막 행</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Seven cases, and their cures</source>
      <translation>일곱 가지 경우와 해법</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve a whole board alone</source>
      <translation>혼자서 한 판 풀기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The method from start to end</source>
      <translation>처음부터 끝까지 해 보기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Shorter solutions</source>
      <translation>더 짧은 해법</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Presses that change nothing</source>
      <translation>아무것도 바꾸지 않는 수</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Reach the minimum</source>
      <translation>최소 수 달성하기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Chase, drop doubles, try patterns</source>
      <translation>몰고, 중복 빼고, 패턴 겹치기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Your goal is to switch every light off. Press the ring.</source>
      <translation>목표는 모든 전등을 끄는 것입니다. 동그라미를 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press flips a light and its four neighbours.</source>
      <translation>누르면 그 전등과 이웃 4개가 반전됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Lights on the edge have fewer neighbours. Clear this board in two presses.</source>
      <translation>가장자리 전등은 이웃이 적습니다. 이 판을 두 수에 끄세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press on an edge flips four lights. In a corner it flips three.</source>
      <translation>가장자리를 누르면 4개, 모서리를 누르면 3개가 반전됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press also switches dark lights on. Press the rings and watch the middle.</source>
      <translation>꺼진 전등은 반대로 켜집니다. 동그라미를 누르며 가운데를 보세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The middle light was flipped twice, so it ended as it began.</source>
      <translation>가운데 전등은 두 번 반전되어 원래대로 돌아왔습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Follow the ring. It takes three presses.</source>
      <translation>동그라미를 따라 누르세요. 세 수면 됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Remember those three. Next you will press them backwards.</source>
      <translation>이 세 수를 기억하세요. 다음에는 반대 순서로 누릅니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Here is the same board. Follow the ring in the opposite order.</source>
      <translation>같은 판입니다. 동그라미를 따라 반대 순서로 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The result is the same. The order does not matter.</source>
      <translation>결과가 같습니다. 순서는 상관없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the ring twice.</source>
      <translation>이제 동그라미를 두 번 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The second press undid the first. No light ever needs two presses.</source>
      <translation>두 번째가 첫 번째를 되돌렸습니다. 어떤 전등도 두 번 누를 필요가 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>To switch a light off, press the one under it. Clear the rows from the top.</source>
      <translation>전등을 끄려면 바로 아래를 누르세요. 위에서부터 한 행씩 끕니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>This is light chasing. A cleared row stays dark.</source>
      <translation>이것이 불 몰기입니다. 끈 행은 다시 켜지지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now without the ring. Press under each light in the outlined row.</source>
      <translation>이번에는 동그라미 없이 합니다. 테두리 친 행의 켜진 전등 아래를 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing always clears the first four rows. Next comes the last one.</source>
      <translation>불을 몰면 위의 네 행은 항상 꺼집니다. 다음은 마지막 행입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing can leave only these seven last rows. Each needs its own presses in the top row. Press the ring.</source>
      <translation>불을 몰고 남는 마지막 행은 이 일곱 가지뿐입니다. 각각 첫 행에서 누를 곳이 정해져 있습니다. 동그라미를 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Read the last row, press in the top row, then chase again.</source>
      <translation>마지막 행을 보고, 첫 행을 누른 뒤, 다시 몹니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Find your last row on the card. Press its rings in the top row, then chase.</source>
      <translation>표에서 같은 마지막 행을 찾아 첫 행의 동그라미를 누른 뒤 불을 모세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That is the whole method. Next you will use it from the start.</source>
      <translation>풀이법은 이게 전부입니다. 다음에는 처음부터 써 봅니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Some sets of presses cancel out completely. Press all twelve rings on this dark board, and see what is left.</source>
      <translation>완전히 상쇄되는 수의 조합이 있습니다. 꺼진 판에서 동그라미 12개를 모두 누르고 무엇이 남는지 보세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Nothing changed. Such a set is called a quiet pattern. Add it to any solution, and you still win.</source>
      <translation>아무것도 바뀌지 않았습니다. 이런 조합을 불변 패턴이라고 합니다. 어떤 해법에 더해도 여전히 풀립니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press that is in both a solution and a pattern comes twice, so it drops out. These ten marks are a solution. Lay each pattern over them.</source>
      <translation>해법과 패턴에 모두 있는 수는 두 번이 되어 빠집니다. 이 표시 10개는 하나의 해법입니다. 각 패턴을 겹쳐 보세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Ten marks became four. A pattern saves presses when your marks cover more than half of it.</source>
      <translation>표시 10개가 4개로 줄었습니다. 표시가 패턴의 절반을 넘게 덮으면 수가 줄어듭니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the marks that are left, in any order.</source>
      <translation>이제 남은 표시를 아무 순서로나 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Four presses did the work of ten. Next you will shorten a win of your own.</source>
      <translation>네 수로 열 수 몫을 했습니다. 다음에는 직접 푼 해법을 줄여 봅니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chase down, find your last row on the card, press in the top row and chase again. The outline shows which row to look at.</source>
      <translation>아래로 몰고, 표에서 마지막 행을 찾고, 첫 행을 누른 뒤 다시 모세요. 볼 행은 테두리로 알려 줍니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That was the whole method. Now once more, without the outline.</source>
      <translation>이것이 풀이법의 전부입니다. 이번에는 테두리 없이 해 보세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A fresh board, and only the card. Take as many presses as you need.</source>
      <translation>새 판입니다. 표만 보고 푸세요. 몇 수가 걸려도 괜찮습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You solved it alone. You can now solve any classic board.</source>
      <translation>혼자서 풀었습니다. 이제 어떤 클래식 판도 풀 수 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Two presses on a light cancel out, so here a press makes a mark and a second erases it. Solve this board by chasing, with the card.</source>
      <translation>두 번 누르면 상쇄되므로 여기서는 누르면 표시가 생기고 다시 누르면 지워집니다. 표를 보며 불 몰기로 푸세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The marks are the presses that mattered. They alone would win.</source>
      <translation>표시는 의미 있었던 수입니다. 이것만 눌러도 풀립니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Any other solution differs from yours by one quiet pattern, and there are only three. Lay each over your marks, and keep the fewest.</source>
      <translation>다른 해법은 불변 패턴 하나만큼만 다르고, 패턴은 셋뿐입니다. 하나씩 표시에 겹쳐 보고 가장 적은 것을 남기세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You have seen all four solutions of this board, and none is shorter.</source>
      <translation>이 판의 해법 네 가지를 모두 봤습니다. 더 짧은 것은 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You reached the minimum: {count}. In a game, open Notes before you chase. After the win, try again and lay the patterns over your marks.</source>
      <translation>최소인 {count}수를 달성했습니다. 게임에서는 불을 몰기 전에 메모를 열고, 푼 뒤 재도전해 표시에 패턴을 겹쳐 보세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Presses: {presses}. Marks: {marks}.</source>
      <translation>누른 수: {presses}. 표시: {marks}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Solved with the coach. Now try a fresh board by yourself.</source>
      <translation>코치와 함께 풀었습니다. 이제 새 판을 혼자 풀어 보세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not quite. Choose Try again to reset the board.</source>
      <translation>아쉽네요. ‘재도전’을 선택해 판을 되돌리세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not that one.</source>
      <translation>거기가 아닙니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>For now, press only where there is a ring.</source>
      <translation>지금은 동그라미가 있는 곳만 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Now choose whichever leaves the fewest marks.</source>
      <translation>이제 표시가 가장 적게 남는 것을 고르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Try every pattern, and watch the count.</source>
      <translation>모든 패턴을 겹쳐 보며 개수를 살펴보세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Inside the frames, every mark is flipped: {dropped} out, {added} in. The marks still win.</source>
      <translation>테두리 안의 표시가 모두 반전되어 {dropped}개가 빠지고 {added}개가 생겼습니다. 이 표시로도 풀립니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>A board in a picture has 1 to {most} lamps a side.</source>
      <translation>이미지 속 판은 한 변의 전등이 1~{most}개여야 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
      <translation>PNG, JPEG, WebP, GIF, BMP 이미지가 아닙니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>The picture has more than {most} megapixels.</source>
      <translation>이미지가 {most}메가픽셀을 넘습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>A picture is an array of uint8, in grey, RGB or RGBA.</source>
      <translation>이미지는 회색조, RGB 또는 RGBA의 uint8 배열이어야 합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>“{name}” is not a colour such as red, dark or #ffcc00.</source>
      <translation>‘{name}’ 값은 red, dark, #ffcc00 같은 색이 아닙니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>The picture is damaged or incomplete.</source>
      <translation>이미지가 손상되었거나 불완전합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/guidance.py" />
      <source>One simple method solves every board.</source>
      <translation>모든 판을 푸는 간단한 방법이 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/guidance.py" />
      <source>Stuck on lights in another game? Solve finds the answer.</source>
      <translation>다른 게임의 전등 퍼즐에 막혔나요? ‘풀이’가 답을 찾아 줍니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/model.py" />
      <source>There is no solution from here. Undo some presses, or restart.</source>
      <translation>여기서는 풀 수 없습니다. 몇 수 되돌리거나 처음부터 하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/model.py" />
      <source>No solution from here was found in time. Undo some presses, or restart.</source>
      <translation>제시간에 해법을 찾지 못했습니다. 몇 수 되돌리거나 처음부터 하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>Each press flips its light’s mark. So does a right click.</source>
      <translation>누를 때마다 표시가 바뀝니다. 오른쪽 클릭도 같습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>Press the marked lights, in any order.</source>
      <translation>표시된 전등을 아무 순서로나 누르세요.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>%n marks solve it. Try each quiet pattern to find {minimum}.</source>
      <translation>
        <numerusform>표시 %n개로 풀립니다. 불변 패턴을 겹쳐 {minimum}수를 찾아보세요.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/crash.py" />
      <source>Something went wrong. The details are in:</source>
      <translation>문제가 발생했습니다. 자세한 내용:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/crash.py" />
      <source>Something went wrong, and no log could be written.</source>
      <translation>문제가 발생했고 로그도 쓰지 못했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/self_test.py" />
      <source>Hint</source>
      <translation>힌트</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Card of last rows</source>
      <translation>마지막 행 표</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Top row</source>
      <translation>첫 행</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Last row</source>
      <translation>마지막 행</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Your case.</source>
      <translation>현재 경우입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch moves it back by {steps}</source>
      <translation>선택한 스위치로 {steps}단계 뒤로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>marked</source>
      <translation>표시됨</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>in the pattern</source>
      <translation>패턴에 포함</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch</source>
      <translation>선택한 스위치</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>not wired yet</source>
      <translation>연결 안 됨</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>recorded</source>
      <translation>기록됨</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>assumed, not recorded</source>
      <translation>추정, 기록 안 됨</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>may have been copied wrongly</source>
      <translation>잘못 옮겼을 수 있음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>at a stop</source>
      <translation>한계 위치</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>hint: press this one</source>
      <translation>힌트: 여기를 누르세요</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>cannot be pressed</source>
      <translation>누를 수 없음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>pin to the right</source>
      <translation>핀을 오른쪽으로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>pin to the left</source>
      <translation>핀을 왼쪽으로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>press forward</source>
      <translation>정방향으로 누르기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>press back</source>
      <translation>거꾸로 누르기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring</source>
      <translation>동그라미</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, press twice</source>
      <translation>동그라미, 두 번 누르기</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, press %n times</source>
      <translation>
        <numerusform>동그라미, %n번 누르기</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, pressed %n times</source>
      <translation>
        <numerusform>동그라미, %n번 누름</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond</source>
      <translation>마름모</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond, counts twice</source>
      <translation>마름모, 두 번 셈</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond, counts %n times</source>
      <translation>
        <numerusform>마름모, %n번 셈</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>changed by the chosen switch</source>
      <translation>선택한 스위치로 바뀜</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch moves it on by {steps}</source>
      <translation>선택한 스위치로 {steps}단계 앞으로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>missing, press to put it back</source>
      <translation>빠진 칸, 누르면 되돌림</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>{cell} by {steps}</source>
      <translation>{cell} {steps}단계</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>changes {cells}</source>
      <translation>바뀌는 곳: {cells}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Top face</source>
      <translation>윗면</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Front face</source>
      <translation>앞면</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Right face</source>
      <translation>오른쪽 면</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Back face</source>
      <translation>뒷면</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Left face</source>
      <translation>왼쪽 면</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Bottom face</source>
      <translation>아랫면</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal: all the same</source>
      <translation>목표: 모두 같게</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal, row by row: {rows}</source>
      <translation>행별 목표: {rows}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal</source>
      <translation>목표</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/view.py" />
      <source>Board</source>
      <translation>판</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/view.py" />
      <source>The lights are hidden.</source>
      <translation>전등이 가려져 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/board_choice.py" />
      <source>Open a board</source>
      <translation>판 열기</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/dialogs/board_choice.py" />
      <source>There are %n boards here. Which one?</source>
      <translation>
        <numerusform>판이 %n개 있습니다. 어느 것을 열까요?</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/dialog.py" />
      <source>Lights Out</source>
      <translation>라이츠 아웃</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Yellow is on and blue is off. Switch every light off, in as few presses as you can. A press flips a light and its neighbours above, below, left and right.</source>
      <translation>노랑은 켜짐, 파랑은 꺼짐입니다. 되도록 적은 수로 모든 전등을 끄세요. 누르면 그 전등과 상하좌우의 이웃이 반전됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Levels and stars</source>
      <translation>난이도와 별</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Minimum is the fewest presses that win from the start. It is {easy} on Easy, {medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels start with more lights on. Random deals any board that can be solved.</source>
      <translation>‘최소’는 처음 상태에서 푸는 데 필요한 가장 적은 수입니다. 쉬움은 {easy}수, 보통은 {medium}수, 어려움은 {hard}수, 전문가는 {expert}수이며, 어려울수록 처음에 켜진 전등이 많습니다. 무작위는 풀 수 있는 아무 판이나 냅니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>A win earns up to three stars: one for solving, one for using no help and one for reaching the minimum. All three make a perfect game.</source>
      <translation>별은 최대 3개입니다. 풀면 하나, 도움을 받지 않으면 하나, 최소 수를 달성하면 하나를 받습니다. 셋을 모두 받으면 퍼펙트입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Your best on a level is the fewest presses, and time breaks a tie. Time runs only while the board is in view, and Restart does not reset it.</source>
      <translation>난이도별 최고 기록은 가장 적은 수이며, 같으면 시간으로 가립니다. 시간은 판이 보일 때만 흐르고, ‘처음부터’로도 초기화되지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Hints</source>
      <translation>힌트</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Hint rings one press of a shortest solution. Under its arrow are Coach and Show solution. Each is help, even after Restart or Undo. A win with help sets no time and ranks below any without. A game that “Play it out” finishes earns nothing.</source>
      <translation>‘힌트’는 최단 해법의 한 수에 동그라미를 칩니다. 옆의 화살표에는 ‘코치’와 ‘해법 보기’가 있습니다. 모두 도움으로 치며, ‘처음부터’나 ‘되돌리기’ 뒤에도 그대로입니다. 도움을 받아 푼 판은 시간이 남지 않고 도움 없이 푼 판보다 순위가 낮습니다. ‘자동 풀기’로 끝낸 판은 기록에 남지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Once you have won a journey puzzle, you can open it again for a try without help.</source>
      <translation>한 번 푼 여정 퍼즐은 다시 열어 도움 없이 도전할 수 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Five places</source>
      <translation>다섯 가지 모드</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Play</source>
      <translation>플레이</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Endless boards in five levels, with other games such as Lit only, where order matters. In Sprint you solve as many as you can in three minutes, and a perfect one adds {count} s.</source>
      <translation>다섯 난이도의 판이 끝없이 나오며, 순서가 중요한 ‘켜진 것만’ 같은 다른 게임도 있습니다. 스프린트에서는 3분 동안 최대한 많이 풀고, 퍼펙트면 {count}초가 추가됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Puzzles in chapters, each with one idea. Nothing is locked.</source>
      <translation>챕터마다 하나의 주제를 담은 퍼즐입니다. 잠긴 것은 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Daily</source>
      <translation>일일</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>One board a day, the same for everyone. You can play any past day, but only a game begun on its own day counts for the streak.</source>
      <translation>하루 한 판, 모두에게 똑같습니다. 지난 날짜도 풀 수 있지만 당일에 시작한 판만 연속 기록에 들어갑니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Learn</source>
      <translation>학습</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Short lessons, from the first press to the minimum.</source>
      <translation>첫 수부터 최소 수까지 배우는 짧은 레슨입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Solve</source>
      <translation>풀이</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Choose a known game, paste a screenshot or set up any puzzle, and follow the answer. My puzzles keeps each one.</source>
      <translation>지원 게임을 고르거나, 스크린샷을 붙여 넣거나, 퍼즐을 직접 설정한 뒤 답을 따라 하세요. 모두 ‘내 퍼즐’에 보관됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>A light only counts how often it was flipped: an odd number of times changes it, and an even number does not. So you can make your presses in any order.</source>
      <translation>전등의 상태는 반전된 횟수로만 정해집니다. 홀수 번이면 바뀌고 짝수 번이면 그대로입니다. 그래서 어떤 순서로 눌러도 됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>For the same reason, pressing a light twice is as good as never pressing it. A solution is just a set of lights to press once each.</source>
      <translation>같은 이유로 두 번 누르는 것은 누르지 않은 것과 같습니다. 해법이란 한 번씩 누를 전등의 조합일 뿐입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Why only one board in four can be solved</source>
      <translation>네 판 중 하나만 풀리는 이유</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Every press flips an even number of the ringed lights in each picture below. A dark board has none of them lit, so a board can be solved only if an even number is lit in both. Each test rules out half of all boards.</source>
      <translation>어디를 눌러도 아래 각 그림의 동그라미 친 전등은 짝수 개가 반전됩니다. 다 꺼진 판에서는 하나도 켜져 있지 않으므로, 두 그림 모두에서 짝수 개가 켜진 판만 풀 수 있습니다. 조건마다 전체 판의 절반이 제외됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>These are the quiet patterns: press all the rings of one, and nothing changes. The game deals only boards that pass both tests.</source>
      <translation>이것이 불변 패턴입니다. 한 패턴의 동그라미를 모두 눌러도 아무것도 바뀌지 않습니다. 게임에는 두 조건을 모두 만족하는 판만 나옵니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>This method solves every classic board. Press under each light of the top row. Do the same for rows 2, 3 and 4. Now only the last row can be lit.</source>
      <translation>이 방법으로 모든 클래식 판을 풀 수 있습니다. 첫 행의 켜진 전등마다 바로 아래를 누르세요. 2, 3, 4행도 똑같이 합니다. 이제 불은 마지막 행에만 남습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Find your last row below and press its rings in the top row. Then chase the lights down once more, and the board goes dark.</source>
      <translation>아래에서 같은 마지막 행을 찾아 첫 행의 동그라미를 누르세요. 한 번 더 아래로 몰면 판이 모두 꺼집니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Notes</source>
      <translation>메모</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Notes is not help. While it is open, each press makes or erases a mark, and so does a right click. Chase, restart, then lay each quiet pattern over your marks. The fewest marks are a shortest solution.</source>
      <translation>메모는 도움으로 치지 않습니다. 열려 있는 동안 누를 때마다 표시가 생기거나 지워지며, 오른쪽 클릭도 같습니다. 불을 몰고, 처음으로 돌아간 뒤, 불변 패턴을 하나씩 표시에 겹쳐 보세요. 표시가 가장 적은 것이 최단 해법입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Last rows, in Notes, shows the cases above beside the board.</source>
      <translation>메모의 ‘마지막 행 표’는 위의 경우들을 판 옆에 보여 줍니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Questions</source>
      <translation>자주 묻는 질문</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>I am stuck. What now?</source>
      <translation>막혔는데 어떻게 하나요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Choose Coach under Hint’s arrow. It talks you through your own board.</source>
      <translation>‘힌트’의 화살표에서 ‘코치’를 선택하세요. 지금 판에 맞춰 안내해 줍니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Why does chasing take more presses than the minimum?</source>
      <translation>불 몰기는 왜 최소 수보다 많이 걸리나요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>It presses some lights twice, and it may find the longer of a board’s four solutions. Review shows both after a win, and the last lesson lets you practise.</source>
      <translation>같은 전등을 두 번 누르기도 하고, 네 가지 해법 중 긴 쪽을 찾기도 하기 때문입니다. 푼 뒤 ‘복기’에서 둘 다 볼 수 있고, 마지막 레슨에서 연습할 수 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>I left a game by mistake. Is it lost?</source>
      <translation>실수로 게임을 나왔습니다. 사라졌나요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>No. Choose Undo at once, or Back to the game I left in the Game menu.</source>
      <translation>아니요. 바로 ‘되돌리기’를 선택하거나 ‘게임’ 메뉴에서 ‘하던 게임으로 돌아가기’를 선택하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>What is stored</source>
      <translation>저장되는 내용</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Your scores, progress, preferences and half-played games are saved after every press, on this computer. Nothing is sent anywhere.</source>
      <translation>점수, 진행 상황, 환경 설정, 하던 게임은 한 수마다 이 컴퓨터에 저장됩니다. 어디로도 전송되지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Everywhere</source>
      <translation>공통</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Go to the next control</source>
      <translation>다음 항목으로 이동</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Go back, or hide the help</source>
      <translation>뒤로 가기 또는 도움 숨기기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>On a board</source>
      <translation>판에서</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move over the board</source>
      <translation>판 위에서 이동</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Arrow keys</source>
      <translation>방향키</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Press a light</source>
      <translation>전등 누르기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Space or Enter</source>
      <translation>Space 또는 Enter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Make or erase a mark</source>
      <translation>표시하거나 지우기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Press back, where presses go both ways</source>
      <translation>거꾸로 누르기(양방향일 때)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Shift+Space</source>
      <translation>Shift+Space</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Review</source>
      <translation>복기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Step through the game</source>
      <translation>한 수씩 보기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Skip a tenth of the game</source>
      <translation>게임의 10분의 1 건너뛰기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between chapters</source>
      <translation>챕터 이동</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Set a light and go to the next</source>
      <translation>전등을 설정하고 다음으로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Rename one of My puzzles</source>
      <translation>내 퍼즐의 이름 바꾸기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between days</source>
      <translation>날짜 이동</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between months</source>
      <translation>월 이동</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between years</source>
      <translation>연도 이동</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>How to play</source>
      <translation>게임 방법</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>키보드 단축키</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Commands</source>
      <translation>명령</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>About Lights Out</source>
      <translation>라이츠 아웃 정보</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Version {version}</source>
      <translation>버전 {version}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Play it, learn the method, and solve any board.</source>
      <translation>즐기고, 풀이법을 배우고, 어떤 판이든 풀어 보세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Free software under the MIT licence. Built with Qt {version} and PySide, which are under the LGPL.</source>
      <translation>MIT 라이선스의 자유 소프트웨어입니다. LGPL을 따르는 Qt {version} 및 PySide로 만들었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Preferences</source>
      <translation>환경 설정</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Same as the system</source>
      <translation>시스템과 동일</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Light</source>
      <translation>밝게</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Dark</source>
      <translation>어둡게</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Colours</source>
      <translation>색상</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>High contrast</source>
      <translation>고대비</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Reduced motion</source>
      <translation>동작 줄이기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Sound</source>
      <translation>소리</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Show a running clock</source>
      <translation>경과 시간 표시</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>There is nothing to undo.</source>
      <translation>되돌릴 것이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Undo</source>
      <translation>되돌리기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>There is nothing to redo.</source>
      <translation>다시 실행할 것이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Redo</source>
      <translation>다시 실행</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Copy daily result</source>
      <translation>일일 결과 복사</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Layout</source>
      <translation>배치</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Rows</source>
      <translation>행</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Columns</source>
      <translation>열</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Lights</source>
      <translation>전등</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Side</source>
      <translation>한 변</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>What a press flips</source>
      <translation>반전 범위</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Edges wrap</source>
      <translation>가장자리 잇기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Neighbours only</source>
      <translation>이웃만</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>The pressed light does not change.</source>
      <translation>누른 전등은 바뀌지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Three states</source>
      <translation>3가지 상태</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>States</source>
      <translation>상태 수</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Custom</source>
      <translation>직접 설정</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Your own size and rules.</source>
      <translation>크기와 규칙을 마음대로.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Games</source>
      <translation>게임</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Other games</source>
      <translation>다른 게임</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>These rules make no puzzle: no press leads away from the goal.</source>
      <translation>이 규칙으로는 퍼즐이 되지 않습니다. 어디를 눌러도 목표 그대로입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Press a light to try the rules.</source>
      <translation>전등을 눌러 규칙을 시험해 보세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>{month} {year}</source>
      <translation>{year}년 {month}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>dddd, d MMMM yyyy</source>
      <translation>yyyy년 M월 d일 dddd</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>Today</source>
      <translation>오늘</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Today, {day}</source>
      <translation>오늘, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>That day is not solved yet.</source>
      <translation>그날의 퍼즐은 아직 풀지 않았습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Previous month</source>
      <translation>이전 달</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Next month</source>
      <translation>다음 달</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>{day}: {presses}</source>
      <translation>{day}: {presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/journey.py" />
      <source>Start: puzzle {number}</source>
      <translation>시작: 퍼즐 {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/journey.py" />
      <source>Continue: puzzle {number}</source>
      <translation>계속: 퍼즐 {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Lesson {number}: {title}</source>
      <translation>레슨 {number}: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>finished</source>
      <translation>완료</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Continue</source>
      <translation>계속</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Start the first lesson</source>
      <translation>첫 레슨 시작</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Try again</source>
      <translation>재도전</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>There is nothing more to show.</source>
      <translation>더 보여 줄 것이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Next lesson</source>
      <translation>다음 레슨</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Another board</source>
      <translation>다른 판</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Step {step} of {steps}</source>
      <translation>{step}/{steps}단계</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Quiet pattern {number}</source>
      <translation>불변 패턴 {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Your own marks</source>
      <translation>내 표시</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Marks: {count}</source>
      <translation>표시: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Yours</source>
      <translation>내 것</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Restart</source>
      <translation>처음부터</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Coach</source>
      <translation>코치</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Show solution</source>
      <translation>해법 보기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>There are no notes in this game.</source>
      <translation>이 게임에는 메모가 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Nothing has been pressed yet.</source>
      <translation>아직 아무것도 누르지 않았습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Restart with the presses as marks</source>
      <translation>누른 곳을 표시로 남기고 처음부터</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>{help} (costs a star)</source>
      <translation>{help}(별 1개 차감)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>This game is over.</source>
      <translation>끝난 게임입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>There is no help in this game.</source>
      <translation>이 게임에는 도움이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Light chasing needs a full, flat grid with two states and the plus shape.</source>
      <translation>불 몰기에는 빠진 칸 없는 평면 격자, 2가지 상태, 십자 모양이 필요합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>A hint costs a star.</source>
      <translation>힌트를 쓰면 별 1개가 줄어듭니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>More help</source>
      <translation>다른 도움</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Last rows</source>
      <translation>마지막 행 표</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/heading.py" />
      <source>Choose another game</source>
      <translation>다른 게임 선택</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/heading.py" />
      <source>Game: {name}</source>
      <translation>게임: {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>A press flips a light and its neighbours. Switch them all off to win.</source>
      <translation>누르면 그 전등과 이웃이 반전됩니다. 모두 끄면 성공입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Paused. Come back to this window to go on.</source>
      <translation>일시 정지 중입니다. 이 창으로 돌아오면 계속됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Undo brings back the game that you left.</source>
      <translation>‘되돌리기’로 하던 게임에 돌아갈 수 있습니다.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>This board can be done in %n presses. Restart is free.</source>
      <translation>
        <numerusform>이 판은 %n수에 풀립니다. 처음부터 해도 별은 그대로입니다.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Start again</source>
      <translation>다시 시작</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n lights are on.</source>
      <translation>
        <numerusform>전등 %n개가 켜져 있습니다.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Pressed {cell}.</source>
      <translation>{cell} 누름.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Let’s go on from here.</source>
      <translation>여기서부터 이어 가죠.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Stop</source>
      <translation>중지</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n presses to go, in any order.</source>
      <translation>
        <numerusform>%n수 남았습니다. 순서는 상관없습니다.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Play it out</source>
      <translation>자동 풀기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Try {cell}, back.</source>
      <translation>거꾸로 눌러 보세요: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Try {cell}.</source>
      <translation>눌러 보세요: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>{count} to go, or restart and do it in {minimum}.</source>
      <translation>{count}수 남았고, 처음부터 하면 {minimum}수입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free, or the coach can guide you.</source>
      <translation>막혔나요? 부담 없이 처음부터 하거나 코치의 안내를 받으세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free. The coach costs a star.</source>
      <translation>막혔나요? ‘처음부터’는 차감이 없고, 코치는 별 1개가 듭니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free.</source>
      <translation>막혔나요? 처음부터 해도 별은 그대로입니다.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n presses to go.</source>
      <translation>
        <numerusform>%n수 남았습니다.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>At most %n presses to go.</source>
      <translation>
        <numerusform>최대 %n수 남았습니다.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/notes_panel.py" />
      <source>Erase</source>
      <translation>지우기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>No help</source>
      <translation>도움 없음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Fewest presses</source>
      <translation>최소 수</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>{star}: star earned</source>
      <translation>{star}: 별 획득</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>{star}: no star</source>
      <translation>{star}: 별 없음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Board {number}. Presses: {presses}. Minimum: {minimum}.</source>
      <translation>{number}번 판. 누른 수: {presses}. 최소: {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>The puzzles of this chapter</source>
      <translation>이 챕터의 퍼즐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Boards to review</source>
      <translation>복기할 판</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Cancel</source>
      <translation>취소</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Looking for a shortest solution…</source>
      <translation>최단 해법을 찾는 중…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Start</source>
      <translation>시작</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Try for {minimum}</source>
      <translation>{minimum}수에 도전</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Presses to go: {list}</source>
      <translation>남은 수: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Presses to go: {first} at the start, and {highest} at worst, after press {step}.</source>
      <translation>남은 수: 처음에는 {first}수, 가장 많을 때는 {step}번째 수 뒤의 {highest}수입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>To go: {count}</source>
      <translation>남은 수: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Shortest</source>
      <translation>최단</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Needed</source>
      <translation>필요</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Repeats</source>
      <translation>중복</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Quiet pattern</source>
      <translation>불변 패턴</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>{name}: {count}</source>
      <translation>{name}: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Going through your game…</source>
      <translation>게임을 분석하는 중…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Waste</source>
      <translation>낭비</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Your game</source>
      <translation>내 게임</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>A shortest solution</source>
      <translation>최단 해법</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Previous</source>
      <translation>이전</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Next</source>
      <translation>다음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Seeing a solution costs a star if you try again.</source>
      <translation>해법을 보면 재도전할 때 별 1개가 줄어듭니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>If you try again, it counts as “with hints”.</source>
      <translation>재도전하면 ‘힌트 사용’으로 기록됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Press {step}: {cell}.</source>
      <translation>{step}번째 수: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Presses that brought you closer: {good} of {all}.</source>
      <translation>목표에 가까워진 수는 {all}수 중 {good}수입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Of the others, correct chasing: {count}.</source>
      <translation>나머지 중 {count}수는 올바른 불 몰기입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>The figures are upper limits.</source>
      <translation>수치는 상한값입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✓ Correct chasing, though not the shortest way. To go: {after}.</source>
      <translation>✓ 최단은 아니지만 올바른 불 몰기입니다. 남은 수: {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✓ Presses to go fell from {before} to {after}.</source>
      <translation>✓ 남은 수가 {before}수에서 {after}수로 줄었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✗ Presses to go rose from {before} to {after}.</source>
      <translation>✗ 남은 수가 {before}수에서 {after}수로 늘었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✗ Presses to go stayed at {after}.</source>
      <translation>✗ 남은 수가 {after}수 그대로입니다.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses win, in any order.</source>
      <translation>
        <numerusform>순서와 상관없이 %n수면 풀립니다.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses win, in this order.</source>
      <translation>
        <numerusform>이 순서대로 %n수면 풀립니다.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>A shorter solution may exist.</source>
      <translation>더 짧은 해법이 있을 수 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>None of your presses cancelled out.</source>
      <translation>상쇄된 수가 없습니다.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>These %n cells were pressed twice.</source>
      <translation>
        <numerusform>이 %n칸은 두 번 눌렀습니다.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>These %n cells were pressed {states} times or more.</source>
      <translation>
        <numerusform>이 %n칸은 {states}번 이상 눌렀습니다.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses cancelled out.</source>
      <translation>
        <numerusform>%n수가 상쇄되었습니다.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Without the repeats, %n presses win.</source>
      <translation>
        <numerusform>중복을 빼면 %n수에 풀립니다.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>A quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>불변 패턴으로 %n수를 줄일 수 있습니다.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>This quiet pattern saves %n more presses.</source>
      <translation>
        <numerusform>이 불변 패턴으로 %n수를 더 줄입니다.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>This quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>이 불변 패턴으로 %n수를 줄입니다.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Together, its presses change nothing.</source>
      <translation>모두 눌러도 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Together, its presses change all lights alike.</source>
      <translation>모두 누르면 모든 전등이 똑같이 바뀝니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Flip every mark inside the frames.</source>
      <translation>테두리 안의 표시를 모두 반전하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Add them to your presses, and drop the repeats.</source>
      <translation>내가 누른 수에 더하고 중복을 빼세요.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>That leaves %n presses.</source>
      <translation>
        <numerusform>그러면 %n수가 남습니다.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>That is the minimum.</source>
      <translation>이것이 최소 수입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Extra presses, oldest game first: {list}</source>
      <translation>초과한 수(오래된 순): {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>No wins yet</source>
      <translation>아직 푼 판 없음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Level</source>
      <translation>난이도</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Won</source>
      <translation>해결</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect</source>
      <translation>퍼펙트</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Game</source>
      <translation>게임</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Scores and statistics</source>
      <translation>점수와 통계</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Recent wins, by presses over the minimum. A star is a perfect game, and a hollow bar had help.</source>
      <translation>최근에 푼 판에서 최소보다 더 누른 수입니다. 별은 퍼펙트, 빈 막대는 도움을 받은 판입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect: {count}</source>
      <translation>퍼펙트: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect run</source>
      <translation>연속 퍼펙트</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect run: {count}</source>
      <translation>연속 퍼펙트: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Longest run</source>
      <translation>최장 연속</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Longest run: {count}</source>
      <translation>최장 연속: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>On average</source>
      <translation>평균</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Extra presses, on average: {count}</source>
      <translation>평균 초과 수: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Reset…</source>
      <translation>초기화…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Erase the bests, times, runs and statistics of every level of every game? Nothing else is erased: other modes, lessons and half-played games stay.</source>
      <translation>모든 게임, 모든 난이도의 최고 기록, 시간, 연속 기록, 통계를 지울까요? 다른 모드, 레슨, 하던 게임은 그대로 남습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>Mark presses</source>
      <translation>누를 곳 표시</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>Mark presses. Seeing them costs a star if you play this board.</source>
      <translation>누를 곳을 표시합니다. 보고 나서 이 판을 플레이하면 별 1개가 줄어듭니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>The puzzle’s name</source>
      <translation>퍼즐 이름</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>The arrow keys move it, and further with Shift.</source>
      <translation>방향키로 움직이고, Shift를 함께 누르면 더 멀리 움직입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Top left corner</source>
      <translation>왼쪽 위 모서리</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Top right corner</source>
      <translation>오른쪽 위 모서리</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Bottom right corner</source>
      <translation>오른쪽 아래 모서리</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Bottom left corner</source>
      <translation>왼쪽 아래 모서리</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Grid</source>
      <translation>격자</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Hexagons in rows</source>
      <translation>가로 육각형</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Hexagons in columns</source>
      <translation>세로 육각형</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Done</source>
      <translation>완료</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>No board was found</source>
      <translation>판을 찾지 못했습니다</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Where is the board?</source>
      <translation>판이 어디에 있나요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Drag a box or its corners round the board, and set its rows and columns.</source>
      <translation>상자나 모서리를 끌어 판을 둘러싸고 행과 열의 수를 설정하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Stay on top</source>
      <translation>항상 위에</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>New puzzle</source>
      <translation>새 퍼즐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>My puzzles</source>
      <translation>내 퍼즐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>More</source>
      <translation>더 보기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set up</source>
      <translation>설정</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set lights</source>
      <translation>전등</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Wire</source>
      <translation>연결</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Follow</source>
      <translation>따라 하기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Steps</source>
      <translation>단계</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Play this</source>
      <translation>플레이</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Type a digit from {first} to {last}.</source>
      <translation>{first}~{last} 사이의 숫자를 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set pins</source>
      <translation>핀</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>OK</source>
      <translation>확인</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Some things had to be assumed to read this board.</source>
      <translation>이 판을 읽으면서 일부를 추정했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Read the notes</source>
      <translation>자세히 보기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>Switches</source>
      <translation>스위치</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>What to check</source>
      <translation>확인할 것</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{cell}: %n lamps</source>
      <translation>
        <numerusform>{cell}: 전등 %n개</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{wiring} (assumed)</source>
      <translation>{wiring}(추정)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{cell}: does nothing</source>
      <translation>{cell}: 변화 없음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>There was no time to try every change.</source>
      <translation>모든 변경을 시험할 시간이 없었습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>No single change would solve it. Check the lights and what a press changes.</source>
      <translation>한 곳만 바꿔서는 풀리지 않습니다. 전등과 누를 때 바뀌는 범위를 확인하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>Try: {change}</source>
      <translation>시도: {change}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>One of %n lamps may have been copied wrongly</source>
      <translation>
        <numerusform>전등 %n개 중 하나를 잘못 옮겼을 수 있음</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the lights as they must be when the puzzle is solved.</source>
      <translation>퍼즐이 풀렸을 때의 상태로 전등을 설정하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Draw the goal</source>
      <translation>목표 그리기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click a cell to take it out. Click its outline to put it back.</source>
      <translation>칸을 클릭하면 빠지고, 윤곽을 클릭하면 돌아옵니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Missing cells</source>
      <translation>빠진 칸</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the lamps as they are in your game now, or paste a screenshot.</source>
      <translation>지금 게임과 같게 전등을 설정하거나 스크린샷을 붙여 넣으세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the board as it is in your game now, even if the press was refused.</source>
      <translation>눌리지 않았더라도 지금 게임과 같게 판을 설정하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>My game looks different</source>
      <translation>내 게임과 다름</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Plan again</source>
      <translation>다시 계산</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Clear</source>
      <translation>비우기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Holes</source>
      <translation>구멍</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Take cells out, or put them back</source>
      <translation>칸을 빼거나 되돌리기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Fill</source>
      <translation>채우기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Invert</source>
      <translation>반전</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or drag to set the lights as they are on your board.</source>
      <translation>클릭하거나 끌어서 내 판과 같게 전등을 설정하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Your game should now look like this board.</source>
      <translation>이제 게임도 이 판과 같을 것입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Another like it</source>
      <translation>같은 종류 하나 더</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Follow it</source>
      <translation>따라 하기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Solvable in at most {count}</source>
      <translation>{count}수 안에 풀림</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Solvable in {count}</source>
      <translation>{count}수에 풀림</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>You are playing this board. Seeing its steps costs a star.</source>
      <translation>플레이 중인 판입니다. 단계를 보면 별 1개가 줄어듭니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Show the steps</source>
      <translation>단계 보기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep drawing, or choose Follow to tick off the presses as you make them.</source>
      <translation>계속 그리거나, ‘따라 하기’에서 누른 수를 하나씩 체크하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Wire it</source>
      <translation>연결하기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Not wired yet</source>
      <translation>연결 안 됨</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Skip the rest</source>
      <translation>나머지 건너뛰기</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n switches are not wired yet</source>
      <translation>
        <numerusform>스위치 %n개 연결 안 됨</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Searching…</source>
      <translation>찾는 중…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Where order matters, so large a puzzle has too many positions to search.</source>
      <translation>순서가 중요한 퍼즐이 이만큼 크면 경우의 수가 너무 많아 탐색할 수 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>No answer was found.</source>
      <translation>답을 찾지 못했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The search was cancelled.</source>
      <translation>탐색을 취소했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Unsolvable.</source>
      <translation>풀 수 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Correct it</source>
      <translation>수정</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Go on until every lamp is as it is in your game.</source>
      <translation>모든 전등이 게임과 같아질 때까지 계속하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Reset</source>
      <translation>초기화</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>At most %n presses to go</source>
      <translation>
        <numerusform>최대 %n수 남음</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n presses to go</source>
      <translation>
        <numerusform>%n수 남음</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Step {number} of {total}</source>
      <translation>{number}/{total}단계</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep to this order.</source>
      <translation>이 순서를 지키세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Next: {step}. Any order will do. Click each press here.</source>
      <translation>다음: {step}. 순서는 상관없습니다. 누른 곳을 여기서도 클릭하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>This is a new plan.</source>
      <translation>새로 계산한 순서입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Next step</source>
      <translation>다음 단계</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Previous step</source>
      <translation>이전 단계</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Probably wired wrongly</source>
      <translation>연결 오류 의심</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Wired wrongly</source>
      <translation>연결 오류</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep my wiring</source>
      <translation>내 연결 유지</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Another guess</source>
      <translation>다른 추측</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>That is corrected, and the plan is new.</source>
      <translation>수정하고 다시 계산했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Record</source>
      <translation>기록</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Learn the wiring from what a press does in your game</source>
      <translation>게임에서 누른 결과로 연결을 알아냅니다</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>+ Switch</source>
      <translation>+ 스위치</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Add a switch</source>
      <translation>스위치 추가</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Every switch is wired</source>
      <translation>모든 스위치 연결됨</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Choose a switch</source>
      <translation>스위치 선택</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click a switch, or a lamp that can be pressed, to say what it changes.</source>
      <translation>스위치나 누를 수 있는 전등을 클릭해 무엇이 바뀌는지 지정하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell} ({number} of {total})</source>
      <translation>{cell}({number}/{total})</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It does nothing</source>
      <translation>변화 없음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Skip</source>
      <translation>건너뛰기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>A switch goes. A lamp can no longer be pressed.</source>
      <translation>스위치는 삭제되고, 전등은 누를 수 없게 됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Remove</source>
      <translation>제거</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n lamps were hard to read, and are flagged. Click a lamp to correct it.</source>
      <translation>
        <numerusform>읽기 어려운 전등 %n개를 표시했습니다. 전등을 클릭해 수정하세요.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The badges show how your picture was read. Click a lamp to correct it.</source>
      <translation>배지는 이미지를 읽은 결과입니다. 전등을 클릭해 수정하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It is solvable if {cell} is really “{state}”.</source>
      <translation>{cell}의 실제 상태가 ‘{state}’일 경우 풀립니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It is solvable if “{one}” and “{other}” are swapped.</source>
      <translation>‘{one}’, ‘{other}’ 두 상태를 맞바꾸면 풀립니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or type the pins</source>
      <translation>핀을 클릭하거나 입력</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or type the lamps</source>
      <translation>전등을 클릭하거나 입력</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Move {cell} by one hole in your game, then set the pins as they are now. If it is stuck, skip it for now.</source>
      <translation>게임에서 {cell} 위치를 한 구멍 옮긴 뒤 지금과 같게 핀을 설정하세요. 움직이지 않으면 일단 건너뛰세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Press {cell} in your game, then set the lamps as they are now, or paste a screenshot.</source>
      <translation>게임에서 누를 곳: {cell}. 누른 뒤 전등을 똑같이 설정하거나 스크린샷을 붙여 넣으세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click each lamp that it moves: once for a step forward, twice for a step back.</source>
      <translation>움직이는 전등을 클릭하세요. 한 단계 앞으로는 한 번, 뒤로는 두 번입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click each lamp that it moves, once for every step. A right click steps back.</source>
      <translation>움직이는 전등을 단계 수만큼 클릭하세요. 오른쪽 클릭은 한 단계 뒤로입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click the lamps that it changes.</source>
      <translation>바뀌는 전등을 클릭하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: pin left</source>
      <translation>{cell}: 핀 왼쪽</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: pin right</source>
      <translation>{cell}: 핀 오른쪽</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: back</source>
      <translation>{cell}: 뒤로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: forward</source>
      <translation>{cell}: 앞으로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Move the plate until its pin is in hole {number}.</source>
      <translation>핀이 {number}번 구멍에 올 때까지 플레이트를 움직이세요.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} acts differently on %n lamps</source>
      <translation>
        <numerusform>{switch}: 전등 %n개에 다르게 작용함</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} does not change {lamp}</source>
      <translation>{switch}: {lamp}에는 작용하지 않음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} also changes {lamp}</source>
      <translation>{switch}: {lamp}도 바꿈</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} moves {lamp} back by {count}</source>
      <translation>{switch}: {lamp} {count}단계 뒤로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} moves {lamp} forward by {count}</source>
      <translation>{switch}: {lamp} {count}단계 앞으로</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It looks as if {cell} was pressed once too often or too seldom.</source>
      <translation>{cell}의 누른 횟수가 한 번 많거나 적은 것 같습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The wiring is unchanged, and the plan starts from the lamps as they are now.</source>
      <translation>연결은 그대로 두고 지금의 전등 상태에서 다시 계산했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It could be solved if lamps that are off could be pressed.</source>
      <translation>꺼진 전등도 누를 수 있다면 풀립니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Every way to the goal needs a press that the rules refuse.</source>
      <translation>목표로 가는 모든 길에 규칙상 불가능한 수가 필요합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>No press can bring the lamp with the diamond to its goal.</source>
      <translation>어디를 눌러도 마름모가 있는 전등은 목표 상태가 되지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The states on the diamonds add up to {now}, but the goal needs {goal}. Presses change that sum only in steps of {step}.</source>
      <translation>마름모의 상태 합은 {now}인데 목표는 {goal}입니다. 눌러도 합은 {step} 단위로만 바뀝니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>An odd number of the diamonds are lit. Presses change that number only in twos, so they can never be all on or all off.</source>
      <translation>켜진 마름모가 홀수 개입니다. 이 개수는 둘씩만 바뀌므로 모두 켜거나 모두 끌 수 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>An odd number of the diamonds are lit. Every press flips an even number of them, so at least one stays on.</source>
      <translation>켜진 마름모가 홀수 개입니다. 어디를 눌러도 짝수 개가 반전되므로 적어도 하나는 켜져 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The goal lights {goal} of the diamonds, and this board {now}. Presses change that number only in twos.</source>
      <translation>켜진 마름모가 목표에서는 {goal}개, 이 판에서는 {now}개입니다. 이 개수는 둘씩만 바뀝니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Swap lit and off</source>
      <translation>켜짐·꺼짐 바꾸기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Corners…</source>
      <translation>모서리…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>%n colours</source>
      <translation>
        <numerusform>%n색</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Read as {state}. Click to read it as {other}.</source>
      <translation>‘{state}’ 상태로 읽었습니다. 클릭하면 ‘{other}’ 상태로 읽습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>That works under Follow.</source>
      <translation>‘따라 하기’에서 쓸 수 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Rename…</source>
      <translation>이름 바꾸기…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Change the rules</source>
      <translation>규칙 바꾸기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Save the puzzle…</source>
      <translation>퍼즐 저장…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>On this desktop, choose Always on top in the menu of the window’s title bar.</source>
      <translation>이 데스크톱에서는 창 제목 표시줄의 메뉴에서 ‘항상 위’를 선택하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Save the puzzle</source>
      <translation>퍼즐 저장</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Puzzle files</source>
      <translation>퍼즐 파일</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>All files</source>
      <translation>모든 파일</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Saved as “{name}”.</source>
      <translation>‘{name}’ 파일로 저장했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>“{name}” could not be saved: {reason}</source>
      <translation>‘{name}’ 파일을 저장하지 못했습니다: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Drawn</source>
      <translation>그리기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>All: {state}</source>
      <translation>모두: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Size</source>
      <translation>크기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Plates</source>
      <translation>플레이트</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Look</source>
      <translation>모습</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>More rules</source>
      <translation>추가 규칙</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Stand in columns</source>
      <translation>세로로 세우기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Arrows turn clockwise</source>
      <translation>화살표 시계 방향 회전</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Itself too</source>
      <translation>자신도 바뀜</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Presses go both ways</source>
      <translation>양방향으로 누르기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Stop at the ends</source>
      <translation>양 끝에서 멈춤</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Press lit lamps only</source>
      <translation>켜진 전등만 누르기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Wire steps back…</source>
      <translation>뒤로 가는 연결…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Lamps</source>
      <translation>전등</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>A press changes: {what}</source>
      <translation>누르면 바뀌는 곳: {what}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Change the colour: {state}</source>
      <translation>색 바꾸기: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Switches and lamps</source>
      <translation>스위치와 전등</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Hex</source>
      <translation>육각</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>My own wiring</source>
      <translation>직접 연결</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Lit and off</source>
      <translation>켜짐과 꺼짐</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Numbers</source>
      <translation>숫자</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Arrows</source>
      <translation>화살표</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Pins</source>
      <translation>핀</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its neighbours</source>
      <translation>이웃</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its diagonal neighbours</source>
      <translation>대각선 이웃</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>all eight around it</source>
      <translation>주위 8개</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its row and column</source>
      <translation>같은 행과 열</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>a knight’s move away</source>
      <translation>나이트가 가는 칸</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>as in Merlin</source>
      <translation>멀린과 동일</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>what you wire to it</source>
      <translation>직접 연결한 전등</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Which game is your puzzle from?</source>
      <translation>어느 게임의 퍼즐인가요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Search for the game’s name</source>
      <translation>게임 이름 검색</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Use a screenshot…</source>
      <translation>스크린샷 사용…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Set it up myself</source>
      <translation>직접 설정</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>You can also paste or drop a screenshot, a file or a board as text.</source>
      <translation>스크린샷, 파일, 텍스트로 된 판을 붙여 넣거나 끌어 놓아도 됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Known games</source>
      <translation>지원 게임</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>F2 renames a puzzle, and Delete deletes it.</source>
      <translation>F2로 이름을 바꾸고 Delete로 삭제합니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>That game is not known yet. Use a screenshot, or set it up yourself.</source>
      <translation>아직 지원하지 않는 게임입니다. 스크린샷을 쓰거나 직접 설정하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Every puzzle that you enter is kept here.</source>
      <translation>입력한 퍼즐은 모두 여기에 보관됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>None has that name.</source>
      <translation>그런 이름은 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Delete “{name}” for good?</source>
      <translation>‘{name}’ 퍼즐을 완전히 삭제할까요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Delete</source>
      <translation>삭제</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>That works while a game is on show.</source>
      <translation>게임이 보일 때 쓸 수 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>No game was left half played.</source>
      <translation>하다 만 게임이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Back to the game I left</source>
      <translation>하던 게임으로 돌아가기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Solve my board</source>
      <translation>내 판 풀기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Lessons</source>
      <translation>레슨</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Quit</source>
      <translation>종료</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Open a board…</source>
      <translation>판 열기…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Paste a board</source>
      <translation>판 붙여넣기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>There is no board to copy here.</source>
      <translation>여기에는 복사할 판이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy puzzle code</source>
      <translation>퍼즐 코드 복사</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy board as text</source>
      <translation>판을 텍스트로 복사</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy board as emoji</source>
      <translation>판을 이모지로 복사</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Close</source>
      <translation>닫기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file was damaged. Your scores and preferences were restored from its last good copy. The damaged file was copied to:</source>
      <translation>설정 파일이 손상되었습니다. 점수와 환경 설정은 마지막 정상 사본에서 복원했습니다. 손상된 파일은 다음 위치에 복사했습니다:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file was damaged, and there is no good copy to restore it from. Scores may be missing. The damaged file was copied to:</source>
      <translation>설정 파일이 손상되었으며 복원할 정상 사본이 없습니다. 점수가 누락되었을 수 있습니다. 손상된 파일은 다음 위치에 복사했습니다:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Part of the settings file could not be read. The rest is kept, and the old file was copied to:</source>
      <translation>설정 파일의 일부를 읽지 못했습니다. 나머지는 유지되며, 이전 파일은 다음 위치에 복사했습니다:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>A saved game could not be read. Your scores are safe. Its file was moved to:</source>
      <translation>저장된 게임을 읽지 못했습니다. 점수는 안전합니다. 파일은 다음 위치로 옮겼습니다:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>One of your puzzles could not be read. Its file was moved to:</source>
      <translation>퍼즐 하나를 읽지 못했습니다. 파일은 다음 위치로 옮겼습니다:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file is from a newer version of Lights Out. What this version does not understand is left alone, and the file was copied to:</source>
      <translation>더 새로운 버전의 라이츠 아웃에서 만든 설정 파일입니다. 이 버전이 모르는 내용은 그대로 두며, 파일은 다음 위치에 복사했습니다:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Your progress cannot be saved for now. The file may be read-only or locked, or the disk may be full. You can play on, and the game will keep trying to save to:</source>
      <translation>지금은 진행 상황을 저장할 수 없습니다. 파일이 읽기 전용이거나 잠겼거나 디스크가 가득 찼을 수 있습니다. 계속 플레이할 수 있으며, 다음 위치에 저장을 계속 시도합니다:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Your latest wins and progress</source>
      <translation>최근 승리와 진행 상황</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The game in play</source>
      <translation>진행 중인 게임</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Changes to My puzzles</source>
      <translation>내 퍼즐의 변경 사항</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Changes to your preferences</source>
      <translation>환경 설정 변경 사항</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>If you quit now, you will lose what could not be saved:</source>
      <translation>지금 종료하면 저장하지 못한 다음 내용을 잃게 됩니다:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>This file or its folder is read-only:</source>
      <translation>이 파일 또는 폴더가 읽기 전용입니다:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Another window or program has locked this file:</source>
      <translation>다른 창이나 프로그램이 이 파일을 잠갔습니다:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>the disk may be full</source>
      <translation>디스크가 가득 찼을 수 있음</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>This file cannot be written ({reason}):</source>
      <translation>이 파일에 쓸 수 없습니다({reason}):</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>There is nothing to paste. Copy a screenshot, a board or a puzzle code first.</source>
      <translation>붙여 넣을 것이 없습니다. 먼저 스크린샷, 판 또는 퍼즐 코드를 복사하세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>That board could not be opened.</source>
      <translation>판을 열지 못했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>Reading the board…</source>
      <translation>판을 읽는 중…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>That board is already solved, so there is nothing to play.</source>
      <translation>이미 풀린 판이라 플레이할 것이 없습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>Which symbol stands for a light that is on?</source>
      <translation>켜진 전등을 나타내는 기호는 무엇인가요?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>Language</source>
      <translation>언어</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Game</source>
      <translation>게임(&amp;G)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>편집(&amp;E)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>도움말(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/navigation.py" />
      <source>Copied to the clipboard.</source>
      <translation>클립보드에 복사했습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/places.py" />
      <source>Bring a puzzle</source>
      <translation>퍼즐 가져오기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/window.py" />
      <source>Save and quit</source>
      <translation>저장 후 종료</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/window.py" />
      <source>Quit without saving</source>
      <translation>저장하지 않고 종료</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This board needs no card: one chase from the top always solves it.</source>
      <translation>이 판에는 표가 필요 없습니다. 위에서 한 번 몰면 항상 풀립니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This board is too wide to list its last rows. Chase down to yours, and the coach can name the presses for the top row.</source>
      <translation>판이 너무 넓어 마지막 행을 나열할 수 없습니다. 끝까지 몰면 코치가 첫 행에서 누를 곳을 알려 줍니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Too many last rows to list. Press the rings of every case that is part of yours.</source>
      <translation>마지막 행이 너무 많아 나열할 수 없습니다. 내 마지막 행에 포함된 모든 경우의 동그라미를 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Find your last row, and press its rings in the top row.</source>
      <translation>같은 마지막 행을 찾아 첫 행의 동그라미를 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>If the last row is wrong in column {column}, press in the top row: {presses}.</source>
      <translation>마지막 행의 {column}열이 틀렸을 때 첫 행에서 누를 열: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Lit in the last row: {lit}. Press in the top row: {presses}.</source>
      <translation>마지막 행에서 켜진 열: {lit}. 첫 행에서 누를 열: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Chase again: row {row} needs a light in column {column}, so press under it.</source>
      <translation>다시 몹니다. {row}행 {column}열을 켜야 하니 그 아래를 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Row {row} needs a light in column {column}, so press under it to switch it on.</source>
      <translation>{row}행 {column}열을 켜야 하니 그 아래를 눌러 켜세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Chase again: row {row} has a light in column {column}, so press under it.</source>
      <translation>다시 몹니다. {row}행 {column}열이 켜져 있으니 그 아래를 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Row {row} has a light in column {column}, so press under it to switch it off.</source>
      <translation>{row}행 {column}열이 켜져 있으니 그 아래를 눌러 끄세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This case needs one more press in the top row: column {column}.</source>
      <translation>이 경우는 첫 행에서 한 수가 더 필요합니다. {column}열입니다.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The top row needs %n more presses. Next is column {column}.</source>
      <translation>
        <numerusform>첫 행에서 %n수가 더 필요합니다. 다음은 {column}열입니다.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>A single row has nothing to chase. Press column {column}.</source>
      <translation>한 행뿐이라 몰 것이 없습니다. {column}열을 누르세요.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This last row needs %n presses in the top row. Start with column {column}.</source>
      <translation>
        <numerusform>이 마지막 행은 첫 행에서 %n수가 필요합니다. {column}열부터 누르세요.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>{others} and {last}</source>
      <translation>{others}, {last}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Only the last row is left. Press in the top row: {presses}.</source>
      <translation>마지막 행만 남았습니다. 첫 행의 {presses}열을 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The last row matches the framed case, so press columns {columns} in the top row.</source>
      <translation>마지막 행이 테두리 친 경우와 같으니 첫 행의 {columns}열을 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The last row matches the framed case, so press column {column} in the top row.</source>
      <translation>마지막 행이 테두리 친 경우와 같으니 첫 행의 {column}열을 누르세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/i18n.py" />
      <source>d MMMM</source>
      <translation>M월 d일</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>5×5. A press flips a plus.</source>
      <translation>5×5. 누르면 십자로 반전됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Mini</source>
      <translation>미니</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>4×4. Opposite edges are neighbours.</source>
      <translation>4×4. 맞은편 가장자리가 이웃입니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Deluxe</source>
      <translation>디럭스</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>6×6. Every board can be solved.</source>
      <translation>6×6. 모든 판이 풀립니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Deluxe X</source>
      <translation>디럭스 X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>6×6. A press flips an X.</source>
      <translation>6×6. 누르면 X자로 반전됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lights go yellow, pink, then off.</source>
      <translation>노랑, 분홍, 꺼짐 순으로 바뀝니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Knight</source>
      <translation>나이트</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Flips a knight’s move away. Light them all.</source>
      <translation>나이트가 가는 칸이 반전됩니다. 모두 켜세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Merlin</source>
      <translation>멀린</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Corners, edges and centre flip differently. Light all but the centre.</source>
      <translation>모서리, 변, 가운데가 다르게 반전됩니다. 가운데만 빼고 켜세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Hexagon</source>
      <translation>육각형</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>A press flips a light and the six around it.</source>
      <translation>누르면 그 전등과 주위 6개가 반전됩니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Cube</source>
      <translation>정육면체</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Six faces, in two views. A press reaches over the edges.</source>
      <translation>여섯 면을 두 방향에서 봅니다. 반전은 옆면까지 닿습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Four colours</source>
      <translation>4색</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lights go yellow, pink, green, then off.</source>
      <translation>노랑, 분홍, 초록, 꺼짐 순으로 바뀝니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lit only</source>
      <translation>켜진 것만</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>5×5. Only a lit light can be pressed.</source>
      <translation>5×5. 켜진 전등만 누를 수 있습니다.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Plus</source>
      <translation>십자</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>X</source>
      <translation>X자</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Square</source>
      <translation>정사각형</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Irregular</source>
      <translation>불규칙</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row and column</source>
      <translation>행과 열</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row</source>
      <translation>일렬</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Ring</source>
      <translation>고리</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All off</source>
      <translation>모두 끄기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All on</source>
      <translation>모두 켜기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All the same</source>
      <translation>모두 같게</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>%n states</source>
      <translation>
        <numerusform>%n가지 상태</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>wrapped</source>
      <translation>가장자리 잇기</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>neighbours only</source>
      <translation>이웃만</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>three states</source>
      <translation>3가지 상태</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>four states</source>
      <translation>4가지 상태</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>five states</source>
      <translation>5가지 상태</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>six states</source>
      <translation>6가지 상태</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>seven states</source>
      <translation>7가지 상태</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>eight states</source>
      <translation>8가지 상태</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>nine states</source>
      <translation>9가지 상태</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>{side}×{side} Cube</source>
      <translation>{side}×{side} 정육면체</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row of {count}</source>
      <translation>{count}칸 일렬</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Ring of {count}</source>
      <translation>{count}칸 고리</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Hexagon of {count}</source>
      <translation>{count}칸 육각형</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Make all the lights the same colour.</source>
      <translation>모든 전등을 같은 색으로 만드세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches until the lights match the goal.</source>
      <translation>스위치를 눌러 전등을 목표와 같게 만드세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights until the board matches the goal.</source>
      <translation>전등을 눌러 판을 목표와 같게 만드세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches to put all the lights out.</source>
      <translation>스위치를 눌러 전등을 모두 끄세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights to switch them all off.</source>
      <translation>전등을 눌러 모두 끄세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches to put all the lights on.</source>
      <translation>스위치를 눌러 전등을 모두 켜세요.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights to switch them all on.</source>
      <translation>전등을 눌러 모두 켜세요.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>%n stars of 3</source>
      <translation>
        <numerusform>별 3개 중 %n개</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>To press back, right-click, touch and hold, or use Shift+Space.</source>
      <translation>거꾸로 누르려면 오른쪽 클릭, 길게 터치 또는 Shift+Space를 사용하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>First lights</source>
      <translation>첫 불빛</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Each press flips a plus of lights. Find the pluses, and put them all out.</source>
      <translation>누르면 십자 모양으로 반전됩니다. 십자를 찾아 모두 끄세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Every board is a handful of pluses, and now you see them.</source>
      <translation>모든 판은 십자 몇 개일 뿐입니다. 이제 보이시죠.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Spark</source>
      <translation>불꽃</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Podium</source>
      <translation>시상대</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Two corners</source>
      <translation>두 모서리</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Gem</source>
      <translation>보석</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Candlestick</source>
      <translation>촛대</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Three bars</source>
      <translation>세 막대</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Tent</source>
      <translation>텐트</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Rocket</source>
      <translation>로켓</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bathtub</source>
      <translation>욕조</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Compass</source>
      <translation>나침반</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bell</source>
      <translation>종</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Archway</source>
      <translation>아치</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Overlaps</source>
      <translation>겹침</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Where two pluses overlap, they cancel. A dark light may need a press.</source>
      <translation>두 십자가 겹치는 곳은 상쇄됩니다. 꺼진 전등을 눌러야 할 수도 있습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Sometimes it must get brighter before it gets dark.</source>
      <translation>어두워지려면 먼저 밝아져야 할 때도 있습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Wreath</source>
      <translation>화환</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Pyramid</source>
      <translation>피라미드</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Cat</source>
      <translation>고양이</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Target</source>
      <translation>과녁</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Invader</source>
      <translation>인베이더</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Mushroom</source>
      <translation>버섯</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Lantern</source>
      <translation>등불</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Steamer</source>
      <translation>증기선</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Hourglass</source>
      <translation>모래시계</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Letter D</source>
      <translation>글자 D</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Rabbit</source>
      <translation>토끼</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Eight</source>
      <translation>숫자 8</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>The chase</source>
      <translation>불 몰기</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Press under each light to push it down, row by row. The top row decides the rest.</source>
      <translation>켜진 전등의 아래를 눌러 한 행씩 내려보내세요. 첫 행이 나머지를 결정합니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Get the top row right, and the rest falls like dominoes.</source>
      <translation>첫 행만 맞으면 나머지는 도미노처럼 쓰러집니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>North-east</source>
      <translation>북동쪽</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Diamond</source>
      <translation>다이아몬드</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Butterfly</source>
      <translation>나비</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Letter G</source>
      <translation>글자 G</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Aeroplane</source>
      <translation>비행기</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Skull</source>
      <translation>해골</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>One</source>
      <translation>숫자 1</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Duck</source>
      <translation>오리</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>House</source>
      <translation>집</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Three</source>
      <translation>숫자 3</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Padlock</source>
      <translation>자물쇠</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Anchor</source>
      <translation>닻</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>No doubles</source>
      <translation>중복 없이</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Two presses on one light cancel. Solve it, then restart and leave the doubles out.</source>
      <translation>두 번 누르면 상쇄됩니다. 한 번 푼 뒤 중복을 빼고 처음부터 해 보세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>The order never mattered, only which lights you pressed.</source>
      <translation>중요한 것은 순서가 아니라 어느 전등을 눌렀느냐입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter S</source>
      <translation>글자 S</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Arrow</source>
      <translation>화살</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Castle</source>
      <translation>성</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Cactus</source>
      <translation>선인장</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Sailing boat</source>
      <translation>돛단배</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter H</source>
      <translation>글자 H</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Ghost</source>
      <translation>유령</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Lone star</source>
      <translation>외로운 별</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Crown</source>
      <translation>왕관</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Dog</source>
      <translation>개</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter N</source>
      <translation>글자 N</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Goblet</source>
      <translation>술잔</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>The shortest way</source>
      <translation>가장 짧은 길</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Each of these boards has four solutions. The third star is for a shortest one.</source>
      <translation>판마다 해법이 네 가지입니다. 최단 해법을 찾아야 세 번째 별을 받습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>No classic board needs more than 15. Now for other shapes.</source>
      <translation>클래식 판은 모두 15수 안에 풀립니다. 이제 다른 모양으로 갑니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Crescent</source>
      <translation>초승달</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Heart</source>
      <translation>하트</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Fish</source>
      <translation>물고기</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Per cent</source>
      <translation>퍼센트</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Chequerboard</source>
      <translation>체크무늬</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Letter Y</source>
      <translation>글자 Y</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Stick figure</source>
      <translation>막대 인간</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Face</source>
      <translation>얼굴</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Oak</source>
      <translation>참나무</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Bow tie</source>
      <translation>나비넥타이</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Every light</source>
      <translation>불야성</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Small boards</source>
      <translation>작은 판</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>With so little room, an edge cuts nearly every plus short.</source>
      <translation>이렇게 좁으면 거의 모든 십자가 가장자리에서 잘립니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nine lights, nine presses. Small is not the same as easy.</source>
      <translation>전등 아홉 개에 아홉 수. 작다고 쉬운 것은 아닙니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nook</source>
      <translation>구석</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Domino</source>
      <translation>도미노</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pinwheel</source>
      <translation>바람개비</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Each light needs to change just once.</source>
      <translation>모든 전등이 한 번씩만 바뀌면 됩니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pip</source>
      <translation>점 하나</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>One light is not one press. Keep the board symmetric.</source>
      <translation>전등 하나가 한 수는 아닙니다. 대칭을 유지하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Rails</source>
      <translation>철길</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>On 4×4, one chase from the top is always enough.</source>
      <translation>4×4에서는 위에서 한 번 몰면 항상 충분합니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Dice</source>
      <translation>주사위</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Islands</source>
      <translation>섬</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>These boards have holes, and a press never reaches across one.</source>
      <translation>구멍이 있는 판입니다. 반전은 구멍 너머로 닿지 않습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Every coast is one more edge. The islands sleep.</source>
      <translation>해안도 또 하나의 가장자리입니다. 섬들이 잠들었습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Lagoon</source>
      <translation>석호</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whale</source>
      <translation>고래</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Old key</source>
      <translation>낡은 열쇠</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Start at the narrow end, where there is least to choose.</source>
      <translation>선택지가 가장 적은 좁은 끝에서 시작하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Atoll</source>
      <translation>환초</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Look to the inner shore.</source>
      <translation>안쪽 해안을 보세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Fir tree</source>
      <translation>전나무</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Only two presses can reach each tip.</source>
      <translation>각 끝에 닿는 수는 둘뿐입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Valentine</source>
      <translation>밸런타인</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whatever you press on the left, press on the right too.</source>
      <translation>왼쪽에서 누른 곳은 오른쪽에서도 누르세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Round the world</source>
      <translation>세계 일주</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The edges are joined: a press on one side reaches round to the other.</source>
      <translation>가장자리가 이어져 있습니다. 한쪽을 누르면 반대쪽까지 닿습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>With no edges, every light is the middle of the world.</source>
      <translation>가장자리가 없으면 모든 전등이 세상의 중심입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Far corners</source>
      <translation>세상 끝</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Necklace</source>
      <translation>목걸이</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>A row with its ends joined. Each press flips three beads.</source>
      <translation>양 끝이 이어진 한 줄입니다. 누르면 구슬 세 개가 반전됩니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Swiss flag</source>
      <translation>스위스 국기</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Echo</source>
      <translation>메아리</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Press the light, then each one that it woke.</source>
      <translation>전등을 누른 뒤, 깨어난 전등을 하나씩 누르세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five knights</source>
      <translation>다섯 나이트</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five pluses cover this world exactly. Think of chess.</source>
      <translation>십자 다섯 개가 이 세상을 꼭 맞게 덮습니다. 체스를 떠올리세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Porthole</source>
      <translation>둥근 창</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Honeycomb</source>
      <translation>벌집</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Each light has six neighbours, so a press flips a whole flower.</source>
      <translation>이웃이 여섯이라 누르면 꽃 한 송이가 반전됩니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>The hive is dark, and the bees are asleep.</source>
      <translation>벌집은 어두워지고 벌들은 잠들었습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Daisy</source>
      <translation>데이지</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Sail</source>
      <translation>돛</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Three flowers, each cut short by an edge.</source>
      <translation>가장자리에서 잘린 꽃이 세 송이입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Halo</source>
      <translation>후광</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Snowflake</source>
      <translation>눈송이</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Bull</source>
      <translation>황소</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Whatever you press, do it on all three sides.</source>
      <translation>어디를 누르든 세 방향에서 똑같이 누르세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Queen bee</source>
      <translation>여왕벌</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Press the queen, then work outwards, six presses at a time.</source>
      <translation>여왕을 누른 뒤 여섯 수씩 바깥으로 나아가세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Searchlights</source>
      <translation>탐조등</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>A press flips its whole row and its whole column.</source>
      <translation>누르면 그 행과 열 전체가 반전됩니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>If you can move one light alone, you can clear any board.</source>
      <translation>전등 하나만 바꿀 수 있다면 어떤 판도 풀 수 있습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Crossroads</source>
      <translation>교차로</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Goalposts</source>
      <translation>골대</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two presses in one row leave that row as it was.</source>
      <translation>한 행에서 두 수를 누르면 그 행은 원래대로입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Tent pegs</source>
      <translation>텐트 말뚝</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Needle</source>
      <translation>바늘</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Which presses reach this light? Try them all.</source>
      <translation>이 전등에 닿는 수는 무엇일까요? 모두 눌러 보세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Bagel</source>
      <translation>베이글</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Footprints</source>
      <translation>발자국</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two needles. Leave out the presses that they share.</source>
      <translation>바늘이 둘입니다. 겹치는 수는 빼세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A third colour</source>
      <translation>세 번째 색</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A light turns yellow, then pink, then off. Some need two presses.</source>
      <translation>전등이 노랑, 분홍, 꺼짐 순으로 바뀝니다. 두 번 누를 곳도 있습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Here it takes three presses to change nothing.</source>
      <translation>여기서는 세 번 눌러야 원래대로입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Buttercup</source>
      <translation>미나리아재비</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Traffic lights</source>
      <translation>신호등</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Tulip</source>
      <translation>튤립</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Poppy</source>
      <translation>양귀비</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pink lies under one plus, and yellow under two.</source>
      <translation>분홍에는 십자가 하나, 노랑에는 둘 겹쳐 있습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Picture frame</source>
      <translation>액자</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pennant</source>
      <translation>삼각기</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Chasing still works: press once under pink, twice under yellow.</source>
      <translation>불 몰기는 여전히 통합니다. 분홍 아래는 한 번, 노랑 아래는 두 번 누르세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>All alike</source>
      <translation>모두 똑같이</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Four colours, and a new goal: make every light the same. Any colour will do.</source>
      <translation>네 가지 색과 새 목표입니다. 모든 전등을 같게 만드세요. 어떤 색이든 좋습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Choosing the colour is half the puzzle.</source>
      <translation>색을 고르는 것이 퍼즐의 절반입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Clover</source>
      <translation>클로버</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Tricolour</source>
      <translation>삼색기</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Rainbow</source>
      <translation>무지개</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bullseye</source>
      <translation>정중앙</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bracelet</source>
      <translation>팔찌</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Watermelon</source>
      <translation>수박</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Switchboard</source>
      <translation>배전반</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Press the switches to put the lights out. Point at one to see which it reaches.</source>
      <translation>스위치를 눌러 전등을 끄세요. 스위치를 가리키면 닿는 곳이 보입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A light with only one switch is the place to start.</source>
      <translation>스위치가 하나뿐인 전등이 출발점입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Fuse box</source>
      <translation>두꺼비집</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Corridor</source>
      <translation>복도</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch reaches one light further than the one before.</source>
      <translation>각 스위치는 앞의 것보다 전등 하나만큼 더 멀리 닿습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Tartan</source>
      <translation>타탄</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A to D flip the rows, and E to H the columns.</source>
      <translation>A~D는 행을, E~H는 열을 반전합니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Stencils</source>
      <translation>스텐실</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a figure. Try it, and undo: that costs nothing.</source>
      <translation>스위치마다 도형 하나를 반전합니다. 눌러 보고 되돌려도 손해가 없습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Three in a row</source>
      <translation>틱택토</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a winning line: a row, a column or a diagonal.</source>
      <translation>각 스위치는 가로, 세로, 대각선 중 한 줄을 반전합니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Courtyard</source>
      <translation>안뜰</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a 2×2 block. Only one of them reaches each corner.</source>
      <translation>각 스위치는 2×2 칸을 반전합니다. 각 모서리에 닿는 것은 하나뿐입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Clockwork</source>
      <translation>태엽 장치</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>These lights are wired together. Point at one to see what it moves, and put them all out.</source>
      <translation>전등끼리 연결되어 있습니다. 가리켜서 무엇이 움직이는지 보고 모두 끄세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Follow the wires to their source, and the machine stops.</source>
      <translation>연결을 따라 근원까지 가면 기계가 멈춥니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Cascade</source>
      <translation>연쇄</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and all those to its right.</source>
      <translation>각 전등은 자신과 오른쪽의 모든 전등을 반전합니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Spokes</source>
      <translation>바큇살</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two across the ring.</source>
      <translation>각 전등은 자신과 고리 맞은편의 둘을 반전합니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Snail</source>
      <translation>달팽이</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the next two on a clockwise spiral.</source>
      <translation>각 전등은 자신과 시계 방향 나선의 다음 둘을 반전합니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Orrery</source>
      <translation>태양계 모형</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>The sun moves all. A planet moves itself and the next, clockwise.</source>
      <translation>태양은 모두를 움직입니다. 행성은 자신과 시계 방향의 다음 행성을 움직입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Gears</source>
      <translation>톱니바퀴</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light turns itself by one step, and the next light by two.</source>
      <translation>각 전등은 자신을 한 단계, 다음 전등을 두 단계 돌립니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Waterfall</source>
      <translation>폭포</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two below it.</source>
      <translation>각 전등은 자신과 아래의 둘을 반전합니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>The cube</source>
      <translation>정육면체</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>One cube, seen from two corners. A press reaches over every edge, and edges of one colour are the same edge.</source>
      <translation>정육면체 하나를 두 꼭짓점에서 본 모습입니다. 반전은 모든 변을 넘어 닿고, 색이 같은 변은 같은 변입니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Six faces dark, and the road ends here. Good night.</source>
      <translation>여섯 면이 꺼지고 길은 여기서 끝납니다. 안녕히 주무세요.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Over the top</source>
      <translation>고개 너머</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Horizon</source>
      <translation>지평선</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Gift wrap</source>
      <translation>선물 포장</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Sugar lump</source>
      <translation>각설탕</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>On so small a cube, every light is at a corner.</source>
      <translation>이렇게 작은 정육면체에서는 모든 전등이 꼭짓점에 있습니다.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Rivets</source>
      <translation>리벳</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Lighthouse</source>
      <translation>등대</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Exponential Idle: arrow puzzle, easy</source>
      <translation>Exponential Idle: 화살표 퍼즐(쉬움)</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Enter the arrow or the number on each tile.</source>
      <translation>각 타일의 화살표나 숫자를 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Exponential Idle: arrow puzzle, expert</source>
      <translation>Exponential Idle: 화살표 퍼즐(전문가)</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Enter the number on each tile, column by column from the left, and each column from the top.</source>
      <translation>각 타일의 숫자를 왼쪽 열부터, 열마다 위에서 아래로 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-hard.toml" />
      <source>Exponential Idle: arrow puzzle, hard</source>
      <translation>Exponential Idle: 화살표 퍼즐(어려움)</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-medium.toml" />
      <source>Exponential Idle: arrow puzzle, medium</source>
      <translation>Exponential Idle: 화살표 퍼즐(보통)</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Dungeons &amp; Dragons Online: Monastery of the Scorpion</source>
      <translation>던전 &amp; 드래곤 온라인: Monastery of the Scorpion</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Mark the tiles that are missing, then enter which of the others are lit.</source>
      <translation>빠진 타일을 표시한 뒤 나머지 중 켜진 것을 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud</source>
      <translation>던전 &amp; 드래곤 온라인: The Shroud</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Enter which lights are lit, as you see them now.</source>
      <translation>지금 보이는 대로 켜진 전등을 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud, circle</source>
      <translation>던전 &amp; 드래곤 온라인: The Shroud(원형)</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Enter which lights are lit, going round the circle.</source>
      <translation>원을 따라 돌며 켜진 전등을 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/deemo-candles.toml" />
      <source>Deemo II: candles</source>
      <translation>디모 II: 촛불</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Genshin Impact: turning cubes</source>
      <translation>원신: 회전 큐브</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Enter which way each cube faces, and which cubes turn when you strike each one.</source>
      <translation>각 큐브의 방향과, 큐브를 칠 때마다 어느 큐브가 도는지 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Genshin Impact: petal cubes</source>
      <translation>원신: 꽃잎 큐브</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Enter how many petals are lit on each cube, in the order in which they stand.</source>
      <translation>각 큐브에 켜진 꽃잎 수를 놓인 순서대로 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Gothic 1 Remake: lockpicking</source>
      <translation>고딕 1 리메이크: 자물쇠 따기</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Enter the hole that each plate's pin is in, and which pins move with each plate when its own pin goes up by one hole.</source>
      <translation>각 플레이트의 핀이 있는 구멍과, 그 핀을 한 구멍 올릴 때 함께 움직이는 핀을 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/gumballs.toml" />
      <source>Gumballs &amp; Dungeons: Weird Lab</source>
      <translation>Gumballs &amp; Dungeons: Weird Lab</translation>
    </message>
    <message>
      <location filename="../../resources/games/hammerwatch.toml" />
      <source>Heroes of Hammerwatch</source>
      <translation>히어로즈 오브 해머워치</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Hypixel SkyBlock: same-colour terminal</source>
      <translation>하이픽셀 스카이블록: 같은 색 터미널</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Enter the colour of each tile.</source>
      <translation>각 타일의 색을 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Pathfinder: Kingmaker: statues</source>
      <translation>패스파인더: 킹메이커: 석상</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Enter whether each of the six statues holds its sword up or down.</source>
      <translation>여섯 석상이 각각 검을 위로 들었는지 아래로 내렸는지 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-amascut.toml" />
      <source>Old School RuneScape: Tombs of Amascut</source>
      <translation>올드 스쿨 룬스케이프: Tombs of Amascut</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Old School RuneScape: light box</source>
      <translation>올드 스쿨 룬스케이프: 라이트 박스</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Enter which lights are lit, and which of them each of the switches A to H changes.</source>
      <translation>켜진 전등과, 스위치 A~H가 각각 바꾸는 전등을 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Pilot Brothers: the refrigerator</source>
      <translation>Pilot Brothers: 냉장고</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Enter whether each handle is open or closed.</source>
      <translation>각 손잡이가 열렸는지 닫혔는지 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-tiles.toml" />
      <source>RuneScape: Dungeoneering tiles</source>
      <translation>룬스케이프: Dungeoneering 타일</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Shooting Stars</source>
      <translation>Shooting Stars</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Enter where the stars are, and leave the other places as black holes.</source>
      <translation>별의 위치를 입력하고 나머지는 블랙홀로 두세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Sonic Frontiers: A Grave Mystery</source>
      <translation>소닉 프론티어: 묘비의 수수께끼</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Enter how many turns forward each tombstone stands from its goal, from 0 to 7.</source>
      <translation>각 묘비가 목표에서 몇 번 더 돌아 있는지 0~7로 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Honkai: Star Rail: navigation compass</source>
      <translation>붕괴: 스타레일: 항법 나침반</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Enter where each of the three rings points, from the inside out, and how far each control turns each ring.</source>
      <translation>세 고리가 가리키는 방향을 안쪽부터 입력하고, 각 조작이 고리를 얼마나 돌리는지 입력하세요.</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Link's Awakening: Color Dungeon</source>
      <translation>젤다의 전설 꿈꾸는 섬: 옷 던전</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Enter the colour of each statue.</source>
      <translation>각 석상의 색을 입력하세요.</translation>
    </message>
  </context>
</TS>
