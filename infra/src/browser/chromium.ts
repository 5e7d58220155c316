import { type Browser, chromium } from 'playwright-core';

/**
 * In a whole browser, the address bar's pop-ups cost a second of CPU in every new profile. This flag replaces
 * Playwright's own, so it repeats the features that delay input or call other hosts.
 */
const DISABLED_FEATURES = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
  'PaintHolding,HttpsUpgrades,MediaRouter,LensOverlay,DestroyProfileOnBrowserClose',
  'OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];

/** A test's page lives too briefly to repay an optimising compiler. */
const SHORT_LIVED = '--js-flags=--no-opt --no-maglev --single-threaded-gc';

export function launchChromium(executablePath: string): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: [`--disable-features=${DISABLED_FEATURES.join()}`, '--disable-gpu', SHORT_LIVED],
  });
}
