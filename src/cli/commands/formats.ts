import { FORMATS } from '../../formats/registry.ts';
import { EXIT, parse, type Command } from '../command.ts';

export const command: Command = async (args, terminal) => {
  parse(args, {});
  const lines = FORMATS.map(({ id, title, about }) => `${id.padEnd(14)}${title}: ${about.syntaxes}`);
  terminal.print(lines.sort().join('\n'));
  return EXIT.fine;
};
