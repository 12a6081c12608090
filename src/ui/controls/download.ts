const LONGEST_NAME = 120;

/** Titles are the user's text: take out what a file system refuses, and what could disguise the extension. */
function safeName(name: string): string {
  const safe = name.replace(/[\p{Cc}\p{Cf}\\/:*?"<>|]+/gu, ' ').trim();
  const extension = /\.\w+$/.exec(safe)?.[0] ?? '';
  const stem = [...safe.slice(0, safe.length - extension.length)].slice(0, LONGEST_NAME).join('');
  return stem + extension;
}

export function download(
  name: string,
  content: string | Uint8Array | Blob,
  type = 'application/octet-stream',
): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = safeName(name);
  link.click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
