import { type VerificationRecord, verificationRecord } from '@banca/contracts/round';
import { digestOf } from '@banca/sdk/fair';
import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { useLoad } from '../api/use-load.ts';
import { HISTORY_TEXT } from '../history/text.ts';
import { useFormats, useText } from '../i18n/locale.ts';
import { Icon } from '../shell/icon.tsx';
import { Pending } from '../shell/notice.tsx';
import { TITLES } from '../titles.ts';
import { Fact } from './fact.tsx';
import { FAIRNESS_TEXT } from './text.ts';

const ICONS = { passed: 'check', failed: 'close', unchecked: 'clock' } as const;
const STATUSES = { verified: 'passed', failed: 'failed', incomplete: 'unchecked' } as const;

function download(record: unknown, roundId: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' }));
  link.download = `round-${roundId}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function Inputs({ record: { round, serverSeed } }: { record: VerificationRecord }): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  const { wagered, paid } = useText(HISTORY_TEXT);
  const { money, dateTime } = useFormats();
  const { fairness } = round;
  return (
    <>
      <h3>{text.inputs}</h3>
      <p>
        <strong>{TITLES.get(round.game)?.name ?? round.game}</strong> · {dateTime(round.createdAt)}
        <br />
        {wagered} {money(round.wageredCents)} · {paid} {money(round.winCents)}
      </p>
      {fairness && (
        <dl className="facts">
          <Fact label={text.committedHash} value={fairness.serverSeedHash} />
          <Fact label={text.serverSeed} value={serverSeed} />
          <Fact label={text.clientSeed} value={fairness.clientSeed} />
          <Fact label={text.nonce} value={fairness.nonce} />
          <Fact label={text.digest} value={digestOf(serverSeed, fairness.clientSeed, fairness.nonce)} />
          <Fact label={text.roundId} value={round.roundId} />
        </dl>
      )}
    </>
  );
}

/** The verdict on a record, which may be anything that was pasted. */
export function Report({ record }: { record: unknown }): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  const panel = useRef<HTMLElement>(null);
  // The rules of all the titles are loaded only by those who verify.
  const { value: verdict, error } = useLoad(
    useCallback(async () => (await import('@banca/games/verify')).verifyRecord(record), [record]),
  );
  useEffect(() => {
    if (!verdict) return;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, [verdict]);
  if (!verdict) return <Pending error={error} />;

  const readable = verificationRecord.safeParse(record).data;
  const names = new Map(Object.entries(text.checks));
  const status = STATUSES[verdict.outcome];
  return (
    <section className="panel report" ref={panel} tabIndex={-1} aria-label={text.outcome[verdict.outcome]}>
      <h2 className="verdict" data-status={status} data-testid="verdict">
        <Icon name={ICONS[status]} />
        {text.outcome[verdict.outcome]}
      </h2>
      {readable && (
        <div>
          <Inputs record={readable} />
          <button
            type="button"
            className="pill-button"
            onClick={() => download(record, readable.round.roundId)}
          >
            {text.download}
          </button>
        </div>
      )}
      <div>
        <h3>{text.steps}</h3>
        <ol className="steps">
          {verdict.checks.map((check, index) => (
            <li key={index} data-status={check.status} data-check={check.name}>
              <span role="img" aria-label={text.status[check.status]}>
                <Icon name={ICONS[check.status]} />
              </span>
              <strong>{names.get(check.name) ?? check.name}</strong>
              <code lang="en">{check.detail}</code>
            </li>
          ))}
        </ol>
        <p className="fine-print">{text.sameCode}</p>
      </div>
    </section>
  );
}
