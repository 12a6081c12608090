// What a chat leaves behind in a document.

const CITATION_MARKS = new RegExp(
  [
    String.raw`:?contentReference\[oaicite:\d+\](?:\{index=\d+\})?`,
    String.raw`\[oai_?cit[^\]]{0,80}\]|oai_citation:\d+\S{0,80}`,
    String.raw`\ue200[^\ue201]{0,200}\ue201|\b(?:cite|filecite)?(?:turn\d+(?:search|view|news|file|image|fetch)\d+)+`,
    String.raw`【\d+(?::\d+)?†[^】]{0,120}】`,
    String.raw`\[cite(?:_start|_end|: ?[\d, ]{1,40})\]|\[(?:web|attached_file):\d+\]`,
    String.raw`[?&]utm_source=(?:chatgpt\.com|openai|perplexity|copilot\.com)`,
  ]
    .map((pattern) => ` ?(?:${pattern})`)
    .join('|'),
  'g',
);

const TEXT = '(?:version|text|document|draft|file|rewrite|translation)';
const CHAT_REMARK = new RegExp(
  [
    String.raw`\bas an ai\b|\bas a (?:large )?language model\b|\bmy (?:knowledge cut-?off|training data)\b`,
    String.raw`^(?:sure|certainly|of course|absolutely)[!,.] (?:here|i)\b|^(?:sure|certainly|absolutely)!$`,
    String.raw`^(?:here(?:'s| is)|below is) (?:the|your|an?) (?:\w+ ){0,2}(?:revised|polished|edited|rewritten|updated|improved|corrected) (?:\w+ )?${TEXT}`,
    String.raw`^(?:would you like|do you want) me to (?:continue|revise|make|adjust|shorten|expand|rewrite)\b`,
    String.raw`^let me know if you(?:'d| would) like (?:me to|any (?:further|other|more))\b`,
    String.raw`^(?:chatgpt|you) said:$|^copy code$|^regenerate response$|^chatgpt can make mistakes`,
  ].join('|'),
  'i',
);

/** The markers of a chat's sources, each with the space before it. */
export const citationMarksIn = (text: string): string[] => text.match(CITATION_MARKS) ?? [];

/** Whether a sentence in plain form is the AI talking to its user. */
export const isChatRemark = (text: string): boolean => CHAT_REMARK.test(text.slice(0, 300));

export const withoutCitationMarks = (text: string, marks: ReadonlySet<string>): string =>
  text.replace(CITATION_MARKS, (mark) => (marks.has(mark) ? '' : mark)).trim();
