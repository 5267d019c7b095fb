import type { ErrorRequestHandler } from 'express';
import { type Log, problemOf } from '../log.ts';
import { refusal } from '../refusals.ts';

const STATUS: Record<string, number> = {
  unknown_encoding: 400,
  unknown_sheet: 400,
  uploads_off: 403,
  pairing_off: 403,
  duplicate: 409,
  name_taken: 409,
  wrong_key: 403,
  foreign_origin: 403,
  locked: 403,
  no_watchers: 403,
  not_host: 403,
  no_free_seat: 409,
  no_more_seats: 409,
  no_guests: 409,
  too_many_requests: 429,
  damaged_room: 410,
  too_large: 413,
  rate_limited: 429,
  busy: 429,
  full: 429,
  internal: 500,
  unavailable: 503,
};

/** Express and its body parser mark the client's mistakes with a status. */
function asRefusal(error: unknown): unknown {
  if (!(error instanceof Error && 'status' in error && Number(error.status) < 500)) return error;
  if (error.status === 413 && 'limit' in error) return refusal('too_large.body', Number(error.limit) / 1024);
  return refusal(
    'type' in error && error.type === 'entity.parse.failed' ? 'bad_request.json' : 'bad_request',
  );
}

export function answerErrors(log: Log): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const problem = problemOf(asRefusal(error), log);
    if (response.headersSent) return void response.destroy();
    response.status(STATUS[problem.code] ?? (problem.code.startsWith('unknown_') ? 404 : 400));
    response.removeHeader('Content-Encoding');
    response.type('json').json({ error: problem });
  };
}
