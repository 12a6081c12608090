import type { Language } from './language.ts';

export const chinese: Language = {
  id: 'zh',
  script: /\p{sc=Han}/gu,
  decimalMark: '.',
  cardinals: `0: 零, 〇; 1: 一, 壹; 2: 二, 两, 兩, 贰; 3: 三, 叁; 4: 四, 肆; 5: 五, 伍; 6: 六; 7: 七, 柒; 8: 八, 捌; 9: 九, 玖`,
  magnitudes: '10: 十; 100: 百, 佰; 1e3: 千, 仟; 1e4: 万, 萬; 1e8: 亿, 億',
  vagueNumbers: '一, 两, 兩, 十, 百, 千, 万',
  units: `CNY: 元, 块; USD: 美元; EUR: 欧元; JPY: 日元; HKD: 港元; g: 克; kg: 公斤, 千克; mg: 毫克; t: 吨; ml: 毫升; l: 升;
    mm: 毫米; cm: 厘米; m: 米; km: 公里, 千米; m²: 平方米; sec: 秒; min: 分钟; h: 小时, 个小时; day: 天, 日; week: 周, 个星期;
    month: 个月, 個月; year: 年; workday: 个工作日, 工作日; clock: 点, 时`,
  rangeJoiners: '至, 到',
  fillers: '的, 了, 请, 也, 吗, 呢, 吧, 啊',
  grammar: '是, 在, 于, 为, 把, 被, 将, 对, 向, 从, 之, 其, 该, 这, 那, 个, 我, 你, 您, 他, 她, 们',
  lightWords: '非常, 未来, 不仅, 不断, 不过, 一些, 一起, 一般, 一定, 一直, 统一, 十分, 应用, 相应, 对应',
  markers: {
    not: '不, 没, 没有, 沒, 沒有, 未, 无, 無, 非, 勿',
    refusal: '禁止, 严禁, 避免, 拒绝',
    must: '必须, 必須, 应当, 應當, 应, 须',
    may: '可以, 有权',
    atLeast: '至少, 最少, 不少于, 不低于, 以上',
    atMost: '最多, 至多, 不超过, 不高于, 以内',
    roughly: '大约, 约 #, 左右',
    and: '和, 及, 以及',
    or: '或, 或者',
  },
  opposites:
    '增加, 增长, 上升, 提高, 上涨 | 减少, 下降, 降低, 下跌; 甲方 | 乙方; 买方 | 卖方; 前 | 后; 盈利 | 亏损',
};
