/** The game's rules, with no drawing. Lengths are in canvas units, heights are above the ground, time is in seconds. */

export const TRACK_WIDTH = 600;
export const CHEETAH = { x: 70, width: 46, height: 26 };

const GRAVITY = 2100;
const JUMP_SPEEDS = [640, 580];
const [START_SPEED, TOP_SPEED, ACCELERATION] = [300, 640, 5.5];
const COIN_POINTS = 25;

/** A rock takes one jump and a mound two. A vulture hits only a cheetah that jumps. */
const SHAPES = {
  rock: { y: 0, width: 28, height: 24 },
  bush: { y: 0, width: 54, height: 32 },
  vulture: { y: 52, width: 40, height: 22 },
  mound: { y: 0, width: 30, height: 104 },
  coin: { y: 0, width: 18, height: 18 },
};
/** In the order in which a run brings them in. */
const OBSTACLES = ["rock", "bush", "vulture", "mound"] as const;
const SECONDS_PER_NEW_OBSTACLE = 5;

export interface Thing {
  kind: keyof typeof SHAPES;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Run {
  seconds: number;
  distance: number;
  coins: number;
  y: number;
  climb: number;
  jumps: number;
  things: Thing[];
  nextObstacleAt: number;
  crashed: boolean;
}

export function newRun(): Run {
  return {
    seconds: 0,
    distance: 0,
    coins: 0,
    y: 0,
    climb: 0,
    jumps: 0,
    things: [],
    nextObstacleAt: 0.6,
    crashed: false,
  };
}

export const scoreOf = (run: Run): number => Math.floor(run.distance / 25) + run.coins * COIN_POINTS;

export const speedOf = (run: Run): number => Math.min(TOP_SPEED, START_SPEED + run.seconds * ACCELERATION);

export function jump(run: Run): void {
  const speed = JUMP_SPEEDS[run.jumps];
  if (speed === undefined) return;
  run.climb = speed;
  run.jumps += 1;
}

export function advance(run: Run, seconds: number, random: () => number): void {
  const moved = speedOf(run) * seconds;
  run.seconds += seconds;
  run.distance += moved;
  run.y = Math.max(0, run.y + run.climb * seconds - (GRAVITY * seconds ** 2) / 2);
  run.climb -= GRAVITY * seconds;
  if (run.y === 0 && run.climb < 0) [run.climb, run.jumps] = [0, 0];

  for (const thing of run.things) thing.x -= moved;
  const touched = run.things.filter((thing) => touches(run, thing));
  const coins = touched.filter(({ kind }) => kind === "coin");
  run.coins += coins.length;
  run.crashed = touched.length > coins.length;
  run.things = run.things.filter((thing) => thing.x > -100 && !coins.includes(thing));
  if (run.seconds >= run.nextObstacleAt) addObstacle(run, random);
}

/** A near miss counts as a miss. */
function touches(run: Run, { kind, x, y, width, height }: Thing): boolean {
  const margin = kind === "coin" ? -8 : 5;
  const isAbreast = x + margin < CHEETAH.x + CHEETAH.width && x + width - margin > CHEETAH.x;
  return isAbreast && y + margin < run.y + CHEETAH.height && y + height - margin > run.y;
}

function addObstacle(run: Run, random: () => number): void {
  const choices = Math.min(OBSTACLES.length, 1 + Math.floor(run.seconds / SECONDS_PER_NEW_OBSTACLE));
  const kind = OBSTACLES[Math.floor(random() * choices)] ?? "rock";
  const obstacle = { kind, x: TRACK_WIDTH + 60, ...SHAPES[kind] };
  run.things.push(obstacle);
  if (random() < 0.6) {
    // Coins lie along the safe way past.
    const y = kind === "vulture" ? 8 : obstacle.height + 44;
    for (const place of [-1, 0, 1]) {
      const x = obstacle.x + (obstacle.width - SHAPES.coin.width) / 2 + place * 34;
      run.things.push({ kind: "coin", ...SHAPES.coin, x, y: kind === "vulture" ? y : y - Math.abs(place) * 10 });
    }
  }
  // Gaps are in time, and longer than a double jump, so that every course can be cleared at any speed.
  run.nextObstacleAt = run.seconds + 1.05 + random() * Math.max(0.25, 0.9 - run.seconds / 80);
}
