import '@banca/sdk/ui/api/no-eval';
import './styles/index.css';
import { declareLocale } from '@banca/sdk/ui/i18n/locale';
import { loadTitles } from '@banca/sdk/ui/titles';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';

declareLocale();
const root = document.getElementById('root');
if (root) void loadTitles().finally(() => createRoot(root).render(<App />));
