import { existsSync } from 'node:fs';
import { codeOf } from '../cause.ts';

/** The driver takes each of these as `verify-full`, and says so in a long warning. */
const ALIASES = ['prefer', 'require', 'verify-ca'];
const FILES = ['sslrootcert', 'sslcert', 'sslkey'];

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/;

/** Refuses what PostgreSQL's own tools take but the driver would stumble over. */
export function urlForDriver(url: string): string {
  const query = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  if (query.get('sslrootcert') === 'system') {
    throw new Error(
      'sslrootcert=system is not supported, so leave it out and write sslmode=verify-full, which trusts the public authorities',
    );
  }
  for (const name of FILES) {
    const file = query.get(name);
    if (file && !existsSync(file)) throw new Error(`the file in ${name}, ${file}, does not exist`);
  }
  const isAlias = ALIASES.includes(query.get('sslmode') ?? '') && query.get('uselibpqcompat') !== 'true';
  return isAlias ? url.replace(/(?<=[?&]sslmode=)[^&]*/, 'verify-full') : url;
}

/** Says what to do, where the fault is with encryption. */
export function explainTls(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const code = codeOf(error);
  const unchecked = 'or write sslmode=no-verify to encrypt without checking it';
  if (UNTRUSTED.test(code))
    return new Error(
      `its certificate is from an unknown authority, so name that authority's file in sslrootcert, ${unchecked}`,
    );
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return new Error(`its certificate is for another host name, so connect by that name, ${unchecked}`);
  if (error.message === 'The server does not support SSL connections')
    return new Error('it does not offer encryption, so turn on ssl there, or write sslmode=disable');
  return error;
}
