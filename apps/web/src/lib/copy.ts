/** Safari copies nothing, and tells no listener, unless something is selected. */
function copyBySelecting(content: string): boolean {
  const { activeElement } = document;
  // Outside an open dialog nothing can be selected.
  const place = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const box = place.appendChild(document.createElement('textarea'));
  // Being read-only, it brings up no keyboard on a phone.
  Object.assign(box, { value: content, readOnly: true, className: 'visually-hidden' });
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, content.length);
  const copied = document.execCommand('copy');
  if (activeElement instanceof HTMLElement) activeElement.focus({ preventScroll: true });
  box.remove();
  return copied;
}

/** Copies text, also over plain http, where there is no clipboard API. Says whether it worked. */
export async function copy(content: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    return copyBySelecting(content);
  }
}
