import { toast } from './toast.svelte.ts';

/** Puts text on the clipboard, with its rich form if it has one, and says whether that worked. */
export async function copy(text: string, confirmation = 'Copied.', html?: string): Promise<void> {
  try {
    if (html === undefined) await navigator.clipboard.writeText(text);
    else await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text, 'text/html': html })]);
    toast(confirmation);
  } catch {
    toast('This browser did not allow copying. Select the text and copy it yourself.', { problem: true });
  }
}
