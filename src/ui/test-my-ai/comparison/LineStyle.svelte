<svelte:options namespace="svg" />

<!-- @component Gives the lines within it the look of one run. No two looks differ by colour alone. -->
<script lang="ts" module>
  const LOOKS = [
    { colour: 'brand', dashes: 'none' },
    { colour: 'invented', dashes: '9 5' },
    { colour: 'serious', dashes: '2 4' },
    { colour: 'moved', dashes: '11 4 2 4' },
    { colour: 'review', dashes: '5 5' },
    { colour: 'ink', dashes: '18 5' },
  ];

  export const MOST_RUNS = LOOKS.length;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  let { index, children }: { index: number; children: Snippet } = $props();

  const { colour, dashes } = $derived(LOOKS[index]!);
</script>

<g
  style:color="var(--{colour})"
  stroke="currentColor"
  stroke-width="2.5"
  stroke-dasharray={dashes}
  fill="none"
>
  {@render children()}
</g>
