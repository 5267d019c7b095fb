import { at, button, host, setPhrase } from './moves.ts';
import { expect, test } from './stage.ts';

/** Spoils all that the server words, so that a sentence on the page can only be the catalogue's. */
const spoil = (json) =>
  json
    .replace(/"(message|reason)":"(\\.|[^"\\])*"/g, '"$1":"spoilt"')
    .replace(
      /"notes":\["(\\.|[^\]\\])*\]/,
      (notes) => `"notes":[${notes.split('","').map(() => '"spoilt"')}]`,
    )
    .replace('"name":"Computer"', '"name":"spoilt"');

async function spoiling(page) {
  const spoilt = [];
  const pass = (sent) => {
    if (spoil(sent) !== sent) spoilt.push(sent);
    return spoil(sent);
  };
  await page.route('**/api/**', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: pass(await response.text()) });
  });
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((frame) => socket.send(pass(frame)));
  });
  return spoilt;
}

test('what the list reader says is worded by the catalogue', async ({ person, server }) => {
  const page = await person();
  const spoilt = await spoiling(page);
  await page.goto(at(server, 'lists'));
  await page.getByLabel('Type or paste').fill('1. yacht\n2. Yacht\n3. rhythm');
  await expect(page.getByText('It is a duplicate of line 1.')).toBeVisible();
  await expect(page.getByText('Lines 1, 2 and 3: A list number or bullet was taken off.')).toBeVisible();
  await page.getByLabel('Type or paste').fill('%PDF-1.7');
  await expect(page.getByRole('alert')).toContainText('The file is in the PDF format. It cannot be read');
  expect(spoilt.join()).toMatch(/skip\.duplicate.*kind\.pdf/s);
});

test('so are a refusal in a room and the computer’s name', async ({ person, server }) => {
  const page = await person();
  const spoilt = await spoiling(page);
  await host(page, server);
  await page.getByLabel('Secret phrase').fill('shit');
  await button(page, 'Set the phrase').click();
  await expect(page.getByRole('alert')).toContainText('The family filter does not allow that phrase.');
  await page.getByLabel('Secret phrase').fill('yacht');
  await expect(page.getByRole('alert')).toBeHidden();
  await setPhrase(page, 'yacht');
  await button(page, 'Hard computer').click();
  await expect(page.getByText('Computer', { exact: true }).first()).toBeVisible();
  await expect(page.getByText('spoilt')).toHaveCount(0);
  expect(spoilt.join()).toMatch(/"filtered".*"Computer"/s);
});
