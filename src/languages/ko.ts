// Korean, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: '카드 짝 맞추기',
  start: '시작',
  next: '다음',
  loading: '불러오는 중…',
  retry: '다시 시도',
  undo: '되돌리기',
  prompt: '짝을 찾아보세요.',
  match: '잘했어요!',
  miss: '다시 해 보세요',
  tries: '{count}번 시도',
  progress: '{found}/{count}',
  player: '플레이어 {number}',
  board: '카드 {count}장',
  tile: '{number}번 카드',
  down: '뒷면',
  found: '짝 찾음',
  picture: '그림 {number}',
  sound: '소리 {number}',
  hooray: '해냈어요!',
  recap: '짝 목록',
  cleared: '{count}번 만에 다 찾았어요!',
  timeout: '시간이 다 됐어요!',
  par: '기억력이 완벽하면 약 {count}번 걸려요.',
  slips: '카드를 {count}번 깜빡했어요.',
  noSlips: '한 번도 깜빡하지 않았어요!',
  mixedUp: '헷갈린 카드:',
  hard: '연습이 필요해요',
  practise: '연습하기',

  // For the author
  badOption: '{name}="{value}" 값을 이해할 수 없습니다. 사용 예: {examples}.',
  badSize:
    '{name}="{value}" 값이 범위를 벗어났습니다. 카드는 2~{tiles}장, 열은 최대 {columns}개입니다.',
  badPairs: '"pairs" 값은 배열이어야 합니다.',
  badPair:
    '{number}번 짝의 형식이 잘못되었습니다. 텍스트, [text, text], {a, b} 중 하나를 사용하세요.',
  tooManyPairs: '덱의 짝이 {max}쌍을 넘습니다. 덱을 나누세요.',
  noPairs: '덱에 짝이 없습니다. 카드, 그림 또는 목록을 추가하세요.',
  fewPairs: '이 크기에 비해 덱의 짝이 부족합니다({count}쌍뿐).',
  emptyTile: '{number}번 카드가 비어 있습니다. 텍스트나 그림을 추가하세요.',
  crowdedPair: 'pair="{value}" 카드가 {max}장을 넘습니다. {max}장에만 사용하세요.',
  strayTiles: '일부 카드가 게임 밖에 있습니다. 태그 사이의 빈 줄을 지우세요.',
  stalled: '{name}에서 {seconds}초 동안 응답이 없습니다. 연결을 확인하세요.',
  unexpected: '게임 자체의 오류입니다. 다음 내용을 알려 주세요: {detail}',
  packFailed:
    'packs/{name}.js 파일을 불러오지 못했습니다. 이 폴더를 스크립트와 같은 위치에 두세요.',

  // Classroom
  computer: '컴퓨터',
  turn: '{name} 차례예요',
  computersTurn: '컴퓨터 차례예요',
  pairs: '{count}쌍',
  noPair: '짝이 아니에요.',
  computerFound: '컴퓨터가 짝을 찾았어요',
  foundBy: '{name} 획득',
  winner: '{name} 승리!',
  tie: '무승부: {name}!',
  preview: '잘 보고 기억하세요!',
  time: '시간',
  best: '최고 기록: {count}번',
  previewHint: '{start} 버튼을 누르면 카드를 먼저 볼 수 있어요.',
  previous: '이전',
  fullscreen: '전체 화면',
  mute: '효과음 끄기',
  replay: '다시 듣기',
  noVoice: '이 기기에는 {language} 음성이 없어요.',
  positions: '카드 번호',
  flip: '뒤집기',
  badPositions: '1부터 {max}까지의 번호를 한두 개 입력하세요.',
  noSuchTile: '{number}번 카드는 없어요. 1부터 {max}까지의 번호를 입력하세요.',
  sameTile: '둘 다 {number}번 카드예요. 서로 다른 번호 두 개를 입력하세요.',
  sameSide: '{number}번과 {other}번 카드는 같은 쪽에 있어요. 각 구역에서 한 장씩 고르세요.',
  tileFound: '{number}번 카드는 이미 짝을 찾았어요.',
  tileUp: '{number}번 카드는 이미 뒤집었어요. 다른 번호 하나를 입력하세요.',
  notNow: '지금은 카드를 뒤집을 수 없어요.',

  // Face up
  faceUpPrompt: '서로 맞는 카드를 고르세요.',
  badMix: '"{name}", "{other}" 속성은 함께 쓸 수 없습니다. 둘 중 하나를 지우세요.',
  mixUps: '{count}번 헷갈렸어요.',
  noMixUps: '한 번도 헷갈리지 않았어요!',

  // Sides
  side: '{number}번 구역',
  nowPick: '이제 여기서 고르세요: {side}',
  otherSide: '이제 다른 쪽에서 고르세요.',

  // Triples
  triplesPrompt: '세 장짜리 세트를 찾아보세요.',
  triples: '{count}세트',
  noTriple: '세트가 아니에요.',
  computerFoundTriple: '컴퓨터가 세트를 찾았어요',
  triplesRecap: '세트 목록',
  badTriplePositions: '1부터 {max}까지의 번호를 세 개까지 입력하세요.',
  noTriples:
    '"triples" 사용 시 각 행에는 세 면, 또는 세 번 보여 줄 한 면이 필요합니다. 이 덱은 두 면입니다.',
  twoSided: '“{name}” 항목은 두 면만 있어 제외했습니다. 세 번째 면을 추가하세요.',

  // Calm
  hint: '힌트',
  hinted: '이 카드들이 서로 짝이에요.',
  calmMiss: '짝이 아니네요. 천천히 하셔도 돼요.',
  calmHooray: '잘하셨어요!',
  calmEnding: '이제 모두 짝을 찾았어요.',

  // Switch access
  scanStart: '스페이스나 Enter로 시작하세요.',
  scanPick: '스페이스/Enter: 선택, Esc: 멈춤.',
  scanStep: '스페이스/Tab: 이동, Enter: 선택.',
  scanLeave: '나가기',
  scanLeft: '게임 영역 밖이에요. 스페이스나 Enter를 누르면 돌아가요.',

  // Formulas
  badFormula: '{formula} 수식은 입력한 그대로 표시됩니다: {detail}',
  mathOver: '{bottom}분의 {top}',
  mathSquared: '{base} 제곱',
  mathCubed: '{base} 세제곱',
  mathPower: '{base}의 {power}제곱',
  mathRoot: '루트 {inside}',
  mathNthRoot: '{number}제곱근 {inside}',
  mathOpen: '괄호 열고',
  mathClose: '괄호 닫고',
  mathPlus: '플러스',
  mathMinus: '마이너스',
  mathTimes: '곱하기',
  mathDivided: '나누기',
  mathEquals: '이퀄',
  mathLess: '작다',
  mathGreater: '크다',
  mathGives: '화살표',

  // Saved games
  restoreNoGame: '게임을 복원하지 못했습니다. 게임을 놓을 판이 없습니다.',
  restoreDamaged: '게임을 복원하지 못했습니다. save()에서 나온 온전한 기록이 아닙니다.',
  restoreNewer: '게임을 복원하지 못했습니다. 이 스크립트의 더 새로운 버전에서 저장되었습니다.',
  restoreDeck: '게임을 복원하지 못했습니다. 다른 덱이나 다른 게임 방식으로 저장되었습니다.',
  restoreOptions:
    '게임을 복원하지 못했습니다. 저장할 때와 크기, 시드, 제한 시간 또는 인원수가 다릅니다.',

  // Playing cards
  card: '{suit} {rank}',
  '2': '2',
  '3': '3',
  '4': '4',
  '5': '5',
  '6': '6',
  '7': '7',
  '8': '8',
  '9': '9',
  '10': '10',
  J: '잭',
  Q: '퀸',
  K: '킹',
  A: '에이스',
  '♠': '스페이드',
  '♥': '하트',
  '♦': '다이아몬드',
  '♣': '클로버',

  // Pictures
  '🗼': '타워',
  '🗽': '자유의 여신상',
  '🗿': '모아이 석상',
  '🗻': '후지산',
  '🏰': '성',
  '🕌': '모스크',
  '🛕': '사원',
  '⛩️': '일본 신사 문',
  '🏛️': '박물관',
  '🏝️': '섬',
  '🌋': '화산',
  '🌵': '선인장',
  '🎡': '대관람차',
  '⛺': '텐트',
  '🐪': '낙타',
  '🐘': '코끼리',
  '🦒': '기린',
  '🦘': '캥거루',
  '🐼': '판다',
  '🦙': '라마',
  '🐧': '펭귄',
  '🦩': '홍학',
  '🐢': '거북',
  '🐳': '고래',
  '🦜': '앵무새',
  '✈️': '비행기',
  '🚂': '기차',
  '⛵': '돛단배',
  '🚠': '케이블카',
  '🧳': '여행 가방',
  '🧭': '나침반',
  '📷': '카메라',
  '🍣': '초밥',
  '🥐': '크루아상',
  '🌮': '타코',
  '🌷': '튤립',

  // Deck files
  fileAddress: '웹 주소가 아닙니다: “{url}”. 웹사이트에 있는 덱 파일의 주소를 입력하세요.',
  fileNotFound: '{url}에 파일이 없습니다(404). 대소문자를 포함해 주소를 확인하세요.',
  fileGone: '{url} 파일이 삭제되었습니다(410). 다시 업로드하고 새 주소를 사용하세요.',
  fileHash:
    '주소는 #에서 끝나므로 {url} 주소는 다른 파일을 요청합니다. # 대신 %23을 쓰거나 파일 이름을 바꾸세요.',
  fileRedirect:
    '{url} 주소는 다른 사이트(아마도 로그인 화면)로 넘어갑니다. 파일을 공개하거나 이 페이지와 같은 사이트에 올리세요.',
  fileForbidden:
    '서버가 {url} 접근을 거부했습니다({status}). 로그인 없이 열 수 있도록 파일을 공개하세요.',
  fileStatus: '서버가 {url} 요청에 {status} 오류로 응답했습니다. 나중에 다시 시도하세요.',
  fileBlocked:
    '{url} 파일은 다른 사이트에 있는데, 그 사이트가 읽기를 허용하지 않거나(CORS) 연결되지 않습니다. 파일을 이 페이지와 같은 사이트에 올리세요.',
  fileInsecure:
    '보안 페이지에서는 {url} 파일을 불러올 수 없습니다. https로 시작하는 주소를 사용하세요.',
  fileNetwork: '{url} 파일을 불러오지 못했습니다. 연결을 확인한 뒤 페이지를 새로 고치세요.',
  fileLocal:
    '디스크에서 연 페이지(file://)는 {url} 파일을 불러올 수 없습니다. 페이지와 파일을 웹 서버에 올리거나 짝을 페이지에 직접 적으세요.',
  fileTooBig: '파일이 {max}MB보다 큽니다. 더 작은 덱으로 나누세요.',
  fileEmpty: '파일에 짝이 없습니다. “개, dog”처럼 한 줄에 한 쌍씩 적으세요.',
  fileWebPage:
    '이 주소는 덱이 아니라 웹 페이지입니다. 로그인이 필요 없는 파일 직접 링크를 사용하세요.',
  fileWorkbook:
    '이 종류의 통합 문서는 읽을 수 없습니다. .xlsx 또는 CSV로 저장한 뒤 그 파일을 사용하세요.',
  fileAnkiPackage:
    'Anki 패키지입니다. Anki에서 덱의 노트를 일반 텍스트(.txt)로 내보낸 뒤 그 파일을 사용하세요.',
  fileDocument:
    'PDF 같은 이 종류의 문서는 읽을 수 없습니다. 짝을 한 줄에 한 쌍씩 .docx 또는 텍스트 파일에 복사하세요.',
  fileMedia:
    '덱이 아니라 그림, 소리 또는 동영상입니다. 그림과 소리의 파일 이름을 적은 CSV나 텍스트 파일을 사용하세요.',
  fileUnknown:
    '이 종류의 파일은 덱으로 읽을 수 없습니다. CSV, 텍스트, .xlsx, .docx, JSON 또는 H5P 파일을 사용하세요.',
  fileEncoding: '파일의 문자 인코딩을 알 수 없습니다. UTF-8로 다시 저장하세요.',
  fileBadJson: '올바른 JSON이 아닙니다({detail}). 쉼표, 따옴표, 괄호를 확인하세요.',
  fileOtherJson:
    '이 JSON에는 짝 목록이 없습니다. 주소가 서버 오류가 아닌 덱을 돌려주는지 확인하세요.',
  archiveTooBig:
    '압축 파일이 압축 전이나 후에 {max}MB보다 큽니다. 그림과 소리의 수나 크기를 줄이세요.',
  archiveDamaged: '파일이 손상되었거나 불완전합니다. 다시 저장하거나 내보내거나 업로드하세요.',
  archiveLocked:
    '파일에 암호가 있거나 압축 방식이 특이합니다. 암호나 특이한 압축 없이 다시 저장하거나 내보내세요.',
  archiveOther:
    '이 zip 파일은 통합 문서, Word 파일 또는 H5P 파일이 아닙니다. 압축을 풀고 안에 있는 덱 파일을 사용하세요.',
  h5pOtherType:
    '이 H5P 파일은 {type} 유형입니다. Memory Game, Dialog Cards 또는 Flashcards를 사용하세요.',
  badFields: 'fields="{value}" 값이 이 목록에 맞지 않습니다. 목록의 열: {columns}.',
  badSheet: 'sheet="{value}" 시트가 이 파일에 없습니다. 파일의 시트: {sheets}.',
  rowOneSide: '{row}행은 한쪽만 있어 건너뛰었습니다. 다른 쪽을 추가하세요.',
  rowNoTriple: '{row}행은 면이 세 개보다 적어 건너뛰었습니다. 빠진 면을 추가하세요.',
  rowUnclear: '{row}행은 구분 기호가 너무 많아 건너뛰었습니다. 양쪽을 각각 큰따옴표로 묶으세요.',
  rowTitle:
    '{row}행은 제목으로 보고 건너뛰었습니다. 게임에 넣으려면 다른 행과 같은 형식으로 적고 first-row="pair"로 설정하세요.',
  rowOcclusion: '{row}행은 두 면이 없는 이미지 가리기 노트여서 건너뛰었습니다.',
  headerGuessed:
    '{row}행({cells})을 머리글로 보았습니다. 짝이라면 first-row="pair"로, 지금이 맞다면 first-row="header"로 설정하세요.',
  headerDoubted:
    '{row}행({cells})을 짝으로 보았습니다. 머리글이라면 first-row="header"로, 지금이 맞다면 first-row="pair"로 설정하세요.',
  sidesGuessed:
    '{columns} 열이 아니라 {sides} 열을 짝의 면으로 보았습니다. fields="{example}" 등으로 열을 고르거나 "triples"로 세 면을 사용하세요.',
  columnSkipped:
    '{columns} 열은 내용 때문에 짝의 면으로 보지 않았습니다. fields="{example}" 등으로 열을 고르세요.',
  oneColumn:
    '목록에 열이 하나뿐이어서 각 줄을 똑같은 카드 두 장으로 만들었습니다. 지금이 맞다면 fields="1"로 설정하세요. 각 줄을 나누거나, 나눌 수 없을 때 두 줄씩 묶으려면 fields="1 2"로 설정하세요.',
  splitGuessed:
    '각 행을 {mark} 위치에서 둘로 나누었습니다. 행을 그대로 두려면 fields="1"로, 지금이 맞다면 fields="1 2"로 설정하세요.',
  sheetGuessed:
    '{sheets} 대신 “{sheet}” 시트 또는 표를 읽었습니다. sheet="{sheet}" 등으로 고르세요.',
  encodingGuessed:
    '파일이 UTF-8이 아니어서 {encoding} 인코딩으로 읽었습니다. 글자가 깨져 보이면 UTF-8로 저장하거나 게임의 "lang"에 목록의 언어를 지정하세요.',
  childrenUnused:
    '게임에 <{tag}> 요소는 있지만 카드, 그림, 목록, 표가 없어 기본 덱을 사용합니다. 지금이 맞다면 deck="travel"로 설정하세요.',
  columnUnused:
    '한 행에는 메모가 하나만 들어가므로 {column}열은 제외했습니다. "fields"로 열을 고르세요.',
  splitAtHyphens:
    '각 행을 하이픈에서 둘로 나누었습니다. 단어를 그대로 두려면 fields="1"로, 지금이 맞다면 fields="1 2"로 설정하세요.',
  cardEmpty: '{number}번 카드는 그림이나 소리가 없어 건너뛰었습니다. H5P에서 추가하세요.',
  mediaAddress:
    '“{address}” 항목은 제외했습니다. 그림이나 소리는 웹 주소 또는 덱 파일 기준의 경로로 지정하세요.',
  mediaMissing:
    '파일에 브라우저가 쓸 수 있는 “{address}” 그림이나 소리가 없어 제외했습니다. 추가한 뒤 파일을 다시 저장하거나 내보내세요.',
  moreWarnings: '표시되지 않은 경고가 {count}개 더 있습니다. 위의 문제를 고치면 볼 수 있습니다.',
};

