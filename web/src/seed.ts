/** Short enough to note down. Seeds stay text, since the engine's are larger than a number holds. */
export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}
