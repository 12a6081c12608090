import type { Block } from '../../model/prose.ts';
import { excerpt } from '../../model/wording.ts';
import { styleOf } from './markers.ts';

interface Step {
  number: string;
  style: string;
  level: number;
}

/** It says by itself where it stands: `4.2`, `Article IV`. */
const isComplete = (number: string): boolean => /\d\.\d/.test(number) || isNamed(number);
const isNamed = (number: string): boolean =>
  /^(?:\p{L}{3,}\.? |§|第|[A-Z]{3,}(?:ST|ND|RD|TH)$)/u.test(number);

function cited(steps: readonly Step[]): string {
  const numbers = steps.map(({ number }) => number);
  const [first, ...rest] = numbers.slice(Math.max(0, numbers.findLastIndex(isComplete)));
  return first + rest.map((number) => (number.startsWith('(') ? number : `(${number})`)).join('');
}

/** Follows a document's headings and numbers, to say where each block stands. */
export class Places {
  private heading: string | undefined;
  private steps: Step[] = [];
  /** How many of the steps are headings. */
  private headed = 0;

  /** Takes the next block, and gives its place. */
  enter({ role, number, level = 1 }: Block, text: string): string | undefined {
    if (role === 'heading') {
      this.heading = excerpt(text, 50).replace(/:$/, '');
      this.steps.length = number
        ? this.steps.slice(0, this.headed).filter((step) => step.level < level).length
        : 0;
      if (number) this.steps.push({ number, level, style: 'heading' });
      this.headed = this.steps.length;
    } else if (number) {
      this.step(number, level);
    } else if (role === 'paragraph') {
      // Text after a list is no longer in it, but a clause may have several paragraphs.
      this.steps.length = Math.max(
        this.headed,
        this.steps.findLastIndex((step) => isComplete(step.number)) + 1,
      );
    }
    return this.current;
  }

  get current(): string | undefined {
    if (this.steps.length === 0) return this.heading;
    const number = cited(this.steps);
    const complete = this.steps.findLast((step) => isComplete(step.number));
    if (complete && isNamed(complete.number)) return number;
    return complete || this.headed > 0 || !this.heading
      ? `Clause ${number}`
      : `${this.heading}, item ${number}`;
  }

  private step(number: string, level: number): void {
    const style = this.styleOf(number);
    const sibling = this.steps.findIndex((step) => step.style === style && step.level >= level);
    if (sibling >= 0) this.steps.length = sibling;
    this.steps.push({ number, style, level });
  }

  /** `(i)` is a numeral, unless it follows `(h)`. */
  private styleOf(number: string): string {
    const style = isNamed(number) ? number.replace(/^[A-Z]+$|[\d.]+$|\b[A-Z]+$/, '') : styleOf(number);
    const letters = /^\(?([ivxl]+)\)?$/i.exec(number)?.[1];
    if (!letters) return style;
    const before = String.fromCharCode(letters.charCodeAt(0) - 1);
    const followsLetter = this.steps.some((step) => step.number === number.replace(letters, before));
    return letters.length === 1 && followsLetter ? style : `Roman ${style}`;
  }
}
