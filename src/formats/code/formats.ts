import type { Format } from '../format.ts';

export const formats: Format[] = [];
