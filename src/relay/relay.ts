// A relay is an audit that grows by one version a round trip. Every function here gives a new one.

import type { Auditor } from '../audit/auditor.ts';
import { READY_SCORE } from '../model/thresholds.ts';
import type { Attempt, PromptFile, Relay, ReplyFlag, Turn } from '../model/relay.ts';
import type { SavedAudit, SavedInput } from '../model/saved.ts';
import { shownScore } from '../model/wording.ts';
import { promptFor } from './prompt.ts';
import { FLAG_SENTENCES, isEcho, readReply } from './reply.ts';
import { editFor } from './rotation.ts';

export type RelayAudit = SavedAudit & { relay: Relay };

export interface Answered {
  /** With the reply taken in. None if the reply holds no document. */
  next?: RelayAudit;
  flags: ReplyFlag[];
}

const MOST_FAULTS = 20;

const textFilesOf = ({ files }: SavedInput): PromptFile[] =>
  files.map(({ name = 'document.txt', content }) => ({
    name,
    content: typeof content === 'string' ? content : new TextDecoder().decode(content),
  }));

const currentFiles = (audit: RelayAudit): PromptFile[] =>
  textFilesOf(audit.versions.at(-1) ?? audit.original);
const pendingOf = ({ attempts }: Relay): Attempt | undefined =>
  attempts.at(-1)?.fate ? undefined : attempts.at(-1);
const withAttempts = (audit: RelayAudit, attempts: Attempt[]): RelayAudit => ({
  ...audit,
  relay: { ...audit.relay, attempts },
});

/** The tries at the current round trip that the gate sent back. */
function retriedOf({ attempts }: Relay): Attempt[] {
  const settled = attempts.findLastIndex(({ fate }) => fate === 'kept' || fate === 'dropped');
  return attempts.slice(settled + 1).filter(({ fate }) => fate === 'retried');
}

/** None once every round trip is done. */
export function nextTurn(audit: RelayAudit): Turn | undefined {
  const { relay, versions } = audit;
  if (versions.length >= relay.roundTrips) return undefined;
  const [edit, pending, retried] = [editFor(relay, versions.length), pendingOf(relay), retriedOf(relay)];
  const prompt = promptFor({
    instruction: pending ? edit.backward : edit.forward,
    files: [...(pending?.edited ?? currentFiles(audit)), ...relay.distractors],
    expected: pending && textFilesOf(audit.original).map(({ name }) => name),
    faults: retried.at(-1)?.faults,
  });
  return {
    roundTrip: versions.length + 1,
    direction: pending ? 'backward' : 'forward',
    edit: edit.name,
    try: retried.length + 1,
    prompt,
  };
}

/** Takes in the reply to `nextTurn`. */
export async function answer(audit: RelayAudit, reply: string, auditor: Auditor): Promise<Answered> {
  const { relay } = audit;
  const pending = pendingOf(relay);
  const given = currentFiles(audit);
  const { files, flags } = readReply(reply, given, relay.distractors);
  if (!pending && files.length > 0 && isEcho(files, given)) flags.push('echo');

  const earlier = pending ? relay.attempts.slice(0, -1) : relay.attempts;
  const attempt: Attempt = {
    edit: editFor(relay, audit.versions.length).name,
    edited: pending?.edited ?? files,
    flags: [...new Set([...(pending?.flags ?? []), ...flags])],
  };
  const isGated = relay.tries !== undefined;
  if (flags.includes('nonsense') || (files.length === 0 && !isGated)) return { flags };
  if (!pending && !(isGated && flags.length > 0))
    return { next: withAttempts(audit, [...earlier, attempt]), flags };

  const faults = !isGated
    ? []
    : flags.length > 0
      ? flags.map((flag) => FLAG_SENTENCES[flag])
      : await faultsOf(audit, files, auditor);
  const fate =
    faults.length === 0 ? 'kept' : retriedOf(relay).length + 1 < relay.tries! ? 'retried' : 'dropped';
  const next = withAttempts(audit, [
    ...earlier,
    fate === 'kept' ? { ...attempt, fate } : { ...attempt, fate, faults },
  ]);
  if (fate === 'retried') return { next, flags };
  const version = {
    label: `Round trip ${audit.versions.length + 1}`,
    instruction: attempt.edit,
    files: fate === 'kept' ? files : given,
  };
  return { next: { ...next, versions: [...audit.versions, version] }, flags };
}

/** The gate: what a version did wrong. Rewording is held against it only once it adds up. */
async function faultsOf(
  { original, settings }: RelayAudit,
  files: PromptFile[],
  auditor: Auditor,
): Promise<string[]> {
  const { audit, unusable } = await auditor.check({
    original: original.files,
    versions: [files],
    format: original.format,
    settings,
  });
  const result = audit.versions[0];
  if (!result) return unusable.map(({ message }) => message);
  const serious = result.findings.filter(({ severity }) => severity === 'serious');
  if (serious.length > 0 || result.score >= READY_SCORE)
    return serious.slice(0, MOST_FAULTS).map(({ message }) => message);
  return [
    `The score fell to ${shownScore(result.score)}.`,
    ...result.findings.slice(0, MOST_FAULTS).map(({ message }) => message),
  ];
}

/** Takes back the last reply. */
export function stepBack(audit: RelayAudit): RelayAudit {
  const { attempts } = audit.relay;
  const last = attempts.at(-1);
  if (!last) return audit;
  const versions =
    last.fate === 'kept' || last.fate === 'dropped' ? audit.versions.slice(0, -1) : audit.versions;
  const reopened =
    last.fate === 'kept' || (last.fate && last.flags.length === 0)
      ? [{ edit: last.edit, edited: last.edited, flags: last.flags.filter((flag) => flag === 'echo') }]
      : [];
  return { ...withAttempts(audit, [...attempts.slice(0, -1), ...reopened]), versions };
}
