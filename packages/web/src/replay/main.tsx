import '@banca/sdk/ui/api/no-eval';
import '../styles.css';
import './replay.css';
import { gameInfo } from '@banca/contracts/catalogue';
import { round } from '@banca/contracts/round';
import { declareLocale } from '@banca/sdk/ui/i18n/locale';
import { createRoot } from 'react-dom/client';
import { z } from 'zod';
import { TitleScreen } from '../game/screen.tsx';
import { loadTitlesWithStyles } from '../game/styles.ts';
import { PageBoundary } from '../shell/gate.tsx';

/** The frame has no key, so it cannot ask for the catalogue of the round's operator itself. */
const posted = z.object({ replay: round, catalogue: gameInfo });

declareLocale();
const loading = loadTitlesWithStyles();

// The titles style and listen to a whole window, so the back office gives them a frame, and posts it the round.
addEventListener('message', async function show({ origin, data }: MessageEvent<unknown>) {
  const root = document.getElementById('root');
  const props = posted.safeParse(data).data;
  if (origin !== location.origin || !root || !props) return;
  removeEventListener('message', show);
  await loading;
  createRoot(root).render(
    <main>
      <PageBoundary>
        <TitleScreen {...props} playerId="" reloadCatalogue={() => undefined} />
      </PageBoundary>
    </main>,
  );
});
