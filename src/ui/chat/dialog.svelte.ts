import { go } from '../router.svelte.ts';

/** The list of an archive's entries is at its end. That of an export with many pictures is long. */
const LIST_BYTES = 2_000_000;

/** Whether it is the ZIP that ChatGPT or Claude sends, rather than a document. */
export async function isChatExport(file: File): Promise<boolean> {
  if (!/\.zip$/i.test(file.name)) return false;
  const names = await file
    .slice(-LIST_BYTES)
    .text()
    .catch(() => '');
  return /conversations(?:-\d+)?\.json/.test(names) && /users?\.json/.test(names);
}

/** The import dialog of the new check, which a dropped export also opens. */
class ChatImportDialog {
  isOpen = $state(false);
  file = $state.raw<File>();

  open(file?: File): void {
    [this.isOpen, this.file] = [true, file];
    if (file) go({ page: 'new' });
  }

  close(): void {
    [this.isOpen, this.file] = [false, undefined];
  }
}

export const chatImport = new ChatImportDialog();
