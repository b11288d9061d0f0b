// Japanese, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: '神経衰弱',
  start: 'スタート',
  next: 'つぎへ',
  loading: '読みこみ中…',
  retry: '再試行',
  undo: '元に戻す',
  prompt: 'ペアを見つけよう。',
  match: 'やったね！',
  miss: 'もう一度',
  tries: '{count}回',
  progress: '{found}/{count}',
  player: 'プレイヤー{number}',
  board: 'カード{count}枚',
  tile: 'カード{number}',
  down: 'うら向き',
  found: 'ペア成立',
  picture: '絵{number}',
  sound: '音{number}',
  hooray: 'やったね！',
  recap: 'ペアの一覧',
  cleared: '{count}回でクリア！',
  timeout: '時間切れ！',
  par: 'ぜんぶ覚えていれば、目安は約{count}回。',
  slips: 'カードを{count}回わすれたよ。',
  noSlips: 'ぜんぶ覚えていたね！',
  mixedUp: 'まちがえた相手：',
  hard: '練習しよう',
  practise: 'これを練習',

  // For the author
  badOption: '{name}="{value}" は使えません。{examples} などを指定してください。',
  badSize: '{name}="{value}" は範囲外です。カードは2〜{tiles}枚、列は{columns}列までです。',
  badPairs: '"pairs" には配列を指定してください。',
  badPair:
    'ペア{number}の形式が違います。テキスト、[text, text]、{a, b} のいずれかにしてください。',
  tooManyPairs: 'デッキのペアが{max}組を超えています。分割してください。',
  noPairs: 'デッキにペアがありません。カード、画像、リストのいずれかを追加してください。',
  fewPairs: 'このサイズにはデッキのペアが足りません（{count}組のみ）。',
  emptyTile: 'カード{number}が空です。テキストか画像を追加してください。',
  crowdedPair: 'pair="{value}" のカードが{max}枚を超えています。{max}枚だけにしてください。',
  strayTiles: 'カードがゲームの外に出ています。タグの間の空行を削除してください。',
  stalled: '{name} が{seconds}秒間応答していません。接続を確認してください。',
  unexpected: 'ゲーム自体の不具合です。次の内容を報告してください: {detail}',
  packFailed:
    'packs/{name}.js を読み込めませんでした。このフォルダーをスクリプトと同じ場所に置いてください。',

  // Classroom
  computer: 'コンピューター',
  turn: '{name}の番',
  computersTurn: 'コンピューターの番',
  pairs: '{count}ペア',
  noPair: 'はずれ。',
  computerFound: 'コンピューターがそろえたよ',
  foundBy: '{name}がゲット',
  winner: '{name}の勝ち！',
  tie: '引き分け：{name}！',
  preview: 'よく見て覚えよう！',
  time: '時間',
  best: 'ベスト：{count}回',
  previewHint: '「{start}」を押すと、先にカードを見られるよ。',
  previous: 'まえへ',
  fullscreen: '全画面',
  mute: '効果音を消す',
  replay: 'もう一度聞く',
  noVoice: 'この端末には{language}の音声がありません。',
  positions: '番号',
  flip: 'めくる',
  badPositions: '1から{max}までの番号を、1つか2つ入れてね。',
  noSuchTile: 'カード{number}はないよ。1から{max}までの番号を入れてね。',
  sameTile: 'どちらもカード{number}だよ。ちがう番号を2つ入れてね。',
  sameSide: 'カード{number}と{other}は同じグループだよ。それぞれから1枚ずつえらんでね。',
  tileFound: 'カード{number}はもうペアになっているよ。',
  tileUp: 'カード{number}はもうめくってあるよ。ほかの番号を1つ入れてね。',
  notNow: '今はカードをめくれないよ。',

  // Face up
  faceUpPrompt: '合うカードをえらぼう。',
  badMix: '"{name}" と "{other}" は同時に使えません。どちらかを削除してください。',
  mixUps: 'まちがいは{count}回。',
  noMixUps: 'まちがいなし！',

  // Sides
  side: 'グループ{number}',
  nowPick: 'つぎはここから：{side}',
  otherSide: 'つぎはもう一方からえらぼう。',

  // Triples
  triplesPrompt: '3枚のセットを見つけよう。',
  triples: '{count}セット',
  noTriple: 'はずれ。',
  computerFoundTriple: 'コンピューターがそろえたよ',
  triplesRecap: 'セットの一覧',
  badTriplePositions: '1から{max}までの番号を、3つまで入れてね。',
  noTriples:
    '"triples" では、各行に3つの面か、3回表示する1つの面が必要です。このデッキの面は2つです。',
  twoSided: '「{name}」は面が2つしかないため、使われません。3つ目を追加してください。',

  // Calm
  hint: 'ヒント',
  hinted: 'これが同じ組です。',
  calmMiss: '別の組のようです。ゆっくりどうぞ。',
  calmHooray: 'お見事です！',
  calmEnding: 'すべてそろいました。',

  // Switch access
  scanStart: 'スペースかEnterでスタート。',
  scanPick: 'スペースかEnterで決定、Escで停止。',
  scanStep: 'スペースかTabで移動、Enterで決定。',
  scanLeave: '外へ出る',
  scanLeft: 'ゲームの外に出ました。スペースかEnterでもどれます。',

  // Formulas
  badFormula: '数式 {formula} は入力されたまま表示されます：{detail}',
  mathOver: '{bottom}分の{top}',
  mathSquared: '{base}の2乗',
  mathCubed: '{base}の3乗',
  mathPower: '{base}の{power}乗',
  mathRoot: 'ルート{inside}',
  mathNthRoot: '{inside}の{number}乗根',
  mathOpen: 'かっこ',
  mathClose: 'かっことじ',
  mathPlus: 'プラス',
  mathMinus: 'マイナス',
  mathTimes: 'かける',
  mathDivided: 'わる',
  mathEquals: 'イコール',
  mathLess: '小なり',
  mathGreater: '大なり',
  mathGives: '矢印',

  // Saved games
  restoreNoGame: 'ゲームを復元できませんでした。カードを並べる盤面がありません。',
  restoreDamaged: 'ゲームを復元できませんでした。save() の完全な記録ではありません。',
  restoreNewer:
    'ゲームを復元できませんでした。このスクリプトの新しいバージョンで保存されています。',
  restoreDeck: 'ゲームを復元できませんでした。別のデッキか、別の遊び方で保存されています。',
  restoreOptions:
    'ゲームを復元できませんでした。保存時とサイズ、シード、制限時間、人数のいずれかが異なります。',

  // Playing cards
  card: '{suit}の{rank}',
  '2': '2',
  '3': '3',
  '4': '4',
  '5': '5',
  '6': '6',
  '7': '7',
  '8': '8',
  '9': '9',
  '10': '10',
  J: 'ジャック',
  Q: 'クイーン',
  K: 'キング',
  A: 'エース',
  '♠': 'スペード',
  '♥': 'ハート',
  '♦': 'ダイヤ',
  '♣': 'クラブ',

  // Pictures
  '🗼': '東京タワー',
  '🗽': '自由の女神',
  '🗿': 'モアイ',
  '🗻': '富士山',
  '🏰': 'お城',
  '🕌': 'モスク',
  '🛕': '寺院',
  '⛩️': '鳥居',
  '🏛️': '博物館',
  '🏝️': '島',
  '🌋': '火山',
  '🌵': 'サボテン',
  '🎡': '観覧車',
  '⛺': 'テント',
  '🐪': 'ラクダ',
  '🐘': 'ゾウ',
  '🦒': 'キリン',
  '🦘': 'カンガルー',
  '🐼': 'パンダ',
  '🦙': 'ラマ',
  '🐧': 'ペンギン',
  '🦩': 'フラミンゴ',
  '🐢': 'カメ',
  '🐳': 'クジラ',
  '🦜': 'オウム',
  '✈️': '飛行機',
  '🚂': '機関車',
  '⛵': 'ヨット',
  '🚠': 'ロープウェイ',
  '🧳': 'スーツケース',
  '🧭': '方位磁石',
  '📷': 'カメラ',
  '🍣': 'おすし',
  '🥐': 'クロワッサン',
  '🌮': 'タコス',
  '🌷': 'チューリップ',

  // Deck files
  fileAddress:
    '「{url}」はウェブアドレスではありません。ウェブサイト上のデッキファイルのアドレスを指定してください。',
  fileNotFound:
    '{url} にファイルがありません（404）。大文字と小文字も含めて、アドレスを確認してください。',
  fileGone:
    '{url} のファイルは削除されています（410）。アップロードし直して、新しいアドレスを使ってください。',
  fileHash:
    'アドレスは # で終わるため、{url} は別のファイルを指します。# を %23 と書くか、ファイル名を変更してください。',
  fileRedirect:
    '{url} は別のサイト（おそらくログイン画面）に転送されます。ファイルを公開するか、このページと同じサイトに置いてください。',
  fileForbidden:
    'サーバーが {url} へのアクセスを拒否しました（{status}）。ログインなしで開けるように、ファイルを公開してください。',
  fileStatus: '{url} でサーバーがエラー{status}を返しました。しばらくしてからお試しください。',
  fileBlocked:
    '{url} は別のサイトにあり、このページからの読み取りが許可されていない（CORS）か、接続できません。ファイルをこのページと同じサイトに置いてください。',
  fileInsecure:
    '保護されたページからは {url} を読み込めません。https で始まるアドレスを使ってください。',
  fileNetwork: '{url} を読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
  fileLocal:
    'ディスクから開いたページ（file://）では {url} を読み込めません。ページとファイルをウェブサーバーに置くか、ペアをページに直接書いてください。',
  fileTooBig: 'ファイルが{max} MBを超えています。小さなデッキに分けてください。',
  fileEmpty: 'ファイルにペアがありません。「犬, dog」のように、1行に1組ずつ書いてください。',
  fileWebPage:
    'このアドレスはデッキではなくウェブページです。ログインのいらない、ファイルへの直接リンクを使ってください。',
  fileWorkbook:
    'この種類のブックは読み込めません。.xlsx かCSV形式で保存して、そのファイルを使ってください。',
  fileAnkiPackage:
    'これはAnkiのパッケージです。Ankiでデッキのノートをプレーンテキスト（.txt）で書き出して、そのファイルを使ってください。',
  fileDocument:
    'PDFなど、この種類の文書は読み込めません。ペアを1行に1組ずつ、.docx かテキストファイルにコピーしてください。',
  fileMedia:
    'これはデッキではなく、画像、音声、または動画です。画像や音声のファイル名を並べたCSVかテキストファイルを使ってください。',
  fileUnknown:
    'この種類のファイルはデッキとして読み込めません。CSV、テキスト、.xlsx、.docx、JSON、H5Pのいずれかを使ってください。',
  fileEncoding: 'ファイルの文字コードがわかりません。UTF-8で保存し直してください。',
  fileBadJson: '正しいJSONではありません（{detail}）。カンマ、引用符、かっこを確認してください。',
  fileOtherJson:
    'このJSONにはペアのリストがありません。アドレスがサーバーのエラーではなくデッキを返すか、確認してください。',
  archiveTooBig:
    'アーカイブが、圧縮時または展開後に{max} MBを超えています。画像や音声を減らすか、小さくしてください。',
  archiveDamaged:
    'ファイルが壊れているか、不完全です。保存、書き出し、アップロードのいずれかをやり直してください。',
  archiveLocked:
    'ファイルにパスワードがあるか、圧縮方式が特殊です。それらを使わずに、保存か書き出しをやり直してください。',
  archiveOther:
    'このzipアーカイブは、ブック、Wordファイル、H5Pファイルのどれでもありません。展開して、中のデッキファイルを使ってください。',
  h5pOtherType:
    'このH5Pファイルの内容は {type} です。Memory Game、Dialog Cards、Flashcards のいずれかを使ってください。',
  badFields: 'fields="{value}" はこのリストに合いません。リストの列は {columns} です。',
  badSheet: 'sheet="{value}" はこのファイルにありません。ファイルのシートは {sheets} です。',
  rowOneSide: '{row}行目は片方しかないため、スキップしました。もう片方を追加してください。',
  rowNoTriple: '{row}行目は面が3つ未満のため、スキップしました。足りない面を追加してください。',
  rowUnclear:
    '{row}行目は区切り文字が多すぎるため、スキップしました。それぞれを半角の二重引用符で囲んでください。',
  rowTitle:
    '{row}行目はタイトルとみなして、スキップしました。ゲームに含める場合は、ほかの行と同じ形で書き、first-row="pair" を指定してください。',
  rowOcclusion: '{row}行目は画像穴埋めのノートで、2つの面がないため、スキップしました。',
  headerGuessed:
    '{row}行目（{cells}）を見出し行とみなしました。ペアの場合は first-row="pair" を、このままでよければ first-row="header" を指定してください。',
  headerDoubted:
    '{row}行目（{cells}）をペアとみなしました。見出し行の場合は first-row="header" を、このままでよければ first-row="pair" を指定してください。',
  sidesGuessed:
    '列 {columns} ではなく、列 {sides} をペアの面とみなしました。fields="{example}" などで列を選ぶか、"triples" で3枚1組にしてください。',
  columnSkipped:
    '列 {columns} は、内容から判断してペアの面とみなしませんでした。fields="{example}" などで列を選んでください。',
  oneColumn:
    'リストが1列のため、各行を同じ見た目のカード2枚にしました。このままでよければ fields="1" を指定してください。各行を分けるか、分けられないときに2行ずつ組にするには、fields="1 2" を指定してください。',
  splitGuessed:
    '各行を {mark} の位置で2つに分けました。行を分けない場合は fields="1" を、このままでよければ fields="1 2" を指定してください。',
  sheetGuessed:
    '{sheets} ではなく、シートまたは表「{sheet}」を読み込みました。sheet="{sheet}" などで選んでください。',
  encodingGuessed:
    'ファイルがUTF-8ではないため、{encoding} として読み込みました。文字化けする場合は、UTF-8で保存するか、ゲームの "lang" にリストの言語を指定してください。',
  childrenUnused:
    'ゲームに <{tag}> がありますが、カード、画像、リスト、表がないため、内蔵のデッキを配ります。このままでよければ deck="travel" を指定してください。',
  columnUnused:
    '1行に書けるメモは1つだけのため、{column}列目は使われません。"fields" で列を選んでください。',
  splitAtHyphens:
    '各行をハイフンの位置で2つに分けました。語を分けない場合は fields="1" を、このままでよければ fields="1 2" を指定してください。',
  cardEmpty: 'カード{number}には画像も音声もないため、スキップしました。H5Pで追加してください。',
  mediaAddress:
    '「{address}」は使われません。画像や音声は、ウェブアドレスか、デッキファイルからの相対パスで指定してください。',
  mediaMissing:
    'ブラウザーで使える「{address}」という画像や音声がファイルにないため、スキップしました。追加してから、ファイルの保存か書き出しをやり直してください。',
  moreWarnings: 'ほかに{count}件の警告があります。上の警告を直すと表示されます。',
};

