import type { Language } from './language.ts';

export const japanese: Language = {
  id: 'ja',
  script: /[\p{sc=Hiragana}\p{sc=Katakana}]/gu,
  decimalMark: '.',
  cardinals: '0: 〇, 零; 1: 一; 2: 二; 3: 三; 4: 四; 5: 五; 6: 六; 7: 七; 8: 八; 9: 九',
  magnitudes: '10: 十; 100: 百; 1e3: 千; 1e4: 万; 1e8: 億; 1e12: 兆',
  vagueNumbers: '一, 十, 百, 千, 万',
  units: `JPY: 円; USD: ドル; EUR: ユーロ; %: パーセント; g: グラム; kg: キログラム; l: リットル; m: メートル; km: キロメートル;
    sec: 秒; min: 分, 分間; h: 時間; day: 日, 日間; week: 週間; month: か月, ヶ月, カ月, ヵ月; year: 年, 年間; workday: 営業日;
    clock: 時`,
  rangeJoiners: 'から, 〜, ~',
  lightWords: '一般, 一部, 一緒, 十分, 万一, 少ない, 危ない',
  markers: {
    not: 'ない, ません, なかっ, なく, ず, 不, 未, 無, 非',
    refusal: '禁止, ご遠慮',
    must: 'なければならない, なければなりません, なくてはいけません, 必要, 必ず',
    atLeast: '以上, 少なくとも, 最低',
    atMost: '以下, 以内, 最大',
    lessThan: '未満',
    roughly: '約 #, およそ',
    and: 'および, 及び',
    or: 'または, 又は',
  },
  opposites: `増加, 上昇, 増 | 減少, 低下, 下落, 減; 甲 | 乙; 前 | 後; 有料 | 無料;
    月曜 | 火曜 | 水曜 | 木曜 | 金曜 | 土曜 | 日曜`,
};
