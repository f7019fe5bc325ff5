/** Resolves once what is due has been drawn. A page that is out of sight waits until it is seen. */
export function drawn(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
