import type { Fixture } from '../../fixture.ts';

const sample = String.raw`msgid ""
msgstr ""
"Language: fr\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

#: desk/loans.py:41 desk/menu.py:12
#, python-brace-format
msgid "Return {title} within 14 days."
msgstr "Rendez {title} sous 14 jours."

#. Shown on the borrower's card
msgid "%d book"
msgid_plural "%d books"
msgstr[0] "%d livre"
msgstr[1] "%d livres"

msgctxt "verb"
msgid "Renew"
msgstr "Prolonger"
`;

export const fixture: Fixture = {
  name: 'fr.po',
  sample,
  restyled: [
    { why: 'a string is split', text: sample.replace('"Rendez {title} ', '""\n"Rendez {title} "\n"') },
    { why: 'references changed order', text: sample.replace(/#: (\S+) (\S+)/, '#: $2\n#: $1') },
    { why: 'the header stands on one line', text: sample.replace('fr\\n"\n"', 'fr\\n') },
  ],
  damaged: [
    {
      text: sample.replace('Rendez {title}', 'Rendez {titre}'),
      says: 'The translation of “Return {title} within 14 days.” has the placeholder {titre} where the program fills in {title}.',
    },
    { text: sample.replace(/\nmsgctxt[^]*/, ''), says: 'The translation of “Renew” (verb) is missing.' },
  ],
  like: (count) =>
    Array.from({ length: count }, (_, n) => `msgid "Shelf ${n + 1}"\nmsgstr "Rayon ${n + 1}"\n`).join('\n'),
};
