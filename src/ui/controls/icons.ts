const CIRCLE = 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0';

/** Stroked paths on a grid of 24 by 24. */
export const ICONS = {
  alert: 'M12 4 2.5 20h19zM12 10v4.5M12 17.3v.1',
  chat: 'M4 5h16v11H10l-4.5 4v-4H4z',
  check: 'm5 12.5 4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  down: 'm6 9.5 6 6 6-6',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  edit: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  file: 'M6 3h8l5 5v13H6zM14 3v5h5',
  folder: 'M3 6h6l2 2.5h10V19H3z',
  info: `${CIRCLE}M12 11v5.5M12 7.7v.1`,
  left: 'm14.5 6-6 6 6 6',
  lock: 'M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11',
  more: 'M4.5 12a.7.7 0 1 0 0-.01M11.3 12a.7.7 0 1 0 0-.01M18.1 12a.7.7 0 1 0 0-.01',
  plus: 'M12 5v14M5 12h14',
  right: 'm9.5 6 6 6-6 6',
  search: 'M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5 20 20',
  trash: 'M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  undo: 'M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11',
  up: 'm6 14.5 6-6 6 6',
  upload: 'M12 16V5M7.5 9 12 4.5 16.5 9M5 20h14',
} as const;

export type IconName = keyof typeof ICONS;
