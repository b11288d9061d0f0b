// Italian, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Memory',
  start: 'Inizia',
  next: 'Avanti',
  loading: 'Caricamento…',
  retry: 'Riprova',
  undo: 'Annulla',
  prompt: 'Trova le coppie.',
  match: 'Fantastico!',
  miss: 'Riprova',
  tries: { one: '{count} mossa', many: '{count} di mosse', other: '{count} mosse' },
  progress: '{found} su {count}',
  player: 'Giocatore {number}',
  board: '{count} carte',
  tile: 'Carta {number}',
  down: 'coperta',
  found: 'coppia trovata',
  picture: 'Immagine {number}',
  sound: 'Suono {number}',
  hooray: 'Ce l’hai fatta!',
  recap: 'Le coppie',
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
    one: 'Hai dimenticato una carta una volta.',
    many: 'Hai dimenticato una carta {count} di volte.',
    other: 'Hai dimenticato una carta {count} volte.',
  },
  noSlips: 'Non hai dimenticato niente!',
  mixedUp: 'Confusa con:',
  hard: 'Da ripassare',
  practise: 'Ripassa queste',

  // For the author
  badOption: '{name}="{value}" non è valido. Prova con {examples}.',
  badSize:
    '{name}="{value}" è fuori dai limiti. Un tabellone ha da 2 a {tiles} carte, su {columns} colonne al massimo.',
  badPairs: '"pairs" deve essere un array.',
  badPair: 'La coppia {number} ha un formato errato. Usa un testo, [text, text] o {a, b}.',
  tooManyPairs: 'Il mazzo ha più di {max} coppie. Dividilo.',
  noPairs: 'Il mazzo non ha coppie. Aggiungi carte, immagini o un elenco.',
  fewPairs: 'Il mazzo ha troppo poche coppie per questa dimensione: {count}.',
  emptyTile: 'La carta {number} è vuota. Aggiungi un testo o un’immagine.',
  crowdedPair: 'Più di {max} carte hanno pair="{value}". Usalo solo per {max}.',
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
  noPair: 'Niente coppia.',
  computerFound: 'Il computer ha una coppia',
  foundBy: 'coppia trovata da {name}',
  winner: 'Vittoria per {name}!',
  tie: 'Pareggio: {name}!',
  preview: 'Guarda e ricorda!',
  time: 'Tempo',
  best: 'Record: {count}',
  previewHint: 'Premi {start} per vedere prima tutte le carte.',
  previous: 'Indietro',
  fullscreen: 'Schermo intero',
  mute: 'Disattiva gli effetti',
  replay: 'Riascolta',
  noVoice: 'Questo dispositivo non ha una voce in {language}.',
  positions: 'Numeri',
  flip: 'Gira',
  badPositions: 'Scrivi uno o due numeri da 1 a {max}.',
  noSuchTile: 'La carta {number} non c’è. Scrivi numeri da 1 a {max}.',
  sameTile: 'Hai ripetuto la carta {number}. Scrivi due numeri diversi.',
  sameSide: 'Le carte {number} e {other} sono dallo stesso lato. Prendine una per lato.',
  tileFound: 'La carta {number} è già stata trovata.',
  tileUp: 'La carta {number} è già scoperta. Scrivi un altro numero.',
  notNow: 'Adesso non si può girare nessuna carta.',

  // Face up
  faceUpPrompt: 'Scegli le carte che vanno insieme.',
  badMix: '"{name}" e "{other}" non si possono usare insieme. Togli uno dei due.',
  mixUps: {
    one: '{count} abbinamento sbagliato.',
    many: '{count} di abbinamenti sbagliati.',
    other: '{count} abbinamenti sbagliati.',
  },
  noMixUps: 'Non hai confuso niente!',

  // Sides
  side: 'Lato {number}',
  nowPick: 'Ora scegli da: {side}',
  otherSide: 'Ora scegli dall’altro lato.',

  // Triples
  triplesPrompt: 'Trova i tris.',
  triples: { one: '{count} tris', many: '{count} di tris', other: '{count} tris' },
  noTriple: 'Niente tris.',
  computerFoundTriple: 'Il computer ha un tris',
  triplesRecap: 'I tris',
  badTriplePositions: 'Scrivi fino a tre numeri da 1 a {max}.',
  noTriples:
    'Con "triples", ogni riga deve avere tre lati, o uno da mostrare tre volte. Questo mazzo ne ha due.',
  twoSided: '«{name}» ha solo due lati ed è stato escluso. Aggiungine un terzo.',

  // Calm
  hint: 'Aiuto',
  hinted: 'Queste vanno insieme.',
  calmMiss: 'Non queste. Non c’è fretta.',
  calmHooray: 'Ben fatto!',
  calmEnding: 'Ora sono tutte insieme.',

  // Switch access
  scanStart: 'Premi Spazio o Invio per iniziare.',
  scanPick: 'Spazio o Invio sceglie. Esc: pausa.',
  scanStep: 'Spazio o Tab avanza, Invio sceglie.',
  scanLeave: 'Esci',
  scanLeft: 'Sei fuori dall’area di gioco. Premi Spazio o Invio per rientrare.',

  // Formulas
  badFormula: 'La formula {formula} è mostrata così com’è scritta: {detail}',
  mathOver: '{top} fratto {bottom}',
  mathSquared: '{base} al quadrato',
  mathCubed: '{base} al cubo',
  mathPower: '{base} elevato a {power}',
  mathRoot: 'radice quadrata di {inside}',
  mathNthRoot: 'radice di indice {number} di {inside}',
  mathOpen: 'aperta parentesi',
  mathClose: 'chiusa parentesi',
  mathPlus: 'più',
  mathMinus: 'meno',
  mathTimes: 'per',
  mathDivided: 'diviso',
  mathEquals: 'uguale a',
  mathLess: 'è minore di',
  mathGreater: 'è maggiore di',
  mathGives: 'dà',

  // Saved games
  restoreNoGame: 'La partita non è stata ripristinata: non c’è un tabellone su cui metterla.',
  restoreDamaged: 'La partita non è stata ripristinata: non è un salvataggio completo di save().',
  restoreNewer:
    'La partita non è stata ripristinata: proviene da una versione più recente di questo script.',
  restoreDeck:
    'La partita non è stata ripristinata: è stata salvata con un altro mazzo o un altro modo di giocare.',
  restoreOptions:
    'La partita non è stata ripristinata: è stata salvata con dimensione, seed, limite di tempo o numero di giocatori diversi.',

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
  fileGone:
    'Il file all’indirizzo {url} è stato rimosso (410). Caricalo di nuovo e usa il nuovo indirizzo.',
  fileHash:
    'Un indirizzo finisce al #, quindi {url} richiede un altro file. Scrivi %23 al posto di # o rinomina il file.',
  fileRedirect:
    '{url} rimanda a un altro sito, probabilmente a un login. Rendi pubblico il file o mettilo sullo stesso sito di questa pagina.',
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
  fileWorkbook:
    'Questo tipo di foglio di calcolo non si può leggere. Salvalo come .xlsx o CSV e usa quel file.',
  fileAnkiPackage:
    'Questo è un pacchetto di Anki. In Anki, esporta le note del mazzo come testo semplice (.txt) e usa quel file.',
  fileDocument:
    'Questo tipo di documento, come un PDF, non si può leggere. Copia le coppie in un file .docx o di testo semplice, una per riga.',
  fileMedia:
    'Questo è un file di immagine, audio o video, non un mazzo. Usa un file CSV o di testo con i nomi delle tue immagini e dei tuoi suoni.',
  fileUnknown:
    'Questo tipo di file non si può leggere come mazzo. Usa un file CSV, di testo, .xlsx, .docx, JSON o H5P.',
  fileEncoding: 'La codifica del file è sconosciuta. Salvalo di nuovo come UTF-8.',
  fileBadJson:
    'Il file non è un JSON valido ({detail}). Controlla virgole, virgolette e parentesi.',
  fileOtherJson:
    'Questo JSON non contiene un elenco di coppie. Controlla che l’indirizzo restituisca il mazzo e non un errore del server.',
  archiveTooBig:
    'L’archivio supera {max} MB, compresso o estratto. Usa meno immagini e suoni, o più leggeri.',
  archiveDamaged: 'Il file è danneggiato o incompleto. Salvalo, esportalo o caricalo di nuovo.',
  archiveLocked:
    'Il file ha una password o una compressione insolita. Salvalo o esportalo di nuovo senza.',
  archiveOther:
    'Questo archivio zip non è un foglio di calcolo né un file Word o H5P. Estrailo e usa il file del mazzo che contiene.',
  h5pOtherType: 'Questo file H5P contiene {type}. Usa Memory Game, Dialog Cards o Flashcards.',
  badFields: 'fields="{value}" non corrisponde a questo elenco. Colonne disponibili: {columns}.',
  badSheet: 'sheet="{value}" non è in questo file. Fogli disponibili: {sheets}.',
  rowOneSide: 'La riga {row} ha un solo lato ed è stata saltata. Aggiungi l’altro lato.',
  rowNoTriple: 'La riga {row} ha meno di tre lati ed è stata saltata. Aggiungi ciò che manca.',
  rowUnclear:
    'La riga {row} ha troppi separatori ed è stata saltata. Metti ogni lato tra virgolette doppie.',
  rowTitle:
    'La riga {row} è stata presa per un titolo e saltata. Se fa parte del gioco, scrivila come le altre e imposta first-row="pair".',
  rowOcclusion:
    'La riga {row} è una nota a occlusione d’immagine, che non ha due lati, quindi è stata saltata.',
  headerGuessed:
    'La riga {row} ({cells}) è stata presa per un’intestazione. Se è una coppia, imposta first-row="pair". Se va bene così, imposta first-row="header".',
  headerDoubted:
    'La riga {row} ({cells}) è stata presa per una coppia. Se è un’intestazione, imposta first-row="header". Se va bene così, imposta first-row="pair".',
  sidesGuessed:
    'Colonne usate come lati: {sides}, e non {columns}. Scegli con fields="{example}" o altre colonne, oppure gioca a tre lati con "triples".',
  columnSkipped:
    'Colonne non usate come lati per il loro contenuto: {columns}. Scegli con fields="{example}" o altre colonne.',
  oneColumn:
    'L’elenco ha una sola colonna, quindi ogni riga è diventata due carte uguali. Se va bene così, imposta fields="1". Per dividere ogni riga, o altrimenti prendere le righe a due a due, imposta fields="1 2".',
  splitGuessed:
    'Ogni riga è stata divisa in due lati in corrispondenza di {mark}. Per tenere intere le righe, imposta fields="1". Se va bene così, imposta fields="1 2".',
  sheetGuessed:
    'È stato letto il foglio o la tabella «{sheet}», e non {sheets}. Scegli con sheet="{sheet}" o un altro nome.',
  encodingGuessed:
    'Il file non è in UTF-8 ed è stato letto come {encoding}. Se le lettere appaiono sbagliate, salvalo come UTF-8 o indica al gioco la lingua dell’elenco con "lang".',
  childrenUnused:
    'Il gioco contiene <{tag}>, ma non carte, immagini, elenchi o tabelle, quindi distribuisce il proprio mazzo. Se va bene così, imposta deck="travel".',
  columnUnused:
    'La colonna {column} è stata esclusa, perché una riga ha una sola nota. Scegli le colonne con "fields".',
  splitAtHyphens:
    'Ogni riga è stata divisa in due lati al trattino. Per tenere intere le parole, imposta fields="1". Se va bene così, imposta fields="1 2".',
  cardEmpty:
    'La carta {number} non ha né immagine né suono ed è stata saltata. Aggiungi l’una o l’altro in H5P.',
  mediaAddress:
    '«{address}» è stato escluso. Indica un’immagine o un suono con un indirizzo web, o con il percorso a partire dal file del mazzo.',
  mediaMissing:
    '«{address}» è stato escluso: il file non ha immagini o suoni con questo nome che un browser possa usare. Aggiungilo e salva o esporta di nuovo il file.',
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
