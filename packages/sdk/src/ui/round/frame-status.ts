import { createContext, type ReactNode } from 'react';

/** What the page around a game puts in its status strip: bare spans, links and buttons, with few words. */
export const FrameStatus = createContext<ReactNode>(null);
