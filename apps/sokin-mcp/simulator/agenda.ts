import type { World } from "./world.ts";

/** Nothing runs on a timer: work waits here until a request finds that the clock has passed it. */
export function schedule(world: World, dueAt: number, run: (at: number) => void): void {
  world.agenda.splice(world.agenda.findLastIndex((task) => task.dueAt <= dueAt) + 1, 0, { dueAt, run });
}

export function catchUp(world: World): void {
  const now = world.clock.now();
  for (let task = world.agenda[0]; task && task.dueAt <= now; task = world.agenda[0]) {
    world.agenda.shift();
    task.run(task.dueAt);
  }
}
