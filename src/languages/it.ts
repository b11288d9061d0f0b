// Italian, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Memory',
  start: 'Inizia',
  next: 'Avanti',
  loading: 'Caricamento…',
  retry: 'Riprova',
  prompt: 'Trova le coppie.',
  match: 'Fantastico!',
  miss: 'Riprova',
  tries: { one: '{count} mossa', many: '{count} di mosse', other: '{count} mosse' },
  player: 'Giocatore {number}',
  board: '{count} carte',
  tile: 'Carta {number}',
  down: 'coperta',
  found: 'coppia trovata',
  picture: 'Immagine {number}',
  sound: 'Suono {number}',
  cleared: {
    one: 'Finito in {count} mossa!',
    many: 'Finito in {count} di mosse!',
    other: 'Finito in {count} mosse!',
  },
  timeout: 'Tempo scaduto!',
  par: {
    one: 'Con una memoria perfetta: circa {count} mossa.',
    many: 'Con una memoria perfetta: circa {count} di mosse.',
    other: 'Con una memoria perfetta: circa {count} mosse.',
  },
  slips: {
    one: '{count} errore con una carta già vista.',
    many: '{count} di errori con carte già viste.',
    other: '{count} errori con carte già viste.',
  },
  noSlips: 'Nessuna svista: hai ricordato tutto!',

  // For the author
  badOption: '{name}="{value}" non è valido. Prova con {examples}.',
  badSize:
    '{name}="{value}" è fuori dai limiti. Un tabellone ha da 2 a {tiles} carte, su {columns} colonne al massimo.',
  badPairs: '"pairs" deve essere un array.',
  badPair: 'La coppia {number} ha un formato errato. Usa un testo, [text, text] o {a, b}.',
  tooManyPairs: 'Il mazzo ha più di {max} coppie. Dividilo.',
  noPairs: 'Il mazzo non ha coppie. Aggiungi carte, immagini o un elenco.',
  emptyTile: 'La carta {number} è vuota. Aggiungi un testo o un’immagine.',
  crowdedPair: 'Più di due carte hanno pair="{value}". Usalo solo per due.',
  strayTiles:
    'Alcune carte sono finite fuori da questo gioco. Togli le righe vuote tra i suoi tag.',
  stalled: '{name} non risponde da {seconds} secondi. Controlla la connessione.',
  unexpected: 'Il gioco ha un errore interno. Segnalalo, per favore: {detail}',
  packFailed: 'packs/{name}.js non è stato caricato. Tieni quella cartella accanto allo script.',

  // Classroom
  computer: 'Computer',
  turn: 'Tocca a te, {name}',
  computersTurn: 'Gioca il computer',
  pairs: { one: '{count} coppia', many: '{count} di coppie', other: '{count} coppie' },
  foundBy: 'coppia trovata da {name}',
  winner: 'Vince {name}!',
  tie: 'Pareggio!',
  preview: 'Guarda e ricorda!',
  time: 'Tempo',
  best: 'Record: {count}',
  replay: 'Riascolta',
  positions: 'Numeri',
  flip: 'Gira',
  badPositions: 'Scrivi uno o due numeri da 1 a {max}.',
  noSuchTile: 'La carta {number} non c’è. Scrivi numeri da 1 a {max}.',
  sameTile: 'Hai ripetuto la carta {number}. Scrivi due numeri diversi.',
  tileFound: 'La carta {number} è già stata trovata.',
  tileUp: 'La carta {number} è già scoperta. Scrivi un altro numero.',
  notNow: 'Adesso non si può girare nessuna carta.',

  // Playing cards
  card: '{rank} di {suit}',
  '2': 'due',
  '3': 'tre',
  '4': 'quattro',
  '5': 'cinque',
  '6': 'sei',
  '7': 'sette',
  '8': 'otto',
  '9': 'nove',
  '10': 'dieci',
  J: 'fante',
  Q: 'donna',
  K: 're',
  A: 'asso',
  '♠': 'picche',
  '♥': 'cuori',
  '♦': 'quadri',
  '♣': 'fiori',

  // Pictures
  '🗼': 'torre',
  '🗽': 'Statua della Libertà',
  '🗿': 'testa di pietra',
  '🗻': 'monte Fuji',
  '🏰': 'castello',
  '🕌': 'moschea',
  '🛕': 'tempio',
  '⛩️': 'portale giapponese',
  '🏛️': 'museo',
  '🏝️': 'isola',
  '🌋': 'vulcano',
  '🌵': 'cactus',
  '🎡': 'ruota panoramica',
  '⛺': 'tenda',
  '🐪': 'dromedario',
  '🐘': 'elefante',
  '🦒': 'giraffa',
  '🦘': 'canguro',
  '🐼': 'panda',
  '🦙': 'lama',
  '🐧': 'pinguino',
  '🦩': 'fenicottero',
  '🐢': 'tartaruga',
  '🐳': 'balena',
  '🦜': 'pappagallo',
  '✈️': 'aereo',
  '🚂': 'treno',
  '⛵': 'barca a vela',
  '🚠': 'funivia',
  '🧳': 'valigia',
  '🧭': 'bussola',
  '📷': 'macchina fotografica',
  '🍣': 'sushi',
  '🥐': 'cornetto',
  '🌮': 'taco',
  '🌷': 'tulipano',

  // Deck files
  fileAddress:
    '«{url}» non è un indirizzo web. Indica l’indirizzo del file del mazzo su un sito web.',
  fileNotFound:
    'Non c’è nessun file all’indirizzo {url} (404). Controlla l’indirizzo, maiuscole comprese.',
  fileForbidden:
    'Il server ha negato l’accesso a {url} ({status}). Rendi pubblico il file, in modo che non richieda un login.',
  fileStatus: 'Il server ha risposto a {url} con l’errore {status}. Riprova più tardi.',
  fileBlocked:
    '{url} è su un altro sito, che non permette a questa pagina di leggerlo (CORS) o non è raggiungibile. Metti il file sullo stesso sito di questa pagina.',
  fileInsecure: 'Una pagina sicura non può caricare {url}. Usa un indirizzo che inizi con https.',
  fileNetwork: 'Impossibile caricare {url}. Controlla la connessione, poi ricarica la pagina.',
  fileLocal:
    'Una pagina aperta dal disco (file://) non può caricare {url}. Metti la pagina e il file su un server web, oppure scrivi le coppie nella pagina.',
  fileTooBig: 'Il file supera {max} MB. Dividilo in mazzi più piccoli.',
  fileEmpty: 'Il file non contiene coppie. Scrivi una coppia per riga, ad esempio «cane, dog».',
  fileWebPage:
    'L’indirizzo porta a una pagina web, non a un mazzo. Usa un link diretto al file che non richieda un login.',
  fileWorkbook: 'Questo è un foglio di calcolo. Salvalo o esportalo come CSV e usa quel file.',
  fileAnkiPackage:
    'Questo è un pacchetto di Anki. In Anki, esporta le note del mazzo come testo semplice (.txt) e usa quel file.',
  fileDocument:
    'Questo è un documento, come un PDF o un Word, non un mazzo. Copia le coppie in un file di testo semplice, una per riga.',
  fileMedia:
    'Questo è un file di immagine, audio o video, non un mazzo. Usa un file CSV o di testo con i nomi delle tue immagini e dei tuoi suoni.',
  fileUnknown:
    'Questo tipo di file non si può leggere come mazzo. Usa un file CSV, di testo, JSON o H5P.',
  fileEncoding: 'La codifica del file è sconosciuta. Salvalo di nuovo come UTF-8.',
  fileBadJson:
    'Il file non è un JSON valido ({detail}). Controlla virgole, virgolette e parentesi.',
  fileOtherJson:
    'Questo JSON non è né un elenco di coppie né il content.json di un H5P Memory Game. Usa uno dei due, oppure l’intero file .h5p.',
  archiveTooBig:
    'L’archivio supera {max} MB, compresso o estratto. Usa meno immagini e suoni, o più leggeri.',
  archiveDamaged: 'L’archivio è danneggiato o incompleto. Esportalo o caricalo di nuovo.',
  archiveLocked:
    'L’archivio ha una password o una compressione insolita. Usa il file .h5p così come lo esporta H5P.',
  archiveOther:
    'Questo archivio zip non è un file H5P. Estrailo e usa il file CSV, di testo, JSON o H5P che contiene.',
  h5pOtherType: 'Questo file H5P contiene {type}, non un Memory Game. Usa un file H5P Memory Game.',
  rowOneSide: 'La riga {row} ha un solo lato ed è stata saltata. Aggiungi l’altro lato.',
  rowUnclear:
    'La riga {row} ha troppi separatori ed è stata saltata. Metti ogni lato tra virgolette doppie.',
  rowTitle:
    'La riga {row} è stata presa per un titolo e saltata. Se fa parte del gioco, scrivila come le altre e spostala più in basso.',
  columnUnused: 'La colonna {column} è stata esclusa. Una riga contiene due lati e una nota.',
  splitAtHyphens:
    'Ogni riga è stata divisa in due lati al trattino. Per tenere intere le parole, mettile tra virgolette doppie.',
  cardEmpty:
    'La carta {number} non ha né immagine né suono ed è stata saltata. Aggiungi l’una o l’altro in H5P.',
  mediaAddress:
    '«{address}» è stato escluso. Indica un’immagine o un suono con un indirizzo web, o con il percorso a partire dal file del mazzo.',
  mediaMissing:
    '«{address}» manca nell’archivio ed è stato escluso. Aggiungi l’immagine o il suono in H5P ed esporta di nuovo il gioco.',
  moreWarnings: 'Altri avvisi non mostrati: {count}. Correggi quelli sopra per vederli.',
};

