import { toast } from './toast.svelte.ts';

/** Puts text on the clipboard, and says whether that worked. */
export async function copy(text: string, confirmation = 'Copied.'): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    toast('This browser did not allow copying. Select the text and copy it yourself.', { problem: true });
  }
}
