// Polish, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Memory',
  start: 'Start',
  next: 'Dalej',
  loading: 'Wczytywanie…',
  retry: 'Spróbuj ponownie',
  undo: 'Cofnij',
  prompt: 'Znajdź pary.',
  match: 'Brawo!',
  miss: 'Spróbuj jeszcze raz',
  tries: {
    one: '{count} próba',
    few: '{count} próby',
    many: '{count} prób',
    other: '{count} próby',
  },
  progress: '{found} z {count}',
  player: 'Gracz {number}',
  board: {
    one: '{count} karta',
    few: '{count} karty',
    many: '{count} kart',
    other: '{count} karty',
  },
  tile: 'Karta {number}',
  down: 'zakryta',
  found: 'para znaleziona',
  picture: 'Obrazek {number}',
  sound: 'Dźwięk {number}',
  hooray: 'Udało się!',
  recap: 'Pary',
  cleared: {
    one: 'Udało się w {count} próbie!',
    few: 'Udało się w {count} próbach!',
    many: 'Udało się w {count} próbach!',
    other: 'Udało się w {count} próby!',
  },
  timeout: 'Koniec czasu!',
  par: {
    one: 'Idealna pamięć potrzebuje około {count} próby.',
    few: 'Idealna pamięć potrzebuje około {count} prób.',
    many: 'Idealna pamięć potrzebuje około {count} prób.',
    other: 'Idealna pamięć potrzebuje około {count} próby.',
  },
  slips: {
    one: 'Raz karta wypadła ci z pamięci.',
    few: '{count} razy karta wypadła ci z pamięci.',
    many: '{count} razy karta wypadła ci z pamięci.',
    other: '{count} raza karta wypadła ci z pamięci.',
  },
  noSlips: 'Nic ci nie umknęło!',
  mixedUp: 'Pomylono z:',
  hard: 'Do przećwiczenia',
  practise: 'Poćwicz je',

  // For the author
  badOption: 'Nie rozpoznano {name}="{value}". Przykładowe wartości: {examples}.',
  badSize:
    'Wartość {name}="{value}" jest poza zakresem. Plansza ma od 2 do {tiles} kart, w najwyżej {columns} kolumnach.',
  badPairs: '"pairs" musi być tablicą.',
  badPair: 'Para {number} ma zły format. Użyj tekstu, [text, text] lub {a, b}.',
  tooManyPairs: 'Talia ma ponad {max} par. Podziel ją.',
  noPairs: 'W talii nie ma par. Dodaj karty, obrazki lub listę.',
  fewPairs: 'W talii jest za mało par na ten rozmiar: {count}.',
  emptyTile: 'Karta {number} jest pusta. Dodaj tekst lub obrazek.',
  crowdedPair: 'Więcej niż {max} karty mają pair="{value}". Zostaw tylko {max} takie karty.',
  strayTiles: 'Część kart znalazła się poza grą. Usuń puste wiersze między jej znacznikami.',
  stalled: '{name} nie odpowiada od {seconds} sekund. Sprawdź połączenie.',
  unexpected: 'To błąd samej gry. Zgłoś go: {detail}',
  packFailed: 'Nie wczytano packs/{name}.js. Ten folder musi być obok skryptu.',

  // Classroom
  computer: 'Komputer',
  turn: 'Teraz gra {name}',
  computersTurn: 'Teraz gra komputer',
  pairs: { one: '{count} para', few: '{count} pary', many: '{count} par', other: '{count} pary' },
  noPair: 'To nie para.',
  computerFound: 'Komputer znalazł parę',
  foundBy: 'parę ma {name}',
  winner: 'Zwycięstwo: {name}!',
  tie: 'Remis: {name}!',
  preview: 'Patrz i zapamiętaj!',
  time: 'Czas',
  best: 'Rekord: {count}',
  previewHint: 'Naciśnij {start}, aby najpierw zobaczyć karty.',
  previous: 'Wstecz',
  fullscreen: 'Pełny ekran',
  mute: 'Wycisz efekty',
  replay: 'Posłuchaj znów',
  noVoice: 'To urządzenie nie ma głosu dla języka: {language}.',
  positions: 'Numery kart',
  flip: 'Odkryj',
  badPositions: 'Wpisz jeden lub dwa numery od 1 do {max}.',
  noSuchTile: 'Nie ma karty {number}. Wpisz numery od 1 do {max}.',
  sameTile: 'To dwa razy karta {number}. Wpisz dwa różne numery.',
  sameSide: 'Karty {number} i {other} są po tej samej stronie. Weź po jednej z każdej strony.',
  tileFound: 'Karta {number} ma już parę.',
  tileUp: 'Karta {number} jest już odkryta. Wpisz jeden inny numer.',
  notNow: 'Teraz nie można odkryć żadnej karty.',

  // Face up
  faceUpPrompt: 'Wybierz to, co do siebie pasuje.',
  badMix: 'Nie można łączyć "{name}" i "{other}". Usuń jedno z nich.',
  mixUps: {
    one: '{count} pomyłka.',
    few: '{count} pomyłki.',
    many: '{count} pomyłek.',
    other: '{count} pomyłki.',
  },
  noMixUps: 'Bez pomyłek!',

  // Sides
  side: 'Strona {number}',
  nowPick: 'Teraz wybierz stąd: {side}',
  otherSide: 'Teraz wybierz z drugiej strony.',

  // Triples
  triplesPrompt: 'Znajdź trójki.',
  triples: {
    one: '{count} trójka',
    few: '{count} trójki',
    many: '{count} trójek',
    other: '{count} trójki',
  },
  noTriple: 'Nie pasują.',
  computerFoundTriple: 'Komputer znalazł trójkę',
  triplesRecap: 'Trójki',
  badTriplePositions: 'Wpisz najwyżej trzy numery od 1 do {max}.',
  noTriples:
    'Przy "triples" każdy wiersz musi mieć trzy strony albo jedną, pokazywaną trzy razy. Ta talia ma po dwie.',
  twoSided: 'Pominięto „{name}”, bo ma tylko dwie strony. Dodaj trzecią.',

  // Calm
  hint: 'Podpowiedź',
  hinted: 'Te karty do siebie pasują.',
  calmMiss: 'To nie te. Nie ma pośpiechu.',
  calmHooray: 'Bardzo dobrze!',
  calmEnding: 'Wszystkie karty są już razem.',

  // Switch access
  scanStart: 'Naciśnij spację lub Enter, aby zacząć.',
  scanPick: 'Spacja lub Enter wybiera. Esc: pauza.',
  scanStep: 'Spacja lub Tab: dalej. Enter wybiera.',
  scanLeave: 'Wyjdź',
  scanLeft: 'Jesteś poza obszarem gry. Naciśnij spację lub Enter, aby wrócić.',

  // Formulas
  badFormula: 'Wzór {formula} jest pokazany tak, jak go wpisano: {detail}',
  mathOver: '{top} przez {bottom}',
  mathSquared: '{base} do kwadratu',
  mathCubed: '{base} do sześcianu',
  mathPower: '{base} do potęgi {power}',
  mathRoot: 'pierwiastek z {inside}',
  mathNthRoot: 'pierwiastek stopnia {number} z {inside}',
  mathOpen: 'otwórz nawias',
  mathClose: 'zamknij nawias',
  mathPlus: 'plus',
  mathMinus: 'minus',
  mathTimes: 'razy',
  mathDivided: 'podzielić przez',
  mathEquals: 'równa się',
  mathLess: 'jest mniejsze niż',
  mathGreater: 'jest większe niż',
  mathGives: 'daje',

  // Saved games
  restoreNoGame: 'Nie przywrócono gry: nie ma planszy, na której można ją ułożyć.',
  restoreDamaged: 'Nie przywrócono gry: to nie jest pełny zapis z save().',
  restoreNewer: 'Nie przywrócono gry: pochodzi z nowszej wersji tego skryptu.',
  restoreDeck: 'Nie przywrócono gry: zapisano ją z inną talią lub w innym trybie gry.',
  restoreOptions:
    'Nie przywrócono gry: zapisano ją z innym rozmiarem, ziarnem losowania, limitem czasu lub inną liczbą graczy.',

  // Playing cards
  card: '{rank} {suit}',
  '2': 'dwójka',
  '3': 'trójka',
  '4': 'czwórka',
  '5': 'piątka',
  '6': 'szóstka',
  '7': 'siódemka',
  '8': 'ósemka',
  '9': 'dziewiątka',
  '10': 'dziesiątka',
  J: 'walet',
  Q: 'dama',
  K: 'król',
  A: 'as',
  '♠': 'pik',
  '♥': 'kier',
  '♦': 'karo',
  '♣': 'trefl',

  // Pictures
  '🗼': 'wieża',
  '🗽': 'Statua Wolności',
  '🗿': 'kamienna głowa',
  '🗻': 'góra Fudżi',
  '🏰': 'zamek',
  '🕌': 'meczet',
  '🛕': 'świątynia',
  '⛩️': 'japońska brama',
  '🏛️': 'muzeum',
  '🏝️': 'wyspa',
  '🌋': 'wulkan',
  '🌵': 'kaktus',
  '🎡': 'diabelski młyn',
  '⛺': 'namiot',
  '🐪': 'wielbłąd',
  '🐘': 'słoń',
  '🦒': 'żyrafa',
  '🦘': 'kangur',
  '🐼': 'panda',
  '🦙': 'lama',
  '🐧': 'pingwin',
  '🦩': 'flaming',
  '🐢': 'żółw',
  '🐳': 'wieloryb',
  '🦜': 'papuga',
  '✈️': 'samolot',
  '🚂': 'pociąg',
  '⛵': 'żaglówka',
  '🚠': 'kolejka linowa',
  '🧳': 'walizka',
  '🧭': 'kompas',
  '📷': 'aparat fotograficzny',
  '🍣': 'sushi',
  '🥐': 'rogalik',
  '🌮': 'taco',
  '🌷': 'tulipan',

  // Deck files
  fileAddress:
    '„{url}” nie jest adresem internetowym. Podaj adres pliku z talią w witrynie internetowej.',
  fileNotFound: 'Pod adresem {url} nie ma pliku (404). Sprawdź adres, także wielkość liter.',
  fileGone:
    'Plik pod adresem {url} został usunięty (410). Prześlij go ponownie i użyj nowego adresu.',
  fileHash:
    'Adres kończy się na znaku #, więc {url} wskazuje inny plik. Wpisz %23 zamiast # lub zmień nazwę pliku.',
  fileRedirect:
    '{url} przekierowuje do innej witryny, zapewne do logowania. Udostępnij plik publicznie lub umieść go w tej samej witrynie co stronę.',
  fileForbidden:
    'Serwer odmówił dostępu do {url} ({status}). Udostępnij plik publicznie, aby nie wymagał logowania.',
  fileStatus: 'Serwer zwrócił dla {url} błąd {status}. Spróbuj później.',
  fileBlocked:
    'Plik {url} jest w innej witrynie, która nie pozwala tej stronie go odczytać (CORS) lub nie odpowiada. Umieść plik w tej samej witrynie co stronę.',
  fileInsecure: 'Bezpieczna strona nie może wczytać {url}. Użyj adresu zaczynającego się od https.',
  fileNetwork: 'Nie udało się wczytać {url}. Sprawdź połączenie i odśwież stronę.',
  fileLocal:
    'Strona otwarta z dysku (file://) nie może wczytać {url}. Umieść stronę i plik na serwerze WWW albo wpisz pary w kodzie strony.',
  fileTooBig: 'Plik ma ponad {max} MB. Podziel go na mniejsze talie.',
  fileEmpty: 'W pliku nie ma par. Wpisz po jednej parze w wierszu, na przykład „pies, dog”.',
  fileWebPage:
    'Adres prowadzi do strony internetowej, a nie do talii. Użyj bezpośredniego linku do pliku, który nie wymaga logowania.',
  fileWorkbook:
    'Skoroszytu tego typu nie można odczytać. Zapisz go jako .xlsx lub CSV i użyj tego pliku.',
  fileAnkiPackage:
    'To jest pakiet Anki. W Anki wyeksportuj notatki z talii jako zwykły tekst (.txt) i użyj tego pliku.',
  fileDocument:
    'Dokumentu tego typu, na przykład PDF, nie można odczytać. Skopiuj pary do pliku .docx lub tekstowego, po jednej w wierszu.',
  fileMedia:
    'To jest obrazek, dźwięk lub film, a nie talia. Użyj pliku CSV lub tekstowego z nazwami obrazków i dźwięków.',
  fileUnknown:
    'Pliku tego typu nie można odczytać jako talii. Użyj pliku CSV, tekstowego, .xlsx, .docx, JSON lub H5P.',
  fileEncoding: 'Plik ma nieznane kodowanie znaków. Zapisz go ponownie jako UTF-8.',
  fileBadJson:
    'Plik nie jest poprawnym plikiem JSON ({detail}). Sprawdź przecinki, cudzysłowy i nawiasy.',
  fileOtherJson:
    'Ten JSON nie zawiera listy par. Sprawdź, czy adres zwraca talię, a nie błąd serwera.',
  archiveTooBig:
    'Archiwum ma ponad {max} MB przed rozpakowaniem lub po nim. Zmniejsz liczbę lub rozmiar obrazków i dźwięków.',
  archiveDamaged:
    'Plik jest uszkodzony lub niepełny. Zapisz go, wyeksportuj lub prześlij ponownie.',
  archiveLocked:
    'Plik ma hasło lub nietypową kompresję. Zapisz go lub wyeksportuj ponownie bez nich.',
  archiveOther:
    'To archiwum zip nie jest skoroszytem ani plikiem Word czy H5P. Rozpakuj je i użyj zawartego w nim pliku z talią.',
  h5pOtherType: 'Ten plik H5P zawiera {type}. Użyj Memory Game, Dialog Cards lub Flashcards.',
  badFields: 'Wartość fields="{value}" nie pasuje do tej listy. Dostępne kolumny: {columns}.',
  badSheet: 'W tym pliku nie ma sheet="{value}". Dostępne arkusze: {sheets}.',
  rowOneSide: 'Pominięto wiersz {row}, bo ma tylko jedną stronę. Dodaj drugą.',
  rowNoTriple: 'Pominięto wiersz {row}, bo ma mniej niż trzy strony. Dodaj brakujące.',
  rowUnclear:
    'Pominięto wiersz {row}, bo ma za dużo separatorów. Ujmij każdą stronę w prosty podwójny cudzysłów.',
  rowTitle:
    'Wiersz {row} uznano za tytuł i pominięto. Jeśli należy do gry, zapisz go tak jak pozostałe i ustaw first-row="pair".',
  rowOcclusion:
    'Wiersz {row} to notatka z zasłanianiem obrazu, która nie ma dwóch stron, więc go pominięto.',
  headerGuessed:
    'Wiersz {row} ({cells}) uznano za nagłówek. Jeśli to para, ustaw first-row="pair". Jeśli tak ma być, ustaw first-row="header".',
  headerDoubted:
    'Wiersz {row} ({cells}) uznano za parę. Jeśli to nagłówek, ustaw first-row="header". Jeśli tak ma być, ustaw first-row="pair".',
  sidesGuessed:
    'Kolumny uznane za strony: {sides}, a nie {columns}. Wybierz, podając fields="{example}" lub inne kolumny, albo graj trzema stronami z "triples".',
  columnSkipped:
    'Kolumny nieuznane za strony ze względu na zawartość: {columns}. Wybierz, podając fields="{example}" lub inne kolumny.',
  oneColumn:
    'Lista ma jedną kolumnę, więc z każdego wiersza powstały dwie takie same karty. Jeśli tak ma być, ustaw fields="1". Aby podzielić każdy wiersz, a w przeciwnym razie brać wiersze po dwa, ustaw fields="1 2".',
  splitGuessed:
    'Każdy wiersz podzielono na dwie strony w miejscu {mark}. Aby zachować całe wiersze, ustaw fields="1". Jeśli tak ma być, ustaw fields="1 2".',
  sheetGuessed:
    'Odczytano arkusz lub tabelę „{sheet}”, a nie {sheets}. Wybierz, podając sheet="{sheet}" lub inną nazwę.',
  encodingGuessed:
    'Plik nie jest w UTF-8 i odczytano go jako {encoding}. Jeśli litery wyglądają źle, zapisz go jako UTF-8 lub podaj grze język listy w "lang".',
  childrenUnused:
    'Gra zawiera <{tag}>, ale nie ma kart, obrazków, listy ani tabeli, więc rozdaje własną talię. Jeśli tak ma być, ustaw deck="travel".',
  columnUnused:
    'Pominięto kolumnę {column}, bo wiersz mieści tylko jedną notatkę. Wybierz kolumny za pomocą "fields".',
  splitAtHyphens:
    'Każdy wiersz podzielono na dwie strony w miejscu łącznika. Aby zachować całe wyrazy, ustaw fields="1". Jeśli tak ma być, ustaw fields="1 2".',
  cardEmpty: 'Pominięto kartę {number}, bo nie ma obrazka ani dźwięku. Dodaj jedno z nich w H5P.',
  mediaAddress:
    'Pominięto „{address}”. Wskaż obrazek lub dźwięk adresem internetowym albo ścieżką względem pliku z talią.',
  mediaMissing:
    'Pominięto „{address}”, bo w pliku nie ma obrazka ani dźwięku o tej nazwie, którego przeglądarka mogłaby użyć. Dodaj go i ponownie zapisz lub wyeksportuj plik.',
  moreWarnings: 'Pozostałe, niewyświetlone ostrzeżenia: {count}. Popraw powyższe, aby je zobaczyć.',
};

