// People paste a document into the same message as their request. This tells the two apart.

const LONGEST_REQUEST = 600;

const FENCED = /^(`{3,}|"{3}|-{3,})[^\n]*\n([^]*)\n\1[ \t]*$/m;

const REQUEST =
  /^(?:please|(?:can|could|would|will) you|i (?:need|want|would like) you|here(?:'s|’s| is| are)|below (?:is|are)|help me|proofread|rewrite|reword|rephrase|polish|tidy|clean up|shorten|summari[sz]e|translate|reformat|(?:edit|fix|make|improve|simplify|convert|correct|review|format|sort|update|check) (?:this|these|it|my|our|the (?:following|above|text)))\b/i;

/** More words than "Ingredients:" or "Dear Sir:" have; in a script without spaces, more characters. */
const INTRODUCTION = /^(?:\S+ ){3}.*:$|^.{5,}：$/;

const isRequest = (line: string) => line.length <= LONGEST_REQUEST && REQUEST.test(line);

export interface SplitPrompt {
  instruction: string;
  /** Empty if the message is only a request. */
  text: string;
}

export function splitPrompt(prompt: string): SplitPrompt {
  const whole = prompt.trim();
  const fenced = FENCED.exec(whole);
  const around = fenced && whole.replace(fenced[0], ' ').replace(/\s+/g, ' ').trim();
  const lines = whole.split('\n');
  const [first, last] = [lines[0]!.trim(), lines.at(-1)!.trim()];
  const opens = isRequest(first) || (first.length <= LONGEST_REQUEST && INTRODUCTION.test(first));
  if (opens && around && around.length <= LONGEST_REQUEST) return { instruction: around, text: fenced[2]! };
  if (lines.length === 1) {
    const colon = opens || REQUEST.test(whole) ? whole.slice(0, LONGEST_REQUEST).indexOf(': ') : -1;
    if (colon > 0) return { instruction: whole.slice(0, colon + 1), text: whole.slice(colon + 2) };
    return whole.length > LONGEST_REQUEST
      ? { instruction: '', text: whole }
      : { instruction: whole, text: '' };
  }
  if (opens) return { instruction: first, text: lines.slice(1).join('\n').trim() };
  if (isRequest(last)) return { instruction: last, text: lines.slice(0, -1).join('\n').trim() };
  return { instruction: '', text: whole };
}
