import { KINDS, lossesOf } from '../../model/labels.ts';
import { READY_SCORE } from '../../model/thresholds.ts';
import type { RoundTrace } from '../../model/trace.ts';
import type { Chart } from '../../model/view.ts';
import { shownScore } from '../../model/wording.ts';

/** Where the axis may start. The highest that shows every score keeps small losses visible. */
const FLOORS = [96, 90, 80, 70, 60, 40, 20, 0];
const MOST_LABELS = 10;

/** Lays out the score by version for the screen and the report alike, in percent of the plot's size. */
export function chartOf(rounds: readonly RoundTrace[]): Chart {
  const lowest = rounds.reduce((low, { score }) => Math.min(low, score), 100);
  const floor = FLOORS.find((candidate) => candidate <= lowest) ?? 0;
  const depth = (points: number) => (100 * points) / (100 - floor);
  const step = 100 / (rounds.length + 1);
  const labelEvery = Math.ceil(rounds.length / MOST_LABELS);

  const points = rounds.map((round, index) => {
    let top = 0;
    const bars = KINDS.filter((kind) => round.loss[kind] > 0).map((kind) => {
      const bar = { kind, y: top, height: depth(round.loss[kind]) };
      top += bar.height;
      return bar;
    });
    const sudden = round.suddenLoss ? `, a sudden loss of ${round.suddenLoss.toFixed(1)} points` : '';
    return {
      x: step * (index + 1.5),
      y: depth(100 - round.score),
      bars,
      verdict: round.verdict,
      suddenLoss: round.suddenLoss,
      label: (rounds.length - 1 - index) % labelEvery === 0 ? `v${round.number}` : '',
      description: `Version ${round.number}: ${[`${shownScore(round.score)}% kept`, ...lossesOf(round).map(({ text }) => text)].join(', ')}${sudden}`,
    };
  });
  return {
    step,
    ticks: [100, (100 + floor) / 2, floor].map((score) => ({ score, y: depth(100 - score) })),
    ready: { score: READY_SCORE, y: depth(100 - READY_SCORE) },
    points,
  };
}
