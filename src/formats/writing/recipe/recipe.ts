// Reads recipes with headed lists, with "Ingredient 1:" labels or with neither, and as Cooklang or JSON-LD:
// each ingredient's amount and preparation, and the steps in their order. The rest is read as prose.
import type { Content } from '../../../model/document.ts';
import type { Item, Span } from '../../../model/item.ts';
import type { ReadContext } from '../../format.ts';
import { nested, readAround } from '../toolkit/around.ts';
import { gather, type Stretch } from '../toolkit/groups.ts';
import { sectionOf } from '../toolkit/sections.ts';
import { mayBeHeading, type TypedLine, typedLinesOf } from '../toolkit/typed-lines.ts';
import { isCooklang, readCooklang } from './cooklang.ts';
import { hasAmount, ingredientOf } from './ingredient.ts';
import { readLinkedData } from './linked-data.ts';
import { type Advice, stretchOf } from './steps.ts';

type Part = 'ingredient' | Advice;

const HEADINGS: readonly [Part, RegExp][] = [
  ['ingredient', /^\P{L}{0,4}(ingr[eé]dient(s|es|i)?|zutaten|you will need)( ?\(.*\)| for .*)?:?$/iu],
  ['step', /^\P{L}{0,4}(method|directions|instructions|steps|pr[eé]paration|preparación|zubereitung):?$/iu],
  ['tip', /^\P{L}{0,4}(\p{L}+(['’]s)? )?(tips|notes):?$/iu],
];
const LABEL = /^\s*(?:[-*] )?(?:\*\*)?(ingredient|step|tip) ?\d+(?:\*\*)?[:.](?:\*\*)?[ \t]*/i;
const NUMBERED = /^\d+[.)] /;

const isSentenceLike = ({ plain }: TypedLine): boolean => /[.!?]$/.test(plain) && plain.split(' ').length > 7;

/** Without a heading, ingredients are short lines of which several in a row start with an amount. */
const isListed = (line: TypedLine | undefined): boolean =>
  line !== undefined && hasAmount(line.plain) && !/[.!?:]$/.test(line.plain) && line.plain.length < 70;

class RecipeReader {
  readonly claimed: Span[] = [];
  readonly ingredients: Item[] = [];
  readonly sections: Item[] = [];
  readonly stretches: Stretch[] = [];
  readonly #counts = { step: 0, tip: 0 };
  #part: Part | undefined;
  #section: Item | undefined;
  #previous: TypedLine | undefined;

  take(line: TypedLine, next: TypedLine | undefined): void {
    const label = LABEL.exec(line.text);
    const heading = HEADINGS.find(([, pattern]) => pattern.test(line.plain));
    if (heading) [this.#part, this.#section] = [heading[0], undefined];
    else if (label) this.#takeLabelled(line, label);
    else if (
      this.#part === 'ingredient' ||
      (isListed(line) && isListed(next) && !line.isHeading && this.#part !== 'tip')
    )
      this.#takeListed(line, next);
    else if (this.#part && !line.isHeading) this.#takeAdvice(line, this.#part);
    this.#previous = line;
  }

  #takeLabelled(line: TypedLine, [label, word = '']: RegExpExecArray): void {
    const part = (this.#part = word.toLowerCase() as Part);
    if (part === 'ingredient') return this.#addIngredient(line, line.plain.replace(LABEL, ''));
    this.claimed.push({ start: line.start, end: line.start + label.length });
    this.stretches.push(stretchOf(part, ++this.#counts[part], line));
  }

  #takeListed(line: TypedLine, next: TypedLine | undefined): void {
    this.#part = 'ingredient';
    const text = line.plain.replace(NUMBERED, '');
    const last = this.ingredients.at(-1);
    const previous = this.#previous;
    if (line.plain.includes('](') || line.plain.startsWith('|')) return;
    if (
      last &&
      previous?.isBulleted &&
      last.end === previous.end &&
      !line.opensBlock &&
      !line.isBulleted &&
      /^\s/.test(line.text)
    ) {
      this.ingredients.pop();
      const whole = Object.assign(line, {
        start: previous.start,
        plain: `${previous.plain} ${text}`,
        isBulleted: true,
      });
      this.#addIngredient(whole, whole.plain);
    } else if (
      !hasAmount(text) &&
      mayBeHeading(line) &&
      (line.isHeading || text.endsWith(':') || next?.isBulleted)
    ) {
      this.sections.push((this.#section = sectionOf(line, line.end)));
      this.claimed.push(line);
    } else if (
      hasAmount(text) ||
      line.isBulleted ||
      !(line.opensBlock || isSentenceLike(line) || text.endsWith('.'))
    ) {
      this.#addIngredient(line, text);
    } else if (last && (isSentenceLike(line) || text.endsWith('.'))) {
      [this.#part, this.#section] = ['step', undefined];
      this.#takeAdvice(line, 'step');
    } else if (!isSentenceLike(line) && !text.endsWith('.')) this.#addIngredient(line, text);
  }

  #addIngredient(line: TypedLine, text: string): void {
    this.ingredients.push({ ...ingredientOf(text, line), place: this.#section ? undefined : 'Ingredients' });
    this.claimed.push(line);
    if (this.#section) this.#section.end = line.end;
  }

  #takeAdvice(line: TypedLine, advice: Advice): void {
    const open = this.stretches.at(-1);
    const runsOn = !(line.opensBlock || line.isBulleted || NUMBERED.test(line.plain));
    if (runsOn && open && open.end === this.#previous?.end) open.end = line.end;
    else this.stretches.push(stretchOf(advice, ++this.#counts[advice], line));
  }
}

export async function read(text: string, context: ReadContext): Promise<Content> {
  if (/^\s*[[{]\s*["{]/.test(text)) return readLinkedData(text, context.title);
  if (isCooklang(text)) return readCooklang(text);
  const reader = new RecipeReader();
  const lines = typedLinesOf(text);
  lines.forEach((line, index) => reader.take(line, lines[index + 1]));
  const content = await readAround(text, reader.claimed, reader.ingredients, context);
  gather(content.items, reader.stretches);
  return { ...content, items: nested(reader.sections, content.items) };
}
