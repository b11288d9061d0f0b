// Spanish, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Memoria',
  start: 'Jugar',
  next: 'Seguir',
  loading: 'Cargando…',
  retry: 'Reintentar',
  undo: 'Deshacer',
  prompt: 'Encuentra las parejas.',
  match: '¡Genial!',
  miss: 'Prueba otra vez',
  tries: { one: '{count} intento', many: '{count} de intentos', other: '{count} intentos' },
  progress: '{found} de {count}',
  player: 'Jugador {number}',
  board: '{count} cartas',
  tile: 'Carta {number}',
  down: 'boca abajo',
  found: 'pareja encontrada',
  picture: 'Imagen {number}',
  sound: 'Sonido {number}',
  hooray: '¡Lo lograste!',
  recap: 'Las parejas',
  cleared: {
    one: '¡Listo en {count} intento!',
    many: '¡Listo en {count} de intentos!',
    other: '¡Listo en {count} intentos!',
  },
  timeout: '¡Se acabó el tiempo!',
  par: {
    one: 'Con memoria perfecta: cerca de {count} intento.',
    many: 'Con memoria perfecta: cerca de {count} de intentos.',
    other: 'Con memoria perfecta: unos {count} intentos.',
  },
  slips: {
    one: 'Olvidaste una carta una vez.',
    many: 'Olvidaste una carta {count} de veces.',
    other: 'Olvidaste una carta {count} veces.',
  },
  noSlips: '¡No olvidaste nada!',
  mixedUp: 'Se confundió con:',
  hard: 'Para practicar',
  practise: 'Practicar estas',

  // For the author
  badOption: 'No se entiende {name}="{value}". Prueba con {examples}.',
  badSize:
    '{name}="{value}" está fuera de los límites. Un tablero tiene de 2 a {tiles} cartas, en {columns} columnas como máximo.',
  badPairs: '"pairs" debe ser un array.',
  badPair: 'La pareja {number} tiene un formato incorrecto. Usa un texto, [text, text] o {a, b}.',
  tooManyPairs: 'La baraja tiene más de {max} parejas. Divídela.',
  noPairs: 'La baraja no tiene parejas. Añade cartas, imágenes o una lista.',
  fewPairs: 'La baraja tiene muy pocas parejas para este tamaño: {count}.',
  emptyTile: 'La carta {number} está vacía. Añade un texto o una imagen.',
  crowdedPair: 'Hay más de {max} cartas con pair="{value}". Úsalo solo en {max}.',
  strayTiles:
    'Algunas cartas quedaron fuera de este juego. Quita las líneas en blanco entre sus etiquetas.',
  stalled: '{name} lleva {seconds} segundos sin responder. Comprueba la conexión.',
  unexpected: 'El juego tiene un fallo propio. Avísanos de esto: {detail}',
  packFailed: 'No se cargó packs/{name}.js. Deja esa carpeta junto al script.',

  // Classroom
  computer: 'Robot',
  turn: 'Te toca, {name}',
  computersTurn: 'Juega el robot',
  pairs: { one: '{count} pareja', many: '{count} de parejas', other: '{count} parejas' },
  noPair: 'No son pareja.',
  computerFound: 'El robot tiene una pareja',
  foundBy: 'pareja de {name}',
  winner: '¡Victoria para {name}!',
  tie: '¡Empate: {name}!',
  preview: '¡Mira y recuerda!',
  time: 'Tiempo',
  best: 'Récord: {count}',
  previewHint: 'Pulsa {start} para ver antes todas las cartas.',
  previous: 'Atrás',
  fullscreen: 'Pantalla completa',
  mute: 'Silenciar efectos',
  replay: 'Oír otra vez',
  noVoice: 'Este dispositivo no tiene voz en {language}.',
  positions: 'Números',
  flip: 'Girar',
  badPositions: 'Escribe uno o dos números del 1 al {max}.',
  noSuchTile: 'No hay carta {number}. Escribe números del 1 al {max}.',
  sameTile: 'Has repetido la carta {number}. Escribe dos números distintos.',
  sameSide: 'Las cartas {number} y {other} están en el mismo lado. Elige una de cada lado.',
  tileFound: 'La carta {number} ya tiene pareja.',
  tileUp: 'La carta {number} ya está boca arriba. Escribe otro número.',
  notNow: 'Ahora no se puede girar ninguna carta.',

  // Face up
  faceUpPrompt: 'Elige las que van juntas.',
  badMix: '"{name}" y "{other}" no se pueden combinar. Quita uno de los dos.',
  mixUps: {
    one: '{count} confusión.',
    many: '{count} de confusiones.',
    other: '{count} confusiones.',
  },
  noMixUps: '¡No confundiste nada!',

  // Sides
  side: 'Lado {number}',
  nowPick: 'Ahora elige de: {side}',
  otherSide: 'Ahora elige del otro lado.',

  // Triples
  triplesPrompt: 'Encuentra los tríos.',
  triples: { one: '{count} trío', many: '{count} de tríos', other: '{count} tríos' },
  noTriple: 'No van juntas.',
  computerFoundTriple: 'El robot tiene un trío',
  triplesRecap: 'Los tríos',
  badTriplePositions: 'Escribe hasta tres números del 1 al {max}.',
  noTriples:
    'Con "triples", cada fila necesita tres lados, o uno que se muestre tres veces. Esta baraja tiene dos.',
  twoSided: '«{name}» solo tiene dos lados y se omitió. Añade un tercero.',

  // Calm
  hint: 'Pista',
  hinted: 'Estas van juntas.',
  calmMiss: 'Estas no. No hay prisa.',
  calmHooray: '¡Muy bien!',
  calmEnding: 'Ya están todas juntas.',

  // Switch access
  scanStart: 'Pulsa Espacio o Intro para empezar.',
  scanPick: 'Espacio o Intro elige. Esc pausa.',
  scanStep: 'Espacio o Tab avanza, Intro elige.',
  scanLeave: 'Salir',
  scanLeft: 'Estás fuera del juego. Pulsa Espacio o Intro para volver.',

  // Formulas
  badFormula: 'La fórmula {formula} se muestra tal como se escribió: {detail}',
  mathOver: '{top} sobre {bottom}',
  mathSquared: '{base} al cuadrado',
  mathCubed: '{base} al cubo',
  mathPower: '{base} elevado a {power}',
  mathRoot: 'raíz cuadrada de {inside}',
  mathNthRoot: 'raíz de índice {number} de {inside}',
  mathOpen: 'abre paréntesis',
  mathClose: 'cierra paréntesis',
  mathPlus: 'más',
  mathMinus: 'menos',
  mathTimes: 'por',
  mathDivided: 'dividido entre',
  mathEquals: 'es igual a',
  mathLess: 'es menor que',
  mathGreater: 'es mayor que',
  mathGives: 'produce',

  // Saved games
  restoreNoGame: 'No se restauró la partida: no hay un tablero donde ponerla.',
  restoreDamaged: 'No se restauró la partida: no es un registro completo de save().',
  restoreNewer: 'No se restauró la partida: procede de una versión más reciente de este script.',
  restoreDeck: 'No se restauró la partida: se guardó con otra baraja u otra forma de jugar.',
  restoreOptions:
    'No se restauró la partida: se guardó con otro tamaño, semilla, límite de tiempo o número de jugadores.',

  // Playing cards
  card: '{rank} de {suit}',
  '2': 'dos',
  '3': 'tres',
  '4': 'cuatro',
  '5': 'cinco',
  '6': 'seis',
  '7': 'siete',
  '8': 'ocho',
  '9': 'nueve',
  '10': 'diez',
  J: 'jota',
  Q: 'reina',
  K: 'rey',
  A: 'as',
  '♠': 'picas',
  '♥': 'corazones',
  '♦': 'diamantes',
  '♣': 'tréboles',

  // Pictures
  '🗼': 'torre',
  '🗽': 'Estatua de la Libertad',
  '🗿': 'moái',
  '🗻': 'monte Fuji',
  '🏰': 'castillo',
  '🕌': 'mezquita',
  '🛕': 'templo',
  '⛩️': 'puerta japonesa',
  '🏛️': 'museo',
  '🏝️': 'isla',
  '🌋': 'volcán',
  '🌵': 'cactus',
  '🎡': 'noria',
  '⛺': 'tienda de campaña',
  '🐪': 'camello',
  '🐘': 'elefante',
  '🦒': 'jirafa',
  '🦘': 'canguro',
  '🐼': 'panda',
  '🦙': 'llama',
  '🐧': 'pingüino',
  '🦩': 'flamenco',
  '🐢': 'tortuga',
  '🐳': 'ballena',
  '🦜': 'loro',
  '✈️': 'avión',
  '🚂': 'tren',
  '⛵': 'velero',
  '🚠': 'teleférico',
  '🧳': 'maleta',
  '🧭': 'brújula',
  '📷': 'cámara',
  '🍣': 'sushi',
  '🥐': 'cruasán',
  '🌮': 'taco',
  '🌷': 'tulipán',

  // Deck files
  fileAddress:
    '«{url}» no es una dirección web. Indica la dirección del archivo de la baraja en un sitio web.',
  fileNotFound:
    'No hay ningún archivo en {url} (404). Revisa la dirección, también las mayúsculas.',
  fileGone: 'El archivo de {url} se ha eliminado (410). Vuelve a subirlo y usa su nueva dirección.',
  fileHash:
    'Una dirección termina en el #, así que {url} pide otro archivo. Escribe %23 en lugar de # o cambia el nombre del archivo.',
  fileRedirect:
    '{url} redirige a otro sitio, seguramente a un inicio de sesión. Haz público el archivo o ponlo en el mismo sitio que esta página.',
  fileForbidden:
    'El servidor denegó el acceso a {url} ({status}). Haz público el archivo para que no pida iniciar sesión.',
  fileStatus: 'El servidor respondió a {url} con el error {status}. Inténtalo más tarde.',
  fileBlocked:
    '{url} está en otro sitio, que no permite que esta página lo lea (CORS) o no responde. Pon el archivo en el mismo sitio que esta página.',
  fileInsecure: 'Una página segura no puede cargar {url}. Usa una dirección que empiece por https.',
  fileNetwork: 'No se pudo cargar {url}. Comprueba la conexión y vuelve a cargar la página.',
  fileLocal:
    'Una página abierta desde el disco (file://) no puede cargar {url}. Pon la página y el archivo en un servidor web, o escribe las parejas en la página.',
  fileTooBig: 'El archivo ocupa más de {max} MB. Divídelo en barajas más pequeñas.',
  fileEmpty: 'El archivo no contiene parejas. Escribe una en cada fila, por ejemplo «perro, dog».',
  fileWebPage:
    'La dirección lleva a una página web, no a una baraja. Usa un enlace directo al archivo que no pida iniciar sesión.',
  fileWorkbook:
    'Este tipo de libro de hojas de cálculo no se puede leer. Guárdalo como .xlsx o CSV y usa ese archivo.',
  fileAnkiPackage:
    'Esto es un paquete de Anki. En Anki, exporta las notas del mazo como texto plano (.txt) y usa ese archivo.',
  fileDocument:
    'Este tipo de documento, como un PDF, no se puede leer. Copia las parejas en un archivo .docx o de texto plano, una por fila.',
  fileMedia:
    'Esto es una imagen, un sonido o un video, no una baraja. Usa un archivo CSV o de texto con los nombres de tus imágenes y sonidos.',
  fileUnknown:
    'Este tipo de archivo no se puede leer como baraja. Usa un archivo CSV, de texto, .xlsx, .docx, JSON o H5P.',
  fileEncoding: 'El archivo tiene una codificación desconocida. Vuelve a guardarlo como UTF-8.',
  fileBadJson:
    'El archivo no es un JSON válido ({detail}). Revisa las comas, las comillas, los corchetes y las llaves.',
  fileOtherJson:
    'Este JSON no contiene una lista de parejas. Comprueba que la dirección devuelve la baraja y no un error del servidor.',
  archiveTooBig:
    'El paquete ocupa más de {max} MB, comprimido o sin comprimir. Usa menos imágenes y sonidos, o más pequeños.',
  archiveDamaged: 'El archivo está dañado o incompleto. Vuelve a guardarlo, exportarlo o subirlo.',
  archiveLocked:
    'El archivo tiene contraseña o una compresión poco común. Vuelve a guardarlo o exportarlo sin ellas.',
  archiveOther:
    'Este zip no es un libro de hojas de cálculo ni un archivo Word o H5P. Descomprímelo y usa el archivo de la baraja que contiene.',
  h5pOtherType: 'Este archivo H5P contiene {type}. Usa Memory Game, Dialog Cards o Flashcards.',
  badFields: 'fields="{value}" no encaja con esta lista. Columnas disponibles: {columns}.',
  badSheet: 'sheet="{value}" no está en este archivo. Hojas disponibles: {sheets}.',
  rowOneSide: 'La fila {row} solo tiene un lado y se omitió. Añade el otro lado.',
  rowNoTriple: 'La fila {row} tiene menos de tres lados y se omitió. Añade lo que falta.',
  rowUnclear:
    'La fila {row} tiene demasiados separadores y se omitió. Pon cada lado entre comillas dobles.',
  rowTitle:
    'La fila {row} se tomó como título y se omitió. Si es parte del juego, escríbela como las demás y pon first-row="pair".',
  rowOcclusion:
    'La fila {row} es una nota de oclusión de imagen, que no tiene dos lados, así que se omitió.',
  headerGuessed:
    'La fila {row} ({cells}) se tomó como encabezado. Si es una pareja, pon first-row="pair". Si está bien así, pon first-row="header".',
  headerDoubted:
    'La fila {row} ({cells}) se tomó como pareja. Si es un encabezado, pon first-row="header". Si está bien así, pon first-row="pair".',
  sidesGuessed:
    'Columnas tomadas como lados: {sides}, y no {columns}. Elige con fields="{example}" u otras columnas, o juega con tres lados usando "triples".',
  columnSkipped:
    'Columnas no tomadas como lado por su contenido: {columns}. Elige con fields="{example}" u otras columnas.',
  oneColumn:
    'La lista tiene una sola columna, así que cada línea dio dos cartas iguales. Si está bien así, pon fields="1". Para dividir cada línea o, si no, tomar las líneas de dos en dos, pon fields="1 2".',
  splitGuessed:
    'Cada fila se dividió en dos lados por {mark}. Para que las filas queden enteras, pon fields="1". Si está bien así, pon fields="1 2".',
  sheetGuessed:
    'Se leyó la hoja o tabla «{sheet}», y no {sheets}. Elige con sheet="{sheet}" u otra.',
  encodingGuessed:
    'El archivo no está en UTF-8 y se leyó como {encoding}. Si las letras se ven mal, guárdalo como UTF-8 o indica al juego el idioma de la lista con "lang".',
  childrenUnused:
    'El juego contiene <{tag}>, pero no cartas, imágenes, lista ni tabla, así que reparte su propia baraja. Si está bien así, pon deck="travel".',
  columnUnused:
    'Se omitió la columna {column}, porque una fila solo tiene una nota. Elige las columnas con "fields".',
  splitAtHyphens:
    'Cada fila se dividió en dos lados por su guion. Para que las palabras queden enteras, pon fields="1". Si está bien así, pon fields="1 2".',
  cardEmpty:
    'La carta {number} no tiene imagen ni sonido y se omitió. Añade uno de los dos en H5P.',
  mediaAddress:
    'Se omitió «{address}». Indica cada imagen o sonido con una dirección web o con su ruta desde el archivo de la baraja.',
  mediaMissing:
    'Se omitió «{address}» porque el archivo no tiene ninguna imagen ni sonido con ese nombre que un navegador pueda usar. Añádelo y vuelve a guardar o exportar el archivo.',
  moreWarnings: 'Otros avisos sin mostrar: {count}. Corrige los anteriores para verlos.',
};

