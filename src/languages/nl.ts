// Dutch, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Memory',
  start: 'Start',
  next: 'Verder',
  loading: 'Laden…',
  retry: 'Opnieuw proberen',
  undo: 'Herstel',
  prompt: 'Zoek de paren.',
  match: 'Goed zo!',
  miss: 'Probeer het nog eens',
  tries: { one: '{count} beurt', other: '{count} beurten' },
  progress: '{found} van {count}',
  player: 'Speler {number}',
  board: '{count} kaartjes',
  tile: 'Kaartje {number}',
  down: 'dicht',
  found: 'gevonden',
  picture: 'Plaatje {number}',
  sound: 'Geluid {number}',
  hooray: 'Het is je gelukt!',
  recap: 'De paren',
  cleared: { one: 'Klaar in {count} beurt!', other: 'Klaar in {count} beurten!' },
  timeout: 'De tijd is om!',
  par: {
    one: 'Met een perfect geheugen: zo’n {count} beurt.',
    other: 'Met een perfect geheugen: zo’n {count} beurten.',
  },
  slips: {
    one: 'Je bent één keer een kaartje vergeten.',
    other: 'Je bent {count} keer een kaartje vergeten.',
  },
  noSlips: 'Je hebt alles onthouden!',
  mixedUp: 'Verward met:',
  hard: 'Nog oefenen',
  practise: 'Oefen deze',

  // For the author
  badOption: '{name}="{value}" is ongeldig. Probeer {examples}.',
  badSize:
    '{name}="{value}" is te groot of te klein. Een bord heeft 2 tot {tiles} kaartjes, in hoogstens {columns} kolommen.',
  badPairs: '"pairs" moet een array zijn.',
  badPair: 'Paar {number} heeft de verkeerde vorm. Gebruik een tekst, [text, text] of {a, b}.',
  tooManyPairs: 'De set heeft meer dan {max} paren. Splits de set.',
  noPairs: 'De set heeft geen paren. Voeg kaartjes, plaatjes of een lijst toe.',
  fewPairs: 'De set heeft te weinig paren voor deze grootte: {count}.',
  emptyTile: 'Kaartje {number} is leeg. Voeg een tekst of plaatje toe.',
  crowdedPair:
    'Meer dan {max} kaartjes hebben pair="{value}". Gebruik die waarde voor {max} kaartjes.',
  strayTiles: 'Er staan kaartjes buiten dit spel. Verwijder de lege regels tussen de tags.',
  stalled: '{name} antwoordt al {seconds} seconden niet. Controleer de verbinding.',
  unexpected: 'Het spel bevat zelf een fout. Meld dit alsjeblieft: {detail}',
  packFailed: 'packs/{name}.js is niet geladen. Laat die map naast het script staan.',

  // Classroom
  computer: 'Computer',
  turn: 'Jouw beurt, {name}',
  computersTurn: 'De computer speelt',
  pairs: { one: '{count} paar', other: '{count} paren' },
  noPair: 'Geen paar.',
  computerFound: 'De computer heeft een paar',
  foundBy: 'gevonden door {name}',
  winner: 'Gewonnen: {name}!',
  tie: 'Gelijkspel: {name}!',
  preview: 'Kijk goed en onthoud!',
  time: 'Tijd',
  best: 'Record: {count}',
  previewHint: 'Druk op {start} om eerst alle kaarten te zien.',
  previous: 'Terug',
  fullscreen: 'Volledig scherm',
  mute: 'Effecten dempen',
  replay: 'Nog eens horen',
  noVoice: 'Dit apparaat heeft geen stem voor {language}.',
  positions: 'Nummers',
  flip: 'Omdraaien',
  badPositions: 'Typ één of twee nummers van 1 tot en met {max}.',
  noSuchTile: 'Kaartje {number} bestaat niet. Typ nummers van 1 tot en met {max}.',
  sameTile: 'Dat is twee keer kaartje {number}. Typ twee verschillende nummers.',
  sameSide: 'Kaartjes {number} en {other} liggen aan dezelfde kant. Neem er van elke kant één.',
  tileFound: 'Kaartje {number} is al gevonden.',
  tileUp: 'Kaartje {number} ligt al open. Typ één ander nummer.',
  notNow: 'Je kunt nu geen kaartje omdraaien.',

  // Face up
  faceUpPrompt: 'Kies wat bij elkaar hoort.',
  badMix: '"{name}" en "{other}" gaan niet samen. Verwijder een van de twee.',
  mixUps: { one: '{count} vergissing.', other: '{count} vergissingen.' },
  noMixUps: 'Geen vergissingen!',

  // Sides
  side: 'Kant {number}',
  nowPick: 'Kies nu uit: {side}',
  otherSide: 'Kies nu aan de andere kant.',

  // Triples
  triplesPrompt: 'Zoek de trio’s.',
  triples: { one: '{count} trio', other: '{count} trio’s' },
  noTriple: 'Geen trio.',
  computerFoundTriple: 'De computer heeft een trio',
  triplesRecap: 'De trio’s',
  badTriplePositions: 'Typ hoogstens drie nummers van 1 tot en met {max}.',
  noTriples:
    'Met "triples" heeft elke regel drie kanten nodig, of één die drie keer wordt getoond. Deze set heeft er twee.',
  twoSided: '‘{name}’ heeft maar twee kanten en is weggelaten. Voeg een derde toe.',

  // Calm
  hint: 'Hint',
  hinted: 'Deze horen bij elkaar.',
  calmMiss: 'Deze niet. Er is alle tijd.',
  calmHooray: 'Goed gedaan!',
  calmEnding: 'Nu zijn ze allemaal bij elkaar.',

  // Switch access
  scanStart: 'Druk op Spatie of Enter om te starten.',
  scanPick: 'Spatie of Enter kiest. Esc pauzeert.',
  scanStep: 'Spatie of Tab: verder. Enter kiest.',
  scanLeave: 'Verlaten',
  scanLeft: 'Je bent nu buiten het spel. Met Spatie of Enter ga je terug.',

  // Formulas
  badFormula: 'De formule {formula} wordt getoond zoals die is getypt: {detail}',
  mathOver: '{top} gedeeld door {bottom}',
  mathSquared: '{base} kwadraat',
  mathCubed: '{base} tot de derde',
  mathPower: '{base} tot de macht {power}',
  mathRoot: 'wortel van {inside}',
  mathNthRoot: 'wortel met index {number} van {inside}',
  mathOpen: 'haakje openen',
  mathClose: 'haakje sluiten',
  mathPlus: 'plus',
  mathMinus: 'min',
  mathTimes: 'keer',
  mathDivided: 'gedeeld door',
  mathEquals: 'is gelijk aan',
  mathLess: 'is kleiner dan',
  mathGreater: 'is groter dan',
  mathGives: 'geeft',

  // Saved games
  restoreNoGame: 'Het spel is niet hersteld: er is geen bord om het op te leggen.',
  restoreDamaged: 'Het spel is niet hersteld: het is geen volledige spelstand van save().',
  restoreNewer: 'Het spel is niet hersteld: het komt uit een nieuwere versie van dit script.',
  restoreDeck:
    'Het spel is niet hersteld: het is opgeslagen met een andere set of een andere speelwijze.',
  restoreOptions:
    'Het spel is niet hersteld: het is opgeslagen met een andere grootte, seed of tijdslimiet, of een ander aantal spelers.',

  // Playing cards
  card: '{suit}{rank}',
  '2': 'twee',
  '3': 'drie',
  '4': 'vier',
  '5': 'vijf',
  '6': 'zes',
  '7': 'zeven',
  '8': 'acht',
  '9': 'negen',
  '10': 'tien',
  J: 'boer',
  Q: 'vrouw',
  K: 'heer',
  A: 'aas',
  '♠': 'schoppen',
  '♥': 'harten',
  '♦': 'ruiten',
  '♣': 'klaveren',

  // Pictures
  '🗼': 'toren',
  '🗽': 'Vrijheidsbeeld',
  '🗿': 'stenen hoofd',
  '🗻': 'de berg Fuji',
  '🏰': 'kasteel',
  '🕌': 'moskee',
  '🛕': 'tempel',
  '⛩️': 'Japanse poort',
  '🏛️': 'museum',
  '🏝️': 'eiland',
  '🌋': 'vulkaan',
  '🌵': 'cactus',
  '🎡': 'reuzenrad',
  '⛺': 'tent',
  '🐪': 'dromedaris',
  '🐘': 'olifant',
  '🦒': 'giraf',
  '🦘': 'kangoeroe',
  '🐼': 'panda',
  '🦙': 'lama',
  '🐧': 'pinguïn',
  '🦩': 'flamingo',
  '🐢': 'schildpad',
  '🐳': 'walvis',
  '🦜': 'papegaai',
  '✈️': 'vliegtuig',
  '🚂': 'trein',
  '⛵': 'zeilboot',
  '🚠': 'kabelbaan',
  '🧳': 'koffer',
  '🧭': 'kompas',
  '📷': 'camera',
  '🍣': 'sushi',
  '🥐': 'croissant',
  '🌮': 'taco',
  '🌷': 'tulp',

  // Deck files
  fileAddress:
    '‘{url}’ is geen webadres. Geef het adres van het bestand met de set op een website.',
  fileNotFound: 'Er staat geen bestand op {url} (404). Controleer het adres, ook de hoofdletters.',
  fileGone:
    'Het bestand op {url} is verwijderd (410). Upload het opnieuw en gebruik het nieuwe adres.',
  fileHash:
    'Een adres eindigt bij een #, dus {url} vraagt een ander bestand op. Schrijf %23 in plaats van # of geef het bestand een andere naam.',
  fileRedirect:
    '{url} stuurt door naar een andere site, waarschijnlijk om in te loggen. Maak het bestand openbaar of zet het op dezelfde site als deze pagina.',
  fileForbidden:
    'De server weigert toegang tot {url} ({status}). Maak het bestand openbaar, zodat inloggen niet nodig is.',
  fileStatus: 'De server gaf voor {url} fout {status}. Probeer het later opnieuw.',
  fileBlocked:
    '{url} staat op een andere site, die deze pagina niet laat meelezen (CORS) of onbereikbaar is. Zet het bestand op dezelfde site als deze pagina.',
  fileInsecure:
    'Een beveiligde pagina kan {url} niet laden. Gebruik een adres dat met https begint.',
  fileNetwork: '{url} kon niet worden geladen. Controleer de verbinding en laad de pagina opnieuw.',
  fileLocal:
    'Een pagina die vanaf een schijf is geopend (file://) kan {url} niet laden. Zet de pagina en het bestand op een webserver, of schrijf de paren in de pagina.',
  fileTooBig: 'Het bestand is groter dan {max} MB. Splits het in kleinere sets.',
  fileEmpty: 'Het bestand bevat geen paren. Schrijf op elke regel één paar, zoals ‘hond, dog’.',
  fileWebPage:
    'Het adres leidt naar een webpagina, niet naar een set. Gebruik een directe link naar het bestand die zonder inloggen werkt.',
  fileWorkbook:
    'Dit soort spreadsheet kan niet worden gelezen. Sla die op als .xlsx of CSV en gebruik dat bestand.',
  fileAnkiPackage:
    'Dit is een Anki-pakket. Exporteer de notities in Anki als platte tekst (.txt) en gebruik dat bestand.',
  fileDocument:
    'Dit soort document, zoals een pdf, kan niet worden gelezen. Kopieer de paren naar een .docx- of tekstbestand, één per regel.',
  fileMedia:
    'Dit is een plaatje, geluid of video, geen set. Gebruik een CSV- of tekstbestand met de namen van je plaatjes en geluiden.',
  fileUnknown:
    'Dit soort bestand kan niet als set worden gelezen. Gebruik een CSV-, tekst-, .xlsx-, .docx-, JSON- of H5P-bestand.',
  fileEncoding: 'De tekencodering van het bestand is onbekend. Sla het opnieuw op als UTF-8.',
  fileBadJson:
    'Het bestand is geen geldige JSON ({detail}). Controleer de komma’s, aanhalingstekens en haakjes.',
  fileOtherJson:
    'Deze JSON bevat geen lijst met paren. Controleer of het adres de set geeft, en geen foutmelding van de server.',
  archiveTooBig:
    'Het archief is ingepakt of uitgepakt groter dan {max} MB. Gebruik minder of kleinere plaatjes en geluiden.',
  archiveDamaged:
    'Het bestand is beschadigd of onvolledig. Sla het opnieuw op, of exporteer of upload het opnieuw.',
  archiveLocked:
    'Het bestand heeft een wachtwoord of een ongewone compressie. Sla het opnieuw op of exporteer het opnieuw, maar dan zonder.',
  archiveOther:
    'Dit ziparchief is geen spreadsheet, Word-bestand of H5P-bestand. Pak het uit en gebruik het bestand met de set dat erin zit.',
  h5pOtherType: 'Dit H5P-bestand bevat {type}. Gebruik Memory Game, Dialog Cards of Flashcards.',
  badFields: 'fields="{value}" past niet bij deze lijst. Beschikbare kolommen: {columns}.',
  badSheet: 'sheet="{value}" staat niet in dit bestand. Beschikbare bladen: {sheets}.',
  rowOneSide: 'Regel {row} heeft maar één kant en is overgeslagen. Voeg de andere kant toe.',
  rowNoTriple:
    'Regel {row} heeft minder dan drie kanten en is overgeslagen. Voeg toe wat ontbreekt.',
  rowUnclear:
    'Regel {row} heeft te veel scheidingstekens en is overgeslagen. Zet elke kant tussen dubbele aanhalingstekens.',
  rowTitle:
    'Regel {row} is als titel gelezen en overgeslagen. Hoort de regel bij het spel, schrijf hem dan zoals de andere en gebruik first-row="pair".',
  rowOcclusion:
    'Regel {row} is een notitie met afbeeldingsocclusie, die geen twee kanten heeft, en is overgeslagen.',
  headerGuessed:
    'Regel {row} ({cells}) is als kopregel gelezen. Is het een paar, gebruik dan first-row="pair". Klopt het zo, gebruik dan first-row="header".',
  headerDoubted:
    'Regel {row} ({cells}) is als paar gelezen. Is het een kopregel, gebruik dan first-row="header". Klopt het zo, gebruik dan first-row="pair".',
  sidesGuessed:
    'Als kanten gelezen kolommen: {sides}, en niet {columns}. Kies met fields="{example}" of andere kolommen, of speel met drie kanten via "triples".',
  columnSkipped:
    'Vanwege de inhoud niet als kant gelezen: kolom {columns}. Kies met fields="{example}" of andere kolommen.',
  oneColumn:
    'De lijst heeft één kolom, dus van elke regel zijn twee gelijke kaartjes gemaakt. Klopt het zo, gebruik dan fields="1". Gebruik fields="1 2" om elke regel te splitsen, of anders de regels twee aan twee te nemen.',
  splitGuessed:
    'Elke regel is bij {mark} in twee kanten gesplitst. Gebruik fields="1" om de regels heel te houden. Klopt het zo, gebruik dan fields="1 2".',
  sheetGuessed:
    'Blad of tabel ‘{sheet}’ is gelezen, en niet {sheets}. Kies met sheet="{sheet}" of een andere naam.',
  encodingGuessed:
    'Het bestand is geen UTF-8 en is als {encoding} gelezen. Zien letters er verkeerd uit, sla het dan op als UTF-8 of geef het spel met "lang" de taal van de lijst.',
  childrenUnused:
    'Het spel bevat <{tag}>, maar geen kaartjes, plaatjes, lijst of tabel, en deelt daarom zijn eigen set. Klopt het zo, gebruik dan deck="travel".',
  columnUnused:
    'Kolom {column} is weggelaten, want een regel heeft maar één notitie. Kies de kolommen met "fields".',
  splitAtHyphens:
    'Elke regel is bij het koppelteken in twee kanten gesplitst. Gebruik fields="1" om de woorden heel te houden. Klopt het zo, gebruik dan fields="1 2".',
  cardEmpty:
    'Kaartje {number} heeft geen plaatje of geluid en is overgeslagen. Voeg er een toe in H5P.',
  mediaAddress:
    '‘{address}’ is weggelaten. Verwijs naar een plaatje of geluid met een webadres, of met het pad vanaf het bestand met de set.',
  mediaMissing:
    '‘{address}’ is weggelaten: het bestand bevat geen plaatje of geluid met die naam dat een browser kan gebruiken. Voeg het toe en sla het bestand opnieuw op of exporteer het opnieuw.',
  moreWarnings:
    'Overige waarschuwingen, niet getoond: {count}. Los de bovenstaande op om ze te zien.',
};

