import { z } from 'zod';

// Zod probes for `new Function`, which the page's Content-Security-Policy forbids and reports.
z.config({ jitless: true });
