import { type ReactNode, useEffect } from 'react';
import { sessionEnded } from './api/client.ts';
import { useLoad } from './api/use-load.ts';
import { FairnessPage, PublicFairnessPage } from './fairness/page.tsx';
import { HistoryPage } from './history/page.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { GamePage, ReplayPage } from './round/game-page.tsx';
import { refreshBalance } from './session/balance.ts';
import { enter, SessionContext } from './session/session.ts';
import { Gate, PageBoundary } from './shell/gate.tsx';
import { Header } from './shell/header.tsx';
import { ConnectionNotice, Pending } from './shell/notice.tsx';
import { useRoute } from './shell/route.ts';
import { wakeSound } from './sound/synth.ts';
import { useStore } from './store.ts';
import { TITLES } from './titles.ts';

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
    if (!playing) refreshBalance();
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

export function App(): ReactNode {
  const { value: entry, error } = useLoad(enter);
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
    content = <Gate sandbox={entry.sandbox} returnUrl={entry.session?.returnUrl ?? null} />;
  }
  return (
    <>
      {content}
      <ConnectionNotice />
    </>
  );
}
