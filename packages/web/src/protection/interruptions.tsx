import type { Controls } from '@banca/contracts/controls';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { Dialog } from '@banca/sdk/ui';
import { call } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { exclusionSentence } from '@banca/sdk/ui/i18n/limit-sentences';
import { useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { playPhase } from '@banca/sdk/ui/round/play-news';
import { useStore } from '@banca/sdk/ui/store';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { Exit } from '../embedding/exit.tsx';
import { paused } from '../embedding/host.ts';
import { useSession } from '../session/session.ts';
import { noteRealityCheck, tally } from './keep-tally.ts';
import { HelpLink, LimitsLink, NetResult, TimePlayed, useNow } from './parts.tsx';
import { PROTECTION_TEXT } from './text.ts';
import './protection.css';

/** Stops all play until it is taken away. The focus lands on its text, so that a press of Space answers nothing. */
function Barrier({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className="dialog barrier"
      aria-labelledby={titleId}
      closedby="none"
      onClose={() => dialog.current?.showModal()}
    >
      <div className="dialog-body" tabIndex={0}>
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

function RealityCheck({ everySeconds }: { everySeconds: number }): ReactNode {
  const text = useText(PROTECTION_TEXT);
  const { currency, returnUrl } = useSession();
  const { money } = useFormats(currency);
  const { checkedAt, wageredCents, wonCents } = useStore(tally);
  if (useNow() < checkedAt + 1000 * everySeconds) return null;
  const facts = [
    [text.played, <TimePlayed key="time" />],
    [text.wagered, money(wageredCents)],
    [text.won, money(wonCents)],
    [text.result, <NetResult key="net" />],
  ] as const;
  return (
    <Barrier title={text.check}>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt className="fine-print">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className="row">
        <Exit url={returnUrl ?? '#/'} className="pill-button" onLeave={() => setTimeout(noteRealityCheck)}>
          {text.leave}
        </Exit>
        <button type="button" className="pill-button" onClick={noteRealityCheck}>
          {text.goOn}
        </button>
        <LimitsLink onClick={() => setTimeout(noteRealityCheck)} />
        <HelpLink />
      </div>
    </Barrier>
  );
}

/** The operator's pause and the reality check. Both let a round in play finish first. */
export function Interruptions(): ReactNode {
  const text = useText(PROTECTION_TEXT);
  const { name, rules } = useSession().operator;
  const phase = useStore(playPhase);
  const isPaused = useStore(paused);
  if (phase !== null && phase !== 'idle') return null;
  if (isPaused)
    return (
      <Barrier title={text.paused}>
        <p>{text.pausedBy(name)}</p>
      </Barrier>
    );
  return rules.realityCheckSeconds && <RealityCheck everySeconds={rules.realityCheckSeconds} />;
}

function loadControls(signal: AbortSignal): Promise<Controls> {
  return call(OPERATOR_ROUTES.ownLimits, { signal });
}

/** Tells an excluded player as they arrive, and not only once they have picked a bet. */
export function ExclusionNotice(): ReactNode {
  const text = useText(PROTECTION_TEXT);
  const locale = useLocale();
  const controls = useLoad(loadControls).value;
  const [isRead, setRead] = useState(false);
  const until = controls?.excluded ? controls.limits.excludedUntil : null;
  if (!until || isRead) return null;
  return (
    <Dialog title={text.excluded} onClose={() => setRead(true)}>
      <p>
        {exclusionSentence(until, locale)} {text.stillOpen}
      </p>
      <div className="row">
        <LimitsLink onClick={() => setTimeout(setRead, 0, true)} />
        <HelpLink />
      </div>
    </Dialog>
  );
}
