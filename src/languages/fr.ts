// French, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Memory',
  start: 'Jouer',
  next: 'Suivant',
  loading: 'Chargement…',
  retry: 'Réessayer',
  undo: 'Annuler',
  prompt: 'Trouve les paires.',
  match: 'Bravo\u00a0!',
  miss: 'Essaie encore',
  tries: { one: '{count} essai', many: '{count} d’essais', other: '{count} essais' },
  progress: '{found} sur {count}',
  player: 'Joueur {number}',
  board: '{count} cartes',
  tile: 'Carte {number}',
  down: 'face cachée',
  found: 'paire trouvée',
  picture: 'Image {number}',
  sound: 'Son {number}',
  hooray: 'Tu as réussi\u00a0!',
  recap: 'Les paires',
  cleared: {
    one: 'Fini en {count} essai\u00a0!',
    many: 'Fini en {count} d’essais\u00a0!',
    other: 'Fini en {count} essais\u00a0!',
  },
  timeout: 'Temps écoulé\u00a0!',
  par: {
    one: 'Sans rien oublier, il faut environ {count} essai.',
    many: 'Sans rien oublier, il faut environ {count} d’essais.',
    other: 'Sans rien oublier, il faut environ {count} essais.',
  },
  slips: {
    one: 'Tu as oublié une carte {count} fois.',
    many: 'Tu as oublié une carte {count} de fois.',
    other: 'Tu as oublié une carte {count} fois.',
  },
  noSlips: 'Tu n’as rien oublié\u00a0!',
  mixedUp: 'Confondu avec\u00a0:',
  hard: 'À revoir',
  practise: 'S’entraîner',

  // For the author
  badOption: '{name}="{value}" n’est pas reconnu. Essayez {examples}.',
  badSize:
    '{name}="{value}" est hors limites. Un plateau compte de 2 à {tiles} cartes, sur {columns} colonnes au plus.',
  badPairs: '"pairs" doit être un tableau.',
  badPair: 'La paire {number} n’a pas la bonne forme. Utilisez un texte, [text, text] ou {a, b}.',
  tooManyPairs: 'Le paquet compte plus de {max} paires. Divisez-le.',
  noPairs: 'Le paquet ne contient aucune paire. Ajoutez des cartes, des images ou une liste.',
  fewPairs: 'Le paquet a trop peu de paires pour cette taille\u00a0: {count}.',
  emptyTile: 'La carte {number} est vide. Ajoutez un texte ou une image.',
  crowdedPair: 'Plus de {max} cartes portent pair="{value}". Réservez cette valeur à {max} cartes.',
  strayTiles:
    'Des cartes se trouvent hors de ce jeu. Supprimez les lignes vides entre ses balises.',
  stalled: '{name} ne répond pas depuis {seconds} secondes. Vérifie la connexion.',
  unexpected: 'Le jeu a un bogue. Merci de le signaler : {detail}',
  packFailed: 'packs/{name}.js n’a pas été chargé. Laissez ce dossier à côté du script.',

  // Classroom
  computer: 'Ordinateur',
  turn: 'À toi, {name}',
  computersTurn: 'L’ordinateur joue',
  pairs: { one: '{count} paire', many: '{count} de paires', other: '{count} paires' },
  noPair: 'Pas de paire.',
  computerFound: 'L’ordinateur a une paire',
  foundBy: 'paire trouvée par {name}',
  winner: 'Victoire\u00a0: {name}\u00a0!',
  tie: 'Égalité\u00a0: {name}\u00a0!',
  preview: 'Regarde bien et retiens\u00a0!',
  time: 'Temps',
  best: 'Record\u00a0: {count}',
  previewHint: 'Appuie sur {start} pour voir d’abord les cartes.',
  previous: 'Retour',
  fullscreen: 'Plein écran',
  mute: 'Couper les effets',
  replay: 'Réécouter',
  noVoice: 'Cet appareil n’a pas de voix en {language}.',
  positions: 'Numéros',
  flip: 'Retourner',
  badPositions: 'Tape un ou deux numéros de 1 à {max}.',
  noSuchTile: 'Il n’y a pas de carte {number}. Tape des numéros de 1 à {max}.',
  sameTile: 'C’est deux fois la carte {number}. Tape deux numéros différents.',
  sameSide: 'Les cartes {number} et {other} sont du même côté. Prends-en une de chaque côté.',
  tileFound: 'La carte {number} est déjà trouvée.',
  tileUp: 'La carte {number} est déjà retournée. Tape un autre numéro.',
  notNow: 'Aucune carte ne peut être retournée pour l’instant.',

  // Face up
  faceUpPrompt: 'Choisis ce qui va ensemble.',
  badMix: '"{name}" et "{other}" ne vont pas ensemble. Retirez l’un des deux.',
  mixUps: {
    one: '{count} confusion.',
    many: '{count} de confusions.',
    other: '{count} confusions.',
  },
  noMixUps: 'Tu n’as rien confondu\u00a0!',

  // Sides
  side: 'Côté {number}',
  nowPick: 'Choisis maintenant dans\u00a0: {side}',
  otherSide: 'Choisis maintenant de l’autre côté.',

  // Triples
  triplesPrompt: 'Trouve les trios.',
  triples: { one: '{count} trio', many: '{count} de trios', other: '{count} trios' },
  noTriple: 'Pas de trio.',
  computerFoundTriple: 'L’ordinateur a un trio',
  triplesRecap: 'Les trios',
  badTriplePositions: 'Tape jusqu’à trois numéros de 1 à {max}.',
  noTriples:
    'Avec "triples", chaque ligne doit avoir trois faces, ou une seule à montrer trois fois. Ce paquet en a deux.',
  twoSided: '«\u00a0{name}\u00a0» n’a que deux faces et a été ignoré. Ajoutez-en une troisième.',

  // Calm
  hint: 'Indice',
  hinted: 'Ces cartes vont ensemble.',
  calmMiss: 'Pas celles-ci. Rien ne presse.',
  calmHooray: 'Bravo\u00a0!',
  calmEnding: 'Toutes les cartes sont réunies.',

  // Switch access
  scanStart: 'Espace ou Entrée pour commencer.',
  scanPick: 'Espace/Entrée choisit. Échap\u00a0: pause.',
  scanStep: 'Espace ou Tab avance, Entrée choisit.',
  scanLeave: 'Sortir',
  scanLeft: 'Tu es en dehors du jeu. Espace ou Entrée pour y revenir.',

  // Formulas
  badFormula: 'La formule {formula} est affichée telle qu’elle a été saisie\u00a0: {detail}',
  mathOver: '{top} sur {bottom}',
  mathSquared: '{base} au carré',
  mathCubed: '{base} au cube',
  mathPower: '{base} puissance {power}',
  mathRoot: 'racine carrée de {inside}',
  mathNthRoot: 'racine d’indice {number} de {inside}',
  mathOpen: 'parenthèse ouvrante',
  mathClose: 'parenthèse fermante',
  mathPlus: 'plus',
  mathMinus: 'moins',
  mathTimes: 'fois',
  mathDivided: 'divisé par',
  mathEquals: 'égale',
  mathLess: 'est inférieur à',
  mathGreater: 'est supérieur à',
  mathGives: 'donne',

  // Saved games
  restoreNoGame: 'La partie n’a pas été restaurée\u00a0: il n’y a pas de plateau où la placer.',
  restoreDamaged:
    'La partie n’a pas été restaurée\u00a0: ce n’est pas une sauvegarde complète issue de save().',
  restoreNewer:
    'La partie n’a pas été restaurée\u00a0: elle vient d’une version plus récente de ce script.',
  restoreDeck:
    'La partie n’a pas été restaurée\u00a0: elle a été enregistrée avec un autre paquet ou une autre façon de jouer.',
  restoreOptions:
    'La partie n’a pas été restaurée\u00a0: elle a été enregistrée avec une autre taille, une autre graine, une autre limite de temps ou un autre nombre de joueurs.',

  // Playing cards
  card: '{rank} de {suit}',
  '2': 'deux',
  '3': 'trois',
  '4': 'quatre',
  '5': 'cinq',
  '6': 'six',
  '7': 'sept',
  '8': 'huit',
  '9': 'neuf',
  '10': 'dix',
  J: 'valet',
  Q: 'dame',
  K: 'roi',
  A: 'as',
  '♠': 'pique',
  '♥': 'cœur',
  '♦': 'carreau',
  '♣': 'trèfle',

  // Pictures
  '🗼': 'tour',
  '🗽': 'statue de la Liberté',
  '🗿': 'tête de pierre',
  '🗻': 'mont Fuji',
  '🏰': 'château',
  '🕌': 'mosquée',
  '🛕': 'temple',
  '⛩️': 'portail japonais',
  '🏛️': 'musée',
  '🏝️': 'île',
  '🌋': 'volcan',
  '🌵': 'cactus',
  '🎡': 'grande roue',
  '⛺': 'tente',
  '🐪': 'dromadaire',
  '🐘': 'éléphant',
  '🦒': 'girafe',
  '🦘': 'kangourou',
  '🐼': 'panda',
  '🦙': 'lama',
  '🐧': 'manchot',
  '🦩': 'flamant rose',
  '🐢': 'tortue',
  '🐳': 'baleine',
  '🦜': 'perroquet',
  '✈️': 'avion',
  '🚂': 'train',
  '⛵': 'voilier',
  '🚠': 'téléphérique',
  '🧳': 'valise',
  '🧭': 'boussole',
  '📷': 'appareil photo',
  '🍣': 'sushi',
  '🥐': 'croissant',
  '🌮': 'taco',
  '🌷': 'tulipe',

  // Deck files
  fileAddress:
    '«\u00a0{url}\u00a0» n’est pas une adresse web. Indiquez l’adresse du fichier de cartes sur un site web.',
  fileNotFound:
    'Il n’y a aucun fichier à l’adresse {url} (404). Vérifiez l’adresse, majuscules comprises.',
  fileGone:
    'Le fichier à l’adresse {url} a été supprimé (410). Téléversez-le de nouveau et utilisez sa nouvelle adresse.',
  fileHash:
    'Une adresse s’arrête au #, donc {url} demande un autre fichier. Écrivez %23 à la place du #, ou renommez le fichier.',
  fileRedirect:
    '{url} redirige vers un autre site, sans doute vers une page d’identification. Rendez le fichier public, ou placez-le sur le même site que cette page.',
  fileForbidden:
    'Le serveur a refusé l’accès à {url} ({status}). Rendez le fichier public, pour qu’il s’ouvre sans identification.',
  fileStatus: 'Le serveur a répondu à {url} par l’erreur {status}. Réessayez plus tard.',
  fileBlocked:
    '{url} est sur un autre site, qui interdit à cette page de le lire (CORS) ou ne répond pas. Placez le fichier sur le même site que cette page.',
  fileInsecure:
    'Une page sécurisée ne peut pas charger {url}. Utilisez une adresse qui commence par https.',
  fileNetwork: 'Impossible de charger {url}. Vérifiez la connexion, puis rechargez la page.',
  fileLocal:
    'Une page ouverte depuis un disque (file://) ne peut pas charger {url}. Placez la page et le fichier sur un serveur web, ou écrivez les paires dans la page.',
  fileTooBig: 'Le fichier dépasse {max} Mo. Divisez-le en paquets plus petits.',
  fileEmpty:
    'Le fichier ne contient aucune paire. Écrivez une paire par ligne, par exemple «\u00a0chien, dog\u00a0».',
  fileWebPage:
    'L’adresse mène à une page web et non à un paquet de cartes. Utilisez un lien direct vers le fichier, sans identification.',
  fileWorkbook:
    'Ce type de classeur ne peut pas être lu. Enregistrez-le en .xlsx ou en CSV, puis utilisez ce fichier.',
  fileAnkiPackage:
    'Ceci est un paquet Anki. Dans Anki, exportez ses notes en texte brut (.txt), puis utilisez ce fichier.',
  fileDocument:
    'Ce type de document, un PDF par exemple, ne peut pas être lu. Copiez les paires dans un fichier .docx ou texte, une par ligne.',
  fileMedia:
    'Ceci est une image, un son ou une vidéo, et non un paquet de cartes. Utilisez un fichier CSV ou texte qui liste les noms de vos images et de vos sons.',
  fileUnknown:
    'Ce type de fichier ne peut pas servir de paquet de cartes. Utilisez un fichier CSV, texte, .xlsx, .docx, JSON ou H5P.',
  fileEncoding: 'L’encodage du fichier est inconnu. Enregistrez-le de nouveau en UTF-8.',
  fileBadJson:
    'Le fichier n’est pas du JSON valide ({detail}). Vérifiez les virgules, les guillemets, les crochets et les accolades.',
  fileOtherJson:
    'Ce JSON ne contient aucune liste de paires. Vérifiez que l’adresse renvoie le paquet, et non une erreur du serveur.',
  archiveTooBig:
    'L’archive dépasse {max} Mo, compressée ou non. Utilisez des images et des sons moins nombreux ou plus légers.',
  archiveDamaged:
    'Le fichier est endommagé ou incomplet. Enregistrez-le, exportez-le ou téléversez-le de nouveau.',
  archiveLocked:
    'Le fichier a un mot de passe ou une compression inhabituelle. Enregistrez-le ou exportez-le de nouveau sans l’un ni l’autre.',
  archiveOther:
    'Cette archive zip n’est ni un classeur, ni un fichier Word ou H5P. Décompressez-la et utilisez le fichier de cartes qu’elle contient.',
  h5pOtherType: 'Ce fichier H5P contient {type}. Utilisez Memory Game, Dialog Cards ou Flashcards.',
  badFields:
    'fields="{value}" ne correspond pas à cette liste. Colonnes disponibles\u00a0: {columns}.',
  badSheet: 'sheet="{value}" n’est pas dans ce fichier. Feuilles disponibles\u00a0: {sheets}.',
  rowOneSide: 'La ligne {row} n’a qu’une face et a été ignorée. Ajoutez l’autre face.',
  rowNoTriple: 'La ligne {row} a moins de trois faces et a été ignorée. Ajoutez ce qui manque.',
  rowUnclear:
    'La ligne {row} a trop de séparateurs et a été ignorée. Mettez chaque face entre guillemets droits doubles.',
  rowTitle:
    'La ligne {row} a été prise pour un titre et ignorée. Si elle fait partie du jeu, écrivez-la comme les autres et indiquez first-row="pair".',
  rowOcclusion:
    'La ligne {row} est une note d’occlusion d’image, qui n’a pas deux faces. Elle a donc été ignorée.',
  headerGuessed:
    'La ligne {row} ({cells}) a été prise pour un en-tête. Si c’est une paire, indiquez first-row="pair". Si c’est correct, indiquez first-row="header".',
  headerDoubted:
    'La ligne {row} ({cells}) a été prise pour une paire. Si c’est un en-tête, indiquez first-row="header". Si c’est correct, indiquez first-row="pair".',
  sidesGuessed:
    'Colonnes retenues comme faces\u00a0: {sides}, et non {columns}. Choisissez avec fields="{example}" ou d’autres colonnes, ou jouez à trois faces avec "triples".',
  columnSkipped:
    'Colonnes non retenues comme faces à cause de leur contenu\u00a0: {columns}. Choisissez avec fields="{example}" ou d’autres colonnes.',
  oneColumn:
    'La liste n’a qu’une colonne, donc chaque ligne a donné deux cartes identiques. Si c’est correct, indiquez fields="1". Pour couper chaque ligne ou, à défaut, prendre les lignes deux par deux, indiquez fields="1 2".',
  splitGuessed:
    'Chaque ligne a été coupée en deux faces au niveau de {mark}. Pour garder les lignes entières, indiquez fields="1". Si c’est correct, indiquez fields="1 2".',
  sheetGuessed:
    'La lecture a porté sur la feuille ou le tableau «\u00a0{sheet}\u00a0», et non sur {sheets}. Choisissez avec sheet="{sheet}" ou un autre nom.',
  encodingGuessed:
    'Le fichier n’est pas en UTF-8 et a été lu en {encoding}. Si des lettres s’affichent mal, enregistrez-le en UTF-8, ou indiquez au jeu la langue de la liste avec "lang".',
  childrenUnused:
    'Le jeu contient <{tag}>, mais ni cartes, ni images, ni liste, ni tableau. Il distribue donc son propre paquet. Si c’est correct, indiquez deck="travel".',
  columnUnused:
    'La colonne {column} a été ignorée, car une ligne n’a qu’une note. Choisissez les colonnes avec "fields".',
  splitAtHyphens:
    'Chaque ligne a été coupée en deux faces au trait d’union. Pour garder les mots entiers, indiquez fields="1". Si c’est correct, indiquez fields="1 2".',
  cardEmpty:
    'La carte {number} n’a ni image ni son et a été ignorée. Ajoutez l’un ou l’autre dans H5P.',
  mediaAddress:
    '«\u00a0{address}\u00a0» a été ignoré. Désignez une image ou un son par une adresse web, ou par son chemin depuis le fichier de cartes.',
  mediaMissing:
    '«\u00a0{address}\u00a0» a été ignoré\u00a0: le fichier ne contient ni image ni son de ce nom qu’un navigateur puisse utiliser. Ajoutez-le, puis enregistrez ou exportez de nouveau le fichier.',
  moreWarnings:
    'Autres avertissements non affichés\u00a0: {count}. Corrigez les précédents pour les voir.',
};

