// Portuguese, as written in Brazil, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Jogo da memória',
  start: 'Jogar',
  next: 'Seguir',
  loading: 'Carregando…',
  retry: 'Tentar de novo',
  undo: 'Desfazer',
  prompt: 'Encontre os pares.',
  match: 'Muito bem!',
  miss: 'Tente de novo',
  tries: { one: '{count} jogada', many: '{count} de jogadas', other: '{count} jogadas' },
  progress: '{found} de {count}',
  player: 'Jogador {number}',
  board: '{count} cartas',
  tile: 'Carta {number}',
  down: 'virada para baixo',
  found: 'par encontrado',
  picture: 'Imagem {number}',
  sound: 'Som {number}',
  hooray: 'Você conseguiu!',
  recap: 'Os pares',
  cleared: {
    one: 'Pronto em {count} jogada!',
    many: 'Pronto em {count} de jogadas!',
    other: 'Pronto em {count} jogadas!',
  },
  timeout: 'O tempo acabou!',
  par: {
    one: 'Com memória perfeita: cerca de {count} jogada.',
    many: 'Com memória perfeita: cerca de {count} de jogadas.',
    other: 'Com memória perfeita: cerca de {count} jogadas.',
  },
  slips: {
    one: 'Você esqueceu uma carta {count} vez.',
    many: 'Você esqueceu uma carta {count} de vezes.',
    other: 'Você esqueceu uma carta {count} vezes.',
  },
  noSlips: 'Você não esqueceu nada!',
  mixedUp: 'Confundido com:',
  hard: 'Precisa de treino',
  practise: 'Treinar estes',

  // For the author
  badOption: '{name}="{value}" não é válido. Experimente {examples}.',
  badSize:
    '{name}="{value}" está fora dos limites. Um tabuleiro tem de 2 a {tiles} cartas, em até {columns} colunas.',
  badPairs: '"pairs" deve ser um array.',
  badPair: 'O par {number} tem um formato incorreto. Use um texto, [text, text] ou {a, b}.',
  tooManyPairs: 'O baralho tem mais de {max} pares. Divida-o.',
  noPairs: 'O baralho não tem pares. Adicione cartas, imagens ou uma lista.',
  fewPairs: 'O baralho tem poucos pares para este tamanho: {count}.',
  emptyTile: 'A carta {number} está vazia. Adicione um texto ou uma imagem.',
  crowdedPair: 'Mais de {max} cartas têm pair="{value}". Use esse valor só em {max}.',
  strayTiles:
    'Algumas cartas ficaram fora deste jogo. Remova as linhas em branco entre as tags dele.',
  stalled: '{name} não responde há {seconds} segundos. Verifique a conexão.',
  unexpected: 'O jogo tem um erro interno. Por favor, informe isto: {detail}',
  packFailed: 'packs/{name}.js não foi carregado. Mantenha essa pasta junto do script.',

  // Classroom
  computer: 'Computador',
  turn: 'Sua vez, {name}',
  computersTurn: 'O computador está jogando',
  pairs: { one: '{count} par', many: '{count} de pares', other: '{count} pares' },
  noPair: 'Não é um par.',
  computerFound: 'O computador achou um par',
  foundBy: 'par encontrado por {name}',
  winner: 'Vitória: {name}!',
  tie: 'Empate: {name}!',
  preview: 'Olhe bem e memorize!',
  time: 'Tempo',
  best: 'Recorde: {count}',
  previewHint: 'Aperte {start} para ver as cartas antes.',
  previous: 'Voltar',
  fullscreen: 'Tela cheia',
  mute: 'Silenciar efeitos',
  replay: 'Ouvir de novo',
  noVoice: 'Este dispositivo não tem voz em {language}.',
  positions: 'Números',
  flip: 'Virar',
  badPositions: 'Digite um ou dois números de 1 a {max}.',
  noSuchTile: 'A carta {number} não existe. Digite números de 1 a {max}.',
  sameTile: 'Você repetiu a carta {number}. Digite dois números diferentes.',
  sameSide: 'As cartas {number} e {other} estão do mesmo lado. Escolha uma de cada lado.',
  tileFound: 'A carta {number} já tem par.',
  tileUp: 'A carta {number} já está virada para cima. Digite outro número.',
  notNow: 'Não é possível virar nenhuma carta agora.',

  // Face up
  faceUpPrompt: 'Escolha as cartas que combinam.',
  badMix: '"{name}" e "{other}" não funcionam juntos. Remova um dos dois.',
  mixUps: { one: '{count} engano.', many: '{count} de enganos.', other: '{count} enganos.' },
  noMixUps: 'Nenhum engano!',

  // Sides
  side: 'Lado {number}',
  nowPick: 'Agora escolha em: {side}',
  otherSide: 'Agora escolha do outro lado.',

  // Triples
  triplesPrompt: 'Encontre os trios.',
  triples: { one: '{count} trio', many: '{count} de trios', other: '{count} trios' },
  noTriple: 'Não combinam.',
  computerFoundTriple: 'O computador achou um trio',
  triplesRecap: 'Os trios',
  badTriplePositions: 'Digite até três números de 1 a {max}.',
  noTriples:
    'Com "triples", cada linha precisa de três lados, ou de um para mostrar três vezes. Este baralho tem dois.',
  twoSided: '“{name}” tem só dois lados e foi ignorado. Adicione um terceiro.',

  // Calm
  hint: 'Dica',
  hinted: 'Estas cartas combinam.',
  calmMiss: 'Não são estas. Não há pressa.',
  calmHooray: 'Muito bem!',
  calmEnding: 'Agora estão todas juntas.',

  // Switch access
  scanStart: 'Aperte Espaço ou Enter para começar.',
  scanPick: 'Espaço ou Enter escolhe. Esc pausa.',
  scanStep: 'Espaço ou Tab avança, Enter escolhe.',
  scanLeave: 'Sair',
  scanLeft: 'Você está fora da área do jogo. Aperte Espaço ou Enter para voltar.',

  // Formulas
  badFormula: 'A fórmula {formula} aparece como foi digitada: {detail}',
  mathOver: '{top} sobre {bottom}',
  mathSquared: '{base} ao quadrado',
  mathCubed: '{base} ao cubo',
  mathPower: '{base} elevado a {power}',
  mathRoot: 'raiz quadrada de {inside}',
  mathNthRoot: 'raiz de índice {number} de {inside}',
  mathOpen: 'abre parênteses',
  mathClose: 'fecha parênteses',
  mathPlus: 'mais',
  mathMinus: 'menos',
  mathTimes: 'vezes',
  mathDivided: 'dividido por',
  mathEquals: 'é igual a',
  mathLess: 'é menor que',
  mathGreater: 'é maior que',
  mathGives: 'produz',

  // Saved games
  restoreNoGame: 'O jogo não foi restaurado: não há um tabuleiro onde colocá-lo.',
  restoreDamaged: 'O jogo não foi restaurado: não é um registro completo de save().',
  restoreNewer: 'O jogo não foi restaurado: ele vem de uma versão mais recente deste script.',
  restoreDeck: 'O jogo não foi restaurado: ele foi salvo com outro baralho ou outro modo de jogar.',
  restoreOptions:
    'O jogo não foi restaurado: ele foi salvo com outro tamanho, semente, limite de tempo ou número de jogadores.',

  // Playing cards
  card: '{rank} de {suit}',
  '2': 'dois',
  '3': 'três',
  '4': 'quatro',
  '5': 'cinco',
  '6': 'seis',
  '7': 'sete',
  '8': 'oito',
  '9': 'nove',
  '10': 'dez',
  J: 'valete',
  Q: 'dama',
  K: 'rei',
  A: 'ás',
  '♠': 'espadas',
  '♥': 'copas',
  '♦': 'ouros',
  '♣': 'paus',

  // Pictures
  '🗼': 'torre',
  '🗽': 'Estátua da Liberdade',
  '🗿': 'cabeça de pedra',
  '🗻': 'monte Fuji',
  '🏰': 'castelo',
  '🕌': 'mesquita',
  '🛕': 'templo',
  '⛩️': 'portal japonês',
  '🏛️': 'museu',
  '🏝️': 'ilha',
  '🌋': 'vulcão',
  '🌵': 'cacto',
  '🎡': 'roda-gigante',
  '⛺': 'barraca',
  '🐪': 'camelo',
  '🐘': 'elefante',
  '🦒': 'girafa',
  '🦘': 'canguru',
  '🐼': 'panda',
  '🦙': 'lhama',
  '🐧': 'pinguim',
  '🦩': 'flamingo',
  '🐢': 'tartaruga',
  '🐳': 'baleia',
  '🦜': 'papagaio',
  '✈️': 'avião',
  '🚂': 'locomotiva',
  '⛵': 'barco a vela',
  '🚠': 'teleférico',
  '🧳': 'mala',
  '🧭': 'bússola',
  '📷': 'máquina fotográfica',
  '🍣': 'sushi',
  '🥐': 'croissant',
  '🌮': 'taco',
  '🌷': 'tulipa',

  // Deck files
  fileAddress:
    '“{url}” não é um endereço da web. Informe o endereço do arquivo do baralho em um site.',
  fileNotFound:
    'Não há nenhum arquivo em {url} (404). Confira o endereço, inclusive as maiúsculas.',
  fileGone: 'O arquivo em {url} foi removido (410). Envie-o de novo e use o novo endereço.',
  fileHash:
    'Um endereço termina no #, então {url} pede outro arquivo. Escreva %23 no lugar do # ou renomeie o arquivo.',
  fileRedirect:
    '{url} redireciona para outro site, provavelmente para um login. Torne o arquivo público ou coloque-o no mesmo site desta página.',
  fileForbidden:
    'O servidor negou o acesso a {url} ({status}). Torne o arquivo público, para que não exija login.',
  fileStatus: 'O servidor respondeu a {url} com o erro {status}. Tente de novo mais tarde.',
  fileBlocked:
    '{url} está em outro site, que não deixa esta página ler o arquivo (CORS) ou não responde. Coloque o arquivo no mesmo site desta página.',
  fileInsecure: 'Uma página segura não pode carregar {url}. Use um endereço que comece com https.',
  fileNetwork: 'Não foi possível carregar {url}. Verifique a conexão e recarregue a página.',
  fileLocal:
    'Uma página aberta do disco (file://) não pode carregar {url}. Coloque a página e o arquivo em um servidor web, ou escreva os pares na página.',
  fileTooBig: 'O arquivo tem mais de {max} MB. Divida-o em baralhos menores.',
  fileEmpty: 'O arquivo não contém pares. Escreva um par em cada linha, como “gato, cat”.',
  fileWebPage:
    'O endereço leva a uma página da web, não a um baralho. Use um link direto para o arquivo, que não exija login.',
  fileWorkbook:
    'Este tipo de planilha não pode ser lido. Salve como .xlsx ou CSV e use esse arquivo.',
  fileAnkiPackage:
    'Isto é um pacote do Anki. No Anki, exporte as notas do baralho como texto simples (.txt) e use esse arquivo.',
  fileDocument:
    'Este tipo de documento, como um PDF, não pode ser lido. Copie os pares para um arquivo .docx ou de texto simples, um em cada linha.',
  fileMedia:
    'Isto é uma imagem, um som ou um vídeo, não um baralho. Use um arquivo CSV ou de texto com os nomes das suas imagens e dos seus sons.',
  fileUnknown:
    'Este tipo de arquivo não pode ser lido como baralho. Use um arquivo CSV, de texto, .xlsx, .docx, JSON ou H5P.',
  fileEncoding: 'A codificação do arquivo é desconhecida. Salve-o de novo como UTF-8.',
  fileBadJson:
    'O arquivo não é um JSON válido ({detail}). Confira as vírgulas, as aspas, os colchetes e as chaves.',
  fileOtherJson:
    'Este JSON não contém uma lista de pares. Verifique se o endereço retorna o baralho, e não um erro do servidor.',
  archiveTooBig:
    'O pacote tem mais de {max} MB, compactado ou não. Use menos imagens e sons, ou arquivos menores.',
  archiveDamaged: 'O arquivo está danificado ou incompleto. Salve-o, exporte-o ou envie-o de novo.',
  archiveLocked:
    'O arquivo tem senha ou uma compactação incomum. Salve-o ou exporte-o de novo sem isso.',
  archiveOther:
    'Este zip não é uma planilha nem um arquivo Word ou H5P. Descompacte-o e use o arquivo do baralho que está dentro.',
  h5pOtherType: 'Este arquivo H5P contém {type}. Use Memory Game, Dialog Cards ou Flashcards.',
  badFields: 'fields="{value}" não corresponde a esta lista. Colunas disponíveis: {columns}.',
  badSheet: 'sheet="{value}" não está neste arquivo. Abas disponíveis: {sheets}.',
  rowOneSide: 'A linha {row} tem só um lado e foi ignorada. Adicione o outro lado.',
  rowNoTriple: 'A linha {row} tem menos de três lados e foi ignorada. Adicione o que falta.',
  rowUnclear:
    'A linha {row} tem separadores demais e foi ignorada. Coloque cada lado entre aspas duplas.',
  rowTitle:
    'A linha {row} foi lida como título e ignorada. Se ela faz parte do jogo, escreva-a como as outras e defina first-row="pair".',
  rowOcclusion:
    'A linha {row} é uma nota de oclusão de imagem, que não tem dois lados, e foi ignorada.',
  headerGuessed:
    'A linha {row} ({cells}) foi lida como cabeçalho. Se for um par, defina first-row="pair". Se estiver certo assim, defina first-row="header".',
  headerDoubted:
    'A linha {row} ({cells}) foi lida como par. Se for um cabeçalho, defina first-row="header". Se estiver certo assim, defina first-row="pair".',
  sidesGuessed:
    'Colunas lidas como lados: {sides}, e não {columns}. Escolha com fields="{example}" ou outras colunas, ou jogue com três lados usando "triples".',
  columnSkipped:
    'Colunas não lidas como lado por causa do conteúdo: {columns}. Escolha com fields="{example}" ou outras colunas.',
  oneColumn:
    'A lista tem uma só coluna, então cada linha virou duas cartas iguais. Se estiver certo assim, defina fields="1". Para dividir cada linha ou, senão, tomar as linhas de duas em duas, defina fields="1 2".',
  splitGuessed:
    'Cada linha foi dividida em dois lados em {mark}. Para manter as linhas inteiras, defina fields="1". Se estiver certo assim, defina fields="1 2".',
  sheetGuessed:
    'Foi lida a aba ou tabela “{sheet}”, e não {sheets}. Escolha com sheet="{sheet}" ou outra.',
  encodingGuessed:
    'O arquivo não está em UTF-8 e foi lido como {encoding}. Se as letras parecerem erradas, salve-o como UTF-8 ou informe ao jogo o idioma da lista com "lang".',
  childrenUnused:
    'O jogo contém <{tag}>, mas não cartas, imagens, lista ou tabela, então distribui seu próprio baralho. Se estiver certo assim, defina deck="travel".',
  columnUnused:
    'A coluna {column} foi ignorada, pois uma linha tem só uma nota. Escolha as colunas com "fields".',
  splitAtHyphens:
    'Cada linha foi dividida em dois lados no hífen. Para manter as palavras inteiras, defina fields="1". Se estiver certo assim, defina fields="1 2".',
  cardEmpty: 'A carta {number} não tem imagem nem som e foi ignorada. Adicione um dos dois no H5P.',
  mediaAddress:
    '“{address}” foi ignorado. Indique uma imagem ou um som por um endereço da web, ou pelo caminho a partir do arquivo do baralho.',
  mediaMissing:
    '“{address}” foi ignorado: o arquivo não tem imagem nem som com esse nome que um navegador possa usar. Adicione-o e salve ou exporte o arquivo de novo.',
  moreWarnings: 'Outros avisos não exibidos: {count}. Corrija os anteriores para vê-los.',
};

