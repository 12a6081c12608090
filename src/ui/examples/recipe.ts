import type { Documents } from '../saving/library.ts';
import { edited } from './edited.ts';

const original = `# Lemon and almond cake

Serves 8

## Ingredients

- 175 g butter
- 175 g caster sugar
- 3 eggs
- 125 g plain flour
- 75 g ground almonds
- 1/2 tsp salt
- 2 tsp baking powder
- 2 lemons

## Method

1. Heat the oven to 180°C and line a 20 cm tin.
2. Beat the butter and sugar until pale, then beat in the eggs one at a time.
3. Fold in the flour, almonds, salt, baking powder and the zest of both lemons.
4. Bake for 40 minutes. Do not open the oven for the first 25 minutes.
5. Pour the lemon juice over the warm cake and let it cool in the tin.
`;

const tidied = edited(
  original.replaceAll('\n- ', '\n* '),
  ['1/2 tsp salt', '½ tsp salt'],
  ['2 tsp baking powder', '2 tbsp baking powder'],
  ['* 75 g ground almonds\n', ''],
  [' Do not open the oven for the first 25 minutes.', ''],
);

const reply = `Sure! Here is your recipe, tidied up:

\`\`\`markdown
${tidied}\`\`\`

Let me know if you would like any other changes!`;

export const documents: Documents = {
  original: { files: [{ name: 'Lemon cake.md', content: original }] },
  versions: [{ instruction: 'Tidy up this recipe.', files: [{ content: reply }] }],
};
