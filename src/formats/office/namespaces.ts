/** By the end of the address, which transitional and strict Office files share. */
const USUAL_PREFIXES: readonly (readonly [RegExp, string])[] = [
  [/\/wordprocessingml\/(2006\/)?main$/, 'w'],
  [/\/spreadsheetml\/(2006\/)?main$/, ''],
  [/\/presentationml\/(2006\/)?main$/, 'p'],
  [/\/drawingml\/(2006\/)?main$/, 'a'],
  [/\/drawingml\/(2006\/)?chart$/, 'c'],
  [/\/drawingml\/(2006\/)?diagram$/, 'dgm'],
  [/\/drawingml\/(2006\/)?picture$/, 'pic'],
  [/\/drawingml\/(2006\/)?wordprocessingDrawing$/, 'wp'],
  [/\/officeDocument\/(2006\/)?relationships$/, 'r'],
  [/\/officeDocument\/(2006\/)?math$/, 'm'],
  [/\/markup-compatibility\/2006$/, 'mc'],
  [/\/package\/2006\/relationships$/, ''],
  [/\/Math\/MathML$/, ''],
  [/\/1999\/xlink$/, 'xlink'],
  [/:vml$/, 'v'],
  [/:xmlns:drawing:1\.0$/, 'draw'],
];

const OPEN_DOCUMENT = /:opendocument:xmlns:(office|text|table|style):1\.0$/;

function usualPrefix(address: string): string | undefined {
  return OPEN_DOCUMENT.exec(address)?.[1] ?? USUAL_PREFIXES.find(([ending]) => ending.test(address))?.[1];
}

/** Follows an XML file's namespace declarations, so that names can be given their usual prefixes. */
export class Namespaces {
  /** For each open element, the prefixes in force that are not the usual ones. */
  private readonly scopes: ReadonlyMap<string, string>[] = [new Map()];

  /** Gives the element's attributes under their usual names. */
  enter(attributes: Record<string, string>): Record<string, string> {
    let scope = this.scopes.at(-1)!;
    for (const name in attributes) {
      if (!name.startsWith('xmlns')) continue;
      const written = name.slice('xmlns:'.length);
      const usual = usualPrefix(attributes[name]!) ?? written;
      if (usual !== (scope.get(written) ?? written)) scope = new Map(scope).set(written, usual);
    }
    this.scopes.push(scope);
    if (scope.size === 0) return attributes;
    return Object.fromEntries(
      Object.entries(attributes).map(([name, value]) => [
        name.includes(':') ? this.usual(name) : name,
        value,
      ]),
    );
  }

  leave(): void {
    this.scopes.pop();
  }

  usual(name: string): string {
    const scope = this.scopes.at(-1)!;
    if (scope.size === 0) return name;
    const colon = name.indexOf(':');
    const prefix = scope.get(name.slice(0, Math.max(0, colon)));
    if (prefix === undefined) return name;
    return (prefix && `${prefix}:`) + name.slice(colon + 1);
  }
}
