// Portuguese, as written in Brazil, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: 'Jogo da memória',
  start: 'Jogar',
  next: 'Seguir',
  loading: 'Carregando…',
  retry: 'Tentar de novo',
  prompt: 'Encontre os pares.',
  match: 'Muito bem!',
  miss: 'Tente de novo',
  tries: { one: '{count} jogada', many: '{count} de jogadas', other: '{count} jogadas' },
  player: 'Jogador {number}',
  board: '{count} cartas',
  tile: 'Carta {number}',
  down: 'virada para baixo',
  found: 'par encontrado',
  picture: 'Imagem {number}',
  sound: 'Som {number}',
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
    one: '{count} deslize com uma carta já vista.',
    many: '{count} de deslizes com cartas já vistas.',
    other: '{count} deslizes com cartas já vistas.',
  },
  noSlips: 'Nenhum deslize: você não esqueceu nada!',

  // For the author
  badOption: '{name}="{value}" não é válido. Experimente {examples}.',
  badSize:
    '{name}="{value}" está fora dos limites. Um tabuleiro tem de 2 a {tiles} cartas, em até {columns} colunas.',
  badPairs: '"pairs" deve ser um array.',
  badPair: 'O par {number} tem um formato incorreto. Use um texto, [text, text] ou {a, b}.',
  tooManyPairs: 'O baralho tem mais de {max} pares. Divida-o.',
  noPairs: 'O baralho não tem pares. Adicione cartas, imagens ou uma lista.',
  emptyTile: 'A carta {number} está vazia. Adicione um texto ou uma imagem.',
  crowdedPair: 'Mais de duas cartas têm pair="{value}". Use esse valor só em duas.',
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
  foundBy: 'par encontrado por {name}',
  winner: '{name} venceu!',
  tie: 'Empate!',
  preview: 'Olhe bem e memorize!',
  time: 'Tempo',
  best: 'Recorde: {count}',
  replay: 'Ouvir de novo',
  positions: 'Números',
  flip: 'Virar',
  badPositions: 'Digite um ou dois números de 1 a {max}.',
  noSuchTile: 'A carta {number} não existe. Digite números de 1 a {max}.',
  sameTile: 'Você repetiu a carta {number}. Digite dois números diferentes.',
  tileFound: 'A carta {number} já tem par.',
  tileUp: 'A carta {number} já está virada para cima. Digite outro número.',
  notNow: 'Não é possível virar nenhuma carta agora.',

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
  fileWorkbook: 'Isto é uma planilha. Salve ou exporte como CSV e use esse arquivo.',
  fileAnkiPackage:
    'Isto é um pacote do Anki. No Anki, exporte as notas do baralho como texto simples (.txt) e use esse arquivo.',
  fileDocument:
    'Isto é um documento, como PDF ou Word, não um baralho. Copie os pares para um arquivo de texto simples, um em cada linha.',
  fileMedia:
    'Isto é uma imagem, um som ou um vídeo, não um baralho. Use um arquivo CSV ou de texto com os nomes das suas imagens e dos seus sons.',
  fileUnknown:
    'Este tipo de arquivo não pode ser lido como baralho. Use um arquivo CSV, de texto, JSON ou H5P.',
  fileEncoding: 'A codificação do arquivo é desconhecida. Salve-o de novo como UTF-8.',
  fileBadJson:
    'O arquivo não é um JSON válido ({detail}). Confira as vírgulas, as aspas, os colchetes e as chaves.',
  fileOtherJson:
    'Este JSON não é uma lista de pares nem o content.json de um H5P Memory Game. Use um dos dois, ou o arquivo .h5p inteiro.',
  archiveTooBig:
    'O pacote tem mais de {max} MB, compactado ou não. Use menos imagens e sons, ou arquivos menores.',
  archiveDamaged: 'O pacote está danificado ou incompleto. Exporte-o ou envie-o de novo.',
  archiveLocked:
    'O pacote tem senha ou uma compactação incomum. Use o arquivo .h5p tal como o H5P o exporta.',
  archiveOther:
    'Este zip não é um arquivo H5P. Descompacte-o e use o arquivo CSV, de texto, JSON ou H5P que está dentro.',
  h5pOtherType:
    'Este arquivo H5P contém {type}, não um Memory Game. Use um arquivo H5P Memory Game.',
  rowOneSide: 'A linha {row} tem só um lado e foi ignorada. Adicione o outro lado.',
  rowUnclear:
    'A linha {row} tem separadores demais e foi ignorada. Coloque cada lado entre aspas duplas.',
  rowTitle:
    'A linha {row} foi lida como título e ignorada. Se ela faz parte do jogo, escreva-a como as outras e mova-a para baixo.',
  columnUnused: 'A coluna {column} foi ignorada. Uma linha tem dois lados e uma nota.',
  splitAtHyphens:
    'Cada linha foi dividida em dois lados no hífen. Para manter as palavras inteiras, coloque-as entre aspas duplas.',
  cardEmpty: 'A carta {number} não tem imagem nem som e foi ignorada. Adicione um dos dois no H5P.',
  mediaAddress:
    '“{address}” foi ignorado. Indique uma imagem ou um som por um endereço da web, ou pelo caminho a partir do arquivo do baralho.',
  mediaMissing:
    '“{address}” não está no pacote e foi ignorado. Adicione a imagem ou o som no H5P e exporte o jogo de novo.',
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
