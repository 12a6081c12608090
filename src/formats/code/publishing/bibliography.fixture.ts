import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = String.raw`@string{jcs = "Journal of Coastal Studies"}

% Read for chapter two
@article{moller2021,
  author = {M{\"o}ller, Karin and Osei, Daniel},
  title = {Salt Marshes of the {Baltic} Coast},
  journal = jcs,
  year = 2021,
  month = mar,
  pages = {114--131},
  doi = {10.5555/jcs.2021.0114}
}

@book{reyes2018,
  author = {Reyes, Paloma},
  title = {Reading the Tides},
  publisher = {Quayside Press},
  year = {2018}
}
`;

export const fixture: Fixture = {
  name: 'sources.bib',
  sample,
  restyled: [
    {
      why: 'sources and fields reordered, quotes, given names first, the abbreviation written out',
      text: `@BOOK(reyes2018, Title = "Reading the " # "Tides", Author = "Paloma Reyes", Year = "2018",
  Publisher = "Quayside Press",)
% Read for chapter two
@Article{moller2021,
  title = "Salt Marshes of the
           Baltic Coast",
  author = "Karin Möller and Daniel Osei",
  journal = {Journal of Coastal Studies},
  month = {March}, year = {2021}, pages = {114-131},
  DOI = {10.5555/jcs.2021.0114},
}
`,
    },
  ],
  damaged: damagesOf(
    sample,
    ['{2018}', '{2019}', 'The year of the source “Reading the Tides” changed from 2018 to 2019.'],
    [
      ' and Osei, Daniel',
      '',
      'The author list of the source “Salt Marshes of the Baltic Coast” lost “Daniel Osei”.',
    ],
  ),
  like: (count) => repeated(count, (n) => `@book{guide${n}, title = {Guide ${n}}, year = ${1900 + n}}`),
};
