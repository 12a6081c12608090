<script lang="ts">
  import type { RelaySummary } from '../../../model/relay.ts';
  import { READY_SCORE } from '../../../model/thresholds.ts';

  let { summary }: { summary: RelaySummary } = $props();

  const hasFallen = $derived(summary.roundTrips.some(({ score }) => score < READY_SCORE));
</script>

<span class={['pill', summary.isReady ? 'good' : hasFallen ? 'serious' : 'review']}>{summary.headline}</span>
