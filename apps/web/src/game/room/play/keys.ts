type Key = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'altKey' | 'metaKey' | 'getModifierState'>;

const ON_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** AltGr arrives as Ctrl and Alt on Windows, and as Option on a Mac. It writes letters such as ą and ß. */
export function isShortcut(event: Key): boolean {
  const { key, ctrlKey, altKey, metaKey } = event;
  if (metaKey) return true;
  if (event.getModifierState('AltGraph')) return false;
  const writesLetter = altKey && (ctrlKey || ON_APPLE) && /^(?![a-z]$)(\p{Script=Latin}|Dead)$/iu.test(key);
  return (ctrlKey || altKey) && !writesLetter;
}
