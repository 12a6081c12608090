/**
 * The content security policy of the page and of every worker: no other origin, no eval, no WebAssembly.
 * The single file names its own script and styles by their hashes, and may connect to nothing at all.
 */
export function securityPolicy({ script = "'self'", style = "'self'", files = "'self'" } = {}): string {
  return [
    "default-src 'none'",
    `script-src ${script}`,
    `style-src ${style}`,
    `worker-src ${files} blob:`,
    `img-src ${files} data:`,
    ...(files ? [`connect-src ${files}`, `manifest-src ${files}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
