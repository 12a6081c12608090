// Stands in for create-worker.ts in the single file. A page opened from a file can fetch nothing, and can
// start only a classic worker from a blob, which inherits the page's security policy.

import InlineWorker from './worker.ts?worker&inline';

export const createWorker = (name: string): Worker => new InlineWorker({ name });
