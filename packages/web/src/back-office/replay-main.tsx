import '../api/no-eval.ts';
import '../shell/base.css';
import '../shell/shell.css';
import './replay.css';
import { round } from '@banca/contracts/round';
import { createRoot } from 'react-dom/client';
import { GamePage } from '../round/game-page.tsx';
import { type Session, SessionContext } from '../session/session.ts';
import { PageBoundary } from '../shell/gate.tsx';

/** A replay calls no player's route, so it needs a session in name only. */
const ONLOOKER: Session = {
  sessionId: '',
  playerId: '',
  game: null,
  locale: null,
  returnUrl: null,
  visitor: false,
};

// The titles style and listen to a whole window, so the back office gives them a frame, and posts it the round.
addEventListener('message', function show({ origin, data }: MessageEvent<unknown>) {
  const root = document.getElementById('root');
  const replay = round.safeParse(data).data;
  if (origin !== location.origin || !root || !replay) return;
  removeEventListener('message', show);
  createRoot(root).render(
    <SessionContext value={ONLOOKER}>
      <main>
        <PageBoundary>
          <GamePage game={replay.game} replay={replay} />
        </PageBoundary>
      </main>
    </SessionContext>,
  );
});