export const seven: SevenMessages = {
  heading: 'Plus ou moins de sept',
  money: 'Argent',
  rounds: 'Tours',
  amount: 'Au départ',
  bet: 'Mise',
  start: 'Jouer',
  again: 'Rejouer',
  cashOut: 'Encaisser',
  under: 'Moins de 7',
  seven: '7 pile',
  over: 'Plus de 7',
  chance: 'Proba. {odds}',
  pays: 'Gain\u00a0: mise ×{times}',
  welcome: 'Avec combien d’argent fictif commences-tu\u00a0?',
  prompt: 'Choisis ta mise, puis devine la somme des dés.',
  rolled: '{first} et {second} font {sum}.',
  won: 'Tu gagnes {amount}\u00a0!',
  lost: 'Tu perds {amount}.',
  balance: 'Tu as {money}.',
  gameOver: 'Partie terminée',
  broke: {
    one: 'Tu n’as plus d’argent après {count} tour.',
    many: 'Tu n’as plus d’argent après {count} de tours.',
    other: 'Tu n’as plus d’argent après {count} tours.',
  },
  cashedOut: {
    one: 'Tu repars avec {money} après {count} tour.',
    many: 'Tu repars avec {money} après {count} de tours.',
    other: 'Tu repars avec {money} après {count} tours.',
  },
  overLimit: 'Tu as dépassé la limite et tu repars avec {money}\u00a0!',
  lesson: 'Tu as misé {staked} en tout. En moyenne, cela fait perdre {loss}.',
  chart: 'Sommes des dés',
  chartRolled: 'Obtenu',
  chartExpected: 'Attendu',
  chartBar: {
    one: 'Somme {sum}\u00a0: obtenue {count} fois, pour {expected} en théorie.',
    many: 'Somme {sum}\u00a0: obtenue {count} de fois, pour {expected} en théorie.',
    other: 'Somme {sum}\u00a0: obtenue {count} fois, pour {expected} en théorie.',
  },
  notANumber: 'Tape un montant en chiffres, par exemple 10.',
  notWhole: 'Tape un nombre entier, sans décimales.',
  ambiguous: 'Ce montant peut se lire de deux façons. Tape seulement des chiffres.',
  tooSmall: 'Le montant minimum est 1.',
  tooLarge: 'Tu peux commencer avec {limit} au plus.',
  notEnough: 'Tu n’as que {money}. Ne mise pas plus.',
  badGuess: 'Choisis "under", "over" ou "seven".',
  notPlaying: 'Commence d’abord une partie.',
};
