import type { Format } from '../format.ts';
import { shareOfLines } from '../toolkit/lines.ts';
import { xmlLikelihood } from './signs.ts';
import { looksLikeJson, looksLikeToml, looksLikeYaml } from './values/syntax-signs.ts';

const OBJ_STATEMENT =
  /^\s*(?:#|(?:v[tn]?|[fl]|K[adse]|N[si]|d|Tr|illum)\s+-?[\d.]|(?:[ogs]|mtllib|usemtl|newmtl|map_\w+)\s)/;

export const formats: Format[] = [
  {
    id: 'json',
    title: 'JSON, YAML or TOML data',
    shape: 'code',
    extensions: ['json', 'jsonl', 'ndjson', 'jsonc', 'yaml', 'yml', 'toml'],
    carries: ['comments'],
    about: {
      syntaxes: 'JSON, JSON Lines, YAML, TOML',
      compares: 'keys, values and their types, the order of lists, repeated keys, comments',
      omits: 'YAML 1.1’s reading of yes, no, on and off, which count as text',
    },
    detect(sample) {
      if (looksLikeJson(sample)) return 0.6;
      return looksLikeToml(sample) || looksLikeYaml(sample) ? 0.5 : 0;
    },
    load: () => import('./json.ts'),
  },
  {
    id: 'xml',
    title: 'XML data',
    shape: 'code',
    extensions: ['xml', 'rss', 'atom', 'xsd', 'xsl', 'xslt', 'xbrl', 'opml', 'plist'],
    about: {
      syntaxes: 'any XML',
      compares: 'elements and their order, attributes, text, namespaces, comments',
      omits: 'schemas and external entities, which are never fetched',
    },
    detect: xmlLikelihood,
    load: () => import('./xml.ts'),
  },
  {
    id: 'obj3d',
    title: '3D model',
    shape: 'code',
    extensions: ['obj', 'mtl'],
    about: {
      syntaxes: 'Wavefront OBJ, with its MTL',
      compares: 'vertices, faces and their winding, normals, texture points, groups, materials',
      omits: 'the geometry of free-form curves, whose statements are compared as written',
    },
    detect: (sample) =>
      /^(?:v[ \t]+-?[\d.]|newmtl )/m.test(sample) && shareOfLines(sample, OBJ_STATEMENT) > 0.8 ? 0.9 : 0,
    load: () => import('./obj3d.ts'),
  },
];
