/** The whole database as JSON: for each store its keys and values, with bytes as `{ bytes: [...] }`. */
interface Dump {
  version: number;
  stores: Record<string, [key: IDBValidKey, value: unknown][]>;
}

/** Makes the database that a dump describes. It uses nothing outside itself, so that a browser test can run it. */
export function restoreDump(json: string): Promise<void> {
  const dump: Dump = JSON.parse(json, (_, value) => (value?.bytes ? Uint8Array.from(value.bytes) : value));
  const request = indexedDB.open('intact', dump.version);
  request.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(dump.stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of records) store.put(value, key);
    }
  };
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}
