import '../api/no-eval.ts';
import './layout.css';
import './parts.css';
import './chart.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
