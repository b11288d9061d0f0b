// Turkish, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Hafıza Oyunu',
  start: 'Başla',
  next: 'İleri',
  loading: 'Yükleniyor…',
  retry: 'Yeniden dene',
  undo: 'Geri al',
  prompt: 'Eşleri bul.',
  match: 'Harika!',
  miss: 'Tekrar dene',
  tries: '{count} hamle',
  progress: '{found}/{count}',
  player: 'Oyuncu {number}',
  board: '{count} kart',
  tile: 'Kart {number}',
  down: 'kapalı',
  found: 'bulundu',
  picture: 'Resim {number}',
  sound: 'Ses {number}',
  hooray: 'Başardın!',
  recap: 'Çiftler',
  cleared: '{count} hamlede bitti!',
  timeout: 'Süre doldu!',
  par: 'Kusursuz hafızayla yaklaşık {count} hamle sürer.',
  slips: '{count} kez bir kartı unuttun.',
  noSlips: 'Hiçbir kartı unutmadın!',
  mixedUp: 'Şununla karıştı:',
  hard: 'Alıştırma gerek',
  practise: 'Bunları çalış',

  // For the author
  badOption: '{name}="{value}" anlaşılamadı. Şunları deneyin: {examples}.',
  badSize:
    '{name}="{value}" sınırların dışında. Bir tahtada 2 ile {tiles} arasında kart ve en fazla {columns} sütun olur.',
  badPairs: '"pairs" bir dizi olmalı.',
  badPair: '{number} numaralı çiftin biçimi yanlış. Bir metin, [text, text] veya {a, b} kullanın.',
  tooManyPairs: 'Deste {max} çift sınırını aşıyor. Desteyi bölün.',
  noPairs: 'Destede hiç çift yok. Kart, resim veya liste ekleyin.',
  fewPairs: 'Destedeki çift sayısı bu boyut için çok az: {count}.',
  emptyTile: '{number} numaralı kart boş. Metin veya resim ekleyin.',
  crowdedPair:
    'pair="{value}" olan kart sayısı {max} sınırını aşıyor. Bu değeri yalnızca {max} kartta kullanın.',
  strayTiles:
    'Bazı kartlar bu oyunun dışında kaldı. Oyunun etiketleri arasındaki boş satırları silin.',
  stalled: '{name} {seconds} saniyedir yanıt vermiyor. Bağlantıyı kontrol edin.',
  unexpected: 'Oyunun kendisinde bir hata var. Lütfen şunu bildirin: {detail}',
  packFailed: 'packs/{name}.js yüklenemedi. Bu klasörü betiğin yanında tutun.',

  // Classroom
  computer: 'Bilgisayar',
  turn: 'Sıra sende, {name}',
  computersTurn: 'Bilgisayar oynuyor',
  pairs: '{count} çift',
  noPair: 'Eş değil.',
  computerFound: 'Bilgisayar bir çift buldu',
  foundBy: '{name} buldu',
  winner: '{name} kazandı!',
  tie: 'Berabere: {name}!',
  preview: 'Bak ve aklında tut!',
  time: 'Süre',
  best: 'Rekor: {count}',
  previewHint: 'Önce kartları görmek için {start} düğmesine bas.',
  previous: 'Geri',
  fullscreen: 'Tam ekran',
  mute: 'Efektleri kapat',
  replay: 'Tekrar dinle',
  noVoice: 'Bu cihazda {language} için ses yok.',
  positions: 'Kart no.',
  flip: 'Çevir',
  badPositions: '1 ile {max} arasında bir veya iki sayı yaz.',
  noSuchTile: '{number} numaralı kart yok. 1 ile {max} arasında sayılar yaz.',
  sameTile: '{number} numaralı kartı iki kez yazdın. İki farklı sayı yaz.',
  sameSide: '{number} ve {other} numaralı kartlar aynı tarafta. Her taraftan bir tane seç.',
  tileFound: '{number} numaralı kartın eşi zaten bulundu.',
  tileUp: '{number} numaralı kart zaten açık. Başka bir sayı yaz.',
  notNow: 'Şu anda hiçbir kart çevrilemez.',

  // Face up
  faceUpPrompt: 'Birbirine uyanları seç.',
  badMix: '"{name}" ve "{other}" birlikte kullanılamaz. Birini kaldırın.',
  mixUps: '{count} kez karıştırdın.',
  noMixUps: 'Hiç karıştırmadın!',

  // Sides
  side: 'Taraf {number}',
  nowPick: 'Şimdi buradan seç: {side}',
  otherSide: 'Şimdi diğer taraftan seç.',

  // Triples
  triplesPrompt: 'Üçlüleri bul.',
  triples: '{count} üçlü',
  noTriple: 'Eşleşmedi.',
  computerFoundTriple: 'Bilgisayar bir üçlü buldu',
  triplesRecap: 'Üçlüler',
  badTriplePositions: '1 ile {max} arasında en fazla üç sayı yaz.',
  noTriples:
    '"triples" ile her satırda üç yüz ya da üç kez gösterilecek tek bir yüz olmalı. Bu destede ikişer yüz var.',
  twoSided: '“{name}” yalnızca iki yüzü olduğu için alınmadı. Üçüncü bir yüz ekleyin.',

  // Calm
  hint: 'İpucu',
  hinted: 'Bunlar birbirine uyuyor.',
  calmMiss: 'Bunlar değil. Aceleye gerek yok.',
  calmHooray: 'Tebrikler!',
  calmEnding: 'Artık hepsi bir arada.',

  // Switch access
  scanStart: 'Başlamak için Boşluk veya Enter’a bas.',
  scanPick: 'Boşluk veya Enter seçer. Esc duraklatır.',
  scanStep: 'Boşluk veya Tab ilerletir, Enter seçer.',
  scanLeave: 'Çık',
  scanLeft: 'Oyun alanının dışındasın. Dönmek için Boşluk veya Enter’a bas.',

  // Formulas
  badFormula: '{formula} formülü yazıldığı gibi gösteriliyor: {detail}',
  mathOver: '{top} bölü {bottom}',
  mathSquared: '{base} kare',
  mathCubed: '{base} küp',
  mathPower: '{base} üssü {power}',
  mathRoot: 'karekök {inside}',
  mathNthRoot: '{number}. dereceden kök {inside}',
  mathOpen: 'aç parantez',
  mathClose: 'kapa parantez',
  mathPlus: 'artı',
  mathMinus: 'eksi',
  mathTimes: 'çarpı',
  mathDivided: 'bölü',
  mathEquals: 'eşittir',
  mathLess: 'küçüktür',
  mathGreater: 'büyüktür',
  mathGives: 'verir',

  // Saved games
  restoreNoGame: 'Oyun geri yüklenmedi: yerleştirileceği bir tahta yok.',
  restoreDamaged: 'Oyun geri yüklenmedi: save() ile alınmış eksiksiz bir kayıt değil.',
  restoreNewer: 'Oyun geri yüklenmedi: bu betiğin daha yeni bir sürümünden geliyor.',
  restoreDeck:
    'Oyun geri yüklenmedi: başka bir desteyle veya başka bir oynama biçimiyle kaydedilmiş.',
  restoreOptions:
    'Oyun geri yüklenmedi: başka bir boyut, tohum değeri, süre sınırı veya oyuncu sayısıyla kaydedilmiş.',

  // Playing cards
  card: '{suit} {rank}',
  '2': 'ikilisi',
  '3': 'üçlüsü',
  '4': 'dörtlüsü',
  '5': 'beşlisi',
  '6': 'altılısı',
  '7': 'yedilisi',
  '8': 'sekizlisi',
  '9': 'dokuzlusu',
  '10': 'onlusu',
  J: 'valesi',
  Q: 'kızı',
  K: 'papazı',
  A: 'ası',
  '♠': 'maça',
  '♥': 'kupa',
  '♦': 'karo',
  '♣': 'sinek',

  // Pictures
  '🗼': 'kule',
  '🗽': 'Özgürlük Heykeli',
  '🗿': 'taş heykel',
  '🗻': 'Fuji Dağı',
  '🏰': 'şato',
  '🕌': 'cami',
  '🛕': 'tapınak',
  '⛩️': 'Japon kapısı',
  '🏛️': 'müze',
  '🏝️': 'ada',
  '🌋': 'yanardağ',
  '🌵': 'kaktüs',
  '🎡': 'dönme dolap',
  '⛺': 'çadır',
  '🐪': 'deve',
  '🐘': 'fil',
  '🦒': 'zürafa',
  '🦘': 'kanguru',
  '🐼': 'panda',
  '🦙': 'lama',
  '🐧': 'penguen',
  '🦩': 'flamingo',
  '🐢': 'kaplumbağa',
  '🐳': 'balina',
  '🦜': 'papağan',
  '✈️': 'uçak',
  '🚂': 'tren',
  '⛵': 'yelkenli',
  '🚠': 'teleferik',
  '🧳': 'bavul',
  '🧭': 'pusula',
  '📷': 'fotoğraf makinesi',
  '🍣': 'suşi',
  '🥐': 'kruvasan',
  '🌮': 'tako',
  '🌷': 'lale',

  // Deck files
  fileAddress: '“{url}” bir web adresi değil. Deste dosyasının bir web sitesindeki adresini verin.',
  fileNotFound:
    '{url} adresinde dosya yok (404). Adresi, büyük ve küçük harflere de bakarak kontrol edin.',
  fileGone:
    '{url} adresindeki dosya kaldırılmış (410). Yeniden yükleyin ve yeni adresini kullanın.',
  fileHash:
    'Adres # işaretinde biter, bu yüzden {url} başka bir dosyayı istiyor. # yerine %23 yazın veya dosyanın adını değiştirin.',
  fileRedirect:
    '{url} başka bir siteye, büyük olasılıkla oturum açma sayfasına yönlendiriyor. Dosyayı herkese açın veya bu sayfayla aynı siteye koyun.',
  fileForbidden:
    'Sunucu {url} adresine erişimi reddetti ({status}). Dosyayı, oturum açmak gerekmeyecek şekilde herkese açın.',
  fileStatus: 'Sunucu {url} için {status} hatası verdi. Daha sonra tekrar deneyin.',
  fileBlocked:
    '{url} başka bir sitede; o site bu sayfanın dosyayı okumasına izin vermiyor (CORS) veya yanıt vermiyor. Dosyayı bu sayfayla aynı siteye koyun.',
  fileInsecure:
    'Güvenli bir sayfa {url} adresini yükleyemez. https ile başlayan bir adres kullanın.',
  fileNetwork: '{url} yüklenemedi. Bağlantıyı kontrol edip sayfayı yenileyin.',
  fileLocal:
    'Diskten açılan bir sayfa (file://) {url} adresini yükleyemez. Sayfayı ve dosyayı bir web sunucusuna koyun veya çiftleri sayfanın içine yazın.',
  fileTooBig: 'Dosya {max} MB sınırını aşıyor. Daha küçük destelere bölün.',
  fileEmpty: 'Dosyada hiç çift yok. Her satıra bir çift yazın, örneğin “köpek, dog”.',
  fileWebPage:
    'Adres bir desteye değil, bir web sayfasına gidiyor. Dosyanın oturum açmayı gerektirmeyen doğrudan bağlantısını kullanın.',
  fileWorkbook:
    'Bu tür bir elektronik tablo okunamaz. .xlsx veya CSV olarak kaydedin ve o dosyayı kullanın.',
  fileAnkiPackage:
    'Bu bir Anki paketi. Anki’de destenin notlarını düz metin (.txt) olarak dışa aktarın ve o dosyayı kullanın.',
  fileDocument:
    'PDF gibi bu tür belgeler okunamaz. Çiftleri, her satıra bir tane gelecek şekilde .docx veya düz metin dosyasına kopyalayın.',
  fileMedia:
    'Bu bir deste değil; resim, ses veya video. Resim ve seslerinizin adlarını içeren bir CSV veya metin dosyası kullanın.',
  fileUnknown:
    'Bu tür bir dosya deste olarak okunamaz. CSV, metin, .xlsx, .docx, JSON veya H5P dosyası kullanın.',
  fileEncoding: 'Dosyanın karakter kodlaması bilinmiyor. UTF-8 olarak yeniden kaydedin.',
  fileBadJson:
    'Dosya geçerli bir JSON değil ({detail}). Virgülleri, tırnakları ve parantezleri kontrol edin.',
  fileOtherJson:
    'Bu JSON bir çift listesi içermiyor. Adresin bir sunucu hatası değil, desteyi verdiğini kontrol edin.',
  archiveTooBig:
    'Arşiv, sıkıştırılmış veya açılmış haliyle {max} MB sınırını aşıyor. Daha az veya daha küçük resim ve ses kullanın.',
  archiveDamaged: 'Dosya bozuk veya eksik. Yeniden kaydedin, dışa aktarın veya yükleyin.',
  archiveLocked:
    'Dosya parolalı veya alışılmadık bir yöntemle sıkıştırılmış. Bunlar olmadan yeniden kaydedin veya dışa aktarın.',
  archiveOther:
    'Bu zip arşivi bir elektronik tablo, Word dosyası veya H5P dosyası değil. Arşivi açın ve içindeki deste dosyasını kullanın.',
  h5pOtherType: 'Bu H5P dosyasında {type} var. Memory Game, Dialog Cards veya Flashcards kullanın.',
  badFields: 'fields="{value}" bu listeye uymuyor. Listedeki sütunlar: {columns}.',
  badSheet: 'sheet="{value}" bu dosyada yok. Dosyadaki sayfalar: {sheets}.',
  rowOneSide: '{row}. satırda yalnızca bir yüz olduğu için satır atlandı. Diğer yüzü ekleyin.',
  rowNoTriple: '{row}. satırda üçten az yüz olduğu için satır atlandı. Eksikleri ekleyin.',
  rowUnclear:
    '{row}. satırda çok fazla ayırıcı olduğu için satır atlandı. Her yüzü çift tırnak içine alın.',
  rowTitle:
    '{row}. satır başlık sayıldı ve atlandı. Oyuna aitse diğer satırlar gibi yazın ve first-row="pair" kullanın.',
  rowOcclusion: '{row}. satır, iki yüzü olmayan bir resim kapatma notu olduğu için atlandı.',
  headerGuessed:
    '{row}. satır ({cells}) sütun başlığı sayıldı. Bir çiftse first-row="pair", böyle doğruysa first-row="header" kullanın.',
  headerDoubted:
    '{row}. satır ({cells}) çift sayıldı. Sütun başlığıysa first-row="header", böyle doğruysa first-row="pair" kullanın.',
  sidesGuessed:
    'Yüz olarak alınan sütunlar: {sides}; alınmayanlar: {columns}. fields="{example}" veya başka sütunlarla seçim yapın ya da "triples" ile üç yüzle oynayın.',
  columnSkipped:
    'İçeriği nedeniyle yüz olarak alınmayan sütunlar: {columns}. fields="{example}" veya başka sütunlarla seçim yapın.',
  oneColumn:
    'Listede tek sütun olduğu için her satır birbirinin aynısı iki kart oldu. Böyle doğruysa fields="1" kullanın. Her satırı bölmek, olmazsa satırları ikişer ikişer almak için fields="1 2" kullanın.',
  splitGuessed:
    'Her satır, {mark} işaretinden iki yüze bölündü. Satırların bölünmemesi için fields="1", böyle doğruysa fields="1 2" kullanın.',
  sheetGuessed:
    '{sheets} değil, “{sheet}” adlı sayfa veya tablo okundu. sheet="{sheet}" veya başka bir adla seçim yapın.',
  encodingGuessed:
    'Dosya UTF-8 değil ve {encoding} olarak okundu. Harfler yanlış görünüyorsa UTF-8 olarak kaydedin veya listenin dilini oyuna "lang" ile belirtin.',
  childrenUnused:
    'Oyunda <{tag}> var ama kart, resim, liste veya tablo yok; bu yüzden kendi destesini dağıtıyor. Böyle doğruysa deck="travel" kullanın.',
  columnUnused:
    'Bir satırda yalnızca bir not bulunduğu için {column}. sütun alınmadı. Sütunları "fields" ile seçin.',
  splitAtHyphens:
    'Her satır, kısa çizgiden iki yüze bölündü. Sözcüklerin bölünmemesi için fields="1", böyle doğruysa fields="1 2" kullanın.',
  cardEmpty:
    '{number} numaralı kartta resim veya ses olmadığı için kart atlandı. H5P’de bir tane ekleyin.',
  mediaAddress:
    '“{address}” alınmadı. Resmi veya sesi bir web adresiyle ya da deste dosyasına göre yoluyla belirtin.',
  mediaMissing:
    'Dosyada tarayıcının kullanabileceği “{address}” adlı bir resim veya ses olmadığı için atlandı. Ekleyin ve dosyayı yeniden kaydedin veya dışa aktarın.',
  moreWarnings: 'Gösterilmeyen diğer uyarılar: {count}. Görmek için yukarıdakileri düzeltin.',
};

