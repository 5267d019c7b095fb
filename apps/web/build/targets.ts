/** The oldest browsers that the build is for. `first-script.js` turns away what is older. */
export const OLDEST = { safari: '15.4', chrome: '100', firefox: '115' };

export const TARGET = [...Object.entries(OLDEST).map((browser) => browser.join('')), `ios${OLDEST.safari}`];
