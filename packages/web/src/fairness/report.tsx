import { type VerificationRecord, verificationRecord } from '@banca/contracts/round';
import { digestOf } from '@banca/sdk/fair';
import { Icon, Pending } from '@banca/sdk/ui';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { useFormats, useText } from '@banca/sdk/ui/i18n/locale';
import { loadRules, titleName } from '@banca/sdk/ui/titles';
import { type Verdict, verifyRecord } from '@banca/sdk/verify';
import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { HISTORY_TEXT } from '../history/text.ts';
import { Fact } from './fact.tsx';
import { STATUS_ICONS, Steps } from './steps.tsx';
import { FAIRNESS_TEXT } from './text.ts';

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
  const { money, dateTime } = useFormats(round.currency);
  const { fairness } = round;
  return (
    <>
      <h3>{text.inputs}</h3>
      <p>
        <strong>{titleName(round.game)}</strong>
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
        </dl>
      )}
      <section className="not-checked" data-testid="not-checked">
        <h3>{text.notChecked}</h3>
        <p className="fine-print">{text.notCheckedDetail}</p>
        <dl className="facts">
          <Fact label={text.date} value={dateTime(round.createdAt)} />
          <Fact label={text.roundId} value={round.roundId} />
        </dl>
      </section>
    </>
  );
}

async function verify(record: unknown): Promise<Verdict> {
  const game = verificationRecord.safeParse(record).data?.round.game;
  return verifyRecord(record, game ? await loadRules(game) : []);
}

/** The verdict on a record, which may be anything that was pasted. */
export function Report({ record }: { record: unknown }): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  const panel = useRef<HTMLElement>(null);
  const { value: verdict, error } = useLoad(useCallback(() => verify(record), [record]));
  useEffect(() => {
    if (!verdict) return;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, [verdict]);
  if (!verdict) return <Pending error={error} />;

  const readable = verificationRecord.safeParse(record).data;
  const status = STATUSES[verdict.outcome];
  return (
    <section className="panel report" ref={panel} tabIndex={-1} aria-label={text.outcome[verdict.outcome]}>
      <h2 className="verdict" data-status={status} data-testid="verdict">
        <Icon name={STATUS_ICONS[status]} />
        {text.outcome[verdict.outcome]}
      </h2>
      <Steps checks={verdict.checks} round={readable?.round} />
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
    </section>
  );
}
