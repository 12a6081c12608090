import { strToU8 } from 'fflate';
import { outlineOf } from '../packing/outline.ts';

const CELL_WIDTH = 2400;

const escaped = (text: string): string =>
  text.replace(/[\\{}]/g, '\\$&').replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0)}?`);

function row(cells: readonly string[]): string {
  const edges = cells.map((_, index) => `\\cellx${(index + 1) * CELL_WIDTH}`);
  return `\\trowd${edges.join('')}\\pard\\intbl ${cells.map((cell) => `${escaped(cell)}\\cell `).join('')}\\row\n`;
}

export function packRtf(outline: string): Uint8Array {
  const blocks = outlineOf(outline).map((block) => {
    if ('rows' in block) return block.rows.map(row).join('');
    const marker = block.number ? `{\\listtext ${block.number}\\tab}` : '';
    return `${marker}\\pard${block.isHeading ? '\\outlinelevel0' : ''}\\ilvl${block.level} ${escaped(block.text)}\\par\n`;
  });
  return strToU8(`{\\rtf1\\ansi\n${blocks.join('')}}`);
}