export const seven: SevenMessages = {
  heading: 'Mayor o menor que siete',
  money: 'Dinero',
  rounds: 'Rondas',
  amount: 'Dinero inicial',
  bet: 'Apuesta',
  start: 'Jugar',
  again: 'Jugar otra vez',
  cashOut: 'Retirarse',
  under: 'Menos de 7',
  seven: 'Justo 7',
  over: 'Más de 7',
  chance: 'Prob. {odds}',
  pays: 'Paga {times} a 1',
  welcome: '¿Con cuánto dinero de juguete empiezas?',
  prompt: 'Elige tu apuesta y adivina la suma de los dados.',
  rolled: '{first} y {second} suman {sum}.',
  won: '¡Ganas {amount}!',
  lost: 'Pierdes {amount}.',
  balance: 'Tienes {money}.',
  gameOver: 'Fin del juego',
  broke: {
    one: 'Te quedaste sin dinero tras {count} ronda.',
    many: 'Te quedaste sin dinero tras {count} de rondas.',
    other: 'Te quedaste sin dinero tras {count} rondas.',
  },
  cashedOut: {
    one: 'Te retiras con {money} tras {count} ronda.',
    many: 'Te retiras con {money} tras {count} de rondas.',
    other: 'Te retiras con {money} tras {count} rondas.',
  },
  overLimit: '¡Superaste el límite y te retiras con {money}!',
  lesson: 'Apostaste {staked} en total. En promedio, así se pierde {loss}.',
  chart: 'Sumas hasta ahora',
  chartRolled: 'Obtenido',
  chartExpected: 'Esperado',
  chartBar: {
    one: 'Suma {sum}: salió {count} vez; lo esperado, {expected}.',
    many: 'Suma {sum}: salió {count} de veces; lo esperado, {expected}.',
    other: 'Suma {sum}: salió {count} veces; lo esperado, {expected}.',
  },
  notANumber: 'Escribe una cantidad en cifras, como 10.',
  notWhole: 'Usa un número entero, sin decimales.',
  ambiguous: 'Esa cantidad se puede leer de dos formas. Escribe solo cifras.',
  tooSmall: 'La cantidad mínima es 1.',
  tooLarge: 'Puedes empezar con {limit} como máximo.',
  notEnough: 'Solo tienes {money}. Apuesta eso o menos.',
  badGuess: 'Elige "under", "over" o "seven".',
  notPlaying: 'Primero empieza una partida.',
};
