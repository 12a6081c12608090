import { describe, expect, test } from 'vitest';
import { citationMarksIn, isChatRemark } from './debris.ts';
import { detectLanguage } from './languages/detect.ts';
import { asSeen, describeLookalike } from './lookalike.ts';
import { isPlaceholder } from './placeholder.ts';
import { plainForm } from './plain-form.ts';
import { canonicalQuantity } from './quantity.ts';
import { splitSentences } from './sentences.ts';

test.each([
  'It is late. | Go home! | Why? | “Because,” he said.',
  'Mr. Jones met Dr. J. R. Smith, e.g. at No. 5 on Jan. 3. | He left.',
  'He said no. | She left.',
  '“Stop!” she said. | “Now.” | He stopped.',
  'It costs 3.50 at example.com. | Bake at 200°C. | Serve.',
  '1. Payment is due. | 2. Access is free.',
  'Es beginnt am 3. Werktag, z. B. am 24. September. | Dann zahlen Sie ca. 40 Euro.',
  '« Bonjour ! » | Il entra.',
  'هل دفعت؟ | نعم.',
  'It was wrapped\nover two lines. | And more.',
])('sentences end at the bars in %j', (marked) => {
  const text = marked.replaceAll(' | ', ' ');
  expect(splitSentences(text).map(({ start, end }) => text.slice(start, end))).toEqual(marked.split(' | '));
});

test('Chinese and Japanese sentences end without a space', () => {
  expect(splitSentences('你好。「再见！」好')).toEqual([
    { start: 0, end: 3 },
    { start: 3, end: 8 },
    { start: 8, end: 9 },
  ]);
});

test('the plain form evens out typography, and keeps what can change the meaning', () => {
  expect(plainForm(' “ﬁne”\u00a0–\tcafe\u0301 １２… ')).toBe('"fine" - café 12...');
  expect(plainForm('10² a\u200bb')).toBe('10² a\u200bb');
});

describe('quantities', () => {
  test.each([
    ['0.2 kg', '200 g'],
    ['½ cup', '0.5 cups'],
    ['1 1/2 tsp.', '½ tablespoon'],
    ['$98k', '98,000 USD'],
    ['2-3 tbsp', '2 to 3 tablespoons'],
    ['$40-60k', '$40,000 - $60,000'],
    ['2 EL', '2 tbsp'],
    ['0,5 l', '500 mL'],
  ])('%s is %s', (a, b) => {
    expect(canonicalQuantity(a)).toBeDefined();
    expect(canonicalQuantity(a)).toBe(canonicalQuantity(b));
  });

  test.each([
    ['$10', '€10'],
    ['5 mW', '5 MW'],
    ['1 tsp', '1 tbsp'],
    ['2 cloves', '2 bulbs'],
    ['1 month', '30 days'],
    ['9007199254740993 g', '9007199254740992 g'],
  ])('%s is not %s', (a, b) => expect(canonicalQuantity(a)).not.toBe(canonicalQuantity(b)));

  test('words alone are none', () => expect(canonicalQuantity('to taste')).toBeUndefined());
});

test('a placeholder speaks of what was left out', () => {
  const placeholders = [
    '[rest unchanged]',
    '// ... remaining rows',
    '…',
    'The rest of the agreement remains the same.',
  ];
  const content = ['Junior fees remain unchanged.', '(see above)', 'The rest of the team went home.'];
  expect([...placeholders, ...content].filter(isPlaceholder)).toEqual(placeholders);
});

test('hidden and look-alike characters are named', () => {
  expect(describeLookalike('pay 100', 'pay 1\u200b00')).toBe(
    'an invisible character (U+200B) was added to “100”',
  );
  expect(describeLookalike('pay 100', 'pay \u0007100')).toBe(
    'an invisible character (U+0007) was added to “100”',
  );
  expect(describeLookalike('café', 'cafè')).toBeUndefined();
  expect(asSeen('pаy\u200b привет 👩‍🔧')).toBe('pay привет 👩‍🔧');
});

test('the marks and remarks of a chat are told from the text', () => {
  expect(citationMarksIn('Yes [1]. :contentReference[oaicite:2]{index=2} No【4:0†source】')).toHaveLength(2);
  expect(['As an AI, I cannot say.', 'Here is the key.'].map(isChatRemark)).toEqual([true, false]);
});

test.each([
  ['en', 'Invoice total'],
  ['de', 'Die Miete ist am Monatsende zu zahlen.'],
  ['fr', 'Le loyer est dû à la fin du mois.'],
  ['es', 'El alquiler se paga al final del mes.'],
  ['ja', '家賃は月末に支払います。'],
  ['zh', '租金月底支付。'],
  ['ar', 'يدفع الإيجار في نهاية الشهر'],
  ['other', 'Czynsz należy płacić przelewem przed końcem każdego miesiąca, chyba że strony ustalą inaczej.'],
])('the language is %s in %s', (id, text) => expect(detectLanguage(text).id).toBe(id));
