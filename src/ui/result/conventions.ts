/** The settings that settle what a document leaves open. */
export const CONVENTIONS = {
  dateOrder: {
    question: 'Dates such as 03/04/2026',
    choices: [
      { value: 'day-first', label: 'Day first (3 April)' },
      { value: 'month-first', label: 'Month first (March 4)' },
    ],
  },
  decimalMark: {
    question: 'Numbers such as 1.250',
    choices: [
      { value: '.', label: 'Decimal point (1.25)' },
      { value: ',', label: 'Decimal comma (1,25)' },
    ],
  },
} as const;
