export type InputErrorCode =
  | 'empty'
  | 'binary'
  | 'damaged'
  | 'password-protected'
  | 'old-format'
  | 'unreadable'
  | 'too-large'
  | 'unknown-format'
  | 'invalid-request';

/** Input that cannot be checked. The message names the file, the cause and what to do. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: InputErrorCode;

  constructor(code: InputErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
