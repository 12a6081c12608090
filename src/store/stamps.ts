/** `crypto.randomUUID` would do, but a page served over plain HTTP does not have it. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

export const now = (): string => new Date().toISOString();
