// What Word and PowerPoint packages share.
const SCHEMAS = 'http://schemas.openxmlformats.org';

export const NAMESPACES = Object.entries({
  w: 'wordprocessingml/2006/main',
  p: 'presentationml/2006/main',
  a: 'drawingml/2006/main',
  r: 'officeDocument/2006/relationships',
})
  .map(([prefix, path]) => `xmlns:${prefix}="${SCHEMAS}/${path}"`)
  .join(' ');

/** Each relationship's id is its target. */
export function relationships(targets: readonly (readonly [type: string, target: string])[]): string {
  const listed = targets.map(([type, target]) => {
    const mode = target.startsWith('https:') ? ' TargetMode="External"' : '';
    return `<Relationship Id="${target}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"${mode}/>`;
  });
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${listed.join('')}</Relationships>`;
}

/** The parts that say what a package is. The first of the types is its main part's. */
export function wrapping(types: readonly (readonly [path: string, type: string])[]): Record<string, string> {
  const overrides = types.map(
    ([path, type]) =>
      `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${overrides.join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', types[0]![0]]]),
  };
}
