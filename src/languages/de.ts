// German, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Memory',
  start: 'Start',
  next: 'Weiter',
  loading: 'Wird geladen …',
  retry: 'Erneut versuchen',
  undo: 'Rückgängig',
  prompt: 'Finde die Paare.',
  match: 'Super!',
  miss: 'Versuch’s noch mal',
  tries: { one: '{count} Zug', other: '{count} Züge' },
  progress: '{found} von {count}',
  player: 'Spieler {number}',
  board: '{count} Karten',
  tile: 'Karte {number}',
  down: 'verdeckt',
  found: 'gefunden',
  picture: 'Bild {number}',
  sound: 'Ton {number}',
  hooray: 'Super gemacht!',
  recap: 'Die Paare',
  cleared: { one: 'Geschafft in {count} Zug!', other: 'Geschafft in {count} Zügen!' },
  timeout: 'Die Zeit ist um!',
  par: {
    one: 'Mit perfektem Gedächtnis: etwa {count} Zug.',
    other: 'Mit perfektem Gedächtnis: etwa {count} Züge.',
  },
  slips: {
    one: 'Du hast einmal eine Karte vergessen.',
    other: 'Du hast {count}-mal eine Karte vergessen.',
  },
  noSlips: 'Du hast nichts vergessen!',
  mixedUp: 'Verwechselt mit:',
  hard: 'Noch üben',
  practise: 'Diese üben',

  // For the author
  badOption: '{name}="{value}" ist ungültig. Möglich ist zum Beispiel: {examples}.',
  badSize:
    '{name}="{value}" ist zu groß oder zu klein. Ein Spielfeld hat 2 bis {tiles} Karten in höchstens {columns} Spalten.',
  badPairs: '"pairs" muss ein Array sein.',
  badPair:
    'Paar {number} hat die falsche Form. Verwenden Sie einen Text, [text, text] oder {a, b}.',
  tooManyPairs: 'Der Kartensatz hat mehr als {max} Paare. Teilen Sie ihn auf.',
  noPairs: 'Der Kartensatz hat keine Paare. Fügen Sie Karten, Bilder oder eine Liste hinzu.',
  fewPairs: 'Der Kartensatz hat für diese Größe zu wenige Paare: {count}.',
  emptyTile: 'Karte {number} ist leer. Fügen Sie einen Text oder ein Bild hinzu.',
  crowdedPair: 'Mehr als {max} Karten haben pair="{value}". Verwenden Sie den Wert nur für {max}.',
  strayTiles:
    'Einige Karten stehen außerhalb dieses Spiels. Entfernen Sie die Leerzeilen zwischen seinen Tags.',
  stalled: '{name} antwortet seit {seconds} Sekunden nicht. Prüfe die Verbindung.',
  unexpected: 'Das Spiel hat einen Programmfehler. Bitte melde ihn: {detail}',
  packFailed: 'packs/{name}.js wurde nicht geladen. Der Ordner muss neben dem Skript liegen.',

  // Classroom
  computer: 'Computer',
  turn: '{name} ist dran',
  computersTurn: 'Der Computer ist dran',
  pairs: { one: '{count} Paar', other: '{count} Paare' },
  noPair: 'Kein Paar.',
  computerFound: 'Der Computer hat ein Paar',
  foundBy: 'gefunden von {name}',
  winner: 'Gewonnen: {name}!',
  tie: 'Gleichstand: {name}!',
  preview: 'Schau hin und merk sie dir!',
  time: 'Zeit',
  best: 'Rekord: {count}',
  previewHint: 'Mit {start} siehst du zuerst alle Karten.',
  previous: 'Zurück',
  fullscreen: 'Vollbild',
  mute: 'Effekte stummschalten',
  replay: 'Noch mal hören',
  noVoice: 'Dieses Gerät hat keine Stimme für {language}.',
  positions: 'Nummern',
  flip: 'Aufdecken',
  badPositions: 'Gib eine oder zwei Zahlen von 1 bis {max} ein.',
  noSuchTile: 'Karte {number} gibt es nicht. Gib Zahlen von 1 bis {max} ein.',
  sameTile: 'Das ist zweimal Karte {number}. Gib zwei verschiedene Zahlen ein.',
  sameSide:
    'Die Karten {number} und {other} liegen auf derselben Seite. Nimm von jeder Seite eine.',
  tileFound: 'Karte {number} wurde schon gefunden.',
  tileUp: 'Karte {number} liegt schon offen. Gib eine andere Zahl ein.',
  notNow: 'Gerade lässt sich keine Karte aufdecken.',

  // Face up
  faceUpPrompt: 'Wähle, was zusammengehört.',
  badMix: '"{name}" und "{other}" passen nicht zusammen. Entfernen Sie eines von beiden.',
  mixUps: { one: '{count} Verwechslung.', other: '{count} Verwechslungen.' },
  noMixUps: 'Nichts verwechselt!',

  // Sides
  side: 'Seite {number}',
  nowPick: 'Wähle jetzt aus: {side}',
  otherSide: 'Wähle jetzt von der anderen Seite.',

  // Triples
  triplesPrompt: 'Finde die Trios.',
  triples: { one: '{count} Trio', other: '{count} Trios' },
  noTriple: 'Passt nicht.',
  computerFoundTriple: 'Der Computer hat ein Trio',
  triplesRecap: 'Die Trios',
  badTriplePositions: 'Gib bis zu drei Zahlen von 1 bis {max} ein.',
  noTriples:
    'Mit "triples" braucht jede Zeile drei Seiten oder eine, die dreimal gezeigt wird. Dieser Kartensatz hat zwei.',
  twoSided: '„{name}“ hat nur zwei Seiten und wurde ausgelassen. Ergänzen Sie eine dritte.',

  // Calm
  hint: 'Tipp',
  hinted: 'Diese gehören zusammen.',
  calmMiss: 'Diese nicht. Es hat keine Eile.',
  calmHooray: 'Sehr schön!',
  calmEnding: 'Jetzt sind alle beisammen.',

  // Switch access
  scanStart: 'Leertaste oder Enter startet.',
  scanPick: 'Leertaste/Enter wählt. Esc pausiert.',
  scanStep: 'Leertaste/Tab: weiter. Enter wählt.',
  scanLeave: 'Verlassen',
  scanLeft: 'Spielbereich verlassen. Leertaste oder Enter führt zurück.',

  // Formulas
  badFormula: 'Die Formel {formula} wird wie eingegeben angezeigt: {detail}',
  mathOver: '{top} durch {bottom}',
  mathSquared: '{base} zum Quadrat',
  mathCubed: '{base} hoch 3',
  mathPower: '{base} hoch {power}',
  mathRoot: 'Wurzel aus {inside}',
  mathNthRoot: 'Wurzel vom Grad {number} aus {inside}',
  mathOpen: 'Klammer auf',
  mathClose: 'Klammer zu',
  mathPlus: 'plus',
  mathMinus: 'minus',
  mathTimes: 'mal',
  mathDivided: 'geteilt durch',
  mathEquals: 'ist gleich',
  mathLess: 'ist kleiner als',
  mathGreater: 'ist größer als',
  mathGives: 'reagiert zu',

  // Saved games
  restoreNoGame: 'Das Spiel wurde nicht wiederhergestellt: Es gibt kein Spielfeld dafür.',
  restoreDamaged:
    'Das Spiel wurde nicht wiederhergestellt: Es ist kein vollständiger Spielstand aus save().',
  restoreNewer:
    'Das Spiel wurde nicht wiederhergestellt: Es stammt aus einer neueren Version dieses Skripts.',
  restoreDeck:
    'Das Spiel wurde nicht wiederhergestellt: Es wurde mit einem anderen Kartensatz oder einer anderen Spielweise gespeichert.',
  restoreOptions:
    'Das Spiel wurde nicht wiederhergestellt: Größe, Seed, Zeitlimit oder Spielerzahl waren beim Speichern anders.',

  // Playing cards
  card: '{suit}-{rank}',
  '2': 'Zwei',
  '3': 'Drei',
  '4': 'Vier',
  '5': 'Fünf',
  '6': 'Sechs',
  '7': 'Sieben',
  '8': 'Acht',
  '9': 'Neun',
  '10': 'Zehn',
  J: 'Bube',
  Q: 'Dame',
  K: 'König',
  A: 'Ass',
  '♠': 'Pik',
  '♥': 'Herz',
  '♦': 'Karo',
  '♣': 'Kreuz',

  // Pictures
  '🗼': 'Turm',
  '🗽': 'Freiheitsstatue',
  '🗿': 'Steinkopf',
  '🗻': 'Berg Fuji',
  '🏰': 'Burg',
  '🕌': 'Moschee',
  '🛕': 'Tempel',
  '⛩️': 'Schreintor',
  '🏛️': 'Museum',
  '🏝️': 'Insel',
  '🌋': 'Vulkan',
  '🌵': 'Kaktus',
  '🎡': 'Riesenrad',
  '⛺': 'Zelt',
  '🐪': 'Kamel',
  '🐘': 'Elefant',
  '🦒': 'Giraffe',
  '🦘': 'Känguru',
  '🐼': 'Panda',
  '🦙': 'Lama',
  '🐧': 'Pinguin',
  '🦩': 'Flamingo',
  '🐢': 'Schildkröte',
  '🐳': 'Wal',
  '🦜': 'Papagei',
  '✈️': 'Flugzeug',
  '🚂': 'Lokomotive',
  '⛵': 'Segelboot',
  '🚠': 'Seilbahn',
  '🧳': 'Koffer',
  '🧭': 'Kompass',
  '📷': 'Kamera',
  '🍣': 'Sushi',
  '🥐': 'Croissant',
  '🌮': 'Taco',
  '🌷': 'Tulpe',

  // Deck files
  fileAddress:
    '„{url}“ ist keine Webadresse. Geben Sie die Adresse der Kartendatei auf einer Website an.',
  fileNotFound:
    'Unter {url} gibt es keine Datei (404). Prüfen Sie die Adresse, auch die Groß- und Kleinschreibung.',
  fileGone:
    'Die Datei unter {url} wurde entfernt (410). Laden Sie sie erneut hoch und verwenden Sie die neue Adresse.',
  fileHash:
    'Eine Adresse endet beim #, daher ruft {url} eine andere Datei ab. Schreiben Sie %23 statt # oder benennen Sie die Datei um.',
  fileRedirect:
    '{url} leitet auf eine andere Website weiter, vermutlich zu einer Anmeldung. Machen Sie die Datei öffentlich oder legen Sie sie auf dieselbe Website wie diese Seite.',
  fileForbidden:
    'Der Server verweigert den Zugriff auf {url} ({status}). Geben Sie die Datei so frei, dass keine Anmeldung nötig ist.',
  fileStatus:
    'Der Server meldet für {url} den Fehler {status}. Versuchen Sie es später noch einmal.',
  fileBlocked:
    '{url} liegt auf einer anderen Website, die dieser Seite das Lesen nicht erlaubt (CORS) oder nicht erreichbar ist. Legen Sie die Datei auf dieselbe Website wie diese Seite.',
  fileInsecure:
    'Eine sichere Seite kann {url} nicht laden. Verwenden Sie eine Adresse, die mit https beginnt.',
  fileNetwork:
    '{url} konnte nicht geladen werden. Prüfen Sie die Verbindung und laden Sie die Seite neu.',
  fileLocal:
    'Eine lokal geöffnete Seite (file://) kann {url} nicht laden. Legen Sie Seite und Datei auf einen Webserver oder schreiben Sie die Paare in die Seite.',
  fileTooBig: 'Die Datei ist größer als {max} MB. Teilen Sie sie in kleinere Kartensätze auf.',
  fileEmpty:
    'Die Datei enthält keine Paare. Schreiben Sie in jede Zeile ein Paar, etwa „Hund, dog“.',
  fileWebPage:
    'Die Adresse führt zu einer Webseite statt zu einem Kartensatz. Verwenden Sie einen direkten Link zur Datei, der ohne Anmeldung funktioniert.',
  fileWorkbook:
    'Diese Art von Arbeitsmappe lässt sich nicht lesen. Speichern Sie sie als .xlsx oder CSV und verwenden Sie diese Datei.',
  fileAnkiPackage:
    'Das ist ein Anki-Paket. Exportieren Sie die Notizen des Stapels in Anki als reinen Text (.txt) und verwenden Sie diese Datei.',
  fileDocument:
    'Diese Art von Dokument, etwa ein PDF, lässt sich nicht lesen. Kopieren Sie die Paare in eine .docx- oder reine Textdatei, eines pro Zeile.',
  fileMedia:
    'Das ist ein Bild, ein Ton oder ein Video und kein Kartensatz. Verwenden Sie eine CSV- oder Textdatei mit den Namen Ihrer Bilder und Töne.',
  fileUnknown:
    'Diese Art von Datei lässt sich nicht als Kartensatz lesen. Verwenden Sie eine CSV-, Text-, .xlsx-, .docx-, JSON- oder H5P-Datei.',
  fileEncoding: 'Die Zeichenkodierung der Datei ist unbekannt. Speichern Sie sie erneut als UTF-8.',
  fileBadJson:
    'Die Datei ist kein gültiges JSON ({detail}). Prüfen Sie Kommas, Anführungszeichen und Klammern.',
  fileOtherJson:
    'Dieses JSON enthält keine Liste von Paaren. Prüfen Sie, ob die Adresse den Kartensatz liefert und keine Fehlermeldung des Servers.',
  archiveTooBig:
    'Das Archiv ist gepackt oder entpackt größer als {max} MB. Verwenden Sie weniger oder kleinere Bilder und Töne.',
  archiveDamaged:
    'Die Datei ist beschädigt oder unvollständig. Speichern oder exportieren Sie sie erneut oder laden Sie sie noch einmal hoch.',
  archiveLocked:
    'Die Datei hat ein Passwort oder eine ungewöhnliche Komprimierung. Speichern oder exportieren Sie sie erneut ohne beides.',
  archiveOther:
    'Dieses ZIP-Archiv ist weder eine Arbeitsmappe noch eine Word- oder H5P-Datei. Entpacken Sie es und verwenden Sie die Kartendatei darin.',
  h5pOtherType:
    'Diese H5P-Datei enthält {type}. Verwenden Sie Memory Game, Dialog Cards oder Flashcards.',
  badFields: 'fields="{value}" passt nicht zu dieser Liste. Vorhandene Spalten: {columns}.',
  badSheet: 'sheet="{value}" gibt es in dieser Datei nicht. Vorhandene Blätter: {sheets}.',
  rowOneSide:
    'Zeile {row} hat nur eine Seite und wurde übersprungen. Ergänzen Sie die andere Seite.',
  rowNoTriple:
    'Zeile {row} hat weniger als drei Seiten und wurde übersprungen. Ergänzen Sie, was fehlt.',
  rowUnclear:
    'Zeile {row} hat zu viele Trennzeichen und wurde übersprungen. Setzen Sie jede Seite in gerade doppelte Anführungszeichen.',
  rowTitle:
    'Zeile {row} wurde als Titel gelesen und übersprungen. Wenn sie ins Spiel gehört, schreiben Sie sie wie die anderen Zeilen und setzen Sie first-row="pair".',
  rowOcclusion:
    'Zeile {row} ist eine Notiz mit Bildverdeckung, hat also keine zwei Seiten und wurde übersprungen.',
  headerGuessed:
    'Zeile {row} ({cells}) wurde als Kopfzeile gelesen. Ist sie ein Paar, setzen Sie first-row="pair". Stimmt es so, setzen Sie first-row="header".',
  headerDoubted:
    'Zeile {row} ({cells}) wurde als Paar gelesen. Ist sie eine Kopfzeile, setzen Sie first-row="header". Stimmt es so, setzen Sie first-row="pair".',
  sidesGuessed:
    'Als Seiten gelesene Spalten: {sides}, nicht aber {columns}. Wählen Sie mit fields="{example}" oder anderen Spalten, oder spielen Sie mit "triples" drei Seiten.',
  columnSkipped:
    'Wegen des Inhalts nicht als Seite gelesen: Spalte {columns}. Wählen Sie mit fields="{example}" oder anderen Spalten.',
  oneColumn:
    'Die Liste hat nur eine Spalte, daher wurde jede Zeile zu zwei gleichen Karten. Stimmt es so, setzen Sie fields="1". Um jede Zeile zu teilen oder andernfalls je zwei Zeilen nacheinander zu paaren, setzen Sie fields="1 2".',
  splitGuessed:
    'Jede Zeile wurde bei {mark} in zwei Seiten geteilt. Sollen die Zeilen ganz bleiben, setzen Sie fields="1". Stimmt es so, setzen Sie fields="1 2".',
  sheetGuessed:
    'Gelesen wurde das Blatt oder die Tabelle „{sheet}“, nicht aber {sheets}. Wählen Sie mit sheet="{sheet}" oder einem anderen Namen.',
  encodingGuessed:
    'Die Datei ist nicht in UTF-8 und wurde als {encoding} gelesen. Sehen Buchstaben falsch aus, speichern Sie sie als UTF-8 oder geben Sie dem Spiel mit "lang" die Sprache der Liste an.',
  childrenUnused:
    'Das Spiel enthält <{tag}>, aber keine Karten, Bilder, Liste oder Tabelle, und teilt daher seinen eigenen Kartensatz aus. Stimmt es so, setzen Sie deck="travel".',
  columnUnused:
    'Spalte {column} wurde ausgelassen, da eine Zeile nur eine Notiz hat. Wählen Sie die Spalten mit "fields".',
  splitAtHyphens:
    'Jede Zeile wurde am Bindestrich in zwei Seiten geteilt. Sollen die Wörter ganz bleiben, setzen Sie fields="1". Stimmt es so, setzen Sie fields="1 2".',
  cardEmpty:
    'Karte {number} hat weder Bild noch Ton und wurde übersprungen. Ergänzen Sie eines von beiden in H5P.',
  mediaAddress:
    '„{address}“ wurde ausgelassen. Geben Sie ein Bild oder einen Ton mit einer Webadresse an oder mit dem Pfad von der Kartendatei aus.',
  mediaMissing:
    '„{address}“ wurde ausgelassen: Die Datei enthält unter diesem Namen weder Bild noch Ton in einer Form, die ein Browser nutzen kann. Fügen Sie das Bild oder den Ton hinzu und speichern oder exportieren Sie die Datei erneut.',
  moreWarnings:
    'Weitere, nicht angezeigte Warnungen: {count}. Beheben Sie die obigen, um sie zu sehen.',
};