export const seven: SevenMessages = {
  heading: 'Sotto o sopra il sette',
  money: 'Soldi',
  rounds: 'Turni',
  amount: 'Somma iniziale',
  bet: 'Puntata',
  start: 'Inizia',
  again: 'Gioca ancora',
  cashOut: 'Incassa',
  under: 'Sotto il 7',
  seven: '7 esatto',
  over: 'Sopra il 7',
  chance: 'Prob. {odds}',
  pays: 'Paga {times} a 1',
  welcome: 'Con quanti soldi finti vuoi iniziare?',
  prompt: 'Scegli la puntata e indovina la somma dei dadi.',
  rolled: '{first} più {second} fa {sum}.',
  won: 'Vinci {amount}!',
  lost: 'Perdi {amount}.',
  balance: 'Hai {money}.',
  gameOver: 'Partita finita',
  broke: {
    one: 'Hai finito i soldi dopo {count} turno.',
    many: 'Hai finito i soldi dopo {count} di turni.',
    other: 'Hai finito i soldi dopo {count} turni.',
  },
  cashedOut: {
    one: 'Te ne vai con {money} dopo {count} turno.',
    many: 'Te ne vai con {money} dopo {count} di turni.',
    other: 'Te ne vai con {money} dopo {count} turni.',
  },
  overLimit: 'Hai superato il limite e te ne vai con {money}!',
  lesson: 'Hai puntato {staked} in tutto. In media, così si perde {loss}.',
  chart: 'Somme finora',
  chartRolled: 'Uscite',
  chartExpected: 'Attese',
  chartBar: {
    one: 'Somma {sum}: uscita {count} volta, valore atteso {expected}.',
    many: 'Somma {sum}: uscita {count} di volte, valore atteso {expected}.',
    other: 'Somma {sum}: uscita {count} volte, valore atteso {expected}.',
  },
  notANumber: 'Scrivi un importo in cifre, ad esempio 10.',
  notWhole: 'Usa un numero intero, senza decimali.',
  ambiguous: 'Questo importo si può leggere in due modi. Scrivi solo cifre.',
  tooSmall: 'L’importo minimo è 1.',
  tooLarge: 'Puoi iniziare al massimo con {limit}.',
  notEnough: 'Hai solo {money}. Non puntare di più.',
  badGuess: 'Scegli "under", "over" o "seven".',
  notPlaying: 'Prima inizia una partita.',
};
