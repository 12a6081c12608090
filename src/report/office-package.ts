import { strToU8, zipSync } from 'fflate';
import { markup, type Markup } from './markup.ts';

export const SCHEMAS = 'http://schemas.openxmlformats.org';

export interface OfficePart {
  path: string;
  /** The end of its content type: `spreadsheetml.worksheet`. */
  type: string;
  /** What the package or its main part calls it: `worksheet`. */
  role: string;
  xml: Markup;
}

/** The id by which the main part refers to the one at that index among the others. */
export const relationshipId = (index: number): string => `rId${index + 1}`;

function relationships(parts: readonly OfficePart[]): Markup {
  return markup`<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    ${parts.map(
      ({ path, role }, index) =>
        markup`<Relationship Id="${relationshipId(index)}" Type="${SCHEMAS}/officeDocument/2006/relationships/${role}" Target="${path}"/>`,
    )}
  </Relationships>`;
}

/** Zips the parts of a Word or Excel file, all of which stand in one folder. */
export function officePackage(
  folder: string,
  main: Omit<OfficePart, 'role'>,
  others: readonly OfficePart[],
): Uint8Array {
  const contentTypes = markup`<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    ${[main, ...others].map(
      ({ path, type }) =>
        markup`<Override PartName="/${folder}/${path}" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`,
    )}
  </Types>`;
  const files: [string, Markup][] = [
    ['[Content_Types].xml', contentTypes],
    ['_rels/.rels', relationships([{ ...main, path: `${folder}/${main.path}`, role: 'officeDocument' }])],
    [`${folder}/_rels/${main.path}.rels`, relationships(others)],
    ...[main, ...others].map(({ path, xml }): [string, Markup] => [`${folder}/${path}`, xml]),
  ];
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  // A fixed time keeps the same report the same file.
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(declaration + xml.source)])), {
    mtime: new Date(2000, 0, 1),
  });
}
