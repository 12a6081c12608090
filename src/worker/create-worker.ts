import script from './worker.ts?worker&url';

let loader: string | undefined;

/**
 * A worker started from its own address escapes the page's security policy, unless the policy comes with
 * it as a header. Our service worker adds that header. Until it is in charge, the worker starts from a
 * blob, which inherits the page's policy on any host.
 */
export function createWorker(name: string): Worker {
  const address = new URL(script, location.href).href;
  if (navigator.serviceWorker?.controller) return new Worker(address, { type: 'module', name });
  loader ??= URL.createObjectURL(
    new Blob([`import ${JSON.stringify(address)};`], { type: 'text/javascript' }),
  );
  return new Worker(loader, { type: 'module', name });
}
