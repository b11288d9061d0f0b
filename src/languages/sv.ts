// Swedish, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Memory',
  start: 'Starta',
  next: 'Nästa',
  loading: 'Laddar…',
  retry: 'Försök igen',
  undo: 'Ångra',
  prompt: 'Hitta paren.',
  match: 'Snyggt!',
  miss: 'Försök igen',
  tries: { one: '{count} försök', other: '{count} försök' },
  progress: '{found} av {count}',
  player: 'Spelare {number}',
  board: '{count} kort',
  tile: 'Kort {number}',
  down: 'dolt',
  found: 'hittat',
  picture: 'Bild {number}',
  sound: 'Ljud {number}',
  hooray: 'Du klarade det!',
  recap: 'Paren',
  cleared: { one: 'Alla par på {count} försök!', other: 'Alla par på {count} försök!' },
  timeout: 'Tiden är ute!',
  par: {
    one: 'Ett perfekt minne behöver ungefär {count} försök.',
    other: 'Ett perfekt minne behöver ungefär {count} försök.',
  },
  slips: { one: 'Du glömde ett kort en gång.', other: 'Du glömde ett kort {count} gånger.' },
  noSlips: 'Du kom ihåg allt!',
  mixedUp: 'Blandades ihop med:',
  hard: 'Behöver övas',
  practise: 'Öva på dessa',

  // For the author
  badOption: '{name}="{value}" går inte att tolka. Prova {examples}.',
  badSize:
    '{name}="{value}" är för stort eller för litet. En spelplan har 2 till {tiles} kort, i högst {columns} kolumner.',
  badPairs: '"pairs" måste vara en array.',
  badPair: 'Par {number} har fel form. Använd en text, [text, text] eller {a, b}.',
  tooManyPairs: 'Kortleken har fler än {max} par. Dela upp den.',
  noPairs: 'Kortleken har inga par. Lägg till kort, bilder eller en lista.',
  fewPairs: 'Kortleken har för få par för den här storleken: {count}.',
  emptyTile: 'Kort {number} är tomt. Lägg till en text eller en bild.',
  crowdedPair: 'Fler än {max} kort har pair="{value}". Använd värdet för {max} kort.',
  strayTiles: 'Några kort hamnade utanför spelet. Ta bort de tomma raderna mellan spelets taggar.',
  stalled: '{name} har inte svarat på {seconds} sekunder. Kontrollera anslutningen.',
  unexpected: 'Spelet har ett eget fel. Rapportera gärna detta: {detail}',
  packFailed: 'packs/{name}.js kunde inte läsas in. Låt den mappen ligga bredvid skriptet.',

  // Classroom
  computer: 'Datorn',
  turn: 'Din tur, {name}',
  computersTurn: 'Datorn spelar',
  pairs: { one: '{count} par', other: '{count} par' },
  noPair: 'Inget par.',
  computerFound: 'Datorn hittade ett par',
  foundBy: 'hittat av {name}',
  winner: '{name} vinner!',
  tie: 'Oavgjort: {name}!',
  preview: 'Titta och kom ihåg!',
  time: 'Tid',
  best: 'Rekord: {count}',
  previewHint: 'Tryck på {start} för att se alla kort först.',
  previous: 'Tillbaka',
  fullscreen: 'Helskärm',
  mute: 'Stäng av effekter',
  replay: 'Lyssna igen',
  noVoice: 'Den här enheten har ingen röst för {language}.',
  positions: 'Kortnummer',
  flip: 'Vänd',
  badPositions: 'Skriv ett eller två nummer från 1 till {max}.',
  noSuchTile: 'Det finns inget kort {number}. Skriv nummer från 1 till {max}.',
  sameTile: 'Det är kort {number} två gånger. Skriv två olika nummer.',
  sameSide: 'Kort {number} och {other} är på samma sida. Ta ett från varje sida.',
  tileFound: 'Kort {number} är redan hittat.',
  tileUp: 'Kort {number} är redan uppvänt. Skriv ett annat nummer.',
  notNow: 'Det går inte att vända något kort just nu.',

  // Face up
  faceUpPrompt: 'Välj det som hör ihop.',
  badMix: '"{name}" och "{other}" fungerar inte ihop. Ta bort ett av dem.',
  mixUps: { one: '{count} förväxling.', other: '{count} förväxlingar.' },
  noMixUps: 'Du blandade inte ihop något!',

  // Sides
  side: 'Sida {number}',
  nowPick: 'Välj nu från: {side}',
  otherSide: 'Välj nu från den andra sidan.',

  // Triples
  triplesPrompt: 'Hitta tre som hör ihop.',
  triples: { one: '{count} triss', other: '{count} trissar' },
  noTriple: 'Ingen triss.',
  computerFoundTriple: 'Datorn hittade en triss',
  triplesRecap: 'Trissarna',
  badTriplePositions: 'Skriv upp till tre nummer från 1 till {max}.',
  noTriples:
    'Med "triples" behöver varje rad tre sidor, eller en som visas tre gånger. Den här kortleken har två.',
  twoSided: '”{name}” har bara två sidor och utelämnades. Lägg till en tredje.',

  // Calm
  hint: 'Ledtråd',
  hinted: 'De här hör ihop.',
  calmMiss: 'Inte de här. Det är ingen brådska.',
  calmHooray: 'Bra gjort!',
  calmEnding: 'Nu har alla hittat varandra.',

  // Switch access
  scanStart: 'Starta med mellanslag eller Enter.',
  scanPick: 'Mellanslag/Enter väljer. Esc pausar.',
  scanStep: 'Mellanslag/Tab flyttar, Enter väljer.',
  scanLeave: 'Lämna',
  scanLeft: 'Du är nu utanför spelet. Gå tillbaka med mellanslag eller Enter.',

  // Formulas
  badFormula: 'Formeln {formula} visas som den skrevs: {detail}',
  mathOver: '{top} genom {bottom}',
  mathSquared: '{base} i kvadrat',
  mathCubed: '{base} i kubik',
  mathPower: '{base} upphöjt till {power}',
  mathRoot: 'roten ur {inside}',
  mathNthRoot: 'roten med index {number} ur {inside}',
  mathOpen: 'vänsterparentes',
  mathClose: 'högerparentes',
  mathPlus: 'plus',
  mathMinus: 'minus',
  mathTimes: 'gånger',
  mathDivided: 'delat med',
  mathEquals: 'är lika med',
  mathLess: 'är mindre än',
  mathGreater: 'är större än',
  mathGives: 'ger',

  // Saved games
  restoreNoGame: 'Spelet återställdes inte: det finns ingen spelplan att lägga det på.',
  restoreDamaged: 'Spelet återställdes inte: det är inte en fullständig post från save().',
  restoreNewer: 'Spelet återställdes inte: det kommer från en nyare version av det här skriptet.',
  restoreDeck:
    'Spelet återställdes inte: det sparades med en annan kortlek eller ett annat spelsätt.',
  restoreOptions:
    'Spelet återställdes inte: det sparades med en annan storlek eller tidsgräns, ett annat slumpfrö eller ett annat antal spelare.',

  // Playing cards
  card: '{suit} {rank}',
  '2': 'två',
  '3': 'tre',
  '4': 'fyra',
  '5': 'fem',
  '6': 'sex',
  '7': 'sju',
  '8': 'åtta',
  '9': 'nio',
  '10': 'tio',
  J: 'knekt',
  Q: 'dam',
  K: 'kung',
  A: 'ess',
  '♠': 'spader',
  '♥': 'hjärter',
  '♦': 'ruter',
  '♣': 'klöver',

  // Pictures
  '🗼': 'torn',
  '🗽': 'Frihetsgudinnan',
  '🗿': 'stenhuvud',
  '🗻': 'berget Fuji',
  '🏰': 'slott',
  '🕌': 'moské',
  '🛕': 'tempel',
  '⛩️': 'japansk port',
  '🏛️': 'museum',
  '🏝️': 'ö',
  '🌋': 'vulkan',
  '🌵': 'kaktus',
  '🎡': 'pariserhjul',
  '⛺': 'tält',
  '🐪': 'dromedar',
  '🐘': 'elefant',
  '🦒': 'giraff',
  '🦘': 'känguru',
  '🐼': 'panda',
  '🦙': 'lama',
  '🐧': 'pingvin',
  '🦩': 'flamingo',
  '🐢': 'sköldpadda',
  '🐳': 'val',
  '🦜': 'papegoja',
  '✈️': 'flygplan',
  '🚂': 'tåg',
  '⛵': 'segelbåt',
  '🚠': 'linbana',
  '🧳': 'resväska',
  '🧭': 'kompass',
  '📷': 'kamera',
  '🍣': 'sushi',
  '🥐': 'croissant',
  '🌮': 'taco',
  '🌷': 'tulpan',

  // Deck files
  fileAddress: '”{url}” är ingen webbadress. Ange adressen till kortleksfilen på en webbplats.',
  fileNotFound:
    'Det finns ingen fil på {url} (404). Kontrollera adressen, även stora och små bokstäver.',
  fileGone: 'Filen på {url} har tagits bort (410). Ladda upp den igen och använd den nya adressen.',
  fileHash:
    'En adress slutar vid #, så {url} begär en annan fil. Skriv %23 i stället för # eller byt namn på filen.',
  fileRedirect:
    '{url} leder vidare till en annan webbplats, troligen till en inloggning. Gör filen offentlig eller lägg den på samma webbplats som sidan.',
  fileForbidden:
    'Servern nekade åtkomst till {url} ({status}). Gör filen offentlig, så att den inte kräver inloggning.',
  fileStatus: 'Servern svarade med fel {status} för {url}. Försök igen senare.',
  fileBlocked:
    '{url} ligger på en annan webbplats, som inte låter den här sidan läsa filen (CORS) eller inte går att nå. Lägg filen på samma webbplats som sidan.',
  fileInsecure: 'En säker sida kan inte läsa in {url}. Använd en adress som börjar med https.',
  fileNetwork: '{url} kunde inte läsas in. Kontrollera anslutningen och ladda om sidan.',
  fileLocal:
    'En sida som öppnats från en disk (file://) kan inte läsa in {url}. Lägg sidan och filen på en webbserver, eller skriv in paren på sidan.',
  fileTooBig: 'Filen är större än {max} MB. Dela upp den i mindre kortlekar.',
  fileEmpty: 'Filen innehåller inga par. Skriv ett par på varje rad, till exempel ”hund, dog”.',
  fileWebPage:
    'Adressen leder till en webbsida, inte en kortlek. Använd en direktlänk till filen som inte kräver inloggning.',
  fileWorkbook:
    'Den här sortens kalkylfil kan inte läsas. Spara den som .xlsx eller CSV och använd den filen.',
  fileAnkiPackage:
    'Det här är ett Anki-paket. Exportera kortlekens noter som oformaterad text (.txt) i Anki och använd den filen.',
  fileDocument:
    'Den här sortens dokument, till exempel PDF, kan inte läsas. Kopiera paren till en .docx- eller textfil, ett på varje rad.',
  fileMedia:
    'Det här är en bild, ett ljud eller en video, inte en kortlek. Använd en CSV- eller textfil med namnen på dina bilder och ljud.',
  fileUnknown:
    'Den här filtypen kan inte läsas som en kortlek. Använd en CSV-, text-, .xlsx-, .docx-, JSON- eller H5P-fil.',
  fileEncoding: 'Filen har en okänd teckenkodning. Spara den igen som UTF-8.',
  fileBadJson:
    'Filen är inte giltig JSON ({detail}). Kontrollera kommatecken, citattecken och parenteser.',
  fileOtherJson:
    'Den här JSON-filen har ingen lista med par. Kontrollera att adressen ger kortleken och inte ett fel från servern.',
  archiveTooBig:
    'Arkivet är större än {max} MB, packat eller uppackat. Använd färre eller mindre bilder och ljud.',
  archiveDamaged: 'Filen är skadad eller ofullständig. Spara, exportera eller ladda upp den igen.',
  archiveLocked:
    'Filen har lösenord eller en ovanlig komprimering. Spara eller exportera den igen utan det.',
  archiveOther:
    'Det här zip-arkivet är ingen kalkylfil, Word-fil eller H5P-fil. Packa upp det och använd kortleksfilen i det.',
  h5pOtherType:
    'Den här H5P-filen innehåller {type}. Använd Memory Game, Dialog Cards eller Flashcards.',
  badFields: 'fields="{value}" passar inte den här listan. Tillgängliga kolumner: {columns}.',
  badSheet: 'sheet="{value}" finns inte i den här filen. Tillgängliga blad: {sheets}.',
  rowOneSide: 'Rad {row} har bara en sida och hoppades över. Lägg till den andra sidan.',
  rowNoTriple: 'Rad {row} har färre än tre sidor och hoppades över. Lägg till det som saknas.',
  rowUnclear:
    'Rad {row} har för många avgränsare och hoppades över. Sätt dubbla citattecken runt varje sida.',
  rowTitle:
    'Rad {row} tolkades som en rubrik och hoppades över. Om den hör till spelet, skriv den som de andra raderna och ange first-row="pair".',
  rowOcclusion:
    'Rad {row} är en anteckning med bildocklusion, som inte har två sidor, och hoppades över.',
  headerGuessed:
    'Rad {row} ({cells}) tolkades som kolumnrubriker. Om den är ett par, ange first-row="pair". Om tolkningen stämmer, ange first-row="header".',
  headerDoubted:
    'Rad {row} ({cells}) tolkades som ett par. Om den är kolumnrubriker, ange first-row="header". Om tolkningen stämmer, ange first-row="pair".',
  sidesGuessed:
    'Kolumn {sides} tolkades som sidor, och inte {columns}. Välj med fields="{example}" eller andra kolumner, eller spela med tre sidor med "triples".',
  columnSkipped:
    'Kolumn {columns} tolkades inte som sida på grund av innehållet. Välj med fields="{example}" eller andra kolumner.',
  oneColumn:
    'Listan har en enda kolumn, så varje rad blev två likadana kort. Om det stämmer, ange fields="1". För att dela varje rad, eller annars ta raderna två och två, ange fields="1 2".',
  splitGuessed:
    'Varje rad delades i två sidor vid {mark}. Ange fields="1" för att hålla ihop raderna. Om delningen stämmer, ange fields="1 2".',
  sheetGuessed:
    'Bladet eller tabellen ”{sheet}” lästes, och inte {sheets}. Välj med sheet="{sheet}" eller ett annat namn.',
  encodingGuessed:
    'Filen är inte i UTF-8 och lästes som {encoding}. Om bokstäver ser fel ut, spara den som UTF-8 eller ge spelet listans språk med "lang".',
  childrenUnused:
    'Spelet innehåller <{tag}>, men inga kort, bilder, listor eller tabeller, så det delar ut sin egen kortlek. Om det stämmer, ange deck="travel".',
  columnUnused:
    'Kolumn {column} utelämnades, eftersom en rad bara har en anteckning. Välj kolumner med "fields".',
  splitAtHyphens:
    'Varje rad delades i två sidor vid bindestrecket. Ange fields="1" för att hålla ihop orden. Om delningen stämmer, ange fields="1 2".',
  cardEmpty: 'Kort {number} saknar bild och ljud och hoppades över. Lägg till något av dem i H5P.',
  mediaAddress:
    '”{address}” utelämnades. Ange en bild eller ett ljud med en webbadress, eller med sökvägen från kortleksfilen.',
  mediaMissing:
    '”{address}” utelämnades: filen har ingen bild och inget ljud med det namnet som en webbläsare kan använda. Lägg till bilden eller ljudet och spara eller exportera filen igen.',
  moreWarnings: 'Fler varningar som inte visas: {count}. Rätta dem ovan för att se resten.',
};