export const seven: SevenMessages = {
  heading: 'Yedinin Altı ve Üstü',
  money: 'Para',
  rounds: 'Tur',
  amount: 'Başlangıç',
  bet: 'Bahis',
  start: 'Başla',
  again: 'Tekrar oyna',
  cashOut: 'Parayı al',
  under: '7’nin altı',
  seven: 'Tam 7',
  over: '7’nin üstü',
  chance: 'Şans {odds}',
  pays: '1’e {times} verir',
  welcome: 'Ne kadar oyun parasıyla başlayacaksın?',
  prompt: 'Bahsini koy, zarların toplamını tahmin et.',
  rolled: '{first} artı {second} eşittir {sum}.',
  won: '{amount} kazandın!',
  lost: '{amount} kaybettin.',
  balance: 'Paran: {money}.',
  gameOver: 'Oyun bitti',
  broke: 'Paran {count} turda bitti.',
  cashedOut: '{count} turun sonunda {money} ile ayrılıyorsun.',
  overLimit: 'Sınırı aştın ve {money} ile ayrılıyorsun!',
  lesson: 'Toplam {staked} yatırdın. Bunun ortalama kaybı {loss}.',
  chart: 'Zar toplamları',
  chartRolled: 'Gelen',
  chartExpected: 'Beklenen',
  chartBar: 'Toplam {sum}: {count} kez geldi, beklenen {expected}.',
  notANumber: 'Miktarı rakamla yaz, örneğin 10.',
  notWhole: 'Küsuratsız bir tam sayı yaz.',
  ambiguous: 'Bu miktar iki türlü okunabilir. Yalnızca rakam yaz.',
  tooSmall: 'En küçük miktar 1.',
  tooLarge: 'En fazla {limit} ile başlayabilirsin.',
  notEnough: 'Yalnızca {money} paran var. En fazla bu kadar yatır.',
  badGuess: '"under", "over" veya "seven" seç.',
  notPlaying: 'Önce bir oyun başlat.',
};
