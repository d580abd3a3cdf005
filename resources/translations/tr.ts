<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
  <context>
    <name>LightsOut</name>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>“{name}” bir dosya değil, klasör.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” is a device, not a file.</source>
      <translation>“{name}” bir dosya değil, aygıt.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>You do not have permission to read “{name}”.</source>
      <translation>“{name}” dosyasını okuma izniniz yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>“{name}” could not be read: {reason}</source>
      <translation>“{name}” okunamadı: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>There is no standard input to read.</source>
      <translation>Okunacak standart girdi yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/board_files.py" />
      <source>There is no file named “{name}”.</source>
      <translation>“{name}” adında bir dosya yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>The minimum must be 1 or more.</source>
      <translation>Minimum en az 1 olmalı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board with a proven minimum of {minimum} was found, though one may exist. The highest found was {highest}.</source>
      <translation>Kanıtlanmış minimumu {minimum} olan bir tahta bulunamadı, ancak var olabilir. Bulunan en yüksek değer: {highest}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/dealing/dealer.py" />
      <source>No board has a minimum of {minimum} under these rules. It is never above {limit}.</source>
      <translation>Bu kurallarla minimumu {minimum} olan tahta yok. Minimum en çok {limit} olabilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The goal</source>
      <translation>Hedef</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The single line was read as a board of {rows}×{columns}. Put / after each row to choose another shape.</source>
      <translation>Tek satır, {rows}×{columns} boyutunda bir tahta olarak okundu. Başka bir biçim için her satırdan sonra / koyun.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write the lamps of a row or a ring on one line, in order.</source>
      <translation>Bir sıranın ya da çemberin lambalarını tek satıra, sırayla yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Write a cube unfolded: the rows of the top face, then those of the left, front, right and back faces side by side, then the bottom. The top and bottom go in line with the front.</source>
      <translation>Küpü açılmış olarak yazın: önce üst yüzün satırları, sonra yan yana sol, ön, sağ ve arka yüzlerinkiler, en son alt yüz. Üst ve alt yüz, ön yüzle aynı hizada olmalı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The press lines were used in place of shape, wrap and self.</source>
      <translation>shape, wrap ve self yerine press satırları kullanıldı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>“press {name}” names lamp {lamp}, but the lamps are numbered 1 to {most}.</source>
      <translation>“press {name}” satırında {lamp} numaralı lamba geçiyor, ancak numaralar 1 ile {most} arasında.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>It must be written as the lamps are, with a state for each of the {count}.</source>
      <translation>Lambalar gibi yazılmalı ve {count} lambanın her biri için bir durum içermeli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>The board is {rows}×{columns}.</source>
      <translation>Tahta {rows}×{columns} boyutunda.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/assembly.py" />
      <source>Lamps on the board: {count}.</source>
      <translation>Tahtadaki lamba sayısı: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Line {line} was read as the number of boards.</source>
      <translation>Satır {line}, tahta sayısı olarak okundu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Line {line} is not a row of lights. Give one board, with no text inside it.</source>
      <translation>Satır {line} bir lamba satırı değil. İçinde metin olmayan tek bir tahta verin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Does the gap before line {line} begin another board?</source>
      <translation>Satır {line} öncesindeki boşluk yeni bir tahta mı başlatıyor?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Is each line a row of one board, or a board of its own?</source>
      <translation>Her satır aynı tahtanın bir satırı mı, yoksa ayrı bir tahta mı?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>One board</source>
      <translation>Tek tahta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/blocks.py" />
      <source>Several boards</source>
      <translation>Birkaç tahta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Row {row} is {length} wide, but the other rows are {width} wide.</source>
      <translation>Satır {row} için genişlik {length}, diğer satırlarınki ise {width}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Borders were skipped.</source>
      <translation>Kenarlıklar atlandı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Empty cells around the board were skipped.</source>
      <translation>Tahtanın çevresindeki boş hücreler atlandı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Rows with gaps between them were joined.</source>
      <translation>Aralarında boşluk olan satırlar birleştirildi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The labels of rows or columns were skipped.</source>
      <translation>Satır ya da sütun etiketleri atlandı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The rows have gaps. Write _ for each missing cell.</source>
      <translation>Satırlarda boşluklar var. Her eksik hücre için _ yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The first column is empty. Is it lights that are off, or only a gap?</source>
      <translation>İlk sütun boş. Bunlar sönük lambalar mı, yoksa yalnızca boşluk mu?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The last column is empty. Is it lights that are off, or only a gap?</source>
      <translation>Son sütun boş. Bunlar sönük lambalar mı, yoksa yalnızca boşluk mu?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Lights that are off</source>
      <translation>Sönük lambalar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Only a gap</source>
      <translation>Yalnızca boşluk</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Each line was read as a row. If each is a board, put / after each of its rows.</source>
      <translation>Her satır, tahtanın bir satırı olarak okundu. Her biri ayrı bir tahtaysa satırlarının sonuna / koyun.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Line {line} was read as the size.</source>
      <translation>Satır {line}, boyut olarak okundu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Line {line} says “{text}”, but what follows is one board of {rows}×{columns}.</source>
      <translation>Satır {line} “{text}” diyor, ancak ardından {rows}×{columns} boyutunda tek bir tahta geliyor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>A board on each line</source>
      <translation>Her satırda bir tahta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Boards side by side</source>
      <translation>Yan yana tahtalar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The cells come in groups. Is this one board?</source>
      <translation>Hücreler gruplar halinde. Bu tek bir tahta mı?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>“{second}” follows “{first}”, so a row is missing or out of place.</source>
      <translation>“{first}” ardından “{second}” geliyor; bir satır eksik ya da yanlış yerde.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Spaces cannot stand for lights. Write a dot for each light that is off.</source>
      <translation>Boşluklar lamba yerine geçemez. Her sönük lamba için bir nokta yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>The rows do not line up. Write _ for each missing cell. For a ring, write “layout: ring” and then “lamps:” with the lamps in order. For hexagons, write “layout: hex”.</source>
      <translation>Satırlar hizalı değil. Her eksik hücre için _ yazın. Çember için “layout: ring”, ardından “lamps:” ile lambaları sırayla yazın. Altıgenler için “layout: hex” yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/cells.py" />
      <source>Uneven spaces were ignored.</source>
      <translation>Düzensiz boşluklar yok sayıldı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This is not a puzzle code. A code starts with LO.</source>
      <translation>Bu bir bulmaca kodu değil. Kodlar LO ile başlar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>A puzzle code never contains “{symbol}”.</source>
      <translation>Bulmaca kodunda “{symbol}” bulunmaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code is mistyped, or needs a newer version of Lights Out.</source>
      <translation>Bu bulmaca kodu yanlış yazılmış ya da daha yeni bir Lights Out sürümü gerektiriyor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes.py" />
      <source>This puzzle code has a typing mistake, or part of it is missing.</source>
      <translation>Bu bulmaca kodunda yazım hatası var ya da bir kısmı eksik.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>The code was read, and the text around it was skipped.</source>
      <translation>Kod okundu, çevresindeki metin atlandı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This is a seed that only Flip itself can turn into a board. In Flip, choose Game &gt; Specific and copy the game ID from there.</source>
      <translation>Bu, yalnızca Flip’in tahtaya çevirebildiği bir tohum. Flip’te Game &gt; Specific seçip oyun kimliğini oradan kopyalayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>A Flip ID never contains “{symbol}”.</source>
      <translation>Flip kimliğinde “{symbol}” bulunmaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/codes_in_text.py" />
      <source>This Flip ID has the wrong length. Its two parts should be {matrix} and {grid} long, but are {found_matrix} and {found_grid}.</source>
      <translation>Bu Flip kimliğinin uzunluğu yanlış. İki parçasının uzunluğu {matrix} ve {grid} olmalıyken {found_matrix} ve {found_grid}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/context.py" />
      <source>Line {line} was skipped as text.</source>
      <translation>Satır {line}, metin olduğu için atlandı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/context.py" />
      <source>Lines {lines} were skipped as text.</source>
      <translation>Şu satırlar metin olduğu için atlandı: {lines}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>These keys were skipped: {keys}.</source>
      <translation>Şu anahtar sözcükler atlandı: {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>This lists positions, not a grid. Write the rows.</source>
      <translation>Bu bir ızgara değil, konum listesi. Satırları yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/data.py" />
      <source>The size is given as {size}, but the rows make a board of {rows}×{columns}.</source>
      <translation>Boyut {size} olarak verilmiş, ancak satırlar {rows}×{columns} boyutunda bir tahta oluşturuyor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There is more than one board here. Give one at a time.</source>
      <translation>Burada birden fazla tahta var. Teker teker verin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>There are more than {most} boards here.</source>
      <translation>Buradaki tahta sayısı {most} sınırını aşıyor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>No board was found. Write rows of 0 and 1, such as 110/100/000.</source>
      <translation>Tahta bulunamadı. 110/100/000 gibi, 0 ve 1’lerden oluşan satırlar yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>Every cell is empty. Write 0 for each light that is off.</source>
      <translation>Tüm hücreler boş. Her sönük lamba için 0 yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is larger than the largest board, {most}×{most}.</source>
      <translation>Bu, en büyük tahtadan ({most}×{most}) daha büyük.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>This is more text than the largest board, {most}×{most}, takes. If it has many boards, give fewer at a time.</source>
      <translation>Bu metin, en büyük tahtanın ({most}×{most}) gerektirdiğinden uzun. Çok tahta varsa daha azını verin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>The brackets are nested too deeply for a board.</source>
      <translation>Parantezler bir tahta için fazla iç içe.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>{place}: {error}</source>
      <translation>{place}: {error}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/errors.py" />
      <source>Board {number}</source>
      <translation>Tahta {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{text}” is not the number of a lamp.</source>
      <translation>“{text}” bir lamba numarası değil.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>A light has 2 to 9 states, not {states}.</source>
      <translation>Bir lambanın 2 ile 9 arasında durumu olur; {states} olamaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is not a key. The keys are {keys}.</source>
      <translation>“{key}” bir anahtar sözcük değil. Geçerli olanlar: {keys}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” must give each switch a name, as in “press A”.</source>
      <translation>“{key}”, “press A” örneğindeki gibi her anahtara bir ad vermeli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” is given twice.</source>
      <translation>“{key}” iki kez verilmiş.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/keys.py" />
      <source>“{key}” takes one of {values}, not “{text}”.</source>
      <translation>“{key}” için “{text}” geçersiz. Geçerli değerler: {values}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A board needs at least one lamp.</source>
      <translation>Tahtada en az bir lamba olmalı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” was read as a missing cell.</source>
      <translation>“{symbol}” eksik hücre olarak okundu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Is “{symbol}” at row {row}, column {column} a missing cell, or a light that is off?</source>
      <translation>Satır {row}, sütun {column} konumundaki “{symbol}” eksik hücre mi, sönük lamba mı?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty. Is it a missing cell, or a light that is off?</source>
      <translation>Satır {row}, sütun {column} boş. Eksik hücre mi, sönük lamba mı?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A missing cell</source>
      <translation>Eksik hücre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>A light that is off</source>
      <translation>Sönük lamba</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend was read as {legend}.</source>
      <translation>Simge açıklaması şöyle okundu: {legend}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The legend does not say what “{symbol}” stands for.</source>
      <translation>Açıklamada “{symbol}” simgesinin anlamı yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 1, so 1 is off.</source>
      <translation>Durumlar 1’den başlayarak sayıldı; yani 1 sönük demek.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The states were read as counted from 0. If they count from 1, add the line “states: 1-{states}”.</source>
      <translation>Durumlar 0’dan başlayarak sayıldı. 1’den başlıyorsa “states: 1-{states}” satırını ekleyin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>This was read as a board with three states.</source>
      <translation>Üç durumlu bir tahta olarak okundu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>States of a light: {states}</source>
      <translation>Lambanın durumları: {states}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light in a game of {states} states.</source>
      <translation>Satır {row}, sütun {column} konumundaki “{symbol}”, {states} durumlu bir oyunda lamba olamaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The order of the states is {order}.</source>
      <translation>Durumların sırası: {order}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>In which order does a press take {symbols}? Start with the one that counts as off, or write the states as digits.</source>
      <translation>Basınca {symbols} hangi sırayla geliyor? Sönük sayılanla başlayın ya da durumları rakamla yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.</source>
      <translation>Tahtada “{symbol}” yok. Simgeleri “{first}” ve “{second}”.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>It is unclear whether “{first}” or “{second}” is lit. Name the lit symbol.</source>
      <translation>“{first}” ve “{second}” simgelerinden hangisinin yandığı belli değil. Yanan simgeyi belirtin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit, and “{off}” as off.</source>
      <translation>“{lit}” yanıyor, “{off}” sönük olarak okundu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit, and empty cells as off.</source>
      <translation>“{lit}” yanıyor, boş hücreler sönük olarak okundu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Every cell is “{symbol}”, and it is unclear whether that is lit. Name the lit symbol.</source>
      <translation>Tüm hücreler “{symbol}” ve yanıp yanmadıkları belli değil. Yanan simgeyi belirtin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{off}” was read as off.</source>
      <translation>“{off}” sönük olarak okundu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{lit}” was read as lit.</source>
      <translation>“{lit}” yanıyor olarak okundu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” is lit</source>
      <translation>“{symbol}” yanıyor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” is off</source>
      <translation>“{symbol}” sönük</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>Row {row}, column {column} is empty.</source>
      <translation>Satır {row}, sütun {column} boş.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/legend.py" />
      <source>“{symbol}” at row {row}, column {column} is not a light.</source>
      <translation>Satır {row}, sütun {column} konumundaki “{symbol}” bir lamba değil.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>This JSON is broken at line {line}, column {column}.</source>
      <translation>Bu JSON bozuk: satır {line}, sütun {column}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>The text around the brackets was skipped.</source>
      <translation>Parantezlerin çevresindeki metin atlandı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/literals.py" />
      <source>Line {line} computes the board. Print the board, and give that.</source>
      <translation>Satır {line} tahtayı hesaplıyor. Tahtayı yazdırıp çıktıyı verin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>Is line {line}, “{text}”, a title or a row of the board?</source>
      <translation>Satır {line} (“{text}”) başlık mı, tahtanın bir satırı mı?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A title</source>
      <translation>Başlık</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/page.py" />
      <source>A row of the board</source>
      <translation>Tahtanın bir satırı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is off, on, equal, or a state for each lamp.</source>
      <translation>off, on, equal ya da her lamba için bir durum olmalı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear where the puzzle of line {line} begins. Give each puzzle its own keys, and put a line --- between them.</source>
      <translation>Satır {line} ile ilgili bulmacanın nerede başladığı belli değil. Her bulmacaya kendi anahtar sözcüklerini verin ve aralarına --- satırı koyun.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Line {line}</source>
      <translation>Satır {line}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>Write the states after “lamps:” as digits, such as 1 0 1.</source>
      <translation>“lamps:” sonrasındaki durumları 1 0 1 gibi rakamla yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>It is unclear which board line {line} is about. Start each board with “lamps:”.</source>
      <translation>Satır {line} hangi tahtayla ilgili, belli değil. Her tahtaya “lamps:” ile başlayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>“{text}” was read as “{key}”.</source>
      <translation>“{text}”, “{key}” olarak okundu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>A colon is missing after the key.</source>
      <translation>Anahtar sözcükten sonra iki nokta eksik.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/puzzle_file.py" />
      <source>These lights follow neither “lamps:” nor “goal:”.</source>
      <translation>Bu lambalardan önce ne “lamps:” ne de “goal:” var.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/remarks.py" />
      <source>“{text}” may give rules that cannot be read. Write them with the keys of a puzzle file, such as “states: 3” or “goal: on”, or skip it.</source>
      <translation>“{text}” okunamayan kurallar içeriyor olabilir. Bunları “states: 3” ya da “goal: on” gibi bulmaca dosyası sözcükleriyle yazın ya da atlayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/remarks.py" />
      <source>Skip it</source>
      <translation>Atla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>Line {line} has text among its lights.</source>
      <translation>Satır {line} içinde lambaların arasında metin var.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>Line {line} is an empty row. Is it a row of lights that are off, or only a gap?</source>
      <translation>Satır {line} boş. Sönük lambalardan oluşan bir satır mı, yoksa yalnızca boşluk mu?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/roles.py" />
      <source>A gap, like the empty rows next to it</source>
      <translation>Yanındaki boş satırlar gibi boşluk</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Comments and markup were skipped.</source>
      <translation>Yorumlar ve biçimlendirme atlandı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Some rows stand apart from the others. Give the rows in one list.</source>
      <translation>Bazı satırlar diğerlerinden ayrı duruyor. Satırları tek listede verin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>Write “{key}” as a line “goal:” with its rows below it.</source>
      <translation>“{key}” yerine bir “goal:” satırı, altına da satırlarını yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/source_code.py" />
      <source>This YAML has a cell on each line. Write a row on each line.</source>
      <translation>Bu YAML’de her satırda tek hücre var. Her satıra tahtanın bir satırını yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is over {limit} MB, too large for a board.</source>
      <translation>Bu, {limit} MB sınırını aşıyor; bir tahta için fazla büyük.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/formats/text.py" />
      <source>This is not plain text. Save the board as a text file, or paste its rows.</source>
      <translation>Bu düz metin değil. Tahtayı metin dosyası olarak kaydedin ya da satırlarını yapıştırın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>{size}, colours: {count}</source>
      <translation>{size}, {count} renk</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>Plates: {count}</source>
      <translation>{count} plaka</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A hexagon of {count}</source>
      <translation>{count} lambalı altıgen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A ring of {count}</source>
      <translation>{count} lambalı çember</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/games.py" />
      <source>A row of {count}</source>
      <translation>{count} lambalı sıra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>A past day earns stars, but does not count for the streak.</source>
      <translation>Geçmiş günler yıldız kazandırır ama seriye sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today, streak {days}</source>
      <translation>Bugün yeni, seri {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>New today</source>
      <translation>Bugün yeni</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved, streak {days}</source>
      <translation>Çözüldü, seri {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Lights Out {day} {stars}</source>
      <translation>Lights Out {day} {stars}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Presses: {count}</source>
      <translation>Hamle: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Minimum: {count}</source>
      <translation>Minimum: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: {days}</source>
      <translation>Seri: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>There is a new puzzle every day, the same for everyone.</source>
      <translation>Her gün, herkes için aynı olan yeni bir bulmaca var.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Show me</source>
      <translation>Göster</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak</source>
      <translation>Seri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest</source>
      <translation>En uzun</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Longest: {days}</source>
      <translation>En uzun: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Days solved</source>
      <translation>Çözülen gün</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solved: {days}</source>
      <translation>Çözülen: {days}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle</source>
      <translation>Günlük bulmaca</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Daily puzzle, {day}</source>
      <translation>Günlük bulmaca, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Calendar</source>
      <translation>Takvim</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>You have solved this one.</source>
      <translation>Bunu çözmüştünüz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Copy result</source>
      <translation>Sonucu kopyala</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Streak: %n days.</source>
      <translation>
        <numerusform>Seri: %n gün.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily.py" />
      <source>Solve it to start a streak.</source>
      <translation>Seri başlatmak için çözün.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Still to come</source>
      <translation>Henüz gelmedi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved</source>
      <translation>Çözüldü</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Solved late</source>
      <translation>Geç çözüldü</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Half played</source>
      <translation>Yarım kaldı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Not solved yet</source>
      <translation>Henüz çözülmedi</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>%n presses</source>
      <translation>
        <numerusform>%n hamle</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Resume today’s puzzle</source>
      <translation>Bugünküne devam et</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle again</source>
      <translation>Bugünkünü yeniden oyna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/daily_calendar.py" />
      <source>Play today’s puzzle</source>
      <translation>Günün bulmacasını oyna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Presses</source>
      <translation>Hamle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>at most {count}</source>
      <translation>en çok {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Minimum</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best: {score}</source>
      <translation>Rekor: {score}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>none</source>
      <translation>yok</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best</source>
      <translation>Rekor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, helped</source>
      <translation>Rekor, yardımlı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Best, {time}</source>
      <translation>Rekor, {time}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time</source>
      <translation>Süre</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>Time: {time}</source>
      <translation>Süre: {time}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is at most {minimum}.</source>
      <translation>
        <numerusform>%n hamle. Minimum en çok {minimum}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses, the fewest possible.</source>
      <translation>
        <numerusform>%n hamle; daha azı olamaz.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/display.py" />
      <source>%n presses. The minimum is {minimum}.</source>
      <translation>
        <numerusform>%n hamle. Minimum {minimum}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>One press solves this board. Which one?</source>
      <translation>Bu tahta tek hamlede çözülür. Hangisi?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Now one that takes two presses.</source>
      <translation>Şimdi iki hamlelik bir tahta.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Two presses this time. At an edge, a light has fewer neighbours.</source>
      <translation>Bu kez iki hamle. Kenardaki lambanın komşusu daha azdır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>That is the whole rule. Now on to Easy.</source>
      <translation>Kural bu kadar. Sırada Kolay var.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Teach me</source>
      <translation>Öğret</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/introduction.py" />
      <source>Next puzzle</source>
      <translation>Sonraki bulmaca</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>All puzzles</source>
      <translation>Tüm bulmacalar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars: {earned} of {total}</source>
      <translation>Yıldız: {earned}/{total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Stars</source>
      <translation>Yıldız</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Solved: {done} of {total}</source>
      <translation>Çözülen: {done}/{total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{done} of {total}</source>
      <translation>{done}/{total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The journey has puzzles with new shapes and rules.</source>
      <translation>Yolculukta yeni şekil ve kurallarla bulmacalar var.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters complete: {done} of {total}</source>
      <translation>Biten bölüm: {done}/{total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapters</source>
      <translation>Bölümler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Journey</source>
      <translation>Yolculuk</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Puzzle {number}</source>
      <translation>Bulmaca {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>{name}.</source>
      <translation>{name}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter: {title}</source>
      <translation>Bölüm: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>The whole journey is complete!</source>
      <translation>Yolculuk tamamlandı!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Chapter complete!</source>
      <translation>Bölüm tamamlandı!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Next: {title}. {idea}</source>
      <translation>Sıradaki: {title}. {idea}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/journey.py" />
      <source>Choose a puzzle</source>
      <translation>Bulmaca seç</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Easy</source>
      <translation>Kolay</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Medium</source>
      <translation>Orta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Hard</source>
      <translation>Zor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Expert</source>
      <translation>Uzman</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>Random</source>
      <translation>Rastgele</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>A new best for {level}.</source>
      <translation>{level} düzeyinde yeni rekor.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>%n perfect games in a row</source>
      <translation>
        <numerusform>Art arda %n kusursuz oyun</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/level.py" />
      <source>New game</source>
      <translation>Yeni oyun</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>The solver finished this one, so it earns nothing.</source>
      <translation>Bunu çözücü bitirdi, bu yüzden bir şey kazandırmaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Played out</source>
      <translation>Çözücü bitirdi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved with hints</source>
      <translation>İpucuyla çözüldü</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Solved!</source>
      <translation>Çözüldü!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Perfect game!</source>
      <translation>Kusursuz oyun!</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>A new best for this puzzle.</source>
      <translation>Bu bulmacada yeni rekor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/mode.py" />
      <source>Play Classic</source>
      <translation>Klasik oyna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/score.py" />
      <source>{presses} with hints</source>
      <translation>İpucuyla {presses}</translation>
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
      <translation>Tahtanız</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back</source>
      <translation>Geri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Classic</source>
      <translation>Klasik</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/shared.py" />
      <source>Back to Solve</source>
      <translation>Çöz’e dön</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Three minutes of boards that rise from one press.</source>
      <translation>Üç dakika boyunca, tek hamleden başlayıp zorlaşan tahtalar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Each board scores one. A perfect one adds {count} s.</source>
      <translation>Her tahta bir puan. Kusursuz olan {count} sn ekler.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Sprint</source>
      <translation>Sprint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>How many boards can you solve in three minutes?</source>
      <translation>Üç dakikada kaç tahta çözebilirsiniz?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score: {count}</source>
      <translation>Puan: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Time is up.</source>
      <translation>Süre doldu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>A new best. It was {count}.</source>
      <translation>Yeni rekor. Önceki: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Score</source>
      <translation>Puan</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Choose a board to review it.</source>
      <translation>İncelemek için bir tahta seçin.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>Perfect: %n more seconds.</source>
      <translation>
        <numerusform>Kusursuz: %n saniye daha.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/modes/sprint.py" />
      <source>New sprint</source>
      <translation>Yeni sprint</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/looks.py" />
      <source>The picture shows too few states for so many lit colours.</source>
      <translation>Resimde bu kadar yanan renk için yeterli durum yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/picture/reader.py" />
      <source>The corners must go round a part of the picture.</source>
      <translation>Köşeler resmin bir bölümünü çevrelemeli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>red</source>
      <translation>kırmızı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow</source>
      <translation>sarı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>blue</source>
      <translation>mavi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green</source>
      <translation>yeşil</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>orange</source>
      <translation>turuncu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>violet</source>
      <translation>mor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink</source>
      <translation>pembe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sky blue</source>
      <translation>gök mavisi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>white</source>
      <translation>beyaz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>brown</source>
      <translation>kahverengi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>grey</source>
      <translation>gri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black</source>
      <translation>siyah</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword up</source>
      <translation>kılıç yukarıda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>sword down</source>
      <translation>kılıç aşağıda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>open</source>
      <translation>açık</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>closed</source>
      <translation>kapalı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>star</source>
      <translation>yıldız</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>black hole</source>
      <translation>kara delik</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>one petal</source>
      <translation>bir yaprak</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>two petals</source>
      <translation>iki yaprak</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>three petals</source>
      <translation>üç yaprak</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up</source>
      <translation>yukarı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and right</source>
      <translation>sağ yukarı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>right</source>
      <translation>sağ</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and right</source>
      <translation>sağ aşağı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down</source>
      <translation>aşağı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>down and left</source>
      <translation>sol aşağı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>left</source>
      <translation>sol</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>up and left</source>
      <translation>sol yukarı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{name}” is not one of the colours: {colours}.</source>
      <translation>“{name}” şu renklerden biri değil: {colours}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>The name of a state has 1 to {most} characters, and no comma.</source>
      <translation>Durum adı 1 ile {most} karakter arasında olmalı ve virgül içermemeli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>Two states are named “{name}”.</source>
      <translation>İki durumun adı da “{name}”.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>“{text}” is not a look. Use one of these: {examples}.</source>
      <translation>“{text}” bir görünüm değil. Şunlardan birini kullanın: {examples}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>hole {number}</source>
      <translation>delik {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>off</source>
      <translation>sönük</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>on</source>
      <translation>yanıyor</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>{number}, {colour}</source>
      <translation>{number}, {colour}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>yellow, one bar</source>
      <translation>sarı, bir çizgi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>pink, two bars</source>
      <translation>pembe, iki çizgi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/appearance.py" />
      <source>green, three bars</source>
      <translation>yeşil, üç çizgi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>A board must give one of the game's states for every cell.</source>
      <translation>Tahta, her hücre için oyunun durumlarından birini vermeli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>This lamp cannot be pressed.</source>
      <translation>Bu lambaya basılamaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>In this puzzle a press cannot be made in reverse.</source>
      <translation>Bu bulmacada geri yönde basılamaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>Only a lit lamp can be pressed.</source>
      <translation>Yalnızca yanan lambaya basılabilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/board.py" />
      <source>That press would take a lamp past its stop.</source>
      <translation>Bu hamle bir lambayı sınırının ötesine götürür.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A missing cell must be a place on the board.</source>
      <translation>Eksik hücre tahtanın içinde olmalı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A row or a ring is one line of 1 to {most} lamps.</source>
      <translation>Sıra ya da çember, 1 ile {most} arasında lambadan oluşan tek bir dizidir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A cube has six square faces, each from 1×1 to {most}×{most}.</source>
      <translation>Küpün, her biri 1×1 ile {most}×{most} arasında altı kare yüzü vardır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of {rows}×{columns} is outside the limits, 1×1 to {most}×{most}.</source>
      <translation>{rows}×{columns} boyutundaki tahta, sınırların (1×1 – {most}×{most}) dışında.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>A board of hexagons needs the indent and the length of each row.</source>
      <translation>Altıgen tahta için her satırın girintisi ve uzunluğu gerekir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons is indented too far.</source>
      <translation>Altıgenlerde satır {row} fazla girintili.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/frame.py" />
      <source>Row {row} of the hexagons must be shifted by half a cell from the row above.</source>
      <translation>Altıgenlerde satır {row}, üsttekine göre yarım hücre kaymış olmalı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Switch {name}</source>
      <translation>Anahtar {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, column {column}</source>
      <translation>Satır {row}, sütun {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Row {row}, lamp {number}</source>
      <translation>Satır {row}, lamba {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Lamp {number}</source>
      <translation>Lamba {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Place {number}</source>
      <translation>Konum {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Column {column}, lamp {number}</source>
      <translation>Sütun {column}, lamba {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Plate {number}</source>
      <translation>Plaka {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Top face, row {row}, column {column}</source>
      <translation>Üst yüz, satır {row}, sütun {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Left face, row {row}, column {column}</source>
      <translation>Sol yüz, satır {row}, sütun {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Front face, row {row}, column {column}</source>
      <translation>Ön yüz, satır {row}, sütun {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Right face, row {row}, column {column}</source>
      <translation>Sağ yüz, satır {row}, sütun {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Back face, row {row}, column {column}</source>
      <translation>Arka yüz, satır {row}, sütun {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/layout.py" />
      <source>Bottom face, row {row}, column {column}</source>
      <translation>Alt yüz, satır {row}, sütun {column}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The goal must give one of the game's states for every cell.</source>
      <translation>Hedef, her hücre için oyunun durumlarından birini vermeli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Hexagons and cubes take no other shape and no wrapping.</source>
      <translation>Altıgen ve küplerde başka şekil ya da bitişik kenar olmaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>Merlin is played on a 3×3 board without wrapping.</source>
      <translation>Merlin, kenarları bitişik olmayan 3×3 tahtada oynanır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>A press matrix cannot be combined with a shape or with wrapping.</source>
      <translation>Hamle matrisi, bir şekille ya da bitişik kenarlarla birlikte kullanılamaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>At most {most} lamps and switches can be pressed.</source>
      <translation>En çok {most} lamba ve anahtara basılabilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/rules.py" />
      <source>The press matrix must list cells of the board for every press.</source>
      <translation>Hamle matrisi, her hamle için tahtanın hücrelerini listelemeli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The presses of a wiring may list at most {most} lamps in all.</source>
      <translation>Bağlantılardaki hamleler toplam en çok {most} lamba listeleyebilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>A puzzle has at most {most} separate switches.</source>
      <translation>Bir bulmacada en çok {most} ayrı anahtar olur.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>The name of a switch has 1 to {most} characters.</source>
      <translation>Anahtar adı 1 ile {most} karakter arasında olmalı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>“{name}” cannot name a switch. Use one line that has no colon and is not just a number.</source>
      <translation>“{name}” anahtar adı olamaz. İki nokta içermeyen ve yalnızca sayıdan oluşmayan tek bir satır kullanın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/puzzle/wiring.py" />
      <source>Two switches are named “{name}”.</source>
      <translation>İki anahtarın adı da “{name}”.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/chasing.py" />
      <source>Light chasing needs the plus shape, two states and no wrapping.</source>
      <translation>Kovalama için artı şekli, iki durum ve bitişik olmayan kenarlar gerekir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>{change}, and all on is the goal</source>
      <translation>{change} ve hedef hepsini yakmak</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press can also be made in reverse</source>
      <translation>Geri yönde de basılabilir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>After its last state a lamp starts again</source>
      <translation>Lamba son durumundan sonra başa döner</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A lamp need not be lit to be pressed</source>
      <translation>Sönük lambaya da basılabilir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All on is the goal</source>
      <translation>Hedef hepsini yakmak</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All off is the goal</source>
      <translation>Hedef hepsini söndürmek</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>All the same is the goal</source>
      <translation>Hedef hepsini aynı yapmak</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form one row</source>
      <translation>Lambalar tek sıra oluşturur</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form a ring</source>
      <translation>Lambalar çember oluşturur</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The lamps form a square</source>
      <translation>Lambalar kare oluşturur</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The edges do not join</source>
      <translation>Kenarlar bitişik değildir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>Opposite edges join</source>
      <translation>Karşılıklı kenarlar bitişiktir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lamps beside it</source>
      <translation>Hamle, yanındaki dört lambayı değiştirir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes all eight lamps around it</source>
      <translation>Hamle, çevresindeki sekiz lambayı değiştirir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes its whole row and column</source>
      <translation>Hamle, tüm satırını ve sütununu değiştirir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>A press changes the four lamps at its corners</source>
      <translation>Hamle, çaprazındaki dört lambayı değiştirir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed lamp does not change</source>
      <translation>Basılan lamba değişmez</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/diagnosis.py" />
      <source>The pressed lamp changes too</source>
      <translation>Basılan lamba da değişir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>You pressed this once too often.</source>
      <translation>Buna bir kez fazla bastınız.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This clears the plus.</source>
      <translation>Bu, artıyı söndürür.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/hint.py" />
      <source>This puts right every light that it changes.</source>
      <translation>Bu, değiştirdiği her lambayı düzeltir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>What a press does</source>
      <translation>Hamle ne yapar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>A light and its neighbours</source>
      <translation>Bir lamba ve komşuları</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Order does not matter</source>
      <translation>Sıra önemli değil</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>And two presses undo each other</source>
      <translation>İki hamle de birbirini götürür</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Light chasing</source>
      <translation>Kovalama</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Clear the rows from the top</source>
      <translation>Satırları yukarıdan söndürün</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The last row</source>
      <translation>Son satır</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Seven cases, and their cures</source>
      <translation>Yedi olasılık ve çareleri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Solve a whole board alone</source>
      <translation>Tahtayı kendiniz çözün</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>The method from start to end</source>
      <translation>Baştan sona yöntem</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Shorter solutions</source>
      <translation>Daha kısa çözümler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Presses that change nothing</source>
      <translation>Hiçbir şeyi değiştirmeyen hamleler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Reach the minimum</source>
      <translation>Minimuma ulaşın</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/__init__.py" />
      <source>Chase, drop doubles, try patterns</source>
      <translation>Kovalayın, çiftleri atın, desen deneyin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Your goal is to switch every light off. Press the ring.</source>
      <translation>Hedefiniz tüm lambaları söndürmek. Halkaya basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press flips a light and its four neighbours.</source>
      <translation>Bir hamle, lambayı ve dört komşusunu değiştirir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Lights on the edge have fewer neighbours. Clear this board in two presses.</source>
      <translation>Kenardaki lambaların komşusu daha azdır. Bu tahtayı iki hamlede söndürün.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press on an edge flips four lights. In a corner it flips three.</source>
      <translation>Kenardaki hamle dört, köşedeki üç lambayı değiştirir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press also switches dark lights on. Press the rings and watch the middle.</source>
      <translation>Hamle, sönük lambaları da yakar. Halkalara basın ve ortayı izleyin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The middle light was flipped twice, so it ended as it began.</source>
      <translation>Ortadaki lamba iki kez değişti ve eski haline döndü.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Follow the ring. It takes three presses.</source>
      <translation>Halkayı izleyin. Üç hamle gerekiyor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Remember those three. Next you will press them backwards.</source>
      <translation>Bu üçünü unutmayın. Şimdi ters sırayla basacaksınız.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Here is the same board. Follow the ring in the opposite order.</source>
      <translation>İşte aynı tahta. Halkayı ters sırayla izleyin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The result is the same. The order does not matter.</source>
      <translation>Sonuç aynı. Sıra önemli değil.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the ring twice.</source>
      <translation>Şimdi halkaya iki kez basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The second press undid the first. No light ever needs two presses.</source>
      <translation>İkinci hamle ilkini geri aldı. Hiçbir lambaya iki kez basmak gerekmez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>To switch a light off, press the one under it. Clear the rows from the top.</source>
      <translation>Bir lambayı söndürmek için altındakine basın. Satırları yukarıdan başlayarak söndürün.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>This is light chasing. A cleared row stays dark.</source>
      <translation>Buna kovalama denir. Sönen satır sönük kalır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now without the ring. Press under each light in the outlined row.</source>
      <translation>Şimdi halka yok. Çerçeveli satırda yanan her lambanın altına basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing always clears the first four rows. Next comes the last one.</source>
      <translation>Kovalama ilk dört satırı her zaman söndürür. Sırada son satır var.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chasing can leave only these seven last rows. Each needs its own presses in the top row. Press the ring.</source>
      <translation>Kovalama yalnızca bu yedi son satırdan birini bırakır. Her biri üst satırda farklı hamleler ister. Halkaya basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Read the last row, press in the top row, then chase again.</source>
      <translation>Son satıra bakın, üst satırda basın, sonra yine kovalayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Find your last row on the card. Press its rings in the top row, then chase.</source>
      <translation>Son satırınızı kartta bulun. Üst satırda halkalarına basıp kovalayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That is the whole method. Next you will use it from the start.</source>
      <translation>Yöntem bu kadar. Şimdi en baştan uygulayacaksınız.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Some sets of presses cancel out completely. Press all twelve rings on this dark board, and see what is left.</source>
      <translation>Bazı hamle grupları birbirini tümüyle götürür. Bu sönük tahtada on iki halkaya da basın ve ne kaldığına bakın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Nothing changed. Such a set is called a quiet pattern. Add it to any solution, and you still win.</source>
      <translation>Hiçbir şey değişmedi. Böyle bir gruba sessiz desen denir. Hangi çözüme eklerseniz ekleyin, yine kazanırsınız.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A press that is in both a solution and a pattern comes twice, so it drops out. These ten marks are a solution. Lay each pattern over them.</source>
      <translation>Hem çözümde hem desende olan hamle iki kez gelir ve düşer. Bu on işaret bir çözüm. Her deseni üzerlerine koyun.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Ten marks became four. A pattern saves presses when your marks cover more than half of it.</source>
      <translation>On işaret dörde indi. İşaretleriniz desenin yarısından fazlasını kaplıyorsa desen hamle kazandırır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Now press the marks that are left, in any order.</source>
      <translation>Şimdi kalan işaretlere istediğiniz sırayla basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Four presses did the work of ten. Next you will shorten a win of your own.</source>
      <translation>Dört hamle on hamlenin işini gördü. Şimdi kendi çözümünüzü kısaltacaksınız.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Chase down, find your last row on the card, press in the top row and chase again. The outline shows which row to look at.</source>
      <translation>Aşağı kovalayın, son satırınızı kartta bulun, üst satırda basıp yine kovalayın. Çerçeve, bakılacak satırı gösterir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>That was the whole method. Now once more, without the outline.</source>
      <translation>Yöntemin tamamı buydu. Şimdi bir kez de çerçevesiz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>A fresh board, and only the card. Take as many presses as you need.</source>
      <translation>Yeni bir tahta ve yalnızca kart. Dilediğiniz kadar hamle yapın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You solved it alone. You can now solve any classic board.</source>
      <translation>Kendi başınıza çözdünüz. Artık her klasik tahtayı çözebilirsiniz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Two presses on a light cancel out, so here a press makes a mark and a second erases it. Solve this board by chasing, with the card.</source>
      <translation>Aynı lambada iki hamle birbirini götürür; burada ilki işaret koyar, ikincisi siler. Bu tahtayı kartla, kovalayarak çözün.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>The marks are the presses that mattered. They alone would win.</source>
      <translation>İşaretler, işe yarayan hamlelerdir. Kazanmak için yeterler.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>Any other solution differs from yours by one quiet pattern, and there are only three. Lay each over your marks, and keep the fewest.</source>
      <translation>Diğer her çözüm sizinkinden bir sessiz desen kadar farklıdır ve yalnızca üç desen var. Her birini deneyin, en az işaret bırakanı seçin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You have seen all four solutions of this board, and none is shorter.</source>
      <translation>Bu tahtanın dört çözümünü de gördünüz; daha kısası yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/run.py" />
      <source>You reached the minimum: {count}. In a game, open Notes before you chase. After the win, try again and lay the patterns over your marks.</source>
      <translation>Minimuma ulaştınız: {count}. Oyunda, kovalamadan önce Notlar’ı açın. Kazanınca yeniden deneyip desenleri işaretlerinizin üzerine koyun.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Presses: {presses}. Marks: {marks}.</source>
      <translation>Hamle: {presses}. İşaret: {marks}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Solved with the coach. Now try a fresh board by yourself.</source>
      <translation>Rehberle çözüldü. Şimdi yeni bir tahtayı kendiniz deneyin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not quite. Choose Try again to reset the board.</source>
      <translation>Olmadı. Tahtayı sıfırlamak için Yine dene’yi seçin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Not that one.</source>
      <translation>O değil.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>For now, press only where there is a ring.</source>
      <translation>Şimdilik yalnızca halka olan yere basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Now choose whichever leaves the fewest marks.</source>
      <translation>Şimdi en az işaret bırakanı seçin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Try every pattern, and watch the count.</source>
      <translation>Her deseni deneyin ve sayıyı izleyin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/core/teaching/lessons/task.py" />
      <source>Inside the frames, every mark is flipped: {dropped} out, {added} in. The marks still win.</source>
      <translation>Çerçevelerdeki her işaret tersine döndü: {dropped} çıktı, {added} girdi. İşaretler yine kazandırır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>A board in a picture has 1 to {most} lamps a side.</source>
      <translation>Resimdeki tahtanın bir kenarında 1 ile {most} arasında lamba olur.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
      <translation>Bu bir PNG, JPEG, WebP, GIF ya da BMP resmi değil.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>The picture has more than {most} megapixels.</source>
      <translation>Resim {most} megapikselden büyük.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>A picture is an array of uint8, in grey, RGB or RGBA.</source>
      <translation>Resim; gri, RGB ya da RGBA bir uint8 dizisi olmalı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>“{name}” is not a colour such as red, dark or #ffcc00.</source>
      <translation>“{name}”; red, dark ya da #ffcc00 gibi bir renk değil.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/picture_files.py" />
      <source>The picture is damaged or incomplete.</source>
      <translation>Resim bozuk ya da eksik.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/guidance.py" />
      <source>One simple method solves every board.</source>
      <translation>Basit bir yöntem her tahtayı çözer.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/guidance.py" />
      <source>Stuck on lights in another game? Solve finds the answer.</source>
      <translation>Başka bir oyunun lambalarında mı takıldınız? Çöz, yanıtı bulur.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/model.py" />
      <source>There is no solution from here. Undo some presses, or restart.</source>
      <translation>Buradan çözüm yok. Birkaç hamleyi geri alın ya da baştan alın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/model.py" />
      <source>No solution from here was found in time. Undo some presses, or restart.</source>
      <translation>Buradan zamanında çözüm bulunamadı. Birkaç hamleyi geri alın ya da baştan alın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>Each press flips its light’s mark. So does a right click.</source>
      <translation>Her hamle lambaya işaret koyar ya da siler. Sağ tık da öyle.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>Press the marked lights, in any order.</source>
      <translation>İşaretli lambalara istediğiniz sırayla basın.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/play/notes.py" />
      <source>%n marks solve it. Try each quiet pattern to find {minimum}.</source>
      <translation>
        <numerusform>%n işaretle çözülüyor. {minimum} işarete inmek için sessiz desenleri deneyin.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/crash.py" />
      <source>Something went wrong. The details are in:</source>
      <translation>Bir sorun oluştu. Ayrıntılar şurada:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/crash.py" />
      <source>Something went wrong, and no log could be written.</source>
      <translation>Bir sorun oluştu ve günlük dosyası yazılamadı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/startup/self_test.py" />
      <source>Hint</source>
      <translation>İpucu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Card of last rows</source>
      <translation>Son satır kartı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Top row</source>
      <translation>Üst satır</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Last row</source>
      <translation>Son satır</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/cases.py" />
      <source>Your case.</source>
      <translation>Sizinki bu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch moves it back by {steps}</source>
      <translation>seçili anahtar {steps} adım geri götürür</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>marked</source>
      <translation>işaretli</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>in the pattern</source>
      <translation>desende</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch</source>
      <translation>seçili anahtar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>not wired yet</source>
      <translation>henüz bağlanmadı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>recorded</source>
      <translation>kaydedildi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>assumed, not recorded</source>
      <translation>varsayıldı, kaydedilmedi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>may have been copied wrongly</source>
      <translation>yanlış aktarılmış olabilir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>at a stop</source>
      <translation>sınırda</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>hint: press this one</source>
      <translation>ipucu: buna basın</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>cannot be pressed</source>
      <translation>basılamaz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>pin to the right</source>
      <translation>pim sağa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>pin to the left</source>
      <translation>pim sola</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>press forward</source>
      <translation>ileri basın</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>press back</source>
      <translation>geri basın</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring</source>
      <translation>halka</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, press twice</source>
      <translation>halka, iki kez basın</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, press %n times</source>
      <translation>
        <numerusform>halka, %n kez basın</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>ring, pressed %n times</source>
      <translation>
        <numerusform>halka, %n kez basıldı</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond</source>
      <translation>karo</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond, counts twice</source>
      <translation>karo, iki kez sayılır</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>diamond, counts %n times</source>
      <translation>
        <numerusform>karo, %n kez sayılır</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>changed by the chosen switch</source>
      <translation>seçili anahtarla değişir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/marks.py" />
      <source>the chosen switch moves it on by {steps}</source>
      <translation>seçili anahtar {steps} adım ilerletir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>missing, press to put it back</source>
      <translation>eksik, geri koymak için basın</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>{cell} by {steps}</source>
      <translation>{cell} ({steps} adım)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/placement.py" />
      <source>changes {cells}</source>
      <translation>şunları değiştirir: {cells}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Top face</source>
      <translation>Üst yüz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Front face</source>
      <translation>Ön yüz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Right face</source>
      <translation>Sağ yüz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Back face</source>
      <translation>Arka yüz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Left face</source>
      <translation>Sol yüz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/sprites.py" />
      <source>Bottom face</source>
      <translation>Alt yüz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal: all the same</source>
      <translation>Hedef: hepsi aynı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal, row by row: {rows}</source>
      <translation>Satır satır hedef: {rows}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/thumbnails.py" />
      <source>Goal</source>
      <translation>Hedef</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/view.py" />
      <source>Board</source>
      <translation>Tahta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/board/view.py" />
      <source>The lights are hidden.</source>
      <translation>Lambalar gizli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/board_choice.py" />
      <source>Open a board</source>
      <translation>Tahta aç</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/dialogs/board_choice.py" />
      <source>There are %n boards here. Which one?</source>
      <translation>
        <numerusform>Burada %n tahta var. Hangisi?</numerusform>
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
      <translation>Sarı yanıyor, mavi sönük demektir. Tüm lambaları olabildiğince az hamleyle söndürün. Bir hamle, lambayı ve üst, alt, sol ve sağ komşularını değiştirir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Levels and stars</source>
      <translation>Düzeyler ve yıldızlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Minimum is the fewest presses that win from the start. It is {easy} on Easy, {medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels start with more lights on. Random deals any board that can be solved.</source>
      <translation>Minimum, baştan itibaren kazanmak için gereken en az hamle sayısıdır. Kolay’da {easy}, Orta’da {medium}, Zor’da {hard}, Uzman’da {expert} olur; zor düzeyler daha çok yanan lambayla başlar. Rastgele, çözülebilen herhangi bir tahta verir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>A win earns up to three stars: one for solving, one for using no help and one for reaching the minimum. All three make a perfect game.</source>
      <translation>Bir galibiyet en çok üç yıldız kazandırır: biri çözdüğünüz, biri yardım almadığınız, biri de minimuma ulaştığınız için. Üçü birden kusursuz oyun demektir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Your best on a level is the fewest presses, and time breaks a tie. Time runs only while the board is in view, and Restart does not reset it.</source>
      <translation>Bir düzeydeki rekorunuz en az hamledir; eşitliği süre bozar. Süre yalnızca tahta görünürken işler ve Baştan al ile sıfırlanmaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Hints</source>
      <translation>İpuçları</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Hint rings one press of a shortest solution. Under its arrow are Coach and Show solution. Each is help, even after Restart or Undo. A win with help sets no time and ranks below any without. A game that “Play it out” finishes earns nothing.</source>
      <translation>İpucu, en kısa çözümün bir hamlesini halkayla gösterir. Okunun altında Rehber ve Çözümü göster vardır. Hepsi, Baştan al ya da Geri al sonrasında bile yardım sayılır. Yardımlı galibiyette süre kaydedilmez ve sonuç, yardımsız olanların gerisinde kalır. “Yerime oyna” ile biten oyun bir şey kazandırmaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Once you have won a journey puzzle, you can open it again for a try without help.</source>
      <translation>Kazandığınız bir yolculuk bulmacasını yeniden açıp yardımsız deneyebilirsiniz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Five places</source>
      <translation>Beş sekme</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Play</source>
      <translation>Oyna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Endless boards in five levels, with other games such as Lit only, where order matters. In Sprint you solve as many as you can in three minutes, and a perfect one adds {count} s.</source>
      <translation>Beş düzeyde sonsuz tahta ve sıranın önemli olduğu Yalnız yananlar gibi başka oyunlar. Sprint’te üç dakikada çözebildiğiniz kadar çözersiniz; her kusursuz tahta {count} sn ekler.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Puzzles in chapters, each with one idea. Nothing is locked.</source>
      <translation>Her biri bir fikri işleyen bölümlerde bulmacalar. Hiçbiri kilitli değil.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Daily</source>
      <translation>Günlük</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>One board a day, the same for everyone. You can play any past day, but only a game begun on its own day counts for the streak.</source>
      <translation>Her gün, herkese aynı tahta. Geçmiş günleri de oynayabilirsiniz, ancak yalnızca kendi gününde başlanan oyun seriye sayılır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Learn</source>
      <translation>Öğren</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Short lessons, from the first press to the minimum.</source>
      <translation>İlk hamleden minimuma kısa dersler.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Solve</source>
      <translation>Çöz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Choose a known game, paste a screenshot or set up any puzzle, and follow the answer. My puzzles keeps each one.</source>
      <translation>Bilinen bir oyun seçin, ekran görüntüsü yapıştırın ya da istediğiniz bulmacayı kurun ve yanıtı izleyin. Hepsi Bulmacalarım’da saklanır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>A light only counts how often it was flipped: an odd number of times changes it, and an even number does not. So you can make your presses in any order.</source>
      <translation>Bir lamba için yalnızca kaç kez değiştiği önemlidir: tek sayıysa değişir, çift sayıysa aynı kalır. Bu yüzden hamleleri istediğiniz sırayla yapabilirsiniz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>For the same reason, pressing a light twice is as good as never pressing it. A solution is just a set of lights to press once each.</source>
      <translation>Aynı nedenle, bir lambaya iki kez basmak hiç basmamakla birdir. Çözüm, birer kez basılacak lambalardan ibarettir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Why only one board in four can be solved</source>
      <translation>Neden dört tahtadan yalnızca biri çözülebilir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Every press flips an even number of the ringed lights in each picture below. A dark board has none of them lit, so a board can be solved only if an even number is lit in both. Each test rules out half of all boards.</source>
      <translation>Her hamle, aşağıdaki resimlerin her birinde çift sayıda halkalı lambayı değiştirir. Sönük tahtada hiçbiri yanmaz; bu yüzden tahta ancak ikisinde de çift sayıda lamba yanıyorsa çözülebilir. Her sınama tahtaların yarısını eler.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>These are the quiet patterns: press all the rings of one, and nothing changes. The game deals only boards that pass both tests.</source>
      <translation>Bunlar sessiz desenlerdir: birinin tüm halkalarına basarsanız hiçbir şey değişmez. Oyun yalnızca iki sınamayı da geçen tahtaları verir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>This method solves every classic board. Press under each light of the top row. Do the same for rows 2, 3 and 4. Now only the last row can be lit.</source>
      <translation>Bu yöntem her klasik tahtayı çözer. Üst satırda yanan her lambanın altına basın. Aynısını 2., 3. ve 4. satırlar için yapın. Artık yalnızca son satırda lamba yanabilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Find your last row below and press its rings in the top row. Then chase the lights down once more, and the board goes dark.</source>
      <translation>Son satırınızı aşağıda bulun ve üst satırda halkalarına basın. Sonra lambaları bir kez daha aşağı kovalayın; tahta söner.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Notes</source>
      <translation>Notlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Notes is not help. While it is open, each press makes or erases a mark, and so does a right click. Chase, restart, then lay each quiet pattern over your marks. The fewest marks are a shortest solution.</source>
      <translation>Notlar yardım sayılmaz. Açıkken her hamle bir işaret koyar ya da siler; sağ tık da öyle. Kovalayın, baştan alın, sonra her sessiz deseni işaretlerinizin üzerine koyun. En az işaret, en kısa çözümdür.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Last rows, in Notes, shows the cases above beside the board.</source>
      <translation>Notlar’daki Son satırlar, yukarıdaki olasılıkları tahtanın yanında gösterir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Questions</source>
      <translation>Sorular</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>I am stuck. What now?</source>
      <translation>Takıldım. Ne yapmalıyım?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Choose Coach under Hint’s arrow. It talks you through your own board.</source>
      <translation>İpucu’nun okundan Rehber’i seçin. Kendi tahtanızda size adım adım yol gösterir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Why does chasing take more presses than the minimum?</source>
      <translation>Kovalama neden minimumdan fazla hamle tutuyor?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>It presses some lights twice, and it may find the longer of a board’s four solutions. Review shows both after a win, and the last lesson lets you practise.</source>
      <translation>Bazı lambalara iki kez basar ve tahtanın dört çözümünden uzun olanını bulabilir. Kazandıktan sonra İnceleme ikisini de gösterir; son derste de alıştırma yapabilirsiniz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>I left a game by mistake. Is it lost?</source>
      <translation>Bir oyundan yanlışlıkla çıktım. Kayıp mı oldu?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>No. Choose Undo at once, or Back to the game I left in the Game menu.</source>
      <translation>Hayır. Hemen Geri al’ı ya da Oyun menüsünden Bıraktığım oyuna dön’ü seçin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>What is stored</source>
      <translation>Neler saklanır</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Your scores, progress, preferences and half-played games are saved after every press, on this computer. Nothing is sent anywhere.</source>
      <translation>Rekorlarınız, ilerlemeniz, tercihleriniz ve yarım oyunlarınız her hamleden sonra bu bilgisayara kaydedilir. Hiçbir yere bir şey gönderilmez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Everywhere</source>
      <translation>Her yerde</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Go to the next control</source>
      <translation>Sonraki denetime geç</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Go back, or hide the help</source>
      <translation>Geri dön ya da yardımı gizle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>On a board</source>
      <translation>Tahtada</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move over the board</source>
      <translation>Tahtada gezin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Arrow keys</source>
      <translation>Ok tuşları</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Press a light</source>
      <translation>Lambaya bas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Space or Enter</source>
      <translation>Boşluk ya da Enter</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Make or erase a mark</source>
      <translation>İşaret koy ya da sil</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Press back, where presses go both ways</source>
      <translation>İki yönlü oyunlarda geri bas</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Shift+Space</source>
      <translation>Shift+Boşluk</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Review</source>
      <translation>İnceleme</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Step through the game</source>
      <translation>Oyunda adım adım ilerle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Skip a tenth of the game</source>
      <translation>Oyunun onda birini atla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between chapters</source>
      <translation>Bölümler arasında gezin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Set a light and go to the next</source>
      <translation>Lambayı ayarla ve sonrakine geç</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Rename one of My puzzles</source>
      <translation>Bulmacalarım’dan birini yeniden adlandır</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between days</source>
      <translation>Günler arasında gezin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between months</source>
      <translation>Aylar arasında gezin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Move between years</source>
      <translation>Yıllar arasında gezin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>How to play</source>
      <translation>Nasıl oynanır</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>Klavye kısayolları</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Commands</source>
      <translation>Komutlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>About Lights Out</source>
      <translation>Lights Out hakkında</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Version {version}</source>
      <translation>Sürüm {version}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Play it, learn the method, and solve any board.</source>
      <translation>Oynayın, yöntemi öğrenin, her tahtayı çözün.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/help.py" />
      <source>Free software under the MIT licence. Built with Qt {version} and PySide, which are under the LGPL.</source>
      <translation>MIT lisanslı özgür yazılım. LGPL lisanslı Qt {version} ve PySide ile geliştirildi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Preferences</source>
      <translation>Tercihler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Same as the system</source>
      <translation>Sistemle aynı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Light</source>
      <translation>Açık</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Dark</source>
      <translation>Koyu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Colours</source>
      <translation>Renkler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>High contrast</source>
      <translation>Yüksek karşıtlık</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Reduced motion</source>
      <translation>Hareketi azalt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Sound</source>
      <translation>Ses</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/dialogs/preferences.py" />
      <source>Show a running clock</source>
      <translation>Süreyi göster</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>There is nothing to undo.</source>
      <translation>Geri alınacak bir şey yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Undo</source>
      <translation>Geri al</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>There is nothing to redo.</source>
      <translation>Yinelenecek bir şey yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Redo</source>
      <translation>Yinele</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/parts/command.py" />
      <source>Copy daily result</source>
      <translation>Günlük sonucu kopyala</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Layout</source>
      <translation>Düzen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Rows</source>
      <translation>Satır</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Columns</source>
      <translation>Sütun</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Lights</source>
      <translation>Lamba</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Side</source>
      <translation>Kenar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>What a press flips</source>
      <translation>Hamle neyi değiştirir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Edges wrap</source>
      <translation>Kenarlar bitişik</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Neighbours only</source>
      <translation>Yalnız komşular</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>The pressed light does not change.</source>
      <translation>Basılan lamba değişmez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>Three states</source>
      <translation>Üç durum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/custom_form.py" />
      <source>States</source>
      <translation>Durum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Custom</source>
      <translation>Özel</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Your own size and rules.</source>
      <translation>Kendi boyutunuz ve kurallarınız.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Games</source>
      <translation>Oyunlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Other games</source>
      <translation>Diğer oyunlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>These rules make no puzzle: no press leads away from the goal.</source>
      <translation>Bu kurallardan bulmaca çıkmaz: hiçbir hamle hedeften uzaklaştırmıyor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/chooser/screen.py" />
      <source>Press a light to try the rules.</source>
      <translation>Kuralları denemek için bir lambaya basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>{month} {year}</source>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>dddd, d MMMM yyyy</source>
      <translation>d MMMM yyyy dddd</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/month.py" />
      <source>Today</source>
      <translation>Bugün</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Today, {day}</source>
      <translation>Bugün, {day}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>That day is not solved yet.</source>
      <translation>O gün henüz çözülmedi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Previous month</source>
      <translation>Önceki ay</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>Next month</source>
      <translation>Sonraki ay</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/daily/screen.py" />
      <source>{day}: {presses}</source>
      <translation>{day}: {presses}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/journey.py" />
      <source>Start: puzzle {number}</source>
      <translation>Başla: bulmaca {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/journey.py" />
      <source>Continue: puzzle {number}</source>
      <translation>Devam: bulmaca {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Lesson {number}: {title}</source>
      <translation>Ders {number}: {title}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>finished</source>
      <translation>tamamlandı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Continue</source>
      <translation>Devam</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/learn.py" />
      <source>Start the first lesson</source>
      <translation>İlk derse başla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Try again</source>
      <translation>Yine dene</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>There is nothing more to show.</source>
      <translation>Gösterilecek başka bir şey yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Next lesson</source>
      <translation>Sonraki ders</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Another board</source>
      <translation>Başka tahta</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/lesson.py" />
      <source>Step {step} of {steps}</source>
      <translation>Adım {step}/{steps}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Quiet pattern {number}</source>
      <translation>Sessiz desen {number}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Your own marks</source>
      <translation>Kendi işaretleriniz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Marks: {count}</source>
      <translation>İşaret: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/pattern_bar.py" />
      <source>Yours</source>
      <translation>Sizin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Restart</source>
      <translation>Baştan al</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Coach</source>
      <translation>Rehber</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Show solution</source>
      <translation>Çözümü göster</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>There are no notes in this game.</source>
      <translation>Bu oyunda not yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Nothing has been pressed yet.</source>
      <translation>Henüz hamle yapılmadı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Restart with the presses as marks</source>
      <translation>Hamleleri işaretleyip baştan al</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>{help} (costs a star)</source>
      <translation>{help} (bir yıldıza mal olur)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>This game is over.</source>
      <translation>Bu oyun bitti.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>There is no help in this game.</source>
      <translation>Bu oyunda yardım yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Light chasing needs a full, flat grid with two states and the plus shape.</source>
      <translation>Kovalama için iki durumlu, artı şekilli, eksiksiz ve düz bir ızgara gerekir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>A hint costs a star.</source>
      <translation>İpucu bir yıldıza mal olur.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>More help</source>
      <translation>Diğer yardımlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/controls.py" />
      <source>Last rows</source>
      <translation>Son satırlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/heading.py" />
      <source>Choose another game</source>
      <translation>Başka oyun seç</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/heading.py" />
      <source>Game: {name}</source>
      <translation>Oyun: {name}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>A press flips a light and its neighbours. Switch them all off to win.</source>
      <translation>Hamle, lambayı ve komşularını değiştirir. Kazanmak için hepsini söndürün.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Paused. Come back to this window to go on.</source>
      <translation>Duraklatıldı. Devam etmek için bu pencereye dönün.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Undo brings back the game that you left.</source>
      <translation>Geri al, bıraktığınız oyunu geri getirir.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>This board can be done in %n presses. Restart is free.</source>
      <translation>
        <numerusform>Bu tahta %n hamlede çözülebilir. Baştan almak serbest.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Start again</source>
      <translation>Baştan başla</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n lights are on.</source>
      <translation>
        <numerusform>%n lamba yanıyor.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Pressed {cell}.</source>
      <translation>Basıldı: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Let’s go on from here.</source>
      <translation>Buradan devam edelim.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Stop</source>
      <translation>Durdur</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n presses to go, in any order.</source>
      <translation>
        <numerusform>%n hamle kaldı; sıra fark etmez.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Play it out</source>
      <translation>Yerime oyna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Try {cell}, back.</source>
      <translation>Geri yönde deneyin: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Try {cell}.</source>
      <translation>Şunu deneyin: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>{count} to go, or restart and do it in {minimum}.</source>
      <translation>{count} hamle kaldı; baştan alırsanız {minimum} yeter.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free, or the coach can guide you.</source>
      <translation>Karıştı mı? Baştan almak serbest; rehber de yol gösterebilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free. The coach costs a star.</source>
      <translation>Karıştı mı? Baştan almak serbest. Rehber bir yıldıza mal olur.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>Lost the thread? Restart is free.</source>
      <translation>Karıştı mı? Baştan almak serbest.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>%n presses to go.</source>
      <translation>
        <numerusform>%n hamle kaldı.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/play/narrator.py" />
      <source>At most %n presses to go.</source>
      <translation>
        <numerusform>En çok %n hamle kaldı.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/notes_panel.py" />
      <source>Erase</source>
      <translation>Sil</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>No help</source>
      <translation>Yardımsız</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Fewest presses</source>
      <translation>En az hamle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>{star}: star earned</source>
      <translation>{star}: yıldız kazanıldı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>{star}: no star</source>
      <translation>{star}: yıldız yok</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Board {number}. Presses: {presses}. Minimum: {minimum}.</source>
      <translation>Tahta {number}. Hamle: {presses}. Minimum: {minimum}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>The puzzles of this chapter</source>
      <translation>Bu bölümün bulmacaları</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/result_panel.py" />
      <source>Boards to review</source>
      <translation>İncelenecek tahtalar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Cancel</source>
      <translation>İptal</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Looking for a shortest solution…</source>
      <translation>En kısa çözüm aranıyor…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Start</source>
      <translation>Başla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/play/screen.py" />
      <source>Try for {minimum}</source>
      <translation>{minimum} hamlede dene</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Presses to go: {list}</source>
      <translation>Kalan hamle: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Presses to go: {first} at the start, and {highest} at worst, after press {step}.</source>
      <translation>Kalan hamle: başta {first}, en kötü anda (hamle {step} sonrası) {highest}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>To go: {count}</source>
      <translation>Kalan: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Shortest</source>
      <translation>En kısa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Needed</source>
      <translation>Gerekli</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Repeats</source>
      <translation>Tekrar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>Quiet pattern</source>
      <translation>Sessiz desen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/charts.py" />
      <source>{name}: {count}</source>
      <translation>{name}: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Going through your game…</source>
      <translation>Oyununuz inceleniyor…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Waste</source>
      <translation>Fazlalık</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Your game</source>
      <translation>Oyununuz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>A shortest solution</source>
      <translation>En kısa çözüm</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Previous</source>
      <translation>Önceki</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Next</source>
      <translation>Sonraki</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>Seeing a solution costs a star if you try again.</source>
      <translation>Çözümü görmek, yine denerseniz bir yıldıza mal olur.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/screen.py" />
      <source>If you try again, it counts as “with hints”.</source>
      <translation>Yine denerseniz “ipucuyla” sayılır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Press {step}: {cell}.</source>
      <translation>Hamle {step}: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Presses that brought you closer: {good} of {all}.</source>
      <translation>Çözüme yaklaştıran hamleler: {good}/{all}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Of the others, correct chasing: {count}.</source>
      <translation>Diğerlerinden doğru kovalama: {count}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>The figures are upper limits.</source>
      <translation>Sayılar üst sınırdır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✓ Correct chasing, though not the shortest way. To go: {after}.</source>
      <translation>✓ Doğru kovalama, ama en kısa yol değil. Kalan: {after}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✓ Presses to go fell from {before} to {after}.</source>
      <translation>✓ Kalan hamle {before} iken {after} oldu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✗ Presses to go rose from {before} to {after}.</source>
      <translation>✗ Kalan hamle arttı: {before} iken {after} oldu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>✗ Presses to go stayed at {after}.</source>
      <translation>✗ Kalan hamle değişmedi: {after}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses win, in any order.</source>
      <translation>
        <numerusform>%n hamle kazandırır; sıra fark etmez.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses win, in this order.</source>
      <translation>
        <numerusform>Bu sırayla %n hamle kazandırır.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>A shorter solution may exist.</source>
      <translation>Daha kısa bir çözüm olabilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>None of your presses cancelled out.</source>
      <translation>Hiçbir hamleniz birbirini götürmedi.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>These %n cells were pressed twice.</source>
      <translation>
        <numerusform>Bu %n hücreye iki kez basıldı.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>These %n cells were pressed {states} times or more.</source>
      <translation>
        <numerusform>Bu %n hücreye en az {states} kez basıldı.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>%n presses cancelled out.</source>
      <translation>
        <numerusform>%n hamle birbirini götürdü.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Without the repeats, %n presses win.</source>
      <translation>
        <numerusform>Tekrarlar olmadan %n hamle kazandırır.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>A quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Bir sessiz desen çözümü %n hamle kısaltır.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>This quiet pattern saves %n more presses.</source>
      <translation>
        <numerusform>Bu sessiz desen %n hamle daha kısaltır.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>This quiet pattern saves %n presses.</source>
      <translation>
        <numerusform>Bu sessiz desen %n hamle kısaltır.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Together, its presses change nothing.</source>
      <translation>Hamleleri birlikte hiçbir şeyi değiştirmez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Together, its presses change all lights alike.</source>
      <translation>Hamleleri birlikte tüm lambaları aynı ölçüde değiştirir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Flip every mark inside the frames.</source>
      <translation>Çerçevelerdeki her işareti tersine çevirin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>Add them to your presses, and drop the repeats.</source>
      <translation>Bunları hamlelerinize ekleyip tekrarları atın.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>That leaves %n presses.</source>
      <translation>
        <numerusform>Geriye %n hamle kalır.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/review/slides.py" />
      <source>That is the minimum.</source>
      <translation>Minimum da bu.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Extra presses, oldest game first: {list}</source>
      <translation>Fazla hamleler, en eski oyundan başlayarak: {list}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>No wins yet</source>
      <translation>Henüz galibiyet yok</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Level</source>
      <translation>Düzey</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Won</source>
      <translation>Galibiyet</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect</source>
      <translation>Kusursuz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Game</source>
      <translation>Oyun</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Scores and statistics</source>
      <translation>Rekor ve istatistikler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Recent wins, by presses over the minimum. A star is a perfect game, and a hollow bar had help.</source>
      <translation>Minimumu aşan hamle sayısıyla son galibiyetler. Yıldız kusursuz oyunu, içi boş çubuk yardımlı oyunu gösterir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect: {count}</source>
      <translation>Kusursuz: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect run</source>
      <translation>Kusursuz seri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Perfect run: {count}</source>
      <translation>Kusursuz seri: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Longest run</source>
      <translation>En uzun seri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Longest run: {count}</source>
      <translation>En uzun seri: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>On average</source>
      <translation>Ortalama</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Extra presses, on average: {count}</source>
      <translation>Ortalama fazla hamle: {count}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Reset…</source>
      <translation>Sıfırla…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/scores.py" />
      <source>Erase the bests, times, runs and statistics of every level of every game? Nothing else is erased: other modes, lessons and half-played games stay.</source>
      <translation>Tüm oyunların tüm düzeylerindeki rekorlar, süreler, seriler ve istatistikler silinsin mi? Başka bir şey silinmez: diğer modlar, dersler ve yarım oyunlar kalır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>Mark presses</source>
      <translation>Hamleleri işaretle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>Mark presses. Seeing them costs a star if you play this board.</source>
      <translation>Hamleleri işaretle. Bunları görmek, bu tahtayı oynarsanız bir yıldıza mal olur.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/controls.py" />
      <source>The puzzle’s name</source>
      <translation>Bulmacanın adı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>The arrow keys move it, and further with Shift.</source>
      <translation>Ok tuşlarıyla taşınır; Shift ile daha uzağa gider.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Top left corner</source>
      <translation>Sol üst köşe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Top right corner</source>
      <translation>Sağ üst köşe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Bottom right corner</source>
      <translation>Sağ alt köşe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Bottom left corner</source>
      <translation>Sol alt köşe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Grid</source>
      <translation>Izgara</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Hexagons in rows</source>
      <translation>Satır dizili altıgenler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Hexagons in columns</source>
      <translation>Sütun dizili altıgenler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Done</source>
      <translation>Bitti</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>No board was found</source>
      <translation>Tahta bulunamadı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Where is the board?</source>
      <translation>Tahta nerede?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/corners_page.py" />
      <source>Drag a box or its corners round the board, and set its rows and columns.</source>
      <translation>Bir kutuyu ya da köşelerini tahtanın çevresine sürükleyin, satır ve sütun sayısını ayarlayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Stay on top</source>
      <translation>Üstte tut</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>New puzzle</source>
      <translation>Yeni bulmaca</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>My puzzles</source>
      <translation>Bulmacalarım</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>More</source>
      <translation>Diğer</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set up</source>
      <translation>Kur</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set lights</source>
      <translation>Lambalar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Wire</source>
      <translation>Bağla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Follow</source>
      <translation>İzle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Steps</source>
      <translation>Adımlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Play this</source>
      <translation>Bunu oyna</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Type a digit from {first} to {last}.</source>
      <translation>{first} ile {last} arasında bir rakam yazın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Set pins</source>
      <translation>Pimler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>OK</source>
      <translation>Tamam</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Some things had to be assumed to read this board.</source>
      <translation>Bu tahta okunurken bazı varsayımlar yapıldı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/editor_page.py" />
      <source>Read the notes</source>
      <translation>Ayrıntılar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>Switches</source>
      <translation>Anahtarlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>What to check</source>
      <translation>Bakılacaklar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{cell}: %n lamps</source>
      <translation>
        <numerusform>{cell}: %n lamba</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{wiring} (assumed)</source>
      <translation>{wiring} (varsayım)</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>{cell}: does nothing</source>
      <translation>{cell}: etkisiz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>There was no time to try every change.</source>
      <translation>Her değişikliği denemeye zaman yetmedi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>No single change would solve it. Check the lights and what a press changes.</source>
      <translation>Tek bir değişiklikle çözülmüyor. Lambaları ve hamlenin neyi değiştirdiğini kontrol edin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>Try: {change}</source>
      <translation>Deneyin: {change}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/entry_list.py" />
      <source>One of %n lamps may have been copied wrongly</source>
      <translation>
        <numerusform>%n lambadan biri yanlış aktarılmış olabilir</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the lights as they must be when the puzzle is solved.</source>
      <translation>Lambaları, bulmaca çözülünce olacakları gibi ayarlayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Draw the goal</source>
      <translation>Hedefi çizin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click a cell to take it out. Click its outline to put it back.</source>
      <translation>Çıkarmak için hücreye, geri koymak için çerçevesine tıklayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Missing cells</source>
      <translation>Eksik hücreler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the lamps as they are in your game now, or paste a screenshot.</source>
      <translation>Lambaları şu an oyununuzdaki gibi ayarlayın ya da ekran görüntüsü yapıştırın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Set the board as it is in your game now, even if the press was refused.</source>
      <translation>Hamle reddedilmiş olsa da tahtayı şu an oyununuzdaki gibi ayarlayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>My game looks different</source>
      <translation>Oyunum farklı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Plan again</source>
      <translation>Yine planla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Clear</source>
      <translation>Temizle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Holes</source>
      <translation>Delikler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Take cells out, or put them back</source>
      <translation>Hücreleri çıkar ya da geri koy</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Fill</source>
      <translation>Doldur</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Invert</source>
      <translation>Çevir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or drag to set the lights as they are on your board.</source>
      <translation>Tıklayarak ya da sürükleyerek lambaları tahtanızdaki gibi ayarlayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Your game should now look like this board.</source>
      <translation>Oyununuz şimdi bu tahta gibi görünmeli.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Another like it</source>
      <translation>Bir benzeri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Follow it</source>
      <translation>İzle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Solvable in at most {count}</source>
      <translation>En çok {count} hamlede çözülür</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Solvable in {count}</source>
      <translation>{count} hamlede çözülür</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>You are playing this board. Seeing its steps costs a star.</source>
      <translation>Bu tahtayı oynuyorsunuz. Adımlarını görmek bir yıldıza mal olur.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Show the steps</source>
      <translation>Adımları göster</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep drawing, or choose Follow to tick off the presses as you make them.</source>
      <translation>Çizmeye devam edin ya da hamleleri yaptıkça işaretlemek için İzle’yi seçin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Wire it</source>
      <translation>Bağla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Not wired yet</source>
      <translation>Henüz bağlanmadı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Skip the rest</source>
      <translation>Kalanları atla</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n switches are not wired yet</source>
      <translation>
        <numerusform>%n anahtar henüz bağlanmadı</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Searching…</source>
      <translation>Aranıyor…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Where order matters, so large a puzzle has too many positions to search.</source>
      <translation>Sıra önemliyken bu kadar büyük bir bulmacada aranacak konum çok fazla.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>No answer was found.</source>
      <translation>Yanıt bulunamadı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The search was cancelled.</source>
      <translation>Arama iptal edildi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Unsolvable.</source>
      <translation>Çözümsüz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Correct it</source>
      <translation>Düzelt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Go on until every lamp is as it is in your game.</source>
      <translation>Her lamba oyununuzdaki gibi olana dek devam edin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Reset</source>
      <translation>Sıfırla</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>At most %n presses to go</source>
      <translation>
        <numerusform>En çok %n hamle kaldı</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n presses to go</source>
      <translation>
        <numerusform>%n hamle kaldı</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Step {number} of {total}</source>
      <translation>Adım {number}/{total}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep to this order.</source>
      <translation>Bu sıraya uyun.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Next: {step}. Any order will do. Click each press here.</source>
      <translation>Sıradaki: {step}. Sıra fark etmez. Her hamleyi burada tıklayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>This is a new plan.</source>
      <translation>Bu yeni bir plan.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Next step</source>
      <translation>Sonraki adım</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Previous step</source>
      <translation>Önceki adım</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Probably wired wrongly</source>
      <translation>Bağlantı yanlış olabilir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Wired wrongly</source>
      <translation>Bağlantı yanlış</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Keep my wiring</source>
      <translation>Benimki kalsın</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Another guess</source>
      <translation>Başka tahmin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>That is corrected, and the plan is new.</source>
      <translation>Düzeltildi ve plan yenilendi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Record</source>
      <translation>Kayıt</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Learn the wiring from what a press does in your game</source>
      <translation>Bağlantıları, hamlenin oyununuzdaki etkisinden öğren</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>+ Switch</source>
      <translation>+ Anahtar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Add a switch</source>
      <translation>Anahtar ekle</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Every switch is wired</source>
      <translation>Tüm anahtarlar bağlı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Choose a switch</source>
      <translation>Bir anahtar seçin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click a switch, or a lamp that can be pressed, to say what it changes.</source>
      <translation>Neyi değiştirdiğini belirtmek için bir anahtara ya da basılabilen bir lambaya tıklayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell} ({number} of {total})</source>
      <translation>{cell} ({number}/{total})</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It does nothing</source>
      <translation>Etkisi yok</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Skip</source>
      <translation>Atla</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>A switch goes. A lamp can no longer be pressed.</source>
      <translation>Anahtar silinir. Lambaya ise artık basılamaz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Remove</source>
      <translation>Kaldır</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>%n lamps were hard to read, and are flagged. Click a lamp to correct it.</source>
      <translation>
        <numerusform>%n lamba zor okundu ve işaretlendi. Düzeltmek için lambaya tıklayın.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The badges show how your picture was read. Click a lamp to correct it.</source>
      <translation>Simgeler, resminizin nasıl okunduğunu gösterir. Düzeltmek için lambaya tıklayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It is solvable if {cell} is really “{state}”.</source>
      <translation>Şu lamba aslında “{state}” ise çözülebilir: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It is solvable if “{one}” and “{other}” are swapped.</source>
      <translation>“{one}” ile “{other}” yer değiştirirse çözülebilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or type the pins</source>
      <translation>Pimleri tıklayın ya da yazın</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click or type the lamps</source>
      <translation>Lambaları tıklayın ya da yazın</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Move {cell} by one hole in your game, then set the pins as they are now. If it is stuck, skip it for now.</source>
      <translation>Oyununuzda şunu bir delik kaydırın: {cell}. Sonra pimleri yeni haline getirin. Takılıyorsa şimdilik atlayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Press {cell} in your game, then set the lamps as they are now, or paste a screenshot.</source>
      <translation>Oyununuzda şuna basın: {cell}. Sonra lambaları yeni haline getirin ya da ekran görüntüsü yapıştırın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click each lamp that it moves: once for a step forward, twice for a step back.</source>
      <translation>Etkilediği her lambaya tıklayın: ileri adım için bir, geri adım için iki kez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click each lamp that it moves, once for every step. A right click steps back.</source>
      <translation>Etkilediği her lambaya, her adım için bir kez tıklayın. Sağ tık geri götürür.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Click the lamps that it changes.</source>
      <translation>Değiştirdiği lambalara tıklayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: pin left</source>
      <translation>{cell}: pim sola</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: pin right</source>
      <translation>{cell}: pim sağa</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: back</source>
      <translation>{cell}: geri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{cell}: forward</source>
      <translation>{cell}: ileri</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Move the plate until its pin is in hole {number}.</source>
      <translation>Plakayı, pimi {number} numaralı deliğe gelene dek kaydırın.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} acts differently on %n lamps</source>
      <translation>
        <numerusform>{switch}, %n lambayı farklı etkiliyor</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} does not change {lamp}</source>
      <translation>{switch} şunu değiştirmiyor: {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} also changes {lamp}</source>
      <translation>{switch} şunu da değiştiriyor: {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} moves {lamp} back by {count}</source>
      <translation>{switch} şunu {count} adım geri götürüyor: {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>{switch} moves {lamp} forward by {count}</source>
      <translation>{switch} şunu {count} adım ilerletiyor: {lamp}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It looks as if {cell} was pressed once too often or too seldom.</source>
      <translation>Şuna bir kez fazla ya da eksik basılmış gibi: {cell}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The wiring is unchanged, and the plan starts from the lamps as they are now.</source>
      <translation>Bağlantılar aynı kaldı; plan lambaların şimdiki halinden başlıyor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>It could be solved if lamps that are off could be pressed.</source>
      <translation>Sönük lambalara basılabilseydi çözülebilirdi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>Every way to the goal needs a press that the rules refuse.</source>
      <translation>Hedefe giden her yol, kuralların izin vermediği bir hamle gerektiriyor.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>No press can bring the lamp with the diamond to its goal.</source>
      <translation>Hiçbir hamle karolu lambayı hedefine getiremez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The states on the diamonds add up to {now}, but the goal needs {goal}. Presses change that sum only in steps of {step}.</source>
      <translation>Karolardaki durumların toplamı {now}, hedef için ise {goal} gerekiyor. Hamleler bu toplamı yalnızca {step} ve katları kadar değiştirir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>An odd number of the diamonds are lit. Presses change that number only in twos, so they can never be all on or all off.</source>
      <translation>Tek sayıda karo yanıyor. Hamleler bu sayıyı ancak ikişer değiştirir; bu yüzden hepsi birden yanamaz ya da sönemez.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>An odd number of the diamonds are lit. Every press flips an even number of them, so at least one stays on.</source>
      <translation>Tek sayıda karo yanıyor. Her hamle çift sayıda karoyu değiştirir; bu yüzden en az biri yanık kalır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/narrator.py" />
      <source>The goal lights {goal} of the diamonds, and this board {now}. Presses change that number only in twos.</source>
      <translation>Hedefte {goal}, bu tahtada {now} karo yanıyor. Hamleler bu sayıyı ancak ikişer değiştirir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Swap lit and off</source>
      <translation>Tersine çevir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Corners…</source>
      <translation>Köşeler…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>%n colours</source>
      <translation>
        <numerusform>%n renk</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/picture_bar.py" />
      <source>Read as {state}. Click to read it as {other}.</source>
      <translation>{state} olarak okundu. {other} olarak okumak için tıklayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>That works under Follow.</source>
      <translation>Bu, İzle adımında çalışır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Rename…</source>
      <translation>Yeniden adlandır…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Change the rules</source>
      <translation>Kuralları değiştir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Save the puzzle…</source>
      <translation>Bulmacayı kaydet…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>On this desktop, choose Always on top in the menu of the window’s title bar.</source>
      <translation>Bu masaüstünde, pencerenin başlık çubuğu menüsünden Her zaman üstte’yi seçin.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Save the puzzle</source>
      <translation>Bulmacayı kaydet</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Puzzle files</source>
      <translation>Bulmaca dosyaları</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>All files</source>
      <translation>Tüm dosyalar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>Saved as “{name}”.</source>
      <translation>“{name}” olarak kaydedildi.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/screen.py" />
      <source>“{name}” could not be saved: {reason}</source>
      <translation>“{name}” kaydedilemedi: {reason}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Drawn</source>
      <translation>Çizim</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>All: {state}</source>
      <translation>Hepsi: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Size</source>
      <translation>Boyut</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Plates</source>
      <translation>Plaka</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Look</source>
      <translation>Görünüm</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>More rules</source>
      <translation>Diğer kurallar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Stand in columns</source>
      <translation>Sütun halinde diz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Arrows turn clockwise</source>
      <translation>Oklar saat yönünde</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Itself too</source>
      <translation>Kendisi de</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Presses go both ways</source>
      <translation>Hamleler iki yönlü</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Stop at the ends</source>
      <translation>Uçlarda durur</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Press lit lamps only</source>
      <translation>Yalnız yananlara basılır</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Wire steps back…</source>
      <translation>Geri adımları bağla…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Lamps</source>
      <translation>Lamba</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>A press changes: {what}</source>
      <translation>Hamlenin etkisi: {what}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Change the colour: {state}</source>
      <translation>Rengi değiştir: {state}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Switches and lamps</source>
      <translation>Anahtarlar ve lambalar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Hex</source>
      <translation>Petek</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>My own wiring</source>
      <translation>Kendi bağlantılarım</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Lit and off</source>
      <translation>Yanan ve sönük</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Numbers</source>
      <translation>Sayılar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Arrows</source>
      <translation>Oklar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>Pins</source>
      <translation>Pimler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its neighbours</source>
      <translation>komşuları</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its diagonal neighbours</source>
      <translation>çapraz komşuları</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>all eight around it</source>
      <translation>çevresindeki sekiz lamba</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>its row and column</source>
      <translation>satırı ve sütunu</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>a knight’s move away</source>
      <translation>at hamlesi ötesi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>as in Merlin</source>
      <translation>Merlin’deki gibi</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/setup_form.py" />
      <source>what you wire to it</source>
      <translation>ona bağladıklarınız</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Which game is your puzzle from?</source>
      <translation>Bulmacanız hangi oyundan?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Search for the game’s name</source>
      <translation>Oyunun adını arayın</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Use a screenshot…</source>
      <translation>Ekran görüntüsü…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Set it up myself</source>
      <translation>Kendim kurayım</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>You can also paste or drop a screenshot, a file or a board as text.</source>
      <translation>Ekran görüntüsü, dosya ya da metin halinde tahta da yapıştırabilir veya bırakabilirsiniz.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Known games</source>
      <translation>Bilinen oyunlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>F2 renames a puzzle, and Delete deletes it.</source>
      <translation>F2 bulmacayı yeniden adlandırır, Delete siler.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>That game is not known yet. Use a screenshot, or set it up yourself.</source>
      <translation>Bu oyun henüz bilinmiyor. Ekran görüntüsü kullanın ya da kendiniz kurun.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Every puzzle that you enter is kept here.</source>
      <translation>Girdiğiniz her bulmaca burada saklanır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>None has that name.</source>
      <translation>Bu adda bulmaca yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Delete “{name}” for good?</source>
      <translation>“{name}” kalıcı olarak silinsin mi?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/screens/solve/start_page.py" />
      <source>Delete</source>
      <translation>Sil</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>That works while a game is on show.</source>
      <translation>Bu, ekranda bir oyun varken çalışır.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>No game was left half played.</source>
      <translation>Yarım bırakılmış oyun yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Back to the game I left</source>
      <translation>Bıraktığım oyuna dön</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Solve my board</source>
      <translation>Tahtamı çöz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Lessons</source>
      <translation>Dersler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Quit</source>
      <translation>Çık</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Open a board…</source>
      <translation>Tahta aç…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Paste a board</source>
      <translation>Tahta yapıştır</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>There is no board to copy here.</source>
      <translation>Burada kopyalanacak tahta yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy puzzle code</source>
      <translation>Bulmaca kodunu kopyala</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy board as text</source>
      <translation>Tahtayı metin olarak kopyala</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/commands.py" />
      <source>Copy board as emoji</source>
      <translation>Tahtayı emoji olarak kopyala</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Close</source>
      <translation>Kapat</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file was damaged. Your scores and preferences were restored from its last good copy. The damaged file was copied to:</source>
      <translation>Ayar dosyası bozulmuştu. Skorlarınız ve tercihleriniz son sağlam kopyadan geri yüklendi. Bozuk dosya şuraya kopyalandı:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file was damaged, and there is no good copy to restore it from. Scores may be missing. The damaged file was copied to:</source>
      <translation>Ayar dosyası bozulmuştu ve geri yüklenecek sağlam bir kopya yok. Skorlar eksik olabilir. Bozuk dosya şuraya kopyalandı:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Part of the settings file could not be read. The rest is kept, and the old file was copied to:</source>
      <translation>Ayar dosyasının bir kısmı okunamadı. Kalanı korundu, eski dosya şuraya kopyalandı:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>A saved game could not be read. Your scores are safe. Its file was moved to:</source>
      <translation>Kayıtlı bir oyun okunamadı. Rekorlarınız güvende. Dosyası şuraya taşındı:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>One of your puzzles could not be read. Its file was moved to:</source>
      <translation>Bulmacalarınızdan biri okunamadı. Dosyası şuraya taşındı:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The settings file is from a newer version of Lights Out. What this version does not understand is left alone, and the file was copied to:</source>
      <translation>Ayar dosyası daha yeni bir Lights Out sürümüne ait. Bu sürümün anlamadığı kısımlara dokunulmadı ve dosya şuraya kopyalandı:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Your progress cannot be saved for now. The file may be read-only or locked, or the disk may be full. You can play on, and the game will keep trying to save to:</source>
      <translation>İlerlemeniz şimdilik kaydedilemiyor. Dosya salt okunur ya da kilitli, veya disk dolu olabilir. Oynamaya devam edebilirsiniz; oyun şuraya kaydetmeyi denemeyi sürdürecek:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Your latest wins and progress</source>
      <translation>Son galibiyetleriniz ve ilerlemeniz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>The game in play</source>
      <translation>Süren oyun</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Changes to My puzzles</source>
      <translation>Bulmacalarım’daki değişiklikler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Changes to your preferences</source>
      <translation>Tercihlerinizdeki değişiklikler</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>If you quit now, you will lose what could not be saved:</source>
      <translation>Şimdi çıkarsanız kaydedilemeyenleri kaybedersiniz:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>This file or its folder is read-only:</source>
      <translation>Bu dosya ya da klasörü salt okunur:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>Another window or program has locked this file:</source>
      <translation>Başka bir pencere ya da program bu dosyayı kilitledi:</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>the disk may be full</source>
      <translation>disk dolu olabilir</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/content.py" />
      <source>This file cannot be written ({reason}):</source>
      <translation>Bu dosyaya yazılamıyor ({reason}):</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>There is nothing to paste. Copy a screenshot, a board or a puzzle code first.</source>
      <translation>Yapıştırılacak bir şey yok. Önce bir ekran görüntüsü, tahta ya da bulmaca kodu kopyalayın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>That board could not be opened.</source>
      <translation>Bu tahta açılamadı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>Reading the board…</source>
      <translation>Tahta okunuyor…</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>That board is already solved, so there is nothing to play.</source>
      <translation>Bu tahta zaten çözülmüş; oynanacak bir şey yok.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/importer.py" />
      <source>Which symbol stands for a light that is on?</source>
      <translation>Hangi simge yanan lambayı gösteriyor?</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>Language</source>
      <translation>Dil</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Oyun</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Düzen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Yardım</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/navigation.py" />
      <source>Copied to the clipboard.</source>
      <translation>Panoya kopyalandı.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/places.py" />
      <source>Bring a puzzle</source>
      <translation>Bulmaca getirin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/window.py" />
      <source>Save and quit</source>
      <translation>Kaydet ve çık</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/shell/window.py" />
      <source>Quit without saving</source>
      <translation>Kaydetmeden çık</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This board needs no card: one chase from the top always solves it.</source>
      <translation>Bu tahta için kart gerekmez: yukarıdan bir kez kovalamak yeter.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This board is too wide to list its last rows. Chase down to yours, and the coach can name the presses for the top row.</source>
      <translation>Bu tahta, son satırları listelenemeyecek kadar geniş. Son satıra dek kovalayın; rehber üst satırın hamlelerini söyleyebilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Too many last rows to list. Press the rings of every case that is part of yours.</source>
      <translation>Listelenemeyecek kadar çok son satır var. Sizinkinin parçası olan her olasılığın halkalarına basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Find your last row, and press its rings in the top row.</source>
      <translation>Son satırınızı bulun ve üst satırda halkalarına basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>If the last row is wrong in column {column}, press in the top row: {presses}.</source>
      <translation>Son satırda sütun {column} yanlışsa üst satırda şunlara basın: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Lit in the last row: {lit}. Press in the top row: {presses}.</source>
      <translation>Son satırda yananlar: {lit}. Üst satırda basılacaklar: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Chase again: row {row} needs a light in column {column}, so press under it.</source>
      <translation>Yine kovalayın: satır {row}, sütun {column} yanmalı; altına basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Row {row} needs a light in column {column}, so press under it to switch it on.</source>
      <translation>Satır {row}, sütun {column} yanmalı; yakmak için altına basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Chase again: row {row} has a light in column {column}, so press under it.</source>
      <translation>Yine kovalayın: satır {row}, sütun {column} yanıyor; altına basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Row {row} has a light in column {column}, so press under it to switch it off.</source>
      <translation>Satır {row}, sütun {column} yanıyor; söndürmek için altına basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This case needs one more press in the top row: column {column}.</source>
      <translation>Üst satırda bir hamle daha gerekiyor: sütun {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The top row needs %n more presses. Next is column {column}.</source>
      <translation>
        <numerusform>Üst satırda %n hamle daha gerekiyor. Sıradaki: sütun {column}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>A single row has nothing to chase. Press column {column}.</source>
      <translation>Tek satırda kovalanacak bir şey yok. Şuna basın: sütun {column}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>This last row needs %n presses in the top row. Start with column {column}.</source>
      <translation>
        <numerusform>Bu son satır, üst satırda %n hamle istiyor. Sütun {column} ile başlayın.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>{others} and {last}</source>
      <translation>{others} ve {last}</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>Only the last row is left. Press in the top row: {presses}.</source>
      <translation>Yalnızca son satır kaldı. Üst satırda basılacaklar: {presses}.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The last row matches the framed case, so press columns {columns} in the top row.</source>
      <translation>Son satır çerçevedekiyle aynı; üst satırda {columns} numaralı sütunlara basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/advice.py" />
      <source>The last row matches the framed case, so press column {column} in the top row.</source>
      <translation>Son satır çerçevedekiyle aynı; üst satırda {column} numaralı sütuna basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/i18n.py" />
      <source>d MMMM</source>
      <translation>d MMMM</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>5×5. A press flips a plus.</source>
      <translation>5×5. Hamle bir artıyı değiştirir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Mini</source>
      <translation>Mini</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>4×4. Opposite edges are neighbours.</source>
      <translation>4×4. Karşılıklı kenarlar komşudur.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Deluxe</source>
      <translation>Deluxe</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>6×6. Every board can be solved.</source>
      <translation>6×6. Her tahta çözülebilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Deluxe X</source>
      <translation>Deluxe X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>6×6. A press flips an X.</source>
      <translation>6×6. Hamle bir X’i değiştirir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lights go yellow, pink, then off.</source>
      <translation>Lambalar sarı, pembe olur, sonra söner.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Knight</source>
      <translation>At</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Flips a knight’s move away. Light them all.</source>
      <translation>At hamlesi ötesini değiştirir. Hepsini yakın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Merlin</source>
      <translation>Merlin</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Corners, edges and centre flip differently. Light all but the centre.</source>
      <translation>Köşe, kenar ve merkez farklı çalışır. Merkez dışında hepsini yakın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Hexagon</source>
      <translation>Altıgen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>A press flips a light and the six around it.</source>
      <translation>Hamle, lambayı ve altı komşusunu değiştirir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Cube</source>
      <translation>Küp</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Six faces, in two views. A press reaches over the edges.</source>
      <translation>İki görünümde altı yüz. Hamle kenarları aşar.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Four colours</source>
      <translation>Dört renk</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lights go yellow, pink, green, then off.</source>
      <translation>Lambalar sarı, pembe, yeşil olur, sonra söner.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Lit only</source>
      <translation>Yalnız yananlar</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>5×5. Only a lit light can be pressed.</source>
      <translation>5×5. Yalnızca yanan lambaya basılabilir.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Plus</source>
      <translation>Artı</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>X</source>
      <translation>X</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Square</source>
      <translation>Kare</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Irregular</source>
      <translation>Düzensiz</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row and column</source>
      <translation>Satır ve sütun</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row</source>
      <translation>Sıra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Ring</source>
      <translation>Çember</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All off</source>
      <translation>Hepsi sönük</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All on</source>
      <translation>Hepsi yanık</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>All the same</source>
      <translation>Hepsi aynı</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>%n states</source>
      <translation>
        <numerusform>%n durum</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>wrapped</source>
      <translation>kenarlar bitişik</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>neighbours only</source>
      <translation>yalnız komşular</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>three states</source>
      <translation>üç durum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>four states</source>
      <translation>dört durum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>five states</source>
      <translation>beş durum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>six states</source>
      <translation>altı durum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>seven states</source>
      <translation>yedi durum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>eight states</source>
      <translation>sekiz durum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>nine states</source>
      <translation>dokuz durum</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>{side}×{side} Cube</source>
      <translation>{side}×{side} küp</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Row of {count}</source>
      <translation>{count} lambalı sıra</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Ring of {count}</source>
      <translation>{count} lambalı çember</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Hexagon of {count}</source>
      <translation>{count} lambalı altıgen</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Make all the lights the same colour.</source>
      <translation>Tüm lambaları aynı renk yapın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches until the lights match the goal.</source>
      <translation>Lambalar hedefe uyana dek anahtarlara basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights until the board matches the goal.</source>
      <translation>Tahta hedefe uyana dek lambalara basın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches to put all the lights out.</source>
      <translation>Anahtarlara basarak tüm lambaları söndürün.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights to switch them all off.</source>
      <translation>Lambalara basarak hepsini söndürün.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press switches to put all the lights on.</source>
      <translation>Anahtarlara basarak tüm lambaları yakın.</translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>Press lights to switch them all on.</source>
      <translation>Lambalara basarak hepsini yakın.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>%n stars of 3</source>
      <translation>
        <numerusform>3 üzerinden %n yıldız</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../lightsout_qt/ui/text/names.py" />
      <source>To press back, right-click, touch and hold, or use Shift+Space.</source>
      <translation>Geri basmak için sağ tıklayın, basılı tutun ya da Shift+Boşluk kullanın.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>First lights</source>
      <translation>İlk ışıklar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Each press flips a plus of lights. Find the pluses, and put them all out.</source>
      <translation>Her hamle artı biçiminde lambaları değiştirir. Artıları bulup hepsini söndürün.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Every board is a handful of pluses, and now you see them.</source>
      <translation>Her tahta bir avuç artıdır; artık onları görüyorsunuz.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Spark</source>
      <translation>Kıvılcım</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Podium</source>
      <translation>Kürsü</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Two corners</source>
      <translation>İki köşe</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Gem</source>
      <translation>Mücevher</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Candlestick</source>
      <translation>Şamdan</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Three bars</source>
      <translation>Üç çubuk</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Tent</source>
      <translation>Çadır</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Rocket</source>
      <translation>Roket</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bathtub</source>
      <translation>Küvet</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Compass</source>
      <translation>Pusula</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Bell</source>
      <translation>Çan</translation>
    </message>
    <message>
      <location filename="../../resources/journey/01-first-lights.lightsout" />
      <source>Archway</source>
      <translation>Kemer</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Overlaps</source>
      <translation>Örtüşmeler</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Where two pluses overlap, they cancel. A dark light may need a press.</source>
      <translation>Örtüşen iki artı birbirini götürür. Sönük bir lambaya basmak gerekebilir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Sometimes it must get brighter before it gets dark.</source>
      <translation>Bazen kararmadan önce aydınlanması gerekir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Wreath</source>
      <translation>Çelenk</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Pyramid</source>
      <translation>Piramit</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Cat</source>
      <translation>Kedi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Target</source>
      <translation>Nişangâh</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Invader</source>
      <translation>İstilacı</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Mushroom</source>
      <translation>Mantar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Lantern</source>
      <translation>Fener</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Steamer</source>
      <translation>Vapur</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Hourglass</source>
      <translation>Kum saati</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Letter D</source>
      <translation>D harfi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Rabbit</source>
      <translation>Tavşan</translation>
    </message>
    <message>
      <location filename="../../resources/journey/02-overlaps.lightsout" />
      <source>Eight</source>
      <translation>Sekiz</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>The chase</source>
      <translation>Kovalamaca</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Press under each light to push it down, row by row. The top row decides the rest.</source>
      <translation>Her lambanın altına basıp ışığı satır satır aşağı itin. Gerisini üst satır belirler.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Get the top row right, and the rest falls like dominoes.</source>
      <translation>Üst satır doğruysa gerisi domino gibi devrilir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>North-east</source>
      <translation>Kuzeydoğu</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Diamond</source>
      <translation>Karo</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Butterfly</source>
      <translation>Kelebek</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Letter G</source>
      <translation>G harfi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Aeroplane</source>
      <translation>Uçak</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Skull</source>
      <translation>Kuru kafa</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>One</source>
      <translation>Bir</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Duck</source>
      <translation>Ördek</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>House</source>
      <translation>Ev</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Three</source>
      <translation>Üç</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Padlock</source>
      <translation>Asma kilit</translation>
    </message>
    <message>
      <location filename="../../resources/journey/03-chasing.lightsout" />
      <source>Anchor</source>
      <translation>Çapa</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>No doubles</source>
      <translation>Çift yok</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Two presses on one light cancel. Solve it, then restart and leave the doubles out.</source>
      <translation>Aynı lambada iki hamle birbirini götürür. Çözün, sonra baştan alıp çiftleri atlayın.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>The order never mattered, only which lights you pressed.</source>
      <translation>Sıra hiç önemli değildi; önemli olan hangi lambalara bastığınızdı.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter S</source>
      <translation>S harfi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Arrow</source>
      <translation>Ok</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Castle</source>
      <translation>Kale</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Cactus</source>
      <translation>Kaktüs</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Sailing boat</source>
      <translation>Yelkenli</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter H</source>
      <translation>H harfi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Ghost</source>
      <translation>Hayalet</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Lone star</source>
      <translation>Yalnız yıldız</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Crown</source>
      <translation>Taç</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Dog</source>
      <translation>Köpek</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Letter N</source>
      <translation>N harfi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/04-no-doubles.lightsout" />
      <source>Goblet</source>
      <translation>Kadeh</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>The shortest way</source>
      <translation>En kısa yol</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Each of these boards has four solutions. The third star is for a shortest one.</source>
      <translation>Bu tahtaların dörder çözümü var. Üçüncü yıldız en kısası için.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>No classic board needs more than 15. Now for other shapes.</source>
      <translation>Hiçbir klasik tahta 15’ten fazla hamle istemez. Sırada başka şekiller var.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Crescent</source>
      <translation>Hilal</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Heart</source>
      <translation>Kalp</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Fish</source>
      <translation>Balık</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Per cent</source>
      <translation>Yüzde</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Chequerboard</source>
      <translation>Dama tahtası</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Letter Y</source>
      <translation>Y harfi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Stick figure</source>
      <translation>Çöp adam</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Face</source>
      <translation>Yüz</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Oak</source>
      <translation>Meşe</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Bow tie</source>
      <translation>Papyon</translation>
    </message>
    <message>
      <location filename="../../resources/journey/05-shortest-way.lightsout" />
      <source>Every light</source>
      <translation>Tüm lambalar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Small boards</source>
      <translation>Küçük tahtalar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>With so little room, an edge cuts nearly every plus short.</source>
      <translation>Yer bu kadar darken kenarlar hemen her artıyı keser.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nine lights, nine presses. Small is not the same as easy.</source>
      <translation>Dokuz lamba, dokuz hamle. Küçük, kolay demek değil.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Nook</source>
      <translation>Kuytu</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Domino</source>
      <translation>Domino</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pinwheel</source>
      <translation>Fırıldak</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Each light needs to change just once.</source>
      <translation>Her lamba yalnızca bir kez değişmeli.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Pip</source>
      <translation>Benek</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>One light is not one press. Keep the board symmetric.</source>
      <translation>Bir lamba, bir hamle demek değil. Tahtayı simetrik tutun.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Rails</source>
      <translation>Raylar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>On 4×4, one chase from the top is always enough.</source>
      <translation>4×4’te yukarıdan bir kez kovalamak hep yeter.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/06-small-boards.lightsout" />
      <source>Dice</source>
      <translation>Zar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Islands</source>
      <translation>Adalar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>These boards have holes, and a press never reaches across one.</source>
      <translation>Bu tahtalarda delikler var ve hamleler onları aşamaz.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Every coast is one more edge. The islands sleep.</source>
      <translation>Her kıyı bir kenar daha demek. Adalar uykuda.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Lagoon</source>
      <translation>Lagün</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whale</source>
      <translation>Balina</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Old key</source>
      <translation>Eski anahtar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Start at the narrow end, where there is least to choose.</source>
      <translation>Seçeneğin en az olduğu dar uçtan başlayın.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Atoll</source>
      <translation>Atol</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Look to the inner shore.</source>
      <translation>İç kıyıya bakın.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Fir tree</source>
      <translation>Köknar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Only two presses can reach each tip.</source>
      <translation>Her uca yalnızca iki hamle ulaşır.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Valentine</source>
      <translation>Sevgili</translation>
    </message>
    <message>
      <location filename="../../resources/journey/07-islands.lightsout" />
      <source>Whatever you press on the left, press on the right too.</source>
      <translation>Solda neye basarsanız sağda da basın.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Round the world</source>
      <translation>Dünya turu</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>The edges are joined: a press on one side reaches round to the other.</source>
      <translation>Kenarlar bitişik: bir yandaki hamle dolanıp öbür yana ulaşır.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>With no edges, every light is the middle of the world.</source>
      <translation>Kenar olmayınca her lamba dünyanın merkezidir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Far corners</source>
      <translation>Uzak köşeler</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Necklace</source>
      <translation>Kolye</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>A row with its ends joined. Each press flips three beads.</source>
      <translation>Uçları birleşik bir sıra. Her hamle üç boncuğu değiştirir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Swiss flag</source>
      <translation>İsviçre bayrağı</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Echo</source>
      <translation>Yankı</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Press the light, then each one that it woke.</source>
      <translation>Lambaya, sonra da uyandırdığı her lambaya basın.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five knights</source>
      <translation>Beş at</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Five pluses cover this world exactly. Think of chess.</source>
      <translation>Beş artı bu dünyayı tam kaplar. Satrancı düşünün.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/08-round-the-world.lightsout" />
      <source>Porthole</source>
      <translation>Lomboz</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Honeycomb</source>
      <translation>Bal peteği</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Each light has six neighbours, so a press flips a whole flower.</source>
      <translation>Her lambanın altı komşusu var; bir hamle koca bir çiçeği değiştirir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>The hive is dark, and the bees are asleep.</source>
      <translation>Kovan karanlık, arılar uykuda.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Daisy</source>
      <translation>Papatya</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Sail</source>
      <translation>Yelken</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Three flowers, each cut short by an edge.</source>
      <translation>Her biri bir kenarla kesilmiş üç çiçek.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Halo</source>
      <translation>Hale</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Snowflake</source>
      <translation>Kar tanesi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Bull</source>
      <translation>Boğa</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Whatever you press, do it on all three sides.</source>
      <translation>Neye basarsanız üç yanda da basın.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Queen bee</source>
      <translation>Kraliçe arı</translation>
    </message>
    <message>
      <location filename="../../resources/journey/09-honeycomb.lightsout" />
      <source>Press the queen, then work outwards, six presses at a time.</source>
      <translation>Kraliçeye basın, sonra altışar hamleyle dışa doğru ilerleyin.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Searchlights</source>
      <translation>Projektörler</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>A press flips its whole row and its whole column.</source>
      <translation>Hamle, tüm satırını ve tüm sütununu değiştirir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>If you can move one light alone, you can clear any board.</source>
      <translation>Tek bir lambayı değiştirebiliyorsanız her tahtayı söndürebilirsiniz.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Crossroads</source>
      <translation>Kavşak</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Goalposts</source>
      <translation>Kale direkleri</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two presses in one row leave that row as it was.</source>
      <translation>Aynı satırdaki iki hamle o satırı olduğu gibi bırakır.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Tent pegs</source>
      <translation>Çadır kazıkları</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Needle</source>
      <translation>İğne</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Which presses reach this light? Try them all.</source>
      <translation>Bu lambaya hangi hamleler ulaşır? Hepsini deneyin.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Bagel</source>
      <translation>Simit</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Footprints</source>
      <translation>Ayak izleri</translation>
    </message>
    <message>
      <location filename="../../resources/journey/10-searchlights.lightsout" />
      <source>Two needles. Leave out the presses that they share.</source>
      <translation>İki iğne. Ortak hamlelerini atlayın.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A third colour</source>
      <translation>Üçüncü renk</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>A light turns yellow, then pink, then off. Some need two presses.</source>
      <translation>Lamba sarı, sonra pembe olur, sonra söner. Bazılarına iki hamle gerekir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Here it takes three presses to change nothing.</source>
      <translation>Burada hiçbir şeyi değiştirmemek üç hamle sürer.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Buttercup</source>
      <translation>Düğün çiçeği</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Traffic lights</source>
      <translation>Trafik ışıkları</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Tulip</source>
      <translation>Lale</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Poppy</source>
      <translation>Gelincik</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pink lies under one plus, and yellow under two.</source>
      <translation>Pembe bir, sarı iki artının altındadır.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Picture frame</source>
      <translation>Çerçeve</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Pennant</source>
      <translation>Flama</translation>
    </message>
    <message>
      <location filename="../../resources/journey/11-third-colour.lightsout" />
      <source>Chasing still works: press once under pink, twice under yellow.</source>
      <translation>Kovalama yine işler: pembenin altına bir, sarının altına iki kez basın.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>All alike</source>
      <translation>Hepsi bir</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Four colours, and a new goal: make every light the same. Any colour will do.</source>
      <translation>Dört renk ve yeni bir hedef: tüm lambaları aynı yapın. Her renk olur.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Choosing the colour is half the puzzle.</source>
      <translation>Rengi seçmek bulmacanın yarısıdır.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Clover</source>
      <translation>Yonca</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Tricolour</source>
      <translation>Üç renk</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Rainbow</source>
      <translation>Gökkuşağı</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bullseye</source>
      <translation>Tam on iki</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Bracelet</source>
      <translation>Bilezik</translation>
    </message>
    <message>
      <location filename="../../resources/journey/12-all-alike.lightsout" />
      <source>Watermelon</source>
      <translation>Karpuz</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Switchboard</source>
      <translation>Kumanda panosu</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Press the switches to put the lights out. Point at one to see which it reaches.</source>
      <translation>Lambaları anahtarlarla söndürün. Hangilerine ulaştığını görmek için birinin üzerine gelin.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A light with only one switch is the place to start.</source>
      <translation>Tek anahtarlı lamba, başlanacak yerdir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Fuse box</source>
      <translation>Sigorta kutusu</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Corridor</source>
      <translation>Koridor</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch reaches one light further than the one before.</source>
      <translation>Her anahtar öncekinden bir lamba öteye ulaşır.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Tartan</source>
      <translation>Ekose</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>A to D flip the rows, and E to H the columns.</source>
      <translation>A–D satırları, E–H sütunları değiştirir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Stencils</source>
      <translation>Şablonlar</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a figure. Try it, and undo: that costs nothing.</source>
      <translation>Her anahtar bir şekli değiştirir. Deneyip geri alın: bedeli yok.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Three in a row</source>
      <translation>Üç taş</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a winning line: a row, a column or a diagonal.</source>
      <translation>Her anahtar kazandıran bir çizgiyi değiştirir: satır, sütun ya da köşegen.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Courtyard</source>
      <translation>Avlu</translation>
    </message>
    <message>
      <location filename="../../resources/journey/13-switchboard.lightsout" />
      <source>Each switch flips a 2×2 block. Only one of them reaches each corner.</source>
      <translation>Her anahtar 2×2’lik bir bloğu değiştirir. Her köşeye yalnızca biri ulaşır.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Clockwork</source>
      <translation>Saat düzeneği</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>These lights are wired together. Point at one to see what it moves, and put them all out.</source>
      <translation>Bu lambalar birbirine bağlı. Neyi etkilediğini görmek için birinin üzerine gelin ve hepsini söndürün.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Follow the wires to their source, and the machine stops.</source>
      <translation>Kabloları kaynağına dek izleyin, makine durur.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Cascade</source>
      <translation>Çağlayan</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and all those to its right.</source>
      <translation>Her lamba kendini ve sağındakilerin hepsini değiştirir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Spokes</source>
      <translation>Tekerlek</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two across the ring.</source>
      <translation>Her lamba kendini ve çemberin karşısındaki ikisini değiştirir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Snail</source>
      <translation>Salyangoz</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the next two on a clockwise spiral.</source>
      <translation>Her lamba kendini ve saat yönündeki sarmalda sonraki ikisini değiştirir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Orrery</source>
      <translation>Gezegenler</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>The sun moves all. A planet moves itself and the next, clockwise.</source>
      <translation>Güneş hepsini etkiler. Gezegen ise kendini ve saat yönünde sonrakini.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Gears</source>
      <translation>Dişliler</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light turns itself by one step, and the next light by two.</source>
      <translation>Her lamba kendini bir, sonrakini iki adım döndürür.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Waterfall</source>
      <translation>Şelale</translation>
    </message>
    <message>
      <location filename="../../resources/journey/14-clockwork.lightsout" />
      <source>Each light flips itself and the two below it.</source>
      <translation>Her lamba kendini ve altındaki ikisini değiştirir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>The cube</source>
      <translation>Küp</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>One cube, seen from two corners. A press reaches over every edge, and edges of one colour are the same edge.</source>
      <translation>İki köşeden görülen tek küp. Hamle her kenarı aşar; aynı renkteki kenarlar aynı kenardır.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Six faces dark, and the road ends here. Good night.</source>
      <translation>Altı yüz de karanlık, yol burada bitiyor. İyi geceler.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Over the top</source>
      <translation>Tepenin ardı</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Horizon</source>
      <translation>Ufuk</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Gift wrap</source>
      <translation>Hediye paketi</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Sugar lump</source>
      <translation>Kesme şeker</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>On so small a cube, every light is at a corner.</source>
      <translation>Bu kadar küçük bir küpte her lamba köşededir.</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Rivets</source>
      <translation>Perçinler</translation>
    </message>
    <message>
      <location filename="../../resources/journey/15-cube.lightsout" />
      <source>Lighthouse</source>
      <translation>Deniz feneri</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Exponential Idle: arrow puzzle, easy</source>
      <translation>Exponential Idle: ok bulmacası, kolay</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-easy.toml" />
      <source>Enter the arrow or the number on each tile.</source>
      <translation>Her taştaki oku ya da sayıyı girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Exponential Idle: arrow puzzle, expert</source>
      <translation>Exponential Idle: ok bulmacası, uzman</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-expert.toml" />
      <source>Enter the number on each tile, column by column from the left, and each column from the top.</source>
      <translation>Her taştaki sayıyı soldan sütun sütun, her sütunu da yukarıdan başlayarak girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-hard.toml" />
      <source>Exponential Idle: arrow puzzle, hard</source>
      <translation>Exponential Idle: ok bulmacası, zor</translation>
    </message>
    <message>
      <location filename="../../resources/games/arrows-medium.toml" />
      <source>Exponential Idle: arrow puzzle, medium</source>
      <translation>Exponential Idle: ok bulmacası, orta</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Dungeons &amp; Dragons Online: Monastery of the Scorpion</source>
      <translation>Dungeons &amp; Dragons Online: Monastery of the Scorpion</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-monastery.toml" />
      <source>Mark the tiles that are missing, then enter which of the others are lit.</source>
      <translation>Eksik taşları işaretleyin, sonra kalanlardan hangilerinin yandığını girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud.toml" />
      <source>Enter which lights are lit, as you see them now.</source>
      <translation>Şu an hangi lambaların yandığını girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Dungeons &amp; Dragons Online: The Shroud, circle</source>
      <translation>Dungeons &amp; Dragons Online: The Shroud, çember</translation>
    </message>
    <message>
      <location filename="../../resources/games/ddo-shroud-circle.toml" />
      <source>Enter which lights are lit, going round the circle.</source>
      <translation>Çemberi dolaşarak hangi lambaların yandığını girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/deemo-candles.toml" />
      <source>Deemo II: candles</source>
      <translation>Deemo II: mumlar</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Genshin Impact: turning cubes</source>
      <translation>Genshin Impact: dönen küpler</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-cubes.toml" />
      <source>Enter which way each cube faces, and which cubes turn when you strike each one.</source>
      <translation>Her küpün hangi yöne baktığını ve her birine vurunca hangilerinin döndüğünü girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Genshin Impact: petal cubes</source>
      <translation>Genshin Impact: yapraklı küpler</translation>
    </message>
    <message>
      <location filename="../../resources/games/genshin-petals.toml" />
      <source>Enter how many petals are lit on each cube, in the order in which they stand.</source>
      <translation>Her küpte kaç yaprağın yandığını diziliş sırasıyla girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Gothic 1 Remake: lockpicking</source>
      <translation>Gothic 1 Remake: kilit açma</translation>
    </message>
    <message>
      <location filename="../../resources/games/gothic-lock.toml" />
      <source>Enter the hole that each plate's pin is in, and which pins move with each plate when its own pin goes up by one hole.</source>
      <translation>Her plakanın piminin hangi delikte olduğunu ve kendi pimi bir delik ilerleyince hangi pimlerin onunla oynadığını girin.</translation>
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
      <translation>Hypixel SkyBlock: aynı renk terminali</translation>
    </message>
    <message>
      <location filename="../../resources/games/hypixel-panes.toml" />
      <source>Enter the colour of each tile.</source>
      <translation>Her taşın rengini girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Pathfinder: Kingmaker: statues</source>
      <translation>Pathfinder: Kingmaker: heykeller</translation>
    </message>
    <message>
      <location filename="../../resources/games/kingmaker-statues.toml" />
      <source>Enter whether each of the six statues holds its sword up or down.</source>
      <translation>Altı heykelin her birinin kılıcını yukarıda mı aşağıda mı tuttuğunu girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-amascut.toml" />
      <source>Old School RuneScape: Tombs of Amascut</source>
      <translation>Old School RuneScape: Tombs of Amascut</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Old School RuneScape: light box</source>
      <translation>Old School RuneScape: ışık kutusu</translation>
    </message>
    <message>
      <location filename="../../resources/games/osrs-light-box.toml" />
      <source>Enter which lights are lit, and which of them each of the switches A to H changes.</source>
      <translation>Hangi lambaların yandığını ve A–H anahtarlarının her birinin hangilerini değiştirdiğini girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Pilot Brothers: the refrigerator</source>
      <translation>Pilot Brothers: buzdolabı</translation>
    </message>
    <message>
      <location filename="../../resources/games/pilot-brothers.toml" />
      <source>Enter whether each handle is open or closed.</source>
      <translation>Her kolun açık mı kapalı mı olduğunu girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/runescape-tiles.toml" />
      <source>RuneScape: Dungeoneering tiles</source>
      <translation>RuneScape: Dungeoneering taşları</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Shooting Stars</source>
      <translation>Shooting Stars</translation>
    </message>
    <message>
      <location filename="../../resources/games/shooting-stars.toml" />
      <source>Enter where the stars are, and leave the other places as black holes.</source>
      <translation>Yıldızların yerini girin, diğer yerleri kara delik olarak bırakın.</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Sonic Frontiers: A Grave Mystery</source>
      <translation>Sonic Frontiers: A Grave Mystery</translation>
    </message>
    <message>
      <location filename="../../resources/games/sonic-tombstones.toml" />
      <source>Enter how many turns forward each tombstone stands from its goal, from 0 to 7.</source>
      <translation>Her mezar taşının hedefinden kaç dönüş ileride olduğunu 0 ile 7 arasında girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Honkai: Star Rail: navigation compass</source>
      <translation>Honkai: Star Rail: seyir pusulası</translation>
    </message>
    <message>
      <location filename="../../resources/games/star-rail-compass.toml" />
      <source>Enter where each of the three rings points, from the inside out, and how far each control turns each ring.</source>
      <translation>İçten dışa üç halkanın nereyi gösterdiğini ve her kumandanın her halkayı ne kadar döndürdüğünü girin.</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Link's Awakening: Color Dungeon</source>
      <translation>Link's Awakening: Color Dungeon</translation>
    </message>
    <message>
      <location filename="../../resources/games/zelda-statues.toml" />
      <source>Enter the colour of each statue.</source>
      <translation>Her heykelin rengini girin.</translation>
    </message>
  </context>
</TS>
