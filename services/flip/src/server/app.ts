import type { Host, TitleServer } from 'banca/sdk/server';
import { ROUTES } from '../rules/routes.ts';
import type { FlipTypes } from '../rules/title.ts';

export default function createServer(host: Host<FlipTypes>): TitleServer<FlipTypes> {
  host.route(ROUTES.publishCase.service, (call) =>
    call.publishMaths(call.body, call.query.dryRun === 'true'),
  );
  host.route(ROUTES.withdrawCase.service, (call) => call.withdrawMaths(call.params.caseId));
  return {};
}
