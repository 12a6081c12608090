// The form of the new check outlives its screen, so that a look at another page loses nothing.

import { claimDraft, type Draft } from './draft.svelte.ts';
import { Form } from './form.svelte.ts';

export const form = new Form();

let restoring: Promise<Draft> | undefined;

async function restore(): Promise<Draft> {
  const draft = await claimDraft();
  const kept = await draft.load();
  if (kept) form.load(kept);
  return draft;
}

/** Resolves once the form holds what this tab's draft held. */
export const restoredDraft = (): Promise<Draft> => (restoring ??= restore());