export const seven: SevenMessages = {
  heading: '7より上か下か',
  money: 'お金',
  rounds: 'ラウンド',
  amount: '元手',
  bet: 'かけ金',
  start: 'スタート',
  again: 'もう一度',
  cashOut: 'やめる',
  under: '7より下',
  seven: 'ちょうど7',
  over: '7より上',
  chance: '確率 {odds}',
  pays: 'もうけ {times}倍',
  welcome: 'おもちゃのお金、いくらではじめる？',
  prompt: 'かけ金を決めて、サイコロの合計を当てよう。',
  rolled: '{first}と{second}で、合計{sum}。',
  won: '{amount}ふえた！',
  lost: '{amount}へった。',
  balance: 'のこりは{money}。',
  gameOver: 'ゲーム終了',
  broke: '{count}ラウンドでお金がなくなったよ。',
  cashedOut: '{count}ラウンド遊んで、{money}を持ち帰り。',
  overLimit: '上限をこえて、{money}を持ち帰り！',
  lesson: '合計{staked}かけると、平均で{loss}へるよ。',
  chart: 'これまでの合計',
  chartRolled: '出た回数',
  chartExpected: '期待値',
  chartBar: '合計{sum}：出た回数は{count}回、期待値は{expected}回。',
  notANumber: '10のように、数字で入れてね。',
  notWhole: '小数ではなく、整数で入れてね。',
  ambiguous: '2通りに読める金額だよ。数字だけで入れてね。',
  tooSmall: 'いちばん小さい金額は1だよ。',
  tooLarge: '元手は{limit}までだよ。',
  notEnough: 'お金は{money}しかないよ。それ以下にしてね。',
  badGuess: '"under"、"over"、"seven" から選んでね。',
  notPlaying: 'まずゲームをスタートしてね。',
};