export const seven: SevenMessages = {
  heading: 'Under och över sju',
  money: 'Pengar',
  rounds: 'Rundor',
  amount: 'Belopp',
  bet: 'Insats',
  start: 'Starta',
  again: 'Spela igen',
  cashOut: 'Sluta',
  under: 'Under 7',
  seven: 'Exakt 7',
  over: 'Över 7',
  chance: 'Chans {odds}',
  pays: 'Ger {times} mot 1',
  welcome: 'Hur mycket låtsaspengar vill du börja med?',
  prompt: 'Välj insats och gissa tärningarnas summa.',
  rolled: '{first} och {second} blir {sum}.',
  won: 'Du vinner {amount}!',
  lost: 'Du förlorar {amount}.',
  balance: 'Du har {money}.',
  gameOver: 'Spelet är slut',
  broke: {
    one: 'Pengarna tog slut efter {count} runda.',
    other: 'Pengarna tog slut efter {count} rundor.',
  },
  cashedOut: {
    one: 'Du slutar med {money} efter {count} runda.',
    other: 'Du slutar med {money} efter {count} rundor.',
  },
  overLimit: 'Du passerade gränsen och slutar med {money}!',
  lesson: 'Du satsade {staked} totalt. I snitt förlorar man då {loss}.',
  chart: 'Summor hittills',
  chartRolled: 'Utfall',
  chartExpected: 'Förväntat',
  chartBar: {
    one: 'Summa {sum}: slagen {count} gång, förväntat {expected}.',
    other: 'Summa {sum}: slagen {count} gånger, förväntat {expected}.',
  },
  notANumber: 'Skriv ett belopp med siffror, till exempel 10.',
  notWhole: 'Använd ett heltal, utan decimaler.',
  ambiguous: 'Beloppet kan läsas på två sätt. Skriv bara siffror.',
  tooSmall: 'Minsta belopp är 1.',
  tooLarge: 'Du kan börja med högst {limit}.',
  notEnough: 'Du har bara {money}. Satsa det eller mindre.',
  badGuess: 'Gissa "under", "over" eller "seven".',
  notPlaying: 'Starta ett spel först.',
};
