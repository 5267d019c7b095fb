import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function find(names: string[], elsewhere: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...elsewhere].find((path) => existsSync(path));
}

/** Debian keeps the server's programs off the PATH. */
function debianPostgres(): string[] {
  const home = '/usr/lib/postgresql';
  return existsSync(home) ? readdirSync(home).map((version) => join(home, version, 'bin/initdb')) : [];
}

/** The programs that some tests need, by the setting that names each. */
const PROGRAMS = {
  HANGMAN_BROWSER: {
    tests: 'the browser tests',
    install: 'Chromium or Chrome (Debian: apt-get install chromium)',
    search: () =>
      find(
        ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
        [
          '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
          '/Applications/Chromium.app/Contents/MacOS/Chromium',
          'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
        ],
      ),
  },
  HANGMAN_FIREFOX: {
    tests: 'the Firefox tests',
    install: 'Firefox (Debian: apt-get install firefox-esr)',
    search: () => find(['firefox-esr', 'firefox'], ['/Applications/Firefox.app/Contents/MacOS/firefox']),
  },
  HANGMAN_WEBKIT: {
    tests: 'the WebKit tests',
    install: "WebKitGTK's driver and xvfb-run (Debian: apt-get install webkit2gtk-driver xvfb xauth)",
    search: () => find(['xvfb-run'], []) && find(['WebKitWebDriver'], []),
  },
  HANGMAN_INITDB: {
    tests: 'the PostgreSQL tests',
    install: "PostgreSQL's server (Debian: apt-get install postgresql)",
    search: () => find(['initdb'], debianPostgres()),
  },
  HANGMAN_NGINX: {
    tests: 'the reverse proxy tests',
    install: 'nginx (Debian: apt-get install nginx-light)',
    search: () => find(['nginx'], ['/usr/sbin/nginx']),
  },
  HANGMAN_CADDY: {
    tests: 'the https test',
    install: 'Caddy (Debian: apt-get install caddy)',
    search: () => find(['caddy'], []),
  },
  HANGMAN_COMPOSE: {
    tests: "the compose file's test",
    install: 'docker-compose (Debian: apt-get install docker-compose)',
    search: () =>
      find(
        ['docker-compose'],
        ['/usr/libexec/docker/cli-plugins/docker-compose', '/usr/lib/docker/cli-plugins/docker-compose'],
      ),
  },
  HANGMAN_SYSTEMD_ANALYZE: {
    tests: "the systemd units' test",
    install: 'systemd-analyze (Debian: apt-get install systemd)',
    search: () => find(['systemd-analyze'], []),
  },
};

type Setting = keyof typeof PROGRAMS;

export function findProgram(setting: Setting): string | undefined {
  const named = process.env[setting];
  return named ? find([named], [named]) : PROGRAMS[setting].search();
}

/** A sentence for each group of tests that cannot run here. */
export function missingPrograms(): string[] {
  return (Object.keys(PROGRAMS) as Setting[])
    .filter((setting) => !findProgram(setting))
    .map((setting) => {
      const { tests, install } = PROGRAMS[setting];
      return `Skipped ${tests}: install ${install}, or set ${setting} to the program's path.`;
    });
}
