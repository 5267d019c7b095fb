const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of its path is not a folder',
  ENOENT: 'nothing can be created there',
  EADDRINUSE: 'the port is already in use, so choose another with --port',
  EADDRNOTAVAIL: 'this machine does not have that address',
  ECONNREFUSED: 'nothing answers at that address',
  ENOTFOUND: 'that host name is unknown',
  EAI_AGAIN: 'that host name is unknown',
};

/** The end of a sentence that says why the system failed. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return causeOf(error.cause);
  return ('code' in error && CAUSES[String(error.code)]) || error.message.replace(/\.$/, '');
}
