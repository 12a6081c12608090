interface ToastOptions {
  undo?: () => void;
  /** A problem stays until it is dismissed. */
  problem?: boolean;
}

export interface Toast extends ToastOptions {
  message: string;
}

const MOST_SHOWN = 3;

let shown = $state.raw<Toast[]>([]);

export const toasts = (): Toast[] => shown;

/** Says briefly what happened, in a corner of the page and to screen readers. */
export function toast(message: string, options: ToastOptions = {}): void {
  const others = shown.filter((other) => other.message !== message);
  shown = [...others, { message, ...options }].slice(-MOST_SHOWN);
}

export function toastProblem(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error), { problem: true });
}

export function dismiss(gone: Toast): void {
  shown = shown.filter((other) => other !== gone);
}
