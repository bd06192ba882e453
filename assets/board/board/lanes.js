// Arrows that would cover each other are moved apart, to run side by side.

/** @typedef {{x: number, y: number}} Point */

/** From the leftmost arrow to the rightmost, in squares. */
const SPREAD = 0.5;

/**
 * Every square that a route reaches or passes after its start.
 *
 * @param {Point[]} route
 */
const passed = (route) =>
  route.slice(1).flatMap((to, leg) => {
    const [across, down] = [to.x - route[leg].x, to.y - route[leg].y];
    const length = Math.max(Math.abs(across), Math.abs(down));
    return Array.from({ length }, (_, back) => `${to.x - back * Math.sign(across)},${to.y - back * Math.sign(down)}`);
  });

/** @param {Point[][]} routes */
export function sideBySide(routes) {
  const crowded = routes.filter((one) => routes.some((other) => other !== one && passed(other).some((at) => passed(one).includes(at))));
  // Each keeps to the side that it comes from, so that two heads on one square do not cross.
  crowded.sort((one, other) => one[0].x - other[0].x || one[one.length - 1].x - other[other.length - 1].x);
  const hasRow = crowded.some((route) => route.some(({ y }, at) => y === route[at + 1]?.y));
  return routes.map((route) => {
    const right = crowded.includes(route) ? SPREAD * (crowded.indexOf(route) / (crowded.length - 1) - 0.5) : 0;
    return route.map(({ x, y }) => ({ x: x + right, y: y + (hasRow ? right / 2 : 0) }));
  });
}