export const seven: SevenMessages = {
  heading: 'Unter und über Sieben',
  money: 'Geld',
  rounds: 'Runden',
  amount: 'Startgeld',
  bet: 'Einsatz',
  start: 'Start',
  again: 'Neues Spiel',
  cashOut: 'Aufhören',
  under: 'Unter 7',
  seven: 'Genau 7',
  over: 'Über 7',
  chance: 'Chance {odds}',
  pays: 'Gewinn {times}:1',
  welcome: 'Mit wie viel Spielgeld fängst du an?',
  prompt: 'Wähle den Einsatz und rate die Augensumme.',
  rolled: '{first} und {second} macht {sum}.',
  won: 'Du gewinnst {amount}!',
  lost: 'Du verlierst {amount}.',
  balance: 'Du hast {money}.',
  gameOver: 'Spiel vorbei',
  broke: {
    one: 'Nach {count} Runde ist dein Geld weg.',
    other: 'Nach {count} Runden ist dein Geld weg.',
  },
  cashedOut: {
    one: 'Du gehst nach {count} Runde mit {money}.',
    other: 'Du gehst nach {count} Runden mit {money}.',
  },
  overLimit: 'Du hast das Limit geknackt und gehst mit {money}!',
  lesson: 'Du hast insgesamt {staked} gesetzt. Im Schnitt verliert man dabei {loss}.',
  chart: 'Bisherige Summen',
  chartRolled: 'Gewürfelt',
  chartExpected: 'Erwartet',
  chartBar: {
    one: 'Summe {sum}: {count}-mal gewürfelt, erwartet {expected}.',
    other: 'Summe {sum}: {count}-mal gewürfelt, erwartet {expected}.',
  },
  notANumber: 'Gib einen Betrag in Ziffern ein, etwa 10.',
  notWhole: 'Gib eine ganze Zahl ohne Nachkommastellen ein.',
  ambiguous: 'Dieser Betrag ist nicht eindeutig. Gib nur Ziffern ein.',
  tooSmall: 'Der kleinste Betrag ist 1.',
  tooLarge: 'Du kannst mit höchstens {limit} anfangen.',
  notEnough: 'Du hast nur {money}. Setze höchstens so viel.',
  badGuess: 'Wähle "under", "over" oder "seven".',
  notPlaying: 'Starte zuerst ein Spiel.',
};
