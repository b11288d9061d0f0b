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
    'Dit is een spreadsheet. Sla die op of exporteer die als CSV en gebruik dat bestand.',
  fileAnkiPackage:
    'Dit is een Anki-pakket. Exporteer de notities in Anki als platte tekst (.txt) en gebruik dat bestand.',
  fileDocument:
    'Dit is een document, zoals pdf of Word, geen set. Kopieer de paren naar een tekstbestand, één per regel.',
  fileMedia:
    'Dit is een plaatje, geluid of video, geen set. Gebruik een CSV- of tekstbestand met de namen van je plaatjes en geluiden.',
  fileUnknown:
    'Dit soort bestand kan niet als set worden gelezen. Gebruik een CSV-, tekst-, JSON- of H5P-bestand.',
  fileEncoding: 'De tekencodering van het bestand is onbekend. Sla het opnieuw op als UTF-8.',
  fileBadJson:
    'Het bestand is geen geldige JSON ({detail}). Controleer de komma’s, aanhalingstekens en haakjes.',
  fileOtherJson:
    'Deze JSON is geen lijst met paren en ook niet de content.json van een H5P Memory Game. Gebruik een van beide, of het hele .h5p-bestand.',
  archiveTooBig:
    'Het archief is ingepakt of uitgepakt groter dan {max} MB. Gebruik minder of kleinere plaatjes en geluiden.',
  archiveDamaged: 'Het archief is beschadigd of onvolledig. Exporteer of upload het opnieuw.',
  archiveLocked:
    'Het archief heeft een wachtwoord of een ongewone compressie. Gebruik het .h5p-bestand precies zoals H5P het exporteert.',
  archiveOther:
    'Dit ziparchief is geen H5P-bestand. Pak het uit en gebruik het CSV-, tekst-, JSON- of H5P-bestand dat erin zit.',
  h5pOtherType:
    'Dit H5P-bestand bevat {type}, geen Memory Game. Gebruik een bestand van het type H5P Memory Game.',
  rowOneSide: 'Regel {row} heeft maar één kant en is overgeslagen. Voeg de andere kant toe.',
  rowNoTriple:
    'Regel {row} heeft minder dan drie kanten en is overgeslagen. Voeg toe wat ontbreekt.',
  rowUnclear:
    'Regel {row} heeft te veel scheidingstekens en is overgeslagen. Zet elke kant tussen dubbele aanhalingstekens.',
  rowTitle:
    'Regel {row} is als titel gelezen en overgeslagen. Hoort de regel bij het spel, schrijf hem dan zoals de andere en zet hem lager.',
  columnUnused: 'Kolom {column} is weggelaten. Een regel bevat twee kanten en één notitie.',
  splitAtHyphens:
    'Elke regel is bij het koppelteken in twee kanten gesplitst. Zet woorden tussen dubbele aanhalingstekens om ze heel te houden.',
  cardEmpty:
    'Kaartje {number} heeft geen plaatje of geluid en is overgeslagen. Voeg er een toe in H5P.',
  mediaAddress:
    '‘{address}’ is weggelaten. Verwijs naar een plaatje of geluid met een webadres, of met het pad vanaf het bestand met de set.',
  mediaMissing:
    '‘{address}’ ontbreekt in het archief en is weggelaten. Voeg het plaatje of geluid toe in H5P en exporteer het spel opnieuw.',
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
