const MESSAGES = {
  full: 'This browser has no room left for Intact. Delete audits that you no longer need, or free some space on this device.',
  unavailable: 'This browser does not let Intact store anything, as in some private windows.',
  newer: 'Your audits now belong to a newer Intact. Reload this page to use it.',
  damaged: 'This audit is damaged and cannot be opened. You can rescue its documents under “My audits”.',
};

export class StorageError extends Error {
  override readonly name = 'StorageError';
  readonly reason: keyof typeof MESSAGES;

  constructor(reason: keyof typeof MESSAGES, cause?: unknown) {
    super(MESSAGES[reason], { cause });
    this.reason = reason;
  }
}

/** Puts whatever the browser threw into the user's words. */
export function explained(error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const name = (error as { name?: string } | null)?.name;
  if (name === 'QuotaExceededError') return new StorageError('full', error);
  return new StorageError(name === 'VersionError' ? 'newer' : 'unavailable', error);
}
