import '@banca/sdk/ui/api/no-eval';
import '../styles.css';
import './replay.css';
import { round } from '@banca/contracts/round';
import { declareLocale } from '@banca/sdk/ui/i18n/locale';
import { createRoot } from 'react-dom/client';
import { GamePage } from '../game/page.tsx';
import { loadTitlesWithStyles } from '../game/styles.ts';
import { PageBoundary } from '../shell/gate.tsx';

declareLocale();
const loading = loadTitlesWithStyles();

// The titles style and listen to a whole window, so the back office gives them a frame, and posts it the round.
addEventListener('message', async function show({ origin, data }: MessageEvent<unknown>) {
  const root = document.getElementById('root');
  const replay = round.safeParse(data).data;
  if (origin !== location.origin || !root || !replay) return;
  removeEventListener('message', show);
  await loading;
  createRoot(root).render(
    <main>
      <PageBoundary>
        <GamePage game={replay.game} replay={replay} />
      </PageBoundary>
    </main>,
  );
});
