import '@banca/sdk/ui/api/no-eval';
import '../styles.css';
import './watch.css';
import { locale } from '@banca/contracts/values';
import { declareLocale, setLocale } from '@banca/sdk/ui/i18n/locale';
import { createRoot } from 'react-dom/client';
import { WatchPage } from './page.tsx';

const link = new URLSearchParams(location.hash.slice(1));
const asked = locale.safeParse(link.get('locale')).data;
if (asked) setLocale(asked);
declareLocale();
// Two links differ only in their fragments, so a browser goes from one to the other without loading anything.
addEventListener('hashchange', () => location.reload());

const root = document.getElementById('root');
if (root) createRoot(root).render(<WatchPage token={link.get('token') ?? ''} />);
