/**
 * A ref for a container whose contents are sized in `var(--cqw)` and `var(--cqh)`, hundredths of its size. Safari
 * 15 and Chrome before 105 have no such units, so there it is measured.
 */
export function container(element: HTMLElement | null) {
  if (!element || CSS.supports('width', '1cqw')) return;
  const measure = () => {
    element.style.setProperty('--cqw', `${element.clientWidth / 100}px`);
    element.style.setProperty('--cqh', `${element.clientHeight / 100}px`);
  };
  // Its contents follow its width, and must not hold it open.
  element.style.minWidth = '0';
  // A change of height from inside the observer would be reported as a loop.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(element);
  measure();
  return () => observer.disconnect();
}
