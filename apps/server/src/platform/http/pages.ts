import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import escapeHtml from 'escape-html';
import { Router } from 'express';
import staticFiles from 'express-static-gzip';

/** The languages of the lists that are dealt when none is named. The page prefers them if they are the player's. */
export type UsualLanguages = Record<'phrases' | 'dictionary', string>;

/** The http(s) addresses of the operator's own notices. */
export interface OperatorLinks {
  privacyUrl?: string;
  legalUrl?: string;
}

/** They travel in the page's head, so that showing them takes no request. */
function linkTags({ privacyUrl, legalUrl }: OperatorLinks): string {
  return Object.entries({ 'privacy-policy': privacyUrl, 'terms-of-service': legalUrl })
    .map(([rel, url]) => (url ? `<link rel="${rel}" href="${escapeHtml(url)}">` : ''))
    .join('');
}

/** The page, and the policy that lets its one inline script run: that which speaks if the others cannot. */
async function readPage(
  folder: string,
  basePath: string,
  { phrases, dictionary }: UsualLanguages,
  links: OperatorLinks,
) {
  const built = await readFile(join(folder, 'index.html'), 'utf8');
  const [, inline = ''] = /<script>(.*?)<\/script>/s.exec(built) ?? [];
  const html = built
    .replace(
      '<base href="/"',
      `<base href="${basePath}" data-phrases="${phrases}" data-dictionary="${dictionary}"`,
    )
    .replace('</head>', (end) => linkTags(links) + end);
  return {
    html,
    gzipped: gzipSync(html),
    scripts: `script-src 'self' 'sha256-${createHash('sha256').update(inline).digest('base64')}'`,
  };
}

/** Serves the web app: its files, compressed ahead of time, and its one page for every other path. */
export function pages(
  folder: string,
  basePath: string,
  languages: UsualLanguages,
  links: OperatorLinks,
): Router {
  let page: Awaited<ReturnType<typeof readPage>> | undefined;
  const hashed = join(folder, 'assets') + sep;
  return (
    Router()
      // Matching decodes the path, so a malformed one is refused here, in our own words.
      .all('/{*splat}', (_request, _response, next) => next())
      .use(
        staticFiles(folder, {
          enableBrotli: true,
          orderPreference: ['br'],
          index: false,
          serveStatic: {
            index: false,
            redirect: false,
            setHeaders(response, path) {
              response.setHeader(
                'Cache-Control',
                path.startsWith(hashed) ? 'max-age=31536000, immutable' : 'no-cache',
              );
            },
          },
        }),
      )
      .get('/{*splat}', async (request, response, next) => {
        // A missing script must not be answered with a page.
        if (/^\/(?!r\/).*\.\w+$/.test(request.path)) return next();
        page ??= await readPage(folder, basePath, languages, links);
        response.set('Content-Security-Policy', `${response.get('Content-Security-Policy')};${page.scripts}`);
        response.set('Cache-Control', 'no-cache').vary('Accept-Encoding').type('html');
        if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(page.gzipped);
        else response.send(page.html);
      })
  );
}
