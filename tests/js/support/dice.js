/** Seeded chance: Park and Miller's generator. */
export function dice(seed) {
  let value = (seed * 7919 + 12_345) % 2_147_483_647;
  const below = (count) => {
    value = (value * 48_271) % 2_147_483_647;
    return Math.floor((value / 2_147_483_647) * count);
  };
  below(1);
  return { below, pick: (items) => items[below(items.length)] };
}
