import { askedToPersist } from './preferences.ts';

export interface Space {
  /** Bytes, where the browser tells. */
  used?: number;
  /** Whether the browser has promised not to clear the audits when it runs short of space. */
  persistent: boolean;
}

export async function measureSpace(): Promise<Space> {
  try {
    const [estimate, persistent] = await Promise.all([
      navigator.storage.estimate(),
      navigator.storage.persisted(),
    ]);
    const { usageDetails } = estimate as { usageDetails?: { indexedDB?: number } };
    // The total takes in the app's own offline copy.
    return { used: usageDetails ? (usageDetails.indexedDB ?? 0) : estimate.usage, persistent };
  } catch {
    return { persistent: false };
  }
}

export async function askToPersist(): Promise<boolean> {
  askedToPersist.set('yes');
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** Some browsers put the question to the user, who should meet it unasked only once. */
export function askToPersistOnce(): void {
  if (!askedToPersist.get()) void askToPersist();
}
