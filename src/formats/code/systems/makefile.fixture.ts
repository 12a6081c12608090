import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `# Builds the parish newsletter
PAGES := front.md events.md
ifeq ($(DRAFT),1)
OPTIONS = --watermark draft
endif

.PHONY: all clean

all: newsletter.pdf

newsletter.pdf: $(PAGES) style.css logo.png
\tpandoc $(OPTIONS) -o $@ $(PAGES)
\tcp $@ archive/

clean:
\t-rm newsletter.pdf
`;

export const fixture: Fixture = {
  name: 'Makefile',
  sample,
  restyled: [
    {
      why: 'braces, continued lines, .PHONY split, a command after a semicolon',
      text: `# Builds the parish newsletter
PAGES:=front.md \\
       events.md
ifeq (\${DRAFT},1)
  OPTIONS=--watermark draft
endif
.PHONY: all
all : newsletter.pdf
.PHONY: clean
clean: ; -rm newsletter.pdf
newsletter.pdf: \${PAGES} logo.png \\
    style.css
\tpandoc \${OPTIONS} \\
\t  -o $@ \${PAGES}
\tcp $@ archive/
`,
    },
  ],
  damaged: damagesOf(
    sample,
    [' style.css', '', 'The prerequisite list of the rule for newsletter.pdf lost “style.css”.'],
    ['-rm', 'rm', 'A command changed from “-rm newsletter.pdf” to “rm newsletter.pdf”.'],
  ),
  like: (count) => repeated(count, (n) => `page${n}.pdf: page${n}.md\n\tpandoc -o $@ page${n}.md`),
};