export const seven: SevenMessages = {
  heading: 'Mais ou menos que sete',
  money: 'Dinheiro',
  rounds: 'Rodadas',
  amount: 'Valor inicial',
  bet: 'Aposta',
  start: 'Jogar',
  again: 'Jogar de novo',
  cashOut: 'Parar',
  under: 'Menos de 7',
  seven: '7 exato',
  over: 'Mais de 7',
  chance: 'Chance {odds}',
  pays: 'Paga {times} para 1',
  welcome: 'Com quanto dinheiro de brincadeira você começa?',
  prompt: 'Faça a aposta e adivinhe a soma dos dados.',
  rolled: '{first} mais {second} dá {sum}.',
  won: 'Você ganhou {amount}!',
  lost: 'Você perdeu {amount}.',
  balance: 'Você tem {money}.',
  gameOver: 'Fim de jogo',
  broke: {
    one: 'Seu dinheiro acabou depois de {count} rodada.',
    many: 'Seu dinheiro acabou depois de {count} de rodadas.',
    other: 'Seu dinheiro acabou depois de {count} rodadas.',
  },
  cashedOut: {
    one: 'Você sai com {money} depois de {count} rodada.',
    many: 'Você sai com {money} depois de {count} de rodadas.',
    other: 'Você sai com {money} depois de {count} rodadas.',
  },
  overLimit: 'Você passou do limite e sai com {money}!',
  lesson: 'Você apostou {staked} no total. Em média, isso faz perder {loss}.',
  chart: 'Somas até agora',
  chartRolled: 'Obtido',
  chartExpected: 'Esperado',
  chartBar: {
    one: 'Soma {sum}: saiu {count} vez; o esperado era {expected}.',
    many: 'Soma {sum}: saiu {count} de vezes; o esperado era {expected}.',
    other: 'Soma {sum}: saiu {count} vezes; o esperado era {expected}.',
  },
  notANumber: 'Digite um valor em algarismos, como 10.',
  notWhole: 'Use um número inteiro, sem casas decimais.',
  ambiguous: 'Esse valor pode ser lido de duas formas. Digite só algarismos.',
  tooSmall: 'O valor mínimo é 1.',
  tooLarge: 'Você pode começar com até {limit}.',
  notEnough: 'Você só tem {money}. Aposte isso ou menos.',
  badGuess: 'Escolha "under", "over" ou "seven".',
  notPlaying: 'Comece um jogo primeiro.',
};
