import { isIP } from 'node:net';
import { InvalidArgumentError } from 'commander';

/** `games/hangman` becomes `/games/hangman/`. */
export function basePath(value: string): string {
  const parts = value.split('/').filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return ['', ...parts, ''].join('/');
  throw new InvalidArgumentError('Give a path of letters, digits and hyphens, such as /hangman.');
}

function webAddress(value: string, example: string): URL {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return new URL(value);
  throw new InvalidArgumentError(`Give a whole address, such as ${example}.`);
}

export function publicUrl(value: string): string {
  const { origin, pathname } = webAddress(value, 'https://games.example.org/hangman');
  return origin + pathname.replace(/\/*$/, '/');
}

/** An empty one is no link: that is how a compose file passes on a variable that is not set. */
export function operatorLink(value: string): string {
  if (value === '') return value;
  const { href, username, password } = webAddress(value, 'https://school.example.org/privacy');
  if (username || password) throw new InvalidArgumentError('Every player sees it, so leave the login out.');
  return href;
}

export function origins(value: string): string[] {
  return value.split(',').map((each) => {
    const { origin, href } = webAddress(each.trim(), 'https://push.example.org');
    if (href !== `${origin}/`) throw new InvalidArgumentError(`Give an origin alone, such as ${origin}.`);
    return origin;
  });
}

function isSubnet(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]*)(?:\/(\d+))?$/.exec(text) ?? [];
  const most = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return (
    ['loopback', 'linklocal', 'uniquelocal'].includes(text) || (Number(bits) >= 1 && Number(bits) <= most)
  );
}

export function proxies(value: string): number | string[] {
  if (/^\d+$/.test(value)) return Number(value);
  if (value === 'true' || value === 'false') return Number(value === 'true');
  const subnets = value.split(',').map((subnet) => subnet.trim());
  if (subnets.every(isSubnet)) return subnets;
  throw new InvalidArgumentError('Give a number of proxies, or subnets such as loopback,10.0.0.0/8.');
}
