/** The push services of Chrome and its kin, Firefox, Safari and Edge. A leading dot takes any host below. */
const PUSH_HOSTS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '.push.services.mozilla.com',
  '.push.apple.com',
  '.notify.windows.com',
];

/** An endpoint is a stranger's text, and the server must not be made to post wherever it says. */
export function isAllowedEndpoint(endpoint: string, furtherOrigins: string[] = []): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, origin, host, username, password } = new URL(endpoint);
  if (username || password || !['https:', 'http:'].includes(protocol)) return false;
  if (furtherOrigins.includes(origin)) return true;
  return (
    protocol === 'https:' &&
    PUSH_HOSTS.some((known) => (known.startsWith('.') ? host.endsWith(known) : host === known))
  );
}
