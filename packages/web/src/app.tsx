import { Pending } from '@banca/sdk/ui';
import { sessionEnded } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { WayOn } from '@banca/sdk/ui/parts/way-on';
import { FrameStatus } from '@banca/sdk/ui/round/frame-status';
import { useRoute } from '@banca/sdk/ui/route';
import { refreshBalance } from '@banca/sdk/ui/session/balance';
import { wakeSound } from '@banca/sdk/ui/sound/synth';
import { useStore } from '@banca/sdk/ui/store';
import { TITLES } from '@banca/sdk/ui/titles';
import { type ReactNode, useEffect } from 'react';
import { FairnessPage, PublicFairnessPage } from './fairness/page.tsx';
import { GamePage, ReplayPage } from './game/page.tsx';
import { loadTitlesWithStyles } from './game/styles.ts';
import { HistoryPage } from './history/page.tsx';
import { LimitsPage } from './limits/page.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { ExclusionNotice, Interruptions } from './protection/interruptions.tsx';
import { PlayStatus, wayOn } from './protection/parts.tsx';
import { beginSession } from './session/begin.ts';
import { type Entry, enter, SessionContext, useSession } from './session/session.ts';
import { ConnectionNotice } from './shell/connection.tsx';
import { Gate, PageBoundary } from './shell/gate.tsx';
import { Header } from './shell/header.tsx';

function Page({ page, subject }: { page: string; subject: string }): ReactNode {
  if (page === 'play') return <GamePage game={subject} />;
  if (page === 'replay') return <ReplayPage roundId={subject} />;
  if (page === 'limits') return <LimitsPage />;
  if (page === 'history') return <HistoryPage />;
  if (page === 'fairness' || page === 'verify') return <FairnessPage roundId={subject || null} />;
  return <Lobby />;
}

function Site(): ReactNode {
  const { page, subject } = useRoute();
  const { name } = useSession().operator;
  const playing = page === 'play' ? TITLES.get(subject) : undefined;

  useEffect(() => {
    document.title = playing ? `${playing.name} · ${name}` : name;
    // A title reads the balance itself, since it may first have a round to finish showing.
    if (!playing?.ui) refreshBalance();
  }, [page, playing, name]);

  useEffect(() => {
    const gestures = ['click', 'keydown'];
    for (const gesture of gestures) addEventListener(gesture, wakeSound, true);
    return () => {
      for (const gesture of gestures) removeEventListener(gesture, wakeSound, true);
    };
  }, []);

  return (
    <>
      <Header page={page} />
      <main>
        <PageBoundary key={`${page}/${subject}`}>
          <WayOn value={wayOn}>
            <FrameStatus value={<PlayStatus />}>
              <Page page={page} subject={subject} />
            </FrameStatus>
          </WayOn>
        </PageBoundary>
      </main>
      <ExclusionNotice />
      <Interruptions />
    </>
  );
}

async function start(): Promise<Entry> {
  const [entry] = await Promise.all([enter(), loadTitlesWithStyles()]);
  if (entry.session) beginSession(entry.session);
  return entry;
}

export function App(): ReactNode {
  const { value: entry, error } = useLoad(start);
  const ended = useStore(sessionEnded);
  const { page } = useRoute();
  let content: ReactNode = <Pending error={error} />;
  if (entry?.session && !ended) {
    content = (
      <SessionContext value={entry.session}>
        <Site />
      </SessionContext>
    );
  } else if (entry && page === 'verify') {
    content = <PublicFairnessPage />;
  } else if (entry) {
    content = <Gate sandbox={entry.sandbox} />;
  }
  return (
    <>
      {content}
      <ConnectionNotice />
    </>
  );
}
