import '@banca/sdk/ui/api/no-eval';
import './styles.css';
import { declareLocale } from '@banca/sdk/ui/i18n/locale';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';

declareLocale();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
