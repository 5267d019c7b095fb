/**
 * A ref for a container whose contents are sized in `var(--cqw)`, a hundredth of its width. Safari 15 and Chrome
 * before 105 have no such unit, so there it is measured.
 */
export function container(element: HTMLElement | null) {
  if (!element || CSS.supports('width', '1cqw')) return;
  const measure = () => element.style.setProperty('--cqw', `${element.clientWidth / 100}px`);
  // Its contents follow its width, and must not hold it open.
  element.style.minWidth = '0';
  // A change of height from inside the observer would be reported as a loop.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(element);
  measure();
  return () => observer.disconnect();
}
