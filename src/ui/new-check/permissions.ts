import type { Permission } from '../../model/audit.ts';

export const PERMISSIONS: { permission: Permission; label: string; effect: string }[] = [
  { permission: 'reword', label: 'Reword', effect: 'New wording passes. A changed fact does not.' },
  {
    permission: 'shorten',
    label: 'Shorten',
    effect: 'Omissions pass. An altered or invented fact does not.',
  },
  { permission: 'extend', label: 'Extend', effect: 'Additions pass.' },
  { permission: 'reorder', label: 'Reorder', effect: 'Moves pass.' },
  {
    permission: 'translate',
    label: 'Translate',
    effect: 'Only structure, numbers, dates, names and links are compared.',
  },
];