export const seven: SevenMessages = {
  heading: '7보다 클까 작을까',
  money: '가진 돈',
  rounds: '라운드',
  amount: '시작 금액',
  bet: '걸 돈',
  start: '시작',
  again: '다시 하기',
  cashOut: '그만하기',
  under: '7 미만',
  seven: '정확히 7',
  over: '7 초과',
  chance: '확률 {odds}',
  pays: '수익 {times}배',
  welcome: '놀이 돈 얼마로 시작할까요?',
  prompt: '걸 돈을 정하고 주사위의 합을 맞혀 보세요.',
  rolled: '{first} 더하기 {second}, 합은 {sum}.',
  won: '{amount} 얻었어요!',
  lost: '{amount} 잃었어요.',
  balance: '가진 돈은 {money}입니다.',
  gameOver: '게임 끝',
  broke: '{count}라운드 만에 돈이 다 떨어졌어요.',
  cashedOut: '{count}라운드를 하고 {money}만큼 가져가요.',
  overLimit: '한도를 넘어서 {money}만큼 가져가요!',
  lesson: '모두 {staked}만큼 걸었어요. 평균적으로 {loss}만큼 잃게 돼요.',
  chart: '지금까지 나온 합',
  chartRolled: '나온 횟수',
  chartExpected: '기댓값',
  chartBar: '합 {sum}: {count}번 나옴, 기댓값 {expected}번.',
  notANumber: '10처럼 숫자로 입력하세요.',
  notWhole: '소수점 없이 정수로 입력하세요.',
  ambiguous: '두 가지로 읽힐 수 있는 금액이에요. 숫자만 입력하세요.',
  tooSmall: '가장 작은 금액은 1이에요.',
  tooLarge: '시작 금액은 {limit}까지예요.',
  notEnough: '가진 돈이 {money}뿐이에요. 그 이하로 거세요.',
  badGuess: '"under", "over", "seven" 중에서 고르세요.',
  notPlaying: '먼저 게임을 시작하세요.',
};
