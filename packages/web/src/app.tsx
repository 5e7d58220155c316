import { Pending } from '@banca/sdk/ui';
import { sessionEnded } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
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
import { Lobby } from './lobby/lobby.tsx';
import { type Entry, enter, SessionContext } from './session/session.ts';
import { ConnectionNotice } from './shell/connection.tsx';
import { Gate, PageBoundary } from './shell/gate.tsx';
import { Header } from './shell/header.tsx';

function Page({ page, subject }: { page: string; subject: string }): ReactNode {
  if (page === 'play') return <GamePage game={subject} />;
  if (page === 'replay') return <ReplayPage roundId={subject} />;
  if (page === 'history') return <HistoryPage />;
  if (page === 'fairness' || page === 'verify') return <FairnessPage roundId={subject || null} />;
  return <Lobby />;
}

function Site(): ReactNode {
  const { page, subject } = useRoute();
  const playing = page === 'play' ? TITLES.get(subject) : undefined;

  useEffect(() => {
    document.title = playing ? `${playing.name} · Banca` : 'Banca';
    // A title reads the balance itself, since it may first have a round to finish showing.
    if (!playing?.ui) refreshBalance();
  }, [page, playing]);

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
          <Page page={page} subject={subject} />
        </PageBoundary>
      </main>
    </>
  );
}

async function start(): Promise<Entry> {
  const [entry] = await Promise.all([enter(), loadTitlesWithStyles()]);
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
