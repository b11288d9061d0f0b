// Japanese, model-translated.
import type { MemoryMessages } from '../memory/all-messages.js';
import type { SevenMessages } from '../seven/messages.js';

export const memory: MemoryMessages = {
  heading: '神経衰弱',
  start: 'スタート',
  next: 'つぎへ',
  loading: '読みこみ中…',
  retry: '再試行',
  prompt: 'ペアを見つけよう。',
  match: 'やったね！',
  miss: 'もう一度',
  tries: '{count}回',
  player: 'プレイヤー{number}',
  board: 'カード{count}枚',
  tile: 'カード{number}',
  down: 'うら向き',
  found: 'ペア成立',
  picture: '絵{number}',
  sound: '音{number}',
  cleared: '{count}回でクリア！',
  timeout: '時間切れ！',
  par: 'ぜんぶ覚えていれば、目安は約{count}回。',
  slips: 'うっかり{count}回：前に見たカードでのミス。',
  noSlips: 'うっかりなし：ぜんぶ覚えていたね！',

  // For the author
  badOption: '{name}="{value}" は使えません。{examples} などを指定してください。',
  badSize: '{name}="{value}" は範囲外です。カードは2〜{tiles}枚、列は{columns}列までです。',
  badPairs: '"pairs" には配列を指定してください。',
  badPair:
    'ペア{number}の形式が違います。テキスト、[text, text]、{a, b} のいずれかにしてください。',
  tooManyPairs: 'デッキのペアが{max}組を超えています。分割してください。',
  noPairs: 'デッキにペアがありません。カード、画像、リストのいずれかを追加してください。',
  emptyTile: 'カード{number}が空です。テキストか画像を追加してください。',
  crowdedPair: 'pair="{value}" のカードが3枚以上あります。2枚だけにしてください。',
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
  foundBy: '{name}がゲット',
  winner: '{name}の勝ち！',
  tie: '引き分け！',
  preview: 'よく見て覚えよう！',
  time: '時間',
  best: 'ベスト：{count}回',
  replay: 'もう一度聞く',
  positions: '番号',
  flip: 'めくる',
  badPositions: '1から{max}までの番号を、1つか2つ入れてね。',
  noSuchTile: 'カード{number}はないよ。1から{max}までの番号を入れてね。',
  sameTile: 'どちらもカード{number}だよ。ちがう番号を2つ入れてね。',
  tileFound: 'カード{number}はもうペアになっているよ。',
  tileUp: 'カード{number}はもうめくってあるよ。ほかの番号を1つ入れてね。',
  notNow: '今はカードをめくれないよ。',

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
    'これは表計算のブックです。CSV形式で保存するか書き出して、そのファイルを使ってください。',
  fileAnkiPackage:
    'これはAnkiのパッケージです。Ankiでデッキのノートをプレーンテキスト（.txt）で書き出して、そのファイルを使ってください。',
  fileDocument:
    'これはデッキではなく、PDFやWordなどの文書です。ペアを1行に1組ずつ、テキストファイルにコピーしてください。',
  fileMedia:
    'これはデッキではなく、画像、音声、または動画です。画像や音声のファイル名を並べたCSVかテキストファイルを使ってください。',
  fileUnknown:
    'この種類のファイルはデッキとして読み込めません。CSV、テキスト、JSON、H5Pのいずれかを使ってください。',
  fileEncoding: 'ファイルの文字コードがわかりません。UTF-8で保存し直してください。',
  fileBadJson: '正しいJSONではありません（{detail}）。カンマ、引用符、かっこを確認してください。',
  fileOtherJson:
    'このJSONは、ペアのリストでも H5P Memory Game の content.json でもありません。そのどちらか、または .h5p ファイル全体を使ってください。',
  archiveTooBig:
    'アーカイブが、圧縮時または展開後に{max} MBを超えています。画像や音声を減らすか、小さくしてください。',
  archiveDamaged:
    'アーカイブが壊れているか、不完全です。書き出しかアップロードをやり直してください。',
  archiveLocked:
    'アーカイブにパスワードがあるか、圧縮方式が特殊です。H5Pが書き出した .h5p ファイルをそのまま使ってください。',
  archiveOther:
    'このzipアーカイブはH5Pファイルではありません。展開して、中のCSV、テキスト、JSON、H5Pのいずれかを使ってください。',
  h5pOtherType:
    'このH5Pファイルの内容は Memory Game ではなく {type} です。H5P Memory Game のファイルを使ってください。',
  rowOneSide: '{row}行目は片方しかないため、スキップしました。もう片方を追加してください。',
  rowUnclear:
    '{row}行目は区切り文字が多すぎるため、スキップしました。それぞれを半角の二重引用符で囲んでください。',
  rowTitle:
    '{row}行目はタイトルとみなして、スキップしました。ゲームに含める場合は、ほかの行と同じ形で書き、下に移動してください。',
  columnUnused: '{column}列目は使われません。1行に書けるのは、ペア1組とメモ1つです。',
  splitAtHyphens:
    '各行をハイフンの位置で2つに分けました。分けたくない語は、半角の二重引用符で囲んでください。',
  cardEmpty: 'カード{number}には画像も音声もないため、スキップしました。H5Pで追加してください。',
  mediaAddress:
    '「{address}」は使われません。画像や音声は、ウェブアドレスか、デッキファイルからの相対パスで指定してください。',
  mediaMissing:
    'アーカイブに「{address}」という画像や音声がないため、スキップしました。H5Pで追加して、ゲームを書き出し直してください。',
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
