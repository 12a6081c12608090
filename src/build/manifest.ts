import type { ManifestOptions } from 'vite-plugin-pwa';
import { FORMATS } from '../formats/registry.ts';
import { AUDIT_FILE_EXTENSION, AUDIT_FILE_TYPE } from '../store/audit-file-name.ts';

/** Systems that go by media type rather than by extension need the true type of these. */
const MEDIA_TYPES: Record<string, string> = {
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pptx: 'application/vnd.openxmlformats-officedocument.presentationml.presentation',
  odt: 'application/vnd.oasis.opendocument.text',
  ods: 'application/vnd.oasis.opendocument.spreadsheet',
  pdf: 'application/pdf',
  rtf: 'application/rtf',
  csv: 'text/csv',
  md: 'text/markdown',
};

function documentTypes(): Record<string, string[]> {
  const types: Record<string, string[]> = {};
  for (const extension of new Set(FORMATS.flatMap(({ extensions }) => extensions))) {
    (types[MEDIA_TYPES[extension] ?? 'text/plain'] ??= []).push(`.${extension}`);
  }
  return types;
}

export const manifest: Partial<ManifestOptions> = {
  name: 'Intact',
  short_name: 'Intact',
  description:
    'Find what an AI silently lost, altered or invented in your document. Nothing leaves your device.',
  categories: ['productivity', 'business'],
  theme_color: '#ffffff',
  background_color: '#f7f6f2',
  icons: [
    { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  launch_handler: { client_mode: 'focus-existing' },
  file_handlers: [
    { action: './', accept: { [AUDIT_FILE_TYPE]: [AUDIT_FILE_EXTENSION], ...documentTypes() } },
  ],
};