export const seven: SevenMessages = {
  heading: 'Onder en boven de zeven',
  money: 'Geld',
  rounds: 'Rondes',
  amount: 'Startgeld',
  bet: 'Inzet',
  start: 'Start',
  again: 'Nog een keer',
  cashOut: 'Stoppen',
  under: 'Onder 7',
  seven: 'Precies 7',
  over: 'Boven 7',
  chance: 'Kans {odds}',
  pays: 'Winst {times}:1',
  welcome: 'Met hoeveel speelgeld begin je?',
  prompt: 'Kies je inzet en raad de som van de ogen.',
  rolled: '{first} en {second} is {sum}.',
  won: 'Je wint {amount}!',
  lost: 'Je verliest {amount}.',
  balance: 'Je hebt {money}.',
  gameOver: 'Spel afgelopen',
  broke: { one: 'Na {count} ronde is je geld op.', other: 'Na {count} rondes is je geld op.' },
  cashedOut: {
    one: 'Je stopt na {count} ronde met {money}.',
    other: 'Je stopt na {count} rondes met {money}.',
  },
  overLimit: 'Je bent over de limiet en stopt met {money}!',
  lesson: 'Je hebt in totaal {staked} ingezet. Gemiddeld verlies je daarmee {loss}.',
  chart: 'Worpen tot nu toe',
  chartRolled: 'Gegooid',
  chartExpected: 'Verwacht',
  chartBar: {
    one: 'Som {sum}: {count} keer gegooid, verwacht {expected}.',
    other: 'Som {sum}: {count} keer gegooid, verwacht {expected}.',
  },
  notANumber: 'Typ een bedrag in cijfers, zoals 10.',
  notWhole: 'Gebruik een heel getal, zonder decimalen.',
  ambiguous: 'Dat bedrag is op twee manieren te lezen. Typ alleen cijfers.',
  tooSmall: 'Het kleinste bedrag is 1.',
  tooLarge: 'Je kunt met hoogstens {limit} beginnen.',
  notEnough: 'Je hebt maar {money}. Zet dat in, of minder.',
  badGuess: 'Kies "under", "over" of "seven".',
  notPlaying: 'Start eerst een spel.',
};
