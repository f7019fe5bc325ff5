const LOAD_TIMEOUT_MS = 10_000;

/**
 * Calls `onTrouble` once if a part of the page fails to load or takes too long. A slow load goes
 * on, and may still succeed. Browsers remember a failed import, so only a reload tries it again.
 */
export async function watchLoad(load: Promise<unknown>, onTrouble: () => void): Promise<void> {
  const tooLong = new Promise((_, reject) => {
    setTimeout(() => reject(new Error("a part of the page is slow to load")), LOAD_TIMEOUT_MS);
  });
  try {
    await Promise.race([load, tooLong]);
  } catch (error) {
    console.error(error);
    onTrouble();
  }
}
