import type { TitleEntry } from '@banca/contracts/title-list';
import SwaggerUI from 'swagger-ui-dist/swagger-ui-bundle.js';
import 'swagger-ui-dist/swagger-ui.css';
import './page.css';

const titles = (await (await fetch('/titles.json')).json()) as TitleEntry[];
const services = ['gateway', 'seed', 'wallet', ...titles.map(({ id }) => id)];
const asked = new URLSearchParams(location.search).get('service');
const service = services.find((name) => name === asked);

function link(text: string, href: string, isCurrent: boolean): HTMLAnchorElement {
  const anchor = Object.assign(document.createElement('a'), { textContent: text, href });
  if (isCurrent) anchor.setAttribute('aria-current', 'page');
  return anchor;
}

document
  .querySelector('nav')
  ?.append(
    link('Public API', '/docs', service === undefined),
    link('Topics (AsyncAPI)', '/asyncapi.json', false),
    Object.assign(document.createElement('span'), { textContent: "Services' own ports:" }),
    ...services.map((name) => link(name, `/docs?service=${name}`, name === service)),
  );

SwaggerUI({
  dom_id: '#reference',
  url: service ? `/openapi/${service}.json` : '/openapi.json',
  deepLinking: true,
  // By default it sends the document's address to an outside validator.
  validatorUrl: null,
  // A service's port is private, and the page's policy would block the call.
  ...(service && { supportedSubmitMethods: [] }),
});