export const seven: SevenMessages = {
  heading: 'Poniżej i powyżej siedmiu',
  money: 'Pieniądze',
  rounds: 'Rundy',
  amount: 'Kwota na start',
  bet: 'Stawka',
  start: 'Start',
  again: 'Zagraj znów',
  cashOut: 'Wypłać',
  under: 'Poniżej 7',
  seven: 'Równo 7',
  over: 'Powyżej 7',
  chance: 'Szansa {odds}',
  pays: 'Płaci {times} do 1',
  welcome: 'Ile pieniędzy na niby bierzesz na start?',
  prompt: 'Ustal stawkę i zgadnij sumę oczek.',
  rolled: '{first} i {second} to razem {sum}.',
  won: 'Wygrywasz {amount}!',
  lost: 'Tracisz {amount}.',
  balance: 'Masz {money}.',
  gameOver: 'Koniec gry',
  broke: {
    one: 'Pieniądze skończyły się po {count} rundzie.',
    few: 'Pieniądze skończyły się po {count} rundach.',
    many: 'Pieniądze skończyły się po {count} rundach.',
    other: 'Pieniądze skończyły się po {count} rundy.',
  },
  cashedOut: {
    one: 'Po {count} rundzie zabierasz {money}.',
    few: 'Po {count} rundach zabierasz {money}.',
    many: 'Po {count} rundach zabierasz {money}.',
    other: 'Po {count} rundy zabierasz {money}.',
  },
  overLimit: 'Limit przekroczony! Zabierasz {money}!',
  lesson: 'Suma twoich stawek to {staked}. Średnio traci się z tego {loss}.',
  chart: 'Sumy oczek',
  chartRolled: 'Wyrzucone',
  chartExpected: 'Oczekiwane',
  chartBar: {
    one: 'Suma {sum}: wypadła {count} raz, oczekiwano {expected}.',
    few: 'Suma {sum}: wypadła {count} razy, oczekiwano {expected}.',
    many: 'Suma {sum}: wypadła {count} razy, oczekiwano {expected}.',
    other: 'Suma {sum}: wypadła {count} raza, oczekiwano {expected}.',
  },
  notANumber: 'Wpisz kwotę cyframi, na przykład 10.',
  notWhole: 'Wpisz liczbę całkowitą, bez ułamków.',
  ambiguous: 'Tę kwotę można odczytać na dwa sposoby. Wpisz same cyfry.',
  tooSmall: 'Najmniejsza kwota to 1.',
  tooLarge: 'Największa kwota na start to {limit}.',
  notEnough: 'Masz tylko {money}. Postaw tyle lub mniej.',
  badGuess: 'Wybierz "under", "over" lub "seven".',
  notPlaying: 'Najpierw zacznij grę.',
};
